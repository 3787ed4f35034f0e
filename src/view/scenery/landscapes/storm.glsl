// The spiral of a storm, which tightens as its eye nears. In the second variant it turns the other way, under fog.

Mark far(vec2 p) {
    float spin = 1.0 - 2.0 * variant;
    vec2 middle = vec2(270.0 + spin * mix(70.0, 10.0, progress), mix(270.0, 400.0, progress));
    vec2 away = p - mix(middle, current.xy, current.z);
    away.y *= mix(1.12, 1.0, current.z);
    float eye = mix(mix(34.0, 72.0, progress), 100.0, current.z);
    float reach = length(away);
    vec2 outward = away / (reach + 0.01);
    // With the twist undone, the arms are straight spokes.
    float twist = mix(2.3, 2.9, progress);
    vec2 spoke = turned(outward, spin * (twist * log(reach / eye + 0.6) - seconds * 0.075));
    float billow = clouds(spoke * 2.2 + turned(away, -spin * seconds * 0.05) / 85.0);
    float phase = 3.0 * atan(spoke.y, spoke.x) + billow * 2.2;
    float arm = 0.5 + 0.5 * sin(phase);
    float wall = bump(reach - eye * 1.35, eye * 0.75);
    float core = 1.0 - smoothstep(eye, 620.0, reach);
    float level = smoothstep(0.14, 0.62, arm) * (0.42 + 0.6 * billow + 0.35 * core) + wall * 0.7;
    level *= smoothstep(eye * 0.7, eye * 1.05, reach);

    // Sheet lightning swells and fades in one cloud at a time.
    float beat = seconds / 2.3;
    vec4 strike = random_at(vec2(beat, 7.0));
    float sheet = bump(length(p - vec2(-60.0, 60.0) - strike.rg * vec2(660.0, 840.0)), 190.0);
    sheet *= flashes * step(strike.b, 0.45 + progress) * smoothstep(0.0, 0.07, fract(beat)) * bump(fract(beat), 0.6);

    vec3 deep = mix(vec3(0.0, 0.5, 1.0), vec3(0.56, 0.14, 1.0), variant);
    vec3 pale = mix(vec3(0.0, 1.0, 0.9), vec3(0.05, 0.64, 1.0), variant);
    // Each arm is pale on the side that faces the eye, and deep behind, which gives it bulk.
    float paleness = level * (0.825 + 0.375 * spin * cos(phase));
    vec3 colour = mix(deep, pale, smoothstep(0.3, 0.95, paleness)) + vec3(0.4, 0.3, 0.6) * sheet;
    vec2 wind = spin * vec2(-outward.y, outward.x) * twist - outward * (1.0 - wall);
    // A silver lining runs along each arm, and frays as it leaves the eye.
    float units_a_radian = (reach + 0.5 * eye) / (3.0 * length(vec2(1.0, twist)));
    float lining = (mod(phase + PI / 2.0 + spin * 0.8, 2.0 * PI) - PI) * units_a_radian;
    float gleam = (core - 0.48) * 2.0 + billow - 0.5;
    if (reach > eye && gleam > 0.12 && is_on_thread(lining, normalize(wind.yx))) {
        return thread(wind, gleam, mix(vec3(0.3, 1.0, 0.9), vec3(0.45, 0.85, 1.0), variant));
    }
    Ramp upright = " .:((((((";
    if (away.x > 0.0) upright = " .:))))))";
    Ramp glyphs = along(wind, " .--~~===", upright);
    // The crests of the arms are thick enough to have no grain.
    if (level > 0.76) glyphs = "%%%%%%%%@";
    Mark cloud = Mark(glyphs, level * (1.0 + sheet) + sheet * 0.12, colour);
    if (level < 0.03 && sheet < 0.1) return stars(0.02, vec3(0.5, 0.75, 0.9));
    return cloud;
}

// The near layer is squalls of rain, or banks of fog.
Mark near(vec2 p) {
    float random = random_at(cell).r;
    if (variant > 0.5) {
        float bank = clouds(vec2(p.x / 330.0 + seconds * 0.012, p.y / 75.0) + 11.0) - 0.73;
        if (bank < random * 0.06) return nothing();
        return Mark("..--~~~==", 0.35 + bank * 3.0, vec3(0.32, 0.42, 0.8));
    }
    float squall = clouds(p / 240.0 + 11.0) - 0.62 + 0.05 * progress;
    if (squall < random_at(vec2(cell.x, (cell.y + random) / 4.0)).g * 1.3) return nothing();
    return Mark("''':::|||", 0.3 + 0.4 * random, vec3(0.3, 0.58, 0.8));
}
