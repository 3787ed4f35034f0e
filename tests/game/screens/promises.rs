//! The cards and the pause screen say what will change, and promise only what can happen.

use roguecraft::content::PassiveId::*;
use roguecraft::content::WeaponId::*;
use roguecraft::sim::{Card, Prompt};

use crate::support::*;

fn offered(loadout: &[(Item, u8)], cards: &[Item]) -> Player {
    let mut player = Player::in_battle();
    let mut setup = player.world().setup().clone().holding(loadout);
    setup.players[0].unlocked = Item::all().collect();
    *player.world_mut() = World::new(setup);
    player.world_mut().stage().ask(Prompt::Cards(cards.iter().map(|&item| Card::Level(item)).collect()));
    player.wait(0.6);
    player
}

#[track_caller]
fn assert_tip(player: &mut Player, id: &str, words: &str) {
    let tip = tip_of(player, id);
    assert!(tip.contains(words), "'{words}' is not in {tip}");
}

const CANNON: Item = Item::Weapon(Cannon);

#[test]
fn a_card_gives_its_figures_before_and_after_and_shows_the_weapon_at_work() {
    let mut player = offered(
        &[(Item::Weapon(Water), 1), (Item::Passive(Ballistics), 1)],
        &[Item::Weapon(Water), Item::Passive(Ballistics)],
    );
    let [before, after, _] = &Water.row().levels;
    assert_tip(&mut player, "card-0", &format!("Damage: {} > {}", before.damage, after.damage));
    assert_tip(&mut player, "card-1", "Damage: +25% > +50%");
    let card = player.button("card-0").unwrap();
    let [top, height] = ["y", "h"].map(|key| card[key].as_f64().unwrap() as f32);
    let is_pictured = |at: &Vec2| at.x < 270.0 && (top..top + height * 0.5).contains(&at.y);
    let picture = |player: &Player| {
        player.app.picture().quads().iter().map(|quad| quad.centre).filter(is_pictured).collect::<Vec<_>>()
    };
    let first = picture(&player);
    let tick = player.world().tick();
    player.wait(0.2);
    assert!(picture(&player) != first && player.world().tick() == tick);
}

#[test]
fn a_banish_takes_back_the_promise_on_the_cards_and_in_the_pause() {
    let mut player = offered(&[(CANNON, 1)], &[CANNON, Item::Passive(Ballistics)]);
    assert_tip(&mut player, "card-0", "Needs the Ballistics card to evolve");
    Hand::Touch.follow(&mut player, &["banish", "card-1"]);
    assert_tip(&mut player, "card-0", "Can't evolve: Ballistics is banished");
    player.tap("pause");
    assert_shows(&player, "Can't evolve: Ballistics is banished");
}

#[test]
fn a_card_warns_that_it_takes_the_last_slot_and_afterwards_nothing_is_promised() {
    let three = [ShipArmor, EnergyCore, PickupRadius].map(|id| (Item::Passive(id), 1));
    let mut player = offered(
        &[&three[..], &[(CANNON, 1)]].concat(),
        &[Item::Passive(EvasionDrive), Item::Passive(Ballistics)],
    );
    assert_eq!(glyphs(&player).matches("Blocksanevolution").count(), 1);
    assert_tip(&mut player, "card-0", "Last slot: Cannon can't evolve");
    assert_tip(&mut player, "card-1", "Your Cannon evolves once both have 3 stars");
    Hand::Touch.follow(&mut player, &["card-0", "pause"]);
    assert_shows(&player, "Can't evolve: no slot for Ballistics");
}

#[test]
fn a_card_says_when_it_completes_an_evolution() {
    let mut ready = offered(&[(CANNON, 3), (Item::Passive(Ballistics), 2)], &[Item::Passive(Ballistics)]);
    assert_tip(&mut ready, "card-0", "Your Cannon evolves next!");
}

#[test]
fn the_pause_opens_from_the_cards_and_leads_to_the_menu_with_the_battle_kept() {
    for hand in EVERY_HAND {
        let mut player = Player::in_battle();
        player.level_up();
        player.wait(0.5);
        let hash = player.world().hash();
        let cards = player.buttons();
        hand.follow(&mut player, &["pause", "menu"]);
        assert_eq!((player.scene(), player.saved().runs()), ("menu".into(), 0));
        hand.follow(&mut player, &["continue", "resume"]);
        player.wait(0.5);
        assert_eq!((player.world().hash(), player.buttons()), (hash, cards));
        hand.follow(&mut player, &["pause", "quit", "quit"]);
        player.wait(0.2);
        assert_eq!(player.scene(), "defeat");
    }
}
