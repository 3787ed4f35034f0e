//! The endings. Each is a short flight that can't be lost. It has one or more legs, in which the player gathers lights,
//! and at the end those spell a word.

use super::{DEALERS_TABLE, LevelId, Sprite, Tint, Zone};
use crate::base::Text;

pub struct Ending {
    pub legs: &'static [Leg],
    /// The gathered lights spell this word at the end of the last leg.
    pub word: Text,
    pub last_lines: [Text; 2],
}

pub struct Leg {
    /// The leg is set in this level's zone, or else at the Dealer's table.
    pub level: Option<LevelId>,
    pub seconds: f32,
    /// The first line is shown as the leg begins, and the second from halfway.
    pub lines: [Text; 2],
    pub lights: Lights,
}

/// The things that drift down through a leg. Each lights up when a ship touches it.
#[derive(Clone, Copy)]
pub enum Lights {
    /// The suns that the Sun Eater swallowed, which fly to the star and light it.
    Suns,
    /// This many things, which follow the ship once it has touched them. The sprite's first frame is unlit, and its
    /// second lit.
    Followers(u8, Sprite),
}

impl Leg {
    pub fn zone(&self) -> &'static Zone {
        self.level.map_or(&DEALERS_TABLE, |level| &level.row().zone)
    }
}

impl Lights {
    pub fn count(self) -> u8 {
        match self {
            Lights::Suns => 11,
            Lights::Followers(count, _) => count,
        }
    }

    pub fn sprite(self) -> Sprite {
        match self {
            Lights::Suns => {
                Sprite::new(Tint::Gold, 20.0, "@", &[&[" . ", "(@)", " ' "], &["\\|/", "-@-", "/|\\"]])
            }
            Lights::Followers(_, sprite) => sprite,
        }
    }
}

const fn leg(level: LevelId, seconds: f32, lines: [Text; 2], lights: Lights) -> Leg {
    Leg { level: Some(level), seconds, lines, lights }
}

const fn followers(count: u8, tint: Tint, core: &'static str, frames: &'static [&[&str]]) -> Lights {
    Lights::Followers(count, Sprite::new(tint, 20.0, core, frames))
}

const BEACONS: Lights = followers(14, Tint::Sky, "*", &[&[".", "|", "/_\\"], &["*", "|", "/_\\"]]);

/// This follows the first win of Inferno.
pub const THE_WAY_HOME: Ending = Ending {
    legs: &[
        leg(
            LevelId::Inferno,
            15.0,
            [
                t!("Eleven suns spill out behind it. Catch them."),
                t!("There is just enough left to light one."),
            ],
            Lights::Suns,
        ),
        leg(
            LevelId::EndlessSwarm,
            10.0,
            [t!("Nobody is left to count the little ones."), t!("So you do.")],
            followers(16, Tint::Nature, "o", &[&["- -", "\\_/"], &["o o", "\\_/"]]),
        ),
        leg(
            LevelId::OverwhelmingForce,
            10.0,
            [t!("The First Fleet is still holding position."), t!("\"Stand down. Come home.\"")],
            followers(14, Tint::Amber, "o", &[&["^", "/.\\", "=-="], &["^", "/o\\", "=v="]]),
        ),
        leg(
            LevelId::RisingStorm,
            10.0,
            [t!("The storm breathes out at last."), t!("You bring some of the rain with you.")],
            followers(16, Tint::Cold, "o", &[&[".", "( )"], &["^", "(o)"]]),
        ),
        leg(
            LevelId::FirstContact,
            10.0,
            [
                t!("The beacons wake one by one, in order."),
                t!("The last signs for the letter that you carried."),
            ],
            BEACONS,
        ),
    ],
    word: t!(in "last word of an ending", "HOME"),
    last_lines: [t!("It is one line long: \"Leave a light on.\""), t!("But somebody dealt all those cards.")],
};

/// This follows every won expedition.
pub const THE_LONG_WAY: Ending = Ending {
    legs: &[leg(
        LevelId::FirstContact,
        10.0,
        [t!("You dropped a marker in every [sector]."), t!("Whoever comes next will have a map.")],
        followers(18, Tint::Gold, "!", &[&["|>", "| "], &["!>", "| "]]),
    )],
    word: t!(in "last word of an ending", "CLEAR"),
    last_lines: [t!("The long way round is open."), t!("It will have moved by morning.")],
};

/// This follows the first win against the Dealer.
pub const YOUR_DEAL: Ending = Ending {
    legs: &[Leg {
        level: None,
        seconds: 11.0,
        lines: [
            t!("The rest of the deck was up its sleeve."),
            t!("Twos, threes, fours. All the quiet days."),
        ],
        lights: followers(20, Tint::Steel, "2", &[&[".-.", "|#|", "'-'"], &[".-.", "|2|", "'-'"]]),
    }],
    word: t!(in "last word of an ending", "DEAL"),
    last_lines: [t!("Nobody is left to deal you a bad [hand]."), t!("You shuffle.")],
};
