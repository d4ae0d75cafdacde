"""What a phone is given, by the server or as the pocket edition.

`files` lists the static files and makes the few that are derived: the words, from the catalog, the
rules' `declarations`, and the scripts that `joining` puts together. `install` has the manifest and
the service worker, and `site` writes the pocket edition.
"""
