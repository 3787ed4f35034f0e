//! The shop: its stock, its prices, and buying.

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::Expedition;
use crate::content::{PickupId, Quirk, RelicId, Reward, Rules, Stat, TOP_TIER, Trigger};
use crate::sim::context::Context;
use crate::sim::player::{Players, reward_weight};
use crate::sim::{Card, Event, Input, Player};

/// The shop's screen has room for no more relics than this.
const MOST_RELICS: usize = 6;
const MOST_SUPPLIES: usize = 3;
const MOST_WARES: usize = MOST_RELICS + MOST_SUPPLIES;
/// A repair of less hull than this would be shown as zero, so it counts as being of no use.
pub(super) const LEAST_USEFUL_REPAIR: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Good {
    Relic(RelicId),
    Supply(PickupId),
}

impl Good {
    /// A repair is of no use if it would mend nothing, nor is a shield or a relic that the ship has no room for.
    pub(super) fn is_of_use(self, player: &Player, rules: &Rules) -> bool {
        match self {
            Good::Relic(id) => player.build().tier_of(id) < TOP_TIER,
            Good::Supply(PickupId::Repair) => player.repair_kit_hull(rules) >= LEAST_USEFUL_REPAIR,
            Good::Supply(PickupId::Shield) => player.ship().shields < rules.ship.most_shields,
            Good::Supply(_) => true,
        }
    }
}

/// A `Good` that is on sale, with its price.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Ware {
    pub good: Good,
    /// Its price in the first zone, before any discount.
    pub list_price: u32,
    pub sold: bool,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Shop {
    /// The relics and then the supplies, filled from the front.
    pub wares: [Option<Ware>; MOST_WARES],
    /// How many more times the player may have the wares drawn afresh.
    pub restocks: u8,
}

impl Ware {
    fn is_free_and_unsold(&self) -> bool {
        self.list_price == 0 && !self.sold
    }
}

impl Shop {
    pub fn has_free_wares(&self) -> bool {
        self.wares.iter().flatten().any(Ware::is_free_and_unsold)
    }

    fn open(&mut self, player: &mut Player, cx: &mut Context) {
        self.restocks = player.use_and_count_stat(Stat::Restocks, cx) as u8;
        player.use_stat(Stat::Discount, cx);
        self.stock(&[], player, cx);
        let (free_count, rules) = (player.use_and_count_stat(Stat::FreeWares, cx) as u8, cx.rules);
        let can_be_given =
            |good: Good| rules.has_quirk(Quirk::UselessFreeWares) || good.is_of_use(player, rules);
        for _ in 0..free_count {
            let priced =
                self.wares.iter_mut().flatten().filter(|ware| ware.list_price > 0 && can_be_given(ware.good));
            if let Some(ware) = cx.random.offers.weighted(priced.map(|ware| (ware, 1.0))) {
                ware.list_price = 0;
            }
        }
        player.trigger(Trigger::ShopEntered, cx);
    }

    /// The free wares are chosen as the shop opens, so a restock keeps those that are left, and brings no more.
    fn restock(&mut self, player: &mut Player, cx: &mut Context) {
        self.restocks -= 1;
        let free = self.wares.into_iter().flatten().filter(Ware::is_free_and_unsold);
        let mut kept: ArrayVec<Good, MOST_WARES> = free.map(|ware| ware.good).collect();
        if cx.rules.has_quirk(Quirk::RestockEndsFreeWares) {
            kept.clear();
        }
        self.stock(&kept, player, cx);
    }

    /// The goods in `free` are among the new wares, and cost nothing.
    fn stock(&mut self, free: &[Good], player: &mut Player, cx: &mut Context) {
        let rules = cx.rules;
        let count = (rules.expedition.shop_relics + player.use_and_count_stat(Stat::ShopSize, cx) as usize)
            .min(MOST_RELICS);
        self.wares = Default::default();
        for &good in free.iter().filter(|good| matches!(good, Good::Relic(_))) {
            self.add(good, 0);
        }
        for _ in self.relics().count()..count {
            let reward = Reward::Of(player.draw_rarity(cx));
            let weight = |id| {
                if self.relics().any(|other| other == id) { 0.0 } else { reward_weight(id, reward, rules) }
            };
            if let Some(id) = player.draw_relic_beside(self.relics(), weight, cx) {
                self.add(Good::Relic(id), id.rarity.price);
            }
        }
        for (kind, price) in rules.expedition.shop_supplies {
            let good = Good::Supply(kind);
            self.add(good, if free.contains(&good) { 0 } else { price });
        }
    }

    fn relics(&self) -> impl Iterator<Item = RelicId> {
        self.wares.iter().flatten().filter_map(|ware| match ware.good {
            Good::Relic(id) => Some(id),
            Good::Supply(_) => None,
        })
    }

