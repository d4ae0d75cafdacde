"""Draw the samples, train the networks, and write their weights into static/."""

import argparse

import cv2
import torch

from training import export, learning, samples
from training.chance import Chance

SCENES, CLOSE_UPS = 28_000, 64_000
EPOCHS = {"finder": 10, "card": 7, "corner": 3}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("--only", choices=EPOCHS, nargs="+", default=list(EPOCHS))
    chosen = parser.parse_args().only
    # With one thread, sums are made in one order, so a second run gives the same weights.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    drawn: dict[str, samples.Samples] = {}
    for name in chosen:
        if name == "finder":
            drawn |= samples.for_finder(Chance("f"), SCENES)
        elif name not in drawn:
            drawn |= samples.for_readers(Chance("r"), CLOSE_UPS)
        export.write(name, learning.train(name, drawn.pop(name), EPOCHS[name], seed=1))


if __name__ == "__main__":
    main()
