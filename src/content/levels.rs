//! The campaign: its levels, each in a zone of its own.

use super::EnemyId::{self, *};
use super::{
    Act, Chunk, Deed, FeatureId, Mix, Role, Rules, SetPieceId, TICKS_PER_SECOND, Table, Trait, ZoneRuleId,
    chunks,
};
use crate::base::Text;
use crate::base::document::excerpt;
use crate::base::lerp;

#[derive(Debug)]
pub struct Level {
    pub name: Text,
    pub seconds: u32,
    /// This multiplies the enemies' hull and XP, and raises their damage.
    pub difficulty: f32,
    /// The credits for a win.
    pub reward: u32,
    /// The enemies' hull doubles in this many seconds. It is longer in a longer level, where builds grow more slowly.
    pub doubling_seconds: f32,
    /// How many more times the enemies' hull doubles over the last minute. It is negative where the finale's horde is
    /// hard enough already.
    pub last_minute_doublings: f32,
    /// Over the same time, the multiplier of the enemies' damage rises from one to this.
    pub last_minute_damage: f32,
    /// In a battle with poker hands, the enemies' hull doubles this many more times by the end, to match the relics
    /// that the hands win.
    pub hand_doublings: f32,
    /// How long before the end the boss arrives.
    pub boss_seconds: u32,
    /// How many enemies the director keeps in view: at 0:20, at 1:00, when the boss comes, and at the end.
    pub crowd: [f32; 4],
    /// This multiplies the rate at which repair kits, magnets and shields drift in.
    pub supplies: f32,
    /// This multiplies the enemies' hull when two ships fly. It is tuned for each level, since a second ship
    /// helps more in some.
    pub coop_hull: f32,
    /// This multiplies the enemies' hull in a Daily Deal in this zone.
    pub daily_hull: f32,
    pub zone: Zone,
}

#[derive(Debug)]
pub struct Zone {
    /// The zone's name.
    pub place: Text,
    /// The zone's dark colour and its pale one, as 0xRRGGBB.
    pub palette: [u32; 2],
    pub landscape: Landscape,
    /// The glyphs that stream past in the background: the far ones, and the near ones.
    pub dust: [&'static str; 2],
    /// The zone's own enemies. Each run draws two or three of them.
    pub signature: [EnemyId; 5],
    /// The enemies of the zone's surges. If this is empty, `Stage::surges` is used.
    pub surges: Mix,
    pub flocks: [EnemyId; 2],
    pub rule: Option<ZoneRuleId>,
    /// Each run draws one of these.
    pub set_pieces: &'static [SetPieceId],
    pub boss: EnemyId,
    /// The small maps from which the zone's terrain is assembled.
    pub chunks: &'static [Chunk],
    /// Each run draws one of these variants of the terrain.
    pub variants: [Variant; 2],
}

impl Zone {
    /// The ids of all that is the zone's own: its enemies, terrain, rule and boss. That leaves out its flocks, and
    /// whatever the stream brings to every zone.
    pub fn natives(&self, rules: &Rules) -> Vec<&'static str> {
        let mut enemies = self.signature.to_vec();
        enemies.extend(self.surges.iter().map(|&(kind, _)| kind));
        enemies.push(self.boss);
        enemies.extend(enemies.clone().into_iter().flat_map(summoned_by));
        let is_streamed =
            |kind| rules.director.stages.iter().flat_map(|stage| stage.stream).any(|row| row.0 == kind);
        enemies.retain(|&kind| !is_streamed(kind) || self.signature.contains(&kind));
        let is_laid = |kind: &FeatureId| self.chunks.concat().concat().contains(char::from(kind.sign));
        let stand_ins = self.variants.iter().filter_map(|variant| Some(variant.swap?.1));
        let in_set_pieces =
            self.set_pieces.iter().flat_map(|piece| piece.row().script).filter_map(|step| match step.deed {
                Deed::Strike(kind, _) | Deed::Feature(kind) => Some(kind),
                _ => None,
            });
        let features = rules.all_features().filter(is_laid).chain(stand_ins).filter(|kind| kind.is_hostile());
        let mut ids: Vec<_> = enemies.into_iter().map(|kind| kind.known_as().id()).collect();
        ids.extend(features.chain(in_set_pieces).map(Table::id).chain(self.rule.map(Table::id)));
        ids.sort_unstable();
        ids.dedup();
        ids
    }
}

