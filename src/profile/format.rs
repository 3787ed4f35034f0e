//! A profile as text. It holds only whole numbers and string ids.

use super::{
    Binding, Bindings, BookedWin, Calendar, CoopRecord, ExpeditionRecord, Extra, KeyName, OptionId,
    PAD_BUTTON_NAMES, PadAction, PadBindings, Profile, Record, Scores,
};
use crate::base::Language;
use crate::base::document::{Document, Format, ReadError, excerpt, named_number, number};
use crate::content::{BuildingId, ExpeditionId, Feat, FinishId, Grant, LevelId, RankId, Set, ShipId, Table};
use crate::replay::{read_counts, read_set, write_counts, write_set};

pub const FORMAT: Format = Format { kind: "save", version: 3, most_bytes: 64_000, has_bytes: false };

impl Profile {
    pub fn to_text(&self) -> String {
        self.to_document().write(FORMAT)
    }

    pub fn from_text(text: &str) -> Result<Profile, ReadError> {
        Profile::from_document(&Document::read(text, FORMAT)?)
    }

    pub(super) fn to_document(&self) -> Document {
        let mut document = Document::default();
        document.set("credits", self.credits);
        document.set("ship", self.ship.id());
        document.set_list("ships", self.ships().map(ShipId::id));
        document.set("gift-taken", u8::from(self.gift_taken));
        if self.has_early_elite {
            document.set("early-elite", 1);
        }
        document.set("cleared", self.levels_cleared);
        write_set(&mut document, "elite-cleared", self.elite_cleared);
        let crowned = ShipId::all().zip(self.crowns).filter(|(_, crowns)| crowns.count() > 0);
        let numbers = |levels: Set<LevelId>| {
            levels.iter().map(|level| format!(":{}", level.number())).collect::<String>()
        };
        document
            .set_list("crowns", crowned.map(|(ship, crowns)| format!("{}{}", ship.id(), numbers(crowns))));
        write_counts::<BuildingId, _>(&mut document, "base", &self.base);
        write_set(&mut document, "researched", self.researched);
        write_set(&mut document, "switched-off", self.switched_off);
        // Stored keys never change, so this one has the name that ranks had in release 0.2.0.
        document.set("threat", self.selected_rank.steps());
        write_counts::<ShipId, _>(&mut document, "ranks", &self.ranks_won);
        write_set(&mut document, "trials", self.trials_won);
        document.set("dealer-beaten", u8::from(self.has_beaten_the_dealer));
        document.set("ending-seen", u8::from(self.has_seen_the_ending));
        write_set(&mut document, "turned", self.turned);
        let with_a_finish =
            ShipId::all().zip(self.worn_finishes).filter(|&(_, finish)| finish != FinishId::default());
        document.set_list(
            "finishes",
            with_a_finish.map(|(ship, finish)| format!("{}:{}", ship.id(), finish.id())),
        );
        document.set("daily-paid", self.daily_paid);
        let flown = ShipId::all().zip(self.records).filter(|(_, record)| record.runs > 0);
        document.set_list(
            "records",
            flown.map(|(ship, Record { runs, wins, kills, best_ticks, best_combo })| {
                format!("{}:{runs}:{wins}:{kills}:{best_ticks}:{best_combo}", ship.id())
            }),
        );
        let travelled = ExpeditionId::all().zip(self.expeditions).filter(|(_, record)| record.runs > 0);
        document.set_list(
            "journeys",
            travelled.map(|(expedition, ExpeditionRecord { runs, wins, most_sectors })| {
                format!("{}:{runs}:{wins}:{most_sectors}", expedition.id())
            }),
        );
        if self.overtimes.iter().any(|&ticks| ticks > 0) {
            write_counts::<LevelId, _>(&mut document, "overtimes", &self.overtimes);
        }
        if self.coop != CoopRecord::default() {
            let CoopRecord { battles, overtime_ticks, overtimes, most_sectors, revivals } = self.coop;
            let Record { runs, wins, kills, best_ticks, best_combo } = battles;
            document.set_list(
                "co-op",
                [runs, wins, kills, best_ticks, best_combo, overtime_ticks, most_sectors, revivals],
            );
            write_counts::<LevelId, _>(&mut document, "co-op-overtimes", &overtimes);
        }
        if let Some(BookedWin { kills, passed_a_rank }) = self.latest_win {
            document.set_list("latest-win", [kills, passed_a_rank.into()]);
        }
        write_counts::<Feat, _>(&mut document, "feats", &self.feats);
        write_set(&mut document, "achievements", self.achievements);
        if self.unpaid_awards.count() > 0 {
            write_set(&mut document, "unpaid", self.unpaid_awards);
        }
        write_set(&mut document, "seen", self.levels_seen);
        write_set(&mut document, "met", self.enemies_met);
        write_set(&mut document, "evolutions", self.evolutions_known);
        write_set(&mut document, "forms", self.forms_known);
        write_set(&mut document, "fusions", self.fusions_known);
        write_set(&mut document, "hands", self.type_hands_known);
        write_set(&mut document, "introduced", self.introduced);
        self.scores.write(&mut document);
        self.calendar.write(&mut document);
        document.set("replays", self.replays_kept);
        document.set("moved", u8::from(self.has_moved));
        document.set("finished", self.runs_finished);
        document.set_list(
            "options",
            self.options.chosen().map(|(option, percent)| format!("{}:{percent}", option.id())),
        );
        let rebound =
            Binding::all().filter(|&binding| self.bindings.key(binding) != Bindings::default().key(binding));
        document.set_list(
            "keys",
            rebound.map(|binding| format!("{}:{}", binding.id(), self.bindings.key(binding))),
        );
        let rebound = PadAction::all().filter(|&it| self.pad.button(it) != PadBindings::default().button(it));
        document
            .set_list("pad", rebound.filter_map(|it| Some(format!("{}:{}", it.id(), self.pad.button(it)?))));
        if let Some(language) = self.language {
            // A save is read in lower case, so a capital would spoil its checksum.
            document.set("language", language.id().to_ascii_lowercase());
        }
        document
    }

