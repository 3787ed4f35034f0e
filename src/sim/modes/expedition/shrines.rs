//! Which shrine a gate leads to, and what its altar asks.

use std::f32::consts::TAU;

use arrayvec::ArrayVec;
use nanoserde::{DeBin, SerBin};

use super::{ALTAR, Expedition, Good};
use crate::base::{Vec2, vec2};
use crate::content::{
    ARENA, Boon, FeatureId, Harm, Marking, ModId, PickupId, Place, Price, Quirk, Rarity, RelicId, Reward,
    Rules, ShrineId, TOP_TIER, Table, seconds,
};
use crate::sim::combat::Combat;
use crate::sim::context::Context;
use crate::sim::enemies::Actor;
use crate::sim::player::Players;
use crate::sim::{Build, Card, Cause, Event, Field, HeldRelic, Item, Mark, Player};

/// How many relics the Crucible, the shrine of `Boon::Melt`, takes in exchange for a legendary one.
const MELTED_RELICS: usize = 3;
pub(super) const MOST_SUPPLIES: usize = 3;

const SHOWER_PERIOD_TICKS: u16 = 5;
const SHOWER_CREDIT_TICKS: u16 = seconds(1.6);
/// How far from a guarded altar its pools of lava lie.
const LAVA_DISTANCE: f32 = 118.0;
const LAVA_POOL_RADIUS: f32 = 42.0;
const LAVA_DAMAGE_A_SECOND: f32 = 30.0;
const GUARD_PERIOD_TICKS: u32 = seconds(0.45) as u32;
const GUARD_STRIKE: Marking = Marking::once(Harm::Strike, Place::OnSelf, 34.0, 16.0);

/// A pickup that an altar has given.
#[derive(Clone, Copy, Debug, SerBin, DeBin)]
pub struct Supply {
    pub kind: PickupId,
    /// The ship had no room for it, which happens only under `Quirk::WastedAltarSupplies`.
    pub is_wasted: bool,
}

/// The damage of the strikes and the lava round a guarded altar, before the ship's defences.
pub struct GuardDamage {
    pub strike: f32,
    pub lava_a_second: f32,
}

#[derive(Clone, Copy, Debug, Default, SerBin, DeBin)]
pub struct Altar {
    pub shrine: ShrineId,
    pub uses: u8,
    /// Whether the altar's latest use gave the boon, or `None` before the first.
    pub answer: Option<bool>,
    /// The pickups that its latest use gave.
    pub haul: [Option<Supply>; MOST_SUPPLIES],
    /// The player's cards that it would take, which are shown beforehand.
    pub at_stake: [Option<Card>; MELTED_RELICS],
    /// How much longer credits rain down.
    pub(super) shower_ticks: u16,
    /// The lowest maximum hull of any ship when the altar was set up. It caps the damage of the strikes and lava.
    pub(super) frailest_hull: f32,
}

impl Altar {
    /// The price of its next use, in whole points of hull, credits or keys.
    pub fn amount(&self, player: &Player) -> u32 {
        match self.shrine.price {
            Price::Free => 0,
            Price::Hull(share) => (player.ship().max_hull * share).ceil() as u32,
            Price::Credits(first) => first.saturating_mul(2_u32.saturating_pow(self.uses.into())),
            Price::Key => 1,
        }
    }

    /// Returns `None` if there is no limit. A free altar can be used only once.
    pub fn uses_left(&self, rules: &Rules) -> Option<u8> {
        let most = match self.shrine.price {
            Price::Free => 1,
            _ if rules.has_quirk(Quirk::UnlimitedAltars) => return None,
            _ => rules.expedition.altars.most_uses,
        };
        Some(most.saturating_sub(self.uses))
    }

    /// Whether it has a use left that the player can pay for. It never takes the last of the hull.
    pub fn is_affordable(&self, player: &Player, credits: u32, rules: &Rules) -> bool {
        match self.shrine.price {
            _ if self.uses_left(rules) == Some(0) => false,
            Price::Free => true,
            Price::Hull(_) => player.ship().hull >= self.amount(player) as f32 + 1.0,
            Price::Credits(_) => credits >= self.amount(player),
            Price::Key => player.ship().keys > 0,
        }
    }

