//! The battles that are in progress, or were left unfinished.

use super::{Notice, Save, Worth};
use crate::base::document::ReadError;
use crate::profile::Profile;
use crate::replay::Snapshot;

/// There are two slots, so that an expedition can wait while levels are flown. Either can hold either kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    First,
    Second,
}

impl Slot {
    pub const ALL: [Slot; 2] = [Slot::First, Slot::Second];
}

/// A battle that the player left unfinished, and can continue.
#[derive(Clone)]
pub struct LeftBattle {
    pub slot: Slot,
    pub snapshot: Snapshot,
}

/// A slot's latest snapshot, which may not have reached storage yet.
pub(super) struct SlotText {
    /// The text is empty once the battle has been booked.
    text: String,
    pub is_saved: bool,
}

impl Save {
    /// Returns the slot's serial, which counts the battles booked from it. A saved battle can be continued only if it
    /// has this serial.
    pub fn serial(&self, slot: Slot) -> u32 {
        self.shelf.serial(slot, &self.profile)
    }

    /// Saves a battle's snapshot. Unless saving has been failing, this doesn't wait for the disk, so it delays no
    /// frame.
    pub fn keep_battle(&mut self, slot: Slot, text: String) {
        let was_saved = self.battles[slot as usize].as_ref().is_none_or(|battle| battle.is_saved);
        let is_saving_working = was_saved && !self.has_unsaved_profile && self.may_write().is_ok();
        let is_saved =
            is_saving_working && self.storage.write_soon(&self.shelf.battle_key(slot), &text).is_ok();
        self.battles[slot as usize] = Some(SlotText { text, is_saved });
        if !is_saved {
            self.catch_up();
        }
    }

    pub(super) fn write_battles(&mut self) -> Result<(), Notice> {
        let mut result = Ok(());
        for slot in Slot::ALL {
            if let Some(mut battle) = self.battles[slot as usize].take_if(|battle| !battle.is_saved) {
                let written =
                    self.write_making_room(&self.shelf.battle_key(slot), &battle.text, Worth::Battle);
                battle.is_saved = written.is_ok();
                self.battles[slot as usize] = Some(battle);
                result = result.and(written);
            }
        }
        result
    }

    /// Whether the slot's battle has been booked, so that any text of it still in storage is no longer needed.
    pub(super) fn is_booked(&self, slot: Slot) -> bool {
        self.battles[slot as usize].as_ref().is_some_and(|battle| battle.text.is_empty())
    }

    pub fn battle_text(&self, slot: Slot) -> Option<String> {
        match &self.battles[slot as usize] {
            Some(SlotText { text, is_saved: false }) => Some(text.clone()).filter(|text| !text.is_empty()),
            _ => self.read(&self.shelf.battle_key(slot)),
        }
    }

    /// Each saved battle that has not been booked since, or the reason why it can't be read.
    pub fn left_battles(&self) -> impl Iterator<Item = Result<LeftBattle, ReadError>> {
        let read = |slot| {
            Some(Snapshot::read(&self.battle_text(slot)?).map(|snapshot| LeftBattle { slot, snapshot }))
        };
        let is_unbooked = |left: &LeftBattle| left.snapshot.serial == self.serial(left.slot);
        Slot::ALL.into_iter().filter_map(read).filter(move |left| left.as_ref().map_or(true, is_unbooked))
    }

    /// Ends the slot's battle and keeps its replay, while `book` adds its result to the profile. The same write
    /// raises the slot's serial, so no crash can have the battle paid twice.
    pub fn finish_battle<T>(
        &mut self,
        slot: Slot,
        replay: Option<String>,
        book: impl FnOnce(&mut Profile) -> T,
    ) -> T {
        let serial = match slot {
            Slot::First => &mut self.profile.runs_finished,
            Slot::Second => &mut self.shelf.second_serial,
        };
        *serial = serial.wrapping_add(1);
        self.battles[slot as usize] = Some(SlotText { text: String::new(), is_saved: false });
        if let Some(replay) = replay {
            self.queue_replay(replay);
        }
        let booked = book(&mut self.profile);
        self.save_profile();
        booked
    }
}
