use super::{Parts, hint};
use crate::app;
use crate::app::walkthrough::{Command, Tour};
use crate::job::Question;
use crate::web::views::Ui;
use crate::web::views::markup::{paragraph, row, text};

const SEND: fn(Command) -> app::Command = app::Command::Tour;

pub fn view(ui: Ui, tour: &Tour) -> Parts {
    let (shown, total) = (tour.shown(), tour.walkthrough.steps.len());
    let is_hardest = tour.walkthrough.hardest == Some(shown.start);
    let (title, name, words) = match tour.steps() {
        [step] => {
            let name = format!(
                "{} · {}{}",
                step.name,
                step.level,
                if is_hardest { " · the hardest step" } else { "" }
            );
            (format!("Step {} of {total}", shown.end), name, hint::reasoning(step))
        }
        run => (
            format!("Steps {}–{} of {total}", shown.start + 1, shown.end),
            format!("{} singles", run.len()),
            paragraph(
                "In turn, each highlighted digit has only one place left, or is the only one left for its cell.",
            ),
        ),
    };
    let purpose = match tour.question {
        Question::Why(cell) => text("p", "muted", &format!("Only the steps that lead to {cell}.")),
        _ => Default::default(),
    };
    let controls = vec![
        ui.button("Previous step", SEND(Command::Previous))
            .icon("previous")
            .enabled(shown.start > 0)
            .view(),
        ui.button("Next step", SEND(Command::Next)).icon("next").enabled(shown.end < total).view(),
    ];
    let options = row(vec![
        ui.button("Singles one by one", SEND(Command::ToggleFolding)).pressed(!tour.folded).view(),
        ui.button("Go to the hardest", SEND(Command::Hardest)).enabled(!is_hardest).view(),
    ]);
    Parts {
        subject: title.clone(),
        is_long: true,
        ..Parts::new(&title, controls, vec![text("h3", "", &name), words, purpose, options])
    }
}
