//! The arrows of a chain, drawn over the grid at a hundred units to a cell.

use yew::Html;

use crate::logic::{Candidate, Link};

const OPENING: &str = r#"<svg class="links" viewBox="0 0 900 900" aria-hidden="true">
<marker id="arrow" viewBox="-4 -2 4 4" orient="auto" markerWidth="4" markerHeight="4">
<path d="M-4-2 0 0-4 2z"/></marker>"#;
/// How far short of its digits an arrow stops.
const GAP: i32 = 14;
/// Between neighbouring marks the gap shrinks, as if they were this far apart.
const SHORTEST: f32 = 40.0;

pub fn view(links: &[Link]) -> Html {
    if links.is_empty() {
        return Html::default();
    }
    let arrows = links.iter().fold(OPENING.to_owned(), |svg, link| svg + &arrow(link));
    Html::from_html_unchecked((arrows + "</svg>").into())
}

/// It bows, so that two along one line can be told apart.
fn arrow(link: &Link) -> String {
    let ([from_x, from_y], [to_x, to_y]) = (centre(link.from), centre(link.to));
    let (across, down) = (to_x - from_x, to_y - from_y);
    let length = ((across * across + down * down) as f32).sqrt().max(SHORTEST) as i32;
    let (gap_x, gap_y) = (across * GAP / length, down * GAP / length);
    let (bow_x, bow_y) = ((from_x + to_x) / 2 + gap_y * 2, (from_y + to_y) / 2 - gap_x * 2);
    format!(
        r#"<path class="{}" marker-end="url(#arrow)" d="M{} {}Q{bow_x} {bow_y} {} {}"/>"#,
        if link.is_strong { "strong" } else { "weak" },
        from_x + gap_x,
        from_y + gap_y,
        to_x - gap_x,
        to_y - gap_y
    )
}

/// The middle of a pencil mark, as `.marks` in `board.css` places it.
fn centre(Candidate { cell, digit }: Candidate) -> [i32; 2] {
    [(cell.column(), digit.index() % 3), (cell.row(), digit.index() / 3)]
        .map(|(cell, mark)| (cell * 100 + 19 + mark * 31) as i32)
}
