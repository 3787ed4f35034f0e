//! The parts that many screens share, such as the backdrop, the header, and the buttons to buy and to continue.

use std::fmt::Display;

use super::{Context, Showing};
use crate::base::Text;
use crate::content::ShipId;
use crate::profile::{Binding, Bindings, Profile, Receipt};
use crate::replay::Snapshot;
use crate::sim::ModeId;
use crate::ui::{Command, Message, Node, TITLE, TOUCH, button, column, entry, pair, row, space, text};
use crate::view::playing_card::draw_card;
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::{Clock, Colour, Frame, Grouped, list};

/// The scenery's brightness on a screen that is there to be read.
pub const BRIGHTNESS_BEHIND_TEXT: f32 = 0.7;

pub const FREE_SHIP: Text = t!("Your first building brings a free ship");

pub fn backdrop(frame: &mut Frame, context: &Context, showing: Showing) {
    let setting = Setting::of(context.profile().current_level(), showing.seconds);
    draw_scenery(frame, setting.dimmed(BRIGHTNESS_BEHIND_TEXT), &context.options());
}

/// Returns the four keys that fly the ship, such as "W A S D".
pub fn flying_keys(bindings: &Bindings) -> impl Display {
    let caps = [Binding::Up, Binding::Left, Binding::Down, Binding::Right].map(|way| bindings.key_label(way));
    list(caps.into_iter(), " ")
}

pub fn back_button<'a>() -> Node<'a> {
    button(Command::Back, "<").named(t!("Back")).size(28.0).width(TOUCH)
}

pub fn pause_button<'a>() -> Node<'a> {
    text("||").size(24.0).centred().sends(Command::Pause, t!("Pause")).width(TOUCH)
}

pub fn credits<'a>(amount: u32) -> Node<'a> {
    text(format_args!("${}", Grouped(amount.into()))).size(24.0).colour(Colour::GOLD).snug()
}

/// Shows the player's credits.
fn balance<'a>(profile: &Profile) -> Node<'a> {
    credits(profile.credits).tip(t!("Credits"), t!("Wins pay them. Spend them in Build and the Hangar."))
}

pub fn header<'a>(title: impl Display, context: &Context) -> Node<'a> {
    row([back_button(), text(title).size(TITLE), balance(context.profile())]).gap(16.0)
}

/// Returns a shop's header. After a purchase, the receipt takes the title's place.
pub fn shop_header<'a>(title: impl Display, receipt: Option<&Receipt>, context: &Context) -> Node<'a> {
    let Some(receipt) = receipt else { return header(title, context) };
    let line = |(cause, change): (String, i64)| {
        let (sign, colour) = if change > 0 { ("+", Colour::GOLD) } else { ("-", Colour::TEXT) };
        match change {
            0 => text(t!("{purchase}, for free", purchase = cause)),
            _ => pair(text(cause), text(format_args!("{sign}${}", change.abs()))).colour(colour),
        }
    };
    row([back_button(), column(receipt.lines().map(line)).gap(0.0), balance(context.profile())]).gap(16.0)
}

/// Returns a button that buys something, or says how much is missing. It never starts with the focus.
pub fn purchase<'a>(buy: impl Message, what: impl Display, price: u32, profile: &Profile) -> Node<'a> {
    let missing = price.saturating_sub(profile.credits);
    let label = match (price, missing) {
        (0, _) => t!("{action} FOR FREE", action = what).to_string(),
        (_, 0) => format!("{what}  ${price}"),
        _ if missing == price => t!("YOU NEED ${price}", price).to_string(),
        _ => t!("${price}: NEED ${missing} MORE", price, missing).to_string(),
    };
    button(buy, label).lit_if(true, Colour::GOLD).enabled_if(missing == 0)
}

/// Returns a small playing card that chooses its ship.
pub fn ship_card<'a>(
    choose: impl Message,
    ship: ShipId,
    is_owned: bool,
    is_chosen: bool,
    note: Option<Node<'a>>,
) -> Node<'a> {
    column([space().height(48.0).grow(1.0), text(ship.short_name())].into_iter().chain(note))
        .gap(0.0)
        .padding(9.0, 5.0)
        .painted(move |frame, rect, _| draw_card(frame, ship, rect, is_owned, is_chosen))
        .sends(choose, ship.name)
        .choice(is_chosen)
        .bare()
}

/// Says how far an unfinished battle has got.
pub fn standing(left: &Snapshot) -> String {
    let standing = match (left.summary.overtime_ticks, left.ticks_left()) {
        (Some(ticks), _) => t!("Overtime {time}", time = Clock(ticks)).to_string(),
        _ if left.is_won() => t!(in "of a battle", "won").to_string(),
        (None, Some(ticks)) => t!("{time} to go", time = Clock::counting_down(ticks)).to_string(),
        (None, None) if left.plan.mode == ModeId::Dealer => Clock(left.summary.ticks).to_string(),
        (None, None) => {
            t!("{n} [sector] cleared" | "{n} [sectors] cleared", n = left.summary.sectors).to_string()
        }
    };
    match left.plan.partner {
        Some(_) => format!("{}, {standing}, {}", left.plan.name(), t!(in "two players", "2P")),
        None => format!("{}, {standing}", left.plan.name()),
    }
}

pub fn continue_entry<'a>(message: impl Message, left: &Snapshot) -> Node<'a> {
    entry(message, t!("CONTINUE"), standing(left))
}

/// Returns the foot of a long list: buttons that scroll it up and down, with this node between them.
pub fn scroll_buttons<'a>(between: Node<'a>) -> Node<'a> {
    let turner = |command, sign, name| button(command, sign).named(name).alt("").size(28.0).repeating();
    row([
        turner(Command::Earlier, "^", t!("Scroll up")),
        between.share(2.0),
        turner(Command::Later, "v", t!("Scroll down")),
    ])
}
