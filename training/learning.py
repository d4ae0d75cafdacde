"""Trains one network on drawn samples."""

import time
from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional

from training.networks import Network, Tensor
from training.samples import FACES, NO_INDEX, UNKNOWN, Samples

ERROR_SCALE = 20
"""The card network gives its corners' errors in twentieths of a side."""


def _finder_loss(outputs: Tensor, masks: Tensor) -> Tensor:
    marks = functional.pixel_shuffle(outputs, 2)[:, 0]
    cores = masks[:, None] / 255
    # A slip in the gap between two small cards joins them, so pixels near an edge count most.
    around = functional.interpolate(functional.avg_pool2d(cores, 4, 2, 1), scale_factor=2)
    weights = (1 + 8 * around * (1 - around))[:, 0]
    return functional.binary_cross_entropy_with_logits(marks, cores[:, 0], weights)


def _card_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    faces, sideways, errors = outputs.flatten(1).split([len(FACES), 2, 8], 1)
    is_card = labels[:, 1:2] != UNKNOWN
    wanted = labels[:, 2:].float() * ERROR_SCALE
    return (
        functional.cross_entropy(faces, labels[:, 0].long(), label_smoothing=0.01)
        + functional.cross_entropy(sideways, labels[:, 1].long()) * 0.5
        + functional.smooth_l1_loss(errors * is_card, wanted, beta=0.2) * 3
    )


def _corner_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    ranks, suits = outputs.flatten(1).split([NO_INDEX + 1, 4], 1)
    return (
        functional.cross_entropy(ranks, labels[:, 0], label_smoothing=0.01)
        + functional.cross_entropy(suits, labels[:, 1], label_smoothing=0.01) * 0.5
    )


_LOSSES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "finder": _finder_loss,
    "card": _card_loss,
    "corner": _corner_loss,
}


def _varied(name: str, pictures: Tensor, labels: Tensor, step: int) -> tuple[Tensor, Tensor]:
    """The batch in other light, and turned where its labels can follow."""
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
    count, height, width = pictures.shape[:3]
    tint = torch.exp(torch.randn(count, 1, 3) * 0.05).repeat(1, 1, width)
    return pictures.reshape(count, height, -1).float().mul_(tint).view(pictures.shape), labels


def _optimisers(network: Network) -> tuple[list[Any], list[tuple[Tensor, Tensor]]]:
    """Muon for the inner kernels, which it trains much faster, and AdamW for the rest.

    Muon takes only matrices, so each kernel comes paired with a flat view of its weights.
    """
    kernels = [step[0].weight for step in network.steps[1:-1]]
    rest = [part for part in network.parameters() if all(part is not k for k in kernels)]
    views = [_flat(kernel.detach()) for kernel in kernels]
    muon = torch.optim.Muon(views, 0.02, weight_decay=0.02, momentum=0.9, ns_steps=4)
    adam = torch.optim.AdamW(rest, 4e-3, weight_decay=0.01, fused=True)
    return [muon, adam], list(zip(kernels, views, strict=True))


def _flat(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def train(name: str, samples: Samples, epochs: int, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network(name)
    pictures, labels = map(torch.from_numpy, samples)
    size = 24 if name == "finder" else 128
    batches = len(pictures) // size
    optimisers, kernels = _optimisers(network)
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 50, 1 - step / (epochs * batches))
        )
        for optimiser in optimisers
    ]
    for epoch in range(epochs):
        total, started = 0.0, time.process_time()
        for step, chosen in enumerate(torch.randperm(len(pictures)).split(size)[:batches]):
            batch = pictures.index_select(0, chosen), labels.index_select(0, chosen)
            seen, wanted = _varied(name, *batch, step)
            with torch.autocast("cpu", torch.bfloat16):
                outputs = network(seen)
            loss = _LOSSES[name](outputs.float(), wanted)
            network.zero_grad()
            loss.backward()
            for kernel, view in kernels:
                view.grad = _flat(kernel.grad)
            for stepper in (*optimisers, *schedules):
                stepper.step()
            total += loss.item()
        spent = time.process_time() - started
        print(f"{name}, epoch {epoch + 1}: loss {total / batches:.4f}, {spent:.0f} s", flush=True)
    network.eval()
    return network
