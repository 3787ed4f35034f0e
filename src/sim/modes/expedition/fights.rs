//! The sectors that are fought: who comes, and what clears them.

use nanoserde::{DeBin, SerBin};

use super::growth::LAST_DEPTH;
use super::{Expedition, SectorPhase};
use crate::base::{Handle, Vec2, lerp, sin, vec2};
use crate::content::{
    ARENA, FightRules, Goal, PickupId, Quirk, Reward, Rules, SectorRuleId, SetPieceId, Trait, Trigger,
    seconds,
};
use crate::sim::combat::{self, Combat};
use crate::sim::context::Context;
use crate::sim::enemies::Spawner;
use crate::sim::player::Players;
use crate::sim::{Enemies, Event, Source, TICK};

/// A defence, or `Goal::Hold`, asks the ship to stay in a ring. The ring goes round its path at this many radians a
/// second.
const RING_RADIANS_A_SECOND: f32 = 0.21;
/// A zone's set piece starts this long into the wait for its boss.
const SET_PIECE_START_TICKS: u32 = seconds(5.0) as u32;

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Fight {
    /// The current wave, counted from zero.
    wave: u8,
    /// How long the wave has lasted. With elites or a boss, it counts the wait for them, and restarts as they come.
    wave_ticks: u32,
    /// Where a defence's ring began.
    ring: Vec2,
    /// How long a ship has been in the ring.
    held_ticks: u32,
    /// The elites or the boss that must fall.
    targets: [Handle; 2],
    have_targets_come: bool,
    /// Whether this fight is a shrine's ambush, rather than the sector's own goal.
    pub is_ambush: bool,
    pub was_won: bool,
    /// The reward that has been earned, and not yet offered.
    pub prize: Option<Reward>,
}

impl Fight {
    /// The ring strays in a figure of eight, and only while a ship is in it.
    fn ring_centre(&self, rules: &FightRules) -> Vec2 {
        let turn = self.held_ticks as f32 * TICK * RING_RADIANS_A_SECOND;
        let stray = vec2(sin(turn * 2.0), -sin(turn) * 1.5) * rules.ring_wander;
        ARENA.grown(-rules.hold_radius * 0.8).clamp(self.ring + stray)
    }
}

/// What is asked of the player just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objective {
    /// Survive wave number `wave` of `waves`, of which `share` has passed.
    Outlast { wave: u8, waves: u8, share: f32 },
    /// Destroy the `left` enemies that remain, which leave after `ticks`.
    MopUp { left: usize, ticks: u32 },
    /// Stay inside a ring until the count ends.
    Hold { centre: Vec2, radius: f32, ticks_left: u32, share: f32, inside: bool, is_last_stretch: bool },
    /// Wait for the elite or boss. The value is the share of the wait that has passed.
    Await(f32),
    /// Destroy the elites or boss. `hull` is the share that is left, and `ticks` the time until they leave, if they
    /// do.
    Destroy { hull: f32, ticks: Option<u32> },
}

/// Whether the enemy keeps a wave from ending. One that is dormant, harmless, fleeing or in a flock doesn't, but a
/// thief with loot always does.
fn holds_up_the_wave(enemies: &Enemies, enemy: usize) -> bool {
    enemies.loot[enemy].is_some()
        || enemies.pose[enemy].is_hostile()
            && !enemies.has(enemy, Trait::Harmless)
            && !enemies.kind[enemy].is_flock()
}

impl Expedition {
    fn goal(&self) -> Goal {
        if self.fight.is_ambush { Goal::Elite(0) } else { self.sector().goal }
    }

    /// The set piece that is under way, and how long it has lasted.
    pub(crate) fn set_piece(&self) -> Option<(SetPieceId, u32)> {
        let awaits_the_boss = || self.phase == SectorPhase::Fight && matches!(self.goal(), Goal::Boss(_));
        self.director.set_piece(SET_PIECE_START_TICKS, self.phase_ticks).filter(|_| awaits_the_boss())
    }

    /// Whether the latest fight was won, rather than ended by its elite's escape.
    pub fn was_fight_won(&self) -> bool {
        self.fight.was_won
    }

