//! The checksums that tell one run from another. They must never depend on how the world is laid out in memory.

use crc32fast::Hasher;

use super::{Outcome, World};
use crate::base::Vec2;
use crate::content::Table;
use crate::sim::{Fate, Player, Prompt, Source};

fn checksum(id: &str, words: impl IntoIterator<Item = u32>) -> u32 {
    let mut hasher = Hasher::new();
    hasher.update(id.as_bytes());
    for word in words {
        hasher.update(&word.to_le_bytes());
    }
    hasher.finalize()
}

/// The checksum of one thing on the field: its kind, its place, and one figure such as its hull.
fn hash_thing(id: &str, pos: Vec2, amount: f32) -> u32 {
    checksum(id, [pos.x, pos.y, amount].map(f32::to_bits))
}

/// Combines checksums whatever their order, since no player can see the order of a pool's rows.
fn in_any_order(checksums: impl Iterator<Item = u32>) -> u32 {
    checksums.fold(0, u32::wrapping_add)
}

fn hash_player(player: &Player) -> u32 {
    let ship = player.ship();
    let build = player.build();
    let progress = player.progress();
    let weapons = build.weapons.iter().map(|held| {
        let modifier = checksum(held.modifier.map_or("", Table::id), []);
        let damage = player.damage_by(Source::Weapon(held.id)) as u32;
        let form_and_fusion = [held.form.map(Table::id), held.fusion.map(Table::id)].into_iter().flatten();
        let figures = [held.level.into(), held.evolved.into(), modifier, damage];
        checksum(held.id.id(), figures.into_iter().chain(form_and_fusion.map(|id| checksum(id, []))))
    });
    let passives = build.passives.iter().map(|&(id, level)| checksum(id.id(), [level.into()]));
    let relics =
        build.relics.iter().map(|held| checksum(held.id.id(), [held.tier.into(), held.cursed.into()]));
    let offer = if let Some(Prompt::Cards(offer)) = player.prompt() { Some(offer) } else { None };
    let cards = offer.into_iter().flat_map(|offer| offer.cards()).map(|card| checksum(card.id(), []));
    let figures = [
        hash_thing("", ship.pos, ship.hull),
        ship.max_hull.to_bits(),
        ship.shields.into(),
        ship.keys.into(),
        ship.combo,
        progress.level,
        progress.xp.to_bits(),
    ];
    let revival = player.is_down().then(|| player.revival().to_bits()).filter(|&bits| bits != 0);
    let hand = player.poker().held.iter().map(|card| checksum(card.letter(), [card.suit() as u32]));
    let words = figures
        .into_iter()
        .chain(hand)
        .chain(revival)
        .chain(weapons)
        .chain(passives)
        .chain(relics)
        .chain(cards);
    checksum(player.ship_id().id(), words)
}

impl World {
    /// A checksum of what a player could observe: the clock, the ships and their builds, and all that is on
    /// the field.
    pub fn hash(&self) -> u32 {
        let field = self.field();
        let tally = self.tally();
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
            in_any_order(
                self.enemies().rows().map(|enemy| hash_thing(enemy.kind.id(), enemy.pos, enemy.hull)),
            ),
            in_any_order(self.shots().rows().map(|shot| hash_thing(shot.kind.id(), shot.pos, shot.radius))),
            in_any_order(self.allies().rows().map(|ally| hash_thing(ally.kind.id(), ally.pos, 0.0))),
            in_any_order(field.hostile_shots().rows().map(|shot| hash_thing("", shot.pos, 0.0))),
            in_any_order(field.marks().rows().map(|mark| hash_thing("", mark.from, mark.radius))),
            in_any_order(
                field.pickups().rows().map(|pickup| hash_thing(pickup.kind.id(), pickup.pos, pickup.value)),
            ),
            in_any_order(
                field
                    .terrain()
                    .features()
                    .rows()
                    .map(|feature| hash_thing(feature.kind.id(), feature.pos, 0.0)),
            ),
        ];
        let boss = self.enemies().boss().map(|boss| {
            let glyphs = boss.glyphs().rows().filter(|glyph| glyph.fate == Fate::Standing);
            in_any_order(glyphs.map(|glyph| hash_thing("", glyph.pos, glyph.health)))
        });
        checksum(result, figures.into_iter().chain(boss).chain(self.players().iter().map(hash_player)))
    }

    /// A checksum of a few values that any divergence soon reaches, which is cheap enough to take all through
    /// a battle. Released replays hold it, so it can never change.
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
