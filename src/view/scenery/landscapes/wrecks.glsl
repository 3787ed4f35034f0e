// A dead fleet in silhouette, over the edge of a world where dawn slowly breaks. In the second variant the dawn is
// cold, and comes from the other side.

const float WORLD_RADIUS = 1500.0;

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
    return is_on_hulk(turned(local, (random.z - 0.5) * 0.2 - 0.12) / size, random);
}

Mark far(vec2 stage) {
    float side = 1.0 - 2.0 * variant;
    // `p` is measured from the point of the horizon that is over the arena's middle.
    vec2 p = turned(vec2((stage.x - 270.0) * side, stage.y - mix(560.0, 640.0, progress)), 0.16);
    float height = length(p - vec2(0.0, WORLD_RADIUS)) - WORLD_RADIUS;
    vec2 away = p - vec2(110.0, 4.0);
    float dawn = exp(-length(away * vec2(0.55, 1.0)) / mix(100.0, 135.0, progress));
    vec3 deep = mix(vec3(0.0, 0.62, 0.85), vec3(0.3, 0.5, 1.0), variant);
    vec3 sky = mix(vec3(0.0, 0.8, 0.75), vec3(0.15, 0.8, 1.0), variant);
    vec3 sun = mix(vec3(1.0, 0.85, 0.35), vec3(0.6, 1.0, 0.95), variant);
    if (abs(height) < 6.0) return Mark("---======", 0.45 + 1.6 * dawn, mix(sky, sun, smoothstep(0.0, 0.2, dawn)) * 1.6);
    if (height < 0.0) {
        // The clouds of the night side catch the light, and crowd together toward the horizon.
        float depth = log(20.0 - height);
        float cloud = smoothstep(0.35, 0.8, clouds(vec2(away.x / (120.0 - height * 0.6) + seconds * 0.01, depth * 5.0) + 30.0));
        return Mark(" ..--~~==", cloud * (0.45 + 0.45 * exp(height / 320.0) + dawn), mix(deep, sky, min(dawn * 2.5, 1.0)));
    }

    float shafts = clouds(away / (length(away) + 1.0) * 4.4 + vec2(seconds * 0.015, 20.0));
    float level = exp(-height / 1100.0) * (0.36 + 0.95 * shafts) + dawn * 0.35;
    vec3 colour = mix(mix(deep, sky, exp(-height / 420.0)), sun, smoothstep(0.35, 0.9, dawn));
    if (is_on_line(p, -320.0, 280.0, 0.9)) {
        // The dawn catches its underside.
        if (!is_on_line(p + vec2(0.0, 13.0), -320.0, 280.0, 0.9)) return Mark("_________", 0.7, sky);
        // A few portholes are still lit.
        bool is_lit = mod(cell.y, 2.0) < 1.0 && random_at(cell).r < 0.05 + 0.08 * progress;
        return Mark("  .......", is_lit ? 0.8 : 0.0, sun);
    }
    // The farther a line is, the more of the sky's light lies before it.
    if (is_on_line(p + vec2(130.0, 0.0), -120.0, 140.0, 0.45)) return Mark(" ..::::::", level * 0.3, deep * 0.7);
    return Mark(" .:-=+*#%", level, colour);
}

// The near layer is fine debris.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > 0.008 * noise(p / 150.0)) return nothing();
    return Mark(",,,,,``''", 0.4 + 0.5 * random.b, vec3(0.3, 0.6, 0.7));
}
