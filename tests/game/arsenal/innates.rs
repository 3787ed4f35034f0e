//! Each ship's own ability, against the figures that its text states.

use roguecraft::base::vec2;
use roguecraft::content::WeaponId::*;
use roguecraft::content::{
    EnemyId, FeatureId, LevelId, Medium, PassiveId, PickupId, ShipId, ShotId, Status, Tags,
};
use roguecraft::sim::{Event, Input, Plan, Source, World};

use crate::support::*;

/// Returns the measure without the ship's innate ability, and with it.
fn without_and_with<T>(ship: ShipId, kit: Kit, measure: impl Fn(Kit) -> T) -> (T, T) {
    (measure(kit.clone()), measure(kit.innate(ship)))
}

#[test]
fn ace_draws_pickups_from_a_tenth_further_for_each_level_cleared() {
    let world = |levels_cleared| {
        World::new(Plan { levels_cleared, ..Plan::new(1, LevelId::default(), ShipId::Ace) }.setup())
    };
    let radius = world(0).pickup_radius();
    for (cleared, share, drawn) in [(0, 1.02, false), (3, 1.28, true), (3, 1.32, false)] {
        let mut world = world(cleared);
        world.stage().drop_pickup(PickupId::Shard, ahead(radius * share), 1.0);
        run(&mut world, 1);
        assert_eq!(world.pickups().pull[0] > 0.0, drawn, "{cleared} cleared, at {share}");
    }
}

#[test]
fn a_tenth_of_what_king_slays_rises_and_fights() {
    let (plain, king) = without_and_with(ShipId::King, Kit::of(Lightning, EVOLVED), |kit| {
        kit.respawning_targets(&scattered(), 5.0).run(40.0)
    });
    let risen = |range: &Range| range.count(|event| matches!(event, Event::Converted { .. })) as f32;
    assert_eq!(risen(&plain), 0.0);
    assert!((0.08..0.12).contains(&(risen(&king) / king.world.tally().kills as f32)));
    assert!(king.world.player().damage_by(Source::Innate) > 0.0);
}

#[test]
fn queen_fires_cold_weapons_a_quarter_faster_and_no_others() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let cold = weapon.tags.meets(Tags::COLD);
        let salvos = |kit: Kit| kit.giant(140.0).run(if cold { 90.0 } else { 5.0 }).salvos() as f32;
        let (plain, queen) = without_and_with(ShipId::Queen, Kit::of(weapon, stage), salvos);
        assert_near(queen / plain, if cold { 1.25 } else { 1.0 }, weapon);
    }
}

#[test]
fn jacks_bounce_gives_every_weapon_more_hits() {
    // Evolved Lightning is left out, since it already jumps without limit.
    for (weapon, stage) in every_weapon_mastered_and_evolved()
        .chain([(Lightning, 1)])
        .filter(|&(weapon, stage)| (weapon, stage) != (Lightning, EVOLVED))
    {
        let spots: Vec<_> =
            scattered().into_iter().filter(|spot| weapon != MissilePod || spot.y < 450.0).collect();
        let hits = |kit: Kit| kit.dummies(&spots).fire(weapon, 5.0).hits();
        let (plain, jack) = without_and_with(ShipId::Jack, Kit::of(weapon, stage), hits);
        assert!(jack as f32 > plain as f32 * 1.08, "{weapon:?} {stage}: {plain} to {jack}");
    }
}

#[test]
fn jacks_shot_bounces_once_and_no_more() {
    let hits = |kit: Kit| kit.dummy_crowd().fire(Cannon, 3.0).hits();
    assert_eq!(without_and_with(ShipId::Jack, Kit::of(Cannon, 1), hits), (1, 2));
}

