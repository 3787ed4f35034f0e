//! What tells one run from another. It must never depend on how the world is laid out in memory.

use crc32fast::Hasher;

use super::{Outcome, World};
use crate::base::Vec2;
use crate::content::Table;
use crate::sim::{Fate, Player, Prompt, Source};

fn checksum(id: &str, words: impl IntoIterator<Item = u32>) -> u32 {
    let mut hasher = Hasher::new();
    hasher.update(id.as_bytes());
    words.into_iter().for_each(|word| hasher.update(&word.to_le_bytes()));
    hasher.finalize()
}

fn body(id: &str, pos: Vec2, amount: f32) -> u32 {
    checksum(id, [pos.x, pos.y, amount].map(f32::to_bits))
}

/// Nobody can see in which order a pool holds its rows.
fn in_any_order(checksums: impl Iterator<Item = u32>) -> u32 {
    checksums.fold(0, u32::wrapping_add)
}

fn hash_player(player: &Player) -> u32 {
    let (ship, build, progress) = (player.ship(), player.build(), player.progress());
    let weapons = build.weapons.iter().map(|held| {
        let modifier = checksum(held.modifier.map_or("", Table::id), []);
        let damage = player.damage_by(Source::Weapon(held.id)) as u32;
        let shapes = [held.form.map(Table::id), held.fusion.map(Table::id)].into_iter().flatten();
        let figures = [held.level.into(), held.evolved.into(), modifier, damage];
        checksum(held.id.id(), figures.into_iter().chain(shapes.map(|id| checksum(id, []))))
    });
    let passives = build.passives.iter().map(|&(id, level)| checksum(id.id(), [level.into()]));
    let relics =
        build.relics.iter().map(|held| checksum(held.id.id(), [held.tier.into(), held.cursed.into()]));
    let offer = if let Some(Prompt::Cards(offer)) = player.prompt() { Some(offer) } else { None };
    let cards = offer.into_iter().flat_map(|offer| offer.cards()).map(|card| checksum(card.id(), []));
    let figures = [
        body("", ship.pos, ship.hull),
        ship.max_hull.to_bits(),
        ship.shields.into(),
        ship.keys.into(),
        ship.combo,
        progress.level,
        progress.xp.to_bits(),
    ];
    let revival = player.is_down().then(|| player.revival().to_bits()).filter(|&bits| bits != 0);
    checksum(
        player.ship_id().id(),
        figures.into_iter().chain(revival).chain(weapons).chain(passives).chain(relics).chain(cards),
    )
}

impl World {
    /// Of what a player could observe: the clock, the ships and their builds, and all that is on the field.
    pub fn hash(&self) -> u32 {
        let (field, tally) = (self.field(), self.tally());
        let result = match self.outcome() {
            None => "",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost(cause)) => cause.id(),
        };
        let figures = [
            self.tick(),
            tally.kills,
            tally.credits,
            self.expedition().map_or(0, |expedition| expedition.at().sectors),
            in_any_order(self.enemies().rows().map(|enemy| body(enemy.kind.id(), enemy.pos, enemy.hull))),
            in_any_order(self.shots().rows().map(|shot| body(shot.kind.id(), shot.pos, shot.radius))),
            in_any_order(self.allies().rows().map(|ally| body(ally.kind.id(), ally.pos, 0.0))),
            in_any_order(field.hostile_shots().rows().map(|shot| body("", shot.pos, 0.0))),
            in_any_order(field.marks().rows().map(|mark| body("", mark.from, mark.radius))),
            in_any_order(
                field.pickups().rows().map(|pickup| body(pickup.kind.id(), pickup.pos, pickup.value)),
            ),
            in_any_order(
                field.terrain().features().rows().map(|feature| body(feature.kind.id(), feature.pos, 0.0)),
            ),
        ];
        let boss = self.enemies().boss().map(|boss| {
            let glyphs = boss.glyphs().rows().filter(|glyph| glyph.fate == Fate::Standing);
            in_any_order(glyphs.map(|glyph| body("", glyph.pos, glyph.health)))
        });
        checksum(result, figures.into_iter().chain(boss).chain(self.players().iter().map(hash_player)))
    }

    /// Of a few values that any divergence soon reaches; cheap enough to take all through a battle.
    /// Released replays hold it, so it can never change.
    pub fn fingerprint(&self) -> u16 {
        let ships = self.players().iter().flat_map(|player| {
            let ship = player.ship();
            [ship.pos.x, ship.pos.y, ship.hull, player.progress().xp].map(f32::to_bits)
        });
        let random = &self.state.random;
        let streams = [&random.spawns, &random.combat, &random.offers].map(|stream| stream.clone().bits());
        checksum("", ships.chain(streams)) as u16
    }
}
