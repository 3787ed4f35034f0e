//! What a boss's body is made of, what holds it together, and its parts and phases.

use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{CORE, Mount};
use roguecraft::sim::{Anatomy, Fate, MOST_GLYPHS, Stance};

use crate::support::*;

fn unarmed_against(kind: EnemyId) -> World {
    let mut world = Kit::unarmed().world();
    summon(&mut world, kind, 1e6);
    world
}

fn with_fate(world: &World, fate: Fate) -> Vec<usize> {
    (0..boss(world).glyphs().len()).filter(|&glyph| boss(world).glyphs().fate[glyph] == fate).collect()
}

#[test]
fn each_is_hundreds_of_glyphs_four_hundred_across_and_in_one_piece() {
    for kind in EnemyId::bosses() {
        let Anatomy { body, cells, organs } = Anatomy::of(kind).unwrap();
        assert!((400..=MOST_GLYPHS).contains(&cells.len()), "{kind:?} has {}", cells.len());
        let reach = |way: Vec2| cells.iter().map(|cell| cell.rest.0.dot(way)).fold(0.0, f32::max);
        assert!([Vec2::UP, vec2(1.0, 0.0)].iter().any(|&way| reach(way) + reach(-way) >= 400.0), "{kind:?}");
        assert!(
            body.sections.iter().all(|section| section.0.iter().all(|row| row.len() == section.0[0].len()))
        );
        assert_eq!(organs.iter().filter(|organ| organ.part == CORE).count(), 1, "{kind:?}");

        let mut world = unarmed_against(kind);
        let inner = glyphs_where(&world, |rest| rest.is_within(10.0, vec2(50.0, 0.0)));
        break_glyphs(&mut world, [inner[0]]);
        run(&mut world, 1);
        assert_eq!(with_fate(&world, Fate::Fallen), [0; 0], "{kind:?}");
    }
}

/// Returns the part that each attack of the next half minute came from.
fn attackers(world: &mut World) -> Vec<u8> {
    let mut parts = Vec::new();
    for _ in 0..ticks(30.0) {
        run(world, 1);
        let boss = boss(world);
        let shots = world.hostile_shots().len();
        // The boss itself is one enemy. Anything more on the field is an attack.
        if shots + world.marks().len() + world.enemies().len() > 1 {
            let organs = &boss.anatomy().organs;
            let armed = (0..organs.len()).find(|&organ| boss.is_armed(organ)).expect("a part has attacked");
            parts.push(organs[armed].part);
        }
        world.stage().hostile_shots().remove_all();
        world.stage().marks().remove_all();
        for minion in 1..world.enemies().len() {
            world.stage().enemies().remove(minion);
        }
        world.stage().hostile_shots().sweep();
        world.stage().marks().sweep();
        world.stage().enemies().sweep();
    }
    parts
}

#[test]
fn every_part_attacks_until_it_is_destroyed_and_the_others_go_on() {
    // The Dealer's cards need weapons to copy, so they are tested with its battle.
    for kind in LevelId::all().map(|level| level.zone.boss) {
        let Anatomy { body, organs, .. } = Anatomy::of(kind).unwrap();
        for part in 1..body.parts.len() as u8 {
            let mut world = unarmed_against(kind);
            let name = body.parts[usize::from(part)].name;
            end_phase(&mut world);
            assert!(attackers(&mut world).contains(&part), "{name} never attacks");
            break_glyphs(
                &mut world,
                organs.iter().filter(|organ| organ.part == part).map(|organ| organ.cells[0]),
            );
            let after = attackers(&mut world);
            assert!(!after.contains(&part) && after.contains(&CORE), "without {name}: {after:?}");
            // Losing the part may have cost it enough hull to end that phase.
            if boss(&world).phase_number() == 1 {
                end_phase(&mut world);
            }
            assert!(!attackers(&mut world).contains(&part), "{name} has grown back");
        }
    }
}

