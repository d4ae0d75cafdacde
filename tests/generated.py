"""Seeded rules, hands and games, made through the product's own moves."""

import contextlib
import datetime
import random

from hypothesis import strategies as st

from scorekeeper.golf.game import Hand, moves
from scorekeeper.golf.game.hands import clear_hand, clear_round, enter_hand
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.hand.cards import grid_of, read_cards
from scorekeeper.golf.messages import Refusal
from scorekeeper.golf.rules import CLASSIC, LINES, RANKS
from scorekeeper.golf.rules.plain_data import read_rules
from scorekeeper.golf.rules.presets import PRESETS

DAY = datetime.date(2026, 7, 31)
NAMES = ["Zoé", "Marc", "Inès", "=1+1", "-Max", "007", 'Zoé, "Zo"', "Ζωή", "Иван", "'Tit-Jean"]

seeds = st.integers(0, 2**32).map(random.Random)
_texts = st.sampled_from([*RANKS, *LINES, "", "\ud800", "\x00", "{0}", "average"]) | st.text(
    max_size=50
)
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 12)
    | st.integers()
    | st.just(10**30)
    | st.floats()
    | _texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_texts, inner, max_size=3),
    max_leaves=5,
)


def random_settings(rng):
    if rng.random() < 0.3:
        return {"preset": rng.choice(list(PRESETS))}
    rows, columns = rng.randint(2, 3), rng.randint(2, 5)
    lines = [line for line in LINES if rng.random() < 0.6]
    if rows != columns and "diagonals" in lines:
        lines.remove("diagonals")
    deck = rng.sample(RANKS, rng.randint(2, 14))
    return {
        "rows": rows,
        "columns": columns,
        "values": dict.fromkeys(RANKS)
        | {rank: rng.choice([0, 10, 10, rng.randint(-50, 50)]) for rank in deck},
        "match": rng.choice(["rank", "value"]),
        "lines": lines,
        "pairs": rng.random() < 0.4,
        "keeps_value": rng.sample(RANKS, rng.randint(0, 3)),
        "repeat_bonus": {str(n): rng.randint(-30, 5) for n in range(1, 6) if rng.random() < 0.4},
        "square_bonus": rng.randint(-50, 0) if "squares" in lines else 0,
        "decks": rng.randint(1, 6),
        "out_double": rng.random() < 0.4,
        "out_penalty": rng.choice([0, 10]),
        "out_bonus": rng.choice([0, -5]),
        "rounds": rng.randint(1, 9),
        "limit": rng.choice([None, None, None, 150]),
        "ties": rng.choice(["shared", "best-round"]),
    }


def random_cards(rng, rules):
    """Drawn from few ranks more often than a deck would, so that lines match."""
    ranks = list(rules.value_of)
    pool = rng.sample(ranks, min(len(ranks), rng.choice([1, 2, 2, 3, 4, 14])))
    return grid_of(tuple(rng.choices(pool, k=rules.size)), rules.columns)


def random_hand(rng, rules):
    adjustment = rng.choice([0, 0, 0, 0, rng.randint(-20, 20)])
    if rng.random() < 0.25:
        return Hand(points=rng.randint(-20, 60), adjustment=adjustment)
    return Hand(cards=random_cards(rng, rules), adjustment=adjustment)


def random_move(rng, game):
    """One thing that might happen at a table. It may be refused."""
    seat = rng.randint(1, len(game.players))
    current = tally_of(game).current
    if current and rng.random() < 0.8:
        waiting = [seat for seat, scored in current.hands.items() if not scored]
        spot = (current.number, rng.choice(waiting))
    else:
        spot = (rng.randint(1, game.rounds_begun + 1), seat)
    others = [
        lambda: clear_hand(game, spot, game.revision(spot)),
        lambda: clear_round(game, spot[0]),
        lambda: moves.join(game, rng.choice(NAMES), rng.choice(["average", "worst", -7])),
        lambda: moves.leave(game, seat),
        lambda: moves.come_back(game, seat),
        lambda: moves.rename(game, seat, rng.choice(NAMES)),
        lambda: moves.move_earlier(game, seat),
        lambda: moves.choose_first_dealer(game, seat),
        lambda: moves.change_date(game, DAY - datetime.timedelta(rng.randint(0, 900))),
        lambda: moves.change_rules(game, read_rules(random_settings(rng))),
        lambda: moves.end_early(game, drop_open_round=rng.random() < 0.5),
        lambda: moves.play_one_more_round(game),
    ]
    if rng.random() < 0.25:
        return rng.choice(others)()
    went_out = rng.choice([None, None, True, False])
    return enter_hand(game, spot, random_hand(rng, game.rules), game.revision(spot), went_out)


def random_game(rng):
    """A game with house rules, and often carries, leavers, gaps or an early end."""
    names = rng.sample(NAMES, rng.randint(2, 5))
    game = moves.new_game(f"g{rng.getrandbits(48):x}", DAY, names, read_rules(random_settings(rng)))
    for _ in range(rng.randint(0, 50)):
        with contextlib.suppress(Refusal):
            game = random_move(rng, game)
    return game


def played(names, rounds, rules=CLASSIC, game_id="gtest", date=DAY):
    """A game from rows of hands: written cards, typed points, or None for one not entered."""
    game = moves.new_game(game_id, date, names, rules)
    for number, hands in enumerate(rounds, 1):
        for seat, hand in enumerate(hands, 1):
            if isinstance(hand, str):
                game = enter_hand(game, (number, seat), Hand(read_cards(hand, rules)), 0)
            elif hand is not None:
                game = enter_hand(game, (number, seat), Hand(points=hand), 0)
    return game
