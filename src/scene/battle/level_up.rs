//! The screen for a deal of cards. They lie low, where a thumb reaches them, under the poker hand that they add to.

mod extras;

use std::cell::Cell;

use super::cards::DealtCard;
use super::pause::Pause;
use super::{hand, holdings, route, turns};
use crate::base::{Capitals, Language, Rect, lerp, vec2};
use crate::content::Reward;
use crate::profile::OptionId;
use crate::run::SharedRun;
use crate::scene::chrome::pause_button;
use crate::scene::{Context, INPUT_DELAY_SECONDS, Listener, Scene, Showing, Transition};
use crate::sim::{Card, Input, PlayerId, Prompt, World};
use crate::sound::Cue;
use crate::ui::{Key, Node, Page, PageBounds, TITLE, column, row, space, text};
use crate::view::widgets::veil;
use crate::view::{Colour, FlyingCard, Frame, colour_of_player, ease_out};

const CARD_WIDTH: f32 = 168.0;
const CARD_GAP: f32 = 4.0;
/// Each card of the fan is turned this much further than the one before.
const FAN_STEP_RADIANS: f32 = 0.035;
/// A card is in the air for this long, and the next follows it after `DEAL_GAP_SECONDS`.
const DEAL_SECONDS: f32 = 0.26;
const DEAL_GAP_SECONDS: f32 = 0.07;

pub struct LevelUp {
    run: SharedRun,
    cards: Vec<DealtCard>,
    /// The language of the cards' notes, which the player can change during a pause.
    language: Language,
    /// The time since these cards began to be dealt.
    seconds: f32,
    /// Whether the next card pressed is banished rather than taken.
    banishing: bool,
    /// The page's bounds when it was last drawn.
    bounds: Cell<Option<PageBounds>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Card(u8),
    /// Takes the card for a weapon's third star, and chooses the weapon's second form.
    SecondForm(u8),
    Reroll,
    Banish,
    Skip,
}

/// How much is shown above the cards. Each step gives up a little more, until it is all in view.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Density {
    Roomy,
    /// The build's slots are left out.
    WithoutSlots,
    /// The hand and the cards' pictures are small too.
    Tight,
}

fn cards_of(world: &World) -> Vec<DealtCard> {
    let Some(Prompt::Cards(offer)) = world.prompt() else { return Vec::new() };
    offer.cards().map(|card| DealtCard::new(card, world)).collect()
}

fn can_be_banished(dealt: &DealtCard) -> bool {
    matches!(dealt.card, Card::Level(_))
}

impl LevelUp {
    pub fn new(run: SharedRun) -> LevelUp {
        let cards = cards_of(&run.borrow().world);
        LevelUp {
            run,
            cards,
            language: Language::current(),
            seconds: 0.0,
            banishing: false,
            bounds: Cell::new(None),
        }
    }

    fn offers_forms(&self) -> bool {
        matches!(self.cards.first(), Some(DealtCard { card: Card::Form(_), .. }))
    }

    fn title<'a>(&self, world: &World) -> Node<'a> {
        let is_a_choice = self.cards.len() > 1;
        let first = self.cards.first().map(|dealt| dealt.card);
        let title = match (world.prompted().progress().reward, first) {
            _ if self.banishing && !is_a_choice => text(t!("BANISH IT?")).colour(Colour::RED),
            _ if self.banishing => text(t!("BANISH WHICH CARD?")).colour(Colour::RED),
            (Some(Reward::Of(rarity)), _) => {
                text(t!("{rarity} RELIC", rarity = Capitals(rarity.name))).colour(rarity.tint())
            }
            (None, Some(Card::Modify(weapon, _))) => {
                text(t!("FORGE {weapon}", weapon = Capitals(weapon.name))).colour(Colour::FIRE)
            }
            (_, Some(Card::Form(form))) => {
                text(t!("{weapon}: ITS FORM", weapon = Capitals(form.weapon.name))).colour(Colour::XP)
            }
            _ if !is_a_choice => text(t!("ONE CARD LEFT")).colour(Colour::XP),
            (Some(Reward::Opener), _) => text(t!("PICK YOUR STYLE")).colour(Colour::GOLD),
            (Some(_), _) => text(t!("TAKE ONE")).colour(Colour::GOLD),
            (None, _) => text(t!("PICK A CARD")).colour(Colour::XP),
        };
        let title = if world.partner().is_some() && !self.banishing {
            title.colour(colour_of_player(world.prompted().id()))
        } else {
            title
        };
        title.size(TITLE).glowing()
    }

