//! Turns gestures into presses, scrolling and questions, against the page as it was last drawn.

mod keys;
mod pointer;

use std::rc::Rc;

use arrayvec::ArrayVec;
use pointer::Touch;

use super::double_tap::DoubleTapGuard;
use super::paint::{Brush, Surface};
use super::scroll::Scroll;
use super::tips::Question;
use super::{
    Button, Command, Device, Gesture, Hints, Key, Line, Origin, Page, PageBounds, PointerId, TOUCH, Target,
    Term, marks,
};
use crate::base::{Rect, Vec2};
use crate::content::ARENA;
use crate::profile::Bindings;
use crate::view::{Frame, Viewport};

/// What a gesture comes to, for the scene.
pub enum Heard {
    Press(Rc<Button>),
    /// A key that works with no button.
    Command(Command),
    /// A press of a button that is disabled.
    Refusal,
    FocusMove,
    /// A pointer, and where on the stage it landed, that the page has no use for.
    Steering(PointerId, Vec2),
}

/// Where the player is on one screen. It is kept while others lie over that.
#[derive(Default)]
struct Place {
    /// The id of the button that has the focus, and where it lay, in case it goes.
    focus: Option<(String, Vec2)>,
    scroll: Scroll,
    /// Where a tap asked about a word, and for how many more seconds that is answered.
    tapped: Option<(Vec2, f32)>,
}

pub struct Interface {
    /// Rather than move the focus.
    pub arrows_fly: bool,
    /// The screen has come up by itself, so that a press was meant for the battle.
    pub is_deaf: bool,
    /// They stand in for the device that was used last.
    pub hints: Option<Hints>,
    used: Option<Device>,
    /// It stands until something has been used.
    guessed: Device,
    terms: Vec<Term>,
    viewport: Viewport,
    surface: Surface,
    place: Place,
    covered: Vec<Place>,
    double_taps: DoubleTapGuard,
    touch: Option<Touch>,
    /// Pointers that have lost their button or list but are still down, and where they were then.
    strays: ArrayVec<(PointerId, Vec2), 10>,
    /// Where the mouse rests, and for how long.
    hover: Option<(Vec2, f32)>,
    /// Up or down, and the seconds until it acts again.
    held_arrow: Option<(Vec2, f32)>,
    is_asking_by_key: bool,
    is_pad_speaking: bool,
}

impl Interface {
    pub fn new(terms: Vec<Term>) -> Interface {
        Interface {
            used: None,
            guessed: Device::Touch,
            arrows_fly: false,
            is_deaf: false,
            hints: None,
            terms,
            viewport: Viewport::plain(ARENA.w, ARENA.h),
            surface: Surface::default(),
            place: Place::default(),
            covered: Vec::new(),
            double_taps: DoubleTapGuard::default(),
            touch: None,
            strays: ArrayVec::new(),
            hover: None,
            held_arrow: None,
            is_asking_by_key: false,
            is_pad_speaking: false,
        }
    }

    pub fn device(&self) -> Device {
        self.hints.map(|hints| hints.device).or(self.used).unwrap_or(self.guessed)
    }

    pub fn was_touched_last(&self) -> bool {
        self.used == Some(Device::Touch)
    }

    pub fn guess_device(&mut self, device: Device) {
        self.guessed = device;
    }

    pub fn bounds(&self) -> PageBounds {
        PageBounds::of(&self.viewport)
    }

    /// The stack keeps so many of its scenes, and may gain one.
    pub fn restack(&mut self, kept: usize, gains_one: bool) {
        self.covered.push(std::mem::take(&mut self.place));
        self.covered.truncate(kept);
        if !gains_one {
            self.place = self.covered.pop().unwrap_or_default();
        }
        self.surface.clear();
        self.double_taps.forget_button();
        self.drop_touch();
        self.hover = None;
        self.let_go_of_keys();
    }

    fn let_go_of_keys(&mut self) {
        self.held_arrow = None;
        self.is_asking_by_key = false;
    }

    /// Once a frame, before its gestures.
    pub fn advance(&mut self, seconds: f32, viewport: Viewport) {
        (self.viewport, self.is_pad_speaking) = (viewport, false);
        self.double_taps.advance(seconds);
        self.place.scroll.coast(seconds.min(0.1));
        self.time_pointer(seconds);
        self.repeat_arrow(seconds);
    }

    pub fn hear(&mut self, gesture: Gesture) -> Option<Heard> {
        match gesture {
            Gesture::Press(id, at) => {
                self.used = Some(Device::of_pointer(id));
                return self.press(id, self.point_of(at));
            }
            Gesture::Move(id, at) => return self.drag(id, self.point_of(at)),
            Gesture::Release(id, at) => return self.release(id, self.point_of(at)),
            Gesture::Cancel(id) => _ = self.lift(id),
            Gesture::Wheel(pixels) => {
                let units = pixels * self.viewport.pixel_ratio / self.viewport.scale() / self.bounds().zoom;
                self.place.scroll.shift(units);
                self.double_taps.forget_button();
            }
            Gesture::KeyDown(key) => {
                (self.used, self.hover) =
                    (Some(if self.is_pad_speaking { Device::Pad } else { Device::Keys }), None);
                return self.press_key(key);
            }
            Gesture::KeyUp(Key::Up | Key::Down) => self.held_arrow = None,
            Gesture::KeyUp(Key::Creep) => self.is_asking_by_key = false,
            Gesture::Stick(tilt) => self.hold_stick(tilt),
            Gesture::From(Origin::Pad(_)) => (self.used, self.is_pad_speaking) = (Some(Device::Pad), true),
            Gesture::From(_) => self.is_pad_speaking = false,
            Gesture::Typed(_) => self.used = Some(Device::Keys),
            Gesture::FocusLost => {
                self.touch = None;
                self.strays.clear();
                self.let_go_of_keys();
            }
            Gesture::KeyUp(_) | Gesture::FocusGained | Gesture::Pads(_) => {}
        }
        None
    }

