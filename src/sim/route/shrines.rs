//! Which shrine a gate leads to, and what its altar asks.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::ALTAR;
use crate::base::{Handle, Vec2, vec2};
use crate::content::{
    ARENA, Boon, FeatureId, Harm, Marking, ModId, PickupId, Place, Price, RelicId, Reward, Set, ShrineId,
    TOP_TIER, Table, Trigger, WeaponId, seconds,
};
use crate::sim::acts::Actor;

use crate::sim::{Card, Cause, Event, Item, Mark, World};

const MELTED: usize = 3;
const MOST_SUPPLIES: usize = 3;

const SHOWER_PERIOD_TICKS: u16 = 5;
const SHOWER_CREDIT_TICKS: u16 = seconds(1.6);
/// How far from the altar its guarding pools lie, and their radius.
const MOAT: (f32, f32) = (118.0, 42.0);
const GUARD_PERIOD_TICKS: u32 = seconds(0.45) as u32;
const GUARD_STRIKE: Marking = Marking::once(Harm::Strike, Place::OnSelf, 34.0, 16.0);

#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Altar {
    pub shrine: ShrineId,
    pub uses: u8,
    /// Whether its latest use was granted, and the pickups that came of it.
    pub answer: Option<bool>,
    pub haul: [Option<PickupId>; MOST_SUPPLIES],
    /// What of the player's it would take, shown beforehand.
    pub at_stake: [Option<Card>; MELTED],
    pub(super) shower_ticks: u16,
}

impl World {
    pub(super) fn open_shrine(&mut self) {
        let useful: Set<ShrineId> =
            ShrineId::all().filter(|&shrine| self.has_use_for_shrine(shrine)).collect();
        let shrine = self.random.route.weighted(useful.iter().map(|shrine| (shrine, 1.0)));
        self.raise_altar(shrine.unwrap_or_default());
    }

    /// Nobody spends a key on an altar that could do nothing for them.
    fn has_use_for_shrine(&self, shrine: ShrineId) -> bool {
        let (build, mut relics) = (&self.build, self.build.relics.iter());
        self.can_pay(shrine.price, 0)
            && match shrine.boon {
                Boon::Reward(Reward::Weapons) => WeaponId::all().any(|id| build.can_take(Item::Weapon(id))),
                Boon::Relic(id) => build.can_use(id),
                Boon::Stake => self.stakes().next().is_some(),
                Boon::Tiers(_) => relics.any(|held| held.tier < TOP_TIER),
                Boon::Melt => relics.len() >= MELTED,
                Boon::LiftCurses => relics.any(|held| held.cursed),
                Boon::Loop => self.route().at.stage > 0,
                _ => true,
            }
    }

    /// What could be doubled: a relic of the first tier, or a modifier that another weapon could share.
    fn stakes(&self) -> impl Iterator<Item = Card> {
        let build = &self.build;
        let relics = build.relics.iter().filter(|held| held.tier == 1).map(|held| Card::Relic(held.id));
        let can_share = |&id: &ModId| {
            build.weapons.iter().any(|other| other.modifier.is_none() && build.can_modify(other, id))
        };
        relics.chain(
            build
                .weapons
                .iter()
                .filter_map(move |held| Some(Card::Modify(held.id, held.modifier.filter(can_share)?))),
        )
    }

    /// Entering a shrine does this, with one that it draws.
    pub fn raise_altar(&mut self, shrine: ShrineId) {
        let mut at_stake = [None; MELTED];
        match shrine.boon {
            Boon::Stake => {
                let mut random = self.random.route.clone();
                at_stake[0] = random.weighted(self.stakes().map(|card| (card, 1.0)));
                self.random.route = random;
            }
            Boon::Melt => {
                let mut lowest: ArrayVec<_, { RelicId::COUNT }> = self.build.relics.iter().collect();
                lowest.sort_unstable_by_key(|held| (held.id.rarity as u8, held.tier, held.id as u8));
                at_stake = std::array::from_fn(|place| lowest.get(place).map(|held| Card::Relic(held.id)));
            }
            _ => {}
        }
        self.route_mut().altar = Some(Altar {
            shrine,
            uses: 0,
            answer: None,
            haul: [None; MOST_SUPPLIES],
            at_stake,
            shower_ticks: 0,
        });
        self.marks.remove_all();
        if shrine.guarded {
            self.dig_moat();
        }
    }

