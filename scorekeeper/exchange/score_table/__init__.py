"""The score tables that people keep in their own spreadsheets.

`read` takes a file's tables through these steps:

1. `finding` cuts a grid into `table`s.
2. `propose` suggests a `roles.Reading` of each, and `splitting` tells its games apart. The guesses
   come from `rows`, `columns`, `names_across`, `names_down`, `odd_rows` and `doubts`, which look at
   the words (`vocabulary`, `labels`) and at the numbers (`arithmetic`).
3. `apply` follows a reading, and guesses nothing. `pads` lays each game out by player and round,
   and `checks` warns of missing hands and of totals that differ.
4. `choosing` leaves out the tables that only sum up the others, and `dating` dates the games.
5. `contradictions` asks about a reading that goes against the file's own words.

A guess only has to be likely, since every reading is said back before it is stored.
"""
