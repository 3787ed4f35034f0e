//! Hulks: solid wrecks that drift down, and are shot away one glyph, or plate, at a time. They all lie in one grid,
//! which scrolls.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use crate::base::{Random, Vec2, vec2};
use crate::content::{ARENA, HULK_CELL, Hulk, HulkRule, Mechanism, Stat};
use crate::sim::combat::{self, Combat, Hit};
use crate::sim::enemies::Actor;
use crate::sim::{Event, FLIGHT_AREA, PlayerId, SHIP_RADIUS, TICK};

const COLUMNS: usize = (ARENA.w / HULK_CELL.x) as usize;
/// This many rows lie above the arena, where hulks are laid.
const ROWS_ABOVE: usize = 24;
const ROWS: usize = ROWS_ABOVE + (ARENA.h / HULK_CELL.y) as usize;
const FLASH_TICKS: u8 = 5;
/// A ship's move is tried in this many steps, so that it stops close to a plate.
const SLIDING_STEPS: u8 = 4;
/// A prow hurts a ship that comes this near to touching it.
const PROW_REACH: f32 = 4.0;
/// An enemy that is not of a flock scrapes over a hulk at this share of its speed.
const SCRAPING_PACE: f32 = 0.45;
/// A piece with fewer plates than this falls apart. Each plate is checked once in `PIECE_CHECK_TICKS`.
const LEAST_IN_A_PIECE: usize = 12;
const PIECE_CHECK_TICKS: usize = 16;
/// An exploding magazine, or a ship that hits a prow, breaks the plates within this distance.
const CRATER_RADIUS: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HulkPart {
    Plating,
    Girder,
    /// The front edge, which hurts a ship that touches it.
    Prow,
    /// An ammunition store, which explodes when it breaks.
    Magazine,
}

/// One cell of the grid. It is empty unless it has some health.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Plate {
    /// The plate's character in the hulk's drawing.
    pub code: u8,
    /// This runs from one down to zero.
    pub health: f32,
    pub flash_ticks: u8,
}

impl Plate {
    pub fn part(self) -> HulkPart {
        match self.code {
            b'H' => HulkPart::Girder,
            b'V' => HulkPart::Prow,
            b'$' => HulkPart::Magazine,
            _ => HulkPart::Plating,
        }
    }

