// A black sun with one white-hot limb. It swells, and its corona grows. In the second variant it is lit from the
// other side, and its crust is cracking.

const vec3 NIGHT = vec3(0.2, 0.14, 0.95);

vec3 heat(float level) {
    vec3 flame = mix(vec3(1.0, 0.56, 0.0), vec3(1.0, 0.74, 0.1), smoothstep(0.3, 0.8, level));
    return mix(flame, vec3(1.0, 0.96, 0.8), smoothstep(0.85, 1.3, level));
}

// `p` is in radii from the centre, and `light` points at the bright limb.
Mark disc(vec2 p, vec2 light) {
    float crescent = smoothstep(0.96, 1.12, length(p + light * mix(0.1, 0.17, progress)));
    float boil = clouds(p * 3.4 + clouds(p * 2.0 + seconds * 0.04) * 1.4);
    float cracks = variant * bump(boil - 0.5, 0.035) * smoothstep(0.1 - progress, 1.0, dot(p, light)) * 0.7;
    float level = crescent * (1.0 + 0.6 * boil) + cracks;
    return Mark(" .:-=*#%@", level, heat(level));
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
    vec2 away = (p - vec2(270.0 + side * 70.0, mix(230.0, 290.0, progress))) / mix(190.0, 265.0, progress);
    float height = length(away) - 1.0;
    if (height < 0.0) return disc(away, light);

    vec2 outward = away / (height + 1.0);
    float facing = 0.5 + 0.5 * dot(outward, light);
    // The streamers bend as they leave, and flow outward.
    vec2 bent = turned(outward, side * 0.16 * height);
    float streamers = clouds(bent * 4.5 + 20.0 + outward * (height * 0.35 - sin(seconds * 0.05) * 1.5));
    float reach = (0.07 + streamers * streamers * streamers * mix(3.2, 4.4, progress)) * (0.22 + facing * facing);
    float fire = exp(-height / reach) * (0.62 + 0.6 * facing) + bump(height, 0.1) * 0.5 * facing;
    float arches = prominences(atan(away.y, away.x) / (2.0 * PI), height);
    if (arches > max(fire, 0.3)) return Mark(" .:;(*%#&", arches, heat(arches));
    Ramp rays = along(turned(outward, -side * 0.16 * height), " .--~~===", " .::|||||");
    if (fire > 0.85) return Mark("%%%%%%%%@", fire, heat(fire));
    if (fire > 0.3) return Mark(rays, (fire - 0.22) * 1.6, heat(fire));
    // Beyond the flames the corona is cold.
    float veil = (0.2 + smoothstep(0.3, 0.75, streamers) * 0.6) * exp(-height * 0.2) * smoothstep(0.3, 0.16, fire);
    return bolder(Mark(rays, veil, NIGHT), stars(0.012, vec3(0.8, 0.75, 0.6)));
}

// The near layer is embers on the star's wind.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > (noise(p / 170.0) - 0.35) * mix(0.02, 0.05, progress)) return nothing();
    return Mark("...,,''::", 0.4 + 0.3 * sin(seconds * (0.6 + random.g) + random.b * 20.0), heat(random.a));
}
