"""The score tables that people keep in their own spreadsheets.

`table` finds them in a grid. `propose` suggests a `roles.Reading` of each, and lists its doubts.
`apply` follows a reading to the games, and guesses nothing. `read` does all this for a whole file.
"""
