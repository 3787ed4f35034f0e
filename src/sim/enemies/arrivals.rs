//! Enemies that are announced, and have yet to come.

use super::Spawner;
use super::flocks::Member;
use super::spawner::{side_entry, top_entry};
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, EnemyId, Quirk, Role};
use crate::pool;
use crate::sim::Event;

/// An enemy that hatches, or appears inside the arena, does so this much further from the ship than `hatch_clearance`.
const LEAST_HATCH_MARGIN: f32 = 70.0;
const MOST_HATCH_MARGIN: f32 = 240.0;

pool! {
    /// Each arrival is shown by a glint inside the arena, or by a sign at its edge. When the pool is full, new ones
    /// wait.
    Arrivals of Arrival {
        kind: EnemyId,
        pos: Vec2,
        pack: u16,
        member: Option<Member>,
        /// Whether it starts at a random moment of its first phase, so that its pack doesn't all fire at once.
        is_staggered: bool,
        /// How far into its first phase it starts.
        head_start_ticks: u16,
        /// How long it keeps its place in a formation.
        march_ticks: u16,
        /// The time until it comes.
        ticks_left: u16,
    }
}

#[derive(Clone, Copy)]
enum Entrance {
    Top,
    Side,
    Bottom,
    /// The enemy appears inside the arena, rather than flying in.
    Hatch,
}

impl Spawner<'_, '_> {
    /// Returns whether there was room for the arrival.
    fn announce_at_top(&mut self, arrival: Arrival) -> bool {
        if self.cx.rules.has_quirk(Quirk::UnannouncedAtTheTop) {
            return self.let_in(arrival).is_some();
        }
        let ticks_left = self.cx.rules.enemies.top_warning_ticks;
        self.enemies.arrivals.push(Arrival { ticks_left, ..arrival }).is_some()
    }

    fn at_top(&self, kind: EnemyId, x: f32, pack: u16) -> Arrival {
        Arrival { kind, pos: top_entry(x, kind, self.players, self.cx.rules), pack, ..Arrival::default() }
    }

    pub fn announce_from_top(&mut self, kind: EnemyId, x: f32) {
        self.announce_at_top(self.at_top(kind, x, 0));
    }

    /// Sends one member of a pack, and returns whether there was room for it.
    pub fn send_in_pack(&mut self, kind: EnemyId, x: f32, pack: u16) -> bool {
        self.announce_at_top(Arrival { is_staggered: true, ..self.at_top(kind, x, pack) })
    }

    /// Sends one member of a formation, `place.y` from the top edge. It holds its place for `march_ticks`.
    pub fn send_marching(&mut self, kind: EnemyId, place: Vec2, pack: u16, march_ticks: u16) {
        let arrival = self.at_top(kind, place.x, pack);
        self.announce_at_top(Arrival { pos: arrival.pos + vec2(0.0, place.y), march_ticks, ..arrival });
    }

    /// Announces an enemy on the left if `side` is -1, or on the right if it is 1.
    pub fn announce_from_side(&mut self, kind: EnemyId, side: f32, y: f32, pack: u16) {
        let pos = side_entry(side, y, kind);
        let ticks_left = self.cx.rules.enemies.side_warning_ticks;
        self.enemies.arrivals.push(Arrival { kind, pos, pack, ticks_left, ..Arrival::default() });
    }

    /// Announces an enemy inside the arena, unless the spot is too low or too near a ship, or its kind must wait.
    pub fn announce_at(&mut self, kind: EnemyId, pos: Vec2) {
        let rules = &self.cx.rules.enemies;
        let kind = self.cx.rules.edition(kind);
        let is_due = self.enemies.may_be_sent(kind, self.cx.tick);
        if is_due && pos.y <= rules.lowest_arrival && !self.is_too_near_a_ship(pos) {
            self.note_sent(kind);
            self.enemies.arrivals.push(Arrival {
                kind,
                pos,
                ticks_left: rules.hatch_ticks,
                ..Arrival::default()
            });
        }
    }

