"""The games that come with Cardwright, one package each."""
