//! The rout: once a boss is dead, its horde can't hurt, and flees in flocks that are shaped like `EMBLEMS`. The ships
//! chase these shapes for score.

use nanoserde::{DeBin, SerBin};

use crate::base::Handle;
use crate::content::{Course, EMBLEMS, EnemyId, Flocking, Formation, RoutRules, cells_of};
use crate::sim::Event;
use crate::sim::combat::Combat;
use crate::sim::context::Conditions;
use crate::sim::enemies::FlockRequest;

#[derive(Debug, SerBin, DeBin)]
pub struct Rout {
    next_shape_tick: u32,
    /// This indexes `EMBLEMS`, which come in turn.
    next_emblem: u8,
}

impl Rout {
    pub fn begin(combat: &mut Combat) -> Rout {
        let Combat { players, enemies, field, cx, .. } = combat;
        field.make_safe(cx);
        field.draw_in_pickups(|_| true);
        enemies.rout(players, field, cx);
        players.revive_all(cx);
        cx.tally.rout_ticks = Some(0);
        let wait = cx.rules.bosses.rout.map_or(0, |rules| rules.first_shape_ticks);
        Rout {
            next_shape_tick: cx.tick + u32::from(wait),
            next_emblem: cx.random.flocks.below(EMBLEMS.len()) as u8,
        }
    }

    /// Returns the fight's conditions as a rout changes them. Nothing drops, so that no card stops the chase.
    pub fn conditions(fight: Conditions, rules: &RoutRules) -> Conditions {
        Conditions { enemy_hull: fight.enemy_hull * rules.hull, zone_rule: None, drops_loot: false, ..fight }
    }

    /// Rewards the shapes that have been caught whole, and sends the next when it is due.
    pub fn run(&mut self, kinds: [EnemyId; 2], combat: &mut Combat) {
        let Some(rules) = &combat.cx.rules.bosses.rout else { return };
        let (field, spawner) = &mut combat.field_and_spawner();
        spawner.cx.tally.rout_ticks = spawner.cx.tally.rout_ticks.map(|ticks| ticks + 1);
        if let Some(at) = spawner.enemies.take_caught_shape() {
            let score = spawner.players.nearest(at).add_to_score(rules.whole_shape_score, spawner.cx);
            spawner.cx.emit(Event::ShapeCaught { at, score });
        }
        if spawner.cx.tick < self.next_shape_tick || spawner.enemies.crowd() > rules.crowd {
            return;
        }
        let emblem = self.next_emblem;
        let flight = FlockRequest {
            kind: kinds[usize::from(emblem) % kinds.len()],
            size: cells_of(EMBLEMS[usize::from(emblem)]).count() as u16,
            flocking: Flocking {
                formation: Formation::Emblem(emblem),
                course: Course::Flee,
                hatch_odds: 1.0,
            },
            leader: Handle::NONE,
        };
        if spawner.launch_flock(flight, field.terrain(), &spawner.cx.rules.flocks) {
            self.next_emblem = (emblem + 1) % EMBLEMS.len() as u8;
            self.next_shape_tick = spawner.cx.tick + u32::from(rules.shape_gap_ticks);
        }
    }
}
