//! The way through the zones: gates, keys, loops, and what the base has to do with it.

use roguecraft::base::vec2;
use roguecraft::content::LevelId::*;
use roguecraft::content::{
    EnemyId, ExpeditionId, LevelId, PickupId, RelicId, SectorId, SectorRuleId, ShipId, Table, WeaponId,
};
use roguecraft::sim::{Card, Event, Gate, Input, Item, Outcome, Plan, World};

use super::probes::bump;
use crate::support::*;

/// Plays to the victory, and returns the zone and the gates at the end of each sector.
fn travel(world: &mut World, choose: impl Fn(&[Gate]) -> Gate) -> Vec<(LevelId, Vec<Gate>)> {
    let mut log = Vec::new();
    loop {
        skip_to_gates(world);
        log.push((expedition(world).zone(), gates(world)));
        if world.outcome().is_some() {
            return log;
        }
        enter(world, choose(&gates(world)));
    }
}

/// Returns a world at the gates that end a sector, which is made a shop so that there is no fight. `stage` is how many
/// zones come before this one, and `step` is how many of its sectors come before this sector.
fn gates_after(seed: u32, zone: LevelId, stage: u8, step: u8) -> World {
    let mut world = start_at(unarmed_expedition(seed), zone, stage, step - 1);
    world.stage().tally().credits = 100;
    enter(&mut world, Gate::to(SectorId::Shop));
    world
}

fn drone_hull_and_damage(world: &mut World) -> (f32, f32) {
    let drone = spawn(world, EnemyId::Drone, vec2(50.0, 50.0));
    world.stage().ship().hull = world.ship().max_hull;
    (world.enemies().max_hull[world.enemies().find(drone).unwrap()], bump(world))
}

