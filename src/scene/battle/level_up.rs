//! The choice of cards.

use super::cards::{CardFace, notes};
use super::pause::Pause;
use super::{holdings, route, turns};
use crate::content::{Reward, WeaponId};
use crate::profile::Binding;
use crate::run::SharedRun;
use crate::scene::chrome::pause_button;
use crate::scene::{ACCIDENT_SECONDS, Context, Listener, Scene, Showing, Transition};
use crate::sim::{Card, Expedition, Input, PlayerId, Prompt, World};
use crate::sound::Cue;
use crate::ui::{BODY, Device, Key, Node, Page, TITLE, button, column, muted, row, space, text};
use crate::view::widgets::veil;
use crate::view::{Colour, Frame, colour_of_player, ease_out};

/// For a player's first few runs, a line under the title says how to get help.
const RUNS_WITH_A_HINT: u32 = 3;

pub struct LevelUp {
    run: SharedRun,
    faces: Vec<CardFace>,
    /// The next card pressed is banished rather than taken.
    banishing: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Card(u8),
    Reroll,
    Banish,
    Skip,
}

/// How tightly the page is laid out. Each step gives up a little more, until all the cards are in view.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Density {
    Roomy,
    /// The text is not enlarged on a tall screen.
    SmallText,
    /// The line of help and the summary of the build are left out too.
    CardsAlone,
    /// Each card also has one note at most.
    OneNote,
}

fn faces_of(world: &World) -> Vec<CardFace> {
    let Some(Prompt::Cards(offer)) = world.prompt() else { return Vec::new() };
    let player = world.asked();
    offer
        .cards()
        .map(|card| {
            CardFace::live(
                card,
                player.build().level_or_tier_of(card) + 1,
                player.ship_id(),
                Some(player.build()),
            )
        })
        .collect()
}

fn how_to_get_help(context: &Context) -> String {
    match context.device {
        Device::Touch => "Hold a card to have it explained".into(),
        Device::Mouse => "Point at a dotted word for help".into(),
        Device::Keys => format!("Hold {} for help", context.profile().bindings.cap(Binding::Creep)),
        Device::Pad => "Hold a shoulder button for help".into(),
    }
}

fn can_be_banished(face: &CardFace) -> bool {
    matches!(face.card, Card::Level(_))
}

fn skip_button<'a>(world: &World) -> Node<'a> {
    let credits = world.rules().cards.skip_credits;
    if credits == 0 || !world.has_use_for_credits() {
        return button(Message::Skip, "SKIP");
    }
    let purpose = if world.expedition().is_some() { "to spend" } else { "if you win" };
    button(Message::Skip, format_args!("SKIP +${credits}"))
        .tip("Skip", format_args!("Take no card. You get ${credits} more {purpose}."))
}

impl LevelUp {
    pub fn new(run: SharedRun) -> LevelUp {
        let faces = faces_of(&run.borrow().world);
        LevelUp { run, faces, banishing: false }
    }

    /// Returns the weapon whose form is being chosen, if that is what these cards are for.
    fn weapon_choosing_a_form(&self) -> Option<WeaponId> {
        if let Card::Form(form) = self.faces.first()?.card { Some(form.weapon) } else { None }
    }

    fn title<'a>(&self, world: &World) -> Node<'a> {
        let is_a_choice = self.faces.len() > 1;
        let title = match world.asked().progress().reward {
            _ if self.banishing && !is_a_choice => text("BANISH IT?").colour(Colour::RED),
            _ if self.banishing => text("BANISH WHICH CARD?").colour(Colour::RED),
            Some(Reward::Of(rarity)) => {
                text(format_args!("{} RELIC", rarity.name.to_uppercase())).colour(rarity.tint())
            }
            _ if !is_a_choice => text("ONE CARD LEFT").colour(Colour::XP),
            Some(Reward::Opener) => text("PICK YOUR STYLE").colour(Colour::GOLD),
            Some(_) => text("TAKE ONE").colour(Colour::GOLD),
            None if self.faces.iter().any(|face| matches!(face.card, Card::Modify(..))) => {
                text("FORGED").colour(Colour::FIRE)
            }
            None if self.weapon_choosing_a_form().is_some() => text("PICK ITS FORM").colour(Colour::XP),
            None => text("PICK A CARD").colour(Colour::XP),
        };
        let title = if world.partner().is_some() && !self.banishing {
            title.colour(colour_of_player(world.asked().id()))
        } else {
            title
        };
        title.size(TITLE).glowing()
    }

    /// Returns REROLL, BANISH and SKIP, where they apply. The cards of an expedition's reward can't be banished,
    /// are rerolled only with a relic's help, and can't be skipped once a shrine has been paid for them.
    fn buttons<'a>(&self, world: &World) -> Node<'a> {
        let progress = world.asked().progress();
        let is_reward = world.asked().progress().reward.is_some();
        let rerolls = if is_reward { progress.reward_rerolls } else { progress.rerolls };
        let reroll =
            button(Message::Reroll, format_args!("REROLL {rerolls}")).enabled_if(world.asked().can_reroll());
        let banish = match self.banishing {
            true => button(Message::Banish, "CANCEL"),
            false => button(Message::Banish, format_args!("BANISH {}", progress.banishes))
                .enabled_if(progress.banishes > 0 && self.faces.iter().any(can_be_banished)),
        };
        let was_paid_for =
            is_reward && world.expedition().and_then(Expedition::altar).is_some_and(|altar| altar.was_paid());
        let buttons = [
            (!is_reward || rerolls > 0).then(|| turns::keyed(reroll, Key::Reroll, world)),
            (!is_reward).then(|| turns::keyed(banish, Key::Banish, world)),
            (!was_paid_for).then(|| turns::keyed(skip_button(world), Key::Skip, world)),
        ];
        row(buttons.into_iter().flatten().map(|button| button.size(BODY + 1.0)))
    }

