//! A month of Daily Deals, with the score of each first try.

use std::time::{Duration, UNIX_EPOCH};

use crate::base::{Rect, Text};
use crate::content::SECONDS_A_DAY;
use crate::profile::{Calendar, FlownDay};
use crate::ui::{LEAD, Message, Node, column, grid, muted, panel, row, space, step, text};
use crate::view::{Colour, Frame, Grouped, Short};

/// Each month's name as a heading and in a date, which differ in some languages.
const MONTHS: [(Text, Text); 12] = [
    (t!(in "month", "January"), t!(in "month in a date", "January")),
    (t!(in "month", "February"), t!(in "month in a date", "February")),
    (t!(in "month", "March"), t!(in "month in a date", "March")),
    (t!(in "month", "April"), t!(in "month in a date", "April")),
    (t!(in "month", "May"), t!(in "month in a date", "May")),
    (t!(in "month", "June"), t!(in "month in a date", "June")),
    (t!(in "month", "July"), t!(in "month in a date", "July")),
    (t!(in "month", "August"), t!(in "month in a date", "August")),
    (t!(in "month", "September"), t!(in "month in a date", "September")),
    (t!(in "month", "October"), t!(in "month in a date", "October")),
    (t!(in "month", "November"), t!(in "month in a date", "November")),
    (t!(in "month", "December"), t!(in "month in a date", "December")),
];
const WEEKDAYS: [Text; 7] = [
    t!(in "weekday", "Mo"),
    t!(in "weekday", "Tu"),
    t!(in "weekday", "We"),
    t!(in "weekday", "Th"),
    t!(in "weekday", "Fr"),
    t!(in "weekday", "Sa"),
    t!(in "weekday", "Su"),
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
        0 => (Colour::TEXT, t!("Not won.").to_string()),
        1 => (Colour::GOLD, t!("Won at the first try.").to_string()),
        number => (Colour::XP, t!("Won at try {number}.", number).to_string()),
    };
    let [_, month, date] = date_of(flown.day);
    let (first, best) = (Grouped(flown.first_score.into()), Grouped(flown.best_score.into()));
    let scores = t!(
        "First score {first}, and best {best} in {n} battle."
            | "First score {first}, and best {best} in {n} battles.",
        n = flown.tries,
        first,
        best
    );
    let (_, month) = MONTHS[month as usize - 1];
    column([muted(date).centred(), text(Short(flown.first_score)).colour(colour).centred()])
        .gap(0.0)
        .painted(move |frame, rect, _| {
            frame.fill(rect, 5.0, colour.faded(0.18));
            if is_today {
                mark_today(frame, rect);
            }
        })
        .tip(t!("{day} {month}", day = date, month), format_args!("{result} {scores}"))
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
    let weekdays = WEEKDAYS.map(|name| text(name).colour(Colour::SKY).centred());
    let blanks = (0..(month.0 + EPOCH_WEEKDAY) % 7).map(|_| space());
    let days = (month.0..month.later().0).map(|day| cell(day).height(30.0));
    let [year, number, _] = date_of(month.0);
    let [earlier, later] = turns;
    let has_earlier = calendar.days().iter().any(|flown| flown.day < month.0);
    let has_later = month < Month::of(today);
    let (name, _) = MONTHS[number as usize - 1];
    let title = text(t!("{month} {year}", month = name, year)).size(LEAD).centred();
    let title = match has_earlier || has_later {
        true => row([
            step(earlier, "<", t!("Earlier month"), has_earlier),
            title,
            step(later, ">", t!("Later month"), has_later),
        ]),
        false => title,
    };
    panel([title, grid(7, weekdays.into_iter().chain(blanks).chain(days)).gap(3.0).grow(1.0)])
        .padding(8.0, 8.0)
        .grow(1.0)
}
