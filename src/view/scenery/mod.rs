//! The place in which a battle or a screen stands: two layers of small glyphs, and dust before them.
//!
//! A frame only says what to show. The graphics card works out each glyph, by `cells.glsl` and the landscape's own
//! file.

mod dust;
mod landscapes;
mod lighting;

use std::ops::Range;

pub use landscapes::shader_of;
pub use lighting::{LIT_AREA, LIT_GRID, Lighting, MOST_RIPPLES, Ripple, Texels, shade_box};

use super::{Frame, Moment};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{DEALERS_TABLE, Landscape, LevelId, SECTORS_IN_A_ZONE, Zone};
use crate::profile::{OptionId, Options};
use crate::sim::{ModeId, World};

/// The size of one glyph of scenery, in stage units.
pub const SCENERY_CELL: Vec2 = vec2(7.5, 12.0);
/// The scenery loses this share of its brightness in full shade.
pub const DEEPEST_SHADE: f32 = 0.75;
/// The whole scenery loses this share of its brightness while a boss lives.
const DEEPEST_GLOOM: f32 = 0.24;
/// The whole scenery would lose this share of its brightness at a `Scenery::haze` of one.
const HAZE_DIMMING: f32 = 0.36;
/// Over these seconds of a battle, `fight_intensity` rises to `LEAST_FIGHT_INTENSITY`, even with no enemies in view.
const OPENING_SECONDS: Range<f32> = 6.0..14.0;
const LEAST_FIGHT_INTENSITY: f32 = 0.92;
/// Every landscape's most striking part lies here. It is the last to be left out on a slow device.
const LANDMARK: Rect = Rect::new(-40.0, 90.0, 620.0, 500.0);
/// Scenery that doesn't move is shown at this time and progress.
const STILL_SECONDS: f32 = 20.0;
const STILL_PROGRESS: f32 = 0.4;

/// Which place the scenery shows, and at what moment.
#[derive(Clone, Copy)]
pub struct Setting {
    pub zone: &'static Zone,
    /// Each landscape has two looks, so this is zero or one.
    pub variant: usize,
    pub seconds: f32,
    /// This runs from zero to one over a battle.
    pub progress: f32,
    pub brightness: f32,
}

impl Setting {
    /// The setting of a screen that is not a battle.
    pub fn of(level: LevelId, seconds: f32) -> Setting {
        Setting::in_zone(&level.row().zone, seconds)
    }

    pub fn in_zone(zone: &'static Zone, seconds: f32) -> Setting {
        Setting { zone, variant: 0, seconds, progress: STILL_PROGRESS, brightness: 1.0 }
    }

    pub fn of_battle(world: &World, seconds: f32) -> Setting {
        if world.setup().mode == ModeId::Dealer {
            return Setting::in_zone(&DEALERS_TABLE, seconds);
        }
        let level = world.zone().unwrap_or_default();
        let progress = match (world.expedition(), world.ticks_left()) {
            (Some(expedition), _) => f32::from(expedition.at().step) / f32::from(SECTORS_IN_A_ZONE),
            (None, Some(left)) => 1.0 - left as f32 / world.rules().ticks_of(level) as f32,
            (None, None) => world.overtime_ticks().map_or(STILL_PROGRESS, |_| 1.0),
        };
        let variant = world.field().terrain().variant();
        Setting { variant, progress: progress.min(1.0), ..Setting::of(level, seconds) }
    }

    pub fn dimmed(self, share: f32) -> Setting {
        Setting { brightness: self.brightness * share, ..self }
    }
}

/// All that the renderer needs to paint the scenery, apart from the light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub landscape: Landscape,
    pub variant: usize,
    pub seconds: f32,
    pub progress: f32,
    pub brightness: f32,
    /// At zero its glyphs are crisp. At one, each is spread evenly over its cell.
    pub haze: f32,
    /// How far the near layer has scrolled.
    pub travel: f32,
    /// The scenery fades out toward the edge of the ellipse in this box.
    pub extent: Rect,
    pub ripples: [Ripple; MOST_RIPPLES],
    /// A storm's spiral is moved this share of the way to `eye`, the middle of the zone's current, so that both turn
    /// round one point.
    pub eye_blend: f32,
    pub eye: Vec2,
    pub flashes: bool,
    pub is_colour_blind: bool,
}

