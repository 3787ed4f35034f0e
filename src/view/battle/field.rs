//! Draws the arena, layer by layer.

use super::{
    Effects, Frame, Moment, arrivals, beams, boss, comb, companions, current, easter_egg, enemies,
    enemy_badges, flares, flocks, hazards, hostile_shots, hulks, pickups, sectors, ship, shots, tackle,
    teamwork, terrain, threats,
};
use crate::profile::{OptionId, Options};
use crate::sim::World;
use crate::view::{Colour, Layer, Quad, Shown, Side};

/// The player's own effects shrink and fade once their glyphs cover more than this area, as `Frame::ink_since` sums it.
const INK_BUDGET: f32 = 100_000.0;
/// The field's glow may cover the screen this many times over. With more, a busy moment is a blur.
const GLOW_BUDGET: f32 = 1.4;
/// With high visibility, the player's own effects have this opacity at most.
const HIGH_VISIBILITY_OPACITY: f32 = 0.55;

/// Draws what lies under the top bar, such as a `Bulletin`.
type News<'a> = &'a dyn Fn(&mut Frame);

/// What the options and the screen say about a battle's look.
#[derive(Clone, Copy)]
pub struct Style {
    pub with_numbers: bool,
    /// Whether a hit or an evolution lights the whole screen. That suits only a battle that is being flown.
    pub with_screen_flash: bool,
    /// The opacity of the player's own shots and effects.
    pub opacity: f32,
    /// Without flashes, hits don't turn enemies pale and blasts throw little light.
    pub flashes: bool,
    /// This is the share of its full strength at which the field shakes.
    pub shake: f32,
    pub shown: Shown,
    /// The colour-blind palette has only two hues, so a boss's materials can't keep their own colours.
    pub is_colour_blind: bool,
    /// Whether danger is bolder and the ships are larger.
    pub is_highly_visible: bool,
}

impl Style {
    pub const FULL: Style = Style {
        with_numbers: true,
        with_screen_flash: false,
        opacity: 1.0,
        flashes: true,
        shake: 0.0,
        shown: Shown::All,
        is_colour_blind: false,
        is_highly_visible: false,
    };

    pub fn of(options: &Options) -> Style {
        let is_highly_visible = options.is_on(OptionId::HighVisibility);
        let most_opacity = if is_highly_visible { HIGH_VISIBILITY_OPACITY } else { 1.0 };
        Style {
            is_highly_visible,
            with_numbers: options.is_on(OptionId::DamageNumbers),
            opacity: options.share(OptionId::EffectOpacity).min(most_opacity),
            flashes: options.is_on(OptionId::Flashes),
            is_colour_blind: options.is_on(OptionId::ColourBlind),
            ..Style::FULL
        }
    }
}

pub fn draw_field(frame: &mut Frame, moment: Moment, effects: &Effects, news: Option<News>, style: Style) {
    let shake = effects.shake_offset() * style.shake;
    let is_rout = moment.world.is_rout();
    let mut glow_areas = [0.0; Layer::ORDER.len()];
    let spans = Layer::ORDER.map(|layer| {
        let first = frame.quads().len();
        draw_layer(frame, layer, moment, effects, news, style);
        if style.is_highly_visible && matches!(layer, Layer::Enemies | Layer::HostileShots) {
            frame.embolden_since(first);
        }
        if layer != Layer::News {
            frame.shift_since(first, shake);
        }
        if frame.harmless_glow < 1.0 && layer.palette() == Some(Side::Harmless) && layer != Layer::Ships {
            frame.narrow_glow(first..frame.quads().len(), frame.harmless_glow);
        }
        glow_areas[layer as usize] = match layer.palette() {
            Some(Side::Danger) if is_rout => frame.recolour_since(first, Colour::gilded),
            Some(Side::Danger) => frame.recolour_since(first, Colour::to_hostile),
            Some(Side::Harmless) => frame.recolour_since(first, Colour::to_harmless),
            None if layer == Layer::Boss && style.is_colour_blind => {
                frame.recolour_since(first, Colour::to_red)
            }
            None => frame.quads()[first..].iter().map(Quad::glow_area).sum(),
        };
        first..frame.quads().len()
    });
    // When there is too much glow, that of the player's fire is narrowed. The layers below `Signs` are not counted, as
    // their glows are brief.
    let wanted = glow_areas[Layer::OwnFire as usize];
    let others = glow_areas[Layer::Signs as usize..].iter().sum::<f32>() - wanted;
    let room = (GLOW_BUDGET * frame.visible.w * frame.visible.h - others).max(0.0);
    if wanted > room {
        frame.narrow_glow(spans[Layer::OwnFire as usize].clone(), room / wanted);
    }
    // Hidden layers are drawn all the same, so that the others look just as they do in the whole picture.
    for (layer, span) in Layer::ORDER.into_iter().zip(spans) {
        if !style.shown.includes_layer(layer, is_rout) {
            frame.hide(span);
        }
    }
}

