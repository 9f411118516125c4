//! Starting, feeding and ending workers. gloo-worker can neither end one nor report its failure.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlScriptElement, MessageEvent};

use super::download;
use crate::app::{Action, Lane};
use crate::web::dom::{Sender, find, later};
use crate::web::message::{decode, wrap};
use crate::web::worker::now;

/// The first spare worker starts once the grid is on screen.
const FIRST_SPARE_AFTER_MS: u32 = 200;
/// A worker can die with no event. Those that work on files answer many times a second, or every
/// few seconds when rating, so this much silence means death. It is counted in ticks, which stop
/// while the device sleeps.
const MOST_SILENT_SECONDS: u32 = 20;

/// A worker for each lane in use, and a spare, so that a job seldom waits for one to start.
#[derive(Clone)]
pub struct Workers {
    send: Sender,
    all: Rc<RefCell<Vec<Worker>>>,
}

struct Worker {
    handle: web_sys::Worker,
    /// The spare has none.
    lane: Option<Lane>,
    is_ready: bool,
    /// How long it has had a request.
    busy_seconds: Option<u32>,
    /// The message to send once it is ready.
    waiting: Option<Vec<u8>>,
    /// What its last reply came in.
    buffer: Option<ArrayBuffer>,
    _listeners: [EventListener; 2],
}

impl Workers {
    pub fn new(send: &Sender) -> Self {
        let workers = Self { send: send.clone(), all: Rc::default() };
        let same = workers.clone();
        later(
            FIRST_SPARE_AFTER_MS,
            Box::new(move || {
                same.keep_a_spare();
                same.tick();
            }),
        )
        .forget();
        workers
    }

    pub fn run(&self, lane: Lane, message: Vec<u8>) {
        if self.position(Some(lane)).is_none() {
            let spare = self.position(None).filter(|_| lane != Lane::Picture);
            let worker = spare
                .map(|index| self.all.borrow_mut().remove(index))
                .or_else(|| self.spawn(Some(lane)));
            self.all.borrow_mut().extend(worker.map(|mut worker| {
                worker.lane = Some(lane);
                worker
            }));
        }
        let Some(index) = self.position(Some(lane)) else {
            return self.send.emit(Action::Crashed(lane));
        };
        let worker = &mut self.all.borrow_mut()[index];
        worker.waiting = Some(message);
        worker.send_if_ready();
    }

    pub fn terminate(&self, lane: Lane) {
        self.all.borrow_mut().retain(|worker| worker.lane != Some(lane));
    }

    fn tick(self) {
        let mut silent = None;
        for worker in self.all.borrow_mut().iter_mut() {
            if let (Some(Lane::Reader | Lane::Batch(_)), Some(seconds)) =
                (worker.lane, &mut worker.busy_seconds)
            {
                *seconds += 1;
                silent = silent.or(worker.lane.filter(|_| *seconds > MOST_SILENT_SECONDS));
            }
        }
        silent.inspect(|&lane| self.send.emit(Action::Crashed(lane)));
        later(1000, Box::new(move || self.tick())).forget();
    }

    fn position(&self, lane: Option<Lane>) -> Option<usize> {
        self.all.borrow().iter().position(|worker| worker.lane == lane)
    }

    fn keep_a_spare(&self) {
        if self.position(None).is_none() {
            self.all.borrow_mut().extend(self.spawn(None));
        }
    }

    fn spawn(&self, lane: Option<Lane>) -> Option<Worker> {
        let script = if lane == Some(Lane::Picture) { "#picture" } else { "#worker" };
        let handle = web_sys::Worker::new(&script_address(script)?).ok()?;
        let _listeners = ["message", "error"].map(|kind| {
            let (workers, source) = (self.clone(), handle.clone());
            EventListener::new(&handle, kind, move |event| workers.hear(&source, event))
        });
        Some(Worker {
            handle,
            lane,
            is_ready: false,
            busy_seconds: None,
            waiting: None,
            buffer: None,
            _listeners,
        })
    }

    fn hear(&self, source: &web_sys::Worker, event: &Event) {
        let mut all = self.all.borrow_mut();
        let Some(index) = all.iter().position(|worker| worker.handle == *source) else { return };
        let message = event
            .dyn_ref::<MessageEvent>()
            .map(|message| message.data().unchecked_into::<Uint8Array>());
        if message.as_ref().is_some_and(|message| message.is_null()) {
            all[index].is_ready = true;
            return all[index].send_if_ready();
        }
        all[index].busy_seconds = None;
        all[index].buffer = message.as_ref().map(Uint8Array::buffer);
        let action = match message.as_ref().and_then(decode) {
            Some((id, response)) => Some(Action::Replied { id, response, now_ms: now() as u64 }),
            None => all.remove(index).lane.map(Action::Crashed),
        };
        drop(all);
        if matches!(action, Some(Action::Replied { .. })) {
            self.keep_a_spare();
        }
        action.into_iter().for_each(|action| self.send.emit(action));
    }
}

impl Worker {
    fn send_if_ready(&mut self) {
        if let Some(bytes) = self.waiting.take_if(|_| self.is_ready) {
            let (message, transfer) = wrap(&bytes, self.buffer.take());
            self.busy_seconds = Some(0);
            _ = self.handle.post_message_with_transfer(&message, &transfer);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}

/// The site names a script. The one-file app holds its text, which gets an address on first use.
fn script_address(selector: &str) -> Option<String> {
    let script: HtmlScriptElement = find(selector)?;
    if script.src().is_empty() {
        script
            .set_src(&download::address_of(&js_sys::Reflect::get(&script, &"text".into()).ok()?)?);
    }
    Some(script.src())
}
