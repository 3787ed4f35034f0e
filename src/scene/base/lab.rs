//! The screen inside the Research Lab, where weapons are unlocked or switched off.

use crate::base::Capitals;
use crate::content::{BuildingId, Table, WeaponId};
use crate::profile::{LEAST_WEAPONS, Profile, Receipt};
use crate::scene::battle::CardFace;
use crate::scene::chrome::{purchase, shop_header};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Card, Item};
use crate::sound::Cue;
use crate::ui::{Node, Page, button, column, grid, icon, muted, row, text};
use crate::view::Colour;

pub struct Lab {
    shown: WeaponId,
    face: CardFace,
    receipt: Option<Receipt>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Weapon(WeaponId),
    /// Switches the shown weapon on or off.
    Select,
    Buy,
}

impl Lab {
    pub fn new(profile: &Profile) -> Lab {
        let first_locked = WeaponId::all().find(|&weapon| !profile.has_unlocked(weapon));
        Lab::showing(first_locked.unwrap_or_default(), profile)
    }

    fn showing(shown: WeaponId, profile: &Profile) -> Lab {
        Lab {
            shown,
            face: CardFace::still(Card::Level(Item::Weapon(shown)), 1, None).live(profile.ship),
            receipt: None,
        }
    }

    fn cell<'a>(&self, weapon: WeaponId, profile: &Profile) -> Node<'a> {
        let status = match (profile.has_unlocked(weapon), profile.arsenal().has(weapon)) {
            (false, _) => text(t!(in "of a weapon", "locked")).colour(Colour::GOLD),
            (_, true) => text(t!(in "of a weapon", "in the cards")).colour(Colour::XP),
            (_, false) => muted(t!(in "of a weapon", "switched off")),
        };
        row([icon(weapon.art, 62.0), column([text(weapon.name), status]).gap(0.0)])
            .padding(5.0, 8.0)
            .sends(Message::Weapon(weapon), weapon.name)
            .chosen_if(weapon == self.shown, weapon.art.tint)
            .focused_if(weapon == self.shown)
    }
}

impl Listener for Lab {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Weapon(weapon) => *self = Lab::showing(weapon, context.profile()),
            Message::Select => context.save.change(|profile| profile.switch(self.shown)),
            Message::Buy => {
                self.receipt = context.save.change(|profile| profile.research(self.shown));
                context.mixer.cue(Cue::Buy)
            }
        }
        Transition::Stay
    }
}

impl Scene for Lab {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        self.face.advance(seconds);
        Transition::Stay
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let profile = context.profile();
        let shown = self.shown;
        let price = profile.price_of(BuildingId::ResearchLab).filter(|_| !profile.has_unlocked(shown));
        let action = match price {
            Some(price) => {
                purchase(Message::Buy, t!("UNLOCK {weapon}", weapon = Capitals(shown.name)), price, profile)
            }
            // A second tap on the button that has just bought the weapon must not switch it off.
            None if self.receipt.is_some() => {
                button(Message::Buy, t!(in "of a weapon", "UNLOCKED")).enabled_if(false)
            }
            None if !profile.can_switch(shown) => button(
                Message::Select,
                t!("AT LEAST {n} STAYS ON" | "AT LEAST {n} STAY ON", n = LEAST_WEAPONS),
            )
            .enabled_if(false),
            None if profile.arsenal().has(shown) => button(Message::Select, t!("SWITCH OFF")),
            None => button(Message::Select, t!("SWITCH ON")),
        };
        let recipe = text(t!(
            "With {passive} it [evolves] into {evolution}",
            passive = shown.partner.name,
            evolution = shown.evolution.name
        ));
        Page::default()
            .head([shop_header(t!("WEAPONS"), self.receipt.as_ref(), context)])
            .head([self.face.node(vec![recipe.colour(Colour::GOLD)]).height(266.0)])
            // This button is not at the foot, where a second tap on the Build screen's NEW WEAPON would land on it.
            .head([action])
            .body([grid(2, WeaponId::all().map(|weapon| self.cell(weapon, profile))).grow(1.0)])
    }
}
