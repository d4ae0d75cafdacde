"""Where the lines and labels of a game's chart of running totals go."""

import math
from dataclasses import dataclass

from scorekeeper.golf.game import Player
from scorekeeper.golf.game.tally import Tally

WIDTH = 340
LEFT, RIGHT = 36, 236
_TOP, _BOTTOM_MARGIN = 12, 26
_LABEL_HEIGHT = 16
_LABEL_LENGTH = 10


@dataclass(frozen=True)
class Series:
    label: str
    points: list[tuple[float, float]]
    label_y: float
    style: int


@dataclass(frozen=True)
class Chart:
    height: int
    series: list[Series]
    levels: list[tuple[int, float]]
    """Totals worth a rule across the chart, with their heights."""
    rounds: list[tuple[int, float]]
    width: int = WIDTH
    left: int = LEFT
    right: int = RIGHT


def chart_of(tally: Tally) -> Chart | None:
    lines = {player: line for player in tally.game.players if len(line := _line(tally, player)) > 1}
    if not lines:
        return None
    last_round = max(line[-1][0] for line in lines.values())
    levels = _levels([total for line in lines.values() for _, total in line])
    bottom = _TOP + max(180, _LABEL_HEIGHT * len(lines))

    def x(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * number / last_round, 1)

    def y(total: int) -> float:
        return round(bottom - (bottom - _TOP) * (total - levels[0]) / (levels[-1] - levels[0]), 1)

    from_the_top = sorted(lines, key=lambda player: -lines[player][-1][1])
    heights = _spread([y(lines[player][-1][1]) for player in from_the_top], bottom)
    series = [
        Series(
            _shortened(player.name),
            [(x(number), y(total)) for number, total in lines[player]],
            height,
            (player.seat - 1) % 6,
        )
        for player, height in zip(from_the_top, heights, strict=True)
    ]
    step = math.ceil(last_round / 9)
    return Chart(
        bottom + _BOTTOM_MARGIN,
        series,
        [(level, y(level)) for level in levels],
        [(number, x(number)) for number in range(step, last_round + 1, step)],
    )


def _line(tally: Tally, player: Player) -> list[tuple[int, int]]:
    scores = ((played.number, played.hands.get(player.seat)) for played in tally.rounds)
    return [(player.first_round - 1, player.carry), *((n, one.total) for n, one in scores if one)]


def _levels(totals: list[int]) -> list[int]:
    low, high = min(totals), max(max(totals), min(totals) + 1)
    steps = (base * 10**power for power in range(7) for base in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= 5)
    return list(range(low // step * step, high + step, step))


def _spread(heights: list[float], bottom: float) -> list[float]:
    """The heights, from the top down, moved apart just enough for their labels."""
    placed: list[float] = []
    for height in heights:
        placed.append(max(height, placed[-1] + _LABEL_HEIGHT) if placed else height)
    room = [bottom - _LABEL_HEIGHT * below for below in reversed(range(len(placed)))]
    return [round(min(pair), 1) for pair in zip(placed, room, strict=True)]


def _shortened(name: str) -> str:
    return name if len(name) <= _LABEL_LENGTH else name[: _LABEL_LENGTH - 1] + "…"
