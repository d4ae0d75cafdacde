"""A sheet divided into pages. Every length is in millimetres.

The pages are divided here and not by the renderer, so that the PDF, the preview and any browser's
printout break in the same places.
"""

from dataclasses import dataclass, field
from typing import ClassVar, Protocol

from scorekeeper.sheets.drawing import BLEED
from scorekeeper.sheets.measure import POINT, Fitted
from scorekeeper.sheets.sheet import Sheet

MARGIN = 10
_PAPER_SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_ROUNDING = 0.6
"""Browsers round the paper to whole pixels, and a page a hair too large would spill over."""


@dataclass(frozen=True)
class Frame:
    """The paper, and the head and foot that every page has."""

    paper: str
    sideways: bool
    large: bool
    compact: bool = False
    """A one-line head, which leaves nine rounds of grids their room on Letter."""

    @classmethod
    def of(cls, sheet: Sheet, *, sideways: bool = False, compact: bool = False) -> "Frame":
        return cls(sheet.paper, sideways, sheet.large, compact)

    @property
    def paper_size(self) -> tuple[float, float]:
        short, long = _PAPER_SIZES[self.paper]
        return (long, short) if self.sideways else (short, long)

    @property
    def width(self) -> float:
        return self.paper_size[0] - 2 * MARGIN - _ROUNDING / 2

    @property
    def height(self) -> float:
        return self.paper_size[1] - 2 * MARGIN - _ROUNDING

    @property
    def table_width(self) -> float:
        return self.width - 2 * BLEED

    @property
    def head(self) -> float:
        return 9.5 if self.compact else 22 if self.large else 19

    @property
    def foot(self) -> float:
        return 3.4 if self.compact else 7 if self.large else 5

    @property
    def room(self) -> float:
        return self.height - self.head - self.foot

    def type_size(self, points: float) -> float:
        return points * POINT * (1.4 if self.large else 1)


class Block(Protocol):
    """Something that is never split across pages."""

    template: ClassVar[str]

    @property
    def height(self) -> float: ...


@dataclass
class Document:
    frame: Frame
    pages: list[list[Block]] = field(default_factory=lambda: [[]])
    key: tuple[tuple[str, str], ...] = ()
    """The marks that the pages use, each with its meaning."""
    winner: Fitted | None = None
    filled_tables: list[object] = field(default_factory=list)
    """The design of each kind of table that has numbers printed in it."""

    @property
    def room_left(self) -> float:
        return self.frame.room - sum(block.height for block in self.pages[-1])

    def turn_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])

    def add(self, *blocks: Block) -> None:
        """Put the blocks together on this page, or else on a new one."""
        if sum(block.height for block in blocks) > self.room_left + 0.001:
            self.turn_page()
        self.pages[-1].extend(blocks)
