//! Placing the corners of a grid by hand.

use web_sys::Element;
use yew::{Callback, Html, PointerEvent, TargetCast, html};

use crate::app::pictures::{Command, Placing};
use crate::app::{self, Action};
use crate::job::picture::SCALE;
use crate::web::views::Ui;
use crate::web::views::markup::{element, paragraph, tag, text};

const SEND: fn(Command) -> app::Command = app::Command::Picture;

pub fn view(ui: Ui) -> Vec<Html> {
    let Some(placing) = &ui.state.pictures.placing else {
        return vec![paragraph("Reading the picture, on this device…")];
    };
    let failure = placing
        .failure
        .as_ref()
        .map(|failure| tag("p", "problem").with("role", "alert").saying(failure));
    let corners = [("A", 0), ("B", 1), ("C", 2), ("D", 3)]
        .map(|(name, corner)| (name, SEND(Command::ChooseCorner(corner))));
    let [x, y] = placing.corners[placing.chosen].map(usize::from);
    let across = ui.slider("Across", x, SCALE.into(), None, |x| {
        SEND(Command::Slide(0, x.unwrap_or(0) as u16))
    });
    let down = ui
        .slider("Down", y, SCALE.into(), None, |y| SEND(Command::Slide(1, y.unwrap_or(0) as u16)));
    vec![
        failure.unwrap_or_default(),
        text("p", "muted", "Drag the four points to the corners of the grid."),
        picture(ui, placing),
        ui.button("Read the grid", SEND(Command::ReadWithin)).class("primary").view(),
        ui.choices(
            "Corner to move",
            "choices",
            &corners,
            SEND(Command::ChooseCorner(placing.chosen)),
        ),
        element(
            "div",
            "field",
            vec![text("small", "", "Across"), across, text("small", "", "Down"), down],
        ),
    ]
}

fn picture(ui: Ui, placing: &Placing) -> Html {
    let follow = |command: fn([u16; 2]) -> Command| {
        let send = ui.send.clone();
        Callback::from(move |event: PointerEvent| {
            let image: Element = event.target_unchecked_into();
            let place = [
                (event.offset_x(), image.client_width()),
                (event.offset_y(), image.client_height()),
            ];
            if event.buttons() != 0 {
                let place = place.map(|(at, side)| {
                    (at.min(side).max(0) * i32::from(SCALE) / side.max(1)) as u16
                });
                send.emit(Action::Command(SEND(command(place))));
            }
        })
    };
    let percent = |place: u16| format!("{}.{}%", place / 10, place % 10);
    let mut shapes = Vec::new();
    for (index, name) in ["A", "B", "C", "D"].into_iter().enumerate() {
        let ([x, y], [next_x, next_y]) =
            (placing.corners[index].map(percent), placing.corners[(index + 1) % 4].map(percent));
        shapes.push(
            tag("line", "")
                .with_text("x1", &x)
                .with_text("y1", &y)
                .with_text("x2", &next_x)
                .with_text("y2", &next_y)
                .empty(),
        );
        shapes.push(
            tag("circle", "").with("r", "11").with_text("cx", &x).with_text("cy", &y).empty(),
        );
        shapes.push(
            tag("text", "").with("dy", "-16").with_text("x", &x).with_text("y", &y).saying(name),
        );
    }
    let image = tag("img", "")
        .with("alt", "Your picture")
        .with("draggable", "false")
        .with_shared("src", &placing.preview);
    html! {
        <div class="placing" onpointerdown={follow(Command::Grab)} onpointermove={follow(Command::Drag)}>
            { image.empty() }
            { tag("svg", "").with("aria-hidden", "true").holding(shapes) }
        </div>
    }
}
