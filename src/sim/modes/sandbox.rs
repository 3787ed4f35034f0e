//! Endless battles with nothing at stake: an empty arena, the firing range, and the benchmark's swarm.

use nanoserde::{DeBin, SerBin};

use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EnemyId, Limits, Rules, ShotId};
use crate::sim::combat::Combat;
use crate::sim::context::Conditions;
use crate::sim::enemies::FlockRequest;
use crate::sim::{PlayerSetup, Shot, Source};

/// The swarm is capped so that every glyph of the scene fits in a frame.
pub const MOST_IN_A_SWARM: u16 = 22_000;
/// The range takes about this long to replace all of its enemies.
const RANGE_REFILL_TICKS: u32 = 90;
const LARGEST_FLOCK: u16 = 100;
/// Where the ship is held during the benchmark.
const SWARM_SHIP_POS: Vec2 = vec2(270.0, 900.0);
const SWARM_SHOT_RADIUS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Sandbox {
    /// Nothing comes by itself.
    Quiet,
    /// The range keeps this many of one kind, replacing each that dies. Nothing drops.
    Range(EnemyId, u16),
    /// The benchmark keeps this many enemies and as many shots. Nothing drops.
    Swarm(u16),
}

impl Sandbox {
    /// Adapts the rules and the player to the sandbox. Only the swarm changes them: it has an unarmed ship, and pools
    /// of its own size.
    pub(crate) fn equip(self, rules: Rules, player: PlayerSetup) -> (Rules, PlayerSetup) {
        let Sandbox::Swarm(count) = self else { return (rules, player) };
        // Each cell of the enemies' grid is sized to hold about one enemy.
        let grid_cell = (ARENA.w * ARENA.h / f32::from(count)).sqrt().clamp(14.0, 44.0);
        let mut swarm_rules = rules;
        swarm_rules.limits = Limits { enemies: count, shots: count, grid_cell, ..rules.limits };
        (swarm_rules, PlayerSetup { loadout: Vec::new(), unlocked: Vec::new(), ..player })
    }

    pub(super) fn conditions(self, rules: &Rules, tick: u32) -> Conditions {
        Conditions { drops_loot: self == Sandbox::Quiet, ..Conditions::plain(rules, tick) }
    }

    pub(super) fn direct(self, combat: &mut Combat) {
        match self {
            Sandbox::Range(kind, count) if kind.is_flock() => top_up_flocks(kind, count, combat),
            Sandbox::Range(kind, count)
                if combat.enemies.len() < count.into()
                    && combat.cx.tick.is_multiple_of(RANGE_REFILL_TICKS / u32::from(count) + 1) =>
            {
                let x = combat.players.lead().ship().pos.x + combat.cx.random.spawns.spread(130.0);
                combat.spawner().send_from_top(kind, x, None);
            }
            Sandbox::Swarm(_) => top_up_swarm(combat),
            Sandbox::Range(..) | Sandbox::Quiet => {}
        }
    }
}

fn top_up_flocks(kind: EnemyId, count: u16, combat: &mut Combat) {
    if combat.enemies.len() + combat.enemies.arrivals().len() < count.into()
        && let Some(flight) = FlockRequest::of(kind, count.min(LARGEST_FLOCK))
    {
        let (field, spawner) = &mut combat.field_and_spawner();
        spawner.launch_flock(flight, field.terrain(), &spawner.cx.rules.flocks);
    }
}

fn top_up_swarm(combat: &mut Combat) {
    // At first the enemies and shots are spread over their parts of the arena. Later they come from its edges.
    let spread = if combat.cx.tick == 0 { ARENA.h / 3.0 } else { 0.0 };
    combat.players.lead_mut().push_to(SWARM_SHIP_POS);
    while !combat.enemies.is_full() {
        let random = &mut combat.cx.random.spawns;
        let pos = vec2(random.between(0.0, ARENA.w), random.between(0.0, spread));
        combat.spawner().spawn(EnemyId::Mote, pos, None);
    }
    let by = combat.players.lead().attacking_with(Source::Hazard);
    let random = &mut combat.cx.random.spawns;
    while !combat.firepower.shots().is_full() {
        let pos = vec2(random.between(0.0, ARENA.w), ARENA.h - random.between(0.0, 2.0 * spread));
        let shot = Shot::new(ShotId::Tracer, by, pos, combat.cx.rules);
        let shot = Shot { direction: Vec2::UP, radius: SWARM_SHOT_RADIUS, damage: 1.0, reach: pos.y, ..shot };
        combat.firepower.launch(shot, combat.players.stats(by));
    }
}
