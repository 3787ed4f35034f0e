//! What is kept of an expedition: snapshots, replays and the profile; and the commands that show them.

use std::process::Command;

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{
    ExpeditionId, LevelId, ModId, PickupId, Rarity, RelicId, Reward, SectorId, ShipId, ShrineId, Table,
    WeaponId,
};
use roguecraft::profile::Profile;
use roguecraft::replay::{Recorder, Replay, Snapshot, snapshot};
use roguecraft::sim::{Card, Gate, Input, Occasion, Outcome, Plan, SectorPhase, World};
use serde_json::Value;

use super::probes::bump;
use crate::support::*;

fn fly(world: &mut World, steps: u32) {
    let mut bot = Bot::new(Skill::Skilled, 1);
    for _ in 0..steps {
        world.step(bot.decide(world.sight()));
    }
}

/// Saves the world and restores it as if from rules that this build lacks, so that only its checkpoint is used.
fn under_other_rules(world: &World) -> World {
    let text = snapshot(&expedition_plan(1), world, None, 0)
        .replace(&format!("rules={};", Rules::current().id()), "rules=0;");
    Snapshot::read(&resealed(&text)).unwrap().restore().unwrap().world
}

#[test]
fn a_snapshot_resumes_as_the_same_world_in_a_fight_at_the_gates_in_a_shop_and_at_an_altar() {
    let all: Vec<_> = RelicId::all().map(|id| (id, 1)).collect();
    let moments: [fn(World) -> World; 5] = [
        |mut world| {
            fly(&mut world, 30 * SECOND);
            world
        },
        |mut world| {
            skip_to_gates(&mut world);
            world
        },
        |mut world| {
            enter(&mut world, Gate::to(SectorId::Shop));
            open_shop(&mut world);
            world
        },
        |world| at_shrine(world, ShrineId::DoubleOrQuits),
        |world| {
            let mut world = at_shrine(world, ShrineId::TheBait);
            visit_altar(&mut world).unwrap();
            world
        },
    ];
    for go_to_moment in moments {
        let mut world = go_to_moment(World::new(expedition_setup(1, &all)));
        let read = Snapshot::read(&snapshot(&expedition_plan(1), &world, None, 0)).unwrap();
        let mut resumed = read.restore().unwrap().world;
        assert_eq!((read.plan, resumed.hash()), (expedition_plan(1), world.hash()));
        for world in [&mut world, &mut resumed] {
            fly(world, 20 * SECOND);
        }
        assert_eq!(resumed.hash(), world.hash());
    }
}

#[test]
fn under_other_rules_it_keeps_its_clock_hull_build_relics_keys_and_place() {
    use RelicId::*;
    let mut world = start_at(expedition_plan(1).setup(), LevelId::FirstContact, 0, 5);
    for id in [LeadCoat, Barnacles, Barnacles, ServiceStripes, Urchin] {
        take(&mut world, Card::Relic(id));
    }
    take(&mut world, Card::Modify(WeaponId::Cannon, ModId::Leech));
    skip_to_gates(&mut world);
    enter(&mut world, Gate { zone: Some(LevelId::EndlessSwarm), ..Gate::to(SectorId::Shop) });
    for shrine in [ShrineId::ClearSpring, ShrineId::Aegis] {
        world = at_shrine(world, shrine);
        visit_altar(&mut world).unwrap();
    }
    take(&mut world, Card::Relic(GlassHeart));
    for kind in [PickupId::Key, PickupId::Plate] {
        collect(&mut world, kind, 1.0);
    }
    enter(&mut world, Gate::to(SectorId::Horde));
    world.stage().ship().hull = world.ship().max_hull - 3.0;
    world.stage().tally().credits = 77;
    let outline = |world: &World| {
        let build = world.build();
        let ship = world.ship();
        let route = expedition(world);
        let relics =
            build.relics.iter().map(|held| (held.id, held.tier, held.cursed, build.growth_of(held.id)));
        let weapons = build.weapons.iter().map(|held| (held.id, held.level, held.modifier));
        (
            (world.tick(), ship.hull, ship.max_hull, ship.keys, ship.golden_shields, world.tally().credits),
            (route.zone(), route.at(), route.zones_cleared(), world.player().companions().len()),
            (relics.collect::<Vec<_>>(), weapons.collect::<Vec<_>>()),
        )
    };
    assert!(
        world.build().growth_of(Barnacles) > 1
            && world.build().relic(LeadCoat).is_some_and(|held| !held.cursed)
    );
    let mut resumed = under_other_rules(&world);
    assert_ne!(resumed.hash(), world.hash());
    assert_eq!(outline(&resumed), outline(&world));
    skip_to_gates(&mut resumed);
    assert!(gates(&resumed).len() >= 2);
}