    /// Announces an enemy at a random entrance that suits its kind.
    pub fn announce_anywhere(&mut self, kind: EnemyId) {
        let rules = self.cx.rules;
        let entrances = &rules.enemies.entrances;
        let may_flank = kind.role == Role::Fighter && self.cx.conditions.seconds >= entrances.from_seconds;
        let weights = if kind.cost <= 1.0 { entrances.small } else { entrances.large };
        let choices =
            [Entrance::Top, Entrance::Side, Entrance::Bottom, Entrance::Hatch].into_iter().zip(weights);
        let suits = |&(entrance, _): &(Entrance, f32)| match entrance {
            Entrance::Top => true,
            Entrance::Bottom => may_flank && kind.speed <= entrances.slow,
            Entrance::Side | Entrance::Hatch => may_flank,
        };
        let random = &mut self.cx.random.spawns;
        let x = random.between(30.0, ARENA.w - 30.0);
        let (pos, ticks_left) = match random.weighted(choices.filter(suits)) {
            None | Some(Entrance::Top) => return self.announce_from_top(kind, x),
            Some(Entrance::Side) => (
                side_entry(random.sign(), random.between(160.0, 760.0), kind),
                rules.enemies.side_warning_ticks,
            ),
            Some(Entrance::Bottom) => (vec2(x, ARENA.h + kind.radius), rules.enemies.side_warning_ticks),
            Some(Entrance::Hatch) => {
                let distance =
                    rules.enemies.hatch_clearance + random.between(LEAST_HATCH_MARGIN, MOST_HATCH_MARGIN);
                let spot =
                    self.players.ship_near(vec2(x, ARENA.h)) + Vec2::heading(random.spread(1.7)) * distance;
                let spot = vec2(
                    spot.x.clamp(40.0, ARENA.w - 40.0),
                    spot.y.clamp(130.0, rules.enemies.lowest_arrival),
                );
                (spot, rules.enemies.hatch_ticks)
            }
        };
        if self.is_too_near_a_ship(pos) {
            return self.announce_from_top(kind, x);
        }
        let head_start_ticks = entrances.head_start_ticks;
        self.enemies.arrivals.push(Arrival { kind, pos, ticks_left, head_start_ticks, ..Arrival::default() });
    }

    pub(super) fn is_too_near_a_ship(&self, pos: Vec2) -> bool {
        let rules = &self.cx.rules.enemies;
        let clearance = if ARENA.contains(pos) { rules.hatch_clearance } else { rules.entry_clearance };
        pos.is_within(clearance, self.players.ship_near(pos)) && !self.cx.is_rout()
    }

    pub fn admit_arrivals(&mut self) {
        let rules = self.cx.rules;
        for index in 0..self.enemies.arrivals.len() {
            let ticks_left = self.enemies.arrivals.ticks_left[index];
            if ticks_left > 0 {
                self.enemies.arrivals.ticks_left[index] -= u16::from(!self.cx.holds_warnings());
                continue;
            }
            let arrival = self.enemies.arrivals.row(index);
            let is_done = if !self.is_too_near_a_ship(arrival.pos) {
                self.let_in(arrival).is_some()
            } else if arrival.member.is_some() {
                // The member is dropped, and its flock flies on without it.
                true
            } else if rules.has_quirk(Quirk::StreamFromTheTop) {
                self.divert_to_the_top(arrival)
            } else {
                self.announce_anywhere(arrival.kind);
                true
            };
            if is_done {
                self.enemies.arrivals.remove(index);
            }
        }
    }

    pub(super) fn let_in(&mut self, arrival: Arrival) -> Option<usize> {
        let Arrival { kind, pos, pack, member, is_staggered, head_start_ticks, march_ticks, .. } = arrival;
        let enemy = self.spawn(kind, pos, None)?;
        let pool = &mut self.enemies.pool;
        let rules = self.cx.rules;
        pool.pack[enemy] = pack;
        pool.member[enemy] = member;
        pool.ai[enemy].ticks = head_start_ticks;
        pool.ai[enemy].march_ticks = march_ticks;
        if is_staggered {
            pool.ai[enemy].ticks = self.cx.random.spawns.below(rules.surges.stagger_ticks) as u16;
        }
        if head_start_ticks > 0 {
            pool.post[enemy].y = pool.post[enemy].y.max(pos.y.min(rules.enemies.entrances.lowest_post));
        }
        if member.is_none() && ARENA.contains(pos) {
            self.cx.emit(Event::Warped { at: pos });
        }
        Some(enemy)
    }
}
