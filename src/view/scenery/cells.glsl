// Works out one glyph of scenery. A landscape's own file follows this one, and says what its `far` and `near` layers hold.
// Text in double quotes is a ramp: glyphs from the faintest to the boldest, which `shader_of` turns into numbers.
precision highp float;
#define Ramp mat3
const float PI = 3.14159265;
const vec2 MIDDLE = vec2(270.0, 480.0);
// No cell is brighter than this on average, so the scenery can neither hide the fight nor flash.
const float MOST_LUMA = 0.29;
// A line that is one cell thick fills no patch, so it may be brighter. It says so by multiplying its colour by this.
const float HAIRLINE = 4.0;
const float MOST_LUMA_OF_A_HAIRLINE = 0.32;

// This texture holds random bytes.
uniform sampler2D Texture;
// This holds the fight's light, with its shade in alpha. `lit_area` is the part of the stage that it covers.
uniform sampler2D Light;
uniform vec4 lit_area;
// This is a strip of the 95 glyphs, with the mean ink of each in red.
uniform sampler2D Glyphs;
// This holds the stage position of the window's corner, and then the size of a cell.
uniform vec4 grid;
// This holds the far layer's number of rows, and how far the near layer has scrolled: whole rows, then units.
uniform vec3 scroll;
// Nothing is drawn outside this ellipse, which is given by its centre and radii.
uniform vec4 extent;
// Each ripple has its centre, radius and strength.
uniform vec4 ripples[MOST_RIPPLES];
// This holds the place of a current's eye, and the share of the way to it that a storm's own eye is moved.
uniform vec3 current;
uniform float seconds;
// The progress runs from zero to one over a battle.
uniform float progress;
// The variant is zero or one.
uniform float variant;
uniform float brightness;
uniform float haze;
// This is zero when the player has switched flashes off.
uniform float flashes;
uniform float colour_blind;

// What one cell shows. It has nothing to do with the marks of a battle.
struct Mark {
    Ramp glyphs;
    // The level picks a glyph from the ramp, from zero to one. Below zero, a near cell shows the far one through it.
    float level;
    // A colour that goes well past one is a highlight, which shines through the haze. A landscape must have few.
    vec3 colour;
};

// The column and row of this cell in its layer. They stay the same while the layer scrolls.
vec2 cell;

Mark nothing() {
    return Mark(" ..::++**", -1.0, vec3(0.0));
}

// Returns four random numbers, which are always the same for one whole position.
vec4 random_at(vec2 position) {
    return texture2D(Texture, (mod(floor(position), 127.0) + 0.5) / 128.0);
}

float noise(vec2 p) {
    vec2 part = fract(p);
    return texture2D(Texture, (mod(floor(p), 127.0) + part * part * (3.0 - 2.0 * part) + 0.5) / 128.0).r;
}

float clouds(vec2 p) {
    return 0.57 * noise(p) + 0.29 * noise(p * 2.1 + 17.0) + 0.14 * noise(p * 4.3 + 41.0);
}

// `pow` is undefined for a number that rounding has made negative.
float cubed(float number) {
    return number * number * number;
}

vec2 turned(vec2 p, float angle) {
    return p * cos(angle) + vec2(-p.y, p.x) * sin(angle);
}

// Returns one at zero, falling smoothly to nothing at `reach` on either side.
float bump(float offset, float reach) {
    return 1.0 - smoothstep(0.0, reach, abs(offset));
}

// Returns a ramp whose glyphs lie along a direction: the horizontal one, the upright one, or a diagonal.
Ramp along(vec2 way, Ramp horizontal, Ramp upright) {
    float slope = abs(way.y) / (abs(way.x) + 1e-5);
    if (slope < 0.5) return horizontal;
    if (slope > 3.2) return upright;
    if (way.x * way.y < 0.0) return " ..//////";
    return " ..\\\\\\";
}

// Returns whether this cell is on a line that is one cell thick. The line is `offset` away along its unit `normal`.
bool is_on_thread(float offset, vec2 normal) {
    vec2 across = abs(normal) * grid.zw;
    return abs(offset) < 0.5 * max(across.x, across.y);
}

// Returns a fine, bright stroke that lies along a direction. It breaks into dots as its level falls.
Mark thread(vec2 way, float level, vec3 colour) {
    return Mark(along(way, " ..------", " ..::||||"), level, colour * 2.0);
}

// Returns whichever mark has the higher level.
Mark bolder(Mark first, Mark second) {
    if (second.level > first.level) return second;
    return first;
}

// Puts a twinkling star in `share` of the cells.
Mark stars(float share, vec3 colour) {
    vec4 random = random_at(cell + floor(cell.yx / 127.0) * 31.0);
    float twinkle = 0.75 + 0.25 * sin(seconds * (0.4 + random.b) + random.a * 20.0);
    float level = random.r < share ? 0.15 + 0.8 * random.g * random.g * random.g * twinkle : 0.0;
    return Mark(" ,,,,``''", level, colour * twinkle * 1.7);
}

