"""Generated histories of games, and the many ways in which people write them down."""

import csv
import datetime
import io
from dataclasses import dataclass
from itertools import accumulate

from hypothesis import strategies as st

NAMES = ["Ada", "Ben", "Zoé", "François", "Inès", "Jean Paul", "Max", "Mamie", "Chloé", "Anaïs"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "windows-1252", "cp850", "mac-roman"]
DATE_FORMATS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%y-%m-%d"]
WORDS = {
    "en": {
        "round": ["Round", "Hole", "hand_id", "Round #"],
        "game": ["Game", "Session", "game_id", "Match no."],
        "date": ["Date", "Played on"],
        "player": ["Player", "Name"],
        "points": ["Points", "Score"],
        "total": ["Total"],
        "winner": ["Winner"],
        "dealer": ["Dealer", "Went out"],
        "notes": ["Notes", "Where"],
        "gap": ["Diff", "Margin", "Swing"],
        "minutes": ["Minutes", "Duration (min)"],
    },
    "fr": {
        "round": ["Manche", "Trou", "N° de manche"],
        "game": ["Partie", "Séance", "N° de partie"],
        "date": ["Date", "Jouée le"],
        "player": ["Joueur", "Prénom"],
        "points": ["Points", "Pointage"],
        "total": ["Total", "Cumul"],
        "winner": ["Gagnant"],
        "dealer": ["Croupier", "A fermé"],
        "notes": ["Remarques", "Lieu"],
        "gap": ["Écart", "Différence"],
        "minutes": ["Durée", "Temps de jeu"],
    },
}


@dataclass(frozen=True)
class Played:
    date: datetime.date
    scores: dict[str, list[int]]

    @property
    def rounds(self):
        return list(enumerate(zip(*self.scores.values(), strict=True), 1))

    @property
    def totals(self):
        return {name: sum(scores) for name, scores in self.scores.items()}


@dataclass(frozen=True)
class Written:
    data: bytes
    encoding: str
    games: list[tuple[datetime.date | None, dict[str, list[int]]]]
    """What a right reading gives: each game's date, if the file says it, and its scores."""


@st.composite
def histories(draw, fewest_rounds, scores, with_absences):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True))
    day = draw(st.dates(datetime.date(2013, 1, 1), datetime.date(2024, 1, 1)))
    games = []
    for _ in range(draw(st.integers(1, 4))):
        day += datetime.timedelta(draw(st.integers(1, 40)))
        length = draw(st.integers(fewest_rounds, 9))
        absent = draw(st.sampled_from([None, *names])) if with_absences and names[2:] else None
        hands = st.lists(scores, min_size=length, max_size=length, unique=True)
        games.append(Played(day, {name: draw(hands) for name in names if name != absent}))
    return games


@st.composite
def written_histories(draw):
    layout = draw(st.sampled_from(list(LAYOUTS)))
    # Only a long, steady rise tells running totals from points.
    is_running = layout == "running totals"
    scores = st.integers(1, 45) if is_running else st.integers(-15, 45)
    games = draw(histories(6 if is_running else 2, scores, layout != "blocks without headings"))
    choices = WORDS[draw(st.sampled_from(list(WORDS)))]
    words = {idea: draw(st.sampled_from(some)) for idea, some in choices.items()}
    pen = Pen(draw, games, words, draw(st.sampled_from(DATE_FORMATS)))
    rows = LAYOUTS[layout](pen)
    text = io.StringIO()
    csv.writer(text, delimiter=draw(st.sampled_from(",;\t"))).writerows(rows)
    expected = [
        (
            game.date if pen.wrote_dates else None,
            {name: [sum(its)] if "final" in layout else its for name, its in game.scores.items()},
        )
        for game in games
    ]
    encoding = draw(st.sampled_from(ENCODINGS))
    return Written(text.getvalue().encode(encoding), encoding, expected)


class Pen:
    def __init__(self, draw, games, words, date_format):
        self.draw, self.games, self.words, self.date_format = draw, games, words, date_format
        self.names = list(dict.fromkeys(name for game in games for name in game.scores))
        self.wrote_dates = False

    def some(self, *options, fewest=0):
        return self.draw(st.lists(st.sampled_from(options), min_size=fewest, unique=True))

    def date(self, game):
        self.wrote_dates = True
        return game.date.strftime(self.date_format)

    def marks(self, ideas, number, game):
        values = {"game": lambda: number, "date": lambda: self.date(game)}
        return {self.words[idea]: values[idea]() for idea in ideas if idea in values}

    def bookkeeping(self, ideas, scores, at):
        """Columns that hold nobody's points."""
        first, second, *_ = scores.values()
        values = {
            "winner": min(scores, key=scores.get),
            "dealer": list(scores)[at % len(scores)],
            "notes": ["", "Noël", "chalet"][at % 3],
            # A word that is in no list is only told from a name by its arithmetic.
            "gap": first - second,
            "minutes": 5 + at * 7 % 11,
        }
        return {self.words[idea]: values[idea] for idea in ideas}

    def extras(self):
        ideas = self.some("winner", "dealer", "notes", "gap", "minutes")
        if self.words["gap"] == "Swing" and not self._shows_a_difference():
            self.words["gap"] = "Diff"
        return ideas

    def _shows_a_difference(self):
        game, *others = self.games
        return not others and len({one[0] - one[1] for _, one in game.rounds}) > 2

    def table(self, records, shuffled=True):
        headings = list(dict.fromkeys(heading for record in records for heading in record))
        headings = self.draw(st.permutations(headings)) if shuffled else headings
        return [headings, *([record.get(one, "") for one in headings] for record in records)]


