"""A game held against the table it was read from: hands that are missing, totals that differ."""

from scorekeeper.exchange.refusals import placed
from scorekeeper.exchange.score_table.labels import may_be_hand
from scorekeeper.exchange.score_table.table_lines import TableLines
from scorekeeper.exchange.tabular.cells import number_in
from scorekeeper.golf.game import Game, Player
from scorekeeper.golf.game.tally import tally_of
from scorekeeper.golf.messages import Message, Plural, quoted


def warn_of_gaps(table: TableLines, game: Game, player: Player, column: int) -> None:
    rounds = range(player.first_round, game.rounds_begun + 1)
    missing = tuple(number for number in rounds if (number, player.seat) not in game.hands)
    if missing:
        cause = Plural(
            "{name} has no hand in round {rounds}, so the game is unfinished.",
            "{name} has no hand in rounds {rounds}, so the game is unfinished.",
            len(missing),
            name=player.name,
            rounds=missing,
        )
        cell = table.rounds.get(missing[0], table.layout.names)[column]
        table.warnings.append(placed(table.place(cell), cause))


def check_not_running_totals(table: TableLines, game: Game, columns: dict[int, int]) -> None:
    """Those of a table that adds up as it goes would be added up a second time."""
    last, tally = table.rounds.get(game.rounds_begun, table.layout.names), tally_of(game)
    for line, _ in table.totals[-1:]:
        written = [number_in(line[column].text) for column in columns.values()]
        repeated = [number_in(last[column].text) for column in columns.values()]
        counted = [tally.by_seat[seat].total for seat in columns]
        if None not in written and written == repeated != counted:
            cause = Message(
                "These look like running totals. A table needs the points of each round."
            )
            raise table.refusal(line[columns[1]], cause)


def warn_of_totals(table: TableLines, game: Game, columns: dict[int, int]) -> None:
    """A total may be of the whole game, of the rounds above it, or of those since the last one."""
    tally = tally_of(game)
    for seat, column in columns.items():
        player, before = game.player(seat), 0
        for line, above in table.totals:
            hands = (tally.scored(number, seat) for number in above or table.rounds)
            counted = player.carry + sum(scored.score for scored in hands if scored)
            cell, accepted = line[column], (counted, counted - before, tally.by_seat[seat].total)
            if may_be_hand(cell.text) and number_in(cell.text) not in accepted:
                cause = Message(
                    "The total for {name} is {written} in the file, but the rounds add up to "
                    "{counted}, which is kept.",
                    name=player.name,
                    written=quoted(cell.text),
                    counted=counted,
                )
                table.warnings.append(placed(table.place(cell), cause))
            before = counted
