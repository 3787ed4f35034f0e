//! What follows from a boss's drawings: where each glyph sits, what it touches, and which make up a part.

use arrayvec::ArrayVec;

use super::skeleton::Skeleton;
use crate::base::{Vec2, sin, vec2};
use crate::content::{Body, CORE, EnemyId, GLYPH_STEP, Material, Mount, RowCache, Rules, Section};

/// Glyphs are joined if they are this near at rest, which means side by side or corner to corner.
const JOINING_DISTANCE: f32 = 19.5;

/// The core's index among an anatomy's organs.
pub const CORE_ORGAN: usize = 0;

/// One glyph of a body.
#[derive(Debug)]
pub struct Cell {
    /// The ASCII character.
    pub code: u8,
    pub colour: u32,
    /// The colour behind the character.
    pub fill: u32,
    pub material: Material,
    /// The material's toughness, varied from patch to patch by `Material::grain`.
    pub toughness: f32,
    pub organ: Option<usize>,
    /// The glyph's offset from the core and its upward direction, with the body at rest.
    pub rest: (Vec2, Vec2),
    pub neighbours: ArrayVec<u16, 16>,
    pub mount: Mount,
    /// The index of the bone that carries the glyph.
    pub(super) bone: usize,
    /// Like `rest`, but relative to that bone.
    pub(super) on_bone: (Vec2, Vec2),
    /// An anchor stays up by itself. Any other glyph falls off unless standing glyphs connect it to one.
    pub(super) is_anchor: bool,
    /// The index of the drawing that it is in, among the body's `sections`.
    section: usize,
    part: Option<u8>,
}

/// One instance of a part, such as a single gun.
#[derive(Debug)]
pub struct Organ {
    /// The index of its kind among the body's `parts`.
    pub part: u8,
    /// The indices of its cells, in the order of the drawing.
    pub cells: Vec<usize>,
}

#[derive(Debug)]
pub struct Anatomy {
    pub body: &'static Body,
    pub cells: Vec<Cell>,
    pub organs: Vec<Organ>,
}

static ANATOMIES: RowCache<Anatomy, { EnemyId::COUNT }> = RowCache::empty();

/// Returns each glyph of a drawing as its character, its row, and its sideways distance from the middle.
fn glyphs(art: &[&str]) -> impl Iterator<Item = (u8, usize, f32)> {
    art.iter().enumerate().flat_map(|(row, line)| {
        let across = |column: usize| (column as f32 - (line.len() - 1) as f32 / 2.0) * GLYPH_STEP.x;
        line.bytes()
            .enumerate()
            .filter(|glyph| glyph.1 != b' ')
            .map(move |(column, code)| (code, row, across(column)))
    })
}

/// Smooth noise from -1 to 1, in patches a few glyphs across.
fn patch_at(across: f32, down: f32) -> f32 {
    sin(across * 0.075 + 1.8 * sin(down * 0.03))
}

impl Anatomy {
    pub fn of(kind: EnemyId) -> Option<&'static Anatomy> {
        let body = kind.body()?;
        Some(ANATOMIES.get_or_init(kind, || Anatomy::new(body)))
    }

    /// Works out every boss's anatomy beforehand, so that no battle has to stop for it.
    pub(super) fn prepare(rules: &Rules) {
        for kind in rules.all_enemies() {
            Anatomy::of(kind);
        }
    }

    fn new(body: &'static Body) -> Anatomy {
        let mut anatomy = Anatomy { body, cells: Vec::new(), organs: Vec::new() };
        anatomy.lay_out();
        anatomy.join();
        for part in 0..body.parts.len() as u8 {
            anatomy.find_organs(part);
        }
        anatomy
    }

    fn lay_out(&mut self) {
        let Body { sections, skin, parts, .. } = self.body;
        let is_of = |code: u8, glyphs: &str| glyphs.as_bytes().contains(&code);
        let Section(trunk, _) = sections[0];
        let core = glyphs(trunk).filter(|&(code, ..)| is_of(code, parts[usize::from(CORE)].glyphs));
        let (sum, count) = core.fold((Vec2::ZERO, 0.0), |(sum, count), (_, row, across)| {
            (sum + vec2(across, row as f32 * GLYPH_STEP.y), count + 1.0)
        });
        let core_centre = sum * (1.0 / count);
        let bones = Skeleton::at_rest().bones(self.body);
        let mut first_bone = 0;
        for (section, &Section(art, mount)) in sections.iter().enumerate() {
            let is_jointed = matches!(mount, Mount::Limb { .. } | Mount::Tail(_));
            for (code, row, across) in glyphs(art) {
                let down = row as f32 * GLYPH_STEP.y;
                let on_bone = match mount {
                    Mount::Trunk => (vec2(across, down) - core_centre, Vec2::UP),
                    Mount::Orbit { radius, .. } => {
                        let up = Vec2::heading(-across / (radius + GLYPH_STEP.y));
                        (up * -(radius + down), up)
                    }
                    Mount::Limb { .. } | Mount::Tail(_) => (vec2(across, 0.0), Vec2::UP),
                };
                let skin = skin.iter().find(|skin| is_of(code, skin.glyphs)).unwrap_or(&skin[skin.len() - 1]);
                let part = parts.iter().position(|part| is_of(code, part.glyphs)).map(|index| index as u8);
                let bone = first_bone + if is_jointed { row } else { 0 };
                let floats = skin.material.is_hub || (matches!(mount, Mount::Orbit { .. }) && part.is_some());
                self.cells.push(Cell {
                    code,
                    colour: skin.colour,
                    fill: skin.fill,
                    material: if part.is_some() { Material::METAL } else { skin.material },
                    toughness: skin.material.toughness
                        * libm::exp2f(skin.material.grain * patch_at(across, down)),
                    organ: None,
                    rest: bones[bone].place_glyph(on_bone),
                    neighbours: ArrayVec::new(),
                    mount,
                    bone,
                    on_bone,
                    is_anchor: floats || part == Some(CORE),
                    section,
                    part,
                });
            }
            first_bone += if is_jointed { art.len() } else { 1 };
        }
    }

    /// Joins neighbouring cells within each section, and the first row of a limb or a tail to the trunk.
    fn join(&mut self) {
        for later in 0..self.cells.len() {
            let Cell { section, bone, mount, rest: (place, _), .. } = self.cells[later];
            let first_of_section = self.cells.iter().find(|cell| cell.section == section);
            let is_root = !matches!(mount, Mount::Orbit { .. })
                && first_of_section.is_some_and(|first| first.bone == bone);
            for earlier in 0..later {
                let other = &self.cells[earlier];
                let may_join = other.section == section || (is_root && other.section == 0);
                if may_join && other.rest.0.is_within(JOINING_DISTANCE, place) {
                    self.cells[earlier].neighbours.push(later as u16);
                    self.cells[later].neighbours.push(earlier as u16);
                }
            }
        }
    }

    /// Makes an organ of each connected group of the part's cells.
    fn find_organs(&mut self, part: u8) {
        let is_free = |cell: &Cell| cell.part == Some(part) && cell.organ.is_none();
        while let Some(first) = self.cells.iter().position(is_free) {
            let mut cells = Vec::new();
            let mut next = vec![first];
            while let Some(cell) = next.pop() {
                if is_free(&self.cells[cell]) {
                    self.cells[cell].organ = Some(self.organs.len());
                    next.extend(self.cells[cell].neighbours.iter().copied().map(usize::from));
                    cells.push(cell);
                }
            }
            cells.sort_unstable();
            self.organs.push(Organ { part, cells });
        }
    }
}