    /// The pickups that it might give, and that would be of no use to the player.
    pub fn useless_supplies(&self, player: &Player, rules: &Rules) -> impl Iterator<Item = PickupId> + Clone {
        let may_waste =
            matches!(self.shrine.boon, Boon::Supplies(_)) && rules.has_quirk(Quirk::WastedAltarSupplies);
        let supplies = if may_waste { rules.pickups.supplies } else { &[] };
        // Paying in hull makes room for a repair.
        let costs_hull = matches!(self.shrine.price, Price::Hull(_));
        supplies.iter().map(|supply| supply.0).filter(move |&kind| {
            !(Good::Supply(kind).is_of_use(player, rules) || costs_hull && kind == PickupId::Repair)
        })
    }

    /// Whether something has been given up for its boon.
    pub fn was_paid(&self) -> bool {
        self.uses > 0 && (self.shrine.price != Price::Free || self.shrine.boon == Boon::Melt)
    }

    /// The strike that falls round a guarded altar. `enemy_damage` is what the enemies' listed damage is multiplied by.
    fn strike(&self, enemy_damage: f32, rules: &Rules) -> Marking {
        let most = self.frailest_hull * rules.expedition.altars.most_strike_share;
        Marking { damage: GUARD_STRIKE.damage.min(most / enemy_damage), ..GUARD_STRIKE }
    }

    fn guards(&self, enemy_damage: f32, rules: &Rules) -> GuardDamage {
        let most_lava = self.frailest_hull * rules.expedition.altars.most_lava_share;
        GuardDamage {
            strike: self.strike(enemy_damage, rules).damage * enemy_damage,
            lava_a_second: (LAVA_DAMAGE_A_SECOND * enemy_damage).min(most_lava),
        }
    }

    /// Takes the cards in `at_stake` from the player.
    pub(super) fn take_stake(&self, player: &mut Player) {
        for card in self.at_stake.into_iter().flatten() {
            player.forfeit(card);
        }
    }
}

/// Returns the cards that `Boon::Stake` could double or take: relics of the first tier, and modifiers that another
/// weapon could share.
fn cards_to_stake(build: &Build) -> impl Iterator<Item = Card> {
    let relics = build.relics.iter().filter(|held| held.tier == 1).map(|held| Card::Relic(held.id));
    let can_share = |&id: &ModId| {
        build.weapons.iter().any(|other| other.modifier.is_none() && build.can_modify(other, id))
    };
    let mods = build
        .weapons
        .iter()
        .filter_map(move |held| Some(Card::Modify(held.id, held.modifier.filter(can_share)?)));
    relics.chain(mods)
}

/// Returns the relics that the Crucible may take, in the order that it takes them. It never takes one that is worth as
/// much as the legendary relic that it gives.
fn meltable(build: &Build, rules: &Rules) -> ArrayVec<HeldRelic, { RelicId::COUNT }> {
    let by_worth = !rules.has_quirk(Quirk::CrucibleTakesTheCommonest);
    let worth = |held: &HeldRelic| if by_worth { held.id.rarity.price * u32::from(held.tier) } else { 0 };
    let place = |id: RelicId| rules.all_relics().position(|other| other == id);
    let mut relics: ArrayVec<_, { RelicId::COUNT }> =
        build.relics.iter().copied().filter(|held| worth(held) < Rarity::Legendary.price).collect();
    relics.sort_by_key(|held| (worth(held), held.id.rarity.index(), held.tier, place(held.id)));
    relics
}

/// Lays four pools round the altar. The gaps between them are the ways in.
fn ring_with_lava(damage: f32, field: &mut Field) {
    for number in 0..4_u8 {
        let at = ALTAR + Vec2::heading((f32::from(number) + 0.5) / 4.0 * TAU) * LAVA_DISTANCE;
        field.add_mark(Mark {
            from: at,
            to: at,
            radius: LAVA_POOL_RADIUS,
            harm: Harm::Lava,
            damage,
            cause: Cause::Terrain(FeatureId::Lava),
            warning_ticks: seconds(0.8),
            lasts_ticks: seconds(900.0),
            ..Mark::default()
        });
    }
}

impl Expedition {
    /// Returns `None` unless an altar is guarded just now.
    pub fn guards(&self, rules: &Rules) -> Option<GuardDamage> {
        let altar = self.altar.filter(|altar| altar.shrine.guarded && altar.uses == 0)?;
        Some(altar.guards(self.conditions(rules).enemy_damage, rules))
    }

