//! Where a gesture goes: to the page, to the ship's controls, or to the scene.

use super::App;
use crate::scene::{Context, Request, Seating, Transition};
use crate::sim::Seat;
use crate::sound::Cue;
use crate::ui::{Command, Device, Gesture, Heard, Key, MOUSE, Message, Origin};

/// The margin at each side of the window in which a touch may be the hand that holds the phone.
const PALM_MARGIN: f32 = 36.0;

impl App {
    /// Before a frame's gestures. What was held under another seating is let go.
    pub(super) fn ready_controls(&mut self) {
        let (seat, options) = (self.run().and_then(|run| run.borrow().seat()), self.context.options());
        if std::mem::replace(&mut self.seat, seat) != seat {
            self.context.controls = Default::default();
        }
        if seat == Some(Seat::Pad) {
            self.context.seating.claim_pad_if_none_has();
        }
        self.context.seating.origin = Origin::default();
        self.context.controls.iter_mut().for_each(|controls| controls.options = options);
    }

    /// Either player can pause at any time.
    fn is_out_of_turn(&self, gesture: Gesture) -> bool {
        let chooses = matches!(gesture, Gesture::KeyDown(_) | Gesture::Stick(_))
            && gesture != Gesture::KeyDown(Key::Pause);
        chooses && self.top().turn().is_some_and(|turn| turn != self.context.seating.owner_of_key(self.seat))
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
                let is_one_gone = std::mem::replace(&mut self.context.seating.pads, pads) & !pads != 0;
                let may_have_flown = self.seat.is_some() || self.context.device == Device::Pad;
                if is_one_gone && may_have_flown && self.top().run().is_some() {
                    self.obey(Command::Pause);
                }
            }
            Gesture::FocusGained | Gesture::Press(..) | Gesture::KeyDown(_) => {
                self.context.mixer.set_silenced(false)
            }
            _ => {}
        }
        (self.interface.is_deaf, self.interface.arrows_fly) =
            (self.age < self.top().deaf_seconds(), self.top().flies_a_ship());
        let heard = if self.is_out_of_turn(gesture) { None } else { self.interface.hear(gesture) };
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
        self.context.device = self.interface.device();
    }

    fn steer(&mut self, gesture: Gesture) {
        let Context { controls, seating, .. } = &mut self.context;
        let (owner, origin) = (seating.owner_of_key(self.seat).index(), seating.origin);
        match gesture {
            Gesture::KeyDown(key) => controls[owner].set_key(origin, key, true),
            Gesture::KeyUp(key) => controls[owner].set_key(origin, key, false),
            Gesture::Stick(tilt) => controls[owner].stick = tilt,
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
