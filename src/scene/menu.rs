//! The first screen.

use super::base::Base;
use super::hangar::Hangar;
use super::levels::Levels;
use super::options::Options;
use super::stats::{Stats, Tab};
use super::ui::across;
use super::{Action, Battle, Button, Context, Request, Scene, Transition, Ui};
use crate::base::{Rect, Vec2, sin, vec2};
use crate::content::{LevelId, ShipId};
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::banner;
use crate::view::{Colour, Pose, draw_engine, draw_hull};

pub struct Menu;

const fn slot(number: i8) -> Rect {
    Rect::new(50.0, 560.0 + number as f32 * 94.0, 440.0, 84.0)
}

impl Scene for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue => Battle::continued(context).map_or(Transition::Stay, Transition::push),
            Action::Back => {
                context.requests.push(Request::Leave);
                Transition::Stay
            }
            Action::Campaign if context.profile().runs() == 0 && context.left_run.is_none() => {
                let seed = context.seeds.bits();
                Transition::push(Battle::planned(context.profile().plan(seed, LevelId::default())))
            }
            Action::Campaign => Transition::push(Levels::default()),
            Action::Build => Transition::push(Base::new(context.profile())),
            Action::Hangar => Transition::push(Hangar::new(context)),
            Action::Stats => Transition::push(Stats::on(Tab::Ships, context)),
            Action::Options => Transition::push(Options::new(context, false)),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (profile, seconds) = (context.profile(), ui.seconds);
        let level = profile.current_level();
        draw_scenery(ui.frame, Setting::of(level, seconds), &context.options());
        ui.credits(context, 36.0);
        banner(ui.frame, "ROGUE", vec2(270.0, 132.0), 20.5, Colour::COLD, seconds);
        banner(ui.frame, "CRAFT", vec2(270.0, 236.0), 20.5, Colour::GOLD, seconds - 0.5);
        let (size, y) = if context.left_run.is_some() { (20.0, 355.0) } else { (30.0, 395.0) };
        let pose = Pose::of(&profile.ship.sprite, seconds * 3.0).sized(size);
        let pose = Pose { up: Vec2::heading(sin(seconds * 0.7 + 1.57) * 0.07), ..pose };
        let pos = vec2(270.0 + sin(seconds * 0.7) * 26.0, y + sin(seconds * 1.6) * 6.0);
        ui.frame.shadow(pos, size * 3.6, Colour::GROUND.faded(0.7));
        draw_engine(ui.frame, pos, pose);
        draw_hull(ui.frame, profile.ship, pos, pose);

        ui.continue_entry(context, slot(-1));
        let campaign =
            Button::new(Action::Campaign, "CAMPAIGN", slot(0)).default_if(context.left_run.is_none());
        ui.entry(campaign, format_args!("Level {}: {}", level.number(), level.name));
        let build = Button::new(Action::Build, "BUILD", slot(1));
        match profile.affordable_buildings() {
            0 => ui.entry(build, "Win credits, raise a base"),
            1 => ui.entry(build, "1 upgrade within reach"),
            count => ui.entry(build, format_args!("{count} upgrades within reach")),
        }
        let fleet =
            format_args!("{}; {} of {} ships", profile.ship.name, profile.ships().count(), ShipId::COUNT);
        let hangar = Button::new(Action::Hangar, "HANGAR", slot(2));
        if profile.has_a_free_ship() {
            ui.entry(hangar, "A ship of your choice is free")
        } else {
            ui.entry(hangar, fleet)
        }
        ui.button(Button::new(Action::Stats, "STATS", across(slot(3), 0, 2)));
        ui.button(Button::new(Action::Options, "OPTIONS", across(slot(3), 1, 2)));
    }
}