impl Scenery {
    /// Shrinks the scenery toward its `LANDMARK`, so that there is less to paint.
    /// A share of a half leaves the landmark, and zero leaves nothing.
    pub fn shrunk(self, share: f32) -> Option<Scenery> {
        let outer = (share * 2.0 - 1.0).max(0.0);
        let size = vec2(LANDMARK.w, LANDMARK.h).lerp(vec2(self.extent.w, self.extent.h), outer * outer);
        let extent = Rect::around(LANDMARK.centre(), size.x, size.y);
        (share > 0.0).then_some(Scenery {
            extent,
            brightness: self.brightness * (share * 2.0).min(1.0),
            ..self
        })
    }
}

/// The scenery lies under all else in the frame, whenever this is called.
pub fn draw_scenery(frame: &mut Frame, setting: Setting, options: &Options) {
    let (seconds, progress) = if options.is_on(OptionId::SceneryMotion) {
        (setting.seconds, setting.progress)
    } else {
        (STILL_SECONDS, STILL_PROGRESS)
    };
    let zone = setting.zone;
    let brightness = setting.brightness * options.scenery_brightness();
    let span = 3.0 * (frame.visible.w + frame.visible.h);
    frame.light.fill([0; 4]);
    frame.scenery = (brightness > 0.0).then_some(Scenery {
        landscape: zone.landscape,
        variant: setting.variant,
        seconds,
        progress,
        brightness,
        haze: 0.0,
        travel: seconds * landscapes::near_speed(zone.landscape),
        extent: Rect::around(frame.visible.centre(), span, span),
        ripples: Default::default(),
        eye_blend: 0.0,
        eye: Vec2::ZERO,
        flashes: options.is_on(OptionId::Flashes),
        is_colour_blind: options.is_on(OptionId::ColourBlind),
    });
    if brightness > 0.0 {
        dust::draw_dust(frame, zone, seconds, brightness);
    }
}

/// How much of its thickest haze the scenery has: zero as a battle opens, and one under a boss or even a modest horde.
fn fight_intensity(moment: Moment, lighting: &Lighting) -> f32 {
    let horde = (lighting.horde_density * 2.5).min(1.0).sqrt();
    let since_opening =
        (moment.seconds() - OPENING_SECONDS.start) / (OPENING_SECONDS.end - OPENING_SECONDS.start);
    horde.max(lighting.gloom).max(LEAST_FIGHT_INTENSITY * since_opening.clamp(0.0, 1.0))
}

/// Draws a battle's scenery, lit and rippled by the fight, and dark behind whatever matters in it.
pub fn draw_lit_scenery(frame: &mut Frame, moment: Moment, lighting: &Lighting, options: &Options) {
    let setting = Setting::of_battle(moment.world, moment.seconds());
    // Haze takes away the detail that would compete with the fight, and keeps the colour.
    let haze = landscapes::thickest_haze(setting.zone.landscape) * fight_intensity(moment, lighting);
    let gloom = (DEEPEST_GLOOM * lighting.gloom).max(HAZE_DIMMING * haze);
    draw_scenery(frame, setting.dimmed(1.0 - gloom), options);
    let Some(scenery) = &mut frame.scenery else { return };
    scenery.haze = haze;
    if options.is_on(OptionId::SceneryMotion) {
        scenery.ripples = lighting.ripples();
        let current = moment.world.field().terrain().forces().current;
        scenery.eye = current.eye;
        // The current takes a moment to rise as a battle opens, but its storm is in place from the start.
        let is_opening = current.is_flowing() && moment.seconds() < OPENING_SECONDS.start;
        scenery.eye_blend = if is_opening { 1.0 } else { current.strength.abs().min(1.0) };
    }
    let strength = if scenery.flashes { 1.0 } else { 0.35 };
    lighting.paint(&mut frame.light, moment, strength);
}
