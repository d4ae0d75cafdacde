"""Heavy work runs in other processes, so that it cannot hold up the tables.

Work is heavy when it grows with a scorebook, a file or a sheet. A job is a module's function,
whose arguments, result and refusals can be pickled. It speaks its caller's language.

- `pool` runs a job, within limits on time and memory.
- `turns` shares the pool between visitors.
- `process` is what happens inside a worker.
"""

from scorekeeper.workers.pool import Overrun, run, scratch_file, start_only_one
from scorekeeper.workers.turns import PLACES, Busy, Visitor, visitor

__all__ = [
    "PLACES",
    "Busy",
    "Overrun",
    "Visitor",
    "run",
    "scratch_file",
    "start_only_one",
    "visitor",
]
