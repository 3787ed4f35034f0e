//! An ending in progress: the ships that are flown, the fleet behind them, and the lights that they gather.
//!
//! An ending is flown in legs, each through one zone. Lights drift down, and wake and follow when a ship touches them.
//! After the last leg they spell out the ending's word.

mod drawing;
mod sun;

use std::f32::consts::TAU;

pub use drawing::draw_fleet;
pub use sun::draw_sun;

use super::widgets::{banner_cells, has_banner_letters};
use super::{Colour, Effects, Ink, scatter};
use crate::base::{Language, Vec2, sin, vec2};
use crate::content::{ARENA, Ending, FinishId, Leg, Lights, ShipId};
use crate::sim::FLIGHT_AREA;

/// A leg's first light appears this long after its start, and its last `LAST_LIGHT_SECONDS` before its end.
const FIRST_LIGHT_SECONDS: f32 = 0.8;
const LAST_LIGHT_SECONDS: f32 = 4.6;
/// In the leg that relights the star, the last light comes this much earlier, so that the star is seen to shine.
const SHINING_SECONDS: f32 = 4.0;
const FALLING_SPEED: f32 = 270.0;
const WREATH_PLACES: usize = 120;
const WREATH_RADII: Vec2 = vec2(255.0, 105.0);
/// A ship keeps below this y, so that the story's lines don't hide it. One that starts higher sinks as the lights do.
const CEILING: f32 = 250.0;
/// A ship keeps below this y once the word is forming.
const CEILING_UNDER_THE_WORD: f32 = 560.0;
const WAKING_RADIUS: f32 = 70.0;
/// The star's place in Inferno's scenery.
const STAR: Vec2 = vec2(340.0, 254.0);
const STAR_RADIUS: f32 = 208.0;
const WORD_SECONDS: f32 = 10.0;
const WORD_CENTRE: Vec2 = vec2(ARENA.w / 2.0, 400.0);
/// Each step of this many radians fills a spiral evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A ship that is flown, or that flies in the fleet.
#[derive(Clone, Copy)]
pub struct Flier {
    pub ship: ShipId,
    pub finish: FinishId,
    pub pos: Vec2,
    /// How far it leans into its turn, in radians.
    lean: f32,
}

struct Light {
    lights: Lights,
    pos: Vec2,
    /// The seconds since it woke.
    awake_seconds: Option<f32>,
}

/// What has happened in one frame of the voyage that needs a sound.
#[derive(Clone, Copy, Default)]
pub struct VoyageEvents {
    pub has_woken_a_light: bool,
    pub has_lit_the_star: bool,
}

pub struct Voyage {
    ending: &'static Ending,
    /// The index of the present leg. It is one past the last leg while the word forms.
    leg: usize,
    /// The time since the present leg began, and since the voyage did.
    leg_seconds: f32,
    seconds: f32,
    pilots: Vec<Flier>,
    fleet: Vec<Flier>,
    lights: Vec<Light>,
    /// How many of the present leg's lights have come into view.
    lights_sent: u8,
    /// How many of those a ship has touched.
    lights_caught: u8,
    /// How many suns have reached the star, and how brightly it burns for them, from zero to one.
    suns_arrived: u8,
    sunlight: f32,
    effects: Effects,
}

impl Flier {
    pub fn new(ship: ShipId, finish: FinishId, pos: Vec2) -> Flier {
        Flier { ship, finish, pos, lean: 0.0 }
    }

    fn move_by(&mut self, step: Vec2, seconds: f32) {
        let lean = (step.x / seconds.max(1e-3) / 1500.0).clamp(-0.3, 0.3);
        self.lean += (lean - self.lean) * (seconds * 10.0).min(1.0);
        self.pos += step;
    }
}

/// Where the fleet's ship of this number flies, measured from its leader: in a V, on each side in turn.
fn place_in_fleet(number: usize) -> Vec2 {
    let row = (number / 2 + 1) as f32;
    vec2(if number.is_multiple_of(2) { -1.0 } else { 1.0 } * (14.0 + 40.0 * row), 14.0 + 27.0 * row)
}

/// The step that closes in on a goal, by `rate` times the distance in a second.
fn easing(from: Vec2, to: Vec2, rate: f32, seconds: f32) -> Vec2 {
    (to - from) * (rate * seconds).min(1.0)
}

