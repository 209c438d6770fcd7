"""A study as one self-contained page."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from cardwright.cards.export import csv_text
from cardwright.engine.designs import Design
from cardwright.engine.errors import UserError
from cardwright.lab import charts
from cardwright.lab.batch import Batch, Outcome
from cardwright.lab.card_tally import THIN
from cardwright.lab.comparison import Comparison
from cardwright.lab.findings import Finding, fair_share, findings, flagged_cards, proven_cards
from cardwright.lab.inference import FALSE_ALARMS, Estimate
from cardwright.lab.runner import Runner
from cardwright.lab.study import Study, study_cards, study_counts, study_skill
from cardwright.lab.tally import Share
from cardwright.lab.watching import EARLY
from cardwright.lab.wording import brought_title, by_hand_note, ending_title, periods, seat_title
from cardwright.library import package_text, starter_cards

_MOST_EXAMPLES = 12
TEMPLATES = Environment(loader=PackageLoader("cardwright.lab"), autoescape=True, trim_blocks=True, lstrip_blocks=True)
TEMPLATES.globals["inline"] = lambda name: Markup(package_text("cardwright.lab", f"templates/{name}"))


@dataclass(frozen=True)
class Report:
    study: Study
    findings: list[Finding]
    page: str


@dataclass(frozen=True)
class _Examples:
    batch: Batch
    numbers: list[int]

    def __call__(self, place: int) -> str:
        return self.batch.play(self.numbers[place], recorded=True).record


def make_report(
    runner: Runner,
    batch: Batch,
    tested: Sequence[Design] | None = None,
    keep: Callable[[Outcome], None] = lambda _: None,
) -> Report:
    study = study_cards(runner, batch, tested, keep)
    if not study.tally.games:
        raise UserError("It was stopped before any game had finished.")
    study_counts(runner, study)
    study_skill(runner, study)
    found = findings(study)
    numbers = list(dict.fromkeys(each.example for each in found if each.example is not None))[:_MOST_EXAMPLES]
    records = runner.run("Recording examples", _Examples(batch, numbers), len(numbers))
    examples = {} if runner.stopped else dict(zip(numbers, map(_download, records), strict=False))
    game = batch.game
    page = TEMPLATES.get_template("report.html").render(
        study=study,
        game=game,
        runner=runner,
        findings=found,
        by_hand=by_hand_note(game),
        examples=examples,
        crash=runner.first_crash and _download(runner.first_crash),
        charts=[(title, note, Markup(svg)) for title, note, svg in _charts(study)],
        flagged=flagged_cards(study),
        proven=proven_cards(study),
        cards_csv=_download("\ufeff" + csv_text(_card_rows(study)), "text/csv"),
        starter=game.rules.sheet is None and game.cards.sheet.rows == starter_cards(game.rules).sheet.rows,
        early=f"{EARLY} {periods(game)}",
        thin=THIN,
        false_alarms=FALSE_ALARMS,
    )
    return Report(study, found, page)


def _download(text: str, kind: str = "application/json") -> str:
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"


def _charts(study: Study) -> Iterator[tuple[str, str, str]]:
    game, tally = study.batch.game, study.tally
    rules, dashed = game.rules, "The dashed line is a fair share."
    if rules.cooperative:
        teams = {f"{players} players": each.seats["0"] for players, each in study.by_count.items()}
        yield "The team’s wins, by player count", "", charts.share_chart(teams)
    else:
        for players, each in sorted(study.by_count.items(), key=lambda item: item[0] != game.players):
            seats = {seat_title(game, seat): share for seat, share in each.seats.items()}
            yield f"Wins by seat, with {players} players", dashed, charts.share_chart(seats, fair_share(each))
    if rules.seat_choice:
        brought = {brought_title(game, name): share for name, share in sorted(tally.brought.items())}
        yield f"Wins by {rules.seat_choice.key}", dashed, charts.share_chart(brought, fair_share(tally))
    endings = {ending_title(game, name): Share.of(times, tally.games) for name, times in tally.endings.most_common()}
    yield "How games end", "", charts.share_chart(endings)
    if tally.lengths:
        yield "Length", "", charts.histogram(tally.lengths, periods(game).capitalize())
    if rules.gauge and tally.lead_changes:
        note = f"Wins that are comebacks: {tally.comebacks}." if tally.comebacks.games else ""
        yield "Lead changes", note, charts.histogram(tally.lead_changes, "Changes of lead")
    if rules.gauge and len(tally.winning_scores) > 1:
        yield "The winner’s standing", "", charts.histogram(tally.winning_scores, rules.gauge.measure)
    if study.ladder:
        rungs = {
            f"{rung.bot} against {rung.against}" if rung.against else rung.bot: rung.share for rung in study.ladder
        }
        if rules.cooperative:
            yield "How much skill matters", "The wins of a whole team of each bot.", charts.share_chart(rungs)
        else:
            yield (
                "How much skill matters",
                f"One bot’s wins at a table of the other. {dashed}",
                charts.share_chart(rungs, 1 / game.players),
            )


def _card_rows(study: Study) -> Iterator[list[object]]:
    def cells(figure: Share | Estimate | None) -> list[object]:
        if figure is None:
            return [""] * 4
        value, samples = (figure.rate, figure.games) if isinstance(figure, Share) else (figure.value, figure.samples)
        return [*(round(number, 4) for number in (value, *figure.interval())), samples]

    measures = ("seen", "played_when_held", "early_effect", "worth")
    yield ["id", "name", *(f"{measure}{part}" for measure in measures for part in ("", "_low", "_high", "_samples"))]
    for card in study.cards:
        worth = study.worths.get(card.design.index)
        figures = (card.seen, card.played, card.effect, worth.estimate if worth else None)
        yield [card.design.id, card.design.name, *(cell for figure in figures for cell in cells(figure))]


def comparison_page(runner: Runner, batch: Batch, comparison: Comparison) -> str:
    return TEMPLATES.get_template("comparison.html").render(
        runner=runner, game=batch.game, batch=batch, comparison=comparison
    )
