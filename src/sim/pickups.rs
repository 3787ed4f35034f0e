//! Pickups drift to the middle of the arena, settle, and are drawn in.

use super::bodies::Pickup;
use super::{Event, TICK, World};
use crate::base::{Rect, Vec2};
use crate::content::{PickupId, REPAIR_SHARE, Rarity, Reward, Stat, Trigger, seconds};

pub(super) const MOST: u16 = 160;
/// Beyond this many pickups, shards and credits merge into a neighbour.
const CROWDED: usize = 110;
const MIDDLE_BAND: Rect = Rect::new(30.0, 380.0, 480.0, 290.0);
const DRIFT_SPEED: f32 = 135.0;
const PICKUP_RADIUS: f32 = 90.0;
/// What a magnet doesn't draw must be flown to.
const HANDLING_RADIUS: f32 = 48.0;
/// How long a credit lies before it fades, on an expedition.
const CREDIT_TICKS: u16 = seconds(8.0);
/// The credits that an enemy drops there for each point of its XP.
const BOUNTY: f32 = 0.035;
/// What a supply can be, with its weight and value.
const SUPPLIES: [(PickupId, f32, f32); 5] = [
    (PickupId::Repair, 3.0, 1.0),
    (PickupId::Plate, 2.0, 1.0),
    (PickupId::Shield, 3.0, 1.0),
    (PickupId::Key, 1.0, 1.0),
    (PickupId::Credits, 1.0, 25.0),
];

fn is_magnetic(kind: PickupId) -> bool {
    matches!(kind, PickupId::Shard | PickupId::Credits)
}

impl World {
    pub fn pickup_radius(&self) -> f32 {
        PICKUP_RADIUS * self.build.ship_stats().factor(Stat::PickupRadius)
    }

    pub(super) fn drop_supplies(&mut self, count: u8, at: Vec2) {
        (0..count).for_each(|_| _ = self.drop_supply(at));
    }

    pub(super) fn drop_supply(&mut self, at: Vec2) -> PickupId {
        let supplies = SUPPLIES.into_iter().map(|(kind, weight, value)| ((kind, value), weight));
        let (kind, value) = self.random.offers.weighted(supplies).unwrap_or_default();
        let aside = self.random.offers.direction() * 70.0;
        self.drop_pickup(kind, at + aside, value);
        kind
    }

    pub(super) fn drop_bounty(&mut self, xp: f32, at: Vec2) {
        let credits = (xp * BOUNTY * self.build.ship_stats().factor(Stat::CreditDrops)
            + self.random.combat.share())
        .floor();
        if credits > 0.0 {
            self.use_stat(Stat::CreditDrops);
            self.drop_pickup(PickupId::Credits, at, credits);
        }
    }

    pub fn drop_pickup(&mut self, kind: PickupId, at: Vec2, value: f32) {
        self.scatter_pickup(kind, at, value);
        if kind != PickupId::Shard && self.trigger(Trigger::PickupDropped) {
            self.scatter_pickup(kind, at, value);
        }
    }

    fn scatter_pickup(&mut self, kind: PickupId, at: Vec2, value: f32) {
        let random = &mut self.random.combat;
        let mut rest = MIDDLE_BAND.clamp(at + random.direction() * 22.0);
        if self.progress.level == 1 && at.y < MIDDLE_BAND.y {
            // The first shards come within reach of where the ship starts, which teaches what they are for.
            rest.y = MIDDLE_BAND.bottom() - random.between(0.0, 20.0);
        } else if at.y < MIDDLE_BAND.y {
            rest.y += random.between(30.0, 250.0);
        } else if at.y > MIDDLE_BAND.bottom() {
            rest.y -= random.between(0.0, 100.0);
        }
        self.place_pickup(kind, at, rest, value);
    }

    pub(super) fn place_pickup(&mut self, kind: PickupId, pos: Vec2, rest: Vec2, value: f32) {
        self.director.chest_dropped |= kind == PickupId::Chest;
        let fades = kind == PickupId::Credits && self.route.is_some();
        let ticks_left =
            fades.then(|| (f32::from(CREDIT_TICKS) * (1.0 + self.use_stat(Stat::CreditTime))) as u16);
        let pickups = &mut self.pickups;
        if is_magnetic(kind) && pickups.len() >= CROWDED {
            let squared = |index: usize| (pickups.pos[index] - pos).length_squared();
            let alike = pickups.living().filter(|&index| pickups.kind[index] == kind);
            if let Some(neighbour) = alike.min_by(|&a, &b| squared(a).total_cmp(&squared(b))) {
                pickups.value[neighbour] += value;
                pickups.ticks_left[neighbour] = ticks_left;
                return;
            }
        }
        if pickups.push(Pickup { kind, pos, prev: pos, rest, value, pull: 0.0, ticks_left }).is_none() {
            self.collect(kind, value);
        }
    }

    pub(super) fn draw_in_pickups(&mut self, wanted: impl Fn(PickupId) -> bool) {
        let pickups = self.pickups.pull.iter_mut().zip(&self.pickups.kind);
        pickups.filter(|(_, kind)| wanted(**kind)).for_each(|(pull, _)| *pull = pull.max(1.0));
    }

    pub(super) fn run_pickups(&mut self) {
        let (ship, magnet) = (self.ship.pos, self.pickup_radius());
        for index in 0..self.pickups.len() {
            let Pickup { kind, pos, rest, value, pull, ticks_left, .. } = self.pickups.row(index);
            self.pickups.prev[index] = pos;
            if pull > 0.0 {
                let step = pull * TICK;
                self.pickups.pull[index] += 1900.0 * TICK;
                self.pickups.pos[index] += (ship - pos).limited(step);
                if pos.is_within(16.0 + step, ship) {
                    self.pickups.remove(index);
                    self.collect(kind, value);
                }
            } else if pos.is_within(if is_magnetic(kind) { magnet } else { HANDLING_RADIUS }, ship) {
                self.pickups.pull[index] = 160.0;
            } else if ticks_left == Some(0) {
                self.pickups.remove(index);
            } else {
                self.pickups.ticks_left[index] = ticks_left.map(|ticks| ticks - 1);
                if !pos.is_within(1.0, rest) {
                    self.pickups.pos[index] += ((rest - pos) * 2.0).limited(DRIFT_SPEED) * TICK;
                }
            }
        }
    }

    pub(super) fn collect(&mut self, kind: PickupId, value: f32) {
        self.emit(Event::Collected { kind, value });
        let stats = self.build.ship_stats();
        let (worth, pay) = (stats.factor(Stat::PickupValue), stats.factor(Stat::Credits));
        match kind {
            PickupId::Shard => self.gain_xp(value * worth),
            PickupId::Credits => {
                self.tally.earn(value * worth * pay);
                (0..value as u32).for_each(|_| _ = self.trigger(Trigger::CreditCollected));
            }
            PickupId::Repair => {
                let strength = worth * (1.0 + self.use_stat(Stat::RepairKits));
                self.repair(self.ship.max_hull * REPAIR_SHARE * strength);
            }
            PickupId::Key => self.ship.keys = self.ship.keys.saturating_add(1),
            PickupId::Plate => {
                self.use_stat(Stat::Plates);
                self.ship.plates = self.ship.plates.saturating_add(value as u16);
                self.fit_ship_to_build();
            }
            PickupId::Relic => self.owe(Reward::AtLeast(Rarity::Common)),
            PickupId::Magnet => self.draw_in_pickups(is_magnetic),
            PickupId::Shield => self.ship.add_shield(),
            PickupId::Chest => self.take_chest(value as u8),
        }
    }
}
