//! The words across the arena that open a level or a sector, close a sector, and announce a boss's coming and
//! death.

use std::fmt::{self, Display};

use crate::base::{Rect, Text, vec2};
use crate::content::{ARENA, BossRules};
use crate::run::Run;
use crate::sim::{Boss, Expedition, Occasion, Player, SectorPhase, Stance, Standing, TICK, World};
use crate::view::{Bulletin, Clock, Colour, Frame, Grouped, Moment, Pen, colour_of_player};

const TITLE_SECONDS: f32 = 3.0;
/// How long the special rule of a trial or a Daily Deal is shown.
const RULE_SECONDS: f32 = 6.0;
/// A boss's name lies just under it as it enters.
const ENTRANCE_TITLE_Y: f32 = 482.0;
/// How long a boss's last words are shown.
const LAST_LINE_SECONDS: f32 = 3.4;
/// The title for a boss's death waits until its core has burst.
const DEATH_TITLE_DELAY_SECONDS: f32 = 2.6;
/// The rout's title comes sooner, so that it is read before the first formation of fleeing enemies.
const ROUT_TITLE_DELAY_SECONDS: f32 = 0.8;
/// How long a zone's line of story is shown.
const ARRIVAL_SECONDS: f32 = 4.6;

/// Returns the opacity of words that fade in and out. They appeared `since` seconds ago, and last for `lasts`
/// seconds.
pub fn opacity(since: f32, lasts: f32) -> f32 {
    (since * 5.0).min((lasts - since) * 2.0).clamp(0.0, 1.0)
}

fn centred(frame: &mut Frame, words: impl Display, y: f32, pen: Pen) {
    frame.text(words, vec2(ARENA.w / 2.0, y), pen.centred().within(ARENA.w - 16.0));
}

/// Draws a sentence whose first line has its middle at `y`. It follows the player's size of text, and wraps.
pub fn sentence(frame: &mut Frame, words: impl Display, y: f32, colour: Colour) {
    let pen = Pen::new(colour, 21.0 * frame.text_scale).rimmed().centred();
    let area = Rect::new(8.0, y - pen.line_height() / 2.0, ARENA.w - 16.0, 3.0 * pen.line_height());
    frame.paragraph(words, area, pen);
}

fn draw_title(frame: &mut Frame, above: impl Display, title: Text, below: impl Display, opacity: f32) {
    if opacity > 0.0 {
        centred(frame, above, 340.0, Pen::new(Colour::XP.faded(opacity), 22.0).rimmed());
        centred(frame, title, 380.0, Pen::new(Colour::TEXT.faded(opacity), 34.0).glowing().rimmed());
        sentence(frame, below, 420.0, Colour::GOLD.faded(opacity));
    }
}

fn stance_opacity(boss: &Boss, rules: &BossRules) -> f32 {
    let seconds = f32::from(boss.stance_length(rules)) * TICK;
    opacity(boss.share_of_stance(rules) * seconds, seconds)
}

/// What a boss says as it enters, regrows its armour or dies. Under that is how to fight it, or what to expect next.
pub fn boss_speech(run: &Run) -> Option<Bulletin<'static>> {
    let Some(boss) = run.world.enemies().boss() else { return last_words(&run.world) };
    let (kind, phase) = (boss.kind().row(), boss.phase());
    let text = match boss.stance() {
        Stance::Entering => &kind.lesson,
        Stance::Mending => &phase.warning,
        Stance::Fighting => return None,
    };
    let opacity = stance_opacity(boss, &run.world.rules().bosses);
    Some(Bulletin { title: phase.line, colour: Colour::ROSE, picture: None, text, opacity })
}

/// What a boss with a body says as it dies or escapes.
fn last_words(world: &World) -> Option<Bulletin<'static>> {
    let record = world.tally().boss.filter(|record| record.glyphs > 0)?;
    let body = world.enemies().latest_boss().body()?;
    let (title, ticks) = match record.died {
        Some(died) => (body.last_line, world.tick() - died + u32::from(world.ticks_since_win())),
        None if world.has_boss_escaped() => (body.parting_line, world.ticks_since_win().into()),
        None => return None,
    };
    let opacity = opacity(ticks as f32 * TICK, LAST_LINE_SECONDS);
    (opacity > 0.0).then_some(Bulletin { title, colour: Colour::ROSE, picture: None, text: &"", opacity })
}

/// Draws a zone's line of story, as a level or an expedition's zone begins.
pub fn draw_arrival_line(frame: &mut Frame, moment: Moment) {
    let world = moment.world;
    let Some(level) = world.zone() else { return };
    let ticks = match world.expedition() {
        Some(expedition) if expedition.at().step == 0 && expedition.phase() == SectorPhase::Fight => {
            expedition.phase_ticks()
        }
        Some(_) => return,
        None => world.tick(),
    };
    let opacity = opacity(ticks as f32 * TICK + 1.0, ARRIVAL_SECONDS + 1.0);
    let zone = &level.row().zone;
    let colour = Colour::hex(zone.palette[1]);
    if opacity > 0.0 {
        Bulletin { title: zone.place, colour, picture: None, text: &level.story(), opacity }
            .draw(frame, moment);
    }
}

/// Asks for a revival while a ship is down and none has begun.
pub fn call_for_help(run: &Run) -> Option<Bulletin<'static>> {
    let is_waiting = |player: &&Player| player.is_down() && player.revival() == 0.0;
    let wreck = run.world.players().iter().find(is_waiting).filter(|_| run.world.outcome().is_none())?;
    Some(Bulletin {
        title: [t!("Player 1 is down"), t!("Player 2 is down")][wreck.id().index()],
        colour: colour_of_player(wreck.id()),
        picture: None,
        text: const { &t!("Stay in its ring to revive it.") },
        opacity: 1.0,
    })
}

