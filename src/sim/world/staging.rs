//! The one way to set a scene by hand, for tests and previews. A staged world can't be replayed.

use super::{Outcome, World};
use crate::base::{Handle, Vec2};
use crate::content::{EliteId, EnemyId, FeatureId, Flocking, PickupId, ShrineId};
use crate::sim::combat::Combat;
use crate::sim::enemies::{Arrivals, FlockRequest};
use crate::sim::field::{Features, HostileShots, Marks, Pickups};
use crate::sim::{
    Allies, Build, EnemyPool, Expedition, Gate, Mode, Offer, PlayerId, Poker, Progress, Prompt, Ship, Shop,
    Shots, Tally,
};

pub struct Staging<'w> {
    world: &'w mut World,
    player: PlayerId,
}

impl World {
    /// Starts a change to the scene. A change to a player applies to the first, unless `of` names another.
    pub fn stage(&mut self) -> Staging<'_> {
        self.update_conditions();
        Staging { world: self, player: PlayerId::FIRST }
    }
}

impl<'w> Staging<'w> {
    pub fn of(self, player: PlayerId) -> Staging<'w> {
        Staging { player, ..self }
    }

    pub fn set_tick(self, tick: u32) {
        self.world.state.tick = tick;
    }

    pub fn end(self, outcome: Outcome) {
        self.world.state.outcome = Some(outcome);
    }

    /// Undoes a defeat.
    pub fn revive(self) {
        self.world.state.outcome = None;
        self.world.state.players[self.player].revive();
    }

    pub fn tally(self) -> &'w mut Tally {
        &mut self.world.state.tally
    }

    pub fn ship(self) -> &'w mut Ship {
        let (ship, ..) = self.world.state.players[self.player].parts_mut();
        ship
    }

    pub fn build(self) -> &'w mut Build {
        let (_, build, ..) = self.world.state.players[self.player].parts_mut();
        build
    }

    pub fn progress(self) -> &'w mut Progress {
        let (_, _, progress, _) = self.world.state.players[self.player].parts_mut();
        progress
    }

    pub fn poker(self) -> &'w mut Poker {
        self.world.state.players[self.player].poker_mut()
    }

    /// Deals the cards as a level-up does, each with a poker card.
    pub fn deal(self, offer: Offer) {
        let (_, Combat { players, mut cx, .. }) = self.world.parts();
        players[self.player].present(offer, &mut cx);
    }

    pub fn make_immortal(self) {
        let (.., immortal) = self.world.state.players[self.player].parts_mut();
        *immortal = true;
    }

    pub fn ask(self, prompt: Prompt) {
        self.world.state.players[self.player].ask(prompt);
    }

    pub fn allies(self) -> &'w mut Allies {
        self.world.state.firepower.parts_mut().1
    }

    pub fn shots(self) -> &'w mut Shots {
        self.world.state.firepower.parts_mut().0
    }

    /// Returns the enemy's index, or `None` if the pool is full.
    pub fn spawn(self, kind: EnemyId, at: Vec2, elite: Option<EliteId>) -> Option<usize> {
        let (_, mut combat) = self.world.parts();
        combat.spawner().spawn(kind, at, elite)
    }

    /// Announces a flock. Returns false if there is no room or no possible start for it.
    pub fn send_flock(self, kind: EnemyId, size: u16, flocking: Flocking) -> bool {
        let (_, combat) = &mut self.world.parts();
        let (field, spawner) = &mut combat.field_and_spawner();
        let flight = FlockRequest { kind, size, flocking, leader: Handle::NONE };
        spawner.launch_flock(flight, field.terrain(), &spawner.cx.rules.flocks)
    }

    pub fn enemies(self) -> &'w mut EnemyPool {
        self.world.state.enemies.parts_mut().0
    }

    pub fn arrivals(self) -> &'w mut Arrivals {
        self.world.state.enemies.parts_mut().1
    }

    /// Breaks one of the boss's glyphs, and with it any organ that it belongs to. Nothing explodes.
    pub fn break_glyph(self, glyph: usize) {
        self.world.state.enemies.boss_mut().wear(glyph, 1.0);
    }

    pub fn place(self, kind: FeatureId, at: Vec2) {
        self.world.state.field.terrain_mut().place(kind, at, &self.world.setup.rules);
    }

    pub fn drop_pickup(self, kind: PickupId, at: Vec2, value: f32) {
        let (_, Combat { players, field, mut cx, .. }) = self.world.parts();
        field.drop_pickup(kind, at, value, &mut players[self.player], &mut cx);
    }

    /// Removes what the zone's rule has made. It starts afresh in the next tick.
    pub fn reset_forces(self) {
        self.world.state.field.terrain_mut().reset_forces();
    }

    pub fn features(self) -> &'w mut Features {
        self.world.state.field.parts_mut().0
    }

    pub fn pickups(self) -> &'w mut Pickups {
        self.world.state.field.parts_mut().1
    }

    pub fn hostile_shots(self) -> &'w mut HostileShots {
        self.world.state.field.parts_mut().2
    }

    pub fn marks(self) -> &'w mut Marks {
        self.world.state.field.parts_mut().3
    }

    /// Takes the ships through the gate, into its sector. Panics outside an expedition.
    pub fn pass_through(self, gate: Gate) {
        let (expedition, mut combat) = self.expedition();
        expedition.pass_through(gate, &mut combat);
    }

    /// Sets up that shrine's altar. Panics outside an expedition.
    pub fn raise_altar(self, shrine: ShrineId) {
        let (expedition, Combat { players, field, mut cx, .. }) = self.expedition();
        expedition.raise_altar(shrine, field, players, &mut cx);
    }

    /// Sets how long the sector has been in its present phase. Panics outside an expedition.
    pub fn set_phase_ticks(self, ticks: u32) {
        let (expedition, _) = self.expedition();
        let (phase_ticks, ..) = expedition.parts_mut();
        *phase_ticks = ticks;
    }

    /// The gates that are on offer. Panics outside an expedition.
    pub fn gates(self) -> &'w mut [Option<Gate>; 3] {
        let (expedition, _) = self.expedition();
        let (_, gates, _) = expedition.parts_mut();
        gates
    }

    /// Panics outside an expedition.
    pub fn shop(self) -> &'w mut Shop {
        let (expedition, _) = self.expedition();
        let (.., shop) = expedition.parts_mut();
        shop
    }

    fn expedition(self) -> (&'w mut Expedition, Combat<'w>) {
        let (Mode::Expedition(expedition), combat) = self.world.parts() else {
            panic!("this is no expedition")
        };
        (expedition, combat)
    }
}
