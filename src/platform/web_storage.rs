//! Storage in the browser, through quad-storage and `assets/web/storage.js`. `tabs.js` says who owns it.

use quad_storage::LocalStorage;
use sapp_jsutils::JsObject;

use super::page::text_of;
use crate::profile::{Storage, WriteError};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// quad-storage can't report a failure, so the page remembers it until asked. Empty if there was none.
    safe fn storage_take_failure() -> JsObject;
    /// Whether the latest failure was for lack of room.
    safe fn storage_was_full() -> bool;
    safe fn storage_is_ours() -> bool;
    safe fn storage_take_over();
}

#[derive(Default)]
pub struct WebStorage(LocalStorage);

/// Every page opened from a file shares one storage.
const PREFIX: &str = "roguecraft.";

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn unless_failed<T>(result: T) -> Result<T, String> {
    let failure = text_of(storage_take_failure());
    if failure.is_empty() { Ok(result) } else { Err(failure) }
}

impl Storage for WebStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        unless_failed(self.0.get(&prefixed(key)))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.0.set(&prefixed(key), text);
        unless_failed(()).map_err(if storage_was_full() { WriteError::Full } else { WriteError::Other })
    }

    fn keys(&self) -> Vec<String> {
        let keys =
            (0..self.0.len()).filter_map(|index| Some(self.0.key(index)?.strip_prefix(PREFIX)?.into()));
        unless_failed(keys.collect()).unwrap_or_default()
    }

    fn is_ours(&mut self) -> bool {
        storage_is_ours()
    }

    fn take_over(&mut self) {
        storage_take_over();
    }
}
