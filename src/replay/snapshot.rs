//! A battle in progress, as text.

use super::fields::{key_of, read_counts, read_set};
use super::{Recorder, Replay, Restoration, Restored, Summary, summary};
use crate::base::document::{Document, Format, ReadError};
use crate::content::{FormId, FusionId, ModId, PassiveId, PokerCard, RelicId, Table, WeaponId};
use crate::sim::{Checkpoint, Item, Plan, PlayerCheckpoint, PlayerId, World};

pub const FORMAT: Format = Format { kind: "snapshot", version: 3, most_bytes: 3_000_000, has_bytes: true };
/// A hash of the simulation's code, from `build.rs`. Only a build with the same hash can read a saved world's bytes.
const LAYOUT_HASH: &str = env!("ROGUECRAFT_LAYOUT");
/// A checkpoint's counts are cut to this, which no battle reaches, so that counting on from them can't overflow.
const MOST_COUNTED: u32 = 1_000_000_000;

/// Writes a battle as text. `serial` comes from `Save::serial`, which changes once a battle's result is in the profile,
/// so that an old copy of the battle can't be paid twice.
pub fn snapshot(plan: &Plan, world: &World, recorder: Option<&Recorder>, serial: u32) -> String {
    let mut document = Document::default();
    summary::write(&mut document, plan, world);
    super::expedition::write_shop_or_shrine(&mut document, world);
    document.set("serial", serial);
    document.set("won", u8::from(world.is_sure_to_be_won()));
    if let Some(recorder) = recorder {
        recorder.write(&mut document);
    }
    document.set("layout", LAYOUT_HASH);
    document.set_bytes("world", &world.to_bytes());
    document.write(FORMAT)
}

#[derive(Clone)]
pub struct Snapshot {
    pub plan: Plan,
    /// The battle can be continued only while this equals `Save::serial` for its slot.
    pub serial: u32,
    pub summary: Summary,
    document: Document,
}

impl Snapshot {
    pub fn read(text: &str) -> Result<Snapshot, ReadError> {
        Snapshot::of(Document::read(text, FORMAT)?)
    }

    pub fn of(document: Document) -> Result<Snapshot, ReadError> {
        let (plan, summary) = (summary::read_plan(&document)?, Summary::read(&document)?);
        Ok(Snapshot { plan, serial: document.number("serial")?, summary, document })
    }

    /// The text for another device. It leaves out the world's bytes, because those are read without any check.
    pub fn portable_text(&self, serial: u32) -> String {
        let mut document = self.document.clone();
        for key in ["world", "layout", "serial"] {
            document.remove(key);
        }
        document.set("serial", serial);
        document.rewrite(FORMAT)
    }

    /// Whether both are expeditions, or neither is. One battle of each kind can be left unfinished.
    pub fn is_same_kind_as(&self, plan: &Plan) -> bool {
        self.plan.mode.expedition().is_some() == plan.mode.expedition().is_some()
    }

    /// What is left on a level's clock. An expedition has no clock.
    pub fn ticks_left(&self) -> Option<u32> {
        let level = self.plan.mode.level()?;
        Some(self.plan.setup().rules.ticks_of(level).saturating_sub(self.summary.ticks))
    }

    /// Whether the battle is won or in its rout, although its victory screen has yet to be shown. A snapshot from
    /// before format version 3 doesn't record this, so there a level is won if its clock has run out.
    pub fn is_won(&self) -> bool {
        self.summary.overtime_ticks.is_none()
            && (self.document.text("won") == "1" || self.ticks_left() == Some(0))
    }

    /// Restores the battle all at once, which may take seconds.
    pub fn restore(&self) -> Result<Restored, ReadError> {
        let mut restoration = Restoration::begin(self);
        loop {
            match restoration {
                Restoration::Playing(playback) => restoration = playback.advance(self, usize::MAX),
                Restoration::Done(restored) => return *restored,
            }
        }
    }

    /// The saved world, if this build wrote it.
    pub(super) fn world(&self) -> Option<World> {
        if self.document.text("layout") != LAYOUT_HASH || self.document.version() != FORMAT.version {
            return None;
        }
        World::from_bytes(self.plan.setup(), &self.document.bytes("world").ok()?)
    }

    fn has_recording(&self) -> bool {
        !self.document.text("steps").is_empty()
    }

    pub(super) fn recorder(&self) -> Option<Recorder> {
        Recorder::read(&self.document).ok().filter(|_| self.has_recording())
    }

    pub(super) fn replay(&self) -> Option<Result<Replay, ReadError>> {
        self.has_recording().then(|| Replay::of(self.document.clone()))
    }

    pub(super) fn checkpoint(&self) -> Result<Checkpoint, ReadError> {
        let document = &self.document;
        let count = |key| document.number(key).map(|count: u32| count.min(MOST_COUNTED));
        let players = [PlayerId::FIRST].into_iter().chain(self.plan.partner.map(|_| PlayerId::SECOND));
        Ok(Checkpoint {
            tick: count("ticks")?,
            kills: count("kills")?,
            score: count("score")?,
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
        hand: document.list(&key("hand"), PokerCard::parse)?,
        stake: document.list(&key("stake"), RelicId::parse)?.pop(),
        spades: document.number(&key("spades"))?,
        holdings: super::expedition::read_holdings(document, player)?,
    })
}
