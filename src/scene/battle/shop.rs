//! An expedition's shop.

use super::cards::{Note, notes};
use super::pause::Pause;
use super::{holdings, route, turns};
use crate::content::{PickupId, Quirk, RelicId, Rules, TOP_TIER};
use crate::run::SharedRun;
use crate::scene::chrome::{credits, pause_button};
use crate::scene::{Context, INPUT_DELAY_SECONDS, Listener, Scene, Showing, Transition};
use crate::sim::{Card, Expedition, Good, Input, PlayerId, Prompt, Sight, Ware, World};
use crate::sound::Cue;
use crate::ui::{Key, LEAD, Node, Page, TITLE, button, column, icon, muted, pair, panel, row, text};
use crate::view::widgets::veil;
use crate::view::{Colour, Frame, ease_out};

pub struct Shop {
    run: SharedRun,
    /// The price of the latest purchase, if a relic made it free.
    waived: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Card(u8),
    Reroll,
    Resume,
}

impl Shop {
    pub fn new(run: SharedRun) -> Shop {
        Shop { run, waived: None }
    }

    /// Tells the player that a price was waived, or warns that a restock would end the offer of free wares.
    fn remark<'a>(&self, expedition: &Expedition, rules: &Rules) -> Option<Node<'a>> {
        let shop = expedition.shop();
        let waiver = self.waived.map(|price| {
            text(t!("{relic}: you keep your ${price}!", relic = RelicId::BadCheque.name, price))
                .colour(Colour::GOLD)
        });
        let warning =
            (rules.has_quirk(Quirk::RestockEndsFreeWares) && shop.restocks > 0 && shop.has_free_wares())
                .then(|| text(t!("A restock ends the free offer")).colour(Colour::RED));
        let lines: Vec<_> = waiver.into_iter().chain(warning).map(Node::centred).collect();
        (!lines.is_empty()).then(|| column(lines).gap(0.0))
    }
}

fn relic<'a>(relic: RelicId, is_sold: bool, world: &World, price: Node<'a>) -> Node<'a> {
    let held = world.prompted().build().tier_of(relic);
    let tier = (held + u8::from(!is_sold)).clamp(1, TOP_TIER);
    let grade = if tier > 1 { t!("[tier] {tier}", tier).to_string() } else { relic.rarity.name.to_string() };
    let growth = (tier > 1).then(|| {
        let change = format_args!("{} > {}", relic.figure_at(tier - 1), relic.figure_at(tier));
        pair(muted(t!(in "a relic's figure rises", "Grows")), text(change).colour(Colour::GREEN))
    });
    let words = column([
        pair(text(relic.name).size(LEAD).colour(relic.art.tint), price),
        text(relic.text_at(tier)).colour(Colour::TEXT),
    ])
    .with(growth)
    .with(notes(Card::Relic(relic), world).iter().map(Note::node));
    let emblem = column([icon(relic.art, 110.0).height(76.0), muted(grade).centred()]).gap(0.0).width(120.0);
    row([emblem, words.gap(2.0)]).padding(8.0, 8.0).grow(1.0)
}

fn supply<'a>(kind: PickupId, is_sold: bool, world: &World, price: Node<'a>) -> Node<'a> {
    let (player, rules) = (world.prompted(), world.rules());
    let effect = match kind {
        _ if is_sold => t!(in "a ware that was bought", "Taken").to_string(),
        PickupId::Repair if player.ship().hull >= player.ship().max_hull => t!("Not needed").to_string(),
        PickupId::Repair => t!("Mends {hull}", hull = player.repair_kit_hull(rules).round()).to_string(),
        PickupId::Plate => t!("+{hull} max [hull]", hull = player.plate_worth(rules) as u32).to_string(),
        _ => t!("For a shrine").to_string(),
    };
    let name = text(kind.name).colour(kind.sprite.tint);
    panel([row([icon(kind.sprite, 56.0), price.right()]), name.centred(), text(effect).centred()])
        .padding(5.0, 8.0)
        .gap(0.0)
}

