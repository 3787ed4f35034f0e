//! What lasts between launches: credits, unlocks, records and options.

mod awards;
mod backup;
mod bindings;
mod calendar;
mod discoveries;
mod earnings;
mod extras;
mod format;
mod goals;
mod ladder;
mod options;
mod pad_bindings;
mod purchases;
mod records;
mod save;
mod scores;
mod storage;

pub(crate) use awards::worth_of;
pub use backup::{Backup, FORMAT as BACKUP_FORMAT};
pub use bindings::{Binding, Bindings, KeyName};
pub use calendar::{Calendar, FlownDay};
pub use earnings::Earnings;
pub use extras::Extra;
pub use format::FORMAT as SAVE_FORMAT;
pub use goals::Goal;
pub use ladder::{FORM_RANK, TrialPrize};
pub use options::{OptionId, Options};
pub use pad_bindings::{PAD_BUTTON_NAMES, PadAction, PadBindings, PadButtons};
pub use purchases::{LEAST_WEAPONS, Receipt};
pub use save::{Kept, LeftBattle, Notice, Replacement, Save, Slot, Swap};
pub use scores::{Best, Scores};
pub use storage::{MemoryStorage, Mirrored, Storage, WriteError};

use crate::base::{Credits, Language};
use crate::content::{
    AchievementId, BuildingId, DiscoveryId, EnemyId, ExpeditionId, Feat, FinishId, FormId, FusionId, Grant,
    LevelId, Measure, RankId, Set, ShipId, Table, TrialId, TypeHand, WeaponId,
};
use crate::sim::{ModeId, Occasion, Plan};

/// Winning this level opens the extra modes: the first expedition, the trials and Overtime.
pub const EXTRA_MODES_LEVEL: LevelId = LevelId::RisingStorm;

/// The totals and bests of one ship's battles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    /// The longest that the ship has survived in a level, not counting Overtime.
    pub best_ticks: u32,
    pub best_combo: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExpeditionRecord {
    pub runs: u32,
    pub wins: u32,
    pub most_sectors: u32,
}

/// The records of all battles with two ships, whichever ships they were.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CoopRecord {
    /// The same totals and bests that each ship has for its solo battles.
    pub battles: Record,
    /// The longest Overtime on any level. A save of format 2 has only this, and doesn't say where it was
    /// flown.
    pub overtime_ticks: u32,
    /// The longest Overtime on each level, in ticks.
    pub overtimes: [u32; LevelId::COUNT],
    pub most_sectors: u32,
    pub revivals: u32,
}

/// What the profile has already counted of a win, so that an Overtime after it doesn't count that again. It is
/// saved, as the Overtime may end after a new launch.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BookedWin {
    kills: u32,
    passed_a_rank: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub credits: u32,
    /// The chosen ship.
    pub ship: ShipId,
    bought: Set<ShipId>,
    /// Whether the ship that the first building gives has been chosen.
    gift_taken: bool,
    /// In release 0.2.0, the Command Center's first floor opened Elite Mode. A save that had it then keeps it.
    has_early_elite: bool,
    /// How many levels have been won. They are won in order, so this also says which.
    pub levels_cleared: u8,
    pub elite_cleared: Set<LevelId>,
    /// For each ship, the levels that it has won with the boss killed.
    pub crowns: [Set<LevelId>; ShipId::COUNT],
    /// The number of floors of each building.
    base: [u8; BuildingId::COUNT],
    /// The weapons that have been unlocked in the Research Lab.
    researched: Set<WeaponId>,
    /// The weapons that the player has switched off, so that cards don't offer them.
    switched_off: Set<WeaponId>,
    /// The rank that is selected on the list of levels.
    pub selected_rank: RankId,
    /// How many ranks each ship has won. A win counts for all the ranks below it, so this also says which.
    pub ranks_won: [u8; ShipId::COUNT],
    pub trials_won: Set<TrialId>,
    pub has_beaten_the_dealer: bool,
    /// Whether the campaign's ending has been flown to its end, or skipped.
    pub has_seen_the_ending: bool,
    /// The discoveries that have been made. The player sees each as a card that has turned over.
    pub turned: Set<DiscoveryId>,
    /// The finish, or look, that each ship wears.
    worn_finishes: [FinishId; ShipId::COUNT],
    /// The day of the Daily Deal that was paid last, in days since 1970.
    pub daily_paid: u32,
    pub records: [Record; ShipId::COUNT],
    pub expeditions: [ExpeditionRecord; ExpeditionId::COUNT],
    /// The longest solo Overtime on each level, in ticks.
    pub overtimes: [u32; LevelId::COUNT],
    pub coop: CoopRecord,
    /// The latest win that could go on into Overtime.
    latest_win: Option<BookedWin>,
    /// For each `Feat`, its total over all battles, or its best in one.
    feats: [u32; Feat::COUNT],
    pub achievements: Set<AchievementId>,
    /// Awards that were earned in a defeat or in Overtime, which the next win pays.
    pub unpaid_awards: Set<AchievementId>,
    pub levels_seen: Set<LevelId>,
    pub enemies_met: Set<EnemyId>,
    pub evolutions_known: Set<WeaponId>,
    pub forms_known: Set<FormId>,
    pub fusions_known: Set<FusionId>,
    /// The hands that the player's weapons made in releases up to 0.3.0. They are kept, but count toward nothing.
    type_hands_known: Set<TypeHand>,
    /// The extras of a deal, such as rerolls, that the player has been shown.
    pub introduced: Set<Extra>,
    pub scores: Scores,
    pub calendar: Calendar,
    /// How many replays have ever been stored. It decides which key the next one goes under.
    replays_kept: u32,
    /// Whether the player has ever moved the ship. Until then, a hint says how to fly.
    pub has_moved: bool,
    pub options: Options,
    pub bindings: Bindings,
    pub pad: PadBindings,
    /// This is `None` until the player chooses, and the system's language is used meanwhile.
    pub language: Option<Language>,
    /// How many battles have been finished in the save's first slot. A battle saved there can be continued only
    /// while this count is what it was at the battle's start.
    pub runs_finished: u32,
}