    pub(super) fn start_fight(&mut self, rule: Option<SectorRuleId>, combat: &mut Combat) {
        let random = &mut combat.cx.random.route;
        self.fight = Fight {
            ring: vec2(270.0 + random.spread(90.0), 590.0 + random.spread(70.0)),
            ..Fight::default()
        };
        self.begin(SectorPhase::Fight, &mut combat.cx);
        combat.field.terrain_mut().change_to(Some(self.zone));
        for player in combat.players.iter_mut() {
            player.set_sector_rule(rule);
        }
        self.director.surge_at_once();
        combat::trigger_all(combat, Trigger::FightStarted);
    }

    pub(super) fn start_ambush(&mut self, elites: u8, combat: &mut Combat) {
        self.start_fight(None, combat);
        self.fight.is_ambush = true;
        self.send_targets(elites.into(), &mut combat.spawner());
    }

    /// Returns `None` between fights.
    pub(crate) fn objective(&self, players: &Players, enemies: &Enemies, rules: &Rules) -> Option<Objective> {
        let Fight { wave, wave_ticks, held_ticks, targets, have_targets_come, .. } = self.fight;
        let rules = &rules.fights;
        let ring = self.fight.ring_centre(rules);
        let share = |done: u32, of: u16| done as f32 / f32::from(of.max(1));
        (self.phase == SectorPhase::Fight).then(|| match self.goal() {
            Goal::Waves(waves, ticks) | Goal::Floods(waves, ticks) if wave_ticks < ticks.into() => {
                Objective::Outlast { wave: wave + 1, waves, share: share(wave_ticks, ticks) }
            }
            Goal::Waves(_, ticks) | Goal::Floods(_, ticks) => Objective::MopUp {
                left: enemies.arrivals().kind.iter().filter(|kind| !kind.is_flock()).count()
                    + enemies.living().filter(|&enemy| holds_up_the_wave(enemies, enemy)).count(),
                ticks: (u32::from(ticks) + rules.straggler_ticks).saturating_sub(wave_ticks),
            },
            Goal::Hold(ticks) => Objective::Hold {
                centre: ring,
                radius: rules.hold_radius,
                ticks_left: u32::from(ticks) - held_ticks,
                share: share(held_ticks, ticks),
                inside: players.ship_near(ring).is_within(rules.hold_radius, ring),
                is_last_stretch: u32::from(ticks) - held_ticks <= rules.last_stretch_ticks,
            },
            Goal::Elite(ticks) | Goal::Boss(ticks) if !have_targets_come => {
                Objective::Await(share(wave_ticks, ticks).min(1.0))
            }
            goal => {
                let alive = targets.into_iter().filter_map(|target| enemies.find(target));
                Objective::Destroy {
                    hull: alive
                        .map(|enemy| enemies.hull[enemy] / enemies.max_hull[enemy])
                        .fold(0.0, f32::max),
                    ticks: matches!(goal, Goal::Elite(_))
                        .then(|| rules.elite_ticks.saturating_sub(wave_ticks)),
                }
            }
        })
    }

    /// How many enemies come, as a multiple of those in a usual Wave sector.
    fn crowd(&self, rules: &Rules) -> f32 {
        let easing = lerp(rules.fights.first_crowd, 1.0, (self.depth() / 4.0).min(1.0));
        let sector_share = if self.fight.is_ambush { 0.5 } else { self.sector().crowd };
        let rule_share = self.entrance.rule.map_or(1.0, |rule| rule.crowd);
        easing * sector_share * rule_share
    }

