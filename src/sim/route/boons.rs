//! What an altar gives, and what it keeps when its odds fail.

use arrayvec::ArrayVec;

use super::shrines::Altar;
use super::{ALTAR, Gate};
use crate::base::Vec2;
use crate::content::{Boon, ModId, PickupId, Rarity, RelicId, Reward, TOP_TIER, Table, WeaponId};
use crate::sim::progress::MOST_PRIZES;
use crate::sim::{Card, HeldRelic, HeldWeapon, Item, Prompt, World};

const GOLDEN_PLATES: f32 = 3.0;

impl World {
    pub(super) fn forfeit(&mut self, altar: Altar) {
        for card in altar.at_stake.into_iter().flatten() {
            match card {
                Card::Relic(id) => self.build.lose_relic(id),
                Card::Modify(weapon, _) => self.build.change_weapon(weapon, |held| held.modifier = None),
                Card::Level(_) | Card::Evolve(_) => {}
            }
        }
    }

    pub(super) fn grant(&mut self, boon: Boon, altar: Altar) {
        match boon {
            Boon::Reward(reward) => self.owe(reward),
            Boon::Relic(id) => self.bestow([Card::Relic(id)]),
            Boon::Companion => {
                let companion = self.draw_relic(|id| f32::from(id.rarity == Rarity::Companion));
                self.bestow(companion.map(Card::Relic));
            }
            Boon::GoldenPlate => {
                self.collect(PickupId::Plate, GOLDEN_PLATES);
                self.repair(self.ship.max_hull);
            }
            Boon::GoldenShield => {
                self.ship.golden_shields = self.ship.golden_shields.saturating_add(1);
                self.collect(PickupId::Shield, 1.0);
            }
            Boon::Supplies(count) => {
                let haul = std::array::from_fn(|place| {
                    (place < count.into()).then(|| self.drop_supply(ALTAR.0 + Vec2::UP * 60.0))
                });
                self.route_mut().altar.iter_mut().for_each(|altar| altar.haul = haul);
            }
            Boon::Stake => {
                let double = match altar.at_stake[0] {
                    Some(Card::Modify(_, staked)) => self.draw_mod(|id| id == staked),
                    relic => relic,
                };
                self.bestow(double);
            }
            Boon::Tiers(count) => {
                let mut chosen = ArrayVec::<Card, MOST_PRIZES>::new();
                for _ in 0..count {
                    let open = self
                        .build
                        .relics
                        .iter()
                        .filter(|held| held.tier < TOP_TIER)
                        .map(|held| Card::Relic(held.id));
                    let next = self
                        .random
                        .offers
                        .weighted(open.filter(|card| !chosen.contains(card)).map(|card| (card, 1.0)));
                    chosen.extend(next);
                }
                self.bestow(chosen);
            }
            Boon::Reroll => self.reroll_build(),
            Boon::Melt => {
                self.forfeit(altar);
                self.owe(Reward::Of(Rarity::Legendary));
            }
            Boon::LiftCurses => {
                self.build.relics.iter_mut().for_each(|held| held.cursed = false);
                self.build.refresh();
            }
            Boon::Loop => self.pass_through(Gate::back_to_the_start()),
            Boon::Ambush(elites) => self.start_ambush(elites),
            Boon::Shower(shower_ticks) => {
                self.route_mut().altar.iter_mut().for_each(|altar| altar.shower_ticks = shower_ticks)
            }
        }
    }

    /// Gives the cards, and shows them as a chest does.
    fn bestow(&mut self, cards: impl IntoIterator<Item = Card>) {
        let mut prizes = [None; MOST_PRIZES];
        for (prize, card) in prizes.iter_mut().zip(cards) {
            *prize = Some((card, self.take_card(card)));
        }
        self.prompt = prizes[0].map(|_| Prompt::Chest(prizes));
    }

    /// Each thing becomes another that is not held, if there is one. The new weapons are shown.
    fn reroll_build(&mut self) {
        let (build, random) = (&mut self.build, &mut self.random.offers);
        for slot in 0..build.weapons.len() {
            let old = build.weapons[slot];
            let others = WeaponId::all().filter(|&id| build.weapon(id).is_none());
            let id = random.weighted(others.map(|id| (id, 1.0))).unwrap_or(old.id);
            let new = HeldWeapon {
                id,
                level: old.level,
                evolved: old.evolved,
                charge: 1.0,
                ..HeldWeapon::default()
            };
            let mods = ModId::all()
                .filter(|&id| old.modifier.is_some_and(|old| old != id) && build.can_modify(&new, id));
            build.weapons[slot] = HeldWeapon { modifier: random.weighted(mods.map(|id| (id, 1.0))), ..new };
        }
        for place in 0..build.relics.len() {
            let old = build.relics[place];
            let others = RelicId::all()
                .filter(|&id| id.rarity == old.id.rarity && build.tier_of(id) == 0 && build.can_use(id));
            if let Some(id) = random.weighted(others.map(|id| (id, 1.0))) {
                build.lose_relic(old.id);
                build.relics.insert(place, HeldRelic { cursed: old.cursed, ..HeldRelic::new(id, old.tier) });
            }
        }
        build.refresh();
        let card = |held: &HeldWeapon| {
            if held.evolved { Card::Evolve(held.id) } else { Card::Level(Item::Weapon(held.id)) }
        };
        let shown = std::array::from_fn(|slot| build.weapons.get(slot).map(|held| (card(held), held.level)));
        self.prompt = Some(Prompt::Chest(shown));
    }
}
