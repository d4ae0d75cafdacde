"""Scripts joined into one file do what their modules did."""

import subprocess

import pytest

from scorekeeper.client.joining import joined

SOURCES = {
    "js/lib/count.js": "let count = 0;\nexport const next = () => ++count;\n",
    "js/lib/text.js": "const count = `\n  // kept\n  /* also */ ${1}`;\nexport { count };\n",
    "js/main.js": 'import { next } from "./lib/count.js";\nnext();\n',
    "js/pages/all.js": (
        'import {\n  next as another,\n} from "../lib/count.js";\n'
        'import * as text from "../lib/text.js";\n'
        "export async function both() {\n  return [another(), text.count];\n}\n"
    ),
}


def test_modules_keep_their_text_and_their_scope_and_are_shared(tmp_path):
    (tmp_path / "js/pages").mkdir(parents=True)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    for name, after in (("js/main.js", None), ("js/pages/all.js", "js/main.js")):
        (tmp_path / name).write_text(joined(name, SOURCES.__getitem__, after))
    script = 'console.log(JSON.stringify(await (await import("./js/pages/all.js")).both()))'
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script], cwd=tmp_path)
    assert printed.strip() == rb'[2,"\n  // kept\n  /* also */ 1"]'


@pytest.mark.parametrize(
    "source", ["export let a = 1;", "export default 1;", 'import "./a.js";', "import.meta.url;"]
)
def test_what_would_not_work_joined_is_refused(source):
    with pytest.raises(ValueError, match="cannot be joined"):
        joined("js/main.js", lambda _: source)
