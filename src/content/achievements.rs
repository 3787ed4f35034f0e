//! The achievements, which the game calls awards. Most give a stat boost. Each floor of the Archive, a building,
//! switches on the boosts of the next ten in the table.

use std::fmt::{self, Display};

use super::{Hand, Modifier, RankId, Stat, percent};
use crate::base::{Grouped, Text};

/// Something that a profile counts, toward an award or a secret trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The battles flown, including trials, which a profile's records leave out.
    Battles,
    Kills,
    Combo,
    LevelsCleared,
    /// The levels won in Elite Mode.
    EliteCleared,
    /// A ship earns a level's crown by killing its boss and winning.
    Crowns,
    Ships,
    BuildingLevels,
    EvolutionsKnown,
    EnemiesMet,
    FormsKnown,
    FusionsKnown,
    Trials,
    /// The longest Overtime on any level.
    OvertimeSeconds,
    Feat(Feat),
}

/// A feat is a figure that each battle reports, such as the number of chests opened.
pub struct FeatRow {
    /// If this is set, all battles add up. Otherwise the best one counts.
    pub adds_up: bool,
}

table!(Feat => FeatRow {
    Reactions "reactions" => FeatRow { adds_up: false },
    Chests "chests" => FeatRow { adds_up: false },
    Evolutions "evolutions" => FeatRow { adds_up: false },
    Rank "threat" => FeatRow { adds_up: false },
    Converts "converts" => FeatRow { adds_up: true },
    DailyWins "daily-wins" => FeatRow { adds_up: true },
    CloseCalls "close-calls" => FeatRow { adds_up: true },
    FlawlessWins "flawless-wins" => FeatRow { adds_up: true },
    BestHand "best-hand" => FeatRow { adds_up: false },
    Hands "hands" => FeatRow { adds_up: true },
    TrialsFlown "trials-flown" => FeatRow { adds_up: true },
});

/// A win with less than this share of the hull is a close call.
pub const CLOSE_CALL: f32 = 0.25;

pub struct Achievement {
    pub name: Text,
    pub measure: Measure,
    /// The achievement is earned when `measure` reaches this.
    pub target: u32,
    pub credits: u32,
    /// The late achievements have no boost, so that they add no power.
    pub boost: Option<Modifier>,
}

impl Achievement {
    /// Describes what earns the achievement.
    pub fn task(&self) -> impl Display {
        self.measure.task(self.target)
    }
}

