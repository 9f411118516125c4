use yew::Html;

use super::Parts;
use crate::app;
use crate::app::hints::{Command, Hinting, Stage};
use crate::logic::{Explanation, Hint};
use crate::web::views::Ui;
use crate::web::views::markup::{list, paragraph, row};

const SEND: fn(Command) -> app::Command = app::Command::Hint;

pub const OTHER_HELP: [(&str, app::Command); 3] = [
    ("Walkthrough", app::Command::Hint(Command::Walkthrough)),
    ("Why this cell?", app::Command::Hint(Command::Why)),
    ("Fill in candidates", app::Command::Hint(Command::FillCandidates)),
];

pub fn view(ui: Ui, hinting: &Hinting) -> Parts {
    let (title, words, next) = match (&hinting.hint, hinting.stage) {
        (None, _) => return Parts::new("Thinking…", Vec::new(), Vec::new()),
        (Some(Hint::Mistake(mistake)), _) => {
            ("First, a mistake", paragraph(&mistake.message), Some("Rub out"))
        }
        (Some(Hint::Finished), _) => {
            ("Finished", paragraph("Every cell is filled, and correctly."), None)
        }
        (Some(Hint::Stuck), _) => {
            ("No step", paragraph("Nothing more follows from these clues."), None)
        }
        (Some(Hint::Step(step)), Stage::Look) => {
            ("Where to look", paragraph(&step.look), Some("Tell me more"))
        }
        (Some(Hint::Step(step)), Stage::Name) => (
            step.name.as_str(),
            list(vec![paragraph(&step.look), paragraph(&step.gist)]),
            Some("Show why"),
        ),
        (Some(Hint::Step(step)), Stage::Reasoning) => {
            (step.name.as_str(), reasoning(step), Some("Apply"))
        }
    };
    let next =
        next.map(|label| ui.button(label, SEND(hinting.next_command())).class("accent").view());
    Parts {
        subject: title.into(),
        is_long: hinting.stage == Stage::Reasoning,
        ..Parts::new(
            title,
            vec![next.unwrap_or_default()],
            vec![words, row(ui.buttons(&OTHER_HELP))],
        )
    }
}

pub fn reasoning(step: &Explanation) -> Html {
    list(step.reasoning.iter().map(|sentence| paragraph(sentence)).collect())
}
