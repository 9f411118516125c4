"""Pictures of made-up grids, with the damage that real ones have."""

from dataclasses import dataclass
from itertools import product
from random import Random

import cv2
import numpy as np
from PIL import Image

from reader import Floats
from sheet import MARGIN, PAGE, PITCH, Sheet


@dataclass
class Sample:
    picture: Image.Image
    corners: Floats
    classes: list[int]


def sample(seed: int) -> Sample:
    random = Random(seed)
    cv2.setRNGSeed(seed)
    sheet = Sheet(random, on_screen=random.random() < 0.38)
    cells = list(product(range(9), range(9)))
    for row, column in cells:
        sheet.tint(row, column)
    sheet.rule()
    classes = [sheet.fill(row, column) for row, column in cells]
    photographed = not sheet.on_screen or random.random() < 0.15
    picture, corners = capture(random, sheet.page, photographed)
    return Sample(picture, corners, classes)


def capture(random: Random, page: Floats, photographed: bool) -> tuple[Image.Image, Floats]:
    """The page as a camera or a screenshot would give it, and the corners of its grid."""
    uniform = random.uniform
    pitch = uniform(17, 34) if random.random() < 0.4 else uniform(34, PITCH)
    side = round(PAGE * pitch / PITCH)
    if photographed:
        page = through_a_lens(random, page)
    picture = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA)
    if photographed:
        contrast = float(np.percentile(cv2.medianBlur(picture, 5) - picture, 99))
        spread = np.array([0.002 + abs(contrast) * uniform(0, 0.15)])
        grain = cv2.randn(np.empty_like(picture), np.zeros(1), spread)
        picture = picture + cv2.GaussianBlur(grain, (0, 0), uniform(0.4, 1.2))
        picture += random.choice([0, 0, 1]) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.5))
    grey = np.clip(picture * 255, 0, 255).astype(np.uint8)
    if photographed or random.random() < 0.3:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)])[1]
        grey = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
    near, far = MARGIN * side / PAGE, side - MARGIN * side / PAGE
    corners = np.array([[near, near], [far, near], [far, far], [near, far]], np.float32)
    corners += [[random.gauss(0, 0.04 * pitch) for _ in range(2)] for _ in range(4)]
    return Image.fromarray(grey), corners


def through_a_lens(random: Random, page: Floats) -> Floats:
    """Spread or thinned ink, uneven light, a shadow, soft focus and a shaking hand."""
    uniform = random.uniform
    page = cv2.GaussianBlur(page, (0, 0), 0.7).clip(0, 1) ** uniform(0.7, 1.8)
    coarse = np.array([[uniform(0.65, 1) for _ in range(4)] for _ in range(4)], np.float32)
    light = cv2.resize(coarse, (PAGE // 4, PAGE // 4), interpolation=cv2.INTER_CUBIC)
    if random.random() < 0.4:
        outline = np.array([[random.randrange(PAGE // 4) for _ in range(2)] for _ in range(5)])
        shadow = cv2.fillPoly(np.ones_like(light), [cv2.convexHull(outline)], uniform(0.35, 0.8))
        light = cv2.multiply(light, cv2.GaussianBlur(shadow, (0, 0), uniform(0.4, 4)))
    haze = uniform(0, 0.5) * random.random()
    lit = np.asarray(cv2.resize(light, (PAGE, PAGE)), np.float32)
    page = (haze + (1 - haze) * page) * lit * uniform(0.45, 1)
    if random.random() < 0.2:
        dx, dy = random.randint(-3, 3), random.randint(-3, 3)
        shake = cv2.line(np.zeros((9, 9), np.float32), (4 - dx, 4 - dy), (4 + dx, 4 + dy), 1)
        page = np.asarray(cv2.filter2D(page, -1, shake / shake.sum()), np.float32)
    blur = 0.3 + 2.9 * random.random() ** 2
    return np.asarray(cv2.GaussianBlur(page, (0, 0), blur), np.float32)
