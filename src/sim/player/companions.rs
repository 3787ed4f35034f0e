//! Drones that fly with a ship and take no slot: fetchers, gunners and rollers.

use nanoserde::{DeBin, SerBin};

use super::{Player, PlayerId};
use crate::base::{Handle, Vec2, vec2};
use crate::content::{CompanionRules, Rules, ShotId, Stat};
use crate::sim::combat::{self, Combat, Delivery, Firepower, Hit, HitResult};
use crate::sim::context::Context;
use crate::sim::{Enemies, Field, Shot, Source, TICK};

pub(super) const MOST_COMPANIONS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Job {
    /// A fetcher brings in shards and credits.
    Fetch,
    /// A gunner shoots at the nearest enemy.
    Shoot,
    /// A roller rolls through enemies, and grows with each kill.
    Roll,
}

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Companion {
    pub job: Job,
    pub pos: Vec2,
    pub prev: Vec2,
    /// Only a roller uses its radius.
    pub radius: f32,
    /// A gunner fires when this reaches one.
    charge: f32,
    /// The companion is heading for this pickup or enemy.
    errand: Handle,
}

pub(crate) fn run_companions(combat: &mut Combat) {
    let rules = combat.cx.rules;
    for owner in combat.players.ids() {
        for index in 0..combat.players[owner].companions.len() {
            let player = &mut combat.players[owner];
            let errand = match player.companions[index].job {
                Job::Fetch => player.fetch(index, combat.field, rules),
                Job::Shoot => {
                    player.shoot(index, combat.enemies, combat.firepower, &combat.cx);
                    None
                }
                Job::Roll => roll(combat, owner, index),
            };
            combat.players[owner].move_companion(index, errand, &rules.companions);
        }
    }
}

impl Player {
    /// Adds and removes companions to match the build, and returns whether they match now.
    /// Spare ones leave one at a time.
    pub(super) fn sync_companions(&mut self, rules: &CompanionRules) -> bool {
        let mut matches = true;
        for (job, stat) in
            [(Job::Fetch, Stat::Fetchers), (Job::Shoot, Stat::Gunners), (Job::Roll, Stat::Rollers)]
        {
            let pos = self.ship.pos;
            let wanted = self.build.ship_stats()[stat] as usize;
            let present = self.companions.iter().filter(|companion| companion.job == job).count();
            let radius = rules.roller_radius.from;
            let recruit = Companion { job, pos, prev: pos, radius, charge: 0.0, errand: Handle::NONE };
            for _ in present..wanted {
                self.companions.push(recruit);
            }
            if present > wanted
                && let Some(spare) = self.companions.iter().rposition(|companion| companion.job == job)
            {
                self.companions.remove(spare);
                matches = false;
            }
        }
        matches
    }

    /// A companion with no errand keeps its place beside the ship.
    fn move_companion(&mut self, index: usize, errand: Option<Vec2>, rules: &CompanionRules) {
        let side = if index.is_multiple_of(2) { -52.0 } else { 52.0 };
        let goal = errand.unwrap_or(self.ship.pos + vec2(side, 22.0 + (index / 2) as f32 * 30.0));
        let pace = if errand.is_some() { rules.speed } else { rules.speed * 2.0 };
        let companion = &mut self.companions[index];
        companion.prev = companion.pos;
        companion.pos += ((goal - companion.pos) * 9.0).limited(pace) * TICK;
    }

    /// Flies a fetcher to a pickup, which it then sends to the ship. Returns where the fetcher is going.
    fn fetch(&mut self, index: usize, field: &mut Field, rules: &Rules) -> Option<Vec2> {
        let Companion { pos, errand, .. } = self.companions[index];
        let pickups = field.pickups();
        // Repairs and chests are left alone, so that the player can choose when to take them.
        let is_loose = |pickup: usize| pickups.pull[pickup] == 0.0 && pickups.kind[pickup].is_magnetic();
        let is_free =
            |pickup: usize| self.companions.iter().all(|other| other.errand != pickups.handle(pickup));
        let nearest = || pickups.nearest(pos, |pickup| is_loose(pickup) && is_free(pickup));
        let pickup = pickups.find(errand).filter(|&pickup| is_loose(pickup)).or_else(nearest)?;
        let goal = pickups.pos[pickup];
        self.companions[index].errand = pickups.handle(pickup);
        if pos.is_within(rules.companions.grab_radius, goal) {
            field.draw_in(pickup);
            self.add_to_relic_totals(Stat::Fetchers, 1.0);
        }
        Some(goal)
    }

    /// Fires a gunner, whose damage grows with the square root of the enemies' hull.
    fn shoot(&mut self, index: usize, enemies: &Enemies, firepower: &mut Firepower, cx: &Context) {
        let Companion { pos, charge, .. } = self.companions[index];
        let rules = &cx.rules.companions;
        let stats = self.build.stats(Source::Gunner);
        // A ship that fires twice halves every hit, so its companion must fire twice too.
        let rate = self.fire_rate(Source::Gunner) * stats.factor(Stat::Twin);
        let charge = charge.min(1.0) + rate / f32::from(rules.gun_period_ticks);
        self.companions[index].charge = charge;
        let reach = rules.gun_reach * stats.factor(Stat::Reach);
        if charge >= 1.0
            && let Some(enemy) = enemies.nearest(pos, reach, |_| true)
        {
            self.companions[index].charge -= 1.0;
            let shot = Shot::new(ShotId::Bolt, self.attacking_with(Source::Gunner), pos, cx.rules);
            let damage = rules.gun_damage * cx.conditions.enemy_hull.sqrt();
            let shot = Shot { radius: 6.0, damage, reach, ..shot }.aimed_at(enemy, enemies, stats);
            firepower.launch(shot, stats);
        }
    }
}

/// Rolls a roller through one enemy and on to the next. Returns where it is going.
fn roll(combat: &mut Combat, owner: PlayerId, index: usize) -> Option<Vec2> {
    let Companion { pos, prev, radius, errand, .. } = combat.players[owner].companions[index];
    let rules = &combat.cx.rules.companions;
    if combat.cx.tick.is_multiple_of(rules.roll_period_ticks) {
        let damage = rules.roll_damage * combat.cx.conditions.relic_power();
        let player = &combat.players[owner];
        let hit =
            Hit::new(player.attacking_with(player.build.relic_giving(Stat::Rollers)), damage, Delivery::Area);
        let mut found = combat.enemies.search_near(pos, radius);
        while let Some(enemy) = found.next(combat.enemies) {
            if combat::strike(combat, enemy, hit.knocking(prev.toward(pos), 160.0)) == HitResult::Killed {
                let grown = &mut combat.players[owner].companions[index].radius;
                *grown = (*grown + rules.roller_growth).min(rules.roller_radius.to);
            }
        }
    }
    let player = &mut combat.players[owner];
    let enemies = &*combat.enemies;
    let lies_ahead = |enemy: usize| !pos.is_within(radius, enemies.pos[enemy]);
    let kept = enemies.find(errand).filter(|&enemy| enemies.is_target(enemy) && lies_ahead(enemy));
    let enemy = kept
        .or_else(|| enemies.nearest(player.ship.pos, f32::MAX, lies_ahead))
        .or_else(|| enemies.nearest(pos, radius, |_| true))?;
    player.companions[index].errand = enemies.handle(enemy);
    Some(enemies.pos[enemy])
}
