//! Compares every prize, price and total that a screen shows with what is then paid or charged.
//! A `Statement` fails on any amount that is not read, so a new one needs its check here.

mod battles;
mod goals;
mod offers;
mod shops;
mod statement;

use roguecraft::content::{AchievementId, BuildingId};
use roguecraft::profile::Profile;
use roguecraft::sim::{Outcome, Plan};
use statement::Statement;

use crate::support::*;

/// Returns what that win adds to the credits of a profile that has no award left to earn.
fn pay_for(profile: &Profile, plan: &Plan, kills_the_boss: bool) -> u32 {
    let mut after = profile.clone();
    after.achievements = AchievementId::all().collect();
    after.unpaid_awards = Default::default();
    settle_after(&mut after, plan, |world| {
        world.stage().tally().boss_slain = kills_the_boss;
        world.stage().end(Outcome::Won);
    });
    after.credits - profile.credits
}

/// Returns what a win with no other prize pays for this award.
fn pay_for_award(award: AchievementId) -> u32 {
    let mut profile = Profile::default();
    profile.levels_cleared = 1;
    profile.achievements = AchievementId::all().collect();
    profile.unpaid_awards.add(award);
    settle_after(&mut profile, &Plan::new(1, FIRST, ShipId::Ace), |world| world.stage().end(Outcome::Won));
    profile.credits
}

/// Returns what the building's next floor costs, leaving out any award that it brings.
fn charge_for_floor(profile: &Profile, building: BuildingId) -> u32 {
    charge(profile, |buyer| assert!(raise(buyer, building)))
}

/// Returns what `buy` costs, leaving out any award that it brings.
fn charge(profile: &Profile, buy: impl FnOnce(&mut Profile)) -> u32 {
    const RICHES: u32 = 10_000;
    let mut buyer = profile.clone();
    buyer.credits = RICHES;
    buyer.achievements = AchievementId::all().collect();
    buy(&mut buyer);
    RICHES - buyer.credits
}

/// Returns a profile that has flown once, and has won nothing.
fn beginner_profile() -> Profile {
    let mut profile = with_credits(30);
    profile.records[0].runs = 1;
    profile
}

/// Returns a profile with Elite Mode, ranks and both expeditions, prizes left in each, and an award that
/// waits for a win.
fn midgame_profile() -> Profile {
    let mut profile = built(BuildingId::CommandCenter, 2);
    profile.buy_ship(ShipId::KingOfClubs);
    profile.ship = ShipId::Ace;
    profile.credits = 1_060;
    profile.levels_cleared = 3;
    profile.elite_cleared.add(FIRST);
    profile.crowns[ShipId::Ace.index()].add(FIRST);
    profile.crowns[ShipId::KingOfClubs.index()].add(LevelId::RisingStorm);
    profile.ranks_won[ShipId::Ace.index()] = 1;
    profile.expeditions[0].runs = 1;
    profile.expeditions[0].wins = 1;
    profile.achievements.add(AchievementId::Exterminator);
    profile.unpaid_awards.add(AchievementId::Exterminator);
    profile
}