impl Voyage {
    /// The fleet starts below the arena, and flies in.
    pub fn new(ending: &'static Ending, pilots: Vec<Flier>, fleet: Vec<Flier>) -> Voyage {
        Voyage {
            ending,
            leg: 0,
            leg_seconds: 0.0,
            seconds: 0.0,
            pilots,
            fleet,
            lights: Vec::new(),
            lights_sent: 0,
            lights_caught: 0,
            suns_arrived: 0,
            sunlight: 0.0,
            effects: Effects::default(),
        }
    }

    pub fn pilots(&self) -> &[Flier] {
        &self.pilots
    }

    pub fn is_over(&self) -> bool {
        self.leg().is_none() && self.leg_seconds >= WORD_SECONDS
    }

    /// How much of the way has been flown, or `None` once the word is forming.
    pub fn share_flown(&self) -> Option<f32> {
        self.leg().map(|_| self.seconds / self.ending.legs.iter().map(|leg| leg.seconds).sum::<f32>())
    }

    fn leg(&self) -> Option<&'static Leg> {
        self.ending.legs.get(self.leg)
    }

    fn is_at_the_star(&self) -> bool {
        self.leg().is_some_and(|leg| matches!(leg.lights, Lights::Suns))
    }

    fn is_star_lit(&self) -> bool {
        self.suns_arrived == Lights::Suns.count()
    }

    fn word_size(&self) -> f32 {
        // A word of one or two characters would be too tall if it filled the width.
        112.0 / self.word().chars().count().max(4) as f32
    }

    fn word(&self) -> &'static str {
        self.ending.word.template_in(Language::current())
    }

    /// `steps` says how far each pilot is steered.
    pub fn advance(&mut self, steps: impl IntoIterator<Item = Vec2>, seconds: f32) -> VoyageEvents {
        let mut events = VoyageEvents::default();
        self.seconds += seconds;
        self.leg_seconds += seconds;
        if self.leg().is_some_and(|leg| self.leg_seconds >= leg.seconds) {
            self.leg += 1;
            self.leg_seconds = 0.0;
            (self.lights_sent, self.lights_caught) = (0, 0);
        }
        let ceiling = if self.leg().is_some() { CEILING } else { CEILING_UNDER_THE_WORD };
        for (pilot, step) in self.pilots.iter_mut().zip(steps) {
            let goal = FLIGHT_AREA.clamp(pilot.pos + step);
            let highest = ceiling.min(pilot.pos.y + FALLING_SPEED * seconds);
            pilot.move_by(vec2(goal.x, goal.y.max(highest)) - pilot.pos, seconds);
        }
        self.fly_the_fleet(seconds);
        self.send_a_light();
        events.has_woken_a_light = self.wake_lights(seconds);
        self.gather_lights(seconds);
        events.has_lit_the_star = self.feed_the_star(seconds);
        if self.leg().is_none() {
            self.effects.celebrate(ARENA.grown(-80.0), seconds / 4.0);
        }
        self.effects.advance(seconds);
        events
    }

    /// The fleet waits until the star is lit. Its outer ships answer late, so a turn runs down the V as a wave.
    fn fly_the_fleet(&mut self, seconds: f32) {
        if self.is_at_the_star() && !self.is_star_lit() {
            return;
        }
        let leader = self.pilots[0].pos;
        for (number, flier) in self.fleet.iter_mut().enumerate() {
            let rate = 5.0 / (1.0 + 0.22 * number as f32);
            let step = easing(flier.pos, leader + place_in_fleet(number), rate, seconds);
            flier.move_by(step.limited(700.0 * seconds), seconds);
        }
    }

    /// The lights lie along a winding path, so that the player has to steer to catch them.
    fn send_a_light(&mut self) {
        let Some(leg) = self.leg().filter(|leg| self.lights_sent < leg.lights.count()) else { return };
        let spare = LAST_LIGHT_SECONDS + if self.is_at_the_star() { SHINING_SECONDS } else { 0.0 };
        let share = f32::from(self.lights_sent) / f32::from(leg.lights.count() - 1);
        if self.leg_seconds >= FIRST_LIGHT_SECONDS + share * (leg.seconds - spare - FIRST_LIGHT_SECONDS) {
            let turns = 1.0 + 0.25 * self.leg as f32;
            let side = if self.leg.is_multiple_of(2) { 1.0 } else { -1.0 };
            let pos = vec2(ARENA.centre().x + side * 185.0 * sin(share * turns * TAU), -30.0);
            self.lights.push(Light { lights: leg.lights, pos, awake_seconds: None });
            self.lights_sent += 1;
        }
    }

    /// A light that no ship touches wakes by itself at the bottom, so that nothing is left behind. Returns whether a
    /// ship woke any.
    fn wake_lights(&mut self, seconds: f32) -> bool {
        let mut was_one_touched = false;
        for light in self.lights.iter_mut().filter(|light| light.awake_seconds.is_none()) {
            light.pos.y += FALLING_SPEED * seconds;
            let is_touched = self.pilots.iter().any(|pilot| pilot.pos.is_within(WAKING_RADIUS, light.pos));
            if is_touched {
                self.lights_caught += 1;
                let tint = light.lights.sprite().tint;
                self.effects.spray("*'.", light.pos, 22, 380.0, Ink::glowing(tint, 20.0));
                self.effects.ripple(light.pos, 110.0, tint.into());
            }
            was_one_touched |= is_touched;
            light.awake_seconds = (is_touched || light.pos.y > ARENA.h).then_some(0.0);
        }
        was_one_touched
    }

    /// The lights that are awake wheel round the fleet, until they fly to their places in the word.
    fn gather_lights(&mut self, seconds: f32) {
        let centre = self.pilots[0].pos + Vec2::UP * 40.0;
        let word: Vec<Vec2> = match self.leg() {
            Some(_) => Vec::new(),
            // A word that is written as plain text gets a wreath of the lights instead.
            None if !has_banner_letters(self.word()) => {
                let round =
                    (0..WREATH_PLACES).map(|place| Vec2::heading(TAU * place as f32 / WREATH_PLACES as f32));
                round.map(|way| WORD_CENTRE + vec2(way.x * WREATH_RADII.x, way.y * WREATH_RADII.y)).collect()
            }
            None => banner_cells(self.word(), WORD_CENTRE, self.word_size()).map(|cell| cell.0).collect(),
        };
        let count = self.lights.len();
        for (number, light) in self.lights.iter_mut().enumerate() {
            let Some(awake_seconds) = &mut light.awake_seconds else { continue };
            *awake_seconds += seconds;
            let radius = 95.0 + 24.0 * (number as f32).sqrt();
            let turn = number as f32 * GOLDEN_ANGLE + self.seconds * 90.0 / radius;
            let goal = match (light.lights, word.get(number * word.len() / count)) {
                (Lights::Suns, _) => STAR,
                (_, Some(&cell)) => cell,
                (_, None) => centre + Vec2::heading(turn) * radius,
            };
            light.pos += easing(light.pos, goal, 1.6 + 1.8 * scatter(number as u32), seconds);
        }
    }

    /// Takes in the suns that have reached the star, and returns whether that has just lit it.
    fn feed_the_star(&mut self, seconds: f32) -> bool {
        let was_lit = self.is_star_lit();
        let count = self.lights.len();
        self.lights.retain(|light| {
            let is_a_sun = matches!(light.lights, Lights::Suns) && light.awake_seconds.is_some();
            !(is_a_sun && light.pos.is_within(60.0, STAR))
        });
        for _ in self.lights.len()..count {
            self.suns_arrived += 1;
            self.effects.ripple(STAR, STAR_RADIUS, Colour::GOLD);
        }
        let share = f32::from(self.suns_arrived) / f32::from(Lights::Suns.count());
        let wanted = if self.is_star_lit() { 1.0 } else { 0.5 * share };
        self.sunlight += (wanted - self.sunlight) * (seconds * 2.5).min(1.0);
        let has_just_lit = self.is_star_lit() && !was_lit;
        if has_just_lit {
            self.effects.spray("*'|", STAR, 160, 1100.0, Ink::glowing(Colour::WHITE_HOT, 24.0));
            self.effects.ripple(STAR, 1000.0, Colour::WHITE_HOT);
        }
        has_just_lit
    }
}
