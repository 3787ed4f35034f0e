// A black sun with one white-hot limb. It swells. In the second variant it is lit from the
// other side, and its crust is cracking.

const vec3 NIGHT = vec3(0.29, 0.23, 0.95);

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

Mark far(vec2 p) {
    float side = 1.0 - 2.0 * variant;
    vec2 light = vec2(-0.6 * side, 0.8);
    vec2 away = (p - vec2(270.0 + side * 70.0, mix(230.0, 290.0, progress))) / mix(190.0, 235.0, progress);
    float height = length(away) - 1.0;
    vec2 outward = away / (height + 1.0);
    float facing = 0.5 + 0.5 * dot(outward, light);
    // The limb is made of thin strokes, as only those may be white.
    if (height < 0.0 && height > -0.035 - 0.13 * pow(facing, 4.0)) {
        float level = 0.5 + 0.85 * facing;
        return Mark(along(vec2(-outward.y, outward.x), "----=====", "::|||||||"), level, heat(level) * 1.3);
    }
    if (height < 0.0) return disc(away, light);

    // The streamers bend as they leave, and ripple outward.
    vec2 bent = turned(outward, side * 0.14 * height);
    float broad = noise(bent * 3.0 + 20.0);
    float fine = noise(bent * 17.0 + 40.0 + seconds * 0.04);
    float ripple = noise(bent * 12.0 + 60.0 + vec2(height * 2.5 - seconds * 0.3));
    float reach = (0.05 + fine * fine * (0.25 + broad) * 0.95) * (0.25 + facing * facing);
    float fire = exp(-height / reach) * (0.55 + 0.45 * facing + 0.3 * ripple);
    Ramp rays = along(turned(outward, -side * 0.14 * height), " ..---~==", " ..::||||");
    // The flames die down before the cold corona begins, as a blend of the two would be grey.
    if (fire > 0.17) return Mark(rays, 0.06 + (fire - 0.17) * 2.4, heat(fire * 1.25) * 1.3);
    float veil = (0.3 + smoothstep(0.25, 0.8, broad * 0.6 + fine * 0.4) * 0.65) * exp(-height * 0.2);
    return Mark(rays, veil * (1.0 - smoothstep(0.1, 0.24, fire)), mix(NIGHT, vec3(0.2, 0.5, 1.0), fine * exp(-height * 0.8)));
}

// The near layer is embers on the star's wind.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > (noise(p / 170.0) - 0.35) * mix(0.02, 0.05, progress)) return nothing();
    return Mark(",,,,,``''", 0.4 + 0.3 * sin(seconds * (0.6 + random.g) + random.b * 20.0), heat(random.a));
}
