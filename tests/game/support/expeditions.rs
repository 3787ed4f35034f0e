//! Real expeditions, brought quickly to the moment that matters.

use roguecraft::content::{ExpeditionId, Rarity, RelicId, Reward, SectorId, ShrineId};
use roguecraft::sim::{
    ALTAR, Checkpoint, Expedition, ExpeditionCheckpoint, Gate, Good, Holdings, Offer, Plan, PlayerCheckpoint,
    Prompt, RoutePosition, SectorPhase, SectorProgress, Ware,
};

use super::*;

/// This spot is clear of the gates, the altar and its guards.
pub const ASIDE: Vec2 = vec2(60.0, 880.0);

pub fn expedition_plan(seed: u32) -> Plan {
    Plan::new(seed, ExpeditionId::Expedition, ShipId::Ace)
}

/// Sets up an expedition for an Ace with no innate ability.
pub fn expedition_setup(seed: u32, relics: &[(RelicId, u8)]) -> Setup {
    expedition_plan(seed).setup().with_relics(relics).with_perks(&[])
}

/// Sets up an expedition whose ship can neither shoot nor die.
pub fn unarmed_expedition(seed: u32) -> Setup {
    expedition_setup(seed, &[]).holding(&[]).immortal()
}

pub fn expedition(world: &World) -> &Expedition {
    world.expedition().unwrap()
}

/// Returns the centre of the ring that the sector asks the ship to stay in. If it has none, this is about where one
/// would be.
pub fn ring_centre(world: &World) -> Vec2 {
    world.sight().ring().map_or(vec2(270.0, 590.0), |(centre, _)| centre)
}

pub fn gates(world: &World) -> Vec<Gate> {
    expedition(world).open_gates().map(|(gate, _)| gate).collect()
}

/// Makes a world that is at the start of a fight, with `stage` zones behind it, and `step` sectors of this zone.
pub fn start_at(setup: Setup, zone: LevelId, stage: u8, step: u8) -> World {
    // A zone has six sectors, counting its boss's.
    let deepest = stage * 6 + step;
    let at = RoutePosition { stage, step, deepest, sectors: deepest.into(), ..RoutePosition::default() };
    let player = PlayerCheckpoint {
        hull: f32::MAX,
        level: 1,
        items: setup.players[0].loadout.clone(),
        evolved: setup.players[0].evolved.clone(),
        forms: Vec::new(),
        fusions: Vec::new(),
        mods: Vec::new(),
        hand: Vec::new(),
        stake: None,
        spades: 0,
        holdings: Holdings { keys: 0, plates: 0, golden_shields: 0, relics: Vec::new() },
    };
    let checkpoint = Checkpoint {
        tick: 0,
        kills: 0,
        score: 0,
        credits: 0,
        boss_slain: false,
        is_in_overtime: false,
        players: vec![player],
        expedition: Some(ExpeditionCheckpoint {
            progress: SectorProgress::Fight,
            zone,
            at,
            zones_cleared: stage.into(),
            shop_or_shrine: None,
            altar: None,
        }),
    };
    checkpoint.resume(setup)
}

/// Passes through the gate, and stops as its sector opens.
pub fn enter(world: &mut World, gate: Gate) {
    world.stage().pass_through(gate);
    events_until(world, 5, |world| !world.mode().is_warping());
}

pub fn in_sector(setup: Setup, gate: Gate) -> World {
    let mut world = World::new(setup);
    enter(&mut world, gate);
    world
}

/// Makes a world that is in a shop's sector, where no enemy comes. Its wares have their usual prices.
pub fn in_shop_sector(setup: Setup) -> World {
    let mut world = World::new(setup);
    // A ship that arrives unable to buy anything is offered a hull plate for free, so this one borrows credits.
    let credits = std::mem::replace(&mut world.stage().tally().credits, 999);
    enter(&mut world, Gate::to(SectorId::Shop));
    world.stage().tally().credits = credits;
    world
}

/// Takes the ship, with one more key, to a shrine's sector that has this shrine's altar.
pub fn at_shrine(mut world: World, shrine: ShrineId) -> World {
    world.stage().ship().keys += 1;
    enter(&mut world, Gate::to(SectorId::Shrine));
    world.stage().raise_altar(shrine);
    run(&mut world, 2);
    world
}

