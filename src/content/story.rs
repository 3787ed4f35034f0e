//! The lines of story of each zone, boss and ship.

use super::{EnemyId, LevelId, ShipId};
use crate::base::Text;

const ZONES: [(LevelId, Text); LevelId::COUNT] = [
    (
        LevelId::FirstContact,
        t!("The border beacons went quiet one by one, in order, like a deck being dealt."),
    ),
    (
        LevelId::RisingStorm,
        t!("There should be no weather between the stars. Something upwind is breathing."),
    ),
    (
        LevelId::OverwhelmingForce,
        t!("The First Fleet made its stand here. Some of its guns have since changed sides."),
    ),
    (LevelId::EndlessSwarm, t!("Not a base but a nursery. Everything you have fought so far was hatched.")),
    (LevelId::Inferno, t!("They never wanted our worlds. They are hungry, and we live beside the food.")),
];

const BOSSES: [(EnemyId, Text); LevelId::COUNT + 1] = [
    (EnemyId::Warden, t!("It hails every ship in our own voice, and asks for papers that no longer exist.")),
    (EnemyId::StormEye, t!("It does not blink. The pilots who saw it first all mention that.")),
    (
        EnemyId::Dreadnought,
        t!("Our flagship. Its log has one entry since the battle, repeated: holding position."),
    ),
    (EnemyId::BroodMother, t!("She has a name for each of them, and she is keeping count of yours.")),
    (EnemyId::SunEater, t!("It has eaten eleven suns. It saves the yellow ones for last.")),
    (EnemyId::Dealer, t!("It dealt the swarm, and it dealt you. It has never once been asked to sit out.")),
];

const SHIPS: [(ShipId, Text); ShipId::COUNT] = [
    (ShipId::Ace, t!("A mail runner with a gun bolted on. High or low, as the [hand] requires.")),
    (ShipId::King, t!("It has never asked anyone to follow it. It has never needed to.")),
    (ShipId::Queen, t!("Built to cut comets. Her pilots wear two coats and apologise to nobody.")),
    (ShipId::Jack, t!("Stolen twice and returned twice, both times with scorch marks and no note.")),
    (ShipId::Ten, t!("A mining lamp with an engine. The manual says not to run it above seven.")),
    (ShipId::Joker, t!("Nobody ordered it. It was found in the hangar one morning, standing very still.")),
    (ShipId::Spade, t!("Its designer played billiards, and distrusted anything that went straight there.")),
    (ShipId::Heart, t!("A rescue tender. It still counts its drones home every night.")),
    (ShipId::Diamond, t!("All edge and no armour. It hums before a storm, and the storm answers.")),
    (ShipId::Club, t!("A tugboat. It has been hit by everything, and holds few grudges.")),
    (ShipId::Pair, t!("Two cockpits, two pilots, and no agreement on where to aim.")),
    (ShipId::KingOfClubs, t!("Club's rich uncle. It believes that no problem outlasts a second salvo.")),
];

/// Each ship's second line, which is shown once its first trial has been won.
const SHIPS_AFTER_A_TRIAL: [(ShipId, Text); ShipId::COUNT] = [
    (ShipId::Ace, t!("One letter is still in its hold. The address is a beacon that has gone quiet.")),
    (ShipId::King, t!("Those who follow it say that it was the first thing out here to ask their names.")),
    (ShipId::Queen, t!("She kept one comet. It is in the galley, and nobody may touch it.")),
    (ShipId::Jack, t!("The third theft has not been reported. You are flying it.")),
    (ShipId::Ten, t!("Somebody has crossed out the seven, and written: looking back is allowed.")),
    (ShipId::Joker, t!("It moved once, when nobody watched. The hangar was built again round it.")),
    (ShipId::Spade, t!("Everything it throws comes back. Its designer waited years, on the same principle.")),
    (ShipId::Heart, t!("The count is always one too many. It keeps a berth for that one.")),
    (ShipId::Diamond, t!("The hum is a word. The Storm Eye knows it, and looks away.")),
    (ShipId::Club, t!("It holds just one grudge, and is on its way there.")),
    (ShipId::Pair, t!("They agreed once, and the sea froze. They don't speak of it.")),
    (ShipId::KingOfClubs, t!("Its will leaves everything to Club, to be delivered by missile.")),
];

fn line_of<T: PartialEq>(row: T, lines: &[(T, Text)]) -> Text {
    lines.iter().find(|line| line.0 == row).map_or(t!(""), |line| line.1)
}

impl LevelId {
    /// Returns the zone's line of story.
    pub fn story(self) -> Text {
        line_of(self, &ZONES)
    }
}

impl EnemyId {
    /// Returns a boss's line of story, or an empty one for any other enemy.
    pub fn story(self) -> Text {
        line_of(self, &BOSSES)
    }
}

impl ShipId {
    pub fn story(self) -> Text {
        line_of(self, &SHIPS)
    }

    pub fn later_story(self) -> Text {
        line_of(self, &SHIPS_AFTER_A_TRIAL)
    }
}
