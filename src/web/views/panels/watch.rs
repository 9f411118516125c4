use yew::Html;

use super::Parts;
use crate::app::watching::{Command, SPEEDS, Watching};
use crate::app::{self, racing};
use crate::job::Method;
use crate::job::watch::Frame;
use crate::web::views::Ui;
use crate::web::views::markup::{element, row, tag, text};
use crate::words::Grouped;

const SEND: fn(Command) -> app::Command = app::Command::Watch;

pub fn view(ui: Ui, watching: &Watching) -> Parts {
    let none_yet = Frame::default();
    let frame = watching.frame.as_deref().unwrap_or(&none_yet);
    let (is_moving, goes_on) = (watching.is_moving(), !watching.has_ended());
    let (play, play_icon) = if is_moving { ("Pause", "pause") } else { ("Play", "play") };
    let controls = vec![
        ui.button("Step back", SEND(Command::Back))
            .icon("previous")
            .enabled(watching.step() > 0)
            .view(),
        ui.button(play, SEND(Command::PlayOrPause)).icon(play_icon).view(),
        ui.button("Step forward", SEND(Command::Forward)).icon("next").enabled(goes_on).view(),
        ui.button("Skip to end", SEND(Command::SkipToEnd)).icon("end").enabled(goes_on).view(),
    ];
    let words = match &frame.progress {
        Some(progress) if watching.is_rushing() => format!("Searching… {progress}"),
        _ => frame.words.clone(),
    };
    // Only a step that the person stopped on is read out.
    let event = tag("p", "event")
        .with("aria-live", if is_moving { "off" } else { "polite" })
        .saying(&words);
    let methods = Method::ALL.map(|method| (method.name(), SEND(Command::Choose(method))));
    let methods = ui.choices("Method", "choices", &methods, SEND(Command::Choose(watching.method)));
    let compare = ui.button("Compare", app::Command::Race(racing::Command::Start)).view();
    let body = vec![event, figures(frame), speed(ui, watching), row(vec![methods, compare])];
    Parts { is_announced: false, ..Parts::new("Search", controls, body) }
}

fn figures(frame: &Frame) -> Html {
    let tally = frame.tally;
    let figure = |number: u64, name: &str| {
        element(
            "p",
            "",
            vec![text("b", "", &Grouped(number).to_string()), " ".into(), text("small", "", name)],
        )
    };
    let line = tag("polyline", "").with_text("points", &frame.plot).empty();
    let plot = tag("svg", "plot").with("role", "img").with("aria-label", "Depth over time");
    let plot = plot
        .with("viewBox", "0 -4 100 108")
        .with("preserveAspectRatio", "none")
        .holding(vec![line]);
    element(
        "div",
        "figures",
        vec![
            figure(tally.placements, "placements"),
            figure(tally.retreats, "retreats"),
            figure(tally.depth as u64, "depth"),
            plot,
        ],
    )
}

fn speed(ui: Ui, watching: &Watching) -> Html {
    let name = SPEEDS[watching.speed].name;
    let slider = ui.slider("Speed", watching.speed, SPEEDS.len() - 1, Some(name), |speed| {
        SEND(Command::SetSpeed(speed.unwrap_or(0) as usize))
    });
    element("div", "speed", vec![slider, text("small", "", name)])
}