/// The enemies that one of this kind brings in, by its phases, its death or its barrages.
fn summoned_by(kind: EnemyId) -> impl Iterator<Item = EnemyId> {
    let kind = kind.row();
    let on_death =
        kind.traits.iter().filter_map(|held| if let Trait::OnDeath(act) = held { Some(*act) } else { None });
    let phases = if let Role::Boss(body) = kind.role { &body.phases[..] } else { &[] };
    let barrages = phases.iter().flat_map(|phase| phase.barrages).map(|barrage| barrage.act);
    let acts = kind.phases.iter().filter_map(|phase| phase.act).chain(on_death).chain(barrages);
    acts.filter_map(|act| if let Act::Summon(summoned, _) = act { Some(summoned) } else { None })
}

/// What a zone's scenery shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    Planet,
    Storm,
    Wrecks,
    Hive,
    Star,
    Table,
}

#[derive(Debug)]
pub struct Variant {
    pub name: Text,
    /// The number of empty rows between chunks.
    pub gap_rows: u8,
    /// Wherever a chunk has the first feature, the second is laid instead.
    pub swap: Option<(FeatureId, FeatureId)>,
}

const fn variants(
    plain_name: Text,
    gap_rows: u8,
    swapped_name: Text,
    swap: (FeatureId, FeatureId),
) -> [Variant; 2] {
    [
        Variant { name: plain_name, gap_rows, swap: None },
        Variant { name: swapped_name, gap_rows, swap: Some(swap) },
    ]
}

table!(LevelId => Level {
    FirstContact "first-contact" => FIRST_CONTACT,
    RisingStorm "rising-storm" => RISING_STORM,
    OverwhelmingForce "overwhelming-force" => OVERWHELMING_FORCE,
    EndlessSwarm "endless-swarm" => ENDLESS_SWARM,
    Inferno "inferno" => INFERNO,
});

impl LevelId {
    pub fn number(self) -> u8 {
        self.index() as u8
    }

    pub fn next(self) -> Option<LevelId> {
        LevelId::ALL.get(self.index() + 1).copied()
    }

    /// The credits for the level's crown, which each ship earns once, by killing the boss and winning. They grow with
    /// the number of `holders`, the ships that have the crown already, so that credits come slowly in the first hour
    /// and a new ship earns back its price.
    pub fn crown(self, holders: usize) -> u32 {
        (10.0 * self.difficulty).round() as u32 * (holders as u32 + 1).min(5)
    }

    pub fn ticks(self) -> u32 {
        self.seconds * TICKS_PER_SECOND
    }

    /// This rises from zero to one between 75 and 30 seconds before the end.
    fn last_minute_share(self, seconds: f32) -> f32 {
        ((seconds + 75.0 - self.seconds as f32) / 45.0).clamp(0.0, 1.0)
    }

    /// The multiplier of the enemies' listed hull at this time.
    pub fn health_at(self, seconds: f32) -> f32 {
        let doublings =
            seconds / self.doubling_seconds + self.last_minute_doublings * self.last_minute_share(seconds);
        self.difficulty * libm::exp2f(doublings)
    }

    /// What the level's last minute multiplies the enemies' damage by at this time.
    pub fn last_minute_damage_at(self, seconds: f32) -> f32 {
        lerp(1.0, self.last_minute_damage, self.last_minute_share(seconds))
    }

