//! Draws a voyage: its place, the lights, the ships and the words.

use super::{Flier, STAR, STAR_RADIUS, Voyage, WORD_CENTRE, WORD_SECONDS, draw_sun, place_in_fleet};
use crate::base::{Rect, Vec2, sin, vec2};
use crate::content::{ARENA, Lights};
use crate::profile::{OptionId, Options};
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::banner;
use crate::view::{
    Colour, Frame, Ink, Pen, Pose, draw_engine, draw_hull, ease_out, pulse, scatter, with_finish,
};

/// One place fades into the next over this long, on each side of the change.
const WARP_SECONDS: f32 = 0.7;
const WARP_STREAKS: u32 = 70;
/// The lights take this long to form the word.
const GATHERING_SECONDS: f32 = 2.2;
/// The story's lines lie at the top, clear of the thumb, and under the button that skips.
const LINES: Rect = Rect::new(30.0, 96.0, ARENA.w - 60.0, 80.0);
/// The scenery is a little dimmed, so that the lights stand out.
const SCENERY_BRIGHTNESS: f32 = 0.75;
const FLEET_GLYPH_SIZE: f32 = 11.5;

fn lines_area(frame: &Frame) -> Rect {
    Rect { y: LINES.y + frame.usable.y.max(-LINES.y), ..LINES }
}

fn draw_flier(frame: &mut Frame, flier: Flier, size: f32, seconds: f32) {
    let pose = with_finish(Pose::of(&flier.ship.sprite, seconds * 4.0).sized(size), flier.finish, seconds);
    let pose = Pose { up: Vec2::heading(flier.lean), ..pose };
    frame.shadow(flier.pos, size * 3.4, Colour::GROUND.faded(0.8));
    draw_engine(frame, flier.pos, pose);
    draw_hull(frame, flier.ship, flier.pos, pose);
}

/// Draws ships in their V behind a leader, each bobbing a little.
pub fn draw_fleet(frame: &mut Frame, fleet: impl Iterator<Item = Flier>, leader: Vec2, seconds: f32) {
    for (number, flier) in fleet.enumerate() {
        let place = place_in_fleet(number);
        let bob = 4.0 * sin(seconds * 1.6 - number as f32 * 0.4);
        let pos = leader + vec2(place.x * 0.8 + place.x.signum() * 44.0, place.y * 0.45 + bob);
        draw_flier(frame, Flier { pos, ..flier }, FLEET_GLYPH_SIZE * 0.8, seconds);
    }
}

impl Voyage {
    pub fn draw(&self, frame: &mut Frame, options: &Options) {
        let scenery_opacity = self.scenery_opacity();
        let Some(leg) = self.leg().or(self.ending.legs.last()) else { return };
        draw_scenery(
            frame,
            Setting::in_zone(leg.zone(), self.seconds).dimmed(scenery_opacity * SCENERY_BRIGHTNESS),
            options,
        );
        if self.sunlight > 0.0 {
            // Once it has been left behind, the star still shines up from under the bottom edge.
            let behind = vec2(ARENA.centre().x, frame.visible.bottom() + STAR_RADIUS * 0.85);
            let first = frame.quads().len();
            draw_sun(
                frame,
                if self.is_at_the_star() { STAR } else { behind },
                STAR_RADIUS,
                self.sunlight,
                self.seconds,
            );
            frame.dim_since(first, scenery_opacity, 1.0);
        }
        if options.is_on(OptionId::SceneryMotion) {
            draw_warp(frame, 1.0 - scenery_opacity, self.seconds);
        }
        let first = frame.quads().len();
        self.effects.draw(frame);
        frame.dim_since(first, 1.0, if options.is_on(OptionId::Flashes) { 1.0 } else { 0.25 });
        self.draw_lights(frame);
        for &flier in &self.fleet {
            draw_flier(frame, flier, FLEET_GLYPH_SIZE, self.seconds);
        }
        for &pilot in &self.pilots {
            draw_flier(frame, pilot, pilot.ship.sprite.size * 1.1, self.seconds);
        }
        self.draw_line(frame);
        self.draw_count(frame);
    }

