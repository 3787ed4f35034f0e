//! The latest runs, each with its replay.

use super::Message;
use crate::content::{ExpeditionId, LevelId, Rules, ShipId, Table};
use crate::replay::Summary;
use crate::sim::ModeId;
use crate::ui::{LEAD, Node, column, muted, pair, panel, row, space, text};
use crate::view::{Clock, Colour, Count, Pose, draw_hull};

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
        ExpeditionId::parse(&summary.level).map_or("Unknown level", |expedition| expedition.row().name);
    let level = LevelId::parse(&summary.level).map_or(expedition, |level| level.row().name);
    let level = if summary.is_against_the_dealer() { ModeId::Dealer.name() } else { level };
    let place = summary.trial.map_or(level, |trial| trial.row().name);
    let ship = ShipId::parse(&summary.ship);
    let (result, colour) = match summary.result.as_str() {
        _ if summary.overtime_ticks.is_some() => ("Overtime ended", Colour::FIRE),
        "won" => ("Won", Colour::GOLD),
        "lost" => ("Lost", Colour::RED),
        _ => ("Given up", Colour::SKY),
    };
    let can_be_played = Rules::with_id(summary.rules).is_some();
    let labels = [
        (summary.is_daily, "daily, "),
        (!summary.partner.is_empty(), "co-op, "),
        (summary.assisted, "assisted, "),
        (summary.is_a_challenge, "challenge, "),
        (summary.has_typed_seed, "typed "),
    ];
    let labels: String = labels.into_iter().filter_map(|(applies, label)| applies.then_some(label)).collect();
    let origin = if can_be_played {
        format!("{labels}seed {}", summary.seed)
    } else {
        format!("from release {:.20}", summary.release)
    };
    let words = column([
        pair(
            text(place).size(LEAD),
            text(if can_be_played { "WATCH >" } else { "DETAILS >" }).colour(Colour::XP),
        ),
        text(format_args!(
            "{result} at {}, {}",
            Clock(summary.overtime_ticks.unwrap_or(summary.ticks)),
            if summary.score > 0 { Count(summary.score, "point") } else { Count(summary.kills, "kill") }
        ))
        .colour(colour),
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
        .then(|| panel([muted("Your latest runs will be here to watch").centred()]).padding(8.0, 40.0));
    runs.iter().enumerate().map(|(number, recent)| run(number, &recent.summary)).chain(none).collect()
}
