//! The harm that a lasso, a wrecking ball and a live wire do.

use super::beams::{Ray, burn};
use super::{Combat, Delivery, Hit, blast_boss, strike, wound};
use crate::base::Vec2;
use crate::content::Stat;
use crate::sim::player::Ball;
use crate::sim::{Event, PlayerId};

pub(crate) fn run_tackle(combat: &mut Combat) {
    let rules = &combat.cx.rules.tackle;
    let is_damage_due = combat.cx.tick.is_multiple_of(rules.period_ticks);
    for id in combat.players.ids() {
        if combat.players[id].pay_out_rope(combat.cx.tick, rules) {
            combat.players[id].use_stat(Stat::Lasso, &mut combat.cx);
            combat.cx.emit_for(id, Event::Lassoed);
        }
        if is_damage_due && combat.players[id].tackle().noose_ticks > 0 {
            burn_noose(combat, id);
        }
        if let Some(ball) = combat.players[id].swing_ball(rules).filter(|_| is_damage_due) {
            strike_with_ball(combat, id, ball);
        }
        if let Some(pylon) = combat.players[id].plant_pylon().filter(|_| is_damage_due) {
            let ship = combat.players[id].ship().pos;
            let wire = Ray {
                from: ship,
                direction: ship.toward(pylon),
                reach: ship.distance(pylon),
                width: rules.wire_radius,
            };
            burn(combat, hit_of(Stat::LiveWire, id, combat), wire, 0);
        }
    }
}

/// Makes the hit of the relic that gives this stat. The stat's value is the hit's base damage.
fn hit_of(stat: Stat, id: PlayerId, combat: &Combat) -> Hit {
    let player = &combat.players[id];
    let damage = player.build().ship_stats()[stat] * combat.cx.conditions.relic_power();
    Hit::new(player.attacking_with(player.build().relic_giving(stat)), damage, Delivery::Area)
}

/// Whether the point is inside the polygon. A ray from such a point crosses its sides an odd number of times.
fn encloses(corners: &[Vec2], point: Vec2) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |&(from, to): &(&Vec2, &Vec2)| {
        (from.y > point.y) != (to.y > point.y)
            && point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)
    };
    sides.filter(crosses).count() % 2 == 1
}

fn burn_noose(combat: &mut Combat, id: PlayerId) {
    let (middle, radius) = combat.players[id].tackle().noose_bounds();
    let hit = hit_of(Stat::Lasso, id, combat);
    let mut found = combat.enemies.search_near(middle, radius);
    while let Some(enemy) = found.next(combat.enemies) {
        // An enemy is caught as soon as its nearer edge is over the rope.
        let pos = combat.enemies.pos[enemy];
        let edge = pos + (middle - pos).limited(combat.enemies.radius[enemy]);
        if !encloses(&combat.players[id].tackle().noose, edge) {
            continue;
        }
        if combat.enemies.kind[enemy].is_flock() {
            wound(combat, enemy, combat.enemies.hull[enemy], hit.by);
        } else {
            strike(combat, enemy, hit);
        }
    }
    blast_boss(combat, middle, radius, hit);
}

fn strike_with_ball(combat: &mut Combat, id: PlayerId, ball: Ball) {
    let rules = &combat.cx.rules.tackle;
    let force = ball.vel.length() / rules.ball_speed;
    let hit = hit_of(Stat::WreckingBall, id, combat)
        .times(force)
        .knocking(ball.vel.unit(), rules.ball_knockback * force);
    let mut found = combat.enemies.search_near(ball.pos, rules.ball_radius);
    while let Some(enemy) = found.next(combat.enemies) {
        strike(combat, enemy, hit);
    }
    blast_boss(combat, ball.pos, rules.ball_radius, hit);
    combat.clear_hostile_shots(ball.pos, rules.ball_radius);
}
