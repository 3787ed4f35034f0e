//! What the relics' sentences leave out: tables, tiers, curses, second benefits, and when a relic must do nothing.

use roguecraft::content::RelicId::*;
use roguecraft::content::{
    Effect, EnemyId, MASTERY_LEVEL, Perk, PickupId, Rarity, RelicId, SectorId, TOP_TIER, Table, WeaponId,
};
use roguecraft::sim::{Card, Event, Gate, Input, Item, Job, Source, World};

use super::probes::*;
use crate::support::*;

/// Plays the scene without the relic and then with it, and returns both results.
fn compare<T>(place: Place, id: RelicId, scene: impl Fn(&mut World) -> T) -> [T; 2] {
    [0, 1].map(|tier| scene(&mut place.with(id, tier, 1)))
}

#[test]
fn the_rarities_have_their_numbers_of_relics() {
    let count = |rarity| RelicId::all().filter(|id| id.rarity == rarity).count();
    assert_eq!(Rarity::all().map(count).collect::<Vec<_>>(), [22, 20, 21, 12, 3, 8, 3]);
}

#[test]
fn every_relic_has_its_own_name_and_icon_and_a_sentence_that_changes_with_each_tier() {
    for id in RelicId::all() {
        let texts = [1, 2, 3].map(|tier| id.text_at(tier).to_string());
        assert!(texts[0] != texts[1] && texts[1] != texts[2], "{texts:?}");
        for (tier, text) in (1..).zip(&texts) {
            assert!(text.ends_with('.') && !id.figure_at(tier).to_string().is_empty(), "{text}");
        }
        let curse = id.curse_text().map(|text| text.to_string());
        assert_eq!(curse.is_some_and(|text| text.ends_with('.')), id.rarity == Rarity::Greed);
        let alike = |other: &RelicId| {
            other.name == id.name || (other.art.frames, other.rarity) == (id.art.frames, id.rarity)
        };
        assert_eq!(RelicId::all().filter(alike).count(), 1, "{id:?}");
    }
}

#[test]
fn a_duplicate_raises_the_tier_up_to_three_and_no_relic_takes_a_slot() {
    let mut world = in_shop_sector(expedition_setup(1, &[]));
    for tier in [1, 2, 3, 3] {
        for id in RelicId::all() {
            take(&mut world, Card::Relic(id));
        }
        assert_eq!(held(&world), RelicId::all().map(|id| (id, tier)).collect::<Vec<_>>());
    }
    assert!(Item::all().all(|item| world.build().can_take(item)));
}

#[test]
fn every_greed_relic_has_a_curse_that_tiers_do_not_deepen() {
    for id in RelicId::all().filter(|id| id.rarity == Rarity::Greed) {
        // Each score is something that the relic's curse lowers.
        let (place, score): (Place, fn(&mut World) -> f32) = match id {
            GlassHeart => (UNARMED, |world| world.ship().max_hull),
            SplitPurse => (UNARMED, |world| {
                world.stage().tally().credits = 500;
                bump(world);
                world.tally().credits as f32
            }),
            HairTrigger => (ARMED, |world| {
                Dummy::harmless(world);
                events_until(world, 5, |world| !world.shots().is_empty());
                world.shots().reach[0]
            }),
            LeadCoat => (UNARMED, ship_pace),
            RedThirst => (UNARMED, hull_from_a_repair_kit),
            ShortFuse => (UNARMED, |world| -enemy_pace(world)),
            SharkFin => (ARMED, |world| {
                run(world, SECOND);
                salvos(world, SECOND)
            }),
            Usurper => (Place::Arena(&[WeaponId::Cannon, WeaponId::Earth]), |world| {
                damage_done(world);
                damage_by(world, roguecraft::sim::Source::Weapon(WeaponId::Cannon))
            }),
            _ => panic!("the curse of {id:?} has no probe"),
        };
        let [without, first, top] = [0, 1, TOP_TIER].map(|tier| score(&mut place.with(id, tier, 1)));
        assert!(first < without && top == first, "{id:?}: {without}, {first}, {top}");
    }
}

