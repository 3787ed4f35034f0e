//! Records ship by ship, the grid of crowns (wins with the boss killed), and the awards.

use crate::base::{Rect, Text};
use crate::content::{AchievementId, BuildingId, ExpeditionId, Feat, Grant, LevelId, Measure, ShipId, Table};
use crate::profile::{CoopRecord, ExpeditionRecord, Profile};
use crate::scene::book::Entry;
use crate::sim::ModeId;
use crate::ui::{Node, PageBounds, column, muted, pair, panel, row, text};
use crate::view::{Clock, Colour, Frame, Grouped, list};

/// Each column's heading, and its width in letters.
const COLUMNS: [(Text, f32); 5] = [
    (t!(in "narrow column", "runs"), 5.0),
    (t!(in "narrow column", "wins"), 5.0),
    (t!(in "narrow column", "kills"), 8.0),
    (t!(in "narrow column", "time"), 5.0),
    (t!(in "narrow column", "combo"), 7.0),
];
const NAME_WIDTH: f32 = 102.0;

/// Every other line gets a stripe, to lead the eye along it.
fn stripe(ship: ShipId) -> impl Fn(&mut Frame, Rect, f32) {
    let opacity = if ship.index().is_multiple_of(2) { 0.16 } else { 0.0 };
    move |frame, line, _| {
        frame.fill(Rect::around(line.centre(), line.w + 16.0, line.h), 5.0, Colour::RIM.faded(opacity))
    }
}

/// Returns a table with a line for each ship.
fn table<'a>(profile: &Profile, heading: Node<'a>, cells: &dyn Fn(ShipId) -> Node<'a>) -> Node<'a> {
    let line = |name: Node<'a>, cells: Node<'a>| {
        row([name.width(NAME_WIDTH), cells.gap(0.0)]).gap(0.0).height(34.0).grow(1.0)
    };
    let name = |ship: ShipId| {
        text(ship.short_name()).colour(ship.sprite.tint).faded(if profile.owns(ship) { 1.0 } else { 0.55 })
    };
    panel([line(text(""), heading)])
        .with(ShipId::all().map(|ship| line(name(ship), cells(ship)).painted(stripe(ship))))
        .grow(1.0)
}

/// Writes a count so that it fits a column of seven letters.
fn in_brief(count: u32) -> String {
    match count {
        ..1_000_000 => Grouped(count.into()).to_string(),
        _ => t!("{millions}.{tenths}M", millions = count / 1_000_000, tenths = count / 100_000 % 10)
            .to_string(),
    }
}

fn overtimes<'a>(bests: [u32; LevelId::COUNT]) -> impl Iterator<Item = Node<'a>> {
    let flown_on = LevelId::all().zip(bests).filter(|&(_, best)| best > 0);
    flown_on.map(|(level, best)| {
        text(t!("{level}: Overtime {time}", level = level.name, time = Clock(best))).colour(Colour::FIRE)
    })
}

/// Returns the best score of each level and expedition that has one.
fn scores<'a>(profile: &Profile, is_coop: bool) -> Option<Node<'a>> {
    let modes =
        LevelId::all().map(ModeId::from).chain(ExpeditionId::all().map(ModeId::from)).chain([ModeId::Dealer]);
    let bests = modes.map(|mode| (mode, profile.scores.of(mode, is_coop))).filter(|&(_, best)| best > 0);
    let line = |(mode, best): (ModeId, u32)| {
        pair(text(mode.name()), text(Grouped(best.into())).colour(Colour::GOLD))
    };
    let heading = muted(if is_coop { t!("BEST SCORES IN CO-OP") } else { t!("BEST SCORES") });
    bests.clone().next().map(|_| panel([heading]).with(bests.map(line)))
}

/// Returns the ship's figures, in the order of `COLUMNS`.
fn figures(profile: &Profile, ship: ShipId) -> [String; 5] {
    let record = profile.records[ship.index()];
    let [kills, combo] = [record.kills, record.best_combo].map(in_brief);
    [record.runs.to_string(), record.wins.to_string(), kills, Clock(record.best_ticks).to_string(), combo]
}

fn has_flown(profile: &Profile, ship: ShipId) -> bool {
    profile.records[ship.index()].runs > 0
}

fn table_of_records<'a>(profile: &Profile) -> Node<'a> {
    let cells = |ship: ShipId| {
        let cell = |(value, (name, width)): (String, (Text, f32))| {
            let cell = if has_flown(profile, ship) { text(&value) } else { text("-").colour(Colour::RIM) };
            cell.right().share(width).alt(format_args!("{name} {value}"))
        };
        row(figures(profile, ship).into_iter().zip(COLUMNS).map(cell))
    };
    let heading = row(COLUMNS.map(|(heading, width)| muted(heading).right().share(width))).alt("");
    table(profile, heading, &cells)
}

/// Large text has no room for the table's columns, so each ship that has flown gets a panel.
fn panels_of_records<'a>(profile: &Profile) -> Vec<Node<'a>> {
    let line = |(value, (name, _)): (String, (Text, f32))| pair(muted(name), text(value));
    let panel_of = |ship: ShipId| {
        panel([text(ship.name).colour(ship.sprite.tint)])
            .with(figures(profile, ship).into_iter().zip(COLUMNS).map(line))
    };
    ShipId::all().filter(|&ship| has_flown(profile, ship)).map(panel_of).collect()
}

