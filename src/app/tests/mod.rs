//! The page's behaviour, driven through `update` by a stand-in for the browser.

mod collections;
mod diagnosing;
mod hints;
mod saving;
mod typing;
mod wandering;
mod watching;

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::keys::{self, Press};
use super::record::{self, RecordId, Stored};
use super::*;
use crate::grid::{Cell, Digit, Grid};
use crate::job::{JobId, Request, Session};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ANSWER: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// What the tabs of one browser share.
#[derive(Default)]
struct Storage {
    records: BTreeMap<RecordId, String>,
    clock: u64,
    full: bool,
}

struct Tab {
    state: State,
    storage: Rc<RefCell<Storage>>,
    held: Option<RecordId>,
    workers: Vec<(Lane, Session)>,
    /// The jobs that are waiting for `work`.
    jobs: VecDeque<(Lane, JobId, Request)>,
    file: Vec<u8>,
    download: Vec<u8>,
    /// The effects that the stand-in leaves for a test to look at.
    unhandled: Vec<Effect>,
}

impl Default for Tab {
    fn default() -> Self {
        Self::new(0, Rc::default())
    }
}

/// Moves on ten milliseconds whenever it is read, so that slices are the same on every machine.
fn clock() -> f64 {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + 10.0)
}

impl Tab {
    fn new(seed: u64, storage: Rc<RefCell<Storage>>) -> Self {
        let (workers, jobs, file, download, unhandled) = Default::default();
        Self {
            state: State::new(seed, 3),
            storage,
            held: None,
            workers,
            jobs,
            file,
            download,
            unhandled,
        }
    }

    /// Does the oldest waiting job, if there is one.
    fn work_once(&mut self) -> bool {
        let Some((lane, id, request)) = self.jobs.pop_front() else { return false };
        if self.workers.iter().all(|(owner, _)| *owner != lane) {
            self.workers.push((lane, Session::new(clock)));
        }
        let response =
            self.workers.iter_mut().find(|(owner, _)| *owner == lane).unwrap().1.run(request);
        self.act(Action::Replied { id, response, now_ms: clock() as u64 });
        true
    }

    fn work(&mut self) {
        while self.work_once() {}
    }

    /// Runs a command and every job that follows from it.
    fn ask(&mut self, command: Command) {
        self.run(command);
        self.work();
    }

    fn with(clues: &str) -> Self {
        let mut tab = Self::default();
        tab.follow(clues);
        tab
    }

    fn load(&self, held: Option<RecordId>) -> Self {
        self.storage.borrow_mut().clock += 1;
        let mut tab = Self::new(self.storage.borrow().clock, self.storage.clone());
        tab.act(Action::Started { resume: held, stored: tab.stored() });
        tab
    }

    fn another(&self) -> Self {
        self.load(None)
    }

    fn reloaded(&self) -> Self {
        self.load(self.held)
    }

    fn stored(&self) -> Vec<Stored> {
        self.storage
            .borrow()
            .records
            .iter()
            .map(|(&id, text)| Stored { id, text: text.clone() })
            .collect()
    }

    fn act(&mut self, action: Action) {
        for effect in update(&mut self.state, action) {
            match effect {
                Effect::Save(id) => self.save(id),
                Effect::Hold(id) => self.held = Some(id),
                Effect::Forget(id) => _ = self.storage.borrow_mut().records.remove(&id),
                Effect::ListStored => self.act(Action::Listed(self.stored())),
                Effect::Run { lane, id, request } => self.jobs.push_back((lane, id, request)),
                // Its job stays in the queue, so that every test meets late replies.
                Effect::Terminate(lane) | Effect::Release(lane) => {
                    self.workers.retain(|(owner, _)| *owner != lane)
                }
                Effect::ReadSlice(range) => {
                    let [start, end] =
                        [range.start, range.end].map(|at| self.file.len().min(at as usize));
                    self.act(Action::Slice(Some(self.file[start..end].to_vec())));
                }
                Effect::BeginDownload => self.download.clear(),
                Effect::AddToDownload(bytes) => self.download.extend(bytes),
                Effect::FocusGrid | Effect::StopReading => {}
                other => self.unhandled.push(other),
            }
        }
    }

    fn save(&mut self, id: RecordId) {
        let full = self.storage.borrow().full;
        if !full {
            let mut storage = self.storage.borrow_mut();
            storage.clock += 1;
            let text = record::encode(&self.state.history, storage.clock);
            storage.records.insert(id, text);
            self.held = Some(id);
        }
        self.act(Action::Saved(!full));
    }

    fn run(&mut self, command: Command) {
        self.act(Action::Command(command));
    }

    fn follow(&mut self, clues: &str) {
        self.act(Action::Fragment(format!("p={clues:.<81}")));
    }

    fn press(&mut self, key: &str) {
        self.run(keys::command(Press { key, ..Press::default() }).unwrap());
    }

    fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.press(&key.to_string()));
    }

    fn at(&mut self, row: usize, column: usize) -> &mut Self {
        self.run(Command::Select(Cell::at(row, column)));
        self
    }

    fn clues(&self) -> String {
        self.state.clues().to_string()
    }

    /// The large digits that the grid shows.
    fn shown(&self) -> String {
        let board = self.state.scene().board;
        Grid::from_fn(|cell| board.get(cell).shown().map(|(digit, _)| digit)).to_string()
    }

    fn contents(&self, row: usize, column: usize) -> Contents {
        self.state.board().get(Cell::at(row, column))
    }
}

fn padded(start: &str) -> String {
    format!("{start:.<81}")
}
