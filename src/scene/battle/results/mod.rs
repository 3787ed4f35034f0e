//! The victory and defeat screens.

mod card;
mod contests;
mod goals;
mod ledger;
mod report;

use super::last_moments::LastMoments;
use super::relics::{self, Relics};
use super::{Battle, hand, route, turns};
use crate::base::{Capitals, Rect};
use crate::content::{LevelId, RankId, Rules};
use crate::profile::{Earnings, Profile};
use crate::replay::Keepsake;
use crate::run::SharedRun;
use crate::scene::base::{Base, Hangar};
use crate::scene::chrome::BRIGHTNESS_BEHIND_TEXT;
use crate::scene::{Context, INPUT_DELAY_SECONDS, Listener, Postcard, Scene, Showing, Transition, menus};
use crate::sim::{ModeId, Occasion, Outcome, Plan, Player, PlayerId};
use crate::ui::{Command, Key, Node, Page, TITLE, TOUCH, button, muted, panel, row, space, text};
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::banner;
use crate::view::{Clock, Colour, Effects, Frame};

const CARD_WIDTH: f32 = 430.0;

pub struct Results {
    run: SharedRun,
    keepsake: Keepsake,
    earnings: Earnings,
    fireworks: Effects,
    /// The time for which this screen has been on top. Unlike `Showing::age`, it doesn't restart on coming back
    /// from another screen, so the credits count up only once.
    seconds: f32,
    /// Whether the details, such as the credits paid and the damage done, are shown in place of the result's card.
    shows_details: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Switches from the card to the details, or back.
    Details,
    Retry,
    Next,
    Menu,
    Build,
    Hangar,
    Relics(PlayerId),
    LastMoments,
    Overtime,
    Share,
    Trials,
    Dealer,
    /// Plays the level again at the rank that this win has opened.
    Climb,
}

impl Results {
    pub fn new(run: SharedRun, earnings: Earnings) -> Results {
        let keepsake = Keepsake::of(&run.borrow().plan, &run.borrow().world);
        Results { run, keepsake, earnings, fireworks: Effects::default(), seconds: 0.0, shows_details: false }
    }

    fn won(&self) -> bool {
        self.run.borrow().world.outcome() == Some(Outcome::Won)
    }

    /// Whether this is the first win against the Dealer, which ends the game's story.
    fn is_the_end(&self) -> bool {
        self.run.borrow().plan.mode == ModeId::Dealer && self.earnings.reward > 0
    }

    fn next_level(&self, profile: &Profile) -> Option<LevelId> {
        let run = self.run.borrow();
        if !run.world.counts_as_won() || run.plan.occasion != Occasion::Campaign {
            return None;
        }
        let next = run.plan.mode.level()?.next()?;
        profile.can_fly(next, run.plan.elite).then_some(next)
    }

    /// Returns the rank that this win has opened.
    fn next_rank(&self, profile: &Profile) -> Option<RankId> {
        profile.rank_to_win().filter(|_| self.earnings.passed_a_rank)
    }

    fn banner<'a>(&self, height: f32) -> Node<'a> {
        let run = self.run.borrow();
        let (title, colour) = match run.world.outcome() {
            _ if run.is_a_replay() => (t!("REPLAY"), Colour::SKY),
            _ if run.world.overtime_ticks().is_some() => (t!("OVERTIME"), Colour::FIRE),
            _ if self.is_the_end() => (t!("THE END"), Colour::GOLD),
            _ if self.keepsake.beaten_friend().is_some() => (t!("RACE WON"), Colour::GOLD),
            Some(Outcome::Won) => (t!("VICTORY"), Colour::GOLD),
            Some(Outcome::Lost(_)) => (t!("DEFEAT"), Colour::RED),
            None => (t!("RETREAT"), Colour::SKY),
        };
        space()
            .height(height)
            .size(TITLE)
            .painted(move |frame, rect, seconds| banner(frame, title, rect.centre(), 17.0, colour, seconds))
    }

