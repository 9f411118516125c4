"""Made-up grids, drawn flat, as they are on paper and on screens."""

from random import Random

import cv2
import numpy as np

import glyphs
from labels import BLANK, HANDWRITTEN, PRINTED
from reader import Floats

PITCH = 56
MARGIN = 28
PAGE = 9 * PITCH + 2 * MARGIN
# The share of the cells that hold a digit, printed or handwritten.
FILLED = 0.72


class Sheet:
    """A grid in one style, drawn flat, in greys from 0 (black) to 1."""

    def __init__(self, random: Random, on_screen: bool) -> None:
        self.random, self.on_screen = random, on_screen
        uniform = random.uniform
        self.is_dark = on_screen and random.random() < 0.4
        self.paper = uniform(0, 0.3) if self.is_dark else uniform(0.8, 1)
        self.ink = uniform(0.65, 1) if self.is_dark else uniform(0, 0.45)
        self.page = np.full((PAGE, PAGE), self.paper, np.float32)
        self.font = glyphs.print_font(random) if random.random() < 0.75 else None
        self.height = uniform(0.34, 0.78) * PITCH
        self.offset = (random.gauss(0, 1.5), random.gauss(0, 2.5))
        self.tinted = random.choice([0, 0, 0.1, 0.4])
        self.handwriting = 0 if on_screen else random.choice([0, 0, 0.3, 0.3, 0.45, FILLED])
        self.marked = random.choice([0, 0.15, 0.5])
        self.show_through = 0 if on_screen else random.choice([0, 0.05, 0.1, 0.16])
        self.pencil = uniform(0.25, 1.15)

    def shade(self, strength: float) -> float:
        return float(np.clip(self.paper + (self.ink - self.paper) * strength, 0, 1))

    def tint(self, row: int, column: int) -> None:
        if self.random.random() < self.tinted:
            self.cell(row, column)[:] = self.shade(self.random.uniform(-0.1, 0.45))

    def cell(self, row: int, column: int) -> Floats:
        return self.page[MARGIN + row * PITCH :, MARGIN + column * PITCH :][:PITCH, :PITCH]

    def rule(self) -> None:
        random = self.random
        thin = random.choice([1, 1, 2, 2, 3])
        thick = thin + random.randint(0, 5)
        faint = random.uniform(-0.3 if self.on_screen else 0.15, 1)
        # Some apps draw tiles, with gaps for lines.
        bold = faint if faint < 0 and random.random() < 0.7 else max(faint, random.uniform(0.4, 1))
        for line in sorted(range(10), key=lambda line: line % 3 == 0):
            width, strength = (thin, faint) if line % 3 else (thick, bold)
            start = MARGIN + line * PITCH - width // 2
            for page in (self.page, self.page.T):
                page[start : start + width, MARGIN:-MARGIN] = self.shade(strength)

    def fill(self, row: int, column: int) -> int:
        """Draws something, or nothing, in a cell and returns its class."""
        random, digit = self.random, self.random.randint(1, 9)
        x, y = (MARGIN + (place + 0.5) * PITCH for place in (column, row))
        if self.show_through and random.random() < 0.4:
            ghost = glyphs.typeset(glyphs.print_font(random), random.randint(1, 9))
            ghost = ghost[:, :: random.choice([-1, 1])]
            place = (x + random.gauss(0, 9), y + random.gauss(0, 9))
            self.stamp(ghost, place, self.height, self.ink, self.show_through * random.random())
        ink = self.highlight(row, column) if self.on_screen else self.ink
        kind = random.random()
        if kind < self.handwriting:
            place = (x + random.gauss(0, 3), y + random.gauss(0, 3))
            self.write(digit, place, random.uniform(0.46, 0.88) * PITCH)
            if random.random() < 0.15 * self.marked:
                self.write(random.randint(1, 9), (x - 0.32 * PITCH, y - 0.3 * PITCH), 0.22 * PITCH)
            return HANDWRITTEN + digit
        if kind < FILLED:
            place = (x + self.offset[0] + random.gauss(0, 1), y + self.offset[1])
            height = self.height * random.uniform(0.92, 1.08)
            opacity = random.uniform(0.5, 1) if random.random() < 0.2 else 1
            font = self.font or glyphs.print_font(random)
            self.stamp(glyphs.typeset(font, digit), place, height, ink, opacity)
            return PRINTED + digit
        if random.random() < self.marked:
            if self.on_screen:
                self.typeset_marks(x, y, ink)
            else:
                self.pencil_marks(x, y)
        elif not self.on_screen and random.random() < 0.1:
            self.blemish(x, y)
        return BLANK

    def highlight(self, row: int, column: int) -> float:
        """Now and then selects a cell as apps do. Returns the ink that shows in it."""
        random, cell = self.random, self.cell(row, column)
        if random.random() > 0.14:
            return self.ink
        is_reversed = random.random() < 0.5
        shade = self.shade(random.uniform(0.5, 1) if is_reversed else random.uniform(0.1, 0.45))
        middle, shape = (PITCH // 2, PITCH // 2), random.random()
        if shape < 0.35:
            cv2.circle(cell, middle, random.randint(23, 27), shade, -1)
        elif shape < 0.5 and not is_reversed:
            cv2.rectangle(cell, (2, 2), (PITCH - 3, PITCH - 3), self.ink, random.randint(2, 4))
        else:
            cell[1:-1, 1:-1] = shade
        return (0 if self.is_dark else 1) if is_reversed else self.ink

    def typeset_marks(self, x: float, y: float, ink: float) -> None:
        random = self.random
        font, height = glyphs.print_font(random), random.uniform(0.14, 0.26) * PITCH
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 4, 6, 9])))
        in_line = len(digits) < 5 and random.random() < 0.3
        level, spacing = random.choice([0, -0.3]), random.uniform(0.26, 0.33) * PITCH
        opacity = random.uniform(0.5, 1)
        for index, digit in enumerate(digits):
            place = (x + ((digit - 1) % 3 - 1) * spacing, y + ((digit - 1) // 3 - 1) * spacing)
            if in_line:
                place = (x + (index - (len(digits) - 1) / 2) * height * 0.8, y + level * PITCH)
            self.stamp(glyphs.typeset(font, digit), place, height, ink, opacity)

    def pencil_marks(self, x: float, y: float) -> None:
        random, count = self.random, self.random.choice([1, 2, 2, 2, 3, 3, 4])
        height = random.uniform(0.18, [0.3, 0.46, 0.4, 0.3][count - 1]) * PITCH
        spacing = min(height * random.uniform(0.7, 0.95), 0.9 * PITCH / count)
        left = x - (count - 1) / 2 * spacing
        left += random.uniform(-0.5, 0.5) * (0.9 * PITCH - count * spacing)
        level = y + random.choice([-1, -1, -1, -0.5, 0, 1]) * (0.42 * PITCH - height / 2)
        for index in range(count):
            self.write(random.randint(1, 9), (left + index * spacing, level), height)

    def blemish(self, x: float, y: float) -> None:
        """A speck or a crease."""
        random = self.random
        start = (int(x + random.gauss(0, 12)), int(y + random.gauss(0, 12)))
        if random.random() < 0.7:
            cv2.circle(self.page, start, random.randint(1, 3), self.shade(random.random()), -1)
        else:
            end = (int(x + random.gauss(0, 60)), int(y + random.gauss(0, 60)))
            cv2.line(self.page, start, end, self.shade(random.uniform(0, 0.2)))

    def write(self, digit: int, place: tuple[float, float], height: float) -> None:
        random = self.random
        mask = glyphs.handwritten(random, digit)
        pressure = np.array([[random.uniform(0.65, 1) for _ in range(3)] for _ in range(3)])
        mask = mask * cv2.resize(pressure.astype(np.float32), mask.shape[::-1])
        self.stamp(mask, place, height, self.shade(self.pencil), 1, freedom=1)

    def stamp(
        self,
        mask: Floats,
        place: tuple[float, float],
        height: float,
        ink: float,
        opacity: float,
        freedom: float = 0.15,
    ) -> None:
        """Draws a mask about a point. With more freedom it is stretched and slanted more."""
        random = self.random
        scale = height / mask.shape[0]
        size = (max(1, round(mask.shape[1] * scale)), round(height))
        small = cv2.resize(np.ascontiguousarray(mask), size, interpolation=cv2.INTER_AREA)
        stretch = random.uniform(0.88 - 0.2 * freedom, 1.1)
        slant, tilt = random.gauss(-0.08, 0.13) * freedom, random.gauss(0, 0.08) * freedom
        linear = np.array([[stretch, slant], [tilt, 1]])
        left, top = (int(np.clip(at - MARGIN, 0, PAGE - PITCH)) for at in place)
        shift = np.array([place[0] - left, place[1] - top]) - linear @ np.array(size) / 2
        cover = cv2.warpAffine(small, np.column_stack([linear, shift]), (PITCH, PITCH))
        area = self.page[top : top + PITCH, left : left + PITCH]
        area += (ink - area) * cover * opacity
