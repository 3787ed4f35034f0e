//! Records ship by ship, the grid of crowns, and the awards.

use std::fmt::Display;

use super::pages::Entry;
use crate::base::Rect;
use crate::content::{AchievementId, ExpeditionId, Grant, LevelId, Measure, ShipId, Table};
use crate::profile::{ExpeditionRecord, Profile};
use crate::scene::Ui;
use crate::scene::ui::row;
use crate::view::widgets::panel;
use crate::view::{Clock, Colour, Pen};

const TABLE: Rect = row(180.0, 650.0);
/// Each column's heading and right edge.
const COLUMNS: [(&str, f32); 5] =
    [("runs", 172.0), ("wins", 236.0), ("kills", 330.0), ("best", 400.0), ("combo", 480.0)];

/// Draws the table's box and the ships' names, and gives each ship's line its height in the box.
fn ship_lines(ui: &mut Ui, profile: &Profile) -> impl Iterator<Item = (ShipId, f32)> + use<> {
    let lines = ShipId::all().map(|ship| (ship, 86.0 + ship as u8 as f32 * 48.0));
    panel(ui.frame, TABLE, Colour::EDGE);
    for (ship, y) in lines.clone() {
        let colour = Colour::of(ship.sprite.tint).faded(if profile.owns(ship) { 1.0 } else { 0.45 });
        ui.frame.text(ship.short_name(), TABLE.at(14.0, y), Pen::new(colour, 20.0));
    }
    lines
}

pub fn draw_ships(ui: &mut Ui, profile: &Profile) {
    for (ship, y) in ship_lines(ui, profile) {
        let record = profile.records[ship.index()];
        let values: [&dyn Display; 5] =
            [&record.runs, &record.wins, &record.kills, &Clock(record.best_ticks), &record.best_combo];
        for (value, (_, right)) in values.into_iter().zip(COLUMNS) {
            let (value, colour) =
                if record.runs > 0 { (value, Colour::TEXT) } else { (&"-" as _, Colour::EDGE) };
            ui.frame.text(value, TABLE.at(right, y), Pen::new(colour, 19.0).right());
        }
    }
    for (heading, right) in COLUMNS {
        ui.frame.text(heading, TABLE.at(right, 36.0), Pen::new(Colour::MUTED, 18.0).right());
    }
    let (runs, kills) = (profile.runs(), profile.measure(Measure::Kills));
    ui.centred(format_args!("In all: {runs} runs, {kills} kills"), 856.0, Pen::new(Colour::MUTED, 18.0));
    for expedition in ExpeditionId::all().filter(|&expedition| profile.can_set_out_on(expedition)) {
        let ExpeditionRecord { runs, wins, most_sectors } = profile.expeditions[expedition.index()];
        let record = format_args!("{}: won {wins} of {runs}, best {most_sectors} sectors", expedition.name);
        ui.centred(record, 890.0 + f32::from(expedition as u8) * 30.0, Pen::new(Colour::XP, 18.0));
    }
}

pub fn draw_crowns(ui: &mut Ui, profile: &Profile) {
    let column = |level: LevelId| 160.0 + f32::from(level.number()) * 73.0;
    for (ship, y) in ship_lines(ui, profile) {
        for level in LevelId::all() {
            let (sign, pen) = match profile.crowns[ship.index()].has(level) {
                true => ("vVv", Pen::new(Colour::GOLD, 24.0).glowing()),
                false => ("...", Pen::new(Colour::EDGE, 20.0)),
            };
            ui.frame.text(sign, TABLE.at(column(level), y), pen.centred());
        }
    }
    for level in LevelId::all() {
        ui.frame.text(
            format_args!("Lv {}", level.number()),
            TABLE.at(column(level), 24.0),
            Pen::new(Colour::TEXT, 18.0).centred(),
        );
        ui.frame.text(
            format_args!("${}", level.crown()),
            TABLE.at(column(level), 48.0),
            Pen::new(Colour::GOLD, 18.0).centred(),
        );
    }
    let (won, all) = (profile.measure(Measure::Crowns), ShipId::COUNT * LevelId::COUNT);
    ui.centred(format_args!("{won} of {all}. Kill the boss, and win."), 870.0, Pen::new(Colour::MUTED, 18.0));
}

pub fn awards(profile: &Profile) -> Vec<Entry> {
    let entry = |award: AchievementId| {
        let (earned, boost) =
            (profile.achievements.has(award), format!("{} +{}", award.boost.stat.label, award.boost));
        let entry = match earned {
            true => Entry::new(award.name, Colour::GOLD).aside("earned"),
            false => Entry::new(award.name, Colour::TEXT).aside(format_args!(
                "{}/{}",
                profile.measure(award.measure),
                award.target
            )),
        };
        let entry = entry.text(format_args!("{}: ${}", award.task(), award.credits));
        match (earned, (award as u8) < profile.grants(Grant::Boosts)) {
            (true, true) => entry.line(format_args!("{boost}, switched on"), Colour::XP),
            _ => entry.note(format_args!("{boost}, with Archive {}", award as u8 / 10 + 1)),
        }
    };
    AchievementId::all().map(entry).collect()
}