impl Measure {
    /// Describes what it takes to reach the target.
    pub fn task(self, target: u32) -> impl Display {
        fmt::from_fn(move |out| match self {
            Measure::Battles => t!("Fly {n} battle" | "Fly {n} battles", n = target).fmt(out),
            Measure::Kills => t!("Destroy {n} enemy" | "Destroy {n} enemies", n = target).fmt(out),
            Measure::Combo => t!("Reach a [combo] of {combo}", combo = Grouped(target.into())).fmt(out),
            Measure::LevelsCleared => t!("Win {n} level" | "Win {n} levels", n = target).fmt(out),
            Measure::EliteCleared => {
                t!("Win {n} level in [Elite Mode]" | "Win {n} levels in [Elite Mode]", n = target).fmt(out)
            }
            Measure::Crowns => t!("Win {n} [crown]" | "Win {n} [crowns]", n = target).fmt(out),
            Measure::Ships => t!("Own {n} ship" | "Own {n} ships", n = target).fmt(out),
            Measure::BuildingLevels => t!("Build {n} floor" | "Build {n} floors", n = target).fmt(out),
            Measure::EvolutionsKnown => {
                t!("Discover {n} [evolution]" | "Discover {n} [evolutions]", n = target).fmt(out)
            }
            Measure::FormsKnown => {
                t!("Try {n} [form] of weapon" | "Try {n} [forms] of weapon", n = target).fmt(out)
            }
            Measure::FusionsKnown => {
                t!("Discover {n} [fusion]" | "Discover {n} [fusions]", n = target).fmt(out)
            }
            Measure::Trials => t!("Win {n} [trial]" | "Win {n} [trials]", n = target).fmt(out),
            Measure::OvertimeSeconds => {
                t!("Last {seconds} s in [Overtime]", seconds = Grouped(target.into())).fmt(out)
            }
            Measure::EnemiesMet => {
                t!("Meet {n} kind of enemy" | "Meet {n} kinds of enemy", n = target).fmt(out)
            }
            Measure::Feat(Feat::Reactions) => {
                t!("Set off {n} [reaction] in a run" | "Set off {n} [reactions] in a run", n = target)
                    .fmt(out)
            }
            Measure::Feat(Feat::Chests) => {
                t!("Open {n} chest in a run" | "Open {n} chests in a run", n = target).fmt(out)
            }
            Measure::Feat(Feat::Evolutions) => {
                t!("[Evolve] {n} weapon in a run" | "[Evolve] {n} weapons in a run", n = target).fmt(out)
            }
            Measure::Feat(Feat::Rank) => {
                t!("Win at [rank] {rank}", rank = RankId::at(target as u8).name).fmt(out)
            }
            Measure::Feat(Feat::Converts) => {
                t!("Turn {n} enemy into an [ally]" | "Turn {n} enemies into [allies]", n = target).fmt(out)
            }
            Measure::Feat(Feat::DailyWins) => {
                t!("Win {n} Daily Deal" | "Win {n} Daily Deals", n = target).fmt(out)
            }
            Measure::Feat(Feat::CloseCalls) => {
                t!("Win with under {share} [hull]", share = percent(CLOSE_CALL)).fmt(out)
            }
            Measure::Feat(Feat::BestHand) => {
                t!("Play {hand} or better", hand = Hand::with_strength(target).unwrap_or_default().name)
                    .fmt(out)
            }
            Measure::Feat(Feat::TrialsFlown) => {
                t!("Fly {n} [trial]" | "Fly {n} [trials]", n = target).fmt(out)
            }
            Measure::Feat(Feat::Hands) => t!("Play {n} [hand]" | "Play {n} [hands]", n = target).fmt(out),
            Measure::Feat(Feat::FlawlessWins) => t!("Win without being hit").fmt(out),
        })
    }
}

const fn award(
    name: Text,
    measure: Measure,
    target: u32,
    credits: u32,
    stat: Stat,
    amount: f32,
) -> Achievement {
    Achievement { name, measure, target, credits, boost: Some(Modifier::new(stat, amount)) }
}

const fn unboosted(name: Text, measure: Measure, target: u32, credits: u32) -> Achievement {
    Achievement { name, measure, target, credits, boost: None }
}

