//! Compares our ratings with those in a file of `puzzle rating` lines.

use std::path::Path;

use ninefold::logic::{Technique, rate};
use ninefold_bench::read_text;

use crate::Outcome;

pub fn report(path: &Path, verbose: bool) -> Outcome {
    let (mut theirs, mut ours, mut case_splits) = (Vec::new(), Vec::new(), 0);
    for line in read_text(path)?.lines() {
        let (puzzle, value) = line.split_once(' ').ok_or("a line has no rating")?;
        let expected: u8 = value.replace('.', "").parse()?;
        let rating = rate(&puzzle.parse()?).ok_or_else(|| format!("{puzzle} has no rating"))?;
        if verbose && rating.value.tenths() != expected {
            println!("{line} {} {}", rating.value, rating.hardest.name());
        }
        case_splits += usize::from(rating.hardest == Technique::CaseSplit);
        theirs.push(expected);
        ours.push(rating.value.tenths());
    }
    let share = |up_to: u8, tolerance: u8| {
        let pairs = theirs.iter().zip(&ours).filter(|&(&theirs, _)| theirs <= up_to);
        let close = pairs.clone().filter(|&(theirs, &ours)| theirs.abs_diff(ours) <= tolerance);
        let (close, all) = (close.count(), pairs.count());
        format!("{:.1}% ({close} of {all})", 100.0 * close as f64 / all as f64)
    };
    println!("\nagreement with Sudoku Explainer");
    println!("exact, up to 3.8        {}", share(38, 0));
    println!("within 0.3, up to 7.5   {}", share(75, 3));
    println!("exact, all              {}", share(u8::MAX, 0));
    println!("rank correlation        {:.4}", correlation(&ranks(&theirs), &ranks(&ours)));
    println!("need a case split       {case_splits}");
    Ok(())
}

/// Each value's rank less the mean rank. Equal values share the mean of their ranks.
fn ranks(values: &[u8]) -> Vec<f64> {
    let lead = |value: &u8| values.iter().map(|other| value.cmp(other) as i32).sum::<i32>();
    values.iter().map(|value| f64::from(lead(value)) / 2.0).collect()
}

/// Of two series whose means are zero.
fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}
