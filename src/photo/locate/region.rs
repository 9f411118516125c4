//! Connected stretches of paper with no stroke in them.

use std::iter::from_fn;
use std::ops::Range;

use crate::photo::plane::Plane;

/// Pixels side by side in one row, from `left` to just before `right`.
#[derive(Clone, Copy)]
pub struct Run {
    pub y: usize,
    pub left: usize,
    pub right: usize,
}

/// The regions of these heights, each as runs from the top down.
pub fn find(
    strokes: &Plane,
    threshold: u8,
    heights: Range<usize>,
) -> impl Iterator<Item = Vec<Run>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut groups = Groups::default();
    let mut above = 0..0;
    for (y, row) in strokes.rows().enumerate() {
        let first = runs.len();
        for run in clear_runs(row, y, threshold) {
            let index = groups.add();
            above.start += runs[above.clone()].iter().take_while(|up| up.right <= run.left).count();
            for touching in above.clone().take_while(|&up| runs[up].left < run.right) {
                groups.join(touching, index);
            }
            runs.push(run);
        }
        above = first..runs.len();
    }
    groups.members().filter_map(move |members| {
        let height = runs[*members.last()?].y + 1 - runs[*members.first()?].y;
        heights.contains(&height).then(|| members.iter().map(|&index| runs[index]).collect())
    })
}

/// The stretches of a row without a stroke, but for specks, which are most of a noisy picture.
fn clear_runs(row: &[u8], y: usize, threshold: u8) -> impl Iterator<Item = Run> {
    let mut right = 0;
    let runs = from_fn(move || {
        let left = right + row[right..].iter().position(|&stroke| stroke < threshold)?;
        right = left + row[left..].iter().take_while(|&&stroke| stroke < threshold).count();
        Some(Run { y, left, right })
    });
    runs.filter(|run| run.right - run.left > 1)
}

/// Union-find, in which the leader of a group is its first member.
#[derive(Default)]
struct Groups {
    parents: Vec<usize>,
}

impl Groups {
    fn add(&mut self) -> usize {
        self.parents.push(self.parents.len());
        self.parents.len() - 1
    }

    fn leader(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.parents[one.max(other)] = one.min(other);
    }

    /// The members of each group, in rising order.
    fn members(mut self) -> impl Iterator<Item = Vec<usize>> {
        let mut groups = vec![Vec::new(); self.parents.len()];
        for member in 0..self.parents.len() {
            groups[self.leader(member)].push(member);
        }
        groups.into_iter().filter(|members| !members.is_empty())
    }
}
