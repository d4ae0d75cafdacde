"""The score tables that people keep in their own spreadsheets.

`read` takes a file's tables through these steps:

1. `finding` cuts a grid into `table`s.
2. `propose` suggests a `roles.Reading` of each, and asks about its doubts. The guesses come from
   `rows`, `columns`, `names_across`, `names_down`, `strangers`, `odd_rows` and `doubts`, which
   look at the words (`vocabulary`, `labels`) and at the numbers (`arithmetic`).
3. `apply` follows a reading, and guesses nothing. `splitting` tells the games apart, `pads` lays
   each one out by player and round, and `checks` holds it against the table's own totals.
4. `choosing` leaves out the tables that only sum up the others, and `dating` dates the games.

`excerpt` is the part of a table that the preview shows.
"""
