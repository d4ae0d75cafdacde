"""The games in the released files under `saved/`. Neither they nor the files ever change."""

import datetime
from dataclasses import replace

from scorekeeper.golf.game import SAT_OUT, Hand, moves
from scorekeeper.golf.game.hands import enter_hand
from scorekeeper.golf.rules.plain_data import read_rules
from tests.generated import DAY, game_of_totals, played, with_details

AWKWARD_NAMES = [
    *("=1+1", "-Max", "007", "1/2", "a;=1+1;", "'Tit", "TRUE", "mars 3", 'Zoé, "Zo"'),
    *("@Léo", "#N/A", "12345678e9", "50%", "12:30", "Иван", "_x0041_"),
]


def _awkward():
    hands = [["7 A K / 7 2 K / 7 3 K", *range(-7, 8)], [None, None, 4]]
    return played(AWKWARD_NAMES, hands, game_id="gnames", date=datetime.date(2026, 2, 1))


def _ended_early():
    game = played(["Zoé", "Marc", "Léo"], [["* * * / 2 2 2 / K Q J", -9, 3]], game_id="gearly")
    game = moves.join(moves.leave(game, 3), "Inès", "average")
    for seat, points in ((1, 4), (2, 30), (4, 0)):
        game = enter_hand(game, (2, seat), Hand(points=points), 0)
    game = moves.join(game, "b;=2+2", 99)
    return with_details(game, order=[2, 1, 3, 4, 5], first_dealer=1, last_round=2)


def _house_rules():
    rules = read_rules({"preset": "eight-card", "columns": 2, "out_penalty": 10, "rounds": 1})
    game = played(["Zoé", "Marc"], [["1 2 / 3 4"]], rules, "ghouse")
    game = enter_hand(game, (1, 2), Hand(points=14, adjustment=-3), 0, went_out=True)
    game = enter_hand(with_details(game, last_round=2), (2, 1), Hand((("1", "12"),) * 2), 0)
    return replace(game, date=datetime.date(2026, 8, 2))


GAMES = [_awkward(), _ended_early(), _house_rules()]


def _newer_rules():
    settings = {"wild": ["*"], "red_kings": -2, "one_eyed_jacks": 0, "lowest_bonus": -3}
    length = {"lines": ["columns", "neighbours"], "limit": 20, "limit_reset": 5}
    hands = [["7 K♥ J♠ / * 2 K / 7 3 3", 20], [4, 30]]
    return played(["Zoé", "Marc"], hands, read_rules(settings | length), "gnewer")


def _sitting_out():
    hands = [[4, 9, SAT_OUT], [1, 2, 3], [SAT_OUT, 5]]
    game = played(["Zoé", "Marc", "Léo"], hands, game_id="gsat")
    zoe, marc, leo = game.players
    return replace(game, players=(zoe, marc, replace(leo, carry=-10)), note='Noël; "au" =chalet')


FORMAT_2_GAMES = [
    _newer_rules(),
    _sitting_out(),
    game_of_totals("gtotals", DAY, ["Zoé", "Marc"], [1042, -7]),
]
