//! How a bot picks cards. It builds toward evolutions and fusions, those of its ship's own weapon first, and weighs
//! each upgrade against what the card does for its poker hand.

use super::hands;
use crate::base::Random;
use crate::content::{MASTERY_LEVEL, RelicId, Stat, Table};
use crate::sim::{Build, Card, Input, Item, Offer, Sight};

/// An offer with nothing better than this is rerolled.
const POOR_WORTH: f32 = 3.0;
/// A card for the ship's own weapon, or for the passive that evolves it, is worth this much more.
const OWN_ITEM_BONUS: f32 = 2.5;
/// What one tier of the stake is worth, on the scale of `worth`. The stake is the relic that a poker hand can win.
const TIER_WORTH: f32 = 6.0;

/// A bot's way of picking among the cards of an offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picks {
    /// The bot weighs the upgrade against the hand.
    Considered,
    /// The bot looks only at the upgrade, and ignores the poker hand.
    Upgrades,
    /// The bot looks only at the hand.
    Hands,
    Random,
    /// The bot takes a card that glows, which is one that improves the poker hand. If none does, it picks at random.
    Glow,
}

impl Table for Picks {
    const ALL: &'static [Picks] =
        &[Picks::Considered, Picks::Upgrades, Picks::Hands, Picks::Random, Picks::Glow];

    fn id(self) -> &'static str {
        ["considered", "upgrades", "hands", "random", "glow"][self as usize]
    }
}

pub fn choose(offer: Offer, picks: Picks, sight: Sight, random: &mut Random) -> Input {
    let build = sight.build();
    let mut weigh = |card: Card| {
        let luck = random.share();
        match picks {
            Picks::Considered => {
                upgrade_worth(card, build, random) + TIER_WORTH * hands::gain(card, sight) + luck
            }
            Picks::Upgrades => upgrade_worth(card, build, random) + luck,
            // Luck only breaks a tie.
            Picks::Hands => hands::tiers_if_always_trying(card, sight) + luck * 1e-3,
            Picks::Random => luck,
            Picks::Glow => f32::from(sight.poker().improved_by(card).is_some()) + luck,
        }
    };
    let weighed = (0..).zip(offer.cards()).map(|(number, card)| (number, card, weigh(card)));
    let Some((number, card, best)) = weighed.max_by(|a, b| a.2.total_cmp(&b.2)) else { return Input::Skip };
    if matches!(picks, Picks::Considered | Picks::Upgrades) && best < POOR_WORTH && sight.can_reroll() {
        Input::Reroll
    } else if build.forms_on(card).count() > 1 && random.chance(0.5) {
        Input::PickSecondForm(number)
    } else {
        Input::Pick(number)
    }
}

/// Returns whether the item is the bot's main weapon, or the passive that evolves it. The main weapon is the ship's
/// own, unless a relic boosts the newest one.
fn is_favoured(item: Item, build: &Build) -> bool {
    match build.weapons.last().filter(|_| build.ship_stats()[Stat::NewestWeapon] > 0.0) {
        Some(newest) => item == Item::Weapon(newest.id) || item == Item::Passive(newest.id.partner),
        None => build.is_own_item(item),
    }
}

fn upgrade_worth(card: Card, build: &Build, random: &mut Random) -> f32 {
    let is_favoured = card.item().is_some_and(|item| is_favoured(item, build));
    OWN_ITEM_BONUS * f32::from(is_favoured) + worth(card, build, random)
}

/// The bot prefers rarer relics, those that it holds already, and those that help at once. Chance decides the rest.
pub fn relic_worth(id: RelicId, build: &Build, random: &mut Random) -> f32 {
    // A rarity that never drops by chance counts as the second lowest.
    let rarity = if id.rarity.odds > 0.0 { f32::from(id.rarity as u8) } else { 1.0 };
    let held_bonus = if build.tier_of(id) > 0 { 0.5 } else { 0.0 };
    let slow_payoff = if id.is_an_investment() { -1.5 } else { 0.0 };
    POOR_WORTH + rarity + held_bonus + slow_payoff + random.share() * 3.0
}

/// Scores a card's upgrade. The scale has no unit: `POOR_WORTH` is barely worth taking, and 10 is very good.
fn worth(card: Card, build: &Build, random: &mut Random) -> f32 {
    let level = |item| f32::from(build.level_of(item));
    match card {
        Card::Evolve(_) | Card::Fuse(_) => 100.0,
        Card::Form(_) => POOR_WORTH,
        Card::Modify(..) => POOR_WORTH + 2.5,
        Card::Relic(id) => relic_worth(id, build, random),
        Card::Level(item) if build.level_of(item) >= MASTERY_LEVEL => {
            if let Item::Weapon(_) = item {
                4.5
            } else {
                2.5
            }
        }
        Card::Level(item @ Item::Weapon(weapon)) => {
            let partner_level = level(Item::Passive(weapon.partner));
            match level(item) {
                // A new weapon is worth less for each slot that is taken, and more if it can fuse with one that is
                // held.
                0.0 => {
                    10.0 - 2.2 * build.slotted_weapons().count() as f32
                        + partner_level
                        + build.fusion_partner_of(weapon).map_or(0.0, |_| 1.5)
                }
                held_level => 5.0 + held_level + partner_level,
            }
        }
        Card::Level(item @ Item::Passive(passive)) => {
            let weapons_it_evolves =
                build.weapons.iter().filter(|held| held.id.partner == passive && !held.evolved);
            match weapons_it_evolves.map(|held| held.level).max() {
                Some(MASTERY_LEVEL..) => 8.0 + level(item),
                Some(weapon_level) => 2.5 + f32::from(weapon_level) + level(item),
                None => 0.5 + level(item).min(1.0) * 2.0,
            }
        }
    }
}
