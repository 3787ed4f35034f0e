use roguecraft::content::ZoneRuleId::Flares;
use roguecraft::sim::{FlareStage, Shadow, shadows};

use super::*;

fn until_warned(world: &mut World) -> u32 {
    until(world, |world| matches!(forces(world).flare.stage, FlareStage::Warning(_)))
}

fn is_resting(world: &World) -> bool {
    matches!(forces(world).flare.stage, FlareStage::Resting(_))
}

fn lasting_shadow(world: &World) -> Shadow {
    shadows(world.field().terrain(), world.enemies()).into_iter().find(|shadow| shadow.will_last).unwrap()
}

fn behind(shadow: Shadow, distance: f32) -> Vec2 {
    shadow.from + shadow.from.toward(shadow.to) * distance
}

#[test]
fn the_first_comes_within_ten_seconds_and_hits_a_ship_in_the_light_once() {
    let mut world = unarmed_under(Flares);
    until_warned(&mut world);
    put_ship(&mut world, vec2(270.0, 30.0));
    until(&mut world, is_resting);
    assert!(world.tick() < 10 * SECOND);
    assert_eq!((world.tally().hits_taken, harm_by(&world, Flares)), (1, 15.0));
}

#[test]
fn a_shadow_shelters_ship_and_enemy_alike_and_the_light_kills() {
    let mut world = unarmed_under(Flares);
    until_warned(&mut world);
    let [shaded, lit] = [(); 2].map(|()| spawn(&mut world, Mote, Vec2::ZERO));
    while !is_resting(&world) {
        let shadow = lasting_shadow(&world);
        put_ship(&mut world, behind(shadow, 100.0));
        for (enemy, at) in [(shaded, behind(shadow, 70.0)), (lit, vec2(270.0, 100.0))] {
            if let Some(enemy) = world.enemies().find(enemy) {
                world.stage().enemies().pos[enemy] = at;
            }
        }
        run(&mut world, 1);
    }
    assert!(world.tally().hits_taken == 0 && !is_gone(&world, shaded) && is_gone(&world, lit));
}

#[test]
fn a_large_enemy_is_a_shelter_too() {
    let mut world = unarmed_under(Flares);
    until_warned(&mut world);
    let (place, light) = (vec2(270.0, 120.0), forces(&world).flare.light);
    let tank = sturdy(&mut world, Tank, place);
    while !is_resting(&world) {
        let tank = index(&world, tank);
        world.stage().enemies().pos[tank] = place;
        put_ship(&mut world, place + light * 90.0);
        run(&mut world, 1);
    }
    assert!(world.tally().hits_taken == 0 && wounds(&world, tank) > 0.0);
}

#[test]
fn flares_keep_coming_wherever_the_ship_hides() {
    for corner in [vec2(16.0, 16.0), vec2(524.0, 16.0), vec2(16.0, 944.0), vec2(524.0, 944.0)] {
        let mut world = unarmed_under(Flares);
        let events = fly(&mut world, corner, 60.0);
        assert!(events.iter().filter(|event| **event == Event::Flared).count() >= 3, "{corner:?}");
    }
}

#[test]
fn nothing_breaks_slag() {
    let mut world = World::new(quiet_setup(&[]).with_evolutions(&[WeaponId::Shotgun]).immortal());
    world.stage().place(FeatureId::Slag, ahead(500.0));
    sturdy(&mut world, MagmaBarge, ahead(580.0));
    wait(&mut world, 8.0);
    assert_eq!(world.features().kind, [FeatureId::Slag]);
}
