//! Draws a frame in one call. Its quads go to the graphics card as they are, each an instance of one square.
//! Colours are premultiplied, so solid glyphs, added light and boxes can share that call.

use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType, BufferUsage,
    Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat, VertexStep,
    window,
};

use crate::base::{Vec2, vec2};
use crate::view::{Frame, MOST_QUADS, Quad, Viewport};

/// A glyph's top left corner in ems from its centre, then its width and height in texels.
type Cell = [f32; 4];

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// Undoes `pack` in `build.rs`. The distance goes in the colour, and the glow in alpha.
fn unpack_atlas(graphics: &mut dyn RenderingBackend) -> TextureId {
    let (width, height) = ATLAS_SIZE;
    let (distances, surprises) =
        include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin")).split_at(width * height);
    let mut texels: Vec<[u8; 4]> = Vec::with_capacity(distances.len());
    for (&distance, surprise) in distances.iter().zip(surprises) {
        let glow = |back: usize| texels.len().checked_sub(back).map_or(0, |earlier| texels[earlier][3]);
        let glow = surprise.wrapping_add(glow(1)).wrapping_add(glow(width)).wrapping_sub(glow(width + 1));
        texels.push([distance, distance, distance, glow]);
    }
    graphics.new_texture_from_rgba8(width as u16, height as u16, texels.as_flattened())
}

const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// A corner from the first buffer, and a `Quad` from the second.
const ATTRIBUTES: [VertexAttribute; 5] = [
    VertexAttribute::with_buffer("corner", VertexFormat::Float2, 0),
    VertexAttribute::with_buffer("centre_and_up", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("bytes_of_colour", VertexFormat::Byte4, 1),
    VertexAttribute::with_buffer("figure_and_code", VertexFormat::Byte4, 1),
    VertexAttribute::with_buffer("measures", VertexFormat::Float4, 1),
];
const _: () = assert!(size_of::<Quad>() == 16 + 4 + 4 + 16);

#[repr(C)]
struct Uniforms {
    /// Where the stage's origin lies in clip space, and how far a pixel goes there.
    origin: Vec2,
    pixel: Vec2,
    pixels_per_unit: f32,
    cells: [Cell; CELLS.len()],
}

/// It follows the version and `ATLAS_CONSTANTS`. `measures` are the fields of a `Figure`, in order.
const VERTEX_SHADER: &str = "
attribute vec2 corner;
attribute vec4 centre_and_up;
attribute vec4 bytes_of_colour;
attribute vec4 figure_and_code;
attribute vec4 measures;
uniform vec2 origin;
uniform vec2 pixel;
uniform float pixels_per_unit;
uniform vec4 cells[95];
varying vec3 place;
varying vec4 colour;
varying vec4 shape;
void main() {
    float figure = figure_and_code.x;
    vec2 side = corner * 2.0 - 1.0;
    vec2 offset;
    if (figure < 0.5) {
        // Whatever is not printable shows as the last glyph.
        float number = min(mod(figure_and_code.y + 224.0, 256.0), 94.0);
        vec4 cell = cells[int(number + 0.5)];
        float row = floor((number + 0.5) / COLUMNS);
        float em = measures.x * pixels_per_unit;
        // The margin narrows with the glow, down to the pixel that a smooth edge needs.
        float margin = min(max(PADDING * measures.y, EM / em), PADDING);
        vec2 texel = corner * cell.zw - side * (PADDING - margin);
        offset = (cell.xy + texel / EM) * em;
        place.xy = (vec2(number - row * COLUMNS, row) * CELL + texel) / ATLAS;
        // About the glow at that margin. Taking it off hides the quad's edge.
        float rim = 0.5 * (1.0 - margin / PADDING) * (1.0 - margin / PADDING);
        shape = vec4(2.0 * SPREAD / EM * em, measures.y, rim, 0.0);
    } else if (figure < 1.5) {
        shape = measures * pixels_per_unit;
        // One more pixel all round leaves room for the smoothed edge.
        offset = side * (shape.xy + 1.0);
        place.xy = offset;
    } else {
        offset = side * measures.xy * pixels_per_unit;
        place.xy = side;
        shape = vec4(0.0);
    }
    place.z = figure;
    colour = bytes_of_colour / 255.0;
    vec2 up = centre_and_up.zw;
    vec2 at = centre_and_up.xy * pixels_per_unit + vec2(-up.y, up.x) * offset.x - up * offset.y;
    gl_Position = vec4(origin + at * pixel, 0.0, 1.0);
}";

/// `place.z` picks the figure, and `shape` holds its measures: see the vertex shader.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec3 place;
varying vec4 colour;
varying vec4 shape;
uniform sampler2D atlas;
void main() {
    vec4 texel = texture2D(atlas, place.xy);
    float cover;
    float light = 0.0;
    if (place.z < 0.5) {
        cover = clamp((texel.r - 0.5) * shape.x + 0.5, 0.0, 1.0);
        light = max(texel.a - shape.z, 0.0) * shape.y * (1.0 - cover);
    } else if (place.z < 1.5) {
        vec2 q = abs(place.xy) - shape.xy + shape.z;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.z;
        cover = clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + shape.w, 0.0, 1.0);
    } else {
        float fade = max(1.0 - dot(place.xy, place.xy), 0.0);
        cover = 0.0;
        light = fade * fade;
    }
    gl_FragColor = vec4(colour.rgb * (cover + light), cover) * colour.a;
}";

