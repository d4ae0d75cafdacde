"""A program that reads a workbook with calamine, and gives its tabs as rows of text.

Calamine lays a whole tab out in memory, and ends the process if it cannot. One far cell is enough
for that, so it runs apart from the server, within limits. Both directions speak `marshal`: in come
the file's bytes, then the number of each tab that is wanted. Out go the tabs' names, then each
wanted tab in batches of rows, ending with an empty batch.
"""

import datetime
import io
import marshal
import sys
from contextlib import suppress

DAMAGED, PASSWORD, TOO_LARGE = 3, 4, 5
MAX_MEGABYTES = 1024
_MAX_SECONDS = 120
_MAX_CELLS = 30_000_000
_MAX_CHARACTERS = 200_000_000
_ROWS_IN_A_BATCH = 200


def main() -> int:
    from python_calamine import CalamineWorkbook, PasswordError

    _limit_this_process()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(marshal.load(sys.stdin.buffer)))
        _send(book.sheet_names)
        cells = characters = 0
        while True:
            tab = book.get_sheet_by_index(marshal.load(sys.stdin.buffer))
            cells += (tab.total_height + 1) * (tab.width + 1)
            batch = []
            margin = [""] * tab.start[1] if tab.start else []
            for number, values in enumerate(tab.iter_rows() if tab.start else (), 1):
                texts = [value if type(value) is str else _text(value) for value in values]
                characters += (length := sum(map(len, texts)))
                if cells > _MAX_CELLS or characters > _MAX_CHARACTERS:
                    return TOO_LARGE
                if length:
                    batch.append((number, margin + texts))
                if len(batch) == _ROWS_IN_A_BATCH:
                    _send(batch)
                    batch = []
            if batch:
                _send(batch)
            _send([])
            del tab
    except PasswordError:
        return PASSWORD
    except MemoryError:
        return TOO_LARGE
    # A panic in calamine is no `Exception`.
    except BaseException as error:
        return TOO_LARGE if "limit exceeded" in str(error) else DAMAGED


def _limit_this_process() -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_AS: MAX_MEGABYTES << 20,
            resource.RLIMIT_CPU: _MAX_SECONDS,
            resource.RLIMIT_CORE: 0,
        }
        for limit, most in limits.items():
            # macOS refuses a limit on memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))


def _send(value: list[str] | list[tuple[int, list[str]]]) -> None:
    # Loading bytes takes one read of the pipe, where loading a list would take one for each item.
    marshal.dump(marshal.dumps(value), sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    return str(value.date() if isinstance(value, datetime.datetime) else value)


if __name__ == "__main__":
    sys.exit(main())
