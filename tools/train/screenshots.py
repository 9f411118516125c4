"""Screenshots of made-up Sudoku apps, drawn by Chromium in fonts that the model has never seen.

Nothing here is shared with the training pictures: not the fonts, the styles or the renderer.
"""

import io
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from app import HEIGHT, WIDTH, App
from reader import WORK

COLUMNS, ROWS = 5, 2


def take(count: int, seed: int, puzzles: list[str]) -> Iterator[tuple[str, Image.Image, str]]:
    """Each screenshot with its name and its clues. They are kept in work/."""
    for sheet, first in enumerate(range(0, count, COLUMNS * ROWS)):
        random = Random(f"{seed} {sheet}")
        chosen = random.sample(puzzles, COLUMNS * ROWS)
        scale = random.choice([1, 1, 1.5, 2, 3])
        screens = [App(random, puzzle).html() for puzzle in chosen]
        image = render(screens, scale, WORK / "screenshots" / f"{seed}-{sheet}.png")
        for index, puzzle in enumerate(chosen[: count - first]):
            left, top = index % COLUMNS * WIDTH, index // COLUMNS * HEIGHT
            shot = image.crop([scale * at for at in (left, top, left + WIDTH, top + HEIGHT)])  # type: ignore[arg-type]
            if random.random() < 0.3:
                shared = io.BytesIO()
                shot.save(shared, "JPEG", quality=random.randint(50, 90))
                shot = Image.open(shared)
            yield f"{seed}-{sheet}-{index}", shot, puzzle


def render(screens: list[str], scale: float, path: Path) -> Image.Image:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        page = path.with_suffix(".html")
        layout = f"margin:0;display:grid;grid-template-columns:repeat({COLUMNS},{WIDTH}px)"
        page.write_text(f'<!doctype html><body style="{layout}">{"".join(screens)}')
        command = ["chromium", "--headless", "--disable-gpu", "--disable-background-networking"]
        command += ["--disable-component-update", "--disable-sync", "--no-first-run"]
        command += ["--no-sandbox"] if os.geteuid() == 0 else []
        command += [f"--force-device-scale-factor={scale}", f"--screenshot={path}"]
        command += [f"--window-size={COLUMNS * WIDTH},{ROWS * HEIGHT + 200}", "--hide-scrollbars"]
        subprocess.run([*command, page.resolve().as_uri()], check=True, capture_output=True)
    return Image.open(path).convert("RGB")
