//! Routes each gesture to the page, to a ship's controls, or to the scene.

use super::App;
use crate::profile::OptionId;
use crate::scene::{Context, Controls, Request, Seating, Transition};
use crate::sim::{PlayerId, Seat};
use crate::sound::Cue;
use crate::ui::{Command, Device, Gesture, Key, MOUSE, Message, Origin, UiAction};

/// The margin at each side of the window, in the stage's units, in which a touch may be the hand that holds the phone.
const PALM_MARGIN: f32 = 36.0;
/// When one of two people pauses, a press that comes this soon after is taken to be the other's try at
/// pausing, so it doesn't resume.
const SHARED_PAUSE_SECONDS: f32 = 0.5;

impl App {
    /// Brings each ship's controls up to date, before a frame's gestures are handled.
    pub(super) fn prepare_controls(&mut self) {
        self.assign_controls();
        self.context.seating.origin = Origin::default();
        let options = self.context.options();
        let toggles = options.is_on(OptionId::Toggles);
        let keeps_toggles = toggles && (self.top().flies_a_ship() || self.top().is_overlay());
        self.interface.toggles_tips = toggles;
        for controls in &mut self.context.controls {
            controls.options = options;
            if !keeps_toggles {
                controls.end_toggles();
            }
        }
    }

    /// Gives each held key, stick and finger to the ship that it flies in the present battle.
    fn assign_controls(&mut self) {
        // The training range has one ship, even when it is opened from the result of a battle with two.
        let is_in_the_range = self.top().flies_a_ship() && self.top().run().is_none();
        let seat = self.run().and_then(|run| run.borrow().seat()).filter(|_| !is_in_the_range);
        self.seat = seat;
        let Context { controls, seating, .. } = &mut self.context;
        if seat == Some(Seat::Pad) {
            seating.seat_new_pads();
        }
        Controls::reassign(
            controls,
            |origin| seating.owner_of_key(seat, origin),
            |id, at| Seating::owner_of_pointer(seat, id, at),
        );
    }

    fn has_two_people(&self) -> bool {
        self.seat.is_some_and(|seat| seat != Seat::Bot)
    }

    /// Whether a battle is being flown, or waits only for a player's answer.
    fn is_in_play(&self) -> bool {
        let top = self.top();
        top.flies_a_ship() && top.run().is_some() || top.turn().is_some()
    }

    /// Returns the player whose key or stick is being handled.
    fn key_owner(&self) -> PlayerId {
        self.context.seating.owner_of_key(self.seat, self.context.seating.origin)
    }

    /// The device whose next key or button will be bound, if the game is waiting for one.
    pub fn awaited_binding(&self) -> Option<Device> {
        self.top().awaited_binding()
    }

    pub(super) fn ignores_presses(&self) -> bool {
        self.age < self.top().input_delay_seconds()
    }

    /// Returns what a gesture means to the page. While a player has a choice to make, only that player's keys
    /// and pad can choose, but either player can pause.
    fn interpret(&mut self, gesture: Gesture) -> Option<UiAction> {
        let ignores_presses = self.ignores_presses();
        self.interface.ignores_presses = ignores_presses;
        self.interface.arrows_fly = self.top().flies_a_ship();
        let Some(turn) = self.top().turn() else { return self.interface.handle(gesture) };
        let is_out_of_turn = turn != self.key_owner();
        // A keyboard has one Escape for both players, and a phone has one Back.
        let is_shared = self.has_two_people() && self.context.seating.origin.device() == Device::Keys;
        match gesture {
            Gesture::KeyDown(key @ (Key::Pause | Key::Back | Key::Erase))
                if ignores_presses || is_out_of_turn || is_shared =>
            {
                self.interface.pause_by(key)
            }
            Gesture::KeyDown(_) | Gesture::Stick(_) if is_out_of_turn => None,
            _ => self.interface.handle(gesture),
        }
    }

    /// Whether this press would end a pause that the other player has only just begun.
    fn resumes_too_soon(&self, action: &UiAction) -> bool {
        let resumes = match action {
            UiAction::Press(button) => button.is_default,
            UiAction::Command(_) => true,
            _ => false,
        };
        resumes && self.has_paused_two_people && self.age < SHARED_PAUSE_SECONDS
    }

    pub(super) fn handle_gesture(&mut self, gesture: Gesture) {
        self.rest.wake();
        if matches!(gesture, Gesture::KeyDown(_)) && std::mem::take(&mut self.key_was_taken) {
            return;
        }
        self.track_devices_and_focus(gesture);
        let action = self.interpret(gesture).filter(|action| !self.resumes_too_soon(action));
        self.track_first_players_device(gesture);
        self.detect_device();
        if let Some(action) = action {
            self.respond(action);
        }
        self.steer(gesture);
    }

