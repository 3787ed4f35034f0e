//! Storage in the browser: quad-storage through `assets/web/storage.js`, and its durable copy through `durable.js`.
//! `tabs.js` decides which browser tab may write to them.

use quad_storage::LocalStorage;
use sapp_jsutils::JsObject;

use super::page::{page_time, text_of};
use crate::base::Text;
use crate::profile::{Mirrored, Storage, WriteError};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// quad-storage can't report a failure, so the page remembers it until asked.
    safe fn storage_take_failure() -> bool;
    /// Whether the latest failure was for lack of room.
    safe fn storage_was_full() -> bool;
    /// Whether this tab, rather than another, owns the save.
    safe fn storage_is_ours() -> bool;
    safe fn storage_take_over();
    /// Whether quad-storage needs no second copy. That is so in the Android app, which keeps a durable copy itself.
    safe fn storage_is_durable() -> bool;

    safe fn durable_is_open() -> bool;
    /// Returns `undefined` if there is no such key.
    safe fn durable_read(key: JsObject) -> JsObject;
    safe fn durable_write(key: JsObject, text: JsObject);
    /// Returns the keys, one to a line.
    safe fn durable_keys() -> JsObject;
    /// Whether the latest IndexedDB transaction failed. If so, this call tries it again.
    safe fn durable_is_failing() -> bool;
    /// Whether a write has failed after it returned, since this was last asked.
    safe fn durable_take_failure() -> bool;
}

pub fn open() -> Box<dyn Storage> {
    let main = Box::<WebStorage>::default();
    if storage_is_durable() {
        return main;
    }
    Box::new(Mirrored::new(main, Box::new(Durable), || (page_time() * 1000.0) as u64))
}

#[derive(Default)]
struct WebStorage(LocalStorage);

/// Keys need a prefix, because every page opened from a file shares one storage.
const PREFIX: &str = "roguecraft.";
const BLOCKED: Text = t!("the browser blocks storage");

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn unless_failed<T>(result: T) -> Result<T, String> {
    let cause = match storage_take_failure() {
        false => return Ok(result),
        true if storage_was_full() => t!("the browser's storage is full"),
        true if storage_is_durable() => t!("the phone blocks storage"),
        true => BLOCKED,
    };
    Err(cause.to_string())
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

/// IndexedDB, which the page has read into memory. A write returns before it is on the disk.
struct Durable;

impl Storage for Durable {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        if !durable_is_open() {
            return Err(BLOCKED.to_string());
        }
        let text = durable_read(JsObject::string(key));
        Ok((!text.is_undefined()).then(|| text_of(text)))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        if !durable_is_open() {
            return Err(WriteError::Other(BLOCKED.to_string()));
        }
        durable_write(JsObject::string(key), JsObject::string(text));
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        text_of(durable_keys()).lines().map(String::from).collect()
    }

    fn probe(&mut self) -> Result<(), WriteError> {
        if durable_is_failing() {
            Err(WriteError::Other(t!("the browser refuses to store it").to_string()))
        } else {
            Ok(())
        }
    }

    fn take_background_failure(&mut self) -> bool {
        durable_take_failure()
    }
}
