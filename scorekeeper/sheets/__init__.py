"""Sheets for paper: blank score sheets, the rules, a game's scores and a season's standings.

- `sheet` describes what to print, and `season_text` words a season.
- `blocks` measures and draws the things that go on a page.
- `layout` divides a sheet's blocks into pages.
- `markup` writes those pages as HTML, for a browser or for the PDF.
- `pdf` turns the HTML into a PDF, in a worker process.
"""