    pub(super) fn run_fight(&mut self, combat: &mut Combat) {
        let rules = combat.cx.rules;
        let Some(objective) = self.objective(combat.players, combat.enemies, rules) else { return };
        let (goal, is_new_wave) = (self.goal(), self.fight.wave_ticks == 0);
        self.fight.wave_ticks += 1;
        let spawner = &mut combat.spawner();
        match (objective, goal) {
            (Objective::Outlast { wave, .. }, Goal::Floods(_, ticks)) if is_new_wave => {
                let surges = self.crowd(rules) * rules.fights.flood_surges * (0.75 + 0.25 * f32::from(wave));
                self.director.flood(surges, ticks, spawner);
            }
            (Objective::Outlast { .. }, Goal::Floods(..)) => {}
            (Objective::Outlast { wave, waves, share }, _) => {
                self.run_stream_and_surges((f32::from(wave - 1) + share) / f32::from(waves), spawner)
            }
            (Objective::MopUp { .. }, _)
                if self.has_another_wave() && !rules.has_quirk(Quirk::MopUpEachWave) =>
            {
                self.end_wave(combat)
            }
            (Objective::MopUp { left: 0, .. }, _) if !self.director.has_pending_packs() => {
                self.end_wave(combat)
            }
            (Objective::MopUp { ticks: 0, .. }, _) => self.end_wave(combat),
            (Objective::MopUp { .. }, _) => {}
            (Objective::Hold { ticks_left: 0, .. }, _) => self.end_fight(true, combat),
            (Objective::Hold { inside, is_last_stretch, .. }, _) => {
                self.fight.held_ticks += u32::from(inside);
                self.run_stream_and_surges(if is_last_stretch { 1.2 } else { 0.1 }, spawner);
            }
            (Objective::Await(1.0..), _) => self.send_targets(1, spawner),
            (Objective::Await(share), _) => self.run_stream_and_surges(share, spawner),
            (Objective::Destroy { hull: 0.0, .. }, _) => self.end_fight(true, combat),
            (Objective::Destroy { ticks: Some(0), .. }, _) => self.end_fight(false, combat),
            (Objective::Destroy { .. }, _) => {
                self.run_stream_and_surges(0.0, spawner);
                drain_if_overlong(self.fight.targets[0], combat);
            }
        }
        if self.phase == SectorPhase::Fight {
            self.keep_crowd(objective, combat);
            give_overdue_relics(combat);
        }
        self.director.run_packs(&mut combat.spawner());
        self.director.send_supplies(rules.fights.supply_pace, combat.field, combat.players, &mut combat.cx);
    }

    fn keep_crowd(&mut self, objective: Objective, combat: &mut Combat) {
        if combat.cx.rules.has_quirk(Quirk::NoFlocks) || combat.enemies.is_a_pattern_under_way() {
            return;
        }
        let rules = &combat.cx.rules.flocks;
        let is_last_stretch = matches!(objective, Objective::Hold { is_last_stretch: true, .. });
        let floor = rules.crowd.expedition.at(self.depth() / f32::from(LAST_DEPTH))
            * self.crowd(combat.cx.rules)
            * if is_last_stretch { rules.crowd.last_stretch } else { 1.0 }
            * combat.enemies.boss().map_or(1.0, |_| rules.crowd.boss_share);
        let set_piece = self.set_piece();
        if let Some(set_piece) = set_piece {
            self.director.run_set_piece(set_piece, floor, combat);
        }
        let floor = floor * set_piece.map_or(1.0, |(piece, _)| piece.crowd);
        let (field, spawner) = &mut combat.field_and_spawner();
        self.director.keep_crowd(floor, spawner, field.terrain(), rules);
        if let Some((peak, period)) = self.sector().peak.filter(|_| !self.fight.have_targets_come)
            && self.phase_ticks % u32::from(period) == u32::from(period / 3)
        {
            self.director.send_peak(peak, floor, spawner, field.terrain(), rules);
        }
    }

    /// Runs the stream and the surges, which grow as `climax` rises from zero to about one.
    fn run_stream_and_surges(&mut self, climax: f32, spawner: &mut Spawner) {
        let (crowd, swell) = (self.crowd(spawner.cx.rules), spawner.cx.rules.fights.swell);
        self.director.run_stream(crowd.max(0.7), spawner);
        if !spawner.enemies.is_a_pattern_under_way() {
            self.director.run_surges(0.5 + climax / 2.0, crowd * swell.at(climax), spawner);
        }
    }

    /// Sends the elites or the boss. If the field is full, it dismisses a lesser enemy to make room for the next
    /// try.
    fn send_targets(&mut self, count: usize, spawner: &mut Spawner) {
        let (is_boss, rules) = (matches!(self.goal(), Goal::Boss(_)), &spawner.cx.rules.fights);
        for place in 0..count {
            let sent = match is_boss {
                true => spawner.send_from_top(self.zone.zone.boss, ARENA.centre().x, None),
                false => spawner.send_elite(),
            };
            let enemies = &mut *spawner.enemies;
            let Some(enemy) = sent else {
                if let Some(spare) = (0..enemies.len()).find(|&enemy| enemies.is_ordinary_fighter(enemy)) {
                    enemies.dismiss(spare);
                }
                return;
            };
            let hull_factor = if is_boss { rules.boss_hull } else { rules.elite_hull / count as f32 };
            enemies.scale_hull(enemy, hull_factor);
            self.fight.targets[place] = enemies.handle(enemy);
            self.fight.have_targets_come = true;
            self.fight.wave_ticks = 0;
        }
    }

