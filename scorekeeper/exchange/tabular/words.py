"""The English and French words by which headings are known, whatever their case or accents.

Files that people already hold depend on these lists, so they only ever grow. They are kept apart
from the translations for that reason.
"""

import re
import unicodedata
from functools import lru_cache

_LONGEST = 200


def plain(text: str) -> str:
    """Lower-case words without accents or punctuation: “N° de Manche :” is “n de manche”."""
    return _plain(text[:_LONGEST])


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", bare))


def _listed(words: str) -> frozenset[str]:
    return frozenset(word.strip() for word in words.split(","))


ROUND = _listed(
    "round, rounds, rnd, rd, hole, holes, hand, hands, deal, turn, manche, manches, trou, trous,"
    "tour, tours, ronde, rondes, donne, donnes, main, mains, brasse"
)
NUMBER = _listed("#, n, no, nr, num, number, numero, de, du")
PLAYER = _listed(
    "player, players, name, names, player name, who, joueur, joueurs, joueuse, joueuses,"
    "joueur euse, joueur se, nom, noms, prenom, prenoms, nom du joueur, qui"
)
TOTAL = _listed(
    "total, totals, totaux, tot, sum, somme, grand total, total general, final, score, scores,"
    "final score, score final, total score, score total, total points, total des points, points,"
    "pointage, result, resultat, running total, cumul, cumulative, total cumule"
)
CARRY = _listed("carry, report")
ASIDE = _listed(
    "date, day, jour, time, heure, dealer, croupier, donneur, brasseur, note, notes, comment,"
    "comments, commentaire, commentaires, remark, remarks, remarque, remarques, place, rank, rang,"
    "position, pos, classement, winner, gagnant, gagnante, vainqueur, went out, a ferme, average,"
    "avg, mean, moyenne, subtotal, sub total, sous total, difference, ecart, status, etat"
)
"""Neither a player nor a round."""
NOT_A_ROUND = ASIDE | _listed(
    "min, max, best, worst, meilleur, pire, out, in, front, back, front 9, back 9, aller, retour"
)
"""“Max” heads a summary among the rounds, and is somebody among the players."""

ABOUT_THE_FILE = _listed(
    "export, exported, exporte, generated, genere, printed, imprime, created, cree, saved,"
    "enregistre, updated, modified, modifie, mis, maj, downloaded, telecharge"
)
"""A date beside one of these is not the day of the game."""

COLUMN_HEADINGS = {
    "game": _listed("game, partie"),
    "date": _listed("date"),
    "round": _listed("round, hole, manche, trou, tour, ronde, donne"),
    "player": PLAYER,
    "cards": _listed("cards, cartes"),
    "points": _listed("points"),
    "adjustment": _listed("adjustment, ajustement"),
    "score": _listed("score, pointage"),
    "total": _listed("total"),
    "seat": _listed("seat, siege"),
    "carry": CARRY,
    "went_out": _listed("went out, wentout, a ferme"),
    "first_round": _listed("first round, firstround, premiere manche"),
    "last_round": _listed("last round, lastround, derniere manche"),
    "rules": _listed("rules, regles"),
    "table": _listed("table"),
}
SUMMARY_SHEETS = _listed("standings, classement, rounds, manches")

YES = _listed("true, vrai, yes, oui, y, o, x, t, 1")
NO = _listed("false, faux, no, non, n, f, 0")
NOTHING = _listed("na, n a, # n a, nan, null, none, s o, x, abs, absent, absente")

ORDINALS = (
    "first premier premiere",
    "second deuxieme seconde",
    "third troisieme",
    "fourth quatrieme",
    "fifth cinquieme",
    "sixth sixieme",
    "seventh septieme",
    "eighth huitieme",
    "ninth neuvieme",
)

_MONTHS = (
    "january janvier",
    "february fevrier",
    "march mars",
    "april avril",
    "may mai",
    "june juin",
    "july juillet",
    "august aout",
    "september septembre",
    "october octobre",
    "november novembre",
    "december decembre",
)


def month_named(word: str) -> int | None:
    """The month of which the plain `word` is the name, or three letters or more of it."""
    months = [
        number
        for number, names in enumerate(_MONTHS, 1)
        if any(name.startswith(word) for name in names.split())
    ]
    return months[0] if len(months) == 1 and len(word) >= 3 else None