#[test]
fn one_gun_of_two_fires_half_as_much_and_only_from_where_it_is() {
    let volleys = |world: &mut World| {
        let muzzle = |event: &Event| if let Event::EnemyFired { at } = event { Some(at.x) } else { None };
        until_past_the_pattern(world);
        wait(world, 4.0).iter().filter_map(muzzle).collect::<Vec<f32>>()
    };
    let mut whole = unarmed_against(Warden);
    let mut halved = unarmed_against(Warden);
    let left_gun = glyphs_where(&halved, |rest| rest.is_within(9.0, vec2(-110.0, 30.0)));
    break_glyphs(&mut halved, [left_gun[0]]);
    let both = volleys(&mut whole);
    let one = volleys(&mut halved);
    assert_eq!((both.len(), one.len()), (4, 2));
    assert!(one.iter().all(|&x| x > ARENA.centre().x + 60.0), "{one:?}");
}

#[test]
fn a_wing_that_is_cut_off_falls_with_its_gun_and_costs_the_boss_hull() {
    let mut world = unarmed_against(Warden);
    let strut = glyphs_where(&world, |rest| rest.x == -160.0);
    let wing = glyphs_where(&world, |rest| rest.x < -160.0);
    break_glyphs(&mut world, strut[1..].iter().copied());
    run(&mut world, 1);
    assert!(with_fate(&world, Fate::Fallen).is_empty(), "one glyph still holds it");
    break_glyphs(&mut world, [strut[0]]);
    let events = run(&mut world, 1);
    assert_eq!(with_fate(&world, Fate::Fallen), wing);
    assert!(events.contains(&Event::GlyphsFell(wing.len() as u16)) && boss_hull_share(&world) < 0.97);
    assert!(events.iter().any(
        |event| matches!(event, Event::BlewUp { part: Some(part), .. } if part.to_string() == "Mortar")
    ));
}

#[test]
fn a_shield_falls_with_its_hub_and_a_tail_behind_its_cut() {
    let mut world = unarmed_against(Warden);
    let cells = &boss(&world).anatomy().cells;
    let hub = cells.iter().position(|cell| cell.material.is_hub && cell.mount != Mount::Trunk).unwrap();
    break_glyphs(&mut world, [hub]);
    run(&mut world, 1);
    let shield = (0..cells.len()).filter(|&glyph| cells[glyph].mount == cells[hub].mount && glyph != hub);
    assert_eq!(with_fate(&world, Fate::Fallen), Vec::from_iter(shield));

    let mut world = unarmed_against(SunEater);
    let ribs = boss(&world).anatomy().cells.iter().filter(|cell| cell.code == b'=');
    let waist = ribs.map(|cell| cell.rest.0.y).find(|&y| y > 300.0).unwrap();
    let cut = glyphs_where(&world, |rest| (rest.y - waist).abs() < 7.0);
    break_glyphs(&mut world, cut);
    run(&mut world, 1);
    assert_eq!(with_fate(&world, Fate::Fallen), glyphs_where(&world, |rest| rest.y > waist + 7.0));
}

#[test]
fn a_limb_grows_back_from_its_root() {
    let mut world = unarmed_against(BroodMother);
    let cells = &boss(&world).anatomy().cells;
    let whole = standing(&world).len();
    let root = cells.iter().position(|cell| cell.mount != Mount::Trunk).unwrap();
    wait(&mut world, 0.1);
    break_glyphs(&mut world, root..root + 3);
    wait(&mut world, 3.0);
    let stands = |glyph| boss(&world).stands(glyph);
    let limb = cells.iter().filter(|cell| cell.mount == cells[root].mount).count();
    assert!(stands(root) && !stands(root + limb - 1));
    wait(&mut world, 14.0);
    assert_eq!(standing(&world).len(), whole);
}