    pub(super) fn from_document(document: &Document) -> Result<Profile, ReadError> {
        let mut profile = Profile {
            credits: document.number("credits")?,
            ship: document.get("ship", ShipId::parse)?,
            bought: read_set::<ShipId>(document, "ships")?.iter().filter(|ship| ship.price() > 0).collect(),
            gift_taken: document.number::<u8>("gift-taken")? > 0,
            has_early_elite: document.number::<u8>("early-elite")? > 0,
            levels_cleared: document.number("cleared")?,
            elite_cleared: read_set(document, "elite-cleared")?,
            base: read_counts::<BuildingId, _, _>(document, "base")?,
            researched: read_set(document, "researched")?,
            switched_off: read_set(document, "switched-off")?,
            selected_rank: RankId::at(document.number("threat")?),
            ranks_won: read_counts::<ShipId, _, _>(document, "ranks")?,
            trials_won: read_set(document, "trials")?,
            has_beaten_the_dealer: document.number::<u8>("dealer-beaten")? > 0,
            has_seen_the_ending: document.number::<u8>("ending-seen")? > 0,
            turned: read_set(document, "turned")?,
            forms_known: read_set(document, "forms")?,
            fusions_known: read_set(document, "fusions")?,
            daily_paid: document.number("daily-paid")?,
            overtimes: read_counts::<LevelId, _, _>(document, "overtimes")?,
            coop: read_coop(document)?,
            latest_win: read_latest_win(document)?,
            feats: read_counts::<Feat, _, _>(document, "feats")?,
            achievements: read_set(document, "achievements")?,
            unpaid_awards: read_set(document, "unpaid")?,
            levels_seen: read_set(document, "seen")?,
            enemies_met: read_set(document, "met")?,
            evolutions_known: read_set(document, "evolutions")?,
            type_hands_known: read_set(document, "hands")?,
            introduced: read_set(document, "introduced")?,
            scores: Scores::read(document)?,
            calendar: Calendar::read(document)?,
            replays_kept: document.number("replays")?,
            runs_finished: document.number("finished")?,
            has_moved: document.number::<u8>("moved")? > 0,
            language: document.list("language", read_language)?.pop(),
            ..Profile::default()
        };
        for (ship, levels) in
            document.list("crowns", |entry| read_row::<ShipId, _>(entry, LevelId::from_number))?
        {
            profile.crowns[ship.index()].extend(levels);
        }
        for (ship, record) in document.list("records", read_record)? {
            profile.records[ship.index()] = record;
        }
        for (expedition, record) in document.list("journeys", read_expedition)? {
            profile.expeditions[expedition.index()] = record;
        }
        for (option, percent) in document.list("options", |entry| named_number(entry, OptionId::parse))? {
            profile.options.set(option, percent);
        }
        for (binding, key) in document.list("keys", read_binding)? {
            profile.bindings.bind(binding, key);
        }
        for (action, button) in document.list("pad", read_pad_binding)? {
            profile.pad.bind(action, button);
        }
        for (ship, finishes) in
            document.list("finishes", |entry| read_row::<ShipId, _>(entry, FinishId::parse))?
        {
            profile.worn_finishes[ship.index()] = finishes.first().copied().unwrap_or_default();
        }
        if document.version() == 1 {
            profile.turn_threat_into_ranks();
            profile.has_early_elite = profile.level_of(BuildingId::CommandCenter) == 1;
        }
        // Before version 3, every battle had these extras, so they need no introduction.
        if document.version() < 3 && !profile.is_new() {
            profile.introduced.extend([Extra::Reroll, Extra::Skip, Extra::Banish]);
        }
        profile.keep_in_bounds();
        // Before version 3 there were no discoveries, so those that the player has earned are made now.
        if document.version() < 3 {
            profile.turn_cards(None);
        }
        Ok(profile)
    }

