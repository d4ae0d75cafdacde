"""Joining a script and the modules that it imports into one file.

Sent apart, a game's 60 modules cost 35 kB more in headers and lost compression. Each module is put
in a function of its own. Only its heading, its imports and the word `export` are touched.
So a module that is joined exports only declarations and lists of names, has no cycle of imports,
and gives `import()` a whole address.
"""

import posixpath
import re
from collections.abc import Callable, Collection
from graphlib import TopologicalSorter

Reader = Callable[[str], str]
_HEADING = re.compile(r"\A(?://.*\n|/\*\* @import .*\*/\n)*")
_IMPORT = re.compile(r'^import (?:\{([^}]*)\}|\* as (\w+)) from "([^"]+)";$', re.MULTILINE)
_DECLARED = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.MULTILINE)
_LISTED = re.compile(r"^export \{([^}]*)\};$", re.MULTILINE)
_ANY_OTHER = re.compile(r"^(?:import|export)\b.*|import\.meta", re.MULTILINE)


def modules_of(name: str, read: Reader) -> list[str]:
    """A script and all that it imports, each after its own imports."""
    imports: dict[str, list[str]] = {}
    waiting = [name]
    while waiting:
        if (module := waiting.pop()) not in imports:
            imports[module] = [_resolved(module, one[2]) for one in _IMPORT.findall(read(module))]
            waiting += imports[module]
    return list(TopologicalSorter(imports).static_order())


def joined(name: str, read: Reader, after: str | None = None) -> str:
    """`after` is a joined script that is already running, whose modules this one shares."""
    shared: Collection[str] = modules_of(after, read) if after else ()
    start = "export const modules = {};"
    if after:
        start = f'import {{ modules }} from "{posixpath.relpath(after, posixpath.dirname(name))}";'
    own = (_enclosed(one, read(one)) for one in modules_of(name, read) if one not in shared)
    exported = ", ".join(_exports(read(name)))
    return "\n".join([start, *own, f'export const {{ {exported} }} = modules["{name}"];\n'])


def _enclosed(name: str, source: str) -> str:
    code = _HEADING.sub("", source)

    def taken(found: re.Match[str]) -> str:
        names = found[2] or f"{{{found[1].replace(' as ', ': ')}}}"
        return f'const {names} = modules["{_resolved(name, found[3])}"];'

    body = _LISTED.sub("", _DECLARED.sub("", _IMPORT.sub(taken, code)))
    if other := _ANY_OTHER.search(body):
        raise ValueError(f"{name} cannot be joined, because of: {other[0]}")
    exported = ", ".join(_exports(source))
    return f'modules["{name}"] = (() => {{\n{body}return {{ {exported} }};\n}})();'


def _exports(source: str) -> list[str]:
    listed = (name for names in _LISTED.findall(source) for name in re.findall(r"\w+", names))
    return [*_DECLARED.findall(source), *listed]


def _resolved(importer: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), target))
