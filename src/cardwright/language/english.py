"""The little English that saying a card back needs."""

from __future__ import annotations

from typing import Final

_IRREGULAR: Final = {
    "have": "has",
    "do": "does",
    "go": "goes",
    "are": "is",
    "may": "may",
    "can": "can",
    "cannot": "cannot",
}


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + "es" if noun.endswith(("ss", "sh", "ch", "x")) else noun if noun.endswith("s") else noun + "s"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or plural(one)}"


def with_article(words: str) -> str:
    return f"{'an' if words[:1] in 'AEIOUaeiou8' else 'a'} {words}"


def agreeing(order: str, singular: bool = True) -> str:
    """An order such as "draw 1 card" as something that another does: "draws 1 card"."""
    if not singular:
        return order
    verb, space, rest = order.partition(" ")
    return (_IRREGULAR.get(verb) or plural(verb)) + space + rest


def gerund(verb: str) -> str:
    return verb[:-1] + "ing" if verb.endswith("e") else verb + "ning" if verb == "win" else verb + "ing"


def signed(amount: int) -> str:
    return f"-{-amount}" if amount < 0 else f"+{amount}"


def literal(name: str) -> str:
    """A card's name for use in a prompt, where braces would mark a blank."""
    return name.replace("{", "(").replace("}", ")")