pub struct Renderer {
    graphics: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    bindings: Bindings,
}

impl Renderer {
    pub fn new() -> Renderer {
        let mut graphics = window::new_rendering_backend();
        let info = graphics.info();
        assert!(info.features.instancing, "the driver offers only OpenGL {}", info.gl_version_string);
        let mut buffer = |kind, usage, source| graphics.new_buffer(kind, usage, source);
        let bindings = Bindings {
            vertex_buffers: vec![
                buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(&CORNERS)),
                buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Stream,
                    BufferSource::empty::<Quad>(MOST_QUADS),
                ),
            ],
            index_buffer: buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&TRIANGLES),
            ),
            images: vec![unpack_atlas(graphics.as_mut())],
        };
        Renderer { pipeline: new_pipeline(graphics.as_mut()), graphics, bindings }
    }

    pub fn draw(&mut self, frame: &Frame, viewport: &Viewport) {
        let (zero, pixel) =
            (viewport.to_pixels(Vec2::ZERO), vec2(2.0 / viewport.size.x, -2.0 / viewport.size.y));
        let origin = vec2(zero.x * pixel.x - 1.0, zero.y * pixel.y + 1.0);
        let uniforms = Uniforms { origin, pixel, pixels_per_unit: viewport.scale(), cells: CELLS };
        let graphics = self.graphics.as_mut();
        graphics.buffer_update(self.bindings.vertex_buffers[1], BufferSource::slice(frame.quads()));
        graphics.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        graphics.apply_pipeline(&self.pipeline);
        graphics.apply_bindings(&self.bindings);
        graphics.apply_uniforms(UniformsSource::table(&uniforms));
        graphics.draw(0, TRIANGLES.len() as i32, frame.quads().len() as i32);
        graphics.end_render_pass();
        graphics.commit_frame();
    }
}

fn new_pipeline(graphics: &mut dyn RenderingBackend) -> Pipeline {
    let vertex = &format!("#version 100\n{ATLAS_CONSTANTS}{VERTEX_SHADER}");
    let uniforms = vec![
        UniformDesc::new("origin", UniformType::Float2),
        UniformDesc::new("pixel", UniformType::Float2),
        UniformDesc::new("pixels_per_unit", UniformType::Float1),
        UniformDesc::new("cells", UniformType::Float4).array(CELLS.len()),
    ];
    let meta = ShaderMeta { images: vec!["atlas".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = graphics
        .new_shader(ShaderSource::Glsl { vertex, fragment: FRAGMENT_SHADER }, meta)
        .expect("the graphics driver refused the game's shader");
    let layouts = [VertexStep::PerVertex, VertexStep::PerInstance]
        .map(|step_func| BufferLayout { step_func, ..Default::default() });
    let blend =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(blend), ..Default::default() };
    graphics.new_pipeline(&layouts, &ATTRIBUTES, shader, params)
}