/// Removes the enemies, the marks, the terrain and what the zone's rule has made, and returns how many enemies there were.
pub fn sweep_field(world: &mut World) -> usize {
    let enemies = world.enemies().len();
    world.stage().enemies().remove_all();
    world.stage().enemies().sweep();
    world.stage().marks().remove_all();
    world.stage().features().remove_all();
    world.stage().features().sweep();
    world.stage().reset_forces();
    enemies
}

/// Plays the fight to its end, removing each enemy as it arrives, and holding the ship at `ring_centre`.
pub fn clear_fight(world: &mut World) -> Vec<Event> {
    events_until(world, 600, |world| {
        let fighting = expedition(world).phase() == SectorPhase::Fight;
        if fighting {
            sweep_field(world);
            world.stage().ship().pos = ring_centre(world);
        }
        !fighting
    })
}

/// Does `clear_fight`, declines the reward, and stops at the gates or the victory.
pub fn skip_to_gates(world: &mut World) -> Vec<Event> {
    let mut events = clear_fight(world);
    events.extend(events_until(world, 20, |world| {
        expedition(world).phase() == SectorPhase::Choice || world.outcome().is_some()
    }));
    events
}

/// Flies there and stays, until a prompt opens or this event comes. Returns whether either did in time.
pub fn fly_to(world: &mut World, place: Vec2, wanted: fn(&Event) -> bool) -> bool {
    let seconds = if world.ship().pos.is_within(300.0, place) { 3 } else { 5 };
    (0..seconds * SECOND).any(|_| {
        world.step(Input::chase(place));
        world.prompt().is_some() || world.events().iter().any(wanted)
    })
}

/// Returns whether the gate let the ship in.
pub fn fly_into_gate(world: &mut World, gate: Gate) -> bool {
    let (_, area) = expedition(world).open_gates().find(|open| open.0 == gate).unwrap();
    // The ship goes up the side, to keep clear of any altar.
    run_with(world, 2 * SECOND, Input::chase(vec2(30.0, world.ship().pos.y.max(460.0))));
    run_with(world, 2 * SECOND, Input::chase(vec2(30.0, 460.0)));
    fly_to(world, area.centre(), |event| *event == Event::GateTaken)
}

/// Flies off the altar and on to it. Returns whether it granted its boon, or `None` if it didn't answer.
pub fn visit_altar(world: &mut World) -> Option<bool> {
    run_with(world, SECOND, Input::chase(ALTAR + Vec2::DOWN * 200.0));
    fly_to(world, ALTAR, |event| matches!(event, Event::AltarAnswered(_)));
    world.events().iter().find_map(|event| match event {
        Event::AltarAnswered(granted) => Some(*granted),
        _ => None,
    })
}

pub fn open_shop(world: &mut World) {
    fly_to(world, ALTAR, |_| false);
    assert_eq!(world.prompt(), Some(Prompt::Shop));
}

pub fn wares(world: &World) -> Vec<Ware> {
    expedition(world).shop().wares.into_iter().flatten().collect()
}

/// Buys the good, and returns what it cost.
pub fn buy(world: &mut World, good: Good) -> u32 {
    let number = wares(world).iter().position(|ware| ware.good == good);
    let before = world.tally().credits;
    world.step(Input::Pick(number.unwrap() as u8));
    before - world.tally().credits
}

pub fn relics_in(offer: Offer) -> Vec<RelicId> {
    offer.relics().collect()
}

/// Stops at the next reward's cards.
#[track_caller]
pub fn await_reward(world: &mut World) -> Offer {
    events_until(world, 5, |world| world.progress().reward.is_some());
    offer(world).unwrap()
}

/// Stops at the cards of a relic case, and returns their rarity.
pub fn open_case(world: &mut World) -> Rarity {
    drop_on_ship(world, PickupId::Relic, 1.0);
    await_reward(world);
    let Some(Reward::Of(rarity)) = world.progress().reward else { panic!("no rarity was drawn") };
    rarity
}

/// Opens this many relic cases, takes nothing, and returns their rarities.
pub fn draw_rarities(world: &mut World, count: usize) -> Vec<Rarity> {
    let draw = |_| {
        let rarity = open_case(world);
        world.step(Input::Skip);
        rarity
    };
    (0..count).map(draw).collect()
}

/// Returns the ship's relics, each with its tier.
pub fn held(world: &World) -> Vec<(RelicId, u8)> {
    world.build().relics.iter().map(|held| (held.id, held.tier)).collect()
}
