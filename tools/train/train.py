"""Trains the digit model: on made-up grids, then on those and photos together.

Writes work/fold-N.bin, which never saw the photos of fold N, and work/all.bin, which is shipped.
The made-up cells and the first stage are kept in work/; delete them to start afresh.
"""

import argparse
import copy
from dataclasses import dataclass
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
import photos
import synthetic
from labels import BLANK, HANDWRITTEN, PRINTED, TURNED
from reader import SIDE, WORK, Reader

SEED = 1
GRIDS = 10000
BATCH = 128
FIRST_STEPS = 40000
SECOND_STEPS = 2500
REPORT_STEPS = 500
# How many cells of a batch come from photos in the second stage, and how many are turned.
FROM_PHOTOS = 40
TURNED_CELLS = 10


@dataclass
class Cells:
    ink: Tensor
    classes: Tensor

    def draw(self, count: int) -> "Cells":
        chosen = torch.randint(len(self.classes), (count,))
        return Cells(self.ink[chosen].float(), self.classes[chosen])


def joined(parts: list[Cells]) -> Cells:
    return Cells(torch.cat([p.ink for p in parts]), torch.cat([p.classes for p in parts]))


def made_up_cells(reader: Reader) -> Cells:
    cache = WORK / "cells.pt"
    if not cache.exists():
        parts = []
        for index in range(GRIDS):
            sample = synthetic.sample(SEED * GRIDS + index)
            ink = torch.tensor(reader.cut(sample.picture, sample.corners), dtype=torch.half)
            parts.append(Cells(ink, torch.tensor(sample.classes)))
        torch.save(vars(joined(parts)), cache)
    return Cells(**torch.load(cache))


@torch.no_grad()
def photo_cells(photo: photos.Photo, reader: Reader, model: nn.Module) -> Cells:
    """The cells of a photo, turned whichever way the model finds nearest to their labels."""
    classes = torch.tensor([int(digit) for digit in photo.digits.replace(".", "0")])
    classes[list(photo.handwritten)] += HANDWRITTEN - PRINTED
    grid = torch.tensor(reader.cut(photo.open())).view(9, 9, SIDE, SIDE)
    turns = (grid.rot90(n, (0, 1)).rot90(n, (2, 3)).reshape(81, 1, SIDE, SIDE) for n in range(4))
    ink = min(turns, key=lambda ink: functional.cross_entropy(model.eval()(ink), classes).item())
    return Cells(ink[:, 0], classes)


def varied(batch: Cells) -> Cells:
    """The batch with every cell nudged, dimmed or darkened, and a few turned."""
    ink, classes, count = batch.ink[:, None], batch.classes, len(batch.classes)
    for cell in torch.randperm(count)[:TURNED_CELLS].tolist():
        ink[cell] = ink[cell].rot90(int(torch.randint(1, 4, ())), (1, 2)).clone()
        classes[cell] = BLANK if classes[cell] == BLANK else TURNED
    warps = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.035, 0.035, 0.05])
    places = functional.affine_grid(warps, list(ink.shape), align_corners=False)
    ink = functional.grid_sample(ink, places, padding_mode="reflection", align_corners=False)
    return Cells(ink * (torch.randn(count, 1, 1, 1) * 0.2).exp(), classes)


def fit(model: nn.Module, sources: list[tuple[Cells, int]], steps: int, rate: float) -> None:
    """Trains on batches that take so many cells from each source."""
    torch.manual_seed(SEED)
    model.train().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.1)
    running = 0.0
    for step in range(1, steps + 1):
        batch = varied(joined([cells.draw(count) for cells, count in sources]))
        with torch.autocast("cpu", torch.bfloat16):
            loss = functional.cross_entropy(model(batch.ink), batch.classes)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        running += loss.item()
        if step % REPORT_STEPS == 0:
            print(f"step {step} of {steps}: loss {running / REPORT_STEPS:.4f}", flush=True)
            running = 0.0


def first_stage(made_up: Cells) -> nn.Sequential:
    torch.manual_seed(SEED)
    model, cache = network.build(), WORK / "first-stage.pt"
    if not cache.exists():
        fit(model, [(made_up, BATCH)], FIRST_STEPS, rate=4e-3)
        torch.save(model.state_dict(), cache)
    model.load_state_dict(torch.load(cache))
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="the folder with newspapers/ and pencilled/")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    WORK.mkdir(exist_ok=True)

    reader = Reader()
    made_up = made_up_cells(reader)
    start = first_stage(made_up)
    (WORK / "no-photos.bin").write_bytes(network.export(start))
    album = photos.load(arguments.photos, reader)
    cells = [photo_cells(photo, reader, start) for photo in album]
    for fold in [*range(photos.FOLDS), None]:
        real = joined([cut for photo, cut in zip(album, cells, strict=True) if photo.fold != fold])
        model = copy.deepcopy(start)
        fit(model, [(made_up, BATCH - FROM_PHOTOS), (real, FROM_PHOTOS)], SECOND_STEPS, rate=6e-4)
        name = "all.bin" if fold is None else f"fold-{fold}.bin"
        (WORK / name).write_bytes(network.export(model))


if __name__ == "__main__":
    main()
