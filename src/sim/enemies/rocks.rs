//! How enemies get round solid terrain.

use super::{Enemies, EnemyPool};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, Quirk, Rules, Steer, Trait, When};
use crate::sim::player::Players;
use crate::sim::{TICK, Terrain};

/// An enemy that is on its way out of a pocket between rocks is held against any rock that is this near.
const CLINGING_REACH: f32 = 3.0;
/// An enemy looks this far along a rock to see whether the arena's side blocks its way.
const WALL_SIGHT: f32 = 12.0;

impl Enemies {
    /// Keeps the enemies out of a solid feature. Returns whether an enemy has smashed the feature instead.
    pub(crate) fn avoid_rock(
        &mut self,
        terrain: &Terrain,
        feature: usize,
        players: &Players,
        rules: &Rules,
    ) -> bool {
        let rock = terrain.features().pos[feature];
        let radius = terrain.features().kind[feature].radius;
        let enemies = &mut self.pool;
        let mut smashed = false;
        self.finder.grid.visit(
            rock,
            vec2(radius + 30.0, radius + 30.0),
            #[inline(always)]
            |enemy| {
                let pos = enemies.pos[enemy];
                let room = radius + enemies.radius[enemy] * 0.8;
                let is_leaving_a_pocket =
                    !rules.has_quirk(Quirk::StuckBetweenRocks) && enemies.ai[enemy].skirting != 0;
                let sight = if enemies.radius[enemy] >= rules.steering.avoids_rocks_from_radius {
                    28.0
                } else if is_leaving_a_pocket {
                    CLINGING_REACH
                } else {
                    0.0
                };
                let passes_through = |held| match held {
                    Trait::Phasing(reach) => pos.is_within(reach, players.ship_near(pos)),
                    _ => false,
                };
                // Past a side edge an enemy is out of sight, and a crowd could pin it behind the rock.
                let is_guided = (0.0..ARENA.w).contains(&pos.x) || is_leaving_a_pocket;
                if !is_guided
                    || !pos.is_within(room + sight, rock)
                    || enemies.traits(enemy).any(passes_through)
                {
                    return;
                }
                if enemies.has(enemy, Trait::BreaksRock) && !terrain.features().kind[feature].is_unbreakable()
                {
                    smashed |= pos.is_within(room, rock);
                } else {
                    meet_rock(enemies, enemy, terrain, feature, rules);
                }
            },
        );
        smashed
    }
}

/// Takes an enemy round a solid feature that it is near.
fn meet_rock(enemies: &mut EnemyPool, index: usize, terrain: &Terrain, feature: usize, rules: &Rules) {
    let pos = enemies.pos[index];
    let phase = enemies.phase(index);
    let skirting = enemies.ai[index].skirting;
    let rock = terrain.features().pos[feature];
    let enemy_radius = enemies.radius[index] * 0.8;
    let room = terrain.features().kind[feature].radius + enemy_radius;
    let outward = rock.toward(pos);
    let touching = pos.is_within(room, rock);
    // The rock moves too, and overtakes whatever is slow.
    let vel = enemies.vel[index] - Vec2::DOWN * rules.terrain.scroll_speed;
    let closing = -vel.dot(outward);
    let along = vel.dot(outward.perpendicular());
    if phase.exits.iter().any(|(when, _)| *when == When::Blocked) {
        if touching && closing > 0.0 {
            enemies.pos[index] = enemies.prev[index];
            enemies.ai[index].blocked = true;
        }
        return;
    }
    // Choosing a side anew at each rock would trap the enemy in the pocket between two.
    let side = if skirting == 0 { along.signum() } else { f32::from(skirting.signum()) };
    // Between a rock and the arena's side there is no way through.
    let is_blocked_by_edge = !rules.has_quirk(Quirk::StuckBetweenRocks)
        && skirting == 0
        && enemies.member[index].is_none()
        && phase.steer == Steer::Hold
        && !(0.0..ARENA.w).contains(&(pos + outward.perpendicular() * (side * WALL_SIGHT)).x);
    let side = if is_blocked_by_edge { -side } else { side };
    let way = outward.perpendicular() * side;
    // The enemy is out of a pocket once its own course leads the same way.
    let is_in_pocket = skirting != 0 && along * side < 0.0;
    // A rock that scrolls away from under it would otherwise let it drift back in.
    let clings = is_in_pocket
        && !rules.has_quirk(Quirk::StuckBetweenRocks)
        && pos.is_within(room + CLINGING_REACH, rock);
    if touching || clings {
        let meets_another = |spot: Vec2| {
            terrain
                .solids()
                .any(|(other, at, radius)| other != feature && spot.is_within(radius + enemy_radius, at))
        };
        let is_way_shut = meets_another(pos + way * 4.0);
        if (closing > 0.0 || is_in_pocket) && !is_way_shut && !phase.shows_a_line() {
            enemies.pos[index] +=
                way * ((vel.length().max(rules.steering.skirting_speed) - along * side) * TICK);
        }
        // An enemy that zigzags would otherwise change sides at each turn.
        let starts_to_zigzag_past = phase.steer == Steer::Zigzag && skirting == 0;
        if is_way_shut || is_blocked_by_edge || is_in_pocket || starts_to_zigzag_past {
            enemies.ai[index].skirting = side as i8 * rules.steering.skirting_ticks;
        }
        enemies.pos[index] = rock + rock.toward(enemies.pos[index]) * room;
    } else if closing > 0.0 && skirting == 0 && !phase.shows_a_line() {
        enemies.pos[index] += way * (closing.max(rules.terrain.scroll_speed) * TICK);
    }
}
