//! Real expeditions, brought quickly to the moment that matters.

use roguecraft::base::{Vec2, vec2};
use roguecraft::content::{
    JourneyId, LevelId, PickupId, Rarity, RelicId, Reward, SectorId, ShipId, ShrineId, TICKS_PER_SECOND,
};
use roguecraft::sim::{
    ALTAR, Card, Checkpoint, Event, Gate, Good, Input, Leg, Offer, Plan, Position, Prompt, Route,
    RouteCheckpoint, Setup, Stop, Ware, World,
};

use crate::support::{run, run_with};

pub const SECOND: u32 = TICKS_PER_SECOND;
/// Clear of the gates, the altar and its guards.
pub const ASIDE: Vec2 = vec2(60.0, 880.0);

pub fn plan(seed: u32) -> Plan {
    Plan::journey(seed, JourneyId::Expedition, ShipId::Ace)
}

/// An Ace with no innate ability.
pub fn setup(seed: u32, relics: &[(RelicId, u8)]) -> Setup {
    Setup { relics: relics.to_vec(), perks: Vec::new(), ..plan(seed).setup() }
}

/// It can neither shoot nor die.
pub fn unarmed(seed: u32) -> Setup {
    Setup { loadout: Vec::new(), immortal: true, ..setup(seed, &[]) }
}

pub fn route(world: &World) -> &Route {
    world.route.as_ref().unwrap()
}

pub fn route_mut(world: &mut World) -> &mut Route {
    world.route.as_mut().unwrap()
}

pub fn gates(world: &World) -> Vec<Gate> {
    route(world).open_gates().map(|(gate, _)| gate).collect()
}

/// At the start of the fight at this place.
pub fn start_at(setup: Setup, zone: LevelId, stage: u8, step: u8) -> World {
    let deepest = stage * 6 + step;
    let at = Position { stage, step, deepest, sectors: deepest.into(), ..Position::default() };
    let (zones_cleared, relics) = (stage.into(), Vec::new());
    let checkpoint = Checkpoint {
        tick: 0,
        hull: f32::MAX,
        level: 1,
        kills: 0,
        credits: 0,
        boss_slain: false,
        items: setup.loadout.clone(),
        evolved: setup.evolved.clone(),
        mods: Vec::new(),
        route: Some(RouteCheckpoint {
            stop: Stop::Fight,
            zone,
            at,
            zones_cleared,
            keys: 0,
            plates: 0,
            golden_shields: 0,
            relics,
        }),
    };
    World::from_checkpoint(setup, &checkpoint)
}

/// Steps with no input, skipping prompts, until it is so. Fails if that takes longer than these seconds.
#[track_caller]
pub fn until(world: &mut World, seconds: u32, mut is_so: impl FnMut(&mut World) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..seconds * SECOND {
        if is_so(world) {
            return events;
        }
        world.step(if world.prompt.is_some() { Input::Skip } else { Input::IDLE });
        events.extend(world.events());
    }
    panic!(
        "not so after {seconds} s: {:?} in {:?}",
        world.objective(),
        world.route.as_ref().map(|r| r.entrance)
    );
}

/// Stops as the sector opens.
pub fn enter(world: &mut World, gate: Gate) {
    world.pass_through(gate);
    until(world, 5, |world| !world.is_warping());
}

pub fn in_sector(setup: Setup, gate: Gate) -> World {
    let mut world = World::new(setup);
    enter(&mut world, gate);
    world
}

/// In a shop's sector, where nothing comes.
pub fn camp(setup: Setup) -> World {
    in_sector(setup, Gate::to(SectorId::Shop))
}

pub fn at_shrine(mut world: World, shrine: ShrineId) -> World {
    world.ship.keys += 1;
    enter(&mut world, Gate::to(SectorId::Shrine));
    world.raise_altar(shrine);
    run(&mut world, 2);
    world
}

/// Takes every danger off the field, and returns how many enemies there were.
pub fn sweep_field(world: &mut World) -> usize {
    let enemies = world.enemies.len();
    world.enemies.remove_all();
    world.enemies.sweep();
    world.terrain.features.remove_all();
    world.terrain.features.sweep();
    enemies
}

/// Sees the fight out with every enemy gone as it arrives, and the ship at its post.
pub fn breeze_through_fight(world: &mut World) -> Vec<Event> {
    until(world, 600, |world| {
        let fighting = route(world).leg == Leg::Fight;
        if fighting {
            sweep_field(world);
            world.ship.pos = route(world).fight.post;
        }
        !fighting
    })
}

