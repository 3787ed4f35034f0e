//! Going on with a battle that was saved under other rules.

use super::{HeldRelic, Item, Position, Setup, World};
use crate::content::{LevelId, ModId, Table, WeaponId, seconds};

/// What every release can read of a saved battle.
pub struct Checkpoint {
    pub tick: u32,
    pub hull: f32,
    pub level: u32,
    pub kills: u32,
    pub credits: u32,
    pub boss_slain: bool,
    pub items: Vec<(Item, u8)>,
    pub evolved: Vec<WeaponId>,
    pub mods: Vec<(WeaponId, ModId)>,
    pub route: Option<RouteCheckpoint>,
}

/// How far a sector has got, as every release can read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Fight,
    /// It is cleared, and its reward is still to be chosen.
    Reward,
    Gates,
}

impl Table for Stop {
    const ALL: &'static [Stop] = &[Stop::Fight, Stop::Reward, Stop::Gates];

    fn id(self) -> &'static str {
        ["fight", "reward", "gates"][self as usize]
    }
}

/// What an expedition adds to that.
pub struct RouteCheckpoint {
    pub zone: LevelId,
    pub at: Position,
    pub zones_cleared: u32,
    pub stop: Stop,
    pub keys: u8,
    pub plates: u16,
    pub golden_shields: u8,
    /// Each with the number of times that it has grown.
    pub relics: Vec<(HeldRelic, u16)>,
}

impl World {
    /// The field starts empty, and an expedition's unfinished fight starts afresh.
    pub fn from_checkpoint(setup: Setup, checkpoint: &Checkpoint) -> World {
        let mut world = World::new(Setup {
            loadout: checkpoint.items.clone(),
            evolved: checkpoint.evolved.clone(),
            ..setup
        });
        for &(weapon, modifier) in &checkpoint.mods {
            world
                .build
                .change_weapon(weapon, |held| (held.modifier, held.mod_offered) = (Some(modifier), true));
        }
        world.tally.kills = checkpoint.kills;
        if let Some(route) = checkpoint.route.as_ref().filter(|_| world.route.is_some()) {
            world.take_up_route(route);
        }
        world.tick = checkpoint.tick.min(world.ticks_left().unwrap_or(u32::MAX));
        world.ship.hull = checkpoint.hull.clamp(1.0, world.ship.max_hull);
        world.ship.safety_ticks = seconds(1.0);
        world.progress.reach_level(checkpoint.level.clamp(1, 9999), &world.setup);
        world.tally.credits = checkpoint.credits;
        world.tally.boss_slain = checkpoint.boss_slain;
        // What happened before is unknown, so the battle can't count as flawless.
        world.tally.hits_taken = 1;
        world.director.chest_dropped = true;
        if let Some(level) = world.setup.level().filter(|_| checkpoint.boss_slain) {
            world.tally.meet(level.zone.boss);
        }
        world
    }

    fn take_up_route(&mut self, saved: &RouteCheckpoint) {
        for &(held, growth) in &saved.relics {
            self.build.lose_relic(held.id);
            self.build.relics.push(held);
            let timer = self.build.timer_of(held.id);
            self.build.timers[timer].growth = growth;
        }
        (self.ship.keys, self.ship.plates, self.ship.golden_shields) =
            (saved.keys, saved.plates, saved.golden_shields);
        self.route.iter_mut().for_each(|route| route.zones_cleared = saved.zones_cleared);
        self.arrive_at(saved.zone, saved.at);
        if saved.stop != Stop::Fight {
            self.skip_fight(saved.stop == Stop::Reward);
        }
        self.fit_ship_to_build();
    }
}
