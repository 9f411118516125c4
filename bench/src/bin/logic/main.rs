//! Measures the techniques: their soundness and speed, how the rating agrees with Sudoku
//! Explainer's, and which of HoDoKu's test cases they find. It fails on any unsound step.
//!
//! The environment variable `DATA` names the folder that holds `corpora/` and `techniques/`.

mod agreement;
mod library;
mod soundness;

use std::error::Error;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use ninefold_bench::data_folder;

type Outcome = Result<(), Box<dyn Error>>;

#[derive(Parser)]
struct Arguments {
    /// The parts to run.
    #[arg(default_values = ["soundness", "agreement", "library"])]
    parts: Vec<Part>,
    /// The time to spend on each file of puzzles. Its puzzles are taken in random order.
    #[arg(long, default_value_t = 4)]
    seconds: u64,
    /// Lists the puzzles and cases on which we differ.
    #[arg(long)]
    verbose: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Soundness,
    Agreement,
    Library,
}

fn main() -> Outcome {
    let Arguments { parts, seconds, verbose } = Arguments::parse();
    soundness::time_inkala()?;
    let Some(data) = data_folder() else {
        println!("DATA is not set, so the corpora, ratings and technique cases are skipped.");
        return Ok(());
    };
    parts.into_iter().try_for_each(|part| match part {
        Part::Soundness => soundness::check_corpora(&data, Duration::from_secs(seconds)),
        Part::Agreement => agreement::report(&data.join("techniques/se-rated.txt"), verbose),
        Part::Library => library::report(&data.join("techniques/reglib-1.3.txt"), verbose),
    })
}
