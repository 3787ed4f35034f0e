//! The screen that shows a friend's challenge before it is flown.

use super::abandon;
use crate::content::LevelId;
use crate::replay::Challenge;
use crate::scene::chrome::header;
use crate::scene::postcard::{battle_in_words, friends_standing};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::Anatomy;
use crate::ui::{LEAD, Page, TITLE, button, muted, panel, row, space, text};
use crate::view::{Colour, Pose, draw_hull, draw_portrait, list};

pub struct Invitation(pub Challenge);

#[derive(Clone, Copy, Debug)]
pub struct Start;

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
        // The sender's card has shown the boss already, so it is no secret here.
        let anatomy = Anatomy::of(plan.mode.level().unwrap_or(LevelId::Inferno).zone.boss);
        let boss = space().share(2.0).painted(move |frame, rect, _| {
            if let Some(anatomy) = anatomy {
                draw_portrait(frame, anatomy, rect.grown(-8.0), 1.0);
            }
        });
        let result = friends_standing(*standing, plan);
        let result = match (self.0.had_upgrades, self.0.was_assisted) {
            (true, true) => format!("{result} {}", t!("They had upgrades and assists.")),
            (true, false) => format!("{result} {}", t!("They had upgrades.")),
            (false, true) => format!("{result} {}", t!("They had assists.")),
            (false, false) => result,
        };
        let dare = [
            text(t!("BEAT THAT")).size(TITLE).glowing().centred(),
            text(result).size(LEAD).colour(Colour::TEXT).centred(),
        ];
        let goal = match standing.progress.is_some() {
            true => t!("Get further to beat it; kills break a tie."),
            false => t!("The higher score wins."),
        };
        // A new player has no base yet and no use for credits, so isn't told that neither counts.
        let caveat =
            (!context.profile().is_new()).then_some(t!("Your base doesn't help, and it pays nothing."));
        let terms =
            list([t!("You fly the same battle in the same ship."), goal].into_iter().chain(caveat), " ");
        let deal = plan.deal.map(|deal| text(deal).size(LEAD).colour(Colour::GOLD).centred());
        Page::default()
            .head([header(t!("CHALLENGE"), context)])
            .body([
                row([ship, boss]).height(170.0).grow(1.0),
                panel(deal).with([text(battle_in_words(plan)).size(LEAD).centred()]),
                panel(dare).lit_if(true, Colour::GOLD).padding(14.0, 18.0),
                panel([muted(terms)]),
            ])
            .body(plan.deal.map(super::odd_rule))
            .body(super::rules_of_rank(plan.rank, plan.rules))
            .body([space().grow(0.4)])
            .foot([button(Start, t!("FLY IT")).height(84.0).main_if(true)])
    }
}