Mark far(vec2 p);
Mark near(vec2 p);

// Returns how shockwaves push a point in x and y, and how near it is to a crest in z.
vec3 rippling(vec2 p) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < MOST_RIPPLES; index++) {
        vec2 away = p - ripples[index].xy;
        float behind = ripples[index].z - length(away);
        float swell = bump(behind - 14.0, 52.0) * ripples[index].w;
        vec2 push = away / (length(away) + 1.0) * sin(behind * 0.09) * swell * 26.0;
        sum += vec3(push, bump(behind, 22.0) * ripples[index].w);
    }
    return sum;
}

// GLSL ES can't index a matrix by a variable, so two masks pick the glyph's column and row.
float glyph_at(Ramp glyphs, float level) {
    float rung = min(floor(level * 9.0), 8.0);
    float third = floor((rung + 0.5) / 3.0);
    vec3 places = vec3(0.0, 1.0, 2.0);
    return dot(glyphs * vec3(equal(places, vec3(third))), vec3(equal(places, vec3(rung - 3.0 * third))));
}

float luma(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

float brightest(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// The colour goes in red, green and blue, and the glyph's code in alpha.
void main() {
    cell = floor(gl_FragCoord.xy);
    bool is_near = cell.y >= scroll.x;
    if (is_near) cell.y -= scroll.x + 1.0;
    vec2 on_stage = grid.xy + (cell + 0.5) * grid.zw;
    if (is_near) {
        on_stage.y += scroll.z;
        cell.y -= scroll.y;
    }
    vec3 ripple = rippling(on_stage);
    vec2 p = grid.xy + (cell + 0.5) * grid.zw + ripple.xy;
    Mark mark;
    if (is_near) mark = near(p);
    else mark = far(p);
    if (is_near && mark.level < 0.0) {
        gl_FragColor = vec4(0.0);
        return;
    }

    vec4 light = texture2D(Light, (on_stage - lit_area.xy) / lit_area.zw);
    // Squaring the light keeps lamps of different colours from adding up to grey.
    vec3 shine = light.rgb * light.rgb * 1.7 / (0.25 + brightest(light.rgb));
    shine += vec3(0.4, 0.52, 0.75) * min(ripple.z, 1.0) * 0.7;
    float level = clamp(mark.level, 0.0, 1.0);
    float glare = brightest(shine);
    float glyph = glyph_at(mark.glyphs, level + 0.42 * glare);
    float mean_ink = texture2D(Glyphs, vec2((glyph - 31.5) / 95.0, 0.5)).r;
    vec3 colour = mark.colour * (0.44 + 0.74 * level) * smoothstep(0.0, 0.16, level);
    // Haze presses the bright parts down and leaves the dim ones, so the place sinks without turning drab.
    // The ground is already a little blue, so blue is pressed hardest.
    float excess = brightest(colour * vec3(1.0, 1.0, 1.12)) * mix(1.0, mean_ink, haze) * haze * HAZE_COMPRESSION;
    float highlight = smoothstep(1.1, 1.6, brightest(mark.colour));
    excess *= 1.0 - highlight;
    colour /= sqrt(sqrt(1.0 + excess * excess * excess * excess));
    // Light takes the place of the cell's own colour, as gold added to blue would be grey.
    colour *= 1.0 - min(glare * (0.55 + 2.0 * haze), 0.55 + 0.5 * haze);
    colour += shine * (0.5 + 0.6 * level) * (1.0 - 0.65 * haze);
    // Red to magenta means danger, so green is added as in `Colour::to_harmless`.
    colour.g = max(colour.g, min((colour.r + colour.b) / 2.0, 2.0 * colour.r - colour.b));
    // Warm colours mean enemies and danger in the colour-blind palette, so there they lose most of their hue.
    float warmth = (colour.r + colour.g) * 0.5 - colour.b;
    colour = mix(colour, luma(colour) * vec3(0.95, 0.97, 1.2), colour_blind * 0.72 * smoothstep(0.0, 0.12, warmth));
    float most_luma = brightest(mark.colour) < HAIRLINE ? MOST_LUMA : MOST_LUMA_OF_A_HAIRLINE;
    colour /= max(max(luma(colour) * mean_ink / most_luma, brightest(colour)), 1.0);
    float inside = 1.0 - smoothstep(0.7, 1.0, length((on_stage - extent.xy) / extent.zw));
    colour *= brightness * inside * (1.0 - DEEPEST_SHADE * light.a);
    // A highlight is spared the haze's gloom, in which gold would turn brown.
    colour /= 1.0 - HAZE_DIMMING * haze * highlight;
    gl_FragColor = vec4(colour, glyph / 255.0);
}
