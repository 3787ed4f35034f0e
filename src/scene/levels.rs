//! The list of levels.

use super::ui::row;
use super::{Action, Battle, Button, Context, Scene, Transition, Ui};
use crate::content::{LevelId, Table};
use crate::view::{Clock, Colour, Pen, Pose};

pub struct Levels;

impl Scene for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Level(level) => Transition::via_home(Battle::campaign(level, context)),
            Action::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        ui.page("CAMPAIGN", context);
        let profile = context.profile();
        for level in LevelId::all() {
            let (rect, open) =
                (row(112.0 + f32::from(level.number()) * 162.0, 150.0), profile.is_open(level));
            let button = Button::new(Action::Level(level), level.name, rect).enabled_if(open);
            let colour = ui.blank(button.default_if(level == profile.current_level()));
            let (boss, emblem) = (&level.zone.boss.sprite, rect.at(72.0, 75.0));
            ui.frame.halo(
                emblem,
                72.0,
                Colour::hex(level.zone.palette[0]).faded(if open { 0.9 } else { 0.3 }),
            );
            ui.frame.sprite(
                boss,
                emblem,
                Pose::of(boss, ui.seconds * 2.0).sized(13.5).faded(if open { 1.0 } else { 0.25 }),
            );
            let muted = Pen::new(Colour::MUTED, 18.0).within(340.0);
            ui.frame.text(
                format_args!("{} {}", level.number(), level.name),
                rect.at(146.0, 32.0),
                Pen::new(colour, 25.0),
            );
            ui.frame.text(level.zone.place, rect.at(146.0, 65.0), muted);
            ui.frame.text(
                format_args!("Survive {}, threat x{:.1}", Clock(level.ticks()), level.difficulty),
                rect.at(146.0, 91.0),
                muted,
            );
            let at = rect.at(146.0, 121.0);
            match (profile.has_cleared(level), open) {
                (true, _) => ui.frame.text("Cleared; reward paid", at, Pen::new(Colour::XP, 18.0)),
                (_, true) => ui.frame.text(
                    format_args!("First win pays ${}", level.reward),
                    at,
                    Pen::new(Colour::GOLD, 18.0),
                ),
                _ => ui.frame.text(format_args!("Win level {} to open", level.number() - 1), at, muted),
            };
        }
    }
}
