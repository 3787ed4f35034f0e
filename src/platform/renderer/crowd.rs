//! Draws the crowd, which is a battle's shots, pickups and enemies, as one instanced batch with the usual shaders.
//! `draw_mesh` needs four vertices a glyph and copies them twice, which is too slow for it: see docs/speed.md.

use macroquad::math::Mat4;
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline, ShaderMeta,
    ShaderSource, UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute,
    VertexFormat, VertexStep,
};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

use super::{CELLS, Cell, FRAGMENT_SHADER, TRIANGLES, blending, uniforms, vertex_shader};
use crate::view::{MOST_QUADS, Quad};

const CORNERS: [f32; 4] = [0.0, 1.0, 2.0, 3.0];
/// The first attribute is a corner's number. The rest are the fields of a `Quad`, one for each instance.
const ATTRIBUTES: [VertexAttribute; 6] = [
    VertexAttribute::with_buffer("corner_number", VertexFormat::Float1, 0),
    VertexAttribute::with_buffer("position", VertexFormat::Float2, 1),
    VertexAttribute::with_buffer("texcoord", VertexFormat::Float2, 1),
    VertexAttribute::with_buffer("color0", VertexFormat::Byte4, 1),
    VertexAttribute::with_buffer("variant", VertexFormat::Byte4, 1),
    VertexAttribute::with_buffer("normal", VertexFormat::Float4, 1),
];
const _: () = assert!(size_of::<Quad>() == 40, "`ATTRIBUTES` must cover a quad exactly");

/// The fields are in the order in which they are declared to the shader.
#[repr(C)]
struct Uniforms {
    pixels_per_unit: f32,
    cells: [Cell; CELLS.len()],
    projection: [f32; 16],
}

// SAFETY, for this file: `get_internal_gl` is held only while nothing else calls macroquad.

pub struct CrowdBatch {
    pipeline: Pipeline,
    bindings: Bindings,
}

impl CrowdBatch {
    pub fn new(atlas: &Texture2D) -> Option<CrowdBatch> {
        let images = vec![atlas.raw_miniquad_id()];
        let graphics = unsafe { get_internal_gl() }.quad_context;
        if !graphics.info().features.instancing {
            return None;
        }
        let mut buffer = |kind, usage, source| graphics.new_buffer(kind, usage, source);
        let vertex_buffers = vec![
            buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&CORNERS)),
            buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<Quad>(MOST_QUADS)),
        ];
        let index_buffer =
            buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&TRIANGLES));

        let uniforms = [uniforms(), vec![UniformDesc::new("Projection", UniformType::Mat4)]].concat();
        let meta = ShaderMeta { images: vec!["Texture".into()], uniforms: UniformBlockLayout { uniforms } };
        let vertex = &vertex_shader("#define IS_CROWD");
        let shader =
            graphics.new_shader(ShaderSource::Glsl { vertex, fragment: FRAGMENT_SHADER }, meta).ok()?;
        let layouts = [VertexStep::PerVertex, VertexStep::PerInstance]
            .map(|step_func| BufferLayout { step_func, ..Default::default() });
        Some(CrowdBatch {
            pipeline: graphics.new_pipeline(&layouts, &ATTRIBUTES, shader, blending()),
            bindings: Bindings { vertex_buffers, index_buffer, images },
        })
    }

    /// Draws the quads over all that macroquad has been given so far.
    pub fn draw(&self, quads: &[Quad], projection: Mat4, pixels_per_unit: f32) {
        let uniforms = Uniforms { pixels_per_unit, cells: CELLS, projection: projection.to_cols_array() };

        let mut gl = unsafe { get_internal_gl() };
        gl.flush();
        let graphics = gl.quad_context;
        graphics.buffer_update(self.bindings.vertex_buffers[1], BufferSource::slice(quads));
        graphics.begin_default_pass(PassAction::Nothing);
        graphics.apply_pipeline(&self.pipeline);
        graphics.apply_bindings(&self.bindings);
        graphics.apply_uniforms(UniformsSource::table(&uniforms));
        graphics.draw(0, TRIANGLES.len() as i32, quads.len() as i32);
        graphics.end_render_pass();
    }
}