#[test]
fn under_other_rules_a_cleared_sector_is_not_fought_again_and_a_waiting_reward_is_kept() {
    let mut world = start_at(expedition_plan(1).setup(), LevelId::FirstContact, 0, 5);
    let mut rewards_kept = 0;
    while expedition(&world).phase() != SectorPhase::Choice {
        if world.progress().reward.is_some() {
            let mut resumed = under_other_rules(&world);
            for _ in 0..3 * SECOND {
                resumed.step(Input::IDLE);
            }
            assert_eq!(resumed.progress().reward, Some(Reward::Of(Rarity::Legendary)));
            rewards_kept += 1;
        }
        world.stage().enemies().remove_all();
        world.step(if world.prompt().is_some() { Input::Skip } else { Input::IDLE });
    }
    let mut resumed = under_other_rules(&world);
    crate::support::run(&mut resumed, 3 * SECOND);
    assert_eq!(
        (rewards_kept, expedition(&resumed).at(), expedition(&resumed).zones_cleared()),
        (1, expedition(&world).at(), 1)
    );
    assert!(gates(&resumed).len() == 3 && resumed.build().relics.is_empty());
}

#[test]
fn under_other_rules_a_shrine_keeps_its_altar_as_it_was_used_and_a_shop_stays_a_shop() {
    let altar = |world: &World| expedition(world).altar().map(|altar| (altar.shrine.id(), altar.uses));
    let mut world = at_shrine(World::new(expedition_setup(1, &[])), ShrineId::ClearSpring);
    for uses in [0, 1] {
        let mut resumed = under_other_rules(&world);
        crate::support::run(&mut resumed, 3 * SECOND);
        assert_eq!(
            (altar(&resumed), altar(&world)),
            (altar(&world), Some((ShrineId::ClearSpring.id(), uses)))
        );
        assert_eq!(visit_altar(&mut resumed), visit_altar(&mut world));
    }
    let mut resumed = under_other_rules(&in_shop_sector(expedition_setup(1, &[])));
    crate::support::run(&mut resumed, 3 * SECOND);
    open_shop(&mut resumed);
}

#[test]
fn a_recorded_expedition_verifies_as_a_replay() {
    for mode in ExpeditionId::all() {
        let plan = Plan::new(3, mode, ShipId::Queen);
        let mut world = World::new(plan.setup());
        let mut recorder = Recorder::default();
        let mut bot = Bot::new(Skill::Skilled, 3);
        while world.outcome().is_none() && expedition(&world).at().sectors < 6 {
            let input = bot.decide(world.sight());
            recorder.step(&mut world, input);
        }
        let replay = Replay::read(&recorder.text(&plan, &world)).unwrap();
        assert_eq!(replay.plan, plan);
        assert_eq!(replay.verify().unwrap().hash, format!("{:08x}", world.hash()));
    }
}

/// Makes a world that has won all 24 sectors, with 40 credits unspent.
pub fn won(plan: &Plan) -> World {
    let mut world = start_at(plan.setup(), LevelId::Inferno, 3, 5);
    skip_to_gates(&mut world);
    world.stage().tally().credits = 40;
    assert_eq!(world.outcome(), Some(Outcome::Won));
    world
}

/// Makes a world that was lost after this many sectors, with 40 credits unspent.
fn lost(plan: &Plan, sectors: u8) -> World {
    let mut world = start_at(plan.setup(), LevelId::FirstContact, 0, sectors);
    world.stage().ship().hull = 0.5;
    world.stage().tally().credits = 40;
    bump(&mut world);
    assert!(matches!(world.outcome(), Some(Outcome::Lost(_))));
    world
}

/// Makes a profile that has cleared two levels, and so can start an expedition.
pub fn expedition_ready_profile() -> Profile {
    let mut profile = with_every_extra();
    profile.levels_cleared = 2;
    profile.records[0].runs = 2;
    profile.has_moved = true;
    profile
}

