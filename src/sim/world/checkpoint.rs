//! Going on with a saved battle that can't be restored exactly.

use super::World;
use crate::content::{FormId, FusionId, LevelId, ModId, PokerCard, RelicId, SectorId, ShrineId, WeaponId};
use crate::sim::{HeldRelic, Item, Mode, RoutePosition, SectorProgress, Setup};

/// What every release can read of a saved battle.
pub struct Checkpoint {
    pub tick: u32,
    pub kills: u32,
    pub score: u32,
    pub credits: u32,
    pub boss_slain: bool,
    pub is_in_overtime: bool,
    /// There is one for each player in the plan.
    pub players: Vec<PlayerCheckpoint>,
    pub expedition: Option<ExpeditionCheckpoint>,
}

pub struct PlayerCheckpoint {
    pub hull: f32,
    pub level: u32,
    /// The held weapons and passives, each with its level.
    pub items: Vec<(Item, u8)>,
    pub evolved: Vec<WeaponId>,
    pub forms: Vec<FormId>,
    pub fusions: Vec<FusionId>,
    pub mods: Vec<(WeaponId, ModId)>,
    pub holdings: Holdings,
    /// The cards that are held toward a hand, and its stake.
    pub hand: Vec<PokerCard>,
    pub stake: Option<RelicId>,
    pub spades: u16,
}

/// What an expedition adds to a checkpoint.
pub struct ExpeditionCheckpoint {
    pub zone: LevelId,
    pub at: RoutePosition,
    pub zones_cleared: u32,
    pub progress: SectorProgress,
    /// The shop or shrine that the ship is in.
    pub shop_or_shrine: Option<SectorId>,
    /// The shrine's altar, with the number of times that it has been used.
    pub altar: Option<(ShrineId, u8)>,
}

/// What a ship has gathered besides its weapons and passives.
pub struct Holdings {
    pub keys: u8,
    pub plates: u16,
    pub golden_shields: u8,
    /// The relics, each with the number of times that its `Effect::Grow` has added its bonus.
    pub relics: Vec<(HeldRelic, u16)>,
}

impl Checkpoint {
    /// Makes a world that goes on from the checkpoint. The field starts empty, and an expedition's unfinished fight
    /// starts afresh.
    pub fn resume(&self, mut setup: Setup) -> World {
        for (player, saved) in setup.players.iter_mut().zip(&self.players) {
            player.loadout = saved.items.clone();
            player.evolved = saved.evolved.clone();
            player.forms = saved.forms.clone();
            player.fusions = saved.fusions.clone();
        }
        let mut world = World::new(setup);
        // A checkpoint doesn't say which of its kills came after the win, so Overtime begins with all of them.
        world.state.tally.kills = self.kills;
        if self.is_in_overtime {
            world.begin_overtime();
        }
        world.state.tick = self.tick.min(world.ticks_left().unwrap_or(u32::MAX));
        let (mode, combat) = &mut world.parts();
        for (player, saved) in combat.players.iter_mut().zip(&self.players) {
            player.restore_holdings(saved, combat.cx.rules);
        }
        combat.players.restore_shared_keys();
        if let (Mode::Expedition(expedition), Some(saved)) = (&mut **mode, &self.expedition) {
            expedition.resume(saved, combat);
        }
        for (player, saved) in combat.players.iter_mut().zip(&self.players) {
            player.restore_hull_and_level(saved, &combat.cx);
        }
        combat.field.cancel_guaranteed_chest();
        let tally = &mut combat.cx.tally;
        tally.credits = self.credits;
        tally.score = self.score;
        tally.boss_slain = self.boss_slain;
        // What happened before is unknown, so the battle can't count as flawless.
        tally.hits_taken = 1;
        if let Some(level) = mode.level().filter(|_| self.boss_slain) {
            tally.meet(level.zone.boss);
        }
        world
    }
}
