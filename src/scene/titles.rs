//! The words across the arena that open a level or a sector, and close a sector.

use super::Ui;
use crate::run::Run;
use crate::sim::{Expedition, Occasion, SectorPhase, TICK};
use crate::view::{Clock, Colour, Pen};

const SECONDS: f32 = 3.0;

/// Of words that appeared `since` seconds ago, and last so long.
pub fn opacity(since: f32, lasts: f32) -> f32 {
    (since * 5.0).min((lasts - since) * 2.0).clamp(0.0, 1.0)
}

fn draw_title(ui: &mut Ui, above: &str, title: &str, below: impl std::fmt::Display, opacity: f32) {
    if opacity > 0.0 {
        ui.centred(above, 340.0, Pen::new(Colour::XP.faded(opacity), 22.0));
        ui.centred(title, 380.0, Pen::new(Colour::TEXT.faded(opacity), 34.0).glowing());
        ui.centred(below, 420.0, Pen::new(Colour::GOLD.faded(opacity), 21.0));
    }
}

pub fn draw(run: &Run, ui: &mut Ui) {
    if let Some(expedition) = run.world.expedition() {
        draw_for_sector(expedition, ui);
    } else if let Some(level) = run.world.mode().level() {
        let variant = level.zone.variants[run.world.field().terrain().variant()].name;
        let above = if let Occasion::Daily(_) = run.plan.occasion { "DAILY RUN" } else { "" };
        let task = format_args!("{variant}. Survive {}", Clock(level.ticks()));
        draw_title(ui, above, level.name, task, opacity(run.moment().seconds() + 1.0, SECONDS + 1.0));
    }
}

fn draw_for_sector(expedition: &Expedition, ui: &mut Ui) {
    let (since, sector) = (expedition.phase_ticks() as f32 * TICK, expedition.sector());
    match expedition.phase() {
        SectorPhase::Fight if expedition.altar().is_none() => {
            let zone = if expedition.at().step == 0 { expedition.zone().row().name } else { "" };
            let (name, task) = expedition
                .entrance()
                .rule
                .map_or((sector.name, sector.task), |rule| (rule.row().name, rule.row().text));
            draw_title(ui, zone, name, task, opacity(since, SECONDS));
        }
        SectorPhase::Lull if expedition.was_fight_won() => {
            draw_title(ui, "", "CLEARED", "", opacity(since, 1.6))
        }
        SectorPhase::Lull => draw_title(ui, "", "IT GOT AWAY", "No reward", opacity(since, 1.6)),
        _ => {}
    }
}
