//! Grey pictures.

use std::iter::successors;

use super::geometry::Point;

/// How much red, green and blue count towards grey, in 256ths.
#[derive(Clone, Copy)]
pub struct Filter([u32; 3]);

impl Filter {
    pub const BRIGHTNESS: Self = Self([77, 150, 29]);
    pub const RED: Self = Self([256, 0, 0]);
    pub const BLUE: Self = Self([0, 0, 256]);
}

/// A grey picture of at least one pixel, in reading order.
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Plane {
    /// RGBA pixels as greys, laid on white where they are transparent.
    pub fn from_rgba(rgba: &[u8], width: usize, height: usize, filter: Filter) -> Self {
        let grey = |pixel: &[u8; 4]| {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            let darkness =
                255 - ((filter.0[0] * red + filter.0[1] * green + filter.0[2] * blue) >> 8);
            (255 - darkness * alpha / 255) as u8
        };
        Self { width, height, pixels: rgba.as_chunks().0.iter().map(grey).collect() }
    }

    pub fn from_fn(width: usize, height: usize, grey: impl Fn(usize, usize) -> u8) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| grey(x, y)));
        }
        Self { width, height, pixels }
    }

    pub fn get(&self, x: usize, y: usize) -> u8 {
        self.pixels[y * self.width + x]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.width)
    }

    pub fn inverted(&self) -> Self {
        Self { pixels: self.pixels.iter().map(|grey| !grey).collect(), ..*self }
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, x))
    }

    /// How much darker each pixel is than it would be with all thin dark strokes painted out: the
    /// black top-hat. Shadows and tinted cells are too wide to count.
    pub fn dark_strokes(&self) -> Self {
        let mut strokes = self.spread(u8::max).spread(u8::min);
        for (painted, grey) in strokes.pixels.iter_mut().zip(&self.pixels) {
            *painted = painted.saturating_sub(*grey);
        }
        strokes
    }

    /// Gives each pixel the pick of the 9 by 9 around it, in passes that the compiler vectorises.
    /// Rows run into each other, which disturbs only the outermost pixels.
    fn spread(&self, pick: impl Fn(u8, u8) -> u8) -> Self {
        let mut pixels = self.pixels.clone();
        for shift in [1, 3, self.width, 3 * self.width] {
            let before = pixels.clone();
            for (grey, &later) in pixels.iter_mut().zip(before.iter().skip(shift)) {
                *grey = pick(*grey, later);
            }
            for (grey, &earlier) in pixels.iter_mut().skip(shift).zip(&before) {
                *grey = pick(*grey, earlier);
            }
        }
        Self { pixels, ..*self }
    }

    fn halved(&self) -> Self {
        Self::from_fn(self.width / 2, self.height / 2, |x, y| {
            let block = [(0, 0), (1, 0), (0, 1), (1, 1)];
            let greys = block.map(|(right, down)| u16::from(self.get(2 * x + right, 2 * y + down)));
            ((greys.iter().sum::<u16>() + 2) / 4) as u8
        })
    }

    /// The grey at any point, blended from four pixels. The edges go on for ever.
    pub fn sample(&self, point: Point) -> u8 {
        let straddle = |place: f32, length: usize| {
            let place = (place - 0.5).clamp(0.0, (length - 1) as f32);
            let before = place as u32 as usize;
            (before, (before + 1).min(length - 1), place - before as f32)
        };
        let (left, right, across) = straddle(point.x, self.width);
        let (top, bottom, down) = straddle(point.y, self.height);
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let in_row = |y| blend(self.get(left, y).into(), self.get(right, y).into(), across);
        (blend(in_row(top), in_row(bottom), down) + 0.5) as u8
    }
}

/// One picture at full size, half size, quarter size and so on.
pub struct Pyramid(Vec<Level>);

/// One size of a picture.
pub struct Level {
    pub plane: Plane,
    /// The width of a pixel, in pixels of the full size.
    pub scale: f32,
}

impl Pyramid {
    /// Below this side a level has no room for a grid.
    const LAST_SIDE: usize = 100;
    /// Samples that are more pixels apart than this can step over a thin line.
    const LONGEST_STEP: f32 = 1.6;

    pub fn new(plane: Plane) -> Self {
        let next = |Level { plane, scale }: &Level| {
            (plane.width.min(plane.height) >= 2 * Self::LAST_SIDE)
                .then(|| Level { plane: plane.halved(), scale: scale * 2.0 })
        };
        Self(successors(Some(Level { plane, scale: 1.0 }), next).collect())
    }

    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    /// The level that samples this far apart can read without stepping over thin lines.
    pub fn level_for(&self, step: f32) -> &Level {
        let is_too_fine = |level: &&Level| step > Self::LONGEST_STEP * level.scale;
        let too_fine = self.0.iter().take_while(is_too_fine).count();
        &self.0[too_fine.min(self.0.len() - 1)]
    }
}
