//! What a tick tells the view and the sound.

use nanoserde::{DeBin, SerBin};

use super::{Card, PlayerId};
use crate::base::{Handle, Text, Vec2};
use crate::content::{
    EasterEggId, EnemyId, FeatureId, FusionId, Harm, Peak, PickupId, RelicId, SectorRuleId, SetPieceId,
    ShotId, ShrineId, Table, Tags, Voice, WeaponId, ZoneRuleId,
};

/// What is credited with damage to an enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, SerBin, DeBin)]
pub enum Source {
    Weapon(WeaponId),
    /// Allies that were raised by a perk, rather than converted by a weapon.
    Innate,
    /// The gun companion.
    Gunner,
    /// A relic's own attack. All relics share one `index`.
    Relic(RelicId),
    Ram,
    /// The ring that a combo sends out at each of the lengths in `rules.combo.steps`.
    Combo,
    /// The line between two ships.
    Line,
    /// Terrain, and the enemies' own explosions.
    #[default]
    Hazard,
}

impl Source {
    pub const COUNT: usize = WeaponId::COUNT + 7;

    pub fn all() -> impl Iterator<Item = Source> {
        WeaponId::all().map(Source::Weapon).chain([
            Source::Innate,
            Source::Gunner,
            Source::Relic(RelicId::default()),
            Source::Ram,
            Source::Hazard,
            Source::Combo,
            Source::Line,
        ])
    }

    pub(super) fn index(self) -> usize {
        match self {
            Source::Weapon(weapon) => weapon.index(),
            Source::Innate => WeaponId::COUNT,
            Source::Gunner => WeaponId::COUNT + 1,
            Source::Relic(_) => WeaponId::COUNT + 2,
            Source::Ram => WeaponId::COUNT + 3,
            Source::Hazard => WeaponId::COUNT + 4,
            Source::Combo => WeaponId::COUNT + 5,
            Source::Line => WeaponId::COUNT + 6,
        }
    }

    pub fn tags(self) -> Tags {
        match self {
            Source::Weapon(weapon) => weapon.tags,
            Source::Innate => Tags::CONTROL.and(Tags::MINION),
            Source::Gunner => Tags::PHYSICAL.and(Tags::MINION),
            Source::Relic(_) | Source::Ram | Source::Combo | Source::Line | Source::Hazard => Tags::NONE,
        }
    }
}

/// What is to blame for damage to the ship.
#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Cause {
    Enemy(EnemyId),
    Terrain(FeatureId),
    Rule(SectorRuleId),
    Zone(ZoneRuleId),
    /// The strikes that guard the shrine's altar.
    Shrine(ShrineId),
}

impl Default for Cause {
    fn default() -> Cause {
        Cause::Enemy(EnemyId::default())
    }
}

