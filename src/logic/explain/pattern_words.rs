//! The reasoning of a step, up to its conclusion. Chains have a file of their own.

use itertools::Itertools;

use super::chain_words;
use super::phrases::{
    Joint, all_of, any_cell, cells, is, kind, number, one_of, seen_by_all, sentence, units, within,
};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::board::Board;
use crate::logic::candidate::Choice;
use crate::logic::evidence::{AlignedPair, Deadly, Escape, Evidence, Fish, Subset, Wing};
use crate::logic::step::Step;

pub fn reasons(step: &Step, board: &Board) -> Vec<String> {
    match &step.evidence {
        Evidence::LastCell(unit) => vec![
            sentence!("{unit} has just one empty cell"),
            sentence!("the one digit that it lacks is {}", all_of(board.marks_in(unit.cells()))),
        ],
        Evidence::Single(Choice::DigitFor(cell)) => naked_single(board, *cell),
        Evidence::Single(Choice::PlaceFor(digit, unit)) => {
            hidden_single(board, *digit, *unit, CellSet::EMPTY)
        }
        Evidence::Direct(first, digit, unit) => {
            let ruled_out = first.outcome.removed()[*digit] & unit.cells();
            [reasons(first, board), hidden_single(board, *digit, *unit, ruled_out)].concat()
        }
        Evidence::NakedSubset(subset) => naked_subset(subset),
        Evidence::HiddenSubset(subset) => hidden_subset(subset),
        Evidence::Fish(found) => fish(board, found),
        Evidence::Wing(found) => wing(board, found),
        Evidence::AlignedPair(pair) => aligned_pair(board, pair),
        Evidence::Deadly(found, way_out) => [deadly(found), escape(found, *way_out)].concat(),
        Evidence::Cornered(rectangle, line) => chain_words::cornered(rectangle, line),
        Evidence::Chain(chain) => chain_words::chain(chain, step.outcome),
        Evidence::Refutation(line) => chain_words::refutation(line),
        Evidence::Agreement(choice, lines) => chain_words::agreement(*choice, lines),
    }
}

fn naked_single(board: &Board, cell: Cell) -> Vec<String> {
    let mut words = vec![sentence!("see which digits fit in {cell}")];
    let mut unexplained = !board.marks(cell);
    for unit in cell.units() {
        let held: DigitSet = unit.cells().iter().filter_map(|it| board.digits().get(it)).collect();
        if held.intersects(unexplained) {
            words.push(sentence!("its {} rules out {}", kind(unit), all_of(held & unexplained)));
        }
        unexplained -= held;
    }
    if !unexplained.is_empty() {
        words.push(sentence!("it has already had {} crossed off", all_of(unexplained)));
    }
    words.push(sentence!("that leaves only {}", all_of(board.marks(cell))));
    words
}

/// What keeps a digit out of the other open cells of a unit.
fn confinement(board: &Board, digit: Digit, unit: Unit) -> Vec<String> {
    let mut words = vec![sentence!("{unit} still needs its {digit}")];
    let mut unexplained = (unit.cells() & board.open()) - board.places(digit);
    for (blocker, blocked) in board.blockers(digit, unit.cells()) {
        let blocked_cells = within(unit, blocked, Joint::And);
        words.push(sentence!("the {digit} in {blocker} keeps it out of {blocked_cells}"));
        unexplained -= blocked;
    }
    if !unexplained.is_empty() {
        let crossed_off = within(unit, unexplained, Joint::And);
        words.push(sentence!("it has already been crossed off in {crossed_off}"));
    }
    words
}

fn hidden_single(board: &Board, digit: Digit, unit: Unit, just_ruled_out: CellSet) -> Vec<String> {
    let mut words = confinement(board, digit, unit);
    if !just_ruled_out.is_empty() {
        let cells = any_cell(just_ruled_out);
        words.push(sentence!("we have just seen that it cannot go in {cells}"));
    }
    words.push(sentence!("that leaves it one place"));
    words
}

fn naked_subset(&Subset { unit, cells: group, digits }: &Subset) -> Vec<String> {
    let count = number(group.len());
    vec![
        sentence!("only {} fit in {}", all_of(digits), cells(group)),
        sentence!("those {count} cells need {count} different digits, so they use these up"),
        sentence!("no other cell of {unit} can be {}", one_of(digits)),
    ]
}

fn hidden_subset(&Subset { unit, cells: group, digits }: &Subset) -> Vec<String> {
    let count = number(group.len());
    vec![
        sentence!(
            "in {unit}, the digits {} can only go in {}",
            all_of(digits),
            within(unit, group, Joint::And)
        ),
        sentence!("those {count} digits fill those {count} cells, leaving no room for any other"),
    ]
}

fn fish(board: &Board, Fish { digit, bases, covers }: &Fish) -> Vec<String> {
    let places = |base: &Unit| within(*base, board.places(*digit) & base.cells(), Joint::Or);
    if let ([base], [cover]) = (&bases[..], &covers[..]) {
        let pointing = vec![
            sentence!("so it can only go in {}", places(base)),
            sentence!("whichever it is, that is also the {digit} of {cover}"),
            sentence!("no other cell of {cover} can be {digit}"),
        ];
        return [confinement(board, *digit, *base), pointing].concat();
    }
    let count = number(bases.len());
    let each =
        bases.iter().map(|it| sentence!("the {digit} of {it} can only go in {}", places(it)));
    each.chain([
        sentence!("those {count} {digit}s all fall in {}, one in each", units(covers)),
        sentence!("no other cell of {} can be {digit}", units(covers)),
    ])
    .collect()
}

