use yew::Html;

use super::Parts;
use crate::app::collection::{Collection, Command, Filter, Status};
use crate::app::{self, Sheet};
use crate::job::rows::{Outcome, Pass};
use crate::web::views::Ui;
use crate::web::views::markup::{element, list, paragraph, row, tag, text};
use crate::words::{Grouped, counted};

pub const SEND: fn(Command) -> app::Command = app::Command::Collection;

pub fn view(ui: Ui, collection: &Collection) -> Parts {
    let (present, total) = (collection.present, collection.store.len());
    let title = match collection.store.get(present) {
        Some(row) if row.clues() == *ui.state.clues() => {
            format!("Puzzle {} of {}", Grouped(present as u64 + 1), Grouped(total as u64))
        }
        _ => counted(total as u64, "puzzle"),
    };
    let controls = vec![
        ui.button("Previous puzzle", SEND(Command::Step { forward: false }))
            .icon("previous")
            .enabled(present > 0)
            .view(),
        ui.button("Next puzzle", SEND(Command::Step { forward: true }))
            .icon("next")
            .enabled(present + 1 < total)
            .view(),
    ];
    let buttons = vec![
        ui.button("Show the list", app::Command::ShowSheet(Sheet::List)).view(),
        next_action(ui, collection),
    ];
    let mut body = vec![row(buttons), totals(collection), progress(ui, collection)];
    // A phone shows only the top of the panel, and anything but success must be seen.
    if collection.task.status != Status::Done {
        body.rotate_right(1);
    }
    Parts {
        is_announced: !collection.task.is_running(),
        ..Parts::new(&title, controls, body).closed_by(SEND(Command::Hide))
    }
}

pub fn next_action(ui: Ui, collection: &Collection) -> Html {
    match collection {
        _ if collection.task.is_running() => ui.button("Cancel", SEND(Command::Cancel)).view(),
        Collection { is_solved: true, .. } => {
            ui.button("Download results", SEND(Command::Download)).view()
        }
        Collection { is_whole: true, .. } => ui.button("Start again", SEND(Command::Solve)).view(),
        _ => Html::default(),
    }
}

pub fn filter_name(filter: Filter) -> &'static str {
    match filter {
        Filter::All => "in all",
        Filter::Only(Outcome::Unique) => "with one solution",
        Filter::Only(Outcome::Many) => "with several",
        Filter::Only(Outcome::NoSolution) => "with none",
        Filter::Only(Outcome::Conflict) => "with a clash",
        Filter::Unread => "unreadable",
    }
}

/// The filters that have something to list, each with its count in words.
pub fn filters(collection: &Collection) -> Vec<(String, Filter)> {
    let [unique, many, none, conflict] = Outcome::ALL.map(Filter::Only);
    let mut filters = Vec::new();
    for filter in [Filter::All, unique, many, none, conflict, Filter::Unread] {
        if let count @ 1.. = collection.count(filter) {
            filters.push((format!("{} {}", Grouped(count as u64), filter_name(filter)), filter));
        }
    }
    filters
}

fn totals(collection: &Collection) -> Html {
    element(
        "ul",
        "totals",
        filters(collection).iter().skip(1).map(|(words, _)| text("li", "", words)).collect(),
    )
}

pub fn progress(ui: Ui, collection: &Collection) -> Html {
    let task = &collection.task;
    let verb = match task.pass {
        Pass::Solve => "solved",
        Pass::Rate => "rated",
        Pass::Export { .. } => "written",
    };
    let (done, rate) =
        (Grouped(task.done as u64), Grouped(task.done as u64 * 1000 / task.elapsed_ms.max(1)));
    let words = match task.status {
        Status::Running => format!("{done} {verb}, at {rate} a second…"),
        Status::Done if task.pass == Pass::Rate => {
            "Every puzzle with one solution is rated.".into()
        }
        Status::Done => format!("All {done} {verb}, at {rate} a second."),
        Status::Cancelled => format!("Cancelled with {done} {verb}: this is not complete."),
        Status::Failed => format!("Failed with {done} {verb}: this is not complete."),
    };
    if !task.is_running() {
        return paragraph(&words);
    }
    // While the file is still being read, the share read so far says how many puzzles are to come.
    let read = ui
        .state
        .reading
        .as_ref()
        .filter(|reading| reading.has_puzzles())
        .map_or(1000, |reading| reading.sent * 1000 / reading.size.max(1));
    let share = task.done as u64 * read / collection.store.len().max(1) as u64;
    let bar = tag("progress", "")
        .with("aria-label", "Progress")
        .with("max", "1000")
        .with_text("value", &share.to_string());
    list(vec![bar.empty(), paragraph(&words)])
}
