"""Games as files: `export` writes CSV, JSON and workbooks, and `reading` reads them and more."""