fn draw_layer(
    frame: &mut Frame,
    layer: Layer,
    moment: Moment,
    effects: &Effects,
    news: Option<News>,
    style: Style,
) {
    let first = frame.quads().len();
    let flash = |frame: &mut Frame, side: Side| {
        if style.with_screen_flash && style.flashes {
            effects.draw_flash(frame, moment.ship(), side);
        }
    };
    match layer {
        Layer::Alarm => {
            if !moment.world.is_rout() {
                threats::draw_low_hull_alarm(frame, moment);
            }
            flash(frame, Side::Danger);
        }
        Layer::Glare => flash(frame, Side::Harmless),
        Layer::Starlight => flares::draw_starlight(frame, moment, style.flashes),
        Layer::Weather => {
            flares::draw_shadows(frame, moment);
            current::draw_current(frame, moment);
        }
        Layer::Comb => comb::draw_comb(frame, moment),
        Layer::Signs => sectors::draw_sector(frame, moment),
        Layer::Terrain => terrain::draw_terrain(frame, moment, Side::Harmless),
        Layer::OwnFire => draw_own_fire(frame, moment, effects, style),
        Layer::Wreckage => {
            boss::draw_moat(frame, moment);
            effects.wreckage.draw(frame);
            effects.corpse.draw(frame);
            boss::draw_cinders(frame, moment, &effects.wreckage);
        }
        Layer::Strikes => effects.draw_bursts(frame, Side::Danger),
        Layer::Moats => {
            for player in moment.world.flying() {
                ship::draw_moat(frame, moment.ship_of(player));
                terrain::draw_rocks_in_moat(frame, moment, moment.ship_of(player));
            }
        }
        Layer::Hulks => hulks::draw_hulks(frame, moment),
        Layer::Friends => {
            comb::draw_fire(frame, moment);
            draw_friends(frame, moment, effects);
        }
        Layer::Hazards => {
            hazards::draw_lingering_marks(frame, moment);
            terrain::draw_terrain(frame, moment, Side::Danger);
            hulks::draw_prows(frame, moment);
            comb::draw_larvae(frame, moment);
        }
        Layer::Pickups => {
            comb::draw_honey(frame, moment);
            pickups::draw_pickups(frame, moment);
            frame.dim_since(first, 1.0 - 0.6 * effects.corpse.dimming, 1.0);
            enemies::draw_treasures(frame, moment);
            easter_egg::draw_easter_egg(frame, moment);
        }
        Layer::Enemies => {
            let paleness = enemies::paleness_of_a_hit(moment.world, style.flashes);
            flocks::draw_flocks(frame, moment, paleness);
            enemies::draw_enemies(frame, moment, paleness);
        }
        Layer::Boss => {
            boss::draw_path(frame, moment);
            boss::draw_boss(frame, moment, &effects.wreckage, style.flashes);
            boss::draw_borrowed_weapons(frame, moment);
        }
        Layer::Impacts => {
            enemy_badges::draw_statuses_and_loot(frame, moment);
            boss::draw_sparks(frame, moment, &effects.wreckage);
            boss::draw_aim(frame, moment);
        }
        Layer::Darkness => sectors::draw_darkness(frame, moment),
        Layer::Words => {
            if style.with_numbers {
                effects.words.draw_numbers(frame, moment);
            }
            effects.words.draw_callouts(frame, moment, Side::Harmless);
            frame.dim_since(first, 1.0 - effects.corpse.dimming, 1.0);
        }
        Layer::News => {
            if let Some(draw) = news {
                draw(frame);
            }
        }
        Layer::Ships => draw_ships(frame, moment, style),
        Layer::Warnings => {
            effects.words.draw_callouts(frame, moment, Side::Danger);
            for player in moment.world.flying() {
                ship::draw_afflictions(frame, moment, player);
            }
            arrivals::draw_arrivals(frame, moment);
            threats::draw_warnings(frame, moment);
            flares::draw_front(frame, moment);
        }
        Layer::HostileShots => hostile_shots::draw_hostile_shots(frame, moment),
    }
}