impl Cause {
    pub fn name(self) -> Text {
        match self {
            Cause::Enemy(kind) => kind.row().name,
            Cause::Terrain(kind) => kind.row().name,
            Cause::Rule(rule) => rule.row().name,
            Cause::Zone(rule) => rule.row().name,
            Cause::Shrine(shrine) => shrine.row().name,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Cause::Enemy(kind) => kind.known_as().id(),
            Cause::Terrain(kind) => kind.id(),
            Cause::Rule(rule) => rule.id(),
            Cause::Zone(rule) => rule.id(),
            Cause::Shrine(shrine) => shrine.row().cause_id,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Plague,
    Shock,
    FrozenSolid,
    Shatter,
    Steam,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Fired {
        voice: Voice,
        at: Vec2,
        source: Source,
    },
    /// One jump of a chain, such as lightning.
    Arc {
        from: Vec2,
        to: Vec2,
        source: Source,
    },
    /// A shot exploded.
    Burst {
        shot: ShotId,
        at: Vec2,
        radius: f32,
    },
    Hit {
        enemy: Handle,
        at: Vec2,
        damage: f32,
        critical: bool,
        source: Source,
    },
    /// A shot or a hit was stopped, and did no damage to a hull.
    Blocked {
        at: Vec2,
    },
    /// An enemy's plate or shield was used up.
    GuardBroken {
        at: Vec2,
    },
    Reacted {
        reaction: Reaction,
        at: Vec2,
    },
    Killed {
        kind: EnemyId,
        at: Vec2,
        elite: bool,
    },
    Converted {
        at: Vec2,
    },
    /// Something appeared or vanished inside the arena.
    Warped {
        at: Vec2,
    },
    /// The warning of an attack began.
    Warned {
        at: Vec2,
    },
    EnemyFired {
        at: Vec2,
    },
    /// A mark's warning ended, and it did its harm in one instant.
    MarkStruck {
        from: Vec2,
        to: Vec2,
        radius: f32,
        harm: Harm,
        by: Cause,
    },
    TerrainBroken {
        kind: FeatureId,
        at: Vec2,
    },
    /// A feature appeared inside the arena.
    Landed {
        at: Vec2,
    },
    /// A hulk's plate or a cell of the comb broke.
    Crumbled {
        at: Vec2,
    },
    /// A ship touched honey, and set the comb on fire.
    CombLit {
        at: Vec2,
    },
    /// The warning of a flare began.
    FlareWarned,
    /// A flare began to sweep the arena.
    Flared,
    SetPieceBegan(SetPieceId),
    /// A boss began to flash before the pattern of this name.
    PatternBegan(Text),
    FirstMet(EnemyId),
    /// A boss lost another third of its hull.
    BossEnraged {
        at: Vec2,
    },
    /// Some of a boss's glyphs were shot off in this tick.
    GlyphsBroke,
    /// This many of a boss's glyphs were cut loose in this tick.
    GlyphsFell(u16),
    /// The named part of a boss blew up or, if `part` is `None`, one of its explosive glyphs did.
    BlewUp {
        at: Vec2,
        part: Option<Text>,
    },
    /// In a rout, a fleeing flock was wiped out before it could escape.
    ShapeCaught {
        at: Vec2,
        score: u32,
    },
    EggFound {
        id: EasterEggId,
        at: Vec2,
    },
    Stolen {
        at: Vec2,
    },
    /// A thief dropped what it had stolen.
    Recovered {
        at: Vec2,
    },
    Hurt {
        damage: f32,
        by: Cause,
        from: Vec2,
    },
    ShieldSpent {
        from: Vec2,
    },
    ShieldGained,
    Dodged,
    Collected {
        kind: PickupId,
        value: f32,
    },
    /// The combo reached this length, which is one of those in `rules.combo.steps`.
    ComboStep(u32),
    /// A hit has ended a combo of this length.
    ComboLost(u32),
    NearMiss {
        at: Vec2,
    },
    /// The director sent a closing ring, a wall or an escorted elite.
    PeakBegan(Peak),
    /// A level-up found nothing left to upgrade, and paid credits instead.
    Overflowed {
        credits: u32,
    },
    Evolved(WeaponId),
    Fused(FusionId),
    /// A fifth card has completed a poker hand, which is now the last of `Tally::hands`.
    HandPlayed,
    /// A chest has given this card, which brought its item to this level.
    Prize(Card, u8),
    /// A lasso has closed a loop.
    Lassoed,
    /// A relic did something, and its name should be shown.
    RelicWorked(RelicId),
    /// A perk saved the ship from a fatal hit.
    Rescued,
    /// An `Effect::Chill` froze the enemies within this radius of the ship.
    Chilled {
        radius: f32,
    },
    /// The wave of this number began. The first is one.
    WaveBegan(u8),
    SectorCleared,
    GateTaken,
    /// The altar was used. The value says whether it granted its boon.
    AltarAnswered(bool),
    Bought,
    /// A ship was wrecked while the other flies on.
    Downed,
    Revived,
    Won,
    /// The last ship was wrecked, and the battle is lost.
    Destroyed,
}

/// One step's events, each with the player that it happened to, or else the first player.
/// When the list fills, the decorative events are dropped first.
#[derive(Debug)]
pub(crate) struct Events {
    list: Vec<Event>,
    players: Vec<PlayerId>,
}

impl Events {
    const CAPACITY: usize = 768;
    /// This many places are kept for the events that are not decorative.
    const RESERVED: usize = 128;

    pub(super) fn new() -> Events {
        Events { list: Vec::with_capacity(Events::CAPACITY), players: Vec::with_capacity(Events::CAPACITY) }
    }

    pub(super) fn push(&mut self, event: Event, player: PlayerId) {
        use Event::*;
        let decorative = matches!(
            event,
            Hit { .. }
                | Arc { .. }
                | Burst { .. }
                | Blocked { .. }
                | Crumbled { .. }
                | Reacted { .. }
                | Killed { .. }
                | Collected { .. }
        );
        let limit = if decorative { Events::CAPACITY - Events::RESERVED } else { Events::CAPACITY };
        if self.list.len() < limit {
            self.list.push(event);
            self.players.push(player);
        }
    }

    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.players.clear();
    }

    pub(super) fn as_slice(&self) -> &[Event] {
        &self.list
    }

    pub(super) fn get(&self, index: usize) -> (Event, PlayerId) {
        (self.list[index], self.players[index])
    }
}
