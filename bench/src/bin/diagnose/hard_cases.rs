//! Named grids that are slow to search, or were misprinted.

use std::error::Error;
use std::iter;
use std::path::Path;

use itertools::Itertools;
use ninefold::diagnose::{Diagnosis, check, diagnose};
use ninefold::grid::{Grid, Position, Symmetry};
use ninefold_bench::{read_text, timed};

const REARRANGEMENTS: u64 = 4;

pub struct HardCases(Vec<(String, Grid)>);

impl HardCases {
    /// Reads a table with a heading, whose first two columns are a name and a grid.
    pub fn read(file: &Path) -> Result<Self, Box<dyn Error>> {
        let mut cases = Vec::new();
        for line in read_text(file)?.lines().skip(1) {
            if let Some((name, clues)) = line.split('\t').next_tuple() {
                cases.push((name.to_owned(), clues.parse()?));
            }
        }
        Ok(Self(cases))
    }

    /// The diagnosis of the case whose name starts so, or an empty one if there is no such case.
    pub fn diagnosis(&self, name: &str) -> Diagnosis {
        let case = self.0.iter().find(|(case, _)| case.starts_with(name));
        case.map(|(_, clues)| diagnose(clues)).unwrap_or_default()
    }

    /// Times each grid as it is and in a few rearrangements: its diagnosis, and a check of its digits
    /// as entries with no clues, which is the most that a check can be asked.
    pub fn time(&self, seed: u64) {
        let symmetry = |n| Symmetry::from_seed(seed * REARRANGEMENTS + n);
        let grids = self.0.iter().flat_map(|(name, grid)| {
            let rearranged = (0..REARRANGEMENTS).map(move |n| symmetry(n).apply(grid));
            iter::once(*grid).chain(rearranged).map(move |grid| (name, grid))
        });
        let report = |task: &str, time: fn(Grid) -> f64| {
            let times = grids.clone().map(|(name, grid)| (time(grid), name));
            if let Some((time, name)) = times.max_by(|a, b| a.0.total_cmp(&b.0)) {
                println!("slowest {task} of a hard case: {time:.1} ms ({name})");
            }
        };
        println!();
        report("diagnosis", |clues| timed(|| diagnose(&clues)).1);
        report("check", |entries| timed(|| check(&Position { entries, ..Position::default() })).1);
    }
}
