//! The page's side of the service worker: registering it, and noticing and accepting updates.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use crate::app::{Action, Offline};
use crate::web::dom::{Sender, after, find, later, navigator_has, on};

/// Caching fetches every file, which can wait until the grid is on screen.
const REGISTER_AFTER_MS: u32 = 300;
const CHECK_EVERY_MS: u32 = 60 * 60 * 1000;

pub fn opening_action() -> Action {
    Action::Offline(if is_hosted() { Offline::NotReady } else { Offline::NotHosted })
}

/// Only the released site has a manifest.
fn is_hosted() -> bool {
    find::<Element>("link[rel=manifest]").is_some()
}

fn container() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

pub fn register(send: &Sender) {
    if is_hosted() && navigator_has("serviceWorker") {
        let send = send.clone();
        let start = move || {
            let registering = container().register("service-worker.js");
            after(
                registering.unchecked_into(),
                Box::new(move |found| _ = found.map(|found| follow(found.unchecked_ref(), send))),
            );
        };
        later(REGISTER_AFTER_MS, Box::new(start)).forget();
    }
}

fn follow(registration: &ServiceWorkerRegistration, send: Sender) {
    watch_installing(registration, &send);
    on(registration, "updatefound", &send, |event, send| {
        event.target().inspect(|registration| watch_installing(registration.unchecked_ref(), send));
    });
    on(&document(), "visibilitychange", &send, |_, _| check_for_update());
    keep_checking();
    if let Ok(ready) = container().ready() {
        after(
            ready.unchecked_into(),
            Box::new(move |_| send.emit(Action::Offline(Offline::Ready))),
        );
    }
}

fn watch_installing(registration: &ServiceWorkerRegistration, send: &Sender) {
    // With no active worker this is the first visit, and what installs is no update.
    if registration.active().is_none() {
        return;
    }
    if registration.waiting().is_some() {
        send.emit(Action::Offline(Offline::UpdateWaiting));
    }
    if let Some(installing) = registration.installing() {
        on(&installing, "statechange", send, |event, send| {
            let worker = event.target().map(JsCast::unchecked_into::<ServiceWorker>);
            if worker.is_some_and(|worker| worker.state() == ServiceWorkerState::Installed) {
                send.emit(Action::Offline(Offline::UpdateWaiting));
            }
        });
    }
}

fn with_registration(then: fn(Option<ServiceWorkerRegistration>)) {
    let found = move |found: Result<JsValue, JsValue>| {
        then(found.ok().filter(JsValue::is_truthy).map(JsCast::unchecked_into))
    };
    after(container().get_registration().unchecked_into(), Box::new(found));
}

fn keep_checking() {
    check_for_update();
    later(CHECK_EVERY_MS, Box::new(keep_checking)).forget();
}

/// Failing to check, as when offline, is nothing to report.
fn check_for_update() {
    with_registration(|registration| {
        if let Some(Ok(checking)) = registration.map(|registration| registration.update()) {
            after(checking.unchecked_into(), Box::new(drop));
        }
    });
}

/// Lets the waiting version take over, unless another tab already has, and reloads.
pub fn update() {
    with_registration(|registration| {
        match registration.and_then(|registration| registration.waiting()) {
            Some(waiting) => {
                on(&waiting, "statechange", &Sender::noop(), |_, _| reload());
                _ = waiting.post_message(&JsValue::from_str("take over"));
            }
            None => reload(),
        }
    });
}

fn reload() {
    _ = window().location().reload();
}
