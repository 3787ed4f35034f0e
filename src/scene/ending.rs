//! The screen for an ending, through which the player flies. The win that leads to it is in the profile already, so it
//! can be left at any time.

use super::{Context, Listener, Scene, Showing, Stacked, Transition};
use crate::base::{Vec2, lerp, vec2};
use crate::content::{self, ARENA, LevelId, THE_LONG_WAY, THE_WAY_HOME, YOUR_DEAL};
use crate::profile::{Earnings, Profile};
use crate::run::{Run, SharedRun};
use crate::sim::{ModeId, Outcome, Seat};
use crate::sound::{Cue, Music, Tune};
use crate::ui::{BODY, Page, button, row, space};
use crate::view::{Colour, Flier, Frame, Voyage};

/// Keys and sticks fly a ship this fast, in the arena's units per second.
const SPEED: f32 = 380.0;
const START: Vec2 = vec2(ARENA.w / 2.0, 720.0);
/// A bot's ship flies this far from the player's.
const WINGMAN_OFFSET: Vec2 = vec2(90.0, -50.0);

pub struct Ending {
    voyage: Voyage,
    /// Whether this is the campaign's ending, which changes the title screen.
    ends_the_campaign: bool,
    /// The battle that has just been won, and its result, which follows.
    run: Option<SharedRun>,
    result: Option<Box<dyn Stacked>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Skip;

/// Returns the ships that the player owns, except those in `pilots`.
pub fn fleet(profile: &Profile, pilots: &[Flier]) -> Vec<Flier> {
    let others = profile.ships().filter(|&ship| pilots.iter().all(|pilot| pilot.ship != ship));
    others.map(|ship| Flier::new(ship, profile.finish_of(ship), vec2(START.x, ARENA.h * 1.5))).collect()
}

/// Returns the ending that this battle has earned, if any.
fn ending_of(run: &Run, earnings: &Earnings) -> Option<&'static content::Ending> {
    if run.show.is_some() || run.world.outcome() != Some(Outcome::Won) {
        return None;
    }
    match run.plan.mode {
        ModeId::Campaign(_) if earnings.cleared == Some(LevelId::Inferno) => Some(&THE_WAY_HOME),
        ModeId::Expedition(_) => Some(&THE_LONG_WAY),
        ModeId::Dealer if earnings.reward > 0 => Some(&YOUR_DEAL),
        _ => None,
    }
}

impl Ending {
    /// The campaign's ending, as the menu offers it.
    pub fn of_the_campaign(profile: &Profile) -> Ending {
        let pilots = vec![Flier::new(profile.ship, profile.finish_of(profile.ship), START)];
        let fleet = fleet(profile, &pilots);
        Ending {
            voyage: Voyage::new(&THE_WAY_HOME, pilots, fleet),
            ends_the_campaign: true,
            run: None,
            result: None,
        }
    }

    /// Puts the ending that the battle has earned, if any, before its result.
    pub fn before(
        result: Box<dyn Stacked>,
        run: &SharedRun,
        earnings: &Earnings,
        profile: &Profile,
    ) -> Box<dyn Stacked> {
        let battle = run.borrow();
        let Some(ending) = ending_of(&battle, earnings) else { return result };
        let players = battle.world.players().iter();
        let pilots: Vec<_> =
            players.map(|player| Flier::new(player.ship_id(), player.finish(), player.ship().pos)).collect();
        let fleet = fleet(profile, &pilots);
        Box::new(Ending {
            voyage: Voyage::new(ending, pilots, fleet),
            ends_the_campaign: battle.plan.mode.level().is_some(),
            run: Some(run.clone()),
            result: Some(result),
        })
    }

    fn finish(&mut self, context: &mut Context) -> Transition {
        if self.ends_the_campaign {
            context.save.change(|profile| profile.has_seen_the_ending = true);
        }
        self.result.take().map_or(Transition::Pop, Transition::Replace)
    }
}

impl Listener for Ending {
    type Message = Skip;

    fn act(&mut self, _: Skip, context: &mut Context) -> Transition {
        self.finish(context)
    }
}

impl Scene for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        let mut steps = context
            .controls
            .each_mut()
            .map(|controls| controls.direction() * (SPEED * seconds) + controls.take_drag());
        let has_a_wingman = self.run.as_ref().is_some_and(|run| run.borrow().seat() == Some(Seat::Bot));
        if let ([player, wingman], true) = (self.voyage.pilots(), has_a_wingman) {
            steps[1] = (player.pos + WINGMAN_OFFSET - wingman.pos).limited(SPEED * seconds);
        }
        let happenings = self.voyage.advance(steps, seconds);
        if happenings.has_woken_a_light {
            context.mixer.cue(Cue::Shard);
        }
        if happenings.has_lit_the_star {
            context.mixer.cue(Cue::Fuse);
        }
        if self.voyage.is_over() { self.finish(context) } else { Transition::Stay }
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.finish(context)
    }

    fn paint(&self, context: &Context, _: Showing, frame: &mut Frame) {
        self.voyage.draw(frame, &context.options());
    }

    fn page<'a>(&'a self, _: &'a Context, _: Showing) -> Page<'a> {
        let skip =
            button(Skip, t!("SKIP")).size(BODY).colour(Colour::MUTED).width(100.0).bare().focused_if(true);
        Page::default().spread().head([row([space(), skip])])
    }

    fn input_delay_seconds(&self) -> f32 {
        super::INPUT_DELAY_SECONDS
    }

    fn flies_a_ship(&self) -> bool {
        true
    }

    fn is_narrated(&self) -> bool {
        true
    }

    fn seconds_until_rest(&self) -> Option<f32> {
        None
    }

    fn shows_notices(&self) -> bool {
        false
    }

    fn music(&self) -> Option<Music> {
        Some(match self.voyage.share_flown() {
            Some(share) => Music { tune: Tune::Ending, energy: lerp(0.2, 0.64, share) },
            None => Music { tune: Tune::Resolution, energy: 0.64 },
        })
    }

    fn run(&self) -> Option<&SharedRun> {
        self.run.as_ref()
    }
}
