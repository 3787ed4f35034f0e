//! An expedition's gates, each saying what lies behind it.

use super::widgets::{CORNER, bar};
use super::{Colour, Frame, Ink, Moment, Pen, Pose, ease_out, scatter};
use crate::base::{Rect, Vec2, vec2};
use crate::content::{ARENA, Goal, LevelId, Quirk, ShrineId, Sprite, Stat};
use crate::sim::{Expedition, Gate, Interactable, TICK, World};

pub fn draw_gates(frame: &mut Frame, moment: Moment, expedition: &Expedition) {
    let opacity = ease_out(expedition.phase_ticks() as f32 * TICK * 3.0);
    for (place, (gate, area)) in expedition.open_gates().enumerate() {
        let can_enter = gate.admits(moment.world.player());
        let touch = moment
            .world
            .flying()
            .map(|player| expedition.touch(player.id()))
            .find(|touch| can_enter && touch.target == Some(Interactable::Gate(place as u8)));
        let art = art_of(gate);
        let opacity = opacity * if can_enter { 1.0 } else { 0.8 };
        let colour = Colour::of(art.tint).faded(opacity);
        let ground = gate
            .zone
            .map_or(Colour::PANEL, |zone| Colour::PANEL.mix(Colour::hex(zone.zone.palette[0]), 0.45));
        let highlight = if touch.is_some() { 0.18 } else { 0.0 };
        frame.fill(area, CORNER, ground.mix(colour, highlight).faded(0.85 * opacity));
        draw_outline(frame, area, colour, if can_enter { moment.seconds() } else { 0.0 });
        let emblem = onward_zone(gate).map_or(art, |zone| &zone.row().zone.boss.row().sprite);
        let at = area.at(area.w / 2.0, 40.0);
        let size = emblem.size_to_fit(120.0, 58.0).min(21.0);
        frame.halo(at, 70.0, Colour::of(emblem.tint).faded(0.2 * opacity));
        frame.sprite(emblem, at, Pose::of(emblem, moment.seconds() * 2.0).sized(size).faded(opacity));
        draw_words(frame, gate, expedition, moment.world, area, can_enter, opacity);
        if let Some(touch) = touch {
            let track = Rect::new(area.x + 8.0, area.bottom() - 12.0, area.w - 16.0, 7.0);
            bar(frame, track, touch.share, colour);
        }
    }
}

/// The new zone that a gate leads to, unless it starts another loop.
fn onward_zone(gate: Gate) -> Option<LevelId> {
    gate.zone.filter(|_| !gate.loops())
}

fn art_of(gate: Gate) -> &'static Sprite {
    if gate.loops() { &ShrineId::Wormhole.row().art } else { &gate.sector.row().art }
}

/// Draws the gate's outline, and chevrons that rise into it from below.
fn draw_outline(frame: &mut Frame, area: Rect, colour: Colour, seconds: f32) {
    frame.outline(area, CORNER, 2.0, colour.faded(0.8));
    for column in [-1.0, 0.0, 1.0] {
        let rise = (seconds * 1.2).fract();
        let at = vec2(area.centre().x + column * 22.0, area.bottom() + 16.0 - rise * 10.0);
        frame.glyph(b'^', at, Ink::glowing(colour, 24.0).faded(1.2 - rise));
    }
}

