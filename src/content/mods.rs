//! What the Forge, a building, adds to a weapon: levels past the third, and a modifier at the fourth.

use std::fmt::Display;

use super::{Attack, Medium, Motion, Perk, Sprite, Stat, Tint, UNLIMITED};

pub const MOD_LEVEL: u8 = 4;
/// A weapon gains these perks for each level past the third.
pub const FORGED: &[Perk] = &[Perk::boost(Stat::Damage, 0.15), Perk::boost(Stat::Size, 0.1)];
pub const FORGED_TEXT: &str = "Forged: {0} more damage, and {1} bigger.";

#[derive(Debug)]
pub struct WeaponMod {
    pub name: &'static str,
    /// The few words on its card.
    pub gist: &'static str,
    pub art: Sprite,
    pub(super) text: &'static str,
    /// These perks apply only to the modified weapon.
    pub perks: &'static [Perk],
}

impl WeaponMod {
    pub fn describe(&self) -> impl Display {
        Perk::describe(self.text, self.perks, 1)
    }

    /// Whether the modifier would change this attack.
    pub fn suits(&self, attack: &Attack) -> bool {
        let motion = match attack.medium {
            Medium::Shot(shot) => Some(shot.motion),
            _ => None,
        };
        let flies = |fits: fn(Motion) -> bool| motion.is_some_and(fits) && attack.pierce != UNLIMITED;
        self.perks.iter().all(|perk| match *perk {
            Perk::Boost(boost) if boost.stat == Stat::Pierce => flies(|motion| motion != Motion::Lob),
            // Drones aim each shot already, and a ricochet would turn back to the enemy that it has
            // just left.
            Perk::Boost(boost) if boost.stat == Stat::Homing => {
                flies(|motion| motion == Motion::Straight) && attack.drones == 0 && attack.bounces == 0
            }
            _ => true,
        })
    }
}

const fn art(frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(Tint::Amber, 22.0, "", frames)
}

table!(ModId => WeaponMod {
    Pierce "pierce" => WeaponMod {
        name: "Pierce",
        gist: "Shots pass through enemies",
        art: art(&[&["^", "-|-", "-|-"]]),
        text: "Shots pass through {0} more enemies.",
        perks: &[Perk::boost(Stat::Pierce, 2.0)],
    },
    Split "split" => WeaponMod {
        name: "Split",
        gist: "Kills burst into shards",
        art: art(&[&["' ' '", r"\|/", "*"]]),
        text: "What it kills bursts into {0} shards.",
        perks: &[Perk::boost(Stat::Shrapnel, 3.0)],
    },
    Leech "leech" => WeaponMod {
        name: "Leech",
        gist: "Kills mend your hull",
        art: art(&[&["V V", ": :", "[+]"]]),
        text: "{0} of this weapon's kills mend a point of hull.",
        perks: &[Perk::boost(Stat::Leech, 0.1)],
    },
    Echo "echo" => WeaponMod {
        name: "Echo",
        gist: "Fires again, at another target",
        art: art(&[&["((|))", "(|)", "|"]]),
        text: "Fires again at another target, for {1} more damage in all.",
        perks: &[Perk::boost(Stat::Twin, 1.0), Perk::boost(Stat::Damage, 0.5)],
    },
    Giant "giant" => WeaponMod {
        name: "Giant",
        gist: "Bigger, and hits harder",
        art: art(&[&["/###\\", "#####", "\\###/"]]),
        text: "{0} bigger, and {1} more damage.",
        perks: &[Perk::boost(Stat::Size, 0.5), Perk::boost(Stat::Damage, 0.25)],
    },
    Homing "homing" => WeaponMod {
        name: "Homing",
        gist: "Shots curve toward enemies",
        art: art(&[&[" .>x", "/   ", "|   "]]),
        text: "Shots curve toward enemies.",
        perks: &[Perk::boost(Stat::Homing, 0.4)],
    },
});
