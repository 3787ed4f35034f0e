//! A battle's result, in the form in which another battle is compared with it and raced against it.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use crate::base::Base36;
use crate::content::TICKS_PER_SECOND;

/// A curve cuts its battle into this many equal stretches.
const STRETCHES: usize = 24;
const RADIX: u32 = 36;
const SECONDS_DIGITS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub won: bool,
    /// How far the battle got: whole seconds in a level, or sectors on an expedition. Only a battle with
    /// `Quirk::ChallengesCountKills` has this, and it has no `curve`.
    pub progress: Option<u32>,
    /// The score, or the number of kills if `progress` is set.
    pub points: u32,
    pub curve: Option<ScoreCurve>,
}

impl Standing {
    pub fn compare(self, other: Standing) -> Ordering {
        let rank = |one: Standing| (one.progress.map(|progress| (one.won, progress)), one.points);
        rank(self).cmp(&rank(other))
    }

    /// Estimates the score at that tick. From the battle's end on, the result is exact.
    pub fn points_at(self, tick: u32) -> Option<u32> {
        let curve = self.curve?;
        let ticks = u64::from(curve.seconds * TICKS_PER_SECOND).max(1);
        let (whole, part) =
            (u64::from(tick) * STRETCHES as u64 / ticks, u64::from(tick) * STRETCHES as u64 % ticks);
        let after = |count: usize| match curve.gains.get(..count) {
            Some(gains) => {
                gains.iter().map(|&digit| gain(digit, self.points)).sum::<u64>().min(self.points.into())
            }
            None => self.points.into(),
        };
        let whole = whole.min(STRETCHES as u64) as usize;
        let (before, next) = (after(whole), after(whole + 1));
        Some((before + (next - before) * part / ticks) as u32)
    }
}

/// How a score grew, in few enough digits for a challenge's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoreCurve {
    /// How long the battle lasted.
    pub seconds: u32,
    /// What each stretch added, as a digit for `gain`. The last stretch added the rest.
    gains: [u8; STRETCHES - 1],
}

/// Returns the points that a digit stands for. Their share of the final score goes with the digit's cube, so that the
/// small gains early in a battle keep their precision.
fn gain(digit: u8, score: u32) -> u64 {
    u64::from(score) * u64::from(digit).pow(3) / u64::from(RADIX - 1).pow(3)
}

impl ScoreCurve {
    pub const DIGITS: usize = SECONDS_DIGITS + STRETCHES - 1;
    const MOST_SECONDS: u32 = RADIX.pow(SECONDS_DIGITS as u32) - 1;

    /// `by_second` has the score at the end of each second, and `score` is the final one.
    pub fn of(by_second: &[u32], seconds: u32, score: u32) -> ScoreCurve {
        let mut sum = 0;
        let gains = std::array::from_fn(|stretch| {
            let passed = (by_second.len() * (stretch + 1) + STRETCHES / 2) / STRETCHES;
            let wanted = u64::from(by_second[..passed].last().copied().unwrap_or(0));
            // Each digit makes up for the rounding of those before it.
            let error = |&digit: &u8| (sum + gain(digit, score)).abs_diff(wanted);
            let digit = (0..RADIX as u8).min_by_key(error).unwrap_or(0);
            sum += gain(digit, score);
            digit
        });
        ScoreCurve { seconds: seconds.min(ScoreCurve::MOST_SECONDS), gains }
    }

    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Result<ScoreCurve, String> {
        let digits: Option<Vec<u8>> = text.chars().map(|sign| Some(sign.to_digit(RADIX)? as u8)).collect();
        let curve = digits.and_then(|digits| {
            let (seconds, gains) = digits.split_at_checked(SECONDS_DIGITS)?;
            let seconds = seconds.iter().fold(0, |number, &digit| number * RADIX + u32::from(digit));
            Some(ScoreCurve { seconds, gains: gains.try_into().ok()? })
        });
        curve.ok_or_else(|| {
            t!("a score's curve is not {count} letters and digits", count = ScoreCurve::DIGITS).to_string()
        })
    }
}

impl Display for ScoreCurve {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", Base36(self.seconds.into(), SECONDS_DIGITS))?;
        self.gains.iter().try_for_each(|&digit| write!(out, "{}", Base36(digit.into(), 1)))
    }
}
