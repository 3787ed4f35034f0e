//! What a bot does between an expedition's fights: it shops, uses shrines' altars, and chooses a gate to the next
//! sector.

use super::{Judgement, Spacing, choices};
use crate::base::{Random, Rect, Vec2, vec2};
use crate::content::{ARENA, Boon, Goal, PickupId, Price, Rarity, Reward, ShrineId};
use crate::sim::{ALTAR, Gate, Good, Input, PlayerId, Sight, Ware};

/// Once the gates open, a bot waits this long before it sets off, as a person would to read them.
const READING_TICKS: u32 = 150;
/// After this long a bot gives up on an altar or pickup that it hasn't managed to reach.
const PATIENCE_TICKS: u32 = 20 * 60;
/// This place is clear of the gates, the altar and its guards.
const CLEAR_PLACE: Vec2 = vec2(70.0, 470.0);
/// A second ship waits here, under the gates, from where it can soon reach any of them.
const SECOND_SHIPS_PLACE: Vec2 = vec2(270.0, 450.0);

/// What a bot has made up its mind about in this sector.
#[derive(Default)]
pub struct Navigator {
    /// How long the gates have been open.
    ticks: u32,
    /// The middle of the gate that the bot has chosen.
    gate: Option<Vec2>,
    has_shopped: bool,
    /// The `x` at which the bot flies round an obstacle. It is chosen once, since a slow bot that chose anew each tick
    /// would swing from side to side for ever.
    detour_x: Option<f32>,
    /// The bot means to use the altar this many times.
    altar_uses: Option<u8>,
}

impl Navigator {
    /// Returns where the bot must fly, or `None` if it is free to fight. Call this once a tick.
    pub fn errand(
        &mut self,
        sight: Sight,
        judgement: Judgement,
        spacing: Spacing,
        random: &mut Random,
    ) -> Option<Vec2> {
        if sight.gates().next().is_none() {
            *self = Navigator::default();
            // A defence sector advances only while the ship is in its ring, so a bot that doesn't fight is sent there.
            return sight.ring().filter(|_| judgement == Judgement::TakesTheFirst).map(|(centre, _)| centre);
        }
        if let Some(wreck) = sight.other().filter(|other| other.is_down()) {
            return Some(wreck.ship().pos);
        }
        self.ticks += 1;
        let lingers = judgement != Judgement::TakesTheFirst && self.ticks < PATIENCE_TICKS;
        if sight.must_leave_and_reenter() {
            return Some(CLEAR_PLACE);
        }
        let ship = sight.ship();
        let loot = sight
            .pickups()
            .filter(|&(kind, pos, _)| lingers && pos.y > 420.0 && !spacing.leaves_to_other_ship(kind, sight))
            .map(|(_, pos, _)| pos);
        if let Some(nearest) = loot.min_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship))) {
            return Some(nearest);
        }
        if self.ticks < READING_TICKS {
            return Some(ship);
        }
        let wants_the_altar = sight.altar().is_some_and(|(shrine, uses)| {
            (spacing.may_spend() || matches!(shrine.price, Price::Free | Price::Hull(_)))
                && uses < *self.altar_uses.get_or_insert_with(|| altar_uses(shrine, sight, judgement, random))
        });
        let wants_the_shop = spacing.may_spend() && sight.is_at_a_shop() && !self.has_shopped;
        if lingers && (wants_the_altar || wants_the_shop) {
            return Some(ALTAR);
        }
        // The first ship chooses the gate.
        if let Some(leader) = sight.other().filter(|other| other.id() == PlayerId::FIRST) {
            let chosen = sight.gates().map(|(_, area)| area).find(|area| area.contains(leader.ship().pos));
            return Some(chosen.map_or(SECOND_SHIPS_PLACE, Rect::centre));
        }
        if self.ticks > PATIENCE_TICKS && ship.y > CLEAR_PLACE.y {
            // Something lies in the straight way, so the bot goes round by the nearer side.
            let nearer = if ship.x < ALTAR.x { CLEAR_PLACE.x } else { ARENA.w - CLEAR_PLACE.x };
            let side = *self.detour_x.get_or_insert(nearer);
            let height = if (ship.x - side).abs() > 30.0 { ship.y } else { CLEAR_PLACE.y - 40.0 };
            return Some(vec2(side, height));
        }
        self.gate = self.gate.or_else(|| choose_gate(sight, judgement, random));
        self.gate
    }

    pub fn shop(&mut self, sight: Sight, judgement: Judgement, random: &mut Random) -> Input {
        self.has_shopped = true;
        let worth = |(number, ware): (u8, Ware)| match judgement {
            Judgement::TakesTheFirst => (number, 0.0),
            Judgement::AtRandom => (number, random.share()),
            Judgement::Considered => (number, ware_worth(ware, sight, random)),
        };
        match sight.wares().map(worth).filter(|ware| ware.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((number, _)) => Input::Pick(number),
            None if judgement == Judgement::Considered && sight.can_restock() => Input::Reroll,
            None => Input::Skip,
        }
    }
}

/// Returns the middle of the gate that the bot likes best.
fn choose_gate(sight: Sight, judgement: Judgement, random: &mut Random) -> Option<Vec2> {
    let appeal = |(index, (gate, area)): (usize, (Gate, Rect))| match judgement {
        _ if gate.loops() => (area, f32::MIN),
        Judgement::TakesTheFirst => (area, -(index as f32)),
        Judgement::AtRandom => (area, random.share()),
        Judgement::Considered => (area, gate_worth(gate, sight) + random.share() * 2.0),
    };
    let (area, _) = sight.gates().enumerate().map(appeal).max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(area.centre())
}

fn gate_worth(gate: Gate, sight: Sight) -> f32 {
    let hull_lost = 1.0 - sight.hull_share();
    let bonus = match gate.bonus {
        Some(PickupId::Repair) => hull_lost * 8.0,
        Some(_) => 1.5,
        None => 0.0,
    };
    bonus
        + match gate.sector.goal {
            Goal::Shop => sight.credits() as f32 / 30.0 + hull_lost * 3.0,
            Goal::Shrine => 2.5,
            // A better reward means a harder fight, which a wounded ship shuns.
            _ => gate.sector.reward.map_or(0.0, |rarity| f32::from(rarity as u8)) * (1.0 - 2.0 * hull_lost),
        }
}

fn ware_worth(ware: Ware, sight: Sight, random: &mut Random) -> f32 {
    match ware.good {
        Good::Relic(id) => choices::relic_worth(id, sight.build(), random),
        Good::Supply(PickupId::Repair) => 30.0 * (0.75 - sight.hull_share()),
        Good::Supply(PickupId::Key) if sight.keys() > 0 => 0.0,
        Good::Supply(_) => 3.0 + random.share(),
    }
}

/// Decides how many times to use the altar.
fn altar_uses(shrine: ShrineId, sight: Sight, judgement: Judgement, random: &mut Random) -> u8 {
    let is_healthy = sight.hull_share() > 0.7;
    match (shrine.boon, shrine.price) {
        (Boon::Loop, _) => 0,
        _ if judgement == Judgement::AtRandom => random.below(3) as u8,
        (Boon::Reroll, _) => 0,
        (Boon::Ambush(_) | Boon::Reward(Reward::Of(Rarity::Legendary)), _) | (_, Price::Hull(_)) => {
            is_healthy.into()
        }
        (_, Price::Credits(_)) => 2,
        _ => 1,
    }
}
