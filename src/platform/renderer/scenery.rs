//! Paints the scenery in two passes. The first works out a colour and a glyph for each cell, in a small texture with the
//! far layer above the near one. The second covers the window with those glyphs.

use macroquad::camera::{Camera2D, set_camera};
use macroquad::color::WHITE;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec2, vec2, vec3, vec4};
use macroquad::miniquad::{ShaderSource, UniformDesc, UniformType};
use macroquad::texture::{
    DrawTextureParams, FilterMode, RenderTarget, Texture2D, draw_texture_ex, render_target,
};

use super::atlas;
use crate::base::Rect;
use crate::content::Landscape;
use crate::view::scenery::{LIT_AREA, LIT_GRID, MOST_RIPPLES, SCENERY_CELL, Scenery, Texels, shader_of};
use crate::view::{Colour, Viewport, scatter};

const VERTEX_SHADER: &str = include_str!("scenery/vertex.glsl");
/// `cells.glsl` counts on this size, and on the last row and column of the noise being the same as the first.
const NOISE_SIDE: u32 = 128;

/// What depends on the window's size. A cell is a whole number of pixels, so that small glyphs stay crisp.
struct Grid {
    viewport: Viewport,
    cell_pixels: Vec2,
    /// The number of rows in the far layer. The near layer has one more, as it scrolls by parts of a row.
    rows: f32,
    /// The first pass draws into this, with a texel for each cell.
    cells: RenderTarget,
    /// A strip of the glyphs, at the size of a cell.
    glyphs: Texture2D,
}

impl Grid {
    fn new(viewport: &Viewport) -> Grid {
        let cell_pixels =
            (vec2(SCENERY_CELL.x, SCENERY_CELL.y) * viewport.scale()).round().max(vec2(2.0, 3.0));
        let count = (vec2(viewport.size.x, viewport.size.y) / cell_pixels).ceil().max(Vec2::ONE);
        let cells = render_target(count.x as u32, count.y as u32 * 2 + 1);
        let glyphs = atlas::strip(cell_pixels.x as usize, cell_pixels.y as usize);
        cells.texture.set_filter(FilterMode::Nearest);
        glyphs.set_filter(FilterMode::Nearest);
        Grid { viewport: *viewport, cell_pixels, rows: count.y, cells, glyphs }
    }
}

pub struct SceneryPainter {
    /// Each landscape's material is compiled when it is first wanted, and is `None` if the driver refused it.
    landscape_materials: Vec<(Landscape, Option<Material>)>,
    glyph_material: Material,
    noise: Texture2D,
    light: Texture2D,
    grid: Option<Grid>,
}

/// Returns `None` if the driver refuses the shader. The game then goes on without that scenery.
fn material(fragment: &str, uniforms: Vec<UniformDesc>, textures: &[&str]) -> Option<Material> {
    let textures = textures.iter().map(ToString::to_string).collect();
    let params = MaterialParams { uniforms, textures, ..Default::default() };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params).ok()
}

fn landscape_material(landscape: Landscape, light: &Texture2D) -> Option<Material> {
    let named = |names: &[&str], kind| names.iter().map(|name| UniformDesc::new(name, kind)).collect();
    let uniforms: [Vec<_>; 4] = [
        named(&["lit_area", "grid", "extent"], UniformType::Float4),
        named(&["scroll", "current"], UniformType::Float3),
        named(
            &["seconds", "progress", "variant", "brightness", "haze", "flashes", "colour_blind"],
            UniformType::Float1,
        ),
        vec![UniformDesc::new("ripples", UniformType::Float4).array(MOST_RIPPLES)],
    ];
    let material = material(&shader_of(landscape), uniforms.concat(), &["Light", "Glyphs"])?;
    material.set_texture("Light", light.clone());
    material.set_uniform("lit_area", vec4(LIT_AREA.x, LIT_AREA.y, LIT_AREA.w, LIT_AREA.h));
    Some(material)
}

fn noise() -> Texture2D {
    let byte = |index: u32| {
        let (column, row) =
            (index / 4 % NOISE_SIDE % (NOISE_SIDE - 1), index / 4 / NOISE_SIDE % (NOISE_SIDE - 1));
        (scatter((row * NOISE_SIDE + column) * 4 + index % 4 + 1) * 256.0) as u8
    };
    let bytes: Vec<u8> = (0..NOISE_SIDE * NOISE_SIDE * 4).map(byte).collect();
    Texture2D::from_rgba8(NOISE_SIDE as u16, NOISE_SIDE as u16, &bytes)
}

/// Draws the texture over `area`, which is in shares of the target's size.
fn cover(area: Rect, texture: &Texture2D) {
    let params = DrawTextureParams { dest_size: Some(vec2(area.w, area.h)), ..Default::default() };
    draw_texture_ex(texture, area.x, area.y, WHITE, params);
}

