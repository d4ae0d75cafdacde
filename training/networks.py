"""The three networks. Each is a list of convolutions, which the phone runs from the same list."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import nn

from training.samples import FACES, NO_INDEX

Tensor = Any
"""A PyTorch tensor. The linters run without PyTorch, so they cannot know more."""


@dataclass(frozen=True)
class Layer:
    outputs: int
    kernel: tuple[int, int] = (3, 3)
    """Height and width. Only 3 by 3 is padded, so one as large as its input is a dense layer."""
    stride: int = 1
    joins: int | None = None
    """An earlier layer whose output is added to this one's, which is first enlarged to match."""


_POINT = (1, 1)
LAYERS = {
    # A U-Net. Its four outputs at a quarter of the picture's size are a mask at half its size.
    "finder": [
        Layer(16, stride=2),
        Layer(16, stride=2),
        Layer(16),
        Layer(32, stride=2),
        Layer(32),
        Layer(48, stride=2),
        Layer(48),
        Layer(48, stride=2),
        Layer(48),
        Layer(48, joins=6),
        Layer(48),
        Layer(32, joins=4),
        Layer(32),
        Layer(16, joins=2),
        Layer(16),
        Layer(4, _POINT),
    ],
    # Outputs: the faces, then whether the card lies sideways, then how far off each corner is.
    "card": [
        Layer(16, stride=2),
        Layer(32, stride=2),
        Layer(32),
        Layer(48, stride=2),
        Layer(48),
        Layer(48, joins=3),
        Layer(64, stride=2),
        Layer(64, joins=6),
        Layer(32, _POINT),
        Layer(128, (4, 4)),
        Layer(len(FACES) + 2 + 8, _POINT),
    ],
    # Outputs: the ranks, no index, and the suits.
    "corner": [
        Layer(16, stride=2),
        Layer(32, stride=2),
        Layer(32),
        Layer(32, joins=1),
        Layer(64, stride=2),
        Layer(64, joins=4),
        Layer(64, stride=2),
        Layer(64, joins=6),
        Layer(80, (4, 3)),
        Layer(NO_INDEX + 1 + 4, _POINT),
    ],
}


def standardised(pictures: Tensor) -> Tensor:
    """Pictures of RGB bytes as a network takes them: each with a mean of 0 and a like spread."""
    values = pictures.to(torch.float32, copy=True).flatten(1)
    values -= values.mean(1, keepdim=True)
    spread = values.norm(dim=1, keepdim=True) / values.shape[1] ** 0.5
    return values.mul_(1 / (spread + 4)).view(pictures.shape).permute(0, 3, 1, 2)


class Network(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, name: str) -> None:
        super().__init__()
        self.layers = LAYERS[name]
        self.steps = nn.ModuleList()
        inputs = 3
        for layer in self.layers:
            last = layer is self.layers[-1]
            padding = int(layer.kernel == (3, 3))
            step = nn.Conv2d(inputs, layer.outputs, layer.kernel, layer.stride, padding, bias=last)
            if not last:
                step = nn.Sequential(step, nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True))
            self.steps.append(step)
            inputs = layer.outputs
        self.to(memory_format=torch.channels_last)

    def forward(self, pictures: Tensor) -> Tensor:
        values = standardised(pictures)
        outputs: list[Tensor] = []
        for layer, step in zip(self.layers, self.steps, strict=True):
            values = step(values)
            if layer.joins is not None:
                earlier = outputs[layer.joins]
                if earlier.shape != values.shape:
                    values = nn.functional.interpolate(values, scale_factor=2)
                values = values + earlier
            outputs.append(values)
        return values
