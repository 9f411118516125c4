"""Made-up Sudoku apps, as HTML."""

import colorsys
from collections.abc import Iterator
from random import Random

import fonts

WIDTH, HEIGHT = 400, 700
STYLES = ["ruled", "ruled", "ruled", "open", "tiles", "boxes", "dotted", "discs"]


class App:
    """One screen in one style: a heading, the board and a keypad."""

    def __init__(self, random: Random, puzzle: str) -> None:
        self.random, self.puzzle = random, puzzle
        self.is_dark, self.hue = random.random() < 0.4, random.random()
        family = fonts.files(random.choice(fonts.HELD_OUT))
        self.font = random.choice([path for path in family if not fonts.is_slanted(path)])
        self.pitch = random.randint(26, 42)
        self.paper = self.colour(random.choice([0, 0, 0.04, 0.08]), random.choice([0, 0.5]))
        self.ink = self.colour(random.uniform(0.65, 1), random.choice([0, 0.2, 0.8]))
        self.thin = self.colour(random.uniform(0.15, 0.6))
        self.thick = self.colour(random.uniform(0.45, 1))
        self.style = random.choice(STYLES)
        self.heavy = random.choice([1, 2, 2, 3])
        self.size = random.uniform(0.55, 0.85) * self.pitch
        self.selected, self.marked = random.randrange(81), random.choice([0, 0, 0.3, 0.9])
        self.has_highlights, self.tints_clues = random.random() < 0.7, random.random() < 0.2
        self.selection = random.choice(
            [
                f"background:{self.colour(0.25, 0.9)}",
                f"background:{self.colour(0.6, 0.9)};color:{self.paper}",
                f"box-shadow:inset 0 0 0 3px {self.colour(0.55, 0.9)}",
            ]
        )

    def colour(self, contrast: float, saturation: float = 0.1, turn: float = 0) -> str:
        lightness = 0.08 + 0.9 * contrast if self.is_dark else 1 - contrast
        channels = colorsys.hls_to_rgb(self.hue + turn, lightness, saturation)
        return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)

    def html(self) -> str:
        random, pitch = self.random, self.pitch
        board = f"display:grid;grid-template-columns:repeat(9,{pitch}px);justify-content:center"
        border = f"{random.randint(0, 1)}px solid {self.thin}"
        key = f"height:{pitch}px;line-height:{pitch}px;border:{border}"
        keys = "".join(f'<div style="{key}">{digit}</div>' for digit in range(1, 10))
        family = f"f{random.getrandbits(32)}"
        look = f"background:{self.paper};color:{self.ink};font:{self.size}px/1 {family}"
        return f"""
        <div style="height:{HEIGHT}px;{look};
            text-align:center;overflow:hidden">
        <style>@font-face{{font-family:{family};src:url("{self.font.resolve().as_uri()}")}}</style>
        <div style="font-size:18px;padding:{random.randint(4, 60)}px 0">Sudoku 1,284 12:07</div>
        <div style="{board}">{"".join(self.cell(index) for index in range(81))}</div>
        <div style="{board};margin-top:{random.randint(4, 70)}px">{keys}</div></div>"""

    def cell(self, index: int) -> str:
        (row, column), contents = divmod(index, 9), self.puzzle[index].strip(".")
        css = [f"height:{self.pitch}px;box-sizing:border-box;display:grid;place-items:center"]
        css += self.rules(row, column)
        css += self.tints(row, column, contents)
        if self.has_highlights:
            css += self.highlights(row, column, contents)
        if not contents and self.random.random() < self.marked:
            contents = self.marks()
        return f'<div style="{";".join(css)}">{contents}</div>'

    def rules(self, row: int, column: int) -> Iterator[str]:
        style = self.style
        lines = {"top": row, "left": column, "bottom": row + 1, "right": column + 1}
        for side, line in lines.items():
            is_rim = line in (0, 9)
            if style == "tiles":
                yield f"border-{side}:{1 if line % 3 else 1 + self.heavy / 2}px solid {self.paper}"
            elif (side in ("bottom", "right") and not is_rim) or (style == "open" and is_rim):
                continue
            elif line % 3:
                yield f"border-{side}:1px {'dotted' if style == 'dotted' else 'solid'} {self.thin}"
            else:
                yield f"border-{side}:{self.heavy}px solid {self.thick}"

    def tints(self, row: int, column: int, digit: str) -> Iterator[str]:
        if self.style == "tiles":
            yield f"background:{self.colour(0.17, 0.4)};border-radius:{2 * self.heavy}px"
        if (self.style == "boxes" and (row // 3 + column // 3) % 2) or (self.tints_clues and digit):
            yield f"background:{self.colour(0.13, 0.4, 0.1)}"
        if self.style == "discs" and digit:
            disc = f"closest-side,{self.colour(0.2)} 88%,{self.paper} 92%"
            yield f"background:radial-gradient({disc})"

    def highlights(self, row: int, column: int, digit: str) -> Iterator[str]:
        selected_row, selected_column = divmod(self.selected, 9)
        if row == selected_row or column == selected_column:
            yield f"background:{self.colour(0.11, 0.7)}"
        if digit == self.puzzle[self.selected]:
            yield f"background:{self.colour(0.28, 0.9, 0.3)}"
        if (row, column) == (selected_row, selected_column):
            yield self.selection

    def marks(self) -> str:
        kept = self.random.sample(range(1, 10), self.random.randint(1, 5))
        marks = "".join(f"<span>{n if n in kept else ''}</span>" for n in range(1, 10))
        thirds = f"repeat(3,{0.29 * self.pitch}px)"
        layout = f"display:grid;grid-template:{thirds}/{thirds};font-size:{0.27 * self.pitch}px"
        return f'<div style="{layout};opacity:.75">{marks}</div>'
