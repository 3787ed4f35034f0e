//! What clears each kind of sector, and why no ship is stuck in one.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::Limits;
use roguecraft::content::{
    EliteId, EnemyId, FeatureId, Goal, Harm, LevelId, PickupId, Rarity, RelicId, Reward, Role, SectorId,
    Table, Trait, WARNING_TICKS,
};
use roguecraft::sim::{Card, Event, Gate, Input, Mark, Objective, SectorPhase, Source, World};

use super::probes::{Dummy, NEAR, STURDY, damage_by};
use crate::support::*;

fn is_over(world: &World) -> bool {
    expedition(world).phase() != SectorPhase::Fight
}

/// Puts the ship in the ring and keeps every enemy from being rammed, so that only the sector's own rules can end the
/// fight. Returns whether it is over.
fn stay_passive_and_is_over(world: &mut World) -> bool {
    world.stage().enemies().seen_ticks.fill(0);
    world.stage().ship().pos = ring_centre(world);
    is_over(world)
}

/// Waits for the fight to end by itself, and returns how many ticks that took.
fn sit_out(world: &mut World) -> u32 {
    let start = world.tick();
    events_until(world, 600, stay_passive_and_is_over);
    world.tick() - start
}

/// Waits for the sector's elite or boss, and removes every other enemy.
fn await_leader(world: &mut World) {
    events_until(world, 200, |world| {
        let has_come = matches!(world.objective(), Some(Objective::Destroy { .. }));
        for index in 0..world.enemies().len() {
            if !has_come || world.enemies().elite[index].is_none() && !world.enemies().kind[index].is_boss() {
                world.stage().enemies().remove(index);
            }
        }
        world.stage().enemies().sweep();
        has_come
    });
}

/// Lists the kinds that arrive in each wave, leaving out the flocks.
fn arrivals(world: &mut World) -> Vec<Vec<EnemyId>> {
    let mut waves = vec![Vec::new()];
    events_until(world, 600, |world| {
        if world.events().iter().any(|event| matches!(event, Event::WaveBegan(_))) {
            waves.push(Vec::new());
        }
        waves.last_mut().unwrap().extend(world.enemies().kind.iter().filter(|kind| !kind.is_flock()));
        sweep_field(world);
        is_over(world)
    });
    waves
}

fn count_kinds(wave: &[EnemyId]) -> usize {
    EnemyId::all().filter(|kind| wave.contains(kind)).count()
}

#[test]
fn every_sector_is_cleared_by_its_own_goal() {
    for sector in SectorId::all() {
        let mut world = start_at(unarmed_expedition(3), LevelId::RisingStorm, 1, 0);
        world.stage().ship().keys = 1;
        enter(&mut world, Gate::to(sector));
        let start = world.tick();
        let survived = expedition(&world).at().sectors;
        match sector {
            SectorId::Wave => assert!(matches!(&arrivals(&mut world)[..], [wave] if count_kinds(wave) > 2)),
            SectorId::Horde => {
                // The first few of a wave may be the last of the wave before.
                assert_eq!(
                    arrivals(&mut world).iter().map(|wave| count_kinds(&wave[8..])).collect::<Vec<_>>(),
                    [1, 1]
                )
            }
            SectorId::Challenge => {
                assert_eq!(arrivals(&mut world).iter().filter(|wave| !wave.is_empty()).count(), 3)
            }
            SectorId::Defence => {
                clear_fight(&mut world);
                assert!((world.tick() - start).abs_diff(60 * SECOND) <= 2);
            }
            SectorId::Elite | SectorId::Boss => {
                await_leader(&mut world);
                let leader = world.enemies().row(0);
                assert_eq!(leader.elite.is_some(), sector == SectorId::Elite);
                assert_eq!(leader.kind == LevelId::RisingStorm.zone.boss, sector == SectorId::Boss);
                let leader = world.enemies().handle(0);
                run(&mut world, 3 * SECOND);
                assert!(!is_over(&world));
                if sector == SectorId::Boss {
                    for _ in 0..2 {
                        end_phase(&mut world);
                    }
                    finish_boss(&mut world);
                } else {
                    slay(&mut world, leader);
                }
                run(&mut world, 2);
                assert!(expedition(&world).was_fight_won());
            }
            SectorId::Shop | SectorId::Shrine => {
                run(&mut world, 10 * SECOND);
                assert!(world.enemies().is_empty());
                let gate = gates(&world)[0];
                assert!(fly_into_gate(&mut world, gate));
            }
            SectorId::Released(..) => unreachable!(),
        }
        assert_eq!((is_over(&world), expedition(&world).at().sectors), (true, survived + 1), "{sector:?}");
    }
}

