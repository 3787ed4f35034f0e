//! Each relic at each tier, measured against the figure in its sentence.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::WeaponId::{Cannon, GunBuddy, MissilePod, RicochetDisk, Shotgun};
use roguecraft::content::{FeatureId, ModId, Rarity, RelicId, SectorId, Stat, TOP_TIER};
use roguecraft::sim::{CORE_ORGAN, Card, Gate, Good, HostileShot, Prompt, Source};

use super::probes::*;
use crate::support::*;

/// How the figure in a relic's sentence follows from a scene's scores with the relic and without it.
#[derive(Clone, Copy)]
enum Reading {
    /// The figure is the score with the relic.
    Itself,
    /// The figure is how much the relic adds to the score.
    More,
    PercentMore,
    PercentLess,
    Times,
}

/// A way to measure one relic.
struct Probe {
    place: Place,
    reading: Reading,
    /// Plays the scene and returns its score. Its second argument is from `count_or_cooldown_of`.
    scene: fn(&mut World, u32) -> f32,
    /// How many seeds the score is averaged over.
    seeds: u32,
    /// By what share of the stated figure the measured one may differ.
    tolerance: f32,
}

fn exact(place: Place, reading: Reading, scene: fn(&mut World, u32) -> f32) -> Probe {
    Probe { place, reading, scene, seeds: 1, tolerance: 0.03 }
}

/// Makes the probe of a relic that works by chance.
fn chance(place: Place, reading: Reading, seeds: u32, scene: fn(&mut World, u32) -> f32) -> Probe {
    Probe { place, reading, scene, seeds, tolerance: 0.15 }
}

/// Does `first` to the world, and then measures it.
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

/// Returns the damage that relics have done. They share one total, so any id will do.
fn relic_damage(world: &mut World) -> f32 {
    damage_by(world, Source::Relic(RelicId::default()))
}

fn percent_of(tries: u32, attempt: impl FnMut() -> bool) -> f32 {
    successes(tries, attempt) * 100.0 / tries as f32
}

/// Returns the seconds from one success to the next. Each attempt lets some time pass.
fn seconds_between_successes(world: &mut World, attempt: fn(&mut World) -> bool) -> f32 {
    let [first, second] = [(); 2].map(|()| {
        assert!((0..400 * SECOND).any(|_| attempt(world)));
        world.tick()
    });
    (second - first) as f32 / SECOND as f32
}

/// Returns the damage that a relic does to one enemy beside the ship, once `provoke` has triggered it.
fn damage_when<T>(world: &mut World, provoke: impl FnOnce(&mut World) -> T) -> f32 {
    let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, 60.0);
    provoke(world);
    after(world, |world| dummy.hold(world, 2 * SECOND, Input::IDLE), relic_damage)
}

/// Gives the input until a relic hits an enemy that lies this far ahead, and returns that hit's damage.
fn first_hit(world: &mut World, ahead: f32, input: Input) -> f32 {
    let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, ahead);
    let has_hit = |_| {
        dummy.hold(world, 1, input);
        relic_damage(world) > 0.0
    };
    assert!((0..2 * SECOND).any(has_hit));
    relic_damage(world)
}

/// The ship is left nearly dead, so that the shop will sell it a repair.
fn open_shop_with_credits(world: &mut World, credits: u32) {
    world.stage().tally().credits = credits;
    world.stage().ship().hull = 1.0;
    open_shop(world);
}

/// Counts the rerolls that change what is shown.
fn rerolls<T: PartialEq>(world: &mut World, shown: fn(&World) -> T) -> f32 {
    successes(20, || {
        let before = shown(world);
        world.step(Input::Reroll);
        shown(world) != before
    })
}

fn shots_in_a_salvo(world: &mut World) -> f32 {
    let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, 220.0);
    events_until(world, 5, |world| dummy.pin(world) && !world.shots().is_empty());
    let shots = world.shots().len();
    dummy.hold(world, 2 * SECOND, Input::IDLE);
    shots as f32
}

