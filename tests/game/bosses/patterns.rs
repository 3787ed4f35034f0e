//! Each phase of each boss has a named pattern, which the slowest ship can fly through by its keys alone.

use roguecraft::content::{Projection, Stencil};
use roguecraft::lab::on_all_cores;
use roguecraft::sim::{FLIGHT_AREA, Fate};

use crate::foes::watcher::Watcher;
use crate::support::*;

/// A route is planned on a grid of this pitch, and moves one cell in this many ticks. That is 160 units a second, which
/// is well under what the keys give.
const PITCH: f32 = 8.0;
const STEP_TICKS: u32 = 3;
const COLUMNS: i32 = (FLIGHT_AREA.w / PITCH) as i32 + 1;
const ROWS: i32 = (FLIGHT_AREA.h / PITCH) as i32 + 1;
/// A route keeps this far from a shot or a glyph, and pays for coming within `COMFORT`.
const CLEARANCE: f32 = 24.0;
const COMFORT: f32 = 38.0;
/// The ship sits still for this long before it sets off, as a person would.
const REACTION_STEPS: usize = 16;
const STARTS: [Vec2; 5] =
    [SHIP, vec2(40.0, 920.0), vec2(500.0, 920.0), vec2(90.0, 680.0), vec2(450.0, 680.0)];

fn stencils() -> impl Iterator<Item = Stencil> {
    EnemyId::bosses().flat_map(|kind| &kind.body().unwrap().phases).map(|phase| phase.pattern.unwrap())
}

fn place_of(cell: i32) -> Vec2 {
    FLIGHT_AREA.at((cell % COLUMNS) as f32 * PITCH, (cell / COLUMNS) as f32 * PITCH)
}

/// The cells within `reach` cells of a place, each way.
fn cells_round(place: Vec2, reach: i32) -> impl Iterator<Item = usize> {
    let [column, row] =
        [place.x - FLIGHT_AREA.x, place.y - FLIGHT_AREA.y].map(|at| (at / PITCH).round() as i32);
    let columns = (column - reach).max(0)..=(column + reach).min(COLUMNS - 1);
    let rows = (row - reach).max(0)..=(row + reach).min(ROWS - 1);
    rows.flat_map(move |row| columns.clone().map(move |column| (row * COLUMNS + column) as usize))
}

/// Makes a world in which that phase is about to open with its pattern. The one before it has lasted `delay` seconds.
fn before_the_pattern(kind: EnemyId, phase: u32, delay: f32) -> World {
    let slowest = ShipId::all().min_by(|a, b| a.speed.total_cmp(&b.speed)).unwrap();
    let mut world = World::new(Setup::new(1, QUIET, slowest).holding(&[]).with_perks(&[]).immortal());
    summon(&mut world, kind, 1e6);
    for _ in 0..phase {
        wait(&mut world, delay);
        end_phase(&mut world);
    }
    // What is left of a barrage was aimed at where the ship was then.
    world.stage().hostile_shots().remove_all();
    world.stage().marks().remove_all();
    world
}

fn copy_with_ship_at(world: &World, place: Vec2) -> World {
    let mut copy = World::from_bytes(world.setup().clone(), &world.to_bytes()).unwrap();
    let ship = copy.stage().ship();
    ship.pos = place;
    ship.safety_ticks = 0;
    copy
}

/// Watches the pattern from a corner, and returns what it costs to be in each cell at each step.
fn chart(world: &World) -> Vec<Vec<f32>> {
    let mut world = copy_with_ship_at(world, FLIGHT_AREA.at(0.0, 0.0));
    let mut steps = Vec::new();
    while boss(&world).pattern_under_way().is_some() {
        let mut costs = vec![0.0_f32; (COLUMNS * ROWS) as usize];
        let body = boss(&world).glyphs().rows().filter(|glyph| glyph.fate == Fate::Standing);
        for danger in world.hostile_shots().rows().map(|shot| shot.pos).chain(body.map(|glyph| glyph.pos)) {
            for cell in cells_round(danger, (COMFORT / PITCH) as i32 + 1) {
                let distance = place_of(cell as i32).distance(danger);
                let cost = if distance < CLEARANCE { f32::INFINITY } else { (COMFORT - distance).max(0.0) };
                costs[cell] = costs[cell].max(cost);
            }
        }
        steps.push(costs);
        run(&mut world, STEP_TICKS);
    }
    steps
}

/// Adds to each cell's cost that of the cheapest way on from there.
fn add_ways_on(steps: &mut [Vec<f32>]) {
    for step in (0..steps.len() - 1).rev() {
        for cell in 0..steps[step].len() {
            steps[step][cell] += cheapest_move(steps, step, cell).1;
        }
    }
}

