//! The director sends a zone's enemies and supplies, at the pace that a mode asks for.

mod crowd;
mod lingering;
mod quirks;
mod set_pieces;
mod surges;

use arrayvec::ArrayVec;
use crowd::Crowd;
pub use crowd::Mood;
pub use lingering::LingerTimer;
use nanoserde::{DeBin, SerBin};
use surges::{MOST_PACKS, Pack};

use crate::base::{Random, vec2};
use crate::content::{ARENA, Act, EnemyId, LevelId, Mix, PickupId, Quirk, Role, SetPieceId, Stage};
use crate::sim::context::Context;
use crate::sim::enemies::Spawner;
use crate::sim::player::Players;
use crate::sim::{Enemies, Field, Player, TICK};

/// No list that `draw_different` chooses from may be longer than this.
const MOST_CHOICES: usize = 8;

#[derive(Debug, SerBin, DeBin)]
pub struct Director {
    /// Those of the zone's own enemies that this run drew.
    signature: Vec<EnemyId>,
    set_piece: Option<SetPieceId>,
    zone: LevelId,
    /// Each charge grows with time, and sends a surge, an enemy or a pickup when it reaches one.
    surge_charge: f32,
    stream_charge: f32,
    repair_charge: f32,
    gift_charge: f32,
    packs: Vec<Pack>,
    crowd: Crowd,
}

/// Draws `count` different choices, in random order.
fn draw_different<T: Copy>(choices: &[T], count: usize, random: &mut Random) -> ArrayVec<T, MOST_CHOICES> {
    let mut list: ArrayVec<T, MOST_CHOICES> = choices.iter().copied().collect();
    for place in 0..count {
        list.swap(place, place + random.below(choices.len() - place));
    }
    list.truncate(count);
    list
}

/// The `Stage` that the battle's clock has reached: a period with its own mix of enemies.
fn stage(cx: &Context) -> &'static Stage {
    let stages = cx.rules.director.stages;
    stages.iter().rfind(|stage| cx.conditions.seconds >= stage.from_seconds as f32).unwrap_or(&stages[0])
}

impl Director {
    pub fn new() -> Director {
        Director {
            signature: Vec::with_capacity(MOST_CHOICES),
            set_piece: None,
            zone: LevelId::default(),
            surge_charge: 1.0,
            stream_charge: 0.0,
            repair_charge: 0.0,
            gift_charge: 0.0,
            packs: Vec::with_capacity(MOST_PACKS),
            crowd: Crowd::default(),
        }
    }

    /// Makes a director that has no zone, and can send only these flocks and supplies.
    pub fn of_flocks(kinds: [EnemyId; 2]) -> Director {
        Director { crowd: Crowd::of(kinds), ..Director::new() }
    }

    pub fn signature(&self) -> &[EnemyId] {
        &self.signature
    }

    /// Takes the zone's kinds of flock, and draws two or three of its own enemies and one of its set pieces.
    pub fn prepare_zone(&mut self, level: LevelId, enemies: &mut Enemies, cx: &mut Context) {
        let pieces = level.row().zone.set_pieces;
        self.set_piece = (!pieces.is_empty()).then(|| cx.rules.edition(cx.random.zone.pick(pieces)));
        self.zone = level;
        let random = &mut cx.random.spawns;
        self.crowd = Crowd::of(level.zone.flocks);
        self.signature.clear();
        self.signature.extend(draw_different(&level.zone.signature, 2 + random.below(2), random));
        if cx.rules.has_quirk(Quirk::SpriteBosses) {
            quirks::pick_boss_patterns(level.zone.boss, enemies, cx);
        }
    }

    /// Runs the stream for one tick, at `pace` times its usual rate.
    pub fn run_stream(&mut self, pace: f32, spawner: &mut Spawner) {
        let rules = &spawner.cx.rules.director;
        let seconds = spawner.cx.conditions.seconds;
        let rate = rules.stream_rate.at((seconds / rules.stream_full_seconds).min(1.0));
        self.stream_charge += pace * rate / spawner.cx.conditions.difficulty.sqrt() * TICK;
        if self.stream_charge < 1.0 || spawner.enemies.is_full() {
            return;
        }
        self.stream_charge -= 1.0;
        spawner.cx.tally.streamed += 1;
        let stage = stage(spawner.cx);
        let kind = self.draw_kind(stage.stream, stage.signature_weight, |_| true, spawner);
        spawner.note_sent(kind);
        if spawner.cx.rules.has_quirk(Quirk::StreamFromTheTop) {
            return quirks::announce_from_top_or_side(kind, spawner);
        }
        spawner.announce_anywhere(kind);
    }

    /// Draws a kind that is due and that `fits` accepts, from the mix and the run's signature enemies.
    fn draw_kind(
        &self,
        mix: Mix,
        signature_weight: f32,
        fits: impl Fn(EnemyId) -> bool,
        spawner: &mut Spawner,
    ) -> EnemyId {
        let Spawner { enemies, players, cx } = spawner;
        let rules = cx.rules;
        let can_steal = players.iter().any(Player::has_something_to_steal);
        let is_due = |kind: EnemyId| {
            // Costlier enemies first appear later in the battle.
            let earliest_seconds =
                if kind.role == Role::Special { 50.0 } else { kind.cost.min(6.0) * 6.0 - 6.0 };
            let steals = kind.phases.iter().any(|phase| phase.act == Some(Act::Steal));
            cx.conditions.seconds >= earliest_seconds
                && enemies.may_be_sent(kind, cx.tick)
                && (can_steal || !steals)
        };
        let signature =
            self.signature.iter().map(|&kind| (kind, signature_weight / self.signature.len() as f32));
        let choices =
            mix.iter().copied().chain(signature).map(|(kind, weight)| (rules.edition(kind), weight));
        let drawn = cx.random.spawns.weighted(choices.filter(|&(kind, _)| fits(kind) && is_due(kind)));
        drawn.unwrap_or(rules.plainest_enemy())
    }

    /// Sends repair kits and gifts (a magnet or a shield) at `pace` times their usual rate, and a chest if none has
    /// come in time.
    pub fn send_supplies(&mut self, pace: f32, field: &mut Field, players: &mut Players, cx: &mut Context) {
        let rules = &cx.rules.director;
        let is_needed = players.iter().any(|player| player.ship().hull_share() < rules.nearly_dead);
        self.repair_charge += pace * rules.repair_paces[usize::from(is_needed)] * TICK / rules.repair_seconds;
        self.gift_charge += pace * TICK / rules.gift_seconds;
        let kind = if self.repair_charge >= 1.0 {
            self.repair_charge = 0.0;
            PickupId::Repair
        } else if self.gift_charge >= 1.0 {
            self.gift_charge = 0.0;
            cx.random.spawns.pick(&[PickupId::Magnet, PickupId::Shield])
        } else if !field.has_dropped_a_chest() && cx.conditions.seconds >= rules.sure_chest_seconds {
            PickupId::Chest
        } else {
            return;
        };
        let at = vec2(cx.random.spawns.between(60.0, ARENA.w - 60.0), 0.0);
        field.drop_pickup(kind, at, 1.0, players.nearest_mut(at), cx);
    }
}
