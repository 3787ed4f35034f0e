//! What all scenes share.

use super::{Controls, Host, Request, Seating};
use crate::base::Random;
use crate::profile::{OptionId, Options, Profile, Save};
use crate::replay::Snapshot;
use crate::run::find_left_run;
use crate::sim::{MOST_PLAYERS, Plan};
use crate::sound::Mixer;
use crate::ui::Device;

pub struct Context {
    pub save: Save,
    pub mixer: Mixer,
    pub controls: [Controls; MOST_PLAYERS],
    pub seating: Seating,
    pub seeds: Random,
    /// Days since 1970, in UTC.
    pub today: u32,
    pub host: Host,
    pub device: Device,
    pub requests: Vec<Request>,
    /// A battle that was left unfinished, and can be continued.
    pub left_run: Option<Snapshot>,
    /// That something has worked. Unlike a warning, it goes with the next press.
    pub news: Option<String>,
}

impl Context {
    pub fn new(save: Save, entropy: u32) -> Context {
        let mut context = Context {
            save,
            mixer: Mixer::new(),
            controls: Default::default(),
            seating: Seating::default(),
            seeds: Random::new(entropy, 0),
            today: 0,
            host: Host::default(),
            device: Device::Touch,
            requests: Vec::with_capacity(8),
            left_run: None,
            news: None,
        };
        context.look_for_left_run();
        context
    }

    pub fn profile(&self) -> &Profile {
        self.save.profile()
    }

    /// As they apply on this device.
    pub fn options(&self) -> Options {
        let options = self.profile().options;
        if self.host.reduced_motion { options.calmed() } else { options }
    }

    /// With the second player, if one has joined.
    pub fn with_partner(&self, plan: Plan) -> Plan {
        Plan { partner: self.seating.partner(self.profile()), ..plan }
    }

    pub fn notice(&self) -> Option<&String> {
        self.save.notice.as_ref().or(self.news.as_ref())
    }

    pub fn vibrate(&mut self, milliseconds: u16) {
        if self.host.can_vibrate && self.options().is_on(OptionId::Vibration) {
            self.requests.push(Request::Vibrate { milliseconds });
        }
    }

    pub fn look_for_left_run(&mut self) {
        self.left_run = find_left_run(&mut self.save);
    }
}
