// A ringed planet, which nears. In the second variant it is an ice world, and its ring is broken.

const vec3 SUN = vec3(-0.68, -0.48, 0.55);

// The second variant is mirrored, so this is 1 or -1.
float side() {
    return 1.0 - 2.0 * variant;
}

// `p` is in radii from the centre, with the equator level.
Mark globe(vec2 p, vec3 sun) {
    vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    float latitude = normal.y * 0.95 + normal.z * -0.3;
    float longitude = atan(normal.x, normal.z * 0.95 + normal.y * 0.3) - seconds * 0.05;
    float weather = clouds(vec2(longitude * 2.4, latitude * 7.0));
    float band = noise(vec2(latitude * 10.0 + weather * 1.7, 3.0));
    float spot = bump(length(vec2((mod(longitude + 0.9, PI) - PI / 2.0) * 0.55, latitude + 0.42)), 0.17);
    float day = smoothstep(-0.45, 0.85, dot(normal, sun));
    float air = cubed(1.0 - normal.z) * (0.25 + day);
    vec3 deep = mix(vec3(0.13, 0.27, 0.95), vec3(0.06, 0.42, 0.85), variant);
    vec3 pale = mix(vec3(0.3, 0.68, 1.0), vec3(0.35, 0.8, 1.0), variant);
    vec3 colour = mix(deep, pale, min(smoothstep(0.42, 0.68, band) + air + spot, 1.0));
    return Mark(".:-=+*#%@", 0.06 + day * (0.55 + 0.45 * band + spot * 0.4) + air * 0.6, colour);
}

// `p` is in radii from the centre, as seen from above the pole.
Mark rings(vec2 p, vec3 sun) {
    float reach = length(p);
    float lanes = smoothstep(1.26, 1.34, reach) * (1.0 - smoothstep(2.1, 2.3, reach)) * (1.0 - bump(reach - 1.78, 0.13));
    if (lanes < 0.08) return nothing();
    vec2 orbit = turned(p, -seconds * 0.05);
    float grain = noise(vec2(reach * 8.0, 9.0)) * 0.8 + noise(orbit * 4.0) * 0.2;
    vec2 night = -normalize(vec2(sun.x, sun.z));
    float shadow = step(0.0, dot(p, night)) * (1.0 - smoothstep(0.8, 1.05, abs(dot(p, vec2(-night.y, night.x)))));
    float level = lanes * (0.42 + 0.75 * grain) * (1.0 - 0.75 * shadow);
    if (variant < 0.5) return Mark("..----===", level, mix(vec3(0.48, 0.28, 1.0), vec3(0.72, 0.58, 1.0), grain));
    float rubble = smoothstep(0.22, 0.5, clouds(orbit * 2.4));
    if (rubble < 0.1) return nothing();
    return Mark("..--:-===", level * (0.35 + 0.8 * rubble), vec3(0.62, 0.55, 1.0));
}

Mark nebula(vec2 p) {
    vec2 drifted = (p - vec2(0.0, seconds * 2.0)) / 260.0 + variant * 9.0;
    float density = clouds(drifted + clouds(drifted * 1.3 + 5.0) * 0.9);
    float lane = bump((p.y - 930.0 - (p.x - 270.0) * side() * 0.42), 330.0) + smoothstep(420.0, 800.0, abs(p.x - 270.0));
    vec3 colour = mix(vec3(0.52, 0.2, 1.0), vec3(0.05, 0.42, 0.9), smoothstep(0.55, 0.95, noise(drifted + 3.0) + variant * 0.3));
    return Mark(" ..::;;**", max(density * (0.75 + min(lane, 1.0)) * 1.25 - 0.52, 0.0), colour);
}

Mark far(vec2 p) {
    float radius = mix(185.0, 305.0, progress);
    float tilt = side() * mix(0.4, 0.26, progress);
    vec2 local = turned(p - vec2(270.0 + side() * mix(45.0, 85.0, progress), mix(320.0, 400.0, progress)), tilt) / radius;
    vec3 sun = vec3(SUN.x * side(), SUN.yz);
    Mark ring = rings(vec2(local.x, local.y / 0.3), sun);
    bool is_on_globe = length(local) < 1.0;
    if (ring.level > 0.0 && (local.y > 0.0 || !is_on_globe)) return ring;
    if (is_on_globe) {
        Mark ground = globe(local, sun);
        // The ring casts its shadow on the globe.
        ground.level *= 1.0 - 0.7 * step(0.0, local.y) * bump(length(vec2(local.x, (local.y - 0.09) / 0.3)) - 2.1, 0.35);
        return ground;
    }
    Mark air = Mark(" ..::--==", bump(length(local) - 1.0, 0.13) * max(0.25 + 0.4 * dot(local, sun.xy), 0.0), vec3(0.25, 0.5, 1.0));
    Mark glow = bolder(nebula(p), air);
    if (glow.level > 0.08) return glow;
    return bolder(glow, stars(0.03, vec3(0.6, 0.68, 0.95)));
}

// The near layer is wisps of dust.
Mark near(vec2 p) {
    float density = clouds(vec2(p.x / 110.0, p.y / 260.0) + 20.0);
    if (density - 0.66 < random_at(cell).r * 0.5) return nothing();
    return Mark(",,,,,``''", 0.2 + (density - 0.66) * 2.0, vec3(0.55, 0.55, 0.95));
}