#[test]
fn every_fight_pays_a_choice_of_three_of_its_least_rarity_or_better() {
    use Rarity::*;
    let least = [Some(Common), Some(Rare), Some(Rare), Some(Epic), Some(Epic), Some(Legendary), None, None];
    assert_eq!(SectorId::all().map(|sector| sector.reward).collect::<Vec<_>>(), least);
    for (sector, least) in SectorId::all().filter_map(|sector| Some((sector, sector.reward?))) {
        let rarity = |seed| {
            let mut world = in_sector(unarmed_expedition(seed), Gate::to(sector));
            clear_fight(&mut world);
            let offer = await_reward(&mut world);
            let Some(Reward::Of(rarity)) = world.progress().reward else { panic!("no rarity was drawn") };
            let fits = |other: Rarity| [rarity, Greed, Companion].contains(&other);
            assert!(
                offer.cards().count() == 3 && relics_in(offer).iter().all(|id| fits(id.rarity)),
                "{offer:?}"
            );
            rarity as u8
        };
        assert_eq!((0..8).map(rarity).min(), Some(least as u8), "{sector:?}");
    }
}

#[test]
fn a_defence_counts_only_while_the_ship_is_in_the_ring() {
    let mut world = in_sector(unarmed_expedition(1), Gate::to(SectorId::Defence));
    let mut seconds_left_after = |offset: f32| {
        for _ in 0..10 * SECOND {
            sweep_field(&mut world);
            world.stage().ship().pos = ring_centre(&world) + Vec2::UP * offset;
            run(&mut world, 1);
        }
        let Some(Objective::Hold { ticks_left, .. }) = world.objective() else { panic!("it has ended") };
        ticks_left / SECOND
    };
    assert_eq!(
        [-5.0, 5.0, -5.0].map(|margin| seconds_left_after(Rules::current().fights.hold_radius + margin)),
        [50, 50, 40]
    );
}

#[test]
fn a_defence_is_fiercest_in_its_last_fifteen_seconds() {
    let mut quarters = [0; 4];
    for seed in 0..8 {
        let mut world = start_at(unarmed_expedition(seed), LevelId::RisingStorm, 1, 0);
        enter(&mut world, Gate::to(SectorId::Defence));
        for tick in 0..60 * SECOND {
            world.stage().ship().pos = ring_centre(&world);
            run(&mut world, 1);
            quarters[(tick / (15 * SECOND)) as usize] += sweep_field(&mut world);
        }
    }
    assert!(quarters[..3].iter().all(|&earlier| earlier * 5 < quarters[3] * 4), "{quarters:?}");
}

#[test]
fn stragglers_hold_a_wave_up_for_a_while_and_then_leave() {
    let [mut swept, mut crowded] = [1, 1].map(|seed| World::new(unarmed_expedition(seed)));
    clear_fight(&mut swept);
    assert!(sit_out(&mut crowded) > swept.tick() + SECOND);
    assert!(!crowded.enemies().is_empty() && expedition(&crowded).was_fight_won());
    let hull = crowded.ship().hull;
    events_until(&mut crowded, 6, |world| world.enemies().is_empty());
    assert!(crowded.ship().hull >= hull);
}

