//! The first screen.

use super::abandon;
use super::coop::{self, Coop};
use super::daily::{Daily, daily_entry};
use super::expedition::Expedition;
use super::language::{Languages, language_button};
use super::levels::Levels;
use super::options::Options;
use super::seed::SeedPad;
use crate::base::{Rect, Vec2, sin, vec2};
use crate::content::{BuildingId, LevelId, ShipId, Table};
use crate::profile::{LeftBattle, Profile};
use crate::scene::base::{Base, Hangar};
use crate::scene::battle::{Purpose, restore};
use crate::scene::chrome::{continue_entry, credits};
use crate::scene::ending::{Ending, fleet};
use crate::scene::stats::{Stats, Tab};
use crate::scene::{Context, Listener, Request, Scene, Showing, Transition};
use crate::sim::ModeId;
use crate::ui::{BODY, Node, Page, button, entry, row, space};
use crate::view::scenery::{Setting, draw_scenery};
use crate::view::widgets::banner;
use crate::view::{Colour, Flier, Frame, Pose, draw_engine, draw_fleet, draw_hull, draw_sun, with_finish};

pub struct Menu;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    Continue,
    /// Continues the expedition, when a level is unfinished too.
    ContinueExpedition,
    Campaign,
    Expedition,
    /// Flies the campaign's ending.
    Ending,
    Partner,
    Build,
    Hangar,
    Stats,
    Options,
    Daily,
    Seed,
    Language,
}

/// Whether CAMPAIGN goes straight to the first battle, as it does for a new player.
fn skips_the_levels(context: &Context) -> bool {
    context.profile().runs() == 0 && context.left.is_empty()
}

/// Returns each unfinished battle with the message of its button. A level comes before an expedition.
fn left_battles(context: &Context) -> impl Iterator<Item = (Message, &LeftBattle)> {
    let mut left: Vec<_> = context.left.iter().collect();
    left.sort_by_key(|left| left.snapshot.plan.mode.expedition().is_some());
    [Message::Continue, Message::ContinueExpedition].into_iter().zip(left)
}

/// Returns the CONTINUE buttons. Two share a row, so each has room only to say which battle it is.
fn continue_buttons<'a>(context: &Context) -> Option<Node<'a>> {
    let button = |(message, left): (Message, &LeftBattle)| {
        let button = match (context.left.len(), left.snapshot.plan.mode) {
            (1, _) => continue_entry(message, &left.snapshot),
            (_, ModeId::Campaign(level)) => {
                entry(message, t!("CONTINUE"), t!("Level {number}", number = level.number()))
            }
            (_, mode) => entry(message, t!("CONTINUE"), mode.name()),
        };
        button.main_if(message == Message::Continue)
    };
    (!context.left.is_empty()).then(|| row(left_battles(context).map(button)))
}

fn logo<'a>(word: &'static str, colour: Colour, delay: f32) -> Node<'a> {
    // A screen reader gets the game's name from the page.
    space().height(104.0).alt("").painted(move |frame, rect, seconds| {
        banner(frame, word, rect.centre(), (rect.w / 21.0).min(21.5), colour, seconds - delay)
    })
}

/// Draws the chosen ship. Once the campaign's ending has been seen, it has a sun and the player's other ships beside
/// it.
fn draw_ship(frame: &mut Frame, profile: &Profile, rect: Rect, seconds: f32) {
    let ship = profile.ship;
    let size = (rect.h / 6.0).clamp(16.0, 38.0);
    let pose =
        with_finish(Pose::of(&ship.sprite, seconds * 3.0).sized(size), profile.finish_of(ship), seconds);
    let pose = Pose { up: Vec2::heading(sin(seconds * 0.7 + 1.57) * 0.07), ..pose };
    let pos = rect.centre() + vec2(sin(seconds * 0.7) * 26.0, sin(seconds * 1.6) * 6.0 - size * 0.6);
    if profile.has_seen_the_ending {
        draw_sun(frame, rect.at(rect.w * 0.84, rect.h * 0.28), (rect.h * 0.24).min(70.0), 1.0, seconds);
        let others = fleet(profile, &[Flier::new(ship, profile.finish_of(ship), pos)]);
        draw_fleet(frame, others.into_iter(), pos, seconds);
    }
    frame.shadow(pos, size * 3.6, Colour::GROUND.faded(0.7));
    draw_engine(frame, pos, pose);
    draw_hull(frame, ship, pos, pose);
}

