"""The cards, by the names under which they are stored."""

JOKER = "*"
BELOW_ZERO = ("-2", "-1")
RANKS = (*BELOW_ZERO, "A", *(str(number) for number in range(13)), "J", "Q", "K", JOKER)
RED_KING = "K♥"
ONE_EYED_JACK = "J♠"

CLASSIC_VALUES = (
    ("A", 1),
    *((str(number), number) for number in range(2, 11)),
    ("J", 10),
    ("Q", 10),
    ("K", 0),
    (JOKER, -5),
)


def rank_of(card: str) -> str:
    """A card without its suit sign, which only a red king and a one-eyed jack have."""
    return card.rstrip("♥♠")