/// Returns the ratio of better draws to common ones, leaving out any that was forced by a long streak of common ones.
fn odds_of_better(world: &mut World) -> f32 {
    let draws = draw_rarities(world, 2500);
    let spell = usize::from(world.rules().rewards.dry_spell);
    let unforced = draws
        .windows(spell + 1)
        .filter(|draws| draws[..spell].iter().any(|&rarity| rarity != Rarity::Common));
    let (common, better): (Vec<_>, Vec<_>) = unforced.partition(|draws| draws[spell] == Rarity::Common);
    better.len() as f32 / common.len() as f32
}

fn probe(id: RelicId) -> Probe {
    use Place::*;
    use Reading::*;
    use RelicId::*;
    match id {
        Barnacles => exact(FirstFight, More, |world, _| after(world, skip_to_gates, max_hull)),
        NightShift => exact(FirstFight, More, |world, _| {
            world.stage().ship().hull = world.ship().max_hull / 2.0;
            after(world, skip_to_gates, |world| world.ship().hull)
        }),
        HazardPay => exact(UNARMED, More, |world, _| after(world, near_miss, credits)),
        DeepBreath => exact(UNARMED, More, |world, _| mended(world, near_miss)),
        Whetstone => exact(ARMED, PercentMore, |world, _| after(world, near_miss, damage_of_a_hit)),
        CloseShave => exact(UNARMED, Itself, |world, _| {
            near_miss(world);
            assert_eq!(world.shots().len(), 10);
            let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, 330.0);
            events_until(world, 2, |world| dummy.pin(world) && relic_damage(world) > 0.0);
            relic_damage(world)
        }),
        GoldSolder => exact(UNARMED, More, |world, nth| {
            mended(world, |world| collect(world, PickupId::Credits, nth as f32))
        }),
        FreeCoffee => {
            exact(FirstFight, More, |world, _| mended(world, |world| enter(world, Gate::to(SectorId::Shop))))
        }
        FieldManual => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                mended(world, |world| {
                    run(world, 1);
                }) == 2.0
            })
        }),
        LeakyTap => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                run(world, 1);
                let has_dropped = world.pickups().len() == 2;
                if has_dropped {
                    world.stage().pickups().remove_all();
                }
                has_dropped
            })
        }),
        CurioShelf => exact(UNARMED, Itself, |world, _| {
            let seconds = seconds_between_successes(world, |world| {
                world.stage().shots().remove_all();
                run(world, 1);
                world.shots().len() == world.build().relics.len()
            });
            Dummy::harmless(world).hold(world, SECOND, Input::IDLE);
            seconds
        }),
        Amber => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                world.stage().pickups().remove_all();
                world.stage().drop_pickup(PickupId::Shard, vec2(60.0, 200.0), 1.0);
                run(world, 1);
                world.pickups().pull[0] > 0.0
            })
        }),
        Scarecrow => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                world.stage().ship().combo_ring = None;
                run(world, 1);
                world.ship().combo_ring.is_some()
            })
        }),
        Buckler => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                run(world, 1);
                std::mem::take(&mut world.stage().ship().shields) == 1
            })
        }),
        LastThread => exact(UNARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| {
                run(world, SECOND);
                cheats_death(world)
            })
        }),
        DiviningRod => exact(ARMED, Itself, |world, _| {
            seconds_between_successes(world, |world| farm(world, 1, None, PickupId::Relic) > 0.0)
        }),
        FreshPaint | RoyalJelly | WildCard | GlassHeart => {
            exact(ARMED, PercentMore, |world, _| damage_of_a_hit(world))
        }
        LastStand => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| world.stage().ship().hull /= 2.0, damage_of_a_hit)
        }),
        HighGround => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| world.stage().ship().pos.y = 400.0, damage_of_a_hit)
        }),
        WaxMould => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| world.stage().ship().keys = 1, damage_of_a_hit)
        }),
        HotHand => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| world.stage().ship().combo = 100, damage_of_a_hit)
        }),
        WarChest => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| world.stage().tally().credits = 10, damage_of_a_hit)
        }),
        GoldRush => exact(ARMED, PercentMore, |world, _| {
            after(world, |world| collect(world, PickupId::Credits, 1.0), damage_of_a_hit)
        }),
        Crescendo => {
            exact(ARMED, PercentMore, |world, _| after(world, |world| kill(world, 10), damage_of_a_hit))
        }
        TallyMarks => exact(ARMED, PercentMore, |world, nth| {
            after(world, |world| kill_flock(world, nth), damage_of_a_hit)
        }),
        ServiceStripes => {
            exact(FirstFight, PercentMore, |world, _| after(world, skip_to_gates, damage_of_a_hit))
        }
        GiantKiller => exact(ARMED, PercentMore, |world, _| damage_of_a_hit_on(world, ELITE)),
        LooseSpring => chance(ARMED, Itself, 4, |world, _| {
            let dummy = Dummy::harmless(world);
            percent_of(150, || {
                let salvos = world.build().weapons[0].salvos;
                events_until(world, 2, |world| dummy.pin(world) && world.build().weapons[0].salvos > salvos);
                world.build().weapons[0].charge > 0.5
            })
        }),
        HairTrigger => exact(ARMED, PercentMore, |world, _| salvos(world, 10 * SECOND)),
        Flywheel => exact(Arena(&[MissilePod]), PercentMore, |world, _| salvos(world, 20 * SECOND)),
        ColdOpen => exact(FirstFight, PercentMore, |world, _| salvos(world, 5 * SECOND)),
        HotStreak => {
            exact(ARMED, PercentMore, |world, _| after(world, combo_step, |world| salvos(world, 4 * SECOND)))
        }
        DrumRoll => exact(UNARMED, More, |world, _| damage_when(world, combo_step)),
        SafetyNet => chance(UNARMED, Itself, 1, |world, _| {
            percent_of(300, || {
                world.stage().ship().combo = 7;
                world.stage().ship().hull = 500.0;
                bump(world) > 0.0 && world.ship().combo == 7
            })
        }),
        Coupon => exact(ShopSector, PercentLess, |world, _| {
            open_shop_with_credits(world, 9999);
            buy(world, Good::Supply(PickupId::Key)) as f32
        }),
        BackRoom => exact(ShopSector, More, |world, _| wares(world).len() as f32),
        ScrapHook => exact(ARMED, More, |world, nth| after(world, |world| kill(world, nth), max_hull)),
        TrophyRack => chance(UNARMED, Itself, 2, |world, _| {
            percent_of(300, || {
                let drone = spawn(world, EnemyId::Drone, vec2(100.0, 200.0));
                world.stage().allies().remove_all();
                slay(world, drone).iter().any(|event| matches!(event, Event::Converted { .. }))
            })
        }),
        Recycler => exact(UNARMED, More, |world, nth| mended(world, |world| kill_flock(world, nth))),
        RedThirst => exact(ARMED, More, |world, nth| mended(world, |world| kill(world, nth))),
        Popcorn | StaticCling => {
            exact(UNARMED, More, |world, nth| damage_when(world, |world| kill_flock(world, nth)))
        }
        Sandbags | LeadCoat => exact(UNARMED, PercentLess, |world, _| bump(world)),
        Insurance => exact(UNARMED, More, |world, _| damage_when(world, |world| shoot_past(world, 0.0))),
        Tailwind => {
            exact(UNARMED, PercentMore, |world, _| after(world, ship_pace, |world| world.ship().vel.length()))
        }
        SpeedLoader => chance(Arena(&[Cannon, MissilePod]), Itself, 4, |world, _| {
            percent_of(500, || {
                // The missiles are set so far from ready that only the relic can reload them.
                world.stage().build().weapons[1].charge = -9.0;
                kill(world, 1);
                world.build().weapons[1].charge > -1.0
            })
        }),
        Mulligan => {
            exact(ShopSector, More, |world, _| after(world, open_case, |world| rerolls(world, offer)))
        }
        RivetGun => exact(UNARMED, PercentMore, |world, _| {
            let before = max_hull(world);
            collect(world, PickupId::Plate, 1.0);
            max_hull(world) - before
        }),
        NineLives => chance(UNARMED, Itself, 2, |world, _| percent_of(300, || cheats_death(world))),
        SpareFuse => exact(Arena(&[MissilePod]), More, |world, _| shots_in_a_salvo(world)),
        PlusOne => exact(Arena(&[GunBuddy]), More, |world, _| shots_in_a_salvo(world)),
        LoadedDice => chance(ShopSector, PercentMore, 3, |world, _| odds_of_better(world)),
        CrossedFingers => chance(UNARMED, Itself, 1, |world, _| {
            percent_of(400, || {
                take(world, Card::Relic(GlassHeart));
                !world.stage().build().relics.pop().unwrap().cursed
            })
        }),
        Riposte => exact(UNARMED, More, |world, _| {
            damage_when(world, |world| {
                let pos = world.ship().pos + vec2(100.0, -100.0);
                world.stage().hostile_shots().push(HostileShot {
                    pos,
                    vel: vec2(1.0, 0.0),
                    ..HostileShot::default()
                });
                swerve(world)
            })
        }),
        ServiceBell => {
            exact(ShopSector, More, |world, _| after(world, open_shop, |world| rerolls(world, wares)))
        }
        FiveFingers => exact(ShopSector, More, |world, _| {
            open_shop_with_credits(world, 0);
            for number in 0..9 {
                world.step(Input::Pick(number));
            }
            wares(world).iter().filter(|ware| ware.sold).count() as f32
        }),
        BadCheque => chance(ShopSector, Itself, 2, |world, _| {
            open_shop_with_credits(world, 99_999);
            percent_of(240, || {
                for ware in world.stage().shop().wares.iter_mut().flatten() {
                    ware.sold = false;
                }
                buy(world, Good::Supply(PickupId::Key)) == 0
            })
        }),
        Bounty | SplitPurse => {
            chance(ShopSector, PercentMore, 6, |world, _| farm(world, 600, ELITE, PickupId::Credits))
        }
        Pickpocket => chance(ARMED, Itself, 2, |world, _| {
            percent_of(300, || farm(world, 1, None, PickupId::Credits) == 2.0)
        }),
        CarePackage => exact(FirstFight, More, |world, _| {
            let events = skip_to_gates(world);
            (events.iter().filter(|event| matches!(event, Event::Collected { .. })).count()
                + world.pickups().len()) as f32
        }),
        SonicBoom => exact(UNARMED, More, |world, _| damage_when(world, swerve)),
        ColdShoulder => exact(UNARMED, Itself, |world, _| {
            let dummy = Dummy::of(world, EnemyId::Drone, None, STURDY, NEAR);
            run_with(world, 8, Input::Steer(100, 0));
            let frozen = successes(5 * SECOND, || {
                dummy.hold(world, 1, Input::Steer(-100, 0));
                look(world, dummy.0).statuses.solid_ticks > 0
            });
            // The tick of the swerve and that of the thaw aren't seen.
            (frozen + 2.0) / SECOND as f32
        }),
        ScorchedEarth => exact(UNARMED, More, |world, _| {
            let damage = |event| if let Event::Hit { damage, .. } = event { Some(damage) } else { None };
            let events = Dummy::harmless(world).hold(world, SECOND, Input::Steer(40, -100));
            events.into_iter().filter_map(damage).next_back().unwrap_or(0.0)
        }),
        CarbonPaper => exact(Arena(&[Cannon, Shotgun, GunBuddy, RicochetDisk]), More, |world, _| {
            take(world, Card::Modify(Cannon, ModId::Leech));
            Dummy::of(world, EnemyId::Warden, None, 0.1, NEAR).shoot_down(world);
            world.build().weapons.iter().filter(|held| held.modifier == Some(ModId::Leech)).count() as f32
        }),
        SalvageRights => exact(UNARMED, More, |world, _| {
            summon(world, EnemyId::Warden, STURDY);
            world.stage().ship().safety_ticks = 600;
            let cells = &boss(world).anatomy().cells;
            let part =
                cells.iter().position(|cell| cell.organ.is_some_and(|organ| organ != CORE_ORGAN)).unwrap();
            let organ = cells[part].organ;
            // Breaking every glyph round the part cuts it off.
            let cut = (0..cells.len()).filter(|&glyph| {
                cells[glyph].organ != organ && cells[glyph].rest.0.is_within(45.0, cells[part].rest.0)
            });
            break_glyphs(world, cut);
            world.stage().ship().hull = 1.0;
            let parts = run(world, 2)
                .iter()
                .filter(|event| matches!(event, Event::BlewUp { part: Some(_), .. }))
                .count();
            (world.ship().hull - 1.0) / parts as f32
        }),
        CanOpener => exact(ARMED, PercentMore, |world, _| {
            summon(world, EnemyId::Warden, STURDY);
            world.stage().ship().safety_ticks = 600;
            world.stage().ship().pos.y = 600.0;
            run(world, 3 * SECOND);
            damage_by(world, Source::Weapon(Cannon))
        }),
        DoubleVision => chance(UNARMED, PercentMore, 10, |world, _| {
            for _ in 0..70 {
                drop_on_ship(world, PickupId::Key, 1.0);
            }
            run(world, 4);
            world.ship().keys.into()
        }),
        SecondHelping => chance(ShopSector, Itself, 2, |world, _| {
            percent_of(250, || {
                open_case(world);
                let harmless = [Coupon, BackRoom].map(Card::Relic).into_iter().collect();
                world.stage().ask(Prompt::Cards(harmless));
                world.step(Input::Pick(0));
                let picks_again = world.prompt().is_some();
                world.step(Input::Skip);
                picks_again
            })
        }),
        Lodestone => exact(FirstFight, More, |world, _| {
            // The ship's shots would break the asteroids.
            world.stage().build().weapons.clear();
            clear_fight(world);
            world.features().rows().filter(|rock| rock.kind == FeatureId::SupplyAsteroid).count() as f32
        }),
        CoupDeGrace => exact(ARMED, Itself, |world, _| {
            let dummy = Dummy::of(world, EnemyId::Mote, None, 2000.0, NEAR);
            world.stage().enemies().hull[0] = 1250.0;
            dummy.shoot_down(world);
            // The figure is a percentage of the dummy's 2000 hull.
            relic_damage(world) / 20.0
        }),
        DeadCalm => exact(UNARMED, PercentMore, |world, _| {
            Dummy::of(world, EnemyId::Mote, None, STURDY, 600.0);
            run(world, SECOND);
            let pos = world.ship().pos + Vec2::UP * 500.0;
            world.stage().hostile_shots().push(HostileShot {
                pos,
                vel: Vec2::DOWN * 200.0,
                ..HostileShot::default()
            });
            run(world, SECOND);
            1.0 / world.hostile_shots().pos[0].distance(pos)
        }),
        Figurehead => {
            exact(UNARMED, Times, |world, _| after(world, bump, |world| damage_by(world, Source::Ram)))
        }
        ShortFuse => exact(UNARMED, PercentMore, |world, _| {
            after(world, |world| collect(world, PickupId::Shard, 0.5), |world| world.progress().xp)
        }),
        Deputy | Urchin | Magpie => exact(UNARMED, More, |world, _| {
            world.stage().drop_pickup(PickupId::Credits, vec2(60.0, 450.0), 1.0);
            after(world, damage_done, |world| world.player().companions().len() as f32)
        }),
        Lasso => exact(UNARMED, Itself, |world, _| {
            let middle = fly_a_loop(world, 1.0);
            let ahead = world.ship().pos.y - middle.y;
            first_hit(world, ahead, Input::IDLE)
        }),
        LiveWire => exact(UNARMED, Itself, |world, _| first_hit(world, 60.0, Input::Steer(0, -100))),
        WreckingBall => exact(UNARMED, Itself, |world, _| {
            let damage = first_hit(world, 150.0, Input::Steer(0, -100));
            let speed = world.player().tackle().ball.map_or(0.0, |ball| ball.vel.length());
            damage * world.rules().tackle.ball_speed / speed
        }),
        LookingGlass => exact(ARMED, PercentMore, |world, _| {
            let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, 300.0);
            dummy.hold(world, 10 * SECOND, Input::IDLE);
            damage_by(world, Source::Weapon(Cannon))
        }),
        Domino => chance(Place::Arena(&[Shotgun]), Itself, 8, |world, _| {
            percent_of(150, || {
                let wreck = spawn(world, EnemyId::Mote, world.ship().pos + Vec2::UP * 600.0);
                let target = spawn(world, EnemyId::Mote, world.ship().pos + Vec2::UP * 550.0);
                slay(world, wreck);
                let has_fired = !world.shots().is_empty();
                world.stage().shots().remove_all();
                let target = index(world, target);
                world.stage().enemies().remove(target);
                world.stage().pickups().remove_all();
                run(world, 1);
                has_fired
            })
        }),
        Trumps => exact(ARMED, PercentMore, |world, _| {
            deal_the_last_of(world, "AS");
            world.step(Input::Pick(0));
            damage_of_a_hit(world)
        }),
        Usurper => exact(Place::Arena(&[GunBuddy, Cannon]), PercentMore, |world, _| {
            // The figure counts twice in the damage over a time: for each shot, and for how many there are.
            damage_done(world);
            damage_by(world, Source::Weapon(Cannon)).sqrt()
        }),
        // The figure is what each half of the ship's speed adds, and keys fly it at two of those.
        SharkFin => exact(ARMED, Itself, |world, _| {
            let resting = salvos(world, SECOND);
            world.stage().ship().pos = vec2(20.0, 720.0);
            let dummy = Dummy::of(world, EnemyId::Mote, None, STURDY, 60.0);
            dummy.hold(world, 35, Input::Steer(100, 0));
            let flying = world.build().stats(Source::Weapon(Cannon)).factor(Stat::FireRate);
            let plain = SECOND as f32 / f32::from(Cannon.levels[0].period_ticks);
            (flying - resting / plain) * 100.0 / 2.0
        }),
        old => unreachable!("{old:?} is of older rules"),
    }
}

