//! Fingers and the mouse. A button acts when the pointer that pressed it lets go on it.

use super::{Interface, UiAction};
use crate::base::{Rect, Vec2, lerp};
use crate::ui::double_tap::Stroke;
use crate::ui::tips::TipQuery;
use crate::ui::{MOUSE, Node, PointerId, Target};

/// A pointer that moves this far, in the page's units, from where it came down is steering, not pressing.
const STEERING_SLOP: f32 = 30.0;
/// A pointer that moves this far up or down a list is scrolling, not pressing.
const SCROLLING_SLOP: f32 = 14.0;
/// A mouse that moves less than this is still at rest.
const HOVER_SLOP: f32 = 6.0;
const LONG_PRESS_SECONDS: f32 = 0.5;
const TAPPED_TIP_SECONDS: f32 = 6.0;
/// A finger asks for the tips of everything in a square round it, whose sides are this long.
const FINGER_SIDE: f32 = 70.0;

/// The pointer that the page is following, from its press to its release.
pub struct Touch {
    by: PointerId,
    /// Where the pointer came down.
    landing: Vec2,
    at: Vec2,
    /// The id of the button that a release would press.
    button_id: Option<String>,
    /// How long the pointer has been down.
    seconds: f32,
    dragging: Option<Drag>,
}

/// A pointer's drag of the list.
struct Drag {
    /// The drag's smoothed speed, in the page's units per second.
    speed: f32,
    /// How far the drag has moved the list in this frame.
    travel: f32,
}

impl Touch {
    pub(super) fn is_dragging(&self) -> bool {
        self.dragging.is_some()
    }

    /// Whether the page has a use for this pointer, which otherwise steers.
    fn is_taken(&self) -> bool {
        self.button_id.is_some() || self.dragging.is_some()
    }
}

impl Interface {
    pub(super) fn target_at(&self, point: Vec2) -> Option<&Target> {
        self.surface
            .targets
            .iter()
            .rev()
            .find(|target| self.visible_rect(target).h > 0.0 && self.visible_rect(target).contains(point))
    }

    /// Returns the button at the point, or else the one that takes presses that miss.
    fn aimed_at(&self, point: Vec2) -> Option<&Target> {
        self.target_at(point)
            .or_else(|| self.surface.targets.iter().find(|target| target.button.takes_misses))
    }

    pub(super) fn pressed(&self) -> Option<&Target> {
        let id = self.touch.as_ref()?.button_id.as_ref()?;
        self.surface.targets.iter().find(|target| target.button.id == *id)
    }

    fn slide_at(&self, at: Vec2) -> Option<f32> {
        let track = self.pressed().filter(|target| target.button.slides)?.rect.grown(-Node::SLIDER_MARGIN);
        Some(((at.x - track.x) / track.w).clamp(0.0, 1.0))
    }

    /// How far along a slider a pointer is, or was as it let go, from 0 to 1.
    pub fn take_slide(&mut self) -> Option<f32> {
        self.released_slide.take().or_else(|| self.slide_at(self.touch.as_ref()?.at))
    }

    fn steering(&self, by: PointerId, at: Vec2) -> Option<UiAction> {
        Some(UiAction::Steering(by, self.bounds().to_stage(Rect::around(at, 0.0, 0.0)).centre()))
    }

    /// Cancels the present press or drag, as another pointer or another screen has come. Its pointer steers
    /// when it next moves.
    pub(super) fn drop_touch(&mut self) {
        if let Some(touch) = self.touch.take().filter(Touch::is_taken) {
            _ = self.cancelled_pointers.try_push((touch.by, touch.at));
        }
    }

    /// Forgets a pointer that is no longer down, and returns what it was doing.
    pub(super) fn lift(&mut self, by: PointerId) -> Option<Touch> {
        self.cancelled_pointers.retain(|(id, _)| *id != by);
        self.touch.take_if(|touch| touch.by == by)
    }

    pub(super) fn press(&mut self, by: PointerId, at: Vec2) -> Option<UiAction> {
        self.lift(by);
        self.screen.tapped = None;
        let was_coasting = self.screen.scroll.stop() && self.screen.scroll.area.contains(at);
        let target = self.aimed_at(at);
        let is_meant =
            !self.ignores_presses && !was_coasting && !self.double_taps.ignores(Stroke::Pointer(at), target);
        let id = target.filter(|_| is_meant).map(|target| target.button.id.clone());
        let steering = self.steering(by, at).filter(|_| id.is_none());
        // A palm that lands must not take a press or a drag away from the thumb.
        if id.is_some() || !self.touch.as_ref().is_some_and(Touch::is_taken) {
            self.drop_touch();
            self.touch = Some(Touch { by, landing: at, at, button_id: id, seconds: 0.0, dragging: None });
        }
        if by != MOUSE {
            self.hover = None;
        }
        steering
    }