fn wing(
    board: &Board,
    &Wing { unit, group, tip, link, shared, is_doubly_linked }: &Wing,
) -> Vec<String> {
    let linked = group & board.places(link);
    let holding = (group & board.places(shared)) | CellSet::of(tip);
    let mut words = match (linked.single(), (group - linked).single()) {
        (Some(pivot), Some(other)) => three_cell_wing(board, pivot, [tip, other], shared),
        _ => {
            let (count, left) = (number(group.len()), board.marks_in(group) - DigitSet::of(link));
            let group = within(unit, group, Joint::And);
            vec![
                sentence!("{tip} is {}", one_of(board.marks(tip))),
                sentence!("if it is {link}, there can be no {link} in {}", any_cell(linked)),
                sentence!("in {unit}, only {} would then fit in {group}", all_of(left)),
                sentence!("those {count} cells would need all {count} digits, including {shared}"),
            ]
        }
    };
    words.push(sentence!("whatever happens, {shared} goes in {}", any_cell(holding)));
    if is_doubly_linked {
        let digits = all_of(board.marks_in(group));
        words.extend([
            sentence!("the same argument works with {link} and {shared} exchanged"),
            sentence!("so these cells and {tip} hold {digits} between them, once each"),
            sentence!(
                "a cell that clashes with all of a digit's places there cannot be that digit"
            ),
        ]);
    } else {
        words.push(seen_by_all(shared, holding.len()));
    }
    words
}

/// The XY-Wing and XYZ-Wing are told from the cell in the middle.
fn three_cell_wing(board: &Board, pivot: Cell, tips: [Cell; 2], shared: Digit) -> Vec<String> {
    let cases = tips.map(|tip| {
        let link = all_of(board.marks(tip) - DigitSet::of(shared));
        sentence!("if it is {link}, then {tip} cannot be {link} and must be {shared}")
    });
    [&[sentence!("{pivot} is {}", one_of(board.marks(pivot)))][..], &cases].concat()
}

fn aligned_pair(
    board: &Board,
    &AlignedPair { target, partner, emptied }: &AlignedPair,
) -> Vec<String> {
    let digit = target.digit;
    let mut words = vec![
        sentence!("suppose that {}", is(target)),
        sentence!(
            "{partner} would have to be {}",
            one_of(board.marks(partner) - DigitSet::of(digit))
        ),
    ];
    words.extend(emptied.iter().map(|cell| {
        let other = all_of(board.marks(cell) - DigitSet::of(digit));
        sentence!("if {other}, nothing is left for {cell}, which is {digit} or {other}")
    }));
    words.push(sentence!("none of these works, so the supposition is wrong"));
    words
}

fn deadly(&Deadly { cells: group, extras, digits }: &Deadly) -> Vec<String> {
    let way_out = |digit| format!("{digit} in {}", any_cell(extras[digit]));
    let ways_out = extras.digits().iter().map(way_out).join("; or ");
    let mut words = match digits {
        Some(digits) => vec![
            sentence!("suppose that only {} were used in {}", all_of(digits), cells(group)),
            sentence!("the two could then be swapped in those cells, giving a second solution"),
            sentence!("the puzzle has only one, so some other digit must be used there"),
        ],
        None => vec![
            match extras.len() {
                1 => sentence!("suppose that {ways_out} were wrong"),
                _ => sentence!("suppose that none of these were right: {ways_out}"),
            },
            sentence!("every empty cell would then have exactly two digits"),
            sentence!("each missing digit would also have two places in its row, column and box"),
            sentence!("any solution would then have a twin, with the other digit in every cell"),
            sentence!("the puzzle has only one solution, so that cannot happen"),
        ],
    };
    words.push(sentence!("the only way out is {ways_out}"));
    words
}

fn escape(deadly: &Deadly, escape: Escape) -> Vec<String> {
    let (roof, extras) = (deadly.extras.cells(), deadly.extras.digits());
    match escape {
        Escape::OneCell(cell) => vec![sentence!("{cell} must be {}", one_of(extras))],
        Escape::OneDigit(digit) => vec![seen_by_all(digit, roof.len())],
        Escape::Subset(Subset { unit, cells: group, digits }) => {
            let count = number(digits.len());
            vec![
                sentence!("so one of those cells is {}", one_of(extras)),
                sentence!("nothing but {} fits in {}", one_of(digits), cells(group)),
                sentence!("that makes {count} cells of {unit} with {count} digits between them"),
                sentence!("they use those digits up"),
            ]
        }
        Escape::Pinned(digit, unit) => vec![
            sentence!("in {unit}, the {digit} can only go in {}", within(unit, roof, Joint::Or)),
            sentence!("so one of the two is {digit}, and the other has to be {}", one_of(extras)),
        ],
    }
}