#[test]
fn a_relic_with_two_benefits_gives_the_second_too() {
    for id in [RoyalJelly, LeadCoat] {
        let [without, with] = compare(UNARMED, id, |world| world.ship().hull);
        assert!(with > without, "{id:?}");
    }
    let commons = |world: &mut World| {
        draw_rarities(world, 400).iter().filter(|&&rarity| rarity == Rarity::Common).count()
    };
    let [without, with] = compare(Place::ShopSector, ShortFuse, commons);
    assert!(with < without);
    assert_eq!(compare(UNARMED, Figurehead, |world| bump(world) > 0.0), [true, false]);
    let evolves = |world: &mut World| {
        for _ in 1..MASTERY_LEVEL {
            take(world, Card::Level(Item::Weapon(WeaponId::Cannon)));
        }
        collect(world, PickupId::Chest, 1.0);
        world.build().weapons[0].evolved
    };
    assert_eq!(compare(ARMED, WildCard, evolves), [false, true]);
}

#[test]
fn a_relic_does_nothing_outside_its_condition() {
    type Scene = fn(&mut World) -> f32;
    let scenes: [(RelicId, Scene); 11] = [
        (FreshPaint, |world| {
            world.stage().ship().hull -= 1.0;
            damage_of_a_hit(world)
        }),
        (LastStand, damage_of_a_hit),
        (HighGround, damage_of_a_hit),
        (GiantKiller, damage_of_a_hit),
        (WarChest, |world| {
            world.stage().tally().credits = 9;
            damage_of_a_hit(world)
        }),
        (GoldRush, |world| {
            collect(world, PickupId::Credits, 1.0);
            run(world, 20 * SECOND);
            damage_of_a_hit(world)
        }),
        (Flywheel, |world| salvos(world, 10 * SECOND)),
        (SpareFuse, damage_done),
        (ScrapHook, |world| {
            for _ in 0..count_or_cooldown_of(ScrapHook) {
                Dummy::of(world, EnemyId::Mote, None, 0.1, Rules::current().combat.close_kill + 40.0)
                    .shoot_down(world);
            }
            run(world, 1);
            world.ship().max_hull
        }),
        (Whetstone, |world| {
            shoot_past(world, 70.0);
            damage_of_a_hit(world)
        }),
        (Recycler, |world| mended(world, |world| kill(world, count_or_cooldown_of(Recycler)))),
    ];
    for (id, scene) in scenes {
        let [without, with] = compare(ARMED, id, scene);
        assert_eq!(without, with, "{id:?}");
    }
}

#[test]
fn a_swerve_needs_a_sharp_reversal_has_a_cooldown_and_does_nothing_without_a_relic() {
    let chills = |world: &mut World, turns: &[(i8, i8)]| {
        let events = turns.iter().flat_map(|&(x, y)| run_with(world, 14, Input::Steer(x, y)));
        events.filter(|event| matches!(event, Event::Chilled { .. })).count()
    };
    let zigzag = [(100, 0), (-100, 0), (100, 0), (-100, 0)];
    assert_eq!(compare(UNARMED, ColdShoulder, |world| chills(world, &zigzag)), [0, 1]);
    for gentle in [[(100, 0), (0, -100)], [(30, 0), (-30, 0)]] {
        assert_eq!(chills(&mut UNARMED.with(ColdShoulder, 1, 1), &gentle), 0, "{gentle:?}");
    }
}

#[test]
fn nine_lives_leaves_a_quarter_of_the_hull_and_last_thread_one_point() {
    for (id, hull) in [(NineLives, 250.0), (LastThread, 1.0)] {
        let mut world = UNARMED.with(id, 1, 1);
        // Each plate adds 10 hull, so this brings the maximum to 1000.
        world.stage().ship().plates = (1000 - world.ship().max_hull as u16) / 10;
        world.stage().ship().hull = 1.0;
        run(&mut world, 1);
        assert!((0..200).any(|_| cheats_death(&mut world)));
        assert_eq!((world.ship().max_hull, world.ship().hull), (1000.0, hull), "{id:?}");
        assert!(world.ship().safety_ticks > 0);
    }
}

#[test]
fn growth_stops_at_its_limit() {
    let Perk::On(_, _, Effect::Grow(step, most)) = ScrapHook.perks[0] else { panic!("it doesn't grow") };
    let [without, with] = compare(ARMED, ScrapHook, |world| {
        kill(world, count_or_cooldown_of(ScrapHook) * (u32::from(most) + 3));
        world.ship().max_hull
    });
    assert_eq!(with - without, (step.amount * f32::from(most)).round());
}

#[test]
fn crescendo_starts_anew_in_each_sector() {
    let [without, with] = compare(Place::ShopSector, Crescendo, |world| {
        kill(world, 30);
        enter(world, Gate::to(SectorId::Shop));
        damage_of_a_hit(world)
    });
    assert_eq!(without, with);
}

