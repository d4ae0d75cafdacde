"""A table's rules, as one frozen value. The defaults are the classic rules."""

from dataclasses import dataclass
from functools import cached_property

JOKER = "*"
RANKS = ("A", *(str(number) for number in range(13)), "J", "Q", "K", JOKER)
LINES = ("columns", "rows", "diagonals", "squares")
MAX_ROUNDS = 99

_CLASSIC_VALUES = (
    ("A", 1),
    *((str(number), number) for number in range(2, 11)),
    ("J", 10),
    ("Q", 10),
    ("K", 0),
    (JOKER, -5),
)


@dataclass(frozen=True)
class Rules:
    rows: int = 3
    columns: int = 3
    values: tuple[tuple[str, int], ...] = _CLASSIC_VALUES
    match: str = "rank"
    lines: tuple[str, ...] = ("columns",)
    pairs: bool = False
    keeps_value: tuple[str, ...] = (JOKER,)
    repeat_bonus: tuple[tuple[int, int], ...] = ()
    square_bonus: int = 0
    decks: int = 2
    out_double: bool = False
    out_penalty: int = 0
    out_bonus: int = 0
    rounds: int = 9
    limit: int | None = None
    ties: str = "shared"

    @cached_property
    def value_of(self) -> dict[str, int]:
        """Each rank of the deck, in the keypad's order, with its points."""
        return dict(self.values)

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def going_out_counts(self) -> bool:
        return bool(self.out_double or self.out_penalty or self.out_bonus)

    def in_decks(self, rank: str) -> int:
        return self.decks * (2 if rank == JOKER else 4)


CLASSIC = Rules()
