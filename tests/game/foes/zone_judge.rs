//! The part of the watcher that judges a zone's rule: whether a prow was in view before it hit, and whether a flare
//! was announced and left a shelter in reach. The comb's hatchlings are judged as any arrival is.

use roguecraft::content::ZoneRuleId;
use roguecraft::sim::{FLIGHT_AREA, FlareStage, HulkPart, shadows};

use crate::support::*;

/// A flare must be announced for this long, and a ship must have `SPARE_TICKS` of that left after reaching a shadow.
const FLARE_WARNING_TICKS: u32 = 2 * SECOND;
const SPARE_TICKS: u32 = SECOND;
/// Nothing can be told from a prow that is higher than this, as it has only just come into view.
const PLAIN_VIEW: f32 = 12.0;

#[derive(Default)]
pub struct ZoneJudge {
    /// Where each prow was a tick ago.
    prows: Vec<Vec2>,
    /// Where the ship was as the present flare was announced, and at which tick.
    warned: Option<(Vec2, u32)>,
    /// How many flares have been judged.
    pub flares: u32,
}

impl ZoneJudge {
    /// Whether a hit by a prow or a flare was announced. A rule's other hits are marks, which the watcher judges.
    pub fn explains(&self, world: &World, rule: ZoneRuleId) -> bool {
        let ship = world.ship().pos;
        if rule == ZoneRuleId::Hulks {
            return self.prows.iter().any(|prow| prow.is_within(50.0, ship) && prow.y > PLAIN_VIEW);
        }
        rule == ZoneRuleId::Flares
            && self.warned.is_some_and(|(_, at)| world.tick() - at >= FLARE_WARNING_TICKS)
    }

    pub fn follow(&mut self, world: &World) -> Result<(), &'static str> {
        let forces = world.field().terrain().forces();
        let prows = forces.hulks.plates().filter(|(_, plate)| plate.part() == HulkPart::Prow);
        self.prows = prows.map(|(at, _)| at).collect();
        self.warned = match forces.flare.stage {
            FlareStage::Resting(_) => None,
            _ => self.warned.or(Some((world.ship().pos, world.tick()))),
        };
        match self.warned.filter(|_| world.events().contains(&Event::Flared)) {
            Some((ship, at)) => {
                self.flares += 1;
                judge_flare(world, ship, world.tick() - at)
            }
            None => Ok(()),
        }
    }
}

/// Judges a flare as its front sets out. `ship` is where the ship was as the warning began.
fn judge_flare(world: &World, ship: Vec2, warning_ticks: u32) -> Result<(), &'static str> {
    let reach = world.player().ship_id().speed * warning_ticks.saturating_sub(SPARE_TICKS) as f32 * TICK;
    let terrain = world.field().terrain();
    let lasting = shadows(terrain, world.enemies()).into_iter().filter(|shadow| shadow.will_last);
    let mut shelters = lasting
        .flat_map(|shadow| (0..48_u8).map(move |step| shadow.from.lerp(shadow.to, f32::from(step) / 48.0)));
    let is_in_reach = |spot: Vec2| {
        FLIGHT_AREA.contains(spot) && !terrain.is_solid(spot, 10.0) && spot.is_within(reach, ship)
    };
    if shelters.any(is_in_reach) { Ok(()) } else { Err("a flare left no shelter in reach") }
}