#[test]
fn a_run_is_first_contact_then_two_middle_zones_of_the_players_pick_then_inferno() {
    let middle = [RisingStorm, OverwhelmingForce, EndlessSwarm];
    for (seed, (second, third)) in (0..).zip([(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]) {
        let (second, third) = (middle[second], middle[third]);
        let mut world = World::new(unarmed_expedition(seed));
        let log = travel(&mut world, |gates| {
            let into = |zone| gates.iter().find(|gate| gate.zone == Some(zone));
            *into(second).or(into(third)).unwrap_or(&gates[0])
        });
        let zones: Vec<_> = log.iter().map(|entry| entry.0).collect();
        assert_eq!(zones, [FirstContact, second, third, Inferno].map(|zone| [zone; 6]).concat());
        // A zone has six sectors and ends with its boss. The first boss leads to three zones, and the second to two.
        assert_eq!([5, 11].map(|boss| log[boss].1.iter().filter_map(|gate| gate.zone).count()), [3, 2]);
        for (place, (_, gates)) in log[..23].iter().enumerate() {
            assert!(
                (2..=3).contains(&gates.len()) && gates.iter().filter(|gate| !gate.needs_key()).count() >= 2
            );
            assert_eq!(gates.iter().any(|gate| gate.sector == SectorId::Boss), place % 6 == 4);
            // The gate that loops is offered beside the last boss's.
            assert_eq!(gates.iter().any(Gate::loops), place == 22);
        }
        assert_eq!((world.outcome(), expedition(&world).at().sectors), (Some(Outcome::Won), 24));
    }
}

#[test]
fn gates_come_in_twos_and_threes_and_show_every_sector_and_every_rule() {
    let sets: Vec<_> =
        (0..400).map(|seed| gates(&gates_after(seed, FirstContact, 0, 1 + seed as u8 % 4))).collect();
    assert!([2, 3].iter().all(|&count| sets.iter().any(|set| set.len() == count)));
    let all = sets.concat();
    assert!(SectorId::all().all(|sector| all.iter().any(|gate| gate.sector == sector)));
    assert!(SectorRuleId::all().all(|rule| all.iter().any(|gate| gate.rule == Some(rule))));
    let has_a_rule = |gate: &Gate| gate.sector == SectorId::Challenge || gate.bonus == Some(PickupId::Relic);
    assert!(all.iter().all(|gate| gate.rule.is_some() == has_a_rule(gate)));
}

#[test]
fn flying_into_a_gate_leads_to_what_it_showed_with_its_bonus() {
    for (place, bonus) in [PickupId::Repair, PickupId::Relic].into_iter().enumerate() {
        let mut world = gates_after(1, FirstContact, 0, 4);
        let gate = gates(&world)[place];
        assert!(gate.bonus == Some(bonus) && fly_into_gate(&mut world, gate));
        assert!(run(&mut world, 3 * SECOND).contains(&Event::Collected { kind: bonus, value: 1.0 }));
        assert_eq!((expedition(&world).entrance(), gates(&world)), (gate, vec![]));
    }
}

#[test]
fn a_ship_that_is_where_the_gates_will_open_sinks_clear_of_them() {
    let mut world = World::new(unarmed_expedition(1));
    clear_fight(&mut world);
    world.stage().ship().pos = vec2(100.0, 250.0);
    run(&mut world, 10 * SECOND);
    assert!(
        gates(&world).len() >= 2
            && expedition(&world).open_gates().all(|(_, area)| world.ship().pos.y > area.bottom())
    );
}

#[test]
fn a_shrine_costs_a_key_and_stays_shut_without_one() {
    for (keys, opens) in [(0, false), (2, true)] {
        let (mut world, shrine) = (in_shop_sector(unarmed_expedition(1)), Gate::to(SectorId::Shrine));
        world.stage().gates()[2] = Some(shrine);
        world.stage().ship().keys = keys;
        assert_eq!((fly_into_gate(&mut world, shrine), world.ship().keys), (opens, keys - u8::from(opens)));
    }
}

#[test]
fn what_lies_about_comes_through_a_gate_except_credits() {
    let mut world = in_shop_sector(unarmed_expedition(1));
    for kind in [PickupId::Key, PickupId::Credits] {
        world.stage().drop_pickup(kind, vec2(60.0, 450.0), 1.0);
    }
    enter(&mut world, Gate::to(SectorId::Shop));
    run(&mut world, SECOND);
    assert_eq!((world.ship().keys, world.tally().credits, world.pickups().len()), (1, 0, 0));
}

#[test]
fn a_thief_takes_a_key_for_good_unless_it_is_killed_or_the_sector_ends() {
    type FollowUp = fn(&mut World);
    let follow_ups: [(FollowUp, u8); 3] = [
        (|_| {}, 0),
        (|world| take(world, Card::Relic(RelicId::Deputy)), 1),
        (|world| world.stage().pass_through(Gate::to(SectorId::Shop)), 1),
    ];
    for (follow_up, keys) in follow_ups {
        let mut world = in_shop_sector(unarmed_expedition(1));
        world.stage().ship().keys = 1;
        spawn(&mut world, EnemyId::Thief, vec2(270.0, 200.0));
        events_until(&mut world, 20, |world| world.ship().keys == 0);
        follow_up(&mut world);
        events_until(&mut world, 20, |world| world.enemies().is_empty());
        assert_eq!(world.ship().keys, keys);
    }
}

#[test]
fn a_loop_keeps_the_build_and_multiplies_the_enemies_strength() {
    let [mut waiting, mut looped] = [1, 1].map(|seed| {
        let mut world = start_at(expedition_setup(seed, &[(RelicId::Amber, 2)]), Inferno, 3, 3);
        enter(&mut world, Gate::to(SectorId::Shop));
        world
    });
    assert!(fly_into_gate(&mut looped, gates(&waiting).into_iter().find(Gate::loops).unwrap()));
    events_until(&mut looped, 5, |world| !world.mode().is_warping());
    let now = expedition(&looped);
    assert_eq!((now.zone(), now.at().loops, held(&looped)), (FirstContact, 1, held(&waiting)));
    let (after, before) = (drone_hull_and_damage(&mut looped), drone_hull_and_damage(&mut waiting));
    let growth = (after.0 / before.0, after.1 / before.1);
    assert!(
        growth.0 > Rules::current().expedition.loop_hull * 0.99
            && growth.1 > Rules::current().expedition.loop_damage * 0.99,
        "{growth:?}"
    );
    looped.stage().make_immortal();
    let survived = expedition(&looped).at().sectors;
    assert_eq!(travel(&mut looped, |gates| gates[0]).len(), 24);
    assert_eq!(expedition(&looped).at().sectors, survived + 24);
}

#[test]
fn enemies_grow_with_each_zone_and_are_stronger_in_a_nightmare() {
    let strengths = |expedition| {
        let setup = Plan::new(1, expedition, ShipId::Ace).setup();
        [0, 1, 2, 3].map(|stage| drone_hull_and_damage(&mut start_at(setup.clone(), Inferno, stage, 0)))
    };
    let (plain, nightmare) = (strengths(ExpeditionId::Expedition), strengths(ExpeditionId::Nightmare));
    let is_weaker = |one: &(f32, f32), other: &(f32, f32)| one.0 < other.0 && one.1 < other.1;
    assert!(plain.is_sorted_by(is_weaker), "{plain:?}");
    assert!(plain.iter().zip(&nightmare).all(|(one, other)| is_weaker(one, other)));
}

#[test]
fn ace_counts_the_zones_of_this_run_and_not_the_levels_of_the_campaign() {
    let mut world = start_at(Plan { levels_cleared: 5, ..expedition_plan(1) }.setup(), FirstContact, 0, 5);
    let with_levels = |levels_cleared| {
        World::new(Plan { levels_cleared, ..Plan::new(1, FirstContact, ShipId::Ace) }.setup()).pickup_radius()
    };
    run(&mut world, 1);
    assert_eq!(world.pickup_radius(), with_levels(0));
    skip_to_gates(&mut world);
    assert!(world.pickup_radius() == with_levels(1) && with_levels(1) > with_levels(0));
}

#[test]
fn buildings_awards_and_ranks_give_nothing_and_every_weapon_can_drop() {
    assert_eq!(
        Plan { rank: RankId::Five, ..expedition_plan(1).with_full_base() }.setup(),
        expedition_plan(1).setup()
    );
    let mut offered = Vec::new();
    for seed in 0..60 {
        let mut world = World::new(expedition_plan(seed).setup());
        world.stage().progress().xp = 1000.0;
        world.step(Input::IDLE);
        offered.extend(offer(&world).unwrap().cards().filter_map(|card| card.item()));
    }
    assert!(WeaponId::all().all(|weapon| offered.contains(&Item::Weapon(weapon))));
}

#[test]
fn the_ship_cannot_be_flown_through_a_warp() {
    let arrival = |input| {
        let mut world = World::new(expedition_setup(1, &[]).immortal());
        world.stage().pass_through(Gate::to(SectorId::Shop));
        run_with(&mut world, SECOND / 2, input);
        world.ship().pos
    };
    assert_eq!(arrival(Input::Steer(-100, -100)), arrival(Input::IDLE));
}

#[test]
fn no_defence_follows_a_defence_and_the_tally_notes_the_time_of_each_sector_and_relic() {
    let is_a_defence = |gate: &Gate| gate.sector == SectorId::Defence;
    let mut world = World::new(unarmed_expedition(1));
    let log = travel(&mut world, |gates| gates.iter().copied().find(is_a_defence).unwrap_or(gates[0]));
    let offered: Vec<_> = log.iter().map(|(_, gates)| gates.iter().any(is_a_defence)).collect();
    assert!(
        offered.iter().filter(|&&is| is).count() > 3 && !offered.windows(2).any(|pair| pair == [true, true])
    );
    assert!(
        world.tally().sector_ticks.len() == log.len()
            && world.tally().sector_ticks.is_sorted_by(|a, b| a < b)
    );
    let mut world = in_shop_sector(unarmed_expedition(1));
    take(&mut world, Card::Relic(RelicId::Amber));
    assert_eq!(world.tally().relic_ticks, [world.tick()]);
}