    fn toughness(self) -> f32 {
        match self.part() {
            HulkPart::Plating => 1.0,
            HulkPart::Girder => 4.0,
            HulkPart::Prow => 3.0,
            HulkPart::Magazine => 0.3,
        }
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Hulks {
    /// The grid, row by row from the top.
    plates: [Plate; COLUMNS * ROWS],
    /// How far the grid has scrolled since its rows last moved down by one.
    offset: f32,
    /// How fast the hulks drift down. It is zero while the zone's rule is not in force.
    pub speed: f32,
    /// How far the grid must scroll before the next hulk is laid.
    next_in: f32,
    /// The side of the arena that the latest hulk lay on.
    was_on_the_left: bool,
}

impl Default for Hulks {
    fn default() -> Hulks {
        Hulks { plates: [Plate::default(); _], offset: 0.0, speed: 0.0, next_in: 0.0, was_on_the_left: false }
    }
}

impl Hulks {
    fn place_of(&self, index: usize) -> Vec2 {
        let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32 - ROWS_ABOVE as f32);
        vec2((column + 0.5) * HULK_CELL.x, (row + 0.5) * HULK_CELL.y + self.offset)
    }

    /// Each standing plate, with its place.
    pub fn plates(&self) -> impl Iterator<Item = (Vec2, Plate)> + Clone {
        self.plates_near(ARENA.centre(), ARENA.h)
    }

    pub fn plates_near(&self, point: Vec2, margin: f32) -> impl Iterator<Item = (Vec2, Plate)> + Clone {
        self.touched(point, margin).map(|index| (self.place_of(index), self.plates[index]))
    }

    /// The indexes of the standing plates that reach into the square of `margin` each way round the point.
    #[inline]
    fn touched(&self, point: Vec2, margin: f32) -> impl Iterator<Item = usize> + Clone {
        self.cells_under(point, margin).filter(|&index| self.plates[index].health > 0.0)
    }

    #[inline]
    fn cells_under(&self, point: Vec2, margin: f32) -> impl Iterator<Item = usize> + Clone + use<> {
        let span = |at: f32, size: f32, count: usize| {
            let end = if self.speed > 0.0 { ((at + margin) / size + 1.0) as usize } else { 0 };
            ((at - margin) / size) as usize..end.min(count)
        };
        let columns = span(point.x, HULK_CELL.x, COLUMNS);
        let rows = span(point.y - self.offset + ROWS_ABOVE as f32 * HULK_CELL.y, HULK_CELL.y, ROWS);
        rows.flat_map(move |row| columns.clone().map(move |column| row * COLUMNS + column))
    }

    #[inline]
    pub fn is_solid(&self, point: Vec2, margin: f32) -> bool {
        self.are_moving() && self.touched(point, margin).next().is_some()
    }

    /// Only hulks that move are there at all.
    pub fn are_moving(&self) -> bool {
        self.speed > 0.0
    }

    /// Returns the first place from `from` to `to` that is within `margin` of a plate.
    pub fn first_contact(&self, from: Vec2, to: Vec2, margin: f32) -> Option<Vec2> {
        let steps = if self.are_moving() { (from.distance(to) / HULK_CELL.x) as u16 + 1 } else { 0 };
        let mut places = (1..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps)));
        places.find(|&place| self.is_solid(place, margin))
    }

    /// Lays a hulk above the arena, on top of any that is still there, and on the other side from the last.
    pub(crate) fn lay(&mut self, hulk: Hulk, random: &mut Random) {
        let room = COLUMNS - hulk[0].len();
        let inset = random.below(room / 2 + 1);
        self.was_on_the_left = !self.was_on_the_left;
        let left = if self.was_on_the_left { inset } else { room - inset };
        let highest = self.plates.iter().position(|plate| plate.health > 0.0).map(|index| index / COLUMNS);
        let joins = highest.filter(|&row| row < ROWS_ABOVE - 1);
        let Some(top) = joins.unwrap_or(ROWS_ABOVE - 1).checked_sub(hulk.len()) else { return };
        for (row, line) in hulk.iter().enumerate() {
            for (column, code) in line.bytes().enumerate().filter(|&(_, code)| code != b' ') {
                self.plates[(top + row) * COLUMNS + left + column] =
                    Plate { code, health: 1.0, flash_ticks: 0 };
            }
        }
    }

    fn scroll(&mut self) {
        self.offset += self.speed * TICK;
        if self.offset >= HULK_CELL.y {
            self.offset -= HULK_CELL.y;
            self.plates.rotate_right(COLUMNS);
            self.plates[..COLUMNS].fill(Plate::default());
        }
        for plate in &mut self.plates {
            plate.flash_ticks = plate.flash_ticks.saturating_sub(1);
        }
    }

    /// Whether the plate is joined to too few others to hold together. At the bottom edge more may be out of sight.
    fn is_in_a_small_piece(&self, index: usize) -> bool {
        let mut piece = ArrayVec::<usize, { LEAST_IN_A_PIECE - 1 }>::from_iter([index]);
        let mut next = 0;
        while let Some(&plate) = piece.get(next) {
            next += 1;
            for neighbour in self.touched(self.place_of(plate), HULK_CELL.x) {
                let is_at_the_bottom = neighbour / COLUMNS == ROWS - 1;
                if is_at_the_bottom || !piece.contains(&neighbour) && piece.try_push(neighbour).is_err() {
                    return false;
                }
            }
        }
        true
    }

    /// Returns how far a ship gets from `from` toward `to`, sliding along any plate in its way.
    fn slide(&self, from: Vec2, to: Vec2) -> Vec2 {
        let step = (to - from) * (1.0 / f32::from(SLIDING_STEPS));
        let mut pos = from;
        for _ in 0..SLIDING_STEPS {
            for part in [vec2(step.x, 0.0), vec2(0.0, step.y)] {
                if !self.is_solid(pos + part, SHIP_RADIUS) {
                    pos += part;
                }
            }
        }
        pos
    }
}

pub(super) fn run(combat: &mut Combat, rule: &HulkRule, pace: f32) {
    let random = &mut combat.cx.random.zone;
    let hulks = &mut combat.field.terrain.forces.hulks;
    hulks.speed = rule.speed;
    hulks.scroll();
    hulks.next_in -= rule.speed * pace * TICK;
    if hulks.next_in < 0.0 {
        let hulk = random.pick(rule.hulks);
        hulks.lay(hulk, random);
        hulks.next_in = hulk.len() as f32 * HULK_CELL.y + rule.gap;
    }
    for id in combat.players.ids() {
        block_ship(combat, id, rule);
    }
    for enemy in 0..combat.enemies.len() {
        meet_enemy(combat, enemy);
    }
    let hulks = &mut combat.field.terrain.forces.hulks;
    for index in (combat.cx.tick as usize % PIECE_CHECK_TICKS..COLUMNS * ROWS).step_by(PIECE_CHECK_TICKS) {
        if hulks.plates[index].health > 0.0 && hulks.is_in_a_small_piece(index) {
            hulks.plates[index].health = 0.0;
            combat.cx.emit(Event::Crumbled { at: hulks.place_of(index) });
        }
    }
}

