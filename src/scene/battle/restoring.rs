//! Restores a battle that was left unfinished. One that another version of the game saved, or that was imported, is
//! replayed from its recording behind a progress bar.

use super::Battle;
use crate::profile::{LeftBattle, Notice};
use crate::replay::{Playback, Restoration, Restored};
use crate::run::{Run, settle};
use crate::scene::chrome::standing;
use crate::scene::{Context, Listener, Scene, Showing, Transition, budget};
use crate::sim::Plan;
use crate::ui::{LEAD, Page, TITLE, button, column, gauge, muted, panel, text};
use crate::view::Colour;

/// What a battle is restored for.
pub enum Purpose {
    /// The player flies on.
    Continue,
    /// The battle is added to the profile as given up, and then this plan starts.
    GiveUpFor(Plan),
}

struct Restoring {
    left: LeftBattle,
    purpose: Purpose,
    /// This is `None` only during `update`, which takes it out to play it.
    playback: Option<Box<Playback>>,
    /// Whether this is the screen's first frame. That frame has spent its time on reading the recording, so it
    /// plays none.
    is_first_frame: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct LeaveForLater;

/// Restores the battle at once if that is possible, or else opens the screen with the progress bar.
pub fn restore(left: LeftBattle, purpose: Purpose, context: &mut Context) -> Transition {
    context.save.forget_old_notice();
    let mut scene = Restoring { left, purpose, playback: None, is_first_frame: true };
    match scene.follow(Restoration::begin(&scene.left.snapshot), context) {
        Some(transition) => transition,
        None => Transition::push(scene),
    }
}

impl Restoring {
    /// Acts on how far the restoration has got. Returns the screen to go to, or `None` while there is more to play.
    fn follow(&mut self, restoration: Restoration, context: &mut Context) -> Option<Transition> {
        let restored = match restoration {
            Restoration::Playing(playback) => {
                self.playback = Some(playback);
                return None;
            }
            Restoration::Done(restored) => *restored,
        };
        context.left.retain(|left| left.slot != self.left.slot);
        let restored = restored.map_err(|problem| context.save.tell(Notice::CannotContinue(problem))).ok();
        Some(match (restored, &self.purpose) {
            // A battle that turns out to be won is continued and paid, even if the player chose to give it up.
            (Some(restored), Purpose::GiveUpFor(next)) if !restored.world.is_sure_to_be_won() => {
                settle(&Run::take_up(self.left.clone(), restored), &mut context.save);
                Transition::via_home(Battle::planned(next.clone(), context))
            }
            (Some(restored), _) => self.go_on(restored, context),
            (None, Purpose::GiveUpFor(next)) => Transition::via_home(Battle::planned(next.clone(), context)),
            (None, Purpose::Continue) => Transition::Home(None),
        })
    }

    fn go_on(&self, restored: Restored, context: &mut Context) -> Transition {
        if let Some(shortfall) = restored.shortfall {
            context.save.tell(Notice::RestoredInPart(shortfall));
        }
        Transition::via_home(Battle::continued(Run::take_up(self.left.clone(), restored)))
    }
}

impl Listener for Restoring {
    type Message = LeaveForLater;

    fn act(&mut self, _: LeaveForLater, _: &mut Context) -> Transition {
        Transition::Home(None)
    }
}

impl Scene for Restoring {
    fn name(&self) -> &'static str {
        "restoring"
    }

    fn update(&mut self, context: &mut Context, _: f32) -> Transition {
        if std::mem::take(&mut self.is_first_frame) {
            return Transition::Stay;
        }
        let mut restoration = self.playback.take().map(Restoration::Playing);
        budget::spend(budget::WHOLE_FRAME_SECONDS, context, |work| {
            restoration = restoration.take().map(|so_far| match so_far {
                Restoration::Playing(playback) => playback.advance(&self.left.snapshot, work),
                done => done,
            });
            matches!(restoration, Some(Restoration::Playing(_)))
        });
        restoration.and_then(|restoration| self.follow(restoration, context)).unwrap_or(Transition::Stay)
    }

    fn page<'a>(&'a self, _: &'a Context, _: Showing) -> Page<'a> {
        let progress = self.playback.as_ref().map_or(1.0, |playback| playback.progress());
        let (title, why) = match self.purpose {
            Purpose::Continue => (
                t!("CATCHING UP"),
                t!(
                    "This battle is from before an update or an import. It is flown again, to bring it back just as you left it."
                ),
            ),
            Purpose::GiveUpFor(_) => (
                t!("WINDING UP"),
                t!(
                    "This battle is from before an update or an import. It is flown again, to keep its records and its replay."
                ),
            ),
        };
        let bar = panel([
            text(standing(&self.left.snapshot)).centred(),
            gauge(progress, Colour::XP),
            text(format_args!("{}%", (progress * 100.0) as u32)).size(LEAD).colour(Colour::XP).centred(),
        ]);
        let words =
            [text(title).size(TITLE).glowing().centred(), bar.padding(18.0, 16.0), muted(why).centred()];
        Page::default()
            .spread()
            .body([column(words).gap(20.0).grow(1.0)])
            .foot([button(LeaveForLater, t!("LEAVE IT FOR LATER"))])
    }

    fn seconds_until_rest(&self) -> Option<f32> {
        None
    }
}
