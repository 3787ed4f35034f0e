//! Who comes, and when: the stream, elites, the boss, and the supplies that a battle is sure of.

use nanoserde::{DeBin, SerBin};

use super::bodies::Arrival;
use super::surges::Pour;
use super::{Script, Setup, TICK, World};
use crate::base::{Random, Vec2, lerp, vec2};
use crate::content::{
    ARENA, Act, EliteId, EnemyId, LevelId, PickupId, Role, STAGES, Stage, Table, Tags, Trait, seconds,
};

/// Enemies a second, at the start and from `STREAM_FULL_SECONDS` on, at difficulty one.
const STREAM_RATES: (f32, f32) = (1.0 / 2.0, 1.0 / 0.3);
const STREAM_FULL_SECONDS: f32 = 120.0;
/// Nothing enters closer than this to the ship.
const ENTRY_CLEARANCE: f32 = 150.0;
const SIDES_FROM_SECONDS: f32 = 70.0;
const SIDE_WARNING_TICKS: u16 = seconds(1.0);
/// After the first of a kind, no more of it for this long.
const INTRODUCTION_TICKS: u16 = seconds(4.0);
const FIRST_ELITE_SECONDS: f32 = 56.0;
const ELITE_SECONDS: f32 = 110.0;
/// How many times as often elites come in Elite Mode.
const ELITE_MODE_ELITES: f32 = 3.0;
const UNTOUCHED_SECONDS: f32 = 45.0;
const SURE_CHEST_SECONDS: f32 = 72.0;
const REPAIR_SECONDS: f32 = 80.0;
const NEARLY_DEAD: f32 = 0.3;
const GIFT_SECONDS: f32 = 42.0;

#[derive(Debug, SerBin, DeBin)]
pub struct Director {
    pub signature: Vec<EnemyId>,
    /// The numbers of the patterns that this run's boss uses, from one.
    pub boss_patterns: Vec<u8>,
    pub(super) chest_dropped: bool,
    /// This many more arrive with one point of hull.
    pub(super) weaklings: u16,
    /// Each of these brings its thing when it reaches one.
    pub(super) surge_charge: f32,
    stream_charge: f32,
    elite_charge: f32,
    repair_charge: f32,
    gift_charge: f32,
    pub(super) pours: Vec<Pour>,
    /// The tick from which each kind may be sent again.
    allowed_from: [u32; EnemyId::COUNT],
    packs: u16,
}

/// Fills the list with `count` different choices, in random order.
fn draw<T: Copy>(list: &mut Vec<T>, choices: &[T], count: usize, random: &mut Random) {
    list.clear();
    list.extend(choices);
    for place in 0..count {
        list.swap(place, place + random.below(choices.len() - place));
    }
    list.truncate(count);
}

impl Director {
    pub(super) fn new(setup: &Setup, random: &mut Random) -> Director {
        let mut director = Director {
            signature: Vec::with_capacity(5),
            boss_patterns: vec![1, 2, 3],
            weaklings: 0,
            chest_dropped: false,
            surge_charge: 1.0,
            stream_charge: 0.0,
            elite_charge: 1.0 - FIRST_ELITE_SECONDS / ELITE_SECONDS,
            repair_charge: 0.0,
            gift_charge: 0.0,
            pours: Vec::with_capacity(super::surges::MOST_POURS),
            allowed_from: [0; EnemyId::COUNT],
            packs: 0,
        };
        if let Some(level) = setup.level() {
            director.cast(level, setup.elite, random);
        }
        director
    }

    /// Draws the zone's signature enemies, and its boss's patterns.
    pub(super) fn cast(&mut self, level: LevelId, elite: bool, random: &mut Random) {
        draw(&mut self.signature, &level.zone.signature, 2 + random.below(2), random);
        draw(&mut self.boss_patterns, &[1, 2, 3], if elite { 3 } else { level.boss_patterns.into() }, random);
    }

    pub(super) fn new_pack(&mut self) -> u16 {
        self.packs = self.packs.checked_add(1).unwrap_or(1);
        self.packs
    }

    pub(super) fn next_boss_pattern(&mut self) -> u8 {
        self.boss_patterns.rotate_left(1);
        self.boss_patterns[0]
    }
}

