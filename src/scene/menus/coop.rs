//! The screen on which a second player joins, and chooses a device and a ship.

use std::fmt::{self, Display};

use crate::base::Text;
use crate::content::{ShipId, Table};
use crate::profile::Bindings;
use crate::scene::chrome::{flying_keys, header, ship_card};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{PlayerId, Seat};
use crate::ui::{
    self, BODY, Command, Device, Node, Page, TOUCH, button, column, grid, muted, panel, row, text,
};
use crate::view::{Colour, colour_of_player};

pub struct Coop;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Seat(Seat),
    Ship(ShipId),
    Leave,
}

impl Coop {
    /// Opens the screen. If nobody has joined yet, a second player joins with the device in use, and with
    /// another ship if there is one.
    pub fn joining(context: &mut Context) -> Coop {
        if context.seating.joined.is_none() {
            let profile = context.profile();
            let ship = profile.ships().find(|&ship| ship != profile.ship).unwrap_or(profile.ship);
            let seat = match context.device {
                Device::Touch => Seat::Finger,
                Device::Mouse => Seat::Mouse,
                Device::Keys => Seat::Arrows,
                Device::Pad => Seat::Pad,
            };
            context.seating.take(seat);
            context.seating.joined = Some((ship, seat));
        }
        Coop
    }
}

/// Says how that player flies, given the second player's seat.
pub fn how_to_fly(player: PlayerId, seat: Seat, bindings: &Bindings) -> impl Display {
    fmt::from_fn(move |out| {
        let how = match (seat, player == PlayerId::FIRST) {
            (Seat::Finger, true) => t!("Drag on the left"),
            (Seat::Finger, false) => t!("Drag on the right"),
            (Seat::Arrows | Seat::Mouse, true) => {
                return t!("Fly with {keys}", keys = flying_keys(bindings)).fmt(out);
            }
            (Seat::Arrows, false) => t!("Fly with arrows"),
            (Seat::Mouse, false) => t!("Drag the mouse"),
            (Seat::Pad, true) => t!("Keys, drag or pad"),
            (Seat::Pad, false) => t!("Their own pad"),
            (Seat::Bot, true) => t!("You"),
            (Seat::Bot, false) => t!("A bot"),
        };
        how.fmt(out)
    })
}

fn name_of(seat: Seat) -> Text {
    match seat {
        Seat::Finger => t!(in "what player 2 flies by", "FINGER"),
        Seat::Arrows => t!(in "what player 2 flies by", "ARROWS"),
        Seat::Mouse => t!(in "what player 2 flies by", "MOUSE"),
        Seat::Pad => t!(in "what player 2 flies by", "PAD"),
        Seat::Bot => t!(in "what player 2 flies by", "BOT"),
    }
}

/// Returns the buttons that choose the second player's device, under a panel that says how each player flies.
pub fn seats<'a, M: ui::Message>(chosen: Seat, message: fn(Seat) -> M, context: &Context) -> Node<'a> {
    let choice = |seat: Seat| {
        button(message(seat), name_of(seat))
            .size(BODY)
            .padding(2.0, 0.0)
            .chosen_if(seat == chosen, colour_of_player(PlayerId::SECOND))
            .enabled_if(seat != Seat::Pad || context.seating.has_a_pad())
    };
    let player = |id: PlayerId| {
        let how = how_to_fly(id, chosen, &context.profile().bindings);
        column([
            text(t!("PLAYER {number}", number = id.0 + 1)).colour(colour_of_player(id)).centred(),
            text(how).centred(),
        ])
        .gap(0.0)
    };
    let players = [PlayerId::FIRST, PlayerId::SECOND].map(player);
    column([panel([row(players)]), muted(t!("Player 2 flies by")), row(Seat::all().map(choice)).gap(5.0)])
        .gap(6.0)
}

/// Returns the 2P button, which is lit while a second player has joined.
pub fn join_button<'a>(message: impl ui::Message, context: &Context) -> Node<'a> {
    button(message, t!(in "two players", "2P"))
        .named(t!("Co-op"))
        .width(TOUCH)
        .chosen_if(context.seating.joined.is_some(), Colour::LIME)
        .tip(t!("Co-op"), t!("A second player, or a bot, flies beside you."))
}

/// Returns a line that names the second ship, for a screen from which battles start. It is `None` if nobody
/// has joined.
pub fn reminder<'a>(context: &Context) -> Option<Node<'a>> {
    let partner = context.seating.partner(context.profile())?;
    let ship = partner.ship.name;
    let words = match partner.seat {
        Seat::Bot => text(t!("A bot flies {ship} beside you", ship)),
        _ => text(t!("Player 2 flies {ship} beside you", ship)),
    };
    Some(words.colour(colour_of_player(PlayerId::SECOND)).centred())
}

impl Listener for Coop {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let Some((ship, seat)) = context.seating.joined else { return Transition::Pop };
        context.seating.joined = match message {
            Message::Seat(seat) => {
                context.seating.take(seat);
                Some((ship, seat))
            }
            Message::Ship(ship) => Some((ship, seat)),
            Message::Leave => None,
        };
        if context.seating.joined.is_some() { Transition::Stay } else { Transition::Pop }
    }
}

impl Scene for Coop {
    fn name(&self) -> &'static str {
        "co-op"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let Some(partner) = context.seating.partner(context.profile()) else { return Page::default() };
        let card = |ship: ShipId| {
            let is_owned = context.profile().owns(ship);
            let is_chosen = ship == partner.ship;
            ship_card(Message::Ship(ship), ship, is_owned, is_chosen, None)
                .enabled_if(is_owned)
                .faded(if is_owned { 1.0 } else { 0.3 })
        };
        let about = t!(
            "Stay near each other, and a line between you burns [flocks]. Stay by a wreck to revive it. You pick cards in turns. The Daily Deal and [trials] are flown alone."
        );
        Page::default()
            .head([header(t!("CO-OP"), context)])
            .body([
                seats(partner.seat, Message::Seat, context),
                muted(t!(
                    "Player 2 is {ship}: {weapon}, [hull] {hull}",
                    ship = partner.ship.short_name(),
                    weapon = partner.ship.weapon.name,
                    hull = partner.ship.hull
                )),
                grid(4, ShipId::all().map(card)).grow(1.0),
                panel([text(about).colour(Colour::TEXT)]),
            ])
            .foot([row([
                button(Message::Leave, t!("PLAY ALONE")),
                // The header has a Back button too, so this one needs an id of its own.
                button(Command::Back, t!("READY")).id("ready").main_if(true),
            ])])
    }
}
