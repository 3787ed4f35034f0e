// Moves a quad's four vertices from its centre to its corners. `vertex_shader` puts the atlas's constants first.
// macroquad names the attributes, and `vertex_of` says what they hold. With `IS_CROWD` they are a `Quad` itself.
#ifdef IS_CROWD
attribute float corner_number;
attribute vec2 position;
// This holds the number of the `Figure`, and a glyph's code, edge and bank.
// Only as much of `normal` is set as that figure has.
attribute vec4 variant;
#else
attribute vec3 position;
#endif
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
uniform float pixels_per_unit;
uniform vec4 cells[GLYPHS];
// `place.xy` is the point within the atlas or the figure. `place.z` is 1 for a box, and 2 for a halo or a shadow.
// For a glyph it is at most a half, and is what the distance field's zero would cover of a pixel.
varying vec3 place;
varying mediump vec4 colour;
varying vec4 shape;
// A bold glyph's outline lies this much further down its distance field.
const float BOLDNESS = 0.115;
void main() {
#ifdef IS_CROWD
    float figure = min(variant.x, 2.0);
    float which = corner_number;
    vec4 measures = variant.x < 0.5 ? vec4(normal.xy, variant.y + 256.0 * variant.w, variant.z)
        : variant.x < 1.5 ? normal
        : variant.x < 2.5 ? vec4(normal.xy, 0.0, 0.0)
        : vec4(normal.xx, 0.0, 1.0);
#else
    float figure = floor(position.z / 4.0);
    float which = position.z - 4.0 * figure;
    vec4 measures = normal;
#endif
    vec2 corner = vec2(mod(which, 2.0), floor(which / 2.0));
    vec2 side = corner * 2.0 - 1.0;
    vec2 up = texcoord;
    // The offset is in pixels from the centre.
    vec2 offset;
    place.z = figure;
    if (figure < 0.5) {
        // The atlas starts at code 32. Whatever is not in it shows as the last glyph.
        float number = min(mod(measures.z + 224.0, 256.0), float(GLYPHS - 1));
        vec4 cell = cells[int(number + 0.5)];
        float row = floor((number + 0.5) / COLUMNS);
        vec2 origin = vec2(number - row * COLUMNS, row) * CELL;
        float padding = PADDING;
        if (measures.z > 255.5) {
            // Any other letter lies in the middle of a slot, and its quad is the whole slot.
            float slot = measures.z - 256.0;
            row = floor((slot + 0.5) / SLOT_COLUMNS);
            origin = vec2(slot - row * SLOT_COLUMNS, row) * SLOT_SIDE + vec2(0.0, SLOTS_TOP);
            cell = vec4(vec2(-0.5 * SLOT_SIDE / EM), vec2(SLOT_SIDE));
            padding = 0.0;
        }
        float em = measures.x * pixels_per_unit;
        // The margin narrows with the glow, down to what a rim or a smooth edge needs.
        float margin = min(max(max(PADDING * measures.y, SPREAD * min(measures.w, 1.0)), EM / em), PADDING);
        vec2 texel = corner * cell.zw - side * max(padding - margin, 0.0);
        offset = (cell.xy + texel / EM) * em;
        place.xy = (origin + texel) / ATLAS;
        // This is about the glow at that margin. Subtracting it hides the quad's edge.
        float edge_glow = 0.5 * (1.0 - margin / PADDING) * (1.0 - margin / PADDING);
        shape = vec4(2.0 * SPREAD / EM * em, measures.y, edge_glow * measures.y, measures.w < 2.5 ? min(measures.w, 1.0) : 2.0);
        // `measures.w` is the number of the `Edge`.
        // `shape.w` is 1 for a rim of either weight, and 2 for swollen strokes.
        place.z = 0.5 + shape.x * (abs(measures.w - 2.0) < 0.5 ? BOLDNESS - 0.5 : -0.5);
    } else if (figure < 1.5) {
        shape = measures * pixels_per_unit;
        // One more pixel all round leaves room for the smoothed edge.
        offset = side * (shape.xy + 1.0);
        shape = vec4(shape.xy - shape.z, shape.z + 0.5, shape.w + 1.0);
        place.xy = offset;
    } else {
        // A halo stops where its light would round to nothing, so a faint one paints fewer pixels.
        float peak = max(color0.r, max(color0.g, color0.b)) * color0.a / 255.0;
        place.xy = side * (measures.w > 0.5 ? 1.0 : sqrt(max(1.0 - inversesqrt(max(peak, 1.0)), 0.0)));
        offset = place.xy * measures.xy * pixels_per_unit;
        shape = vec4(0.0, 0.0, 1.0 - measures.w, measures.w);
    }
    // What can't be seen is given no area.
    offset *= min(color0.a, 1.0);
    colour = color0 / 255.0;
    vec2 turned = vec2(-up.y, up.x) * offset.x - up * offset.y;
    gl_Position = Projection * vec4(position.xy + turned / pixels_per_unit, 0.0, 1.0);
}
