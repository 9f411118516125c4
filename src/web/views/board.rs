use yew::{Callback, Html, MouseEvent, html};

use super::markup::{element, list, tag};
use super::panels::picture::straightened;
use super::{Ui, cell, chain};
use crate::app::{Action, Command};
use crate::grid::{Cell, Unit};
use crate::web::dom::closest;
use crate::words::parse_number;

pub fn view(ui: Ui) -> Html {
    let scene = ui.state.scene();
    let row = |number: usize| {
        let cells = Unit::row(number)
            .cells()
            .iter()
            .map(|cell| cell::view(&scene, cell, cell == ui.state.cursor));
        tag("div", "").with("role", "row").holding(cells.collect())
    };
    let on_cell = |command: fn(Cell) -> Command| {
        let send = ui.send.clone();
        Callback::from(move |event: MouseEvent| {
            if let Some(cell) = cell_under(&event) {
                send.emit(Action::Command(command(cell)));
            }
        })
    };
    let cells = html! {
        <div class="cells" role="grid" aria-label="Sudoku grid" onmousedown={on_cell(Command::Select)} onclick={on_cell(Command::Tap)}>
            { list((0..9).map(row).collect()) }
        </div>
    };
    match ui.state.review().filter(|review| review.covers_grid && ui.state.panel.is_none()) {
        Some(review) => element("div", "board covered", vec![cells, straightened(review, "cover")]),
        None => element("div", "board", vec![cells, chain::view(&scene.links)]),
    }
}

fn cell_under(event: &MouseEvent) -> Option<Cell> {
    Cell::new(parse_number(&closest(event, "[data-cell]")?.get_attribute("data-cell")?)?)
}
