//! Solves puzzles by asking for one hint after another, and checks each against the search.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use ninefold::grid::{Grid, Position, Solution};
use ninefold::logic::{Candidate, Effect, Hint, Rating, Technique, hint, rate, walkthrough};
use ninefold::solve::{Verdict, verdict};
use ninefold_bench::read_puzzles;

use crate::Outcome;

const INKALA_2012: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const FILES: [&str; 7] = [
    "corpora/easy.txt",
    "corpora/typical.txt",
    "corpora/17clue.txt",
    "techniques/se-rated.txt",
    "corpora/top1465.txt",
    "corpora/hardest1106.txt",
    "corpora/hardest11plus.txt",
];

pub fn time_inkala() -> Outcome {
    let puzzle: Grid = INKALA_2012.parse()?;
    let solution = solution_of(&puzzle)?;
    let start = Instant::now();
    let steps = walkthrough(&puzzle.into(), &solution)?.steps;
    println!(
        "inkala-2012: a walkthrough in {:.0?}: {} steps, {} case splits, at most {} sentences",
        start.elapsed(),
        steps.len(),
        steps.iter().filter(|step| step.technique == Technique::CaseSplit).count(),
        steps.iter().map(|step| step.reasoning.len()).fold(0, usize::max),
    );
    Ok(())
}

pub fn check_corpora(data: &Path, allowance: Duration) -> Outcome {
    println!(
        "\n{:26}{:>14}{:>13}{:>11}{:>11}{:>11}",
        "sound and complete", "puzzles", "hints", "99 in 100", "worst", "rating"
    );
    for file in FILES {
        let mut puzzles = read_puzzles(data.join(file))?;
        fastrand::Rng::with_seed(1).shuffle(&mut puzzles);
        let (mut hint_times, mut rating_time, mut done) = (Vec::new(), Duration::ZERO, 0);
        let start = Instant::now();
        for puzzle in puzzles.iter().take_while(|_| start.elapsed() <= allowance) {
            let hardest = follow_hints(puzzle, &mut hint_times)?;
            let rating_start = Instant::now();
            let rating = rate(puzzle);
            rating_time += rating_start.elapsed();
            if rating != Some(hardest) {
                return Err(format!("{puzzle} is rated {rating:?}, and needs {hardest:?}").into());
            }
            done += 1;
        }
        hint_times.sort();
        let (Some(worst), count) = (hint_times.last(), hint_times.len()) else { continue };
        println!(
            "{file:26}{:>14}{count:13}{:>11.1?}{worst:>11.1?}{:>11.1?}",
            format!("{done} of {}", puzzles.len()),
            hint_times[count * 99 / 100],
            rating_time / done,
        );
    }
    Ok(())
}

/// The hardest step on the way.
fn follow_hints(puzzle: &Grid, times: &mut Vec<Duration>) -> Result<Rating, Box<dyn Error>> {
    let solution = solution_of(puzzle)?;
    let mut position = Position::from(*puzzle);
    let mut hardest = Rating { value: Technique::Nothing.level(), hardest: Technique::Nothing };
    while position.digits() != *solution.grid() {
        let start = Instant::now();
        let Hint::Step(step) = hint(&position, &solution) else {
            return Err(format!("{puzzle} has no step at {}", position.digits()).into());
        };
        times.push(start.elapsed());

        if !is_sound(&step.effect, &solution) {
            return Err(format!("an unsound step in {puzzle}: {:#?}", step.reasoning).into());
        }
        step.effect.apply(&mut position);
        if step.level > hardest.value {
            hardest = Rating { value: step.level, hardest: step.technique };
        }
    }
    Ok(hardest)
}

/// Whether a step places only the solution's digits, and crosses none of them off.
pub fn is_sound(effect: &Effect, solution: &Solution) -> bool {
    let is_true = |it: &Candidate| solution.digit(it.cell) == it.digit;
    effect.placement.iter().all(is_true) && !effect.eliminations.iter().any(is_true)
}

fn solution_of(puzzle: &Grid) -> Result<Solution, String> {
    match verdict(puzzle) {
        Verdict::Unique(solution) => Ok(solution),
        other => Err(format!("{puzzle} has the verdict “{}”", other.name())),
    }
}
