//! A shrine's altar: what it asks and risks beforehand, and what came of it afterwards.

use std::fmt::Display;

use super::sectors::{SIGN, draw_decor, draw_pedestal, draw_sign, name_pen};
use super::teamwork::colour_of_player;
use super::widgets::bar;
use super::{Colour, Frame, Moment, Pen, list};
use crate::base::{Rect, Text, Vec2, vec2};
use crate::content::{ARENA, Boon, Price};
use crate::sim::{ALTAR, ALTAR_RADIUS, Altar, Build, Card, Expedition, Interactable, Player, World};

const BELOW_ALTAR: Vec2 = vec2(ALTAR.x, ALTAR.y + ALTAR_RADIUS + 28.0);
const LINE_PITCH: f32 = 25.0;
const COLUMNS: usize = 3;
/// No more names of relics fit below the altar.
const MOST_NAMES: usize = COLUMNS * 8;

pub fn draw_shrine(frame: &mut Frame, moment: Moment, expedition: &Expedition) {
    let Some(altar) = expedition.altar() else { return };
    let world = moment.world;
    let (shrine, altar_user) = (altar.shrine, world.player_at(expedition.altar_user()));
    let is_usable = altar.is_affordable(altar_user, world.tally().credits, world.rules());
    draw_decor(frame, shrine.decor, shrine.art.tint.into(), moment.seconds());
    draw_pedestal(frame, &shrine.art, if is_usable { 1.0 } else { 0.4 }, moment.seconds());
    draw_sign(frame, &shrine.art, shrine.name, shrine.describe());
    draw_price(frame, altar, altar_user, world, is_usable);
    draw_latest_result(frame, altar);
    if let Some(guards) = expedition.guards(world.rules()) {
        let (strike, lava) = (guards.strike.round(), guards.lava_a_second.round());
        // The pools of lava would hide the sign's last line.
        let (at, pen) = (SIGN.at(14.0, 96.0), Pen::new(Colour::RED, 18.0).within(SIGN.w - 24.0));
        frame.text(t!("Strike: {strike} damage. Lava: {lava} a second", strike, lava), at, pen);
    }
    if is_usable {
        draw_instructions(frame, altar, expedition, world);
        draw_cards_at_risk(frame, altar, altar_user.build());
        draw_waste_warning(frame, altar, altar_user, world);
    } else if shrine.boon == Boon::Reroll {
        draw_relic_names(frame, altar_user.build());
    }
}

fn draw_price(frame: &mut Frame, altar: Altar, altar_user: &Player, world: &World, is_usable: bool) {
    let (shrine, amount) = (altar.shrine, altar.amount(altar_user));
    let pen = Pen::new(if is_usable { Colour::GOLD } else { Colour::MUTED }, 19.0).right();
    // The price shares its line with the shrine's name.
    let pen = pen.within(SIGN.w - 36.0 - name_pen(&shrine.art).width_of(shrine.name));
    let mut say = |text: &dyn Display| frame.text(text, SIGN.at(SIGN.w - 14.0, 22.0), pen);
    match shrine.price {
        _ if altar.uses_left(world.rules()) == Some(0) => say(&t!("Used up")),
        Price::Free if shrine.guarded => say(&t!("Risks your hull")),
        Price::Free => say(&cost_of(shrine.boon)),
        Price::Hull(_) if is_usable => say(&t!("Costs {amount} hull", amount)),
        Price::Hull(_) => say(&t!("Too hurt to pay {amount}", amount)),
        Price::Credits(_) if is_usable => say(&t!("Costs ${price}", price = amount)),
        Price::Credits(_) => say(&t!("Needs ${price}", price = amount)),
        Price::Key if is_usable => say(&t!("Costs a key")),
        Price::Key => say(&t!("Needs a key")),
    };
}

/// Says what is risked at an altar that asks no price.
fn cost_of(boon: Boon) -> Text {
    match boon {
        Boon::Melt => t!("Costs relics"),
        Boon::Stake | Boon::Reroll => t!("A gamble"),
        Boon::Loop => t!("No way back"),
        Boon::Ambush(_) => t!("A fight"),
        _ => t!(in "price", "Free"),
    }
}

fn draw_footnote(frame: &mut Frame, text: impl Display, colour: Colour) {
    frame.text(text, SIGN.at(14.0, SIGN.h - 17.0), Pen::new(colour, 18.0).within(SIGN.w - 24.0));
}

/// Writes what came of the latest use on the sign.
fn draw_latest_result(frame: &mut Frame, altar: Altar) {
    let Some(granted) = altar.answer else { return };
    let mut say =
        |text: &dyn Display| draw_footnote(frame, text, if granted { Colour::XP } else { Colour::RED });
    match (granted, altar.shrine.boon, altar.at_stake[0]) {
        (false, _, Some(card)) => say(&t!("No luck: you lost {card}.", card = card.name())),
        (false, ..) => say(&t!("No luck this time.")),
        (_, Boon::Stake, Some(card)) => say(&t!("{card} is doubled.", card = card.name())),
        (_, Boon::Supplies(_), _) => draw_supplies_given(frame, altar),
        (_, Boon::GoldenPlate, _) => say(&t!("Your hull is larger, and mended.")),
        (_, Boon::GoldenShield, _) => say(&t!("You start each sector shielded.")),
        (_, Boon::LiftCurses, _) => say(&t!("Your curses are lifted.")),
        (_, Boon::Reroll, _) => say(&t!("Pause to read what your new relics do.")),
        (_, Boon::Shower(_), _) => say(&t!("Catch the $ while they last.")),
        _ => {}
    }
}

