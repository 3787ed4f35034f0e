//! What can be collected.

use super::{Sprite, Tint};

pub struct Pickup {
    pub name: &'static str,
    pub text: &'static str,
    pub sprite: Sprite,
}

table!(PickupId => Pickup {
    Shard "xp-shard" => Pickup {
        name: "XP shard",
        text: "Drifts to the middle of the arena and waits there. None is ever lost.",
        sprite: Sprite::new(Tint::Xp, 17.0, "", &[&["+"]]),
    },
    Credits "credits" => Pickup {
        name: "Credits",
        text: "Kept if you win, lost if you fall.",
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
        text: "Takes one hit for you, and keeps the combo.",
        sprite: Sprite::new(Tint::Sky, 20.0, "0", &[&["(0)"], &["<0>"]]),
    },
    Chest "chest" => Pickup {
        name: "Chest",
        text: "Gives a ready evolution, or else one, three or five upgrades.",
        sprite: Sprite::new(Tint::Gold, 18.0, "$", &[&[".===.", "[_$_]"], &[".-=-.", "[_$_]"]]),
    },
});
