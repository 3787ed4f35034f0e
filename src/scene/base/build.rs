//! The Build screen: a picture of the base's buildings, and each one's next floor, which is its next upgrade.

use std::cmp::Ordering;

use super::gift_promise;
use super::hangar::Hangar;
use super::lab::Lab;
use super::range::Range;
use crate::base::{Text, lerp};
use crate::content::{BuildingId, Grant, Table, Tier};
use crate::profile::{Profile, Receipt};
use crate::scene::chrome::{purchase, shop_header};
use crate::scene::stats::{Stats, Tab};
use crate::scene::{Context, Listener, Scene, Showing, Transition};
use crate::sound::Cue;
use crate::ui::{LEAD, Node, Page, button, column, gauge, grid, muted, pair, panel, row, space, text};
use crate::view::{Colour, Effects, Ink, skyline};

/// This height fits the building with the longest description, so that choosing another moves nothing on the page.
const DETAILS_HEIGHT: f32 = 280.0;

pub struct Base {
    shown: BuildingId,
    /// The index of the building that the skyline is centred on. It glides toward the one that is shown.
    scroll_position: f32,
    receipt: Option<Receipt>,
    sparks: Effects,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Building(BuildingId),
    Buy,
    /// Opens the screen inside the building.
    Enter,
    Hangar,
}

impl Base {
    /// The screen opens on a building whose next floor can be afforded, if there is one.
    pub fn new(profile: &Profile) -> Base {
        let affordable =
            |&building: &BuildingId| profile.price_of(building).is_some_and(|price| price <= profile.credits);
        let shown = BuildingId::all().find(affordable).unwrap_or_default();
        Base { shown, scroll_position: shown.index() as f32, receipt: None, sparks: Effects::default() }
    }

    /// Whether any floor of the shown building gives this grant.
    fn offers(&self, grant: Grant) -> bool {
        self.shown.grants(self.shown.top_level(), grant) > 0
    }

    /// Returns the name of the screen inside the building, if it has one.
    fn inner_screen_name(&self) -> Option<Text> {
        let screens = [
            (Grant::Research, t!("WEAPONS")),
            (Grant::Range, t!(in "firing range", "RANGE")),
            (Grant::Boosts, t!("AWARDS")),
        ];
        screens.into_iter().find(|&(grant, _)| self.offers(grant)).map(|(_, name)| name)
    }

    fn enter(&self, context: &Context) -> Transition {
        if self.offers(Grant::Research) {
            Transition::push(Lab::new(context.profile()))
        } else if self.offers(Grant::Range) {
            Transition::push(Range::new(context.profile()))
        } else {
            Transition::push(Stats::on(Tab::Awards, context))
        }
    }

    fn details<'a>(&self, profile: &Profile) -> Node<'a> {
        let building = self.shown;
        let level = profile.level_of(self.shown);
        let name = text(building.name).size(LEAD).colour(building.tint).glowing();
        let floor = |(index, price): (u8, u32)| {
            let is_built = index < level;
            let words = if is_built {
                text(t!(in "of a floor", "built")).colour(building.tint)
            } else {
                muted(format_args!("${price}"))
            };
            column([gauge(f32::from(is_built), building.tint.into()), words.centred()]).gap(0.0)
        };
        let benefit = |(index, tier): (u8, &Tier)| match index.cmp(&level) {
            Ordering::Less => text(tier.text).colour(Colour::TEXT),
            Ordering::Equal => text(format_args!("+ {}", tier.text)).colour(Colour::GOLD).glowing(),
            Ordering::Greater => muted(tier.text),
        };
        // Of floors that all give the same, only the one that is nearest to being built is listed.
        let nearest = level.min(building.top_level() - 1);
        let is_listed = |&(index, tier): &(u8, &Tier)| {
            index == nearest || tier.text != building.tiers[usize::from(nearest)].text
        };
        panel([
            pair(name, muted(t!("floor {floor} of {total}", floor = level, total = building.top_level()))),
            muted(building.text),
        ])
        .with((0..).zip(building.tiers).filter(is_listed).map(benefit))
        .with([
            space().grow(1.0),
            row((0..).zip(building.tiers.iter().map(|tier| tier.price)).map(floor)).gap(4.0),
        ])
        .height(DETAILS_HEIGHT)
    }

