//! A result's card as a picture. It must work at a third of its size, which is how a chat first shows it.

use std::fmt::Display;

use super::Postcard;
use super::words::{battle_in_words, verdict_in_words};
use crate::base::{Capitals, Rect, Vec2, vec2};
use crate::content::{ARENA, DEALERS_TABLE, Hand};
use crate::profile::Options;
use crate::replay::Keepsake;
use crate::view::playing_card::{PAPER, draw_indices};
use crate::view::qr_code::draw_qr_code;
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::tableau::draw_tableau;
use crate::view::widgets::banner;
use crate::view::{Colour, Frame, Grouped, Pen, Viewport};

/// The picture is the top of the stage. Its shape is 4:5, which chat apps show without cropping.
const PICTURE: Rect = Rect::new(0.0, 0.0, ARENA.w, 675.0);
const PIXELS_PER_UNIT: f32 = 2.0;
const CARD: Rect = Rect::new(10.0, 10.0, 520.0, 655.0);
const CORNER_RADIUS: f32 = 30.0;
/// The scene of the battle, with its ships and its best poker hand, is drawn here.
const TABLEAU: Rect = Rect::new(28.0, 116.0, 484.0, 394.0);
/// The verdict and the score lie here, and any QR code at its left.
const FOOT: Rect = Rect::new(28.0, 516.0, 484.0, 134.0);
/// The width of the face value and suit in a corner of the card.
const INDEX_WIDTH: f32 = 52.0;
/// The picture is a still, so its animations are drawn as they are at this time.
const FROZEN_AT_SECONDS: f32 = 0.3;

/// Writes a line as large as `size`, or as large as fits.
fn fitted(frame: &mut Frame, words: impl Display, at: Vec2, room: f32, size: f32, pen: impl Fn(f32) -> Pen) {
    let size = size.min(room / pen(1.0).width_of(&words));
    frame.text(words, at, pen(size).rimmed());
}

impl Postcard {
    pub fn viewport() -> Viewport {
        let stage = Viewport::plain(ARENA.w * PIXELS_PER_UNIT, ARENA.h * PIXELS_PER_UNIT);
        Viewport { size: vec2(PICTURE.w, PICTURE.h) * PIXELS_PER_UNIT, ..stage }
    }

    pub fn picture(&self) -> Frame {
        let keepsake = &self.keepsake;
        let mut frame = Frame::default();
        frame.begin(PICTURE, PICTURE);
        let zone = keepsake.zone.map_or(&DEALERS_TABLE, |level| &level.row().zone);
        let setting = Setting::in_zone(zone, (keepsake.plan.seed % 100) as f32);
        draw_scenery(&mut frame, setting.dimmed(0.8), &Options::default());
        frame.shade(TABLEAU.grown(-70.0), 0.6);
        draw_tableau(&mut frame, keepsake, TABLEAU, FROZEN_AT_SECONDS);
        draw_captions(&mut frame, keepsake);
        draw_head(&mut frame, keepsake);
        self.draw_foot(&mut frame);
        // A wide outline in the background's colour hides the scenery outside the card's rounded corners.
        frame.outline(CARD.grown(CORNER_RADIUS), CORNER_RADIUS * 2.0, CORNER_RADIUS + 1.0, Colour::GROUND);
        frame.outline(
            CARD,
            CORNER_RADIUS,
            6.0,
            if keepsake.verdict.is_a_win() { Colour::GOLD } else { PAPER },
        );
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
        let verdict = Capitals(verdict_in_words(keepsake));
        fitted(frame, verdict, at(18.0), room, 27.0, |size| Pen::new(colour, size).centred().glowing());
        let score = Grouped(keepsake.score.into());
        fitted(frame, score, at(66.0), room, 68.0, |size| Pen::new(Colour::GOLD, size).centred().glowing());
        // The score is written above this word, so it only chooses the form.
        let points = self.with_assistance(t!("point" | "points", n = keepsake.score));
        let caption = match self.boast().filter(|_| self.assistance().is_none()) {
            Some(boast) => boast,
            None if keepsake.challenge.is_some() => t!("{points}. Beat that!", points).to_string(),
            None => points,
        };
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
    const CAPTION_WIDTH: f32 = 150.0;
    const LINE_HEIGHT: f32 = 20.0;
    let bottom = TABLEAU.bottom() - 14.0;
    let weapons = keepsake.ships.first().map_or(&[][..], |ship| &ship.weapons);
    for (line, held) in weapons.iter().rev().enumerate() {
        let colour = if held.evolved { Colour::GOLD } else { held.id.art.tint.into() };
        let at = vec2(TABLEAU.x, bottom - line as f32 * LINE_HEIGHT);
        fitted(frame, held.name(), at, CAPTION_WIDTH, 17.0, |size| Pen::new(colour, size));
    }
    if let Some(hand) = keepsake.best_hand.and_then(|cards| Hand::of(cards.into_iter())) {
        let at = vec2(TABLEAU.right() - CAPTION_WIDTH / 2.0, bottom);
        fitted(frame, hand.name, at, CAPTION_WIDTH, 17.0, |size| Pen::new(Colour::TEXT, size).centred());
    }
}
