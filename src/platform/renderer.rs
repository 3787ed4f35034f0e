//! Draws a frame's quads through macroquad's `draw_mesh`, with one material and one texture, over its scenery.
//! Colours are premultiplied, so solid glyphs, added light and boxes can share a draw call.

mod atlas;
mod crowd;
mod letters;
mod scenery;

use macroquad::camera::{Camera, Camera2D, set_camera, set_default_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{Vec4, vec2, vec3, vec4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc, UniformType,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{RenderTarget, Texture2D, render_target};
use macroquad::window::clear_background;

use atlas::{CELLS, Cell};
use crowd::CrowdBatch;
use letters::BakedLetters;
use scenery::SceneryPainter;

use crate::view::{Colour, Figure, Frame, Quad, Viewport};

/// macroquad copies each mesh, which is quickest while the mesh is still in the processor's nearest cache.
const QUADS_A_MESH: usize = 64;
/// macroquad joins meshes into a draw call until one more would fill it. Its indices wrap past 65,536 vertices.
const QUADS_A_CALL: usize = 12_000;
pub const VERTEX_CAPACITY: usize = QUADS_A_CALL * 4;
pub const INDEX_CAPACITY: usize = QUADS_A_CALL * TRIANGLES.len();
/// A smaller crowd goes with the meshes. Its batch would take two more draw calls, and paints more slowly.
const LEAST_BATCHED_CROWD: usize = 1_500;
const TRIANGLES: [u16; 6] = [0, 1, 3, 0, 3, 2];

const FRAGMENT_SHADER: &str = include_str!("renderer/fragment.glsl");

fn vertex_shader(definitions: &str) -> String {
    format!(
        "#version 100\n{}\n{definitions}\n{}",
        atlas::shader_constants(),
        include_str!("renderer/vertex.glsl")
    )
}

fn uniforms() -> Vec<UniformDesc> {
    vec![
        UniformDesc::new("pixels_per_unit", UniformType::Float1),
        UniformDesc::new("cells", UniformType::Float4).array(CELLS.len()),
    ]
}

fn blending() -> PipelineParams {
    let blend =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    PipelineParams { color_blend: Some(blend), ..Default::default() }
}

fn glyph_material() -> Material {
    let vertex = &vertex_shader("");
    let params = MaterialParams { pipeline_params: blending(), uniforms: uniforms(), textures: Vec::new() };
    let material = load_material(ShaderSource::Glsl { vertex, fragment: FRAGMENT_SHADER }, params)
        .expect("the graphics driver refused the game's shader");
    material.set_uniform_array("cells", &CELLS.map(Vec4::from));
    material
}

/// Every vertex lies at the quad's centre, and the vertex shader moves it out. `position.z` is four times the figure's
/// number plus the corner's, `uv` is the quad's upward direction, and `normal` holds the figure's measures.
#[inline(always)]
fn vertex_of(quad: &Quad, corner: f32) -> Vertex {
    let (first, normal) = match quad.figure {
        Figure::Glyph { code, bank, size, glow, edge } => {
            (0.0, vec4(size, glow, u16::from_le_bytes([code, bank]).into(), (edge as u8).into()))
        }
        Figure::Box { half, corner, stroke } => (4.0, vec4(half.x, half.y, corner, stroke)),
        Figure::Halo { half } => (8.0, vec4(half.x, half.y, 0.0, 0.0)),
        Figure::Shadow { radius } => (8.0, vec4(radius, radius, 0.0, 1.0)),
    };
    Vertex {
        position: vec3(quad.centre.x, quad.centre.y, first + corner),
        uv: vec2(quad.up.x, quad.up.y),
        color: quad.colour.bytes(),
        normal,
    }
}

/// Returns a camera that maps stage units to the texture, or without one to the window.
fn camera(viewport: &Viewport, render_target: Option<RenderTarget>) -> Camera2D {
    let visible = viewport.visible();
    // macroquad turns a texture's picture upside down, but the scenery's shader doesn't, so this undoes that.
    let down = if render_target.is_some() { -2.0 } else { 2.0 };
    Camera2D {
        target: vec2(visible.centre().x, visible.centre().y),
        zoom: vec2(2.0 / visible.w, down / visible.h),
        render_target,
        ..Default::default()
    }
}

pub struct Renderer {
    material: Material,
    mesh: Mesh,
    atlas: Texture2D,
    letters: BakedLetters,
    /// OpenGL 2 can't draw instances, so there this is `None` and the crowd is drawn as meshes too.
    crowd: Option<CrowdBatch>,
    /// This is `None` if the driver refused its shader.
    scenery: Option<SceneryPainter>,
}

impl Renderer {
    pub fn new() -> Renderer {
        let atlas = atlas::texture();
        let crowd = CrowdBatch::new(&atlas);
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas.clone()) };
        Renderer {
            material: glyph_material(),
            mesh,
            atlas,
            letters: BakedLetters::new(),
            crowd,
            scenery: SceneryPainter::new(),
        }
    }

    pub fn draw(&mut self, frame: &Frame, viewport: &Viewport) {
        self.draw_through(&camera(viewport, None), frame, viewport);
    }

    /// Draws a frame that has no crowd off the screen, and returns its pixels as RGBA, from the top row down.
    pub fn photograph(&mut self, frame: &Frame, viewport: &Viewport) -> Vec<u8> {
        let target = render_target(viewport.size.x as u32, viewport.size.y as u32);
        let camera = camera(viewport, Some(target.clone()));
        self.draw_through(&camera, frame, viewport);
        // This finishes the drawing, and lets go of the texture, which the next frame would find deleted.
        set_default_camera();
        let image = target.texture.get_texture_data();
        let rows = image.bytes.rchunks(usize::from(image.width) * 4);
        rows.flat_map(|row| row.as_chunks().0)
            .flat_map(|&[red, green, blue, _]| [red, green, blue, u8::MAX])
            .collect()
    }

    fn draw_through(&mut self, camera: &Camera2D, frame: &Frame, viewport: &Viewport) {
        self.letters.follow(&frame.letters, &self.atlas);
        // The scenery's texture is drawn first, as a phone that leaves the window and comes back must store and reload it.
        let scenery = self.scenery.as_mut().zip(frame.scenery.as_ref());
        let cells = scenery.and_then(|(painter, scenery)| painter.compute(scenery, &frame.light, viewport));
        set_camera(camera);
        clear_background(Colour::GROUND.bytes().into());
        if let Some(cells) = cells {
            cells.paint();
        }
        self.material.set_uniform("pixels_per_unit", viewport.scale());
        gl_use_material(&self.material);
        let (quads, crowd) = (frame.quads(), frame.crowd());
        if self.crowd.is_none() || crowd.len() < LEAST_BATCHED_CROWD {
            return self.draw_meshes(quads);
        }
        self.draw_meshes(&quads[..crowd.start]);
        if let Some(batch) = &self.crowd {
            batch.draw(&quads[crowd.clone()], camera.matrix(), viewport.scale());
        }
        self.draw_meshes(&quads[crowd.end..]);
    }

    fn draw_meshes(&mut self, quads: &[Quad]) {
        for quads in quads.chunks(QUADS_A_MESH) {
            self.resize_mesh(quads.len());
            for (vertices, quad) in self.mesh.vertices.as_chunks_mut().0.iter_mut().zip(quads) {
                let corner = |number| vertex_of(quad, number);
                *vertices = [corner(0.0), corner(1.0), corner(2.0), corner(3.0)];
            }
            draw_mesh(&self.mesh);
        }
    }

    fn resize_mesh(&mut self, quads: usize) {
        let Mesh { vertices, indices, .. } = &mut self.mesh;
        let added = (vertices.len() / 4..quads).map(|quad| TRIANGLES.map(|corner| quad as u16 * 4 + corner));
        indices.extend(added.flatten());
        indices.truncate(quads * TRIANGLES.len());
        vertices.resize(quads * 4, Vertex::new(0.0, 0.0, 0.0, 0.0, 0.0, Default::default()));
    }
}
