//! Times the generator at every difficulty, and checks each puzzle that it makes.

use clap::Parser;
use ninefold::generate;
use ninefold::logic::{Difficulty, rate};
use ninefold::solve;
use ninefold_bench::{percentile, timed};

#[derive(Parser)]
struct Arguments {
    /// How many puzzles to make at each difficulty.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    puzzles: u64,
}

fn main() {
    let Arguments { puzzles } = Arguments::parse();
    println!("{:12}{:>10}{:>10}{:>8}  ratings", "new puzzles", "median ms", "worst ms", "clues");
    for difficulty in Difficulty::ALL {
        let (mut times, mut clues, mut values) = (Vec::new(), 0, Vec::new());
        for seed in 0..puzzles {
            let (puzzle, time) = timed(|| generate::puzzle(difficulty, seed));
            times.push(time);

            assert_eq!(solve::count(&puzzle, 2), 1, "{puzzle} must have one solution");
            let rating = rate(&puzzle).expect("a puzzle with one solution has a rating");
            assert_eq!(rating.difficulty(), difficulty, "{puzzle} must be as hard as promised");
            clues += puzzle.filled().len();
            values.push(rating.value);
        }
        values.sort();
        let [median, worst] = [50, 100].map(|rank| percentile(times.iter().copied(), rank));
        println!(
            "{:12}{median:10.1}{worst:10.1}{:8.1}  {} to {}",
            difficulty.name(),
            clues as f64 / puzzles as f64,
            values[0],
            values[values.len() - 1],
        );
    }
}
