"""Lays a report out for drawing. Positions are percentages, so a chart fits any width."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from lab.figures import Stuck, WinRate
from lab.reports import Report, Rival, VersionResults

MOST_COLUMNS = 24
MOST_TICKS = 6
# Of each column's place, on each side.
COLUMN_GAP = 0.1


@dataclass(frozen=True)
class Tick:
    label: int
    at: float


@dataclass(frozen=True)
class Row:
    # None for all of the opponents together.
    opponent: Rival | None
    rates: list[tuple[int, WinRate]]


@dataclass(frozen=True)
class Column:
    label: str
    games: int
    won: int
    x: float
    width: float
    # From the top.
    y: float
    won_y: float


@dataclass(frozen=True)
class Line:
    label: str
    kind: str
    points: str


@dataclass(frozen=True)
class Axes:
    across: list[Tick]
    up: list[Tick]


@dataclass(frozen=True)
class Histogram(Axes):
    results: VersionResults
    columns: list[Column]


@dataclass(frozen=True)
class LineChart(Axes):
    lines: list[Line]


@dataclass(frozen=True)
class Bar:
    card: Stuck
    length: float
    short_of_power: float


@dataclass(frozen=True)
class Charts:
    rows: list[Row]
    lengths: list[Histogram]
    power: LineChart
    stuck: list[tuple[int, list[Bar]]]


def draw(report: Report) -> Charts | None:
    """None until every version has finished a game."""
    versions = report.results
    if not all(results.overall.games for results in versions):
        return None
    rows = [Row(None, [(results.version, results.overall) for results in versions])]
    for place, opponent in enumerate(report.opponents):
        rows.append(Row(opponent, [(each.version, each.by_opponent[place]) for each in versions]))
    return Charts(rows, _histograms(versions), _power(versions), _stuck(versions))


def _share(part: float, whole: float) -> float:
    return round(100 * part / whole, 2)


def _round_step(span: float) -> int:
    """The least of 1, 2, 5, 10, 20… that marks `span` with few enough ticks."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(int(step) for step in steps if span / step < MOST_TICKS)


def _scale(highest: float) -> tuple[int, list[Tick]]:
    """The top of an axis that starts at zero, and its ticks."""
    step = _round_step(highest)
    top = max(ceil(highest / step), 1) * step
    return top, [Tick(level, _share(top - level, top)) for level in range(0, top + 1, step)]


def _turn_ticks(turns: range) -> list[Tick]:
    """Each is in the middle of its turn's place."""
    step = _round_step(len(turns) / 2)
    marked = (turn for turn in turns if turn % step == 0)
    return [Tick(turn, _share(turn - turns.start + 0.5, len(turns))) for turn in marked]


def _histograms(versions: Sequence[VersionResults]) -> list[Histogram]:
    """On the same axes, so that they can be compared by eye."""
    seen = [each.turns for results in versions for each in results.length.counts]
    size = ceil((max(seen) - min(seen) + 1) / MOST_COLUMNS)
    bins = [range(start, start + size) for start in range(min(seen), max(seen) + 1, size)]
    counted = [[_games_in(turns, results) for turns in bins] for results in versions]
    top, up = _scale(max(games for counts in counted for games, _ in counts))
    across = _turn_ticks(range(bins[0].start, bins[-1].stop))
    histograms = []
    for results, counts in zip(versions, counted, strict=True):
        columns = [
            Column(
                label=f"{turns.start} to {turns[-1]}" if size > 1 else str(turns.start),
                games=games,
                won=won,
                x=_share(place + COLUMN_GAP, len(bins)),
                width=_share(1 - 2 * COLUMN_GAP, len(bins)),
                y=_share(top - games, top),
                won_y=_share(top - won, top),
            )
            for place, (turns, (games, won)) in enumerate(zip(bins, counts, strict=True))
            if games
        ]
        histograms.append(Histogram(across, up, results, columns))
    return histograms


def _games_in(turns: range, results: VersionResults) -> tuple[int, int]:
    counts = [each for each in results.length.counts if each.turns in turns]
    return sum(each.games for each in counts), sum(each.won for each in counts)


def _power(versions: Sequence[VersionResults]) -> LineChart:
    series = {
        (f"Version {results.version}", kind): [turn.power for turn in results.power]
        for results, kind in zip(versions, ("tested", "baseline"), strict=False)
    }
    theirs = [turn.opponent_power for turn in versions[0].power if turn.opponent_power is not None]
    if theirs:
        series["Opponents", "opponents"] = theirs
    turns = range(1, max(1, *map(len, series.values())) + 1)
    top, up = _scale(max((power for powers in series.values() for power in powers), default=0))
    lines = []
    for (label, kind), powers in series.items():
        points = (
            f"{_share(place + 0.5, len(turns))},{_share(top - power, top)}"
            for place, power in enumerate(powers)
        )
        lines.append(Line(label, kind, " ".join(points)))
    return LineChart(_turn_ticks(turns), up, lines)


def _stuck(versions: Sequence[VersionResults]) -> list[tuple[int, list[Bar]]]:
    most = max((card.turns_a_game for results in versions for card in results.stuck), default=0)

    def bar(card: Stuck) -> Bar:
        short = card.turns_a_game * card.share_short_of_power
        return Bar(card, _share(card.turns_a_game, most), _share(short, most))

    return [(results.version, [bar(card) for card in results.stuck]) for results in versions]
