//! What can be collected.

use std::fmt::Display;

use super::{Sprite, Tint, with_shared_figures};
use crate::base::Text;

pub struct Pickup {
    pub name: Text,
    text: Text,
    pub sprite: Sprite,
}

impl Pickup {
    pub fn describe(&self) -> impl Display {
        with_shared_figures(self.text)
    }
}

table!(PickupId => Pickup {
    Shard "xp-shard" => Pickup {
        name: t!("[XP] shard"),
        text: t!("Lies where the enemy died, and slowly sinks."),
        sprite: Sprite::new(Tint::Xp, 17.0, "", &[&["+"]]),
    },
    Credits "credits" => Pickup {
        name: t!("Credits"),
        text: t!("Kept if you win, lost if you fall. On an expedition they fade if left."),
        sprite: Sprite::new(Tint::Gold, 20.0, "", &[&["$"]]),
    },
    Repair "repair-kit" => Pickup {
        name: t!("Repair kit"),
        text: t!("Mends the [hull]. A ship that is nearly dead finds more of them."),
        sprite: Sprite::new(Tint::Nature, 20.0, "+", &[&["[+]"], &["{+}"]]),
    },
    Magnet "magnet" => Pickup {
        name: t!("Magnet"),
        text: t!("Pulls in every shard and credit."),
        sprite: Sprite::new(Tint::Xp, 20.0, "U", &[&["(U)"], &[")U("]]),
    },
    Shield "shield" => Pickup {
        name: t!("Shield"),
        text: t!("Takes one hit for you, and keeps {@kept-by-a-shield} of the [combo]. A ship holds {@most-shields} at most."),
        sprite: Sprite::new(Tint::Sky, 20.0, "S", &[&["(S)"], &["[S]"]]),
    },
    Chest "chest" => Pickup {
        name: t!(in "pickup", "Chest"),
        text: t!("Gives a ready [evolution], or else one upgrade or several."),
        sprite: Sprite::new(Tint::Gold, 18.0, "*", &[&[".===.", "[_*_]"], &[".-=-.", "[_*_]"]]),
    },
    Key "key" => Pickup {
        name: t!(in "pickup", "Key"),
        text: t!("Opens the gate of a shrine, on an expedition."),
        sprite: Sprite::new(Tint::Amber, 20.0, "O", &[&["O=m"], &["O-m"]]),
    },
    Plate "hull-plate" => Pickup {
        name: t!("[Hull] plate"),
        text: t!("Raises your maximum [hull] for the rest of an expedition."),
        sprite: Sprite::new(Tint::Steel, 20.0, "#", &[&["[#]"], &["|#|"]]),
    },
    Relic "relic-case" => Pickup {
        name: t!("[Relic] case"),
        text: t!("Holds a choice of [relics]."),
        sprite: Sprite::new(Tint::Control, 18.0, "?", &[&["/^\\", "\\?/"], &["/*\\", "\\?/"]]),
    },
});