#[test]
fn an_elite_that_outlives_its_time_leaves_with_the_reward() {
    let mut world = in_sector(unarmed_expedition(1).with_enemy_hull(STURDY), Gate::to(SectorId::Elite));
    // A fight sends a relic after a long time without a card. Taking one now keeps that relic out of this test.
    run(&mut world, 10 * SECOND);
    take(&mut world, Card::Relic(RelicId::Coupon));
    sit_out(&mut world);
    assert!(!expedition(&world).was_fight_won());
    events_until(&mut world, 10, |world| {
        assert!(world.progress().reward.is_none());
        world.enemies().is_empty() && !gates(world).is_empty()
    });
}

#[test]
fn every_boss_burns_out_in_the_end_and_still_pays() {
    for zone in LevelId::all() {
        let mut world = start_at(unarmed_expedition(1), zone, 1, 5);
        let Goal::Boss(escort_ticks) = SectorId::Boss.goal else { panic!() };
        assert!(sit_out(&mut world) > u32::from(escort_ticks) + 60 * SECOND, "{zone:?}");
        assert!(world.tally().boss_slain, "{zone:?}");
        await_reward(&mut world);
    }
}

#[test]
fn the_gates_wait_until_a_boss_has_broken_up() {
    let mut world = start_at(unarmed_expedition(1), LevelId::FirstContact, 0, 5);
    sit_out(&mut world);
    events_until(&mut world, 20, |world| expedition(world).phase() == SectorPhase::Choice);
    let died = world.tally().boss.unwrap().died.unwrap();
    assert!(world.tick() - died >= world.rules().bosses.lull_ticks.into());
}

#[test]
fn an_unarmed_ship_gets_through_every_fight_even_on_a_full_field() {
    for sector in SectorId::all().filter(|sector| sector.reward.is_some()) {
        for enemies in [6, 120] {
            let setup = unarmed_expedition(2)
                .with_limits(Limits { enemies, shots: 10, ..Rules::current().limits })
                .with_enemy_hull(STURDY);
            let mut world = start_at(setup, LevelId::EndlessSwarm, 2, 0);
            enter(&mut world, Gate::to(sector));
            events_until(&mut world, 600, |world| {
                // Terrain would kill some enemies, and so make room.
                world.stage().features().remove_all();
                world.stage().features().sweep();
                stay_passive_and_is_over(world)
            });
            events_until(&mut world, 10, |world| !gates(world).is_empty());
        }
    }
}

#[test]
fn ramming_hurts_every_enemy_whatever_its_defences() {
    for kind in EnemyId::all().filter(|kind| !kind.traits.contains(&Trait::Harmless)) {
        let abilities = EliteId::all().filter(|_| kind.role == Role::Fighter).map(Some);
        for elite in abilities.chain([None]) {
            let mut world = in_shop_sector(unarmed_expedition(1));
            let index = world.stage().spawn(kind, vec2(100.0, 500.0), elite).unwrap();
            let enemy = world.enemies().handle(index);
            for _ in 0..20 * SECOND {
                let Some(index) = world.enemies().find(enemy) else { break };
                world.stage().ship().pos = world.enemies().pos[index];
                world.stage().enemies().seen_ticks[index] = WARNING_TICKS;
                world.step(Input::IDLE);
                if damage_by(&world, Source::Ram) > 0.0 {
                    break;
                }
            }
            assert!(damage_by(&world, Source::Ram) > 0.0, "{kind:?}, {elite:?}");
        }
    }
}

