//! The latest runs, each with its replay.

use super::Message;
use crate::content::{ExpeditionId, LevelId, Rules, ShipId, Table};
use crate::replay::Summary;
use crate::sim::ModeId;
use crate::ui::{LEAD, Node, column, muted, pair, panel, row, space, text};
use crate::view::{Clock, Colour, Pose, draw_hull};

pub struct RecentRun {
    /// The run's replay.
    pub text: String,
    summary: Summary,
}

impl RecentRun {
    pub fn of(text: String) -> Option<RecentRun> {
        Some(RecentRun { summary: Summary::of_replay(&text).ok()?, text })
    }
}

fn run<'a>(number: usize, summary: &Summary) -> Node<'a> {
    let expedition =
        ExpeditionId::parse(&summary.level).map_or(t!("Unknown level"), |expedition| expedition.row().name);
    let level = LevelId::parse(&summary.level).map_or(expedition, |level| level.row().name);
    let level = if summary.is_against_the_dealer() { ModeId::Dealer.name() } else { level };
    let place = summary.trial.map_or(level, |trial| trial.row().name);
    let ship = ShipId::parse(&summary.ship);
    let time = Clock(summary.overtime_ticks.unwrap_or(summary.ticks));
    let (result, colour) = match summary.result.as_str() {
        _ if summary.overtime_ticks.is_some() => (t!("[Overtime] ended at {time}", time), Colour::FIRE),
        "won" => (t!("Won at {time}", time), Colour::GOLD),
        "lost" => (t!("Lost at {time}", time), Colour::RED),
        _ => (t!("Given up at {time}", time), Colour::SKY),
    };
    let tally = match summary.score {
        0 => t!("{n} kill" | "{n} kills", n = summary.kills),
        score => t!("{n} point" | "{n} points", n = score),
    };
    let can_be_played = Rules::with_id(summary.rules).is_some();
    let labels = [
        (summary.is_daily, t!(in "kind of run", "daily")),
        (!summary.partner.is_empty(), t!(in "kind of run", "co-op")),
        (summary.assisted, t!(in "kind of run", "assisted")),
        (summary.is_a_challenge, t!(in "kind of run", "challenge")),
    ];
    let labels: String =
        labels.into_iter().filter(|&(applies, _)| applies).map(|(_, label)| format!("{label}, ")).collect();
    let seed = &summary.seed;
    let origin = match (can_be_played, summary.has_typed_seed) {
        (true, true) => format!("{labels}{}", t!("typed [seed] {seed}", seed)),
        (true, false) => format!("{labels}{}", t!("[seed] {seed}", seed)),
        (false, _) => {
            t!("from release {release}", release = format_args!("{:.20}", summary.release)).to_string()
        }
    };
    let words = column([
        pair(
            text(place).size(LEAD),
            text(if can_be_played { t!("WATCH >") } else { t!("DETAILS >") }).colour(Colour::XP),
        ),
        text(format_args!("{result}, {tally}")).colour(colour),
        muted(origin),
    ]);
    let emblem = space().width(72.0).painted(move |frame, rect, _| {
        if let Ok(ship) = ship {
            draw_hull(frame, ship, rect.centre(), Pose::of(&ship.sprite, 0.0));
        }
    });
    row([emblem, words.gap(2.0)]).padding(12.0, 10.0).sends(Message::Replay(number), place)
}

pub fn list<'a>(runs: &[RecentRun]) -> Vec<Node<'a>> {
    let none = runs
        .is_empty()
        .then(|| panel([muted(t!("Your latest runs will be here to watch")).centred()]).padding(8.0, 40.0));
    runs.iter().enumerate().map(|(number, recent)| run(number, &recent.summary)).chain(none).collect()
}
