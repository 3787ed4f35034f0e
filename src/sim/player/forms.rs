//! Forms and fusions in battle: which are due, and taking them.

use super::{Build, Card, HeldWeapon, Offer};
use crate::content::{FormId, FusionId, MASTERY_LEVEL, WeaponId};

impl Build {
    /// Those of the weapon's that this battle has.
    pub fn forms_of(&self, weapon: WeaponId) -> impl Iterator<Item = FormId> + Clone {
        self.open_forms.iter().copied().filter(move |form| form.weapon == weapon)
    }

    /// A weapon that has just been mastered takes its first form. Returns the choice, if there is one.
    pub(super) fn deal_forms(&mut self) -> Option<Offer> {
        let is_due = |held: &&HeldWeapon| held.level >= MASTERY_LEVEL && held.form.is_none();
        let first = self.weapons.iter().filter(is_due).find_map(|held| self.forms_of(held.id).next())?;
        self.take_form(first);
        let offer: Offer = self.forms_of(first.weapon).map(Card::Form).collect();
        offer.card(1).map(|_| offer)
    }

    pub(super) fn take_form(&mut self, form: FormId) {
        self.change_weapon(form.weapon, |held| held.form = Some(form));
    }

    /// The fusion that the weapon is in, with its other weapon, if that is held.
    pub fn mate_of(&self, weapon: WeaponId) -> Option<(FusionId, &HeldWeapon)> {
        self.open_fusions.iter().find_map(|&fusion| Some((fusion, self.weapon(fusion.mate_of(weapon)?)?)))
    }

    pub fn ready_fusions(&self) -> impl Iterator<Item = FusionId> {
        let is_ready =
            move |weapon| self.weapon(weapon).is_some_and(|held| held.evolved && held.fusion.is_none());
        self.open_fusions.iter().copied().filter(move |fusion| fusion.weapons.into_iter().all(is_ready))
    }

    pub(super) fn fuse(&mut self, fusion: FusionId) {
        for weapon in fusion.weapons {
            self.change_weapon(weapon, |held| (held.fusion, held.charge) = (Some(fusion), 1.0));
        }
    }

    pub fn fusions(&self) -> impl Iterator<Item = FusionId> + Clone {
        self.slotted_weapons().filter_map(|held| held.fusion)
    }

    /// One for each slot that is taken.
    pub fn slotted_weapons(&self) -> impl Iterator<Item = &HeldWeapon> + Clone {
        self.weapons.iter().filter(|held| held.takes_a_slot())
    }
}
