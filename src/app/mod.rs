//! The page's behaviour, with no browser in it: [`update`] applies an [`Action`] to the [`State`]
//! and returns the [`Effect`]s for the browser to carry out. Each feature has its own file.

mod action;
mod board;
pub mod checking;
pub mod collection;
pub mod diagnosis;
mod editing;
mod effect;
pub mod examples;
pub mod hints;
mod history;
mod jobs;
pub mod keys;
pub mod making;
mod panel;
pub mod pictures;
pub mod racing;
pub mod record;
mod saving;
mod scene;
pub mod sharing;
mod solving;
mod state;
mod status;
#[cfg(test)]
mod tests;
pub mod walkthrough;
pub mod watching;

pub use action::{Action, Command};
pub use board::{Board, Contents, Kind};
pub use editing::{Edit, Mode, Move};
pub use effect::Effect;
pub use jobs::Lane;
pub use panel::{Panel, Sheet};
pub use saving::Recent;
pub use scene::Scene;
pub use state::{Offline, State};

use crate::job::Response;
use collection::{passes, reading};

/// Applies one action.
pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    match action {
        Action::Command(command) if reading::hold(state, command) => {}
        Action::Command(command) => obey(state, command),
        Action::Started { resume, stored } => saving::start(state, resume, stored),
        Action::Listed(stored) => saving::list(state, stored),
        Action::Saved(succeeded) => saving::saved(state, succeeded),
        Action::Fragment(fragment) => sharing::follow(state, &fragment),
        Action::Pasted(text) => {
            abandon_input(state);
            reading::paste(state, text);
        }
        Action::FileChosen { size, is_picture } => {
            abandon_input(state);
            if is_picture {
                pictures::open_file(state, size)
            } else {
                reading::open_file(state, size)
            }
        }
        Action::Slice(Some(bytes)) if state.pictures.is_loading => pictures::loaded(state, bytes),
        Action::Slice(Some(bytes)) => reading::slice(state, bytes),
        Action::Slice(None) => reading::fail(
            state,
            "The file could not be read. Has it been moved or changed, or is it a folder?",
        ),
        Action::Replied { id, response, now_ms } => {
            if let Some(lane) = state.finish(id) {
                receive(state, lane, response, now_ms);
            }
        }
        Action::Crashed(lane) => report_crash(state, lane),
        Action::PrefersCalm(prefers_calm) => state.prefers_calm = prefers_calm,
        Action::Offline(offline) => state.offline = state.offline.max(offline),
        Action::Done(notice) => state.notify(notice),
        Action::Failed(cause) => state.refuse(&cause),
    }
    std::mem::take(&mut state.effects)
}

/// A new paste or file takes the place of any that is still coming in.
fn abandon_input(state: &mut State) {
    reading::abandon(state);
    state.pictures.is_loading = false;
    state.emit(Effect::StopReading);
}

fn obey(state: &mut State, command: Command) {
    let Some(command) = state.reinterpret(command) else { return };
    match command {
        Command::Select(cell) => state.cursor = cell,
        Command::Tap(cell) => {
            state.cursor = cell;
            checking::toggle_chosen(state);
        }
        Command::Move(step) => state.cursor = step.apply(state.cursor),
        Command::Edit(edit) => editing::edit(state, edit),
        Command::SetMode(mode) => state.mode = mode,
        Command::Undo => state.travel(history::History::undo),
        Command::Redo => state.travel(history::History::redo),
        Command::Clear => state.open(Board::default()),
        // Many people follow an answer with Enter, and that must not give the solution away.
        Command::Confirm if state.mode != Mode::Clue => {
            state.notify("For the whole solution, press Solve.")
        }
        Command::Solve | Command::Confirm => solving::solve(state),
        Command::HideSolution => solving::hide(state),

        Command::Paste => state.emit(Effect::ReadClipboard),
        Command::ChooseFile { camera } => {
            state.close_sheet();
            state.emit(Effect::ChooseFile { camera });
        }
        Command::OpenExample(index) => state.open(examples::board(index)),
        Command::OpenRecent(index) => saving::reopen(state, index),

        Command::Diagnosis(command) => diagnosis::obey(state, command),
        Command::Check(command) => checking::obey(state, command),
        Command::Hint(command) => hints::obey(state, command),
        Command::Tour(command) => walkthrough::obey(state, command),
        Command::Watch(command) => watching::obey(state, command),
        Command::Race(command) => racing::obey(state, command),
        Command::Collection(command) => collection::obey(state, command),
        Command::Make(command) => making::obey(state, command),
        Command::Picture(command) => pictures::obey(state, command),
        Command::Share(command) => sharing::obey(state, command),

        Command::ShowSheet(sheet) => state.show(sheet),
        Command::CloseSheet => state.close_sheet(),
        Command::Dismiss if state.alert.is_some() => state.alert = None,
        Command::Dismiss if state.is_awaiting_puzzle() => reading::abandon(state),
        Command::Dismiss | Command::ClosePanel => state.close_panel(),
        Command::DismissSaveWarning => state.saving.is_warning_dismissed = true,
        Command::AcceptUpdate => sharing::accept_update(state),
        Command::PutOffUpdate => state.update_put_off = true,
        Command::DownloadApp => state.emit(Effect::DownloadApp),
    }
}

fn receive(state: &mut State, lane: Lane, response: Response, now_ms: u64) {
    match response {
        Response::Diagnosed(findings) => diagnosis::found(state, findings),
        Response::Counted(counted) => diagnosis::counted(state, counted),
        Response::Rated(rating) => state.rating = rating,
        Response::Hint(hint) => hints::answered(state, hint),
        Response::Steps(walkthrough) => hints::answered_with_steps(state, walkthrough),
        Response::Frame(frame) => watching::framed(state, frame),
        Response::Raced(standings) => racing::raced(state, standings),
        Response::Read(batch) => reading::read(state, batch),
        Response::Processed { bytes, took_ms } => {
            if let Lane::Batch(worker) = lane {
                passes::processed(state, worker, bytes.into_vec(), took_ms, now_ms);
            }
        }
        Response::Generated(clues, seed) => making::generated(state, clues, seed),
        Response::Printed(pages) => making::printed(state, pages),
        Response::Picture(seen) => pictures::seen(state, seen),
    }
}

fn report_crash(state: &mut State, lane: Lane) {
    const CAUSE: &str = "A background worker stopped, or could not be downloaded. Your board is untouched: try again.";
    let was_busy = state.is_busy(lane);
    state.dismiss_worker(lane);
    match lane {
        _ if !was_busy => return,
        // Nobody asked for the rating.
        Lane::Rating => return,
        Lane::Reader => return reading::fail(state, CAUSE),
        Lane::Batch(_) => collection::stop(state, collection::Status::Failed),
        Lane::Panel => state.close_panel(),
        Lane::Sheet | Lane::Picture => {}
    }
    state.refuse(CAUSE);
}
