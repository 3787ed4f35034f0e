//! The zones' rules, set pieces and natives.

mod comb;
mod current;
mod flares;
mod hulks;
mod modes;
mod set_pieces;

use roguecraft::content::ZoneRuleId;
use roguecraft::sim::{Cause, Forces};

use crate::support::*;

/// Makes an empty arena under that rule, as a trial would.
fn under(rule: ZoneRuleId, setup: Setup) -> World {
    World::new(setup.immortal().altered(|setup| setup.rules.terrain.zone_rule = Some(rule)))
}

fn unarmed_under(rule: ZoneRuleId) -> World {
    under(rule, quiet_setup(&[]))
}

fn forces(world: &World) -> &Forces {
    world.field().terrain().forces()
}

fn harm_by(world: &World, rule: ZoneRuleId) -> f32 {
    let harm = world.tally().harm.iter();
    harm.filter(|(cause, _)| *cause == Cause::Zone(rule)).map(|(_, hull)| hull).sum()
}

fn put_ship(world: &mut World, at: Vec2) {
    world.stage().ship().pos = at;
}
