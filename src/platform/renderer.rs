//! Draws a frame as one batch of quads. Colours are premultiplied, so solid glyphs, added light
//! and boxes all share one draw call.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::{vec2, vec3, vec4};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;

use crate::base::Vec2;
use crate::view::{Figure, Frame, Quad, Viewport};

const QUADS_A_CALL: usize = 15_000;
pub const VERTEX_CAPACITY: usize = QUADS_A_CALL * 4 + 4;
pub const INDEX_CAPACITY: usize = QUADS_A_CALL * 6 + 6;

/// A glyph's place in the atlas, and its extent in ems from its centre: left, top, right, bottom.
struct Cell {
    uv: [f32; 4],
    bounds: [f32; 4],
}

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// Undoes `pack` in `build.rs`. The distance goes in the colour, and the glow in alpha.
fn unpack_atlas() -> Texture2D {
    let (width, height) = ATLAS_SIZE;
    let (distances, surprises) =
        include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin")).split_at(width * height);
    let mut texels: Vec<[u8; 4]> = Vec::with_capacity(distances.len());
    for (&distance, surprise) in distances.iter().zip(surprises) {
        let glow = |back: usize| texels.len().checked_sub(back).map_or(0, |earlier| texels[earlier][3]);
        let glow = surprise.wrapping_add(glow(1)).wrapping_add(glow(width)).wrapping_sub(glow(width + 1));
        texels.push([distance, distance, distance, glow]);
    }
    Texture2D::from_rgba8(width as u16, height as u16, texels.as_flattened())
}

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying vec3 place;
varying vec4 colour;
varying vec4 shape;
void main() {
    gl_Position = vec4(position.xy, 0.0, 1.0);
    place = vec3(texcoord, position.z);
    colour = color0 / 255.0;
    shape = normal;
}";

/// `place.z` picks the figure, and `shape` holds its measures: see `Renderer::add`.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec3 place;
varying vec4 colour;
varying vec4 shape;
uniform sampler2D Texture;
void main() {
    vec4 texel = texture2D(Texture, place.xy);
    float cover;
    float light = 0.0;
    if (place.z < 0.5) {
        cover = clamp((texel.r - 0.5) * shape.x + 0.5, 0.0, 1.0);
        light = texel.a * shape.y * (1.0 - cover);
    } else if (place.z < 1.5) {
        vec2 q = abs(place.xy) - shape.xy + shape.z;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.z;
        cover = clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + shape.w, 0.0, 1.0);
    } else {
        float fade = max(1.0 - dot(place.xy, place.xy), 0.0);
        cover = 0.0;
        light = fade * fade * fade;
    }
    gl_FragColor = vec4(colour.rgb * (cover + light), cover) * colour.a;
}";

pub struct Renderer {
    material: Material,
    mesh: Mesh,
    all_indices: Vec<u16>,
}

/// From the stage to clip space.
struct Projection {
    origin: Vec2,
    step: Vec2,
    pixels_per_unit: f32,
}

impl Renderer {
    pub fn new() -> Renderer {
        let blend = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let pipeline_params = PipelineParams { color_blend: Some(blend), ..Default::default() };
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shaders, MaterialParams { pipeline_params, ..Default::default() });
        let atlas = unpack_atlas();
        let corners = |quad: usize| [0, 1, 2, 0, 2, 3].map(|corner| (quad * 4 + corner) as u16);
        Renderer {
            material: material.expect("the graphics driver refused the game's shader"),
            mesh: Mesh {
                vertices: Vec::with_capacity(VERTEX_CAPACITY),
                indices: Vec::new(),
                texture: Some(atlas),
            },
            all_indices: (0..QUADS_A_CALL).flat_map(corners).collect(),
        }
    }

    pub fn draw(&mut self, frame: &Frame, viewport: &Viewport) {
        let (pixels_per_unit, zero) = (viewport.scale(), viewport.to_pixels(Vec2::ZERO));
        let (x, y) = (2.0 / viewport.size.x, -2.0 / viewport.size.y);
        let projection = Projection {
            origin: Vec2 { x: zero.x * x - 1.0, y: zero.y * y + 1.0 },
            step: Vec2 { x, y } * pixels_per_unit,
            pixels_per_unit,
        };
        gl_use_material(&self.material);
        for batch in frame.quads().chunks(QUADS_A_CALL) {
            self.mesh.vertices.clear();
            batch.iter().for_each(|quad| self.add(quad, &projection));
            self.mesh.indices.clear();
            self.mesh.indices.extend_from_slice(&self.all_indices[..batch.len() * 6]);
            draw_mesh(&self.mesh);
        }
    }

    #[inline]
    fn add(&mut self, quad: &Quad, projection: &Projection) {
        let pixels = projection.pixels_per_unit;
        let both_ways = |x: f32, y: f32| [-x, -y, x, y];
        let (kind, bounds, uv, shape) = match quad.figure {
            Figure::Glyph { code, size, glow } => {
                let cell = &CELLS[usize::from(code.wrapping_sub(b' ')).min(CELLS.len() - 1)];
                (
                    0.0,
                    cell.bounds.map(|ems| ems * size),
                    cell.uv,
                    vec4(SHARPNESS * size * pixels, glow, 0.0, 0.0),
                )
            }
            Figure::Box { half, corner, stroke } => {
                // One more pixel all round leaves room for the smoothed edge.
                let uv = both_ways(half.x * pixels + 1.0, half.y * pixels + 1.0);
                (1.0, uv.map(|edge| edge / pixels), uv, vec4(half.x, half.y, corner, stroke) * pixels)
            }
            Figure::Halo { half } => {
                (2.0, both_ways(half.x, half.y), both_ways(1.0, 1.0), vec4(0.0, 0.0, 0.0, 0.0))
            }
        };
        let (right, down) = (quad.up.across(), -quad.up);
        let corner = |x: usize, y: usize| {
            let at = quad.centre + right * bounds[x] + down * bounds[y];
            let (origin, step) = (projection.origin, projection.step);
            let position = vec3(origin.x + at.x * step.x, origin.y + at.y * step.y, kind);
            Vertex { position, uv: vec2(uv[x], uv[y]), color: quad.colour.bytes(), normal: shape }
        };
        self.mesh.vertices.extend_from_slice(&[corner(0, 1), corner(2, 1), corner(2, 3), corner(0, 3)]);
    }
}