/// States the rule of a trial or a Daily Deal as it begins.
pub fn odd_rule(run: &Run) -> Option<Bulletin<'static>> {
    let of_a_trial = run.plan.occasion.trial().map(|trial| (t!("The rule"), &trial.row().text));
    let (title, text) = of_a_trial.or(run.plan.deal.map(|deal| (deal.rule.name, &deal.rule.row().text)))?;
    let seconds = run.moment().seconds();
    (seconds < RULE_SECONDS).then(|| Bulletin {
        title,
        colour: Colour::GOLD,
        picture: None,
        text,
        opacity: opacity(seconds + 1.0, RULE_SECONDS + 1.0),
    })
}

/// Draws the name of a boss that is entering. Call it before drawing the field, so that the name hides nothing.
pub fn draw_for_entrance(run: &Run, frame: &mut Frame) {
    if let Some(boss) = run.world.enemies().boss().filter(|boss| boss.stance() == Stance::Entering) {
        let colour = Colour::TEXT.faded(stance_opacity(boss, &run.world.rules().bosses));
        centred(frame, boss.kind().row().name, ENTRANCE_TITLE_Y, Pen::new(colour, 36.0).rimmed().glowing());
    }
}

/// Announces a boss's death, under rules that have no rout. An expedition has no clock to outlast, and says CLEARED
/// instead.
fn draw_for_dead_boss(world: &World, frame: &mut Frame) {
    let died = world.tally().boss.filter(|boss| boss.glyphs > 0).and_then(|boss| boss.died);
    if let Some(died) = died.filter(|_| world.ticks_left().is_some_and(|left| left > 0)) {
        let since = (world.tick() - died) as f32 * TICK - DEATH_TITLE_DELAY_SECONDS;
        draw_title(
            frame,
            "",
            t!(in "of a boss", "DESTROYED"),
            t!("Now outlast the clock."),
            opacity(since, TITLE_SECONDS),
        );
    }
}

fn draw_for_win(world: &World, frame: &mut Frame) {
    let word = if world.is_rout() { t!("CLEAN SWEEP") } else { t!("SURVIVED") };
    centred(frame, word, 520.0, Pen::new(Colour::GOLD, 60.0).glowing().rimmed());
    if world.has_boss_escaped() {
        sentence(frame, t!("The boss gets away"), 572.0, Colour::TEXT);
    }
}

pub fn draw(run: &Run, frame: &mut Frame) {
    if run.world.is_won() {
        return draw_for_win(&run.world, frame);
    }
    if let Some(ticks) = run.world.tally().rout_ticks.filter(|_| run.world.is_rout()) {
        let opacity = opacity(ticks as f32 * TICK - ROUT_TITLE_DELAY_SECONDS, TITLE_SECONDS);
        // The boss is exploding behind these words.
        frame.fill(
            Rect::around(vec2(ARENA.centre().x, 396.0), 500.0, 92.0),
            12.0,
            Colour::GROUND.faded(0.85 * opacity),
        );
        return draw_title(frame, "", t!("THE ROUT"), t!("They can't hurt you now. Catch them!"), opacity);
    }
    draw_for_dead_boss(&run.world, frame);
    if let Some(expedition) = run.world.expedition() {
        draw_for_sector(expedition, frame);
    } else if let Some(ticks) = run.world.overtime_ticks() {
        draw_title(
            frame,
            t!("YOUR WIN IS SAFE"),
            t!("OVERTIME"),
            t!("How long can you last?"),
            opacity(ticks as f32 * TICK, TITLE_SECONDS),
        );
    } else if let Some(level) = run.world.mode().level() {
        let variant = level.zone.variants[run.world.field().terrain().variant()].name;
        let above = fmt::from_fn(|out| match run.plan.occasion {
            Occasion::Daily(_) => run.plan.deal.map_or(Ok(()), |deal| deal.fmt(out)),
            Occasion::Challenge(Standing { progress: None, points, .. }) => {
                t!("BEAT {score}", score = Grouped(points.into())).fmt(out)
            }
            Occasion::Challenge(_) => t!("CHALLENGE").fmt(out),
            Occasion::Trial(_) => t!("TRIAL").fmt(out),
            _ if run.plan.rank.steps() > 0 => t!("Rank {rank}", rank = run.plan.rank.name).fmt(out),
            Occasion::Campaign | Occasion::TypedSeed => Ok(()),
        });
        let task = t!("{variant}. Survive {time}", variant, time = Clock(run.world.rules().ticks_of(level)));
        draw_title(
            frame,
            above,
            run.plan.name(),
            task,
            opacity(run.moment().seconds() + 1.0, TITLE_SECONDS + 1.0),
        );
    }
}

fn draw_for_sector(expedition: &Expedition, frame: &mut Frame) {
    let (since, sector) = (expedition.phase_ticks() as f32 * TICK, expedition.sector());
    match expedition.phase() {
        SectorPhase::Fight if expedition.altar().is_none() => {
            let zone = if expedition.at().step == 0 { expedition.zone().row().name } else { t!("") };
            match expedition.entrance().rule {
                Some(rule) => draw_title(frame, zone, rule.name, rule.text, opacity(since, TITLE_SECONDS)),
                None => draw_title(frame, zone, sector.name, sector.task(), opacity(since, TITLE_SECONDS)),
            }
        }
        SectorPhase::Lull if expedition.was_fight_won() => {
            draw_title(frame, "", t!(in "of a sector", "CLEARED"), "", opacity(since, 1.6))
        }
        SectorPhase::Lull => draw_title(frame, "", t!("IT GOT AWAY"), t!("No reward"), opacity(since, 1.6)),
        _ => {}
    }
}
