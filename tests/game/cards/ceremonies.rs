//! Time holds for an evolution, a fusion and a played hand, and then goes on by itself.

use roguecraft::content::RelicId;
use roguecraft::lab::on_all_cores;
use roguecraft::sim::Card;
use roguecraft::ui::Gesture;

use crate::support::*;

/// Waits until the battle goes on. Returns how many frames it held, and every text that they showed.
fn watch(player: &mut Player) -> (u32, Vec<String>) {
    let tick = player.world().tick();
    let mut frames = 0;
    let mut seen = Vec::new();
    while player.world().tick() == tick {
        assert!(frames < 5 * SECOND && player.scene() == "battle");
        player.send(&[]);
        seen.extend(texts(player));
        frames += 1;
    }
    (frames, seen)
}

fn taking(setup: impl FnOnce(Setup) -> Setup, card: Card) -> Player {
    let player = Player::in_battle();
    let setup = setup(player.world().setup().clone());
    *player.world_mut() = World::new(setup);
    let mut player = dealt(player, &[card]);
    player.tap("card-0");
    player
}

#[test]
fn every_evolution_holds_time_under_its_name_and_every_fusion_holds_it_longer() {
    let evolutions = on_all_cores(WeaponId::COUNT as u32, |number| {
        let weapon = WeaponId::ALL[number as usize];
        let (frames, seen) =
            watch(&mut taking(|setup| setup.holding(&mastered(weapon)), Card::Evolve(weapon)));
        assert!(frames > SECOND && seen.contains(&weapon.evolution.name.to_string()), "{weapon:?}");
        frames
    });
    for fusion in FusionId::all() {
        let (frames, seen) =
            watch(&mut taking(|setup| setup.with_evolutions(&fusion.weapons), Card::Fuse(fusion)));
        assert!(
            evolutions.iter().all(|&shorter| frames > shorter) && seen.contains(&fusion.name.to_string())
        );
    }
}

#[test]
fn a_thumb_that_moves_during_a_ceremony_doesnt_make_the_ship_jump_and_the_ship_is_safe_after_it() {
    let mut player = Player::in_battle();
    let setup = player.world().setup().clone().holding(&mastered(WeaponId::Cannon));
    *player.world_mut() = World::new(setup);
    drop_on_ship(&mut player.world_mut(), PickupId::Chest, 1.0);
    player.send(&[Gesture::Press(THUMB, vec2(400.0, 800.0))]);
    player.wait(0.3);
    assert!(player.world().build().weapons[0].evolved);
    player.send(&[Gesture::Move(THUMB, vec2(200.0, 800.0))]);
    watch(&mut player);
    player.wait(0.5);
    assert!(player.world().ship().pos == SHIP && player.world().ship().safety_ticks > 0);
    player.send(&[Gesture::Move(THUMB, vec2(250.0, 800.0))]);
    player.wait(0.5);
    assert_near(player.world().ship().pos.x, SHIP.x + 50.0, "the thumb steers on");
}

#[test]
fn a_played_hand_is_shown_with_what_it_won_or_lost_and_the_next_deal_waits_for_it() {
    for (cards, name, verdict) in
        [("10S 10H JS QS KD", "Pair", "Too weak to win"), ("AS AH AC AD KD", "Four of a Kind", "You win")]
    {
        let mut player = Player::in_battle();
        player.world_mut().stage().poker().stake = Some(RelicId::Lasso);
        deal_the_last_of(&mut player.world_mut(), cards);
        player.wait(0.6);
        player.world_mut().stage().progress().xp = 5.0;
        let tick = player.world().tick();
        player.tap("card-0");
        player.wait(1.2);
        assert_eq!(player.scene(), "battle");
        for words in [name, verdict, "Lasso"] {
            assert!(texts(&player).contains(&words.into()), "{words} in {:?}", texts(&player));
        }
        player.wait(2.5);
        assert_eq!((player.scene().as_str(), player.world().tick()), ("level-up", tick));
    }
}

#[test]
fn every_stake_fits_its_deal_its_showdown_and_its_news() {
    let stakes = Rules::current().hands.unwrap().stakes;
    on_all_cores(stakes.len() as u32, |number| {
        let stake = stakes[number as usize];
        let mut player = Player::in_battle();
        player.world_mut().stage().poker().stake = Some(stake);
        deal_the_last_of(&mut player.world_mut(), "AS AH AC AD KD");
        player.wait(0.6);
        assert!(texts(&player).contains(&stake.gist.to_string()));
        player.tap("card-0");
        watch(&mut player);
        player.wait(1.0);
        assert!(texts(&player).contains(&stake.text_at(3).to_string()), "{:?}", texts(&player));
    });
}