impl SceneryPainter {
    pub fn new() -> Option<SceneryPainter> {
        let uniforms = vec![
            UniformDesc::new("window", UniformType::Float4),
            UniformDesc::new("near_shift", UniformType::Float1),
            UniformDesc::new("haze", UniformType::Float1),
            UniformDesc::new("ground", UniformType::Float3),
        ];
        let glyph_material = material(include_str!("scenery/glyphs.glsl"), uniforms, &["Glyphs"])?;
        let [red, green, blue, _] = Colour::GROUND.bytes().map(|part| f32::from(part) / 255.0);
        glyph_material.set_uniform("ground", vec3(red, green, blue));
        let dark = vec![0; size_of::<Texels>()];
        let light = Texture2D::from_rgba8(LIT_GRID.0 as u16, LIT_GRID.1 as u16, &dark);
        Some(SceneryPainter {
            landscape_materials: Vec::new(),
            glyph_material,
            noise: noise(),
            light,
            grid: None,
        })
    }

    fn material_of(&mut self, landscape: Landscape) -> Option<Material> {
        if let Some((_, material)) = self.landscape_materials.iter().find(|entry| entry.0 == landscape) {
            return material.clone();
        }
        let material = landscape_material(landscape, &self.light);
        self.landscape_materials.push((landscape, material.clone()));
        material
    }

    /// Makes the first pass, which changes the camera. Returns `None` if there is nothing to paint.
    pub fn compute(&mut self, scenery: &Scenery, light: &Texels, viewport: &Viewport) -> Option<Cells<'_>> {
        let material = self.material_of(scenery.landscape)?;
        self.compute_cells(&material, scenery, light, viewport);
        Some(Cells { grid: self.grid.as_ref()?, material: &self.glyph_material, scenery: *scenery })
    }

    fn compute_cells(&mut self, material: &Material, scenery: &Scenery, light: &Texels, viewport: &Viewport) {
        if self.grid.as_ref().is_some_and(|grid| grid.viewport != *viewport) {
            self.grid = None;
        }
        let grid = self.grid.get_or_insert_with(|| Grid::new(viewport));
        self.light.update_from_bytes(LIT_GRID.0 as u32, LIT_GRID.1 as u32, light.as_flattened());

        let corner = viewport.visible();
        let cell = grid.cell_pixels / viewport.scale();
        let extent = scenery.extent;
        let rows_scrolled = (scenery.travel * viewport.scale()).round() / grid.cell_pixels.y;
        material.set_texture("Glyphs", grid.glyphs.clone());
        material.set_uniform("grid", vec4(corner.x, corner.y, cell.x, cell.y));
        material
            .set_uniform("scroll", vec3(grid.rows, rows_scrolled.floor(), rows_scrolled.fract() * cell.y));
        material.set_uniform(
            "extent",
            vec4(extent.centre().x, extent.centre().y, extent.w / 2.0, extent.h / 2.0),
        );
        let ripples =
            scenery.ripples.map(|wave| vec4(wave.centre.x, wave.centre.y, wave.radius, wave.strength));
        material.set_uniform("current", vec3(scenery.eye.x, scenery.eye.y, scenery.eye_blend));
        material.set_uniform_array("ripples", &ripples);
        for (name, value) in [
            ("seconds", scenery.seconds),
            ("progress", scenery.progress),
            ("variant", scenery.variant as f32),
            ("brightness", scenery.brightness),
            ("haze", scenery.haze),
            ("flashes", f32::from(scenery.flashes)),
            ("colour_blind", f32::from(scenery.is_colour_blind)),
        ] {
            material.set_uniform(name, value);
        }
        let shown = vec2(viewport.size.x, viewport.size.y) / grid.cell_pixels;
        let texels = grid.cells.texture.size();
        self.glyph_material.set_uniform("window", vec4(shown.x, shown.y, 1.0 / texels.x, 1.0 / texels.y));
        self.glyph_material.set_uniform("near_shift", grid.rows + 1.0 - rows_scrolled.fract());

        set_camera(&Camera2D { render_target: Some(grid.cells.clone()), ..Default::default() });
        gl_use_material(material);
        cover(Rect::new(0.0, 0.0, 1.0, 1.0), &self.noise);
    }
}

/// The result of the first pass.
pub struct Cells<'a> {
    grid: &'a Grid,
    material: &'a Material,
    scenery: Scenery,
}

impl Cells<'_> {
    pub fn paint(self) {
        let Cells { grid, material, scenery } = self;
        let window = grid.viewport.visible();
        let extent = scenery.extent;
        let share = |point| {
            let point = window.clamp(point);
            vec2((point.x - window.x) / window.w, (point.y - window.y) / window.h)
        };
        let (from, to) = (share(extent.at(0.0, 0.0)), share(extent.at(extent.w, extent.h)));
        material.set_uniform("haze", scenery.haze);
        material.set_texture("Glyphs", grid.glyphs.clone());
        gl_use_material(material);
        cover(Rect::new(from.x, from.y, to.x - from.x, to.y - from.y), &grid.cells.texture);
    }
}
