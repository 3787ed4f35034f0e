//! A level of the campaign: everything grows with its clock, and outlasting that wins.

use nanoserde::{DeBin, SerBin};

use super::director::{Director, LingerTimer, Mood};
use super::easter_egg::EasterEgg;
use super::rout::Rout;
use crate::base::lerp;
use crate::content::{
    ARENA, EasterEggId, EnemyId, FlockRules, LevelId, OvertimeRules, Quirk, Rules, SET_PIECE_TICKS,
    SetPieceId, TICKS_PER_SECOND, Table,
};
use crate::sim::combat::Combat;
use crate::sim::context::{Conditions, Context, XpPace};
use crate::sim::enemies::Spawner;
use crate::sim::player::MOST_PLAYERS;
use crate::sim::{Enemies, TICK};

/// Overtime's doublings stop here, far beyond what any ship survives but before the figures overflow.
const MOST_DOUBLINGS: f32 = 40.0;

#[derive(Debug, SerBin, DeBin)]
pub struct Campaign {
    level: LevelId,
    /// The level that gives the battle its clock, crowd and toughness. It differs from `level` only in a Daily Deal.
    pacing: LevelId,
    /// How far into its level the battle starts.
    skipped_ticks: u32,
    /// How long the battle lasts.
    ticks: u32,
    director: Director,
    /// An elite comes when this charge reaches one.
    elite_charge: f32,
    linger_timers: [LingerTimer; MOST_PLAYERS],
    easter_egg: Option<EasterEgg>,
    rout: Option<Rout>,
    is_in_overtime: bool,
}

impl Campaign {
    pub(super) fn new(level: LevelId, rules: &Rules) -> Campaign {
        let elite_charge = 1.0 - rules.director.first_elite_seconds / rules.director.elite_seconds;
        Campaign {
            level,
            pacing: rules.pacing_of(level),
            skipped_ticks: rules.campaign.excerpt.map_or(0, |(from, _)| from * TICKS_PER_SECOND),
            ticks: rules.ticks_of(level),
            director: Director::new(),
            elite_charge,
            linger_timers: Default::default(),
            easter_egg: None,
            rout: None,
            is_in_overtime: false,
        }
    }

    pub(super) fn level(&self) -> LevelId {
        self.level
    }

    /// The enemies particular to the zone that were picked at random for this run.
    pub fn signature(&self) -> &[EnemyId] {
        self.director.signature()
    }

    pub(super) fn easter_egg(&self) -> Option<EasterEgg> {
        self.easter_egg
    }

    pub(super) fn mood(&self, tick: u32, rules: &FlockRules) -> Mood {
        self.director.mood(tick, rules)
    }

    /// The set piece that is under way, and how long it has lasted. A trial, which is only an excerpt, has none.
    pub(super) fn set_piece(&self, tick: u32) -> Option<(SetPieceId, u32)> {
        let start = (self.pacing.ticks() - SET_PIECE_TICKS) / 2;
        self.director.set_piece(start, tick).filter(|_| self.ticks == self.pacing.ticks())
    }

    pub(super) fn is_won(&self, tick: u32) -> bool {
        tick >= self.ticks && !self.is_in_overtime
    }

    pub(super) fn begin_overtime(&mut self) {
        self.is_in_overtime = true;
    }

    /// How long overtime has lasted, once it has begun.
    pub(super) fn overtime_ticks(&self, tick: u32) -> Option<u32> {
        self.is_in_overtime.then(|| tick.saturating_sub(self.ticks))
    }

    /// Overtime's rules and the seconds that it has lasted, once it has begun.
    fn overtime(&self, rules: &Rules, tick: u32) -> Option<(OvertimeRules, f32)> {
        rules.campaign.overtime.zip(self.overtime_ticks(tick).map(|ticks| ticks as f32 * TICK))
    }