    /// Upgrades a save of version 1, which had one difficulty setting, "threat", in place of each ship's ranks. Every
    /// owned ship starts as many ranks up as the highest threat that was selected or won.
    fn turn_threat_into_ranks(&mut self) {
        let threat_won = self.feats[Feat::Rank.index()].min(u8::MAX.into()) as u8;
        let threat = self.selected_rank.steps().max(threat_won);
        self.ranks_won = std::array::from_fn(|ship| if self.owns(ShipId::ALL[ship]) { threat } else { 0 });
    }

    /// Clamps what was read, since a save with a valid checksum may still have been edited by hand.
    fn keep_in_bounds(&mut self) {
        self.levels_cleared = self.levels_cleared.min(LevelId::COUNT as u8);
        for building in BuildingId::all() {
            self.base[building.index()] = self.level_of(building).min(building.top_level());
        }
        self.unpaid_awards =
            self.unpaid_awards.iter().filter(|&award| self.achievements.has(award)).collect();
        self.selected_rank = RankId::at(self.selected_rank.steps().min(self.grants(Grant::Ranks)));
        self.ranks_won = self.ranks_won.map(|won| won.min(RankId::COUNT as u8));
        if !self.owns(self.ship) {
            self.ship = ShipId::default();
        }
    }
}

/// Reads `id:value:value...`.
fn read_row<Id: Table, T>(
    entry: &str,
    value: impl Fn(&str) -> Result<T, String>,
) -> Result<(Id, Vec<T>), String> {
    let mut parts = entry.split(':');
    Ok((Id::parse(parts.next().unwrap_or_default())?, parts.map(value).collect::<Result<_, _>>()?))
}

fn read_expedition(entry: &str) -> Result<(ExpeditionId, ExpeditionRecord), String> {
    let (expedition, numbers) = read_row::<ExpeditionId, _>(entry, number)?;
    match numbers[..] {
        [runs, wins, most_sectors] => Ok((expedition, ExpeditionRecord { runs, wins, most_sectors })),
        _ => Err(t!("the record of {id} is not three numbers", id = expedition.id()).to_string()),
    }
}

fn read_coop(document: &Document) -> Result<CoopRecord, ReadError> {
    let numbers = document.list("co-op", number)?;
    let overtimes = read_counts::<LevelId, _, _>(document, "co-op-overtimes")?;
    document.get("co-op", |_| match numbers[..] {
        [] => Ok(CoopRecord::default()),
        [runs, wins, kills, best_ticks, best_combo, overtime_ticks, most_sectors, revivals] => {
            let battles = Record { runs, wins, kills, best_ticks, best_combo };
            Ok(CoopRecord { battles, overtime_ticks, overtimes, most_sectors, revivals })
        }
        _ => Err(t!("it is not eight numbers").to_string()),
    })
}

fn read_latest_win(document: &Document) -> Result<Option<BookedWin>, ReadError> {
    let numbers = document.list("latest-win", number)?;
    document.get("latest-win", |_| match numbers[..] {
        [] => Ok(None),
        [kills, passed_a_rank] => Ok(Some(BookedWin { kills, passed_a_rank: passed_a_rank > 0 })),
        _ => Err(t!("it is not two numbers").to_string()),
    })
}

fn read_record(entry: &str) -> Result<(ShipId, Record), String> {
    let (ship, numbers) = read_row::<ShipId, _>(entry, number)?;
    match numbers[..] {
        [runs, wins, kills, best_ticks, best_combo] => {
            Ok((ship, Record { runs, wins, kills, best_ticks, best_combo }))
        }
        _ => Err(t!("the record of {id} is not five numbers", id = ship.id()).to_string()),
    }
}

fn read_language(id: &str) -> Result<Language, String> {
    let language = Language::ALL.into_iter().find(|language| language.id().eq_ignore_ascii_case(id));
    language.ok_or_else(|| {
        let known = Language::ALL.map(Language::id).join(", ");
        t!("'{text}' is not one of {known}", text = excerpt(id), known).to_string()
    })
}

fn read_binding(entry: &str) -> Result<(Binding, KeyName), String> {
    let (binding, key) = entry.split_once(':').unwrap_or((entry, ""));
    let name = KeyName::from(key)
        .ok()
        .filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let problem = || t!("a key's name is not up to 16 letters and digits").to_string();
    Ok((Binding::parse(binding)?, name.ok_or_else(problem)?))
}

fn read_pad_binding(entry: &str) -> Result<(PadAction, u8), String> {
    let (action, button): (_, u8) = named_number(entry, PadAction::parse)?;
    let is_known = usize::from(button) < PAD_BUTTON_NAMES.len();
    is_known
        .then_some((action, button))
        .ok_or_else(|| t!("a gamepad has no button {button} to bind", button).to_string())
}
