"""PDFs. `printer.Printer` makes them, and `pango` says whether this machine can.

The printer talks through `worker_link` to a `worker` process, which runs the `renderer`.
"""
