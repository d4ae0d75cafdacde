"""The score tables that people keep in their own spreadsheets."""
