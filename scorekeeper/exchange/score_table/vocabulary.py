"""The English and French words that people put in a score table, besides names."""

from scorekeeper.exchange.tabular.words import listed

ROUND = listed(
    "round, rounds, rnd, rd, hole, holes, hand, hands, deal, turn, manche, manches, trou, trous,"
    "tour, tours, ronde, rondes, donne, donnes, main, mains, brasse, mene"
)
NUMBER = listed("#, n, no, nr, num, number, numero, id, index, idx")
GAME = listed(
    "game, gameid, match, session, set, sitting, night, evening, event, table, tournament, rubber,"
    "partie, jeu, seance, soiree, rencontre, tournoi"
)
DATE = listed("date, dates, datetime, timestamp, when, quand")
PERIOD = listed("year, month, week, wk, day, annee, an, mois, semaine, jour, journee")
POINTS = listed(
    "points, point, pts, pt, score, scores, pointage, result, resultat, marque, strokes"
)
SUM = listed("total, totals, totaux, subtotal, subtotals, sum, somme, cumul")
"""These mean a total beside any other word, which “final” does not."""
TOTAL = SUM | listed(
    "tot, final, finale, running, cum, cumulative, cumulated, cumule, cumules, cumulatif, overall"
)
WINNER = listed("winner, winners, won by, gagnant, gagnante, gagnant e, gagnants, vainqueur")
LOSER = listed("loser, perdant, perdante, perdant e")
DEALER = listed("dealer, croupier, donneur, brasseur")
AVERAGE = listed("average, averages, avg, mean, median, moyenne, moy, mediane")
SUMMARY = (WINNER | DEALER | AVERAGE) | listed(
    "place, places, rank, ranking, rang, position, pos, classement, standing, standings, wins, won,"
    "losses, lost, victoires, victoire, defaites, gagnees, perdues, games, parties, played, jouees,"
    "count, diff, dif, difference, differential, delta, ecart, margin, marge, spread, gap, lead,"
    "leader, behind, avance, retard, note, notes, comment, comments, commentaire, commentaires,"
    "remark, remarks, remarque, remarques, went out, a ferme, status, etat, time, heure, date,"
    "stdev, std, percent, pct, pourcentage, ratio, rate, taux"
)
"""Heads a row or a column that holds nobody's points."""
ABOUT_THE_ROUNDS = listed(
    "min, max, minimum, maximum, best, worst, lowest, highest, meilleur, pire, out, in, front,"
    "back, front 9, back 9, aller, retour, par, day, jour"
)
"""Heads a summary among the rounds. Among the players, “Max” is somebody."""
BOOKKEEPING = LOSER | listed(
    "location, venue, where, lieu, endroit, ou, host, hote, weather,"
    "meteo, temperature, temp, duration, duree, length, minutes, mins, hours, heures, seconds,"
    "temps, start, end, debut, fin, season, saison, weekday, players, joueurs, participants, cards,"
    "cartes, deck, decks, paquets, jokers, kings, rois, aces, pairs, paires, columns, colonnes,"
    "trump, atout, bid, bids, annonce, contract, contrat, tricks, plis, levees, turns, moves,"
    "coups, dealt, seat, siege, order, ordre, row, line, ligne, unnamed, column, colonne, check,"
    "checksum, verif, verification, controle, balance, solde, stake, stakes, mise, bet, pari, ante,"
    "paid, paye, owed, money, argent, hcp, cost, cout, price, prix, prize, cagnotte, kitty, euros,"
    "dollars, beers, bieres, drinks, verres, snacks, age, elo, rating, streak, serie, handicap,"
    "limit, limite, target, objectif, rules, regles, variant, variante, version, type, mode,"
    "knocked, knocker, knock, caller, closer, ferme, sorti, sortie, first, last, premier, dernier,"
    "starter, minimum, maximum, lowest, highest, best, worst, meilleur, pire, range, etendue,"
    "remaining, reste, left, nb, nombre, qty, value, valeur, amount, montant, vs, versus, minus,"
    "moins, change, created, updated, source, scorer, marqueur, winning, losing, combined"
)
"""Other things that people keep track of."""
ADJUSTING = listed("bonus, malus, penalty, penalties, penalite, penalites, adjustment, ajustement")
MAY_BE_A_NAME = listed(
    "day, jour, an, pot, bank, banque, joker, gin, win, par, out, in, low, high, net, gain, room,"
    "salle, group, groupe, level, niveau, extra, other, autre, misc, divers, code, ref, tie, draw"
)
"""Bookkeeping, unless it is somebody's name or nickname."""
NAMES_TOO = listed("kitty, price, best, bet, won, delta, trump, line, marge, fin, elo")
"""Those words of the lists above that people are also called."""
NOT_IN_A_NAME = SUMMARY | BOOKKEEPING | ADJUSTING | GAME | {"id", "#"}
FILLERS = listed(
    "de, du, des, la, le, les, l, d, a, en, of, the, per, to, by, at, on, so, far, is, s, went,"
    "who, qui, which, quel, quelle, grand, general, sub, sous, this, all, abs, plus"
)
OVERVIEW = listed(
    "overview, summary, standings, totals, total, stats, statistics, leaderboard, ranking,"
    "rankings, dashboard, chart, charts, resume, sommaire, bilan, recap, recapitulatif, synthese,"
    "classement, totaux, statistiques, palmares, apercu, ensemble, graphique"
)
"""In the name of a tab that sums up the others."""
ABOUT_THE_FILE = listed(
    "export, exported, exporte, generated, genere, printed, imprime, created, cree, saved,"
    "enregistre, updated, modified, modifie, mis, maj, downloaded, telecharge"
)
NOT_THE_DAY = ABOUT_THE_FILE | listed(
    "next, upcoming, until, due, deadline, born, prochain, prochaine, suivant, suivante, jusqu"
)
"""A date beside one of these is not the day of a game."""
ORDINALS = (
    "first premier premiere one un",
    "second deuxieme seconde two deux",
    "third troisieme three trois",
    "fourth quatrieme four quatre",
    "fifth cinquieme five cinq",
    "sixth sixieme six",
    "seventh septieme seven sept",
    "eighth huitieme eight huit",
    "ninth neuvieme nine neuf",
)