#[test]
fn an_enemy_that_dies_as_it_leaves_brings_no_danger_to_the_gates() {
    let acts_on_death = |kind: &EnemyId| kind.traits.iter().any(|held| matches!(held, Trait::OnDeath(_)));
    for kind in EnemyId::all().filter(acts_on_death) {
        let mut world = World::new(expedition_setup(1, &[]));
        let dummy = Dummy::of(&mut world, kind, None, 0.1, NEAR);
        events_until(&mut world, 5, |world| !world.shots().is_empty());
        world.stage().pass_through(Gate::to(SectorId::Shop));
        events_until(&mut world, 5, |world| !dummy.pin(world));
        assert_eq!(world.tally().kills, 1, "{kind:?}");
        run(&mut world, 2);
        assert!(
            world.marks().is_empty() && world.enemies().rows().all(|foe| !foe.pose.is_hostile()),
            "{kind:?}"
        );
    }
}

#[test]
fn a_fight_that_is_dragged_out_drops_nothing_more() {
    let mut world = in_sector(expedition_setup(1, &[]).immortal(), Gate::to(SectorId::Defence));
    let drops = |world: &mut World| {
        sweep_field(world);
        world.stage().pickups().remove_all();
        world.stage().pickups().sweep();
        let dropped = Dummy::of(world, EnemyId::Mote, None, 0.1, NEAR).shoot_down(world);
        dropped.iter().any(|drop| drop.0 == PickupId::Shard)
    };
    assert!(drops(&mut world));
    let toughness = |world: &mut World| {
        let drone = spawn(world, EnemyId::Drone, vec2(50.0, 50.0));
        world.enemies().max_hull[world.enemies().find(drone).unwrap()]
    };
    let early = toughness(&mut world);
    world.stage().set_phase_ticks(600 * SECOND);
    assert!(toughness(&mut world) > early * 10.0 && !drops(&mut world));
}

#[test]
fn an_enemy_that_was_about_to_arrive_stays_away_once_the_field_is_cleared() {
    let mut world = start_at(unarmed_expedition(1), LevelId::RisingStorm, 1, 0);
    events_until(&mut world, 60, |world| !world.enemies().arrivals().is_empty());
    world.stage().arrivals().ticks_left.fill(0);
    enter(&mut world, Gate::to(SectorId::Shop));
    assert!(world.enemies().rows().all(|enemy| !enemy.pose.is_hostile()));
}

#[test]
fn nothing_that_was_cleared_from_the_field_strikes_in_its_last_tick() {
    let dangers: [fn(&mut World); 2] = [
        |world| {
            let (from, to) = (world.ship().pos, world.ship().pos);
            world.stage().marks().push(Mark {
                from,
                to,
                radius: 300.0,
                harm: Harm::Lava,
                damage: 50.0,
                lasts_ticks: 60,
                ..Mark::default()
            });
        },
        |world| {
            let ship = world.ship().pos;
            world.stage().place(FeatureId::Lava, ship);
        },
    ];
    for (number, danger) in dangers.into_iter().enumerate() {
        let hurts = |cleared: bool| {
            let mut world = World::new(unarmed_expedition(1));
            danger(&mut world);
            if cleared {
                world.stage().pass_through(Gate::to(SectorId::Shop));
            }
            run(&mut world, 1);
            world.ship().hull < world.ship().max_hull
        };
        assert_eq!([hurts(false), hurts(true)], [true, false], "danger {number}");
    }
}

#[test]
fn the_guns_rest_between_fights_while_there_is_nothing_to_shoot() {
    let fires =
        |world: &mut World| run(world, 2 * SECOND).iter().any(|event| matches!(event, Event::Fired { .. }));
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    assert!(!fires(&mut world));
    world.stage().spawn(EnemyId::Tank, vec2(60.0, 200.0), None);
    assert!(fires(&mut world));
}

#[test]
fn a_fight_that_brings_no_card_for_fifty_seconds_sends_a_relic() {
    let mut world = in_sector(unarmed_expedition(1), Gate::to(SectorId::Defence));
    take(&mut world, Card::Relic(RelicId::Coupon));
    let start = world.tick();
    events_until(&mut world, 55, |world| {
        sweep_field(world);
        world.progress().reward.is_some()
    });
    assert_eq!((world.tick() - start) / SECOND, 50);
}
