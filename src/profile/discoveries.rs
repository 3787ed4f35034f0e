//! The profile's discoveries, which the player sees as cards that turn over, and what they unlock.

use super::Profile;
use crate::content::{DiscoveryId, EasterEggId, Face, FormId, Requirement, Set, Table};

impl Profile {
    /// Turns over each card whose requirement is now met, and returns those. `egg` is the Easter egg that the latest
    /// battle found.
    pub(super) fn turn_cards(&mut self, egg: Option<EasterEggId>) -> Set<DiscoveryId> {
        let is_met = |card: &DiscoveryId| match card.requirement {
            Requirement::Reach(measure, target) => self.measure(measure) >= target,
            Requirement::Meet(kind) => self.enemies_met.has(kind),
            Requirement::Evolve(weapon) => self.evolutions_known.has(weapon),
            Requirement::Find(id) => egg == Some(id),
        };
        let new: Set<_> = DiscoveryId::all().filter(|&card| !self.turned.has(card)).filter(is_met).collect();
        self.turned.extend(new.iter());
        new
    }

    /// Returns how many more stakes, the relics that poker hands are played for, discoveries have unlocked.
    pub fn unlocked_stakes(&self) -> u8 {
        self.turned.iter().filter(|card| matches!(card.face, Face::Stake(_))).count() as u8
    }

    pub(super) fn turned_forms(&self) -> impl Iterator<Item = FormId> {
        self.turned.iter().filter_map(|card| match card.face {
            Face::Form(weapon) => Some(weapon.second_form()),
            _ => None,
        })
    }
}
