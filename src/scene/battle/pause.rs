//! The pause screen, which shows the build, what each weapon needs to evolve, and the seed.

use super::relics::{self, Relics};
use super::{hand, holdings, route, turns};
use crate::run::SharedRun;
use crate::scene::menus::{Options, coop, odd_rule, rules_of_rank};
use crate::scene::postcard::friends_standing;
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sim::{Occasion, Player, PlayerId, Seat};
use crate::ui::{BODY, Page, button, column, muted, panel, row, text};
use crate::view::widgets::veil;
use crate::view::{Clock, Colour, Frame, list};

pub struct Pause {
    run: SharedRun,
    /// Whether GIVE UP has been pressed once. It takes a second press.
    is_confirming_quit: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Resume,
    Options,
    Assists,
    Relics(PlayerId),
    /// Changes what flies the second ship.
    Seat(Seat),
    /// Leaves for the menu, and keeps the battle to be continued.
    Menu,
    Quit,
}

impl Pause {
    pub fn new(run: SharedRun) -> Pause {
        Pause { run, is_confirming_quit: false }
    }
}

impl Listener for Pause {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let is_confirming_quit = std::mem::take(&mut self.is_confirming_quit);
        let mut run = self.run.borrow_mut();
        match message {
            Message::Options => return Transition::push(Options::new(context, true)),
            Message::Assists => return Transition::push(Options::at_the_assists(context)),
            Message::Relics(player) => {
                drop(run);
                return Transition::push(Relics::of(&self.run, player));
            }
            Message::Seat(seat) => {
                context.seating.take(seat);
                if let Some((_, joined_seat)) = &mut context.seating.joined {
                    *joined_seat = seat;
                }
                if let Some(partner) = &mut run.plan.partner {
                    partner.seat = seat;
                }
                return Transition::Stay;
            }
            Message::Menu => {
                context.left.extend(run.leave(&mut context.save));
                return Transition::Home(None);
            }
            Message::Quit if is_confirming_quit || run.show.is_some() => run.abandoned = true,
            Message::Quit => {
                self.is_confirming_quit = true;
                return Transition::Stay;
            }
            Message::Resume => run.resume(),
        }
        Transition::Pop
    }
}

impl Scene for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.act(Message::Resume, context)
    }

    fn pause(&mut self, context: &mut Context) -> Transition {
        self.back(context)
    }

    fn paint(&self, _: &Context, _: Showing, frame: &mut Frame) {
        veil(frame, 0.94);
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let run = self.run.borrow();
        let world = &run.world;
        let is_watched = run.show.is_some();
        let place = muted(format_args!("{}, {}", run.plan.name(), t!("[seed] {seed}", seed = run.plan.seed)));
        let time = match world.overtime_ticks() {
            Some(ticks) => Some(t!("Overtime {time}", time = Clock(ticks)).to_string()),
            None => world
                .ticks_left()
                .map(|ticks| t!("{time} to go", time = Clock::counting_down(ticks)).to_string()),
        };
        let hull =
            |player: &Player| format!("{}/{}", player.ship().hull.ceil(), player.ship().max_hull.round());
        let hull = match world.players() {
            [only] => t!(
                "Hull {hull} of {most}",
                hull = only.ship().hull.ceil(),
                most = only.ship().max_hull.round()
            )
            .to_string(),
            both => t!("Hulls {hulls}", hulls = list(both.iter().map(hull), ", ")).to_string(),
        };
        let status = text(list([Some(hull), time].iter().flatten(), ", "));
        let build = |player| {
            let stake = hand::stake(world, player);
            let fan = stake.as_ref().and_then(|_| hand::fan(world, player, 60.0));
            turns::name_tag(world, player)
                .into_iter()
                .chain(holdings::in_full(player))
                .chain(fan)
                .chain(stake)
        };
        let to_beat = match run.plan.occasion {
            Occasion::Challenge(standing) => {
                Some(panel([text(friends_standing(standing, &run.plan))]).lit_if(true, Colour::GOLD))
            }
            _ => None,
        };
        let quit = match (is_watched, self.is_confirming_quit) {
            (true, _) => button(Message::Quit, t!("LEAVE")),
            (_, false) if run.world.overtime_ticks().is_some() => {
                button(Message::Quit, t!(in "ends Overtime", "END IT"))
            }
            (_, true) if run.world.overtime_ticks().is_some() => {
                button(Message::Quit, t!("REALLY END IT?")).lit_if(true, Colour::RED)
            }
            (_, true) => button(Message::Quit, t!("REALLY GIVE UP?")).lit_if(true, Colour::RED),
            _ => button(Message::Quit, t!("GIVE UP")),
        };
        let assists = (!is_watched && world.takes_assists()).then(|| button(Message::Assists, t!("ASSISTS")));
        let menu = button(Message::Menu, t!("SAVE AND EXIT")).size(BODY);
        let others =
            row([button(Message::Options, t!("OPTIONS"))]).with((!is_watched).then_some(menu.share(1.3)));
        Page::default()
            .head([column([
                text(t!("PAUSED")).size(42.0).glowing().centred(),
                status.centred(),
                place.centred(),
            ])
            .gap(0.0)])
            .head(route::strip(&self.run))
            .body(run.seat().map(|seat| coop::seats(seat, Message::Seat, context)))
            .body(to_beat)
            .body(run.plan.occasion.trial().map(|trial| panel([text(trial.text)]).lit_if(true, Colour::FIRE)))
            .body(run.plan.deal.map(odd_rule))
            .body(world.players().iter().flat_map(build))
            .body(rules_of_rank(run.plan.rank, run.plan.rules))
            .foot(
                world
                    .players()
                    .iter()
                    .filter_map(|player| relics::button(Message::Relics, player, world.partner().is_some())),
            )
            .foot([
                row([button(Message::Resume, t!("RESUME")).height(84.0).main_if(true).share(2.3)])
                    .with(assists),
                others.with([
                    quit.enabled_if(is_watched && !run.world.is_won() || !run.world.is_sure_to_be_won())
                ]),
            ])
    }

    fn seconds_until_rest(&self) -> Option<f32> {
        Some(1.0)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