    fn add(&mut self, good: Good, list_price: u32) {
        self.wares[self.wares.iter().flatten().count()] = Some(Ware { good, list_price, sold: false });
    }
}

impl Expedition {
    /// If neither ship can afford anything, the hull plate is free, so that no shop is a wasted sector.
    pub(super) fn open_shop(&mut self, players: &mut Players, cx: &mut Context) {
        self.shop.open(players.lead_mut(), cx);
        let wares = self.shop.wares.into_iter().flatten();
        let can_buy =
            |player| wares.clone().any(|ware| self.can_buy(ware, player, cx.tally.credits, cx.rules));
        if players.as_slice().iter().any(can_buy) || cx.rules.has_quirk(Quirk::UnaffordableShops) {
            return;
        }
        let is_the_plate = |ware: &&mut Ware| ware.good == Good::Supply(PickupId::Plate);
        if let Some(plate) = self.shop.wares.iter_mut().flatten().find(is_the_plate) {
            plate.list_price = 0;
        }
    }

    fn full_price(&self, list_price: u32, rules: &Rules) -> f32 {
        list_price as f32 * (1.0 + rules.expedition.inflation * self.zones_cleared as f32)
    }

    /// The least that would buy this player anything in a shop beyond the gates. No relic is cheaper than the supplies.
    pub fn least_price(&self, player: &Player, rules: &Rules) -> u32 {
        let (build, ship) = (player.build(), player.ship());
        // A shop or a shrine counts as cleared only as it is left.
        let on_leaving =
            if self.is_in_a_shop_or_shrine() { build.mending_on(Trigger::SectorCleared) } else { 0.0 };
        let missing_hull = ship.max_hull - ship.hull - on_leaving - build.mending_on(Trigger::ShopEntered);
        let wanted = rules.expedition.shop_supplies.into_iter().filter(|&(kind, _)| {
            Good::Supply(kind).is_of_use(player, rules)
                && (kind != PickupId::Repair || missing_hull >= LEAST_USEFUL_REPAIR)
        });
        wanted.map(|(_, price)| self.discounted(price, player, rules)).min().unwrap_or_default()
    }

    /// Whether a shop beyond the gates would have anything that either ship can afford.
    pub(super) fn can_afford_a_shop(&self, players: &Players, cx: &Context) -> bool {
        let can_pay = |player| self.least_price(player, cx.rules) <= cx.tally.credits;
        players.lead().build().ship_stats()[Stat::FreeWares] > 0.0 || players.as_slice().iter().any(can_pay)
    }

    fn discounted(&self, list_price: u32, player: &Player, rules: &Rules) -> u32 {
        let share = 1.0 - player.build().ship_stats()[Stat::Discount];
        (self.full_price(list_price, rules) * share).round() as u32
    }

    pub fn price_of(&self, ware: Ware, player: &Player, rules: &Rules) -> u32 {
        self.discounted(ware.list_price, player, rules)
    }

    pub fn can_buy(&self, ware: Ware, player: &Player, credits: u32, rules: &Rules) -> bool {
        !ware.sold && ware.good.is_of_use(player, rules) && self.price_of(ware, player, rules) <= credits
    }

    pub(crate) fn answer_shop(&mut self, input: Input, player: &mut Player, cx: &mut Context) {
        match input {
            Input::Pick(number) => self.buy(number.into(), player, cx),
            Input::Reroll if self.shop.restocks > 0 => self.shop.restock(player, cx),
            _ => {}
        }
    }

    fn buy(&mut self, number: usize, player: &mut Player, cx: &mut Context) {
        let Some(&Some(ware)) = self.shop.wares.get(number) else { return };
        if !self.can_buy(ware, player, cx.tally.credits, cx.rules) {
            return;
        }
        self.shop.wares[number] = Some(Ware { sold: true, ..ware });
        let price = self.price_of(ware, player, cx.rules);
        if price > 0 && !player.trigger(Trigger::Purchase, cx) {
            cx.tally.credits -= price;
            player.add_to_relic_totals(
                Stat::Discount,
                self.full_price(ware.list_price, cx.rules) - price as f32,
            );
        }
        cx.emit(Event::Bought);
        let restocks = |player: &Player| player.build().ship_stats()[Stat::Restocks] as u8;
        let before = restocks(player);
        match ware.good {
            Good::Relic(id) => _ = player.take_card(Card::Relic(id), cx),
            Good::Supply(kind) => player.collect(kind, 1.0, cx),
        }
        if !cx.rules.has_quirk(Quirk::NoRestockOnPurchase) {
            let gained = restocks(player) - before;
            self.shop.restocks += gained;
            player.add_to_relic_totals(Stat::Restocks, gained.into());
        }
    }
}
