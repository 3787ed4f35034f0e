//! Where a gesture goes: to the page, to the ship's controls, or to the scene.

use super::App;
use crate::scene::{Controls, Request, Transition};
use crate::sound::Cue;
use crate::ui::{Command, Device, Gesture, Heard, MOUSE, Message};

/// The margin at each side of the window in which a touch may be the hand that holds the phone.
const PALM_MARGIN: f32 = 36.0;

impl App {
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
            Gesture::FocusGained | Gesture::Press(..) | Gesture::KeyDown(_) => {
                self.context.mixer.set_silenced(false)
            }
            _ => {}
        }
        (self.interface.is_deaf, self.interface.arrows_fly) =
            (self.age < self.top().deaf_seconds(), self.top().flies_a_ship());
        let heard = self.interface.hear(gesture);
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
                self.context.controls.press(id, at, id != MOUSE && from_side < PALM_MARGIN);
            }
            None => {}
        }
        self.steer(gesture);
    }

    /// Until the player has used one, a window that is touched or upright is taken for a phone's.
    pub(super) fn notice_device(&mut self) {
        let is_phone = self.context.host.is_touched || self.viewport.size.x < self.viewport.size.y;
        self.interface.guess_device(if is_phone { Device::Touch } else { Device::Keys });
        self.context.device = self.interface.device();
    }

    fn steer(&mut self, gesture: Gesture) {
        let controls = &mut self.context.controls;
        match gesture {
            Gesture::Move(id, at) => controls.move_to(id, self.viewport.to_stage(at)),
            Gesture::Release(id, at) => {
                controls.move_to(id, self.viewport.to_stage(at));
                controls.release(id);
            }
            Gesture::Cancel(id) => controls.release(id),
            Gesture::KeyDown(key) => controls.set_key(key, true),
            Gesture::KeyUp(key) => controls.set_key(key, false),
            Gesture::Stick(tilt) => controls.stick = tilt,
            Gesture::FocusLost => *controls = Controls::default(),
            _ => {}
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let (context, top) = (&mut self.context, self.stack.last_mut().expect("the stack is never empty"));
        context.news = None;
        let mut transition = Transition::Stay;
        match command {
            Command::Back => transition = top.back(context),
            Command::Pause => transition = top.pause(context),
            Command::Dismiss => context.save.notice = None,
            Command::Export => context.requests.push(Request::Export(context.profile().to_text())),
            Command::Earlier | Command::Later => {}
        }
        self.conclude(transition);
    }

    fn deliver(&mut self, message: &dyn Message) {
        self.context.news = None;
        let transition =
            self.stack.last_mut().expect("the stack is never empty").hear(message, &mut self.context);
        self.conclude(transition);
    }

    fn conclude(&mut self, transition: Transition) {
        self.follow(transition);
        // Whatever was bought, picked or paused in a battle is kept at once.
        self.close();
        // The next gesture of this frame must meet the buttons as they now are.
        self.draw();
    }
}
