//! The best score of each level, each expedition, the Dealer and the latest daily run.

use crate::base::document::{Document, ReadError, number};
use crate::content::{ExpeditionId, LevelId, Table};
use crate::replay::{read_counts, write_counts};
use crate::sim::{ModeId, Occasion, Plan};

/// The stored keys of the levels', the expeditions' and the Dealer's scores, for one ship and then for two.
const KEYS: [[&str; 3]; 2] = [
    ["scores", "expedition-scores", "dealer-score"],
    ["co-op-scores", "co-op-expedition-scores", "co-op-dealer-score"],
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Board {
    levels: [u32; LevelId::COUNT],
    expeditions: [u32; ExpeditionId::COUNT],
    dealer: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores {
    /// The scores of one ship, and then those of two.
    boards: [Board; 2],
    /// The latest day whose daily run was flown, and its best score.
    daily: (u32, u32),
}

impl Scores {
    pub fn of(&self, mode: impl Into<ModeId>, is_coop: bool) -> u32 {
        let board = &self.boards[usize::from(is_coop)];
        match mode.into() {
            ModeId::Campaign(level) => board.levels[level.index()],
            ModeId::Expedition(expedition) => board.expeditions[expedition.index()],
            ModeId::Dealer => board.dealer,
            ModeId::Sandbox(_) => 0,
        }
    }

    pub fn of_day(&self, day: u32) -> u32 {
        if self.daily.0 == day { self.daily.1 } else { 0 }
    }

    /// Returns the best score that a battle of this plan is compared with, or `None` if it keeps none.
    pub fn to_beat(&self, plan: &Plan) -> Option<u32> {
        match plan.occasion {
            Occasion::Campaign => Some(self.of(plan.mode, plan.partner.is_some())),
            Occasion::Daily(day) => Some(self.of_day(day)),
            Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_) => None,
        }
    }

    /// Keeps the score if it is the best of its kind.
    pub fn record(&mut self, plan: &Plan, score: u32) {
        if self.to_beat(plan).is_none_or(|best| score <= best) {
            return;
        }
        let board = &mut self.boards[usize::from(plan.partner.is_some())];
        match (plan.occasion, plan.mode) {
            (Occasion::Daily(day), _) => self.daily = (day, score),
            (_, ModeId::Campaign(level)) => board.levels[level.index()] = score,
            (_, ModeId::Expedition(expedition)) => board.expeditions[expedition.index()] = score,
            (_, ModeId::Dealer) => board.dealer = score,
            (_, ModeId::Sandbox(_)) => {}
        }
    }

    pub(super) fn write(&self, document: &mut Document) {
        for (board, [levels, expeditions, dealer]) in self.boards.iter().zip(KEYS) {
            if *board != Board::default() {
                write_counts::<LevelId, _>(document, levels, &board.levels);
                write_counts::<ExpeditionId, _>(document, expeditions, &board.expeditions);
                document.set(dealer, board.dealer);
            }
        }
        if let (day, score @ 1..) = self.daily {
            document.set_list("daily-score", [day, score]);
        }
    }

    pub(super) fn read(document: &Document) -> Result<Scores, ReadError> {
        let board = |[levels, expeditions, dealer]: [&str; 3]| {
            let levels = read_counts::<LevelId, _, _>(document, levels)?;
            let expeditions = read_counts::<ExpeditionId, _, _>(document, expeditions)?;
            Ok(Board { levels, expeditions, dealer: document.number(dealer)? })
        };
        let numbers = document.list("daily-score", number)?;
        let daily = document.get("daily-score", |_| match numbers[..] {
            [] => Ok((0, 0)),
            [day, score] => Ok((day, score)),
            _ => Err("it is not two numbers".into()),
        })?;
        Ok(Scores { boards: [board(KEYS[0])?, board(KEYS[1])?], daily })
    }
}
