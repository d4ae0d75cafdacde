"""Whether Pango, which WeasyPrint needs and pip cannot install, is here, and how to get it."""

import contextlib
import ctypes
import ctypes.util
import os
import shutil
import sys

from scorekeeper.golf.messages import Message

_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install libpango-1_0-0 libharfbuzz-subset0",
    "apk": "sudo apk add pango harfbuzz-subset",
}
_MAC_FOLDERS = "/opt/homebrew/lib:/usr/local/lib:/opt/local/lib:/usr/lib"
_WINDOWS_FOLDERS = (
    r"C:\msys64\ucrt64\bin;C:\msys64\mingw64\bin;C:\Program Files\GTK3-Runtime Win64\bin"
)


def pango_is_installed() -> bool:
    """Also lets this process find it, so call this before importing WeasyPrint."""
    if sys.platform == "win32":
        for folder in os.environ.get("WEASYPRINT_DLL_DIRECTORIES", _WINDOWS_FOLDERS).split(";"):
            with contextlib.suppress(OSError):
                os.add_dll_directory(folder)
    if sys.platform == "darwin":
        # Only Homebrew's own Python looks in Homebrew's folder by itself.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _MAC_FOLDERS)
    return _loads("pango-1.0") and _loads("pangoft2-1.0")


def install_advice(platform: str = sys.platform) -> Message:
    if platform == "win32":
        return Message(
            "To make PDFs, install MSYS2 (msys2.org), then run this in its window: {command}",
            command="pacman -S mingw-w64-ucrt-x86_64-pango",
        )
    if platform == "darwin":
        return Message(
            "To make PDFs, install Homebrew (brew.sh), then run: {command}",
            command="brew install pango",
        )
    manager = next(filter(shutil.which, _COMMANDS), "apt-get")
    return Message("To make PDFs, install Pango: {command}", command=_COMMANDS[manager])


def _loads(library: str) -> bool:
    names = [f"lib{library}.so.0", f"lib{library}.dylib", f"lib{library}-0.dll"]
    for name in names:
        with contextlib.suppress(OSError):
            return bool(ctypes.CDLL(name))
    found = ctypes.util.find_library(library)
    with contextlib.suppress(OSError):
        return bool(found and ctypes.CDLL(found))
    return False


if __name__ == "__main__":
    sys.exit(not pango_is_installed())
