//! What can be collected.

use std::fmt::Display;

use super::{Sprite, Tint, quoting};

pub struct Pickup {
    pub name: &'static str,
    text: &'static str,
    pub sprite: Sprite,
}

impl Pickup {
    pub fn describe(&self) -> impl Display {
        quoting(self.text)
    }
}

table!(PickupId => Pickup {
    Shard "xp-shard" => Pickup {
        name: "XP shard",
        text: "Lies where the enemy died, and slowly sinks.",
        sprite: Sprite::new(Tint::Xp, 17.0, "", &[&["+"]]),
    },
    Credits "credits" => Pickup {
        name: "Credits",
        text: "Kept if you win, lost if you fall. On an expedition they fade if left.",
        sprite: Sprite::new(Tint::Gold, 20.0, "", &[&["$"]]),
    },
    Repair "repair-kit" => Pickup {
        name: "Repair kit",
        text: "Mends the hull. A ship that is nearly dead finds more of them.",
        sprite: Sprite::new(Tint::Nature, 20.0, "+", &[&["[+]"], &["{+}"]]),
    },
    Magnet "magnet" => Pickup {
        name: "Magnet",
        text: "Pulls in every shard and credit.",
        sprite: Sprite::new(Tint::Xp, 20.0, "U", &[&["(U)"], &[")U("]]),
    },
    Shield "shield" => Pickup {
        name: "Shield",
        text: "Takes one hit for you, and keeps {@kept-by-a-shield} of the combo. A ship holds {@most-shields} at most.",
        sprite: Sprite::new(Tint::Sky, 20.0, "S", &[&["(S)"], &["[S]"]]),
    },
    Chest "chest" => Pickup {
        name: "Chest",
        text: "Gives a ready evolution, or else one upgrade or several.",
        sprite: Sprite::new(Tint::Gold, 18.0, "*", &[&[".===.", "[_*_]"], &[".-=-.", "[_*_]"]]),
    },
    Key "key" => Pickup {
        name: "Key",
        text: "Opens the gate of a shrine, on an expedition.",
        sprite: Sprite::new(Tint::Amber, 20.0, "O", &[&["O=m"], &["O-m"]]),
    },
    Plate "hull-plate" => Pickup {
        name: "Hull plate",
        text: "Raises your maximum hull for the rest of an expedition.",
        sprite: Sprite::new(Tint::Steel, 20.0, "#", &[&["[#]"], &["|#|"]]),
    },
    Relic "relic-case" => Pickup {
        name: "Relic case",
        text: "Holds a choice of relics.",
        sprite: Sprite::new(Tint::Control, 18.0, "?", &[&["/^\\", "\\?/"], &["/*\\", "\\?/"]]),
    },
});