impl Profile {
    pub fn runs(&self) -> u32 {
        self.all_records().fold(0, |sum, record| record.runs.saturating_add(sum))
    }

    /// Whether the profile has flown nothing, and owns nothing.
    pub fn is_new(&self) -> bool {
        self.runs() == 0 && self.credits == 0 && self.levels_cleared == 0 && self.trials_won.count() == 0
    }

    fn all_records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.records.iter().chain([&self.coop.battles])
    }

    /// Returns the longest Overtime on that level with that number of ships, in ticks.
    pub fn best_overtime(&self, level: LevelId, is_coop: bool) -> u32 {
        if is_coop { self.coop.overtimes[level.index()] } else { self.overtimes[level.index()] }
    }

    /// Returns the best battle so far among those that a battle with this plan is compared with.
    pub fn best_like(&self, plan: &Plan) -> Option<Best> {
        match plan.occasion {
            Occasion::Campaign => self.scores.best(plan.mode, plan.partner.is_some()),
            Occasion::Daily(day) => self.calendar.best_try(day),
            Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_) => None,
        }
    }

    /// Returns a new profile with the same options, keys and language.
    pub fn reset(&self) -> Profile {
        Profile::default().with_settings_of(self)
    }

    /// Describes the profile in a line, which is enough to tell one save from another.
    pub fn outline(&self) -> String {
        format!(
            "{}, {}, {}, {}, {}",
            Credits(self.credits),
            t!("{n} run" | "{n} runs", n = self.runs()),
            t!("{n} level won" | "{n} levels won", n = self.levels_cleared),
            t!("{n} ship" | "{n} ships", n = self.measure(Measure::Ships)),
            t!("{n} floor built" | "{n} floors built", n = self.measure(Measure::BuildingLevels)),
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

    /// The first expedition opens with the extra modes, and each later one once the one before it is won.
    pub fn can_start_expedition(&self, expedition: ExpeditionId) -> bool {
        match expedition.index().checked_sub(1) {
            None => self.has_unlocked_extra_modes(),
            Some(before) => self.expeditions[before].wins > 0,
        }
    }

    /// Whether the level can be flown, in Elite Mode or out of it.
    pub fn can_fly(&self, level: LevelId, elite: bool) -> bool {
        if elite { self.is_open_for_elite(level) } else { self.is_open(level) }
    }

    /// Whether expeditions, trials and Overtime have opened.
    pub fn has_unlocked_extra_modes(&self) -> bool {
        self.has_cleared(EXTRA_MODES_LEVEL)
    }

    pub fn has_won_the_campaign(&self) -> bool {
        usize::from(self.levels_cleared) == LevelId::COUNT
    }

    /// Returns the levels whose crown no ship has. The Dealer opens when there are none.
    pub fn uncrowned_levels(&self) -> impl Iterator<Item = LevelId> {
        LevelId::all().filter(|&level| self.crowns.iter().all(|crowns| !crowns.has(level)))
    }

    pub fn can_face_the_dealer(&self) -> bool {
        self.uncrowned_levels().next().is_none()
    }

    /// Returns the furthest level that is open.
    pub fn current_level(&self) -> LevelId {
        LevelId::all().filter(|&level| self.is_open(level)).last().unwrap_or_default()
    }

    /// Returns how many floors the building has.
    pub fn level_of(&self, building: BuildingId) -> u8 {
        self.base[building.index()]
    }

    /// Returns how much of this `Grant` the buildings give together: for example, how many ranks they have opened.
    pub fn grants(&self, grant: Grant) -> u8 {
        BuildingId::all().map(|building| building.grants(self.level_of(building), grant)).sum()
    }

    /// Gives the plan's ship its chosen finish, or look, for a battle that takes nothing else from the profile.
    pub fn with_finish(&self, plan: Plan) -> Plan {
        Plan { finish: self.finish_of(plan.ship), ..plan }
    }

    /// Plans a level or the Dealer's battle, with the chosen ship and, unless they are switched off, the base's
    /// bonuses. A level has the selected rank.
    pub fn plan(&self, seed: u32, mode: impl Into<ModeId>) -> Plan {
        let mode = mode.into();
        let bare = Plan {
            levels_cleared: self.levels_cleared,
            rank: mode.level().map_or(RankId::default(), |_| self.rank()),
            has_hands: self.has(Extra::Hands),
            finish: self.finish_of(self.ship),
            ..Plan::new(seed, mode, self.ship)
        };
        match self.options.is_on(OptionId::Bonuses) {
            true => Plan {
                base: self.base,
                arsenal: self.arsenal(),
                forms: self.forms(),
                unlocked_stakes: self.unlocked_stakes(),
                achievements: self.achievements,
                ..bare
            },
            false => bare,
        }
    }
}
