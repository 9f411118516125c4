//! What the diagnosis makes of one slip, and the table of many.

use fastrand::Rng;
use ninefold::diagnose::{Diagnosis, Fix, diagnose};
use ninefold::grid::{CellSet, Grid};
use ninefold::solve;
use ninefold_bench::{percentile, timed};

use crate::slips::Slip;

pub struct Trial {
    verdict: &'static str,
    /// The place in the list of the first fix that doubts just the clues that are wrong, or
    /// where none is, points at the missing one.
    pub named: Option<usize>,
    /// The place of the fix that gives back the puzzle itself.
    restored: Option<usize>,
    pub milliseconds: f64,
}

impl Trial {
    /// Gives `None` where no slip was made, or it left a proper puzzle, which nothing could notice.
    pub fn run(puzzles: &[Grid], slip: Slip, random: &mut Rng) -> Option<Self> {
        let puzzle = puzzles[random.u32(..puzzles.len() as u32) as usize];
        let typed = slip(&puzzle, random).filter(|typed| solve::count(typed, 2) != 1)?;
        let (Diagnosis { fixes, .. }, milliseconds) = timed(|| diagnose(&typed));
        let slipped = typed.differences(&puzzle);
        let doubted =
            if slipped.intersects(typed.filled()) { typed.filled() } else { CellSet::ALL };
        let names = |fix: &Fix| fix.cells & doubted == slipped & doubted;
        Some(Self {
            verdict: solve::verdict(&typed).name(),
            named: fixes.iter().position(names),
            restored: fixes.iter().position(|fix| fix.repaired == Some(puzzle)),
            milliseconds,
        })
    }
}

pub fn with_verdict<'a>(trials: &'a [Trial], verdict: &str) -> Vec<&'a Trial> {
    trials.iter().filter(|trial| trial.verdict == verdict).collect()
}

pub fn print_heading(title: &str) {
    println!("\n{title:<41} slip named     puzzle restored   milliseconds");
    println!("{:<34}slips   first  top 3     first  top 3    median    99%", "");
}

pub fn print_row(name: &str, trials: &[&Trial]) {
    let [named, restored] =
        [|trial: &Trial| trial.named, |trial: &Trial| trial.restored].map(|place| {
            [1, 3].map(|places| format!("{:6.1}%", percent(trials, places, place))).concat()
        });
    let [median, slow] =
        [50, 99].map(|rank| percentile(trials.iter().map(|trial| trial.milliseconds), rank));
    println!("{name:<33}{:6} {named}   {restored}   {median:7.1}{slow:7.1}", trials.len());
}

/// The share of the trials whose `place` is among the first so many.
pub fn percent(trials: &[&Trial], places: usize, place: fn(&Trial) -> Option<usize>) -> f64 {
    let hits = trials.iter().filter(|trial| place(trial).is_some_and(|place| place < places));
    100.0 * hits.count() as f64 / trials.len() as f64
}