impl World {
    pub(super) fn stage(&self) -> &'static Stage {
        STAGES
            .iter()
            .rfind(|stage| self.setup.elite || self.seconds() >= stage.from_seconds as f32)
            .unwrap_or(&STAGES[0])
    }

    pub(super) fn direct(&mut self) {
        match self.setup.script {
            Script::Campaign(level) => {
                // First, so that on a full field it takes the first free place.
                self.send_boss(level);
                self.run_stream(1.0);
                self.run_campaign_surges();
                self.send_elites();
                self.send_supplies(1.0);
            }
            Script::Journey(_) => self.run_route(),
            Script::Range(kind, count)
                if self.enemies.len() < count.into()
                    && self.tick.is_multiple_of(90 / u32::from(count) + 1) =>
            {
                let x = self.ship.pos.x + self.random.spawns.spread(130.0);
                self.send_from_top(kind, x, None);
            }
            Script::Swarm(_) => self.top_up_swarm(),
            Script::Range(..) | Script::Quiet => {}
        }
        self.admit_arrivals();
    }

    /// At this multiple of its usual rate.
    pub(super) fn run_stream(&mut self, pace: f32) {
        let rate = lerp(STREAM_RATES.0, STREAM_RATES.1, (self.seconds() / STREAM_FULL_SECONDS).min(1.0));
        self.director.stream_charge += pace * rate / self.difficulty().sqrt() * TICK;
        if self.director.stream_charge < 1.0 || self.enemies.is_full() {
            return;
        }
        self.director.stream_charge -= 1.0;
        self.tally.streamed += 1;
        let kind = self.draw_kind(self.stage().stream, self.stage().signature_weight, |_| true);
        self.note_sent(kind);
        let from_side =
            self.seconds() > SIDES_FROM_SECONDS && kind.cost <= 1.0 && self.random.spawns.chance(0.2);
        if from_side {
            let (side, y) = (self.random.spawns.sign(), self.random.spawns.between(120.0, 640.0));
            self.announce(kind, side, y, 0);
        } else {
            let x = self.random.spawns.between(30.0, ARENA.w - 30.0);
            self.send_from_top(kind, x, None);
        }
    }

    /// A kind that is due, from the mix and the run's signature enemies.
    pub(super) fn draw_kind(
        &mut self,
        mix: &[(EnemyId, f32)],
        signature_weight: f32,
        fits: impl Fn(EnemyId) -> bool,
    ) -> EnemyId {
        let (seconds, can_steal) = (self.seconds(), self.has_something_to_steal());
        let director = &self.director;
        let due = |kind: EnemyId| {
            let earliest = if kind.role == Role::Special { 50.0 } else { kind.cost.min(6.0) * 6.0 - 6.0 };
            let steals = kind.phases.iter().any(|phase| phase.act == Some(Act::Steal));
            seconds >= earliest && self.tick >= director.allowed_from[kind as usize] && (can_steal || !steals)
        };
        let signature =
            director.signature.iter().map(|&kind| (kind, signature_weight / director.signature.len() as f32));
        let choices = mix.iter().copied().chain(signature).filter(|&(kind, _)| fits(kind) && due(kind));
        self.random.spawns.weighted(choices).unwrap_or_default()
    }

    pub(super) fn note_sent(&mut self, kind: EnemyId) {
        let introduction = if self.tally.has_met(kind) { 0 } else { INTRODUCTION_TICKS };
        let allowed_from = &mut self.director.allowed_from[kind as usize];
        *allowed_from = (*allowed_from).max(self.tick + u32::from(kind.gap_ticks.max(introduction)));
    }

    /// Just above the arena at `x`, or to one side of that if the ship is too close.
    pub(super) fn top_entry(&self, x: f32, kind: EnemyId) -> Vec2 {
        let spot = vec2(x.clamp(14.0, ARENA.w - 14.0), -kind.radius - 4.0);
        let ship = self.ship.pos;
        match spot.is_within(ENTRY_CLEARANCE, ship) {
            true => vec2(
                ship.x + (ARENA.centre().x - ship.x).signum() * (ENTRY_CLEARANCE + x.abs() % 90.0),
                spot.y,
            ),
            false => spot,
        }
    }

    pub(super) fn send_from_top(&mut self, kind: EnemyId, x: f32, elite: Option<EliteId>) -> Option<usize> {
        self.spawn(kind, self.top_entry(x, kind), elite)
    }

    /// Sends one in from the left (`side` -1) or the right, after a warning.
    pub(super) fn announce(&mut self, kind: EnemyId, side: f32, y: f32, pack: u16) {
        let pos = vec2(ARENA.centre().x + side * (ARENA.w / 2.0 + kind.radius), y);
        self.arrivals.push(Arrival { kind, pos, pack, ticks_left: SIDE_WARNING_TICKS });
    }

    fn admit_arrivals(&mut self) {
        for index in 0..self.arrivals.len() {
            let Arrival { kind, pos, pack, ticks_left } = self.arrivals.row(index);
            self.arrivals.ticks_left[index] = ticks_left.saturating_sub(1);
            if ticks_left > 0 {
                continue;
            }
            let pos =
                if pos.is_within(ENTRY_CLEARANCE, self.ship.pos) { self.top_entry(pos.x, kind) } else { pos };
            if let Some(enemy) = self.spawn(kind, pos, None) {
                self.enemies.pack[enemy] = pack;
                self.arrivals.remove(index);
            }
        }
    }

    /// Sends one straight across the upper arena.
    pub(super) fn send_across(&mut self, kind: EnemyId) {
        let side = (ARENA.centre().x - self.ship.pos.x).signum();
        let pos = vec2(
            ARENA.centre().x + side * (ARENA.w / 2.0 + kind.radius),
            self.random.spawns.between(180.0, 380.0),
        );
        if let Some(enemy) = self.spawn(kind, pos, None) {
            self.enemies.heading[enemy] = vec2(-side, 0.0);
        }
    }

    /// Never an immunity to which the build has no answer.
    pub(super) fn draw_elite_ability(&mut self, kind: EnemyId) -> EliteId {
        let stops = |ability: &Trait, tags: Tags| matches!(*ability, Trait::Immune(to) if tags.is_purely(to));
        let weapons = self.build.weapons.iter().map(|held| held.id.tags);
        let hurting = weapons.filter(|&tags| !kind.traits.iter().any(|held| stops(held, tags)));
        let answered = |ability: &EliteId| match ability.ability {
            Trait::Immune(to) => hurting.clone().any(|tags| !tags.is_purely(to)),
            _ => true,
        };
        self.random
            .spawns
            .weighted(EliteId::all().filter(answered).map(|ability| (ability, ability.odds)))
            .unwrap_or_default()
    }

    fn send_elites(&mut self) {
        let pressure = if self.ship.untouched_ticks as f32 * TICK > UNTOUCHED_SECONDS { 1.5 } else { 1.0 };
        self.director.elite_charge +=
            pressure * if self.setup.elite { ELITE_MODE_ELITES } else { 1.0 } * TICK / ELITE_SECONDS;
        if self.director.elite_charge < 1.0 || self.enemies.is_full() {
            return;
        }
        self.director.elite_charge -= 1.0;
        self.send_elite();
    }

    pub(super) fn send_elite(&mut self) -> Option<usize> {
        let known =
            EnemyId::regulars().filter(|&kind| kind.role == Role::Fighter && self.tally.has_met(kind));
        let kind =
            self.random.spawns.weighted(known.map(|kind| (kind, if kind.cost < 1.0 { 0.0 } else { 1.0 })));
        let kind = kind.unwrap_or_default();
        let (ability, x) = (self.draw_elite_ability(kind), self.random.spawns.between(90.0, ARENA.w - 90.0));
        self.send_from_top(kind, x, Some(ability))
    }

    fn send_boss(&mut self, level: LevelId) {
        let boss = level.zone.boss;
        if self.seconds() >= (level.seconds - level.boss_seconds) as f32 && !self.tally.has_met(boss) {
            self.send_from_top(boss, ARENA.centre().x, None);
        }
    }

    /// At this multiple of their usual rate.
    pub(super) fn send_supplies(&mut self, pace: f32) {
        let mercy = if self.ship.hull_share() < NEARLY_DEAD { 4.0 } else { 1.0 };
        self.director.repair_charge += pace * mercy * TICK / REPAIR_SECONDS;
        self.director.gift_charge += pace * TICK / GIFT_SECONDS;
        let kind = if self.director.repair_charge >= 1.0 {
            self.director.repair_charge = 0.0;
            PickupId::Repair
        } else if self.director.gift_charge >= 1.0 {
            self.director.gift_charge = 0.0;
            self.random.spawns.pick(&[PickupId::Magnet, PickupId::Shield])
        } else if !self.director.chest_dropped && self.seconds() >= SURE_CHEST_SECONDS {
            PickupId::Chest
        } else {
            return;
        };
        let x = self.random.spawns.between(60.0, ARENA.w - 60.0);
        self.drop_pickup(kind, vec2(x, 0.0), 1.0);
    }
}
