"""A file's games, set against a scorebook.

`recognising` finds the stored version of each game. `plan` adds the person's answers, and says what
would be stored. `preview` puts a plan in a player's words.
"""
