//! The parts of a battle, and the one function that advances them.

mod checkpoint;
mod hash;
mod reading;
mod staging;

pub use checkpoint::{Checkpoint, ExpeditionCheckpoint, Holdings, PlayerCheckpoint};
use nanoserde::{DeBin, SerBin};
pub use staging::Staging;

use super::combat::{self, Combat, Firepower};
use super::context::{Conditions, Context, Streams};
use super::event::Events;
use super::player::{self, Players};
use super::{Assists, Cause, Enemies, Event, Field, Input, Mode, PlayerId, Prompt, Setup, Tally, field};
use crate::content::{TICKS_PER_SECOND, seconds};

/// How long the pickups have to fly in once the battle is won.
const AFTER_WIN_TICKS: u16 = seconds(1.8);

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Outcome {
    Won,
    Lost(Cause),
}

#[derive(Debug)]
pub struct World {
    setup: Setup,
    state: State,
    events: Events,
}

/// All that a saved battle holds. The rest follows from its plan.
#[derive(Debug, SerBin, DeBin)]
struct State {
    /// Battle time. It stands still during a prompt and after a win.
    tick: u32,
    /// The time since the win, in which the last pickups fly in. This is not the finale of `Conditions::is_finale`.
    ticks_since_win: u16,
    outcome: Option<Outcome>,
    assists: Assists,
    mode: Mode,
    conditions: Conditions,
    players: Players,
    firepower: Firepower,
    enemies: Enemies,
    field: Field,
    random: Streams,
    tally: Tally,
}

impl World {
    pub fn new(setup: Setup) -> World {
        let rules = setup.rules;
        let setup = rules.edition(setup);
        let rules = &setup.rules;
        let mut random = Streams::new(setup.seed);
        let mode = Mode::new(setup.mode, rules);
        let conditions = mode.conditions(rules, 0);
        let state = State {
            tick: 0,
            ticks_since_win: 0,
            outcome: None,
            assists: Assists::NONE,
            players: Players::new(&setup.players, rules, &conditions),
            firepower: Firepower::new(&rules.limits),
            enemies: Enemies::new(rules),
            field: Field::new(mode.level(), &rules.limits, &mut random.terrain),
            tally: Tally::new(),
            mode,
            conditions,
            random,
        };
        let mut world = World { setup, state, events: Events::new() };
        let (mode, mut combat) = world.parts();
        mode.start(&mut combat);
        world
    }

    /// Serialises the battle's state. Only the build of the game that wrote these bytes can read them.
    pub fn write_bytes(&self, out: &mut Vec<u8>) {
        self.state.ser_bin(out);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.state.serialize_bin()
    }

    pub fn from_bytes(mut setup: Setup, bytes: &[u8]) -> Option<World> {
        let state = State::deserialize_bin(bytes).ok()?;
        if state.mode.overtime_ticks(state.tick).is_some() {
            setup.rules = setup.rules.for_overtime();
        }
        Some(World { setup, state, events: Events::new() })
    }

    /// Plays one tick, or answers the prompt. It takes an input for each player, in their order. An input
    /// that is missing or doesn't fit the moment counts as none.
    pub fn step(&mut self, inputs: impl AsRef<[Input]>) {
        self.step_with(inputs.as_ref());
    }

    fn step_with(&mut self, inputs: &[Input]) {
        self.events.clear();
        if inputs.contains(&Input::FlyOn) && self.can_fly_on() {
            return self.begin_overtime();
        } else if self.state.outcome.is_some() {
            return;
        } else if let Some(&Input::Assist(assists)) = inputs.first() {
            if self.takes_assists() {
                self.state.assists = assists;
            }
            return;
        }
        self.update_conditions();
        match self.state.players.prompted() {
            Some(player) => self.answer(player, player.input_among(inputs)),
            None if self.is_won() => self.play_after_win(inputs),
            None => self.play_tick(inputs),
        }
    }

