//! The part of a summary that says where an expedition is, and what a ship has gathered.

use super::fields::{key_of, read_counts, read_set, write_counts};
use crate::base::document::{Document, ReadError, named_number};
use crate::content::{LevelId, RelicId, SectorId, ShrineId, TOP_TIER, Table};
use crate::sim::{
    ExpeditionCheckpoint, HeldRelic, Holdings, Player, PlayerId, RoutePosition, SectorProgress, World,
};

pub fn write(document: &mut Document, world: &World) {
    let Some(expedition) = world.expedition() else { return };
    let at = expedition.at();
    document.set("zone", expedition.zone().id());
    document.set_list("second-zone", at.second_zone.map(LevelId::id));
    document.set("stage", at.stage);
    document.set("step", at.step);
    document.set("loops", at.loops);
    document.set("sectors", at.sectors);
    document.set("deepest", at.deepest);
    document.set("zones-cleared", expedition.zones_cleared());
    document.set("stop", expedition.progress(world.player()).id());
}

pub fn write_holdings(document: &mut Document, player: &Player) {
    let (key, ship, relics) = (|key| key_of(player.id(), key), player.ship(), &player.build().relics);
    document.set(&key("keys"), ship.keys);
    document.set(&key("plates"), ship.plates);
    document.set(&key("golden-shields"), ship.golden_shields);
    document.set_list(&key("relics"), relics.iter().map(|held| format!("{}:{}", held.id.id(), held.tier)));
    document.set_list(&key("cursed"), relics.iter().filter(|held| held.cursed).map(|held| held.id.id()));
    let growth: Vec<u16> = RelicId::all().map(|id| player.build().growth_of(id)).collect();
    write_counts::<RelicId, _>(document, &key("growth"), &growth);
}

/// Writes the shop or shrine that the ship is in, for a snapshot only. It can't be part of the summary, since a replay
/// is checked against its summary, and released replays lack these fields.
pub fn write_shop_or_shrine(document: &mut Document, world: &World) {
    let Some(expedition) = world.expedition() else { return };
    let altar = expedition.altar().map(|altar| format!("{}:{}", altar.shrine.id(), altar.uses));
    document.set_list("haven", expedition.shop_or_shrine(world.player()).map(SectorId::id));
    document.set_list("altar", altar);
}

pub fn read(document: &Document) -> Result<Option<ExpeditionCheckpoint>, ReadError> {
    if document.text("zone").is_empty() {
        return Ok(None);
    }
    Ok(Some(ExpeditionCheckpoint {
        zone: document.get("zone", LevelId::parse)?,
        at: RoutePosition {
            stage: document.number("stage")?,
            step: document.number("step")?,
            loops: document.number("loops")?,
            sectors: document.number::<u16>("sectors")?.into(),
            deepest: document.number("deepest")?,
            second_zone: read_set(document, "second-zone")?.iter().next(),
        },
        zones_cleared: document.number::<u16>("zones-cleared")?.into(),
        progress: document.get("stop", SectorProgress::parse)?,
        shop_or_shrine: document.list("haven", SectorId::parse)?.pop(),
        altar: document.list("altar", |entry| named_number(entry, ShrineId::parse))?.pop(),
    }))
}

pub fn read_holdings(document: &Document, player: PlayerId) -> Result<Holdings, ReadError> {
    let key = |key| key_of(player, key);
    let cursed = document.list(&key("cursed"), RelicId::parse)?;
    let growth = read_counts::<RelicId, u16, { RelicId::COUNT }>(document, &key("growth"))?;
    let relic = |(id, tier): (RelicId, u8)| {
        let mut held = HeldRelic::new(id, tier.clamp(1, TOP_TIER));
        held.cursed = cursed.contains(&id);
        (held, growth[id.index()])
    };
    let relics = document.list(&key("relics"), |entry| named_number(entry, RelicId::parse))?;
    Ok(Holdings {
        keys: document.number(&key("keys"))?,
        plates: document.number(&key("plates"))?,
        golden_shields: document.number(&key("golden-shields"))?,
        relics: relics.into_iter().map(relic).collect(),
    })
}
