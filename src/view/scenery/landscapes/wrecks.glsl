// The ribs of dead ships, against an eclipse that slowly ends. In the second variant they are green with age, and strewn with mines.

vec3 metal() {
    return mix(vec3(0.3, 0.41, 0.58), vec3(0.2, 0.46, 0.5), variant);
}

// Returns half a ship's width. `station` is the place along it, from -1 at the bow to 1 at the stern.
float half_width(float station) {
    float bow = sqrt(max(min((station + 1.0) / 0.75, 1.0), 0.0));
    float tip = min((station + 1.0) / 0.2 + 0.2, 1.0);
    float stern = 1.0 - 0.25 * smoothstep(0.2, 0.8, station);
    return bow * tip * stern;
}

// A wrecked ship. `p` is from its middle with its bow up, and `lean` is the angle at which it lies on the screen.
Mark hulk(vec2 p, vec2 size, float lean, vec4 random) {
    float station = p.y / size.y, aside = abs(p.x), width = half_width(station) * size.x;
    vec2 lengthwise = turned(vec2(0.0, 1.0), lean), crosswise = turned(vec2(1.0, 0.0), lean);
    if (abs(station) > 1.0 || aside > width) return nothing();
    float lit = 0.8 - 0.3 * turned(vec2(p.x, 0.0), lean).x / size.x;
    Ramp plank = along(lengthwise, "--=======", "::|||||||");

    if (station > 0.84) {
        // The stern has three engine bells.
        float bell = abs(mod(p.x / width * 1.5 + 1.5, 1.0) - 0.5);
        if (bell > 0.2 + (station - 0.84) * 1.6) return nothing();
        return Mark("::++HH###", (0.95 - bell * 1.2) * lit, metal());
    }
    float tear = (noise(p / 34.0 + random.xy * 50.0) - 0.5) * 0.34;
    float bare = min(station + 0.42 + random.x * 0.12, 0.52 - station) + tear;
    if (bare < 0.0) {
        // Some plating is left here, with embers along its torn edge.
        float embers = bump(bare, 0.05) * smoothstep(0.75 - 0.5 * progress, 0.9 - 0.3 * progress, noise(p / 50.0 + seconds * 0.15));
        if (embers > 0.25) return Mark("..::**%%&", embers, mix(vec3(1.0, 0.4, 0.12), vec3(0.2, 0.75, 1.0), variant));
        if (width - aside < 14.0) {
            return Mark("::++HH###", 1.15 * lit, metal() * 1.1);
        }
        vec2 plate = vec2(aside / 38.0 + 0.5, p.y / 60.0);
        vec4 wear = random_at(floor(plate) * vec2(sign(p.x), 1.0) + random.zw * 90.0);
        if (fract(plate.x) < 0.2) return Mark(plank, 0.42 * lit, metal());
        if (fract(plate.y) < 0.2) return Mark(along(crosswise, "--=======", "::|||||||"), 0.42 * lit, metal());
        if (wear.r < 0.14) return Mark("..oooooOO", 0.4 + 0.4 * wear.g, metal());
        return Mark(" .:::#%##", (0.2 + 0.3 * wear.g) * lit, metal() * 0.85);
    }
    if (aside < 13.0) return Mark("::++HH###", (mod(p.y, 48.0) < 24.0 ? 1.0 : 0.6) * lit, metal() * 1.1);
    // Ribs curve toward the stern from the ship's centre line, and some have snapped.
    float across = aside / size.x;
    float rib = (p.y - across * across * size.x * 0.75) / 56.0;
    float snapped = random_at(vec2(rib, sign(p.x) * 3.0) + floor(random.xy * 90.0)).r;
    if (fract(rib) > 0.4 - 0.13 * across || across > 0.45 + snapped * 1.2) return nothing();
    vec2 way = crosswise * sign(p.x) + lengthwise * across * 1.5;
    return Mark(along(way, "--====###", "::|||||||"), (1.1 - 0.25 * across) * lit, metal() * 1.2);
}

Mark far(vec2 p) {
    // A line of distant ships stands black against the light.
    vec2 fleet = turned(p - vec2(seconds * 1.6, 0.0), -0.12) / vec2(250.0, 150.0);
    fleet.x += random_at(vec2(3.0, fleet.y)).r;
    vec4 ship = random_at(fleet + 40.0);
    vec2 hull = (fract(fleet) - 0.5) * vec2(2.4 + ship.g * 1.5, 12.0);
    float tower = step(abs(hull.x - 0.4), 0.16) * step(hull.y, 0.0) * 1.3;
    bool is_hull = ship.r < 0.45 && abs(hull.x) < 1.0 && abs(hull.y) < half_width(hull.x) + tower;

    vec2 away = p - vec2(mix(350.0, 180.0, variant), mix(250.0, 330.0, progress));
    float radius = mix(92.0, 128.0, progress), reach = length(away) / radius;
    float rays = noise(away / (length(away) + 1.0) * 5.0 + vec2(seconds * 0.04, 20.0));
    float corona = exp(-(reach - 1.0) * (3.2 - 2.0 * rays - 0.6 * progress)) * 0.85;
    float haze = max(clouds(p / vec2(300.0, 170.0) + vec2(-seconds * 0.008, 8.0)) - 0.36, 0.0) * 0.85;
    vec3 glow = mix(vec3(0.85, 0.6, 0.2), vec3(0.3, 0.45, 1.0), variant);
    if (is_hull) return Mark(" ---===##", reach < 2.0 ? 0.0 : 0.34, metal() * 0.7);
    bool is_moon = length(away + vec2(0.3, -0.2) * radius * progress * 0.8) < radius * 0.96;
    if (is_moon) return Mark(" ..::oo00", 0.1 + 0.42 * smoothstep(0.3, 0.8, clouds(away / 34.0 + 3.0)), metal() * 0.8);
    Mark sun = Mark(" .:-=+*#@", min(corona, 1.0) + haze * 0.4, glow);
    Mark dust = Mark(" ..,,::;;", haze, mix(vec3(0.42, 0.32, 0.3), vec3(0.18, 0.28, 0.6), variant));
    return bolder(bolder(sun, dust), stars(0.016, metal()));
}

Mark near(vec2 p) {
    // Two files of ships, a half length out of step, go on to either side.
    vec2 pitch = vec2(720.0, 960.0);
    Mark mark = nothing();
    for (int file = 0; file < 2; file++) {
        vec2 place = (p - vec2(95.0 + 360.0 * float(file), 640.0 + 480.0 * float(file))) / pitch + 0.5;
        vec4 random = random_at(place + 13.0 * float(file) + 29.0 * variant);
        float lean = (random.z - 0.5) * mix(0.4, 0.55, variant) + step(0.6, random.w) * PI;
        vec2 size = vec2(120.0, 380.0) * (0.9 + 0.25 * random.y);
        mark = bolder(mark, hulk(turned((fract(place) - 0.5) * pitch, -lean), size, lean, random));
    }
    vec4 random = random_at(cell);
    if (mark.level >= 0.0 || random.r > 0.03 * noise(p / 150.0)) return mark;
    if (variant > 0.5 && random.g < 0.4) return Mark("..::xxx**", 0.55 + 0.4 * sin(seconds * 1.3 + random.b * 9.0), vec3(0.3, 0.7, 0.9));
    return Mark(".,-=/L[7#", random.b, metal() * 0.8);
}
