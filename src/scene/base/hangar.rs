//! The Hangar screen, on which ships are bought and chosen. Each is shown as a playing card.

use super::gift_promise;
use crate::base::Capitals;
use crate::content::{RankId, ShipId, Table, percent};
use crate::profile::{Profile, Receipt};
use crate::scene::chrome::{purchase, ship_card, shop_header};
use crate::scene::preview::Preview;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::PlayerSetup;
use crate::sound::Cue;
use crate::ui::{Node, Page, TITLE, button, grid, muted, panel, row, space, text};
use crate::view::Colour;
use crate::view::playing_card::{draw_blank_card, draw_indices};

/// This height fits the longest line of story, so that choosing another ship moves nothing on the page.
const STORY_HEIGHT: f32 = 81.0;

pub struct Hangar {
    shown: ShipId,
    preview: Preview,
    receipt: Option<Receipt>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Ship(ShipId),
    Select,
    Buy,
    /// Changes to the ship's next finish, which is how it looks.
    Finish,
}

impl Hangar {
    pub fn new(context: &Context) -> Hangar {
        let profile = context.profile();
        let free = ShipId::all().find(|&ship| profile.has_a_free_ship() && !profile.owns(ship));
        Hangar::showing(free.unwrap_or(profile.ship), profile)
    }

    fn showing(shown: ShipId, profile: &Profile) -> Hangar {
        Hangar {
            shown,
            preview: Preview::of(PlayerSetup { finish: profile.finish_of(shown), ..PlayerSetup::new(shown) }),
            receipt: None,
        }
    }

    /// Returns the large card of the ship that is shown, with its description beside it.
    fn face(&self) -> Node<'_> {
        let ship = self.shown;
        let weapon = self.shown.weapon;
        let card = space().width(176.0).painted(move |frame, rect, _| {
            draw_blank_card(frame, ship, rect, 1.0);
            self.preview.draw_in(frame, rect.grown(-4.0), 150.0);
            draw_indices(frame, ship, rect, 28.0);
        });
        let types = weapon.tags.damage_types().map(|(_, name, _)| name.to_string());
        let types = types.reduce(|first, second| t!("{first} and {second}", first, second).to_string());
        let about = t!(
            "{description} {types} damage. With {passive} it [evolves] into {evolution}.",
            description = weapon.levels[0].describe(),
            types = types.unwrap_or_default(),
            passive = weapon.partner.name,
            evolution = weapon.evolution.name
        );
        let words = panel([
            text(Capitals(ship.name)).size(TITLE).colour(ship.sprite.tint).glowing(),
            muted(t!("Hull {hull}  Speed {speed}", hull = ship.hull, speed = ship.speed)),
            text(ship.innate_text()).grow(1.0),
            text(t!("{weapon}, +{percent} damage", weapon = weapon.name, percent = percent(ship.affinity)))
                .colour(weapon.art.tint)
                .tip(weapon.name, about),
            muted(t!("[Evolves] with {passive}", passive = weapon.partner.name)),
        ]);
        row([card, words.gap(0.0)]).height(276.0)
    }

    fn card<'a>(&self, ship: ShipId, profile: &Profile) -> Node<'a> {
        let is_owned = profile.owns(ship);
        let is_shown = ship == self.shown;
        let status = match is_owned {
            true if profile.ship == ship => text(t!(in "the chosen ship", "flying")).colour(Colour::XP),
            true if profile.ranks_won[ship.index()] > 0 => {
                let best = RankId::at(profile.ranks_won[ship.index()] - 1);
                text(t!("[rank] {rank}", rank = best.sign())).colour(Colour::FIRE)
            }
            true => muted(t!(in "of a ship", "owned")),
            false if profile.has_a_free_ship() => text(t!(in "costs nothing", "FREE")).colour(Colour::GOLD),
            false => text(format_args!("${}", ship.price())).colour(Colour::GOLD),
        };
        ship_card(Message::Ship(ship), ship, is_owned, is_shown, Some(status)).focused_if(is_shown)
    }
}

impl Listener for Hangar {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Ship(ship) => *self = Hangar::showing(ship, context.profile()),
            Message::Finish => {
                context.save.change(|profile| profile.change_finish(self.shown));
                *self = Hangar::showing(self.shown, context.profile());
            }
            Message::Select => context.save.change(|profile| profile.ship = self.shown),
            Message::Buy => {
                self.receipt = context.save.change(|profile| profile.buy_ship(self.shown));
                context.mixer.cue(Cue::Buy)
            }
        }
        Transition::Stay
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

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let profile = context.profile();
        let ship = self.shown;
        let name = Capitals(ship.name);
        let story = if profile.trials_won.has(ship.trials()[0]) { ship.later_story() } else { ship.story() };
        let action = match profile.owns(ship) {
            false => purchase(Message::Buy, t!("GET {ship}", ship = name), profile.ship_price(ship), profile),
            true if profile.ship == ship => {
                button(Message::Select, t!("YOU FLY {ship}", ship = name)).enabled_if(false)
            }
            true => button(Message::Select, t!("FLY {ship}", ship = name)).lit_if(true, Colour::GOLD),
        };
        Page::default()
            .head([shop_header(t!("HANGAR"), self.receipt.as_ref(), context), self.face()])
            .body([text(t!("\"{story}\"", story)).colour(Colour::SKY).centred().height(STORY_HEIGHT)])
            .body([grid(4, ShipId::all().map(|ship| self.card(ship, profile))).grow(1.0)])
            .foot(gift_promise(profile).map(|promise| promise.colour(Colour::GOLD).centred()))
            .foot([row([action.share(1.6)]).with(
                (profile.finishes(ship).count() > 1)
                    .then(|| button(Message::Finish, Capitals(profile.finish_of(ship).name))),
            )])
    }
}
