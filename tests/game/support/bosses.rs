//! Bosses, brought in and taken apart by hand.

use roguecraft::sim::{Boss, Stance};

use super::*;

pub fn boss(world: &World) -> &Boss {
    world.enemies().boss().expect("a boss lives")
}

pub fn boss_hull_share(world: &World) -> f32 {
    let core = world.enemies().row(world.enemies().boss_core().expect("a boss lives"));
    core.hull / core.max_hull
}

/// Brings a boss in with this much hull, and waits until it can be fought.
pub fn summon(world: &mut World, kind: EnemyId, hull: f32) {
    let core = world.stage().spawn(kind, Vec2::ZERO, None).expect("there is room for a boss");
    world.stage().enemies().hull[core] = hull;
    world.stage().enemies().max_hull[core] = hull;
    until_fighting(world);
}

fn until_fighting(world: &mut World) {
    until(world, |world| boss(world).stance() == Stance::Fighting);
}

/// Waits until the pattern that opens a phase has passed, and the boss's parts take their turns.
pub fn until_past_the_pattern(world: &mut World) {
    until(world, |world| boss(world).pattern_under_way().is_none());
}

/// Takes the boss's hull down to where the next phase begins, and waits for that.
pub fn end_phase(world: &mut World) {
    begin_mending(world);
    until_fighting(world);
}

pub fn begin_mending(world: &mut World) {
    let phase = boss(world).phase_number();
    events_until(world, 60, |world| {
        let core = world.enemies().boss_core().unwrap();
        // Each of the three phases takes a third of the hull.
        world.stage().enemies().hull[core] = world.enemies().max_hull[core] * f32::from(2 - phase) / 3.0;
        boss(world).phase_number() > phase
    });
}

/// Lists the boss's glyphs that are still in place.
pub fn standing(world: &World) -> Vec<usize> {
    (0..boss(world).glyphs().len()).filter(|&glyph| boss(world).stands(glyph)).collect()
}

/// Lists the glyphs whose offset from the core, with the body at rest, passes the test.
pub fn glyphs_where(world: &World, lies_there: impl Fn(Vec2) -> bool) -> Vec<usize> {
    let cells = &boss(world).anatomy().cells;
    (0..cells.len()).filter(|&glyph| lies_there(cells[glyph].rest.0)).collect()
}

pub fn break_glyphs(world: &mut World, glyphs: impl IntoIterator<Item = usize>) {
    for glyph in glyphs {
        world.stage().break_glyph(glyph);
    }
}

/// Brings in the level's boss, takes it to its last phase, and has an explosion finish it.
pub fn slay_boss(world: &mut World) {
    world.stage().ship().safety_ticks = 600;
    summon(world, world.mode().level().unwrap().zone.boss, 1e6);
    for _ in 0..2 {
        end_phase(world);
    }
    finish_boss(world);
}

/// Kills a boss that is in its last phase.
pub fn finish_boss(world: &mut World) -> Vec<Event> {
    let armour = glyphs_where(world, |rest| rest.is_within(70.0, Vec2::ZERO));
    let cells = &boss(world).anatomy().cells;
    break_glyphs(world, armour.into_iter().filter(|&glyph| cells[glyph].organ.is_none()));
    let core = world.enemies().boss_core().unwrap();
    let at = world.enemies().pos[core] + Vec2::DOWN * 40.0;
    world.stage().enemies().hull[core] = 0.01;
    let blast =
        Mark { from: at, to: at, radius: 30.0, harm: Harm::Explosion, damage: 0.1, ..Mark::default() };
    world.stage().marks().push(blast);
    let events = run(world, 1);
    assert!(world.enemies().boss().is_none());
    events
}
