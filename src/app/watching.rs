//! Playing a search on the grid. The board itself is never touched.

use super::{Board, Effect, Lane, Panel, Scene, State};
use crate::grid::Position;
use crate::job::watch::Frame;
use crate::job::{Method, Request};

/// A step past the end of any search.
const END: u64 = u64::MAX;

pub struct Speed {
    pub name: &'static str,
    steps_a_frame: u64,
    pause_ms: u32,
}

pub const SPEEDS: [Speed; 8] = [
    Speed { name: "1 step a second", steps_a_frame: 1, pause_ms: 1000 },
    Speed { name: "3 steps a second", steps_a_frame: 1, pause_ms: 333 },
    Speed { name: "10 steps a second", steps_a_frame: 1, pause_ms: 100 },
    Speed { name: "30 steps a second", steps_a_frame: 1, pause_ms: 33 },
    Speed { name: "300 steps a second", steps_a_frame: 10, pause_ms: 33 },
    Speed { name: "3,000 steps a second", steps_a_frame: 100, pause_ms: 33 },
    Speed { name: "300,000 steps a second", steps_a_frame: 10_000, pause_ms: 33 },
    Speed { name: "Flat out", steps_a_frame: END, pause_ms: 0 },
];
/// Anything faster flickers, which someone who asks for reduced motion must not be shown.
const CALM_SPEEDS: usize = 2;

pub struct Watching {
    pub method: Method,
    /// Nothing until the worker has answered.
    pub frame: Option<Box<Frame>>,
    pub speed: usize,
    playing: bool,
    /// The step to show. Until the frame has it, the worker is asked again and again.
    target: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    Choose(Method),
    PlayOrPause,
    Pause,
    Back,
    Forward,
    SkipToEnd,
    SetSpeed(usize),
    /// The pause between two frames is over.
    Tick,
}

pub(super) fn obey(state: &mut State, command: Command) {
    if command == Command::Open {
        let playing = !state.prefers_calm;
        let watching =
            Watching { method: Method::Pruned, frame: None, speed: 1, playing, target: 0 };
        state.open_panel(Panel::Watching(watching));
    }
    let Some(Panel::Watching(watching)) = &mut state.panel else { return };
    watching.apply(command);
    // The frame that is on its way is of the method before.
    if let Command::Choose(_) = command {
        state.cancel(Lane::Panel);
    }
    pursue(state);
}

pub(super) fn framed(state: &mut State, frame: Box<Frame>) {
    let Some(Panel::Watching(watching)) = &mut state.panel else { return };
    watching.frame = Some(frame);
    if watching.playing && watching.step() == watching.target {
        let pause = SPEEDS[watching.speed].pause_ms;
        state.emit(Effect::Later(pause, super::Command::Watch(Command::Tick)));
    }
    pursue(state);
}

/// Asks for the target step, unless that is shown, or a frame is on its way.
fn pursue(state: &mut State) {
    let (clues, is_busy) = (*state.clues(), state.is_busy(Lane::Panel));
    let Some(Panel::Watching(watching)) = &mut state.panel else { return };
    if watching.has_ended() && watching.target >= watching.step() {
        watching.stop_at(watching.step());
    }
    if !is_busy && (watching.frame.is_none() || watching.step() != watching.target) {
        let request = Request::Watch { clues, method: watching.method, step: watching.target };
        state.start(Lane::Panel, request);
    }
}

impl Watching {
    pub fn step(&self) -> u64 {
        self.frame.as_ref().map_or(0, |frame| frame.tally.steps)
    }

    pub fn has_ended(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| frame.progress.is_none())
    }

    /// Whether it is playing, or skipping to the end.
    pub fn is_moving(&self) -> bool {
        self.playing || self.target == END
    }

    /// Whether the steps go by too fast to read.
    pub fn is_rushing(&self) -> bool {
        self.target == END || (self.playing && SPEEDS[self.speed].steps_a_frame > 1)
    }

    fn apply(&mut self, command: Command) {
        // Presses can come faster than frames, and each must count.
        let aimed_at = if self.is_moving() { self.step() } else { self.target };
        match command {
            Command::Choose(method) => (self.method, self.frame, self.target) = (method, None, 0),
            Command::PlayOrPause | Command::Pause if self.is_moving() => self.stop_at(self.step()),
            Command::PlayOrPause if self.has_ended() => (self.playing, self.target) = (true, 0),
            Command::PlayOrPause => self.play_on(),
            Command::Tick if self.playing => self.play_on(),
            Command::Back => self.stop_at(aimed_at.saturating_sub(1)),
            Command::Forward => self.stop_at(aimed_at + 1),
            Command::SkipToEnd => self.stop_at(END),
            Command::SetSpeed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                self.apply(Command::Tick);
            }
            Command::Open | Command::Pause | Command::Tick => {}
        }
    }

    fn play_on(&mut self) {
        self.playing = true;
        self.target = self.step().saturating_add(SPEEDS[self.speed].steps_a_frame);
    }

    fn stop_at(&mut self, step: u64) {
        (self.playing, self.target) = (false, step);
    }

    pub(super) fn draw(&self, scene: &mut Scene, prefers_calm: bool) {
        let position: Position = scene.board.position.clues.into();
        scene.board = Board::from(position);
        let flickers = self.is_rushing() || (self.playing && self.speed >= CALM_SPEEDS);
        let Some(frame) = self.frame.as_ref().filter(|_| !(prefers_calm && flickers)) else {
            return;
        };
        scene.show_digits(&frame.grid);
        if !self.is_rushing() {
            (scene.area, scene.focus) = (frame.area, frame.focus);
            (scene.supports, scene.struck) = (frame.supports, frame.failed);
        }
    }
}
