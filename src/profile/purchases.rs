//! Spending credits. Each purchase that is made returns a receipt.

use super::Profile;
use super::awards::worth_of;
use crate::base::Text;
use crate::content::{AchievementId, BuildingId, Grant, SHIP_PRICE, Set, ShipId, Table, WeaponId};

/// The player can switch weapons off, so that cards don't offer them, but must leave at least this many on.
pub const LEAST_WEAPONS: usize = 6;

#[derive(Clone, Debug)]
pub struct Receipt {
    /// The name of what was bought.
    what: Text,
    price: u32,
    /// A player who owns every ship gets a ship's price in place of the first building's free ship.
    gift: u32,
    /// The awards that the purchase earned, which are paid at once.
    awards: Set<AchievementId>,
}

impl Receipt {
    /// Returns each change of the credits, with its cause.
    pub fn lines(&self) -> impl Iterator<Item = (String, i64)> {
        let gift = (self.gift > 0).then(|| (t!("For the free ship").to_string(), self.gift.into()));
        let awards = self
            .awards
            .iter()
            .map(|award| (t!("Award: {award}", award = award.name).to_string(), award.credits.into()));
        [(self.what.to_string(), -i64::from(self.price))].into_iter().chain(gift).chain(awards)
    }
}

impl Profile {
    pub fn owns(&self, ship: ShipId) -> bool {
        ship.price() == 0 || self.bought.has(ship)
    }

    pub fn ships(&self) -> impl Iterator<Item = ShipId> {
        ShipId::all().filter(|&ship| self.owns(ship))
    }

    pub fn has_yet_to_build(&self) -> bool {
        self.base.iter().all(|&level| level == 0)
    }

    /// Whether the free ship that comes with the first building is still to be chosen.
    pub fn has_a_free_ship(&self) -> bool {
        !self.gift_taken && !self.has_yet_to_build()
    }

    pub fn owns_every_ship(&self) -> bool {
        self.ships().count() == ShipId::COUNT
    }

    pub fn ship_price(&self, ship: ShipId) -> u32 {
        if self.has_a_free_ship() { 0 } else { ship.price() }
    }

    pub fn can_afford_a_ship(&self) -> bool {
        ShipId::all().any(|ship| !self.owns(ship) && self.ship_price(ship) <= self.credits)
    }

    /// Takes the price, if it can be afforded. `deliver` then hands the thing over, and returns any gift of
    /// credits that comes with it.
    fn buy(&mut self, what: Text, price: u32, deliver: impl FnOnce(&mut Profile) -> u32) -> Option<Receipt> {
        self.credits = self.credits.checked_sub(price)?;
        let gift = deliver(self);
        let awards = self.claim_achievements();
        self.credits = self.credits.saturating_add(gift + worth_of(awards));
        Some(Receipt { what, price, gift, awards })
    }

    /// Buys a ship, and makes it the chosen one.
    pub fn buy_ship(&mut self, ship: ShipId) -> Option<Receipt> {
        if self.owns(ship) {
            return None;
        }
        let price = self.ship_price(ship);
        self.buy(ship.row().name, price, |profile| {
            profile.gift_taken |= profile.has_a_free_ship();
            profile.bought.add(ship);
            profile.ship = ship;
            0
        })
    }

    /// Returns the price of the building's next floor, if it has one.
    pub fn price_of(&self, building: BuildingId) -> Option<u32> {
        building.tiers.get(usize::from(self.level_of(building))).map(|tier| tier.price)
    }

    /// Counts the buildings whose next floor can be afforded.
    pub fn affordable_buildings(&self) -> usize {
        BuildingId::all()
            .filter_map(|building| self.price_of(building))
            .filter(|&price| price <= self.credits)
            .count()
    }

    /// Buys the building's next floor. The Research Lab is refused, as its floors are bought with a weapon,
    /// by `research`.
    pub fn raise(&mut self, building: BuildingId) -> Option<Receipt> {
        if building.grants(1, Grant::Research) > 0 {
            return None;
        }
        self.buy_floor(building, building.row().name)
    }

    fn buy_floor(&mut self, building: BuildingId, what: Text) -> Option<Receipt> {
        self.buy(what, self.price_of(building)?, |profile| {
            profile.base[building.index()] += 1;
            let is_owed_a_gift = profile.has_a_free_ship() && profile.owns_every_ship();
            profile.gift_taken |= is_owed_a_gift;
            if is_owed_a_gift { SHIP_PRICE } else { 0 }
        })
    }

    pub fn has_unlocked(&self, weapon: WeaponId) -> bool {
        weapon.starter || self.researched.has(weapon)
    }

    /// Unlocks the weapon, by buying the Research Lab's next floor.
    pub fn research(&mut self, weapon: WeaponId) -> Option<Receipt> {
        if self.has_unlocked(weapon) {
            return None;
        }
        let receipt = self.buy_floor(BuildingId::ResearchLab, weapon.row().name)?;
        self.researched.add(weapon);
        Some(receipt)
    }

    /// Returns the weapons that cards can offer.
    pub fn arsenal(&self) -> Set<WeaponId> {
        WeaponId::all()
            .filter(|&weapon| self.has_unlocked(weapon) && !self.switched_off.has(weapon))
            .collect()
    }

    /// Whether the weapon can be switched on or off, which decides whether cards offer it.
    pub fn can_switch(&self, weapon: WeaponId) -> bool {
        self.has_unlocked(weapon) && (self.switched_off.has(weapon) || self.arsenal().count() > LEAST_WEAPONS)
    }

    pub fn switch(&mut self, weapon: WeaponId) {
        if self.can_switch(weapon) {
            self.switched_off.flip(weapon);
        }
    }
}