    /// This falls to zero between two places, and is one otherwise. The word forms where the last leg was flown.
    fn scenery_opacity(&self) -> f32 {
        let Some(leg) = self.leg() else { return 1.0 };
        let is_last = self.leg + 1 == self.ending.legs.len();
        let left = if is_last { WARP_SECONDS } else { leg.seconds - self.leg_seconds };
        (self.leg_seconds.min(left) / WARP_SECONDS).min(1.0)
    }

    fn draw_lights(&self, frame: &mut Frame) {
        let formed =
            if self.leg().is_none() { (self.leg_seconds - GATHERING_SECONDS).clamp(0.0, 1.0) } else { 0.0 };
        for light in &self.lights {
            let sprite = light.lights.sprite();
            let Some(seconds) = light.awake_seconds else {
                let colour = Colour::of(sprite.tint);
                frame.shadow(light.pos, 50.0, Colour::GROUND.faded(0.7));
                frame.halo(light.pos, 74.0, colour.faded(0.3 + 0.2 * pulse(self.seconds, 1.2)));
                frame.ring(".", light.pos, 36.0, 12.0, self.seconds, Ink::glowing(colour, 20.0));
                frame.sprite(
                    &sprite,
                    light.pos,
                    Pose::of(&sprite, 0.0).tinted(colour.mix(Colour::WHITE, 0.5)),
                );
                continue;
            };
            // A follower swells as it wakes, and then falls back among the others.
            let settled = if let Lights::Suns = light.lights { 1.0 } else { 0.55 };
            let scale = 1.5 - (1.5 - settled) * ease_out(seconds);
            let pose = Pose::of(&sprite, 1.0).sized(sprite.size * scale).faded(1.0 - formed);
            frame.halo(light.pos, 44.0 * scale, pose.ink.colour.faded(0.3));
            frame.sprite(&sprite, light.pos, pose);
        }
        if formed > 0.0 {
            let first = frame.quads().len();
            banner(frame, self.ending.word, WORD_CENTRE, self.word_size(), Colour::GOLD, self.seconds);
            frame.dim_since(first, formed, 1.0);
        }
    }

    /// The count turns gold when every light of the leg has been caught.
    fn draw_count(&self, frame: &mut Frame) {
        let Some(leg) = self.leg().filter(|_| self.lights_caught > 0) else { return };
        let (caught, count) = (self.lights_caught, leg.lights.count());
        let pen =
            Pen::new(if caught == count { Colour::GOLD } else { Colour::TEXT }, 26.0).rimmed().glowing();
        frame.text(t!("{caught} of {count}", caught, count), vec2(LINES.x, lines_area(frame).y - 50.0), pen);
    }

    /// Draws the story's present line. Each of a leg's two lines shows for half of the leg.
    fn draw_line(&self, frame: &mut Frame) {
        let (lines, length) =
            self.leg().map_or((self.ending.last_lines, WORD_SECONDS), |leg| (leg.lines, leg.seconds));
        let half = length / 2.0;
        let since = self.leg_seconds % half;
        let opacity = (since * 2.0 - 0.5).min((half - since) * 2.5).clamp(0.0, 1.0);
        let pen =
            Pen::new(Colour::TEXT.faded(opacity), (21.0 * frame.text_scale).max(26.0)).centred().rimmed();
        let line = lines[usize::from(self.leg_seconds >= half)];
        let area = lines_area(frame);
        let height = pen.line_height() * pen.lines_of(line, area.w) as f32;
        let area = Rect { h: area.h.max(height), ..area };
        frame.fill(area.grown(8.0), 10.0, Colour::GROUND.faded(0.7 * opacity));
        let margin = (area.h - height) / 2.0;
        frame.paragraph(line, Rect { y: area.y + margin, ..area }, pen);
    }
}

/// Stars streak past between two places.
fn draw_warp(frame: &mut Frame, strength: f32, seconds: f32) {
    let area = frame.visible;
    for streak in (0..WARP_STREAKS).filter(|_| strength > 0.0) {
        let speed = 1.0 + scatter(streak * 3 + 1);
        let y = (scatter(streak * 3 + 2) + seconds * speed).fract() * area.h;
        let head = area.at(scatter(streak * 3 + 3) * area.w, y);
        frame.capsule(
            head + Vec2::UP * (70.0 * speed * strength),
            head,
            1.0,
            2.0,
            Colour::SKY.faded(0.7 * strength),
        );
    }
}
