//! How often the diagnosis names a seeded slip, and how long it takes.
//!
//! `DATA` names a folder with `techniques/se-rated.txt`, `corpora/easy.txt` and `hard-cases.tsv`.

mod hard_cases;
mod slips;
mod trial;

use std::error::Error;
use std::iter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use fastrand::Rng;
use itertools::Itertools;
use ninefold::diagnose::{Count, Diagnosis};
use ninefold::grid::Cell;
use ninefold::solve;
use ninefold_bench::{data_folder, percentile, read_puzzles};

use hard_cases::HardCases;
use trial::{Trial, percent, print_heading, print_row, with_verdict};

/// 100 ms in a browser, with room for WebAssembly being slower.
const TIME_LIMIT_MS: f64 = 40.0;

/// What a wrong digit can leave, each with the name of its row.
const VERDICTS: [(&str, &str); 3] =
    [("conflict", "  a clash"), ("none", "  no solution"), ("many", "  several")];

#[derive(Parser)]
#[command(about = "Measures the diagnosis on seeded slips")]
struct Options {
    /// Slips of each kind in each file; wrong digits get four times as many.
    #[arg(long, default_value_t = 400)]
    slips: usize,
    /// Chooses the puzzles and the slips.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Use the half of each file that is for trying out changes, not the held-out half.
    #[arg(long)]
    development: bool,
    /// Files of proper puzzles to measure as well.
    files: Vec<PathBuf>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let options = Options::parse();
    let Some(data) = data_folder() else {
        println!("Diagnosis: skipped, since DATA does not name a folder of puzzles.");
        return Ok(ExitCode::SUCCESS);
    };
    let rated = measure_slips(&data.join("techniques/se-rated.txt"), &options)?;
    measure_slips(&data.join("corpora/easy.txt"), &options)?;
    for file in &options.files {
        measure_slips(file, &options)?;
    }
    let hard_cases = HardCases::read(&data.join("hard-cases.tsv"))?;
    hard_cases.time(options.seed);

    let targets = targets(&rated[0], &hard_cases);
    println!();
    targets.iter().for_each(|&(target, met)| print_target(target, met));
    // A timing depends on the machine, so it is shown and cannot fail the run.
    let slow = percentile(rated.iter().flatten().map(|trial| trial.milliseconds), 99);
    let timing = format!("99 in 100 take under {TIME_LIMIT_MS} ms ({slow:.1})");
    print_target(&timing, slow < TIME_LIMIT_MS);
    Ok(if targets.iter().all(|&(_, met)| met) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// What the diagnosis must do, and whether it does.
fn targets(wrong_digits: &[Trial], hard_cases: &HardCases) -> [(&'static str, bool); 5] {
    let unsolvable = with_verdict(wrong_digits, "none");
    let named_within = |places| percent(&unsolvable, places, |trial| trial.named);
    let [globe, chronicle] =
        ["misprint-boston-globe", "misprint-augusta"].map(|name| hard_cases.diagnosis(name));
    let counts = |diagnosis: &Diagnosis, count| {
        diagnosis.ambiguity.is_some_and(|several| several.count == Count::Exactly(count))
    };
    let missing = globe.fixes.first().and_then(|fix| fix.slip.missing());
    [
        ("a wrong digit with no solution is first in 70%", named_within(1) >= 70.0),
        ("and among the first three in 93%", named_within(3) >= 93.0),
        ("the Boston Globe misprint has 3 solutions", counts(&globe, 3)),
        ("and a clue missing in row 8, column 9", missing == Some(Cell::at(7, 8))),
        ("the Augusta Chronicle misprint has 7", counts(&chronicle, 7)),
    ]
}

fn print_target(target: &str, met: bool) {
    println!("{:<7}{target}", if met { "met" } else { "MISSED" });
}

/// Prints a table for one file, and gives the trials of each of [`slips::KINDS`].
fn measure_slips(file: &Path, options: &Options) -> Result<Vec<Vec<Trial>>, Box<dyn Error>> {
    let half = read_puzzles(file)?.into_iter().skip((!options.development).into()).step_by(2);
    let puzzles = half.filter(|puzzle| solve::count(puzzle, 2) == 1).collect_vec();
    if puzzles.is_empty() {
        return Err(format!("{}: too few proper puzzles", file.display()).into());
    }
    let random = &mut Rng::with_seed(options.seed);
    let mut measure = |(name, slip), count| {
        let trials = iter::repeat_with(|| Trial::run(&puzzles, slip, random));
        let trials = trials.flatten().take(count).collect_vec();
        print_row(name, &trials.iter().collect_vec());
        trials
    };
    print_heading(&file.file_name().unwrap_or_default().to_string_lossy());
    let [wrong_digit, others @ ..] = slips::KINDS;
    let wrong_digits = measure(wrong_digit, 4 * options.slips);
    for (verdict, name) in VERDICTS {
        print_row(name, &with_verdict(&wrong_digits, verdict));
    }
    Ok(iter::once(wrong_digits).chain(others.map(|kind| measure(kind, options.slips))).collect())
}