    /// Without a height for its picture, the card lies on its side.
    fn card<'a>(&'a self, number: u8, picture_height: Option<f32>, world: &World) -> Node<'a> {
        let dealt = &self.cards[usize::from(number)];
        let is_enabled = !self.banishing || can_be_banished(dealt);
        let improved = world.prompted().poker().improved_by(dealt.card).filter(|_| !self.banishing);
        let pressable = |part: Node<'a>, face: usize| {
            let message = if face == 0 { Message::Card(number) } else { Message::SecondForm(number) };
            let key = Key::Digit(1 + number + 3 * face as u8);
            let part = turns::keyed(part.sends(message, dealt.faces[face].title()), key, world);
            let hint = improved.map(|hand| space().alt(t!("Makes {hand}", hand = hand.name)));
            part.with(hint).enabled_if(is_enabled).focused_if(number == 0 && face == 0)
        };
        let promise = improved.map(|hand| text(hand.name).colour(Colour::GOLD).glowing().centred().alt(""));
        let is_marked = self.banishing && is_enabled;
        let landed = ease_out((self.seconds - f32::from(number) * DEAL_GAP_SECONDS) / DEAL_SECONDS);
        let opacity = (landed * 4.0).min(if is_enabled { 1.0 } else { 0.3 });
        let Some(picture_height) = picture_height else {
            return dealt.wide_node(is_marked, promise, &pressable).faded(opacity).arriving(landed);
        };
        let card = dealt.node(is_marked, picture_height, &pressable);
        // The cards fly in from a deck above the screen's right edge, and come to rest as a fan.
        let from_middle = f32::from(number) - (self.cards.len() - 1) as f32 / 2.0;
        let deck = vec2(330.0 - from_middle * CARD_WIDTH, -700.0);
        let in_the_fan = vec2(from_middle * 3.0, from_middle * from_middle * 5.0);
        column([space().grow(1.0)])
            .with(promise.map(|promise| promise.padding(0.0, 10.0)))
            .with([card])
            .gap(0.0)
            .width(CARD_WIDTH)
            .displaced(deck.lerp(in_the_fan, landed), lerp(1.3, from_middle * FAN_STEP_RADIANS, landed))
            .faded(opacity)
    }

    fn fan<'a>(&'a self, world: &World, picture_height: f32) -> Node<'a> {
        let cards = (0..self.cards.len() as u8).map(|number| self.card(number, Some(picture_height), world));
        let cards = row(cards).gap(CARD_GAP).snug();
        row([space(), cards, space()]).gap(0.0).padding(0.0, 8.0)
    }

    /// The figures and notes of every card, for a player who has asked to see them always.
    fn details<'a>(&self, context: &Context) -> Vec<Node<'a>> {
        let cards = self.cards.iter().filter(|_| context.options().is_on(OptionId::CardDetails));
        cards.flat_map(|dealt| dealt.faces.iter().map(|face| face.details(&dealt.notes))).collect()
    }

    /// Whether the text is too large for a fan of cards, or has a word that is too long for one.
    fn needs_wide_cards(&self, world: &World, bounds: PageBounds) -> bool {
        let is_too_narrow = |number| self.card(number, Some(0.0), world).least_width() > CARD_WIDTH;
        bounds.has_large_text() || (0..self.cards.len() as u8).any(is_too_narrow)
    }

    fn page_at<'a>(&'a self, density: Density, context: &'a Context, bounds: PageBounds) -> Page<'a> {
        let world = &self.run.borrow().world;
        let player = world.prompted();
        let hand_height = if density == Density::Tight || bounds.is_short() {
            52.0
        } else {
            84.0 + 16.0 * bounds.tallness()
        };
        let hand = hand::fan(world, player, hand_height).into_iter().chain(hand::stake(world, player));
        let shows_slots = density == Density::Roomy && player.progress().level > 2;
        let slots = shows_slots.then(|| holdings::in_brief(player.build()));
        let line = extras::line(world, &self.cards, self.banishing, context);
        let buttons = (!self.offers_forms())
            .then(|| extras::buttons(world, self.banishing, self.cards.iter().any(can_be_banished), context))
            .flatten();
        let page = Page::default()
            .head(turns::name_tag(world, player))
            .head([row([self.title(world), pause_button()])])
            .head(route::strip(&self.run));
        if self.needs_wide_cards(world, bounds) {
            // The cards come first, as there may be no room for the rest without scrolling.
            let cards = (0..self.cards.len() as u8).map(|number| self.card(number, None, world));
            return page
                .body([space().grow(1.0)])
                .body(cards)
                .body(line)
                .body(hand)
                .body(self.details(context))
                .foot(buttons);
        }
        if bounds.is_short() {
            // A short window has two panes side by side. The cards fill one, and everything else goes in the other.
            let cards = self.fan(world, if density == Density::Roomy { 160.0 } else { 56.0 }).grow(1.0);
            return page.head(hand).foot(line).foot(buttons).body([cards]).body(self.details(context));
        }
        let picture_height = if density == Density::Tight { 100.0 } else { 136.0 + 24.0 * bounds.tallness() };
        // A notice takes the hand's place.
        let hand = hand.filter(|_| context.notice().is_none());
        // Without buttons under them, the cards would lie too low for a thumb.
        let under = buttons.unwrap_or_else(|| space().height(30.0 + 40.0 * bounds.tallness()));
        page.body(slots)
            .body([space().grow(1.0)])
            .body(hand)
            .body(self.details(context))
            .body([space().grow(0.25)])
            .foot(line)
            .foot([self.fan(world, picture_height), under])
    }

    /// Sends the card of that number flying from the deal to the ship.
    fn send_to_the_ship(&self, number: u8) {
        let mut run = self.run.borrow_mut();
        let dealt = &self.cards[usize::from(number)];
        let from: Option<Rect> = self.bounds.get().map(|bounds| bounds.to_stage(dealt.rect.get()));
        let to = run.world.prompted().id();
        run.presentation.flying_card = from.map(|from| (FlyingCard { art: dealt.card.art(), from, to }, 0.0));
    }
}