fn offer<'a>(number: u8, ware: Ware, expedition: &Expedition, world: &World) -> Node<'a> {
    let (player, rules, balance) = (world.prompted(), world.rules(), world.tally().credits);
    let price = match expedition.price_of(ware, player, rules) {
        _ if ware.sold => muted(t!("SOLD")),
        0 => text(t!(in "costs nothing", "FREE")).colour(Colour::GOLD),
        price => {
            text(format_args!("${price}")).colour(if price <= balance { Colour::GOLD } else { Colour::RED })
        }
    };
    let (face, name, tint) = match ware.good {
        Good::Relic(id) => (relic(id, ware.sold, world, price), id.row().name, id.art.tint),
        Good::Supply(kind) => (supply(kind, ware.sold, world, price), kind.row().name, kind.sprite.tint),
    };
    turns::keyed(face.edged(tint).sends(Message::Card(number), name), Key::Digit(number + 1), world)
        .enabled_if(expedition.can_buy(ware, player, balance, rules))
        .faded(if ware.sold { 0.45 } else { 1.0 })
}

/// Returns what the ware of that number would cost, if it can be bought.
fn price_asked(number: u8, world: &World) -> Option<u32> {
    let (_, ware) = Sight::new(world, world.prompted()).wares().find(|ware| ware.0 == number)?;
    Some(world.expedition()?.price_of(ware, world.prompted(), world.rules()))
}

impl Listener for Shop {
    type Message = Message;

    fn act(&mut self, message: Message, context: &mut Context) -> Transition {
        let input = match message {
            Message::Card(number) => Input::Pick(number),
            Message::Reroll => Input::Reroll,
            Message::Resume => Input::Skip,
        };
        let mut run = self.run.borrow_mut();
        let price = if let Message::Card(number) = message { price_asked(number, &run.world) } else { None };
        let balance = run.world.tally().credits;
        run.step(input, &mut context.mixer);
        self.waived = price.filter(|&price| price > 0 && run.world.tally().credits == balance);
        if self.waived.is_some() {
            context.mixer.cue(Cue::ChestItem);
        }
        if run.world.prompt() == Some(Prompt::Shop) {
            return Transition::Stay;
        }
        drop(run);
        turns::move_on(&self.run, context)
    }
}

impl Scene for Shop {
    fn name(&self) -> &'static str {
        "shop"
    }

    fn update(&mut self, _: &mut Context, _: f32) -> Transition {
        turns::close_unless_prompted(&self.run)
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        self.act(Message::Resume, context)
    }

    fn pause(&mut self, _: &mut Context) -> Transition {
        Transition::push(Pause::new(self.run.clone()))
    }

    fn paint(&self, _: &Context, showing: Showing, frame: &mut Frame) {
        veil(frame, if showing.is_covered { 0.0 } else { ease_out(showing.age * 6.0) });
    }

    fn page<'a>(&'a self, _: &'a Context, showing: Showing) -> Page<'a> {
        let world = &self.run.borrow().world;
        let Some(expedition) = world.expedition() else { return Page::default() };
        let (shop, ship) = (expedition.shop(), world.prompted().ship());
        let offers = |are_relics: bool| {
            let wares = (0..).zip(shop.wares.into_iter().flatten());
            let kind = wares.filter(move |(_, ware)| matches!(ware.good, Good::Relic(_)) == are_relics);
            kind.map(|(number, ware)| offer(number, ware, expedition, world))
        };
        let title = text(t!("SHOP")).size(TITLE).colour(Colour::GOLD).glowing();
        let hull = t!("Hull {hull}/{most}", hull = ship.hull.ceil(), most = ship.max_hull as u32);
        let state = muted(format_args!("{hull}, {}", t!("{n} key" | "{n} keys", n = ship.keys)));
        let restock = (shop.restocks > 0).then(|| {
            turns::keyed(
                button(Message::Reroll, t!("RESTOCK {left}", left = shop.restocks)),
                Key::Reroll,
                world,
            )
        });
        Page::default()
            .head(turns::name_tag(world, world.prompted()))
            .head([row([
                column([title, state]).gap(0.0),
                credits(world.tally().credits).size(TITLE),
                pause_button(),
            ])
            .gap(14.0)])
            .head(route::strip(&self.run))
            .body(offers(true))
            .foot(self.remark(expedition, world.rules()))
            .foot((showing.bounds.tallness() > 0.5).then(|| holdings::in_brief(world.prompted().build())))
            .foot([
                row(offers(false)),
                row(restock).with([button(Message::Resume, t!("LEAVE")).main_if(true)]),
            ])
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
