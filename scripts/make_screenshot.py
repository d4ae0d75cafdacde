"""Take the README's picture from the running product."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.chromium import HOST, launch_options
from tests.serving import Server

TARGET = Path(__file__).resolve().parent.parent / "docs" / "images" / "phones.png"
WIDTH, HEIGHT, SCALE, GAP = 360, 640, 2, 40


def screens(server: Server) -> list[bytes]:
    key = server.new_game(["Zoé", "Marc", "Inès"], rounds=[[12, 23, 4], [-3, 8, 19]])
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=SCALE,
            reduced_motion="reduce",
        )
        game = f"http://{HOST}:{server.port}/g/{key}"
        page.goto(game)
        board = page.screenshot()
        page.click("#enter")
        page.wait_for_selector("#grid .card")
        page.keyboard.type("777a5k***")
        entry = page.screenshot()
        page.goto(f"{game}/house-rules")
        page.click("[name=pairs][value=yes]")
        page.wait_for_selector("fieldset:has([name=pairs]) .cancelled")
        page.evaluate("scrollBy(0, document.querySelector('fieldset').getBoundingClientRect().top)")
        return [entry, board, page.screenshot()]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "instance") as server:
        shots = screens(server)
    step = WIDTH * SCALE + GAP
    picture = Image.new("RGB", (step * len(shots) + GAP, HEIGHT * SCALE + 2 * GAP), "#17603f")
    for at, shot in enumerate(shots):
        picture.paste(Image.open(io.BytesIO(shot)), (GAP + at * step, GAP))
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(TARGET, optimize=True)


if __name__ == "__main__":
    main()
