"""The wordings that a workbook adds to the common grammar. They come first, so they win where both would match."""

from cardwright.workbook.language.grammar import cards, conditions, deeds, flow, numbers, players, rules, values

RULE_PHRASES = [module.add_phrases for module in (cards, players, values, conditions, flow, numbers, deeds, rules)]
