//! A month of Daily Deals, with the score of each first try.

use std::time::{Duration, UNIX_EPOCH};

use crate::base::Rect;
use crate::content::SECONDS_A_DAY;
use crate::profile::{Calendar, FlownDay};
use crate::ui::{LEAD, Message, Node, column, grid, muted, panel, row, space, step, text};
use crate::view::{Colour, Count, Frame, Grouped, Short};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
/// The first of January 1970 was a Thursday, which has this index in a week that starts on Monday.
const EPOCH_WEEKDAY: u32 = 3;

/// Returns the year, the month and the day of the month.
fn date_of(day: u32) -> [u32; 3] {
    let stamp = humantime::format_rfc3339(
        UNIX_EPOCH + Duration::from_secs(u64::from(day) * u64::from(SECONDS_A_DAY)),
    )
    .to_string();
    [0..4, 5..7, 8..10].map(|digits| stamp[digits].parse().unwrap_or(1))
}

/// A month, as its first day in days since 1970.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Month(u32);

impl Month {
    pub fn of(day: u32) -> Month {
        Month(day + 1 - date_of(day)[2])
    }

    pub fn earlier(self) -> Month {
        Month::of(self.0.saturating_sub(1))
    }

    pub fn later(self) -> Month {
        Month::of(self.0 + 31)
    }
}

fn mark_today(frame: &mut Frame, cell: Rect) {
    frame.outline(cell, 5.0, 2.0, Colour::GOLD);
}

fn flown_day<'a>(flown: FlownDay, is_today: bool) -> Node<'a> {
    let (colour, result) = match flown.winning_try {
        0 => (Colour::TEXT, "Not won".into()),
        1 => (Colour::GOLD, "Won at the first try".into()),
        number => (Colour::XP, format!("Won at try {number}")),
    };
    let [_, month, date] = date_of(flown.day);
    let (first, best) = (Grouped(flown.first_score.into()), Grouped(flown.best_score.into()));
    let details =
        format_args!("{result}. First score {first}, and best {best} in {}.", Count(flown.tries, "battle"));
    column([muted(date).centred(), text(Short(flown.first_score)).colour(colour).centred()])
        .gap(0.0)
        .painted(move |frame, rect, _| {
            frame.fill(rect, 5.0, colour.faded(0.18));
            if is_today {
                mark_today(frame, rect);
            }
        })
        .tip(format_args!("{date} {}", MONTHS[month as usize - 1]), details)
}

/// Returns the month's grid, in which a day that was missed shows only its date. `turns` are the messages that turn to
/// the month before and after.
pub fn page<'a, M: Message>(month: Month, today: u32, calendar: &Calendar, turns: [M; 2]) -> Node<'a> {
    let cell = |day: u32| match calendar.on(day) {
        Some(flown) => flown_day(flown, day == today),
        None if day == today => {
            text(day - month.0 + 1).centred().painted(|frame, rect, _| mark_today(frame, rect))
        }
        None => {
            text(day - month.0 + 1).colour(Colour::MUTED).centred().faded(if day < today { 1.0 } else { 0.5 })
        }
    };
    let weekdays =
        ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"].map(|name| text(name).colour(Colour::SKY).centred());
    let blanks = (0..(month.0 + EPOCH_WEEKDAY) % 7).map(|_| space());
    let days = (month.0..month.later().0).map(|day| cell(day).height(30.0));
    let [year, number, _] = date_of(month.0);
    let [earlier, later] = turns;
    let has_earlier = calendar.days().iter().any(|flown| flown.day < month.0);
    let has_later = month < Month::of(today);
    let title = text(format_args!("{} {year}", MONTHS[number as usize - 1])).size(LEAD).centred();
    let title = match has_earlier || has_later {
        true => row([
            step(earlier, "<", "Earlier month", has_earlier),
            title,
            step(later, ">", "Later month", has_later),
        ]),
        false => title,
    };
    panel([title, grid(7, weekdays.into_iter().chain(blanks).chain(days)).gap(3.0).grow(1.0)])
        .padding(8.0, 8.0)
        .grow(1.0)
}
