//! A deal's REROLL, BANISH and SKIP buttons, and the line that introduces them and poker hands to a new player.

use std::fmt::Display;

use super::Message;
use crate::content::HAND_SIZE;
use crate::profile::{Binding, Extra};
use crate::scene::Context;
use crate::scene::battle::cards::DealtCard;
use crate::scene::battle::turns;
use crate::sim::{Expedition, World};
use crate::ui::{BODY, Device, Key, Node, button, muted, row, text};
use crate::view::Colour;

/// A new button is introduced in this many of a battle's deals.
const INTRODUCED_DEALS: u32 = 3;
/// The deals of a first battle, counted from 1, that explain the pips: the dots that count toward an evolution.
const PIPS_HINT_DEALS: [u32; 2] = [2, 3];
/// The deals of a first battle that say how to see a card's tip.
const TIP_HINT_DEALS: [u32; 2] = [4, 5];

fn how_to_learn_more(context: &Context) -> String {
    match context.device {
        Device::Touch => t!("Hold a card to learn more").to_string(),
        Device::Mouse => t!("Point at a card to learn more").to_string(),
        Device::Keys => {
            let key = context.profile().bindings.key_label(Binding::Creep);
            t!("Hold {key} to learn more", key).to_string()
        }
        Device::Pad => t!("Hold a shoulder button to learn more").to_string(),
    }
}

/// Whether the extra is new to the player, and this deal should say so.
fn is_being_introduced(extra: Extra, world: &World, context: &Context) -> bool {
    let progress = world.prompted().progress();
    let is_early = match extra {
        Extra::Hands => world.rules().hands.is_some() && world.tally().hands.is_empty(),
        _ => progress.reward.is_none() && progress.level <= 1 + INTRODUCED_DEALS,
    };
    is_early && context.profile().arriving_extra() == Some(extra)
}

/// Returns the one line that a deal has above its cards, if it has any.
pub fn line<'a>(
    world: &World,
    cards: &[DealtCard],
    is_banishing: bool,
    context: &Context,
) -> Option<Node<'a>> {
    let deal = world.prompted().progress().level - 1;
    let arriving =
        context.profile().arriving_extra().filter(|&extra| is_being_introduced(extra, world, context));
    let news = |news: &dyn Display| text(t!("NEW: {news}", news)).colour(Colour::XP);
    let line = match arriving {
        _ if is_banishing => muted(t!("It won't be dealt again in this run")),
        Some(Extra::Hands) => {
            news(&t!("{n} pick makes a poker [hand]" | "{n} picks make a poker [hand]", n = HAND_SIZE))
        }
        Some(Extra::Reroll) => news(&t!("[REROLL] deals fresh cards")),
        Some(Extra::Skip) => news(&t!("SKIP passes on a poor deal")),
        Some(Extra::Banish) => news(&t!("[BANISH] drops a card for the run")),
        None if !context.profile().is_new() => return None,
        None if PIPS_HINT_DEALS.contains(&deal) && cards.iter().any(DealtCard::has_pips) => {
            text(t!("Fill the dots to [evolve] a weapon")).colour(Colour::GOLD)
        }
        None if TIP_HINT_DEALS.contains(&deal) => muted(how_to_learn_more(context)),
        None => return None,
    };
    Some(line.centred())
}

fn skip_button<'a>(world: &World) -> Node<'a> {
    let credits = world.rules().cards.skip_credits;
    if credits == 0 || !world.has_use_for_credits() {
        return button(Message::Skip, t!("SKIP"));
    }
    let tip = match world.expedition() {
        Some(_) => t!("Take no card. You get ${credits} more to spend.", credits),
        None => t!("Take no card. You get ${credits} more if you win.", credits),
    };
    button(Message::Skip, t!("SKIP +${credits}", credits)).tip(t!("Skip"), tip)
}

/// Returns the buttons that apply, or `None` if none does. The cards of an expedition's reward can't be banished,
/// are rerolled only with a relic's help, and can't be skipped once a shrine has been paid for them.
pub fn buttons<'a>(
    world: &World,
    is_banishing: bool,
    can_banish: bool,
    context: &Context,
) -> Option<Node<'a>> {
    let profile = context.profile();
    let progress = world.prompted().progress();
    let is_reward = progress.reward.is_some();
    let rerolls = if is_reward { progress.reward_rerolls } else { progress.rerolls };
    let reroll = button(Message::Reroll, t!("[REROLL] {left}", left = rerolls))
        .enabled_if(world.prompted().can_reroll());
    let banish = match is_banishing {
        true => button(Message::Banish, t!("CANCEL")),
        false => button(Message::Banish, t!("[BANISH] {left}", left = progress.banishes))
            .enabled_if(progress.banishes > 0 && can_banish),
    };
    let was_paid_for =
        is_reward && world.expedition().and_then(Expedition::altar).is_some_and(|altar| altar.was_paid());
    let buttons = [
        (
            Extra::Reroll,
            reroll,
            Key::Reroll,
            if is_reward { rerolls > 0 } else { profile.has(Extra::Reroll) },
        ),
        (Extra::Banish, banish, Key::Banish, !is_reward && profile.has(Extra::Banish)),
        // A reward may be all curses, so it can be declined before SKIP has been introduced.
        (
            Extra::Skip,
            skip_button(world),
            Key::Skip,
            if is_reward { !was_paid_for } else { profile.has(Extra::Skip) },
        ),
    ];
    let finish_button = |(extra, button, key, is_shown): (Extra, Node<'a>, Key, bool)| {
        let button = button.size(BODY + 1.0).lit_if(is_being_introduced(extra, world, context), Colour::XP);
        is_shown.then(|| turns::keyed(button, key, world))
    };
    let shown: Vec<_> = buttons.into_iter().filter_map(finish_button).collect();
    (!shown.is_empty()).then(|| row(shown))
}
