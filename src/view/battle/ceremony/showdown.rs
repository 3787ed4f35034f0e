//! A hand that has been played: its five cards, its name, and what it has won.

use super::draw_rays;
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, HAND_SIZE, Hand, PokerCard, RelicId, TOP_TIER};
use crate::sim::{PlayedHand, World};
use crate::view::playing_card::{draw_dealt_blank, draw_stars};
use crate::view::poker_card::{draw_poker_card, poker_card_at};
use crate::view::{Colour, Frame, Grouped, Pen, Pose, Transform, ease_out};

const MIDDLE_X: f32 = ARENA.w / 2.0;
const CARDS_Y: f32 = 250.0;
const CARD_HEIGHT: f32 = 130.0;
const CARD_STEP: f32 = 99.0;
const PRIZE: Rect = Rect::new(MIDDLE_X - 115.0, 440.0, 230.0, 300.0);
/// The hand is named once its cards are laid out, and its prize comes after that.
const NAMING_SECONDS: f32 = 0.3;
const PRIZE_SECONDS: f32 = 0.5;
/// A prize's stars, one for each tier, light up this long apart.
const STAR_SECONDS: f32 = 0.18;

pub fn draw(frame: &mut Frame, world: &World, hand: PlayedHand, age: f32) {
    let prizes = [hand.stake, hand.mythic].into_iter().flatten();
    if hand.tiers > 0 {
        draw_rays(frame, PRIZE.centre(), 200.0, hand.tiers + 1, Colour::GOLD, age - PRIZE_SECONDS);
    }
    let named = ease_out((age - NAMING_SECONDS) * 6.0);
    let colour = if hand.tiers > 0 { Colour::GOLD } else { Colour::MUTED };
    let name = Pen::new(colour.faded(named), 40.0 + 10.0 * named).centred().glowing().rimmed();
    frame.text(hand.kind.name, vec2(MIDDLE_X, 112.0), name);
    draw_cards(frame, hand, age);
    let score = Pen::new(Colour::TEXT.faded(named), 28.0).centred().rimmed();
    frame.text(t!("+{score} score", score = Grouped(hand.score.into())), vec2(MIDDLE_X, 356.0), score);
    let arrival = ease_out((age - PRIZE_SECONDS) * 5.0);
    let verdict = if hand.tiers > 0 { t!("You win") } else { t!("Too weak to win") };
    if hand.stake.is_some() {
        frame.text(
            verdict,
            vec2(MIDDLE_X, PRIZE.y - 28.0),
            Pen::new(colour.faded(arrival), 26.0).centred().rimmed(),
        );
    }
    let count = prizes.clone().count() as f32;
    for (place, relic) in prizes.enumerate() {
        let tier = world.player_at(hand.player).build().tier_of(relic);
        let lit = tier.min(((age - PRIZE_SECONDS) / STAR_SECONDS) as u8);
        let offset = vec2((place as f32 - (count - 1.0) / 2.0) * (PRIZE.w + 20.0), 60.0 * (1.0 - arrival));
        let opacity = arrival * if hand.tiers > 0 { 1.0 } else { 0.45 };
        let transform = Transform { offset, opacity, ..Transform::IDENTITY };
        frame.through(transform, &mut |frame| draw_prize(frame, relic, lit, age));
    }
}

/// Lays the cards out with those that make the hand first, and raises those.
fn draw_cards(frame: &mut Frame, hand: PlayedHand, age: f32) {
    let alike = |card: PokerCard| hand.cards.iter().filter(|other| other.value() == card.value()).count();
    let mut cards = hand.cards;
    cards.sort_unstable_by_key(|&card| (HAND_SIZE - alike(card), card.value()));
    let spread = ease_out(age / NAMING_SECONDS);
    let raised = ease_out((age - NAMING_SECONDS) * 6.0);
    for (place, card) in cards.into_iter().enumerate() {
        let counts = alike(card) > 1 || matches!(hand.kind, Hand::Straight | Hand::RoyalFlush);
        let from_middle = place as f32 - (HAND_SIZE - 1) as f32 / 2.0;
        let lift = if counts { Vec2::UP * (18.0 * raised) } else { Vec2::ZERO };
        let rect =
            poker_card_at(vec2(MIDDLE_X + from_middle * CARD_STEP * spread, CARDS_Y) + lift, CARD_HEIGHT);
        let first = frame.quads().len();
        if counts {
            frame.fill(rect.grown(5.0), 15.0, Colour::GOLD.faded(raised));
        }
        draw_poker_card(frame, card, rect, None);
        if !counts {
            frame.fill(rect.grown(1.0), 10.0, Colour::GROUND.faded(0.5 * raised));
        }
        frame.turn_since(first, rect.centre(), from_middle * 0.2 * (1.0 - spread));
    }
}

fn draw_prize(frame: &mut Frame, relic: RelicId, stars: u8, age: f32) {
    let art = &relic.art;
    draw_dealt_blank(frame, PRIZE, art.tint.into(), (stars > 0).then_some(Colour::GOLD));
    draw_stars(frame, PRIZE.at(PRIZE.w / 2.0, 32.0), 52.0, [stars, 0, TOP_TIER]);
    let pose = Pose::of(art, age * 3.0).sized(art.size_to_fit(170.0, 90.0).min(40.0));
    frame.sprite(art, PRIZE.at(PRIZE.w / 2.0, 106.0), pose);
    frame.text(
        relic.name,
        PRIZE.at(PRIZE.w / 2.0, 176.0),
        Pen::new(art.tint, 24.0).centred().within(PRIZE.w),
    );
    let words = Rect::new(PRIZE.x + 10.0, PRIZE.y + 196.0, PRIZE.w - 20.0, 90.0);
    let height = frame.paragraph(relic.gist, words, Pen::new(Colour::TEXT, 21.0).centred());
    let below = Rect { y: words.y + height, h: words.h - height + 16.0, ..words };
    frame.paragraph(relic.curse_gist, below, Pen::new(Colour::RED, 21.0).centred());
}
