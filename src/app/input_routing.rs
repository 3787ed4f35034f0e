//! Where a gesture goes: to the page, to the ship's controls, or to the scene.

use super::App;
use crate::scene::{Context, Controls, Request, Seating, Transition};
use crate::sim::{PlayerId, Seat};
use crate::sound::Cue;
use crate::ui::{Command, Device, Gesture, Heard, Key, MOUSE, Message, Origin};

/// The margin at each side of the window in which a touch may be the hand that holds the phone.
const PALM_MARGIN: f32 = 36.0;
/// When one of two people pauses, a press this soon after is the other's, who had not yet seen that.
const UNSEEN_PAUSE_SECONDS: f32 = 0.5;

impl App {
    /// Before a frame's gestures.
    pub(super) fn ready_controls(&mut self) {
        self.share_out_controls();
        self.context.seating.origin = Origin::default();
        let options = self.context.options();
        for controls in &mut self.context.controls {
            controls.options = options;
        }
    }

    fn share_out_controls(&mut self) {
        // The range has one ship, even when it lies over the result of a battle with two.
        let is_in_the_range = self.top().flies_a_ship() && self.top().run().is_none();
        let seat = self.run().and_then(|run| run.borrow().seat()).filter(|_| !is_in_the_range);
        self.seat = seat;
        let Context { controls, seating, .. } = &mut self.context;
        if seat == Some(Seat::Pad) {
            seating.seat_new_pads();
        }
        Controls::share_out(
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

    /// The player whose key or stick is being heard.
    fn key_owner(&self) -> PlayerId {
        self.context.seating.owner_of_key(self.seat, self.context.seating.origin)
    }

    /// Whether Tab would pass the page's last button, or Shift+Tab its first.
    #[cfg(target_arch = "wasm32")]
    pub fn is_focus_at_the_end(&self, is_forward: bool) -> bool {
        self.interface.is_focus_at_the_end(is_forward)
    }

    /// What a gesture means to the page. Only the player who is asked chooses by key or pad, but either can pause.
    fn interpret(&mut self, gesture: Gesture) -> Option<Heard> {
        let is_deaf = self.age < self.top().deaf_seconds();
        self.interface.is_deaf = is_deaf;
        self.interface.arrows_fly = self.top().flies_a_ship();
        let Some(turn) = self.top().turn() else { return self.interface.hear(gesture) };
        let is_out_of_turn = turn != self.key_owner();
        // A keyboard has one Escape for both players, and a phone has one Back.
        let is_shared = self.has_two_people() && self.context.seating.origin.device() == Device::Keys;
        match gesture {
            Gesture::KeyDown(key @ (Key::Pause | Key::Back | Key::Erase))
                if is_deaf || is_out_of_turn || is_shared =>
            {
                self.interface.pause_by(key)
            }
            Gesture::KeyDown(_) | Gesture::Stick(_) if is_out_of_turn => None,
            _ => self.interface.hear(gesture),
        }
    }

    fn resumes_unseen(&self, heard: &Heard) -> bool {
        let resumes = match heard {
            Heard::Press(button) => button.is_default,
            Heard::Command(_) => true,
            _ => false,
        };
        resumes && self.has_paused_two_people && self.age < UNSEEN_PAUSE_SECONDS
    }

    pub(super) fn hear(&mut self, gesture: Gesture) {
        self.rest.wake();
        let key_was_taken = std::mem::take(&mut self.key_was_taken);
        match gesture {
            Gesture::KeyDown(_) if key_was_taken => return,
            Gesture::Typed(key) => {
                self.key_was_taken =
                    self.stack.last_mut().is_some_and(|top| top.take_key(key, &mut self.context));
            }
            Gesture::FocusLost => {
                self.context.mixer.set_silenced(true);
                if self.top().run().is_some() {
                    self.obey(Command::Pause);
                } else {
                    self.close();
                }
            }
            Gesture::From(origin) => self.context.seating.origin = origin,
            Gesture::Pads(pads) => {
                let is_one_gone = self.context.seating.set_pads(pads);
                self.share_out_controls();
                let may_have_flown = self.seat.is_some() || self.context.device == Device::Pad;
                if is_one_gone && may_have_flown && self.is_in_play() {
                    self.obey(Command::Pause);
                }
            }
            Gesture::FocusGained | Gesture::Press(..) | Gesture::KeyDown(_) => {
                self.context.mixer.set_silenced(false)
            }
            _ => {}
        }
        let heard = self.interpret(gesture).filter(|heard| !self.resumes_unseen(heard));
        self.notice_first_device(gesture);
        self.notice_device();
        match heard {
            Some(Heard::Press(button)) => {
                self.context.mixer.cue(Cue::Tap);
                match button.command() {
                    Some(command) => self.obey(command),
                    None => self.deliver(&*button.message),
                }
            }
            Some(Heard::Command(command)) => {
                self.context.mixer.cue(Cue::Tap);
                self.obey(command);
            }
            Some(Heard::Refusal) => self.context.mixer.cue(Cue::Denied),
            Some(Heard::FocusMove) => {
                self.context.mixer.cue(Cue::Focus);
                self.draw();
            }
            Some(Heard::Steering(id, at)) => {
                let window = self.viewport.visible();
                let from_side = (at.x - window.x).min(window.right() - at.x);
                let owner = Seating::owner_of_pointer(self.seat, id, at);
                self.context.controls[owner.index()].press(id, at, id != MOUSE && from_side < PALM_MARGIN);
            }
            None => {}
        }
        self.steer(gesture);
    }

    /// Until the player has used one, a window that is touched or upright is taken for a phone's.
    pub(super) fn notice_device(&mut self) {
        let is_phone = self.context.host.is_touched || self.viewport.size.x < self.viewport.size.y;
        self.interface.guess_device(if is_phone { Device::Touch } else { Device::Keys });
        let turn = self.top().turn().zip(self.seat);
        self.interface.hints = turn.and_then(|(player, seat)| self.context.seating.hints_for(player, seat));
        self.context.device = self.interface.device();
    }

    fn notice_first_device(&mut self, gesture: Gesture) {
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

    fn steer(&mut self, gesture: Gesture) {
        let (owner, origin) = (self.key_owner().index(), self.context.seating.origin);
        let controls = &mut self.context.controls;
        match gesture {
            Gesture::KeyDown(key) => controls[owner].set_key(origin, key, true),
            Gesture::KeyUp(key) => controls[owner].set_key(origin, key, false),
            Gesture::Stick(tilt) => controls[owner].set_stick(origin, tilt),
            Gesture::FocusLost => *controls = Default::default(),
            _ => {}
        }
        // Each knows which pointers are its own.
        for controls in controls {
            if let Gesture::Move(id, at) | Gesture::Release(id, at) = gesture {
                controls.move_to(id, self.viewport.to_stage(at));
            }
            if let Gesture::Release(id, _) | Gesture::Cancel(id) = gesture {
                controls.release(id);
            }
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let (context, top) = (&mut self.context, self.stack.last_mut().expect("the stack is never empty"));
        let mut transition = Transition::Stay;
        match command {
            Command::Back => transition = top.back(context),
            Command::Pause => transition = top.pause(context),
            Command::Dismiss => context.dismiss_notice(),
            Command::Export => context.requests.push(Request::Export(context.profile().to_text())),
            Command::Earlier | Command::Later => {}
        }
        context.reply = None;
        self.conclude(transition);
    }

    fn deliver(&mut self, message: &dyn Message) {
        self.context.reply = None;
        let transition =
            self.stack.last_mut().expect("the stack is never empty").hear(message, &mut self.context);
        self.conclude(transition);
    }

    fn conclude(&mut self, transition: Transition) {
        self.has_paused_two_people =
            self.has_two_people() && self.is_in_play() && matches!(transition, Transition::Push(_));
        self.follow(transition);
        self.share_out_controls();
        self.notice_device();
        // Whatever was bought, picked or paused in a battle is kept at once.
        self.autosave();
        // The next gesture of this frame must meet the buttons as they now are.
        self.draw();
    }
}
