//! Whether a weapon can still evolve, for the screens that show its evolution.
//!
//! `taken` is an item that the player is about to pick. It is counted as one level higher than it is.

use super::{Item, Player};
use crate::content::{MASTERY_LEVEL, Stat, WeaponId};

/// What keeps a weapon from ever evolving.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EvolutionBlocker {
    /// The item was banished, or was never in this battle's deck.
    OutOfTheCards(Item),
    NoSlot(Item),
}

impl Player {
    /// Whether a weapon needs its partner, a particular passive, in order to evolve.
    pub fn needs_partners(&self) -> bool {
        self.build.ship_stats()[Stat::LoneEvolutions] <= 0.0
    }

    /// Returns whichever of the weapon and its partner would still be below `MASTERY_LEVEL`.
    fn lacking(&self, weapon: WeaponId, taken: Option<Item>) -> impl Iterator<Item = Item> {
        let needed =
            [Some(Item::Weapon(weapon)), self.needs_partners().then_some(Item::Passive(weapon.partner))];
        let is_short =
            move |&item: &Item| self.build.level_of(item) + u8::from(taken == Some(item)) < MASTERY_LEVEL;
        needed.into_iter().flatten().filter(is_short)
    }

    pub fn is_ready_to_evolve(&self, weapon: WeaponId, taken: Option<Item>) -> bool {
        self.lacking(weapon, taken).next().is_none()
    }

    pub fn evolution_blocker(&self, weapon: WeaponId, taken: Option<Item>) -> Option<EvolutionBlocker> {
        let is_new =
            |item| matches!(item, Item::Passive(id) if self.build.passives.iter().all(|held| held.0 != id));
        let fills_up =
            taken.is_some_and(is_new) && self.build.passives.len() + 1 >= self.build.passive_slots();
        self.lacking(weapon, taken).find_map(|item| {
            let is_shut_out = !self.build.can_take(item) || fills_up && is_new(item) && taken != Some(item);
            if !self.progress.deck.contains(&item) {
                return Some(EvolutionBlocker::OutOfTheCards(item));
            }
            is_shut_out.then_some(EvolutionBlocker::NoSlot(item))
        })
    }
}
