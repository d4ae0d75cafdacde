"""Keeping the text of a workbook's error cells, which calamine would give as empty ones."""

import io
import re
import zipfile

_AS_TEXT = {
    # In an .xlsx, a cell of type “e” has its error as its value.
    re.compile(r"xl/worksheets/[^/]+\.xml"): (b' t="e"', b' t="str"'),
    # In an .ods, an empty value hides the error, which is in the cell's paragraph.
    re.compile(r"content\.xml"): (b' office:string-value="" calcext:value-type="error"', b""),
}
_LARGEST_PART = 64 << 20
"""Far more than a score table's tab, and little enough to hold in memory twice."""


def with_errors_as_text(data: bytes) -> bytes:
    """The same archive, with “#VALUE!” as a word in each cell that shows it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        changed = {
            part.filename: xml.replace(old, new)
            for part in archive.infolist()
            for names, (old, new) in _AS_TEXT.items()
            if names.fullmatch(part.filename) and part.file_size <= _LARGEST_PART
            if old in (xml := archive.read(part))
        }
        if not changed:
            return data
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
            for name in dict.fromkeys(archive.namelist()):
                target.writestr(name, changed.get(name) or archive.read(name))
    return copy.getvalue()
