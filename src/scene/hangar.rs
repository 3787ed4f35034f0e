//! The ships, as playing cards.

use super::preview::Preview;
use super::ui::{cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::content::{EnemyId, ShipId, Table};
use crate::sim::{ModeId, Sandbox, Setup};
use crate::sound::Cue;
use crate::view::widgets::{lit_panel, panel};
use crate::view::{Colour, Pen, Pose, list};

pub struct Hangar {
    shown: ShipId,
    preview: Preview,
}

impl Hangar {
    pub fn new(context: &Context) -> Hangar {
        Hangar::showing(context.profile().ship)
    }

    fn showing(shown: ShipId) -> Hangar {
        let mut preview = Preview::new(
            Setup::new(1, ModeId::Sandbox(Sandbox::Range(EnemyId::Wasp, 7)), shown),
            vec2(270.0, 300.0),
        );
        preview.advance(1.5, None);
        Hangar { shown, preview }
    }

    fn draw_face(&self, ui: &mut Ui) {
        let (ship, card) = (self.shown, row(100.0, 318.0));
        let (colour, weapon) = (Colour::of(ship.sprite.tint), ship.weapon);
        panel(ui.frame, card, colour);
        self.preview.draw_in(ui.frame, Rect { w: 206.0, ..card });
        ui.frame.text(ship.rank, card.at(14.0, 24.0), Pen::new(colour, 26.0));
        ui.frame.text(ship.rank, card.at(card.w - 14.0, card.h - 22.0), Pen::new(colour, 26.0).right());
        let (left, room) = (212.0, 272.0);
        let pen = |colour: Colour, size| Pen::new(colour, size).within(room);
        ui.frame.text(ship.name.to_uppercase(), card.at(left, 36.0), pen(colour, 32.0).glowing());
        ui.frame.text(
            format_args!("Hull {}  Speed {}", ship.hull, ship.speed),
            card.at(left, 72.0),
            pen(Colour::MUTED, 18.0),
        );
        ui.frame.paragraph(
            ship.innate_text(),
            Rect::new(card.x + left, card.y + 94.0, room, 96.0),
            pen(Colour::TEXT, 19.0),
        );
        let types = list(weapon.tags.damage_types().map(|(_, name, _)| name), "/");
        ui.frame.text(weapon.name, card.at(left, 208.0), pen(weapon.art.tint.into(), 20.0));
        ui.frame.text(types, card.at(left, 232.0), pen(Colour::MUTED, 18.0));
        ui.frame.text(
            format_args!("+ {}", weapon.partner.name),
            card.at(left, 262.0),
            pen(Colour::MUTED, 18.0),
        );
        ui.frame.text(
            format_args!("= {}", weapon.evolution.name),
            card.at(left, 287.0),
            pen(Colour::GOLD, 18.0),
        );
    }
}

impl Scene for Hangar {
    fn name(&self) -> &'static str {
        "hangar"
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        self.preview.advance(seconds, None);
        Transition::Stay
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Ship(ship) => *self = Hangar::showing(ship),
            Action::Select => context.save.change(|profile| profile.ship = self.shown),
            Action::Buy if context.save.change(|profile| profile.buy_ship(self.shown)) => {
                context.mixer.cue(Cue::Buy)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let profile = context.profile();
        ui.page("HANGAR", context);
        self.draw_face(ui);
        for (place, ship) in ShipId::all().enumerate() {
            let rect = cell(row(430.0, 128.0), 138.0, 4, place);
            let colour = Colour::of(ship.sprite.tint);
            ui.area(Button::new(Action::Ship(ship), ship.name, rect));
            if ship == self.shown {
                lit_panel(ui.frame, rect, colour)
            } else {
                panel(ui.frame, rect, Colour::EDGE)
            }
            ui.frame.text(ship.rank, rect.at(7.0, 15.0), Pen::new(colour.faded(0.8), 18.0));
            ui.frame.sprite(
                &ship.sprite,
                rect.at(rect.w / 2.0 + 3.0, 42.0),
                Pose::of(&ship.sprite, ui.seconds * 2.0).sized(19.0),
            );
            let name = ship.short_name().to_uppercase();
            ui.frame.text(
                name,
                rect.at(rect.w / 2.0, 86.0),
                Pen::new(Colour::TEXT, 18.0).centred().within(rect.w - 8.0),
            );
            let (status, colour) = match profile.owns(ship) {
                true if profile.ship == ship => ("selected".into(), Colour::XP),
                true => ("owned".into(), Colour::MUTED),
                false if profile.has_a_free_ship() => ("FREE".into(), Colour::GOLD),
                false => (format!("${}", ship.price()), Colour::GOLD),
            };
            ui.frame.text(status, rect.at(rect.w / 2.0, 110.0), Pen::new(colour, 18.0).centred());
        }
        let (ship, rect) = (self.shown, row(852.0, 84.0));
        let name = ship.name.to_uppercase();
        if !profile.owns(ship) {
            return ui.purchase(format_args!("BUY {name}"), profile.ship_price(ship), profile, rect);
        }
        let (verb, enabled) = if profile.ship == ship { ("SELECTED:", false) } else { ("SELECT", true) };
        ui.button(
            Button::new(Action::Select, format_args!("{verb} {name}"), rect)
                .enabled_if(enabled)
                .default_if(true),
        );
    }
}
