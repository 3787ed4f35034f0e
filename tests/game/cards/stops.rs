//! What stops a battle, and what doesn't.

use roguecraft::sim::Card;

use crate::support::*;

const CANNON: Item = Item::Weapon(WeaponId::Cannon);

#[test]
fn two_bars_that_fill_together_are_one_stop() {
    let mut world = armed(WeaponId::Cannon);
    world.stage().progress().xp = 30.0;
    world.step(Input::IDLE);
    let tick = world.tick();
    for _ in 0..2 {
        assert!(offer(&world).is_some());
        world.step(Input::Pick(0));
    }
    assert_eq!(
        (world.prompt(), world.tick(), world.progress().level, world.tally().stops),
        (None, tick, 3, 1)
    );
}

#[test]
fn a_chest_gives_its_prizes_without_a_stop_and_the_screen_names_them() {
    let mut player = Player::in_battle();
    drop_on_ship(&mut player.world_mut(), PickupId::Chest, 1.0);
    for _ in 0..SECOND {
        player.send(&[]);
        assert_eq!(player.scene(), "battle");
    }
    assert_eq!((player.world().build().level_of(CANNON), player.world().tally().stops), (2, 0));
    assert!(texts(&player).contains(&"Cannon".into()), "{:?}", texts(&player));
}

#[test]
fn a_third_star_and_its_form_are_taken_in_one_press() {
    for (button, form) in [("card-0", FormId::Slug), ("second-form-0", FormId::Broadside)] {
        let player = Player::in_battle();
        take(&mut player.world_mut(), Card::Level(CANNON));
        let mut player = dealt(player, &[Card::Level(CANNON)]);
        player.tap(button);
        player.wait(0.5);
        let held = player.world().build().weapons[0];
        assert_eq!((player.scene().as_str(), held.level, held.form), ("battle", 3, Some(form)));
    }
}

#[test]
fn a_form_that_is_still_locked_is_neither_shown_nor_taken() {
    let laser = Item::Weapon(WeaponId::LaserBeam);
    let mut world = holding(&[(laser, 2)]);
    assert_eq!(world.build().forms_on(Card::Level(laser)).collect::<Vec<_>>(), [FormId::Ray]);
    world.stage().deal([Card::Level(laser)].into_iter().collect());
    world.step(Input::PickSecondForm(0));
    assert_eq!((world.build().weapons[0].form, world.prompt()), (Some(FormId::Ray), None));
}