    pub(super) fn drag(&mut self, by: PointerId, at: Vec2) -> Option<UiAction> {
        let is_resting = self.hover.is_some_and(|(rest, _)| rest.is_within(HOVER_SLOP, at));
        if by == MOUSE && !is_resting {
            self.hover = Some((at, 0.0));
        }
        if let Some(index) = self.cancelled_pointers.iter().position(|&(id, _)| id == by) {
            let (_, before) = self.cancelled_pointers.swap_remove(index);
            return self.steering(by, before);
        }
        let is_sliding = self.slide_at(at).is_some();
        let touch = self.touch.as_mut().filter(|touch| touch.by == by)?;
        let scroll = &mut self.screen.scroll;
        let landing = touch.landing;
        let rise = touch.at.y - at.y;
        touch.at = at;
        let is_on_the_list = scroll.max_offset > 0.0 && scroll.area.grown(14.0).contains(landing);
        if let Some(drag) = &mut touch.dragging {
            drag.travel += rise;
            scroll.shift(rise);
        } else if is_on_the_list && (at.y - landing.y).abs() > SCROLLING_SLOP {
            touch.button_id = None;
            touch.dragging = Some(Drag { speed: 0.0, travel: rise });
            scroll.shift(landing.y - at.y - SCROLLING_SLOP.copysign(rise));
        } else if !landing.is_within(STEERING_SLOP, at) && touch.button_id.is_some() && !is_sliding {
            touch.button_id = None;
            return self.steering(by, landing);
        }
        None
    }

    pub(super) fn release(&mut self, by: PointerId, at: Vec2) -> Option<UiAction> {
        let has_shown_a_tip =
            self.long_press().is_some_and(|query| !query.tips(&self.surface.tip_areas).is_empty());
        let slide = self.slide_at(at);
        let touch = self.lift(by)?;
        if slide.is_some() {
            self.released_slide = slide;
            return None;
        }
        if let Some(Drag { speed, .. }) = touch.dragging {
            self.screen.scroll.fling(speed);
        } else if !has_shown_a_tip
            && touch.landing.is_within(STEERING_SLOP, at)
            && self.aimed_at(at).is_none()
        {
            let has_a_tip = !self.tip_query_at(at).tips(&self.surface.tip_areas).is_empty();
            self.screen.tapped = has_a_tip.then_some((at, TAPPED_TIP_SECONDS));
        }
        let target = self
            .aimed_at(at)
            .filter(|target| Some(&target.button.id) == touch.button_id.as_ref() && !has_shown_a_tip)?;
        let button = target.button.clone();
        self.double_taps.note(Stroke::Pointer(at), Some(&button));
        Some(self.trigger(button))
    }

    /// Advances the timers of the hover, the tapped tip and the press, and measures a drag's speed.
    pub(super) fn advance_pointer_timers(&mut self, seconds: f32) {
        if let Some((_, rested)) = &mut self.hover {
            *rested += seconds;
        }
        if let Some((_, left)) = &mut self.screen.tapped {
            *left -= seconds;
        }
        self.screen.tapped.take_if(|(_, left)| *left <= 0.0);
        let Some(touch) = &mut self.touch else { return };
        touch.seconds += seconds;
        if let Some(drag) = &mut touch.dragging
            && seconds > 0.0
        {
            let frame_speed = std::mem::take(&mut drag.travel) / seconds;
            drag.speed = lerp(drag.speed, frame_speed, (seconds * 25.0).min(1.0));
        }
    }

    fn long_press(&self) -> Option<TipQuery> {
        let is_still =
            |touch: &&Touch| touch.dragging.is_none() && touch.landing.is_within(STEERING_SLOP, touch.at);
        let touch =
            self.touch.as_ref().filter(is_still).filter(|touch| touch.seconds > LONG_PRESS_SECONDS)?;
        Some(self.tip_query_at(touch.at))
    }

    fn tip_query_at(&self, at: Vec2) -> TipQuery {
        let about = self
            .target_at(at)
            .map_or(Rect::around(at, FINGER_SIDE, FINGER_SIDE), |target| self.visible_rect(target));
        TipQuery { at, about }
    }

    pub(super) fn pointer_tip_query(&self) -> Option<TipQuery> {
        let rest = self.hover.filter(|&(_, rested)| rested > LONG_PRESS_SECONDS && self.touch.is_none());
        let tapped = self.screen.tapped.map(|(at, _)| self.tip_query_at(at));
        self.long_press()
            .or(tapped)
            .or(rest.map(|(at, _)| TipQuery { at, about: Rect::around(at, 6.0, 6.0) }))
    }
}
