"""A contest: a named set of games, with a ranking.

`state` is the contest itself, `rankings` puts its people in order, and `draw` seats them at tables.
"""
