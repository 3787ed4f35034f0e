//! Each released rules id has its own edition of the tables, and an id says which edition its row is in.
//!
//! `WeaponId::Cannon` is today's cannon. A battle under rules 3 holds `WeaponId::Released(0, Rules3)` instead,
//! which is equal to it and has the same stored id, but dereferences to the cannon as it was.

use std::cell::Cell;
use std::ops::{Deref, Index, IndexMut};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use nanoserde::{DeBin, DeBinErr};

use super::{HoldsIds, Release, Rules};
use crate::content::*;

/// The id of a table that has editions.
pub trait Versioned: Table + Deref<Target: Sized> {
    fn in_release(self, release: Release) -> Self;

    /// The release whose row this is, or `None` if it is today's.
    fn release(self) -> Option<Release>;
}

/// Declares the enum of a `table!`, which supplies `ROWS`.
///
/// Systems match on the ids of the tables that are named here, so those have one edition that all rules share.
macro_rules! declare_id {
    (DiscoveryId: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared DiscoveryId: $($rest)+); };
    (EasterEggId: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared EasterEggId: $($rest)+); };
    (Feat: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared Feat: $($rest)+); };
    (FinishId: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared FinishId: $($rest)+); };
    (Hand: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared Hand: $($rest)+); };
    (PickupId: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared PickupId: $($rest)+); };
    (Rarity: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared Rarity: $($rest)+); };
    (Stat: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared Stat: $($rest)+); };
    (Status: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared Status: $($rest)+); };
    (TypeHand: $($rest:tt)+) => { $crate::content::rules::declare_id!(shared TypeHand: $($rest)+); };
    (shared $id:ident: $row:ty { $($variant:ident)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, nanoserde::SerBin, nanoserde::DeBin)]
        pub enum $id {
            $($variant,)+
        }

        impl $id {
            #[inline(always)]
            pub fn row(self) -> &'static $row {
                const ROWS: &[$row] = &$id::ROWS;
                &ROWS[self.position()]
            }

            #[inline(always)]
            fn position(self) -> usize {
                self as usize
            }
        }
    };
    ($id:ident: $row:ty { $($variant:ident)+ }) => {
        // `repr(u8)` gives the variant's number a byte of its own, so `row` finds today's row by one comparison.
        #[derive(Clone, Copy, Eq)]
        #[repr(u8)]
        pub enum $id {
            $($variant,)+
            /// The row at this index, as that release had it.
            Released(u8, $crate::content::Release),
        }

        impl $id {
            #[inline(always)]
            pub fn row(self) -> &'static $row {
                const ROWS: &[$row] = &$id::ROWS;
                let Some(row) = ROWS.get(usize::from(self.tag())) else { return self.released_row() };
                if cfg!(debug_assertions) {
                    $crate::content::rules::check_todays_row_may_be_read(self);
                }
                row
            }

            #[inline(always)]
            fn position(self) -> usize {
                if let $id::Released(index, _) = self { index.into() } else { self.tag().into() }
            }

            /// Returns the variant's discriminant. `self as u8` would do only for an enum without fields.
            #[inline(always)]
            fn tag(self) -> u8 {
                #[allow(clippy::enum_variant_names)]
                enum Tag {
                    $($variant,)+
                    Released,
                }
                match self {
                    $($id::$variant => Tag::$variant as u8,)+
                    $id::Released(..) => Tag::Released as u8,
                }
            }

            pub(in $crate::content) fn todays_rows() -> Vec<$row> {
                $id::ROWS.into()
            }
        }

        impl $crate::content::Versioned for $id {
            fn in_release(self, release: $crate::content::Release) -> $id {
                $id::Released(self.position() as u8, release)
            }

            fn release(self) -> Option<$crate::content::Release> {
                if let $id::Released(_, release) = self { Some(release) } else { None }
            }
        }

        impl PartialEq for $id {
            #[inline(always)]
            fn eq(&self, other: &$id) -> bool {
                self.position() == other.position()
            }
        }

        impl nanoserde::SerBin for $id {
            #[inline(never)]
            fn ser_bin(&self, out: &mut Vec<u8>) {
                (self.position() as u8, $crate::content::Versioned::release(*self)).ser_bin(out);
            }
        }

        impl nanoserde::DeBin for $id {
            fn de_bin(offset: &mut usize, bytes: &[u8]) -> Result<$id, nanoserde::DeBinErr> {
                $crate::content::rules::read_id(offset, bytes)
            }
        }

        impl std::fmt::Debug for $id {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str([$(stringify!($variant),)+][self.position()])
            }
        }
    };
}
pub(in crate::content) use declare_id;