fn block_ship(combat: &mut Combat, id: PlayerId, rule: &HulkRule) {
    let forces = &combat.field.terrain.forces;
    let (hulks, player) = (&forces.hulks, &mut combat.players[id]);
    let (prev, pos) = (player.ship().prev, player.ship().pos);
    if hulks.is_solid(pos, SHIP_RADIUS) {
        let push = if hulks.is_solid(prev, SHIP_RADIUS) { hulks.speed * TICK + 0.1 } else { 0.0 };
        player.push_to(hulks.slide(FLIGHT_AREA.clamp(prev + Vec2::DOWN * push), pos));
    }
    let pos = player.ship().pos;
    let prow =
        hulks.plates_near(pos, SHIP_RADIUS + PROW_REACH).find(|(_, plate)| plate.part() == HulkPart::Prow);
    if let Some((at, _)) = prow {
        player.take_hit(
            rule.prow_damage * combat.cx.conditions.enemy_damage,
            forces.cause(),
            at,
            &mut combat.cx,
        );
        // The ship breaks the prow round it, so that one mistake is one hit.
        wear(combat, rule, pos, CRATER_RADIUS, f32::MAX);
    } else if hulks.is_solid(pos, SHIP_RADIUS) {
        // A ship that is pinned against the bottom edge breaks through.
        wear(combat, rule, pos, SHIP_RADIUS, f32::MAX);
    }
}

/// A flock's member that flies into a hulk dies, unless it hatched there. Any other enemy is slowed.
fn meet_enemy(combat: &mut Combat, enemy: usize) {
    let (hulks, enemies) = (&combat.field.terrain.forces.hulks, &mut *combat.enemies);
    let (pos, margin) = (enemies.pos[enemy], enemies.radius[enemy] * 0.6);
    if !hulks.is_solid(pos, margin) || !enemies.is_alive(enemy) || !ARENA.contains(pos) {
        return;
    }
    if !enemies.kind[enemy].is_flock() {
        enemies.hold_back(enemy, SCRAPING_PACE);
    } else if !hulks.is_solid(enemies.prev[enemy] + Vec2::DOWN * (hulks.speed * TICK), margin) {
        let (hull, by) = (enemies.hull[enemy], combat.hit_by_force(pos, 0.0).by);
        combat::wound(combat, enemy, hull, by);
    }
}

/// Damages each plate within `margin` of `at`. An `amount` of 1.0 destroys a plain plate, and tougher parts need more.
/// Returns whether any plate was hit.
fn wear(combat: &mut Combat, rule: &HulkRule, at: Vec2, margin: f32, amount: f32) -> bool {
    let mut was_touched = false;
    for index in combat.forces().hulks.cells_under(at, margin) {
        let hulks = &mut combat.field.terrain.forces.hulks;
        let place = hulks.place_of(index);
        let plate = &mut hulks.plates[index];
        // The corners of a wide square are spared, so that a blast leaves a round crater.
        if plate.health <= 0.0 || !place.is_within(margin + HULK_CELL.y, at) || place.y < 0.0 {
            continue;
        }
        was_touched = true;
        plate.health = (plate.health - amount / plate.toughness()).max(0.0);
        plate.flash_ticks = FLASH_TICKS;
        if plate.health == 0.0 {
            let is_a_magazine = plate.part() == HulkPart::Magazine;
            combat.cx.emit(Event::Crumbled { at: place });
            if is_a_magazine {
                set_off_magazine(combat, rule, place);
            }
        }
    }
    was_touched
}

fn set_off_magazine(combat: &mut Combat, rule: &HulkRule, at: Vec2) {
    let magazine = Actor::at(at, 0.0, combat.forces().cause());
    combat.field.place_mark(magazine, rule.blast, combat.players.nearest(at), &mut combat.cx);
    wear(combat, rule, at, CRATER_RADIUS, 1.0);
}

/// Deals a hit to the plates within `radius` of a place, and returns whether there were any.
#[inline]
pub(crate) fn carve_hulks(combat: &mut Combat, hit: Hit, at: Vec2, radius: f32) -> bool {
    let Some(Mechanism::Hulks(rule)) = combat.forces().rule.map(|rule| rule.mechanism) else { return false };
    let damage = hit.damage * combat.players.stats(hit.by).factor(Stat::Damage);
    wear(combat, &rule, at, radius, damage / (rule.plating * combat.cx.conditions.hazard_power))
}

/// Deals a hit to the first plates on the way from `from` to `to`.
pub(crate) fn carve_along(combat: &mut Combat, hit: Hit, from: Vec2, to: Vec2, radius: f32) {
    if let Some(at) = combat.forces().hulks.first_contact(from, to, radius) {
        carve_hulks(combat, hit, at, radius);
    }
}
