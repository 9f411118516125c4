use yew::Html;

use crate::app::{Command, Lane, racing};
use crate::job::race::Standing;
use crate::web::views::Ui;
use crate::web::views::markup::{element, tag, text};
use crate::words::Grouped;

pub fn view(ui: Ui) -> Vec<Html> {
    let is_running = ui.state.is_busy(Lane::Sheet);
    let heading = |name: &&str| tag("th", "").with("scope", "col").saying(name);
    let headings =
        element("tr", "", ["Method", "Steps", "Placements", "Time"].iter().map(heading).collect());
    let mut parts = vec![element("thead", "", vec![headings])];
    parts.extend(ui.state.standings.iter().map(lines));
    let stop = ui.button("Stop", Command::Race(racing::Command::Stop)).enabled(is_running).view();
    let note = "Measured just now, up to the first solution. A run is given up after 20 seconds.";
    vec![element("table", "race", parts), text("p", "muted", note), stop]
}

fn lines(standing: &Standing) -> Html {
    let number = |number: u64| text("td", "", &Grouped(number).to_string());
    let name = tag("th", "").with("scope", "rowgroup").saying(standing.method.name());
    let figures = vec![
        name,
        number(standing.tally.steps),
        number(standing.tally.placements),
        text("td", "", &standing.time),
    ];
    let outcome = tag("td", "muted").with("colspan", "4").saying(&standing.outcome);
    element("tbody", "", vec![element("tr", "", figures), element("tr", "", vec![outcome])])
}
