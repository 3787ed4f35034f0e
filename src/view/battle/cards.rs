//! Cards over a fight: the one that has just been taken, and what a chest has given.

use super::top_bar::bottom_of_bar;
use super::{Colour, Frame, Moment, Pen, Pose, ease_out};
use crate::base::{Rect, Vec2, lerp};
use crate::content::{ARENA, MASTERY_LEVEL, Sprite};
use crate::sim::{Card, PlayerId};
use crate::view::Transform;
use crate::view::playing_card::{draw_dealt_blank, draw_stars};

const PRIZE_HEIGHT: f32 = 76.0;
const WIDEST_PRIZE: f32 = 300.0;
/// With more prizes than this, there is no room for their names.
const MOST_NAMED_PRIZES: usize = 3;
/// Each prize leaves the ship this long after the one before.
const PRIZE_GAP_SECONDS: f32 = 0.12;

/// A card that has been taken, on its way from the deal into the ship.
#[derive(Clone, Copy)]
pub struct FlyingCard {
    pub art: &'static Sprite,
    pub from: Rect,
    pub to: PlayerId,
}

impl FlyingCard {
    pub const SECONDS: f32 = 0.3;

    pub fn draw(self, frame: &mut Frame, moment: Moment, age: f32) {
        let share = ease_out(age / FlyingCard::SECONDS);
        let at = self.from.centre().lerp(moment.ship_of(moment.world.player_at(self.to)), share);
        let card = Rect::around(Vec2::ZERO, self.from.w, self.from.h);
        let transform = Transform { offset: at, scale: lerp(1.0, 0.05, share), ..Transform::IDENTITY };
        let first = frame.quads().len();
        frame.through(transform, &mut |frame| {
            draw_dealt_blank(frame, card, self.art.tint.into(), Some(Colour::GOLD));
            frame.sprite(self.art, Vec2::ZERO, Pose::of(self.art, 0.0).sized(40.0));
        });
        frame.turn_since(first, at, share * 2.4);
    }
}

/// Draws a chest's prizes, each with the level that it reached. They leap from the ship to under the top bar.
pub fn draw_prizes(
    frame: &mut Frame,
    moment: Moment,
    prizes: &[(Card, u8)],
    from: PlayerId,
    age: f32,
    opacity: f32,
) {
    let width = ((ARENA.w - 20.0) / prizes.len() as f32).min(WIDEST_PRIZE);
    let left = (ARENA.w - width * prizes.len() as f32) / 2.0;
    let y = bottom_of_bar(frame.usable, moment.world) + 4.0;
    let ship = moment.ship_of(moment.world.player_at(from));
    let clearance = ((moment.highest_ship_y() - y - PRIZE_HEIGHT) / 60.0).clamp(0.3, 1.0);
    for (place, &(card, level)) in prizes.iter().enumerate() {
        let share = ease_out((age - place as f32 * PRIZE_GAP_SECONDS) * 2.5);
        let resting = Rect::new(left + place as f32 * width, y, width, PRIZE_HEIGHT).centre();
        let transform = Transform {
            offset: ship.lerp(resting, share),
            scale: share,
            opacity: opacity * clearance,
            crop: None,
        };
        let rect = Rect::around(Vec2::ZERO, width - 8.0, PRIZE_HEIGHT);
        frame.through(transform, &mut |frame| {
            draw_prize(frame, card, level, rect, prizes.len() <= MOST_NAMED_PRIZES)
        });
    }
}

fn draw_prize(frame: &mut Frame, card: Card, level: u8, rect: Rect, is_named: bool) {
    let art = card.art();
    draw_dealt_blank(frame, rect, art.tint.into(), None);
    let middle = rect.at(if is_named { 34.0 } else { rect.w / 2.0 }, 28.0);
    frame.sprite(art, middle, Pose::of(art, 0.0).sized(art.size_to_fit(46.0, 36.0).min(17.0)));
    if let Card::Level(_) = card {
        let count = level.max(MASTERY_LEVEL);
        let size = 90.0 / f32::from(count);
        draw_stars(frame, middle + Vec2::DOWN * 31.0, size, [level - 1, 1, count]);
    }
    if is_named {
        let heading = Pen::new(Colour::GOLD, 16.0).centred().within(rect.w - 62.0);
        frame.text(t!("CHEST"), rect.at((rect.w + 58.0) / 2.0, 17.0), heading);
        let words = Rect::new(rect.x + 62.0, rect.y + 28.0, rect.w - 66.0, rect.h - 30.0);
        let size = if rect.w > WIDEST_PRIZE / 1.5 { 21.0 } else { 16.0 };
        frame.paragraph(card.name(), words, Pen::new(art.tint, size).centred());
    }
}
