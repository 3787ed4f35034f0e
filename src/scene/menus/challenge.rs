//! The screen that shows a friend's challenge before it is flown, and the text of a challenge that is sent.

use super::abandon;
use super::levels::emblem;
use crate::content::{LevelId, TICKS_PER_SECOND};
use crate::replay::Challenge;
use crate::scene::chrome::header;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Plan, Standing};
use crate::ui::{LEAD, Page, TITLE, button, muted, panel, row, space, text};
use crate::view::{Clock, Colour, Count, Pose, draw_hull};

pub struct Invitation(pub Challenge);

#[derive(Clone, Copy, Debug)]
pub struct Start;

/// Says how a battle of that plan went, as the rest of a sentence that begins with who flew it.
pub fn standing_in_words(standing: Standing, plan: &Plan) -> String {
    let points = Count(standing.points, if standing.progress.is_some() { "kill" } else { "point" });
    match (standing.progress, plan.mode.expedition()) {
        _ if standing.won => format!("won with {points}"),
        (None, _) => format!("fell with {points}"),
        (Some(sectors), Some(_)) => format!("cleared {} with {points}", Count(sectors, "sector")),
        (Some(seconds), None) => format!("lasted {} with {points}", Clock(seconds * TICKS_PER_SECOND)),
    }
}

fn battle_in_words(challenge: &Challenge) -> String {
    let plan = &challenge.plan;
    let rank = plan.rank.mention().map(|rank| format!(", {rank}")).unwrap_or_default();
    let elite = if plan.elite { ", Elite Mode" } else { "" };
    format!("{} in {}{elite}{rank}", plan.ship.name, plan.mode.name())
}

/// Says what help the sender had, as the end of a sentence.
fn advantages(challenge: &Challenge) -> &'static str {
    match (challenge.had_upgrades, challenge.was_slowed) {
        (true, true) => ", with upgrades and slowed down",
        (true, false) => ", with upgrades",
        (false, true) => ", slowed down",
        (false, false) => "",
    }
}

/// Returns the text to send to a friend. Its last line is the code, which a hosted page turns into a link.
pub fn message(challenge: &Challenge) -> String {
    let result = standing_in_words(challenge.standing, &challenge.plan);
    let battle = battle_in_words(challenge);
    let advantages = advantages(challenge);
    let code = challenge.parameter();
    format!(
        "<=/A\\=> ROGUECRAFT\n{battle}\nI {result}{advantages}.\nBeat that! PASTE A CHALLENGE is on the menu, or under Campaign, Seed:\n{code}\n"
    )
}

impl Listener for Invitation {
    type Message = Start;

    fn act(&mut self, _: Start, context: &mut Context) -> Transition {
        abandon::start(self.0.plan.clone(), context)
    }
}

impl Scene for Invitation {
    fn name(&self) -> &'static str {
        "challenge"
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let Challenge { plan, standing, .. } = &self.0;
        let ship = space().painted(|frame, rect, seconds| {
            draw_hull(frame, plan.ship, rect.centre(), Pose::of(&plan.ship.sprite, seconds * 3.0).sized(30.0))
        });
        let boss = emblem(&plan.mode.level().unwrap_or(LevelId::Inferno).row().zone, context.profile(), 1.0)
            .share(2.0);
        let result =
            format_args!("Your friend {}{}.", standing_in_words(*standing, plan), advantages(&self.0));
        let dare = [
            text("BEAT THAT").size(TITLE).glowing().centred(),
            text(result).size(LEAD).colour(Colour::TEXT).centred(),
        ];
        let goal = match standing.progress.is_some() {
            true => "Get further to beat it; kills break a tie",
            false => "The higher score wins",
        };
        let terms = format_args!(
            "You fly the same battle in the same ship, without help from buildings. {goal}. It pays nothing."
        );
        Page::default()
            .head([header("CHALLENGE", context)])
            .body([
                row([ship, boss]).height(170.0).grow(1.0),
                panel([text(battle_in_words(&self.0)).size(LEAD).centred()]),
                panel(dare).lit_if(true, Colour::GOLD).padding(14.0, 18.0),
                panel([muted(terms)]),
            ])
            .body(super::rules_of_rank(plan.rank, plan.rules))
            .body([space().grow(0.4)])
            .foot([button(Start, "FLY IT").height(84.0).main_if(true)])
    }
}
