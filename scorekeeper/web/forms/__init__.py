"""WTForms that turn what was typed into the values of `golf`, which does the checking."""
