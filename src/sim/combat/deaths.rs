//! What follows from an enemy's death.

use super::Combat;
use super::effects::trigger;
use crate::content::{PickupId, Role, Trait, Trigger};
use crate::sim::{Event, PlayerId};

pub(crate) fn resolve_deaths(combat: &mut Combat) {
    while let Some((enemy, killer, xp_count)) = combat.firepower.kills.0.pop() {
        let enemy = usize::from(enemy);
        let slain = combat.enemies.row(enemy);
        combat.cx.emit(Event::Killed { kind: slain.kind, at: slain.pos, elite: slain.elite.is_some() });
        combat.players[killer].score_kill(slain.kind, slain.elite.is_some(), &mut combat.cx);
        let kill_by_size = if slain.kind.is_flock() { Trigger::FlockKill } else { Trigger::LargeKill };
        trigger(combat, killer, kill_by_size, Some(enemy));
        // It takes several members of a flock to count as one kill. Until then, each only adds to the combo.
        if xp_count == 0 {
            combat.players[killer].add_to_combo(1, &mut combat.cx);
            continue;
        }
        trigger(combat, killer, Trigger::Kill, Some(enemy));
        if slain.pos.is_within(combat.cx.rules.combat.close_kill, combat.players[killer].ship().pos) {
            trigger(combat, killer, Trigger::CloseKill, Some(enemy));
        }
        if slain.ai.died_in_one_hit {
            trigger(combat, killer, Trigger::OneHitKill, Some(enemy));
        }
        let is_large = slain.kind.role == Role::Fighter && slain.kind.cost > 1.0;
        let last_act = combat.cx.rules.enemies.last_act.filter(|_| is_large).map(Trait::OnDeath);
        for held in combat.enemies.traits(enemy).chain(last_act) {
            // An enemy that has fled is harmless, even in death.
            if let Trait::OnDeath(act) = held
                && !combat.enemies.has_fled(enemy)
            {
                combat.enemies.perform(enemy, act, combat.players, combat.field, &mut combat.cx);
            }
        }
        reward_kill(combat, enemy, killer, xp_count);
    }
}

/// Gives the rewards of a kill, which a conversion earns too. It drops the XP of `xp_count` enemies of that kind.
pub(super) fn reward_kill(combat: &mut Combat, enemy: usize, killer: PlayerId, xp_count: u32) {
    let Combat { players, enemies, field, cx, .. } = combat;
    let kind = enemies.kind[enemy];
    let at = enemies.pos[enemy];
    let is_elite = enemies.elite[enemy].is_some();
    players[killer].add_to_combo(1, cx);
    enemies.drop_loot(enemy, players, field, cx);
    if let Some(record) = cx.tally.boss.as_mut().filter(|_| kind.is_boss()) {
        record.died = Some(cx.tick);
    }
    if kind.body().is_some() {
        field.clear_attacks();
        if !cx.conditions.will_rout {
            enemies.destroy_horde(cx);
        }
        if cx.rules.bosses.rout.is_some() {
            players.spare(cx.rules);
        }
    }
    if !cx.conditions.drops_loot || (cx.conditions.is_overlong && !kind.is_boss()) {
        return;
    }
    let elite_factor = if is_elite { cx.rules.xp.elite_factor } else { 1.0 };
    let xp = kind.xp * xp_count as f32 * cx.conditions.difficulty * elite_factor;
    field.drop_pickup(PickupId::Shard, at, xp, &mut players[killer], cx);
    if let Some(bounty) = cx.conditions.bounty {
        field.drop_bounty(xp * bounty, at, &mut players[killer], cx);
    }
    if kind.is_boss() {
        cx.tally.boss_slain = true;
        trigger(combat, killer, Trigger::BossSlain, None);
        let Combat { players, field, cx, .. } = combat;
        field.drop_pickup(PickupId::Repair, at, 1.0, &mut players[killer], cx);
        let prizes = cx.conditions.boss_chest_prizes.into();
        field.drop_pickup(PickupId::Chest, at, prizes, &mut players[killer], cx);
    } else if is_elite {
        let leaves_chest_to_another = cx.rules.enemies.elites_share_a_chest
            && enemies.living().any(|other| enemies.elite[other].is_some());
        if !leaves_chest_to_another {
            field.drop_pickup(PickupId::Chest, at, 1.0, &mut players[killer], cx);
        }
    }
}