#[test]
fn ten_burns_harder_at_full_heat_and_for_longer() {
    for stage in [1, EVOLVED] {
        let (plain, ten) = without_and_with(ShipId::Ten, Kit::of(LaserBeam, stage), |kit| {
            let mut range = kit.giant(200.0);
            while !range.world.build().weapons[0].cooling {
                range.step();
            }
            range.hits_on(0)
        });
        assert_eq!(ten[0], plain[0]);
        assert_near(ten[ten.len() - 1] / plain[plain.len() - 1], 1.15, stage);
        assert!(ten.len() > plain.len());
    }
}

#[test]
fn joker_earns_a_shield_for_ten_seconds_of_stillness_which_add_up() {
    let shields = |kit: Kit| {
        let mut world = kit.world();
        // Six seconds still, six moving, and then still again: the tenth still second falls in the last wait.
        run(&mut world, 360);
        for side in [100, -100].repeat(6) {
            run_with(&mut world, 30, Input::Steer(side, 0));
        }
        run(&mut world, 200);
        let early = world.ship().shields;
        run(&mut world, 100);
        (early, world.ship().shields)
    };
    assert_eq!(without_and_with(ShipId::Joker, Kit::unarmed(), shields), ((0, 0), (0, 1)));
}

#[test]
fn a_trembling_thumb_counts_as_still() {
    let mut world = Kit::unarmed().innate(ShipId::Joker).world();
    for side in [5.0, -5.0].repeat(64) {
        run_with(&mut world, 5, Input::chase(SHIP + vec2(side, 0.0)));
    }
    assert_eq!(world.ship().shields, 1);
}

#[test]
fn spade_gets_one_more_ricochet_and_faster_shots() {
    let hits = |kit: Kit| kit.dummy_crowd().fire(RicochetDisk, 3.0).hits();
    let (plain, spade) = without_and_with(ShipId::Spade, Kit::of(RicochetDisk, 1), hits);
    assert_eq!(spade, plain + 1);
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        if matches!(weapon.attack(stage, stage == EVOLVED).medium, Medium::Shot(shot) if shot.speed > 0.0) {
            let flown = |kit: Kit| kit.giant(280.0).run(0.05).world.shots().flown[0];
            let (plain, spade) = without_and_with(ShipId::Spade, Kit::of(weapon, stage), flown);
            assert_near(spade / plain, 1.1, weapon);
        }
    }
}

#[test]
fn diamond_lands_a_critical_hit_in_five_with_nature_alone() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let nature = weapon.tags.meets(Tags::NATURE);
        let kit = Kit::of(weapon, stage).innate(ShipId::Diamond);
        let range = kit.dummy_crowd().run(if nature { 60.0 } else { 2.0 });
        let share = range.count(|event| matches!(event, Event::Hit { critical: true, .. })) as f32
            / range.hits() as f32;
        assert!(if nature { (0.15..0.25).contains(&share) } else { share == 0.0 }, "{weapon:?}: {share}");
    }
}

#[test]
fn club_takes_fifteen_percent_less_damage() {
    let (plain, club) =
        without_and_with(ShipId::Club, Kit::unarmed(), |kit| super::hull::shoot(&mut kit.world(), 40.0));
    assert_near(club / plain, 0.85, "hull lost");
}

#[test]
fn pair_fires_every_weapon_twice_at_half_damage() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let volley = |kit: Kit| kit.giant(140.0).fire(weapon, 1.0);
        let (plain, pair) = without_and_with(ShipId::Pair, Kit::of(weapon, stage), volley);
        assert_near(pair.hits_on(0)[0] / plain.hits_on(0)[0], 0.5, weapon);
        match weapon {
            LaserBeam => assert_eq!(pair.hits(), plain.hits() * 2),
            _ => assert_eq!(pair.salvos(), plain.salvos() * 2, "{weapon:?} {stage}"),
        }
        assert!(pair.hits() > plain.hits(), "{weapon:?} {stage}");
    }
}

