"""Trains one network on drawn samples."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.nn import functional

from training import export
from training.networks import Network, Tensor
from training.samples import FACES, NO_INDEX, UNKNOWN, Samples

ERROR_SCALE = 20
"""The card network gives its corners' errors in twentieths of a side."""
_cross_entropy = partial(functional.cross_entropy, reduction="none")


def _finder_loss(outputs: Tensor, masks: Tensor) -> Tensor:
    marks = functional.pixel_shuffle(outputs, 2)[:, 0]
    cores = masks[:, None] / 255
    # A slip in the gap between two small cards joins them, so pixels near an edge count most.
    around = functional.interpolate(functional.avg_pool2d(cores, 4, 2, 1), scale_factor=2)
    weights = (1 + 8 * around * (1 - around))[:, 0]
    losses = functional.binary_cross_entropy_with_logits(marks, cores[:, 0], reduction="none")
    return (losses * weights).mean((1, 2))


def _card_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    faces, sideways, errors = outputs.flatten(1).split([len(FACES), 2, 8], 1)
    is_card = labels[:, 1:2] != UNKNOWN
    wanted = labels[:, 2:].float() * ERROR_SCALE
    misses = functional.smooth_l1_loss(errors * is_card, wanted, reduction="none", beta=0.2)
    return (
        _cross_entropy(faces, labels[:, 0].long(), label_smoothing=0.01)
        + _cross_entropy(sideways, labels[:, 1].long()) * 0.5
        + misses.mean(1) * 2
    )


def _corner_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    ranks, suits = outputs.flatten(1).split([NO_INDEX + 1, 4], 1)
    return (
        _cross_entropy(ranks, labels[:, 0], label_smoothing=0.01)
        + _cross_entropy(suits, labels[:, 1], label_smoothing=0.01) * 0.35
    )


_LOSSES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "finder": _finder_loss,
    "card": _card_loss,
    "corner": _corner_loss,
}
"""Each gives a loss for every sample."""


def _varied(name: str, pictures: Tensor, labels: Tensor, step: int) -> tuple[Tensor, Tensor]:
    """The batch in other light, and turned or shifted where its labels can follow."""
    turns = step % 4
    if name == "finder":
        pictures, labels = pictures.rot90(turns, (1, 2)), labels.rot90(turns, (1, 2))
    elif name == "card":
        pictures = pictures.rot90(turns, (1, 2))
        for _ in range(turns):
            sideways = torch.where(labels[:, 1] == UNKNOWN, UNKNOWN, 1 - labels[:, 1])
            x, y = labels[:, 2:].view(-1, 4, 2).roll(-1, 1).unbind(2)
            errors = torch.stack([y, -x], 2).flatten(1)
            labels = torch.column_stack([labels[:, 0], sideways, errors])
    else:
        down, across = (
            (torch.arange(side) + torch.randint(-2, 3, ())).clamp(0, side - 1)
            for side in pictures.shape[1:3]
        )
        pictures = pictures.index_select(1, down).index_select(2, across)
    count, height, width = pictures.shape[:3]
    tint = torch.exp(torch.randn(count, 1, 3) * 0.05).repeat(1, 1, width)
    return pictures.reshape(count, height, -1).float().mul_(tint).view(pictures.shape), labels


def _optimisers(network: Network, pace: float) -> tuple[list[Any], list[tuple[Tensor, Tensor]]]:
    """Muon for the inner kernels, which it trains much faster, and AdamW for the rest.

    Muon takes only matrices, so each kernel comes paired with a flat view of its weights.
    """
    kernels = [step[0].weight for step in network.steps[1:-1]]
    rest = [part for part in network.parameters() if all(part is not k for k in kernels)]
    views = [_flat(kernel.detach()) for kernel in kernels]
    muon = torch.optim.Muon(views, 0.02 * pace, weight_decay=0.02, momentum=0.9, ns_steps=4)
    adam = torch.optim.AdamW(rest, 4e-3 * pace, weight_decay=0.01, fused=True)
    return [muon, adam], list(zip(kernels, views, strict=True))


def _flat(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def _harder(losses: Tensor) -> Tensor:
    """A third of the samples, in no order. Most teach nothing, so misses are likelier."""
    odds = (losses / losses.mean()).clamp(0.2, 4)
    chosen = torch.multinomial(odds, len(losses) // 3)
    return chosen[torch.randperm(len(chosen))]


def train(name: str, samples: Samples, lessons: int, start: export.Learnt | None) -> None:
    """Show the network that many samples, and write its weights after each round of them."""
    torch.manual_seed(1)
    network = Network(name)
    pictures, labels = map(torch.from_numpy, samples)
    size = 32 if name == "finder" else 192
    if start:
        network.adopt(start, pictures[: size * 4])
    network.train()
    optimisers, kernels = _optimisers(network, 0.35 if start else 1)
    steps, last = 0, lessons // size
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(one, lambda step: min((step + 1) / 100, 1 - step / last))
        for one in optimisers
    ]
    losses, order = torch.ones(len(pictures)), torch.randperm(len(pictures))
    while steps < last:
        for chosen in order.split(size)[:-1][: last - steps]:
            batch = pictures.index_select(0, chosen), labels.index_select(0, chosen)
            seen, wanted = _varied(name, *batch, steps)
            loss = _LOSSES[name](network(seen), wanted)
            network.zero_grad()
            loss.mean().backward()
            for kernel, view in kernels:
                view.grad = _flat(kernel.grad)
            for stepper in (*optimisers, *schedules):
                stepper.step()
            losses[chosen], steps = loss.detach(), steps + 1
        export.write(name, network)
        print(f"{name}: loss {losses.mean():.4f} after {steps * size:,} samples", flush=True)
        order = _harder(losses)
