use yew::Html;

use super::Parts;
use crate::app::diagnosis::{Command, Diagnosis};
use crate::app::{self, Lane, checking};
use crate::diagnose::Ambiguity;
use crate::job::Counted;
use crate::web::views::Ui;
use crate::web::views::markup::{group, list, paragraph, row, tag};
use crate::words::counted;

const SEND: fn(Command) -> app::Command = app::Command::Diagnosis;

pub fn view(ui: Ui, diagnosis: &Diagnosis) -> Parts {
    let Some(findings) = &diagnosis.findings else {
        return Parts::new("Looking for a slip…", Vec::new(), Vec::new());
    };
    let mut parts = Parts::new("Compare with the paper", Vec::new(), Vec::new());
    if !findings.suggestions.is_empty() {
        let fixes = findings
            .suggestions
            .iter()
            .enumerate()
            .map(|(index, fix)| ui.button(&fix.words, SEND(Command::Apply(index))).view());
        parts.body.push(group("Likely fixes", "fixes", fixes.collect()));
    }
    if let Some(ambiguity) = &findings.ambiguity {
        let Counted { number, is_exact } = diagnosis.counted;
        let (shown, number) =
            (diagnosis.solution_on(ui.state.board()), counted(number, "solution"));
        parts.title = match (shown, is_exact) {
            (None, true) => number,
            (None, false) => format!("More than {number}"),
            (Some(index), true) => format!("{} of {number}", index + 1),
            (Some(index), false) => format!("{} of more than {number}", index + 1),
        };
        parts.is_announced = !ui.state.is_busy(Lane::Panel);
        parts.controls = stepper(ui, diagnosis);
        parts.body.push(several(ui, diagnosis, ambiguity));
        return parts;
    }
    if let Some((_, words)) = &findings.contradiction {
        parts.body.push(paragraph(&format!(
            "No single slip was found that explains it. {words} They are marked on the grid."
        )));
    } else if findings.suggestions.is_empty() {
        parts.body.push(paragraph(
            "No single slip was found that explains it. Start with the marked cells.",
        ));
    }
    parts.body.push(row(ui.buttons(&[(
        "Some of these digits are my own",
        app::Command::Check(checking::Command::ChooseClues),
    )])));
    parts
}

fn stepper(ui: Ui, diagnosis: &Diagnosis) -> Vec<Html> {
    let shown = diagnosis.solution_on(ui.state.board());
    let (previous, next) =
        (shown.and_then(|index| index.checked_sub(1)), shown.map_or(0, |index| index + 1));
    let has_next = (next as u64) < diagnosis.counted.number;
    vec![
        ui.button("Previous solution", SEND(Command::ShowSolution(previous.unwrap_or(0))))
            .icon("previous")
            .enabled(previous.is_some())
            .view(),
        ui.button("Next solution", SEND(Command::ShowSolution(next)))
            .icon("next")
            .enabled(has_next)
            .view(),
    ]
}

fn several(ui: Ui, diagnosis: &Diagnosis, ambiguity: &Ambiguity) -> Html {
    let words = format!(
        "They differ in the {} tinted cells. A clue may be missing.",
        ambiguity.undecided().len()
    );
    let possibilities = ui.button("Show what each cell can be", SEND(Command::TogglePossibilities));
    let mut buttons = vec![possibilities.pressed(diagnosis.shows_possibilities).view()];
    let mut progress = Html::default();
    if ui.state.is_busy(Lane::Panel) {
        buttons.push(ui.button("Cancel", SEND(Command::StopCounting)).view());
        progress = tag("progress", "").with("aria-label", "Counting").empty();
    } else if !diagnosis.counted.is_exact {
        buttons.push(ui.button("Count them all", SEND(Command::CountOn)).view());
    }
    list(vec![paragraph(&words), row(buttons), progress])
}
