// The edge of a star, which swells and flares. In the second variant its crust is cracking, on the other side.

const float RADIUS = 760.0;

vec3 heat(float level) {
    vec3 dull = mix(vec3(0.5, 0.08, 0.04), vec3(0.46, 0.04, 0.12), variant);
    vec3 bright = mix(vec3(0.8, 0.36, 0.07), vec3(0.78, 0.25, 0.08), variant);
    return mix(dull, bright, smoothstep(0.25, 1.0, level));
}

// `away` is measured from the star's centre.
Mark surface(vec2 away) {
    float facing = sqrt(max(1.0 - dot(away, away) / (RADIUS * RADIUS), 0.0));
    vec2 ground = away / (0.55 + 0.45 * facing) + vec2(0.0, -seconds * 5.0);
    float boil = clouds(ground / 62.0 + clouds(ground / 120.0 + seconds * 0.05) * 1.6);
    float spot = smoothstep(0.72, 0.84, noise(ground / 150.0 + 31.0));
    float cracks = bump(boil - 0.5, 0.05 + 0.04 * progress);
    float level = mix(0.24 + 0.7 * boil * boil * 1.5, 0.26 + 0.25 * boil + 0.5 * cracks, variant) * (1.0 - 0.85 * spot);
    level += bump(facing, 0.42) * 0.75;
    return Mark(".:-=+*%#@", level, heat(level));
}

// A prominence is an arch of flame. `limb` is how far along the star's edge, and `height` how far above it.
Mark prominence(float limb, float height, float offset) {
    const float GAP = 430.0;
    float place = (limb + offset) / GAP;
    vec4 random = random_at(vec2(place, offset));
    float life = fract(seconds / 46.0 + random.r);
    vec2 size = vec2(85.0 + 75.0 * random.g, mix(150.0, 300.0, progress) * (0.5 + 0.7 * life));
    vec2 arch = vec2((fract(place) - 0.5) * GAP, height) / size;
    float flow = clouds(vec2(atan(arch.y, arch.x) * 4.0 - seconds * 0.5, length(arch) * 5.0 + random.b * 30.0));
    float level = bump(length(arch) - 0.85 - (flow - 0.5) * 0.3, 0.2) * (0.4 + flow) * bump(life - 0.5, 0.62) * 1.15;
    return Mark(" .:;(*%#&", level, heat(level + 0.2));
}

// Only a wide window shows this planet. `p` is in radii from its centre.
Mark scorched_world(vec2 p, float side) {
    float day = max(dot(vec3(p, sqrt(1.0 - dot(p, p))), vec3(-0.95 * side, 0.0, 0.1)), 0.0);
    float level = day * (0.6 + 0.7 * clouds(p * 4.0));
    return Mark(" .:-=+*#@", level, heat(level));
}

Mark far(vec2 p) {
    float side = 1.0 - 2.0 * variant;
    vec2 edge = vec2(270.0 - side * mix(70.0, -10.0, progress), mix(560.0, 420.0, variant));
    vec2 away = p - edge + turned(vec2(side * RADIUS, 0.0), -0.12);
    float height = length(away) - RADIUS, limb = atan(away.y, away.x * side) * RADIUS;
    // Spicules are the small jets along the star's edge.
    float spicules = noise(vec2(limb / 17.0, seconds * 0.35)) * noise(vec2(limb / 70.0, seconds * 0.1 + 9.0));
    vec2 world = (p - edge - vec2(side * 640.0, 150.0 - seconds * 0.7)) / 120.0;
    if (length(world) < 1.0) return scorched_world(world, side);
    if (height < spicules * 14.0) return surface(away);

    float streamers = clouds(vec2(limb / 75.0, height / 420.0 - seconds * 0.07));
    float corona = exp(-height / (30.0 + streamers * streamers * mix(420.0, 760.0, progress))) * 0.5;
    corona += bump(height, 20.0 + 90.0 * spicules) * 0.45;
    // The stellar wind goes on far beyond the corona.
    corona += max(streamers - 0.45, 0.0) * 0.9 * smoothstep(120.0, 420.0, height);
    Mark glow = Mark(along(away, " .---~~==", " .::|||||"), corona, heat(corona + 0.15));
    Mark arches = bolder(prominence(limb - seconds * 3.0, height, 0.0), prominence(limb - seconds * 3.0, height * 1.7, 215.0));
    return bolder(bolder(glow, arches), stars(0.014, vec3(0.8, 0.55, 0.5)));
}

// The near layer is embers on the star's wind.
Mark near(vec2 p) {
    vec4 random = random_at(cell);
    if (random.r > (noise(p / 170.0) - 0.35) * mix(0.03, 0.08, progress)) return nothing();
    return Mark("...,,''::", 0.5 + 0.35 * sin(seconds * (0.6 + random.g) + random.b * 20.0), heat(random.a + 0.3));
}