impl Listener for Menu {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Continue | Message::ContinueExpedition => {
                let left = left_battles(context).find(|&(its_message, _)| its_message == message);
                let Some(left) = left.map(|(_, left)| left.clone()) else { return Transition::Stay };
                restore(left, Purpose::Continue, context)
            }
            Message::Campaign if skips_the_levels(context) => {
                let seed = context.seeds.bits();
                let plan = context.profile().plan(seed, LevelId::default());
                abandon::start(context.with_partner(plan), context)
            }
            Message::Campaign => Transition::push(Levels::default()),
            Message::Expedition => Transition::push(Expedition),
            Message::Ending => Transition::push(Ending::of_the_campaign(context.profile())),
            Message::Partner => Transition::push(Coop::joining(context)),
            Message::Build => Transition::push(Base::new(context.profile())),
            Message::Hangar => Transition::push(Hangar::new(context)),
            Message::Stats => Transition::push(Stats::on(Tab::Ships, context)),
            Message::Options => Transition::push(Options::new(context, false)),
            Message::Language => Transition::push(Languages),
            Message::Daily => Transition::push(Daily::default()),
            Message::Seed => Transition::push(SeedPad::new(context.profile())),
        }
    }
}

impl Scene for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        context.requests.push(Request::Leave);
        Transition::Stay
    }

    fn paint(&self, context: &Context, showing: Showing, frame: &mut Frame) {
        let profile = context.profile();
        let place = if profile.has_seen_the_ending { LevelId::FirstContact } else { profile.current_level() };
        draw_scenery(frame, Setting::of(place, showing.seconds), &context.options());
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let profile = context.profile();
        let level = context.profile().current_level();
        let base = match profile.affordable_buildings() {
            0 if BuildingId::all().all(|building| profile.price_of(building).is_none()) => {
                t!("Every floor is built").to_string()
            }
            0 => t!("Win credits, raise a base").to_string(),
            count => t!("{n} building within your means" | "{n} buildings within your means", n = count)
                .to_string(),
        };
        let fleet = match profile.has_a_free_ship() {
            true => t!("A ship of your choice is free").to_string(),
            false => t!(
                "{ship}; {owned} of {n} ship" | "{ship}; {owned} of {n} ships",
                n = ShipId::COUNT,
                ship = profile.ship.name,
                owned = profile.ships().count()
            )
            .to_string(),
        };
        let expedition = profile
            .has_unlocked_extra_modes()
            .then(|| button(Message::Expedition, t!("EXPEDITION")).width(166.0));
        let next = match expedition {
            Some(_) => level.name.to_string(),
            None => t!("Level {number}: {level}", number = level.number(), level = level.name).to_string(),
        };
        let is_an_ending_due = profile.has_won_the_campaign() && !profile.has_seen_the_ending;
        let campaign = entry(Message::Campaign, t!("CAMPAIGN"), next)
            .main_if(context.left.is_empty() && !is_an_ending_due);
        let partner = skips_the_levels(context).then(|| coop::join_button(Message::Partner, context));
        let options = button(Message::Options, t!("OPTIONS"));
        // A new player has nothing to spend and no records.
        let others = match profile.is_new() {
            true => vec![options],
            false => vec![
                entry(Message::Build, t!("BUILD"), base),
                entry(Message::Hangar, t!("HANGAR"), fleet),
                row([
                    daily_entry(Message::Daily, context).share(1.75),
                    button(Message::Stats, t!("STATS")),
                    options.share(1.1),
                ]),
            ],
        };
        let entries = continue_buttons(context)
            .into_iter()
            .chain([row([campaign]).with(partner).with(expedition)])
            .chain(others);
        let ship = space()
            .grow(4.0)
            .height(110.0)
            .painted(|frame, rect, seconds| draw_ship(frame, profile, rect, seconds));
        let quiet =
            |message, label| button(message, label).size(BODY).colour(Colour::MUTED).width(160.0).bare();
        let ending = profile.has_seen_the_ending.then(|| quiet(Message::Ending, t!("THE ENDING")));
        let due_ending = is_an_ending_due.then(|| {
            button(Message::Ending, t!("YOUR ENDING IS WAITING"))
                .main_if(true)
                .focused_if(context.left.is_empty())
        });
        let logos = [logo("ROGUE", Colour::COLD, 0.0), logo("CRAFT", Colour::GOLD, 0.5)];
        let reminder = coop::reminder(context).filter(|_| skips_the_levels(context));
        // A new player may not be able to read OPTIONS, but will know this sign.
        let language =
            language_button(Message::Language, "A/文").size(BODY).colour(Colour::MUTED).snug().bare();
        let page = Page::default()
            .body([row([quiet(Message::Seed, t!("GOT A CODE?"))])
                .with(ending)
                .with([space()])
                .with([if profile.is_new() { language } else { credits(profile.credits) }])])
            .body(due_ending);
        if showing.bounds.has_large_text() && !profile.is_new() && !showing.bounds.is_short() {
            // The whole menu's entries need the room of the ship, and of half the logo.
            let logo = row(logos.map(|logo| logo.height(64.0))).grow(1.0);
            return page.body([logo]).body(reminder).body(entries);
        }
        page.body([space().grow(1.0)])
            .body(logos)
            .body([ship])
            .foot(reminder)
            .foot(entries.map(|entry| entry.height(78.0 + 16.0 * showing.bounds.tallness())))
    }
}
