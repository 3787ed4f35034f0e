//! Turns gestures into presses, scrolling and requests for tips, against the page as it was last drawn.

mod keys;
mod pointer;

use std::rc::Rc;

use arrayvec::ArrayVec;
use pointer::Touch;

use super::double_tap::DoubleTapGuard;
use super::paint::{Displacement, Surface, TreePainter};
use super::scroll::Scroll;
use super::tips::TipQuery;
use super::{
    Button, Command, Device, Entry, Gesture, Hints, Key, Line, Origin, Page, PageBounds, PointerId, TOUCH,
    Target, Term, highlights,
};
use crate::base::{Rect, Vec2};
use crate::content::ARENA;
use crate::profile::Bindings;
use crate::view::{Frame, Viewport};

/// What a gesture means to the scene.
pub enum UiAction {
    Press(Rc<Button>),
    /// A key has given a command for which the page has no button.
    Command(Command),
    /// A disabled button has been pressed.
    Refusal,
    FocusMove,
    /// The page has no use for this pointer, so it steers a ship from this point of the stage.
    Steering(PointerId, Vec2),
}

/// The focus and scrolling of one screen. They are kept while other screens lie over it.
#[derive(Default)]
struct ScreenState {
    /// The id of the focused button, and its centre. If that button disappears, the one at that point has the
    /// focus.
    focus: Option<(String, Vec2)>,
    scroll: Scroll,
    /// Where a tap asked for a tip, and for how many more seconds the tip stays.
    tapped: Option<(Vec2, f32)>,
}

pub struct Interface {
    /// Whether the arrows fly a ship rather than move the focus.
    pub arrows_fly: bool,
    /// Whether the screen has only just interrupted a battle, so that any press was meant for the battle.
    pub ignores_presses: bool,
    /// Whether one press of `Key::Creep` shows tips and the next hides them, so that it needn't be held.
    pub toggles_tips: bool,
    /// How many times its usual size the text is.
    pub text_scale: f32,
    /// On one player's turn, these hints take the place of those for the device that was used last.
    pub hints: Option<Hints>,
    last_device: Option<Device>,
    /// The device that hints name until the player has used one.
    guessed_device: Device,
    /// The words that have a tip wherever they appear.
    terms: Vec<Term>,
    viewport: Viewport,
    surface: Surface,
    /// Whether the first of the surface's targets is a button that the scene has drawn itself.
    has_a_pinned_button: bool,
    screen: ScreenState,
    /// The state of each screen under the top one.
    covered: Vec<ScreenState>,
    double_taps: DoubleTapGuard,
    /// The finger or mouse press that the page is following.
    touch: Option<Touch>,
    /// How far along a slider a pointer has just let go, from 0 to 1.
    released_slide: Option<f32>,
    /// Pointers that are still down, but whose press or drag has been cancelled, each with where it was then.
    cancelled_pointers: ArrayVec<(PointerId, Vec2), 10>,
    /// Where the mouse rests, and for how many seconds it has rested there.
    hover: Option<(Vec2, f32)>,
    /// The direction of a held Up or Down, and the seconds until it repeats.
    held_arrow: Option<(Vec2, f32)>,
    /// Whether `Key::Creep` is held, which shows the focused button's tip.
    is_tip_key_held: bool,
    are_keys_from_a_pad: bool,
}

impl Interface {
    pub fn new(terms: Vec<Term>) -> Interface {
        Interface {
            last_device: None,
            guessed_device: Device::Touch,
            arrows_fly: false,
            ignores_presses: false,
            toggles_tips: false,
            text_scale: 1.0,
            hints: None,
            terms,
            viewport: Viewport::plain(ARENA.w, ARENA.h),
            surface: Surface::default(),
            has_a_pinned_button: false,
            screen: ScreenState::default(),
            covered: Vec::new(),
            double_taps: DoubleTapGuard::default(),
            touch: None,
            released_slide: None,
            cancelled_pointers: ArrayVec::new(),
            hover: None,
            held_arrow: None,
            is_tip_key_held: false,
            are_keys_from_a_pad: false,
        }
    }

    pub fn set_terms(&mut self, terms: Vec<Term>) {
        self.terms = terms;
    }

    pub fn device(&self) -> Device {
        self.hints.map(|hints| hints.device).or(self.last_device).unwrap_or(self.guessed_device)
    }

    pub fn was_touched_last(&self) -> bool {
        self.last_device == Some(Device::Touch)
    }

    pub fn guess_device(&mut self, device: Device) {
        self.guessed_device = device;
    }

