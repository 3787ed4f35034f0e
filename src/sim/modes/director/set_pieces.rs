//! Plays the set piece that a run drew for its zone.

use super::Director;
use super::surges::send_wall;
use crate::base::{Rect, vec2};
use crate::content::{ARENA, Deed, FeatureId, SET_PIECE_TICKS, SetPieceId};
use crate::sim::combat::Combat;
use crate::sim::enemies::Actor;
use crate::sim::{Cause, Event};

/// A set piece's features appear in this area, and at least `CLEARANCE` from a ship or a rock.
const LANDING_AREA: Rect = Rect::new(60.0, 170.0, ARENA.w - 120.0, 230.0);
const CLEARANCE: f32 = 150.0;
const LANDING_TRIES: usize = 8;

impl Director {
    /// The set piece and how long it has lasted, if it starts at `start` and is under way at `tick`.
    pub fn set_piece(&self, start: u32, tick: u32) -> Option<(SetPieceId, u32)> {
        self.set_piece.zip(tick.checked_sub(start).filter(|&since| since < SET_PIECE_TICKS))
    }

    /// Plays one tick of a set piece. `floor` is the number of enemies that would usually be in view.
    pub fn run_set_piece(&mut self, (piece, tick): (SetPieceId, u32), floor: f32, combat: &mut Combat) {
        if tick == 0 {
            combat.cx.emit(Event::SetPieceBegan(piece));
            self.put_off_the_next_peak(SET_PIECE_TICKS);
        }
        for step in piece.script.iter().filter(|step| step.is_due(tick)) {
            let (field, spawner) = &mut combat.field_and_spawner();
            let rules = spawner.cx.rules;
            match step.deed {
                Deed::Peak(peak) => self.send_peak(peak, floor, spawner, field.terrain(), &rules.flocks),
                Deed::Rank(kind, count) => {
                    send_wall(rules.edition(kind), count, spawner.enemies.new_pack(), spawner)
                }
                Deed::Strike(feature, marking) => {
                    for player in spawner.players.iter() {
                        let actor = Actor::at(player.ship().pos, 0.0, Cause::Terrain(feature));
                        field.place_mark(actor, marking, player, spawner.cx);
                    }
                }
                Deed::Feature(kind) => land_feature(kind, combat),
                Deed::Hulk(hulk) => field.terrain_mut().lay_hulk(hulk, &mut spawner.cx.random.zone),
            }
        }
    }
}

fn land_feature(kind: FeatureId, Combat { players, field, cx, .. }: &mut Combat) {
    let random = &mut cx.random.zone;
    let mut spots = (0..LANDING_TRIES).map(|_| {
        LANDING_AREA.at(0.0, 0.0) + vec2(random.share() * LANDING_AREA.w, random.share() * LANDING_AREA.h)
    });
    let features = field.terrain().features();
    let clear = spots.find(|spot| {
        let mut taken = features.pos.iter().copied().chain([players.ship_near(*spot)]);
        !taken.any(|other| other.is_within(CLEARANCE, *spot))
    });
    if let Some(at) = clear {
        field.terrain_mut().place(kind, at, cx.rules);
        cx.emit(Event::Landed { at });
    }
}
