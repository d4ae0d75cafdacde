"""What every request passes through: the server, cookies, language, limits, errors and files."""
