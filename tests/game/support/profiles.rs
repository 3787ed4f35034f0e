//! Profiles that have bought things, and real battles cut short to the moment that matters.

use roguecraft::content::{AchievementId, BuildingId, DiscoveryId};
use roguecraft::profile::{Earnings, Profile};
use roguecraft::sim::{Outcome, Plan};

use super::*;

pub const FIRST: LevelId = LevelId::ALL[0];
pub const LAST: LevelId = LevelId::ALL[4];

pub fn with_credits(credits: u32) -> Profile {
    let mut profile = with_every_extra();
    profile.credits = credits;
    profile
}

/// Raises a building by one level. The Lab takes the first weapon that is still locked.
pub fn raise(profile: &mut Profile, building: BuildingId) -> bool {
    profile.raise(building).is_some()
        || (building == BuildingId::ResearchLab
            && WeaponId::all().any(|weapon| profile.research(weapon).is_some()))
}

/// Makes a profile with this building. It has flown before, so that Campaign lists the levels.
pub fn built(building: BuildingId, level: u8) -> Profile {
    let mut profile = seasoned();
    profile.credits = 50_000;
    for _ in 0..level {
        assert!(raise(&mut profile, building));
    }
    profile
}

/// Makes a profile that owns everything, and has cleared every level.
pub fn rich_profile() -> Profile {
    let mut profile = built(BuildingId::Hangar, 0);
    for building in BuildingId::all() {
        while raise(&mut profile, building) {}
    }
    for ship in ShipId::all() {
        profile.buy_ship(ship);
    }
    profile.ship = ShipId::Ace;
    profile.levels_cleared = 5;
    profile
}

/// Makes a profile that has won the campaign and a crown on every level, and has yet to face the Dealer.
pub fn crowned_profile() -> Profile {
    let mut profile = seasoned();
    profile.levels_cleared = 5;
    profile.crowns[ShipId::Ace.index()] = LevelId::all().collect();
    profile.has_seen_the_ending = true;
    profile
}

/// Makes a profile that has also earned and met everything, over years of play.
pub fn veteran() -> Profile {
    let mut profile = rich_profile();
    for record in &mut profile.records {
        record.runs = 2_345;
        record.wins = 1_234;
        record.kills = 7_654_321;
        record.best_ticks = LAST.ticks();
        record.best_combo = 12_345;
    }
    let levels = LevelId::all().collect();
    profile.elite_cleared = levels;
    profile.levels_seen = levels;
    profile.crowns = [levels; ShipId::COUNT];
    profile.achievements = AchievementId::all().collect();
    profile.enemies_met = EnemyId::all().collect();
    profile.evolutions_known = WeaponId::all().collect();
    profile.forms_known = FormId::all().collect();
    profile.fusions_known = FusionId::all().collect();
    profile.ranks_won = [RankId::COUNT as u8; ShipId::COUNT];
    profile.trials_won = TrialId::all().collect();
    for ship in ShipId::all() {
        profile.change_finish(ship);
    }
    profile.credits = 123_456;
    profile.daily_paid = 20_000;
    profile.has_beaten_the_dealer = true;
    profile.has_seen_the_ending = true;
    profile.turned = DiscoveryId::all().collect();
    profile
}

/// Puts the profile's ship and bonuses in an empty arena, holding just these items.
pub fn arena(profile: &Profile, loadout: &[(Item, u8)]) -> World {
    World::new(profile.plan(1, FIRST).setup().in_mode(QUIET).holding(loadout))
}

/// Wins the level by skipping to the last tick of its clock, and playing on until the battle ends.
pub fn outlast(world: &mut World) {
    let last_tick = world.rules().ticks_of(world.mode().level().unwrap()) - 1;
    world.stage().set_tick(last_tick);
    run(world, 10);
    assert_eq!(world.outcome(), Some(Outcome::Won));
}

/// Flies into an enemy of this kind until it hurts.
pub fn get_hit(world: &mut World, kind: EnemyId) {
    let enemy = spawn(world, kind, vec2(270.0, 300.0));
    while world.tally().hits_taken == 0 {
        let index = world.enemies().find(enemy).expect("it outlives the ship's fire");
        world.stage().enemies().hull[index] = 1e6;
        world.stage().ship().pos = world.enemies().pos[index];
        run(world, 1);
    }
}

pub fn perish(world: &mut World) {
    world.stage().ship().hull = 0.5;
    get_hit(world, EnemyId::Drone);
    assert!(matches!(world.outcome(), Some(Outcome::Lost(_))));
}

/// Lets `script` play the battle, and enters its result in the profile.
pub fn settle_after(profile: &mut Profile, plan: &Plan, script: impl FnOnce(&mut World)) -> Earnings {
    let mut world = World::new(plan.setup());
    script(&mut world);
    profile.settle(plan, &world)
}

pub fn win(profile: &mut Profile, plan: &Plan) -> Earnings {
    settle_after(profile, plan, outlast)
}

/// Wins the level with its boss killed, which earns a crown.
pub fn win_crown(profile: &mut Profile, plan: &Plan) -> Earnings {
    settle_after(profile, plan, |world| {
        slay_boss(world);
        outlast(world);
    })
}

/// Ends the battle on the screen with `script`, and waits until its result takes input.
pub fn finish(player: &mut Player, script: impl FnOnce(&mut World)) {
    script(&mut player.world_mut());
    for _ in 0..20 {
        player.app.frame(0.1, player.viewport, &[]);
    }
    player.send(&[]);
}

/// Leaves the ending that is on the screen, and waits until the result after it takes input.
pub fn skip_the_ending(player: &mut Player) {
    assert_eq!(player.scene(), "ending");
    player.tap("skip");
    finish(player, |_| {});
}
