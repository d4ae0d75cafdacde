"""What a phone is given, by the server or as the pocket edition.

`files` lists the static files and makes the few that are derived: the words, from the catalog, and
the rules' `declarations`. `install` has the manifest and the service worker, and `site` writes the
pocket edition.
"""
