//! A player's poker hand, and the relic that it is played for.

use crate::content::{Hand, HandRules, Payout, TOP_TIER, Table};
use crate::sim::{Player, World};
use crate::ui::{LEAD, Node, column, icon, pair, panel, row, space, text};
use crate::view::playing_card::draw_stars;
use crate::view::poker_card::draw_fan;
use crate::view::{Colour, list, stars};

/// Says what a hand wins.
pub fn prize(payout: Payout) -> String {
    match payout {
        Payout { tiers: 0, .. } => t!("only score").to_string(),
        Payout { tiers, adds_a_mythic: false, .. } => {
            t!("the [relic] {stars}", stars = stars(tiers)).to_string()
        }
        Payout { tiers, .. } => t!("{stars}, and a second [relic]", stars = stars(tiers)).to_string(),
    }
}

fn prize_list(rules: &HandRules) -> String {
    let prizes = Hand::all().map(|hand| format!("{}: {}", hand.name, prize(rules.payout_of(hand))));
    format!("{}\n{}", list(prizes, "\n"), t!("The deck runs from Ten to Ace."))
}

/// Returns the held cards as a fan, or `None` in a battle without hands.
pub fn fan<'a>(world: &World, player: &Player, height: f32) -> Option<Node<'a>> {
    let rules = world.rules().hands.as_ref()?;
    let held = player.poker().held.clone();
    let in_words = match held.len() {
        0 => t!("Your [hand] is empty.").to_string(),
        _ => t!("Your [hand]: {cards}.", cards = list(held.iter().map(|card| card.name()), ", ")).to_string(),
    };
    let fan = space().height(height * 1.4).alt(in_words).painted(move |frame, rect, _| {
        draw_fan(frame, &held, rect.at(rect.w / 2.0, rect.h / 2.0 - height * 0.16), height, None)
    });
    Some(column([fan]).tip(t!("What each [hand] wins"), prize_list(rules)))
}

/// Returns the stake, which is the relic that the hand is played for, with a star lit for each tier that the held cards
/// would win already.
pub fn stake<'a>(world: &World, player: &Player) -> Option<Node<'a>> {
    let rules = world.rules().hands.as_ref()?;
    let relic = player.poker().stake?;
    let made = player.poker().made().filter(|&hand| rules.payout_of(hand).tiers > 0);
    let tiers = made.map_or(0, |hand| rules.payout_of(hand).tiers);
    let least = Hand::all().find(|&hand| rules.payout_of(hand).tiers > 0)?;
    let heading = match made {
        Some(hand) => text(t!("Your {hand} will win", hand = hand.name)).colour(Colour::GOLD),
        None => text(t!("{hand} or better wins", hand = least.name)).colour(Colour::MUTED),
    };
    let won = space()
        .width(84.0)
        .painted(move |frame, rect, _| draw_stars(frame, rect.centre(), 46.0, [tiers, 0, TOP_TIER]));
    let curse = (!relic.curse.is_empty()).then(|| text(relic.curse_gist).colour(Colour::RED));
    let name = row([text(relic.name).size(LEAD).colour(relic.art.tint), won]);
    let words = column([name, text(relic.gist).colour(Colour::TEXT)]).with(curse).gap(0.0);
    let tier_lines = (1..=TOP_TIER).map(|tier| relic.figure_at(tier).to_string());
    let lines = [
        Some(relic.text_at(tiers.max(1)).to_string()),
        Some(t!("With each star: {figures}", figures = list(tier_lines, ", ")).to_string()),
        relic.curse_text().map(|curse| t!("Curse: {curse}", curse).to_string()),
    ];
    let card =
        panel([row([icon(relic.art, 84.0), words]).gap(10.0)]).padding(10.0, 6.0).edged(relic.art.tint);
    Some(column([heading.centred(), card.tip(relic.name, list(lines.iter().flatten(), "\n"))]).gap(2.0))
}

/// Returns a line for each hand that has been played, or `None` if none has.
pub fn played<'a>(world: &World) -> Option<Node<'a>> {
    let hands = &world.tally().hands;
    let lines = hands.iter().map(|hand| {
        let won = match hand.relic() {
            Some(relic) => text(format_args!("{} {}", relic.name, stars(hand.tiers))).colour(relic.art.tint),
            None => text(t!("no [relic]")).colour(Colour::MUTED),
        };
        pair(text(hand.kind.name), won)
    });
    (!hands.is_empty()).then(|| panel([text(t!("YOUR HANDS")).colour(Colour::MUTED)]).with(lines).gap(0.0))
}
