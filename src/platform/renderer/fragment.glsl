#version 100
// `place.z` picks the figure, and `shape` holds its measures: see the vertex shader.
precision highp float;
varying vec3 place;
varying vec4 colour;
varying vec4 shape;
uniform sampler2D Texture;
void main() {
    float cover;
    float light = 0.0;
    float dark = 0.0;
    float swelling = 0.0;
    if (place.z < 0.5) {
        // A glyph is read from the atlas. That has no mipmaps, so it may be read inside a branch.
        vec4 texel = texture2D(Texture, place.xy);
        cover = clamp((texel.r - 0.5 + place.z) * shape.x + 0.5, 0.0, 1.0);
        swelling = clamp(texel.r * 6.0 * (shape.w - 1.0), 0.0, 1.0) * (1.0 - cover);
        dark = min(texel.r * 4.0 * shape.w, 0.9);
        light = max(texel.a - shape.z, 0.0) * shape.y * (1.0 - cover - swelling);
    } else if (place.z < 1.5) {
        // A box is found from the distance to its rounded edge.
        vec2 q = abs(place.xy) - shape.xy + shape.z;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.z;
        cover = clamp(0.5 - outside, 0.0, 1.0) * clamp(0.5 + outside + shape.w, 0.0, 1.0);
    } else {
        // A halo adds light, and a shadow covers what is under it.
        float fade = max(1.0 - dot(place.xy, place.xy), 0.0);
        cover = smoothstep(0.0, 0.62, fade) * shape.w;
        light = fade * fade * (1.0 - shape.w);
    }
    // Multiplying a colour by itself deepens it, where dimming alone would make it grey.
    vec3 rgb = colour.rgb * (cover + light + (0.2 + 0.62 * colour.rgb) * swelling);
    gl_FragColor = vec4(rgb, max(cover + swelling, dark)) * colour.a;
}