    pub(super) fn conditions(&self, rules: &Rules, tick: u32) -> Conditions {
        let plain = Conditions::plain(rules, self.skipped_ticks + tick);
        let difficulty = self.pacing.difficulty;
        let overtime = self.overtime(rules, tick);
        let [overtime_hull, overtime_damage] = overtime.map_or([1.0; 2], |(rules, seconds)| {
            [rules.hull_doubling_seconds, rules.damage_doubling_seconds]
                .map(|doubling| libm::exp2f((seconds / doubling).min(MOST_DOUBLINGS)))
        });
        let seconds = plain.seconds.min(self.pacing.seconds as f32);
        let growth_so_far = |doublings: f32| libm::exp2f(doublings * seconds / self.pacing.seconds as f32);
        // A trial is an excerpt of a level, and too short for poker hands to count for much.
        let hands = rules.hands.as_ref().filter(|_| rules.campaign.excerpt.is_none());
        let hand_doublings = hands.map_or(0.0, |hands| self.pacing.hand_doublings * hands.toughening);
        let added_hull = growth_so_far(rules.campaign.extra_doublings + hand_doublings);
        let enemy_hull = plain.enemy_hull * self.pacing.health_at(seconds) * overtime_hull * added_hull;
        let damage_growth =
            rules.campaign.first_damage + plain.seconds / rules.campaign.damage_growth_seconds;
        let are_enemies_escorts = self.is_boss_due(plain.seconds) && !self.is_finale(rules, plain.seconds);
        let boss_seconds = plain.seconds - (self.pacing.seconds - self.pacing.boss_seconds) as f32;
        let fight = Conditions {
            difficulty,
            enemy_hull,
            enemy_damage: plain.enemy_damage
                * ((1.0 + difficulty) / 2.0 * damage_growth)
                * overtime_damage
                * self.pacing.last_minute_damage_at(seconds),
            drops_credits: overtime.is_none(),
            hazard_power: enemy_hull,
            escort_hull: if are_enemies_escorts { rules.bosses.escort_hull } else { 1.0 },
            boss_hull: hands.map_or(1.0, |hands| growth_so_far(-hand_doublings * hands.boss_relief))
                * (self.pacing.zone.boss.hull / self.level.zone.boss.hull),
            boss_frailty: rules.campaign.boss_tiring.map_or(1.0, |tiring| tiring.at(boss_seconds)),
            will_rout: rules.bosses.rout.is_some() && !self.is_in_overtime,
            relic_damage: hands.map_or(1.0, |hands| growth_so_far(hands.relic_doublings)),
            enemies_swoop: true,
            zone_rule: plain.zone_rule.or(self.level.zone.rule),
            zone_rule_pace: self.set_piece(tick).map_or(1.0, |(piece, _)| piece.rule_pace),
            xp_pace: XpPace::Timed(self.pacing.seconds as f32 / 60.0),
            is_finale: self.is_finale(rules, plain.seconds),
            is_won: self.is_won(tick),
            ..plain
        };
        match (&self.rout, &rules.bosses.rout) {
            (Some(_), Some(rules)) if fight.will_rout => Rout::conditions(fight, rules),
            _ => fight,
        }
    }

    pub(super) fn start(&mut self, spawner: &mut Spawner) {
        self.director.prepare_zone(self.level, spawner.enemies, spawner.cx);
    }

    pub(super) fn direct(&mut self, combat: &mut Combat) {
        self.run_easter_egg(combat);
        if combat.cx.is_rout() {
            return self.rout.get_or_insert_with(|| Rout::begin(combat)).run(self.level.zone.flocks, combat);
        }
        // Overtime gets back the terrain that a rout has swept away.
        if self.rout.take().is_some() {
            combat.field.terrain_mut().change_to(Some(self.level));
        }
        let spawner = &mut combat.spawner();
        // The boss comes first, so that on a full field it takes the first free place.
        self.send_boss(spawner);
        self.director.run_stream(1.0, spawner);
        if !spawner.cx.is_a_boss_dying() && !spawner.enemies.is_a_pattern_under_way() {
            self.run_surges(spawner);
            self.send_elites(spawner);
            self.keep_crowd(combat);
        }
        self.director.send_supplies(self.pacing.supplies, combat.field, combat.players, &mut combat.cx);
        for (linger_timer, player) in self.linger_timers.iter_mut().zip(combat.players.iter()) {
            linger_timer.run(player, combat.field, &combat.cx.rules.campaign.lingering, &mut combat.cx);
        }
    }

    /// Starts or advances the level's Easter egg. A trial, which is only an excerpt of a level, has none.
    fn run_easter_egg(&mut self, combat: &mut Combat) {
        let rules = &combat.cx.rules.campaign;
        if rules.has_easter_eggs && rules.excerpt.is_none() {
            let is_due = |id: &EasterEggId| {
                id.level == self.level && id.at_seconds * TICKS_PER_SECOND == combat.cx.tick
            };
            let egg = self.easter_egg.or_else(|| EasterEggId::all().find(is_due).map(EasterEgg::new));
            self.easter_egg = egg.and_then(|egg| egg.advanced(combat));
        }
    }

