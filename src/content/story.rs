//! The lines of story of each zone, boss and ship.

use super::{EnemyId, LevelId, ShipId};

static ZONES: [(LevelId, &str); LevelId::COUNT] = [
    (LevelId::FirstContact, "The border beacons went quiet one by one, in order, like a deck being dealt."),
    (LevelId::RisingStorm, "There should be no weather between the stars. Something upwind is breathing."),
    (
        LevelId::OverwhelmingForce,
        "The First Fleet made its stand here. Some of its guns have since changed sides.",
    ),
    (LevelId::EndlessSwarm, "Not a base but a nursery. Everything you have fought so far was hatched."),
    (LevelId::Inferno, "They never wanted our worlds. They are hungry, and we live beside the food."),
];

const BOSSES: [(EnemyId, &str); LevelId::COUNT + 1] = [
    (EnemyId::Warden, "It hails every ship in our own voice, and asks for papers that no longer exist."),
    (EnemyId::StormEye, "It does not blink. The pilots who saw it first all mention that."),
    (
        EnemyId::Dreadnought,
        "Our flagship. Its log has one entry since the battle, repeated: holding position.",
    ),
    (EnemyId::BroodMother, "She has a name for each of them, and she is keeping count of yours."),
    (EnemyId::SunEater, "It has eaten eleven suns. It saves the yellow ones for last."),
    (EnemyId::Dealer, "It dealt the swarm, and it dealt you. It has never once been asked to sit out."),
];

const SHIPS: [(ShipId, &str); ShipId::COUNT] = [
    (ShipId::Ace, "A mail runner with a gun bolted on. High or low, as the hand requires."),
    (ShipId::King, "It has never asked anyone to follow it. It has never needed to."),
    (ShipId::Queen, "Built to cut comets. Her pilots wear two coats and apologise to nobody."),
    (ShipId::Jack, "Stolen twice and returned twice, both times with scorch marks and no note."),
    (ShipId::Ten, "A mining lamp with an engine. The manual says not to run it above seven."),
    (ShipId::Joker, "Nobody ordered it. It was found in the hangar one morning, standing very still."),
    (ShipId::Spade, "Its designer played billiards, and distrusted anything that went straight there."),
    (ShipId::Heart, "A rescue tender. It still counts its drones home every night."),
    (ShipId::Diamond, "All edge and no armour. It hums before a storm, and the storm answers."),
    (ShipId::Club, "A tugboat. It has been hit by everything, and holds few grudges."),
    (ShipId::Pair, "Two cockpits, two pilots, and no agreement on where to aim."),
    (ShipId::KingOfClubs, "Club's rich uncle. It believes that no problem outlasts a second salvo."),
];

/// Each ship's second line, which is shown once its first trial has been won.
const SHIPS_AFTER_A_TRIAL: [(ShipId, &str); ShipId::COUNT] = [
    (ShipId::Ace, "One letter is still in its hold. The address is a beacon that has gone quiet."),
    (ShipId::King, "Those who follow it say that it was the first thing out here to ask their names."),
    (ShipId::Queen, "She kept one comet. It is in the galley, and nobody may touch it."),
    (ShipId::Jack, "The third theft has not been reported. You are flying it."),
    (ShipId::Ten, "Somebody has crossed out the seven, and written: looking back is allowed."),
    (ShipId::Joker, "It moved once, when nobody watched. The hangar was built again round it."),
    (ShipId::Spade, "Everything it throws comes back. Its designer waited years, on the same principle."),
    (ShipId::Heart, "The count is always one too many. It keeps a berth for that one."),
    (ShipId::Diamond, "The hum is a word. The Storm Eye knows it, and looks away."),
    (ShipId::Club, "It holds just one grudge, and is on its way there."),
    (ShipId::Pair, "They agreed once, and the sea froze. They don't speak of it."),
    (ShipId::KingOfClubs, "Its will leaves everything to Club, to be delivered by missile."),
];

fn line_of<T: PartialEq>(row: T, lines: &[(T, &'static str)]) -> &'static str {
    lines.iter().find(|line| line.0 == row).map_or("", |line| line.1)
}

impl LevelId {
    /// Returns the zone's line of story. The double reference lets a `Bulletin` hold it as a `&'static dyn Display`.
    pub fn story(self) -> &'static &'static str {
        ZONES.iter().find(|line| line.0 == self).map_or(&"", |line| &line.1)
    }
}

impl EnemyId {
    /// Returns a boss's line of story, or an empty one for any other enemy.
    pub fn story(self) -> &'static str {
        line_of(self, &BOSSES)
    }
}

impl ShipId {
    pub fn story(self) -> &'static str {
        line_of(self, &SHIPS)
    }

    pub fn later_story(self) -> &'static str {
        line_of(self, &SHIPS_AFTER_A_TRIAL)
    }
}
