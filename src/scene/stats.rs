//! Records, ship by ship.

use super::ui::row;
use super::{Action, Context, Scene, Transition, Ui};
use crate::content::{ShipId, Table};
use crate::view::widgets::panel;
use crate::view::{Clock, Colour, Pen};

pub struct Stats;

/// Each column's heading and right edge.
const COLUMNS: [(&str, f32); 5] =
    [("runs", 172.0), ("wins", 236.0), ("kills", 330.0), ("best", 400.0), ("combo", 480.0)];

impl Scene for Stats {
    fn name(&self) -> &'static str {
        "stats"
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        if action == Action::Back { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("STATS", context);
        let table = row(110.0, 730.0);
        panel(ui.frame, table, Colour::EDGE);
        for (heading, right) in COLUMNS {
            ui.frame.text(heading, table.at(right, 32.0), Pen::new(Colour::MUTED, 18.0).right());
        }
        for (line, (ship, record)) in ShipId::all().zip(context.profile().records).enumerate() {
            let (y, opacity) = (84.0 + line as f32 * 55.0, if record.runs > 0 { 1.0 } else { 0.4 });
            let name = ship.name.replace("King of ", "K.");
            ui.frame.text(
                name,
                table.at(14.0, y),
                Pen::new(Colour::of(ship.sprite.tint).faded(opacity), 20.0),
            );
            let values = [
                &record.runs as &dyn std::fmt::Display,
                &record.wins,
                &record.kills,
                &Clock(record.best_ticks),
                &record.best_combo,
            ];
            for (value, (_, right)) in values.into_iter().zip(COLUMNS) {
                ui.frame.text(value, table.at(right, y), Pen::new(Colour::TEXT.faded(opacity), 19.0).right());
            }
        }
    }
}
