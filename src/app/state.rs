use super::collection::{self, Collection, Reading};
use super::history::{History, Step};
use super::jobs::Jobs;
use super::making::Making;
use super::pictures::Pictures;
use super::saving::{self, Saving};
use super::sharing::Export;
use super::{Board, Effect, Lane, Mode, Panel, Sheet, diagnosis};
use crate::grid::{Cell, CellSet, Grid};
use crate::job::Request;
use crate::job::race::Standing;
use crate::solve::{self, Verdict};
use crate::text::Format;

/// Everything that the page shows is drawn from this.
pub struct State {
    pub history: History,
    pub cursor: Cell,
    pub mode: Mode,
    /// The verdict on the present clues alone.
    pub verdict: Verdict,
    /// Their rating in words, once it is known.
    pub(super) rating: String,
    /// Whether the clues may still be arriving, so that several solutions are no cause for remark.
    pub(super) typing: bool,

    pub panel: Option<Panel>,
    pub sheet: Option<Sheet>,
    /// A refusal or failure, shown until it is dismissed or the board changes.
    pub alert: Option<String>,
    /// A passing word, which also goes when the board changes.
    pub notice: Option<&'static str>,
    /// Tells a notice from the one before, which may have had the same words.
    pub notice_number: u32,

    pub collection: Option<Collection>,
    pub reading: Option<Reading>,
    pub standings: Vec<Standing>,
    pub making: Making,
    pub pictures: Pictures,
    pub export: Export,
    pub saving: Saving,
    pub offline: Offline,
    pub update_put_off: bool,

    pub(super) prefers_calm: bool,
    pub(super) cores: usize,
    pub(super) random: fastrand::Rng,
    pub(super) jobs: Jobs,
    pub(super) effects: Vec<Effect>,
}

/// How far the service worker has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offline {
    /// This is the one-file app or a development build, which have no service worker.
    NotHosted,
    NotReady,
    Ready,
    UpdateWaiting,
}

impl State {
    pub fn new(seed: u64, cores: usize) -> Self {
        Self {
            history: History::default(),
            cursor: Cell::FIRST,
            mode: Mode::Clue,
            verdict: solve::verdict(&Grid::EMPTY),
            rating: String::new(),
            typing: true,
            panel: None,
            sheet: None,
            alert: None,
            notice: None,
            notice_number: 0,
            collection: None,
            reading: None,
            standings: Vec::new(),
            making: Making::default(),
            pictures: Pictures::default(),
            export: Export { format: Format::Line, solution: false },
            saving: Saving::default(),
            offline: Offline::NotHosted,
            update_put_off: false,
            prefers_calm: false,
            cores,
            random: fastrand::Rng::with_seed(seed),
            jobs: Jobs::default(),
            effects: Vec::new(),
        }
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn clues(&self) -> &Grid {
        &self.board().position.clues
    }

    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn notify(&mut self, words: &'static str) {
        self.notice = Some(words);
        self.notice_number += 1;
    }

    /// Raises an alert, where no sheet can cover it.
    pub(super) fn refuse(&mut self, cause: &str) {
        self.close_sheet();
        self.alert = Some(cause.into());
    }

    /// Changes the board, as one step that can be undone.
    pub(super) fn commit(&mut self, board: Board) {
        diagnosis::hide_possibilities(self);
        let before = *self.board();
        if board != before {
            // What could have been redone is about to go, and with it any picture that was undone.
            if !self.has_picture() {
                self.forget_picture();
            }
            self.history.push(Step { board, cursor: self.cursor });
            self.changed(&before);
        }
    }

    /// Puts another puzzle on the board, and says what may be the matter with it.
    pub(super) fn open(&mut self, board: Board) {
        self.open_quietly(board);
        self.finish_typing();
    }

    /// Puts another puzzle on the board. The one before stays in the history and in its own record.
    pub(super) fn open_quietly(&mut self, board: Board) {
        collection::give_way(self);
        if board != *self.board() {
            saving::turn_page(self);
        }
        self.commit(board);
        self.greet_puzzle();
    }

    /// Readies the page for a puzzle that came whole, not key by key.
    pub(super) fn greet_puzzle(&mut self) {
        self.cursor = Cell::FIRST;
        self.mode = self.board().likely_mode();
        self.alert = None;
        self.close_sheet();
        self.close_panel();
        self.forget_picture();
        self.emit(Effect::FocusGrid);
        self.typing = false;
    }

    /// The clues are all in, so whatever is the matter with them can now be said.
    pub(super) fn finish_typing(&mut self) {
        self.typing = false;
        if !self.is_unfinished() {
            diagnosis::open(self);
        }
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, step: fn(&mut History) -> Option<Cell>) {
        let before = *self.board();
        if let Some(cursor) = step(&mut self.history) {
            self.cursor = cursor;
            diagnosis::hide_possibilities(self);
            self.changed(&before);
            let is_another_puzzle = self.clues().differences(&before.position.clues).len() > 1;
            if is_another_puzzle {
                self.mode = self.board().likely_mode();
                collection::follow_board(self);
            }
        }
    }

    /// Brings what follows from the clues up to date.
    pub(super) fn reassess(&mut self, clues_before: &Grid) {
        let clues = *self.clues();
        if clues == *clues_before {
            return;
        }
        self.verdict = solve::verdict(&clues);
        self.rating.clear();
        self.cancel(Lane::Rating);
        self.ask_for_rating();
        if clues == Grid::EMPTY {
            self.mode = Mode::Clue;
        }
    }

    /// Nobody has asked for it, so it takes no core from a collection that is being solved.
    pub(super) fn ask_for_rating(&mut self) {
        let is_wanted = self.has_one_solution() && self.clues().filled() != CellSet::ALL;
        let is_lacking = self.rating.is_empty() && !self.is_busy(Lane::Rating);
        if is_wanted && is_lacking && !self.is_solving_collection() {
            self.start(Lane::Rating, Request::Rate(*self.clues()));
        }
    }

    fn changed(&mut self, before: &Board) {
        // A diagnosis is of the clues alone. Every other panel is about the board that it opened on.
        if before.position.clues != *self.clues()
            || !matches!(self.panel, Some(Panel::Diagnosis(_)))
        {
            self.close_panel();
        }
        (self.alert, self.notice) = (None, None);
        self.reassess(&before.position.clues);
        saving::save(self);
    }
}
