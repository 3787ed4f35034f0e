//! A battle in progress, as text.

use nanoserde::{DeBin, SerBin};

use super::fields::{read_counts, read_set};
use super::{Recorder, Summary, summary};
use crate::base::document::{Document, Format, ReadError};
use crate::content::{ModId, PassiveId, Table, WeaponId};
use crate::sim::{Checkpoint, Item, Plan, RULES_ID, World};

const FORMAT: Format = Format { kind: "snapshot", version: 1, most_bytes: 2_000_000 };

/// `serial` is the number of battles that the profile had finished when this one began.
pub fn snapshot(plan: &Plan, world: &World, recorder: Option<&Recorder>, serial: u32) -> String {
    let (mut document, bytes) = (Document::default(), world.serialize_bin());
    summary::write(&mut document, plan, world, crc32fast::hash(&bytes));
    document.set("serial", serial);
    if let Some(recorder) = recorder {
        recorder.write(&mut document);
    }
    document.set_bytes("world", &bytes);
    document.write(FORMAT)
}

pub struct Snapshot {
    pub plan: Plan,
    pub serial: u32,
    pub summary: Summary,
    document: Document,
}

impl Snapshot {
    pub fn read(text: &str) -> Result<Snapshot, ReadError> {
        let document = Document::read(text, FORMAT)?;
        let (plan, summary) = (summary::read_plan(&document)?, Summary::read(&document)?);
        Ok(Snapshot { plan, serial: document.number("serial")?, summary, document })
    }

    /// The very world, under the rules that made it. Under others, a new one with its clock, hull and
    /// build, whose replay can't be kept.
    pub fn restore(&self) -> Result<(World, Option<Recorder>), ReadError> {
        match self.exact_world() {
            Some(world) => Ok((world, Recorder::read(&self.document).ok().flatten())),
            None => Ok((World::from_checkpoint(self.plan.setup(), &self.checkpoint()?), None)),
        }
    }

    fn exact_world(&self) -> Option<World> {
        let bytes = self.document.bytes("world").ok()?;
        let intact = format!("{:08x}", crc32fast::hash(&bytes)) == self.document.text("hash");
        (self.summary.rules == RULES_ID && intact).then(|| World::deserialize_bin(&bytes).ok())?
    }

    fn checkpoint(&self) -> Result<Checkpoint, ReadError> {
        let document = &self.document;
        let weapons = read_counts::<WeaponId, u8, { WeaponId::COUNT }>(document, "weapons")?;
        let passives = read_counts::<PassiveId, u8, { PassiveId::COUNT }>(document, "passives")?;
        let modified = |entry: &str| {
            let (weapon, modifier) = entry.split_once(':').unwrap_or((entry, ""));
            Ok((WeaponId::parse(weapon)?, ModId::parse(modifier)?))
        };
        Ok(Checkpoint {
            tick: self.summary.ticks,
            hull: document.number::<u32>("hull")? as f32,
            level: document.number("xp-level")?,
            kills: self.summary.kills,
            credits: document.number("credits")?,
            boss_slain: document.number::<u8>("boss-slain")? > 0,
            items: Item::all().zip(weapons.into_iter().chain(passives)).filter(|held| held.1 > 0).collect(),
            evolved: read_set::<WeaponId>(document, "evolved")?.iter().collect(),
            mods: document.list("mods", modified)?,
            route: super::route::read(document)?,
        })
    }
}
