//! Pickups. A shard of XP sinks straight down, and any other pickup drifts to the middle of the arena. Each flies
//! to a ship that comes near, which is called being drawn in.
//!
//! Each is dropped for a player, whose perks may double it or make it last. Any ship can collect it.

use std::ops::Range;

use super::Field;
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, PickupId, Quirk, Rules, Sinking, Stat, Trigger};
use crate::pool;
use crate::sim::context::Context;
use crate::sim::player::Players;
use crate::sim::{Player, TICK};

pool! {
    /// When the pool is crowded, neighbours merge. When it is full, a new pickup is collected at once.
    Pickups of Pickup {
        kind: PickupId,
        pos: Vec2,
        prev: Vec2,
        /// The place where the pickup comes to rest.
        rest: Vec2,
        /// Its speed toward `rest`.
        drift: f32,
        /// Its worth in XP or credits, or the least number of a chest's prizes.
        value: f32,
        /// Its speed toward the nearest ship, once it is drawn in.
        pull: f32,
        /// How long it lasts before it fades, if it does.
        ticks_left: Option<u16>,
    }
}

impl PickupId {
    /// Whether a magnet, and the ship's pickup radius, draw in this kind.
    pub(crate) fn is_magnetic(self) -> bool {
        matches!(self, PickupId::Shard | PickupId::Credits)
    }
}

impl Pickups {
    pub(crate) fn nearest(&self, to: Vec2, allowed: impl Fn(usize) -> bool) -> Option<usize> {
        let squared = |index: usize| (self.pos[index] - to).length_squared();
        self.living().filter(|&index| allowed(index)).min_by(|&a, &b| squared(a).total_cmp(&squared(b)))
    }

    /// Moves the pickups in turn until one reaches a ship, and returns that one.
    fn advance(&mut self, rows: Range<usize>, players: &Players, rules: &Rules) -> Option<usize> {
        let mut pickups = self.columns_mut(rows.end);
        for index in rows.clone() {
            let (pos, pull) = (pickups.pos[index], pickups.pull[index]);
            let player = players.nearest(pos);
            let ship = player.ship().pos;
            pickups.prev[index] = pos;
            if pull > 0.0 {
                let step = pull * TICK;
                pickups.pull[index] += 1900.0 * TICK;
                pickups.pos[index] += (ship - pos).limited(step);
                if pos.is_within(16.0 + step, ship) {
                    return Some(index);
                }
            } else if pos.is_within(draw_in_radius(pickups.kind[index], player, rules), ship) {
                pickups.pull[index] = 160.0;
            } else if pickups.ticks_left[index] == Some(0) {
                self.remove(index);
                pickups = self.columns_mut(rows.end);
            } else {
                let rest = pickups.rest[index];
                pickups.ticks_left[index] = pickups.ticks_left[index].map(|ticks| ticks - 1);
                if !pos.is_within(1.0, rest) {
                    pickups.pos[index] += ((rest - pos) * 2.0).limited(pickups.drift[index]) * TICK;
                }
            }
        }
        None
    }
}

/// Returns the distance from which a pickup flies to the ship.
fn draw_in_radius(kind: PickupId, player: &Player, rules: &Rules) -> f32 {
    if kind.is_magnetic() { player.pickup_radius(rules) } else { rules.pickups.handling_radius }
}

impl Field {
    pub(crate) fn has_dropped_a_chest(&self) -> bool {
        self.chest_dropped
    }

    /// Cancels the guarantee of a first chest, by acting as if one had dropped.
    pub(crate) fn cancel_guaranteed_chest(&mut self) {
        self.chest_dropped = true;
    }

    /// Drops a supply of any kind, and returns which.
    pub(crate) fn drop_supply(&mut self, at: Vec2, player: &mut Player, cx: &mut Context) -> PickupId {
        self.drop_supply_of(|_| true, at, player, cx)
    }

    /// Drops one of the kinds that are `allowed`, and returns which.
    pub(crate) fn drop_supply_of(
        &mut self,
        allowed: impl Fn(PickupId) -> bool,
        at: Vec2,
        player: &mut Player,
        cx: &mut Context,
    ) -> PickupId {
        let supplies = cx.rules.pickups.supplies.iter().filter(|supply| allowed(supply.0));
        let supplies = supplies.map(|&(kind, value, weight)| ((kind, value), weight));
        let (kind, value) = cx.random.offers.weighted(supplies).unwrap_or_default();
        let aside = cx.random.offers.direction() * 70.0;
        self.drop_pickup(kind, at + aside, value, player, cx);
        kind
    }

    /// Drops a pickup ahead of the ship, and draws it in.
    pub(crate) fn hand_over(&mut self, kind: PickupId, player: &mut Player, cx: &mut Context) {
        self.drop_pickup(kind, player.ship().pos + Vec2::UP * 140.0, 1.0, player, cx);
        self.draw_in_pickups(|lying| lying == kind);
    }

    /// Drops this many credits on average, before the player's bonus.
    pub(crate) fn drop_bounty(&mut self, credits: f32, at: Vec2, player: &mut Player, cx: &mut Context) {
        let expected = credits * player.build().ship_stats().factor(Stat::CreditDrops);
        let credits = (expected + cx.random.combat.share()).floor();
        if credits > 0.0 {
            player.use_stat(Stat::CreditDrops, cx);
            player.add_gain_to_relic_totals(Stat::CreditDrops, credits);
            self.drop_pickup(PickupId::Credits, at, credits, player, cx);
        }
    }