    fn has_another_wave(&self) -> bool {
        matches!(self.goal(), Goal::Waves(waves, _) | Goal::Floods(waves, _) if self.fight.wave + 1 < waves)
    }

    pub(super) fn has_boss_come(&self) -> bool {
        self.phase == SectorPhase::Fight
            && self.fight.have_targets_come
            && matches!(self.goal(), Goal::Boss(_))
    }

    fn end_wave(&mut self, combat: &mut Combat) {
        let goes_on = self.has_another_wave();
        self.fight.wave += 1;
        self.fight.wave_ticks = 0;
        if goes_on {
            if combat.cx.rules.has_quirk(Quirk::MopUpEachWave) {
                self.rout_enemies(combat);
            }
            self.director.surge_at_once();
            combat.cx.emit(Event::WaveBegan(self.fight.wave + 1));
        } else {
            self.end_fight(true, combat);
        }
    }

    /// Makes the enemies flee, and cancels the packs that are still to come.
    fn rout_enemies(&mut self, combat: &mut Combat) {
        combat.enemies.rout(combat.players, combat.field, &mut combat.cx);
        self.director.call_off_packs();
    }

    /// Removes everything that could hurt a ship, and revives any that is down.
    pub(super) fn clear_field(&mut self, combat: &mut Combat) {
        self.rout_enemies(combat);
        combat.enemies.weaken_next(0);
        combat.field.make_safe(&mut combat.cx);
        combat.players.revive_all(&mut combat.cx);
        for player in combat.players.iter_mut() {
            player.set_sector_rule(None);
        }
    }

    /// Clears the field and begins the lull, or completes the expedition. `was_won` is false if an elite got away,
    /// which leaves no reward.
    fn end_fight(&mut self, was_won: bool, combat: &mut Combat) {
        self.clear_field(combat);
        combat.field.draw_in_pickups(|kind| kind != PickupId::Credits);
        let is_boss = matches!(self.sector().goal, Goal::Boss(_));
        self.zones_cleared += u32::from(is_boss);
        if is_boss && self.is_in_last_zone() {
            self.count_survived_sector(&mut combat.cx);
            return self.begin(SectorPhase::Complete, &mut combat.cx);
        }
        self.begin(SectorPhase::Lull, &mut combat.cx);
        let prize = if self.fight.is_ambush { Some(Reward::Treasure) } else { self.reward(combat.cx.rules) };
        self.fight.was_won = was_won;
        self.fight.prize = prize.filter(|_| was_won);
        combat.cx.emit(Event::SectorCleared);
        if !self.fight.is_ambush {
            self.finish_sector(combat);
        }
    }

    /// Returns the reward for winning this sector.
    pub(super) fn reward(&self, rules: &Rules) -> Option<Reward> {
        let is_first = self.at.deepest == 0 && !rules.has_quirk(Quirk::NoOpeningRelics);
        self.sector().reward.map(|rarity| if is_first { Reward::Opener } else { Reward::AtLeast(rarity) })
    }

    /// Waits for the shards to fly in, then offers the reward, and then opens the gates.
    pub(super) fn run_lull(&mut self, players: &mut Players, cx: &mut Context) {
        if self.phase_ticks < cx.rules.fights.lull_ticks {
            return;
        }
        match self.fight.prize.take() {
            Some(reward) => {
                for player in players.iter_mut() {
                    player.owe(reward);
                }
            }
            None if self.fight.is_ambush => self.begin(SectorPhase::Choice, cx),
            None if cx.is_a_boss_dying() => {}
            None => self.offer_gates(players, cx),
        }
    }
}

/// Gives a relic to each player who has fought for long without a card.
fn give_overdue_relics(combat: &mut Combat) {
    let Combat { players, field, cx, .. } = combat;
    for player in players.iter_mut() {
        if player.count_tick_without_a_card(cx.rules.fights.most_dry_ticks) && !cx.conditions.is_overlong {
            field.hand_over(PickupId::Relic, player, cx);
        }
    }
}

/// Drains the elite's or the boss's hull once the fight has gone on past `FightRules::overlong_seconds`.
fn drain_if_overlong(target: Handle, combat: &mut Combat) {
    if let Some(enemy) = combat.enemies.find(target).filter(|_| combat.cx.conditions.is_overlong) {
        let damage = combat.enemies.max_hull[enemy] * combat.cx.rules.fights.boss_burnout * TICK;
        let by = combat.players.lead().attacking_with(Source::Hazard);
        combat::wound(combat, enemy, damage, by);
    }
}
