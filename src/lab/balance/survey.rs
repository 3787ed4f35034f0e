//! Plays the battles that the targets ask about, on all cores, and each only once.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Estimate;
use crate::bots::{Crew, Picks, Skill, Spacing};
use crate::content::{FormId, LevelId, RankId, ShipId, TICKS_PER_SECOND, Table, WeaponId};
use crate::lab::on_all_cores;
use crate::sim::{BossRecord, HeldRelic, Item, Outcome, Partner, Plan, Player, Pressure, Source, World};

/// How a scenario differs from one ship with a new profile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variation {
    None,
    FullBase,
    /// Every weapon and form is unlocked, and five times as many runs are flown.
    Everything,
    /// A second ship flies along, of each kind in turn.
    Pair(Spacing),
}

/// One kind of battle, which is flown with many seeds.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scenario {
    pub skill: Skill,
    pub level: LevelId,
    /// If no ship is named, all ships take turns.
    pub ship: Option<ShipId>,
    pub variation: Variation,
    pub rank: RankId,
    /// How the bot picks cards. With `None`, it picks as it usually does at its skill.
    pub picks: Option<Picks>,
    /// Whether the bot takes no account of the zone's rule.
    pub ignores_zone: bool,
}

impl Scenario {
    pub fn new(skill: Skill, level: LevelId) -> Scenario {
        Scenario {
            skill,
            level,
            ship: None,
            variation: Variation::None,
            rank: RankId::default(),
            picks: None,
            ignores_zone: false,
        }
    }

    pub fn skilled(level: LevelId) -> Scenario {
        Scenario::new(Skill::Skilled, level)
    }

    fn plan(self, seed: u32) -> Plan {
        let plan =
            Plan { rank: self.rank, ..Plan::new(seed, self.level, self.ship.unwrap_or(ship_in_turn(seed))) };
        match self.variation {
            Variation::None => plan,
            Variation::FullBase => plan.with_full_base(),
            Variation::Everything => plan.with_everything_unlocked(),
            Variation::Pair(_) => {
                Plan { partner: Some(Partner::bot(ship_in_turn(seed / ShipId::COUNT as u32))), ..plan }
            }
        }
    }

    fn play(self, seed: u32) -> Sample {
        let spacing =
            if let Variation::Pair(spacing) = self.variation { spacing } else { Spacing::default() };
        let mut world = World::new(self.plan(seed).setup());
        let mut crew = Crew::new(self.skill, seed)
            .spaced(spacing)
            .picking(self.picks)
            .ignoring_the_zone(self.ignores_zone);
        let mut first_kill = None;
        while let Some(inputs) = crew.next_inputs(&world, false) {
            world.step(inputs);
            if first_kill.is_none() && world.tally().kills > 0 {
                first_kill = Some(seconds(world.tick()));
            }
        }
        let tally = world.tally();
        let build = world.player().build();
        let natives = self.level.zone.natives(world.rules());
        let by_natives = tally.harm.iter().filter(|(cause, _)| natives.contains(&cause.id()));
        Sample {
            ship: world.player().ship_id(),
            killer: if let Some(Outcome::Lost(cause)) = world.outcome() { Some(cause.id()) } else { None },
            seconds: seconds(world.tick()),
            first_kill,
            level_ups: tally.level_up_ticks.iter().copied().map(seconds).collect(),
            items: Item::all().filter(|&item| build.level_of(item) > 0).collect(),
            evolved: build.weapons.iter().filter(|held| held.evolved).map(|held| held.id).collect(),
            forms: build.weapons.iter().filter_map(|held| held.form).collect(),
            fusions: build.fusions().count(),
            best_weapon: WeaponId::all()
                .max_by_key(|&id| world.player().damage_by(Source::Weapon(id)) as u64)
                .unwrap_or_default(),
            stops: tally.stops,
            harm: tally.harm.iter().map(|(_, hull)| hull).sum(),
            harm_by_natives: by_natives.map(|(_, hull)| hull).sum(),
            is_carried_by_another: is_carried_by_another(world.player()),
            pressure: tally.pressure.clone(),
            boss: tally.boss,
            rout_seconds: tally.rout_ticks.map(seconds),
        }
    }
}

