//! The battle against the Dealer.

use std::collections::BTreeSet;

use roguecraft::bots::Skill;
use roguecraft::content::HAND_SIZE;
use roguecraft::lab::play;
use roguecraft::sim::Stance;

use super::*;

fn duel(ship: ShipId) -> Setup {
    Plan::new(1, ModeId::Dealer, ship).setup()
}

/// Makes a duel in its first barrage, in which the ship holds just these weapons and does no harm.
fn facing(weapons: &[WeaponId]) -> World {
    let loadout: Vec<_> = weapons.iter().map(|&weapon| (Item::Weapon(weapon), 1)).collect();
    let mut setup =
        duel(ShipId::Ace).holding(&loadout).drawing_from(Vec::new()).immortal().with_enemy_hull(1e6);
    setup.rules.duel.phases[0].crowd = 0.0;
    let mut world = World::new(setup);
    until(&mut world, |world| world.enemies().boss().is_some_and(|boss| boss.stance() == Stance::Fighting));
    until_past_the_pattern(&mut world);
    world
}

/// Returns the weapons whose shots the Dealer fires over the next seconds, and how many marks it makes.
fn attacks(world: &mut World) -> (BTreeSet<&'static str>, usize) {
    let (mut weapons, mut marks) = (BTreeSet::new(), 0);
    world.stage().hostile_shots().remove_all();
    world.stage().marks().remove_all();
    for _ in 0..25 * SECOND {
        run(world, 1);
        weapons.extend(world.hostile_shots().weapon.iter().flatten().map(|weapon| weapon.id()));
        marks = marks.max(world.marks().len());
    }
    (weapons, marks)
}

#[test]
fn the_duel_unlocks_once_each_level_has_a_crown_from_any_ship() {
    let mut profile = crowned_profile();
    profile.crowns[0] = LevelId::all().skip(1).collect();
    assert!(!can_press(&at(&profile, &["campaign"]), "dealer"));
    let earnings = win_crown(&mut profile, &Plan::new(1, FIRST, ShipId::King));
    assert!(earnings.has_opened_the_dealer && can_press(&at(&profile, &["campaign"]), "dealer"));
}

#[test]
fn the_dealer_attacks_with_the_players_weapon_and_no_other_weapon() {
    for weapon in WeaponId::all() {
        let (shots, marks) = attacks(&mut facing(&[weapon]));
        assert!(shots.iter().all(|&id| id == weapon.id()) && shots.len() + marks > 0, "{weapon:?}");
    }
}

#[test]
fn shooting_its_cards_away_takes_a_weapon_from_it_until_it_mends() {
    let mut world = facing(&[WeaponId::Cannon, WeaponId::Water]);
    assert_eq!(attacks(&mut world).0, BTreeSet::from(["cannon", "water"]));
    let organs = &boss(&world).anatomy().organs;
    // The first organ is the core, and the weapons are shared out in turn among the others.
    let cards: Vec<_> = organs.iter().skip(1).step_by(2).map(|organ| organ.cells[0]).collect();
    break_glyphs(&mut world, cards);
    let phase = boss(&world).phase_number();
    assert_eq!((attacks(&mut world).0, boss(&world).phase_number()), (BTreeSet::from(["water"]), phase));
    end_phase(&mut world);
    assert!(attacks(&mut world).0.contains("cannon"));
}

#[test]
fn it_deals_each_ship_a_hand_before_each_of_three_phases_and_its_death_wins_after_a_rout() {
    for partner in [None, Some(Partner::bot(ShipId::Queen))] {
        let mut setup = Plan { partner, ..Plan::new(1, ModeId::Dealer, ShipId::Ten) }.setup();
        setup.players.iter_mut().for_each(|player| player.immortal = true);
        let world = play(setup, Skill::Skilled);
        assert!(world.players().iter().all(|player| player.progress().level as usize == 1 + 3 * HAND_SIZE));
        assert_eq!((world.outcome(), world.tally().boss_slain), (Some(Outcome::Won), true));
        assert!(world.tally().rout_ticks > Some(10 * SECOND));
    }
}

#[test]
fn it_is_not_beaten_by_waiting() {
    for ship in ShipId::all() {
        let plan = Plan::new(1, ModeId::Dealer, ship).with_full_base();
        assert!(!play(plan.setup(), Skill::Idle).is_won(), "{ship:?}");
    }
}
