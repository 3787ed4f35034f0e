// A black sun with one white-hot limb. It swells. In the second variant it is lit from the
// other side, and its crust is cracking.

const vec3 NIGHT = vec3(0.36, 0.2, 0.95);

vec3 heat(float level) {
    vec3 flame = mix(vec3(1.0, 0.56, 0.0), vec3(1.0, 0.8, 0.1), smoothstep(0.4, 0.95, level));
    return mix(flame, vec3(1.0, 0.95, 0.72), smoothstep(0.95, 1.4, level));
}

// `p` is in radii from the centre, and `light` points at the bright limb.
Mark disc(vec2 p, vec2 light) {
    float boil = clouds(p * 3.4 + clouds(p * 2.0 + seconds * 0.04) * 1.4);
    float cracks = variant * bump(boil - 0.5, 0.03) * smoothstep(-progress, 1.0, dot(p, light)) * 0.8;
    return Mark(" ..::--++", cracks, heat(cracks));
}

// Prominences are arches of flame. `turn` is the place round the limb, and `height` is in radii above it.
float prominences(float turn, float height) {
    const float COUNT = 7.0;
    float place = fract(turn + seconds * 0.002) * COUNT;
    vec4 random = random_at(vec2(place, 5.0 + variant));
    float life = fract(seconds / 46.0 + random.r);
    vec2 arch = vec2((fract(place) - 0.5) * 2.6, height / (0.2 + 0.5 * life));
    float flow = clouds(vec2(atan(arch.y, arch.x) * 4.0 - seconds * 0.5, length(arch) * 5.0 + random.b * 30.0));
    return bump(length(arch) - 0.85 - (flow - 0.5) * 0.3, 0.24) * (0.5 + flow) * bump(life - 0.5, 0.62);
}

Mark far(vec2 p) {
    float side = 1.0 - 2.0 * variant;
    vec2 light = vec2(-0.6 * side, 0.8);
    vec2 away = (p - vec2(270.0 + side * 70.0, mix(230.0, 290.0, progress))) / mix(190.0, 235.0, progress);
    float height = length(away) - 1.0;
    vec2 outward = away / (height + 1.0);
    float facing = 0.5 + 0.5 * dot(outward, light);
    // The limb is made of thin strokes, as only those may be white.
    if (height < 0.0 && height > -0.035 - 0.13 * pow(facing, 4.0)) {
        float level = 0.5 + 1.1 * facing;
        return Mark(along(vec2(-outward.y, outward.x), "----=====", "::|||||||"), level, heat(level));
    }
    if (height < 0.0) return disc(away, light);

    // The streamers bend as they leave, and ripple outward.
    vec2 bent = turned(outward, side * 0.14 * height);
    float streamers = noise(bent * 2.6 + 20.0) * 0.45 + noise(bent * 9.0 + 40.0 + seconds * 0.03) * 0.55;
    float ripple = noise(bent * 14.0 + 60.0 + vec2(height * 1.6 - seconds * 0.25));
    float reach = (0.08 + pow(streamers, 2.5) * mix(1.35, 1.15, progress)) * (0.25 + facing * facing);
    float fire = exp(-height / reach) * (0.5 + 0.5 * facing + 0.25 * ripple);
    float arches = prominences(atan(away.y, away.x) / (2.0 * PI), height);
    if (arches > max(fire, 0.36)) return Mark("...:;()**", 0.2 + arches, heat(arches));
    Ramp rays = along(turned(outward, -side * 0.14 * height), " ...----=", " ...:::||");
    // Beyond the flames the corona is cold. The two are mingled cell by cell, as a blend of them would be grey.
    if (fire > 0.32 + 0.16 * random_at(cell).r) return Mark(rays, 0.2 + fire, heat(fire * 1.15));
    float veil = fire + (0.14 + smoothstep(0.3, 0.8, streamers) * 0.65) * exp(-height * 0.16);
    return Mark(along(outward, " .--~~===", " .::|||||"), veil, NIGHT);
}

// The near layer is embers on the star's wind.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > (noise(p / 170.0) - 0.35) * mix(0.02, 0.05, progress)) return nothing();
    return Mark(",,,,,``''", 0.4 + 0.3 * sin(seconds * (0.6 + random.g) + random.b * 20.0), heat(random.a));
}
