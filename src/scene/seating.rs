//! Who has joined as the second player, and whose each key, pad and finger then is.

use crate::base::Vec2;
use crate::content::{ARENA, ShipId};
use crate::profile::Profile;
use crate::sim::{Partner, PlayerId, Seat};
use crate::ui::{MOUSE, Origin, PointerId};

#[derive(Default)]
pub struct Seating {
    /// For the battles to come. It lasts until the game is closed.
    pub joined: Option<(ShipId, Seat)>,
    /// Of the key or stick that is being heard.
    pub origin: Origin,
    /// A bit for each slot.
    pub pads: u8,
    /// The pads that are the first player's. Any other is the second's, so that one can be replugged anywhere.
    first_pads: Option<u8>,
}

impl Seating {
    pub fn partner(&self, profile: &Profile) -> Option<Partner> {
        let (ship, seat) = self.joined?;
        let ship = if profile.owns(ship) { ship } else { ShipId::default() };
        Some(Partner { ship, finish: profile.finish_of(ship), seat })
    }

    /// In the pad's seat, the second player takes the pad that has just been pressed, or else the last.
    pub fn take(&mut self, seat: Seat) {
        if seat == Seat::Pad {
            self.claim_pad(if let Origin::Pad(slot) = self.origin { 1 << slot } else { self.last_pad() });
        }
    }

    /// For a battle that was left before this launch.
    pub fn claim_pad_if_none_has(&mut self) {
        if self.first_pads.is_none() && self.pads != 0 {
            self.claim_pad(self.last_pad());
        }
    }

    fn claim_pad(&mut self, bit: u8) {
        self.first_pads = Some(self.pads & !bit);
    }

    fn last_pad(&self) -> u8 {
        self.pads.checked_ilog2().map_or(0, |slot| 1 << slot)
    }

    pub fn owner_of_key(&self, seat: Option<Seat>) -> PlayerId {
        match (seat, self.origin) {
            (Some(Seat::Arrows), Origin::Arrows) => PlayerId::SECOND,
            (Some(Seat::Pad), Origin::Pad(slot)) if self.first_pads.unwrap_or(0) & 1 << slot == 0 => {
                PlayerId::SECOND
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
}
