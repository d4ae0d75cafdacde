"""What `serve` does for macOS and Windows, as far as Linux can show it."""

import http.client
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from scorekeeper.cli.serve import show_link
from scorekeeper.web.http.server import connection_limit
from tests.serving import Server, command_after

resource = pytest.importorskip("resource")


def test_300_phones_are_served_where_a_program_starts_with_256_open_files(instance):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    connection_limit()  # This process needs the files too.
    as_on_a_mac = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {most}))"
    with Server(instance, command=command_after(as_on_a_mac)) as server, ExitStack() as phones:
        for _ in range(300):
            phone = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
            phones.enter_context(closing(phone)).request("GET", "/healthz")
            assert phone.getresponse().read() == b"ok\n"


def test_where_no_more_files_are_granted_fewer_connections_are_taken(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, 256))
    assert connection_limit() == 156


def test_the_windows_console_is_asked_for_colours_before_the_code_is_drawn(monkeypatch, capsys):
    colorama = SimpleNamespace(just_fix_windows_console=lambda: print("colours on"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    with monkeypatch.context() as windows:
        windows.setattr(
            "scorekeeper.cli.serve.sys", SimpleNamespace(platform="win32", stdout=sys.stdout)
        )
        show_link("http://table.test/")
    assert capsys.readouterr().out.startswith("colours on\n")
