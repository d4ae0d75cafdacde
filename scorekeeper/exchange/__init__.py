"""Games as files.

`export` writes them. `reading.read_file` gives a file's `contents`: its games (`incoming`), its
warnings, and the `questions` that went into reading it.

- `json_file` is our JSON.
- `hand_list` is our CSV and our workbook, which have a row for each hand.
- `score_table` is the tables that people keep themselves.
- `tabular` turns the bytes of a text file or a workbook into grids of cells, and `grids` hands each
  grid to one of the last two.
"""