    /// How many enemies the director keeps in view at this time. The finale's figure holds for the last half
    /// minute.
    pub fn crowd_at(self, seconds: f32) -> f32 {
        let [opening, first_minute, boss, finale] = self.crowd;
        let end = self.seconds as f32;
        let boss_due = (self.seconds - self.boss_seconds) as f32;
        let points = [
            (20.0, opening),
            (60.0, first_minute),
            (boss_due, boss),
            (end - 40.0, boss),
            (end - 28.0, finale),
        ];
        let (mut from_seconds, mut from_crowd) = (0.0, opening / 2.0);
        for (to_seconds, to_crowd) in points {
            if seconds < to_seconds {
                return lerp(from_crowd, to_crowd, (seconds - from_seconds) / (to_seconds - from_seconds));
            }
            (from_seconds, from_crowd) = (to_seconds, to_crowd);
        }
        finale
    }

    /// Parses a level's number. The error names the valid choices.
    pub fn from_number(text: &str) -> Result<LevelId, String> {
        let level = text.parse().ok().and_then(|number: usize| LevelId::ALL.get(number));
        level.copied().ok_or_else(|| {
            let numbers: Vec<_> = LevelId::all().map(|level| level.number().to_string()).collect();
            t!("'{text}' is not one of {choices}", text = excerpt(text), choices = numbers.join(", "))
                .to_string()
        })
    }
}

const FIRST_CONTACT: Level = Level {
    name: t!("First Contact"),
    seconds: 180,
    difficulty: 1.0,
    reward: 100,
    doubling_seconds: 41.5,
    last_minute_doublings: -0.25,
    last_minute_damage: 1.2,
    hand_doublings: 0.7,
    boss_seconds: 50,
    crowd: [40.0, 205.0, 320.0, 420.0],
    supplies: 1.0,
    coop_hull: 1.65,
    daily_hull: 1.3,
    zone: Zone {
        place: t!("Open space"),
        palette: [0x14307a, 0x9fb4e8],
        landscape: Landscape::Planet,
        dust: [".", "'"],
        signature: [Picket, Splitter, Bomber, Crusher, Mimic],
        surges: &[],
        flocks: [Minnow, Gnat],
        rule: None,
        set_pieces: &[SetPieceId::MeteorShower, SetPieceId::Checkpoints],
        boss: Warden,
        chunks: chunks::OPEN_SPACE,
        variants: variants(t!("Quiet drift"), 6, t!("Broken belt"), (FeatureId::Rock, FeatureId::Asteroid)),
    },
};

const RISING_STORM: Level = Level {
    name: t!("Rising Storm"),
    seconds: 240,
    difficulty: 1.3,
    reward: 150,
    doubling_seconds: 55.5,
    last_minute_doublings: 2.35,
    last_minute_damage: 1.8,
    hand_doublings: 1.6,
    boss_seconds: 66,
    crowd: [55.0, 206.0, 322.0, 560.0],
    supplies: 2.0,
    coop_hull: 1.65,
    daily_hull: 1.4,
    zone: Zone {
        place: t!("A storm between the stars"),
        palette: [0x0a5468, 0x8fd8e8],
        landscape: Landscape::Storm,
        dust: ["'", "|"],
        signature: [Phantom, Siren, Sniper, Picket, Thief],
        surges: &[(Kite, 4.0)],
        flocks: [Eddy, Petrel],
        rule: Some(ZoneRuleId::Current),
        set_pieces: &[SetPieceId::Hurricane, SetPieceId::DryLightning],
        boss: StormEye,
        chunks: chunks::MIST_BANKS,
        variants: variants(t!("Thunderhead"), 3, t!("Deep fog"), (FeatureId::IonCloud, FeatureId::Mist)),
    },
};

