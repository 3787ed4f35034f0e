//! The layers of a battle's picture. A thing's layer decides when it is drawn, and which colours it may have.
//!
//! Red to magenta hurts, and nothing else has those colours.

use std::str::FromStr;

use super::Colour;

/// What a layer means to the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// It can hurt the ship, or warns of what can.
    Danger,
    Harmless,
}

impl Side {
    /// An effect or a word is on the side whose colour it has.
    pub fn of(colour: Colour) -> Side {
        if colour.is_hostile() { Side::Danger } else { Side::Harmless }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The wide red glow of a hit, or of a low hull.
    Alarm,
    /// The wide glow of an evolution or a win.
    Glare,
    /// The light of a flare that is coming.
    Starlight,
    /// The shadows that are safe from a flare, and the streaks of a current.
    Weather,
    /// The comb, which lies under the player's fire as it covers so much of the arena.
    Comb,
    /// An expedition's gates, altars and stalls.
    Signs,
    /// Rocks, mist and helpful pads.
    Terrain,
    /// The player's shots, beams and blasts.
    OwnFire,
    /// The dark round a boss, and what has come off it.
    Wreckage,
    /// The blast of a mark as it strikes. It has already done its harm, so later layers may cover it.
    Strikes,
    /// The dark disc that sets a ship off from all the layers under it.
    Moats,
    /// Hulks lie over the moats, which would hide what a ship is about to fly into.
    Hulks,
    /// Drones, allies, and the rings and lines that help a ship.
    Friends,
    /// Harmful ground, mines and nests.
    Hazards,
    Pickups,
    Enemies,
    Boss,
    /// What the player has done to an enemy: its statuses, its sparks, and where the ship aims.
    Impacts,
    /// The dark of a sector that has no light.
    Darkness,
    /// The callouts and numbers that float over the fight.
    Words,
    /// The bulletin under the top bar. It may cover enemies there, but no shot or warning.
    News,
    Ships,
    Warnings,
    HostileShots,
}

impl Layer {
    /// From the lowest to the highest, as they are declared.
    pub const ORDER: [Layer; 24] = [
        Layer::Alarm,
        Layer::Glare,
        Layer::Starlight,
        Layer::Weather,
        Layer::Comb,
        Layer::Signs,
        Layer::Terrain,
        Layer::OwnFire,
        Layer::Wreckage,
        Layer::Strikes,
        Layer::Moats,
        Layer::Hulks,
        Layer::Friends,
        Layer::Hazards,
        Layer::Pickups,
        Layer::Enemies,
        Layer::Boss,
        Layer::Impacts,
        Layer::Darkness,
        Layer::Words,
        Layer::News,
        Layer::Ships,
        Layer::Warnings,
        Layer::HostileShots,
    ];

    /// Darkness hides both sides, and news may be of either, so those layers have no side.
    fn side(self) -> Option<Side> {
        use Layer::*;
        match self {
            Alarm | Starlight | Comb | Hazards | Strikes | Enemies | Boss | Warnings | HostileShots => {
                Some(Side::Danger)
            }
            Glare | Weather | Hulks | Signs | Terrain | OwnFire | Moats | Wreckage | Friends | Pickups
            | Impacts | Words | Ships => Some(Side::Harmless),
            Darkness | News => None,
        }
    }

    /// Returns the side whose colours the layer is forced into. A boss keeps its own colours, inside a red rim.
    pub fn palette(self) -> Option<Side> {
        self.side().filter(|_| self != Layer::Boss)
    }
}

// `draw_field` finds a layer's place in the order by its number.
const _: () = {
    let mut place = 0;
    while place < Layer::ORDER.len() {
        assert!(Layer::ORDER[place] as usize == place);
        place += 1;
    }
};

/// Which part of a battle is painted. Only a script asks for less than all, to measure how well danger stands out from
/// the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shown {
    #[default]
    All,
    Only(Side),
}

impl Shown {
    pub fn includes(self, side: Side) -> bool {
        self == Shown::All || self == Shown::Only(side)
    }

    /// In a rout, every layer is harmless.
    pub fn includes_layer(self, layer: Layer, is_rout: bool) -> bool {
        layer.side().is_none_or(|side| self.includes(if is_rout { Side::Harmless } else { side }))
    }
}

impl FromStr for Shown {
    type Err = ();

    fn from_str(name: &str) -> Result<Shown, ()> {
        match name {
            "all" => Ok(Shown::All),
            "danger" => Ok(Shown::Only(Side::Danger)),
            "harmless" => Ok(Shown::Only(Side::Harmless)),
            _ => Err(()),
        }
    }
}
