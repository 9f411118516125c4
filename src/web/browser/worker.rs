//! One worker, seen from the page. gloo-worker can neither end one nor report its failure.

use gloo::events::EventListener;
use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlScriptElement, MessageEvent};

use crate::app::Lane;
use crate::job::{JobId, Response};
use crate::web::dom::{address_of, find};
use crate::web::message::{decode, wrap};

/// What a worker runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Jobs,
    Pictures,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Starting,
    Idle,
    Busy,
}

/// What an event from a worker means.
pub enum News {
    Started,
    Replied(JobId, Response),
    Failed,
}

/// Dropping it ends it.
pub struct Worker {
    handle: web_sys::Worker,
    pub program: Program,
    /// A spare has none.
    pub lane: Option<Lane>,
    pub status: Status,
    /// How long it has had that status.
    pub seconds: u32,
    /// What its last reply came in.
    buffer: Option<ArrayBuffer>,
    _listeners: [EventListener; 2],
}

impl Program {
    pub fn of(lane: Lane) -> Self {
        if lane == Lane::Picture { Self::Pictures } else { Self::Jobs }
    }

    /// The site names a script. The one-file app holds its text, which gets an address on first use.
    fn address(self) -> Option<String> {
        let script: HtmlScriptElement = find(match self {
            Self::Jobs => "#worker",
            Self::Pictures => "#picture",
        })?;
        if script.src().is_empty() {
            script.set_src(&address_of(&Reflect::get(&script, &"text".into()).ok()?)?);
        }
        Some(script.src())
    }
}

impl Worker {
    pub fn start(program: Program, listener: impl Fn(&Event) + Clone + 'static) -> Option<Self> {
        let handle = web_sys::Worker::new(&program.address()?).ok()?;
        let _listeners =
            ["message", "error"].map(|kind| EventListener::new(&handle, kind, listener.clone()));
        let status = Status::Starting;
        Some(Self { handle, program, lane: None, status, seconds: 0, buffer: None, _listeners })
    }

    pub fn give(&mut self, lane: Lane, request: &[u8]) {
        (self.lane, self.status, self.seconds) = (Some(lane), Status::Busy, 0);
        let (message, transfer) = wrap(request, self.buffer.take());
        _ = self.handle.post_message_with_transfer(&message, &transfer);
    }

    pub fn is_source_of(&self, event: &Event) -> bool {
        event.target().is_some_and(|target| target == *self.handle)
    }

    pub fn hear(&mut self, event: &Event) -> News {
        let Some(event) = event.dyn_ref::<MessageEvent>() else { return News::Failed };
        (self.status, self.seconds) = (Status::Idle, 0);
        let message: Uint8Array = event.data().unchecked_into();
        if message.is_null() {
            return News::Started;
        }
        self.buffer = Some(message.buffer());
        decode(&message).map_or(News::Failed, |(id, response)| News::Replied(id, response))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.handle.terminate();
    }
}
