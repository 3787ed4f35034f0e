//! What an expedition adds to the HUD: the task, the route, keys, and relics that have just acted.

use std::fmt::Display;

use super::widgets::bar;
use super::{Colour, Frame, Moment, Pen, Pose, draw_route, ease_out, place_name};
use crate::base::{Rect, Text, Vec2, vec2};
use crate::content::{ARENA, Goal, PickupId, TICKS_PER_SECOND, seconds};
use crate::sim::{Build, Expedition, HeldRelic, Interactable, Objective, SectorPhase, World};

/// A relic's icon is lit, or shown, for this long after the relic acts.
const LIT_TICKS: u16 = seconds(1.2);
const ICON_PITCH: f32 = 50.0;
const MOST_LIT_ICONS: usize = 10;

pub fn draw_task(frame: &mut Frame, moment: Moment, expedition: &Expedition, strip: Rect) {
    let world = moment.world;
    frame.fill(strip, 0.0, Colour::GROUND.faded(0.6));
    let key = &PickupId::Key.row().sprite;
    let width = frame.text(
        world.player().ship().keys,
        strip.at(strip.w - 12.0, 14.0),
        Pen::new(key.tint, 18.0).right(),
    );
    frame.sprite(key, strip.at(strip.w - width - 32.0, 14.0), Pose::of(key, 0.0).sized(18.0));
    let is_choosing = expedition.phase() == SectorPhase::Choice;
    let advice = advice(world, expedition);
    if is_choosing && advice.is_none() {
        return draw_route(
            frame,
            Rect::new(14.0, strip.y, ARENA.w - 88.0, 28.0),
            expedition,
            moment.seconds(),
        );
    }
    let place_width =
        frame.text(place_name(expedition.at()), strip.at(14.0, 14.0), Pen::new(Colour::MUTED, 18.0));
    let at = strip.at(place_width + 28.0, 14.0);
    let pen = Pen::new(Colour::TEXT, 18.0).within(434.0 - place_width);
    let Some(objective) = world.objective() else {
        if let Some(advice) = advice.filter(|_| is_choosing) {
            frame.text(advice, at, pen);
        }
        return;
    };
    let name =
        world.lead().build().sector_rule.map_or(expedition.sector().row().name, |rule| rule.row().name);
    let whole_seconds = |ticks: u32| ticks.div_ceil(TICKS_PER_SECOND);
    let mut say = |text: &dyn Display| frame.text(text, at, pen);
    let share = match objective {
        Objective::Outlast { waves: 1, share, .. } => {
            say(&t!("{sector}: outlast them", sector = name));
            share
        }
        Objective::Outlast { wave, waves, share } => {
            say(&t!("{sector}: {wave} of {waves}", sector = name, wave, waves));
            share
        }
        Objective::MopUp { left, ticks } => {
            say(&t!(
                "{n} left, leaving in {seconds} s" | "{n} left, leaving in {seconds} s",
                n = left,
                seconds = whole_seconds(ticks)
            ));
            1.0
        }
        Objective::Hold { inside: false, share, ticks_left, .. } => {
            say(&t!("Get into the ring: {seconds} s", seconds = whole_seconds(ticks_left)));
            share
        }
        Objective::Hold { ticks_left, share, is_last_stretch: true, .. } => {
            say(&t!("Hold the ring: {seconds} s. Last push!", seconds = whole_seconds(ticks_left)));
            share
        }
        Objective::Hold { ticks_left, share, .. } => {
            say(&t!("Hold the ring: {seconds} s", seconds = whole_seconds(ticks_left)));
            share
        }
        Objective::Await(share) if matches!(expedition.sector().goal, Goal::Boss(_)) => {
            say(&t!("{boss} is coming", boss = expedition.zone().zone.boss.name));
            share
        }
        Objective::Await(share) => {
            say(&t!("The elite is coming"));
            share
        }
        Objective::Destroy { hull, ticks } => {
            let seconds = whole_seconds(ticks.unwrap_or(0));
            match expedition.altar() {
                Some(_) => say(&t!("Destroy both elites: {seconds} s", seconds)),
                None => say(&t!("Destroy the elite: {seconds} s", seconds)),
            };
            hull
        }
    };
    let track = Rect::new(0.0, strip.bottom() - 4.0, ARENA.w, 4.0);
    bar(frame, track, share, expedition.sector().art.tint.into());
}

