"""Scorebooks and games in SQLite."""
