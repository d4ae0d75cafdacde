"""Our CSV and workbook, which list one hand a row: two writers, and `read` for both."""
