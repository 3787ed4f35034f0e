//! How a battle went: its figures, what ended it, and what did the damage.

use std::fmt::Display;

use crate::content::{Measure, SectorId, TICKS_PER_SECOND, Table};
use crate::profile::Profile;
use crate::run::Run;
use crate::sim::{Cause, ModeId, Occasion, Outcome, Plan, Player, Source, World};
use crate::ui::{LEAD, Node, column, gauge, icon, muted, pair, panel, row, text};
use crate::view::{Clock, Colour, Count, Grouped, colour_of_player, ease_out, list, place_name};

const MOST_BARS: usize = 6;
/// A defeat with no more than this left on the clock counts as narrow.
const NARROW_DEFEAT_SECONDS: u32 = 60;

pub fn subtitle<'a>(run: &Run, is_furthest: bool) -> Node<'a> {
    let ships = run.world.players().iter().map(|player| player.ship_id().name);
    let ship = list(ships, " and ");
    let mode = run.plan.deal.map_or(run.plan.name().into(), |deal| deal.to_string());
    let words = match run.world.expedition().filter(|_| !run.world.is_won()) {
        Some(expedition) => {
            let record = if is_furthest { ", a record" } else { "" };
            format!("{mode}: {ship} reached {}{record}", place_name(expedition.at()))
        }
        None if run.plan.mode == ModeId::Dealer => format!("{ship} against the Dealer"),
        None => format!("{ship} in {mode}"),
    };
    muted(format_args!("{words}{}", if run.plan.assisted { ", with assists" } else { "" })).centred()
}

/// `to_beat` is the best score before this battle, if there was one of its kind.
pub fn figures<'a>(world: &World, to_beat: Option<u32>) -> Node<'a> {
    let figure = |value: &dyn Display, label| {
        column([text(value).size(26.0).centred(), muted(label).centred()])
            .gap(0.0)
            .alt(format_args!("{label}: {value}"))
    };
    let lasted = match world.expedition().map(|expedition| expedition.at().sectors) {
        Some(sectors) => figure(&sectors, if sectors == 1 { "sector" } else { "sectors" }),
        None => figure(&Clock(world.tick()), "time"),
    };
    let score = world.tally().score;
    let verdict = match to_beat {
        Some(best @ 1..) if score > best => text("best score!").colour(Colour::GOLD),
        Some(best @ 1..) => muted(format_args!("best {}", Grouped(best.into()))),
        _ => muted("score").alt(""),
    };
    let in_words = format!("{} points", Grouped(score.into()));
    let score = text(Grouped(score.into())).size(26.0).colour(Colour::GOLD).glowing().alt(in_words);
    let score = column([score.centred(), verdict.centred()]).gap(0.0);
    row([lasted, score.share(2.0), figure(&Grouped(world.tally().kills.into()), "kills").share(1.4)]).gap(0.0)
}

/// Returns a panel that says what destroyed the ship and how to avoid it, or `None` unless the battle was lost.
pub fn killer<'a>(world: &World) -> Option<Node<'a>> {
    let Outcome::Lost(cause) = world.outcome()? else { return None };
    let is_a_collision = world.tally().fatal_collision.map(Cause::Enemy) == Some(cause);
    let (sprite, advice) = match cause {
        Cause::Enemy(kind) if is_a_collision => (kind.known_as().sprite, kind.collision_advice()),
        Cause::Enemy(kind) => (kind.known_as().sprite, kind.counter),
        Cause::Terrain(kind) => (kind.sprite, kind.text),
        Cause::Zone(rule) => (rule.sprite, rule.counter),
        Cause::Shrine(shrine) => {
            (shrine.art, "Its altar is guarded. Fly out of each marked circle, or pass it by.")
        }
        Cause::Rule(_) => {
            (SectorId::Challenge.art, "An ordeal's rule. Keep moving, and fly out of each marked circle.")
        }
    };
    let how = if is_a_collision { "Collision with" } else { "Killed by" };
    let words =
        column([text(format_args!("{how} {}", cause.name())).size(LEAD), text(advice).colour(Colour::TEXT)]);
    Some(row([icon(sprite, 76.0), words.gap(0.0)]).gap(12.0).padding(10.0, 6.0).lit_if(true, Colour::RED))
}

