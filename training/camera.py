"""What a room's light and a phone's camera do to a picture."""

import cv2
import numpy as np

from training import paint
from training.chance import Array, Chance

_FIELD = 96
"""Light is worked out on a square of this size, and stretched over the picture."""
_ACROSS, _DOWN = np.meshgrid(*[np.linspace(0, 1, _FIELD, dtype=np.float32)] * 2)


def _shadow(chance: Chance) -> Array:
    mask = np.zeros((_FIELD, _FIELD), np.uint8)
    for _ in range(chance.randint(1, 3)):
        x, y = chance.arrays.uniform(0, _FIELD, 2)
        paint.fill(mask, paint.blob(chance, x, y, _FIELD * chance.uniform(0.25, 0.9)), (255,))
    return cv2.GaussianBlur(mask.astype(np.float32) / 255, (0, 0), chance.scale(0.3, 5))


def _glare(chance: Chance, card_share: float) -> Array:
    x, y = _ACROSS - chance.uniform(0.1, 0.9), _DOWN - chance.uniform(0.1, 0.9)
    x = x + y * chance.uniform(-1, 1)
    wide, high = (card_share * chance.scale(0.08, 0.8) for _ in range(2))
    mottle = 1 + paint.clouds(chance, _FIELD, _FIELD, 40, 40) * chance.uniform(0, 0.15)
    spot = np.exp(-((x / wide) ** 2) - (y / high) ** 2) * mottle
    return np.clip(spot * chance.uniform(0.3, 1.1), 0, 0.88)


def light(chance: Chance, picture: Array, card: float) -> Array:
    """Light the picture unevenly, in some colour, often with hard shadows and glare."""
    size = picture.shape[1::-1]
    uneven = np.exp(paint.clouds(chance, _FIELD, _FIELD, 3, 3) * chance.scale(0.02, 0.25))
    warmth, green = chance.gauss(0.02, 0.12), chance.gauss(0, 0.04)
    warmth = chance.uniform(0.2, 0.6) if chance.odds(0.07) else warmth
    cast = np.exp(np.float32([warmth, green, -warmth]))
    exposure = chance.uniform(0.7, 1.25) if chance.odds(0.8) else chance.uniform(0.3, 0.7)
    gain = uneven[..., None] * (cast / cast.max() * exposure)
    if chance.odds(0.45):
        depth = chance.uniform(0.2, 0.72) * np.float32([1.05, 1, chance.uniform(0.8, 1.1)])
        gain *= 1 - _shadow(chance)[..., None] * depth
    gain = cv2.resize(paint.to_bytes(gain * 160), size)
    picture = cv2.multiply(picture, gain, scale=1 / 160)
    if chance.odds(0.4):
        glare = cv2.resize(paint.to_bytes(_glare(chance, card / max(size)) * 255), size)
        white = paint.plain(size[0], size[1], chance.near((250,) * 3, 8))
        picture = paint.blend(picture, white, glare)
    return picture


def _with_colour_bled(picture: Array, reach: float) -> Array:
    """A small sensor smooths colour more than light, which drains thin red strokes."""
    parts = cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb)
    bled = cv2.blur(parts, (round(reach) * 2 + 1,) * 2)
    bled[..., 0] = parts[..., 0]
    return cv2.cvtColor(bled, cv2.COLOR_YCrCb2RGB)


def shoot(chance: Chance, picture: Array, softest: float) -> Array:
    """Add a tone curve, blur of up to `softest` pixels, noise, sharpening and JPEG's blocks."""
    haze = chance.scale(1, 45)
    curve = haze + (255 - haze) * np.linspace(0, 1, 256) ** chance.scale(0.7, 1.5)
    picture = cv2.LUT(picture, paint.to_bytes(curve))
    if chance.odds(0.3):
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        colour = chance.uniform(0.55, 1.3)
        picture = cv2.addWeighted(picture, colour, grey, 1 - colour, 0)
    if chance.odds(0.2):
        picture = _with_colour_bled(picture, softest * chance.uniform(1, 2))
    if chance.odds(0.15):
        shake = np.zeros((9, 9), np.uint8)
        reach = chance.arrays.uniform(-1.5, 1.5, 2) * softest
        paint.line(shake, [4 - reach, 4 + reach], (255,), 1)
        picture = cv2.filter2D(picture, -1, np.float32(shake) / shake.sum())
    else:
        picture = cv2.GaussianBlur(picture, (0, 0), chance.scale(0.3, softest))
    noise = chance.arrays.integers(0, 256, picture.shape, np.uint8)
    strength = chance.scale(0.005, 0.09)
    picture = cv2.addWeighted(picture, 1, noise, strength, -128 * strength)
    if chance.odds(0.3):
        sharpen = chance.uniform(0.3, 1.2)
        soft = cv2.GaussianBlur(picture, (0, 0), 1.2)
        picture = cv2.addWeighted(picture, 1 + sharpen, soft, -sharpen, 0)
    if chance.odds(0.5):
        _, jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, chance.randint(40, 92)])
        picture = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    return picture