    pub fn bounds(&self) -> PageBounds {
        PageBounds { text_scale: self.text_scale, ..PageBounds::of(&self.viewport) }
    }

    /// Follows a change of the scene stack, which keeps its lowest `kept` scenes and may gain one on top.
    pub fn follow_scene_stack(&mut self, kept: usize, gains_one: bool) {
        self.covered.push(std::mem::take(&mut self.screen));
        self.covered.truncate(kept);
        if !gains_one {
            self.screen = self.covered.pop().unwrap_or_default();
        }
        self.surface.clear();
        self.double_taps.forget_button();
        self.drop_touch();
        self.hover = None;
        self.let_go_of_keys();
    }

    fn let_go_of_keys(&mut self) {
        self.held_arrow = None;
        self.is_tip_key_held = false;
    }

    /// Call this once a frame, before the frame's gestures.
    pub fn advance(&mut self, seconds: f32, viewport: Viewport) {
        self.viewport = viewport;
        self.are_keys_from_a_pad = false;
        self.double_taps.advance(seconds);
        self.screen.scroll.coast(seconds.min(0.1));
        self.advance_pointer_timers(seconds);
        self.repeat_arrow(seconds);
    }

    pub fn handle(&mut self, gesture: Gesture) -> Option<UiAction> {
        match gesture {
            Gesture::Press(id, at) => {
                self.last_device = Some(Device::of_pointer(id));
                return self.press(id, self.point_of(at));
            }
            Gesture::Move(id, at) => return self.drag(id, self.point_of(at)),
            Gesture::Release(id, at) => return self.release(id, self.point_of(at)),
            Gesture::Cancel(id) => {
                self.lift(id);
            }
            Gesture::Wheel(pixels) => {
                let units = pixels * self.viewport.pixel_ratio / self.viewport.scale() / self.bounds().zoom;
                self.screen.scroll.shift(units);
                self.double_taps.forget_button();
            }
            Gesture::KeyDown(key) => {
                self.last_device = Some(if self.are_keys_from_a_pad { Device::Pad } else { Device::Keys });
                self.hover = None;
                return self.press_key(key);
            }
            Gesture::KeyUp(Key::Up | Key::Down) => self.held_arrow = None,
            Gesture::KeyUp(Key::Creep) => self.is_tip_key_held &= self.toggles_tips,
            Gesture::Stick(tilt) => self.hold_stick(tilt),
            Gesture::From(Origin::Pad(_)) => {
                self.last_device = Some(Device::Pad);
                self.are_keys_from_a_pad = true;
            }
            Gesture::From(_) => self.are_keys_from_a_pad = false,
            Gesture::Typed(_) => self.last_device = Some(Device::Keys),
            Gesture::FocusLost => {
                self.touch = None;
                self.cancelled_pointers.clear();
                self.let_go_of_keys();
            }
            Gesture::KeyUp(_) | Gesture::PadButton(_) | Gesture::FocusGained | Gesture::Pads(_) => {}
        }
        None
    }

    /// Converts the window's pixels to the page's units.
    fn point_of(&self, pixels: Vec2) -> Vec2 {
        self.bounds().point_of(self.viewport.to_stage(pixels))
    }

    /// Presses the button, or refuses if it is disabled.
    fn trigger(&mut self, button: Rc<Button>) -> UiAction {
        match button.command() {
            _ if !button.is_enabled => return UiAction::Refusal,
            Some(Command::Earlier) => self.screen.scroll.turn_page(-1.0),
            Some(Command::Later) => self.screen.scroll.turn_page(1.0),
            _ => {}
        }
        UiAction::Press(button)
    }

    /// Returns the part of the target that is on the screen.
    fn visible_rect(&self, target: &Target) -> Rect {
        if target.is_in_list { self.screen.scroll.area.clipped(target.rect) } else { target.rect }
    }

    fn is_in_view(&self, target: &Target) -> bool {
        !target.is_in_list || self.screen.scroll.shows(target.rect)
    }

    pub fn targets_in_view(&self) -> impl Iterator<Item = Target> {
        let in_view = self.surface.targets.iter().filter(|target| self.is_in_view(target));
        in_view.map(|target| Target { rect: self.visible_rect(target), ..target.clone() })
    }

    /// Whether the list is scrolling by itself, after a fling or under a held arrow.
    pub fn is_scrolling(&self) -> bool {
        self.screen.scroll.is_moving()
            || self.held_arrow.is_some_and(|(way, _)| self.screen.scroll.can_go(way.y))
    }

