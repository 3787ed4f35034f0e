//! A result's card as a picture. It must work at a third of its size, which is how a chat first shows it.

use std::fmt::Display;

use super::Postcard;
use super::words::{battle_in_words, verdict_in_words};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, DEALERS_TABLE, Hand};
use crate::profile::Options;
use crate::replay::Keepsake;
use crate::view::playing_card::{PAPER, draw_indices};
use crate::view::qr_code::draw_qr_code;
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::tableau::draw_tableau;
use crate::view::widgets::banner;
use crate::view::{Colour, Frame, Grouped, Pen, Viewport};

/// The picture is the top of the stage. Chats show four by five without cropping it.
const PICTURE: Rect = Rect::new(0.0, 0.0, ARENA.w, 675.0);
const PIXELS_A_UNIT: f32 = 2.0;
const CARD: Rect = Rect::new(10.0, 10.0, 520.0, 655.0);
const CORNER: f32 = 30.0;
const TABLEAU: Rect = Rect::new(28.0, 116.0, 484.0, 394.0);
/// The verdict and the score lie here, and any QR code at its left.
const FOOT: Rect = Rect::new(28.0, 516.0, 484.0, 134.0);
/// The room that a corner's index takes.
const INDEX_WIDTH: f32 = 52.0;
/// The animations stand at this time.
const SECONDS: f32 = 0.3;

/// Writes a line as large as `size`, or as large as fits.
fn fitted(frame: &mut Frame, words: impl Display, at: Vec2, room: f32, size: f32, pen: impl Fn(f32) -> Pen) {
    let size = size.min(room / pen(1.0).width_of(&words));
    frame.text(words, at, pen(size).rimmed());
}

impl Postcard {
    pub fn viewport() -> Viewport {
        let stage = Viewport::plain(ARENA.w * PIXELS_A_UNIT, ARENA.h * PIXELS_A_UNIT);
        Viewport { size: vec2(PICTURE.w, PICTURE.h) * PIXELS_A_UNIT, ..stage }
    }

    pub fn picture(&self) -> Frame {
        let keepsake = &self.keepsake;
        let mut frame = Frame::default();
        frame.begin(PICTURE, PICTURE);
        let zone = keepsake.zone.map_or(&DEALERS_TABLE, |level| &level.row().zone);
        let setting = Setting::in_zone(zone, (keepsake.plan.seed % 100) as f32);
        draw_scenery(&mut frame, setting.dimmed(0.8), &Options::default());
        frame.shade(TABLEAU.grown(-70.0), 0.6);
        draw_tableau(&mut frame, keepsake, TABLEAU, SECONDS);
        draw_captions(&mut frame, keepsake);
        draw_head(&mut frame, keepsake);
        self.draw_foot(&mut frame);
        // A wide rim of the ground's colour rounds the scenery off to the card.
        frame.outline(CARD.grown(CORNER), CORNER * 2.0, CORNER + 1.0, Colour::GROUND);
        frame.outline(CARD, CORNER, 6.0, if keepsake.verdict.is_a_win() { Colour::GOLD } else { PAPER });
        draw_indices(&mut frame, keepsake.plan.ship, CARD.grown(-8.0), 42.0);
        frame
    }

    fn draw_foot(&self, frame: &mut Frame) {
        let keepsake = &self.keepsake;
        frame.fill(
            Rect { y: FOOT.y - 6.0, h: CARD.bottom() - FOOT.y + 6.0, ..CARD },
            0.0,
            Colour::GROUND.faded(0.78),
        );
        let has_a_code =
            self.link().is_some_and(|link| draw_qr_code(frame, &link, FOOT.at(0.0, FOOT.h - 2.0), FOOT.h));
        let left = if has_a_code { FOOT.h + 4.0 } else { INDEX_WIDTH };
        let room = FOOT.w - left - INDEX_WIDTH;
        let at = |y| FOOT.at(left + room / 2.0, y);
        let colour = if keepsake.verdict.is_a_win() { Colour::XP } else { Colour::ROSE };
        let verdict = verdict_in_words(keepsake).to_uppercase();
        fitted(frame, verdict, at(18.0), room, 27.0, |size| Pen::new(colour, size).centred().glowing());
        let score = Grouped(keepsake.score.into());
        fitted(frame, score, at(66.0), room, 68.0, |size| Pen::new(Colour::GOLD, size).centred().glowing());
        let dare = if keepsake.challenge.is_some() { ". Beat that!" } else { "" };
        let caption =
            self.boast().filter(|_| self.help().is_empty()).unwrap_or(format!("points{}{dare}", self.help()));
        fitted(frame, caption, at(114.0), room, 19.0, |size| Pen::new(Colour::TEXT, size).centred());
    }
}

fn draw_head(frame: &mut Frame, keepsake: &Keepsake) {
    let middle = CARD.centre().x;
    banner(frame, "ROGUE", vec2(middle - 96.0, 52.0), 9.2, Colour::COLD, 0.0);
    banner(frame, "CRAFT", vec2(middle + 96.0, 52.0), 9.2, Colour::GOLD, 0.0);
    let plan = &keepsake.plan;
    let (words, colour) = match plan.deal {
        Some(deal) => (format!("{deal}: {}", deal.rule.name), Colour::GOLD),
        None => (battle_in_words(plan), Colour::TEXT),
    };
    let room = CARD.w - 2.0 * (INDEX_WIDTH + 18.0);
    fitted(frame, words, vec2(middle, 96.0), room, 23.0, |size| Pen::new(colour, size).centred());
}

/// Names the weapons on the ship's left, and the hand under its cards.
fn draw_captions(frame: &mut Frame, keepsake: &Keepsake) {
    const ROOM: f32 = 150.0;
    const LINE: f32 = 20.0;
    let bottom = TABLEAU.bottom() - 14.0;
    let weapons = keepsake.ships.first().map_or(&[][..], |ship| &ship.weapons);
    for (line, held) in weapons.iter().rev().enumerate() {
        let colour = if held.evolved { Colour::GOLD } else { held.id.art.tint.into() };
        let at = vec2(TABLEAU.x, bottom - line as f32 * LINE);
        fitted(frame, held.name(), at, ROOM, 17.0, |size| Pen::new(colour, size));
    }
    if let Some(hand) = keepsake.best_hand.and_then(|cards| Hand::of(cards.into_iter())) {
        let at = vec2(TABLEAU.right() - ROOM / 2.0, bottom);
        fitted(frame, hand.name, at, ROOM, 17.0, |size| Pen::new(Colour::TEXT, size).centred());
    }
}
