//! The screen that lists each ship's trials: timed battles under a special rule.

use super::abandon;
use crate::content::{ShipId, TICKS_PER_SECOND, TRIAL_SECONDS, Table, TrialId};
use crate::profile::{Profile, TrialPrize};
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::Plan;
use crate::ui::{LEAD, Node, Page, column, muted, pair, row, space, text};
use crate::view::{Clock, Colour, Pose, draw_hull};

pub struct Trials;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Trial(TrialId),
}

/// Says what the trial's first win brings.
fn prize_of(trial: TrialId, profile: &Profile) -> String {
    let ship = trial.ship.name;
    let [_, second] = trial.ship.trials();
    match profile.prize_of(trial) {
        TrialPrize::Form(form) => {
            t!("Unlocks {form}, a [form] of {weapon}", form = form.name, weapon = form.weapon.name)
                .to_string()
        }
        TrialPrize::Story if profile.has_found(second) => {
            t!("Unlocks {ship}'s story and second [trial]", ship).to_string()
        }
        TrialPrize::Story => t!("Unlocks {ship}'s story", ship).to_string(),
        TrialPrize::Finish(finish) => {
            t!("Unlocks {ship}'s {finish} finish", ship, finish = finish.name).to_string()
        }
    }
}

fn card<'a>(trial: TrialId, profile: &Profile) -> Node<'a> {
    let ship = trial.ship;
    let is_open = profile.can_try(trial);
    let secret = trial.row().secret.as_ref().filter(|_| !profile.has_found(trial));
    let (name, rule) = secret.map_or((trial.name, trial.text), |secret| (t!("A secret"), secret.hint));
    let status = match is_open {
        _ if profile.trials_won.has(trial) => text(t!(in "of a trial", "Won")).colour(Colour::XP),
        true => text(prize_of(trial, profile)).colour(Colour::GOLD),
        false if !profile.owns(ship) => muted(t!("Needs {ship}, from the Hangar", ship = ship.name)),
        false if secret.is_some() => muted(t!("Not found yet")),
        false => muted(t!("Win {trial} first", trial = ship.trials()[0].name)),
    };
    let emblem = space().width(76.0).painted(move |frame, rect, seconds| {
        let pose = Pose::of(&ship.sprite, seconds * 3.0).sized(18.0);
        draw_hull(frame, ship, rect.centre(), pose.faded(if is_open { 1.0 } else { 0.35 }))
    });
    let words = column([pair(text(name).size(LEAD), muted(ship.short_name())), text(rule), status]);
    row([emblem, words.gap(2.0)]).padding(10.0, 8.0).sends(Message::Trial(trial), name).enabled_if(is_open)
}

impl Listener for Trials {
    type Message = Message;

    fn act(&mut self, Message::Trial(trial): Message, context: &mut Context) -> Transition {
        let plan = Plan::trial(context.seeds.bits(), trial);
        abandon::start(context.profile().with_finish(plan), context)
    }
}

impl Scene for Trials {
    fn name(&self) -> &'static str {
        "trials"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let profile = context.profile();
        let unowned = ShipId::all().filter(|&ship| !profile.owns(ship));
        let trials = profile.ships().chain(unowned).flat_map(ShipId::trials);
        let count =
            muted(t!("{won} of {total} won", won = profile.trials_won.count(), total = TrialId::COUNT));
        Page::default()
            .head([
                header(t!("TRIALS"), context),
                muted(t!(
                    "Survive {time} under an odd rule. Buildings give no help here.",
                    time = Clock(TRIAL_SECONDS * TICKS_PER_SECOND)
                )),
            ])
            .body(trials.map(|trial| card(trial, profile)))
            .foot([count.centred()])
    }
}
