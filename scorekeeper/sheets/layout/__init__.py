"""One module for each kind of sheet, which arranges its blocks into a `document.Document`."""