#[test]
fn pairs_second_shot_seeks_another_target() {
    // Earth aims at nothing: its second ring fills the gaps of the first.
    for weapon in every_weapon_mastered_and_evolved()
        .filter(|&(weapon, stage)| stage < EVOLVED && weapon != Earth)
        .map(|(weapon, _)| weapon)
    {
        let second_hit = |kit: Kit| {
            let mut range = kit.dummies(&[ahead(150.0)]);
            range.post(SHIP + vec2(200.0, 180.0), 14.0, Some(5000.0));
            let range = range.fire(weapon, 0.9);
            !range.hits_on(1).is_empty() || range.world.tally().kills > 0
        };
        let (plain, pair) = without_and_with(ShipId::Pair, Kit::of(weapon, 1), second_hit);
        // A disk may find it by bouncing.
        assert!(pair && (!plain || weapon == RicochetDisk), "{weapon:?}: {plain}, {pair}");
    }
}

#[test]
fn pair_loses_no_second_shot_at_the_highest_rate_of_fire() {
    for (weapon, stage) in every_weapon_mastered_and_evolved().filter(|&(weapon, _)| weapon != LaserBeam) {
        let kit =
            Kit::of(weapon, stage).with(PassiveId::WeaponSpeedUp, 3).with(PassiveId::OverdriveReactor, 3);
        let (plain, pair) = without_and_with(ShipId::Pair, kit, |kit| {
            let mut range = kit.giant(140.0);
            for _ in 0..25 {
                range.world.stage().features().remove_all();
                range.world.stage().place(FeatureId::OverchargeField, SHIP);
                range.world.stage().drop_pickup(PickupId::Shard, SHIP, 0.001);
                range = range.run(0.4);
            }
            assert!(range.world.ship().overcharged);
            range.salvos() as f32
        });
        assert_near(pair / plain, 2.0, (weapon, stage));
    }
}

#[test]
fn pair_applies_statuses_in_full() {
    let (plain, pair) = without_and_with(ShipId::Pair, Kit::of(Lightning, 1), |kit| {
        let range = kit.giant(140.0).fire(Lightning, 0.2);
        let struck = range.damage_by(Lightning);
        range.wait(f32::from(Status::Poison.ticks) / 60.0 / 2.0).damage_by(Lightning) - struck
    });
    assert_near(pair, plain, "poison");
}

#[test]
fn what_pair_does_only_once_is_not_halved() {
    let (plain, pair) = without_and_with(ShipId::Pair, Kit::unarmed(), |kit| {
        let mut world = kit.world();
        spawn(&mut world, EnemyId::Tank, ahead(40.0));
        run(&mut world, 50);
        world.player().damage_by(Source::Ram)
    });
    assert!(plain > 0.0 && pair == plain, "ramming: {plain}, {pair}");
    let (plain, pair) = without_and_with(ShipId::Pair, Kit::all(&[Water, Fire]), |kit| {
        let hits = kit.giant(140.0).fire(Water, 1.0).fire(Fire, 1.0).hits_on(0);
        hits[1..].iter().copied().fold(0.0, f32::max)
    });
    assert_near(pair, plain, "steam");
}

#[test]
fn king_of_clubs_adds_a_missile_to_each_salvo_and_widens_blasts_by_a_tenth() {
    for (weapon, stage) in every_weapon_mastered_and_evolved() {
        let launched = |kit: Kit| kit.giant(280.0).run(0.02).world.shots().len();
        let (plain, king) = without_and_with(ShipId::KingOfClubs, Kit::of(weapon, stage), launched);
        assert_eq!(king, plain + usize::from(weapon == MissilePod), "{weapon:?}");
    }
    for weapon in [MissilePod, Fire] {
        let (plain, king) = without_and_with(ShipId::KingOfClubs, Kit::of(weapon, 1), |kit| {
            let blast = |event: &Event| match *event {
                Event::Burst { shot: ShotId::Blast, radius, .. } => Some(radius),
                _ => None,
            };
            kit.giant(200.0).run(1.0).events.iter().find_map(blast).expect("it blasts")
        });
        assert_near(king / plain, 1.1, weapon);
    }
}
