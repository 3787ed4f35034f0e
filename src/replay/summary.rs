//! The part of a replay or snapshot that every later release can read: plan, clock, hull and build.

use std::fmt::{self, Display};

use crate::base::document::{Document, ReadError, named_number};
use crate::content::{BuildingId, LevelId, ShipId, TICKS_PER_SECOND, Table};
use crate::sim::{Outcome, Plan, RULES_ID, World};

pub fn write(document: &mut Document, plan: &Plan, world: &World) {
    document.set("rules", RULES_ID);
    document.set("release", env!("CARGO_PKG_VERSION"));
    document.set("seed", plan.seed);
    document.set("level", plan.level.id());
    document.set("ship", plan.ship.id());
    document.set("cleared", plan.levels_cleared);
    let built = BuildingId::all().filter(|&building| plan.base[building as usize] > 0);
    document.set_list(
        "base",
        built.map(|building| format!("{}:{}", building.id(), plan.base[building as usize])),
    );
    let result = match world.outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost(_)) => "lost",
        None => "unfinished",
    };
    document.set("result", result);
    document.set("ticks", world.tick);
    document.set("kills", world.tally.kills);
    document.set("hull", world.ship.hull.ceil() as u32);
    document.set("xp-level", world.progress.level);
    let (weapons, passives) = (&world.build.weapons, &world.build.passives);
    document.set_list("weapons", weapons.iter().map(|held| format!("{}:{}", held.id.id(), held.level)));
    document.set_list("evolved", weapons.iter().filter(|held| held.evolved).map(|held| held.id.id()));
    document
        .set_list("passives", passives.iter().map(|(passive, level)| format!("{}:{level}", passive.id())));
    document.set("hash", format_args!("{:08x}", world.hash()));
}

pub fn read_plan(document: &Document) -> Result<Plan, ReadError> {
    let (level, ship) = (document.get("level", LevelId::parse)?, document.get("ship", ShipId::parse)?);
    let mut plan = Plan::new(document.number("seed")?, level, ship);
    plan.levels_cleared = document.number::<u8>("cleared")?.min(LevelId::COUNT as u8);
    for (building, level) in document.list("base", |entry| named_number(entry, BuildingId::parse))? {
        plan.base[building as usize] = level;
    }
    Ok(plan)
}

/// It keeps ids as text, since another release may know ids that this one doesn't.
pub struct Summary {
    pub rules: u32,
    pub release: String,
    story: String,
}

impl Summary {
    pub fn read(document: &Document) -> Result<Summary, ReadError> {
        let seconds = document.number::<u32>("ticks")? / TICKS_PER_SECOND;
        let field = |key| format!("{:.200}", document.text(key).escape_debug().to_string());
        let [ship, level, result, kills, weapons, passives] =
            ["ship", "level", "result", "kills", "weapons", "passives"].map(field);
        let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
        let story = format!(
            "{ship} in {level}, {result} at {clock} with {kills} kills, holding {weapons} {passives}"
        );
        Ok(Summary { rules: document.number("rules")?, release: field("release"), story })
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.story.trim_end())
    }
}
