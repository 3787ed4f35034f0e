//! The weapons as rules 2 had them: they reached further, had no sidearms, and took no account of flocks.

use super::{Tables, was};
use crate::content::WeaponId::*;
use crate::content::{Aim, Attack, ShotId, WeaponId};

/// Returns the attacks of a weapon's three levels, and of its evolution.
fn attacks(rows: &mut Tables, weapon: WeaponId) -> [&mut Attack; 4] {
    let weapon = &mut rows[weapon];
    let [first, second, third] = &mut weapon.levels;
    [first, second, third, &mut weapon.evolution.attack]
}

pub fn restore(rows: &mut Tables) {
    restore_aiming(rows);
    was!(rows[ShotId::Flechette] => knockback: 110.0);

    let [first, _, third, _] = attacks(rows, Cannon);
    was!(*first => text: t!("Steady shots, straight up."));
    was!(*third => text: t!("Heavy slugs [pierce] {pierce} enemies."));

    let [first, _, third, evolved] = attacks(rows, Shotgun);
    was!(*first => text: t!("A short cone at the nearest enemy. Knocks back."));
    was!(*third => text: t!("{count} heavy pellets that each [pierce] an enemy."), pierce: 1);
    was!(*evolved => text: t!("Unbroken fire, in an arc over half the screen."), damage: 9.0, size: 7.5, pierce: 1);

    let [first, second, third, evolved] = attacks(rows, GunBuddy);
    was!(*first => damage: 12.0, size: 6.0);
    was!(*second => damage: 12.0, size: 6.0);
    was!(*third => text: t!("{drones} drones whose bolts [pierce] an enemy."), damage: 15.0, size: 6.0);
    was!(*evolved => damage: 10.0, size: 6.0);

    let [first, second, third, evolved] = attacks(rows, RicochetDisk);
    was!(*first => text: t!("Bounces {bounces} times between enemies and walls."), period_ticks: 60);
    was!(*second => period_ticks: 60);
    was!(*third => text: t!("Bigger disks that bounce {bounces} times."), period_ticks: 60);
    was!(*evolved => period_ticks: 60);

    let [_, _, third, evolved] = attacks(rows, Lightning);
    was!(*third => text: t!("Chains to {count} enemies, with longer jumps."), damage: 24.0);
    was!(*evolved => damage: 27.0);

    let [first, _, third, _] = attacks(rows, Ice);
    was!(*first => text: t!("A fan of {count} shards, upward. They slow what they hit."));
    was!(*third => text: t!("{count} large shards that each [pierce] an enemy."));

    let [_, _, third, evolved] = attacks(rows, Fire);
    was!(*third => text: t!("Lobs {count} fireballs at once."), damage: 26.0);
    was!(*evolved => damage: 42.0, size: 13.0);

    let [first, second, third, evolved] = attacks(rows, Water);
    was!(*first => text: t!("A wave that shoves and soaks what it meets."), damage: 10.0);
    was!(*second => damage: 14.0);
    was!(*third => text: t!("Wider still, and it rolls much further."), damage: 19.0);
    was!(*evolved => damage: 46.0);

    let [first, second, third, evolved] = attacks(rows, Dark);
    was!(*first => text: t!("An orb turns an enemy against its own for a while."), size: 10.0);
    was!(*second => size: 10.0);
    was!(*third => text: t!("Casts {count} orbs, and converts hit harder."), size: 10.0);
    was!(*evolved => text: t!("Converts stay for good. Past the cap, new ones strengthen the old."), size: 10.0);

    let [first, second, third, _] = attacks(rows, LaserBeam);
    was!(*first => text: t!("A beam upward. It hurts more as it heats, then must cool."));
    was!(*second => text: t!("A beam twice as wide, and hotter."));
    was!(*third => text: t!("Wider again, and it cools in half the time."));

    let [first, second, third, evolved] = attacks(rows, MissilePod);
    was!(*first => count: 2);
    was!(*second => text: t!("Salvos of {count}."), damage: 12.0);
    was!(*third => text: t!("Salvos of {count}, with bigger warheads."));
    was!(*evolved => count: 6);
}

fn restore_aiming(rows: &mut Tables) {
    const WHOLE_ARENA: Option<f32> = Some(f32::MAX);
    let reaches_and_sights = [
        (Cannon, [1000.0; 4], None),
        (GunBuddy, [420.0, 420.0, 420.0, 520.0], None),
        (RicochetDisk, [700.0; 4], None),
        (Lightning, [400.0, 400.0, 400.0, 480.0], None),
        (Ice, [760.0, 760.0, 760.0, 1000.0], None),
        (Fire, [620.0; 4], None),
        (Water, [440.0, 440.0, 620.0, 900.0], None),
        (Dark, [700.0; 4], WHOLE_ARENA),
        (LaserBeam, [720.0, 720.0, 720.0, 1000.0], None),
        (MissilePod, [1100.0, 1100.0, 1100.0, 80.0], WHOLE_ARENA),
    ];
    for (weapon, reaches, sight) in reaches_and_sights {
        for (attack, reach) in attacks(rows, weapon).into_iter().zip(reaches) {
            was!(*attack => reach: reach, sight: sight, sidearm: None);
            if attack.aim == Aim::NearestLarge {
                attack.aim = Aim::Nearest;
            }
        }
    }
}
