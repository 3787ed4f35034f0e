//! Fingers and the mouse. A button acts when the pointer that pressed it lets go on it.

use super::{Heard, Interface};
use crate::base::{Rect, Vec2, lerp};
use crate::ui::double_tap::Stroke;
use crate::ui::tips::Question;
use crate::ui::{MOUSE, PointerId, Target};

/// A pointer that strays this far from where it landed was steering or scrolling, not pressing.
const STEERING_SLOP: f32 = 30.0;
const SCROLLING_SLOP: f32 = 14.0;
const LONG_PRESS_SECONDS: f32 = 0.5;
const TAP_ANSWER_SECONDS: f32 = 6.0;
/// A finger asks about all that lies this near it.
const FINGER: f32 = 70.0;

pub struct Touch {
    by: PointerId,
    landing: Vec2,
    at: Vec2,
    /// Of the button that it would press.
    id: Option<String>,
    seconds: f32,
    /// While it drags the list: how fast, and how far it has in this frame.
    dragging: Option<(f32, f32)>,
}

impl Touch {
    /// Whether the page has a use for it. Otherwise it steers.
    fn is_taken(&self) -> bool {
        self.id.is_some() || self.dragging.is_some()
    }
}

impl Interface {
    pub(super) fn target_at(&self, point: Vec2) -> Option<&Target> {
        self.surface
            .targets
            .iter()
            .rev()
            .find(|target| self.seen_part(target).h > 0.0 && self.seen_part(target).contains(point))
    }

    fn aimed_at(&self, point: Vec2) -> Option<&Target> {
        self.target_at(point)
            .or_else(|| self.surface.targets.iter().find(|target| target.button.takes_misses))
    }

    pub(super) fn pressed(&self) -> Option<&Target> {
        let id = self.touch.as_ref()?.id.as_ref()?;
        self.surface.targets.iter().find(|target| target.button.id == *id)
    }

    fn steering(&self, by: PointerId, at: Vec2) -> Option<Heard> {
        Some(Heard::Steering(by, self.bounds().to_stage(Rect::around(at, 0.0, 0.0)).centre()))
    }

    /// Another pointer or another screen has come. This one presses nothing now, and steers when it next moves.
    pub(super) fn drop_touch(&mut self) {
        if let Some(touch) = self.touch.take().filter(Touch::is_taken) {
            _ = self.strays.try_push((touch.by, touch.at));
        }
    }

    /// Forgets a pointer that is no longer down, and returns what it was doing.
    pub(super) fn lift(&mut self, by: PointerId) -> Option<Touch> {
        self.strays.retain(|stray| stray.0 != by);
        self.touch.take_if(|touch| touch.by == by)
    }

    pub(super) fn press(&mut self, by: PointerId, at: Vec2) -> Option<Heard> {
        self.lift(by);
        self.place.tapped = None;
        let was_coasting = self.place.scroll.stop() && self.place.scroll.area.contains(at);
        let target = self.aimed_at(at);
        let is_meant = !self.is_deaf && !was_coasting && !self.double_taps.swallows(Stroke::At(at), target);
        let id = target.filter(|_| is_meant).map(|target| target.button.id.clone());
        let steering = self.steering(by, at).filter(|_| id.is_none());
        // A palm that lands must not take a press or a drag from the thumb.
        if id.is_some() || !self.touch.as_ref().is_some_and(Touch::is_taken) {
            self.drop_touch();
            self.touch = Some(Touch { by, landing: at, at, id, seconds: 0.0, dragging: None });
        }
        self.hover = self.hover.filter(|_| by == MOUSE);
        steering
    }

    pub(super) fn drag(&mut self, by: PointerId, at: Vec2) -> Option<Heard> {
        if by == MOUSE {
            self.hover = self.hover.filter(|(rest, _)| rest.is_within(6.0, at)).or(Some((at, 0.0)));
        }
        if let Some(place) = self.strays.iter().position(|stray| stray.0 == by) {
            let (_, before) = self.strays.swap_remove(place);
            return self.steering(by, before);
        }
        let (scroll, touch) = (&mut self.place.scroll, self.touch.as_mut().filter(|touch| touch.by == by)?);
        let (landing, rise) = (touch.landing, std::mem::replace(&mut touch.at, at).y - at.y);
        let is_on_the_list = scroll.most > 0.0 && scroll.area.grown(14.0).contains(landing);
        if let Some((_, travel)) = &mut touch.dragging {
            *travel += rise;
            scroll.shift(rise);
        } else if is_on_the_list && (at.y - landing.y).abs() > SCROLLING_SLOP {
            (touch.id, touch.dragging) = (None, Some((0.0, rise)));
            scroll.shift(landing.y - at.y - SCROLLING_SLOP.copysign(rise));
        } else if !landing.is_within(STEERING_SLOP, at) && touch.id.take().is_some() {
            return self.steering(by, landing);
        }
        None
    }

    pub(super) fn release(&mut self, by: PointerId, at: Vec2) -> Option<Heard> {
        let has_asked =
            self.long_press().is_some_and(|question| !question.answers(&self.surface.spots).is_empty());
        let touch = self.lift(by)?;
        if let Some((speed, _)) = touch.dragging {
            self.place.scroll.fling(speed);
        } else if !has_asked && touch.landing.is_within(STEERING_SLOP, at) && self.aimed_at(at).is_none() {
            let is_answered = !self.question_at(at).answers(&self.surface.spots).is_empty();
            self.place.tapped = is_answered.then_some((at, TAP_ANSWER_SECONDS));
        }
        let target =
            self.aimed_at(at).filter(|target| Some(&target.button.id) == touch.id.as_ref() && !has_asked)?;
        let button = target.button.clone();
        self.double_taps.note(Stroke::At(at), Some(&button));
        Some(self.trigger(button))
    }

    pub(super) fn time_pointer(&mut self, seconds: f32) {
        self.hover.iter_mut().for_each(|(_, rested)| *rested += seconds);
        self.place.tapped =
            self.place.tapped.map(|(at, left)| (at, left - seconds)).filter(|tapped| tapped.1 > 0.0);
        let Some(touch) = &mut self.touch else { return };
        touch.seconds += seconds;
        if let Some((speed, travel)) = touch.dragging.as_mut().filter(|_| seconds > 0.0) {
            *speed = lerp(*speed, std::mem::take(travel) / seconds, (seconds * 25.0).min(1.0));
        }
    }

    fn long_press(&self) -> Option<Question> {
        let is_still =
            |touch: &&Touch| touch.dragging.is_none() && touch.landing.is_within(STEERING_SLOP, touch.at);
        let touch =
            self.touch.as_ref().filter(is_still).filter(|touch| touch.seconds > LONG_PRESS_SECONDS)?;
        Some(self.question_at(touch.at))
    }

    fn question_at(&self, at: Vec2) -> Question {
        let about =
            self.target_at(at).map_or(Rect::around(at, FINGER, FINGER), |target| self.seen_part(target));
        Question { at, about }
    }

    pub(super) fn pointed_question(&self) -> Option<Question> {
        let rest = self.hover.filter(|&(_, rested)| rested > LONG_PRESS_SECONDS && self.touch.is_none());
        let tapped = self.place.tapped.map(|(at, _)| self.question_at(at));
        self.long_press()
            .or(tapped)
            .or(rest.map(|(at, _)| Question { at, about: Rect::around(at, 6.0, 6.0) }))
    }
}
