#version 100
// This runs for every pixel of the window, so it does as little as it can.
precision mediump float;
varying highp vec2 share;
// `Texture` holds the cells, and `Glyphs` a strip of the 95 glyphs at their size on the screen.
uniform sampler2D Texture;
uniform sampler2D Glyphs;
// This holds the window's size in cells, and then one cell's size in the texture.
uniform highp vec4 window;
// A place in the near layer lies this many rows after the same place in the far one.
uniform highp float near_shift;
uniform float haze;
uniform vec3 ground;
void main() {
    highp vec2 far = share * window.xy;
    highp vec2 near = vec2(far.x, far.y + near_shift);
    vec4 cell = texture2D(Texture, near * window.zw);
    vec4 far_cell = texture2D(Texture, far * window.zw);
    // The far layer's colour shows behind a near glyph, which would otherwise cut a dark hole in it.
    vec3 behind = ground + far_cell.rgb * 0.24;
    if (cell.a == 0.0) {
        cell = far_cell;
        near = far;
        behind = ground;
    }
    highp vec2 within = fract(near);
    vec4 texel = texture2D(Glyphs, vec2((floor(cell.a * 255.0 - 31.5) + within.x) * (1.0 / 95.0), within.y));
    float brightest = max(cell.r, max(cell.g, cell.b));
    // A highlight shines through the haze.
    float ink = mix(texel.a, texel.r, haze * clamp(7.0 - 9.0 * brightest, 0.0, 1.0));
    // The wash round a glyph is a deeper shade of its colour.
    vec3 deep = cell.rgb * cell.rgb / (brightest + 0.001);
    gl_FragColor = vec4(max(behind, ground + mix(deep, cell.rgb, 0.45 + 0.55 * texel.a) * ink), 1.0);
}
