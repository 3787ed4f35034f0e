//! Profiles that have bought things, and real battles cut short to the moment that matters.

use roguecraft::content::{AchievementId, BuildingId};
use roguecraft::profile::{Earnings, Profile};
use roguecraft::sim::{Outcome, Plan};

use super::*;

pub const FIRST: LevelId = LevelId::ALL[0];
pub const LAST: LevelId = LevelId::ALL[4];

pub fn with_credits(credits: u32) -> Profile {
    let mut profile = Profile::default();
    profile.credits = credits;
    profile
}

/// By one level. The Lab takes the first weapon that is still locked.
pub fn raise(profile: &mut Profile, building: BuildingId) -> bool {
    profile.raise(building).is_some()
        || (building == BuildingId::ResearchLab
            && WeaponId::all().any(|weapon| profile.research(weapon).is_some()))
}

/// It has flown before, so that Campaign lists the levels.
pub fn built(building: BuildingId, level: u8) -> Profile {
    let mut profile = with_credits(50_000);
    profile.records[0].runs = 1;
    (0..level).for_each(|_| assert!(raise(&mut profile, building)));
    profile
}

/// It owns everything, and has cleared every level.
pub fn tycoon() -> Profile {
    let mut profile = built(BuildingId::Hangar, 0);
    BuildingId::all().for_each(|building| while raise(&mut profile, building) {});
    ShipId::all().for_each(|ship| _ = profile.buy_ship(ship));
    (profile.ship, profile.levels_cleared) = (ShipId::Ace, 5);
    profile
}

/// It has also earned and met everything, over years of play.
pub fn veteran() -> Profile {
    let mut profile = tycoon();
    for record in &mut profile.records {
        (record.runs, record.wins, record.kills) = (2_345, 1_234, 7_654_321);
        (record.best_ticks, record.best_combo) = (LAST.ticks(), 12_345);
    }
    let levels = LevelId::all().collect();
    (profile.elite_cleared, profile.levels_seen, profile.crowns) = (levels, levels, [levels; ShipId::COUNT]);
    profile.achievements = AchievementId::all().collect();
    profile.enemies_met = EnemyId::all().collect();
    profile.evolutions_known = WeaponId::all().collect();
    (profile.forms_known, profile.fusions_known) = (FormId::all().collect(), FusionId::all().collect());
    (profile.ranks_won, profile.trials_won) =
        ([RankId::COUNT as u8; ShipId::COUNT], TrialId::all().collect());
    ShipId::all().for_each(|ship| profile.change_finish(ship));
    (profile.credits, profile.daily_paid) = (123_456, 20_000);
    profile
}

/// The profile's ship and bonuses in an empty arena, holding just these items.
pub fn arena(profile: &Profile, loadout: &[(Item, u8)]) -> World {
    World::new(profile.plan(1, FIRST).setup().in_mode(QUIET).holding(loadout))
}

/// Plays the last tick of the clock, and the finale.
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
        (world.stage().enemies().hull[index], world.stage().ship().pos) = (1e6, world.enemies().pos[index]);
        run(world, 1);
    }
}

pub fn perish(world: &mut World) {
    world.stage().ship().hull = 0.5;
    get_hit(world, EnemyId::Drone);
    assert!(matches!(world.outcome(), Some(Outcome::Lost(_))));
}

/// Settles a battle in which `story` happens.
pub fn settle_after(profile: &mut Profile, plan: &Plan, story: impl FnOnce(&mut World)) -> Earnings {
    let mut world = World::new(plan.setup());
    story(&mut world);
    profile.settle(plan, &world)
}

pub fn win(profile: &mut Profile, plan: &Plan) -> Earnings {
    settle_after(profile, plan, outlast)
}

pub fn win_crown(profile: &mut Profile, plan: &Plan) -> Earnings {
    settle_after(profile, plan, |world| {
        slay_boss(world);
        outlast(world);
    })
}

/// Ends the battle on the screen with `story`, and waits until its result takes input.
pub fn finish(player: &mut Player, story: impl FnOnce(&mut World)) {
    story(&mut player.world_mut());
    for _ in 0..20 {
        player.app.frame(0.1, player.viewport, &[]);
    }
    player.send(&[]);
}
