"""The things that go on a page, each of which knows its height in millimetres.

`rows` says what a score table holds. `totals` and `grids` are its two designs, and `tables` is
what they share. `legend` recalls the rules, and `text` has headings and paragraphs. `frame`,
`measure`, `drawing` and `hand` are the paper, the size of text, the lines and a hand's cards.
"""
