"""The reader as players get it: a policy or a missing file would make it slow without a word."""

import pytest

from scorekeeper.client.files import static_path
from scorekeeper.client.site import write_site
from tests.browser.test_alone import static_host
from tests.chromium import HOST

KERNEL = """async (path) => {
  const { readPhoto } = await import(new URL(path, location));
  const blank = await createImageBitmap(new ImageData(64, 64));
  return (await readPhoto(blank, { rows: 3, columns: 3 })).kernel;
}"""


@pytest.fixture
def kernel_at(chromium):
    def kernel(port):
        with chromium.new_context() as context:
            page = context.new_page()
            page.goto(f"http://{HOST}:{port}/")
            return page.evaluate(KERNEL, static_path("js/photo/read.js"))

    return kernel


def test_the_simd_kernel_runs_under_the_server(server, kernel_at):
    assert kernel_at(server.port) == "simd"


def test_the_simd_kernel_runs_in_the_pocket_edition(tmp_path, kernel_at):
    write_site(tmp_path / "www")
    with static_host(tmp_path / "www") as port:
        assert kernel_at(port) == "simd"