    /// Draws a shrine that the player can afford and use, so that no key is wasted.
    pub(super) fn open_shrine(&mut self, field: &mut Field, players: &Players, cx: &mut Context) {
        let (player, rules, credits) = (&players[self.altar_user], cx.rules, cx.tally.credits);
        let useful = rules.all_shrines().filter(|&shrine| {
            Altar { shrine, ..Altar::default() }.is_affordable(player, credits, rules)
                && self.has_use_for(shrine.boon, player.build(), rules)
        });
        let shrine = cx.random.route.weighted(useful.map(|shrine| (shrine, 1.0)));
        self.raise_altar(shrine.unwrap_or_default(), field, players, cx);
    }

    fn has_use_for(&self, boon: Boon, build: &Build, rules: &Rules) -> bool {
        let mut relics = build.relics.iter();
        match boon {
            Boon::Reward(Reward::Weapons) => rules.all_weapons().any(|id| build.can_take(Item::Weapon(id))),
            Boon::Relic(id) => build.can_use(id),
            Boon::Stake => cards_to_stake(build).next().is_some(),
            Boon::Tiers(_) => relics.any(|held| held.tier < TOP_TIER),
            Boon::Melt => meltable(build, rules).len() >= MELTED_RELICS,
            Boon::LiftCurses => relics.any(|held| held.cursed),
            Boon::Loop => self.at.stage > 0,
            _ => true,
        }
    }

    pub(crate) fn raise_altar(
        &mut self,
        shrine: ShrineId,
        field: &mut Field,
        players: &Players,
        cx: &mut Context,
    ) {
        let shrine = cx.rules.edition(shrine);
        let build = players[self.altar_user].build();
        let mut at_stake = [None; MELTED_RELICS];
        match shrine.boon {
            Boon::Stake => {
                at_stake[0] = cx.random.route.weighted(cards_to_stake(build).map(|card| (card, 1.0)))
            }
            Boon::Melt => {
                let lowest = meltable(build, cx.rules);
                at_stake = std::array::from_fn(|place| lowest.get(place).map(|held| Card::Relic(held.id)));
            }
            _ => {}
        }
        let hulls = players.as_slice().iter().map(|player| player.ship().max_hull);
        let frailest_hull = hulls.fold(f32::MAX, f32::min);
        let altar = Altar { shrine, at_stake, frailest_hull, ..Altar::default() };
        self.altar = Some(altar);
        field.clear_marks();
        if shrine.guarded {
            ring_with_lava(altar.guards(cx.conditions.enemy_damage, cx.rules).lava_a_second, field);
        }
    }

    pub(super) fn run_shrine(&mut self, field: &mut Field, player: &mut Player, cx: &mut Context) {
        let Some(altar) = &mut self.altar else { return };
        if altar.shrine.guarded && altar.uses == 0 && cx.tick.is_multiple_of(GUARD_PERIOD_TICKS) {
            let pos = ALTAR + cx.random.combat.direction() * cx.random.combat.between(20.0, LAVA_DISTANCE);
            let strike = altar.strike(cx.conditions.enemy_damage, cx.rules);
            field.place_mark(Actor::at(pos, 0.0, Cause::Shrine(altar.shrine)), strike, player, cx);
        }
        if let Some(shower_ticks) = altar.shower_ticks.checked_sub(1) {
            altar.shower_ticks = shower_ticks;
            if shower_ticks.is_multiple_of(SHOWER_PERIOD_TICKS) {
                let random = &mut cx.random.combat;
                let rest = vec2(random.between(30.0, ARENA.w - 30.0), random.between(500.0, 880.0));
                field.place_pickup(PickupId::Credits, rest + Vec2::UP * 80.0, rest, 2.0, player, cx);
                field.set_newest_pickup_lifetime(SHOWER_CREDIT_TICKS);
            }
        }
    }

    pub(super) fn use_altar(&mut self, combat: &mut Combat) {
        let Some(altar) = self.altar else { return };
        let (player, cx) = (&mut combat.players[self.altar_user], &mut combat.cx);
        match altar.shrine.price {
            Price::Free => combat.field.clear_marks(),
            Price::Hull(_) => player.spend_hull(altar.amount(player) as f32),
            Price::Credits(_) => cx.tally.credits -= altar.amount(player),
            Price::Key => player.spend_key(cx),
        }
        let granted = cx.random.route.chance(altar.shrine.odds);
        let altar = Altar { uses: altar.uses.saturating_add(1), answer: Some(granted), ..altar };
        self.altar = Some(altar);
        cx.emit(Event::AltarAnswered(granted));
        if granted { self.grant(altar, combat) } else { altar.take_stake(player) }
    }
}
