//! Inputs that hold a number.

use web_sys::HtmlInputElement;
use yew::{Callback, Html, InputEvent, TargetCast, html};

use super::Ui;
use crate::app::{Action, Command};

impl Ui<'_> {
    pub fn slider(
        self,
        name: &'static str,
        value: usize,
        most: usize,
        spoken: Option<&'static str>,
        command: fn(Option<u64>) -> Command,
    ) -> Html {
        let oninput = self.on_input(command);
        html! { <input type="range" aria-label={name} aria-valuetext={spoken} max={most.to_string()} value={value.to_string()} {oninput} /> }
    }

    /// Sends what `command` makes of a field's value, whenever that changes.
    pub fn on_input(self, command: fn(Option<u64>) -> Command) -> Callback<InputEvent> {
        let send = self.send.clone();
        Callback::from(move |event: InputEvent| {
            let value = event.target_unchecked_into::<HtmlInputElement>().value();
            send.emit(Action::Command(command(value.parse().ok())));
        })
    }
}
