//! Looks for the cases of HoDoKu's regression library, whose header gives its format.
//!
//! A case is found when the steps of the matching techniques make all of its placements and
//! eliminations. Every step found on the way is checked against the solution.

use std::error::Error;
use std::path::Path;

use ninefold::grid::{Cell, Digit, Grid, Marks, Position};
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{Candidate, Effect, instances};
use ninefold::solve::{Verdict, verdict};
use ninefold_bench::read_text;

use crate::Outcome;
use crate::soundness::is_sound;

const TURBOTS: &[Technique] = &[Skyscraper, Kite, TurbotFish];
const CHAINS: &[Technique] = &[SingleDigitChain, XyChain, MixedChain];

/// The library's name for each kind of case that we cover, its codes, and our techniques for it.
const KINDS: &[(&str, &[&str], &[Technique])] = &[
    ("Full house", &["0000"], &[LastCell]),
    ("Hidden single", &["0002"], &[HiddenSingle]),
    ("Naked single", &["0003"], &[NakedSingle]),
    ("Pointing", &["0100"], &[Pointing]),
    ("Claiming", &["0101"], &[Claiming]),
    ("Naked or locked pair", &["0200", "0110-1"], &[NakedPair]),
    ("Naked or locked triple", &["0201", "0111-1"], &[NakedTriple]),
    ("Naked quad", &["0202"], &[NakedQuad]),
    ("Hidden pair", &["0210"], &[HiddenPair]),
    ("Hidden triple", &["0211"], &[HiddenTriple]),
    ("Hidden quad", &["0212"], &[HiddenQuad]),
    ("X-Wing", &["0300"], &[XWing]),
    ("Swordfish", &["0301"], &[Swordfish]),
    ("Jellyfish", &["0302"], &[Jellyfish]),
    ("Skyscraper", &["0400"], &[Skyscraper]),
    ("Two-string kite", &["0401", "0404"], &[Kite]),
    ("Turbot fish", &["0403"], TURBOTS),
    ("Empty rectangle", &["0402", "0402-1", "0405"], TURBOTS),
    ("Finned or sashimi X-Wing", &["0310", "0320"], TURBOTS),
    ("XY-Wing", &["0800"], &[XyWing]),
    ("XYZ-Wing", &["0801"], &[XyzWing]),
    ("W-Wing", &["0803"], CHAINS),
    (
        "Unique rectangle 1 to 5",
        &["0600-1", "0601-1", "0602-1", "0603-1", "0604-1"],
        &[UniqueRectangle],
    ),
    (
        "  with missing candidates",
        &["0600-2", "0601-2", "0602-2", "0603-2", "0604-2"],
        &[HiddenRectangle],
    ),
    ("Unique rectangle 6", &["0605-1", "0605-2"], &[HiddenRectangle]),
    ("Hidden rectangle", &["0606-1", "0606-2"], &[HiddenRectangle]),
    ("BUG+1", &["0610"], &[Bug]),
    ("Simple or multiple colours", &["0500", "0501", "0502", "0503"], &[SingleDigitChain]),
    ("X-Chain", &["0701"], &[SingleDigitChain]),
    ("XY-Chain or remote pair", &["0702", "0703"], &[XyChain]),
    ("Nice loop", &["0706", "0707-1", "0707-2"], CHAINS),
    ("Alternating chain", &["0708-1", "0708-2"], CHAINS),
];

struct Case<'a> {
    line: &'a str,
    code: &'a str,
    position: Position,
    eliminations: Vec<Candidate>,
    placements: Vec<Candidate>,
}

pub fn report(path: &Path, verbose: bool) -> Outcome {
    let text = read_text(path)?;
    let cases = text.lines().filter(|line| line.starts_with(':')).map(Case::parse);
    let cases = cases.collect::<Option<Vec<_>>>().ok_or("a case cannot be read")?;
    println!("\nHoDoKu's cases found");
    let (mut all_found, mut all_covered) = (0, 0);
    for (name, codes, techniques) in KINDS {
        let (mut found, mut covered) = (0, 0);
        for case in cases.iter().filter(|case| codes.contains(&case.code)) {
            let is_found = case.is_found_by(techniques)?;
            if verbose && !is_found {
                println!("{}", case.line);
            }
            found += usize::from(is_found);
            covered += 1;
        }
        println!("{name:28}{found:4} of {covered}");
        all_found += found;
        all_covered += covered;
    }
    let others = cases.len() - all_covered;
    println!("{:28}{all_found:4} of {all_covered}; {others} more are of other kinds", "All");
    Ok(())
}

impl<'a> Case<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let fields: Vec<_> = line.split(':').collect();
        let &[_, code, _, digits, deleted, eliminations, placements, ..] = &fields[..] else {
            return None;
        };
        let clues: Grid = digits.replace('+', "").parse().ok()?;
        let mut marks = Marks::from_fn(|cell| clues.candidates(cell));
        for Candidate { cell, digit } in candidates(deleted)? {
            marks[cell].remove(digit);
        }
        let position = Position { marks, ..clues.into() };
        let (eliminations, placements) = (candidates(eliminations)?, candidates(placements)?);
        Some(Self { line, code, position, eliminations, placements })
    }

    fn is_found_by(&self, techniques: &[Technique]) -> Result<bool, Box<dyn Error>> {
        let steps = techniques.iter().flat_map(|&technique| instances(&self.position, technique));
        let effects: Vec<Effect> = steps.map(|step| step.effect).collect();
        if let Verdict::Unique(solution) = verdict(&self.position.clues)
            && !effects.iter().all(|effect| is_sound(effect, &solution))
        {
            return Err(format!("an unsound step in {}", self.line).into());
        }
        let placed: Vec<_> = effects.iter().filter_map(|effect| effect.placement).collect();
        let removed: Vec<_> = effects.into_iter().flat_map(|effect| effect.eliminations).collect();
        let is_removed = |it: &Candidate| {
            removed.contains(it) || placed.iter().any(|other| other.cell == it.cell && other != it)
        };
        Ok(self.placements.iter().all(|it| placed.contains(it))
            && self.eliminations.iter().all(is_removed))
    }
}

/// Each is written as its digit, row and column.
fn candidates(field: &str) -> Option<Vec<Candidate>> {
    let candidate = |word: &str| {
        let digits: Vec<_> = word.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let &[digit, row, column] = &digits[..] else { return None };
        Some(Candidate { cell: Cell::at(row.index(), column.index()), digit })
    };
    field.split_whitespace().map(candidate).collect()
}