    /// Says what came of a battle that is not flown for credits.
    fn verdict<'a>(&self, profile: &Profile) -> Option<Node<'a>> {
        let run = self.run.borrow();
        let remark = match (run.world.outcome(), run.diverged_at) {
            (_, Some(tick)) => t!(
                "By {time} the replay no longer matched its record, so it was stopped.",
                time = Clock(tick)
            )
            .to_string(),
            _ if run.is_a_replay() && run.world.counts_as_won() => {
                t!("That was a replay of a win. It pays nothing.").to_string()
            }
            (Some(Outcome::Lost(_)), _) if run.is_a_replay() => {
                t!("That was a replay of a defeat.").to_string()
            }
            _ if run.is_a_replay() => {
                t!("The replay stopped at {time}.", time = Clock(run.world.tick())).to_string()
            }
            _ if run.show.is_some() => t!("That was a demo. It pays nothing.").to_string(),
            _ if run.world.overtime_ticks().is_some() => {
                return Some(contests::overtime(&run.world, self.earnings.is_furthest, profile));
            }
            _ if matches!(run.plan.occasion, Occasion::Challenge(_)) => {
                return contests::challenge(&run.plan, &run.world);
            }
            _ if run.plan.deal.is_some() => return contests::later_try(&run.plan, profile),
            _ if run.plan.occasion == Occasion::TypedSeed => {
                t!("A typed [seed] pays nothing, and sets no records.").to_string()
            }
            _ => return None,
        };
        Some(panel([text(remark).centred()]).padding(14.0, 18.0))
    }

    /// Lists what the battle paid, or why it paid nothing.
    fn ledger<'a>(&self, profile: &Profile) -> Option<Node<'a>> {
        let run = self.run.borrow();
        match run.world.outcome() {
            _ if !self.counts() => None,
            _ if run.world.overtime_ticks().is_some() => ledger::of_overtime(profile),
            _ if run.plan.occasion.trial().is_some() && self.earnings.total() == 0 => None,
            Some(Outcome::Won) => Some(ledger::of_a_win(&self.earnings, &run, profile)),
            _ => Some(ledger::of_a_defeat(run.world.tally().credits, profile)),
        }
    }

    /// Whether the battle went into the profile.
    fn counts(&self) -> bool {
        let run = self.run.borrow();
        run.show.is_none() && run.plan.occasion.counts()
    }

