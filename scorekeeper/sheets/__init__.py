"""Score sheets: laid out in millimetres, then printed as a PDF or shown as a page."""
