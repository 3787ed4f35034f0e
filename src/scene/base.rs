//! The Build screen.

use super::ui::row;
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::{Rect, vec2};
use crate::content::{BuildingId, Stat};
use crate::sound::Cue;
use crate::view::widgets::panel;
use crate::view::{Colour, Pen};

#[derive(Default)]
pub struct Base {
    shown: BuildingId,
}

impl Scene for Base {
    fn name(&self) -> &'static str {
        "build"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Buy if context.save.change(|profile| profile.raise(self.shown)) => {
                context.mixer.cue(Cue::Buy)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, ui: &mut Ui) {
        let (profile, building) = (context.profile(), self.shown);
        let level = profile.level_of(building);
        ui.page("BUILD", context);
        let rows = building.sprite.frames[0];
        for (storey, line) in rows.iter().rev().enumerate() {
            let built = level > 0 && storey < usize::from(level) + 3;
            let pen = Pen::new(Colour::SKY.faded(if built { 1.0 } else { 0.16 }), 30.0).glowing();
            ui.centred(line, 430.0 - storey as f32 * 32.0, pen);
        }
        ui.centred("=".repeat(40), 456.0, Pen::new(Colour::EDGE, 20.0));
        let card: Rect = row(500.0, 300.0);
        panel(ui.frame, card, Colour::SKY);
        ui.frame.text(building.name, card.at(24.0, 40.0), Pen::new(Colour::SKY, 30.0).glowing());
        let next = (level + 1).min(building.tiers.len() as u8);
        ui.frame.text(
            format_args!("level {level} of {}", building.tiers.len()),
            card.at(card.w - 24.0, 40.0),
            Pen::new(Colour::MUTED, 18.0).right(),
        );
        let lines = [
            ("Hull", Stat::Hull, 1.0, ""),
            ("Speed", Stat::Speed, 100.0, "%"),
            ("Weapon slots", Stat::WeaponSlots, 1.0, ""),
            ("Passive slots", Stat::PassiveSlots, 1.0, ""),
        ];
        for (line, (name, stat, scale, unit)) in lines.into_iter().enumerate() {
            let at = card.at(24.0, 104.0 + line as f32 * 48.0);
            let [now, then] = [level, next].map(|level| (building.bonus(level, stat) * scale).round() as u32);
            ui.frame.text(name, at, Pen::new(Colour::TEXT, 22.0));
            let (text, colour) = if now == then {
                (format!("+{now}{unit}"), Colour::MUTED)
            } else {
                (format!("+{now}{unit} > +{then}{unit}"), Colour::GOLD)
            };
            ui.frame.text(text, vec2(card.right() - 24.0, at.y), Pen::new(colour, 22.0).right());
        }
        let rect = row(852.0, 84.0);
        let button =
            match profile.price_of(building).map(|price| (price, price.saturating_sub(profile.credits))) {
                None => Button::new(Action::Buy, "COMPLETE", rect).enabled_if(false),
                Some((price, 0)) => Button::new(Action::Buy, format!("BUILD LEVEL {next}  ${price}"), rect),
                Some((price, missing)) => {
                    Button::new(Action::Buy, format!("${price}: NEED ${missing} MORE"), rect)
                        .enabled_if(false)
                }
            };
        ui.button(button.default_if(true));
    }
}