    fn play_tick(&mut self, inputs: &[Input]) {
        let (mode, combat) = &mut self.parts();
        mode.direct(combat);
        combat.spawner().admit_arrivals();
        combat.players.fly(inputs, combat.cx.rules);
        mode.guide_ships(combat.players);
        combat.enemies.advance(combat.players, combat.field, &mut combat.cx);
        combat.enemies.rebuild_grid();
        combat.enemies.spread_crowds(&combat.cx);
        field::run_terrain(combat);
        field::run_forces(combat);
        combat::run_perks(combat);
        combat::fire_weapons(combat);
        combat.firepower.run_allies(combat.players, combat.enemies, &mut combat.cx);
        player::run_companions(combat);
        combat::run_tackle(combat);
        combat::run_shots(combat);
        combat::run_statuses(combat);
        combat::run_combo_rings(combat);
        combat::run_line(combat);
        combat.field.run_hostile_shots(combat.players, combat.enemies, &mut combat.cx);
        field::run_marks(combat);
        combat::run_ramming(combat);
        combat::feed_boss(combat);
        combat::drop_loose_glyphs(combat);
        combat::resolve_deaths(combat);
        combat.field.run_pickups(combat.players, &mut combat.cx);
        field::carry_with_current(combat);
        combat.players.run_revivals(&mut combat.cx);
        combat.players.pool_gains(combat.cx.rules);
        combat.sweep();
        combat.cx.tally.pressure.measure(
            combat.players,
            combat.enemies,
            combat.field,
            combat.cx.conditions.is_fighting && !combat.cx.is_rout(),
        );
        self.state.tick += 1;
        if self.state.tick.is_multiple_of(TICKS_PER_SECOND) {
            self.state.tally.score_by_second.push(self.state.tally.score);
        }
        self.end_tick();
    }

    /// Ends the battle if it is lost or won, and otherwise raises any prompt that is due.
    fn end_tick(&mut self) {
        let is_won = self.is_won();
        let (_, mut combat) = self.parts();
        if let Some((last, cause)) = combat.players.retire_wrecks(&mut combat.cx) {
            combat.cx.emit_for(last, Event::Destroyed);
            self.state.outcome = Some(Outcome::Lost(cause));
        } else if is_won {
            combat.cx.tally.hull_share_at_win = Some(combat.players[PlayerId::FIRST].ship().hull_share());
            combat.cx.emit(Event::Won);
            combat.enemies.wipe_out(&mut combat.cx);
            combat.firepower.clear();
            combat.field.wipe();
            combat.players.revive_all(&mut combat.cx);
            combat.sweep();
            for player in combat.players.iter_mut() {
                player.switch_off_beams();
                player.stow_tackle();
            }
        } else if combat.cx.is_a_boss_dying() {
            // Cards and chests wait, so that the player sees the boss die.
        } else if combat.cx.is_rout() {
            for player in combat.players.iter_mut() {
                player.open_next_chest(&mut combat.cx);
            }
        } else {
            combat.players.raise_prompt(&mut combat.cx);
            combat.cx.tally.stops += u32::from(combat.players.prompted().is_some());
        }
    }

    fn answer(&mut self, asked: PlayerId, input: Input) {
        let (mode, combat) = &mut self.parts();
        let player = &mut combat.players[asked];
        if player.prompt() == Some(Prompt::Shop) {
            mode.answer_shop(input, player, &mut combat.cx);
        }
        player.answer(input, &mut combat.cx);
        combat.players.pool_gains(combat.cx.rules);
        combat.players.pass_turn(asked, &mut combat.cx);
    }

    fn play_after_win(&mut self, inputs: &[Input]) {
        let (_, combat) = &mut self.parts();
        combat.players.fly(inputs, combat.cx.rules);
        combat.enemies.rebuild_grid();
        player::run_companions(combat);
        combat.field.run_pickups(combat.players, &mut combat.cx);
        combat.sweep();
        self.state.ticks_since_win += 1;
        let escape = self.rules().bosses.rout.filter(|_| self.has_boss_escaped());
        let length = escape.map_or(AFTER_WIN_TICKS, |rules| rules.escape_ticks);
        if self.state.ticks_since_win >= length && self.state.field.pickups().is_empty() {
            self.state.outcome = Some(Outcome::Won);
        }
    }

    /// The field is empty after a win, so the pools can be swapped for Overtime's larger ones.
    fn begin_overtime(&mut self) {
        self.state.tally.before_overtime = self.sums();
        self.setup.rules = self.setup.rules.for_overtime();
        let state = &mut self.state;
        let rules = &self.setup.rules;
        state.enemies = Enemies::new(rules);
        state.firepower = Firepower::new(&rules.limits);
        state.outcome = None;
        state.mode.begin_overtime();
    }

    fn update_conditions(&mut self) {
        self.state.conditions = self.state.mode.conditions(&self.setup.rules, self.state.tick);
    }

    /// Splits the world into the mode and all the rest, so that no system that is given the rest can reach the
    /// mode.
    fn parts(&mut self) -> (&mut Mode, Combat<'_>) {
        let State {
            tick, assists, mode, conditions, players, firepower, enemies, field, random, tally, ..
        } = &mut self.state;
        let cx = Context {
            rules: &self.setup.rules,
            tick: *tick,
            assists: *assists,
            conditions,
            random,
            tally,
            events: &mut self.events,
        };
        (mode, Combat { players, firepower, enemies, field, cx })
    }
}
