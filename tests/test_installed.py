"""The product, installed away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.pdfs import prose_of
from tests.serving import Server, environment

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.slow


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def from_wheel(source):
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", source.parent, cwd=source)
    return next(source.parent.glob("*.whl"))


def from_git(source):
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.test",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "test"]):
        call("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_installed_copy_does_everything(tmp_path, package):
    source, folder = tmp_path / "source", tmp_path / "venv"
    for name in ("scorekeeper", "templates", "static", "docs/sheets"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, source)
    venv.create(folder)
    scripts, packages = (
        Path(sysconfig.get_path(name, "venv", {"base": folder})) for name in ("scripts", "purelib")
    )
    # The dependencies are lent, so that no network is needed. The checkout is not among them.
    (packages / "lent.pth").write_text(sysconfig.get_path("purelib"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    call(scripts / "python", "-m", "pip", "install", *offline, package(source), cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)

    at_home = environment(
        tmp_path, SCOREKEEPER_INSTANCE="", HOME=str(tmp_path / "home"), XDG_DATA_HOME=""
    )
    where = "from scorekeeper import paths; print(paths.STATIC, paths.instance_folder(), sep='\\n')"
    static, data = map(
        Path, call(scripts / "python", "-c", where, env=at_home, cwd=tmp_path).splitlines()
    )
    assert static.is_relative_to(folder) and not data.is_relative_to(folder)

    call(scripts / "scorekeeper", "site", "pocket", cwd=tmp_path)
    assert len(list(tmp_path.glob("pocket/static/*/ready/*.pdf"))) == 12

    with Server(tmp_path / "instance", command=[str(scripts / "scorekeeper")]) as server:
        key = server.new_game(rounds=[["7 A K / 7 2 K / 7 3 K", 17]])
        french = {"Accept-Language": "fr"}
        assert "Zoé mène de 11" in server.fetch("GET", f"/g/{key}", headers=french)[2].decode()
        assert "Manche par manche" in prose_of(
            server.fetch("GET", f"/g/{key}/export.pdf", headers=french)[2]
        )
        for path in ("/static/x/js/main.js", "/service-worker.js", f"/g/{key}/export.xlsx"):
            assert server.fetch("GET", path)[0] == 200


def test_flask_finds_the_app(instance):
    routes = call(
        sys.executable, "-m", "flask", "--app", "scorekeeper", "routes", env=environment(instance)
    )
    assert "/healthz" in routes
