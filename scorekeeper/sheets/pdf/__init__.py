"""PDFs. `printer` has a worker run the `renderer`, and `pango` says whether this machine can."""
