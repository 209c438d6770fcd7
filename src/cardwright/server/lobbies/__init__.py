"""Tables before their game starts."""
