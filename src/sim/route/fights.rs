//! The sectors that are fought: who comes, and what clears them.

use nanoserde::{DeBin, SerBin};

use super::{Leg, Route};
use crate::base::{Handle, Vec2, lerp, vec2};
use crate::content::{
    ARENA, Goal, LAST_STRETCH_TICKS, Nature, PickupId, Reward, RuleId, SectorId, Trait, Trigger, seconds,
};
use crate::sim::bodies::Nerve;
use crate::sim::{Event, Loot, Source, Stop, TICK, World};

pub const HOLD_RADIUS: f32 = 150.0;
/// How long the last of a force stay, once no more are coming.
const STRAGGLER_TICKS: u32 = seconds(12.0) as u32;
/// How long an elite stays.
const ELITE_TICKS: u32 = seconds(60.0) as u32;
const LULL_TICKS: u32 = seconds(1.3) as u32;
/// The hull of a sector's elite and of a boss, as multiples of what the campaign gives them.
const LEADER_HULL: (f32, f32) = (1.3, 0.2);
/// In overtime a boss loses this share of its hull a second, so that any build that lives gets past.
const BOSS_BURNOUT: f32 = 0.02;
/// What the surges' budget is multiplied by at the start of a wave, and at its end.
const SWELL: (f32, f32) = (1.6, 4.5);
/// The first fight has this share of the usual crowd, which the next few make up.
const FIRST_CROWD: f32 = 0.35;
/// A flood is worth this many surges, for each share of a wave's crowd.
const FLOOD_SURGES: f32 = 26.0;
/// Of the campaign's pace. Gates and shops bring the rest.
const SUPPLY_PACE: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Fight {
    /// From zero.
    wave: u8,
    wave_ticks: u32,
    /// The middle of a defence's ring, and how long the ship has been in it.
    pub post: Vec2,
    held_ticks: u32,
    /// The elites or the boss that must fall.
    leaders: [Handle; 2],
    leaders_came: bool,
    /// Whether that is a shrine's trial, rather than the sector's own goal.
    is_ambush: bool,
    /// Rather than left by its elite.
    pub was_won: bool,
    /// Earned, and not yet offered.
    prize: Option<Reward>,
}

/// What is asked of the player just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    /// The wave's number, of how many, and the share of it that has come.
    Outlast {
        wave: u8,
        waves: u8,
        share: f32,
    },
    /// So many are left, and leave after so many ticks.
    MopUp {
        left: usize,
        ticks: u32,
    },
    Hold {
        ticks_left: u32,
        share: f32,
        inside: bool,
    },
    /// The share of the wait for the elite or boss that has passed.
    Await(f32),
    /// What is left of their hull, and the ticks until they leave, if they do.
    Destroy {
        hull: f32,
        ticks: Option<u32>,
    },
}

impl Route {
    fn goal(&self) -> Goal {
        if self.fight.is_ambush { Goal::Elite(0) } else { self.sector().goal }
    }
}

impl World {
    pub(super) fn start_fight(&mut self, rule: Option<RuleId>) {
        let post = vec2(270.0 + self.random.route.spread(90.0), 590.0 + self.random.route.spread(70.0));
        let route = self.route_mut();
        route.fight = Fight { post, ..Fight::default() };
        route.begin(Leg::Fight);
        let zone = route.zone;
        self.terrain.change_to(Some(zone));
        self.build.rule = rule;
        self.build.refresh();
        self.director.surge_charge = 1.0;
        self.trigger(Trigger::FightStarted);
    }

    pub(super) fn start_ambush(&mut self, elites: u8) {
        self.start_fight(None);
        self.route_mut().fight.is_ambush = true;
        self.send_leaders(elites.into());
    }

    /// `None` outside an expedition's fights.
    pub fn objective(&self) -> Option<Objective> {
        let route = self.route.as_ref().filter(|route| route.leg == Leg::Fight)?;
        let Fight { wave, wave_ticks, held_ticks, leaders, leaders_came, post, .. } = route.fight;
        let share = |done: u32, of: u16| done as f32 / f32::from(of.max(1));
        Some(match route.goal() {
            Goal::Waves(waves, ticks) | Goal::Floods(waves, ticks) if wave_ticks < ticks.into() => {
                Objective::Outlast { wave: wave + 1, waves, share: share(wave_ticks, ticks) }
            }
            Goal::Waves(_, ticks) | Goal::Floods(_, ticks) => Objective::MopUp {
                left: self.arrivals.len()
                    + self.enemies.living().filter(|&enemy| self.stands_in_the_way(enemy)).count(),
                ticks: (u32::from(ticks) + STRAGGLER_TICKS).saturating_sub(wave_ticks),
            },
            Goal::Hold(ticks) => Objective::Hold {
                ticks_left: u32::from(ticks) - held_ticks,
                share: share(held_ticks, ticks),
                inside: self.ship.pos.is_within(HOLD_RADIUS, post),
            },
            Goal::Elite(ticks) | Goal::Boss(ticks) if !leaders_came => {
                Objective::Await(share(wave_ticks, ticks).min(1.0))
            }
            goal => {
                let alive = leaders.into_iter().filter_map(|leader| self.enemies.find(leader));
                let hull = alive
                    .map(|enemy| self.enemies.hull[enemy] / self.enemies.max_hull[enemy])
                    .fold(0.0, f32::max);
                Objective::Destroy {
                    hull,
                    ticks: matches!(goal, Goal::Elite(_)).then(|| ELITE_TICKS.saturating_sub(wave_ticks)),
                }
            }
        })
    }

