//! What two ships share, and how one revives the other.

use nanoserde::{DeBin, SerBin};

use super::{FLIGHT_AREA, Player, PlayerId, Players};
use crate::base::{Rect, Vec2};
use crate::content::{CoopRules, Rules};
use crate::sim::context::Context;
use crate::sim::{Event, TICK};

/// A wreck drifts into this area, clear of the HUD's bars and the arena's edges.
const RESTING_AREA: Rect = Rect::new(70.0, 420.0, FLIGHT_AREA.w - 108.0, 400.0);
const DRIFT_SPEED: f32 = 40.0;
/// While the other ship is away, a revival loses progress at only this share of the rate at which it gains it, so
/// that a dodge costs little.
const REVIVAL_DECAY: f32 = 0.3;

#[derive(Debug, Default, SerBin, DeBin)]
pub struct Teamwork {
    /// The XP that has been collected and not yet shared out.
    pub xp: f32,
    /// The progress of a revival. The ship flies again when it reaches one.
    revival: f32,
    revivals: u16,
}

impl Player {
    /// How far the ship's revival has got, from zero to one.
    pub fn revival(&self) -> f32 {
        self.teamwork.as_ref().map_or(0.0, |teamwork| teamwork.revival)
    }

    /// How often the other ship has revived it.
    pub fn revivals(&self) -> u16 {
        self.teamwork.as_ref().map_or(0, |teamwork| teamwork.revivals)
    }

    pub(super) fn become_a_wreck(&mut self, cx: &mut Context) {
        self.switch_off_beams();
        self.halt();
        self.stow_tackle();
        self.ship.prev = self.ship.pos;
        self.ship.combo_ring = None;
        cx.emit_for(self.id, Event::Downed);
    }

    fn finish_revival(&mut self, coop: &CoopRules, cx: &mut Context) {
        self.revive();
        if let Some(teamwork) = &mut self.teamwork {
            teamwork.revival = 0.0;
        }
        self.ship.hull = (self.ship.max_hull * coop.revival_hull).ceil();
        self.ship.safety_ticks = coop.revival_safety_ticks;
        self.ship.combo_ring = Some((self.ship.pos, 0.0));
        cx.emit_for(self.id, Event::Revived);
    }

    fn await_revival(&mut self, helper: Vec2, coop: &CoopRules, cx: &mut Context) {
        let Some(teamwork) = &mut self.teamwork else { return };
        let ship = &mut self.ship;
        ship.prev = ship.pos;
        ship.pos += (RESTING_AREA.clamp(ship.pos) - ship.pos).limited(DRIFT_SPEED * TICK);
        let step = TICK / (coop.revival_seconds + coop.revival_delay * f32::from(teamwork.revivals));
        let pace = if helper.is_within(coop.revival_radius, ship.pos) { 1.0 } else { -REVIVAL_DECAY };
        teamwork.revival = (teamwork.revival + step * pace).max(0.0);
        if teamwork.revival >= 1.0 {
            teamwork.revivals += 1;
            self.finish_revival(coop, cx);
        }
    }
}

impl Players {
    /// The ends of the line between two ships, while both fly and are near enough.
    pub fn line(&self, rules: &Rules) -> Option<[Vec2; 2]> {
        let [one, other] = self.list.as_slice() else { return None };
        let ends = [one.ship.pos, other.ship.pos];
        (!one.is_down && !other.is_down && ends[0].is_within(rules.coop.line_reach, ends[1])).then_some(ends)
    }

    pub fn run_revivals(&mut self, cx: &mut Context) {
        let helper = self.lead().ship.pos;
        for wreck in self.list.iter_mut().filter(|player| player.is_down) {
            wreck.await_revival(helper, &cx.rules.coop, cx);
        }
    }

    pub fn revive_all(&mut self, cx: &mut Context) {
        for wreck in self.list.iter_mut().filter(|player| player.is_down) {
            wreck.finish_revival(&cx.rules.coop, cx);
        }
    }

    /// Once one player has answered, this raises the other's prompt, if one is due. The other had to wait too, and
    /// so gets the same moment of safety.
    pub fn pass_turn(&mut self, from: PlayerId, cx: &mut Context) {
        if self.prompted().is_none()
            && let Some(other) = self.iter_mut().find(|player| player.id != from)
        {
            other.return_to_play(cx.rules);
            other.raise_prompt(cx);
        }
    }

    /// Sets the shared count of keys after a checkpoint has given each ship all of them.
    pub fn restore_shared_keys(&mut self) {
        self.keys = self.lead().ship.keys;
    }

    /// Shares out the XP and keys that either player has gained or spent since the last call.
    pub fn pool_gains(&mut self, rules: &Rules) {
        let [one, other] = self.list.as_mut_slice() else { return };
        self.keys = one.ship.keys.saturating_add(other.ship.keys).saturating_sub(self.keys);
        let teamwork = self.list.iter_mut().filter_map(|player| player.teamwork.as_mut());
        let xp: f32 = teamwork.map(|teamwork| std::mem::take(&mut teamwork.xp)).sum();
        for player in &mut self.list {
            player.ship.keys = self.keys;
            player.progress.xp += xp * rules.coop.xp_share;
        }
    }
}