// `award` takes a name, a measure, its target, the credits paid, and the stat and the amount of the boost.
table!(AchievementId => Achievement {
    FirstBlood "first-blood" =>
        award(t!("First Blood"), Measure::Kills, 25_000, 10, Stat::Hull, 5.0),
    BorderGuard "border-guard" =>
        award(t!("Border Guard"), Measure::LevelsCleared, 1, 45, Stat::PickupRadius, 0.1),
    Metamorphosis "metamorphosis" =>
        award(t!("Metamorphosis"), Measure::EvolutionsKnown, 4, 10, Stat::Xp, 0.03),
    OnARoll "on-a-roll" =>
        award(t!("On a Roll"), Measure::Combo, 8_000, 10, Stat::FireRate, 0.02),
    Groundbreaker "groundbreaker" =>
        award(t!("Groundbreaker"), Measure::BuildingLevels, 1, 10, Stat::Hull, 5.0),
    Crowned "crowned" =>
        award(t!("Crowned"), Measure::Crowns, 5, 15, Stat::Damage, 0.02),
    ShowOfHands "show-of-hands" =>
        award(t!("Show of Hands"), Measure::Feat(Feat::BestHand), Hand::ThreeOfAKind.strength(), 10, Stat::Crit, 0.01),
    Chemist "chemist" =>
        award(t!("Chemist"), Measure::Feat(Feat::Reactions), 20_000, 15, Stat::StatusTime, 0.1),
    ThreeOfAKind "three-of-a-kind" =>
        award(t!(in "award", "Three of a Kind"), Measure::Ships, 3, 50, Stat::Speed, 0.02),
    TreasureHunter "treasure-hunter" =>
        award(t!("Treasure Hunter"), Measure::Feat(Feat::Chests), 9, 15, Stat::PickupValue, 0.03),
    Exterminator "exterminator" =>
        award(t!("Exterminator"), Measure::Kills, 400_000, 75, Stat::Damage, 0.02),
    WreckDiver "wreck-diver" =>
        award(t!("Wreck Diver"), Measure::LevelsCleared, 3, 15, Stat::Hull, 5.0),
    TripleThreat "triple-threat" =>
        award(t!("Triple Threat"), Measure::Feat(Feat::Evolutions), 5, 25, Stat::Size, 0.04),
    CardSharp "card-sharp" =>
        award(t!("Card Sharp"), Measure::Feat(Feat::BestHand), Hand::FourOfAKind.strength(), 15, Stat::Crit, 0.02),
    Turncoats "turncoats" =>
        award(t!("Turncoats"), Measure::Feat(Feat::Converts), 5_000, 75, Stat::Reach, 0.04),
    FieldGuide "field-guide" =>
        award(t!("Field Guide"), Measure::EnemiesMet, 21, 15, Stat::Toughness, 0.02),
    DailyBread "daily-bread" =>
        award(t!("Daily Bread"), Measure::Feat(Feat::DailyWins), 1, 15, Stat::Xp, 0.03),
    ByAThread "by-a-thread" =>
        award(t!("By a Thread"), Measure::Feat(Feat::CloseCalls), 1, 15, Stat::Armor, 1.0),
    Promoted "promoted" =>
        award(t!("Promoted"), Measure::EliteCleared, 1, 75, Stat::FireRate, 0.02),
    Regicide "regicide" =>
        award(t!("Regicide"), Measure::Crowns, 10, 100, Stat::Damage, 0.02),
    StarTamer "star-tamer" =>
        award(t!("Star Tamer"), Measure::LevelsCleared, 5, 25, Stat::Hull, 10.0),
    Untouchable "untouchable" =>
        award(t!("Untouchable"), Measure::Feat(Feat::FlawlessWins), 1, 15, Stat::Dodge, 0.02),
    Unbroken "unbroken" =>
        award(t!("Unbroken"), Measure::Combo, 20_000, 25, Stat::FireRate, 0.03),
    FullDeck "full-deck" =>
        award(t!("Full Deck"), Measure::Ships, 12, 125, Stat::Speed, 0.02),
    NaturalHistory "natural-history" =>
        award(t!("Natural History"), Measure::EvolutionsKnown, 12, 150, Stat::Rerolls, 1.0),
    Skyline "skyline" =>
        award(t!("Skyline"), Measure::BuildingLevels, 20, 125, Stat::PickupRadius, 0.15),
    TurnedUp "turned-up" =>
        award(t!("Turned Up"), Measure::Feat(Feat::Rank), 4, 125, Stat::Banishes, 1.0),
    EliteOfElites "elite-of-elites" =>
        award(t!("Elite of Elites"), Measure::EliteCleared, 5, 150, Stat::Toughness, 0.03),
    HordeBreaker "horde-breaker" =>
        award(t!("Horde Breaker"), Measure::Kills, 3_000_000, 150, Stat::Damage, 0.03),
    RoyalFlush "royal-flush" =>
        award(t!(in "award", "Royal Flush"), Measure::Crowns, 30, 150, Stat::Crit, 0.03),
    Shapeshifter "shapeshifter" => unboosted(t!("Shapeshifter"), Measure::FormsKnown, 24, 100),
    Alloy "alloy" => unboosted(t!("Alloy"), Measure::FusionsKnown, 3, 15),
    GrandUnion "grand-union" => unboosted(t!("Grand Union"), Measure::FusionsKnown, 6, 150),
    TriedAndTrue "tried-and-true" => unboosted(t!("Tried and True"), Measure::Trials, 6, 50),
    FullMarks "full-marks" => unboosted(t!("Full Marks"), Measure::Trials, 24, 150),
    FaceCard "face-card" => unboosted(t!("Face Card"), Measure::Feat(Feat::Rank), 9, 125),
    AcesHigh "aces-high" => unboosted(t!("Aces High"), Measure::Feat(Feat::Rank), 12, 150),
    AfterHours "after-hours" => unboosted(t!("After Hours"), Measure::OvertimeSeconds, 120, 75),
});