/// Lists the supplies that the latest use gave, and says if any were of no use.
fn draw_supplies_given(frame: &mut Frame, altar: Altar) {
    let names = |are_wasted: bool| {
        let supplies = altar.haul.into_iter().flatten().filter(move |supply| supply.is_wasted == are_wasted);
        supplies.map(|supply| supply.kind.row().name)
    };
    let gains = list(names(false), ", ");
    match (names(false).count(), names(true).count()) {
        (_, 0) => draw_footnote(frame, t!("Got {supplies}", supplies = gains), Colour::XP),
        (0, 1) => draw_footnote(
            frame,
            t!("{supply}: of no use to you", supply = list(names(true), "")),
            Colour::RED,
        ),
        (0, _) => draw_footnote(frame, t!("Nothing that is of use to you"), Colour::RED),
        (_, wasted) => draw_footnote(
            frame,
            t!("Got {supplies}; {n} wasted" | "Got {supplies}; {n} wasted", n = wasted, supplies = gains),
            Colour::XP,
        ),
    }
}

/// Says how to use the altar, or shows how long the ship has held still on it.
fn draw_instructions(frame: &mut Frame, altar: Altar, expedition: &Expedition, world: &World) {
    let (altar_user, above) = (expedition.altar_user(), ALTAR + Vec2::UP * (ALTAR_RADIUS + 22.0));
    let muted = Pen::new(Colour::TEXT.faded(0.8), 18.0).centred();
    match expedition.touch(altar_user) {
        touch if touch.target != Some(Interactable::Altar) && world.partner().is_some() => {
            let pen = Pen::new(colour_of_player(altar_user), 18.0).centred().rimmed();
            frame.text(t!("Player {player}'s turn: hold still here", player = altar_user.0 + 1), above, pen);
        }
        touch if touch.target != Some(Interactable::Altar) => {
            frame.text(t!("Hold still here"), above, muted);
        }
        // This hint goes below the altar, because what was just gained is being named above it.
        touch if !touch.is_fresh => {
            match altar.uses_left(world.rules()) {
                Some(left) => frame.text(
                    t!("Fly out and in for more: {n} left" | "Fly out and in for more: {n} left", n = left),
                    BELOW_ALTAR,
                    muted,
                ),
                None => frame.text(t!("Fly out and in for more"), BELOW_ALTAR, muted),
            };
        }
        touch => bar(frame, Rect::around(above, 130.0, 9.0), touch.share, altar.shrine.art.tint.into()),
    }
}

/// Lists the player's cards that the altar would take.
fn draw_cards_at_risk(frame: &mut Frame, altar: Altar, build: &Build) {
    for (line, card) in altar.at_stake.into_iter().flatten().enumerate() {
        let at = BELOW_ALTAR + Vec2::DOWN * (line as f32 * LINE_PITCH);
        let pen = Pen::new(card.art().tint, 20.0).centred();
        match card {
            Card::Relic(relic) if altar.shrine.boon == Boon::Stake => {
                frame.text(relic.name, at, pen);
                let area = Rect::new(50.0, at.y + 14.0, ARENA.w - 100.0, 50.0);
                frame.paragraph(relic.text_at(1), area, Pen::new(Colour::TEXT, 18.0).centred())
            }
            Card::Modify(weapon, _) => frame.text(
                t!("{modifier} on {weapon}", modifier = card.name(), weapon = weapon.name),
                at,
                pen,
            ),
            _ => frame.text(
                t!("{relic}, tier {tier}", relic = card.name(), tier = build.level_or_tier_of(card)),
                at,
                pen,
            ),
        };
    }
}

/// Warns of what the player might pay for and be unable to take.
fn draw_waste_warning(frame: &mut Frame, altar: Altar, altar_user: &Player, world: &World) {
    let useless = altar.useless_supplies(altar_user, world.rules()).map(|kind| kind.row().name);
    if useless.clone().next().is_some() {
        let (at, pen) =
            (BELOW_ALTAR + Vec2::DOWN * LINE_PITCH, Pen::new(Colour::RED, 18.0).centred().rimmed());
        frame.text(t!("A {supply} would be wasted", supply = list(useless, t!(" or "))), at, pen);
    }
}

fn draw_relic_names(frame: &mut Frame, build: &Build) {
    let (count, width) = (build.relics.len(), ARENA.w / COLUMNS as f32);
    let named = if count > MOST_NAMES { MOST_NAMES - 1 } else { count };
    let cells = count.min(MOST_NAMES);
    let mut write = |place: usize, text: &dyn Display, colour: Colour| {
        let (row, column) = (place / COLUMNS, place % COLUMNS);
        let in_this_row = (cells - row * COLUMNS).min(COLUMNS);
        let offset = vec2((column as f32 - (in_this_row - 1) as f32 / 2.0) * width, row as f32 * LINE_PITCH);
        frame.text(text, BELOW_ALTAR + offset, Pen::new(colour, 18.0).centred().rimmed().within(width));
    };
    for (place, held) in build.relics.iter().take(named).enumerate() {
        write(place, &held.id.name, held.id.art.tint.into());
    }
    if named < count {
        write(named, &t!("and {n} more" | "and {n} more", n = count - named), Colour::TEXT);
    }
}
