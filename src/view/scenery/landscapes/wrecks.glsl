// A dead fleet in silhouette, over the edge of a world where dawn slowly breaks. In the second variant the dawn is
// cold, and comes from the other side.

const float WORLD_RADIUS = 1500.0;
const float RAYS_A_RADIAN = 4.2;

// Returns whether a wreck covers a point of its side view. `p.x` runs from -1 at the bow to 1 at the stern, and `p.y`
// runs downward from the deck on the same scale.
bool is_on_hulk(vec2 p, vec4 random) {
    if (abs(p.x) > 1.0) return false;
    float keel = 0.17 * sqrt(min((p.x + 1.0) / 0.8, 1.0)) - 0.04 * smoothstep(0.5, 0.8, p.x);
    // The bridge rises in steps to a mast, and two turrets stand before it.
    float tower = abs(p.x - 0.5);
    float top = 0.03 + 0.06 * step(tower, 0.3) + 0.07 * step(tower, 0.16) + 0.07 * step(tower, 0.07) + 0.14 * step(tower, 0.016);
    top += 0.055 * step(abs(abs(p.x + 0.6) - 0.11), 0.05);
    if (p.y > keel || p.y < -top) return false;
    // Amidships only the spine and the ribs are left.
    float tear = (noise(vec2(p.y * 14.0, random.x * 50.0)) - 0.5) * 0.16;
    bool is_bare = abs(p.x + 0.12 + tear) < 0.16 + 0.14 * random.y;
    return !is_bare || p.y < 0.015 || fract(p.x * 9.0 + p.y * p.y * 14.0) < 0.42;
}

// A line of wrecks of this half length drifts along `height`. Each leans its own way.
bool is_on_line(vec2 p, float height, float size, float speed) {
    float pitch = size * 2.5;
    float place = (p.x - seconds * speed) / pitch + 0.5;
    vec4 random = random_at(vec2(place, size + variant));
    vec2 local = vec2((fract(place) - 0.5) * pitch, p.y - height + (random.w - 0.5) * size * 0.3);
    return is_on_hulk(turned(local, (random.z - 0.5) * 0.2 - 0.12) / vec2(size, size * 1.3), random);
}

Mark far(vec2 stage) {
    float side = 1.0 - 2.0 * variant;
    // `p` is measured from the point of the horizon that is over the arena's middle.
    vec2 p = turned(vec2((stage.x - 270.0) * side, stage.y - mix(560.0, 640.0, progress)), 0.16);
    float height = length(p - vec2(0.0, WORLD_RADIUS)) - WORLD_RADIUS;
    vec2 away = p - vec2(110.0, 4.0);
    float dawn = exp(-length(away * vec2(0.55, 1.0)) / mix(100.0, 135.0, progress));
    vec3 deep = mix(vec3(0.0, 0.7, 0.95), vec3(0.5, 0.1, 1.0), variant);
    vec3 sky = mix(vec3(0.1, 1.0, 0.6), vec3(0.0, 0.85, 1.0), variant);
    vec3 sun = mix(vec3(1.0, 0.76, 0.1), vec3(0.3, 1.0, 1.0), variant);
    vec3 lamp = vec3(1.0, 0.72, 0.2);
    vec3 horizon = mix(sky, sun, smoothstep(0.03, 0.15, dawn));
    if (abs(height) < 6.0) return Mark("-------==", 0.6 + 1.6 * dawn, horizon * 2.0);
    if (height < 0.0) {
        // The clouds of the night side catch the light, and crowd together toward the horizon.
        float depth = log(20.0 - height);
        float cloud = smoothstep(0.25, 0.7, clouds(vec2(away.x / (120.0 - height * 0.6) + seconds * 0.01, depth * 5.0) + 30.0));
        // The sun lays a glittering path across the sea.
        float path = bump(away.x + height * 0.16, 46.0 - height * 0.3) * exp(height / 260.0);
        float glitter = path * 1.0 - noise(vec2(stage.x / 18.0 + seconds * 0.1, cell.y * 3.0)) - 0.15;
        if (glitter > 0.0) return Mark("..-----~~", 0.3 + glitter, mix(sky, sun, glitter * path) * 2.0);
        vec3 sea = mix(deep, sky, min(dawn * 2.5 + cloud * cloud * 0.4, 1.0));
        return Mark(" .-~~==%#", cloud * (0.6 + 0.45 * exp(height / 320.0) + dawn), sea);
    }

    vec2 outward = away / (length(away) + 1.0);
    float shafts = smoothstep(0.2, 0.75, clouds(outward * 5.4 + vec2(seconds * 0.015, 20.0)));
    float level = exp(-height / 1100.0) * (0.42 + 1.0 * shafts) + dawn * 0.35;
    vec3 colour = mix(deep, sky, smoothstep(0.15, 0.7, exp(-height / 450.0) * (0.5 + 0.8 * shafts)));
    if (is_on_line(p, -320.0, 280.0, 0.9)) {
        // Old fires line its underside, and the sky lights its decks.
        if (!is_on_line(p + vec2(0.0, 12.0), -320.0, 280.0, 0.9)) return Mark("---------", 1.0, lamp * 2.0);
        if (!is_on_line(p - vec2(0.0, 12.0), -320.0, 280.0, 0.9)) return Mark("---------", 0.8, sky * 2.0);
        // A few portholes are still lit, between the plates.
        vec4 random = random_at(cell);
        if (mod(cell.y, 2.0) < 1.0) return Mark("  '''''''", step(random.r, 0.35 + 0.3 * progress), lamp * 2.0);
        return Mark("[[[===]]]", 0.3 + 0.6 * random.g, deep * 0.45);
    }
    // The farther a line is, the more of the sky's light lies before it.
    if (is_on_line(p + vec2(130.0, 0.0), -135.0, 150.0, 0.45)) {
        return Mark(" ..::::::", level * 0.3, deep * 0.4);
    }
    if (is_on_line(p + vec2(40.0, 0.0), -520.0, 130.0, 0.25)) return Mark(" ..::::::", level * 0.3, deep * 0.4);
    // The sun is a fan of fine rays, as a wash of gold would be brown.
    float angle = atan(away.y, away.x) * RAYS_A_RADIAN;
    float ray = (0.25 + random_at(vec2(angle, 5.0)).r) * mix(230.0, 330.0, progress) / length(away) - 1.0;
    vec2 way = turned(outward, -0.16) * vec2(side, 1.0);
    if (ray > 0.0 && is_on_thread((fract(angle) - 0.5) * length(away) / RAYS_A_RADIAN, way.yx)) {
        return thread(way, 0.2 + ray * 1.5, mix(sky, sun, smoothstep(0.1, 0.4, dawn)));
    }
    return Mark(" .:-=+*#%", level, mix(colour, sun, smoothstep(0.4, 0.9, dawn)));
}

// The near layer is fine debris.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > 0.008 * noise(p / 150.0)) return nothing();
    return Mark(",,,,,``''", 0.4 + 0.5 * random.b, vec3(0.3, 0.6, 0.7));
}
