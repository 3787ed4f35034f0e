//! Where texts are kept between launches.

mod mirrored;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use mirrored::Mirrored;

/// Why a write failed. Each kind carries a short sentence for the player, such as "the disk is full".
#[derive(Clone, Debug, PartialEq)]
pub enum WriteError {
    /// This is the only failure that deleting something can cure.
    Full(String),
    Other(String),
}

impl WriteError {
    pub fn cause(&self) -> &str {
        let (WriteError::Full(cause) | WriteError::Other(cause)) = self;
        cause
    }
}

/// A store of named texts. A failed read gives a short sentence for the player.
pub trait Storage {
    /// Returns `None` if nothing was ever written under this key.
    fn read(&self, key: &str) -> Result<Option<String>, String>;

    /// A write is all or nothing: after a failure or a crash, the key holds its old text or the new one.
    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError>;

    /// Writes as `write` does, but never waits for the disk.
    fn write_soon(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.write(key, text)
    }

    /// Whether a write has failed after it returned, since this was last asked.
    fn take_background_failure(&mut self) -> bool {
        false
    }

    /// Makes the copies agree, if the storage has two. Returns the texts of the copy that was overwritten, if
    /// it had changes of its own.
    fn reconcile(&mut self) -> Option<MemoryStorage> {
        None
    }

    /// Returns the keys that can be found, in any order.
    fn keys(&self) -> Vec<String>;

    /// Returns the error that a write would meet, where that can be told beforehand.
    fn probe(&mut self) -> Result<(), WriteError> {
        Ok(())
    }

    /// Whether this copy of the game owns the storage. The first to ask does, until it ends or another
    /// takes over. It is asked every frame and before every write, so it must be cheap.
    fn is_ours(&mut self) -> bool {
        true
    }

    /// Asks to take the storage from the copy of the game that owns it. `is_ours` says when that has happened.
    fn take_over(&mut self) {}
}

/// Storage that lasts no longer than the process, for demos and tests. Clones share their texts.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.texts.borrow().get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}