/// The same, and on to the gates or the victory, declining the reward.
pub fn breeze(world: &mut World) -> Vec<Event> {
    let mut events = breeze_through_fight(world);
    events.extend(until(world, 20, |world| route(world).leg == Leg::Choice || world.outcome.is_some()));
    events
}

/// Flies there and stays, until a prompt opens or this event comes. Whether one did in three seconds.
pub fn fly_to(world: &mut World, place: Vec2, wanted: fn(&Event) -> bool) -> bool {
    (0..3 * SECOND + 2 * SECOND * u32::from(!world.ship.pos.is_within(300.0, place))).any(|_| {
        world.step(Input::chase(place));
        world.prompt.is_some() || world.events().iter().any(wanted)
    })
}

/// Whether it let the ship in.
pub fn fly_into_gate(world: &mut World, gate: Gate) -> bool {
    let (_, area) = route(world).open_gates().find(|open| open.0 == gate).unwrap();
    // Up the side, past any altar.
    run_with(world, 2 * SECOND, Input::chase(vec2(30.0, world.ship.pos.y.max(460.0))));
    run_with(world, 2 * SECOND, Input::chase(vec2(30.0, 460.0)));
    fly_to(world, area.centre(), |event| *event == Event::GateTaken)
}

/// Flies off the altar and on to it. `None` if it doesn't answer, or else whether it granted its boon.
pub fn pray(world: &mut World) -> Option<bool> {
    run_with(world, SECOND, Input::chase(ALTAR.0 + Vec2::DOWN * 200.0));
    fly_to(world, ALTAR.0, |event| matches!(event, Event::AltarAnswered(_)));
    world.events().iter().find_map(|event| match event {
        Event::AltarAnswered(granted) => Some(*granted),
        _ => None,
    })
}

pub fn open_shop(world: &mut World) {
    fly_to(world, ALTAR.0, |_| false);
    assert_eq!(world.prompt, Some(Prompt::Shop));
}

pub fn wares(world: &World) -> Vec<Ware> {
    route(world).shop.wares.into_iter().flatten().collect()
}

/// What it cost.
pub fn buy(world: &mut World, good: Good) -> u32 {
    let (number, before) = (wares(world).iter().position(|ware| ware.good == good), world.tally.credits);
    world.step(Input::Pick(number.unwrap() as u8));
    before - world.tally.credits
}

pub fn offer(world: &World) -> Option<Offer> {
    if let Some(Prompt::Cards(offer)) = world.prompt { Some(offer) } else { None }
}

pub fn relics_in(offer: Offer) -> Vec<RelicId> {
    offer.cards().filter_map(|card| if let Card::Relic(id) = card { Some(id) } else { None }).collect()
}

/// Stops at the next reward's cards.
#[track_caller]
pub fn await_reward(world: &mut World) -> Offer {
    until(world, 5, |world| world.progress.reward.is_some());
    offer(world).unwrap()
}

/// Stops at the cards of a relic case, and returns their rarity.
pub fn open_case(world: &mut World) -> Rarity {
    world.drop_pickup(PickupId::Relic, world.ship.pos, 1.0);
    await_reward(world);
    let Some(Reward::Of(rarity)) = world.progress.reward else { panic!("no rarity was drawn") };
    rarity
}

pub fn draw_rarities(world: &mut World, count: usize) -> Vec<Rarity> {
    let draw = |_| {
        let rarity = open_case(world);
        world.step(Input::Skip);
        rarity
    };
    (0..count).map(draw).collect()
}

pub fn take(world: &mut World, card: Card) {
    world.prompt = Some(Prompt::Cards([card].into_iter().collect()));
    world.step(Input::Pick(0));
}

pub fn held(world: &World) -> Vec<(RelicId, u8)> {
    world.build.relics.iter().map(|held| (held.id, held.tier)).collect()
}

/// Allows four standard deviations.
#[track_caller]
pub fn assert_odds(hits: usize, tries: usize, odds: f32) {
    let (expected, spread) = (odds * tries as f32, (odds * (1.0 - odds) * tries as f32).sqrt());
    assert!((hits as f32 - expected).abs() <= 4.0 * spread, "{hits} of {tries} is not {odds}");
}
