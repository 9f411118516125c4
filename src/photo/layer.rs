//! One convolution of the network.
//!
//! Its bytes hold a scale for each output (`f32`), a bias for each output (`f32`), then `i8`
//! weights by kernel row, kernel column, input and output.

use std::array::from_fn;

use itertools::{Itertools, iproduct};
use wide::f32x4;

/// The scale and the bias of one output.
const FLOAT_BYTES: usize = 2 * size_of::<f32>();

/// Sixteen outputs, worked out together so that their sums stay in registers.
type Block = [f32x4; 4];
const BLOCK: usize = 16;

pub struct Shape {
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// Whether the highest of each 2 by 2 is all that is passed on.
    pub pooled: bool,
}

impl Shape {
    pub const fn bytes(&self) -> usize {
        (FLOAT_BYTES + self.kernel * self.kernel * self.inputs) * self.outputs
    }
}

/// A square of pixels in reading order, each `depth` values deep.
pub struct Maps {
    pub side: usize,
    pub depth: usize,
    pub values: Vec<f32>,
}

impl Maps {
    fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.side + x) * self.depth..][..self.depth]
    }

    fn pooled(&self) -> Self {
        let side = self.side / 2;
        let mut values = Vec::with_capacity(side * side * self.depth);
        for (y, x) in iproduct!(0..side, 0..side) {
            let [a, b, c, d] = from_fn(|corner| self.at(2 * x + corner % 2, 2 * y + corner / 2));
            values.extend((0..self.depth).map(|i| a[i].max(b[i]).max(c[i].max(d[i]))));
        }
        Self { side, depth: self.depth, values }
    }
}

pub struct Layer {
    shape: &'static Shape,
    /// For each block of outputs, its biases and its weights for each value under the kernel.
    blocks: Vec<(Block, Vec<Block>)>,
}

impl Layer {
    pub fn new(shape: &'static Shape, bytes: &[u8]) -> Self {
        let outputs = shape.outputs;
        let (floats, weights) = bytes.split_at(FLOAT_BYTES * outputs);
        let floats = floats.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect_vec();
        let (scales, biases) = floats.split_at(outputs);
        let blocks = (0..outputs).step_by(BLOCK).map(|first| {
            let block = |value: &dyn Fn(usize) -> f32| -> Block {
                let lane = |output| if output < outputs { value(output) } else { 0.0 };
                bytemuck::cast(from_fn::<_, BLOCK, _>(|index| lane(first + index)))
            };
            let scaled = |row: &[u8]| block(&|i| f32::from(row[i].cast_signed()) * scales[i]);
            (block(&|output| biases[output]), weights.chunks(outputs).map(scaled).collect())
        });
        Self { shape, blocks: blocks.collect() }
    }

    pub fn apply(&self, input: &Maps) -> Maps {
        let &Shape { kernel, stride, padding, outputs, pooled, .. } = self.shape;
        let side = (input.side + 2 * padding - kernel) / stride + 1;
        let mut values = Vec::with_capacity(side * side * outputs + BLOCK);
        let mut active = Vec::new();
        for (y, x) in iproduct!(0..side, 0..side) {
            self.gather(input, x * stride, y * stride, &mut active);
            let end = values.len() + outputs;
            for (biases, weights) in &self.blocks {
                let sums = weighted_sum(*biases, weights, &active);
                values.extend_from_slice(bytemuck::cast_slice(&sums));
            }
            values.truncate(end);
        }
        let maps = Maps { side, depth: outputs, values };
        if pooled { maps.pooled() } else { maps }
    }

    /// Lists the values under the kernel with their places, but for the many that are zero.
    fn gather(&self, input: &Maps, left: usize, top: usize, active: &mut Vec<(usize, f32)>) {
        let &Shape { kernel, padding, .. } = self.shape;
        let inside = |padded: usize| padded.checked_sub(padding).filter(|&at| at < input.side);
        active.resize(kernel * kernel * input.depth, (0, 0.0));
        let mut count = 0;
        for tap in 0..kernel * kernel {
            let Some((x, y)) = inside(left + tap % kernel).zip(inside(top + tap / kernel)) else {
                continue;
            };
            for (place, &value) in (tap * input.depth..).zip(input.at(x, y)) {
                // Zeros are overwritten rather than skipped: a branch here cannot be predicted.
                active[count] = (place, value);
                count += usize::from(value != 0.0);
            }
        }
        active.truncate(count);
    }
}

/// Nearly all of the network's time is spent here.
fn weighted_sum(biases: Block, weights: &[Block], active: &[(usize, f32)]) -> Block {
    let [mut a, mut b, mut c, mut d] = biases;
    for &(place, value) in active {
        let (weights, value) = (&weights[place], f32x4::splat(value));
        a += weights[0] * value;
        b += weights[1] * value;
        c += weights[2] * value;
        d += weights[3] * value;
    }
    [a, b, c, d]
}