    fn send_boss(&self, spawner: &mut Spawner) {
        let boss = self.level.zone.boss;
        if self.is_boss_due(spawner.cx.conditions.seconds)
            && !spawner.cx.tally.has_met(boss)
            && !self.is_in_overtime
        {
            spawner.send_from_top(boss, ARENA.centre().x, None);
        }
    }

    /// Whether the boss's time has come, this many seconds into the level.
    fn is_boss_due(&self, seconds: f32) -> bool {
        seconds >= (self.pacing.seconds - self.pacing.boss_seconds) as f32
    }

    fn is_finale(&self, rules: &Rules, seconds: f32) -> bool {
        let left = self.pacing.seconds as f32 - seconds;
        left < rules.flocks.crowd.finale_seconds
    }

    /// The share of its usual size that the horde has. It thins while the boss lives, except in the finale.
    fn horde_share(&self, enemies: &Enemies, cx: &Context) -> f32 {
        let is_thinned = enemies.boss().is_some() && !cx.conditions.is_finale;
        if is_thinned { cx.rules.flocks.crowd.boss_share } else { 1.0 }
    }

    fn keep_crowd(&mut self, combat: &mut Combat) {
        if combat.cx.rules.has_quirk(Quirk::NoFlocks) {
            return;
        }
        let rules = &combat.cx.rules.flocks;
        let share = self.horde_share(combat.enemies, &combat.cx);
        let floor = self.pacing.crowd_at(combat.cx.conditions.seconds) * share;
        let floor = self.overtime(combat.cx.rules, combat.cx.tick).map_or(floor, |(rules, seconds)| {
            lerp(floor, rules.horde, (seconds / rules.swelling_seconds).min(1.0))
        });
        let set_piece = self.set_piece(combat.cx.tick);
        if let Some(set_piece) = set_piece {
            self.director.run_set_piece(set_piece, floor, combat);
        }
        let floor = floor * set_piece.map_or(1.0, |(piece, _)| piece.crowd);
        let (field, spawner) = &mut combat.field_and_spawner();
        // No peaks (rings, walls and escorted elites) come in the finale, which is crowded throughout. Nor do they
        // come during a set piece, or a boss fight unless a rank adds them.
        let boss_allows_peaks = share == 1.0 || rules.crowd.peaks_meet_bosses;
        if boss_allows_peaks && set_piece.is_none() && !spawner.cx.conditions.is_finale {
            self.director.run_peaks(floor, spawner, field.terrain(), rules);
        }
        self.director.keep_crowd(floor, spawner, field.terrain(), rules);
    }

    fn run_surges(&mut self, spawner: &mut Spawner) {
        let cx = &spawner.cx;
        let elapsed = cx.conditions.seconds;
        let left = self.pacing.ticks().saturating_sub(self.skipped_ticks + cx.tick) as f32 * TICK;
        // Surges swell between 75 and 35 seconds before the end.
        let ramp = (1.0 - (left - 35.0) / 40.0).clamp(0.0, 1.0);
        let swell = 1.0 + cx.rules.campaign.finale_swell * ramp;
        let share = self.horde_share(spawner.enemies, cx);
        // This rises from zero at the start to one when a minute is left.
        let lateness = elapsed / (elapsed + left - 60.0);
        self.director.run_surges(lateness, swell * share, spawner);
        self.director.run_packs(spawner);
    }

    fn send_elites(&mut self, spawner: &mut Spawner) {
        let rules = &spawner.cx.rules.director;
        let is_untouched = |ticks: u32| ticks as f32 * TICK > rules.untouched_seconds;
        let all_untouched = spawner.players.iter().all(|player| is_untouched(player.ship().untouched_ticks));
        let untouched_pace = if all_untouched { rules.untouched_pace } else { 1.0 };
        self.elite_charge += untouched_pace * rules.elite_pace * TICK / rules.elite_seconds;
        // An elite that is due waits until the boss has fallen.
        if self.elite_charge >= 1.0 && spawner.enemies.boss().is_none() && !spawner.enemies.is_full() {
            self.elite_charge -= 1.0;
            for _ in 0..rules.elites_at_once {
                spawner.send_elite();
            }
        }
    }
}
