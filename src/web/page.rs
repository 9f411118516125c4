use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::{Component, Context, Html};

use super::browser::Browser;
use super::dom::later;
use super::views::{self, Ui};
use crate::app::{self, Action, State};

/// Workers on a collection answer many times a frame, and drawing each would take a core from them.
const PROGRESS_EVERY_MS: u32 = 120;

/// Replaces the painted placeholder in `index.html` with the live page.
pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<Page>::with_root(root).render();
    }
}

/// The only component. The views are plain functions: Yew compiles its machinery once for each
/// component type, and comparing the whole page takes a fraction of a frame.
struct Page {
    state: State,
    browser: Browser,
    /// A redraw that is waiting.
    redraw: Option<Timeout>,
}

impl Page {
    fn apply(&mut self, action: Action) {
        for effect in app::update(&mut self.state, action) {
            self.browser.perform(effect, &self.state);
        }
    }
}

impl Component for Page {
    /// `None` is only a call to redraw.
    type Message = Option<Action>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let cores = window().navigator().hardware_concurrency() as usize;
        let state = State::new(js_sys::Math::random().to_bits(), cores);
        let mut page =
            Self { state, browser: Browser::new(context.link().callback(Some)), redraw: None };
        for action in Browser::opening_actions() {
            page.apply(action);
        }
        page
    }

    fn update(&mut self, context: &Context<Self>, action: Option<Action>) -> bool {
        let is_progress = self.state.is_working_on_collection()
            && matches!(action, Some(Action::Replied { .. } | Action::Slice(_)));
        if let Some(action) = action {
            self.apply(action);
        }
        let can_wait = is_progress && self.state.is_working_on_collection();
        if !can_wait {
            self.redraw = None;
        } else if self.redraw.is_none() {
            let link = context.link().clone();
            self.redraw = Some(later(PROGRESS_EVERY_MS, Box::new(move || link.send_message(None))));
        }
        !can_wait
    }

    fn view(&self, _: &Context<Self>) -> Html {
        views::page(Ui { state: &self.state, send: &self.browser.send })
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.browser.after_render();
    }
}
