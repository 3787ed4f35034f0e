//! The same zones in every mode, and what is measured of them.

use roguecraft::bots::{Crew, Skill};
use roguecraft::content::{SectorId, SectorRuleId};
use roguecraft::sim::{Gate, Outcome, Partner, Plan};

use super::*;

fn later_levels() -> impl Iterator<Item = LevelId> {
    LevelId::all().skip(1)
}

#[test]
fn each_later_zone_has_a_rule_of_its_own_in_every_mode_of_its_level() {
    let rules: Vec<_> = later_levels().map(|level| level.zone.rule.unwrap()).collect();
    assert_eq!((LevelId::FirstContact.zone.rule, &rules[..]), (None, ZoneRuleId::ALL));
    for level in later_levels() {
        let plain = || Plan::new(1, level, ShipId::Ace);
        let plans = [
            plain(),
            Plan { elite: true, ..plain() },
            Plan { rank: RankId::Ace, ..plain() },
            Plan { partner: Some(Partner::bot(ShipId::King)), ..plain() },
        ];
        for plan in plans {
            let mut world = World::new(plan.setup());
            run(&mut world, 2);
            assert_eq!(forces(&world).rule(), level.zone.rule);
        }
        let mut world = World::new(campaign(1, level));
        world.stage().set_tick(level.ticks());
        world.stage().end(Outcome::Won);
        world.step(Input::FlyOn);
        run(&mut world, 2);
        assert!(world.overtime_ticks().is_some() && forces(&world).rule() == level.zone.rule);
    }
}

#[test]
fn a_rule_rests_from_a_bosss_coming_to_the_end_of_the_rout() {
    for level in later_levels() {
        let mut world = World::new(campaign(1, level).holding(&[]));
        wait(&mut world, 8.0);
        slay_boss(&mut world);
        let left = forces(&world);
        assert!(left.rule().is_none() && !left.current.is_flowing());
        assert_eq!(left.hulks.plates().count() + left.comb.cells().count(), 0);
        wait(&mut world, 5.0);
        assert_eq!(forces(&world).rule(), None);
        outlast(&mut world);
        world.step(Input::FlyOn);
        wait(&mut world, 5.0);
        assert_eq!(forces(&world).rule(), level.zone.rule);
    }
}

#[test]
fn an_expedition_has_the_rule_in_its_fights_and_the_set_piece_before_its_boss() {
    for level in later_levels() {
        let mut world = start_at(unarmed_expedition(1), level, 1, 0);
        enter(&mut world, Gate::to(SectorId::Wave));
        wait(&mut world, 8.0);
        assert_eq!(forces(&world).rule(), level.zone.rule);
        clear_fight(&mut world);
        run(&mut world, 1);
        assert_eq!(forces(&world).rule(), None);
        skip_to_gates(&mut world);
        enter(&mut world, Gate::to(SectorId::Boss));
        let is_its_own = |event: &Event| matches!(event, Event::SetPieceBegan(piece) if level.zone.set_pieces.contains(piece));
        assert!(wait(&mut world, 8.0).iter().any(is_its_own), "{level:?}");
    }
}

#[test]
fn a_trial_and_a_sectors_rule_can_borrow_a_zones_rule() {
    let mut trial = World::new(Plan::trial(1, TrialId::Waltz).setup());
    run(&mut trial, 2);
    assert_eq!(forces(&trial).rule(), Some(ZoneRuleId::Current));
    let ordeal = Gate { rule: Some(SectorRuleId::Starfire), ..Gate::to(SectorId::Challenge) };
    let mut world = in_sector(unarmed_expedition(1), ordeal);
    assert!(wait(&mut world, 12.0).contains(&Event::Flared));
}

#[test]
fn a_bot_that_heeds_a_rule_takes_far_less_harm_from_it() {
    for level in later_levels() {
        let harm = |ignores: bool| {
            let battle = |seed: u32| {
                let mut world = World::new(campaign(seed, level));
                let mut crew = Crew::new(Skill::Skilled, seed).ignoring_the_zone(ignores);
                while world.tick() < 80 * SECOND {
                    let inputs = crew.next_inputs(&world, false).unwrap();
                    world.step(inputs);
                }
                harm_by(&world, level.zone.rule.unwrap())
            };
            (0..6).map(battle).sum::<f32>()
        };
        let [heeding, ignoring] = [false, true].map(harm);
        assert!(heeding < ignoring * 0.7, "{level:?}: {heeding} against {ignoring}");
    }
}

#[test]
fn the_harm_by_cause_adds_up_to_the_hull_that_was_lost() {
    let no_mending = campaign(3, LevelId::EndlessSwarm).holding(&[]).with_perks(&[]).immortal_if(false);
    let mut world = World::new(no_mending);
    while world.outcome().is_none() {
        world.stage().pickups().remove_all();
        world.stage().features().remove_all();
        run_with(&mut world, 1, Input::chase(vec2(130.0, 300.0)));
    }
    let harm = &world.tally().harm;
    assert!(harm.len() > 2);
    assert_near(harm.iter().map(|(_, hull)| hull).sum(), world.ship().max_hull, harm);
}

#[test]
fn natives_are_a_zones_own_and_never_its_flocks_or_the_streams() {
    for level in later_levels() {
        let natives = level.zone.natives(Rules::current());
        let own = [level.zone.boss.id(), level.zone.surges[0].0.id(), level.zone.rule.unwrap().id()];
        assert!(own.iter().all(|id| natives.contains(id)), "{natives:?}");
        let others = EnemyId::flocks().chain([Drone, Wasp, Hunter, Tank, Bomber]).map(Table::id);
        assert!(others.chain(["asteroid", "repair-field"]).all(|id| !natives.contains(&id)), "{natives:?}");
    }
}