    /// A statue, a pinata or one that flees holds nobody up. A thief with loot does.
    fn stands_in_the_way(&self, enemy: usize) -> bool {
        self.enemies.loot[enemy] != Loot::Nothing
            || self.enemies.pose[enemy].is_hostile() && !self.enemies.has(enemy, Trait::Harmless)
    }

    pub(super) fn run_fight(&mut self) {
        let Some(objective) = self.objective() else { return };
        let route = self.route_mut();
        let (goal, sector, fight) = (route.goal(), route.sector(), route.fight);
        route.fight.wave_ticks += 1;
        let easing = lerp(FIRST_CROWD, 1.0, (self.route().depth() / 4.0).min(1.0));
        let crowd = easing
            * if fight.is_ambush { 0.5 } else { sector.crowd }
            * self.build.rule.map_or(1.0, |rule| rule.crowd);
        match (objective, goal) {
            (Objective::Outlast { wave, .. }, Goal::Floods(_, ticks)) if fight.wave_ticks == 0 => {
                self.flood(crowd * FLOOD_SURGES * (0.75 + 0.25 * f32::from(wave)), ticks)
            }
            (Objective::Outlast { .. }, Goal::Floods(..)) => {}
            (Objective::Outlast { wave, waves, share }, _) => {
                self.send_force(crowd, (f32::from(wave - 1) + share) / f32::from(waves))
            }
            (Objective::MopUp { left: 0, .. }, _) if self.director.pours.is_empty() => self.end_wave(goal),
            (Objective::MopUp { ticks: 0, .. }, _) => self.end_wave(goal),
            (Objective::MopUp { .. }, _) => {}
            (Objective::Hold { ticks_left: 0, .. }, _) => self.end_fight(true),
            (Objective::Hold { ticks_left, inside, .. }, _) => {
                self.route_mut().fight.held_ticks += u32::from(inside);
                self.send_force(crowd, if ticks_left <= LAST_STRETCH_TICKS.into() { 1.2 } else { 0.1 });
            }
            (Objective::Await(1.0..), _) => self.send_leaders(1),
            (Objective::Await(share), _) => self.send_force(crowd, share),
            (Objective::Destroy { hull: 0.0, .. }, _) => self.end_fight(true),
            (Objective::Destroy { ticks: Some(0), .. }, _) => self.end_fight(false),
            (Objective::Destroy { .. }, _) => {
                self.send_force(crowd, 0.0);
                self.burn_out(fight.leaders[0]);
            }
        }
        self.run_pours();
        self.send_supplies(SUPPLY_PACE);
    }

    /// `climax` runs from zero to about one.
    fn send_force(&mut self, crowd: f32, climax: f32) {
        self.run_stream(crowd.max(0.7));
        self.run_surges(0.5 + climax / 2.0, crowd * lerp(SWELL.0, SWELL.1, climax));
    }

    /// On a full field they wait for the place of one that leaves.
    fn send_leaders(&mut self, count: usize) {
        let (is_boss, boss) = (matches!(self.route().goal(), Goal::Boss(_)), self.route().zone.zone.boss);
        for place in 0..count {
            let sent =
                if is_boss { self.send_from_top(boss, ARENA.centre().x, None) } else { self.send_elite() };
            let Some(enemy) = sent else { return self.make_room() };
            let factor = if is_boss { LEADER_HULL.1 } else { LEADER_HULL.0 / count as f32 };
            self.enemies.max_hull[enemy] *= factor;
            self.enemies.hull[enemy] *= factor;
            let handle = self.enemies.handle(enemy);
            let fight = &mut self.route_mut().fight;
            (fight.leaders[place], fight.leaders_came, fight.wave_ticks) = (handle, true, 0);
        }
    }

    fn make_room(&mut self) {
        if let Some(enemy) = (0..self.enemies.len()).find(|&enemy| self.is_rank_and_file(enemy)) {
            self.enemies.mind[enemy].nerve = Nerve::Fled;
        }
    }