    /// The result as one card, with what is new and one goal under it.
    fn card_page<'a>(&'a self, profile: &Profile, showing: Showing) -> Page<'a> {
        let run = self.run.borrow();
        let more = muted(t!("DETAILS >")).centred();
        let card = card::of_result(&run, &self.keepsake, &self.earnings, more, self.seconds);
        let card = card.sends(Message::Details, t!("Details")).bare().width(CARD_WIDTH);
        Page::default()
            .head([self.banner(74.0 + 50.0 * showing.bounds.tallness())])
            .body([row([space(), card, space()]).gap(0.0).grow(1.0)])
            .body(self.verdict(profile))
            .body(self.is_the_end().then(|| report::journey(profile)))
            .body(report::killer(&run.world))
            .body(ledger::unlocks(&self.earnings, &run.plan, profile))
            .body(ledger::news(&self.earnings, profile).filter(|_| self.won() && self.counts()))
            .body(card::turned(self.earnings.turned, self.seconds))
            .body(goals::next(profile).filter(|_| self.counts() && run.plan.deal.is_none()))
            .foot(self.buttons(profile))
    }

    fn details_page<'a>(&'a self, profile: &Profile) -> Page<'a> {
        let run = self.run.borrow();
        let world = &run.world;
        let player_report = |player: &Player| {
            let totals = world.partner().and_then(|_| relics::totals(player.build()));
            let tag = turns::name_tag(world, player);
            let damage = report::damage(player, self.seconds);
            [
                tag,
                Some(damage),
                totals,
                relics::button(Message::Relics, player, run.world.partner().is_some()),
            ]
            .into_iter()
            .flatten()
        };
        let back = button(Message::Details, "<").named(t!("Back")).size(28.0).width(TOUCH);
        Page::default()
            .with_scroll_id(1)
            .head([row([back, report::subtitle(&run, self.earnings.is_furthest), space().width(TOUCH)])])
            .head(route::strip(&self.run))
            .body(report::side_by_side(world))
            .body(self.ledger(profile))
            .body(relics::totals(world.player().build()).filter(|_| world.partner().is_none()))
            .body(goals::nearest(profile).filter(|_| self.counts()))
            .body(hand::played(world))
            .body(world.players().iter().flat_map(player_report))
            .body([muted(report::conditions(&run.plan)).centred()])
            .foot(self.buttons(profile))
    }

    /// Returns the button for what to play next. It prefers a next level that is yet to be won, then the Dealer
    /// or a rank that has just opened, and then a next level that is won already.
    fn main_button<'a>(&self, profile: &Profile) -> Node<'a> {
        let run = self.run.borrow();
        let has_a_new_rank = self.next_rank(profile).is_some();
        let has_opened_more = has_a_new_rank || self.earnings.has_opened_the_dealer;
        let next_level =
            self.next_level(profile).filter(|&level| !has_opened_more || !profile.has_cleared(level));
        match next_level {
            _ if run.show.is_some() => button(Message::Retry, t!("WATCH AGAIN")).key(Key::Reroll),
            Some(level) => button(Message::Next, t!("NEXT: {level}", level = level.name)),
            None if self.earnings.has_opened_the_dealer => button(Message::Dealer, t!("FACE THE DEALER")),
            None if self.won() && run.plan.occasion.trial().is_some() => {
                button(Message::Trials, t!("MORE TRIALS"))
            }
            None if has_a_new_rank => {
                let rank = Capitals(profile.top_rank().name);
                button(Message::Climb, t!("PLAY RANK {rank}", rank))
            }
            None if run.world.counts_as_won() => button(Message::Retry, t!("PLAY AGAIN")).key(Key::Reroll),
            None => button(Message::Retry, t!("RETRY")).key(Key::Reroll),
        }
    }

    fn buttons<'a>(&self, profile: &Profile) -> [Node<'a>; 2] {
        let run = self.run.borrow();
        let watched = run.show.is_some();
        let has_unlocked_extra_modes = !watched && profile.has_unlocked_extra_modes();

        let main = self.main_button(profile).height(80.0).main_if(true);
        let offers_overtime =
            has_unlocked_extra_modes && run.world.can_fly_on() && run.plan.occasion == Occasion::Campaign;
        let overtime = offers_overtime
            .then(|| button(Message::Overtime, t!("OVERTIME")).lit_if(true, Colour::FIRE).width(150.0));

        let leave = if watched {
            button(Command::Back, t!("BACK"))
        } else {
            button(Message::Menu, t!("MENU")).key(Key::Back)
        };
        let offers_shops = self.won() && !watched;
        let others = [
            Some(leave),
            run.can_show_its_death().then(|| button(Message::LastMoments, t!("WHAT HIT ME?"))),
            (offers_shops && profile.affordable_buildings() > 0).then(|| button(Message::Build, t!("BUILD"))),
            (offers_shops && profile.can_afford_a_ship()).then(|| button(Message::Hangar, t!("HANGAR"))),
            Some(button(Message::Share, t!("SHARE")).lit_if(true, Colour::XP)),
        ];
        [row([main]).with(overtime), row(others.into_iter().flatten())]
    }

    /// Starts another battle like this one, in `mode`. A typed seed is flown again as it was, the Daily Deal
    /// is today's, and a campaign battle gets a new seed. A second player who has joined by now flies along.
    fn play_again(&self, mode: ModeId, context: &mut Context) -> Transition {
        let plan = &self.run.borrow().plan;
        let seed = context.seeds.bits();
        let plan = match plan.occasion {
            Occasion::Campaign => context.with_partner(match mode {
                ModeId::Expedition(_) => Plan::new(seed, mode, context.profile().ship),
                _ => Plan { elite: plan.elite, ..context.profile().plan(seed, mode) },
            }),
            Occasion::Trial(trial) => Plan::trial(seed, trial),
            Occasion::Daily(_) => Plan::daily(context.today),
            Occasion::Challenge(_) => Plan { assisted: false, ..plan.clone() },
            Occasion::TypedSeed => {
                context.with_partner(Plan { rules: Rules::current(), assisted: false, ..plan.clone() })
            }
        };
        menus::abandon::start(context.profile().with_finish(plan), context)
    }
}