const OVERWHELMING_FORCE: Level = Level {
    name: t!("Overwhelming Force"),
    seconds: 300,
    difficulty: 1.6,
    reward: 200,
    doubling_seconds: 42.0,
    last_minute_doublings: 1.5,
    last_minute_damage: 2.4,
    hand_doublings: 1.0,
    boss_seconds: 66,
    crowd: [60.0, 207.0, 335.0, 560.0],
    supplies: 1.25,
    coop_hull: 1.4,
    daily_hull: 1.5,
    zone: Zone {
        place: t!("A fleet's wreck field"),
        palette: [0x0c4a58, 0xd0c4a4],
        landscape: Landscape::Wrecks,
        dust: [".", ",'"],
        signature: [Mirror, Carrier, Sniper, Sentinel, Crusher],
        surges: &[(Gunboat, 4.0)],
        flocks: [Lamprey, Rivet],
        rule: Some(ZoneRuleId::Hulks),
        set_pieces: &[SetPieceId::Trench, SetPieceId::PowderConvoy],
        boss: Dreadnought,
        chunks: chunks::WRECK_FIELD,
        variants: variants(
            t!("Graveyard"),
            3,
            t!(in "variant of a zone", "Minefield"),
            (FeatureId::Rock, FeatureId::Mine),
        ),
    },
};

const ENDLESS_SWARM: Level = Level {
    name: t!("Endless Swarm"),
    seconds: 360,
    difficulty: 2.0,
    reward: 300,
    doubling_seconds: 45.8,
    last_minute_doublings: 1.6,
    last_minute_damage: 2.2,
    hand_doublings: 1.0,
    boss_seconds: 66,
    crowd: [65.0, 208.0, 385.0, 680.0],
    supplies: 1.0,
    coop_hull: 1.2,
    daily_hull: 1.35,
    zone: Zone {
        place: t!("The inside of a hive"),
        palette: [0x1e5a1c, 0xa8d890],
        landscape: Landscape::Hive,
        dust: [".", ":"],
        signature: [Weaver, Splitter, Necromancer, Carrier, Mimic],
        surges: &[(Hornet, 4.0)],
        flocks: [Grub, Locust],
        rule: Some(ZoneRuleId::Comb),
        set_pieces: &[SetPieceId::HoneyFlow, SetPieceId::Swarming],
        boss: BroodMother,
        chunks: chunks::HIVE,
        variants: variants(t!("Spore season"), 3, t!("Hatchery"), (FeatureId::Rock, FeatureId::Nest)),
    },
};

const INFERNO: Level = Level {
    name: t!("Inferno"),
    seconds: 420,
    difficulty: 2.5,
    reward: 400,
    doubling_seconds: 50.8,
    last_minute_doublings: 6.0,
    last_minute_damage: 6.5,
    hand_doublings: 1.85,
    boss_seconds: 66,
    crowd: [70.0, 209.0, 440.0, 900.0],
    supplies: 1.3,
    coop_hull: 1.8,
    daily_hull: 1.2,
    zone: Zone {
        place: t!("A star's edge"),
        palette: [0x7a4c04, 0xf0c880],
        landscape: Landscape::Star,
        dust: [".", "'"],
        signature: [MagmaBarge, Necromancer, Phantom, Sentinel, Siren],
        surges: &[(Salamander, 4.0)],
        flocks: [Flare, Cinder],
        rule: Some(ZoneRuleId::Flares),
        set_pieces: &[SetPieceId::SolarStorm, SetPieceId::Firewalk],
        boss: SunEater,
        chunks: chunks::STARS_EDGE,
        variants: variants(
            t!(in "variant of a zone", "Corona"),
            3,
            t!("Meltdown"),
            (FeatureId::Rock, FeatureId::Lava),
        ),
    },
};

/// The zone of the Dealer's battle. It belongs to no level, so only its look, its flocks and its boss are used.
pub static DEALERS_TABLE: Zone = Zone {
    place: t!("The Dealer's table"),
    palette: [0x0c5030, 0xd8e8c0],
    landscape: Landscape::Table,
    flocks: [Minnow, Cinder],
    boss: Dealer,
    ..FIRST_CONTACT.zone
};
