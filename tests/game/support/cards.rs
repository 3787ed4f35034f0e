//! Deals and poker hands, arranged as a test needs them.

use roguecraft::content::{HAND_SIZE, PassiveId, PokerCard};
use roguecraft::profile::{Extra, Profile};
use roguecraft::sim::{Card, PlayedHand, Prompt};

use super::*;

/// This card can be taken again and again, and changes no weapon.
pub const HARMLESS_CARD: Card = Card::Level(Item::Passive(PassiveId::PickupRadius));

/// Reads cards such as `10H JS`.
pub fn poker_cards(names: &str) -> Vec<PokerCard> {
    names.split_whitespace().map(|name| PokerCard::parse(name).unwrap()).collect()
}

/// Holds all but the last of the cards, and deals one card until it bears the last.
pub fn deal_the_last_of(world: &mut World, names: &str) {
    assert!(world.rules().hands.is_some());
    let mut cards = poker_cards(names);
    let last = cards.pop();
    world.stage().poker().held = cards;
    loop {
        world.stage().deal([HARMLESS_CARD].into_iter().collect());
        if world.player().poker().poker_card_of(HARMLESS_CARD) == last {
            return;
        }
        world.step(Input::Skip);
    }
}

/// Plays a hand of these five cards.
pub fn play_hand(world: &mut World, names: &str) -> PlayedHand {
    assert_eq!(poker_cards(names).len(), HAND_SIZE);
    deal_the_last_of(world, names);
    world.step(Input::Pick(0));
    *world.tally().hands.last().unwrap()
}

pub fn with_every_extra() -> Profile {
    let mut profile = Profile::default();
    profile.introduced = Extra::all().collect();
    profile
}

/// Makes a profile that has flown before, and has been shown every extra.
pub fn seasoned() -> Profile {
    let mut profile = with_every_extra();
    profile.records[0].runs = 1;
    profile
}

/// Shows the player these cards, and waits until they can be pressed.
pub fn dealt(mut player: Player, cards: &[Card]) -> Player {
    player.world_mut().stage().ask(Prompt::Cards(cards.iter().copied().collect()));
    player.wait(0.6);
    player
}

/// Returns the cards that chests gave in these events.
pub fn prizes_in(events: &[Event]) -> Vec<Card> {
    events
        .iter()
        .filter_map(|&event| if let Event::Prize(card, _) = event { Some(card) } else { None })
        .collect()
}

/// Returns every text in view.
pub fn texts(player: &Player) -> Vec<String> {
    player.app.picture().transcript.texts().map(String::from).collect()
}

/// Holds a finger on the button until its tip shows, and returns all the text that is then in view.
pub fn tip_of(player: &mut Player, id: &str) -> String {
    use roguecraft::ui::Gesture;

    let at = player.find(id);
    player.send(&[Gesture::Press(TAPPING_FINGER, at)]);
    player.wait(0.6);
    let words = texts(player).join(" ");
    player.send(&[Gesture::Release(TAPPING_FINGER, at)]);
    words
}
