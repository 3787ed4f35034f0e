// Dead ships in silhouette, against a dawn that slowly breaks. In the second variant the dawn is cold, and comes
// from the other side.

// Returns half a ship's width. `station` is the place along it, from -1 at the bow to 1 at the stern.
float half_width(float station) {
    float bow = sqrt(clamp((station + 1.0) / 0.75, 0.0, 1.0));
    float tip = min((station + 1.0) / 0.2 + 0.2, 1.0);
    float stern = 1.0 - 0.25 * smoothstep(0.2, 0.8, station);
    return bow * tip * stern;
}

// Returns whether a wreck covers the point `p`, which is measured from its middle in halves of its size.
bool is_on_hulk(vec2 p, vec4 random) {
    float aside = abs(p.x), width = half_width(p.y);
    if (abs(p.y) > 1.0 || aside > width) return false;
    // The stern has three engine bells.
    if (p.y > 0.84) return abs(mod(p.x / width * 1.5 + 1.5, 1.0) - 0.5) < 0.2 + (p.y - 0.84) * 1.6;
    float tear = (noise(p * vec2(3.0, 11.0) + random.xy * 50.0) - 0.5) * 0.3;
    bool is_plated = min(p.y + 0.42 + random.x * 0.12, 0.5 - p.y) + tear < 0.0;
    if (is_plated || aside < 0.16) return true;
    // Amidships only the ribs are left, and some have snapped.
    float rib = (p.y - aside * aside * 0.14) * 7.0;
    float snapped = random_at(vec2(rib, sign(p.x) * 3.0) + floor(random.xy * 90.0)).r;
    return fract(rib) < 0.46 - 0.12 * aside && aside < 0.55 + snapped;
}

// A fleet has one wreck of this half length in each cell of a staggered grid, which drifts at `speed`.
bool is_on_fleet(vec2 p, float size, float speed, float share) {
    vec2 pitch = vec2(2.7, 1.45) * size;
    vec2 place = (p - vec2(seconds * speed, 0.0)) / pitch;
    place.x += floor(place.y) * 0.42;
    vec4 random = random_at(place + size);
    vec2 local = turned((fract(place) - 0.5) * pitch, (random.z - 0.5) * 0.5 + PI / 2.0);
    return random.w < share && is_on_hulk(local / (vec2(0.24, 1.0) * size), random);
}

Mark far(vec2 p) {
    float side = 1.0 - 2.0 * variant;
    vec2 away = p - vec2(270.0 + side * 190.0, mix(110.0, 230.0, progress));
    float reach = length(away);
    float shafts = clouds(away / (reach + 1.0) * 3.6 + vec2(seconds * 0.015, 20.0));
    float gas = clouds(p / vec2(330.0, 210.0) + vec2(-seconds * 0.008, 8.0));
    float dawn = exp(-reach / mix(190.0, 300.0, progress));
    float level = dawn * (0.75 + 0.8 * shafts) + (0.06 + 0.75 * shafts * shafts + 0.4 * gas * gas) * exp(-reach / 1400.0);
    vec3 sky = mix(vec3(0.0, 0.5, 0.66), vec3(0.24, 0.22, 0.95), variant);
    vec3 sun = mix(vec3(1.0, 0.78, 0.2), vec3(0.3, 0.85, 0.95), variant);
    vec3 colour = mix(sky, sun, smoothstep(0.16, 0.6, dawn));

    vec2 tilted = turned(vec2((p.x - 270.0) * side, p.y), 0.42);
    // The farther a fleet is, the more of the sky's light lies before it.
    if (is_on_fleet(tilted + vec2(760.0, -130.0), 400.0, 1.5, 2.0)) return Mark(" ..:-----", 0.02 + 0.2 * dawn, sky);
    if (is_on_fleet(tilted, 130.0, 0.7, 0.55)) level *= 0.4;
    return Mark(".:-=+*%#@", level, colour);
}

// The near layer is fine debris.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > 0.016 * noise(p / 150.0)) return nothing();
    return Mark("..,,''--:", 0.2 + 0.5 * random.b, vec3(0.3, 0.5, 0.6));
}