/// The hint to show while the gates are open. When there is none, the route is shown instead.
fn advice(world: &World, expedition: &Expedition) -> Option<Text> {
    let touches = world.flying().map(|player| expedition.touch(player.id()));
    let touch =
        touches.clone().find(|touch| matches!(touch.target, Some(Interactable::Gate(_)))).unwrap_or_default();
    let touched = if let Some(Interactable::Gate(place)) = touch.target {
        expedition.open_gates().nth(place.into()).map(|(gate, _)| gate)
    } else {
        None
    };
    match touched {
        Some(gate) if !gate.admits(world.player()) => Some(t!("You have no key for that gate")),
        Some(_) if touches.clone().any(|other| other.target != touch.target) => {
            Some(t!("Both fly into the same gate"))
        }
        Some(_) if !touch.is_fresh => Some(t!("Fly out, and then into a gate")),
        _ if expedition.at().sectors > 1 => None,
        _ if world.partner().is_some() => Some(t!("Both fly into the same gate")),
        _ => Some(t!("Fly into a gate to go on")),
    }
}

/// Draws as many relics' icons as fit, in a window that has room beside the arena.
pub fn draw_relic_grid(frame: &mut Frame, build: &Build, area: Rect) {
    let columns = (area.w / ICON_PITCH) as usize;
    let rows = (area.h / ICON_PITCH) as usize;
    for (place, held) in build.relics.iter().enumerate().take(columns * rows) {
        let art = &held.id.art;
        let cell = vec2((place % columns) as f32 + 0.5, (place / columns) as f32 + 0.5);
        frame.sprite(
            art,
            area.at(0.0, 0.0) + cell * ICON_PITCH,
            Pose::of(art, 0.0).sized(art.size_to_fit(42.0, 40.0).min(17.0)),
        );
    }
}

/// Draws the icons of the relics that have just acted.
pub fn draw_working_relics(frame: &mut Frame, world: &World, y: f32) {
    let most = MOST_LIT_ICONS / world.players().len();
    for player in world.flying() {
        let first = vec2(32.0 + (player.id().index() * most) as f32 * ICON_PITCH, y);
        draw_lit_icons(frame, player.build(), world.tick(), first, most);
    }
}

fn draw_lit_icons(frame: &mut Frame, build: &Build, tick: u32, first: Vec2, most: usize) {
    let age =
        |held: &HeldRelic| held.worked_at.map_or(1.0, |then| (tick - then) as f32 / f32::from(LIT_TICKS));
    let lit = build.relics.iter().filter(|held| age(held) < 1.0).take(most);
    for (place, held) in lit.enumerate() {
        let at = first + vec2(place as f32 * ICON_PITCH, 0.0);
        let art = &held.id.art;
        // These icons lie over the arena, where even a greed relic's icon must not be red.
        let colour = Colour::of(art.tint).to_harmless();
        let opacity = (1.0 - age(held)) * 2.5;
        let swell = 1.25 - 0.25 * ease_out(age(held) * 4.0);
        let plate = Rect::around(at, 46.0, 44.0);
        frame.fill(plate, 6.0, Colour::PANEL.faded(0.6 * opacity.min(1.0)));
        frame.outline(plate, 6.0, 1.5, colour.faded(0.7 * opacity.min(1.0)));
        let size = art.size_to_fit(42.0, 36.0).min(17.0) * swell;
        frame.sprite(art, at, Pose::of(art, 0.0).sized(size).tinted(colour).faded(opacity));
    }
}
