//! Reading a puzzle from a picture, and looking over what was read.

use std::rc::Rc;

use super::{Effect, Lane, Mode, Scene, Sheet, State};
use crate::grid::{Cell, CellSet};
use crate::job::picture::{Corners, Request, SCALE, Seen, Transcript};

const MOST_BYTES: u64 = 100_000_000;
const FIRST_GUESS: Corners = [[150, 150], [850, 150], [850, 850], [150, 850]];

#[derive(Default)]
pub struct Pictures {
    /// Whether a picture's bytes are on their way from its file.
    pub(super) is_loading: bool,
    pub placing: Option<Placing>,
    review: Option<Review>,
}

/// The last picture, for placing the corners of its grid by hand.
pub struct Placing {
    pub preview: Rc<str>,
    pub corners: Corners,
    pub chosen: usize,
    /// Why the last try read nothing.
    pub failure: Option<String>,
}

/// What was read, for comparing with the picture.
pub struct Review {
    transcript: Transcript,
    pub straightened: Rc<str>,
    pub covers_grid: bool,
    is_closed: bool,
    /// Its place in the history. Undo to before that hides the review.
    step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NextDoubt,
    ToggleCover,
    Close,
    Reopen,
    ChooseCorner(usize),
    /// Takes hold of the corner nearest to a place, and moves it there.
    Grab([u16; 2]),
    Drag([u16; 2]),
    /// Moves the chosen corner along one axis.
    Slide(usize, u16),
    ReadWithin,
}

pub(super) fn open_file(state: &mut State, size: u64) {
    if size > MOST_BYTES {
        return state.refuse("This picture is too large: Ninefold reads files of up to 100 MB. Scale it down or crop it.");
    }
    state.pictures.is_loading = true;
    state.emit(Effect::ReadSlice(0..size));
}

pub(super) fn loaded(state: &mut State, bytes: Vec<u8>) {
    state.pictures.is_loading = false;
    state.pictures.placing = None;
    state.show(Sheet::Picture);
    start(state, Request::Open(bytes.into()));
}

fn start(state: &mut State, request: Request) {
    let id = state.claim(Lane::Picture);
    state.emit(Effect::ReadPicture { id, request });
}

pub(super) fn seen(state: &mut State, seen: Result<Box<Seen>, String>) {
    let Seen { preview, reading } = match seen {
        Ok(seen) => *seen,
        Err(cause) => return state.refuse(&cause),
    };
    let corners = state.pictures.placing.as_ref().map_or(FIRST_GUESS, |placing| placing.corners);
    let mut placing = Placing { preview: preview.into(), corners, chosen: 0, failure: None };
    match reading {
        Err(failure) => placing.failure = Some(failure),
        Ok(mut transcript) => {
            placing.corners = transcript.corners;
            // The picture is a better guide to a misreading than the diagnosis, which Solve still opens.
            state.open_quietly(transcript.position.into());
            state.mode = Mode::Clue;
            state.cursor =
                (transcript.doubtful | transcript.corrected).first().unwrap_or(Cell::FIRST);
            let straightened = std::mem::take(&mut transcript.straightened).into();
            state.pictures.review = Some(Review {
                transcript,
                straightened,
                covers_grid: false,
                is_closed: false,
                step: state.history.present(),
            });
        }
    }
    state.pictures.placing = Some(placing);
}

pub(super) fn obey(state: &mut State, command: Command) {
    match (command, &mut state.pictures.review, &mut state.pictures.placing) {
        (Command::Close, Some(review), _) => review.is_closed = true,
        (Command::Reopen, Some(review), _) => {
            review.is_closed = false;
            state.close_sheet();
            state.close_panel();
        }
        (Command::ToggleCover, Some(review), _) => review.covers_grid ^= true,
        (Command::NextDoubt, ..) => {
            let (doubtful, corrected) = state.doubts();
            let marked = doubtful | corrected;
            state.cursor = marked
                .iter()
                .find(|&cell| cell > state.cursor)
                .or(marked.first())
                .unwrap_or(state.cursor);
            state.emit(Effect::FocusGrid);
        }
        (Command::ChooseCorner(corner), _, Some(placing)) => placing.chosen = corner % 4,
        (Command::Grab(place @ [x, y]), _, Some(placing)) => {
            let distance = |corner: &usize| {
                placing.corners[*corner][0].abs_diff(x) + placing.corners[*corner][1].abs_diff(y)
            };
            placing.chosen = (0..4).min_by_key(distance).unwrap_or(0);
            placing.corners[placing.chosen] = place;
        }
        (Command::Drag(place), _, Some(placing)) => placing.corners[placing.chosen] = place,
        (Command::Slide(axis, place), _, Some(placing)) => {
            placing.corners[placing.chosen][axis % 2] = place.min(SCALE)
        }
        (Command::ReadWithin, _, Some(Placing { corners, .. })) => {
            let request = Request::Within(*corners);
            start(state, request);
        }
        _ => {}
    }
}

impl State {
    /// Whether the board was read from a picture that is still at hand.
    pub fn has_picture(&self) -> bool {
        self.pictures.review.as_ref().is_some_and(|review| self.history.present() >= review.step)
    }

    /// The review, if it is open.
    pub fn review(&self) -> Option<&Review> {
        self.pictures.review.as_ref().filter(|review| self.has_picture() && !review.is_closed)
    }

    /// The doubtful cells and the corrected ones, less those that the person has since changed.
    pub fn doubts(&self) -> (CellSet, CellSet) {
        let Some(Review { transcript, .. }) = self.review() else { return Default::default() };
        let changed = transcript.position.digits().differences(&self.board().position.digits());
        (transcript.doubtful - changed, transcript.corrected - changed)
    }

    pub(super) fn draw_doubts(&self, scene: &mut Scene) {
        let (doubtful, corrected) = self.doubts();
        scene.doubtful = doubtful | corrected;
        scene.lettered.extend(
            scene
                .doubtful
                .iter()
                .map(|cell| (cell, if corrected.contains(cell) { '!' } else { '?' })),
        );
    }

    pub(super) fn forget_picture(&mut self) {
        self.pictures.review = None;
    }
}
