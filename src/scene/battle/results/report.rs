//! How a battle went: its figures, what ended it, and what did the damage.

use std::fmt::Display;

use crate::content::{Measure, SectorId, TICKS_PER_SECOND, Table};
use crate::profile::Profile;
use crate::run::Run;
use crate::sim::{Cause, ModeId, Occasion, Outcome, Plan, Player, Source, World};
use crate::ui::{LEAD, Node, column, gauge, icon, muted, pair, panel, row, text};
use crate::view::{Clock, Colour, Grouped, colour_of_player, ease_out, list, place_name};

const MOST_BARS: usize = 6;
/// A defeat with no more than this left on the clock counts as narrow.
const NARROW_DEFEAT_SECONDS: u32 = 60;

pub fn subtitle<'a>(run: &Run, is_furthest: bool) -> Node<'a> {
    let first = run.world.player().ship_id().name;
    let second = run.world.partner().map(|partner| partner.ship_id().name);
    let ships = match second {
        Some(second) => t!("{first} and {second}", first, second).to_string(),
        None => first.to_string(),
    };
    let mode = run.plan.deal.map_or(run.plan.name().to_string(), |deal| deal.to_string());
    let reached = run.world.expedition().filter(|_| !run.world.is_won()).map(|it| place_name(it.at()));
    let words = match &reached {
        Some(place) if is_furthest => {
            t!("{mode}: {ships} reached {place}, a record", mode, ships, place).to_string()
        }
        Some(place) => t!("{mode}: {ships} reached {place}", mode, ships, place).to_string(),
        None if run.plan.mode == ModeId::Dealer => t!("{ships} against the Dealer", ships).to_string(),
        None => t!("{ships} in {level}", ships, level = mode).to_string(),
    };
    let assists = run.plan.assisted.then(|| t!("with assists").to_string());
    muted(list([Some(words), assists].iter().flatten(), ", ")).centred()
}

/// `to_beat` is the best score before this battle, if there was one of its kind.
pub fn figures<'a>(world: &World, to_beat: Option<u32>) -> Node<'a> {
    let figure = |value: &dyn Display, label: &dyn Display| {
        column([text(value).size(26.0).centred(), muted(label).centred()])
            .gap(0.0)
            .alt(format_args!("{label}: {value}"))
    };
    let lasted = match world.expedition().map(|expedition| expedition.at().sectors) {
        Some(sectors) => figure(&sectors, &t!("sector" | "sectors", n = sectors)),
        None => figure(&Clock(world.tick()), &t!(in "under a figure", "time")),
    };
    let score = world.tally().score;
    let verdict = match to_beat {
        Some(best @ 1..) if score > best => text(t!("best score!")).colour(Colour::GOLD),
        Some(best @ 1..) => muted(t!("best {score}", score = Grouped(best.into()))),
        _ => muted(t!(in "under a figure", "score")).alt(""),
    };
    let in_words = t!("{n} point" | "{n} points", n = score);
    let score = text(Grouped(score.into())).size(26.0).colour(Colour::GOLD).glowing().alt(in_words);
    let score = column([score.centred(), verdict.centred()]).gap(0.0);
    let kills = figure(&Grouped(world.tally().kills.into()), &t!(in "under a figure", "kills"));
    row([lasted, score.share(2.0), kills.share(1.4)]).gap(0.0)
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
            (shrine.art, t!("Its altar is guarded. Fly out of each marked circle, or pass it by."))
        }
        Cause::Rule(_) => {
            (SectorId::Challenge.art, t!("An ordeal's rule. Keep moving, and fly out of each marked circle."))
        }
    };
    let how = match is_a_collision {
        true => t!("Collision with {enemy}", enemy = cause.name()),
        false => t!("Killed by {cause}", cause = cause.name()),
    };
    let words = column([text(how).size(LEAD), text(advice).colour(Colour::TEXT)]);
    Some(row([icon(sprite, 76.0), words.gap(0.0)]).gap(12.0).padding(10.0, 6.0).lit_if(true, Colour::RED))
}

/// Says how near a lost battle came to being won, if it was near.
pub fn narrow_defeat<'a>(world: &World) -> Option<Node<'a>> {
    let Outcome::Lost(_) = world.outcome()? else { return None };
    let enemies = world.enemies();
    let seconds = world.ticks_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
    let clock = seconds.filter(|seconds| (1..=NARROW_DEFEAT_SECONDS).contains(seconds));
    let core = enemies.boss_core().filter(|_| !world.counts_as_won());
    let percent = core.map(|row| (100.0 * enemies.hull[row] / enemies.max_hull[row]).ceil());
    let words = match (clock, percent) {
        (Some(seconds), Some(percent)) => text(t!(
            "{n} second short, with the boss at {percent}%"
                | "{n} seconds short, with the boss at {percent}%",
            n = seconds,
            percent
        )),
        (Some(seconds), None) => text(t!("{n} second short" | "{n} seconds short", n = seconds)),
        (None, Some(percent)) => text(t!("You left the boss at {percent}%", percent)),
        (None, None) => return None,
    };
    Some(words.colour(Colour::GOLD).centred())
}

/// Sums up the profile's battles, ships and kills, for the end of the story.
pub fn journey<'a>(profile: &Profile) -> Node<'a> {
    let words = t!(
        "It took {battles}, {ships} and {kills}. Thank you for flying.",
        battles = t!("{n} battle" | "{n} battles", n = profile.runs()),
        ships = t!("{n} ship" | "{n} ships", n = profile.ships().count()),
        kills = t!("{n} kill" | "{n} kills", n = profile.measure(Measure::Kills)),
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
            muted(t!(in "under a figure", "damage")),
            muted(t!("revived {n} time" | "revived {n} times", n = player.revivals())),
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
    let mut bars = panel([muted(t!("DAMAGE DONE"))]).gap(0.0);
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
            Source::Innate => (t!("Risen [allies]"), source.tags().tint().into()),
            Source::Gunner => (t!("Gun companion"), Colour::SKY),
            Source::Relic(_) => (t!("Relics"), Colour::GOLD),
            Source::Ram => (t!("Ramming"), Colour::MUTED),
            Source::Combo => (t!("[Combo] rings"), Colour::GOLD),
            Source::Line => (t!(in "the beam between two ships", "The line"), Colour::COLD),
            Source::Hazard => (t!("Hazards"), Colour::MUTED),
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
        matches!(plan.occasion, Occasion::Challenge(_)).then(|| t!("challenge").to_string()),
        plan.assisted.then(|| t!("with assists").to_string()),
        plan.elite.then(|| t!("Elite Mode").to_string()),
        plan.rank.mention(),
        Some(t!("[seed] {seed}", seed = plan.seed).to_string()),
    ];
    list(modes.iter().flatten(), ", ").to_string()
}
