//! What is shown while the battle is frozen for a moment: an evolution, a fusion, or a hand that has been played.

mod rebuilding;
mod showdown;

use super::widgets::veil;
use super::{Colour, Frame, Ink, Moment, ease_out};
use crate::base::Vec2;
use crate::content::{FusionId, WeaponId};
use crate::sim::{PlayedHand, PlayerId};

/// A ceremony takes this long to open, and as long to close.
const FADE_SECONDS: f32 = 0.22;

#[derive(Clone, Copy)]
pub enum Ceremony {
    Evolution(PlayerId, WeaponId),
    Fusion(PlayerId, FusionId),
    /// A poker hand is laid out, with what it has won.
    Showdown(PlayedHand),
}

impl Ceremony {
    pub fn seconds(self) -> f32 {
        match self {
            Ceremony::Evolution(..) => 2.0,
            Ceremony::Fusion(..) => 3.2,
            Ceremony::Showdown(hand) if hand.mythic.is_some() => 3.4,
            Ceremony::Showdown(hand) if hand.tiers > 0 => 2.4,
            Ceremony::Showdown(_) => 1.6,
        }
    }

    /// Draws the ceremony as it is `age` seconds in.
    pub fn draw(self, frame: &mut Frame, moment: Moment, age: f32) {
        // `presence` rises from zero to one as the ceremony opens, and falls again as it closes.
        let presence = ease_out(age.min(self.seconds() - age) / FADE_SECONDS);
        veil(frame, 0.9 * presence);
        match self {
            Ceremony::Evolution(id, weapon) => {
                rebuilding::draw_evolution(frame, moment, moment.world.player_at(id), weapon, age, presence)
            }
            Ceremony::Fusion(id, fusion) => {
                rebuilding::draw_fusion(frame, moment, moment.world.player_at(id), fusion, age, presence)
            }
            Ceremony::Showdown(hand) => {
                let first = frame.quads().len();
                showdown::draw(frame, moment.world, hand, age);
                frame.dim_since(first, presence, 1.0);
            }
        }
    }
}

/// Draws a halo and `rings` rings of rays, which spread out as `age` passes zero.
fn draw_rays(frame: &mut Frame, centre: Vec2, radius: f32, rings: u8, colour: Colour, age: f32) {
    let spread = ease_out(age * 2.0);
    frame.halo(centre, radius * 1.7, colour.faded(0.3 * spread));
    for ring in (0..rings).map(f32::from) {
        let radius = (radius + ring * 26.0) * (0.6 + 0.4 * spread);
        let ink = Ink::glowing(colour, 26.0).faded(spread * (0.8 - 0.6 * ring / f32::from(rings)));
        frame.ring("| ", centre, radius, radius * 0.13, age * 0.35, ink);
    }
}
