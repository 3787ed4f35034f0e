//! How the shots of one firing are made and laid out.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::weapons::Targets;
use super::{Firepower, Shot};
use crate::base::{Random, Vec2, vec2};
use crate::content::{ARENA, Attack, Motion, Pattern, Shape, ShotId, Stat};
use crate::sim::context::Context;
use crate::sim::{Enemies, HeldWeapon, Player, Source};

/// A shot starts this far from whatever fires it.
const BARREL_LENGTH: f32 = 14.0;
/// `Pattern::Files` lays shots out in straight lines, which are this many radians apart.
const FILE_ANGLE: f32 = 0.4;
/// The offset from where a shot of `Pattern::Rain` appears to where it lands.
const RAIN_OFFSET: Vec2 = vec2(170.0, 400.0);

/// Where a salvo comes from.
#[derive(Clone, Copy)]
pub(super) struct Muzzle {
    pub pos: Vec2,
    /// The share of the attack's damage that the salvo does.
    pub share: f32,
    /// Whether left and right are swapped, as they are for the ship's mirror image.
    pub is_mirrored: bool,
}

impl Muzzle {
    pub fn at(pos: Vec2) -> Muzzle {
        Muzzle { pos, share: 1.0, is_mirrored: false }
    }
}

pub(super) struct Salvo<'a> {
    pub player: &'a Player,
    pub held: &'a HeldWeapon,
    /// This is the weapon's main attack or its sidearm.
    pub attack: &'a Attack,
    pub kind: ShotId,
    pub muzzle: Muzzle,
    /// With no target, the salvo flies in the direction that `Player::direction_of` gives.
    pub target: Option<usize>,
}

impl Firepower {
    pub(super) fn launch_salvo(
        &mut self,
        salvo: Salvo,
        targets: &mut Targets,
        enemies: &Enemies,
        cx: &mut Context,
    ) {
        let Salvo { player, held, attack, kind, muzzle, mut target } = salvo;
        let from = muzzle.pos;
        let direction = player.direction_of(attack.aim);
        let source = Source::Weapon(held.id);
        let stats = player.build().stats(source);
        let plain = Shot::new(kind, player.attacking_with(source), from, cx.rules);
        let count = attack.count + stats[Stat::Shots] as u8;
        let template = Shot {
            direction: if muzzle.is_mirrored { direction.flipped() } else { direction },
            speed: plain.speed * stats.factor(Stat::ShotSpeed),
            radius: attack.size * stats.factor(Stat::Size),
            damage: attack.damage * muzzle.share,
            reach: player.reach_of(held, attack),
            pierce: attack.pierce.saturating_add(stats[Stat::Pierce] as u8),
            homing: stats[Stat::Homing],
            bounces: attack.bounces + stats[Stat::Bounces] as u8,
            ..plain
        };
        for number in 0..count {
            if number > 0 && matches!(attack.pattern, Pattern::Spread | Pattern::Rain) {
                let sight = player.sight_of(held, attack).min(template.reach);
                target = enemies.choose_target(attack.aim, from, sight, targets);
                targets.extend(target.filter(|_| !targets.is_full()));
            }
            let mut shot = template;
            if let Some(enemy) = target {
                let spot = enemies.predict(enemy, from, shot.speed);
                shot.direction = from.toward(spot);
                shot.target = enemies.handle(enemy);
                if shot.kind.motion == Motion::Lob {
                    shot.reach = (from.distance(spot) - BARREL_LENGTH).max(1.0);
                }
            }
            if shot.kind.shape == Shape::Crescent && shot.radius * 2.0 > ARENA.w {
                shot.pos.x = ARENA.centre().x;
            }
            if player.ship().scrambled_ticks > 0 {
                shot.direction =
                    shot.direction.rotated(cx.random.combat.spread(cx.rules.combat.scramble_arc));
            }
            lay_out(&mut shot, attack, held.salvos, number, count, &mut cx.random.combat);
            self.launch(shot, stats);
        }
    }
}

/// Gives shot `number` of `count` its place in the pattern. `salvos` is how many the weapon has fired before.
fn lay_out(shot: &mut Shot, attack: &Attack, salvos: u16, number: u8, count: u8, random: &mut Random) {
    let from_middle = f32::from(number) - f32::from(count - 1) / 2.0;
    let gaps = f32::from(count - 1).max(1.0);
    let turn = match attack.pattern {
        Pattern::Abreast { gap } => {
            shot.pos += shot.direction.perpendicular() * (from_middle * gap);
            0.0
        }
        Pattern::Fan { arc } => from_middle / gaps * arc,
        Pattern::Spray { arc } => {
            shot.speed *= random.between(0.8, 1.15);
            (from_middle + random.spread(0.5)) / gaps * arc
        }
        Pattern::Sweep { arc } => {
            // Steps of the golden ratio fill the gaps that earlier salvos left.
            let shift = (f32::from(salvos) * 0.382).fract();
            (from_middle + shift - 0.5) / f32::from(count) * arc
        }
        Pattern::Ring { radius } => {
            shot.direction =
                Vec2::heading((f32::from(number) + f32::from(salvos % 2) / 2.0) / f32::from(count) * TAU);
            shot.pos += shot.direction * (radius * shot.reach / attack.reach);
            return;
        }
        Pattern::Sides { arc } => {
            let side = if number.is_multiple_of(2) { -1.0 } else { 1.0 };
            let per_side = f32::from(count.div_ceil(2));
            side * FRAC_PI_2 + ((f32::from(number / 2) + 0.5) / per_side - 0.5) * arc
        }
        Pattern::Spiral { turn } => {
            (f32::from(salvos) * turn + f32::from(number) / f32::from(count) * TAU) % TAU
        }
        Pattern::Files { gap, files } => {
            let file = f32::from(number % files) - f32::from(files - 1) / 2.0;
            shot.direction = shot.direction.rotated(file * FILE_ANGLE);
            shot.pos += shot.direction * (gap * f32::from(number / files + 1) * shot.reach / attack.reach);
            return;
        }
        Pattern::Rain => {
            let spot = shot.pos + shot.direction * (shot.reach + BARREL_LENGTH);
            shot.pos = spot - RAIN_OFFSET;
            shot.direction = RAIN_OFFSET.unit();
            shot.reach = RAIN_OFFSET.length();
            return;
        }
        Pattern::Spread | Pattern::Forked(_) => 0.0,
    };
    if turn != 0.0 {
        shot.direction = shot.direction.rotated(turn);
    }
    shot.pos += shot.direction * BARREL_LENGTH;
}