/// Says how near a lost battle came to being won, if it was near.
pub fn narrow_defeat<'a>(world: &World) -> Option<Node<'a>> {
    let Outcome::Lost(_) = world.outcome()? else { return None };
    let enemies = world.enemies();
    let seconds = world.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let clock = seconds.filter(|seconds| (1..=NARROW_DEFEAT_SECONDS).contains(seconds));
    let boss = enemies.boss_core().filter(|_| !world.counts_as_won()).map(|row| {
        let percent = (100.0 * enemies.hull[row] / enemies.max_hull[row]).ceil();
        format!("the boss at {percent}%")
    });
    let words = match (clock.map(|seconds| Count(seconds, "second")), boss) {
        (Some(time), Some(boss)) => format!("{time} short, with {boss}"),
        (Some(time), None) => format!("{time} short"),
        (None, Some(boss)) => format!("You left {boss}"),
        (None, None) => return None,
    };
    Some(text(words).colour(Colour::GOLD).centred())
}

/// Sums up the profile's battles, ships and kills, for the end of the story.
pub fn journey<'a>(profile: &Profile) -> Node<'a> {
    let words = format_args!(
        "It took {}, {} and {}. Thank you for flying.",
        Count(profile.runs(), "battle"),
        Count(profile.ships().count() as u32, "ship"),
        Count(profile.measure(Measure::Kills), "kill")
    );
    panel([text(words).colour(Colour::TEXT).centred()]).lit_if(true, Colour::GOLD)
}

/// Compares the two ships, or returns `None` if there was one.
pub fn side_by_side<'a>(world: &World) -> Option<Node<'a>> {
    let side = |player: &Player| {
        let damage: f64 = Source::all().map(|source| player.damage_by(source)).sum();
        let name = text(format_args!("{}: {}", player.id().0 + 1, player.ship_id().name));
        let lines = [
            name.colour(colour_of_player(player.id())),
            text(Grouped(damage as u64)).size(LEAD),
            muted("damage"),
            muted(format_args!("revived {}", Count(player.revivals().into(), "time"))),
        ];
        column(lines.map(Node::centred)).gap(0.0)
    };
    world.partner().map(|_| panel([row(world.players().iter().map(side))]))
}

/// Charts the damage that each source did. The bars grow as `seconds` does.
pub fn damage<'a>(player: &Player, seconds: f32) -> Node<'a> {
    let held = |source| match source {
        Source::Weapon(id) => player.build().weapon(id).filter(|held| held.takes_a_slot()),
        _ => None,
    };
    let mut sources: Vec<_> =
        Source::all().map(|source| (source, player.damage_by(source).round() as u64)).collect();
    // A fusion's two weapons share a bar.
    for [host, guest] in player.build().fusions().map(|fusion| fusion.weapons) {
        sources[host.index()].1 += std::mem::take(&mut sources[guest.index()].1);
    }
    sources.retain(|&(source, damage)| damage > 0 || held(source).is_some());
    let most = sources.iter().map(|&(_, damage)| damage).fold(1, u64::max);
    let mut bars = panel([muted("DAMAGE DONE")]).gap(0.0);
    for line in 0..sources.len().min(MOST_BARS) {
        // The weapons that are held come first.
        let precedence = |&place: &usize| {
            let (source, damage) = sources[place];
            (held(source).is_some(), damage)
        };
        let next = (0..sources.len()).max_by_key(precedence).unwrap_or(0);
        let (source, damage) = sources.swap_remove(next);
        let (name, colour) = match source {
            Source::Weapon(id) => (held(source).map_or(id.name, |held| held.name()), id.art.tint.into()),
            Source::Innate => ("Risen allies", source.tags().tint().into()),
            Source::Gunner => ("Gun companion", Colour::SKY),
            Source::Relic(_) => ("Relics", Colour::GOLD),
            Source::Ram => ("Ramming", Colour::MUTED),
            Source::Combo => ("Combo rings", Colour::GOLD),
            Source::Line => ("The line", Colour::COLD),
            Source::Hazard => ("Hazards", Colour::MUTED),
        };
        let share = damage as f32 / most as f32 * ease_out(seconds * 1.5 - line as f32 * 0.12);
        bars = bars.with([pair(text(name).colour(colour), text(Grouped(damage))), gauge(share, colour)]);
    }
    bars
}

/// Lists what the battle was flown under: its mode, its rank and its seed.
pub fn conditions(plan: &Plan) -> String {
    let modes = [
        plan.deal.map(|deal| deal.to_string()),
        matches!(plan.occasion, Occasion::Challenge(_)).then(|| "challenge".into()),
        plan.assisted.then(|| "with assists".into()),
        plan.elite.then(|| "Elite Mode".into()),
        plan.rank.mention(),
        Some(format!("seed {}", plan.seed)),
    ];
    list(modes.iter().flatten(), ", ").to_string()
}
