"""What people see of a game: boards, views, sentences, printed pieces and graphs."""