/// Counts the expeditions that the profile can start, once it has been saved and read back.
fn count_open_expeditions(profile: &Profile) -> usize {
    let reread = Profile::from_text(&profile.to_text()).unwrap();
    assert_eq!(&reread, profile);
    ExpeditionId::all().filter(|&expedition| reread.can_start_expedition(expedition)).count()
}

#[test]
fn winning_level_1_opens_the_expedition() {
    let mut profile = Profile::default();
    for (level, opened) in
        [(LevelId::FirstContact, None), (LevelId::RisingStorm, Some(ExpeditionId::Expedition))]
    {
        let plan = profile.plan(1, level);
        let mut world = World::new(plan.setup());
        world.stage().set_tick(level.ticks() - 1);
        events_until(&mut world, 10, |world| world.outcome().is_some());
        assert_eq!(profile.settle(&plan, &world).opened, opened);
        assert_eq!(count_open_expeditions(&profile), usize::from(opened.is_some()));
    }
}

#[test]
fn every_win_banks_the_unspent_credits_and_the_prize_and_the_first_opens_nightmare() {
    use ExpeditionId::*;
    let mut profile = expedition_ready_profile();
    for (expedition, opened) in [(Expedition, Some(Nightmare)), (Expedition, None), (Nightmare, None)] {
        let plan = Plan::new(1, expedition, ShipId::Ace);
        let before = profile.credits;
        let earnings = profile.settle(&plan, &won(&plan));
        let awards: u32 = earnings.paid_awards.iter().map(|award| award.credits).sum();
        assert_eq!((profile.credits - before - awards, earnings.opened), (expedition.prize + 40, opened));
        assert_eq!((count_open_expeditions(&profile), profile.levels_cleared), (2, 2));
    }
    let records = profile.expeditions.map(|record| (record.runs, record.wins, record.most_sectors));
    assert_eq!(records, [(2, 2, 24), (1, 1, 24)]);
}

#[test]
fn a_loss_pays_nothing_but_the_most_sectors_are_recorded() {
    let mut profile = expedition_ready_profile();
    for (sectors, is_furthest, most) in [(3, true, 3), (1, false, 3), (3, false, 3), (4, true, 4)] {
        let earnings = profile.settle(&expedition_plan(1), &lost(&expedition_plan(1), sectors));
        assert_eq!((earnings.reward, earnings.picked_up, earnings.is_furthest), (0, 0, is_furthest));
        assert_eq!((profile.expeditions[0].most_sectors, count_open_expeditions(&profile)), (most, 1));
    }
    assert_eq!((profile.credits, profile.unpaid_awards), (0, profile.achievements));
}

#[test]
fn a_typed_seed_counts_for_nothing() {
    let mut profile = expedition_ready_profile();
    let plan = Plan { occasion: Occasion::TypedSeed, ..expedition_plan(1) };
    assert_eq!(profile.settle(&plan, &won(&plan)).total(), 0);
    assert_eq!(profile, expedition_ready_profile());
}

fn command(words: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_roguecraft")).args(words).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn sim_plays_either_expedition_whatever_the_base_and_records_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.replay").display().to_string();
    for mode in ExpeditionId::all() {
        let world = roguecraft::lab::play(Plan::new(4, mode, ShipId::Ace).setup(), Skill::Idle);
        let words = ["sim", "--mode", mode.id(), "--bot", "idle", "--seed", "4", "--base", "full"];
        let report = command(&[&words[..], &["--record", &file]].concat());
        assert_eq!(report["hash"], format!("{:08x}", world.hash()));
        assert_eq!(report["sectors"], expedition(&world).at().sectors);
        assert_eq!(report["relics"].as_array().unwrap().len(), world.build().relics.len());
        assert_eq!(command(&["replay", &file, "--verify"]), report);
    }
}

#[test]
fn content_lists_the_relics_and_the_shrines() {
    let content = command(&["content"]);
    assert_eq!(["relics", "shrines"].map(|table| content[table].as_array().unwrap().len()), [89, 21]);
    let (first, id) = (&content["relics"][0], RelicId::ALL[0]);
    assert_eq!([&first["id"], &first["name"], &first["rarity"]], [id.id(), &id.name.to_string(), "common"]);
}
