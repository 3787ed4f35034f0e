//! The pause screen: the build, its recipes and the seed.

use super::options::Options;
use super::relics::Relics;
use super::ui::{across, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::content::MASTERY_LEVEL;
use crate::run::SharedRun;
use crate::sim::{Build, Item};
use crate::view::widgets::{panel, veil};
use crate::view::{Colour, Pen, Pose};

pub struct Pause {
    run: SharedRun,
    /// Giving up takes a second press.
    doubting: bool,
}

impl Pause {
    pub fn new(run: SharedRun) -> Pause {
        Pause { run, doubting: false }
    }
}

fn draw_build(ui: &mut Ui, build: &Build) {
    let muted = Pen::new(Colour::MUTED, 18.0);
    let mut rect = row(138.0, 72.0);
    for held in build.weapons.iter().take(5) {
        let (weapon, partner) = (held.id, build.level_of(Item::Passive(held.id.partner)));
        let art = if held.evolved { &weapon.evolution.art } else { &weapon.art };
        panel(ui.frame, rect, if held.evolved { Colour::GOLD } else { Colour::EDGE });
        ui.frame.sprite(art, rect.at(34.0, 36.0), Pose::of(art, ui.seconds * 3.0).sized(17.0));
        let modifier = held.modifier.map_or(String::new(), |modifier| format!(", {}", modifier.name));
        if held.evolved {
            ui.frame.text(held.name(), rect.at(70.0, 23.0), Pen::new(Colour::GOLD, 20.0));
            ui.frame.text(
                format_args!("{} {}{modifier}", weapon.name, held.level),
                rect.at(70.0, 51.0),
                muted,
            );
        } else {
            let width = ui.frame.text(
                format_args!("{} {}/{}", weapon.name, held.level, held.level.max(MASTERY_LEVEL)),
                rect.at(70.0, 23.0),
                Pen::new(art.tint, 19.0),
            );
            let result = Pen::new(Colour::GOLD, 18.0).right().within(rect.w - 86.0 - width);
            ui.frame.text(format_args!("= {}", weapon.evolution.name), rect.at(rect.w - 10.0, 23.0), result);
            ui.frame.text(
                format_args!("+ {} {partner}/{MASTERY_LEVEL}{modifier}", weapon.partner.name),
                rect.at(70.0, 51.0),
                muted,
            );
        }
        rect.y += 78.0;
    }
    let mut y = rect.y + 16.0;
    for &(passive, level) in &build.passives {
        ui.frame.sprite(&passive.art, row(y, 0.0).at(34.0, 0.0), Pose::of(&passive.art, 0.0).sized(10.5));
        ui.frame.text(
            format_args!("{} {level}", passive.name),
            row(y, 0.0).at(70.0, 0.0),
            Pen::new(Colour::TEXT, 19.0),
        );
        y += 28.0;
    }
    for hand in build.hands.made() {
        let (area, pen) = (row(y - 8.0, 48.0), Pen::new(Colour::GOLD, 18.0));
        // With five weapons, or with relics, there is room only for what a hand gives.
        y += match y < 640.0 && build.relics.is_empty() {
            true => {
                ui.frame.paragraph(format_args!("{}, {}. {}.", hand.name, hand.gives, hand.needs), area, pen)
            }
            false => ui.frame.paragraph(format_args!("{}, {}.", hand.name, hand.gives), area, pen),
        };
    }
}

impl Scene for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let doubting = std::mem::take(&mut self.doubting);
        match action {
            Action::Options => Transition::push(Options::new(context, true)),
            Action::Relics => Transition::push(Relics::of(self.run.borrow().world.player().build())),
            Action::Quit if doubting || self.run.borrow().show.is_some() => {
                self.run.borrow_mut().abandoned = true;
                Transition::Pop
            }
            Action::Quit => {
                self.doubting = true;
                Transition::Stay
            }
            _ => {
                self.run.borrow_mut().resume();
                Transition::Pop
            }
        }
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        let run = self.run.borrow();
        veil(ui.frame, 0.92);
        ui.centred("PAUSED", 62.0, Pen::new(Colour::TEXT, 42.0).glowing());
        ui.centred(
            format_args!("{}, seed {}", run.plan.mode.name(), run.plan.seed),
            108.0,
            Pen::new(Colour::MUTED, 18.0),
        );
        draw_build(ui, run.world.player().build());
        Relics::draw_button(ui, run.world.player().build(), row(676.0, 74.0));
        ui.button(Button::new(Action::Resume, "RESUME", row(760.0, 84.0)).default_if(true));
        ui.button(Button::new(Action::Options, "OPTIONS", across(row(856.0, 76.0), 0, 2)));
        let quit = match (run.show.is_some(), self.doubting) {
            (true, _) => "LEAVE",
            (_, true) => "REALLY GIVE UP?",
            _ => "GIVE UP",
        };
        ui.button(
            Button::new(Action::Quit, quit, across(row(856.0, 76.0), 1, 2)).enabled_if(!run.world.is_won()),
        );
    }

    fn patience(&self) -> Option<f32> {
        Some(1.0)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