impl Listener for LevelUp {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let banishing = std::mem::take(&mut self.banishing);
        let input = match message {
            Message::Card(number) | Message::SecondForm(number) if banishing => Input::Banish(number),
            Message::Card(number) => Input::Pick(number),
            Message::SecondForm(number) => Input::PickSecondForm(number),
            Message::Reroll => Input::Reroll,
            Message::Skip => Input::Skip,
            Message::Banish => {
                self.banishing = !banishing;
                return Transition::Stay;
            }
        };
        if let Input::Pick(number) | Input::PickSecondForm(number) = input {
            self.send_to_the_ship(number);
            let held = self.run.borrow().world.prompted().poker().held.len();
            context.mixer.cue_at_degree(Cue::Pick, held);
        }
        self.run.borrow_mut().step(input, &mut context.mixer);
        let run = self.run.borrow();
        let is_dealt_again = matches!(input, Input::Reroll | Input::Banish(_))
            && matches!(run.question(), Some(Prompt::Cards(_)));
        if is_dealt_again {
            self.cards = cards_of(&run.world);
            self.seconds = 0.0;
            return Transition::Stay;
        }
        drop(run);
        turns::move_on(&self.run, context)
    }
}

impl Scene for LevelUp {
    fn name(&self) -> &'static str {
        "level-up"
    }

    fn update(&mut self, context: &mut Context, seconds: f32) -> Transition {
        if self.language != Language::current() {
            self.language = Language::current();
            self.cards = cards_of(&self.run.borrow().world);
        }
        let before = self.seconds;
        self.seconds += seconds;
        for (number, dealt) in self.cards.iter_mut().enumerate() {
            if (before..self.seconds).contains(&(number as f32 * DEAL_GAP_SECONDS)) {
                context.mixer.cue(Cue::Deal);
            }
            for face in &mut dealt.faces {
                face.advance(seconds);
            }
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
        veil(frame, if showing.is_covered { 0.0 } else { 0.82 * ease_out(showing.age * 6.0) });
    }

    fn page<'a>(&'a self, context: &'a Context, showing: Showing) -> Page<'a> {
        self.bounds.set(Some(showing.bounds));
        let page = |density| self.page_at(density, context, showing.bounds);
        if self.needs_wide_cards(&self.run.borrow().world, showing.bounds) {
            return page(Density::Tight);
        }
        // A notice is added to the page afterwards, and needs all the room that can be spared.
        let fits =
            |&density: &Density| context.notice().is_none() && !page(density).scrolls_in(showing.bounds);
        page([Density::Roomy, Density::WithoutSlots].into_iter().find(fits).unwrap_or(Density::Tight))
    }

    fn turn(&self) -> Option<PlayerId> {
        Some(self.run.borrow().world.prompted().id())
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn input_delay_seconds(&self) -> f32 {
        INPUT_DELAY_SECONDS
    }
}
