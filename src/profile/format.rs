//! A profile as text. It holds only whole numbers and string ids.

use super::{OptionId, Profile, Record};
use crate::base::document::{Document, Format, ReadError, named_number, number};
use crate::content::{BuildingId, LevelId, ShipId, Table};

const FORMAT: Format = Format { kind: "save", version: 1, most_bytes: 64_000 };

impl Profile {
    pub fn to_text(&self) -> String {
        let mut document = Document::default();
        document.set("credits", self.credits);
        document.set("ship", self.ship.id());
        document.set_list("ships", self.ships().map(ShipId::id));
        document.set("cleared", self.levels_cleared);
        let built = BuildingId::all().filter(|&building| self.level_of(building) > 0);
        document
            .set_list("base", built.map(|building| format!("{}:{}", building.id(), self.level_of(building))));
        let flown = ShipId::all().zip(self.records).filter(|(_, record)| record.runs > 0);
        document.set_list(
            "records",
            flown.map(|(ship, Record { runs, wins, kills, best_ticks, best_combo })| {
                format!("{}:{runs}:{wins}:{kills}:{best_ticks}:{best_combo}", ship.id())
            }),
        );
        document.set("moved", u8::from(self.has_moved));
        document.set_list(
            "options",
            OptionId::all().map(|option| format!("{}:{}", option.id(), self.options.percent(option))),
        );
        document.write(FORMAT)
    }

    pub fn from_text(text: &str) -> Result<Profile, ReadError> {
        let document = Document::read(text, FORMAT)?;
        let mut profile = Profile {
            credits: document.number("credits")?,
            ship: document.get("ship", ShipId::parse)?,
            levels_cleared: document.number::<u8>("cleared")?.min(LevelId::COUNT as u8),
            has_moved: document.number::<u8>("moved")? > 0,
            ..Profile::default()
        };
        for ship in document.list("ships", ShipId::parse)? {
            profile.bought[ship as usize] = ship.price() > 0;
        }
        for (building, level) in
            document.list("base", |entry| named_number::<_, u8>(entry, BuildingId::parse))?
        {
            profile.base[building as usize] = level.min(building.tiers.len() as u8);
        }
        for (ship, record) in document.list("records", read_record)? {
            profile.records[ship as usize] = record;
        }
        for (option, percent) in document.list("options", |entry| named_number(entry, OptionId::parse))? {
            profile.options.set_percent(option, percent);
        }
        if !profile.owns(profile.ship) {
            profile.ship = ShipId::default();
        }
        Ok(profile)
    }
}

fn read_record(entry: &str) -> Result<(ShipId, Record), String> {
    let mut parts = entry.split(':');
    let ship = ShipId::parse(parts.next().unwrap_or_default())?;
    match parts.map(number).collect::<Result<Vec<u32>, _>>()?[..] {
        [runs, wins, kills, best_ticks, best_combo] => {
            Ok((ship, Record { runs, wins, kills, best_ticks, best_combo }))
        }
        _ => Err(format!("the record of {} is not five numbers", ship.id())),
    }
}
