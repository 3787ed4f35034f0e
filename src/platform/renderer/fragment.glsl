#version 100
// `place.z` picks the figure, and `shape` holds its measures: see the vertex shader.
// Phones work twice as fast at medium precision, which is enough for all but places.
precision mediump float;
varying highp vec3 place;
varying vec4 colour;
varying highp vec4 shape;
uniform sampler2D Texture;
void main() {
    // These are how much of the colour is added, and how much of what is under it is covered.
    vec3 strength;
    float opacity;
    if (place.z < 0.75) {
        // A glyph is read from the atlas. That has no mipmaps, so it may be read inside a branch.
        vec4 texel = texture2D(Texture, place.xy);
        float cover = clamp(texel.r * shape.x + place.z, 0.0, 1.0);
        float swelling = clamp(texel.r * 6.0 * (shape.w - 1.0), 0.0, 1.0) * (1.0 - cover);
        float light = max(texel.a * shape.y - shape.z, 0.0) * (1.0 - cover - swelling);
        // Multiplying a colour by itself deepens it, where dimming alone would make it grey.
        strength = cover + light + (0.2 + 0.62 * colour.rgb) * swelling;
        opacity = max(cover + swelling, min(texel.r * 4.0 * shape.w, 0.9));
    } else {
        highp vec2 beyond = abs(place.xy) - shape.xy;
        highp float squared = dot(max(beyond, 0.0), max(beyond, 0.0));
        // A box is found from the depth inside its rounded edge.
        highp float depth = shape.z - sqrt(squared) - min(max(beyond.x, beyond.y), 0.0);
        float box = clamp(depth, 0.0, 1.0) * clamp(shape.w - depth, 0.0, 1.0);
        // A halo adds light, and a shadow covers what is under it.
        float fade = max(1.0 - squared, 0.0);
        opacity = place.z < 1.5 ? box : smoothstep(0.0, 0.62, fade) * shape.w;
        strength = vec3(place.z < 1.5 ? box : opacity + fade * fade * shape.z);
    }
    gl_FragColor = vec4(colour.rgb * strength, opacity) * colour.a;
}