def _a_row_for_each_round(pen, running=False, totals_beside=False):
    marks, extras = pen.some("date", "game", "round", fewest=1), [] if running else pen.extras()
    is_sparse, records = pen.draw(st.booleans()), []
    for number, game in enumerate(pen.games, 1):
        so_far = {name: list(accumulate(scores)) for name, scores in game.scores.items()}
        for at, points in game.rounds:
            scores = dict(zip(game.scores, points, strict=True))
            totals = {name: so_far[name][at - 1] for name in scores}
            record = {} if is_sparse and at > 1 else pen.marks(marks, number, game)
            record |= {pen.words["round"]: at} if "round" in marks else {}
            record |= totals if running else scores
            if totals_beside:
                record |= {f"{name} {pen.words['total']}": totals[name] for name in totals}
            records.append(record | pen.bookkeeping(extras, scores, at))
    return pen.table(records)


def _stacked(pen):
    has_dates, has_rounds, has_totals, has_gaps = (pen.draw(st.booleans()) for _ in range(4))
    rows = []
    for game in pen.games:
        records = [
            ({pen.words["round"]: at} if has_rounds else {})
            | dict(zip(game.scores, points, strict=True))
            for at, points in game.rounds
        ]
        records += [{pen.words["round"]: "Total"} | game.totals] * (has_totals and has_rounds)
        rows += [[pen.date(game)]] if has_dates else []
        rows += pen.table(records) + [[]] * has_gaps
    return rows


def _blocks(pen):
    blocks = ([*(points for _, points in game.rounds), []] for game in pen.games)
    return [pen.names, *(row for block in blocks for row in block)]


def _a_row_for_each_player(pen):
    marks, has_totals = pen.some("date", "game", fewest=1), pen.draw(st.booleans())
    label = pen.draw(st.sampled_from(["{}", "R{}", pen.words["round"] + " {}"]))
    records = [
        pen.marks(marks, number, game)
        | {pen.words["player"]: name}
        | {label.format(at): points for at, points in enumerate(scores, 1)}
        | ({pen.words["total"]: sum(scores)} if has_totals else {})
        for number, game in enumerate(pen.games, 1)
        for name, scores in game.scores.items()
    ]
    return pen.table(records, shuffled=label != "{}")


def _a_row_for_each_hand(pen):
    marks, extras = pen.some("date", "game"), pen.some("dealer", "notes", "minutes")
    words = pen.words
    records = [
        pen.marks(marks, number, game)
        | {words["round"]: at, words["player"]: name, words["points"]: score}
        | pen.bookkeeping(extras, game.totals, at)
        for number, game in enumerate(pen.games, 1)
        for at, points in game.rounds
        for name, score in zip(game.scores, points, strict=True)
    ]
    return pen.table(records)


def _final_totals(pen):
    marks, extras = pen.some("date", "game", fewest=1), pen.some("winner", "notes", "minutes")
    records = [
        pen.marks(marks, number, game) | game.totals | pen.bookkeeping(extras, game.totals, number)
        for number, game in enumerate(pen.games, 1)
    ]
    return pen.table(records)


def _final_totals_in_columns(pen):
    by_date = pen.draw(st.booleans())
    titles = [
        pen.date(game) if by_date else f"{pen.words['game']} {number}"
        for number, game in enumerate(pen.games, 1)
    ]
    rows = ([name, *(game.totals.get(name, "") for game in pen.games)] for name in pen.names)
    return [[pen.words["player"], *titles], *rows]


def _final_totals_by_player(pen):
    marks = pen.some("date", "game", fewest=1)
    records = [
        pen.marks(marks, number, game) | {pen.words["player"]: name, pen.words["total"]: total}
        for number, game in enumerate(pen.games, 1)
        for name, total in game.totals.items()
    ]
    return pen.table(records)


LAYOUTS = {
    "a row for each round": _a_row_for_each_round,
    "totals beside": lambda pen: _a_row_for_each_round(pen, totals_beside=True),
    "running totals": lambda pen: _a_row_for_each_round(pen, running=True),
    "stacked": _stacked,
    "blocks without headings": _blocks,
    "a row for each player": _a_row_for_each_player,
    "a row for each hand": _a_row_for_each_hand,
    "final totals": _final_totals,
    "final totals in columns": _final_totals_in_columns,
    "final totals by player": _final_totals_by_player,
}
