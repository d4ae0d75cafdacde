"""Our JSON file: `write` makes it, and `read` gives its games back whole."""
