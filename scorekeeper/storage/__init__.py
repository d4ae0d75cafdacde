"""Scorebooks and games in SQLite.

`instance` opens, backs up and restores the data folder. `database` has the transactions, and
`schema` and `migrations` the tables. `books` finds scorebooks, and `games` reads and changes one
game. The other modules each store one thing, and are named after it.
"""
