// The walls of a hive, which close in as their cells fill. In the second variant the brood is ripe, and the comb violet.

vec3 wax() {
    return mix(vec3(0.06, 0.52, 0.26), vec3(0.36, 0.26, 0.8), variant);
}

vec3 brood() {
    return mix(vec3(0.34, 0.62, 0.14), vec3(0.3, 0.72, 0.3), variant);
}

// A hexagon with a level top, in a comb whose cells are one unit high.
struct Hexagon {
    vec2 centre;
    // The offset is the point's position from the centre, and `outward` faces the nearest wall.
    vec2 offset;
    vec2 outward;
    // The depth is zero at the centre and one on the wall.
    float depth;
};

Hexagon hexagon(vec2 p) {
    const vec2 PITCH = vec2(1.7320508, 1.0);
    vec2 even = mod(p, PITCH) - PITCH / 2.0, odd = mod(p - PITCH / 2.0, PITCH) - PITCH / 2.0;
    vec2 offset = dot(even, even) < dot(odd, odd) ? even : odd;
    float slanted = dot(abs(offset), PITCH / 2.0);
    vec2 outward = (slanted > abs(offset.y) ? PITCH / 2.0 : vec2(0.0, 1.0)) * sign(offset + 1e-4);
    return Hexagon(p - offset, offset, outward, 2.0 * max(slanted, abs(offset.y)));
}

vec4 random_of(Hexagon comb) {
    return random_at(comb.centre / vec2(0.8660254, 0.5) + 0.5);
}

// A slow heartbeat runs outward from the middle.
float throb(float distance) {
    return pow(0.5 + 0.5 * sin(seconds * 1.5 - distance / 130.0), 3.0);
}

// The far layer is the other side of the hive, round the queen's chamber.
Mark far(vec2 p) {
    vec2 away = p - vec2(270.0, mix(300.0, 380.0, progress));
    float reach = length(away);
    Hexagon comb = hexagon((p - vec2(0.0, seconds * 3.0)) / 48.0);
    float heart = bump(reach, mix(210.0, 380.0, progress)) * (0.75 + 0.25 * throb(reach));
    float patches = smoothstep(0.3, 0.7, clouds(p / 210.0 + 5.0));
    if (comb.depth > 0.76) {
        Ramp wall = along(vec2(-comb.outward.y, comb.outward.x), " ..------", " .:||||||");
        return Mark(wall, 0.1 + 0.24 * patches + 0.45 * heart, mix(wax() * 0.8, brood(), heart));
    }
    return Mark(" ..::oooO", heart * (0.8 - comb.depth * 0.7) * (0.3 + random_of(comb).r), brood());
}

Mark near(vec2 p) {
    const float SIZE = 96.0;
    Hexagon comb = hexagon((p - MIDDLE) / SIZE);
    vec2 centre = comb.centre * SIZE;
    vec4 random = random_of(comb);
    // A passage winds up the middle, and others lie beyond the arena.
    float passage = abs(mod(centre.x + 50.0 * sin(centre.y / 260.0) + 400.0, 800.0) - 400.0);
    float grown = (passage + random.g * 80.0 - mix(215.0, 150.0, progress)) / 12.0;
    if (grown < random_at(cell).r) return nothing();
    float beat = throb(length(p - vec2(270.0, p.y)));
    if (comb.depth > 0.8) {
        float lit = 0.72 + 0.22 * dot(comb.outward, vec2(0.5, 0.86));
        return Mark(along(vec2(-comb.outward.y, comb.outward.x), "--====###", "::|||||||"), lit + 0.1 * beat, wax() * 1.1);
    }
    float ripeness = clamp((mix(0.3, 0.5, variant) + progress * 0.4 - random.r) * 6.0, 0.0, 1.0);
    float egg = 1.0 - length(comb.offset * vec2(1.15, 1.0)) / (0.02 + 0.33 * ripeness);
    if (egg > 0.0) return Mark("..:ooO0@@", (0.25 + egg * 0.9) * (0.72 + 0.28 * sin(seconds * 1.2 + random.b * 9.0)), brood());
    if (random.a < 0.3 && ripeness < 0.5) return Mark("..::+++**", 0.26 + 0.2 * comb.depth, wax() * 0.8);
    return Mark(" ..::++**", max(comb.depth - 0.5, 0.0) * (0.8 - 0.5 * comb.outward.y), wax());
}
