//! The small convolutional network that reads one cell.
//!
//! `tools/train` makes the weights, which are the bytes of each layer in turn.

use std::array::from_fn;

use super::crop::{Crop, SIDE};
use super::layer::{Layer, Maps, Shape};

// The outputs, as in `tools/train/labels.py`. The middle two are each the first of nine.
const BLANK: usize = 0;
const PRINTED: usize = 1;
const HANDWRITTEN: usize = 10;
const TURNED: usize = 19;
const CLASSES: usize = 20;

/// How likely a cell is to hold each thing. The chances add up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chances {
    /// Nothing, or only small pencil marks.
    pub blank: f32,
    pub printed: [f32; 9],
    pub handwritten: [f32; 9],
    /// A digit on its side or upside down.
    pub turned: f32,
}

const SHAPES: [Shape; 6] = [
    Shape { kernel: 4, stride: 2, padding: 1, inputs: 1, outputs: 16, pooled: false },
    Shape { kernel: 3, stride: 1, padding: 1, inputs: 16, outputs: 32, pooled: true },
    Shape { kernel: 3, stride: 1, padding: 1, inputs: 32, outputs: 48, pooled: false },
    Shape { kernel: 3, stride: 1, padding: 1, inputs: 48, outputs: 64, pooled: true },
    Shape { kernel: 4, stride: 1, padding: 0, inputs: 64, outputs: 96, pooled: false },
    Shape { kernel: 1, stride: 1, padding: 0, inputs: 96, outputs: CLASSES, pooled: false },
];

/// A digit model, ready to use.
pub struct Network(Vec<Layer>);

impl Network {
    /// The length of the weights.
    pub const BYTES: usize = {
        let (mut bytes, mut layer) = (0, 0);
        while layer < SHAPES.len() {
            bytes += SHAPES[layer].bytes();
            layer += 1;
        }
        bytes
    };

    /// The model with these weights.
    pub fn new(weights: &[u8; Self::BYTES]) -> Self {
        let layers = SHAPES.iter().scan(weights.as_slice(), |rest, shape| {
            Some(Layer::new(shape, rest.split_off(..shape.bytes())?))
        });
        Self(layers.collect())
    }

    pub(super) fn read(&self, crop: &Crop) -> Chances {
        let mut maps = Maps { side: SIDE, depth: 1, values: crop.0.as_flattened().to_vec() };
        for (index, layer) in self.0.iter().enumerate() {
            if index > 0 {
                maps.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            maps = layer.apply(&maps);
        }
        let highest = maps.values.iter().copied().fold(f32::MIN, f32::max);
        let odds = |class: usize| (maps.values[class] - highest).exp();
        let total: f32 = (0..maps.depth).map(odds).sum();
        let chance = |class| odds(class) / total;
        Chances {
            blank: chance(BLANK),
            printed: from_fn(|digit| chance(PRINTED + digit)),
            handwritten: from_fn(|digit| chance(HANDWRITTEN + digit)),
            turned: chance(TURNED),
        }
    }
}
