//! What lasts between launches: credits, unlocks, records and options.

mod awards;
mod backup;
mod bindings;
mod earnings;
mod format;
mod goals;
mod ladder;
mod options;
mod purchases;
mod records;
mod save;
mod storage;

pub(crate) use awards::worth_of;
pub use backup::{Backup, FORMAT as BACKUP_FORMAT};
pub use bindings::{Binding, Bindings, KeyName};
pub use earnings::Earnings;
pub use format::FORMAT as SAVE_FORMAT;
pub use goals::Goal;
pub use ladder::{FORM_RANK, TrialPrize};
pub use options::{OptionId, Options};
pub use purchases::{LEAST_WEAPONS, Receipt};
pub use save::{Kept, LeftBattle, Notice, Replacement, Save, Slot, Swap};
pub use storage::{MemoryStorage, Mirrored, Storage, WriteError};

use crate::base::{Count, Credits};
use crate::content::{
    AchievementId, BuildingId, EnemyId, ExpeditionId, Feat, FinishId, FormId, FusionId, Grant, Hand, LevelId,
    Measure, RankId, Set, ShipId, Table, TrialId, WeaponId,
};
use crate::sim::Plan;

/// Winning it opens the first expedition, the trials, Overtime, and the sending of challenges.
pub const LONG_GAME_KEY: LevelId = LevelId::RisingStorm;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub best_ticks: u32,
    pub best_combo: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExpeditionRecord {
    pub runs: u32,
    pub wins: u32,
    pub most_sectors: u32,
}

/// Of battles with two ships, whichever they were.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CoopRecord {
    pub battles: Record,
    /// The longest on any level. A save of format 2 has only this, and doesn't say where it was flown.
    pub overtime_ticks: u32,
    /// The longest on each level, in ticks.
    pub overtimes: [u32; LevelId::COUNT],
    pub most_sectors: u32,
    pub revivals: u32,
}

/// What was booked for a win that Overtime may follow, perhaps after a new launch.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BookedWin {
    kills: u32,
    passed_a_rank: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub credits: u32,
    pub ship: ShipId,
    bought: Set<ShipId>,
    /// Whether the ship that the first building gives has been chosen.
    gift_taken: bool,
    /// Release 0.2.0 gave Elite Mode a floor sooner, and its saves keep it.
    has_early_elite: bool,
    /// Levels are won in order, so this says which.
    pub levels_cleared: u8,
    pub elite_cleared: Set<LevelId>,
    pub crowns: [Set<LevelId>; ShipId::COUNT],
    base: [u8; BuildingId::COUNT],
    researched: Set<WeaponId>,
    switched_off: Set<WeaponId>,
    pub rank_dial: RankId,
    /// They are won in order, so this says which.
    pub ranks_won: [u8; ShipId::COUNT],
    pub trials_won: Set<TrialId>,
    worn: [FinishId; ShipId::COUNT],
    /// The day of the daily run that was paid last.
    pub daily_paid: u32,
    pub records: [Record; ShipId::COUNT],
    pub expeditions: [ExpeditionRecord; ExpeditionId::COUNT],
    /// The longest, in ticks.
    pub overtimes: [u32; LevelId::COUNT],
    pub coop: CoopRecord,
    latest_win: Option<BookedWin>,
    feats: [u32; Feat::COUNT],
    pub achievements: Set<AchievementId>,
    /// Those that were earned in a defeat or in Overtime, and wait for a win.
    pub unpaid_awards: Set<AchievementId>,
    pub levels_seen: Set<LevelId>,
    pub enemies_met: Set<EnemyId>,
    pub evolutions_known: Set<WeaponId>,
    pub forms_known: Set<FormId>,
    pub fusions_known: Set<FusionId>,
    hands_known: Set<Hand>,
    /// How many replays have ever been kept, which tells the slot for the next.
    replays_kept: u32,
    /// Until then, a line says how to fly.
    pub has_moved: bool,
    pub options: Options,
    pub bindings: Bindings,
    /// A saved battle is valid only while this is what it was at the battle's start.
    pub runs_finished: u32,
}

impl Profile {
    pub fn runs(&self) -> u32 {
        self.all_records().fold(0, |sum, record| record.runs.saturating_add(sum))
    }

    fn all_records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.records.iter().chain([&self.coop.battles])
    }

    /// The longest on that level with that number of ships, in ticks.
    pub fn best_overtime(&self, level: LevelId, is_coop: bool) -> u32 {
        if is_coop { self.coop.overtimes[level.index()] } else { self.overtimes[level.index()] }
    }

    /// A new profile with the same options and keys.
    pub fn reset(&self) -> Profile {
        Profile { options: self.options, bindings: self.bindings, ..Profile::default() }
    }

    /// Enough to tell one save from another.
    pub fn outline(&self) -> String {
        format!(
            "{}, {}, {} won, {}, {} built",
            Credits(self.credits),
            Count(self.runs(), "run"),
            Count(self.levels_cleared.into(), "level"),
            Count(self.measure(Measure::Ships), "ship"),
            Count(self.measure(Measure::BuildingLevels), "floor"),
        )
    }

    pub fn has_cleared(&self, level: LevelId) -> bool {
        level.number() < self.levels_cleared
    }

    pub fn is_open(&self, level: LevelId) -> bool {
        level.number() <= self.levels_cleared
    }

    pub fn has_elite_mode(&self) -> bool {
        self.has_early_elite || self.grants(Grant::EliteMode) > 0
    }

    pub fn is_open_for_elite(&self, level: LevelId) -> bool {
        self.has_cleared(level) && self.has_elite_mode()
    }

    /// The first opens with a level, and each other when the one before it is.
    pub fn can_set_out_on(&self, expedition: ExpeditionId) -> bool {
        match (expedition.index()).checked_sub(1) {
            None => self.has_the_long_game(),
            Some(before) => self.expeditions[before].wins > 0,
        }
    }

    pub fn has_the_long_game(&self) -> bool {
        self.has_cleared(LONG_GAME_KEY)
    }

    /// The furthest level that is open.
    pub fn current_level(&self) -> LevelId {
        LevelId::all().filter(|&level| self.is_open(level)).last().unwrap_or_default()
    }

    pub fn level_of(&self, building: BuildingId) -> u8 {
        self.base[building.index()]
    }

    /// How much of it the whole base gives.
    pub fn grants(&self, grant: Grant) -> u8 {
        BuildingId::all().map(|building| building.grants(self.level_of(building), grant)).sum()
    }

    /// A battle that the base has no part in, with the ship in its finish.
    pub fn with_finish(&self, plan: Plan) -> Plan {
        Plan { finish: self.finish_of(plan.ship), ..plan }
    }

    pub fn plan(&self, seed: u32, level: LevelId) -> Plan {
        let bare = Plan {
            levels_cleared: self.levels_cleared,
            rank: self.rank(),
            finish: self.finish_of(self.ship),
            ..Plan::new(seed, level, self.ship)
        };
        match self.options.is_on(OptionId::Bonuses) {
            true => Plan {
                base: self.base,
                arsenal: self.arsenal(),
                forms: self.forms(),
                achievements: self.achievements,
                ..bare
            },
            false => bare,
        }
    }
}
