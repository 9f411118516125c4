//! Which slips leave a proper puzzle when undone, and which of those are likeliest.
//!
//! By Bayes' rule a theory weighs the chance that a setter prints its puzzle, times the chance of
//! the slip. The first is the chance of the clue [`Pattern`] times the puzzle's [`Judge::thrift`].

use itertools::Itertools;

use super::pattern::Pattern;
use super::slips::{self, Theory};
use super::{Fix, Slip};
use crate::grid::{CellSet, DigitSet, Grid};
use crate::solve;

/// The most fixes that a diagnosis lists.
pub const MOST_FIXES: usize = 5;

/// No proper puzzle has fewer clues (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLUES: usize = 17;
/// Two digits that are in no clue could change places.
const FEWEST_DIGITS: usize = 8;
/// No further theory is tried after this many searches.
const MOST_SEARCHES: usize = 4000;
/// A fix that weighs less than this share of the best is not worth a look.
const NEGLIGIBLE: f64 = 1e-3;
/// Most puzzles come from setters who take out every orbit of clues that they can.
const SPARE_ORBIT: f64 = 0.1;
/// Past a dozen or so, spare clues say nothing more: easy puzzles keep many on purpose.
const LEAST_THRIFT: f64 = 1.0 / 65_536.0;

/// A theory before any search, weighed as if its puzzle had no clue to spare.
struct Lead {
    theory: Theory,
    pattern: Pattern,
    weight: f64,
}

/// A fix with the summed weight of the theories that lead to it.
struct Finding {
    fix: Fix,
    weight: f64,
}

/// The best few fixes for clues that are not a proper puzzle, where at least one of the `suspects`
/// is known to be wrong. Proving a sparse grid unsolvable is slow, and that spares doing it anew.
pub fn likely_fixes(typed: &Grid, suspects: CellSet) -> Vec<Fix> {
    let theories = slips::theories(typed)
        .filter(|theory| (typed.differences(&theory.undone) | theory.lost).intersects(suspects))
        .filter(has_enough_clues);
    let mut judge = Judge { searches: 0 };
    let mut findings: Vec<Finding> = Vec::new();
    let mut best = 0.0;
    for lead in leads(theories) {
        if lead.weight < best * NEGLIGIBLE || judge.searches >= MOST_SEARCHES {
            break;
        }
        let Some(finding) = judge.follow(typed, &lead) else { continue };
        best = finding.weight.max(best);
        let outcome = |fix: &Fix| (fix.cells, fix.repaired);
        match findings.iter_mut().find(|known| outcome(&known.fix) == outcome(&finding.fix)) {
            Some(known) => known.weight += finding.weight,
            None => findings.push(finding),
        }
    }
    findings.retain(|finding| finding.weight >= best * NEGLIGIBLE);
    shortlist(findings, typed.filled())
}

/// Whether a theory's puzzle has the clues, and the different digits, that a proper one needs.
fn has_enough_clues(theory: &Theory) -> bool {
    let digits: DigitSet = theory.undone.digits().map(|(_, digit)| digit).collect();
    theory.clue_cells().len() >= FEWEST_CLUES && digits.len() + theory.lost.len() >= FEWEST_DIGITS
}

/// The theories, heaviest first. Those of one puzzle become one, named for the likeliest slip.
fn leads(theories: impl Iterator<Item = Theory>) -> Vec<Lead> {
    let puzzle =
        |theory: &Theory| (*theory.undone.values(), theory.lost.bits(), theory.slip.missing());
    let theories = theories
        .sorted_by(|a, b| puzzle(a).cmp(&puzzle(b)).then(b.chance.total_cmp(&a.chance)))
        .collect_vec();
    let leads = theories.chunk_by(|a, b| puzzle(a) == puzzle(b)).map(|alike| {
        let theory = alike[0];
        let pattern = Pattern::of(theory.clue_cells());
        let chance: f64 = alike.iter().map(|theory| theory.chance).sum();
        Lead { theory, pattern, weight: chance * pattern.chance }
    });
    leads.sorted_by(|a, b| b.weight.total_cmp(&a.weight)).collect()
}

/// One look at the paper settles every fix that doubts the same clues. So the best of those is
/// ranked by their joint weight, and the others come after all such leaders.
fn shortlist(mut findings: Vec<Finding>, clues: CellSet) -> Vec<Fix> {
    let doubted =
        |fix: &Fix| if fix.cells.intersects(clues) { fix.cells & clues } else { fix.cells };
    let heaviest_first = |a: &Finding, b: &Finding| b.weight.total_cmp(&a.weight);
    findings.sort_by(heaviest_first);
    let (mut leaders, mut others) = (Vec::<Finding>::new(), Vec::new());
    for finding in findings {
        match leaders.iter_mut().find(|leader| doubted(&leader.fix) == doubted(&finding.fix)) {
            Some(leader) => {
                leader.weight += finding.weight;
                others.push(finding);
            }
            None => leaders.push(finding),
        }
    }
    leaders.sort_by(heaviest_first);
    leaders.iter().chain(&others).map(|finding| finding.fix).take(MOST_FIXES).collect()
}

/// Puts theories to the solver, and counts the searches.
struct Judge {
    searches: usize,
}

impl Judge {
    /// 0, 1, or 2 for several.
    fn solutions(&mut self, clues: &Grid) -> u64 {
        self.searches += 1;
        solve::count(clues, 2)
    }

    fn follow(&mut self, typed: &Grid, lead: &Lead) -> Option<Finding> {
        let Theory { mut slip, undone, lost, .. } = lead.theory;
        let thrift = self.thrift_of_fillings(&undone, lost, lead.pattern)?;
        let proper = lost.is_empty() || self.solutions(&undone) == 1;
        // A lost clue that the puzzle can spare need not be asked for.
        if proper && let Slip::Shifted { missing, .. } = &mut slip {
            *missing = None;
        }
        let cells = typed.differences(&undone) | slip.missing().into_iter().collect();
        let fix = Fix { slip, cells, repaired: proper.then_some(undone) };
        Some(Finding { fix, weight: lead.weight * thrift })
    }

    /// The summed thrift of the proper puzzles that clues in `lost` make, if they make any.
    fn thrift_of_fillings(&mut self, clues: &Grid, lost: CellSet, pattern: Pattern) -> Option<f64> {
        match (self.solutions(clues), lost.first()) {
            (1, None) => Some(self.thrift(clues, pattern)),
            (1.., Some(cell)) => {
                let rest = lost - CellSet::of(cell);
                let fillings = clues.candidates(cell).iter().map(|d| clues.with(cell, Some(d)));
                fillings.filter_map(|clues| self.thrift_of_fillings(&clues, rest, pattern)).sum1()
            }
            _ => None,
        }
    }

    /// Setters leave few spare clues, so a puzzle weighs half as much for each one.
    fn thrift(&mut self, puzzle: &Grid, pattern: Pattern) -> f64 {
        let mut can_spare = |cells: CellSet| self.solutions(&puzzle.only(!cells)) == 1;
        let spare: CellSet =
            puzzle.filled().iter().filter(|&cell| can_spare(CellSet::of(cell))).collect();
        let spares_an_orbit =
            pattern.orbits.iter().any(|&orbit| orbit.is_subset(spare) && can_spare(orbit));
        let start = if spares_an_orbit { SPARE_ORBIT } else { 1.0 };
        spare.iter().fold(start, |thrift, _| thrift / 2.0) + LEAST_THRIFT
    }
}
