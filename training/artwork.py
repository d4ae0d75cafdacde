"""The pictures on cards: courts, jokers' figures, ornaments and backs."""

import cv2
import numpy as np

from training import fonts, glyphs, paint
from training.chance import Array, Chance, Colour

_PRINTERS_INKS = ((205, 30, 40), (240, 195, 40), (30, 55, 140), (20, 20, 25), (245, 245, 240))
_NOTES = ("Total 12.50", "Anne 14 7 23 9", "milk, eggs and flour", "ADMIT ONE", "Table 4")
_BACK_INKS = ((175, 25, 40), (25, 55, 140), (20, 20, 30), (20, 100, 60), (60, 120, 200))


def palette(chance: Chance, one_ink: float = 0.08) -> list[Colour]:
    if chance.odds(one_ink):
        return [chance.near(chance.choice(_BACK_INKS), 20), (240, 240, 235), (150, 150, 150)]
    if chance.odds(0.6):
        inks = [chance.near(ink, 30) for ink in _PRINTERS_INKS]
        return [*inks, chance.choice([*inks, chance.colour()])]
    return [chance.colour() for _ in range(chance.randint(3, 6))]


def _patchwork(chance: Chance, width: int, height: int, inks: list[Colour]) -> Array:
    """Robes: patches of colour, bands, hatching and rows of dots."""
    cloth = paint.plain(width, height, chance.choice(inks))
    outline = chance.choice([(20, 20, 30), (30, 45, 120), inks[0]])
    for _ in range(chance.randint(14, 40)):
        x, y = chance.uniform(0, width), chance.uniform(0, height)
        patch = paint.blob(chance, x, y, width * chance.scale(0.06, 0.32))
        paint.fill(cloth, patch, chance.choice(inks))
        paint.line(cloth, patch, outline, 1, closed=True)
        if chance.odds(0.4):
            ink, step = chance.choice(inks), chance.arrays.uniform(-6, 6, 2)
            for repeat in range(chance.randint(2, 7)):
                paint.line(cloth, patch[: len(patch) // 3 + 1] + step * repeat, ink, 1)
        elif chance.odds(0.4):
            ink = chance.choice(inks)
            for dot in patch[::2]:
                cv2.circle(cloth, (int(dot[0]), int(dot[1])), 3, ink, -1)
    return cloth


def _head(chance: Chance, area: Array, x: float, y: float, size: float, inks: list[Colour]) -> None:
    paint.fill(area, paint.blob(chance, x, y, size * 1.6), chance.choice(inks))
    skin = chance.choice([(245, 243, 238), chance.near((240, 205, 175), 15)])
    cv2.ellipse(area, ((x, y), (size * 1.5, size * 2), chance.uniform(-20, 20)), skin, -1)
    for _ in range(chance.randint(3, 9)):
        spot = chance.arrays.normal((x, y), size / 2)
        paint.line(area, paint.blob(chance, spot[0], spot[1], size / 3)[:6], (30, 30, 60), 1)
    crown = [(x + size * (tip / 2.5 - 1.2), y - size * (2.1 - tip % 2 * 0.7)) for tip in range(7)]
    paint.fill(area, [*crown, (x + size, y - size), (x - size, y - size)], chance.choice(inks))


def court(chance: Chance, area: Array) -> None:
    """Draw half a figure, down to the middle of the area. The card's other half repeats it."""
    height, width = area.shape[:2]
    inks, some = palette(chance), chance.uniform
    if chance.odds(0.12):
        figure(chance, area[: height // 2])
        return
    hip, neck = some(-0.1, 0.2), some(0.14, 0.26)
    waist = hip if chance.odds(0.75) else some(0.15, 0.35)
    body = [(waist, 0.55), (hip, some(0.22, 0.4)), (some(0.2, 0.4), neck), (some(0.6, 0.8), neck)]
    body += [(1 - hip, some(0.2, 0.4)), (1 - waist, 0.55)]
    mask = np.zeros((height, width), np.uint8)
    paint.fill(mask, paint.rounded(body, chance.randint(0, 2)) * (width, height), (255,))
    for _ in range(chance.randint(0, 3)):
        x = some(0.05, 0.95) * width
        staff = [(x, some(0, 0.2) * height), (x + some(-20, 20), height / 2)]
        paint.line(mask, staff, (255,), chance.randint(3, 12))
    area[:] = paint.blend(area, _patchwork(chance, width, height // 2 + 1, inks).take(
        np.arange(height) % (height // 2 + 1), 0), mask)  # fmt: skip
    _head(
        chance, area, width * some(0.42, 0.62), height * neck * 0.8, width * some(0.1, 0.17), inks
    )


def figure(chance: Chance, area: Array) -> None:
    """Draw a jester, an animal or an emblem, one way up."""
    height, width = area.shape[:2]
    inks, some = palette(chance, 0.35), chance.uniform
    mask = np.zeros((height, width), np.uint8)
    is_jester = chance.odds(0.55)
    for _ in range(chance.randint(4, 9) if is_jester else chance.randint(0, 3)):
        x, y = some(0.35, 0.65) * width, some(0.3, 0.7) * height
        paint.fill(mask, paint.blob(chance, x, y, width * some(0.15, 0.4)), (255,))
        limb = [(x, y), *chance.arrays.uniform(0.05, 0.95, (2, 2)) * (width, height)]
        paint.line(mask, paint.rounded(limb), (255,), chance.randint(2, 14))
    area[:] = paint.blend(area, _patchwork(chance, width, height, inks), mask)
    if is_jester:
        _head(chance, area, width * some(0.4, 0.6), height * 0.24, width * some(0.07, 0.22), inks)
    else:
        emblem = paint.resized(glyphs.symbol(chance), width * some(0.6, 1), height * some(0.5, 0.9))
        paint.stamp(area, emblem, width / 2, height / 2, chance.choice([inks[0], (25, 25, 25)]))


def view(chance: Chance, area: Array) -> None:
    """Fill the area with something like a photo or a painting: a town, a landscape, an animal."""
    height, width = area.shape[:2]
    colours = [chance.colour() for _ in range(chance.randint(2, 6))]
    wash = np.array([chance.choices(colours, k=3) for _ in range(4)], np.uint8)
    picture = cv2.resize(wash, (width, height), interpolation=cv2.INTER_CUBIC)
    for _ in range(chance.randint(1, 8)):
        size = width * chance.scale(0.2, 0.9)
        x, y = chance.uniform(0.2, 0.8) * width, chance.uniform(0.2, 0.9) * height
        paint.stamp(
            picture, paint.resized(glyphs.symbol(chance), size, size), x, y, chance.colour()
        )
    area[:] = picture


def in_one_ink(area: Array, paper: Colour, ink: Colour) -> None:
    height, width = area.shape[:2]
    blank = paint.plain(width, height, paper)
    cover = cv2.cvtColor(cv2.absdiff(area, blank), cv2.COLOR_RGB2GRAY)
    area[:] = paint.blend(blank, paint.plain(width, height, ink), cover)


def engrave(chance: Chance, area: Array) -> None:
    """Cover a picture with the fine lines of an engraving."""
    starts = chance.arrays.uniform(0.08, 0.95, (chance.randint(20, 120), 1, 2)) * area.shape[1::-1]
    strokes = starts + chance.arrays.normal(0, 4, (len(starts), 4, 2)).cumsum(1)
    ink = chance.choice([(20, 20, 30), (30, 45, 120)])
    cv2.polylines(area, list(np.int32(strokes)), False, ink, 1, cv2.LINE_AA)


def wreath(chance: Chance, card: Array, ink: Colour) -> None:
    """The ring of leaves around a French ace."""
    middle, reach = np.array(card.shape[1::-1]) / 2, chance.uniform(35, 65)
    for angle in np.linspace(0, 2 * np.pi, chance.randint(20, 50)):
        x, y = middle + np.array([np.cos(angle), np.sin(angle) * 1.1]) * reach
        paint.line(card, paint.blob(chance, x, y, 7), ink, 1)


def leaflet(chance: Chance) -> Array:
    """Something of a card's shape that is no card: a label, a ticket or a note."""
    colour = chance.near((235, 233, 225), 15) if chance.odds(0.75) else chance.colour()
    sheet, ink = paint.plain(200, 200, colour), chance.near((40, 40, 60), 30)
    font, y = chance.choice(fonts.names(fonts.TRAINING)), chance.uniform(10, 40)
    for _ in range(chance.randint(0, 10)):
        height = chance.scale(6, 26)
        if chance.odds(0.15):
            height *= 2
            print_line = chance.arrays.integers(0, 2, (1, 50), np.uint8) * 255
        else:
            print_line = glyphs.lettered(font, chance.choice(_NOTES), size=28)
        print_line = paint.resized(print_line, chance.uniform(50, 170), height)
        paint.stamp(sheet, print_line, chance.uniform(80, 120), y + height / 2, ink)
        y += height * chance.uniform(1.2, 2)
    return paint.resized(np.rot90(sheet, chance.randrange(4)).copy(), 140, 200)


def caption(chance: Chance, card: Array, text: str, y: float, height: float, ink: Colour) -> None:
    mask = glyphs.lettered(chance.choice(fonts.names(fonts.TRAINING)), text)
    width = card.shape[1]
    paint.stamp(
        card, paint.resized(mask, width * chance.uniform(0.3, 0.6), height), width / 2, y, ink
    )


def _tiles(chance: Chance, width: int, height: int, ground: Colour, ink: Colour) -> Array:
    size = int(chance.scale(6, 60))
    tile = paint.plain(size, size, ground)
    for _ in range(chance.randint(1, 2 + size // 5)):
        curl = paint.rounded(chance.arrays.uniform(0, size, (chance.randint(2, 5), 2)), 2)
        paint.line(tile, curl, ink, chance.choice([1, 1, 2]))
    return cv2.copyMakeBorder(tile, 0, height - size, 0, width - size, cv2.BORDER_REFLECT)


def _plaid(chance: Chance, width: int, height: int, ground: Colour, ink: Colour) -> Array:
    cloth = paint.plain(width, height, ground)
    step, lean = int(chance.scale(8, 50)), height * chance.uniform(0.5, 1)
    for _ in range(chance.randint(1, 3)):
        thickness = chance.randint(1, step // 5)
        for x in range(chance.randrange(step) - height, width, step):
            paint.line(cloth, [(x, 0), (x + lean, height)], ink, thickness)
            paint.line(cloth, [(x + lean, 0), (x, height)], ink, thickness)
        ink = chance.choice([ink, *_BACK_INKS[:2]])
    return cloth


def back(chance: Chance, card: Array) -> None:
    height, width = card.shape[:2]
    margin = 0 if chance.odds(0.2) else chance.randint(7, 20)
    area = card[margin : height - margin, margin : width - margin]
    height, width = area.shape[:2]
    ground = chance.near(chance.choice(_BACK_INKS), 30) if chance.odds(0.7) else chance.colour()
    ink = (240, 238, 232) if chance.odds(0.7) else chance.colour()
    look = chance.random()
    colours = (ink, ground) if chance.odds(0.25) else (ground, ink)
    if look < 0.4:
        area[:] = _tiles(chance, width, height, *colours)
    elif look < 0.6:
        area[:] = _plaid(chance, width, height, *colours)
    elif look < 0.7:
        area[:] = paint.plain(width, height, ground)
    elif look < 0.8:
        view(chance, area)
    elif look < 0.9:
        area[:] = _tiles(chance, width, height, ground, chance.choice([ground, ink]))
        figure(chance, area[20:-20, 15:-15])
    else:
        area[:] = _patchwork(chance, width, height, palette(chance))
        area[:] = cv2.GaussianBlur(area, (0, 0), chance.scale(0.5, 5))
    for _ in range(chance.randint(0, 3)):
        inset = chance.randint(0, 22)
        corners = (inset, inset), (width - 1 - inset, height - 1 - inset)
        cv2.rectangle(area, *corners, chance.choice([ground, ink]), chance.randint(1, 5))
    radius = chance.randint(18, 55)
    has_picture = 0.7 <= look < 0.9
    for y in [] if has_picture else chance.choice([[], [0.5], [0.5], [0.28, 0.72]]):
        middle = width // 2, int(height * y)
        inside, drawn = chance.sample([ground, ink], 2)
        cv2.circle(area, middle, radius, inside, -1, cv2.LINE_AA)
        cv2.circle(area, middle, radius, drawn, 2, cv2.LINE_AA)
        emblem = paint.resized(glyphs.symbol(chance), radius * 1.5, radius * 1.5)
        paint.stamp(area, emblem, *middle, drawn)
    if chance.odds(0.15):
        caption(chance, area, chance.choice(["CASINO", "Club"]), height * 0.3, 24, ink)
