//! Who has joined as the second player, and whose each key, pad and finger then is.

use crate::base::Vec2;
use crate::content::{ARENA, ShipId};
use crate::profile::Profile;
use crate::sim::{Partner, PlayerId, Seat};
use crate::ui::{Device, Hints, MOUSE, Origin, PAD_SLOTS, PointerId};

#[derive(Default)]
pub struct Seating {
    /// For the battles to come. It lasts until the game is closed.
    pub joined: Option<(ShipId, Seat)>,
    /// Of the key or stick that is being heard.
    pub origin: Origin,
    /// What the first player used last.
    pub first_device: Option<Device>,
    /// These two have a bit for each slot. A pad is seated once it has a ship, until it is unplugged.
    plugged: u8,
    seated: u8,
    /// An unplugged pad keeps its entry, so that it can come back to its ship.
    pad_owners: [Option<PlayerId>; PAD_SLOTS],
}

/// From the last to the first.
fn slots_in(pads: u8) -> impl Iterator<Item = usize> {
    (0..PAD_SLOTS).rev().filter(move |slot| pads & 1 << slot != 0)
}

impl Seating {
    pub fn partner(&self, profile: &Profile) -> Option<Partner> {
        let (ship, seat) = self.joined?;
        let ship = if profile.owns(ship) { ship } else { ShipId::default() };
        Some(Partner { ship, finish: profile.finish_of(ship), seat })
    }

    pub fn has_a_pad(&self) -> bool {
        self.plugged != 0
    }

    /// Returns whether a pad has gone.
    pub fn set_pads(&mut self, plugged: u8) -> bool {
        self.seated &= plugged;
        std::mem::replace(&mut self.plugged, plugged) & !plugged != 0
    }

    /// In the pad's seat, the second player takes the pad that has just been pressed, or else the last.
    pub fn take(&mut self, seat: Seat) {
        if seat != Seat::Pad {
            return;
        }
        self.seated = 0;
        self.pad_owners = Default::default();
        if let Origin::Pad(slot) = self.origin {
            self.seat_pad(slot.into());
        }
        self.seat_new_pads();
    }

    /// Pads that come back choose before those that were never seen.
    pub fn seat_new_pads(&mut self) {
        for is_returning in [true, false] {
            for slot in slots_in(self.plugged & !self.seated) {
                if self.pad_owners[slot].is_some() == is_returning {
                    self.seat_pad(slot);
                }
            }
        }
    }

    /// It takes a ship that has no pad: its old one if it can, and otherwise the second before the first.
    fn seat_pad(&mut self, slot: usize) {
        let old = self.pad_owners[slot];
        let lacks_a_pad =
            |&player: &PlayerId| slots_in(self.seated).all(|other| self.pad_owners[other] != Some(player));
        let vacant = old.into_iter().chain([PlayerId::SECOND, PlayerId::FIRST]).find(lacks_a_pad);
        self.pad_owners[slot] = Some(vacant.or(old).unwrap_or(PlayerId::FIRST));
        self.seated |= 1 << slot;
    }

    pub fn owner_of_key(&self, seat: Option<Seat>, origin: Origin) -> PlayerId {
        match (seat, origin) {
            (Some(Seat::Arrows), Origin::Arrows) => PlayerId::SECOND,
            (Some(Seat::Pad), Origin::Pad(slot)) => {
                self.pad_owners[usize::from(slot)].unwrap_or(PlayerId::SECOND)
            }
            _ => PlayerId::FIRST,
        }
    }

    /// `at` is where it landed, on the stage.
    pub fn owner_of_pointer(seat: Option<Seat>, id: PointerId, at: Vec2) -> PlayerId {
        match seat {
            Some(Seat::Mouse) if id == MOUSE => PlayerId::SECOND,
            Some(Seat::Finger) if at.x > ARENA.w / 2.0 => PlayerId::SECOND,
            _ => PlayerId::FIRST,
        }
    }

    /// For a screen that hears only that player's keys. `None` where the device that was used last will do.
    pub fn hints_for(&self, player: PlayerId, seat: Seat) -> Option<Hints> {
        let device = match seat {
            Seat::Bot => return None,
            _ if player == PlayerId::FIRST => self.first_device?,
            Seat::Finger => Device::Touch,
            Seat::Arrows => Device::Keys,
            Seat::Mouse => Device::Mouse,
            Seat::Pad => Device::Pad,
        };
        Some(Hints { device, has_enter: self.owner_of_key(Some(seat), Origin::Arrows) == player })
    }
}
