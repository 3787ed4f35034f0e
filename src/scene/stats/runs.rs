//! The latest runs, each with its replay.

use crate::content::{ExpeditionId, LevelId, Rules, ShipId, Table};
use crate::replay::Summary;
use crate::scene::ui::row;
use crate::scene::{Action, Button, Ui};
use crate::view::{Clock, Colour, Pen, Pose, draw_hull};

pub struct RecentRun {
    pub text: String,
    summary: Summary,
}

impl RecentRun {
    pub fn of(text: String) -> Option<RecentRun> {
        Some(RecentRun { summary: Summary::of_replay(&text).ok()?, text })
    }
}

pub fn draw(ui: &mut Ui, runs: &[RecentRun]) {
    let muted = Pen::new(Colour::MUTED, 18.0);
    if runs.is_empty() {
        return ui.centred("Your latest runs will be here to watch", 480.0, muted);
    }
    for (number, RecentRun { summary, .. }) in runs.iter().enumerate() {
        let rect = row(180.0 + number as f32 * 126.0, 116.0);
        let expedition = ExpeditionId::parse(&summary.level)
            .map_or(summary.level.as_str(), |expedition| expedition.row().name);
        let level = LevelId::parse(&summary.level).map_or(expedition, |level| level.row().name);
        ui.blank(Button::new(Action::Replay(number as u8), level, rect));
        if let Ok(ship) = ShipId::parse(&summary.ship) {
            draw_hull(ui.frame, ship, rect.at(52.0, 58.0), Pose::of(&ship.sprite, 0.0));
        }
        let colour = if summary.result == "won" { Colour::GOLD } else { Colour::RED };
        ui.frame.text(level, rect.at(104.0, 27.0), Pen::new(Colour::TEXT, 22.0).within(370.0));
        let result = format_args!("{} at {}, {} kills", summary.result, Clock(summary.ticks), summary.kills);
        ui.frame.text(result, rect.at(104.0, 60.0), Pen::new(colour, 18.0).within(376.0));
        let plays = Rules::with_id(summary.rules).is_some();
        match plays {
            true => ui.frame.text(format_args!("seed {}", summary.seed), rect.at(104.0, 88.0), muted),
            false => ui.frame.text(
                format_args!("from release {}", summary.release),
                rect.at(104.0, 88.0),
                muted.within(270.0),
            ),
        };
        let verb = if plays { "WATCH >" } else { "BUILD >" };
        ui.frame.text(verb, rect.at(rect.w - 14.0, 88.0), Pen::new(Colour::XP, 18.0).right());
    }
}
