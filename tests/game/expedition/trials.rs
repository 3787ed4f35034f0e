//! A trial for every relic: a scene whose score each tier must raise.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::WeaponId::{Cannon, GunBuddy, MissilePod, RicochetDisk, Shotgun};
use roguecraft::content::{
    Condition, EnemyId, FeatureId, ModId, Perk, PickupId, Rarity, RelicId, SectorId, Stat, TOP_TIER, Table,
    WeaponId,
};
use roguecraft::sim::{Card, Event, Gate, Good, Input, Item, Source, World};

use super::probes::*;
use crate::support::*;

/// They have no moment at which to show.
const ALWAYS_AT_WORK: [RelicId; 12] = {
    use RelicId::*;
    [
        Flywheel,
        Tailwind,
        SpareFuse,
        PlusOne,
        RoyalJelly,
        WildCard,
        GlassHeart,
        HairTrigger,
        ShortFuse,
        Deputy,
        Magpie,
        Urchin,
    ]
};

#[derive(Clone, Copy)]
pub enum Place {
    /// Empty, and outside any route.
    Arena(&'static [WeaponId]),
    FirstFight,
    Camp,
}

pub const ARMED: Place = Place::Arena(&[Cannon]);
pub const UNARMED: Place = Place::Arena(&[]);

impl Place {
    /// Tier zero is the control. The hull is so large that no repair fills it.
    pub fn with(self, id: RelicId, tier: u8, seed: u32) -> World {
        let relics = &[(id, tier)][..usize::from(tier > 0)];
        let setup = expedition_setup(seed, relics).with_perks(&[Perk::boost(Stat::Hull, 900.0)]);
        match self {
            Place::Arena(weapons) => {
                let loadout: Vec<_> = weapons.iter().map(|&weapon| (Item::Weapon(weapon), 1)).collect();
                World::new(setup.in_mode(QUIET).holding(&loadout))
            }
            Place::FirstFight => World::new(setup),
            Place::Camp => camp(setup),
        }
    }
}

/// The second argument is how many times, or how many ticks, the relic waits.
type Scene = fn(&mut World, u32) -> f32;

pub fn wait_of(id: RelicId) -> u32 {
    match id.perks[0] {
        Perk::On(_, Condition::Nth(wait) | Condition::Rested(wait), _) => wait.into(),
        _ => 1,
    }
}

fn after<T>(world: &mut World, first: impl FnOnce(&mut World) -> T, measure: fn(&mut World) -> f32) -> f32 {
    first(world);
    measure(world)
}

fn max_hull(world: &mut World) -> f32 {
    world.ship().max_hull
}

fn credits(world: &mut World) -> f32 {
    world.tally().credits as f32
}

fn relic_damage(world: &mut World) -> f32 {
    damage_by(world, Source::Relic)
}

fn shopping(world: &mut World, credits: u32) {
    (world.stage().tally().credits, world.stage().ship().hull) = (credits, 1.0);
    open_shop(world);
}

/// Tries through one whole rest, and a little more.
fn tries_in(world: &mut World, rest: u32, attempt: fn(&mut World) -> bool) -> f32 {
    successes(27, || {
        run(world, rest / 24);
        attempt(world)
    })
}

/// How often asking again changes what is shown.
fn rerolls<T: PartialEq>(world: &mut World, shown: fn(&World) -> T) -> f32 {
    successes(20, || {
        let before = shown(world);
        world.step(Input::Reroll);
        shown(world) != before
    })
}

/// Where it is tried, over how many seeds, and how.
fn trial(id: RelicId) -> (Place, u32, Scene) {
    use Place::*;
    use RelicId::*;
    match id {
        Barnacles => (FirstFight, 1, |world, _| after(world, breeze, max_hull)),
        NightShift => (FirstFight, 1, |world, _| {
            world.stage().ship().hull = world.ship().max_hull / 2.0;
            after(world, breeze, |world| world.ship().hull)
        }),
        HazardPay | LeakyTap => (FirstFight, 1, |world, _| after(world, breeze, credits)),
        GoldSolder => {
            (UNARMED, 1, |world, nth| mended(world, |world| collect(world, PickupId::Credits, nth as f32)))
        }
        FreeCoffee => {
            (FirstFight, 1, |world, _| mended(world, |world| enter(world, Gate::to(SectorId::Shop))))
        }
        FieldManual => (UNARMED, 1, |world, _| kit_strength(world)),
        FreshPaint | CurioShelf | RoyalJelly | WildCard | GlassHeart => (ARMED, 1, |world, _| hit(world)),
        LastStand => (ARMED, 1, |world, _| after(world, |world| world.stage().ship().hull /= 2.0, hit)),
        LooseSpring | HairTrigger => (ARMED, 2, |world, _| salvos(world, 40 * SECOND)),
        HotStreak => (ARMED, 1, |world, _| {
            (0..20).map(|_| after(world, |world| kill(world, 1), |world| salvos(world, 55))).sum()
        }),
        Flywheel => (Arena(&[MissilePod]), 1, |world, _| salvos(world, 30 * SECOND)),
        WaxMould => (FirstFight, 1, |world, _| {
            world.stage().ship().keys = 200;
            (0..200).for_each(|_| world.stage().pass_through(Gate::to(SectorId::Shrine)));
            world.ship().keys.into()
        }),
        Amber => (Camp, 1, |world, _| {
            world.stage().drop_pickup(PickupId::Credits, vec2(60.0, 450.0), 1.0);
            events_until(world, 600, |world| world.pickups().is_empty());
            world.tick() as f32
        }),
        Coupon => (Camp, 1, |world, _| {
            shopping(world, 9999);
            -(buy(world, Good::Supply(PickupId::Key)) as f32)
        }),
        BackRoom => (Camp, 1, |world, _| wares(world).len() as f32),
        Scarecrow => (UNARMED, 2, |world, _| {
            (0..300_u16)
                .for_each(|number| _ = spawn(world, EnemyId::Drone, vec2(100.0 + f32::from(number), 250.0)));
            run(world, 2 * SECOND);
            -(world.enemies().len() as f32 + world.tally().kills as f32)
        }),
        ColdOpen => (FirstFight, 60, |world, _| {
            events_until(world, 30, |world| !world.enemies().is_empty());
            f32::from(world.enemies().hull[0] <= 1.0)
        }),
        ScrapHook | TrophyRack => (ARMED, 1, |world, nth| after(world, |world| kill(world, nth), max_hull)),
        Recycler | RedThirst => (ARMED, 1, |world, nth| mended(world, |world| kill(world, nth))),
        Sandbags | LeadCoat => (UNARMED, 1, |world, _| -bump(world)),
        Insurance => (UNARMED, 1, |world, _| after(world, kit_strength, credits)),
        HighGround => (ARMED, 1, |world, _| after(world, |world| world.stage().ship().pos.y = 400.0, hit)),
        TallyMarks | Whetstone => (ARMED, 1, |world, nth| after(world, |world| kill(world, nth), hit)),
        GoldRush => (ARMED, 1, |world, _| after(world, |world| collect(world, PickupId::Credits, 1.0), hit)),
        WarChest => (ARMED, 1, |world, _| after(world, |world| world.stage().tally().credits = 100, hit)),
        Crescendo => (ARMED, 1, |world, _| after(world, |world| kill(world, 30), hit)),
        Tailwind => (UNARMED, 1, |world, _| ship_pace(world)),
        SpeedLoader => (Arena(&[Cannon, MissilePod]), 3, |world, _| {
            kill(world, 600);
            f32::from(world.build().weapons[1].salvos) / world.tick() as f32
        }),
        Mulligan => (Camp, 1, |world, _| after(world, open_case, |world| rerolls(world, offer))),
        GiantKiller => (ARMED, 1, |world, _| hit_on(world, ELITE)),
        RivetGun => {
            (UNARMED, 1, |world, _| after(world, |world| collect(world, PickupId::Plate, 1.0), max_hull))
        }
        LastThread => (UNARMED, 1, |world, rest| tries_in(world, rest, cheats_death)),
        Buckler => (UNARMED, 6, |world, _| successes(60, || bump(world) == 0.0)),
        NineLives => (UNARMED, 1, |world, _| successes(300, || cheats_death(world))),
        ServiceStripes => (FirstFight, 1, |world, _| after(world, breeze, hit)),
        SpareFuse => (Arena(&[MissilePod]), 1, |world, _| damage_done(world)),
        PlusOne => (Arena(&[GunBuddy]), 1, |world, _| damage_done(world)),
        LoadedDice => (Camp, 1, |world, _| {
            draw_rarities(world, 3000).into_iter().filter(|&rarity| rarity != Rarity::Common).count() as f32
        }),
        CrossedFingers => (UNARMED, 60, |world, _| {
            take(world, Card::Relic(GlassHeart));
            f32::from(!world.build().relic(GlassHeart).unwrap().cursed)
        }),
        Riposte => (UNARMED, 1, |world, _| {
            let drone = Dummy::of(world, EnemyId::Drone, None, STURDY, 220.0);
            events_until(world, 20, |world| drone.pin(world) && !world.hostile_shots().is_empty());
            drone.hold(world, 20, Input::IDLE);
            swerve(world);
            after(world, |world| drone.hold(world, SECOND, Input::IDLE), relic_damage)
        }),
        ServiceBell => (Camp, 1, |world, _| after(world, open_shop, |world| rerolls(world, wares))),
        FiveFingers => (Camp, 1, |world, _| {
            shopping(world, 0);
            (0..9).for_each(|number| world.step(Input::Pick(number)));
            wares(world).iter().filter(|ware| ware.sold).count() as f32
        }),
        BadCheque => (Camp, 50, |world, _| {
            shopping(world, 9999);
            [PickupId::Key, PickupId::Plate]
                .map(|kind| f32::from(buy(world, Good::Supply(kind)) == 0))
                .iter()
                .sum()
        }),
        Bounty | SplitPurse => (Camp, 3, |world, _| farm(world, 600, ELITE, PickupId::Credits)),
        Pickpocket => (ARMED, 1, |world, _| farm(world, 300, None, PickupId::Credits)),
        CarePackage => (FirstFight, 1, |world, _| {
            let collected =
                breeze(world).iter().filter(|event| matches!(event, Event::Collected { .. })).count();
            (collected + world.pickups().len()) as f32
        }),
        DiviningRod => (ARMED, 1, |world, rest| {
            tries_in(world, rest, |world| farm(world, 1, None, PickupId::Relic) > 0.0)
        }),
        SonicBoom => (UNARMED, 1, |world, _| {
            let dummy = Dummy::harmless(world);
            swerve(world);
            after(world, |world| dummy.hold(world, SECOND, Input::IDLE), relic_damage)
        }),
        ColdShoulder => (UNARMED, 1, |world, _| {
            let drone = Dummy::of(world, EnemyId::Drone, None, STURDY, NEAR).0;
            swerve(world);
            events_until(world, 60, |world| {
                world.enemies().pos[world.enemies().find(drone).unwrap()].is_within(40.0, world.ship().pos)
            });
            world.tick() as f32
        }),
        ScorchedEarth => (UNARMED, 1, |world, _| {
            let dummy = Dummy::harmless(world);
            after(world, |world| dummy.hold(world, SECOND, Input::Steer(0, -100)), relic_damage)
        }),
        CarbonPaper => (Arena(&[Cannon, Shotgun, GunBuddy, RicochetDisk]), 1, |world, _| {
            take(world, Card::Modify(Cannon, ModId::Leech));
            Dummy::of(world, EnemyId::Warden, None, 0.1, NEAR).shoot_down(world);
            world.build().weapons.iter().filter(|held| held.modifier == Some(ModId::Leech)).count() as f32
        }),
        DoubleVision => (UNARMED, 3, |world, _| {
            (0..70).for_each(|_| drop_on_ship(world, PickupId::Key, 1.0));
            run(world, 4);
            world.ship().keys.into()
        }),
        SecondHelping => (Camp, 100, |world, _| {
            open_case(world);
            world.step(Input::Pick(0));
            world.step(Input::Pick(0));
            f32::from(
                world.build().relics.iter().map(|held| held.tier).sum::<u8>()
                    - world.build().tier_of(SecondHelping),
            )
        }),
        Lodestone => (FirstFight, 1, |world, _| {
            breeze_through_fight(world);
            let rocks = world.features().rows().filter(|rock| rock.kind == FeatureId::SupplyAsteroid);
            let places: Vec<Vec2> = rocks.map(|rock| rock.pos).collect();
            for place in places {
                world.stage().ship().pos = place;
                run(world, 1);
            }
            world.pickups().len() as f32
        }),
        CoupDeGrace => (ARMED, 1, |world, _| {
            Dummy::of(world, EnemyId::Mote, None, 400.0, NEAR).shoot_down(world);
            relic_damage(world)
        }),
        DeadCalm => (UNARMED, 1, |world, _| -enemy_pace(world)),
        Figurehead => (UNARMED, 1, |world, _| after(world, bump, |world| damage_by(world, Source::Ram))),
        ShortFuse => (UNARMED, 1, |world, _| {
            after(world, |world| collect(world, PickupId::Shard, 0.5), |world| world.progress().xp)
        }),
        Deputy | Urchin => (UNARMED, 1, |world, _| damage_done(world)),
        Magpie => (UNARMED, 1, |world, _| {
            for place in 0..60_u8 {
                let offset = vec2(f32::from(place % 12) * 40.0, f32::from(place / 12) * 50.0);
                world.stage().drop_pickup(PickupId::Credits, vec2(50.0, 400.0) + offset, 1.0);
            }
            world.stage().ship().pos += Vec2::DOWN * 150.0;
            after(world, |world| run_with(world, 3 * SECOND, Input::IDLE), credits)
        }),
    }
}

#[test]
fn every_relic_has_its_effect_which_each_tier_raises_and_shows_when_it_works() {
    let fault = |id: RelicId| {
        let ((place, seeds, scene), mut shown) = (trial(id), false);
        let mut play = |tier, seed| {
            let mut world = place.with(id, tier, seed);
            let score = scene(&mut world, wait_of(id));
            shown |= world.build().relic(id).is_some_and(|held| held.worked_at.is_some());
            score
        };
        let scores: Vec<f32> =
            (0..=TOP_TIER).map(|tier| (0..seeds).map(|seed| play(tier, seed)).sum()).collect();
        let sound =
            scores.is_sorted_by(|lower, higher| lower < higher) && (shown || ALWAYS_AT_WORK.contains(&id));
        (!sound).then(|| format!("{id:?} scores {scores:?}, shown: {shown}"))
    };
    let caught =
        |id| std::panic::catch_unwind(|| fault(id)).unwrap_or_else(|_| Some(format!("{id:?} panics")));
    assert_eq!(RelicId::all().filter_map(caught).collect::<Vec<_>>(), [""; 0]);
}