/// From the top, a gate names its zone if that changes, its sector, its task, its danger and its reward.
fn draw_words(
    frame: &mut Frame,
    gate: Gate,
    expedition: &Expedition,
    world: &World,
    area: Rect,
    can_enter: bool,
    opacity: f32,
) {
    let pen = |colour: Colour, size| Pen::new(colour.faded(opacity), size).centred().within(area.w - 10.0);
    let line = |y: f32| area.at(area.w / 2.0, y);
    let block = |y: f32, height: f32| Rect::new(area.x + 7.0, area.y + y, area.w - 14.0, height);
    let rules = world.rules();
    let sector = gate.sector.row();
    let colour = Colour::of(art_of(gate).tint);
    let is_boss = matches!(sector.goal, Goal::Boss(_));
    let name = if gate.loops() {
        t!("Loop")
    } else if is_boss {
        expedition.zone().row().zone.boss.row().name
    } else {
        sector.name
    };
    let top = match onward_zone(gate) {
        Some(zone) => {
            frame.paragraph(
                zone.name,
                block(72.0, 52.0),
                pen(Colour::hex(zone.zone.palette[1]), 20.0).glowing(),
            );
            frame.text(t!("via {sector}", sector = name), line(136.0), pen(colour, 18.0));
            148.0
        }
        None => {
            frame.text(name, line(92.0), pen(colour, 21.0).glowing());
            112.0
        }
    };
    let task = block(top, 70.0);
    let plain = pen(Colour::TEXT, 18.0);
    if gate.loops() {
        frame.paragraph(t!("All zones again, for more relics"), task, plain);
        let price = t!(
            "Foes: hull x{hull}, damage x{damage}",
            hull = rules.expedition.loop_hull,
            damage = rules.expedition.loop_damage
        );
        frame.paragraph(price, block(top + 76.0, 70.0), pen(Colour::RED, 18.0));
        return;
    }
    match gate.rule {
        Some(rule) => frame.paragraph(rule.text, task, plain),
        None => frame.paragraph(sector.task(), task, plain),
    };
    if sector.danger > 0 {
        frame.text(
            t!("Danger {danger}/3", danger = sector.danger),
            line(top + 82.0),
            pen(Colour::MUTED, 18.0),
        );
    }
    let at = line(top + 104.0);
    match sector.reward {
        _ if is_boss && expedition.is_in_last_zone() => {
            frame.text(t!("Wins the run"), at, pen(Colour::GOLD, 18.0))
        }
        Some(rarity) => {
            frame.text(t!("{rarity} relic", rarity = rarity.name), at, pen(rarity.tint().into(), 18.0))
        }
        None if !can_enter => frame.text(t!("Needs a key"), at, pen(Colour::RED, 18.0)),
        None if gate.needs_key() => frame.text(t!("Costs a key"), at, pen(Colour::GOLD, 18.0)),
        None if sector.goal == Goal::Shop => {
            let free_wares = world.lead().build().ship_stats()[Stat::FreeWares] as u32;
            let prices = world.flying().map(|player| expedition.least_price(player, rules));
            match prices.min().unwrap_or_default() {
                _ if free_wares > 0 => frame.text(
                    t!("{n} free ware" | "{n} free wares", n = free_wares),
                    at,
                    pen(Colour::GOLD, 18.0),
                ),
                least if least <= world.tally().credits => {
                    frame.text(t!("From ${price}", price = least), at, pen(Colour::GOLD, 18.0))
                }
                least if rules.has_quirk(Quirk::UnaffordableShops) => {
                    frame.text(t!("Needs ${price}", price = least), at, pen(Colour::RED, 18.0))
                }
                _ => frame.text(t!("A free plate"), at, pen(Colour::GOLD, 18.0)),
            }
        }
        None => 0.0,
    };
    if let Some(bonus) = gate.bonus {
        frame.text(format_args!("+ {}", bonus.name), line(top + 127.0), pen(bonus.sprite.tint.into(), 18.0));
    }
}

/// Stars streak past while the ship travels to the next sector.
pub fn draw_warp(frame: &mut Frame, moment: Moment, expedition: &Expedition) {
    let share = ((expedition.phase_ticks() as f32 + moment.blend)
        / moment.world.rules().expedition.warp_ticks as f32)
        .min(1.0);
    let colour = Colour::hex(expedition.zone().zone.palette[1]).faded((1.0 - share) * 1.1);
    for star in 0..60 {
        let y = (scatter(star * 2 + 1) + ease_out(share) * (1.0 + scatter(star + 200))).fract() * ARENA.h;
        let head = vec2(scatter(star * 2 + 2) * ARENA.w, y);
        let length = 170.0 * (1.0 - share);
        frame.capsule(head + Vec2::UP * length, head, 1.2, 3.0, colour);
    }
}