    pub fn focus(&self) -> Option<&str> {
        self.focused().map(|target| target.button.id.as_str())
    }

    /// Returns the page as a screen reader gets it, with a pinned button first.
    pub fn outline(&self) -> impl Iterator<Item = Entry> {
        let pinned = self.surface.targets.first().filter(|_| self.has_a_pinned_button);
        let pinned = pinned.map(|target| Entry::of_button(&target.button, target.rect));
        pinned.into_iter().chain(self.surface.outline.iter().cloned())
    }

    /// Whether the page has nothing but a pinned button, as in a battle.
    pub fn is_blank(&self) -> bool {
        self.surface.outline.is_empty()
    }

    /// Whether a finger or a fling is moving the list.
    pub fn is_in_motion(&self) -> bool {
        self.screen.scroll.is_moving() || self.touch.as_ref().is_some_and(Touch::is_dragging)
    }

    pub fn lines(&self) -> &[Line] {
        &self.surface.lines
    }

    /// Returns how far the list is scrolled, or `None` if it all fits.
    pub fn scroll_offset(&self) -> Option<f32> {
        (self.screen.scroll.max_offset > 0.0).then_some(self.screen.scroll.offset)
    }

    fn tip_query(&self) -> Option<TipQuery> {
        let focused = self.focused().filter(|_| self.is_tip_key_held && !self.arrows_fly);
        let by_key =
            focused.map(|target| TipQuery { at: target.rect.centre(), about: self.visible_rect(target) });
        by_key.or_else(|| self.pointer_tip_query())
    }

    /// Lays the page out and draws it, with the highlights and key names on its buttons, and any tip over it.
    pub fn show(&mut self, page: Page, frame: &mut Frame, bindings: &Bindings, seconds: f32) {
        let bounds = self.bounds();
        let list = page.scroll_id_in(bounds);
        self.surface.clear();
        self.has_a_pinned_button = page.pinned.is_some();
        if let Some((button, rect)) = page.pinned.clone() {
            let rect = bounds.rect_of(rect);
            let rect = Rect { w: rect.w.max(TOUCH), h: rect.h.max(TOUCH), ..rect };
            self.surface.targets.push(Target {
                button,
                rect,
                is_in_list: false,
                displacement: Displacement::default(),
            });
        }
        let mut tree = page.arrange(bounds);
        frame.through(bounds.transform(), &mut |frame| {
            let Interface { surface, screen: ScreenState { scroll, .. }, terms, .. } = self;
            match &mut tree {
                Some(tree) => TreePainter { surface, scroll, list, terms, seconds }.paint(tree, frame),
                None => *scroll = Scroll::default(),
            }
            self.draw_highlights(frame, bindings);
            if let Some(query) = self.tip_query()
                && let Some(mut bubble) = query.bubble(&self.surface.tip_areas, bounds)
            {
                // The bubble takes no input, so where its parts lie is thrown away.
                let surface = &mut Surface::default();
                let scroll = &mut Scroll::default();
                TreePainter { surface, scroll, list, terms: &[], seconds }.paint(&mut bubble, frame);
            }
        });
    }

    fn draw_highlights(&self, frame: &mut Frame, bindings: &Bindings) {
        let focused = self.focused();
        let ringed = match self.hover {
            Some((at, _)) => self.target_at(at).filter(|target| target.button.is_enabled),
            None => focused.filter(|_| matches!(self.device(), Device::Keys | Device::Pad)),
        };
        if let Some(target) = self.pressed().filter(|target| target.button.is_enabled) {
            target
                .displacement
                .draw(frame, 1.0, &mut |frame| highlights::draw_press(frame, self.visible_rect(target)));
        }
        if let Some(target) = ringed.filter(|target| self.visible_rect(target).h > 0.0) {
            target
                .displacement
                .draw(frame, 1.0, &mut |frame| highlights::draw_ring(frame, self.visible_rect(target)));
        }
        let confirm = if self.hints.is_none_or(|hints| hints.has_enter) { "Enter" } else { "Space" };
        for target in self.targets_in_view().filter(|target| target.button.is_enabled) {
            let is_focused = focused.is_some_and(|focused| Rc::ptr_eq(&focused.button, &target.button));
            if matches!(self.device(), Device::Keys | Device::Mouse) {
                let confirm = (is_focused && self.device() == Device::Keys).then_some(confirm);
                target
                    .displacement
                    .draw(frame, 1.0, &mut |frame| highlights::draw_key(frame, &target, confirm, bindings));
            }
        }
    }
}
