//! The game's balance targets, each beside what the bots measure.

mod cards;
mod coop;
mod expedition;
mod fight;
mod long_game;
mod survey;
mod targets;
mod victories;
mod zones;

use std::fmt::{self, Display};

pub use survey::Survey;
pub use targets::Row;

const NO_LIMIT: f32 = f32::MAX;

/// Rounds to a tenth. With whole numbers, a narrow miss would seem to meet its target.
fn tenths(figure: f32) -> f32 {
    ((f64::from(figure) * 10.0).round() / 10.0) as f32
}

/// One line of the balance report: a measure, with its target and its verdict.
pub struct Line {
    pub measure: String,
    pub target: String,
    pub measured: String,
    /// This is `None` for a figure that has no target.
    pub met: Option<bool>,
}

impl Line {
    /// Makes a line that has no target.
    fn note(measure: impl Display, measured: impl Display) -> Line {
        Line {
            measure: measure.to_string(),
            target: String::new(),
            measured: measured.to_string(),
            met: None,
        }
    }

    /// Makes a line that names the three commonest killers, each with its share.
    fn killers(measure: impl Display, mut killers: Vec<&str>) -> Line {
        killers.sort_unstable();
        let mut ranked: Vec<_> = killers.chunk_by(|a, b| a == b).collect();
        ranked.sort_by_key(|kills| std::cmp::Reverse(kills.len()));
        let shares: Vec<_> = ranked
            .iter()
            .take(3)
            .map(|kills| format!("{} {}%", kills[0], 100 * kills.len() / killers.len()))
            .collect();
        Line::note(measure, shares.join(", "))
    }

    /// Makes a line whose target is met if the estimate lies from `target.0` to `target.1`.
    fn judged(measure: impl Display, target: (f32, f32), unit: &str, estimate: Estimate) -> Line {
        let target_text = match (tenths(target.0), tenths(target.1)) {
            (low, NO_LIMIT) => format!("{low}{unit} or more"),
            (0.0, high) => format!("at most {high}{unit}"),
            (low, high) if low < 0.0 => format!("{low} to {high}{unit}"),
            (low, high) if low == high => format!("{low}{unit}"),
            (low, high) => format!("{low}-{high}{unit}"),
        };
        Line {
            measure: measure.to_string(),
            target: target_text,
            measured: estimate.text(unit),
            met: Some((target.0..=target.1).contains(&estimate.value)),
        }
    }
}

/// A line is shown as a row of a Markdown table.
impl Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let verdict = self.met.map_or("", |met| if met { "met" } else { "MISSED" });
        write!(out, "| {:48} | {:14} | {:20} | {verdict:6} |", self.measure, self.target, self.measured)
    }
}

/// A figure with its 95% interval. The interval is only shown: whether a target is met depends on the figure alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

/// A 95% interval reaches this many standard deviations to each side.
const Z: f32 = 1.96;

impl Estimate {
    fn text(self, unit: &str) -> String {
        if self.value.is_nan() {
            return "never occurred".into();
        }
        let separator = if self.low < 0.0 { " to " } else { "-" };
        format!("{}{unit} ({:.0}{separator}{:.0})", tenths(self.value), self.low, self.high)
    }

    fn exactly(value: f32) -> Estimate {
        Estimate { value, low: value, high: value }
    }

    /// Estimates a percentage, with Wilson's interval. With no samples it is NaN, which meets no target.
    pub fn share(hits: usize, of: usize) -> Estimate {
        let count = of as f32;
        let share = hits as f32 / of as f32;
        let margin = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
        let bound = |margin: f32| 100.0 * ((share + Z * Z / (2.0 * count) + margin) / (1.0 + Z * Z / count));
        Estimate {
            value: 100.0 * hits as f32 / count,
            low: if hits == 0 { 0.0 } else { bound(-margin) },
            high: if hits == of { 100.0 } else { bound(margin) },
        }
    }

    /// Estimates a median. Its interval runs between the sorted values that lie `Z * sqrt(count) / 2` places to each
    /// side of the middle. With no values it is NaN, which meets no target.
    pub fn median(values: impl Iterator<Item = f32>) -> Estimate {
        let mut values: Vec<f32> = values.collect();
        values.sort_by(f32::total_cmp);
        let middle = values.len() / 2;
        let reach = (Z * (values.len() as f32).sqrt() / 2.0).ceil() as usize;
        match values.last() {
            None => Estimate::exactly(f32::NAN),
            Some(&last) => Estimate {
                value: values[middle],
                low: values[middle.saturating_sub(reach)],
                high: *values.get(middle + reach).unwrap_or(&last),
            },
        }
    }

    /// Estimates the difference of two independent figures.
    fn minus(self, other: Estimate) -> Estimate {
        let value = self.value - other.value;
        let [own, others] = [self, other].map(|one| (one.high - one.low) / 2.0);
        let margin = (own * own + others * others).sqrt();
        Estimate { value, low: value - margin, high: value + margin }
    }
}
