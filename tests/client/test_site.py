"""Writing the pocket edition."""

import re

import pytest

from scorekeeper.client.site import write_site
from scorekeeper.golf.messages import Refusal
from tests.serving import run


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_it_is_small_whole_and_names_no_host(instance, tmp_path):
    result = run(instance, "site", tmp_path / "new" / "golf")
    site = tmp_path / "new" / "golf"
    assert result.returncode == 0 and not instance.exists(), result.stderr
    assert sum((site / name).stat().st_size for name in files_in(site)) < 3_000_000
    named = re.findall(r'(?:href|src)="(.*?)"', (site / "index.html").read_text())
    named += re.findall(r'"(static/.+?/.+?)"', (site / "service-worker.js").read_text())
    assert {name.removeprefix("./") for name in named} <= files_in(site)
    assert len([name for name in named if name.endswith((".pdf", ".bin"))]) == 12 + 3


def test_a_later_version_replaces_its_own_files_and_keeps_the_repositorys(tmp_path):
    def write(*names):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(name)

    theirs = {"CNAME", ".git/HEAD", ".gitignore", ".github/workflows/a.yml"}
    theirs |= {"README.md", "readme.fr.md", "LICENSE", "Licence.txt", "COPYING"}
    write(*theirs)
    write_site(tmp_path)
    first = files_in(tmp_path)
    write("static/older/js/main.js")
    with (tmp_path / ".scorekeeper-files").open("a") as listed:
        listed.write("static/older/js/main.js\n../outside\nREADME.md\n")
    write_site(tmp_path)
    assert files_in(tmp_path) == first
    assert all((tmp_path / name).read_text() == name for name in theirs)
    assert not (tmp_path / "static/older").exists()


@pytest.mark.parametrize(
    ("is_a_site", "name"), [(False, "index.html"), (False, "notes.txt"), (True, "static/mine.css")]
)
def test_a_folder_that_holds_other_things_is_refused(tmp_path, is_a_site, name):
    if is_a_site:
        write_site(tmp_path)
    (tmp_path / name).write_text("mine")
    before = files_in(tmp_path)
    with pytest.raises(Refusal) as refusal:
        write_site(tmp_path)
    assert refusal.value.message.gaps["name"] == name
    assert (files_in(tmp_path), (tmp_path / name).read_text()) == (before, "mine")
