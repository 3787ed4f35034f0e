//! What is seen and heard of a boss.

use roguecraft::app::App;
use roguecraft::sound::Tune;
use roguecraft::view::Figure;

use crate::support::*;

fn glyphs_near(app: &App, centre: Vec2, radius: f32) -> usize {
    let quads = app.picture().quads().iter();
    quads
        .filter(|quad| matches!(quad.figure, Figure::Glyph { .. }) && quad.centre.is_within(radius, centre))
        .count()
}

#[test]
fn each_boss_has_a_tune_that_follows_a_hush_and_ends_with_the_boss() {
    for level in LevelId::all() {
        let number = level.number();
        let due = level.seconds - level.boss_seconds;
        let mut app = demo(&format!("level={number}&at={}&build=cannon,fire,ice,shotgun", due - 2));
        let music_after = |frames: u32, app: &mut App| {
            watch(app, frames);
            let music = app.run().unwrap().borrow().music().unwrap();
            (music.tune, music.energy)
        };
        assert_eq!(music_after(30, &mut app), (Tune::Zone(number), 0.0));
        assert_eq!(music_after(150, &mut app), (Tune::Boss(number), 0.9));
        let core = app.run().unwrap().borrow().world.enemies().boss_core().unwrap();
        app.run().unwrap().borrow_mut().world.stage().enemies().remove(core);
        assert_eq!(music_after(60, &mut app).0, Tune::Zone(number));
    }
}

#[test]
fn a_dead_boss_takes_seconds_to_vanish_from_the_screen() {
    let mut app = demo("level=0&build=cannon");
    let run = app.run().unwrap().clone();
    run.borrow_mut().world = Kit::unarmed().world();
    summon(&mut run.borrow_mut().world, Warden, 1e6);
    for _ in 0..2 {
        end_phase(&mut run.borrow_mut().world);
    }
    watch(&mut app, 2);
    let core = boss(&run.borrow().world).core_pos();
    {
        let run = &mut *run.borrow_mut();
        finish_boss(&mut run.world);
        run.presentation.effects.observe(&run.world);
    }
    let mut left_after = |seconds: f32| {
        watch(&mut app, ticks(seconds));
        glyphs_near(&app, core, 130.0)
    };
    let left = [left_after(0.5), left_after(1.5), left_after(4.0)];
    assert!(left[0] > 150 && left[1] > 50 && left[2] < 30, "{left:?}");
}
