//! Forms and fusions in battle: which are due, and taking them.

use super::{Build, Card, HeldWeapon, Item, Offer};
use crate::content::{FormId, FusionId, MASTERY_LEVEL, WeaponId};

impl Build {
    /// Returns the weapon's forms that are unlocked in this battle.
    pub fn forms_of(&self, weapon: WeaponId) -> impl Iterator<Item = FormId> + Clone {
        self.open_forms.iter().copied().filter(move |form| form.weapon == weapon)
    }

    /// Returns the forms among which the card lets its taker choose. Only a card that brings a weapon to
    /// `MASTERY_LEVEL` has any.
    pub fn forms_on(&self, card: Card) -> impl Iterator<Item = FormId> + Clone {
        let is_mastered_by_it = move |held: &&HeldWeapon| {
            card == Card::Level(Item::Weapon(held.id))
                && held.level + 1 == MASTERY_LEVEL
                && held.form.is_none()
        };
        self.weapons.iter().filter(is_mastered_by_it).flat_map(|held| self.forms_of(held.id))
    }

    /// Gives a weapon that has just reached `MASTERY_LEVEL` its first form. If it has others, this returns an offer of
    /// them all.
    pub(super) fn deal_forms(&mut self) -> Option<Offer> {
        let is_due = |held: &&HeldWeapon| held.level >= MASTERY_LEVEL && held.form.is_none();
        let first = self.weapons.iter().filter(is_due).find_map(|held| self.forms_of(held.id).next())?;
        self.take_form(first);
        let offer: Offer = self.forms_of(first.weapon).map(Card::Form).collect();
        offer.card(1).is_some().then_some(offer)
    }

    pub(super) fn take_form(&mut self, form: FormId) {
        self.change_weapon(form.weapon, |held| held.form = Some(form));
    }

    /// Returns the weapon's fusion and the weapon that it fuses with, if that one is held.
    pub fn fusion_partner_of(&self, weapon: WeaponId) -> Option<(FusionId, &HeldWeapon)> {
        self.open_fusions.iter().find_map(|&fusion| {
            let mate = self.weapon(fusion.fusion_partner_of(weapon)?)?;
            Some((fusion, mate))
        })
    }

    pub fn ready_fusions(&self) -> impl Iterator<Item = FusionId> {
        let is_ready =
            move |weapon| self.weapon(weapon).is_some_and(|held| held.evolved && held.fusion.is_none());
        self.open_fusions.iter().copied().filter(move |fusion| fusion.weapons.into_iter().all(is_ready))
    }

    pub(super) fn fuse(&mut self, fusion: FusionId) {
        for weapon in fusion.weapons {
            self.change_weapon(weapon, |held| {
                held.fusion = Some(fusion);
                held.charge = 1.0;
            });
        }
    }

    pub fn fusions(&self) -> impl Iterator<Item = FusionId> + Clone {
        self.slotted_weapons().filter_map(|held| held.fusion)
    }

    /// Returns one weapon for each slot that is taken. The two weapons of a fusion share a slot.
    pub fn slotted_weapons(&self) -> impl Iterator<Item = &HeldWeapon> + Clone {
        self.weapons.iter().filter(|held| held.takes_a_slot())
    }
}
