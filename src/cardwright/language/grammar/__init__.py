"""The common grammar: every way of wording what the language can mean, over whatever words a game declares."""

from cardwright.language.grammar import cards, conditions, deeds, moments, players, sentences, statements

COMMON_PHRASES = [module.add_phrases for module in (players, cards, conditions, moments, deeds, statements, sentences)]