/// Whether one relic, or one weapon other than the ship's own, did over half of the damage.
fn is_carried_by_another(player: &Player) -> bool {
    let whole: f64 = Source::all().map(|source| player.damage_by(source)).sum();
    let others = WeaponId::all().filter(|&id| id != player.ship_id().weapon);
    let weapons = others.map(|id| player.damage_by(Source::Weapon(id)));
    let relics = player.build().relics.iter().map(HeldRelic::own_damage);
    weapons.chain(relics).any(|damage| damage > whole / 2.0)
}

/// Successive seeds give each ship in turn.
pub(super) fn ship_in_turn(seed: u32) -> ShipId {
    ShipId::ALL[seed as usize % ShipId::COUNT]
}

pub(super) fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// One battle. Times are in seconds.
pub(super) struct Sample {
    pub ship: ShipId,
    /// The id of what destroyed the ship. It is `None` for a win.
    pub killer: Option<&'static str>,
    pub seconds: f32,
    pub first_kill: Option<f32>,
    /// The time of each level-up.
    pub level_ups: Vec<f32>,
    /// The weapons and passives that were held at the end.
    pub items: Vec<Item>,
    pub evolved: Vec<WeaponId>,
    pub forms: Vec<FormId>,
    pub fusions: usize,
    /// This weapon did the most damage.
    pub best_weapon: WeaponId,
    pub stops: u32,
    /// The hull that was lost, and the part of that which the zone's own enemies, terrain, rule and boss took.
    pub harm: f32,
    pub harm_by_natives: f32,
    /// Whether one source did over half of the damage, and was not the ship's own weapon.
    pub is_carried_by_another: bool,
    pub pressure: Pressure,
    pub boss: Option<BossRecord>,
    pub rout_seconds: Option<f32>,
}

impl Sample {
    pub fn is_won(&self) -> bool {
        self.killer.is_none()
    }
}

pub struct Survey<'a> {
    /// How many battles are flown for each figure.
    pub(super) runs: u32,
    first_seed: u32,
    /// This is told how many battles of the present scenario are done, and how many there are.
    progress: &'a (dyn Fn(u32, u32) + Sync),
    /// The battles that have been flown so far.
    scenarios: Vec<(Scenario, Rc<[Sample]>)>,
}

impl<'a> Survey<'a> {
    pub fn new(runs: u32, first_seed: u32, progress: &'a (dyn Fn(u32, u32) + Sync)) -> Survey<'a> {
        Survey { runs, first_seed, progress, scenarios: Vec::new() }
    }

    /// Returns the battles of a scenario, and flies them if no target has asked for them yet.
    pub(super) fn samples(&mut self, scenario: Scenario) -> Rc<[Sample]> {
        if let Some((_, samples)) = self.scenarios.iter().find(|known| known.0 == scenario) {
            return samples.clone();
        }
        let runs = self.runs * if scenario.variation == Variation::Everything { 5 } else { 1 };
        let samples: Rc<[Sample]> = self.play_each(runs, |seed| scenario.play(seed)).into();
        self.scenarios.push((scenario, samples.clone()));
        samples
    }

    /// Returns the median of a figure, over the battles that have it.
    pub(super) fn median(&mut self, scenario: Scenario, figure: impl Fn(&Sample) -> Option<f32>) -> Estimate {
        Estimate::median(self.samples(scenario).iter().filter_map(figure))
    }

    pub(super) fn median_of_wins(&mut self, scenario: Scenario, figure: impl Fn(&Sample) -> f32) -> Estimate {
        self.median(scenario, |sample| sample.is_won().then(|| figure(sample)))
    }

    /// Plays that many seeds on all cores, and returns their results in order.
    pub(super) fn play_each<T: Send>(&self, runs: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
        let first_seed = self.first_seed;
        let progress = self.progress;
        let done = AtomicU32::new(0);
        on_all_cores(runs, |run| {
            let result = play(first_seed.wrapping_add(run));
            progress(done.fetch_add(1, Ordering::Relaxed) + 1, runs);
            result
        })
    }
}
