//! The rule of each later zone. Each is a row over a mechanism, which a trial or a sector's rule can borrow.

use super::hulks::{self, Hulk};
use super::{EnemyId, Harm, Marking, Place, Sprite, Tint, seconds};

#[derive(Debug)]
pub struct ZoneRule {
    pub name: &'static str,
    /// This says what the rule does.
    pub text: &'static str,
    /// This says how to live with it, and how to turn it on the enemy.
    pub counter: &'static str,
    pub sprite: Sprite,
    pub mechanism: Mechanism,
}

/// Damage to a ship is multiplied as an enemy's is. Damage to enemies, and toughness, grow with their hull.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mechanism {
    Current(CurrentRule),
    Hulks(HulkRule),
    Comb(CombRule),
    Flares(FlareRule),
}

/// A current carries everything round a calm eye, where a ship fires faster. Lightning falls outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CurrentRule {
    pub speed: f32,
    pub eye_radius: f32,
    pub bolt: Marking,
    pub bolt_ticks: u16,
}

/// Solid wrecks drift down, prow first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HulkRule {
    pub hulks: &'static [Hulk],
    pub speed: f32,
    /// The clear space between one hulk and the next.
    pub gap: f32,
    /// The toughness of a plate. Prows and girders are a multiple of it.
    pub plating: f32,
    pub prow_damage: f32,
    /// A magazine sets off this blast.
    pub blast: Marking,
}

/// A sticky comb grows in from both walls, and hatches enemies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombRule {
    /// In each second this many cells are drawn at random, to grow or to be given a larva.
    pub growth: f32,
    pub toughness: f32,
    /// The hull that it drains from a ship in a second. Like all poison, that can't kill.
    pub poison: f32,
    pub brood: EnemyId,
    pub brood_odds: f32,
    pub brood_ticks: u16,
    /// A wall has honey once it has this many cells.
    pub cells_for_honey: usize,
    pub fire_damage: f32,
}

/// A flare sweeps the arena, and burns whatever is not in a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlareRule {
    pub rest_ticks: u16,
    pub warning_ticks: u16,
    pub speed: f32,
    pub damage: f32,
    pub damage_to_enemies: f32,
}

table!(ZoneRuleId => ZoneRule {
    Current "current" => ZoneRule {
        name: "The storm",
        text: "A current carries everything round the eye of the storm.",
        counter: "Follow the eye. You fire faster there, XP is swept in, and no lightning falls.",
        sprite: Sprite::new(Tint::Sky, 18.0, "o", &[&[" .--~", "( o )", "~--' "]]),
        mechanism: Mechanism::Current(CurrentRule {
            speed: 135.0,
            eye_radius: 112.0,
            bolt: Marking::once(Harm::Explosion, Place::OnSelf, 66.0, 38.0),
            bolt_ticks: seconds(1.1),
        }),
    },
    Hulks "hulks" => ZoneRule {
        name: "Hulk",
        text: "Dead ships drift down. They are solid, and their red prows hurt.",
        counter: "Keep out from under the prow. Lure flocks into a hulk, and shoot its gold $.",
        sprite: Sprite::new(Tint::Slate, 17.0, "$", &[&["/#H#\\", "[#$#]", "VVVVV"]]),
        mechanism: Mechanism::Hulks(HulkRule {
            hulks: hulks::DRIFTING,
            speed: 66.0,
            gap: 150.0,
            plating: 22.0,
            prow_damage: 15.0,
            blast: Marking::once(Harm::Explosion, Place::OnSelf, 110.0, 22.0),
        }),
    },
    Comb "comb" => ZoneRule {
        name: "The comb",
        text: "The comb grows in from the walls, slows and poisons you, and hatches.",
        counter: "Touch its golden honey, and the whole wall burns with all that is in it.",
        sprite: Sprite::new(Tint::Rose, 18.0, "", &[&["__", "/  \\__", "\\__/  \\", "  \\__/"]]),
        mechanism: Mechanism::Comb(CombRule {
            growth: 17.0,
            toughness: 110.0,
            poison: 3.2,
            brood: EnemyId::Hornet,
            brood_odds: 0.6,
            brood_ticks: seconds(3.0),
            cells_for_honey: 38,
            fire_damage: 22.0,
        }),
    },
    Flares "starfire" => ZoneRule {
        name: "Starfire",
        text: "The star flares across the arena, and burns all that it lights.",
        counter: "Wait in the shadow of a rock or a large enemy. Flocks in the light are wiped out.",
        sprite: Sprite::new(Tint::Red, 18.0, "", &[&[")))", ")))))", ")))"]]),
        mechanism: Mechanism::Flares(FlareRule {
            rest_ticks: seconds(11.5),
            warning_ticks: seconds(3.0),
            speed: 800.0,
            damage: 15.0,
            damage_to_enemies: 45.0,
        }),
    },
});
