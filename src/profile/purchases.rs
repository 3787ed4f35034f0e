//! Spending credits. Each purchase returns whether it was made.

use super::Profile;
use crate::content::{BuildingId, Grant, SHIP_PRICE, Set, ShipId, Table, WeaponId};

/// Weapons can be switched off down to this many.
pub const LEAST_WEAPONS: usize = 6;

impl Profile {
    pub fn owns(&self, ship: ShipId) -> bool {
        ship.price() == 0 || self.bought.has(ship)
    }

    pub fn ships(&self) -> impl Iterator<Item = ShipId> {
        ShipId::all().filter(|&ship| self.owns(ship))
    }

    pub fn has_a_free_ship(&self) -> bool {
        !self.gift_taken && self.base.iter().any(|&level| level > 0)
    }

    pub fn ship_price(&self, ship: ShipId) -> u32 {
        if self.has_a_free_ship() { 0 } else { ship.price() }
    }

    pub fn can_afford_a_ship(&self) -> bool {
        ShipId::all().any(|ship| !self.owns(ship) && self.ship_price(ship) <= self.credits)
    }

    fn spend(&mut self, price: u32) -> bool {
        self.credits.checked_sub(price).map(|left| self.credits = left).is_some()
    }

    /// The new ship is then the chosen one.
    pub fn buy_ship(&mut self, ship: ShipId) -> bool {
        let bought = !self.owns(ship) && self.spend(self.ship_price(ship));
        if bought {
            self.gift_taken |= self.has_a_free_ship();
            self.bought.add(ship);
            self.ship = ship;
            self.claim_achievements();
        }
        bought
    }

    /// Of the building's next level, if it has one.
    pub fn price_of(&self, building: BuildingId) -> Option<u32> {
        building.tiers.get(usize::from(self.level_of(building))).map(|tier| tier.price)
    }

    pub fn affordable_buildings(&self) -> usize {
        BuildingId::all()
            .filter_map(|building| self.price_of(building))
            .filter(|&price| price <= self.credits)
            .count()
    }

    /// A building that researches is raised by `research` instead, with its weapon.
    pub fn raise(&mut self, building: BuildingId) -> bool {
        building.grants(1, Grant::Research) == 0 && self.pay_for(building)
    }

    fn pay_for(&mut self, building: BuildingId) -> bool {
        if !self.price_of(building).is_some_and(|price| self.spend(price)) {
            return false;
        }
        self.base[building.index()] += 1;
        // With no ship left to give, the gift is its price.
        if self.has_a_free_ship() && self.ships().count() == ShipId::COUNT {
            (self.gift_taken, self.credits) = (true, self.credits.saturating_add(SHIP_PRICE));
        }
        self.claim_achievements();
        true
    }

    pub fn has_unlocked(&self, weapon: WeaponId) -> bool {
        weapon.starter || self.researched.has(weapon)
    }

    pub fn research(&mut self, weapon: WeaponId) -> bool {
        let bought = !self.has_unlocked(weapon) && self.pay_for(BuildingId::ResearchLab);
        if bought {
            self.researched.add(weapon);
        }
        bought
    }

    /// The weapons that cards can bring.
    pub fn arsenal(&self) -> Set<WeaponId> {
        WeaponId::all()
            .filter(|&weapon| self.has_unlocked(weapon) && !self.switched_off.has(weapon))
            .collect()
    }

    pub fn can_switch(&self, weapon: WeaponId) -> bool {
        self.has_unlocked(weapon) && (self.switched_off.has(weapon) || self.arsenal().count() > LEAST_WEAPONS)
    }

    pub fn switch(&mut self, weapon: WeaponId) {
        if self.can_switch(weapon) {
            self.switched_off.flip(weapon);
        }
    }
}
