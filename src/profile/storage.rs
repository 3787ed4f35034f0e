//! Where texts are kept between launches.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Named texts. Errors are short sentences for the player, such as "the disk is full".
pub trait Storage {
    /// `None` if nothing was ever written under this key.
    fn read(&self, key: &str) -> Result<Option<String>, String>;

    /// All or nothing: after a failure or a crash the key holds its old text or the new one.
    fn write(&mut self, key: &str, text: &str) -> Result<(), String>;

    /// Whether this copy of the game owns the storage. The first to ask does, until it ends or another
    /// takes over. It is asked every frame and before every write, so it must be cheap.
    fn is_ours(&mut self) -> bool {
        true
    }

    /// Asks for the storage; `is_ours` says when that has happened.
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

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }
}
