//! The relics of a run, page by page, and the button that leads there.

use super::stats::{Book, Entry};
use super::{Action, Button, Context, Scene, Transition, Ui};
use crate::base::Rect;
use crate::content::{Effect, Perk, RelicId, TOP_TIER};
use crate::sim::{Build, HeldRelic};
use crate::view::widgets::veil;
use crate::view::{Colour, Pen, Pose};

const ICON_PITCH: f32 = 46.0;
const MOST_ICONS: usize = 8;

pub struct Relics {
    book: Book,
    count: usize,
}

/// The rarest first.
fn ranked(build: &Build) -> Vec<&HeldRelic> {
    let mut relics: Vec<_> = build.relics.iter().collect();
    relics.sort_by_key(|held| u8::MAX - held.id.rarity as u8);
    relics
}

pub fn entry(id: RelicId, tier: u8) -> Entry {
    Entry::of(id.name, &id.art).text(id.text_at(tier))
}

impl Relics {
    pub fn of(build: &Build) -> Relics {
        let page = |held: &HeldRelic| {
            let entry = entry(held.id, held.tier)
                .aside(format_args!("{} {}/{TOP_TIER}", held.id.rarity.name, held.tier));
            match (held.id.curse_text(), held.id.perks[0].stacked(held.tier)) {
                (Some(curse), _) if held.cursed => entry.line(format_args!("Curse: {curse}"), Colour::RED),
                (Some(_), _) => entry.line("Free of its curse.", Colour::XP),
                (None, Perk::On(_, _, Effect::Grow(step, _))) => entry.line(
                    format_args!("So far: {}", step.scaled(build.growth_of(held.id).into())),
                    Colour::XP,
                ),
                (None, _) => entry,
            }
        };
        Relics { book: Book::new(ranked(build).into_iter().map(page).collect()), count: build.relics.len() }
    }

    /// Nothing, without relics.
    pub fn draw_button(ui: &mut Ui, build: &Build, rect: Rect) {
        if build.relics.is_empty() {
            return;
        }
        let colour = ui.blank(Button::new(Action::Relics, "Relics", rect));
        ui.frame.text("RELICS", rect.at(14.0, rect.h / 2.0 - 12.0), Pen::new(colour, 20.0));
        ui.frame.text(
            format_args!("{} >", build.relics.len()),
            rect.at(14.0, rect.h / 2.0 + 14.0),
            Pen::new(Colour::XP, 18.0),
        );
        for (place, held) in build.relics.iter().rev().take(MOST_ICONS).enumerate() {
            let (art, at) = (&held.id.art, rect.at(130.0 + place as f32 * ICON_PITCH, rect.h / 2.0));
            ui.frame.sprite(art, at, Pose::of(art, 0.0).sized(art.size_to_fit(40.0, 48.0).min(18.0)));
        }
    }
}

impl Scene for Relics {
    fn name(&self) -> &'static str {
        "relics"
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Earlier | Action::Later => self.book.turn(action == Action::Later),
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, _: &Context, ui: &mut Ui) {
        veil(ui.frame, 1.0);
        ui.back_button();
        ui.centred("RELICS", 48.0, Pen::new(Colour::TEXT, 32.0));
        ui.centred(
            format_args!("{} held. A duplicate raises a tier.", self.count),
            132.0,
            Pen::new(Colour::MUTED, 18.0),
        );
        self.book.draw(ui);
    }
}
