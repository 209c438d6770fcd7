"""Findings about seats, decks and factions, and the ways to win that are closed to them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from cardwright.engine.display.narration import listed
from cardwright.engine.game import Game
from cardwright.lab.decks import deck_totals
from cardwright.lab.findings.finding import TEAM_WINS, UNFAIR, Finding
from cardwright.lab.inference import standing_out
from cardwright.lab.study import Study
from cardwright.lab.tally import Share
from cardwright.lab.ways import Closed, closed_ways, share_of_wins, total_of, way_title
from cardwright.lab.wording import brought_title, seat_title

_VAGUE = 0.25  # the width of an interval that rules nothing out
_FAR_MORE = 1.5  # times another deck's total


def fairness_findings(study: Study) -> Iterator[Finding]:
    game, tally = study.game, study.tally
    yield from closed_findings(study)
    if game.rules.cooperative:
        yield _team(study)
    if game.rules.cooperative or not tally.won.total():
        return
    yield from _shares(study, "seat", "seat", tally.seats, seat_title)
    if (choice := game.rules.seat_choice) and len(tally.brought) >= game.players:
        yield from _shares(study, "brought", choice.key, tally.brought, brought_title)


def closed_findings(study: Study) -> list[Finding]:
    found = [_closed(study, closed) for closed in closed_ways(study.game, study.tally, study.sides)]
    return sorted(found, key=lambda finding: -finding.weight)


def _team(study: Study) -> Finding:
    share, (least, most) = study.tally.seats["0"], TEAM_WINS
    counts = [f"with {players} players {each.seats['0']}" for players, each in study.by_count.items()]
    low, high = share.interval()
    gap = max(least - share.rate, share.rate - most) if high < least or low > most else 0.0
    verdict = "" if gap < UNFAIR else f"It is too {'hard' if share.rate < least else 'easy'}: "
    return Finding(
        "alarm" if verdict else "plain",
        f"{verdict}{'t' if verdict else 'T'}he team wins {share.rate:.0%} of games.",
        f"It wins {listed(counts or [str(share)])}. A usual aim is {least:.0%} to {most:.0%}.",
        study.tally.examples.get(("seat won", "0")),
        max(gap, UNFAIR),
    )


def _shares(
    study: Study, kind: str, noun: str, shares: Mapping[str, Share], title: Callable[[Game, str], str]
) -> Iterator[Finding]:
    game, tally, fair = study.game, study.tally, study.tally.fair_share()
    uneven = standing_out({name: share.excess(fair) for name, share in shares.items()})
    if len(shares) == 2 and uneven:  # that one wins too seldom is the same finding again
        uneven = [max(shares, key=lambda name: shares[name].rate)]
    for name in uneven:
        gap = shares[name].rate - fair
        alarm = abs(gap) - shares[name].excess(fair).error >= UNFAIR
        large = f"wins too {'often' if gap > 0 else 'seldom'}"
        small = f"has a {'small' if abs(gap) < UNFAIR else 'moderate'} {'edge' if gap > 0 else 'handicap'}"
        yield Finding(
            "alarm" if alarm else "plain",
            f"{title(game, name)} {large if alarm else small}.",
            f"It wins {shares[name]}, where a fair share is {fair:.1%}. {_why(study, kind, name, gap > 0)}".strip(),
            tally.examples.get((f"{kind} {'won' if gap > 0 else 'lost'}", name)),
            abs(gap),
        )
    if uneven:
        return
    best = max(shares, key=lambda name: shares[name].rate)
    low, high = shares[best].interval()
    evidence = f"{title(game, best)} does best, with {shares[best]}. A fair share is {fair:.1%}."
    if high - low > _VAGUE:
        yield Finding("plain", f"There are too few games to tell whether the {noun}s are even.", evidence)
    else:
        doubt = " More games could still show one." * (high > fair + UNFAIR)
        yield Finding("plain" if doubt else "calm", f"No {noun} has a clear advantage.", evidence + doubt)


def _why(study: Study, kind: str, name: str, strong: bool) -> str:
    """How it wins, how its deck differs, and which of its own cards stand out."""
    side = next((side for side in study.sides if (side.kind, side.name) == (kind, name)), None)
    if side is None:
        return "" if study.sides else "Every seat has the same cards, so look to the rules, such as the order of turns."
    game, wins, said = study.game, study.tally.endings_won[kind, name], []
    if len(side.cards) == 1 and (text := game.cards.designs[min(side.cards)].text):
        said.append(f"Its own card says “{text}”")
    ways = game.rules.balance.ways
    if len(ways) > 1 and wins.total():
        usual = max(ways, key=lambda way: wins[way.ending])
        said.append(f"{share_of_wins(wins, usual).rate:.0%} of its wins are by {way_title(game, usual)}.")
    totals = {each.title: each.numbers for each in deck_totals(game, study.sides, study.cards)}
    if (own := totals.pop(side.title, None)) and totals:
        nearest = {label: (max if strong else min)(other[label] for other in totals.values()) for label in own}
        apart = [
            f"{own[label]} {label} against {other}"
            for label, other in nearest.items()
            if (own[label] > _FAR_MORE * other if strong else other > _FAR_MORE * own[label])
        ]
        said += [f"Its deck holds {listed(apart)}."] * bool(apart)
    shared = {index for other in study.sides if other is not side for index in other.cards}
    cards = [
        card.design.name
        for card in study.unusual_cards()
        if card.design.index in side.cards.keys() - shared
        and study.margins[card.design.index].estimate.value * (1 if strong else -1) >= UNFAIR
    ]
    own_cards = [f"Of its own cards, {'strong' if strong else 'weak'} for their cost: {listed(cards)}."] * bool(cards)
    return " ".join([*own_cards, *said])


def _closed(study: Study, closed: Closed) -> Finding:
    """A cause, and so it goes before the wins and losses that follow from it."""
    game, tally, (way, side, share, short_of) = study.game, study.tally, closed
    title, count = way_title(game, way), f"{share.wins:,} of {share.games:,}"
    weight = 2.0 if short_of else 1.0 if not share.wins else UNFAIR
    if side is None:
        headline = f"{'Hardly any' if share.wins else 'No'} game is won by {title}."
        evidence = f"It gave {count} wins. Games end in another way first, or it asks for more than the cards give."
        return Finding("alarm", headline, evidence, None, weight)
    never = "hardly ever wins" if share.wins else "can never win" if short_of else "never wins"
    if short_of:
        need, total = short_of[0]
        why = f"Its deck holds {total} {need.title} in all, and {title} needs {need.least}."
    else:
        held = listed([f"{total_of(game, side, need)} {need.title} ({need.least} needed)" for need in way.needs[:2]])
        why = f"Its whole deck holds {held}, which seldom come together in time." if held else ""
    others = [(other, share_of_wins(tally.endings_won[other.kind, other.name], way)) for other in study.sides]
    rivals = [f"{each.rate:.0%} of {other.title}’s" for other, each in others if other is not side and each.wins]
    evidence = (
        f"{why} That way gave {count} of its wins{f', and {listed(rivals)}' if rivals else ''}. "
        f"In all it wins {tally.share(side.kind, side.name)}."
    )
    example = tally.examples.get((f"{side.kind} lost", side.name))
    return Finding("alarm", f"{side.title} {never} by {title}.", evidence.strip(), example, weight)
