//! Who has joined as the second player, and which player each key, gamepad and finger then belongs to.

use crate::base::Vec2;
use crate::content::{ARENA, ShipId};
use crate::profile::Profile;
use crate::sim::{Partner, PlayerId, Seat};
use crate::ui::{Device, Hints, MOUSE, Origin, PAD_SLOTS, PointerId};

#[derive(Default)]
pub struct Seating {
    /// The second player's ship and device for the battles to come. They last until the game is closed.
    pub joined: Option<(ShipId, Seat)>,
    /// Where the key or stick that is being handled comes from.
    pub origin: Origin,
    /// The device that the first player used last.
    pub first_device: Option<Device>,
    /// Each gamepad has a numbered slot. This has a bit for each slot whose pad is plugged in.
    plugged: u8,
    /// A bit for each slot whose pad has been given a ship, and has not been unplugged since.
    seated: u8,
    /// The player that each slot's pad belongs to. An unplugged pad keeps its entry, so that it can come back to
    /// its ship.
    pad_owners: [Option<PlayerId>; PAD_SLOTS],
}

/// Returns the slots whose bits are set, from the last to the first.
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

    /// Notes which pads are plugged in, and returns whether one has been unplugged.
    pub fn set_pads(&mut self, plugged: u8) -> bool {
        let unplugged = self.plugged & !plugged;
        self.plugged = plugged;
        self.seated &= plugged;
        unplugged != 0
    }

    /// Call this when the second player chooses a seat. If it is `Seat::Pad`, they get the pad that has just been
    /// pressed, or else the one in the last slot.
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

    /// Gives a ship to each pad that has none. Pads that were plugged in before are served ahead of new ones.
    pub fn seat_new_pads(&mut self) {
        for is_returning in [true, false] {
            for slot in slots_in(self.plugged & !self.seated) {
                if self.pad_owners[slot].is_some() == is_returning {
                    self.seat_pad(slot);
                }
            }
        }
    }

    /// Gives the pad a ship that has no pad yet: its old ship if it can, and otherwise the second before the first.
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

    /// `at` is where the pointer came down, on the stage.
    pub fn owner_of_pointer(seat: Option<Seat>, id: PointerId, at: Vec2) -> PlayerId {
        match seat {
            Some(Seat::Mouse) if id == MOUSE => PlayerId::SECOND,
            Some(Seat::Finger) if at.x > ARENA.w / 2.0 => PlayerId::SECOND,
            _ => PlayerId::FIRST,
        }
    }

    /// Returns the control hints for a screen that takes only this player's keys. `None` means that the usual hints
    /// will do, which name the device that was used last.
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
