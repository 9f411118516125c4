use super::Parts;
use crate::app;
use crate::app::checking::{Checking, Command, Stage};
use crate::grid::CellSet;
use crate::web::views::Ui;
use crate::web::views::markup::{paragraph, row};
use crate::words::counted;

const SEND: fn(Command) -> app::Command = app::Command::Check;

pub fn view(ui: Ui, checking: &Checking) -> Parts {
    let count = checking.wrong.len();
    let how_many = format!(
        "{} {} wrong",
        counted(count as u64, "answer"),
        if count == 1 { "is" } else { "are" }
    );
    let (words, more) = match checking.stage {
        Stage::CluesUnfinished => ("Enter the rest of the clues first.".into(), None),
        Stage::NothingToCheck => {
            ("There are no answers to check yet. Hint also checks pencil marks.".into(), None)
        }
        Stage::AllRight => ("Everything is right so far.".into(), None),
        Stage::Finished => {
            return Parts::new(
                "Well done!",
                Vec::new(),
                vec![paragraph("The grid is complete, and every digit is correct.")],
            );
        }
        Stage::SomethingWrong => ("At least one answer is wrong.".into(), Some("How many?")),
        Stage::HowMany => (how_many + ".", Some("Where?")),
        Stage::Where => (how_many + ", marked on the grid.", None),
    };
    let more = more.map(|label| ui.button(label, SEND(Command::Check)).class("accent").view());
    let remedies = [
        ("Reveal this cell", SEND(Command::Reveal)),
        ("Remove wrong digits", SEND(Command::RemoveWrong)),
    ];
    let remedies = row(ui.buttons(&remedies[..if count == 0 { 1 } else { 2 }]));
    Parts::new("Your answers", vec![more.unwrap_or_default()], vec![paragraph(&words), remedies])
}

pub fn converting(ui: Ui, chosen: CellSet) -> Parts {
    let label = match chosen.len() {
        0 => "Turn into answers".into(),
        1 => "Turn 1 clue into an answer".into(),
        count => format!("Turn {count} clues into answers"),
    };
    let convert = ui
        .button(&label, SEND(Command::ConvertClues))
        .class("accent")
        .enabled(!chosen.is_empty())
        .view();
    let help = paragraph(
        "Tap each digit that you worked out yourself, or move to it and press the space bar.",
    );
    Parts::new("Choose your own digits", Vec::new(), vec![help, row(vec![convert])])
}
