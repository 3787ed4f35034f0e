//! The choice of cards.

use super::ui::{across, row};
use super::{ACCIDENT_SECONDS, Action, Button, Context, Scene, Transition, Ui, cards};
use crate::base::vec2;
use crate::content::Reward;
use crate::run::SharedRun;
use crate::sim::{Card, Input, Offer, Prompt, World};
use crate::sound::Cue;
use crate::view::widgets::{CORNER, veil};
use crate::view::{Colour, Pen, Transform, ease_out, hud};

pub struct LevelUp {
    run: SharedRun,
    /// The next card pressed is banished rather than taken.
    banishing: bool,
}

impl LevelUp {
    pub fn new(run: SharedRun) -> LevelUp {
        LevelUp { run, banishing: false }
    }

    /// A reward can't be banished, and has rerolls only from a relic.
    fn draw_buttons(&self, world: &World, offer: Offer, ui: &mut Ui) {
        let (progress, slot) = (world.player().progress(), |index| across(row(782.0, 76.0), index, 3));
        let rerolls = if progress.reward.is_some() { progress.reward_rerolls } else { progress.rerolls };
        if progress.reward.is_none() || rerolls > 0 {
            ui.button(
                Button::new(Action::Reroll, format_args!("REROLL {rerolls}"), slot(0))
                    .enabled_if(world.player().can_reroll()),
            );
        }
        let banishable = progress.banishes > 0 && offer.cards().any(|card| matches!(card, Card::Level(_)));
        if self.banishing {
            ui.button(Button::new(Action::Banish, "CANCEL", slot(1)));
        } else if progress.reward.is_none() {
            ui.button(
                Button::new(Action::Banish, format_args!("BANISH {}", progress.banishes), slot(1))
                    .enabled_if(banishable),
            );
        }
        ui.button(Button::new(
            Action::Skip,
            format_args!("SKIP +${}", world.rules().cards.skip_credits),
            slot(2),
        ));
    }
}

impl Scene for LevelUp {
    fn name(&self) -> &'static str {
        "level-up"
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let banishing = std::mem::take(&mut self.banishing);
        let input = match action {
            Action::Card(number) if banishing => Input::Banish(number),
            Action::Card(number) => Input::Pick(number),
            Action::Reroll => Input::Reroll,
            Action::Skip => Input::Skip,
            _ => {
                self.banishing = action == Action::Banish && !banishing;
                return Transition::Stay;
            }
        };
        let mut run = self.run.borrow_mut();
        run.step(input, &mut context.mixer);
        match (run.world.prompt(), input) {
            // A relic has let the other cards stay. They are dealt afresh, so that a double tap takes none.
            (Some(_), Input::Pick(_)) => {
                return Transition::Replace(Box::new(LevelUp::new(self.run.clone())));
            }
            (Some(_), _) => return Transition::Stay,
            (None, _) => {}
        }
        context.mixer.cue(Cue::Pick);
        run.ease_in();
        Transition::Pop
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        let run = self.run.borrow();
        let (world, progress) = (&run.world, run.world.player().progress());
        let Some(Prompt::Cards(offer)) = world.prompt() else { return };
        veil(ui.frame, 0.86 * ease_out(ui.age * 6.0));
        hud::draw_slots(ui.frame, world.player().build(), 0.0);
        let size = 46.0 + 30.0 * (1.0 - ease_out(ui.age * 4.0));
        match progress.reward {
            _ if self.banishing => {
                ui.centred("Banish which, for this run?", 106.0, Pen::new(Colour::RED, 28.0).glowing())
            }
            Some(Reward::Of(rarity)) => ui.centred(
                format_args!("{} relic", rarity.name),
                106.0,
                Pen::new(rarity.tint(), size * 0.7).glowing(),
            ),
            Some(_) => ui.centred("Take one", 106.0, Pen::new(Colour::GOLD, size * 0.7).glowing()),
            None if matches!(offer.card(0), Some(Card::Modify(..))) => {
                ui.centred("FORGED", 106.0, Pen::new(Colour::FIRE, 46.0).glowing())
            }
            None => ui.centred(
                format_args!("LEVEL {}", progress.level),
                106.0,
                Pen::new(Colour::XP, size).glowing(),
            ),
        }
        for (number, card) in offer.cards().enumerate() {
            let rect = row(156.0 + number as f32 * 206.0, 194.0);
            let enabled = !self.banishing || matches!(card, Card::Level(_));
            let button = Button::new(Action::Card(number as u8), card.name(), rect);
            ui.area(button.enabled_if(enabled).default_if(number == 0));
            let arrival = ease_out(ui.age * 4.0 - number as f32 * 0.25);
            let opacity = arrival * if enabled { 1.0 } else { 0.3 };
            ui.frame.set_transform(Transform {
                offset: vec2(0.0, 50.0 * (1.0 - arrival)),
                opacity,
                ..Transform::CLEAR
            });
            cards::draw_face(ui, card, world.player().build().rank_of(card) + 1, rect);
            cards::draw_notes(ui, card, world, rect);
            if self.banishing && enabled {
                ui.frame.outline(rect, CORNER, 3.0, Colour::RED);
            }
        }
        ui.frame.set_transform(Transform::CLEAR);
        self.draw_buttons(world, offer, ui);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn deaf_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }
}