pub fn ships<'a>(profile: &Profile, bounds: PageBounds) -> Vec<Node<'a>> {
    let records =
        if bounds.has_large_text() { panels_of_records(profile) } else { vec![table_of_records(profile)] };
    let total = t!(
        "In all: {runs}, {kills}",
        runs = t!("{n} run" | "{n} runs", n = profile.runs()),
        kills = t!("{n} kill" | "{n} kills", n = profile.measure(Measure::Kills))
    );
    let expedition = |id: ExpeditionId| {
        let ExpeditionRecord { runs, wins, most_sectors } = profile.expeditions[id.index()];
        text(t!(
            "{expedition}: won {wins} of {runs}, best {n} [sector]"
                | "{expedition}: won {wins} of {runs}, best {n} [sectors]",
            n = most_sectors,
            expedition = id.name,
            wins,
            runs
        ))
        .colour(Colour::XP)
    };
    let expeditions = ExpeditionId::all().filter(|&id| profile.can_start_expedition(id)).map(expedition);
    let totals = panel([text(total)]).with(expeditions).with(overtimes(profile.overtimes));
    scores(profile, false)
        .into_iter()
        .chain(records)
        .chain([totals])
        .chain(coop(profile.coop))
        .chain(scores(profile, true))
        .collect()
}

fn coop<'a>(record: CoopRecord) -> Option<Node<'a>> {
    let CoopRecord { battles, overtime_ticks, most_sectors, revivals, .. } = record;
    let [wins, runs, combo] =
        [battles.wins, battles.runs, battles.best_combo].map(|count| Grouped(count.into()));
    // A save of format 2 has a best time that belongs to no level.
    let has_no_level = record.overtimes.iter().all(|&best| best < overtime_ticks);
    let lines = [
        Some(
            t!(
                "Won {wins} of {runs}, with {n} revival" | "Won {wins} of {runs}, with {n} revivals",
                n = revivals,
                wins,
                runs
            )
            .to_string(),
        ),
        Some(
            t!(
                "{n} kill, best [combo] {combo}" | "{n} kills, best [combo] {combo}",
                n = battles.kills,
                combo
            )
            .to_string(),
        ),
        (most_sectors > 0).then(|| {
            t!("Best expedition: {n} [sector]" | "Best expedition: {n} [sectors]", n = most_sectors)
                .to_string()
        }),
        has_no_level
            .then(|| t!("Best [Overtime] on any level: {time}", time = Clock(overtime_ticks)).to_string()),
    ];
    let lines = lines.into_iter().flatten().map(text).chain(overtimes(record.overtimes));
    (battles.runs > 0).then(|| panel([muted(t!("CO-OP"))]).with(lines))
}

pub fn crowns<'a>(profile: &Profile) -> Vec<Node<'a>> {
    let sign = |is_won| {
        if is_won { text("vVv").colour(Colour::GOLD).glowing() } else { text("...").colour(Colour::RIM) }
    };
    let cells = |ship: ShipId| {
        let crowns = profile.crowns[ship.index()];
        let in_words = format!(
            "{}: {}",
            t!("{n} [crown]" | "{n} [crowns]", n = crowns.count()),
            list(crowns.iter().map(|level| level.name), ", ")
        );
        row(LevelId::all().map(|level| sign(crowns.has(level)).centred())).alt(in_words)
    };
    let heading = |level: LevelId| {
        let prize = text(format_args!("${}", profile.crown_prize(level))).colour(Colour::GOLD);
        column([text(t!("L{level}", level = level.number())).centred(), prize.centred()])
            .gap(0.0)
            .tip(level.name, t!("Kill its boss, and win."))
    };
    let won = profile.measure(Measure::Crowns);
    let all = ShipId::COUNT * LevelId::COUNT;
    let total = text(t!(
        "{won} of {n} [crown]. Kill a level's boss and win, to earn that ship's crown and its prize, which grows for the first five ships."
            | "{won} of {n} [crowns]. Kill a level's boss and win, to earn that ship's crown and its prize, which grows for the first five ships.",
        n = all,
        won
    ));
    vec![table(profile, row(LevelId::all().map(heading)), &cells), panel([total])]
}

pub fn awards(profile: &Profile) -> Vec<Entry> {
    let entry = |award: AchievementId| {
        let earned = profile.achievements.has(award);
        let entry = match earned {
            true if profile.unpaid_awards.has(award) => {
                Entry::new(award.name, Colour::GOLD).aside(t!("next win pays"))
            }
            true => Entry::new(award.name, Colour::GOLD).aside(t!(in "award", "earned")),
            // This measure is a poker hand's strength, which would mean nothing to the player as a count.
            false if award.measure == Measure::Feat(Feat::BestHand) => Entry::new(award.name, Colour::TEXT),
            false => Entry::new(award.name, Colour::TEXT)
                .aside(format_args!(
                    "{}/{}",
                    Grouped(profile.measure(award.measure).into()),
                    Grouped(award.target.into())
                ))
                .progress(profile.progress(award)),
        };
        let entry = entry.text(format_args!("{}: ${}", award.task(), award.credits));
        let Some(boost) = award.boost.map(|boost| format!("{} +{boost}", boost.stat.label)) else {
            return entry;
        };
        let floor = BuildingId::Archive.floor_granting(Grant::Boosts, award.index() as u8 + 1);
        match earned && profile.level_of(BuildingId::Archive) >= floor {
            true => entry.line(t!("{boost}, switched on", boost), Colour::XP),
            false => entry.note(t!("{boost}, with Archive floor {floor}", boost, floor)),
        }
    };
    AchievementId::all().map(entry).collect()
}