fn cheapest_move(steps: &[Vec<f32>], step: usize, cell: usize) -> (usize, f32) {
    let moves = cells_round(place_of(cell as i32), i32::from(step >= REACTION_STEPS));
    let costs = moves.map(|next| (next, steps[step + 1][next] + f32::from(next != cell)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

/// Steers along the cheapest way, and returns how many hits the ship took and how many shots it met.
fn fly_through(world: &World, steps: &[Vec<f32>], mut cell: usize) -> (u32, usize) {
    let mut world = copy_with_ship_at(world, place_of(cell as i32));
    let (hits_before, mut most_shots) = (world.tally().hits_taken, 0);
    for step in 0..steps.len() - 1 {
        cell = cheapest_move(steps, step, cell).0;
        for _ in 0..STEP_TICKS {
            let way = (place_of(cell as i32) - world.ship().pos) * (15.0 / world.ship_speed());
            world.step(Input::steer(way.limited(1.0)));
        }
        most_shots = most_shots.max(world.hostile_shots().len());
    }
    (world.tally().hits_taken - hits_before, most_shots)
}

#[test]
fn the_slowest_ship_flies_through_every_pattern_at_key_speed() {
    on_all_cores(3 * EnemyId::bosses().count() as u32, |case| {
        let (kind, phase) = (EnemyId::bosses().nth(case as usize / 3).unwrap(), case % 3);
        for delay in [0.5, 4.0, 8.5] {
            let world = before_the_pattern(kind, phase, delay);
            let mut steps = chart(&world);
            // A prowling boss may lie on a start, or be about to.
            let starts = STARTS.map(|start| cells_round(start, 0).next().unwrap()).into_iter();
            let is_free = |&cell: &usize| steps[..=REACTION_STEPS].iter().all(|costs| costs[cell] == 0.0);
            let starts: Vec<_> = starts.filter(is_free).collect();
            add_ways_on(&mut steps);
            assert!(starts.len() >= 2, "{kind:?} in phase {phase}");
            for start in starts {
                let what =
                    format!("{kind:?} in phase {phase} after {delay} s, from {:?}", place_of(start as i32));
                assert!(steps[0][start].is_finite(), "no way through: {what}");
                let (hits, shots) = fly_through(&world, &steps, start);
                assert!(hits == 0 && shots > 20, "{hits} hits among {shots} shots: {what}");
            }
        }
    });
}

#[test]
fn every_pattern_hits_a_ship_that_waits_in_the_wrong_place_and_never_unannounced() {
    on_all_cores(3 * EnemyId::bosses().count() as u32, |case| {
        let (kind, phase) = (EnemyId::bosses().nth(case as usize / 3).unwrap(), case % 3);
        let world = before_the_pattern(kind, phase, 0.5);
        let places =
            (0..24_u8).map(|step| vec2(30.0 + 21.0 * f32::from(step), 560.0 + 37.0 * f32::from(step % 8)));
        let mut hit_places = 0;
        for place in places {
            let mut world = copy_with_ship_at(&world, place);
            // The watcher has not seen the boss's path being shown, so the ship is safe until it has.
            world.stage().ship().safety_ticks = 62;
            let mut watcher = Watcher::default();
            while boss(&world).pattern_under_way().is_some() {
                run(&mut world, 1);
                watcher.watch(&world);
            }
            assert!(watcher.faults.is_empty(), "{kind:?} in phase {phase}: {:#?}", watcher.faults);
            hit_places += u32::from(watcher.hits > 0);
        }
        assert!(hit_places >= 6, "{kind:?} in phase {phase} hit only {hit_places} of 24 places");
    });
}

#[test]
fn each_pattern_is_a_rectangle_with_a_name_of_its_own_and_fits_the_pool() {
    let mut names: Vec<_> = stencils().map(|stencil| stencil.name.to_string()).collect();
    names.sort_unstable();
    names.dedup();
    assert_eq!(names.len(), 3 * EnemyId::bosses().count());
    for Stencil { name, drawing, projection, .. } in stencils() {
        assert!(drawing.iter().all(|row| row.len() == drawing[0].len()), "{name}");
        let shots = drawing.concat().replace(' ', "");
        assert!(shots.len() <= usize::from(Rules::current().limits.hostile_shots) / 2, "{name}");
        assert_eq!(shots.contains(['<', '>']), matches!(projection, Projection::Crosses(_)), "{name}");
    }
}

#[test]
fn the_escort_makes_way_for_a_pattern_and_it_is_fired_whole_and_gone_before_the_next() {
    let mut world = before_the_pattern(Warden, 0, 0.0);
    let core = world.enemies().boss_core().unwrap();
    world.stage().enemies().hull[core] = world.enemies().max_hull[core] * 2.0 / 3.0;
    until(&mut world, |world| boss(world).phase_number() == 1);
    let halt = stencils().next().unwrap().drawing.concat();
    assert_eq!(world.hostile_shots().len(), halt.matches('#').count());
    let tank = spawn(&mut world, Tank, vec2(60.0, 500.0));
    until(&mut world, |world| boss(world).pattern_under_way().is_some());
    assert!(world.hostile_shots().rows().all(|shot| shot.pos.y > FLIGHT_AREA.bottom()));
    wait(&mut world, 3.0);
    assert!(is_gone(&world, tank));
}

#[test]
fn each_boss_has_shots_of_its_own_shape_and_says_its_lines_on_the_screen() {
    let bodies: Vec<_> = EnemyId::bosses().map(|kind| kind.body().unwrap()).collect();
    assert!(bodies.iter().all(|body| bodies.iter().filter(|other| other.look == body.look).count() == 1));
    for (level, body) in LevelId::all().zip(bodies) {
        let mut player = Player::in_battle();
        *player.world_mut() = World::new(campaign(1, level).holding(&[]));
        player.world_mut().stage().spawn(level.zone.boss, Vec2::ZERO, None);
        for (number, phase) in body.phases.iter().enumerate() {
            player.wait(1.5);
            assert_shows(&player, phase.line);
            if number < 2 {
                begin_mending(&mut player.world_mut());
            }
        }
        *player.world_mut() = World::new(campaign(1, level).holding(&[]));
        slay_boss(&mut player.world_mut());
        player.wait(1.0);
        assert_shows(&player, body.last_line);
    }
}
