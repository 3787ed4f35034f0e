//! What a frame asks of the scenery. The browser's tests look at how that is painted.

use roguecraft::app::App;
use roguecraft::content::Landscape;
use roguecraft::view::Viewport;
use roguecraft::view::scenery::Scenery;

use crate::support::*;

fn scenery_of(app: &App) -> Scenery {
    app.picture().scenery.unwrap()
}

#[test]
fn no_option_or_window_changes_a_runs_hash() {
    let hash = |options: &str, viewport: Viewport| {
        let mut app = demo(&format!("level=2&at=60&build=fire,water&{options}"));
        for _ in 0..900 {
            app.frame(TICK, viewport, &[]);
        }
        let run = app.run().unwrap().borrow();
        (run.world.tick(), run.world.hash())
    };
    let usual = hash("", phone());
    assert!(usual.0 > ticks(70.0));
    assert_eq!(hash("scenery=0", phone()), usual);
    assert_eq!(hash("scenery-motion=0&flashes=0&colour-blind=100", Viewport::plain(1920.0, 1080.0)), usual);
}

#[test]
fn each_level_has_its_own_landscape_in_the_runs_variant_and_it_changes_with_the_clock() {
    let mut seen: Vec<(Landscape, usize)> = Vec::new();
    for (level, seed) in LevelId::all().flat_map(|level| (1..5).map(move |seed| (level, seed))) {
        let mut app = demo(&format!("level={}&seed={seed}&at=9", level.number()));
        let first = scenery_of(&app);
        watch(&mut app, 60);
        let later = scenery_of(&app);
        assert!((first.progress - 9.0 / level.seconds as f32).abs() < 0.001);
        assert!(
            later.progress > first.progress && later.seconds > first.seconds && later.travel > first.travel
        );
        assert_eq!(first.variant, app.run().unwrap().borrow().world.field().terrain().variant());
        if !seen.contains(&(first.landscape, first.variant)) {
            seen.push((first.landscape, first.variant));
        }
    }
    // Each landscape has two variants.
    assert_eq!(seen.len(), 2 * LevelId::COUNT);
}

#[test]
fn the_menu_the_level_list_and_the_results_have_a_landscape_behind_them() {
    let mut player = Player::new();
    assert_eq!(scenery_of(&player.app).landscape, Landscape::Planet);
    let title = player
        .app
        .picture()
        .quads()
        .iter()
        .find(|quad| matches!(quad.figure, roguecraft::view::Figure::Glyph { code: b'#', .. }));
    let behind = vec2(270.0, title.unwrap().centre.y + 40.0);
    assert!(light_at(player.app.picture(), behind)[3] > 0.7, "it is dark behind the title");
    let mut profile = player.saved();
    profile.levels_cleared = 2;
    profile.records[0].runs = 2;
    player = at(&profile, &["campaign"]);
    assert_eq!((player.scene().as_str(), scenery_of(&player.app).landscape), ("levels", Landscape::Wrecks));
    let mut app = demo("level=3&at=359&build=fire,water");
    watch(&mut app, 600);
    assert!(app.run().unwrap().borrow().is_over());
    assert!(scenery_of(&app).landscape == Landscape::Hive && scenery_of(&app).progress == 1.0);
}

#[test]
fn options_dim_it_still_it_and_take_it_away() {
    let film = |options: &str| {
        let mut app = demo(&format!("level=1&at=60&build=fire&{options}"));
        Vec::from_iter((0..240).map(|_| {
            watch(&mut app, 1);
            app.picture().scenery
        }))
    };
    let [full, dim, still, off] = ["", "scenery=50", "scenery-motion=0", "scenery=0"].map(film);
    assert!(full.iter().flatten().any(|scenery| scenery.ripples[0].strength > 0.3));
    assert_eq!(dim[9], Some(Scenery { brightness: full[9].unwrap().brightness / 2.0, ..full[9].unwrap() }));
    let lit_alike = |scenery: &Option<Scenery>| Scenery { brightness: 1.0, haze: 0.0, ..scenery.unwrap() };
    assert!(still.iter().all(|scenery| lit_alike(scenery) == lit_alike(&still[0])));
    assert!(off.iter().all(Option::is_none));
}

#[test]
fn a_thick_horde_dims_it_slowly() {
    let mut app = demo("level=3&at=200&build=cannon");
    let film = Vec::from_iter((0..300).map(|_| {
        watch(&mut app, 1);
        scenery_of(&app).brightness
    }));
    assert!(film.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.005));
    assert!((0.69..0.85).contains(&film[299]), "{}", film[299]);
    let mut app = demo("level=0");
    watch(&mut app, 300);
    assert_eq!(scenery_of(&app).brightness, 1.0);
}

#[test]
fn it_is_crisp_as_a_battle_opens_and_hazy_in_a_horde_even_when_that_is_joined_late() {
    assert_eq!(scenery_of(&demo("level=2")).haze, 0.0);
    let mut app = demo("level=2&at=200&build=cannon");
    let joined = scenery_of(&app).haze;
    watch(&mut app, 300);
    assert!(joined > 0.5 && scenery_of(&app).haze == joined, "{joined}");
}

#[test]
fn each_weapon_and_the_engine_light_it_in_their_own_colours() {
    let [red, green, blue] = [0, 1, 2];
    for (weapon, strongest) in [("fire", red), ("laser-beam", red), ("lightning", green), ("water", blue)] {
        let mut app = demo(&format!("level=2&at=40&build={weapon}"));
        let mut lit_cells = 0;
        for _ in 0..240 {
            watch(&mut app, 1);
            let is_lit = |texel: &&[u8; 4]| {
                texel[strongest] > 90
                    && (0..3).all(|part| part == strongest || texel[part] < texel[strongest])
            };
            lit_cells = lit_cells.max(app.picture().light.iter().filter(is_lit).count());
        }
        assert!(lit_cells > 40, "{weapon} lit {lit_cells} cells");
    }
    let mut player = Player::new();
    player.tap("campaign");
    player.wait(1.0);
    let frame = player.app.picture();
    let ship = player.world().ship().pos;
    let exhaust = light_at(frame, ship + vec2(0.0, 84.0));
    let corner = light_at(frame, vec2(20.0, 940.0));
    assert!(exhaust[red] > 0.3 && exhaust[red] > exhaust[blue] && corner[..3] == [0.0; 3], "{exhaust:?}");
}
