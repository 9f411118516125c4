use yew::{Callback, Html, MouseEvent, html};

use super::Ui;
use super::markup::{element, group, icon, text};
use crate::app::{Action, Command};
use crate::web::dom::Sender;

/// A button that sends a command. `view` finishes it.
pub struct Button<'a> {
    send: &'a Sender,
    command: Command,
    label: &'a str,
    class: Option<&'static str>,
    icon: Option<&'static str>,
    note: Option<&'a str>,
    enabled: bool,
    pressed: Option<bool>,
    tabbable: bool,
}

impl<'a> Ui<'a> {
    pub fn button(self, label: &'a str, command: Command) -> Button<'a> {
        let send = self.send;
        Button {
            send,
            command,
            label,
            class: None,
            icon: None,
            note: None,
            enabled: true,
            pressed: None,
            tabbable: true,
        }
    }

    pub fn buttons(self, buttons: &[(&str, Command)]) -> Vec<Html> {
        buttons.iter().map(|&(label, command)| self.button(label, command).view()).collect()
    }

    /// A named set of buttons, of which the one that sends `chosen` is pressed.
    pub fn choices(
        self,
        name: &'static str,
        class: &'static str,
        buttons: &[(&str, Command)],
        chosen: Command,
    ) -> Html {
        let choice = |&(label, command): &(&str, Command)| {
            self.button(label, command).pressed(command == chosen).view()
        };
        group(name, class, buttons.iter().map(choice).collect())
    }
}

impl<'a> Button<'a> {
    /// With none, a symbol is bare and a label is on a plain key.
    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    /// Shows a symbol in place of the label, which is still spoken.
    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some(name), ..self }
    }

    /// Adds a second, quieter line.
    pub fn note(self, note: &'a str) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Leaves it out of the tab order, because the keyboard has the same key.
    pub fn pointer_only(self) -> Self {
        Self { tabbable: false, ..self }
    }

    pub fn view(self) -> Html {
        let Self { command, enabled, label, .. } = self;
        let send = self.send.clone();
        let onclick = Callback::from(move |_: MouseEvent| {
            if enabled {
                send.emit(Action::Command(command));
            }
        });
        let name = self.icon.map(|_| label.to_owned());
        let face = match (self.icon, self.note) {
            (Some(name), _) => icon(name),
            (None, Some(note)) => {
                element("span", "", vec![label.into(), " ".into(), text("small", "", note)])
            }
            (None, None) => label.into(),
        };
        // `disabled` would drop the keyboard focus when, say, Undo runs out. And a click leaves the
        // focus in the grid, so that space goes on typing blanks.
        html! {
            <button
                class={self.class.or(self.icon.and(Some("symbol")))}
                aria-label={name.clone()}
                title={name}
                aria-disabled={(!enabled).then_some("true")}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                tabindex={(!self.tabbable).then_some("-1")}
                onmousedown={|event: MouseEvent| event.prevent_default()}
                {onclick}
            >
                { face }
            </button>
        }
    }
}
