//! The rules that have been released, whose replays and saved battles play for ever.

use std::sync::OnceLock;

use nanoserde::{DeBin, SerBin};

use super::{HoldsIds, Rules, Tables, rules_2, rules_3};
use crate::content::{Body, BossPhase, Enemy, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerBin, DeBin)]
pub enum Release {
    Rules2,
    Rules3,
}

/// Each release's rules, and the function that makes its tables, in the order of `Release`.
pub(super) static RELEASES: [(Rules, fn() -> Tables); Release::COUNT] =
    [(rules_2::RULES, rules_2::rows), (rules_3::RULES, rules_3::rows)];

impl Release {
    pub(super) const COUNT: usize = 2;

    /// Returns the release's tables, which are made when a battle first needs them.
    pub(super) fn tables(self) -> &'static Tables {
        static TABLES: [OnceLock<Tables>; Release::COUNT] = [const { OnceLock::new() }; _];
        TABLES[self as usize].get_or_init(|| {
            let (_, make_rows) = RELEASES[self as usize];
            let mut tables = make_rows();
            tables.bind(self);
            tables
        })
    }
}

impl Enemy {
    /// Gives a boss's row a changed copy of its body, which lasts as long as a release's tables do.
    pub fn change_body(&mut self, change: impl FnOnce(&mut Body)) {
        let Role::Boss(body) = self.role else { panic!("{} has no body", self.name) };
        let phases = body.phases.each_ref().map(|phase| BossPhase { ..*phase });
        let mut copy = Box::new(Body { phases, ..*body });
        change(&mut copy);
        self.role = Role::Boss(Box::leak(copy));
    }
}

/// `was!(rules.xp => per_rock: 2.0, elite_factor: 6.0)` gives those fields the values that they had.
macro_rules! was {
    ($place:expr => $($field:ident: $value:expr),+ $(,)?) => {{
        let place = &mut $place;
        $(place.$field = $value;)+
    }};
}
pub(super) use was;

/// `list!(ModId: Pierce Split)` is a slice of those ids.
macro_rules! list {
    ($id:ident: $($variant:ident)+) => { &[$($id::$variant),+] };
}
pub(super) use list;
