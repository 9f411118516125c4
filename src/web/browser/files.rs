//! Files that are opened, dropped or pasted.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DataTransfer, DragEvent, Event, File, HtmlInputElement};

use crate::app::Action;
use crate::web::dom::{Sender, after, closest, find, on};

thread_local! {
    /// The app holds no browser types, so the file that it is reading stays here.
    static CHOSEN: RefCell<Option<File>> = const { RefCell::new(None) };
    /// Counts the inputs begun, so that a slice of an earlier one is dropped.
    static INPUT_NUMBER: Cell<u32> = const { Cell::new(0) };
}

pub fn listen(send: &Sender) {
    on(&document(), "dragover", send, |event, _| event.prevent_default());
    on(&document(), "drop", send, |event, send| {
        take(event, event.unchecked_ref::<DragEvent>().data_transfer(), send)
    });
    on(&document(), "change", send, |event, send| {
        let picker =
            closest(event, "input[type=file]").map(JsCast::unchecked_into::<HtmlInputElement>);
        if let Some(picker) = picker
            && let Some(file) = picker.files().and_then(|files| files.get(0))
        {
            open(file, send);
            // Or choosing the same file again would be no change.
            picker.set_value("");
        }
    });
}

pub fn choose(camera: bool) {
    find::<HtmlInputElement>(if camera { "input[capture]" } else { "input[type=file]" })
        .inspect(|picker| picker.click());
}

/// Takes what was pasted or dropped.
pub fn take(event: &Event, data: Option<DataTransfer>, send: &Sender) {
    let Some(data) = data else { return };
    event.prevent_default();
    let text = data.get_data("text/plain").unwrap_or_default();
    let files = data.files();
    // Spreadsheets add a picture of the cells to their text, and file managers a name to their file.
    match files
        .as_ref()
        .and_then(|files| files.get(0))
        .filter(|file| !text.contains('\t') || !is_picture(file))
    {
        Some(_) if files.is_some_and(|files| files.length() > 1) => {
            send.emit(Action::Failed("Open one file at a time.".into()))
        }
        Some(file) => open(file, send),
        None => send.emit(Action::Pasted(text)),
    }
}

fn is_picture(file: &File) -> bool {
    // Windows gives an iPhone's pictures no type.
    file.type_().starts_with("image/") || file.name().to_ascii_lowercase().ends_with(".heic")
}

fn open(file: File, send: &Sender) {
    let action = Action::FileChosen { size: file.size() as u64, is_picture: is_picture(&file) };
    CHOSEN.set(Some(file));
    send.emit(action);
}

pub fn read_slice(range: Range<u64>, send: &Sender) {
    let slice = CHOSEN.with_borrow(|file| {
        file.as_ref()?.slice_with_f64_and_f64(range.start as f64, range.end as f64).ok()
    });
    let Some(slice) = slice else { return send.emit(Action::Slice(None)) };
    let (send, input_number) = (send.clone(), INPUT_NUMBER.get());
    let deliver = move |buffer: Result<JsValue, JsValue>| {
        if input_number == INPUT_NUMBER.get() {
            send.emit(Action::Slice(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec())));
        }
    };
    after(slice.array_buffer().unchecked_into(), Box::new(deliver));
}

pub fn stop_reading() {
    INPUT_NUMBER.set(INPUT_NUMBER.get() + 1);
}
