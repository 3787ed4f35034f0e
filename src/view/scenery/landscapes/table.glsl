// The Dealer's table: green cloth under one lamp, with the lines of a game on it.

Mark far(vec2 p) {
    vec2 away = p - vec2(270.0, 200.0);
    float reach = length(away);
    vec2 outward = away / reach;
    vec3 gold = vec3(1.0, 0.8, 0.25);
    float lamp = exp(-reach * reach / 520000.0) * (0.92 + 0.08 * sin(seconds * 0.5));
    // Three arcs are printed on the cloth, and the last is its rail.
    float rail = reach - 830.0;
    if (rail > 0.0) return stars(0.02, gold);
    if (rail > -34.0) return Mark("..--==###", 0.55 + 0.4 * bump(rail + 17.0, 17.0), vec3(0.75, 0.55, 0.12));
    if (is_on_thread(reach - 470.0, outward) || is_on_thread(reach - 560.0, outward)) {
        return thread(vec2(-outward.y, outward.x), 0.3 + 0.7 * lamp, gold * 0.7);
    }
    // Between the inner two lies a row of diamonds.
    vec2 in_row = vec2(fract(atan(away.x, away.y) * 4.0 + seconds * 0.03) - 0.5, (reach - 515.0) / 128.0);
    if (abs(in_row.x) * 1.5 + abs(in_row.y) < 0.24) return Mark("..::xxXXX", 0.3 + 0.7 * lamp, vec3(0.3, 0.85, 0.6));
    float nap = clouds(p / 90.0 + seconds * 0.02);
    return Mark(" .::++xx#", 0.14 + lamp * (0.5 + 0.4 * nap), mix(vec3(0.0, 0.4, 0.34), vec3(0.08, 0.72, 0.34), lamp));
}

// The near layer is smoke in the lamp's light.
Mark near(vec2 p) {
    float smoke = clouds(vec2(p.x / 130.0 + sin(p.y / 170.0), p.y / 240.0)) - 0.68;
    if (smoke < 0.0) return nothing();
    return Mark("..~~~((((", 0.2 + smoke * 3.0, vec3(0.45, 0.75, 0.62));
}