    /// Returns the button that chooses a building, with the price of its next floor.
    fn building_button<'a>(&self, building: BuildingId, profile: &Profile) -> Node<'a> {
        let price = match profile.price_of(building) {
            Some(price) if price <= profile.credits => text(format_args!("${price}")).colour(Colour::GOLD),
            Some(price) => muted(format_args!("${price}")),
            None => text(t!(in "of a building", "done")).colour(Colour::XP),
        };
        panel([text(building.short_name).colour(building.tint).centred(), price.centred()])
            .padding(2.0, 10.0)
            .sends(Message::Building(building), building.name)
            .chosen_if(building == self.shown, building.tint)
            .focused_if(building == self.shown && !profile.has_a_free_ship())
    }

    fn skyline<'a>(&'a self, profile: &'a Profile) -> Node<'a> {
        space().height(150.0).grow(3.0).painted(move |frame, rect, seconds| {
            frame.through(skyline::placed_in(rect, self.scroll_position), &mut |frame| {
                skyline::draw(frame, |building| profile.level_of(building), self.shown, seconds);
                self.sparks.draw(frame);
            })
        })
    }

    fn actions<'a>(&self, profile: &Profile) -> Node<'a> {
        let level = profile.level_of(self.shown);
        let verb = if self.offers(Grant::Research) {
            t!("NEW WEAPON").to_string()
        } else {
            t!("BUILD FLOOR {floor}", floor = level + 1).to_string()
        };
        let buy = match profile.price_of(self.shown) {
            Some(price) => purchase(Message::Buy, verb, price, profile),
            None => button(Message::Buy, t!(in "of a building", "COMPLETE")).enabled_if(false),
        };
        row([buy.share(2.4)])
            .with(self.inner_screen_name().filter(|_| level > 0).map(|screen| button(Message::Enter, screen)))
    }

    /// Buys the shown building's next floor.
    fn raise(&mut self, context: &mut Context) {
        self.receipt = context.save.change(|profile| profile.raise(self.shown));
        let roof = skyline::roof_of(self.shown, context.profile().level_of(self.shown));
        self.sparks.spray("*+#'", roof, 70, 420.0, Ink::glowing(self.shown.tint, 20.0));
        context.mixer.cue(Cue::Buy);
    }
}

impl Listener for Base {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        self.receipt = None;
        match message {
            Message::Hangar => return Transition::push(Hangar::new(context)),
            Message::Enter => return self.enter(context),
            Message::Buy if self.offers(Grant::Research) => return self.enter(context),
            Message::Buy => self.raise(context),
            Message::Building(building) => self.shown = building,
        }
        Transition::Stay
    }
}

impl Scene for Base {
    fn name(&self) -> &'static str {
        "build"
    }

    fn update(&mut self, _: &mut Context, seconds: f32) -> Transition {
        self.scroll_position = lerp(self.scroll_position, self.shown.index() as f32, seconds * 8.0);
        self.sparks.advance(seconds);
        Transition::Stay
    }

    fn page<'a>(&'a self, context: &'a Context, _: Showing) -> Page<'a> {
        let profile = context.profile();
        let gift = match gift_promise(profile) {
            Some(promise) => Some(promise.colour(Colour::GOLD).centred()),
            None => profile
                .has_a_free_ship()
                .then(|| button(Message::Hangar, t!("CHOOSE YOUR FREE SHIP")).main_if(true)),
        };
        Page::default()
            .head([shop_header(t!("BUILD"), self.receipt.as_ref(), context)])
            .body(gift)
            .body([
                self.skyline(profile),
                grid(4, BuildingId::all().map(|building| self.building_button(building, profile))).grow(0.5),
            ])
            .foot([self.details(profile), self.actions(profile)])
    }
}