impl Listener for Results {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let run = self.run.borrow();
        match (message, &run.show) {
            (Message::Details, _) => {
                self.shows_details = !self.shows_details;
                Transition::Stay
            }
            (Message::Retry, Some(show)) => Transition::Replace(Box::new(Battle::watching(show))),
            (Message::Retry, None) => self.play_again(run.plan.mode, context),
            (Message::Next, _) => {
                let mode = self.next_level(context.profile()).map_or(run.plan.mode, ModeId::Campaign);
                self.play_again(mode, context)
            }
            (Message::Dealer, _) => menus::face_the_dealer(context),
            (Message::Trials, _) => Transition::Replace(Box::new(menus::Trials)),
            (Message::Climb, _) => {
                context.save.change(|profile| profile.selected_rank = profile.top_rank());
                self.play_again(run.plan.mode, context)
            }
            (Message::Build, _) => Transition::push(Base::new(context.profile())),
            (Message::Relics(player), _) => Transition::push(Relics::of(&self.run, player)),
            (Message::LastMoments, _) => {
                LastMoments::of(&self.run).map_or(Transition::Stay, Transition::push)
            }
            (Message::Hangar, _) => Transition::push(Hangar::new(context)),
            (Message::Menu, _) => Transition::Pop,
            (Message::Overtime, _) => {
                drop(run);
                Transition::Replace(Box::new(Battle::in_overtime(&self.run, context)))
            }
            (Message::Share, _) => {
                let first_try = match run.plan.occasion {
                    Occasion::Daily(day) => context.profile().calendar.first_try(day),
                    _ => None,
                };
                let was_flown_by_a_bot = run.show.is_some() && !run.is_a_replay();
                Postcard::send(first_try.unwrap_or(&self.keepsake).clone(), was_flown_by_a_bot, context);
                Transition::Stay
            }
        }
    }
}

impl Scene for Results {
    fn name(&self) -> &'static str {
        match self.run.borrow().world.overtime_ticks() {
            Some(_) => "overtime",
            None if self.won() => "victory",
            None => "defeat",
        }
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        let frame = self.seconds..self.seconds + seconds;
        self.seconds = frame.end;
        card::sound(&self.earnings, frame, &mut context.mixer);
        if self.won() {
            self.fireworks.celebrate(Rect::new(30.0, -80.0, 480.0, 140.0), seconds / 3.0);
            self.fireworks.advance(seconds);
        }
        Transition::Stay
    }

    fn paint(&self, context: &Context, _: Showing, frame: &mut Frame) {
        let run = self.run.borrow();
        let setting = Setting::of_battle(&run.world, run.moment().seconds() + self.seconds);
        draw_scenery(frame, setting.dimmed(BRIGHTNESS_BEHIND_TEXT), &context.options());
        self.fireworks.draw(frame);
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        match self.shows_details {
            true => self.details_page(context.profile()),
            false => self.card_page(context.profile(), showing),
        }
    }

    fn input_delay_seconds(&self) -> f32 {
        INPUT_DELAY_SECONDS
    }

    fn run(&self) -> Option<&SharedRun> {
        Some(&self.run)
    }
}
