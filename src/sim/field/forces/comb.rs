//! The comb: a sticky honeycomb that grows in from both sides of the arena, and hatches enemies. When a ship touches a
//! honey cell, the comb on that side catches fire.

use nanoserde::{DeBin, SerBin};

use crate::base::{Random, Vec2, vec2};
use crate::content::{ARENA, CombRule, Harm, Stat, seconds};
use crate::sim::combat::{self, Combat};
use crate::sim::{Event, TICK};

/// The distance between cells. They are hexagons in columns, and every second column lies half a cell lower.
const CELL_SPACING: Vec2 = vec2(45.0, 50.0);
const COLUMNS: usize = 13;
const ROWS: usize = 20;
/// Each wall grows this many columns deep at most, which leaves a lane between them.
const MOST_DEPTH: usize = 5;
/// Larvae lie at least this many columns from the wall, so a comb that is kept back hatches little.
const BROOD_DEPTH: usize = 2;
/// Honey lies in this column from its wall, and in these rows, which a thumb can reach.
const HONEY_DEPTH: usize = 1;
const FIRST_HONEY_ROW: usize = 9;
const HONEY_ROW_COUNT: usize = 6;
const HONEY_REACH: f32 = 42.0;
/// The comb grows this many times as fast for its first seconds, so that the player notices it at once.
const FIRST_SPURT_FACTOR: f32 = 5.0;
const FIRST_SPURT_TICKS: u16 = seconds(3.0);
/// A burning cell lights its neighbours after this long.
const SPREAD_TICKS: u8 = 5;
/// Fire and shots do their damage once in this many ticks.
const PULSE_TICKS: u32 = 6;
/// An enemy in the comb keeps this share of its speed.
const STUCK_PACE: f32 = 0.7;

/// A cell is empty unless it has some health.
#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct CombCell {
    /// This runs from one down to zero.
    pub health: f32,
    pub age_ticks: u16,
    /// The time until its larva hatches, or zero if it has none.
    pub brood_ticks: u16,
    /// The time until it has burnt away, or zero if it is not on fire.
    pub fire_ticks: u8,
    pub has_honey: bool,
}

impl CombCell {
    pub const BURNING_TICKS: u8 = 40;

    /// Whether the cell has grown and is not on fire.
    fn is_wax(&self) -> bool {
        self.health > 0.0 && self.fire_ticks == 0
    }
}

#[derive(Debug, SerBin, DeBin)]
pub struct Comb {
    /// The cells, column by column from the left.
    cells: [CombCell; COLUMNS * ROWS],
    /// How long the comb has been growing. It is zero while the zone's rule is not in force.
    age_ticks: u16,
    /// How many calls of `grow` are due, with any fraction carried to the next tick.
    growth_due: f32,
}

impl Default for Comb {
    fn default() -> Comb {
        Comb { cells: [CombCell::default(); _], age_ticks: 0, growth_due: 0.0 }
    }
}

fn place_of(index: usize) -> Vec2 {
    let (column, row) = (index / ROWS, index % ROWS);
    vec2(column as f32 * CELL_SPACING.x, (row as f32 + (column % 2) as f32 / 2.0) * CELL_SPACING.y)
}

/// Returns the index of the cell under a place, if that is in the arena.
#[inline]
fn cell_at(pos: Vec2) -> Option<usize> {
    let column = (pos.x / CELL_SPACING.x + 0.5) as usize;
    let row = (pos.y / CELL_SPACING.y + 0.5 - (column % 2) as f32 / 2.0) as usize;
    ARENA.contains(pos).then(|| column * ROWS + row.min(ROWS - 1))
}

fn neighbours(index: usize) -> impl Iterator<Item = usize> {
    let (column, row) = ((index / ROWS) as i32, (index % ROWS) as i32);
    let slant = if column % 2 == 1 { 1 } else { -1 };
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, slant), (1, slant)]
        .into_iter()
        .map(move |(across, down)| (column + across, row + down))
        .filter(|(column, row)| (0..COLUMNS as i32).contains(column) && (0..ROWS as i32).contains(row))
        .map(|(column, row)| column as usize * ROWS + row as usize)
}

/// How many columns lie between a cell and the nearer wall.
fn depth_of(index: usize) -> usize {
    (index / ROWS).min(COLUMNS - 1 - index / ROWS)
}