    fn point_of(&self, pixels: Vec2) -> Vec2 {
        self.bounds().point_of(self.viewport.to_stage(pixels))
    }

    fn trigger(&mut self, button: Rc<Button>) -> Heard {
        match button.command() {
            _ if !button.is_enabled => return Heard::Refusal,
            Some(Command::Earlier) => self.place.scroll.turn_page(-1.0),
            Some(Command::Later) => self.place.scroll.turn_page(1.0),
            _ => {}
        }
        Heard::Press(button)
    }

    /// The part of it that is on the screen.
    fn seen_part(&self, target: &Target) -> Rect {
        if target.is_listed { self.place.scroll.area.clipped(target.rect) } else { target.rect }
    }

    fn is_in_view(&self, target: &Target) -> bool {
        !target.is_listed || self.place.scroll.shows(target.rect)
    }

    pub fn targets_in_view(&self) -> impl Iterator<Item = Target> {
        let in_view = self.surface.targets.iter().filter(|target| self.is_in_view(target));
        in_view.map(|target| Target { rect: self.seen_part(target), ..target.clone() })
    }

    /// Whether its list goes on by itself, flung or under a held arrow.
    pub fn is_scrolling(&self) -> bool {
        self.place.scroll.is_moving()
            || self.held_arrow.is_some_and(|held| self.place.scroll.can_go(held.0.y))
    }

    pub fn focus(&self) -> Option<&str> {
        self.focused().map(|target| target.button.id.as_str())
    }

    pub fn lines(&self) -> &[Line] {
        &self.surface.lines
    }

    /// `None` unless there is more than fits.
    pub fn scroll_offset(&self) -> Option<f32> {
        Some(self.place.scroll.offset).filter(|_| self.place.scroll.most > 0.0)
    }

    fn question(&self) -> Option<Question> {
        let focused = self.focused().filter(|_| self.is_asking_by_key && !self.arrows_fly);
        let by_key =
            focused.map(|target| Question { at: target.rect.centre(), about: self.seen_part(target) });
        by_key.or_else(|| self.pointed_question())
    }

    pub fn show(&mut self, page: Page, frame: &mut Frame, bindings: &Bindings, seconds: f32) {
        let (bounds, list) = (self.bounds(), page.list);
        self.surface.clear();
        if let Some((button, rect)) = page.pinned.clone() {
            let rect = bounds.rect_of(rect);
            let rect = Rect { w: rect.w.max(TOUCH), h: rect.h.max(TOUCH), ..rect };
            self.surface.targets.push(Target { button, rect, is_listed: false });
        }
        let mut tree = page.arrange(bounds);
        frame.through(bounds.transform(), &mut |frame| {
            let Interface { surface, place: Place { scroll, .. }, terms, .. } = self;
            match &mut tree {
                Some(tree) => Brush { surface, scroll, list, terms, seconds }.paint(tree, frame),
                None => *scroll = Scroll::default(),
            }
            self.draw_marks(frame, bindings);
            if let Some(mut bubble) =
                self.question().and_then(|question| question.bubble(&self.surface.spots, bounds))
            {
                let (surface, scroll) = (&mut Surface::default(), &mut Scroll::default());
                Brush { surface, scroll, list, terms: &[], seconds }.paint(&mut bubble, frame);
            }
        });
    }

    fn draw_marks(&self, frame: &mut Frame, bindings: &Bindings) {
        let focused = self.focused();
        let ringed = match self.hover {
            Some((at, _)) => self.target_at(at).filter(|target| target.button.is_enabled),
            None => focused.filter(|_| matches!(self.device(), Device::Keys | Device::Pad)),
        };
        if let Some(target) = self.pressed().filter(|target| target.button.is_enabled) {
            marks::draw_press(frame, self.seen_part(target));
        }
        if let Some(rect) = ringed.map(|target| self.seen_part(target)).filter(|rect| rect.h > 0.0) {
            marks::draw_ring(frame, rect);
        }
        let confirm = if self.hints.is_none_or(|hints| hints.has_enter) { "Enter" } else { "Space" };
        for target in self.targets_in_view().filter(|target| target.button.is_enabled) {
            let is_focused = focused.is_some_and(|focused| Rc::ptr_eq(&focused.button, &target.button));
            if matches!(self.device(), Device::Keys | Device::Mouse) {
                let confirm = (is_focused && self.device() == Device::Keys).then_some(confirm);
                marks::draw_key(frame, &target, confirm, bindings);
            }
        }
    }
}