    /// Handles the part of a gesture that doesn't depend on the page: its device, the window's focus, and key binding.
    fn track_devices_and_focus(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Typed(key) => {
                self.key_was_taken =
                    self.stack.last_mut().is_some_and(|top| top.take_key(key, &mut self.context));
            }
            Gesture::PadButton(button) => self
                .stack
                .last_mut()
                .expect("the stack is never empty")
                .take_pad_button(button, &mut self.context),
            Gesture::FocusLost => {
                self.context.mixer.set_silenced(true);
                if self.top().run().is_some() {
                    self.run_command(Command::Pause);
                } else {
                    self.close();
                }
            }
            Gesture::From(origin) => self.context.seating.origin = origin,
            Gesture::Pads(pads) => {
                let was_a_pad_unplugged = self.context.seating.set_pads(pads);
                self.assign_controls();
                let may_have_been_in_use = self.seat.is_some() || self.context.device == Device::Pad;
                if was_a_pad_unplugged && may_have_been_in_use && self.is_in_play() {
                    self.run_command(Command::Pause);
                }
            }
            Gesture::FocusGained | Gesture::Press(..) | Gesture::KeyDown(_) => {
                self.context.mixer.set_silenced(false)
            }
            _ => {}
        }
    }

    /// Carries out what the interface made of a gesture.
    pub(super) fn respond(&mut self, action: UiAction) {
        match action {
            UiAction::Press(button) => {
                self.context.mixer.cue(Cue::Tap);
                match button.command() {
                    Some(command) => self.run_command(command),
                    None => self.deliver(&*button.message),
                }
            }
            UiAction::Command(command) => {
                self.context.mixer.cue(Cue::Tap);
                self.run_command(command);
            }
            UiAction::Refusal => self.context.mixer.cue(Cue::Denied),
            UiAction::FocusMove => {
                self.context.mixer.cue(Cue::Focus);
                self.draw();
            }
            UiAction::Steering(id, at) => {
                let window = self.viewport.visible();
                let from_side = (at.x - window.x).min(window.right() - at.x);
                let may_be_palm = id != MOUSE && from_side < PALM_MARGIN;
                let owner = Seating::owner_of_pointer(self.seat, id, at);
                let is_a_toggle = id == MOUSE
                    && self.context.options().is_on(OptionId::Toggles)
                    && self.top().flies_a_ship();
                let controls = &mut self.context.controls[owner.index()];
                if is_a_toggle { controls.toggle_mouse(at) } else { controls.press(id, at, may_be_palm) }
            }
        }
    }

    /// Decides which device the hints name. Until the player has used one, a touch screen or an upright
    /// window is taken for a phone.
    pub(super) fn detect_device(&mut self) {
        let is_phone = self.context.host.has_touch_screen || self.viewport.size.x < self.viewport.size.y;
        self.interface.guess_device(if is_phone { Device::Touch } else { Device::Keys });
        let turn = self.top().turn().zip(self.seat);
        self.interface.hints = turn.and_then(|(player, seat)| self.context.seating.hints_for(player, seat));
        self.context.device = self.interface.device();
    }

    /// Remembers which device the first player used last, for the hints on that player's turn.
    fn track_first_players_device(&mut self, gesture: Gesture) {
        let (owner, device) = match gesture {
            Gesture::KeyDown(_) | Gesture::Stick(_) => {
                (self.key_owner(), self.context.seating.origin.device())
            }
            Gesture::Press(id, at) => {
                (Seating::owner_of_pointer(self.seat, id, self.viewport.to_stage(at)), Device::of_pointer(id))
            }
            _ => return,
        };
        if owner == PlayerId::FIRST {
            self.context.seating.first_device = Some(device);
        }
    }

    /// Passes the gesture to the ships' controls.
    fn steer(&mut self, gesture: Gesture) {
        let owner = self.key_owner().index();
        let origin = self.context.seating.origin;
        let toggles = self.context.options().is_on(OptionId::Toggles);
        let is_flying = self.top().flies_a_ship();
        let controls = &mut self.context.controls;
        match gesture {
            Gesture::KeyDown(Key::Creep) if toggles && is_flying => controls[owner].toggle_creep(),
            Gesture::KeyDown(Key::Creep) if toggles => {}
            Gesture::KeyDown(key) => controls[owner].set_key(origin, key, true),
            Gesture::KeyUp(key) => controls[owner].set_key(origin, key, false),
            Gesture::Stick(tilt) => controls[owner].set_stick(origin, tilt),
            Gesture::FocusLost => *controls = Default::default(),
            _ => {}
        }
        // Both ships' controls get every pointer, and each ignores those that aren't its own.
        for controls in controls {
            if let Gesture::Move(id, at) | Gesture::Release(id, at) = gesture {
                controls.move_to(id, self.viewport.to_stage(at));
            }
            if let Gesture::Release(id, _) | Gesture::Cancel(id) = gesture {
                controls.release(id);
            }
        }
    }

    /// Carries out a command that means the same on every screen.
    pub(super) fn run_command(&mut self, command: Command) {
        let context = &mut self.context;
        let top = self.stack.last_mut().expect("the stack is never empty");
        let mut transition = Transition::Stay;
        match command {
            Command::Back => transition = top.back(context),
            Command::Pause => transition = top.pause(context),
            Command::Dismiss => context.dismiss_notice(),
            Command::Export => context.requests.push(Request::Export(context.profile().to_text())),
            // The interface has already scrolled the list.
            Command::Earlier | Command::Later => {}
        }
        context.reply = None;
        self.finish_press(transition);
    }

    /// Passes a button's message to the top scene.
    fn deliver(&mut self, message: &dyn Message) {
        self.context.reply = None;
        let transition =
            self.stack.last_mut().expect("the stack is never empty").receive(message, &mut self.context);
        self.finish_press(transition);
    }

    /// Follows the transition that a press has caused, and brings everything up to date with it.
    fn finish_press(&mut self, transition: Transition) {
        self.has_paused_two_people =
            self.has_two_people() && self.is_in_play() && matches!(transition, Transition::Push(_));
        self.follow(transition);
        self.assign_controls();
        self.detect_device();
        // Whatever was bought, picked or paused in a battle is kept at once.
        self.autosave();
        // Drawing lays the page out again, so that this frame's next gesture finds the new buttons.
        self.draw();
    }
}
