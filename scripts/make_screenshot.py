"""Take the README's picture from the running product."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.chromium import HOST, launch_options
from tests.serving import Server

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "docs" / "images" / "phones.png"
WIDTH, HEIGHT, SCALE, GAP = 360, 640, 2, 40
STEPS_OF_THE_LESSON = 10


def screens(server: Server) -> list[bytes]:
    names, rounds = ["Zoé", "Marc", "Inès", "Léo"], [[12, 23, 4, 17], [-3, 8, 19, 2]]
    playing = server.new_game(names, rounds=rounds)
    last = [21, "* 5 9 / * 5 2 / * 5 A", 6, -1]
    finished = server.new_game(names, {"rounds": 3}, [*rounds, last])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=SCALE,
            reduced_motion="reduce",
        )
        page.goto(f"http://{HOST}:{server.port}/g/{playing}")
        page.wait_for_selector(".standings")
        board = page.screenshot()
        page.click("#enter")
        page.set_input_files("#photo", ROOT / "tests/photo/pictures/table.jpg")
        page.click("#owners button")
        page.wait_for_selector("#save:not([aria-disabled=true])")
        table = page.screenshot()
        page.goto(f"http://{HOST}:{server.port}/rules")
        for _ in range(STEPS_OF_THE_LESSON):
            page.press("#lesson-next", "Enter")
        page.evaluate("document.activeElement.blur()")
        lesson = page.screenshot()
        page.goto(f"http://{HOST}:{server.port}/g/{finished}")
        page.wait_for_selector(".podium")
        return [lesson, table, board, page.screenshot()]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "instance") as server:
        shots = screens(server)
    step = WIDTH * SCALE + GAP
    picture = Image.new("RGB", (step * len(shots) + GAP, HEIGHT * SCALE + 2 * GAP), "#17603f")
    for at, shot in enumerate(shots):
        picture.paste(Image.open(io.BytesIO(shot)), (GAP + at * step, GAP))
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(TARGET, optimize=True)


if __name__ == "__main__":
    main()
