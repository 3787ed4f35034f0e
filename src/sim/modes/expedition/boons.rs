//! What an altar gives.

use arrayvec::ArrayVec;

use super::shrines::Supply;
use super::{ALTAR, Altar, Expedition, Gate, Good};
use crate::base::Vec2;
use crate::content::{Boon, PickupId, Quirk, Rarity, Reward, TOP_TIER};
use crate::sim::combat::Combat;
use crate::sim::context::Context;
use crate::sim::player::MOST_PRIZES;
use crate::sim::{Card, Player};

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
                let mut haul = [None; _];
                let mut shields = player.ship().shields;
                for place in haul.iter_mut().take(count.into()) {
                    let kind = combat.field.drop_supply(ALTAR + Vec2::UP * 60.0, player, cx);
                    shields += u8::from(kind == PickupId::Shield);
                    let is_one_too_many = kind == PickupId::Shield && shields > cx.rules.ship.most_shields;
                    let is_wasted = is_one_too_many || !Good::Supply(kind).is_of_use(player, cx.rules);
                    *place = Some(Supply { kind, is_wasted });
                }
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

/// Different relics that have a tier to gain.
fn draw_tiers(count: u8, player: &Player, cx: &mut Context) -> ArrayVec<Card, MOST_PRIZES> {
    let mut chosen = ArrayVec::new();
    let open =
        player.build().relics.iter().filter(|held| held.tier < TOP_TIER).map(|held| Card::Relic(held.id));
    for _ in 0..count {
        let next = cx
            .random
            .offers
            .weighted(open.clone().filter(|card| !chosen.contains(card)).map(|card| (card, 1.0)));
        chosen.extend(next);
    }
    chosen
}
