"""Measures the reader on photos, each with the model that never saw its puzzle, and screenshots."""

import argparse
import statistics
from collections import Counter
from pathlib import Path

import photos
import screenshots
from reader import WORK, Reader, Reading


class Tally:
    """The results for one set of pictures."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.counts = Counter({"pictures": 0, "right": 0})
        self.seconds: list[float] = []

    def add(self, name: str, reading: Reading | None, digits: str, is_right: bool) -> None:
        self.counts.update({"pictures": 1, "right": is_right, "refused": reading is None})
        if reading is None:
            print(f"  {name}: refused")
            return
        wrong = {cell for cell in range(81) if reading.digits[cell] != digits[cell]}
        self.seconds.append(reading.seconds)
        self.counts.update(
            {
                "with every digit right": not wrong,
                "wrong with no cell marked": (bool(wrong) or not is_right) and not reading.marked,
                "with a wrong cell unmarked": not wrong <= set(reading.marked),
                "with a cell marked": bool(reading.marked),
                "cells marked": len(reading.marked),
                "cells corrected": len(reading.corrected),
            }
        )
        if wrong or not is_right:
            print(f"  {name}: wrong cells {sorted(wrong)}, marked {reading.marked}")

    def add_kinds(self, reading: Reading, photo: photos.Photo) -> None:
        for cell in (cell for cell in range(81) if photo.digits[cell] != "."):
            is_clue = reading.clues[cell] != "."
            if cell in photo.handwritten:
                self.counts.update({"handwritten digits": 1, "taken for a clue": is_clue})
                self.counts.update({"of those unmarked": is_clue and cell not in reading.marked})
            else:
                self.counts.update({"printed digits": 1, "not taken for a clue": not is_clue})

    def report(self) -> None:
        print(f"{self.title}:", ", ".join(f"{n:d} {what}" for what, n in self.counts.items()))
        if self.seconds:
            median, slowest = statistics.median(self.seconds), max(self.seconds)
            print(f"  median {1000 * median:.0f} ms, slowest {1000 * slowest:.0f} ms", flush=True)


def measure_photos(reader: Reader, arguments: argparse.Namespace) -> None:
    tallies = {name: Tally(name) for name in photos.SETS}
    for photo in photos.load(arguments.photos, reader):
        reading = reader.read(photo.open(), arguments.weights or WORK / f"fold-{photo.fold}.bin")
        tally, is_right = tallies[photo.path.parent.name], False
        if reading and photo.handwritten:
            is_right = reader.solve(reading.clues) == photo.solution
            tally.add_kinds(reading, photo)
        elif reading:
            is_right = reading.clues == reading.digits == photo.digits
        tally.add(photo.path.name, reading, photo.digits, is_right)
    for tally in tallies.values():
        tally.report()


def measure_screenshots(reader: Reader, arguments: argparse.Namespace) -> None:
    puzzles = [line[:81].replace("0", ".") for line in arguments.puzzles.read_text().split()]
    tally = Tally("screenshots")
    for name, picture, clues in screenshots.take(arguments.count, arguments.seed, puzzles):
        reading = reader.read(picture, arguments.weights or WORK / "all.bin")
        is_right = reading is not None and reading.clues == reading.digits == clues
        tally.add(name, reading, clues, is_right)
    tally.report()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, help="use this model for every picture")
    kinds = parser.add_subparsers(required=True)
    kind = kinds.add_parser("photos")
    kind.add_argument("photos", type=Path, help="the folder with newspapers/ and pencilled/")
    kind.set_defaults(measure=measure_photos)
    kind = kinds.add_parser("screenshots")
    kind.add_argument("puzzles", type=Path, help="puzzles of 81 characters, one a line")
    kind.add_argument("--count", type=int, default=300)
    kind.add_argument("--seed", type=int, default=1)
    kind.set_defaults(measure=measure_screenshots)
    arguments = parser.parse_args()
    arguments.measure(Reader(), arguments)


if __name__ == "__main__":
    main()
