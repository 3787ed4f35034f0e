//! The Daily Deal: today's battle, and the calendar of the days that were flown.

use super::abandon;
use super::calendar::{self, Month};
use super::levels::emblem;
use crate::base::{Capitals, Rect};
use crate::content::{RelicId, SECONDS_A_DAY};
use crate::scene::chrome::{BRIGHTNESS_BEHIND_TEXT, header};
use crate::scene::{Context, Listener, Postcard, Scene, Showing, Transition};
use crate::sim::{DailyDeal, Plan};
use crate::ui::{
    LEAD, Message as AnyMessage, Node, Page, button, column, entry, icon, muted, panel, row, space, text,
};
use crate::view::playing_card::draw_card;
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::{Clock, Colour, Frame, Grouped, Short};

#[derive(Default)]
pub struct Daily {
    /// The month that the calendar has been turned to, if it is not today's.
    month: Option<Month>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Start,
    Share,
    EarlierMonth,
    LaterMonth,
}

/// Returns the menu's button, which says whether today's reward is still to be won.
pub fn daily_entry<'a>(message: impl AnyMessage, context: &Context) -> Node<'a> {
    let (profile, plan) = (context.profile(), Plan::daily(context.today));
    match profile.calendar.on(context.today).filter(|_| !profile.is_unpaid(&plan)) {
        Some(flown) => entry(message, t!("DAILY DEAL"), t!("Won, {score}", score = Short(flown.best_score))),
        None if profile.is_unpaid(&plan) => {
            entry(message, t!("DAILY DEAL"), t!("Win ${prize}", prize = plan.reward())).edged(Colour::XP)
        }
        None => entry(message, t!("DAILY DEAL"), t!("Paid today")),
    }
}

pub fn odd_rule<'a>(deal: DailyDeal) -> Node<'a> {
    panel([text(deal.rule.name).size(LEAD), text(deal.rule.text).colour(Colour::TEXT)])
        .lit_if(true, Colour::FIRE)
}

fn stake<'a>(relic: RelicId) -> Node<'a> {
    row([icon(relic.art, 52.0), column([text(relic.name).colour(Colour::GOLD), text(relic.gist)]).gap(0.0)])
        .tip(relic.name, relic.text_at(1))
}

/// Shows the day's ship, zone and rule, and the relics that its poker hands are played for.
fn dealt<'a>(plan: &Plan, context: &Context) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let (ship, zone) = (plan.ship, &plan.mode.level().unwrap_or_default().row().zone);
    let card = space().width(104.0).painted(move |frame, rect, _| {
        draw_card(frame, ship, Rect::around(rect.centre(), rect.w, rect.h.min(146.0)), true, false)
    });
    let length = Clock(plan.rules.campaign.daily_pacing.ticks());
    let prize = match context.profile().is_unpaid(plan) {
        true => text(t!("Win ${prize}", prize = plan.reward())).colour(Colour::GOLD),
        false => text(t!("Won today")).colour(Colour::XP),
    };
    let place = text(t!("in {level}", level = plan.mode.name()));
    let words =
        column([text(ship.name).size(LEAD), place, muted(t!("Survive {time}", time = length)), prize]);
    let battle = row([card, words.gap(0.0), emblem(zone, context.profile(), 1.0).width(120.0)]);
    let stakes = panel([muted(t!("Poker [hands] win these today"))])
        .with(DailyDeal::stakes(plan.seed, plan.rules).map(stake))
        .gap(6.0);
    [Some(battle.gap(14.0).height(126.0).grow(1.0)), plan.deal.map(odd_rule), Some(stakes)]
        .into_iter()
        .flatten()
}

impl Listener for Daily {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let month = self.month.unwrap_or(Month::of(context.today));
        match message {
            Message::Start => {
                return abandon::start(context.profile().with_finish(Plan::daily(context.today)), context);
            }
            Message::Share => {
                if let Some(keepsake) = context.profile().calendar.first_try(context.today).cloned() {
                    Postcard::send(keepsake, false, context);
                }
            }
            Message::EarlierMonth => self.month = Some(month.earlier()),
            Message::LaterMonth => self.month = Some(month.later()),
        }
        Transition::Stay
    }
}

impl Scene for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        let level = Plan::daily(context.today).mode.level().unwrap_or_default();
        draw_scenery(
            frame,
            Setting::of(level, showing.seconds).dimmed(BRIGHTNESS_BEHIND_TEXT),
            &context.options(),
        );
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let (profile, today) = (context.profile(), context.today);
        let plan = Plan::daily(today);
        let title = plan.deal.map(|deal| Capitals(deal).to_string()).unwrap_or_default();
        let flown = profile.calendar.on(today);
        let note = match flown {
            Some(flown) => {
                let hours = (SECONDS_A_DAY - context.time % SECONDS_A_DAY).div_ceil(3_600);
                t!("Best {score}. Next deal in {hours} h", score = Grouped(flown.best_score.into()), hours)
                    .to_string()
            }
            None => t!("The first try is the one that you share").to_string(),
        };
        let start = button(Message::Start, if flown.is_some() { t!("TRY AGAIN") } else { t!("FLY IT") });
        let share =
            profile.calendar.first_try(today).map(|_| button(Message::Share, t!("SHARE")).width(140.0));
        let month = self.month.unwrap_or(Month::of(today));
        Page::default()
            .head([header(title, context)])
            .body(dealt(&plan, context))
            .body([calendar::page(
                month,
                today,
                &profile.calendar,
                [Message::EarlierMonth, Message::LaterMonth],
            )])
            .foot([muted(note).centred(), row([start.height(80.0).main_if(true)]).with(share)])
    }
}
