//! How the skilled bot picks cards. It builds toward evolutions and fusions, its ship's own first.

use crate::base::Random;
use crate::content::{MASTERY_LEVEL, RelicId};
use crate::sim::{Build, Card, Input, Item, Offer, Sight};

/// An offer with nothing better than this is rerolled.
const POOR: f32 = 3.0;
/// A card for the ship's own weapon, or for its partner, is worth this much more.
const LOYALTY: f32 = 2.5;

pub fn choose(offer: Offer, sight: Sight, random: &mut Random) -> Input {
    let loyalty =
        |card: Card| LOYALTY * f32::from(card.item().is_some_and(|item| sight.build().is_own_item(item)));
    let scored = offer
        .cards()
        .map(|card| loyalty(card) + worth(card, sight.build(), random) + random.share())
        .enumerate();
    match scored.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((_, best)) if best < POOR && sight.can_reroll() => Input::Reroll,
        Some((number, _)) => Input::Pick(number as u8),
        None => Input::Skip,
    }
}

/// The bot prefers rarer relics, and those that help at once over investments. Chance decides the rest.
pub fn relic_worth(id: RelicId, build: &Build, random: &mut Random) -> f32 {
    let rank = if id.rarity.odds > 0.0 { f32::from(id.rarity as u8) } else { 1.0 };
    let focus = if build.tier_of(id) > 0 { 0.5 } else { 0.0 };
    let delay = if id.is_an_investment() { -1.5 } else { 0.0 };
    POOR + rank + focus + delay + random.share() * 3.0
}

fn worth(card: Card, build: &Build, random: &mut Random) -> f32 {
    let level = |item| f32::from(build.level_of(item));
    match card {
        Card::Evolve(_) | Card::Fuse(_) => 100.0,
        Card::Form(_) => POOR,
        Card::Modify(..) => POOR + 2.5,
        Card::Relic(id) => relic_worth(id, build, random),
        Card::Level(item) if build.level_of(item) >= MASTERY_LEVEL => {
            if let Item::Weapon(_) = item {
                4.5
            } else {
                2.5
            }
        }
        Card::Level(item @ Item::Weapon(weapon)) => {
            let partner = level(Item::Passive(weapon.partner));
            match level(item) {
                0.0 => {
                    10.0 - 2.2 * build.slotted_weapons().count() as f32
                        + partner
                        + build.mate_of(weapon).map_or(0.0, |_| 1.5)
                }
                held => 5.0 + held + partner,
            }
        }
        Card::Level(item @ Item::Passive(passive)) => {
            let waiting = build.weapons.iter().filter(|held| held.id.partner == passive && !held.evolved);
            match waiting.map(|held| held.level).max() {
                Some(MASTERY_LEVEL..) => 8.0 + level(item),
                Some(weapon) => 2.5 + f32::from(weapon) + level(item),
                None => 0.5 + level(item).min(1.0) * 2.0,
            }
        }
    }
}
