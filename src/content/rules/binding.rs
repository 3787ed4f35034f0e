//! Binding points every id within a value at one release's rows.
//!
//! A release's own rows are bound, so whatever is reached from one of them is of that release too. Perks and acts
//! are the exception, since ranks and trials bring in their own: they are bound as they take effect.

use super::{Release, Tables};
use crate::content::enemies::Enemy;
use crate::content::levels::{Level, Variant};
use crate::content::ships::Ship;
use crate::content::shots::Shot;
use crate::content::shrines::Shrine;
use crate::content::trials::Trial;
use crate::content::weapons::Evolution;
use crate::content::*;

/// An id, or a value with ids in it.
pub trait HoldsIds {
    fn bind(&mut self, release: Release);
}

/// Implements `HoldsIds` for structs, by naming the fields that hold ids, and for enums, by naming the variants
/// whose first field does.
#[macro_export]
macro_rules! holds_ids {
    ($($name:ident $parts:tt)+) => {
        $(impl $crate::content::HoldsIds for $name {
            fn bind(&mut self, release: $crate::content::Release) {
                $crate::holds_ids!(@bind self release $name $parts);
            }
        })+
    };
    (@bind $value:ident $release:ident $name:ident { $($field:ident),+ }) => {
        $($crate::content::HoldsIds::bind(&mut $value.$field, $release);)+
    };
    (@bind $value:ident $release:ident $name:ident ( $($variant:ident)|+ )) => {
        $(if let $name::$variant(id, ..) = $value {
            $crate::content::HoldsIds::bind(id, $release);
        })+
    };
}

holds_ids! {
    Ship { weapon }
    Level { zone }
    Zone { signature, flocks, boss, variants, rule }
    Variant { swap }
    Trial { ship, level, kit }
    Kit (Fused)
    Weapon { partner, levels, evolution }
    Evolution { attack }
    Attack { medium, sidearm }
    Medium (Shot)
    Shot { on_hit, on_kill, on_end }
    ChildShots { shot }
    Enemy { role }
    Role (PieceOf)
    Act (Summon | SummonElite | Split | Rejoin)
    Shrine { boon }
    Boon (Relic)
}

impl HoldsIds for Tables {
    fn bind(&mut self, release: Release) {
        self.ships.bind(release);
        self.levels.bind(release);
        self.trials.bind(release);
        self.weapons.bind(release);
        self.shots.bind(release);
        self.enemies.bind(release);
        self.shrines.bind(release);
        for form in &mut self.forms {
            form.weapon.bind(release);
            form.attacks.bind(release);
        }
        for fusion in &mut self.fusions {
            fusion.weapons.bind(release);
            fusion.attacks.bind(release);
        }
    }
}

/// A sidearm is a constant, so the release gets a copy of its own, which lasts as long as its tables do.
impl HoldsIds for &'static Attack {
    fn bind(&mut self, release: Release) {
        let mut copy = Box::new(**self);
        (*copy).bind(release);
        *self = Box::leak(copy);
    }
}

/// A number holds no id. This impl exists so that a pair, such as a weapon and its level, can be bound.
impl HoldsIds for u8 {
    fn bind(&mut self, _: Release) {}
}

impl<A: HoldsIds, B: HoldsIds> HoldsIds for (A, B) {
    fn bind(&mut self, release: Release) {
        self.0.bind(release);
        self.1.bind(release);
    }
}

impl<T: HoldsIds> HoldsIds for [T] {
    fn bind(&mut self, release: Release) {
        for item in self {
            item.bind(release);
        }
    }
}

impl<T: HoldsIds, const N: usize> HoldsIds for [T; N] {
    fn bind(&mut self, release: Release) {
        self.as_mut_slice().bind(release);
    }
}

impl<T: HoldsIds> HoldsIds for Vec<T> {
    fn bind(&mut self, release: Release) {
        self.as_mut_slice().bind(release);
    }
}

impl<T: HoldsIds> HoldsIds for Option<T> {
    fn bind(&mut self, release: Release) {
        self.as_mut_slice().bind(release);
    }
}
