//! What all scenes share.

use super::{Controls, Host, Request, Seating, StorageRisk};
use crate::base::{Language, Random};
use crate::profile::{LeftBattle, Notice, OptionId, Options, Profile, Save};
use crate::sim::{MOST_PLAYERS, Plan};
use crate::sound::Mixer;
use crate::ui::Device;
use crate::view::Shown;

pub struct Context {
    pub save: Save,
    pub mixer: Mixer,
    pub controls: [Controls; MOST_PLAYERS],
    pub seating: Seating,
    /// The random stream from which new battles get their seeds.
    pub seeds: Random,
    /// Days since 1970, in UTC.
    pub today: u32,
    /// Seconds since 1970.
    pub time: u32,
    /// Returns the time in seconds. Unlike `time`, it moves during a frame, so it can time the frame's work.
    pub clock: fn() -> f64,
    pub host: Host,
    /// The language that the page's address asks for. It is never saved, and lasts until the player chooses one.
    pub visit_language: Option<Language>,
    /// The address at which a friend could open the game, if it has one.
    pub address: Option<String>,
    /// How far along the page's slider a pointer is in this frame, from 0 to 1.
    pub slider: Option<f32>,
    /// A seed that has been pasted waits here until the `SeedPad` screen takes it.
    pub pasted_seed: Option<u32>,
    /// The kind of input device for which hints are worded.
    pub device: Device,
    /// What this frame asks of the platform.
    pub requests: Vec<Request>,
    /// Unfinished battles that can be continued: a level and an expedition at most.
    pub left: Vec<LeftBattle>,
    pub reply: Option<Reply>,
    /// The part of a battle that is painted.
    pub shown: Shown,
}

/// The game's answer to something that the player did. Unlike a notice of the save's, it disappears at the next
/// press.
pub enum Reply {
    Success(String),
    Warning(String),
    StorageRisk(StorageRisk),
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
            time: 0,
            clock: || 0.0,
            host: Host::default(),
            visit_language: None,
            address: None,
            slider: None,
            pasted_seed: None,
            device: Device::Touch,
            requests: Vec::with_capacity(8),
            left: Vec::new(),
            reply: None,
            shown: Shown::All,
        };
        context.look_for_left_battles();
        context
    }

    pub fn profile(&self) -> &Profile {
        self.save.profile()
    }

    /// The options as they apply on this device.
    pub fn options(&self) -> Options {
        let options = self.profile().options.with_text_size(self.host.text_percent);
        if self.host.reduced_motion { options.with_reduced_motion() } else { options }
    }

    /// Adds the second player to the plan, if one has joined.
    pub fn with_partner(&self, plan: Plan) -> Plan {
        Plan { partner: self.seating.partner(self.profile()), ..plan }
    }

    /// Returns the reply if it is on show. A notice of the save's hides any reply but a `Warning`.
    pub fn reply_on_show(&self) -> Option<&Reply> {
        self.reply.as_ref().filter(|reply| self.save.notice().is_none() || matches!(reply, Reply::Warning(_)))
    }

    /// Returns the words of the reply or the save's notice, whichever is on show.
    pub fn notice(&self) -> Option<String> {
        match self.reply_on_show() {
            Some(Reply::Success(words) | Reply::Warning(words)) => Some(words.clone()),
            Some(Reply::StorageRisk(storage_risk)) => Some(storage_risk.warning().to_string()),
            None => self.save.notice().map(Notice::to_string),
        }
    }

    /// Takes away the notice that is on show, and no other.
    pub fn dismiss_notice(&mut self) {
        if self.reply_on_show().is_none() {
            self.save.dismiss_notice();
        }
        self.reply = None;
    }

    pub fn vibrate(&mut self, milliseconds: u16) {
        if self.host.can_vibrate && self.options().is_on(OptionId::Vibration) {
            self.requests.push(Request::Vibrate { milliseconds });
        }
    }

    pub fn look_for_left_battles(&mut self) {
        self.left.clear();
        for found in self.save.left_battles().collect::<Vec<_>>() {
            match found {
                Ok(left) => self.left.push(left),
                Err(problem) => self.save.tell_unless_busy(Notice::CannotContinue(problem)),
            }
        }
        // If an unfinished battle has a second player, that player counts as joined.
        let partner = self.left.iter().find_map(|left| left.snapshot.plan.partner);
        self.seating.joined = self.seating.joined.or(partner.map(|partner| (partner.ship, partner.seat)));
    }
}
