//! The shop: its stock, its prices, and buying.

use nanoserde::{DeBin, SerBin};

use crate::content::{PickupId, REPAIR_SHARE, RelicId, Reward, Stat, TOP_TIER, Trigger};
use crate::sim::rewards::fit;
use crate::sim::{Card, Event, World};

const SUPPLIES: [(PickupId, u32); 3] = [(PickupId::Repair, 20), (PickupId::Plate, 30), (PickupId::Key, 30)];
const RELICS: usize = 3;
const MOST_RELICS: usize = 6;
/// What each zone cleared adds to prices, since larger crowds drop more.
const INFLATION: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Good {
    Relic(RelicId),
    Supply(PickupId),
}

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub struct Ware {
    pub good: Good,
    /// In the first zone, before any discount.
    pub list_price: u32,
    pub sold: bool,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Shop {
    /// The relics and then the supplies, filled from the front.
    pub wares: [Option<Ware>; SUPPLIES.len() + MOST_RELICS],
    pub restocks: u8,
}

impl World {
    pub(super) fn open_shop(&mut self) {
        self.route_mut().shop.restocks = self.use_stat(Stat::Restocks) as u8;
        self.use_stat(Stat::Discount);
        self.stock_shop();
        let mut wares = self.route().shop.wares;
        for _ in 0..self.use_stat(Stat::FreeWares) as u8 {
            let priced = wares.iter_mut().flatten().filter(|ware| ware.list_price > 0);
            self.random
                .offers
                .weighted(priced.map(|ware| (ware, 1.0)))
                .into_iter()
                .for_each(|ware| ware.list_price = 0);
        }
        self.route_mut().shop.wares = wares;
        self.trigger(Trigger::ShopEntered);
    }

    fn stock_shop(&mut self) {
        let count = (RELICS + self.use_stat(Stat::ShopSize) as usize).min(MOST_RELICS);
        let mut wares = Shop::default().wares;
        for _ in 0..count {
            let rarity = self.draw_rarity();
            let is_stocked = |id| wares.iter().flatten().any(|ware| ware.good == Good::Relic(id));
            let relic = self.draw_relic(|id| if is_stocked(id) { 0.0 } else { fit(id, Reward::Of(rarity)) });
            // A draw can find nothing and the next a companion, which must leave no gap.
            wares[wares.iter().flatten().count()] =
                relic.map(|id| Ware { good: Good::Relic(id), list_price: id.rarity.price, sold: false });
        }
        let supplies =
            SUPPLIES.map(|(kind, list_price)| Ware { good: Good::Supply(kind), list_price, sold: false });
        wares
            .iter_mut()
            .filter(|place| place.is_none())
            .zip(supplies)
            .for_each(|(place, ware)| *place = Some(ware));
        self.route_mut().shop.wares = wares;
    }

    pub fn price_of(&self, ware: Ware) -> u32 {
        let inflation = 1.0 + INFLATION * self.route.as_ref().map_or(0, |route| route.zones_cleared) as f32;
        (ware.list_price as f32 * inflation * (1.0 - self.build.ship_stats()[Stat::Discount])).round() as u32
    }

    /// What a repair kit would mend now.
    pub fn kit_repair(&self) -> f32 {
        let strength = REPAIR_SHARE * self.build.ship_stats().factor(Stat::RepairKits);
        (self.ship.max_hull * strength).min(self.ship.max_hull - self.ship.hull)
    }

    /// A repair is not sold if it would mend nothing, nor a relic that has no tier to gain.
    pub fn can_buy(&self, ware: Ware) -> bool {
        let useless = match ware.good {
            Good::Relic(id) => self.build.tier_of(id) >= TOP_TIER,
            Good::Supply(kind) => kind == PickupId::Repair && self.kit_repair() < 0.5,
        };
        !ware.sold && !useless && self.price_of(ware) <= self.tally.credits
    }

    pub(in crate::sim) fn buy(&mut self, number: usize) {
        let Some(&Some(ware)) = self.route().shop.wares.get(number) else { return };
        if !self.can_buy(ware) {
            return;
        }
        self.route_mut().shop.wares[number] = Some(Ware { sold: true, ..ware });
        let price = self.price_of(ware);
        if price > 0 && !self.trigger(Trigger::Purchase) {
            self.tally.credits -= price;
        }
        self.emit(Event::Bought);
        match ware.good {
            Good::Relic(id) => _ = self.take_card(Card::Relic(id)),
            Good::Supply(kind) => self.collect(kind, 1.0),
        }
    }

    pub(in crate::sim) fn restock(&mut self) {
        if let Some(left) = self.route().shop.restocks.checked_sub(1) {
            self.route_mut().shop.restocks = left;
            self.stock_shop();
        }
    }
}
