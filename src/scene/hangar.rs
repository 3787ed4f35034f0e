//! The ships, as playing cards.

use super::preview::Preview;
use super::ui::{COLUMN, cell, row};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::content::{EnemyId, ShipId, Table};
use crate::sim::{ModeId, Sandbox, Setup};
use crate::sound::Cue;
use crate::view::playing_card::{draw_card, draw_indices, draw_stock};
use crate::view::widgets::panel;
use crate::view::{Colour, Pen, list};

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
        let (ship, card) = (self.shown, Rect { w: 200.0, ..row(98.0, 280.0) });
        let (colour, weapon) = (Colour::of(ship.sprite.tint), ship.weapon);
        draw_stock(ui.frame, ship, card, 1.0);
        self.preview.draw_in(ui.frame, card);
        draw_indices(ui.frame, ship, card, 30.0);
        let words = Rect::new(card.right() + 10.0, card.y, COLUMN.w - card.w - 10.0, card.h);
        panel(ui.frame, words, Colour::EDGE);
        let words = words.grown(-10.0);
        let pen = |colour: Colour, size| Pen::new(colour, size).within(words.w);
        ui.frame.text(ship.name.to_uppercase(), words.at(0.0, 18.0), pen(colour, 32.0).glowing());
        let figures = format_args!("Hull {}  Speed {}", ship.hull, ship.speed);
        ui.frame.text(figures, words.at(0.0, 50.0), pen(Colour::MUTED, 18.0));
        ui.frame.paragraph(
            ship.innate_text(),
            Rect { y: words.y + 66.0, h: 92.0, ..words },
            pen(Colour::TEXT, 18.0),
        );
        let types = list(weapon.tags.damage_types().map(|(_, name, _)| name), "/");
        ui.frame.text(weapon.name, words.at(0.0, 176.0), pen(weapon.art.tint.into(), 20.0));
        ui.frame.text(types, words.at(0.0, 199.0), pen(Colour::MUTED, 18.0));
        ui.frame.text(
            format_args!("+ {}", weapon.partner.name),
            words.at(0.0, 225.0),
            pen(Colour::MUTED, 18.0),
        );
        ui.frame.text(
            format_args!("= {}", weapon.evolution.name),
            words.at(0.0, 249.0),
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
            let rect = cell(row(392.0, 150.0), 158.0, 4, place);
            ui.area(Button::new(Action::Ship(ship), ship.name, rect));
            // The one that is shown is drawn from the hand a little.
            let card = if ship == self.shown { Rect { y: rect.y - 5.0, ..rect } } else { rect };
            draw_card(ui.frame, ship, card, profile.owns(ship));
            if ship == self.shown {
                ui.frame.outline(card.grown(1.0), 11.0, 4.0, Colour::GOLD);
            }
            let (status, colour) = match profile.owns(ship) {
                true if profile.ship == ship => ("flying".into(), Colour::XP),
                true => ("owned".into(), Colour::MUTED),
                false if profile.has_a_free_ship() => ("FREE".into(), Colour::GOLD),
                false => (format!("${}", ship.price()), Colour::GOLD),
            };
            ui.frame.text(status, card.at(9.0, card.h - 17.0), Pen::new(colour, 18.0));
        }
        let (ship, rect) = (self.shown, row(872.0, 78.0));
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