impl Comb {
    /// Each cell that has grown, with its place.
    pub fn cells(&self) -> impl Iterator<Item = (Vec2, CombCell)> + Clone {
        let cells = if self.age_ticks > 0 { &self.cells[..] } else { &[] };
        cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.health > 0.0)
            .map(|(index, &cell)| (place_of(index), cell))
    }

    /// Whether the comb would slow a thing at that place.
    #[inline]
    pub fn is_sticky(&self, pos: Vec2) -> bool {
        cell_at(pos).is_some_and(|index| self.cells[index].is_wax())
    }

    /// Whether the cell at that place has an empty neighbour.
    pub fn is_on_its_edge(&self, pos: Vec2) -> bool {
        cell_at(pos).is_some_and(|index| neighbours(index).any(|other| !self.cells[other].is_wax()))
    }

    /// Picks one cell at random. If it is empty it may grow, and if not it may be given a larva.
    fn grow(&mut self, rule: &CombRule, random: &mut Random) {
        let index = random.below(self.cells.len());
        let depth = depth_of(index);
        let is_attached = depth == 0 || neighbours(index).any(|other| self.cells[other].is_wax());
        let cell = &mut self.cells[index];
        if cell.health == 0.0 && is_attached && depth < MOST_DEPTH {
            *cell = CombCell { health: 1.0, ..CombCell::default() };
        } else if cell.is_wax()
            && depth >= BROOD_DEPTH
            && cell.brood_ticks == 0
            && random.chance(rule.brood_odds)
        {
            cell.brood_ticks = rule.brood_ticks;
        }
    }

    /// Gives honey to each wall that is large enough, and has neither honey nor fire.
    fn make_honey(&mut self, rule: &CombRule, random: &mut Random) {
        let half = self.cells.len() / 2;
        for (wall, column) in [(0..half, HONEY_DEPTH), (half..half * 2, COLUMNS - 1 - HONEY_DEPTH)] {
            let wall = &self.cells[wall];
            let is_due = wall.iter().filter(|cell| cell.is_wax()).count() >= rule.cells_for_honey
                && !wall.iter().any(|cell| cell.has_honey || cell.fire_ticks > 0);
            if is_due {
                let row = FIRST_HONEY_ROW + random.below(HONEY_ROW_COUNT);
                self.cells[column * ROWS + row] =
                    CombCell { health: 1.0, has_honey: true, ..CombCell::default() };
            }
        }
    }

    fn light(&mut self, index: usize) {
        let cell = &mut self.cells[index];
        if cell.is_wax() {
            *cell =
                CombCell { fire_ticks: CombCell::BURNING_TICKS, brood_ticks: 0, has_honey: false, ..*cell };
        }
    }

    /// Lights a cell's honey. The column along its wall is made whole, so that the fire reaches every patch.
    fn light_honey(&mut self, index: usize) {
        let wall = if index < self.cells.len() / 2 { 0 } else { COLUMNS - 1 };
        for cell in &mut self.cells[wall * ROWS..][..ROWS] {
            cell.health = 1.0;
        }
        self.light(index);
    }
}

pub(super) fn run(combat: &mut Combat, rule: &CombRule, pace: f32) {
    let random = &mut combat.cx.random.zone;
    let comb = &mut combat.field.terrain.forces.comb;
    comb.age_ticks = comb.age_ticks.saturating_add(1);
    let spurt = if comb.age_ticks < FIRST_SPURT_TICKS { FIRST_SPURT_FACTOR } else { 1.0 };
    comb.growth_due += rule.growth * pace * spurt * TICK;
    while comb.growth_due >= 1.0 {
        comb.growth_due -= 1.0;
        comb.grow(rule, random);
    }
    let is_a_pulse = combat.cx.tick.is_multiple_of(PULSE_TICKS);
    if is_a_pulse {
        comb.make_honey(rule, random);
        wear_by_shots(combat, rule);
    }
    age_cells(combat, rule);
    touch_ships(combat, rule);
    touch_enemies(combat, rule, is_a_pulse);
}

fn age_cells(combat: &mut Combat, rule: &CombRule) {
    for index in 0..COLUMNS * ROWS {
        let comb = &mut combat.forces().comb;
        let before = comb.cells[index];
        let cell = &mut comb.cells[index];
        cell.age_ticks = cell.age_ticks.saturating_add(1);
        cell.brood_ticks = cell.brood_ticks.saturating_sub(1);
        cell.fire_ticks = cell.fire_ticks.saturating_sub(1);
        if before.fire_ticks == 1 {
            *cell = CombCell::default();
        } else if before.fire_ticks == CombCell::BURNING_TICKS - SPREAD_TICKS {
            for neighbour in neighbours(index) {
                comb.light(neighbour);
            }
        } else if before.brood_ticks == 1 {
            combat.spawner().announce_at(rule.brood, place_of(index));
        }
    }
}

/// Shots fly through the comb, and wear away what they pass.
fn wear_by_shots(combat: &mut Combat, rule: &CombRule) {
    let comb = &mut combat.field.terrain.forces.comb;
    for shot in combat.firepower.shots().rows() {
        let Some(index) = cell_at(shot.pos) else { continue };
        let cell = &mut comb.cells[index];
        if cell.is_wax() && !cell.has_honey {
            let damage = shot.damage * combat.players.stats(shot.attacker()).factor(Stat::Damage);
            cell.health -= damage / (rule.toughness * combat.cx.conditions.hazard_power);
            if cell.health <= 0.0 {
                *cell = CombCell::default();
                combat.cx.emit(Event::Crumbled { at: place_of(index) });
            }
        }
    }
}

fn touch_ships(combat: &mut Combat, rule: &CombRule) {
    let cause = combat.forces().cause();
    let comb = &mut combat.field.terrain.forces.comb;
    for player in combat.players.iter_mut() {
        let ship = player.ship().pos;
        let Some(under) = cell_at(ship) else { continue };
        let is_touched =
            |&index: &usize| comb.cells[index].has_honey && ship.is_within(HONEY_REACH, place_of(index));
        if let Some(honey) = neighbours(under).chain([under]).find(is_touched) {
            comb.light_honey(honey);
            combat.cx.emit_for(player.id(), Event::CombLit { at: place_of(honey) });
        }
        if comb.cells[under].is_wax() {
            player.web();
            player.drain(
                Harm::Poison,
                rule.poison * combat.cx.conditions.enemy_damage,
                cause,
                &mut combat.cx,
            );
        }
    }
}

fn touch_enemies(combat: &mut Combat, rule: &CombRule, is_a_pulse: bool) {
    for enemy in 0..combat.enemies.len() {
        let pos = combat.enemies.pos[enemy];
        let Some(cell) = cell_at(pos).map(|index| combat.field.terrain.forces.comb.cells[index]) else {
            continue;
        };
        if cell.fire_ticks > 0 && is_a_pulse {
            combat::strike(combat, enemy, combat.hit_by_force(pos, rule.fire_damage));
        } else if cell.is_wax() && combat.enemies.kind[enemy] != rule.brood {
            combat.enemies.hold_back(enemy, STUCK_PACE);
        }
    }
}
