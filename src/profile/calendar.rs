//! The player's results in each day's Daily Deal.

use super::Best;
use crate::base::document::{Document, ReadError, number};
use crate::replay::Keepsake;

/// A save must stay small enough to paste, so it keeps this many of the days that were flown, and drops the earliest.
const MOST_DAYS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlownDay {
    /// Days since 1970, in UTC.
    pub day: u32,
    pub first_score: u32,
    pub best_score: u32,
    pub tries: u32,
    /// The number of the first try that was won, or zero if none was.
    pub winning_try: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Calendar {
    /// The days are in the order in which they were first flown.
    days: Vec<FlownDay>,
    /// The first try and the best try of the last of `days`.
    first_try: Option<Box<Keepsake>>,
    best_try: Option<Best>,
}

impl Calendar {
    pub fn days(&self) -> &[FlownDay] {
        &self.days
    }

    pub fn on(&self, day: u32) -> Option<FlownDay> {
        self.days.iter().copied().find(|flown| flown.day == day)
    }

    fn is_latest(&self, day: u32) -> bool {
        self.days.last().is_some_and(|flown| flown.day == day)
    }

    /// Returns the day's first try. It is kept only for the latest day that was flown.
    pub fn first_try(&self, day: u32) -> Option<&Keepsake> {
        self.first_try.as_deref().filter(|_| self.is_latest(day))
    }

    pub fn best_try(&self, day: u32) -> Option<Best> {
        self.best_try.filter(|_| self.is_latest(day))
    }

    pub(super) fn record(&mut self, day: u32, battle: Best, keepsake: Keepsake) {
        let score = battle.standing.points;
        let index = self.days.iter().position(|flown| flown.day == day).unwrap_or_else(|| {
            self.days.drain(..self.days.len().saturating_sub(MOST_DAYS - 1));
            self.days.push(FlownDay { day, first_score: score, best_score: 0, tries: 0, winning_try: 0 });
            // A keepsake is stored as its challenge's code, so one without a challenge can't be kept.
            self.first_try = keepsake.challenge.is_some().then(|| Box::new(keepsake));
            self.days.len() - 1
        });
        let is_latest = self.is_latest(day);
        let flown = &mut self.days[index];
        flown.tries = flown.tries.saturating_add(1);
        if flown.winning_try == 0 && battle.standing.won {
            flown.winning_try = flown.tries;
        }
        if is_latest && score >= flown.best_score {
            self.best_try = Some(battle);
        }
        flown.best_score = flown.best_score.max(score);
    }

    pub(super) fn write(&self, document: &mut Document) {
        if self.days.is_empty() {
            return;
        }
        let entry = |&FlownDay { day, first_score, best_score, tries, winning_try }| {
            format!("{day}:{first_score}:{best_score}:{tries}:{winning_try}")
        };
        document.set_list("calendar", self.days.iter().map(entry));
        document.set_list("daily-best", self.best_try.map(Best::text));
        if let Some(keepsake) = &self.first_try {
            keepsake.write(document);
        }
    }

    pub(super) fn read(document: &Document) -> Result<Calendar, ReadError> {
        let entry = |entry: &str| match entry.split(':').map(number).collect::<Result<Vec<_>, _>>()?[..] {
            [day, first_score, best_score, tries, winning_try] => {
                Ok(FlownDay { day, first_score, best_score, tries, winning_try })
            }
            _ => Err(t!("a day is not five numbers").to_string()),
        };
        Ok(Calendar {
            days: document.list("calendar", entry)?,
            // A keepsake that can't be read is no reason to refuse the whole save.
            first_try: Keepsake::read(document).ok().flatten().map(Box::new),
            best_try: document.list("daily-best", Best::parse)?.pop(),
        })
    }
}
