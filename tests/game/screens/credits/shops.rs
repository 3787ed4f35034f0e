//! Compares the prices in Build, the Lab and the Hangar with what is then charged.

use std::fmt::Display;

use super::*;

/// Presses the button that buys. Its receipt must begin with that price, and add up to the change in the credits.
fn buy(player: &mut Player, what: impl Display, price: u32) -> Statement {
    let before = player.saved().credits;
    player.tap("buy");
    let mut screen = Statement::of(player);
    assert_eq!(screen.amount(&format!("{what} -$")).unwrap_or(0), price);
    let mut gains = screen.amount("For the free ship +$").unwrap_or(0);
    for award in AchievementId::all() {
        if let Some(shown) = screen.amount(&format!("Award: {} +$", award.name)) {
            assert_eq!(shown, pay_for_award(award));
            gains += shown;
        }
    }
    assert_eq!([player.saved().credits; 2], [before - price + gains, screen.read::<1>("$")[0]]);
    screen
}

/// Checks the price on the button that buys, and the amount that it says is missing.
fn check_button(screen: &mut Statement, verb: &str, price: u32, credits: u32) {
    match credits {
        _ if price == 0 => assert!(screen.says("FOR FREE")),
        _ if credits >= price => assert_eq!(screen.read(&format!("{verb} $")), [price]),
        0 => assert_eq!(screen.read("YOU NEED $"), [price]),
        _ => assert_eq!(screen.read("$: NEED $ MORE"), [price, price - credits]),
    }
}

/// Returns what each of the building's unbuilt floors would cost.
fn charges(profile: &Profile, building: BuildingId) -> Vec<u32> {
    let mut builder = profile.clone();
    builder.credits = 50_000;
    let floor = |_| {
        let charge = charge_for_floor(&builder, building);
        raise(&mut builder, building);
        charge
    };
    (profile.level_of(building)..building.top_level()).map(floor).collect()
}

fn check_build(mut screen: Statement, profile: &Profile, shown: BuildingId) {
    for building in BuildingId::all() {
        let plot = screen.amount(&format!("{} $", building.short_name));
        assert_eq!(plot, charges(profile, building).first().copied());
    }
    let floors = charges(profile, shown);
    for &price in &floors {
        assert_eq!(screen.read("$"), [price]);
    }
    if let Some(&price) = floors.first() {
        let floor = format!("BUILD FLOOR {}", profile.level_of(shown) + 1);
        let verb = if shown == BuildingId::ResearchLab { "NEW WEAPON" } else { &floor };
        check_button(&mut screen, verb, price, profile.credits);
    }
}

#[test]
fn every_floor_costs_what_build_shows() {
    let mut player = at(&with_credits(9_000), &["build"]);
    for building in BuildingId::all() {
        player.tap(&format!("building-{}", building.id()));
        check_build(Statement::with_purse(&mut player), &player.saved(), building);
        // The Lab's floors are bought inside it.
        for price in
            charges(&player.saved(), building).into_iter().filter(|_| building != BuildingId::ResearchLab)
        {
            check_build(buy(&mut player, building.name, price), &player.saved(), building);
        }
    }
    for profile in [seasoned(), with_credits(30)] {
        let mut player = at(&profile, &["build", "building-forge"]);
        check_build(Statement::with_purse(&mut player), &profile, BuildingId::Forge);
    }
}

#[test]
fn every_weapon_costs_what_the_lab_shows() {
    let mut profile = with_credits(9_000);
    for weapon in WeaponId::all().filter(|weapon| !weapon.starter) {
        let mut player = at(&profile, &["build", "building-research-lab", "buy"]);
        let price = charge_for_floor(&profile, BuildingId::ResearchLab);
        let verb = format!("UNLOCK {}", weapon.name.to_string().to_uppercase());
        check_button(&mut Statement::with_purse(&mut player), &verb, price, profile.credits);
        buy(&mut player, weapon.name, price);
        profile = player.saved();
        assert!(profile.has_unlocked(weapon));
    }
}

fn charge_for_ship(profile: &Profile, ship: ShipId) -> u32 {
    charge(profile, |buyer| assert!(buyer.buy_ship(ship).is_some()))
}

fn check_fleet(screen: &mut Statement, profile: &Profile) {
    for ship in ShipId::all().filter(|&ship| !profile.owns(ship)) {
        let shown = screen.amount(&format!("{} $", ship.short_name()));
        assert_eq!(shown.unwrap_or(0), charge_for_ship(profile, ship));
    }
}

#[test]
fn every_ship_costs_what_the_hangar_shows() {
    for profile in [seasoned(), with_credits(30), built(BuildingId::Hangar, 1)] {
        let mut player = at(&profile, &["hangar"]);
        for ship in ShipId::all().skip(1) {
            player.tap(&format!("ship-{}", ship.id()));
            let profile = player.saved();
            let mut screen = Statement::with_purse(&mut player);
            let price = charge_for_ship(&profile, ship);
            check_fleet(&mut screen, &profile);
            check_button(
                &mut screen,
                &format!("GET {}", ship.name.to_string().to_uppercase()),
                price,
                profile.credits,
            );
            if price <= profile.credits {
                check_fleet(&mut buy(&mut player, ship.name, price), &player.saved());
            }
        }
    }
}

#[test]
fn the_first_building_promises_credits_to_one_who_owns_every_ship() {
    let mut profile = with_credits(9_000);
    for ship in ShipId::all() {
        profile.buy_ship(ship);
    }
    let mut player = at(&profile, &["hangar"]);
    let [promised] = Statement::with_purse(&mut player).read("Your first building brings $");
    Hand::Touch.follow(&mut player, &["back", "build", "building-forge"]);
    assert_shows(&player, format!("Your first building brings ${promised}"));
    let screen = buy(&mut player, "Forge", BuildingId::Forge.tiers[0].price);
    assert!(screen.says(&format!("For the free ship +${promised} ")));
    check_build(screen, &player.saved(), BuildingId::Forge);
}
