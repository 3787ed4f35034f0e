// Works out one glyph of scenery. A landscape's own file follows this one, and says what its `far` and `near` layers hold.
// Text in double quotes is a ramp: glyphs from the faintest to the boldest, which `shader_of` turns into numbers.
precision highp float;
#define Ramp mat3
const float PI = 3.14159265;
const vec2 MIDDLE = vec2(270.0, 480.0);
// No glyph is brighter than this, so the scenery can neither hide the fight nor flash.
const float MOST_LUMA = 0.58;

// Random bytes.
uniform sampler2D Texture;
// The fight's light, and in alpha its shade. `lit_area` is the part of the stage that it covers.
uniform sampler2D Light;
uniform vec4 lit_area;
// The stage position of the window's corner, and the size of a cell.
uniform vec4 grid;
// The rows that the far layer has, the whole rows that the near one has scrolled, and the units beyond those.
uniform vec3 scroll;
// Outside this ellipse, given by its centre and radii, there is nothing.
uniform vec4 extent;
// Each has its centre, radius and strength.
uniform vec4 ripples[4];
uniform float seconds;
// From zero to one over a battle.
uniform float progress;
// Zero or one.
uniform float variant;
uniform float brightness;
// Zero when the player has switched flashes off.
uniform float flashes;
uniform float colour_blind;

struct Mark {
    Ramp glyphs;
    // How far up its ramp it is. Below zero, a near cell shows the far one through it.
    float level;
    vec3 colour;
};

// The column and row of this cell in its layer. They stay the same while the layer scrolls.
vec2 cell;

Mark nothing() {
    return Mark(" ..::++**", -1.0, vec3(0.0));
}

// Four steady random numbers for each whole position.
vec4 dice(vec2 position) {
    return texture2D(Texture, (mod(floor(position), 127.0) + 0.5) / 128.0);
}

float noise(vec2 p) {
    vec2 part = fract(p);
    return texture2D(Texture, (mod(floor(p), 127.0) + part * part * (3.0 - 2.0 * part) + 0.5) / 128.0).r;
}

float clouds(vec2 p) {
    return 0.57 * noise(p) + 0.29 * noise(p * 2.1 + 17.0) + 0.14 * noise(p * 4.3 + 41.0);
}

vec2 turned(vec2 p, float angle) {
    return p * cos(angle) + vec2(-p.y, p.x) * sin(angle);
}

// One at zero, falling smoothly to nothing at `reach` on either side.
float bump(float offset, float reach) {
    return 1.0 - smoothstep(0.0, reach, abs(offset));
}

// The ramp whose glyphs lie along a direction.
Ramp along(vec2 way, Ramp level, Ramp upright) {
    float slope = abs(way.y) / (abs(way.x) + 1e-5);
    if (slope < 0.5) return level;
    if (slope > 3.2) return upright;
    if (way.x * way.y < 0.0) return " .,//////";
    return " .`\\\\\\";
}

// The bolder of the two.
Mark bolder(Mark first, Mark second) {
    if (second.level > first.level) return second;
    return first;
}

Mark stars(float share, vec3 colour) {
    vec4 own = dice(cell + floor(cell.yx / 127.0) * 31.0);
    float twinkle = 0.75 + 0.25 * sin(seconds * (0.4 + own.b) + own.a * 20.0);
    float level = own.r < share ? 0.15 + 0.8 * own.g * own.g * own.g * twinkle : 0.0;
    return Mark(" ...'++**", level, colour * twinkle * step(0.01, level) * 1.5);
}

Mark far(vec2 p);
Mark near(vec2 p);

// The way in which shockwaves push a point, and how near it is to a crest.
vec3 rippling(vec2 p) {
    vec3 sum = vec3(0.0);
    for (int index = 0; index < 4; index++) {
        vec2 away = p - ripples[index].xy;
        float behind = ripples[index].z - length(away);
        float swell = bump(behind - 14.0, 52.0) * ripples[index].w;
        sum += vec3(away / (length(away) + 1.0) * sin(behind * 0.09) * swell * 26.0, bump(behind, 22.0) * ripples[index].w);
    }
    return sum;
}

float glyph_at(Ramp glyphs, float level) {
    float rung = min(floor(level * 9.0), 8.0);
    float third = floor((rung + 0.5) / 3.0);
    vec3 places = vec3(0.0, 1.0, 2.0);
    return dot(glyphs * vec3(equal(places, vec3(third))), vec3(equal(places, vec3(rung - 3.0 * third))));
}

float luma(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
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
    // Squared, lamps of different colours don't add up to grey.
    vec3 shine = light.rgb * light.rgb * 1.7 / (0.25 + max(light.r, max(light.g, light.b)));
    shine += vec3(0.4, 0.52, 0.75) * min(ripple.z, 1.0) * 0.7;
    float level = clamp(mark.level, 0.0, 1.0);
    float glare = max(shine.r, max(shine.g, shine.b));
    vec3 colour = mark.colour * (0.38 + 0.8 * level) * step(0.001, level) * (1.0 - 0.55 * min(glare, 1.0));
    colour += shine * (0.5 + 0.6 * level);
    // Warm colours are the enemy's and the danger's in that palette, so here they lose most of their hue.
    float warmth = max((colour.r + colour.g) * 0.5 - colour.b, colour.r - colour.g);
    colour = mix(colour, luma(colour) * vec3(0.95, 0.97, 1.2), colour_blind * 0.72 * smoothstep(0.0, 0.12, warmth));
    colour /= max(luma(colour) / MOST_LUMA, 1.0);
    float inside = 1.0 - smoothstep(0.7, 1.0, length((on_stage - extent.xy) / extent.zw));
    colour *= brightness * inside * (1.0 - DEEPEST_SHADE * light.a);
    gl_FragColor = vec4(colour, glyph_at(mark.glyphs, level + 0.42 * glare) / 255.0);
}
