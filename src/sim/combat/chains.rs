//! Lightning, and whatever else jumps from enemy to enemy.

use super::boss::shock_boss;
use super::{Combat, Delivery, Hit, strike};
use crate::base::Vec2;
use crate::content::{CONDUCTION_FACTOR, Status, UNLIMITED};
use crate::sim::Event;

#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub from: Vec2,
    /// The enemy that is struck first.
    pub first: usize,
    /// How many enemies the chain can strike. A flock's member uses up only a share of one link.
    pub links: usize,
    /// The longest distance from one enemy to the next.
    pub jump: f32,
    /// The chain strikes nothing further than this from where it began.
    pub tether: f32,
}

/// Strikes the first enemy, and jumps on until the links are spent or no enemy is in reach. The chain ends at
/// a boss.
pub(super) fn chain(combat: &mut Combat, hit: Hit, chain: Chain) {
    let flock_link = combat.cx.rules.flocks.chain_link;
    let mut links = if chain.links >= UNLIMITED.into() { f32::INFINITY } else { chain.links as f32 };
    combat.firepower.chained.0.clear();
    combat.firepower.chained.0.resize(combat.enemies.len(), false);
    let mut from = chain.from;
    let mut next = Some(chain.first);
    while let Some(enemy) = next.filter(|_| links > 0.0) {
        if combat.enemies.kind[enemy].body().is_some() {
            return shock_boss(combat, hit, from, links);
        }
        let to = combat.enemies.pos[enemy];
        let conducts = hit.delivery == Delivery::Chain && combat.enemies.statuses[enemy].has(Status::Soak);
        links -= if combat.enemies.member[enemy].is_some() { flock_link } else { 1.0 };
        combat.firepower.chained.0[enemy] = true;
        combat.cx.emit(Event::Arc { from, to, source: hit.by.source });
        strike(combat, enemy, hit);
        from = to;
        let enemies = &*combat.enemies;
        let chained = &combat.firepower.chained.0;
        let reach = chain.jump * if conducts { CONDUCTION_FACTOR } else { 1.0 } + enemies.radius[enemy];
        next = enemies.nearest(from, reach, |other| {
            !chained[other] && enemies.pos[other].is_within(chain.tether, chain.from)
        });
    }
}
