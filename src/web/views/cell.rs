use std::fmt::Write;

use yew::{Html, html};

use super::markup::{element, text};
use crate::app::{Kind, Scene};
use crate::grid::{Cell, Digit};

/// A way in which a cell can stand out: whether it does, its class, and what a screen reader adds.
type Highlight = (bool, &'static str, &'static str);

pub fn view(scene: &Scene, cell: Cell, selected: bool) -> Html {
    let contents = scene.board.get(cell);
    let shown = contents.shown();
    let (mut class, mut label) = (String::new(), describe(scene, cell));
    for (applies, name, words) in highlights(scene, cell) {
        if applies {
            _ = write!(class, "{name} ");
            label.push_str(words);
        }
    }
    let letter =
        scene.lettered.iter().find(|(lettered, _)| *lettered == cell).map(|&(_, letter)| letter);
    let corner = contents.overruled().map(Digit::to_char).or(letter);
    let kind = shown.map(|(_, kind)| match kind {
        Kind::Clue => "clue",
        Kind::Entry => "entry",
        Kind::Solved => "solved",
    });
    html! {
        <div
            role="gridcell"
            {class}
            tabindex={if selected { "0" } else { "-1" }}
            aria-selected={if selected { "true" } else { "false" }}
            aria-invalid={(scene.clashing | scene.wrong).contains(cell).then_some("true")}
            aria-label={label}
            data-cell={cell.index().to_string()}
            data-digit={shown.map(|(digit, _)| digit.to_string())}
            data-kind={kind}
            data-corner={corner.map(String::from)}
        >
            { face(scene, cell) }
        </div>
    }
}

fn highlights(scene: &Scene, cell: Cell) -> [Highlight; 10] {
    let digit_in = |cell: Cell| scene.board.get(cell).shown().map(|(digit, _)| digit);
    let same_digit = digit_in(cell).is_some() && scene.centre.and_then(digit_in) == digit_in(cell);
    [
        (scene.centre.is_some_and(|centre| centre.peers().contains(cell)), "peer", ""),
        (same_digit, "same", ""),
        (scene.clashing.contains(cell), "wrong", ", clashes"),
        (scene.wrong.contains(cell), "wrong", ", marked as wrong"),
        (scene.struck.contains(cell), "struck", ", ruled out"),
        (scene.area.contains(cell), "area", ""),
        (scene.focus.contains(cell), "focus", ", highlighted"),
        (scene.doubtful.contains(cell), "focus doubtful", ", doubtful: compare with the picture"),
        (scene.supports.contains(cell), "support", ", part of the reason"),
        (scene.corrected.contains(cell), "overruled", ""),
    ]
}

fn face(scene: &Scene, cell: Cell) -> Html {
    let contents = scene.board.get(cell);
    let mark = |digit: Digit| {
        let roles = [(&scene.removed, "removed"), (&scene.on, "on"), (&scene.off, "off")];
        let role = roles
            .iter()
            .find(|(marks, _)| marks[cell].contains(digit))
            .map_or("", |(_, role)| role);
        if contents.marks.contains(digit) {
            text("span", role, &digit.to_string())
        } else {
            text("span", "", "")
        }
    };
    match contents.shown() {
        Some((digit, _)) => digit.to_string().into(),
        None if contents.marks.is_empty() => Html::default(),
        None => element("div", "marks", Digit::all().map(mark).collect()),
    }
}

fn describe(scene: &Scene, cell: Cell) -> String {
    let contents = scene.board.get(cell);
    let mut label = format!("Row {}, column {}: ", cell.row() + 1, cell.column() + 1);
    _ = match contents.shown() {
        Some((digit, Kind::Clue)) => write!(label, "{digit}, clue"),
        Some((digit, Kind::Entry)) => write!(label, "{digit}, your answer"),
        Some((digit, Kind::Solved)) => write!(label, "{digit}, solved"),
        None if contents.marks.is_empty() => write!(label, "empty"),
        None => {
            label.push_str("pencil marks");
            contents.marks.iter().try_for_each(|digit| write!(label, " {digit}"))
        }
    };
    if let Some(digit) = contents.overruled() {
        let fault = if scene.corrected.contains(cell) { "was wrong" } else { "differs" };
        _ = write!(label, ", your {digit} {fault}");
    }
    label
}
