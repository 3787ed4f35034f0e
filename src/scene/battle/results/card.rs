//! A result as a playing card, and the battle's discoveries, which are cards that turn over.

use std::f32::consts::PI;
use std::ops::Range;

use super::report;
use crate::base::{Rect, cos};
use crate::content::{DiscoveryId, Set};
use crate::profile::Earnings;
use crate::replay::Keepsake;
use crate::run::Run;
use crate::scene::discovery::face_of;
use crate::sound::{Cue, Mixer};
use crate::ui::{Node, column, muted, pair, panel, row, space, text};
use crate::view::playing_card::{draw_back, draw_blank_card, draw_dealt_blank, draw_indices};
use crate::view::tableau::draw_tableau;
use crate::view::{Colour, Credits, Pose, ease_out};

/// The first card turns over this long after the result appears.
const FIRST_TURN_SECONDS: f32 = 0.6;
const TURNING_SECONDS: f32 = 0.4;
/// Several cards share one place, and each is shown for this long in turn.
const READING_SECONDS: f32 = 4.0;
/// This height fits the longest card, so that turning to the next moves nothing on the page.
const TURNED_HEIGHT: f32 = 122.0;

/// Returns the result's card, with its picture, its figures and the credits won, which count up as `seconds` grows.
/// `more` is its last line.
pub fn of_result<'a>(
    run: &Run,
    keepsake: &'a Keepsake,
    earnings: &Earnings,
    more: Node<'a>,
    seconds: f32,
) -> Node<'a> {
    let ship = run.plan.ship;
    let tableau = space()
        .height(96.0)
        .grow(1.0)
        .painted(move |frame, rect, seconds| draw_tableau(frame, keepsake, rect, seconds));
    let counted = (earnings.total() as f32 * ease_out(seconds)).round() as u32;
    let pay = (earnings.total() > 0).then(|| {
        text(format_args!("+{}", Credits(counted))).size(42.0).colour(Colour::GOLD).glowing().centred()
    });
    column([
        tableau,
        report::subtitle(run, earnings.is_furthest),
        report::figures(&run.world, earnings.score_to_beat),
    ])
    .with(pay)
    .with(report::narrow_defeat(&run.world))
    .with([more])
    .gap(4.0)
    .padding(16.0, 12.0)
    .painted(move |frame, rect, _| {
        draw_blank_card(frame, ship, rect, 1.0);
        draw_indices(frame, ship, rect, 26.0);
    })
}

/// Returns a discovery's card, which turns over as `share` goes from 0 to 1. `count` is a label such as "2/3".
fn turning<'a>(card: DiscoveryId, count: Option<String>, share: f32) -> Node<'a> {
    let face = face_of(card);
    let art = face.art;
    let picture = space().width(70.0).height(84.0).painted(move |frame, rect, seconds| {
        // The card narrows to its edge, and widens again with its other side showing.
        let width = cos(share * PI).abs();
        let card = Rect::around(rect.centre(), (62.0 * width).max(4.0), 84.0);
        if share < 0.5 {
            return draw_back(frame, card, 1.0);
        }
        draw_dealt_blank(frame, card, art.tint.into(), None);
        let pose = Pose::of(&art, seconds * 3.0).sized(art.size_to_fit(50.0, 64.0).min(20.0) * width);
        frame.sprite(&art, card.centre(), pose);
    });
    let title = pair(text(face.title).colour(Colour::GOLD), muted(count.unwrap_or_default()));
    let words = column([title, text(face.text).colour(Colour::TEXT)]);
    let words = words.gap(0.0).faded(ease_out(share * 2.0 - 1.0));
    panel([row([picture, words]).gap(12.0).grow(1.0)]).padding(10.0, 6.0).height(TURNED_HEIGHT)
}

/// Turns the cards over one after another, as `seconds` grows.
pub fn turned<'a>(cards: Set<DiscoveryId>, seconds: f32) -> Option<Node<'a>> {
    let (count, seconds) = (cards.count(), (seconds - FIRST_TURN_SECONDS).max(0.0));
    let turns = if count > 1 { (seconds / READING_SECONDS) as usize } else { 0 };
    let place = turns.checked_rem(count)?;
    let share = ((seconds - turns as f32 * READING_SECONDS) / TURNING_SECONDS).min(1.0);
    Some(turning(cards.iter().nth(place)?, (count > 1).then(|| format!("{}/{count}", place + 1)), share))
}

/// Plays the sounds of the credits counting up, and of the first card turning. `frame` is the span of time that has
/// just passed.
pub fn sound(earnings: &Earnings, frame: Range<f32>, mixer: &mut Mixer) {
    if earnings.total() > 0 && frame.end < 1.0 {
        mixer.cue(Cue::Shard);
    }
    if earnings.turned.count() > 0 && frame.contains(&FIRST_TURN_SECONDS) {
        mixer.cue(Cue::Deal);
    }
}
