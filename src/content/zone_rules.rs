//! The rule of each zone but the first. Each row gives the figures of one `Mechanism`. A trial or a sector's rule can
//! use a row outside its own zone.

use super::hulks::{self, Hulk};
use super::{EnemyId, Harm, Marking, Place, Sprite, Tint, seconds};
use crate::base::Text;

#[derive(Debug)]
pub struct ZoneRule {
    pub name: Text,
    /// This says what the rule does.
    pub text: Text,
    /// This tells the player how to survive the rule, and how to use it against the enemies.
    pub counter: Text,
    pub sprite: Sprite,
    pub mechanism: Mechanism,
}

/// Damage to a ship grows through a battle as the enemies' damage does. Damage to enemies, and the toughness of hulks
/// and comb, grow as the enemies' hull does.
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
    /// A strike of lightning, of which one falls every `bolt_ticks`.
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
    /// The damage that breaks a plate. Prows and girders take a multiple of it.
    pub plating: f32,
    /// The damage to a ship that touches a prow, which is a hulk's front edge.
    pub prow_damage: f32,
    /// A magazine, the `$` in a hulk's drawing, sets off this blast when it is shot.
    pub blast: Marking,
}

/// A sticky honeycomb grows in from both walls, and hatches enemies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CombRule {
    /// In each second this many cells are drawn at random, to grow or to be given a larva.
    pub growth: f32,
    /// The damage that breaks a cell.
    pub toughness: f32,
    /// The hull that the comb drains from a ship in a second. Like all poison, that can't kill.
    pub poison: f32,
    /// A drawn cell that is deep in the comb gets a larva at `brood_odds`, and hatches this enemy `brood_ticks` later.
    pub brood: EnemyId,
    pub brood_odds: f32,
    pub brood_ticks: u16,
    /// A wall has honey once it has this many cells. A ship that touches the honey sets the wall on fire.
    pub cells_for_honey: usize,
    /// The damage of each pulse of that fire to an enemy in it.
    pub fire_damage: f32,
}

/// A flare sweeps the arena, and burns whatever is not in a shadow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlareRule {
    /// The time from the end of one flare to the warning of the next.
    pub rest_ticks: u16,
    pub warning_ticks: u16,
    pub speed: f32,
    pub damage: f32,
    pub damage_to_enemies: f32,
}

table!(ZoneRuleId => ZoneRule {
    Current "current" => ZoneRule {
        name: t!("The storm"),
        text: t!("A current carries everything round the eye of the storm."),
        counter: t!("Follow the eye. You fire faster there, [XP] is swept in, and no lightning falls."),
        sprite: Sprite::new(Tint::Sky, 18.0, "o", &[&[" .--~", "( o )", "~--' "]]),
        mechanism: Mechanism::Current(CurrentRule {
            speed: 135.0,
            eye_radius: 112.0,
            bolt: Marking::once(Harm::Explosion, Place::OnSelf, 66.0, 38.0),
            bolt_ticks: seconds(1.1),
        }),
    },
    Hulks "hulks" => ZoneRule {
        name: t!("Hulk"),
        text: t!("Dead ships drift down. They are solid, and their red prows hurt."),
        counter: t!("Keep out from under the prow. Lure [flocks] into a hulk, and shoot its gold $."),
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
        name: t!("The comb"),
        text: t!("The comb grows in from the walls, slows and [poisons] you, and hatches."),
        counter: t!("Touch its golden honey, and the whole wall burns with all that is in it."),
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
        name: t!("Starfire"),
        text: t!("The star flares across the arena, and burns all that it lights."),
        counter: t!("Wait in the shadow of a rock or a large enemy. [Flocks] in the light are wiped out."),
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