    fn card<'a>(&'a self, number: u8, density: Density, world: &World, showing: Showing) -> Node<'a> {
        let face = &self.faces[usize::from(number)];
        let mut notes = notes(face.card, world);
        let most_notes = if showing.bounds.tallness() > 0.5 { 3 } else { 2 };
        notes.truncate(if density == Density::OneNote { 1 } else { most_notes });
        let is_enabled = !self.banishing || can_be_banished(face);
        let card = if showing.bounds.is_short() {
            face.narrow_node(notes)
        } else {
            let enlargement = if density == Density::Roomy { 3.0 * showing.bounds.tallness() } else { 0.0 };
            face.node(BODY + enlargement, notes)
        };
        let card = card.grow(1.0).sends(Message::Card(number), face.card.name());
        let card = turns::keyed(card, Key::Digit(number + 1), world);
        let card = if self.banishing { card.edged(Colour::RED) } else { card };
        card.enabled_if(is_enabled)
            .focused_if(number == 0)
            .faded(if is_enabled { 1.0 } else { 0.3 })
            .arriving(ease_out(showing.age * 4.0 - f32::from(number) * 0.25))
    }

    fn page_at<'a>(&'a self, density: Density, context: &'a Context, showing: Showing) -> Page<'a> {
        let world = &self.run.borrow().world;
        let has_extras = density < Density::CardsAlone;
        let wants_help = context.profile().runs() < RUNS_WITH_A_HINT && has_extras;
        let hint = match self.weapon_choosing_a_form() {
            Some(weapon) => Some(muted(format_args!("How your {} fires from now on", weapon.name))),
            None if !wants_help => None,
            None if self.banishing => Some(muted("It won't be dealt again in this run")),
            None => Some(muted(how_to_get_help(context))),
        };
        let cards = (0..self.faces.len() as u8).map(|number| self.card(number, density, world, showing));
        // Without margins, a lone card would be stretched over the whole screen.
        let margin = || (self.faces.len() == 1).then(|| space().grow(1.0));
        let cards = margin().into_iter().chain(cards).chain(margin());
        let heading = row([column([self.title(world)]).with(hint).gap(0.0)]);
        let tag = turns::name_tag(world, world.asked());
        let route = route::strip(&self.run);
        let buttons = self.weapon_choosing_a_form().is_none().then(|| self.buttons(world));
        if showing.bounds.is_short() {
            // The cards need all the height, so the rest lies side by side.
            let labels = Vec::from_iter(tag.into_iter().chain(route));
            return Page::default()
                .spread()
                .head([heading.with(buttons.map(|buttons| buttons.share(1.2))).with([pause_button()])])
                .head((!labels.is_empty()).then(|| row(labels)))
                .body([row(cards).grow(1.0)]);
        }
        Page::default()
            .head(tag)
            .head([heading.with([pause_button()])])
            .head(route)
            .body(cards)
            .foot(
                (has_extras && showing.bounds.tallness() > 0.5)
                    .then(|| holdings::in_brief(world.asked().build())),
            )
            .foot(buttons)
    }
}

impl Listener for LevelUp {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let banishing = std::mem::take(&mut self.banishing);
        let input = match message {
            Message::Card(number) if banishing => Input::Banish(number),
            Message::Card(number) => Input::Pick(number),
            Message::Reroll => Input::Reroll,
            Message::Skip => Input::Skip,
            Message::Banish => {
                self.banishing = !banishing;
                return Transition::Stay;
            }
        };
        let mut run = self.run.borrow_mut();
        let asked = run.world.asked().id();
        run.step(input, &mut context.mixer);
        if let Some(Prompt::Cards(_)) = run.world.player_at(asked).prompt() {
            self.faces = faces_of(&run.world);
            return Transition::Stay;
        }
        drop(run);
        context.mixer.cue(Cue::Pick);
        turns::move_on(&self.run, context)
    }
}

impl Scene for LevelUp {
    fn name(&self) -> &'static str {
        "level-up"
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        for face in &mut self.faces {
            face.advance(seconds);
        }
        turns::close_unless_prompted(&self.run)
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.banishing) { Transition::Stay } else { self.pause(context) }
    }

    fn pause(&mut self, _: &mut Context) -> Transition {
        Transition::push(Pause::new(self.run.clone()))
    }

    fn paint(&self, _: &Context, showing: Showing, frame: &mut Frame) {
        veil(frame, if showing.is_covered { 0.0 } else { 0.9 * ease_out(showing.age * 6.0) });
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        let page = |density| self.page_at(density, context, showing);
        let fits = |&density: &Density| !page(density).scrolls_in(showing.bounds);
        let roomiest = [Density::Roomy, Density::SmallText, Density::CardsAlone].into_iter().find(fits);
        page(roomiest.unwrap_or(Density::OneNote))
    }

    fn turn(&self) -> Option<PlayerId> {
        Some(self.run.borrow().world.asked().id())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn input_delay_seconds(&self) -> f32 {
        ACCIDENT_SECONDS
    }
}
