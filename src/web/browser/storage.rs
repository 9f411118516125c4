//! Records in `localStorage`, which may be blocked or full.

use gloo::utils::window;
use web_sys::Storage;

use super::address;
use crate::app::record::{RecordId, Stored};
use crate::words::parse_number;

/// Sites on one origin share their storage, so the keys name the folder.
fn prefix() -> String {
    format!("ninefold:{}:", address::folder())
}

fn key(id: RecordId) -> String {
    format!("{}{id}", prefix())
}

fn lasting() -> Option<Storage> {
    window().local_storage().ok()?
}

fn this_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

pub fn list() -> Vec<Stored> {
    let Some(storage) = lasting() else { return Vec::new() };
    let prefix = prefix();
    let stored_at = |index: u32| {
        let key = storage.key(index).ok()??;
        Some(Stored {
            id: parse_number(key.strip_prefix(&prefix)?)?,
            text: storage.get_item(&key).ok()??,
        })
    };
    (0..storage.length().unwrap_or(0)).filter_map(stored_at).collect()
}

pub fn save(id: RecordId, text: &str) -> Option<()> {
    lasting()?.set_item(&key(id), text).ok()?;
    hold(id);
    Some(())
}

pub fn forget(id: RecordId) {
    lasting().map(|storage| storage.remove_item(&key(id)));
}

/// Notes which record this tab shows. Failing that, a reload opens the newest.
pub fn hold(id: RecordId) {
    this_tab().map(|storage| storage.set_item(&prefix(), &id.to_string()));
}

pub fn held() -> Option<RecordId> {
    parse_number(&this_tab()?.get_item(&prefix()).ok()??)
}

/// Whether storage can be reached at all, though it may yet turn out to be full.
pub fn is_allowed() -> bool {
    lasting().is_some()
}
