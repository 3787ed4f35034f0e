//! What an altar gives.

use arrayvec::ArrayVec;

use super::shop::LEAST_USEFUL_REPAIR;
use super::shrines::{MOST_SUPPLIES, Supply};
use super::{ALTAR, Altar, Expedition, Gate};
use crate::base::Vec2;
use crate::content::{Boon, PickupId, Quirk, Rarity, Reward, TOP_TIER};
use crate::sim::combat::Combat;
use crate::sim::context::Context;
use crate::sim::player::MOST_PRIZES;
use crate::sim::{Card, Field, Player};

impl Expedition {
    pub(super) fn grant(&mut self, altar: Altar, combat: &mut Combat) {
        let (player, cx) = (&mut combat.players[self.altar_user], &mut combat.cx);
        match altar.shrine.boon {
            Boon::Reward(reward) => player.owe(reward),
            Boon::Relic(id) => player.give_cards([Card::Relic(id)], cx),
            Boon::Companion => {
                let companion = player.draw_relic(|id| f32::from(id.rarity == Rarity::Companion), cx);
                player.give_cards(companion.map(Card::Relic), cx);
            }
            Boon::GoldenPlate => {
                player.collect(PickupId::Plate, cx.rules.expedition.golden_plates, cx);
                player.repair(player.ship().max_hull, cx);
            }
            Boon::GoldenShield => {
                player.add_golden_shield();
                player.collect(PickupId::Shield, 1.0, cx);
            }
            Boon::Supplies(count) => {
                let haul = drop_supplies(count, combat.field, player, cx);
                self.altar = Some(Altar { haul, ..altar });
                if !cx.rules.has_quirk(Quirk::LooseAltarPickups) {
                    combat.field.draw_in_pickups(|_| true);
                }
            }
            Boon::Stake => {
                let double = match altar.at_stake[0] {
                    Some(Card::Modify(_, staked)) => player.draw_mod(|id| id == staked, cx),
                    relic => relic,
                };
                player.give_cards(double, cx);
            }
            Boon::Tiers(count) => player.give_cards(draw_tiers(count, player, cx), cx),
            Boon::Reroll => player.shuffle_build(cx),
            Boon::Melt => {
                altar.take_stake(player);
                player.owe(Reward::Of(Rarity::Legendary));
            }
            Boon::LiftCurses => player.lift_curses(),
            Boon::Loop => self.pass_through(Gate::back_to_the_start(), combat),
            Boon::Ambush(elites) => self.start_ambush(elites, combat),
            Boon::Shower(shower_ticks) => self.altar = Some(Altar { shower_ticks, ..altar }),
        }
    }
}

/// Drops supplies that are each of use to the ship, even after it has taken the earlier ones.
fn drop_supplies(
    count: u8,
    field: &mut Field,
    player: &mut Player,
    cx: &mut Context,
) -> [Option<Supply>; MOST_SUPPLIES] {
    let may_waste = cx.rules.has_quirk(Quirk::WastedAltarSupplies);
    let mut shields = player.ship().shields;
    let mut missing_hull = player.ship().max_hull - player.ship().hull;
    let mut haul = [None; MOST_SUPPLIES];
    for place in haul.iter_mut().take(count.into()) {
        let can_shield = shields < cx.rules.ship.most_shields;
        let can_mend = missing_hull.min(player.repair_kit_hull(cx.rules)) >= LEAST_USEFUL_REPAIR;
        let is_of_use = |kind| match kind {
            PickupId::Shield => can_shield,
            PickupId::Repair => can_mend,
            _ => true,
        };
        let kind =
            field.drop_supply_of(|kind| may_waste || is_of_use(kind), ALTAR + Vec2::UP * 60.0, player, cx);
        match kind {
            PickupId::Shield => shields += 1,
            PickupId::Repair => missing_hull -= player.repair_kit_hull(cx.rules),
            _ => {}
        }
        *place = Some(Supply { kind, is_wasted: !is_of_use(kind) });
    }
    haul
}

/// Draws up to `count` different held relics that are below their top tier.
fn draw_tiers(count: u8, player: &Player, cx: &mut Context) -> ArrayVec<Card, MOST_PRIZES> {
    let mut chosen = ArrayVec::new();
    let upgradable =
        player.build().relics.iter().filter(|held| held.tier < TOP_TIER).map(|held| Card::Relic(held.id));
    for _ in 0..count {
        let unchosen = upgradable.clone().filter(|card| !chosen.contains(card));
        let next = cx.random.offers.weighted(unchosen.map(|card| (card, 1.0)));
        chosen.extend(next);
    }
    chosen
}
