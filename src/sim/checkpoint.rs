//! Going on with a battle that was saved under other rules.

use super::{Item, Setup, World};
use crate::content::{ModId, WeaponId, seconds};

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
}

impl World {
    /// The field starts empty.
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
        world.tick = checkpoint.tick.min(world.ticks_left().unwrap_or(u32::MAX));
        world.ship.hull = checkpoint.hull.clamp(1.0, world.ship.max_hull);
        world.ship.safety_ticks = seconds(1.0);
        world.progress.reach_level(checkpoint.level.clamp(1, 9999), &world.setup);
        (world.tally.kills, world.tally.credits) = (checkpoint.kills, checkpoint.credits);
        world.tally.boss_slain = checkpoint.boss_slain;
        // What happened before is unknown, so the battle can't count as flawless.
        world.tally.hits_taken = 1;
        world.director.chest_dropped = true;
        if let Some(level) = world.setup.level().filter(|_| checkpoint.boss_slain) {
            world.tally.meet(level.zone.boss);
        }
        world
    }
}
