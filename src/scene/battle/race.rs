//! The race against a friend's score, or against the player's own best.

use super::titles;
use crate::base::{Vec2, vec2};
use crate::content::{ARENA, ShipId};
use crate::profile::Profile;
use crate::run::Run;
use crate::sim::{Occasion, Standing};
use crate::view::{Bulletin, Colour, Frame, Ink, Moment, Pen, Pose, Short, hud, scatter};

/// For this long the top bar says who is being raced, before it says who leads.
const NAMING_SECONDS: f32 = 5.0;
/// The news that the rival's final score is passed is shown for this long.
const PASSING_SECONDS: f32 = 3.5;
/// The wreck of a rival who lost drifts across the arena in this long. It is halfway at the time of that defeat.
const DRIFT_SECONDS: f32 = 9.0;

/// The earlier battle that this one is raced against.
#[derive(Clone, Copy)]
pub struct Rival {
    ship: ShipId,
    standing: Standing,
    is_a_friend: bool,
}

impl Rival {
    pub fn of(run: &Run, profile: &Profile) -> Option<Rival> {
        let plan = &run.plan;
        // With two ships on an expedition, the top bar has no room left.
        let is_crowded = plan.partner.is_some() && run.world.expedition().is_some();
        match plan.occasion {
            Occasion::Challenge(standing) => Some(Rival { ship: plan.ship, standing, is_a_friend: true }),
            _ if run.show.is_some() || run.world.overtime_ticks().is_some() || is_crowded => None,
            _ => profile.best_like(plan).map(|best| Rival {
                ship: best.ship,
                standing: best.standing,
                is_a_friend: false,
            }),
        }
    }

    /// Shows how far ahead or behind the player is. That turns gold once the rival's final score is passed.
    pub fn draw_race_gap(self, frame: &mut Frame, moment: Moment) {
        let Some(theirs) = self.standing.points_at(moment.world.tick()) else { return };
        let ours = moment.world.tally().score;
        let gap = Short(ours.abs_diff(theirs));
        if moment.seconds() < NAMING_SECONDS {
            let words = if self.is_a_friend { t!("vs your friend") } else { t!("vs your best") };
            hud::draw_race_gap(frame, moment, words, Colour::MUTED);
        } else if ours > theirs {
            let colour = if ours > self.standing.points { Colour::GOLD } else { Colour::GREEN };
            hud::draw_race_gap(frame, moment, t!("{gap} ahead", gap), colour);
        } else if ours < theirs {
            hud::draw_race_gap(frame, moment, t!("{gap} behind", gap), Colour::TEXT);
        } else {
            hud::draw_race_gap(frame, moment, t!(in "level with a rival's score", "tied"), Colour::MUTED);
        }
    }

    /// Announces that the rival's final score has just been passed.
    pub fn passing(self, moment: Moment) -> Option<Bulletin<'static>> {
        let scores = &moment.world.tally().score_by_second;
        let seconds_behind = scores.partition_point(|&score| score <= self.standing.points);
        let opacity = titles::opacity(moment.seconds() - (seconds_behind + 1) as f32, PASSING_SECONDS);
        let has_passed = self.standing.curve.is_some() && seconds_behind < scores.len() && opacity > 0.0;
        let (title, text) = match self.is_a_friend {
            true => (t!("The race is won"), const { &t!("You have passed your friend's score.") }),
            false => (t!("A new best"), const { &t!("You have passed your best score.") }),
        };
        has_passed.then_some(Bulletin { title, colour: Colour::GOLD, picture: None, text, opacity })
    }

    /// Where the rival's wreck is and how opaque, while it drifts by.
    fn wreck(self, moment: Moment) -> Option<(Vec2, f32)> {
        let curve = self.standing.curve.filter(|curve| !self.standing.won && curve.seconds > 0)?;
        let share = (moment.seconds() - curve.seconds as f32) / DRIFT_SECONDS + 0.5;
        let opacity = (share.min(1.0 - share) * 8.0).min(1.0);
        (opacity > 0.0).then_some((vec2(ARENA.w * (0.36 + 0.28 * share), ARENA.h * share), opacity))
    }

    /// Call this before drawing the field, so that the wreck hides nothing.
    pub fn draw_wreck(self, frame: &mut Frame, moment: Moment) {
        let Some((pos, opacity)) = self.wreck(moment) else { return };
        frame.shadow(pos, 90.0, Colour::GROUND.faded(0.8 * opacity));
        for ember in 0..12 {
            let flown = (scatter(ember + 1) + moment.seconds() * 0.4).fract();
            let at = pos + vec2(scatter(ember + 50) * 50.0 - 25.0 - flown * 14.0, -flown * 90.0);
            frame.glyph(
                b"*'."[ember as usize % 3],
                at,
                Ink::glowing(Colour::GOLD.faded(opacity * (1.0 - flown)), 18.0),
            );
        }
        let sprite = &self.ship.row().sprite;
        let pose = Pose::of(sprite, 0.0).sized(22.0).tinted(Colour::MUTED).faded(opacity);
        frame.sprite(sprite, pos, Pose { up: Vec2::heading(moment.seconds() * 0.45), ..pose });
    }

    /// The wreck's label is drawn with the news, or the horde would cover it.
    pub fn draw_wreck_label(self, frame: &mut Frame, moment: Moment) {
        let Some((pos, opacity)) = self.wreck(moment) else { return };
        let words = if self.is_a_friend { t!("Your friend fell here") } else { t!("Your best ended here") };
        frame.text(
            words,
            pos + vec2(0.0, 66.0),
            Pen::new(Colour::TEXT.faded(opacity), 20.0).centred().rimmed(),
        );
    }
}