    /// Its four gaps are the ways in.
    fn dig_moat(&mut self) {
        for number in 0..4_u8 {
            let at = ALTAR.0 + Vec2::heading((f32::from(number) + 0.5) / 4.0 * TAU) * MOAT.0;
            self.marks.push(Mark {
                from: at,
                to: at,
                radius: MOAT.1,
                harm: Harm::Lava,
                damage: 30.0 * self.damage_scale(),
                cause: Cause::Terrain(FeatureId::Lava),
                warning_ticks: seconds(0.8),
                lasts_ticks: seconds(900.0),
                ..Mark::default()
            });
        }
    }

    pub(super) fn run_shrine(&mut self) {
        let Some(altar) = self.route().altar else { return };
        if altar.shrine.guarded && altar.uses == 0 && self.tick.is_multiple_of(GUARD_PERIOD_TICKS) {
            let pos = ALTAR.0 + self.random.combat.direction() * self.random.combat.between(20.0, MOAT.0);
            let cause = Cause::Terrain(FeatureId::IonCloud);
            self.place_mark(Actor { pos, radius: 0.0, cause, handle: Handle::NONE }, GUARD_STRIKE);
        }
        if let Some(shower_ticks) = altar.shower_ticks.checked_sub(1) {
            self.route_mut().altar = Some(Altar { shower_ticks, ..altar });
            if shower_ticks.is_multiple_of(SHOWER_PERIOD_TICKS) {
                let random = &mut self.random.combat;
                let rest = vec2(random.between(30.0, ARENA.w - 30.0), random.between(500.0, 880.0));
                self.place_pickup(PickupId::Credits, rest + Vec2::UP * 80.0, rest, 2.0);
                self.pickups
                    .ticks_left
                    .last_mut()
                    .into_iter()
                    .flatten()
                    .for_each(|ticks| *ticks = SHOWER_CREDIT_TICKS);
            }
        }
    }

    /// What the altar asks now, in whole points of hull, credits or keys.
    pub fn amount_of(&self, price: Price, uses: u8) -> u32 {
        match price {
            Price::Free => 0,
            Price::Hull(share) => (self.ship.max_hull * share).ceil() as u32,
            Price::Credits(first) => first.saturating_mul(2_u32.saturating_pow(uses.into())),
            Price::Key => 1,
        }
    }

    /// An altar never takes the last of the hull.
    fn can_pay(&self, price: Price, uses: u8) -> bool {
        let amount = self.amount_of(price, uses);
        match price {
            Price::Free => uses == 0,
            Price::Hull(_) => self.ship.hull >= amount as f32 + 1.0,
            Price::Credits(_) => self.tally.credits >= amount,
            Price::Key => self.ship.keys > 0,
        }
    }

    pub fn can_use_altar(&self) -> bool {
        self.route
            .as_ref()
            .and_then(|route| route.altar)
            .is_some_and(|altar| self.can_pay(altar.shrine.price, altar.uses))
    }

    pub(super) fn use_altar(&mut self) {
        let Some(altar) = self.route().altar else { return };
        let (shrine, amount) = (altar.shrine, self.amount_of(altar.shrine.price, altar.uses));
        match shrine.price {
            Price::Free => self.marks.remove_all(),
            Price::Hull(_) => self.ship.hull -= amount as f32,
            Price::Credits(_) => self.tally.credits -= amount,
            Price::Key => self.ship.keys -= u8::from(!self.trigger(Trigger::KeySpent)),
        }
        let granted = self.random.route.chance(shrine.odds);
        self.route_mut().altar =
            Some(Altar { uses: altar.uses.saturating_add(1), answer: Some(granted), ..altar });
        self.emit(Event::AltarAnswered(granted));
        if granted {
            self.grant(shrine.boon, altar);
        } else {
            self.forfeit(altar);
        }
    }
}
