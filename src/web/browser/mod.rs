//! The browser's services, one to a file.

mod address;
mod clipboard;
mod download;
mod files;
mod focus;
mod keyboard;
mod motion;
mod offline;
mod print;
mod storage;
mod worker;
mod workers;

use gloo::timers::callback::Timeout;
use js_sys::Date;

use super::dom::{Sender, later};
use super::message::encode;
use crate::app::{Action, Effect, Lane, State, record};

pub struct Browser {
    pub send: Sender,
    workers: workers::Workers,
    timer: Option<Timeout>,
    download: download::InParts,
    wants_grid_focus: bool,
    wants_to_print: bool,
}

impl Browser {
    pub fn new(send: Sender) -> Self {
        keyboard::listen(&send);
        clipboard::listen(&send);
        files::listen(&send);
        address::listen(&send);
        motion::listen(&send);
        print::listen(&send);
        offline::register(&send);
        let workers = workers::Workers::new(&send);
        Self {
            send,
            workers,
            timer: None,
            download: Default::default(),
            wants_grid_focus: true,
            wants_to_print: false,
        }
    }

    /// What the app must know before it is first drawn.
    pub fn opening_actions() -> [Action; 5] {
        let started = Action::Started { resume: storage::held(), stored: storage::list() };
        [
            started,
            Action::Saved(storage::is_allowed()),
            motion::preference(),
            offline::opening_action(),
            address::fragment(),
        ]
    }

    pub fn perform(&mut self, effect: Effect, state: &State) {
        let send = &self.send;
        match effect {
            Effect::FocusGrid => self.wants_grid_focus = true,
            Effect::Later(milliseconds, command) => {
                let send = send.clone();
                let emit = move || send.emit(Action::Command(command));
                self.timer = Some(later(milliseconds, Box::new(emit)));
            }

            Effect::Run { lane, id, request } => self.workers.run(lane, encode(id, &request)),
            Effect::ReadPicture { id, request } => {
                self.workers.run(Lane::Picture, encode(id, &request))
            }
            Effect::Release(lane) => self.workers.release(lane),
            Effect::Terminate(lane) => self.workers.terminate(lane),

            Effect::Save(id) => {
                let text = record::encode(&state.history, Date::now() as u64);
                let saved = storage::save(id, &text).is_some();
                // Every key is saved, and news of no change would draw the page twice.
                let saved_before = !state.saving.failing;
                if saved != saved_before {
                    send.emit(Action::Saved(saved));
                }
            }
            Effect::Hold(id) => storage::hold(id),
            Effect::Forget(id) => storage::forget(id),
            Effect::ListStored => send.emit(Action::Listed(storage::list())),

            Effect::ReadClipboard => clipboard::read(send),
            Effect::ChooseFile { camera } => files::choose(camera),
            Effect::ReadSlice(range) => files::read_slice(range, send),
            Effect::StopReading => files::stop_reading(),

            Effect::Copy(text) => clipboard::copy(text, "Copied", send),
            Effect::ShareLink(fragment) => clipboard::share(address::link(&fragment), send),
            Effect::Download { name, text } => download::save(&name, &text.into()),
            Effect::BeginDownload => self.download = Default::default(),
            Effect::AddToDownload(bytes) => self.download.add(&bytes),
            Effect::FinishDownload(name) => std::mem::take(&mut self.download).save(&name),
            Effect::DownloadApp => download::save_app(send),
            Effect::Print(pages) => {
                print::prepare(&pages);
                self.wants_to_print = true;
            }

            Effect::ClearFragment => address::replace_fragment(None),
            Effect::Update(fragment) => {
                address::replace_fragment(fragment.as_deref());
                offline::update();
            }
        }
    }

    pub fn after_render(&mut self) {
        focus::settle(std::mem::take(&mut self.wants_grid_focus));
        if std::mem::take(&mut self.wants_to_print) {
            print::start();
        }
    }
}