/// An id is saved as its index and its release.
#[inline(never)]
pub(in crate::content) fn read_id<T: Versioned>(offset: &mut usize, bytes: &[u8]) -> Result<T, DeBinErr> {
    let (index, release): (u8, Option<Release>) = DeBin::de_bin(offset, bytes)?;
    let &id = T::ALL.get(usize::from(index)).ok_or(DeBinErr::new(*offset, 1, bytes.len()))?;
    Ok(release.map_or(id, |release| id.in_release(release)))
}

/// Declares, for each table that has editions, its field in `Roster` and in `Tables`, and its method of `Rules`.
macro_rules! tables {
    ($($field:ident $all:ident: $id:ident,)+) => {
        /// The rows that exist under one set of rules, in the order in which random draws go through them.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Roster {
            $(pub $field: &'static [$id],)+
        }

        impl Roster {
            pub const EVERY_ROW: Roster = Roster { $($field: $id::ALL,)+ };
        }

        /// One edition of every table. An id indexes it, and gives its row.
        pub struct Tables {
            $(pub $field: Vec<<$id as Deref>::Target>,)+
        }

        impl Tables {
            pub fn todays() -> Tables {
                Tables { $($field: $id::todays_rows(),)+ }
            }
        }

        impl Rules {
            $(pub fn $all(&self) -> impl Iterator<Item = $id> + Clone {
                self.roster.$field.iter().map(|&id| self.edition(id))
            })+
        }

        $(impl Index<$id> for Tables {
            type Output = <$id as Deref>::Target;

            fn index(&self, id: $id) -> &Self::Output {
                &self.$field[Table::index(id)]
            }
        }

        impl IndexMut<$id> for Tables {
            fn index_mut(&mut self, id: $id) -> &mut Self::Output {
                &mut self.$field[Table::index(id)]
            }
        }

        impl $id {
            #[cold]
            #[inline(never)]
            pub(in crate::content) fn released_row(self) -> &'static <$id as Deref>::Target {
                &self.release().expect("only a released id is asked").tables()[self]
            }
        }

        impl HoldsIds for $id {
            fn bind(&mut self, release: Release) {
                *self = self.in_release(release);
            }
        })+
    };
}

tables! {
    ships all_ships: ShipId,
    levels all_levels: LevelId,
    expeditions all_expeditions: ExpeditionId,
    ranks all_ranks: RankId,
    trials all_trials: TrialId,
    buildings all_buildings: BuildingId,
    awards all_awards: AchievementId,
    weapons all_weapons: WeaponId,
    forms all_forms: FormId,
    fusions all_fusions: FusionId,
    passives all_passives: PassiveId,
    mods all_mods: ModId,
    shots all_shots: ShotId,
    enemies all_enemies: EnemyId,
    elites all_elites: EliteId,
    features all_features: FeatureId,
    relics all_relics: RelicId,
    shrines all_shrines: ShrineId,
    sectors all_sectors: SectorId,
    sector_rules all_sector_rules: SectorRuleId,
    zone_rules all_zone_rules: ZoneRuleId,
    set_pieces all_set_pieces: SetPieceId,
    odd_rules all_odd_rules: OddRuleId,
}

/// Caches one computed value for each row in each edition. `ROWS` is the table's length.
pub struct RowCache<T, const ROWS: usize>([[OnceLock<T>; ROWS]; Release::COUNT + 1]);

impl<T, const ROWS: usize> RowCache<T, ROWS> {
    pub const fn empty() -> RowCache<T, ROWS> {
        RowCache([const { [const { OnceLock::new() }; ROWS] }; _])
    }

    pub fn get_or_init(&self, id: impl Versioned, work_out: impl FnOnce() -> T) -> &T {
        let edition = id.release().map_or(Release::COUNT, |release| release as usize);
        self.0[edition][id.index()].get_or_init(work_out)
    }
}

/// How many threads are in `without_todays_rows`. While it is zero, reading a row needn't check `IS_STRICT`.
static STRICT_THREADS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_STRICT: Cell<bool> = const { Cell::new(false) };
}

/// In a debug build, `play` panics if it reads a row of today's edition. Tests play released battles this way, so
/// a system that bypasses `Rules::edition` fails at once, rather than on the day when that row changes.
pub fn without_todays_rows<T>(play: impl FnOnce() -> T) -> T {
    STRICT_THREADS.fetch_add(1, Ordering::Relaxed);
    IS_STRICT.set(true);
    let result = play();
    IS_STRICT.set(false);
    STRICT_THREADS.fetch_sub(1, Ordering::Relaxed);
    result
}

#[inline(always)]
pub(in crate::content) fn check_todays_row_may_be_read(id: impl Table) {
    if STRICT_THREADS.load(Ordering::Relaxed) > 0 {
        panic_if_strict(id);
    }
}

#[cold]
fn panic_if_strict(id: impl Table) {
    assert!(!IS_STRICT.get(), "'{}' is today's row", id.id());
}
