use roguecraft::bots::{Bot, Skill};
use roguecraft::content::{SET_PIECE_TICKS, SetPieceId};
use roguecraft::lab::on_all_cores;

use super::*;
use crate::foes::watcher::Watcher;

fn start_of(level: LevelId) -> u32 {
    (level.ticks() - SET_PIECE_TICKS) / 2
}

/// Finds a battle that draws the set piece, and winds its clock on to ten seconds before that.
fn before(piece: SetPieceId, first_seed: u32) -> World {
    let level = LevelId::all().find(|level| level.zone.set_pieces.contains(&piece)).unwrap();
    let battles = (first_seed..).map(|seed| {
        World::new(campaign(seed, level).with_evolutions(&[WeaponId::Cannon, WeaponId::Lightning]))
    });
    let draws_it = |world: &World| world.mode().set_piece(start_of(level)) == Some((piece, 0));
    let mut world = battles.take(20).find(draws_it).unwrap();
    world.stage().set_tick(start_of(level) - 10 * SECOND);
    world
}

#[test]
fn each_zone_has_two_of_its_own() {
    let listed: Vec<_> = LevelId::all().flat_map(|level| level.row().zone.set_pieces).copied().collect();
    assert!(LevelId::all().all(|level| level.zone.set_pieces.len() == 2));
    assert_eq!(listed, SetPieceId::ALL);
}

#[test]
fn each_comes_once_halfway_is_fair_and_leaves_the_stream_as_it_is() {
    on_all_cores(SetPieceId::COUNT as u32 * 2, |case| {
        let piece = SetPieceId::ALL[case as usize / 2];
        let mut world = before(piece, case * 20);
        let level = world.mode().level().unwrap();
        let (mut bot, mut watcher) = (Bot::new(Skill::Novice, case), Watcher::default());
        let (mut began, mut streamed) = (Vec::new(), Vec::new());
        while world.tick() < start_of(level) + 30 * SECOND {
            let tick = world.tick();
            world.step(bot.decide(world.sight()));
            if world.tick() > tick {
                watcher.watch(&world);
                began.extend(world.events().contains(&Event::SetPieceBegan(piece)).then_some(tick));
                streamed.push(world.tally().streamed);
            }
        }
        assert_eq!(began, [start_of(level)], "{piece:?}");
        assert!(watcher.faults.is_empty(), "{piece:?}: {:#?}", watcher.faults);
        let in_ten_seconds =
            |from: u32| streamed[((from + 10) * SECOND) as usize - 1] - streamed[(from * SECOND) as usize];
        assert!(in_ten_seconds(15) + 1 >= in_ten_seconds(0), "{piece:?}");
    });
}

#[test]
fn each_is_named_on_the_screen() {
    for piece in SetPieceId::all() {
        let mut player = Player::in_battle();
        let mut world = before(piece, 0);
        let tick = world.tick() + 10 * SECOND - 5;
        world.stage().set_tick(tick);
        *player.world_mut() = world;
        player.wait(1.5);
        assert_shows(&player, piece.name);
    }
}

#[test]
fn the_trench_has_an_unbroken_way_through() {
    let mut world = before(SetPieceId::Trench, 0);
    let level = world.mode().level().unwrap();
    world = World::new(world.setup().clone().holding(&[]).for_player(|player| player.evolved.clear()));
    world.stage().set_tick(start_of(level) - 1);
    // These are the places along one line across the arena that a ship could have reached as the trench passes.
    let mut reached = [true; 54];
    let mut narrowest = reached.len();
    for _ in 0..ticks(16.0) {
        put_ship(&mut world, vec2(20.0, 940.0));
        run(&mut world, 1);
        let is_open =
            |step: usize| !forces(&world).hulks.is_solid(vec2(step as f32 * 10.0 + 5.0, 200.0), 30.0);
        let is_near = |step: usize| reached[step.saturating_sub(1)..(step + 2).min(54)].contains(&true);
        reached = std::array::from_fn(|step| is_open(step) && is_near(step));
        narrowest = narrowest.min(reached.iter().filter(|&&is_reached| is_reached).count());
    }
    assert!((3..20).contains(&narrowest), "{narrowest}");
}