/// Returns the figure that a player reads in the relic's sentence.
fn stated(id: RelicId, tier: u8) -> f32 {
    let figure = id.figure_at(tier).to_string();
    let words = [figure.as_str(), ["once", "twice", "three times"][usize::from(tier) - 1]];
    let text = id.text_at(tier).to_string();
    let number = figure.replace(',', "").trim_end_matches(['%', ' ', 's']).parse().unwrap();
    assert!(text.contains(words[0]) || number == f32::from(tier) && text.contains(words[1]), "{text}");
    number
}

/// Describes how the relic falls short of its sentence, if it does.
fn fault(id: RelicId, tier: u8) -> Option<String> {
    let Probe { place, reading, scene, seeds, tolerance } = probe(id);
    let mut has_shown_and_totalled = false;
    let mut score = |tier| {
        let play = |seed| {
            let mut world = place.with(id, tier, seed);
            let score = scene(&mut world, count_or_cooldown_of(id));
            run(&mut world, 1);
            has_shown_and_totalled |=
                world.build().relic(id).is_some_and(|held| held.worked_at.is_some() && held.total > 0.0);
            score
        };
        (0..seeds).map(play).sum::<f32>() / seeds as f32
    };
    let measured = match reading {
        Reading::Itself => score(tier),
        Reading::More => score(tier) - score(0),
        Reading::PercentMore => (score(tier) / score(0) - 1.0) * 100.0,
        Reading::PercentLess => (1.0 - score(tier) / score(0)) * 100.0,
        Reading::Times => score(tier) / score(0),
    };
    let is_true = (measured / stated(id, tier) - 1.0).abs() <= tolerance;
    (!is_true || !has_shown_and_totalled)
        .then(|| format!("{id:?} gives {measured}, shown: {has_shown_and_totalled}. {}", id.text_at(tier)))
}

#[test]
fn every_relic_does_what_its_sentence_says_at_each_tier_and_shows_it_and_keeps_a_total() {
    let caught = |(id, tier)| {
        std::panic::catch_unwind(|| fault(id, tier)).unwrap_or_else(|_| Some(format!("{id:?} panics")))
    };
    let cases = RelicId::all().flat_map(|id| (1..=TOP_TIER).map(move |tier| (id, tier)));
    let faults: Vec<_> = cases.filter_map(caught).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}
