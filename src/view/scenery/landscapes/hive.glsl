// The throat of a hive: a funnel of comb that winds down to the queen's chamber, whose light grows. In the second
// variant it winds the other way, and the comb is violet.

// This many cells go round the funnel.
const float CELLS_A_TURN = 24.0;

// A hexagon with a level top, in a comb whose cells are one unit high.
struct Hexagon {
    vec2 centre;
    // This faces the nearest wall.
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
    return Hexagon(p - offset, outward, 2.0 * max(slanted, abs(offset.y)));
}

Mark far(vec2 p) {
    float spin = 1.0 - 2.0 * variant;
    vec2 away = p - vec2(270.0 - spin * mix(90.0, 40.0, progress), mix(190.0, 300.0, progress));
    float reach = length(away) + 1.0, angle = atan(away.y, away.x);
    // Taking the logarithm of the distance makes the cells shrink toward the middle, as if they were farther off.
    vec2 unrolled = vec2(log(reach) - seconds * 0.012, angle + spin * seconds * 0.008) * CELLS_A_TURN / (2.0 * PI);
    Hexagon comb = hexagon(unrolled);

    // A slow heartbeat runs outward from the chamber.
    float throb = cubed(0.5 + 0.5 * sin(seconds * 1.1 - log(reach) * 3.0));
    float chamber = exp(-reach / mix(150.0, 230.0, progress));
    float spiral = 0.5 + 0.5 * sin(2.0 * angle + spin * (log(reach) * 3.2 - seconds * 0.1));
    float light = chamber * 1.1 + (0.42 + 0.4 * spiral) * (0.8 + 0.3 * throb) * exp(-reach / 2500.0);
    vec3 wax = mix(vec3(0.05, 0.85, 0.35), vec3(0.56, 0.3, 1.0), variant);
    vec3 honey = mix(vec3(0.7, 1.0, 0.1), vec3(0.15, 1.0, 0.85), variant);
    vec3 colour = mix(wax, honey, smoothstep(0.15, 0.6, chamber));
    // Near the middle the cells are lost in the glare.
    float clear = smoothstep(50.0, 170.0, reach);
    if (comb.depth > 1.0 - (0.04 + 40.0 / reach) * clear) {
        vec2 way = turned(vec2(-comb.outward.y, comb.outward.x), angle);
        // The chamber's light winds out along the walls' edges.
        float gleam = spiral * (0.75 + 0.25 * throb) + chamber * 1.1 - 0.5;
        float from_edge = (1.0 - comb.depth) * reach * PI / CELLS_A_TURN;
        if (gleam > 0.0 && is_on_thread(from_edge, way.yx)) return thread(way, 0.45 + gleam, colour);
        return Mark(along(way, " .---====", " .:||||||"), light * 1.1, colour);
    }
    // Each cell is lit on the side that faces the chamber.
    float hollow = mix(1.0, 0.42 + 0.55 * comb.depth * comb.depth * (0.55 + 0.45 * comb.outward.x), clear);
    return Mark(" ..::;;**", light * hollow, colour * (1.0 + 0.55 * chamber * chamber));
}

// The near layer is threads of pollen.
Mark near(vec2 p) {
    float density = clouds(vec2(p.x / 70.0, p.y / 300.0) + 20.0) - 0.68;
    if (density < random_at(cell).r * 0.9) return nothing();
    return Mark(",,,,,``''", 0.25 + density * 2.0, vec3(0.4, 0.7, 0.3));
}
