//! The system's setting for reduced motion.

use gloo::utils::window;
use web_sys::MediaQueryList;

use crate::app::Action;
use crate::web::dom::{Sender, on};

fn query() -> Option<MediaQueryList> {
    window().match_media("(prefers-reduced-motion: reduce)").ok()?
}

pub fn listen(send: &Sender) {
    query().inspect(|query| on(query, "change", send, |_, send| send.emit(preference())));
}

pub fn preference() -> Action {
    Action::PrefersCalm(query().is_some_and(|query| query.matches()))
}