/// The player's fire and allies are dimmed while there is a boss, and most of all while it dies.
fn opacity_beside_a_boss(effects: &Effects) -> f32 {
    (1.0 - 0.8 * effects.corpse.dimming).min(1.0 - 0.25 * effects.lighting.gloom)
}

fn draw_own_fire(frame: &mut Frame, moment: Moment, effects: &Effects, style: Style) {
    let first = frame.quads().len();
    for player in moment.world.flying() {
        beams::draw_beams(frame, moment, player);
        ship::draw_combo_ring(frame, moment.world, player);
    }
    effects.draw(frame);
    frame.begin_crowd();
    shots::draw_shots(frame, moment);
    // The more area the fire covers, the more it shrinks and fades, so a full build neither hides the danger nor
    // flickers.
    let ink_share = (ink_budget(moment.world, style) / frame.ink_since(first).max(1.0)).min(1.0).powf(0.65);
    let (glyphs, light) = if style.flashes { (1.0, 1.0) } else { (0.7, 0.25) };
    frame.thin_since(first, ink_share * opacity_beside_a_boss(effects));
    frame.dim_since(first, style.opacity * glyphs, light);
}

fn ink_budget(world: &World, style: Style) -> f32 {
    let budget = if style.flashes { INK_BUDGET } else { INK_BUDGET / 2.0 };
    // A fusion is meant to be a spectacle, so each one raises the budget.
    let fusions = world.flying().flat_map(|player| player.build().fusions()).count();
    let budget = budget * (1.0 + 0.75 * fusions as f32);
    // An expedition's relics multiply the fire, which would otherwise be thinned away.
    let budget = if world.expedition().is_some() { budget * 1.6 } else { budget };
    // A thick horde leaves less room.
    budget / (world.enemies().len() as f32 / 400.0).max(1.0)
}

fn draw_friends(frame: &mut Frame, moment: Moment, effects: &Effects) {
    let world = moment.world;
    sectors::draw_defence_ring(frame, moment);
    teamwork::draw_line(frame, moment);
    let allies = frame.quads().len();
    companions::draw_allies(frame, moment);
    let opacity = if world.mode().is_fighting() { opacity_beside_a_boss(effects).powi(2) } else { 0.2 };
    frame.dim_since(allies, opacity, 1.0);
    for player in world.flying() {
        ship::draw_catching_ring(frame, moment, player);
        tackle::draw_tackle(frame, moment, player);
        companions::draw_companions(frame, moment, player);
    }
}

fn draw_ships(frame: &mut Frame, moment: Moment, style: Style) {
    let world = moment.world;
    if world.outcome().is_none() {
        for player in world.players().iter().filter(|player| player.is_down()) {
            teamwork::draw_wreck(frame, moment, player);
        }
    }
    for player in world.flying() {
        if style.is_highly_visible {
            ship::draw_large_ship(frame, moment, player);
        } else {
            ship::draw_ship(frame, moment, player);
        }
    }
    if world.partner().is_some() {
        for player in world.flying() {
            teamwork::draw_badge(frame, player.id(), moment.ship_of(player));
        }
    }
}
