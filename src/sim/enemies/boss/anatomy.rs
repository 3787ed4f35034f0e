//! What follows from a boss's drawings: where each glyph sits, what it touches, and which make up a part.

use arrayvec::ArrayVec;

use super::skeleton::Skeleton;
use crate::base::{Vec2, sin, vec2};
use crate::content::{Body, CORE, EnemyId, GLYPH_STEP, Material, Mount, RowCache, Rules, Section};

/// Glyphs that are this near at rest hold on to each other: those side by side or corner to corner.
const JOINED: f32 = 19.5;

/// Its place among an anatomy's organs.
pub const CORE_ORGAN: usize = 0;

/// One glyph of a body.
#[derive(Debug)]
pub struct Cell {
    pub code: u8,
    pub colour: u32,
    pub fill: u32,
    pub material: Material,
    /// Its material's, with the grain.
    pub toughness: f32,
    pub organ: Option<usize>,
    /// Where it lies from the core, and its top, with the body at rest.
    pub rest: (Vec2, Vec2),
    pub neighbours: ArrayVec<u16, 16>,
    pub mount: Mount,
    /// The same, from the bone that carries it.
    pub(super) bone: usize,
    pub(super) on_bone: (Vec2, Vec2),
    /// Whatever is not joined to one of these falls.
    pub(super) is_anchor: bool,
    section: usize,
    part: Option<u8>,
}

/// One of a part.
#[derive(Debug)]
pub struct Organ {
    pub part: u8,
    /// In the order of the drawing.
    pub cells: Vec<usize>,
}

#[derive(Debug)]
pub struct Anatomy {
    pub body: &'static Body,
    pub cells: Vec<Cell>,
    pub organs: Vec<Organ>,
}

static ANATOMIES: RowCache<Anatomy, { EnemyId::COUNT }> = RowCache::empty();

/// Each glyph of a drawing, with its row, and how far across from the middle it is.
fn glyphs(art: &[&str]) -> impl Iterator<Item = (u8, usize, f32)> {
    art.iter().enumerate().flat_map(|(row, line)| {
        let across = |column: usize| (column as f32 - (line.len() - 1) as f32 / 2.0) * GLYPH_STEP.x;
        line.bytes()
            .enumerate()
            .filter(|glyph| glyph.1 != b' ')
            .map(move |(column, code)| (code, row, across(column)))
    })
}

/// From minus one to one, in patches a few glyphs across.
fn patch_at(across: f32, down: f32) -> f32 {
    sin(across * 0.075 + 1.8 * sin(down * 0.03))
}

impl Anatomy {
    pub fn of(kind: EnemyId) -> Option<&'static Anatomy> {
        let body = kind.body()?;
        Some(ANATOMIES.get_or_init(kind, || Anatomy::new(body)))
    }

    /// Works out every boss's beforehand, so that no battle has to stop for it.
    pub(super) fn prepare(rules: &Rules) {
        for kind in rules.all_enemies() {
            Anatomy::of(kind);
        }
    }

    fn new(body: &'static Body) -> Anatomy {
        let mut anatomy = Anatomy { body, cells: Vec::new(), organs: Vec::new() };
        anatomy.lay_out();
        anatomy.join();
        (0..body.parts.len() as u8).for_each(|part| anatomy.find_organs(part));
        anatomy
    }

    fn lay_out(&mut self) {
        let Body { sections, skin, parts, .. } = self.body;
        let is_of = |code: u8, glyphs: &str| glyphs.as_bytes().contains(&code);
        let core = glyphs(sections[0].0).filter(|glyph| is_of(glyph.0, parts[usize::from(CORE)].glyphs));
        let (sum, count) = core.fold((Vec2::ZERO, 0.0), |(sum, count), (_, row, across)| {
            (sum + vec2(across, row as f32 * GLYPH_STEP.y), count + 1.0)
        });
        let (bones, mut first_bone) = (Skeleton::at_rest().bones(self.body), 0);
        for (section, &Section(art, mount)) in sections.iter().enumerate() {
            let is_jointed = matches!(mount, Mount::Limb { .. } | Mount::Tail(_));
            for (code, row, across) in glyphs(art) {
                let down = row as f32 * GLYPH_STEP.y;
                let on_bone = match mount {
                    Mount::Trunk => (vec2(across, down) - sum * (1.0 / count), Vec2::UP),
                    Mount::Orbit { radius, .. } => {
                        let up = Vec2::heading(-across / (radius + GLYPH_STEP.y));
                        (up * -(radius + down), up)
                    }
                    Mount::Limb { .. } | Mount::Tail(_) => (vec2(across, 0.0), Vec2::UP),
                };
                let skin = skin.iter().find(|skin| is_of(code, skin.glyphs)).unwrap_or(&skin[skin.len() - 1]);
                let part = (0..).zip(*parts).find(|(_, part)| is_of(code, part.glyphs)).map(|found| found.0);
                let bone = first_bone + if is_jointed { row } else { 0 };
                let floats = skin.material.is_hub || matches!(mount, Mount::Orbit { .. }) && part.is_some();
                self.cells.push(Cell {
                    code,
                    colour: skin.colour,
                    fill: skin.fill,
                    material: if part.is_some() { Material::METAL } else { skin.material },
                    toughness: skin.material.toughness
                        * libm::exp2f(skin.material.grain * patch_at(across, down)),
                    organ: None,
                    rest: bones[bone].carry(on_bone),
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

    /// Within a section, and from the first row of a limb or a tail to the trunk.
    fn join(&mut self) {
        for later in 0..self.cells.len() {
            let Cell { section, bone, mount, rest: (place, _), .. } = self.cells[later];
            let is_root = !matches!(mount, Mount::Orbit { .. })
                && self
                    .cells
                    .iter()
                    .find(|cell| cell.section == section)
                    .is_some_and(|first| first.bone == bone);
            for earlier in 0..later {
                let other = &self.cells[earlier];
                if other.rest.0.is_within(JOINED, place)
                    && (other.section == section || is_root && other.section == 0)
                {
                    self.cells[earlier].neighbours.push(later as u16);
                    self.cells[later].neighbours.push(earlier as u16);
                }
            }
        }
    }

    fn find_organs(&mut self, part: u8) {
        let is_free = |cell: &Cell| cell.part == Some(part) && cell.organ.is_none();
        while let Some(first) = self.cells.iter().position(is_free) {
            let (mut cells, mut next) = (Vec::new(), vec![first]);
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