    fn burn_out(&mut self, leader: Handle) {
        if let Some(enemy) = self.enemies.find(leader).filter(|_| self.route().overtime_seconds() > 0.0) {
            self.wound(enemy, self.enemies.max_hull[enemy] * BOSS_BURNOUT * TICK, Source::Hazard);
        }
    }

    fn end_wave(&mut self, goal: Goal) {
        let fight = &mut self.route_mut().fight;
        (fight.wave, fight.wave_ticks) = (fight.wave + 1, 0);
        let begun = fight.wave;
        if matches!(goal, Goal::Waves(waves, _) | Goal::Floods(waves, _) if begun < waves) {
            self.rout_enemies();
            self.director.surge_charge = 1.0;
            self.emit(Event::WaveBegan(begun + 1));
        } else {
            self.end_fight(true);
        }
    }

    /// Stragglers leave, and a thief drops what it took.
    fn rout_enemies(&mut self) {
        for enemy in 0..self.enemies.len() {
            self.enemies.mind[enemy].nerve = Nerve::Fled;
            let loot = std::mem::take(&mut self.enemies.loot[enemy]);
            if loot != Loot::Nothing {
                self.return_loot(loot, self.enemies.pos[enemy]);
            }
        }
        self.director.pours.clear();
        self.arrivals.remove_all();
        // At once, or one that is due would still be let in.
        self.arrivals.sweep();
    }

    /// Leaves nothing that can hurt.
    pub(super) fn clear_field(&mut self) {
        self.rout_enemies();
        self.bullets.remove_all();
        self.marks.remove_all();
        self.terrain.change_to(None);
        for index in 0..self.terrain.features.len() {
            let (kind, at) = (self.terrain.features.kind[index], self.terrain.features.pos[index]);
            if kind.supplies > 0 {
                continue;
            }
            self.terrain.features.remove(index);
            if matches!(kind.nature, Nature::Solid(_)) {
                self.emit(Event::TerrainBroken { kind, at });
            }
        }
        // At once, or they would still strike in this tick.
        self.marks.sweep();
        self.terrain.features.sweep();
        (self.build.rule, self.director.weaklings) = (None, 0);
        self.build.refresh();
    }

    /// An elite that got away leaves no reward.
    fn end_fight(&mut self, earned: bool) {
        self.clear_field();
        self.draw_in_pickups(|kind| kind != PickupId::Credits);
        let route = self.route_mut();
        let (sector, is_ambush) = (route.sector(), route.fight.is_ambush);
        let is_boss = matches!(sector.goal, Goal::Boss(_));
        route.zones_cleared += u32::from(is_boss);
        if is_boss && route.is_in_last_zone() {
            route.at.sectors += 1;
            return route.begin(Leg::Complete);
        }
        route.begin(Leg::Lull);
        route.fight.was_won = earned;
        route.fight.prize = match is_ambush {
            true => Some(Reward::Treasure),
            false => sector.reward.map(Reward::AtLeast),
        }
        .filter(|_| earned);
        self.emit(Event::SectorCleared);
        if !is_ambush {
            self.count_sector();
        }
    }

    pub fn stop(&self) -> Stop {
        let route = self.route();
        let is_owed = route.fight.prize.is_some()
            || self.progress.reward.is_some()
            || !self.progress.rewards_owed.is_empty();
        match route.leg {
            Leg::Warp => Stop::Fight,
            Leg::Fight if !route.fight.is_ambush => Stop::Fight,
            _ if is_owed => Stop::Reward,
            _ => Stop::Gates,
        }
    }

    /// For a checkpoint whose sector was already cleared, and counted.
    pub(in crate::sim) fn skip_fight(&mut self, with_reward: bool) {
        self.clear_field();
        let route = self.route_mut();
        let is_last = route.is_in_last_zone() && route.sector() == SectorId::Boss;
        route.fight.prize = route.sector().reward.map(Reward::AtLeast).filter(|_| with_reward);
        route.fight.was_won = true;
        route.begin(if is_last { Leg::Complete } else { Leg::Lull });
    }

    pub(super) fn count_sector(&mut self) {
        self.route_mut().at.sectors += 1;
        self.trigger(Trigger::SectorCleared);
    }

    /// The shards fly in, the reward is offered, and the gates open.
    pub(super) fn run_lull(&mut self) {
        if self.route().leg_ticks < LULL_TICKS {
            return;
        }
        match self.route_mut().fight.prize.take() {
            Some(reward) => self.owe(reward),
            None if self.route().fight.is_ambush => self.route_mut().begin(Leg::Choice),
            None => self.open_gates(),
        }
    }
}
