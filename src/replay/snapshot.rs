//! A battle in progress, as text.

use super::fields::{key_of, read_counts, read_set};
use super::{Recorder, Replay, Summary, summary};
use crate::base::document::{Document, Format, ReadError};
use crate::content::{FormId, FusionId, ModId, PassiveId, Table, WeaponId};
use crate::sim::{Checkpoint, Item, Plan, PlayerCheckpoint, PlayerId, World};

pub const FORMAT: Format = Format { kind: "snapshot", version: 2, most_bytes: 2_000_000, has_bytes: true };
/// A checksum of the simulation's source, from `build.rs`. Only a build with the same can read a world's bytes.
const LAYOUT: &str = env!("ROGUECRAFT_LAYOUT");
/// No battle gets this far, and a checkpoint that claims more must still have room to count on.
const MOST_COUNTED: u32 = 1_000_000_000;

/// `serial` is the number of battles that the profile had finished when this one began.
pub fn snapshot(plan: &Plan, world: &World, recorder: Option<&Recorder>, serial: u32) -> String {
    let mut document = Document::default();
    summary::write(&mut document, plan, world);
    super::expedition::write_haven(&mut document, world);
    document.set("serial", serial);
    if let Some(recorder) = recorder {
        recorder.write(&mut document);
    }
    document.set("layout", LAYOUT);
    document.set_bytes("world", &world.to_bytes());
    document.write(FORMAT)
}

pub struct Snapshot {
    pub plan: Plan,
    pub serial: u32,
    pub summary: Summary,
    document: Document,
}

pub struct Restored {
    pub world: World,
    /// To go on recording, if the battle is on record from its start.
    pub recorder: Option<Recorder>,
    /// Otherwise it has only the clock, hull and build of the battle that was saved.
    pub is_exact: bool,
}

impl Snapshot {
    /// For a battle from elsewhere. A world's bytes are believed as they are, so its recording must serve.
    pub fn untrusted_text(mut document: Document) -> String {
        document.remove("world");
        document.remove("layout");
        document.rewrite(FORMAT)
    }

    pub fn read(text: &str) -> Result<Snapshot, ReadError> {
        let document = Document::read(text, FORMAT)?;
        let (plan, summary) = (summary::read_plan(&document)?, Summary::read(&document)?);
        Ok(Snapshot { plan, serial: document.number("serial")?, summary, document })
    }

    /// The very world, from its bytes or else by playing its recording. Failing both, its checkpoint.
    pub fn restore(&self) -> Result<Restored, ReadError> {
        let has_its_rules = self.plan.rules.id() == self.summary.rules;
        Ok(match has_its_rules.then(|| self.read_world().or_else(|| self.replay_world())).flatten() {
            Some(world) => {
                Restored { world, recorder: Recorder::read(&self.document).ok().flatten(), is_exact: true }
            }
            None => Restored {
                world: self.checkpoint()?.resume(self.plan.setup()),
                recorder: None,
                is_exact: false,
            },
        })
    }

    fn read_world(&self) -> Option<World> {
        let bytes = self.document.bytes("world").ok().filter(|_| self.document.text("layout") == LAYOUT)?;
        World::from_bytes(self.plan.setup(), &bytes)
    }

    fn replay_world(&self) -> Option<World> {
        Replay::of(self.document.clone()).ok()?.play().ok()
    }

    fn checkpoint(&self) -> Result<Checkpoint, ReadError> {
        let document = &self.document;
        let count = |key| document.number(key).map(|count: u32| count.min(MOST_COUNTED));
        let players = [PlayerId::FIRST].into_iter().chain(self.plan.partner.map(|_| PlayerId::SECOND));
        Ok(Checkpoint {
            tick: count("ticks")?,
            kills: count("kills")?,
            credits: count("credits")?,
            boss_slain: document.number::<u8>("boss-slain")? > 0,
            is_in_overtime: self.summary.overtime_ticks.is_some(),
            players: players.map(|player| read_player(document, player)).collect::<Result<_, _>>()?,
            expedition: super::expedition::read(document)?,
        })
    }
}

fn read_player(document: &Document, player: PlayerId) -> Result<PlayerCheckpoint, ReadError> {
    let key = |key| key_of(player, key);
    let weapons = read_counts::<WeaponId, u8, { WeaponId::COUNT }>(document, &key("weapons"))?;
    let passives = read_counts::<PassiveId, u8, { PassiveId::COUNT }>(document, &key("passives"))?;
    let modified = |entry: &str| {
        let (weapon, modifier) = entry.split_once(':').unwrap_or((entry, ""));
        Ok((WeaponId::parse(weapon)?, ModId::parse(modifier)?))
    };
    Ok(PlayerCheckpoint {
        hull: document.number::<u32>(&key("hull"))? as f32,
        level: document.number(&key("xp-level"))?,
        items: Item::all().zip(weapons.into_iter().chain(passives)).filter(|held| held.1 > 0).collect(),
        evolved: read_set::<WeaponId>(document, &key("evolved"))?.iter().collect(),
        forms: document.list(&key("forms"), FormId::parse)?,
        fusions: document.list(&key("fusions"), FusionId::parse)?,
        mods: document.list(&key("mods"), modified)?,
        holdings: super::expedition::read_holdings(document, player)?,
    })
}
