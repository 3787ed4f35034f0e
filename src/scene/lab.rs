//! Inside the Research Lab: unlock a weapon, or switch one off.

use super::ui::{cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui, cards};
use crate::content::{BuildingId, Table, WeaponId};
use crate::profile::{LEAST_WEAPONS, Profile};
use crate::sim::{Card, Item};
use crate::sound::Cue;
use crate::view::widgets::{lit_panel, panel};
use crate::view::{Colour, Pen, Pose};

pub struct Lab {
    shown: WeaponId,
}

impl Lab {
    pub fn new(profile: &Profile) -> Lab {
        Lab { shown: WeaponId::all().find(|&weapon| !profile.has_unlocked(weapon)).unwrap_or_default() }
    }
}

impl Scene for Lab {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Weapon(weapon) => self.shown = weapon,
            Action::Select => context.save.change(|profile| profile.switch(self.shown)),
            Action::Buy if context.save.change(|profile| profile.research(self.shown)) => {
                context.mixer.cue(Cue::Buy)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (profile, shown) = (context.profile(), self.shown);
        ui.page("WEAPONS", context);
        let card = row(100.0, 194.0);
        cards::draw_face(ui, Card::Level(Item::Weapon(shown)), 1, card);
        ui.frame.text(
            format_args!("+ {}", shown.partner.name),
            card.at(126.0, 145.0),
            Pen::new(Colour::MUTED, 18.0),
        );
        ui.frame.text(
            format_args!("= {}", shown.evolution.name),
            card.at(126.0, 170.0),
            Pen::new(Colour::GOLD, 18.0),
        );
        for weapon in WeaponId::all() {
            let (place, art) = (weapon.index(), &weapon.row().art);
            let rect = cell(row(306.0, 126.0), 134.0, 3, place);
            ui.area(Button::new(Action::Weapon(weapon), weapon.name, rect));
            if weapon == shown {
                lit_panel(ui.frame, rect, art.tint.into())
            } else {
                panel(ui.frame, rect, Colour::EDGE)
            }
            let (status, colour) = match (profile.has_unlocked(weapon), profile.arsenal().has(weapon)) {
                (false, _) => ("locked", Colour::GOLD),
                (_, true) => ("in the cards", Colour::XP),
                (_, false) => ("off", Colour::MUTED),
            };
            ui.frame.sprite(art, rect.at(rect.w / 2.0, 38.0), Pose::of(art, ui.seconds * 2.0).sized(20.0));
            ui.frame.text(
                weapon.name,
                rect.at(rect.w / 2.0, 82.0),
                Pen::new(Colour::TEXT, 18.0).centred().within(rect.w - 8.0),
            );
            ui.frame.text(status, rect.at(rect.w / 2.0, 107.0), Pen::new(colour, 18.0).centred());
        }
        let rect = row(854.0, 84.0);
        match profile.price_of(BuildingId::ResearchLab).filter(|_| !profile.has_unlocked(shown)) {
            Some(price) => ui.purchase(format_args!("UNLOCK {}", shown.name), price, profile, rect),
            None if !profile.can_switch(shown) => {
                ui.button(
                    Button::new(Action::Select, format_args!("AT LEAST {LEAST_WEAPONS} STAY ON"), rect)
                        .enabled_if(false),
                );
            }
            None => {
                let label = if profile.arsenal().has(shown) { "SWITCH OFF" } else { "SWITCH ON" };
                ui.button(Button::new(Action::Select, label, rect).default_if(true));
            }
        }
    }
}
