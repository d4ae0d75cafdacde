"""The three networks. Each is a list of convolutions, which the phone runs from the same list."""

from dataclasses import dataclass
from functools import partial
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


_KERNEL_SIZE = 2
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
        Layer(96, stride=2),
        Layer(96, joins=6),
        Layer(48, _POINT),
        Layer(192, (4, 4)),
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
        Layer(96, stride=2),
        Layer(96, joins=6),
        Layer(128, (4, 3)),
        Layer(NO_INDEX + 1 + 4, _POINT),
    ],
}


def standardised(pictures: Tensor) -> Tensor:
    """Pictures of RGB bytes as a network takes them: each with a mean of 0 and a like spread."""
    values = pictures.to(torch.float32, copy=True).flatten(1)
    values -= values.mean(1, keepdim=True)
    spread = values.norm(dim=1, keepdim=True) / values.shape[1] ** 0.5
    return values.mul_(1 / (spread + 4)).view(pictures.shape).permute(0, 3, 1, 2)


def _unfold(norm: Any, biases: Tensor, convolution: Any, _: Any, values: Tensor) -> None:
    """Give each kernel the size that training leads to, and have the norm undo that."""
    growth = _KERNEL_SIZE / convolution.weight.flatten(1).norm(dim=1)
    convolution.weight *= growth.view(-1, 1, 1, 1)
    spread, mean = torch.std_mean(values, (0, 2, 3))
    norm.running_mean.copy_(mean * growth)
    norm.running_var.copy_((spread * growth) ** 2)
    known = len(biases)
    norm.weight[:known] = ((norm.running_var + norm.eps).sqrt() / growth)[:known]
    norm.bias[:known] = mean[:known] + biases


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

    def adopt(self, learnt: list[tuple[Tensor, Tensor]], pictures: Tensor) -> None:
        """Answer as these kernels and biases do. Where a layer has since been widened, its new
        outputs start at random, and count for nothing until they are trained.

        A weights file has its batch norms folded in, so they are measured afresh on the pictures.
        """
        self.eval()
        with torch.no_grad():
            for step, (kernel, biases) in zip(self.steps, learnt, strict=True):
                convolution = step if step is self.steps[-1] else step[0]
                convolution.weight[: len(kernel)] = 0
                convolution.weight[: len(kernel), : kernel.shape[1]] = kernel
                if step is convolution:
                    step.bias.copy_(biases)
                    break
                with convolution.register_forward_hook(partial(_unfold, step[1], biases)):
                    self(pictures)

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