#[test]
fn the_urchin_grows_with_its_kills() {
    let mut world = UNARMED.with(Urchin, 1, 1);
    let before = world.player().companions()[0].radius;
    kill(&mut world, 10);
    assert!(
        world.player().companions()[0].job == Job::Roll && world.player().companions()[0].radius > before
    );
    assert!(damage_by(&world, Source::Relic(Urchin)) > 0.0);
}

#[test]
fn a_relic_is_named_when_it_works_but_not_every_time() {
    let mut world = UNARMED.with(GoldRush, 1, 1);
    // Waits this many ticks, collects a credit, and returns whether the relic was named.
    let named = |world: &mut World, wait| {
        assert!(!run(world, wait).contains(&Event::RelicWorked(GoldRush)));
        drop_on_ship(world, PickupId::Credits, 1.0);
        run(world, 4).contains(&Event::RelicWorked(GoldRush))
    };
    assert_eq!([1, 1, 60 * SECOND].map(|wait| named(&mut world, wait)), [true, false, true]);
    assert!(world.build().relics[0].worked_at.unwrap() + 4 >= world.tick());
}

#[test]
fn waiting_between_fights_earns_nothing() {
    let mut world = Place::ShopSector.with(LeakyTap, 1, 1);
    run(&mut world, 60 * SECOND);
    assert_eq!(world.tally().credits, 0);

    let mut world = Place::ShopSector.with(DiviningRod, 1, 1);
    assert_eq!(farm(&mut world, 1, None, PickupId::Relic), 1.0);
    run(&mut world, count_or_cooldown_of(DiviningRod) + SECOND);
    assert_eq!(
        farm(&mut world, 1, None, PickupId::Relic),
        0.0,
        "the cooldown must not run down between fights"
    );
}

#[test]
fn a_defence_that_is_dragged_out_stops_paying() {
    for id in [LeakyTap, Pickpocket, DiviningRod] {
        let pays = |seconds: u32| {
            let mut world =
                in_sector(expedition_setup(1, &[(id, TOP_TIER)]).immortal(), Gate::to(SectorId::Defence));
            world.stage().set_phase_ticks(seconds * SECOND);
            run(&mut world, 1);
            let before = world.build().relics[0].total;
            for _ in 0..20 {
                sweep_field(&mut world);
                kill(&mut world, 1);
            }
            world.build().relics[0].total > before
        };
        assert_eq!([0, 600].map(pays), [true, false], "{id:?}");
    }
}

#[test]
fn a_total_is_what_the_relic_added() {
    let total = |world: &mut World, id| {
        run(world, 1);
        world.build().relic(id).unwrap().total as f32
    };
    let with_cannon = Place::Arena(&[WeaponId::Cannon]);
    for (id, place) in [(GlassHeart, with_cannon), (Deputy, UNARMED), (Urchin, UNARMED)] {
        let mut world = place.with(id, 2, 1);
        let plain = damage_done(&mut place.with(id, 0, 1));
        let added = damage_done(&mut world) - plain;
        assert!((total(&mut world, id) / added - 1.0).abs() < 0.05, "{id:?}");
    }
    let mut world = UNARMED.with(Sandbags, 2, 1);
    let stopped = bump(&mut UNARMED.with(Sandbags, 0, 1)) - bump(&mut world);
    assert!((total(&mut world, Sandbags) - stopped).abs() < 0.01);
    let mut world = UNARMED.with(DeepBreath, 3, 1);
    world.stage().ship().hull -= 2.0;
    near_miss(&mut world);
    assert_eq!(total(&mut world, DeepBreath), 2.0, "only what was missing is mended");
}

#[test]
fn what_a_relic_gives_on_being_taken_comes_with_each_of_its_tiers_and_with_no_other_relic() {
    let mut world = Place::ShopSector.with(WaxMould, 0, 1);
    for id in [WaxMould, RivetGun, Coupon, WaxMould] {
        take(&mut world, Card::Relic(id));
    }
    assert_eq!((world.ship().keys, world.ship().plates), (2, 2));
    take(&mut world, Card::Relic(CarbonPaper));
    assert!(world.build().weapons[0].modifier.is_some());
    for (id, is_greed) in [(CrossedFingers, true), (LoadedDice, false)] {
        take(&mut world, Card::Relic(id));
        assert_eq!(await_reward(&mut world).relics().all(|id| id.rarity == Rarity::Greed), is_greed);
        world.step(Input::Skip);
    }
}