    pub(crate) fn drop_pickup(
        &mut self,
        kind: PickupId,
        at: Vec2,
        value: f32,
        player: &mut Player,
        cx: &mut Context,
    ) {
        if kind == PickupId::Credits && !cx.conditions.drops_credits
            || kind == PickupId::Shard && cx.rules.pickups.shard_ticks == Some(0)
        {
            return;
        }
        self.place_pickup(kind, at, resting_place(kind, at, player, cx), value, player, cx);
        if kind != PickupId::Shard && player.trigger(Trigger::PickupDropped, cx) {
            self.place_pickup(kind, at, resting_place(kind, at, player, cx), value, player, cx);
        }
    }

    pub(crate) fn place_pickup(
        &mut self,
        kind: PickupId,
        pos: Vec2,
        rest: Vec2,
        value: f32,
        player: &mut Player,
        cx: &mut Context,
    ) {
        self.chest_dropped |= kind == PickupId::Chest;
        let lasts = cx.conditions.credit_ticks.filter(|_| kind == PickupId::Credits);
        let ticks_left =
            lasts.map(|ticks| (f32::from(ticks) * (1.0 + player.count_use(Stat::CreditTime, cx))) as u16);
        let ticks_left = if kind == PickupId::Shard { cx.rules.pickups.shard_ticks } else { ticks_left };
        let drift =
            sinking(kind, player, cx.rules).map_or(cx.rules.pickups.drift_speed, |sinking| sinking.speed);
        let pickups = &mut self.pickups;
        if kind.is_magnetic()
            && pickups.len() >= cx.rules.pickups.crowded
            && let Some(neighbour) = pickups.nearest(pos, |other| pickups.kind[other] == kind)
        {
            pickups.value[neighbour] += value;
            pickups.ticks_left[neighbour] = ticks_left;
            return;
        }
        let pickup = Pickup { kind, pos, prev: pos, rest, drift, value, pull: 0.0, ticks_left };
        if pickups.push(pickup).is_none() {
            self.collect(kind, value, player, cx);
        }
    }

    /// Makes the newest pickup fade after this many ticks, if it is one that fades.
    pub(crate) fn set_newest_pickup_lifetime(&mut self, ticks: u16) {
        if let Some(Some(ticks_left)) = self.pickups.ticks_left.last_mut() {
            *ticks_left = ticks;
        }
    }

    pub(crate) fn draw_in(&mut self, pickup: usize) {
        self.pickups.pull[pickup] = self.pickups.pull[pickup].max(1.0);
    }

    pub(crate) fn draw_in_pickups(&mut self, wanted: impl Fn(PickupId) -> bool) {
        for pickup in 0..self.pickups.len() {
            if wanted(self.pickups.kind[pickup]) {
                self.draw_in(pickup);
            }
        }
    }

    /// Removes the pickups that are not on their way to a ship.
    pub(crate) fn remove_loose_pickups(&mut self) {
        for pickup in 0..self.pickups.len() {
            if self.pickups.pull[pickup] == 0.0 {
                self.pickups.remove(pickup);
            }
        }
    }

    pub(crate) fn run_pickups(&mut self, players: &mut Players, cx: &mut Context) {
        let (mut next, count) = (0, self.pickups.len());
        while let Some(arrived) = self.pickups.advance(next..count, players, cx.rules) {
            let Pickup { kind, prev, value, .. } = self.pickups.row(arrived);
            self.pickups.remove(arrived);
            self.collect(kind, value, players.nearest_mut(prev), cx);
            next = arrived + 1;
        }
    }

    fn collect(&mut self, kind: PickupId, value: f32, player: &mut Player, cx: &mut Context) {
        player.collect(kind, value, cx);
        if kind == PickupId::Magnet {
            self.draw_in_pickups(PickupId::is_magnetic);
        }
    }
}

/// Returns how a pickup sinks, if it does. Until the player's first level-up, shards drift toward the ship's start
/// instead.
fn sinking(kind: PickupId, player: &Player, rules: &Rules) -> Option<Sinking> {
    let sinks = kind == PickupId::Shard && player.progress().level > 1;
    (sinks && !rules.has_quirk(Quirk::DriftingShards)).then_some(rules.pickups.sinking)
}

fn resting_place(kind: PickupId, dropped_at: Vec2, player: &Player, cx: &mut Context) -> Vec2 {
    let (area, random) = (cx.rules.pickups.resting_area, &mut cx.random.combat);
    if let Some(sinking) = sinking(kind, player, cx.rules) {
        let bed = dropped_at.y.max(sinking.bed.at(random.share()));
        return ARENA.grown(-area.x).clamp(vec2(dropped_at.x, bed));
    }
    let mut rest = area.clamp(dropped_at + random.direction() * 22.0);
    if player.progress().level == 1 && dropped_at.y < area.y {
        // The first shards come within reach of where the ship starts, which teaches what they are for.
        rest.y = area.bottom() - random.between(0.0, 20.0);
    } else if dropped_at.y < area.y {
        rest.y += random.between(30.0, 250.0);
    } else if dropped_at.y > area.bottom() {
        rest.y -= random.between(0.0, 100.0);
    }
    rest
}
