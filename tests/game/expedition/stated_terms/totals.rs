//! A relic's total counts only what came about.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::RelicId::*;
use roguecraft::content::{Perk, Stat};
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{Card, Good, Source};

use super::super::probes::*;
use super::*;

fn total(world: &World, id: RelicId) -> f32 {
    world.build().relic(id).unwrap().total as f32
}

fn all_damage(world: &World) -> f32 {
    Source::all().map(|source| damage_by(world, source)).sum()
}

#[test]
fn in_a_real_fight_with_a_boss_no_relic_claims_all_the_damage_that_was_done() {
    on_all_cores(LevelId::COUNT as u32, |seed| {
        let boosts = RelicId::all()
            .filter(|id| id.total_label().to_string().starts_with("Damage") && id.curse.is_empty());
        let relics: Vec<_> = boosts.filter(|&id| id != Sandbags).map(|id| (id, 1 + seed as u8 % 3)).collect();
        let setup = expedition_setup(seed, &relics).with_perks(&[Perk::boost(Stat::Damage, 5.0)]).immortal();
        let mut world = start_at(setup, LevelId::ALL[seed as usize], 0, 5);
        let mut bot = Bot::new(Skill::Skilled, seed);
        while !world.tally().has_boss_died() {
            world.step(bot.decide(world.sight()));
        }
        assert!(total(&world, CanOpener) > 0.0);
        for (id, _) in relics {
            assert!(total(&world, id) < all_damage(&world), "{id:?} claims {}", total(&world, id));
        }
    });
}

#[test]
fn a_blow_that_is_far_more_than_enough_adds_only_its_share_of_what_it_took() {
    let with = |id| {
        let setup = expedition_setup(1, &[(id, 1)]).with_perks(&[Perk::boost(Stat::Damage, 40.0)]);
        World::new(setup.in_mode(QUIET).immortal())
    };
    let mut world = with(GiantKiller);
    Dummy::of(&mut world, Mote, ELITE, 30.0, NEAR).shoot_down(&mut world);
    assert_near(total(&world, GiantKiller), all_damage(&world) / 3.0, GiantKiller);

    let mut world = with(CanOpener);
    summon(&mut world, Warden, 2000.0);
    world.stage().ship().pos.y = 600.0;
    until(&mut world, |world| all_damage(world) > 0.0);
    assert!((0.1..=0.501).contains(&(total(&world, CanOpener) / all_damage(&world))));
}

#[test]
fn hull_added_is_what_the_maximum_would_lack_without_the_relic() {
    for other in [RoyalJelly, GlassHeart] {
        for id in [Barnacles, RivetGun] {
            let [without, with] = [0, 1].map(|tier| {
                let mut world = World::new(expedition_setup(1, &[(other, 2), (id, 2)][..1 + tier]));
                collect(&mut world, PickupId::Plate, 2.0);
                skip_to_gates(&mut world);
                world
            });
            assert_near(total(&with, id), with.ship().max_hull - without.ship().max_hull, (id, other));
        }
    }
}

#[test]
fn a_gift_that_nothing_could_take_is_not_counted() {
    let mut world = ARMED.with(CarbonPaper, 0, 1);
    take(&mut world, Card::Relic(CarbonPaper));
    Dummy::of(&mut world, Warden, None, 0.1, NEAR).shoot_down(&mut world);
    assert_eq!((total(&world, CarbonPaper), world.build().weapons.len()), (1.0, 1));

    let mut world = ARMED.with(TrophyRack, 3, 1);
    for elite in [ELITE, None].repeat(15) {
        Dummy::of(&mut world, Drone, elite, 0.1, NEAR).shoot_down(&mut world);
    }
    assert!(world.tally().converts > 0);
    assert_eq!(total(&world, TrophyRack), world.tally().converts as f32);
}

#[test]
fn a_service_bell_that_is_bought_counts_the_restock_that_it_gives_at_once() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    open_shop(&mut world);
    world.stage().tally().credits = 900;
    world.stage().shop().wares[0].as_mut().unwrap().good = Good::Relic(ServiceBell);
    buy(&mut world, Good::Relic(ServiceBell));
    assert_eq!(total(&world, ServiceBell), f32::from(expedition(&world).shop().restocks));
}
