//! What the Forge, a building, adds to a weapon: levels past the third, and a modifier at the fourth.

use std::fmt::Display;

use super::{Attack, Medium, Motion, Perk, Sprite, Stat, Tint, UNLIMITED};
use crate::base::Text;

pub const MOD_LEVEL: u8 = 4;
/// A weapon gains these perks for each level past the third.
pub const FORGED: &[Perk] = &[Perk::boost(Stat::Damage, 0.15), Perk::boost(Stat::Size, 0.1)];
pub const FORGED_TEXT: Text = t!("Forged: {0} more damage, and {1} bigger.");

#[derive(Debug)]
pub struct WeaponMod {
    pub name: Text,
    /// The few words on its card.
    pub gist: Text,
    pub art: Sprite,
    pub(super) text: Text,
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
        name: t!(in "weapon modifier", "Pierce"),
        gist: t!("Shots pass through enemies"),
        art: art(&[&["^", "-|-", "-|-"]]),
        text: t!("Shots pass through {0} more enemies."),
        perks: &[Perk::boost(Stat::Pierce, 2.0)],
    },
    Split "split" => WeaponMod {
        name: t!(in "weapon modifier", "Split"),
        gist: t!("Kills burst into shards"),
        art: art(&[&["' ' '", r"\|/", "*"]]),
        text: t!("What it kills bursts into {0} shards."),
        perks: &[Perk::boost(Stat::Shrapnel, 3.0)],
    },
    Leech "leech" => WeaponMod {
        name: t!(in "weapon modifier", "Leech"),
        gist: t!("Kills mend your [hull]"),
        art: art(&[&["V V", ": :", "[+]"]]),
        text: t!("{0} of this weapon's kills mend a point of [hull]."),
        perks: &[Perk::boost(Stat::Leech, 0.1)],
    },
    Echo "echo" => WeaponMod {
        name: t!(in "weapon modifier", "Echo"),
        gist: t!("Fires again, at another target"),
        art: art(&[&["((|))", "(|)", "|"]]),
        text: t!("Fires again at another target, for {1} more damage in all."),
        perks: &[Perk::boost(Stat::Twin, 1.0), Perk::boost(Stat::Damage, 0.5)],
    },
    Giant "giant" => WeaponMod {
        name: t!(in "weapon modifier", "Giant"),
        gist: t!("Bigger, and hits harder"),
        art: art(&[&["/###\\", "#####", "\\###/"]]),
        text: t!("{0} bigger, and {1} more damage."),
        perks: &[Perk::boost(Stat::Size, 0.5), Perk::boost(Stat::Damage, 0.25)],
    },
    Homing "homing" => WeaponMod {
        name: t!(in "weapon modifier", "Homing"),
        gist: t!("Shots curve toward enemies"),
        art: art(&[&[" .>x", "/   ", "|   "]]),
        text: t!("Shots curve toward enemies."),
        perks: &[Perk::boost(Stat::Homing, 0.4)],
    },
});
