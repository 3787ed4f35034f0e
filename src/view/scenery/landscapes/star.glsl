// A black sun in a ring of fire, with one limb hotter than the rest. It swells. In the second variant it is lit from the
// other side, and its crust is cracking.

const float STREAMERS_A_TURN = 40.0;

vec3 heat(float level) {
    vec3 flame = mix(vec3(1.0, 0.54, 0.0), vec3(1.0, 0.8, 0.1), smoothstep(0.3, 0.9, level));
    return mix(flame, vec3(1.0, 0.95, 0.72), smoothstep(0.95, 1.4, level));
}

// `p` is in radii from the centre, and `light` points at the bright limb.
Mark disc(vec2 p, vec2 light) {
    float boil = clouds(p * 3.4 + clouds(p * 2.0 + seconds * 0.04) * 1.4);
    float cracks = variant * bump(boil - 0.5, 0.03) * smoothstep(-progress, 1.0, dot(p, light)) * 0.8;
    return Mark(",,,,``'''", cracks, heat(cracks) * 1.9);
}

Mark far(vec2 p) {
    float side = 1.0 - 2.0 * variant;
    vec2 light = vec2(-0.6 * side, 0.8);
    float radius = mix(190.0, 235.0, progress);
    vec2 away = (p - vec2(270.0 + side * 70.0, mix(230.0, 290.0, progress))) / radius;
    float height = length(away) - 1.0;
    vec2 outward = away / (height + 1.0);
    float facing = 0.5 + 0.5 * dot(outward, light);
    vec2 cell_across = abs(outward) * grid.zw;
    if (height < 0.0 && height * radius > -max(cell_across.x, cell_across.y)) {
        return Mark("#########", 1.0, heat(0.2 + 0.45 * facing) * HAIRLINE);
    }
    if (height < 0.0) return disc(away, light);

    // The streamers bend as they leave, and ripple outward.
    vec2 bent = turned(outward, side * 0.14 * height);
    float broad = noise(bent * 3.0 + 20.0);
    float fine = noise(bent * 17.0 + 40.0 + seconds * 0.04);
    float ripple = noise(bent * 12.0 + 60.0 + vec2(height * 2.5 - seconds * 0.3));
    vec2 way = turned(outward, -side * 0.14 * height);
    Ramp rays = along(way, " .--~~==#", " .::||||#");
    // The wash behind a long gold stroke is brown, so only short flames are gold, and the streamers are pearly.
    float tongue = 1.0 - height / (0.03 + 0.05 * facing + 0.42 * max(fine - 0.45, 0.0) * (0.5 + 0.7 * ripple));
    Ramp flames = along(way, "---------", "'''||||||");
    if (tongue > 0.0) return Mark(flames, 0.7 + 0.3 * tongue, heat(0.1 + tongue * 0.3) * 2.0);
    float angle = atan(bent.y, bent.x) * STREAMERS_A_TURN / (2.0 * PI);
    float reach = (0.35 + random_at(vec2(angle, 3.0)).r) * (0.4 + 1.1 * facing * facing) * (0.8 + 0.4 * ripple);
    float streamer = 1.0 - height / reach;
    float aside = (fract(angle) - 0.5) * (height + 1.0) * radius * 2.0 * PI / STREAMERS_A_TURN;
    if (streamer > 0.0 && is_on_thread(aside, way.yx)) {
        return thread(way, 0.25 + 0.9 * streamer, mix(vec3(0.44, 0.3, 1.0), vec3(0.78, 0.74, 1.0), streamer));
    }
    float glare = exp(-height / ((0.16 + 0.9 * fine * broad) * (0.3 + facing * facing))) * (0.8 + 0.4 * ripple);
    float veil = (0.16 + smoothstep(0.3, 0.62, broad * 0.5 + fine * 0.5) * 0.95) * exp(-height * 0.12);
    return Mark(rays, veil + glare, mix(vec3(0.33, 0.2, 0.95), vec3(0.6, 0.46, 1.0), min(glare * 1.1, 1.0)));
}

// The near layer is embers on the star's wind.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > (noise(p / 170.0) - 0.35) * mix(0.02, 0.05, progress)) return nothing();
    return Mark(",,,,,``''", 0.4 + 0.3 * sin(seconds * (0.6 + random.g) + random.b * 20.0), heat(random.a));
}