#[test]
fn no_blow_skips_a_phase_and_between_phases_it_mends_unhurt() {
    for kind in EnemyId::bosses() {
        let mut world = Kit::of(WeaponId::Cannon, EVOLVED).and(WeaponId::Fire, EVOLVED).world();
        summon(&mut world, kind, 30.0);
        // Each tick of mending is noted as the phase, the hull in 300ths, and the glyphs that stand.
        let mut mendings = Vec::new();
        events_until(&mut world, 60, |world| {
            let Some(boss) = world.enemies().boss() else { return true };
            if boss.stance() == Stance::Mending {
                mendings.push((
                    boss.phase_number(),
                    (boss_hull_share(world) * 300.0).round(),
                    standing(world).len(),
                ));
            }
            let below = boss.core_pos() + Vec2::DOWN * 260.0;
            world.stage().ship().pos = ARENA.grown(-20.0).clamp(below);
            false
        });
        let growth: usize = mendings.windows(2).map(|pair| pair[1].2.saturating_sub(pair[0].2)).sum();
        assert!(growth > 5, "{kind:?} has mended {growth} glyphs");
        mendings.dedup_by_key(|&mut (phase, hull, _)| (phase, hull));
        assert!(matches!(mendings[..], [(1, 200.0, _), (2, 100.0, _)]), "{kind:?}: {mendings:?}");
    }
}

#[test]
fn in_elite_mode_it_attacks_as_in_its_next_phase() {
    // The Warden's core has no attack in its first phase, but for its pattern.
    let core_attacks = |setup: Setup| {
        let mut world = World::new(setup);
        summon(&mut world, Warden, 1e6);
        let has_a_barrage = |_| {
            run(&mut world, 1);
            boss(&world).pattern_under_way().is_none() && boss(&world).is_armed(CORE.into())
        };
        (0..ticks(30.0)).any(has_a_barrage)
    };
    assert!(!core_attacks(Kit::unarmed().0));
    assert!(core_attacks(Kit::unarmed().0.altered(|setup| setup.rules = setup.rules.with_elite_mode())));
}

#[test]
fn a_battle_saved_in_mid_fight_restores_every_glyph_and_goes_on_the_same() {
    for level in LevelId::all() {
        let setup = campaign(2, level).with_enemy_hull(0.2).with_evolutions(&[WeaponId::Fire, WeaponId::Ice]);
        let mut world = World::new(setup.clone());
        let mut bot = Bot::new(Skill::Skilled, 2);
        world.stage().set_tick(ticks((level.seconds - level.boss_seconds) as f32));
        let is_scarred = |world: &World| {
            let glyphs = boss(world).glyphs();
            glyphs.was_lost.iter().filter(|&&lost| lost).count() > 40
                && glyphs.status.iter().any(Option::is_some)
        };
        while world.enemies().boss().is_none() || !is_scarred(&world) {
            assert!(world.outcome().is_none(), "{level:?}");
            world.step(bot.decide(world.sight()));
        }
        let mut restored = World::from_bytes(setup, &world.to_bytes()).unwrap();
        assert_eq!(boss(&restored).glyphs(), boss(&world).glyphs());
        for _ in 0..ticks(8.0) {
            let input = bot.decide(world.sight());
            for world in [&mut world, &mut restored] {
                world.step(input);
            }
        }
        assert!(restored.to_bytes() == world.to_bytes(), "{level:?}");
    }
}

#[test]
fn the_sun_eater_alone_eats_the_larger_enemies_at_its_head_but_no_elite() {
    for kind in EnemyId::bosses() {
        let mut world = unarmed_against(kind);
        let head = world.enemies().pos[world.enemies().boss_core().unwrap()];
        let [near, far] = [60.0, 240.0].map(|below| spawn(&mut world, Tank, head + vec2(0.0, below)));
        let elite = world.stage().spawn(Tank, head, Some(roguecraft::content::Table::ALL[0])).unwrap();
        let elite = world.enemies().handle(elite);
        run(&mut world, 5);
        assert_eq!(
            [near, far, elite].map(|enemy| is_gone(&world, enemy)),
            [kind == SunEater, false, false],
            "{kind:?}"
        );
    }
}
