//! A collection's list. Only the lines in sight exist, so its length does not matter.

use web_sys::Element;
use yew::{Callback, Event, Html, TargetCast, html};

use crate::app::Action;
use crate::app::collection::{Collection, Command, Filter};
use crate::job::rows::{Outcome, Row};
use crate::logic::Difficulty;
use crate::web::views::Ui;
use crate::web::views::markup::{element, group, tag, text};
use crate::web::views::panels::collection::{SEND, filter_name, filters, next_action, progress};
use crate::words::{Grouped, counted};

/// The two must agree with `.lines` in `sheet.css`.
const LINES_IN_SIGHT: usize = 6;
const LINE_HEIGHT: usize = 46;
/// Browsers cap the height of an element, so a longer list scrolls faster.
const TALLEST: usize = 8_000_000;

pub fn view(ui: Ui) -> Vec<Html> {
    let Some(collection) = &ui.state.collection else { return Vec::new() };
    let choice = |(words, filter): &(String, Filter)| {
        ui.button(words, SEND(Command::SetFilter(*filter)))
            .pressed(*filter == collection.filter)
            .view()
    };
    let filters =
        group("Filter", "choices wraps", filters(collection).iter().map(choice).collect());
    let can_rate = collection.is_solved && !collection.is_rated && !collection.task.is_running();
    let rate = can_rate.then(|| ui.button("Rate them all", SEND(Command::Rate)).view());
    let actions =
        element("div", "pairs", vec![next_action(ui, collection), rate.unwrap_or_default()]);
    vec![actions, progress(ui, collection), histogram(collection), filters, lines(ui, collection)]
}

fn lines(ui: Ui, collection: &Collection) -> Html {
    let (first, mut count) = (collection.scrolled, collection.count(collection.filter));
    let in_sight = if collection.filter == Filter::Unread {
        count = collection.problems.len();
        collection
            .problems
            .iter()
            .skip(first)
            .take(LINES_IN_SIGHT)
            .map(|problem| text("p", "", problem))
            .collect()
    } else {
        let rows = collection.store.listed(collection.outcome_filter(), first, LINES_IN_SIGHT);
        rows.into_iter().map(|(index, row)| line(ui, index, row)).collect()
    };
    let out_of_sight = count.saturating_sub(LINES_IN_SIGHT);
    let height = (out_of_sight.min(TALLEST / LINE_HEIGHT) * LINE_HEIGHT) as u64;
    let send = ui.send.clone();
    let onscroll = Callback::from(move |event: Event| {
        let top = (event.target_unchecked_into::<Element>().scroll_top() as u64).min(height);
        let first = (top * out_of_sight as u64 + height / 2) / height.max(1);
        send.emit(Action::Command(SEND(Command::Scroll(first as usize))));
    });
    // The security policy forbids a `style` attribute, but an SVG has a height of its own.
    let spacer = tag("svg", "")
        .with("width", "1")
        .with_text("height", &height.to_string())
        .with("aria-hidden", "true");
    html! {
        <div key={filter_name(collection.filter)} class="lines scrolls" tabindex="0" {onscroll}>
            { element("div", "", in_sight) }
            { spacer.empty() }
        </div>
    }
}

fn line(ui: Ui, index: usize, row: Row) -> Html {
    let verdict = match row.outcome() {
        None => "waiting",
        Some(Outcome::Unique) => "one solution",
        Some(Outcome::Many) => "several solutions",
        Some(Outcome::NoSolution) => "no solution",
        Some(Outcome::Conflict) => "a clash",
    };
    let is_present = row.clues() == *ui.state.clues();
    let mut note = format!(
        "Line {} · {}",
        Grouped(row.line().into()),
        counted(row.clues().filled().len() as u64, "clue")
    );
    if let Some(level) = row.level() {
        note = format!("{note} · rated {level}");
    }
    ui.button(
        &format!("Puzzle {}: {verdict}", Grouped(index as u64 + 1)),
        SEND(Command::Open(index)),
    )
    .class(if is_present { "accent" } else { "" })
    .note(&note)
    .view()
}

fn histogram(collection: &Collection) -> Html {
    let counts = collection.store.difficulties;
    let most = counts.into_iter().fold(0, usize::max).to_string();
    let mut parts = Vec::new();
    for (word, count) in Difficulty::ALL.into_iter().zip(counts).filter(|_| most != "0") {
        let bar = tag("progress", "")
            .with("aria-hidden", "true")
            .with_text("max", &most)
            .with_text("value", &count.to_string());
        parts.extend([
            text("span", "", word.name()),
            bar.empty(),
            text("span", "", &Grouped(count as u64).to_string()),
        ]);
    }
    element("div", "histogram", parts)
}
