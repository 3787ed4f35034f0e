//! The parts of an expedition: its two modes, the kinds of sector, and the special rules of a `Challenge` sector, which
//! the game calls an Ordeal.

use std::fmt::{self, Display};

use super::{
    Effect, Peak, Perk, Rarity, Sprite, Stat, TICKS_PER_SECOND, Tint, Trigger, ZoneRuleId, fill, seconds,
};
use crate::base::Text;

/// This many sectors come before each zone's boss.
pub const SECTORS_IN_A_ZONE: u8 = 5;
pub const ZONES_IN_A_ROUTE: u8 = 4;
pub const SECTORS_IN_A_ROUTE: usize = ((SECTORS_IN_A_ZONE + 1) * ZONES_IN_A_ROUTE) as usize;

#[derive(Debug)]
pub struct ExpeditionRow {
    pub name: Text,
    /// Every win pays this, on top of the credits left unspent.
    pub prize: u32,
    /// These multiply the enemies' hull and damage.
    pub enemy_hull: f32,
    pub enemy_damage: f32,
    /// Whether late enemies come from the start, and bosses are fiercer.
    pub has_late_enemies: bool,
}

table!(ExpeditionId => ExpeditionRow {
    Expedition "expedition" => ExpeditionRow { name: t!("Expedition"), prize: 300, enemy_hull: 1.0, enemy_damage: 1.0, has_late_enemies: false },
    Nightmare "nightmare" => ExpeditionRow { name: t!("Nightmare"), prize: 600, enemy_hull: 2.0, enemy_damage: 1.5, has_late_enemies: true },
});

/// What clears a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Destroy this many waves of mixed enemies, each sent over this many ticks.
    Waves(u8, u16),
    /// Like `Waves`, but each wave is of one kind of enemy.
    Floods(u8, u16),
    /// Stay in the marked area for this many ticks.
    Hold(u16),
    /// Destroy the elite, which follows its escort by this many ticks.
    Elite(u16),
    /// Destroy the boss, which follows its escort by this many ticks.
    Boss(u16),
    Shop,
    Shrine,
}

#[derive(Debug)]
pub struct Sector {
    pub name: Text,
    pub art: Sprite,
    /// The glyph that stands for the sector on the route.
    pub sign: u8,
    pub(super) task: Text,
    pub goal: Goal,
    /// The lowest rarity that its reward can have.
    pub reward: Option<Rarity>,
    /// The rating from 0 to 3 that its gate shows.
    pub danger: u8,
    /// How many enemies come, as a multiple of those in a Wave sector.
    pub crowd: f32,
    /// The special formation that comes on top of the usual flocks, and the ticks from one to the next.
    pub peak: Option<(Peak, u16)>,
}

impl Sector {
    /// Describes the goal, briefly enough to fit a gate.
    pub fn task(&self) -> impl Display {
        fill(self.task, |key, out| match (key, self.goal) {
            ("seconds", Goal::Hold(ticks)) => (u32::from(ticks) / TICKS_PER_SECOND).fmt(out),
            ("waves", Goal::Waves(count, _)) => count.fmt(out),
            _ => Err(fmt::Error),
        })
    }
}

const fn art(tint: Tint, frames: &'static [&[&str]]) -> Sprite {
    Sprite::new(tint, 20.0, "", frames)
}

const WAVE: Sector = Sector {
    name: t!(in "sector", "Wave"),
    art: art(Tint::Red, &[&["<o> <o>", "V"], &["<O> <O>", "v"]]),
    sign: b'v',
    task: t!("Weave through a mixed force"),
    goal: Goal::Waves(1, seconds(44.0)),
    reward: Some(Rarity::Common),
    danger: 1,
    crowd: 1.0,
    peak: Some((Peak::ClosingRing, seconds(44.0))),
};

const HORDE: Sector = Sector {
    name: t!(in "sector", "Horde"),
    art: art(Tint::Rose, &[&["wmwmwmw", "mwmwm"], &["mwmwmwm", "wmwmw"]]),
    sign: b'w',
    task: t!("Find the gap in each wall"),
    goal: Goal::Floods(2, seconds(22.0)),
    reward: Some(Rarity::Rare),
    crowd: 1.3,
    danger: 2,
    peak: Some((Peak::Wall, seconds(5.5))),
};

const DEFENCE: Sector = Sector {
    name: t!(in "sector", "Defence"),
    art: art(Tint::Cold, &[&[".- -.", "| A |", "'- -'"], &[". - .", ": A :", "' - '"]]),
    sign: b'O',
    task: t!("Follow a ring for {seconds} s"),
    goal: Goal::Hold(seconds(60.0)),
    reward: Some(Rarity::Rare),
    crowd: 0.75,
    danger: 2,
    peak: Some((Peak::ClosingRing, seconds(13.0))),
};

const CHALLENGE: Sector = Sector {
    name: t!(in "sector", "Ordeal"),
    art: art(Tint::Fire, &[&["^", "/!\\", "'==='"], &["^", "/!\\", "'---'"]]),
    sign: b'!',
    task: t!("{waves} waves under a rule"),
    goal: Goal::Waves(3, seconds(14.5)),
    reward: Some(Rarity::Epic),
    danger: 3,
    crowd: 1.4,
    peak: None,
};

const ELITE: Sector = Sector {
    name: t!(in "sector", "Elite"),
    art: art(Tint::Amber, &[&["vVv", "<[O]>"], &["VvV", "<[o]>"]]),
    sign: b'V',
    task: t!("Hunt down an [elite] in time"),
    goal: Goal::Elite(seconds(30.0)),
    reward: Some(Rarity::Epic),
    danger: 3,
    crowd: 0.9,
    peak: Some((Peak::EscortedElite, seconds(22.0))),
};

const BOSS: Sector = Sector {
    name: t!(in "sector", "Boss"),
    art: art(Tint::Red, &[&["/^^^\\", "[O@O]", "V V"], &["/^^^\\", "[o@o]", "v v"]]),
    sign: b'@',
    task: t!("Destroy the boss"),
    goal: Goal::Boss(seconds(30.0)),
    reward: Some(Rarity::Legendary),
    danger: 3,
    crowd: 0.7,
    peak: None,
};

const SHOP: Sector = Sector {
    name: t!(in "sector", "Shop"),
    art: art(Tint::Gold, &[&["/=====\\", "| $ $ |", "[=====]"], &["/=====\\", "|$ $ $|", "[=====]"]]),
    sign: b'$',
    task: t!("Buy [relics], repairs and keys"),
    goal: Goal::Shop,
    reward: None,
    danger: 0,
    crowd: 0.0,
    peak: None,
};

const SHRINE: Sector = Sector {
    name: t!(in "sector", "Shrine"),
    art: art(Tint::Control, &[&["_/^\\_", "| ? |", "====="], &["_/*\\_", "| ? |", "====="]]),
    sign: b'?',
    task: t!("A gift, an altar or a [trial]"),
    goal: Goal::Shrine,
    reward: None,
    danger: 0,
    crowd: 0.0,
    peak: None,
};

table!(SectorId => Sector {
    Wave "wave" => WAVE,
    Horde "horde" => HORDE,
    Defence "defence" => DEFENCE,
    Challenge "challenge" => CHALLENGE,
    Elite "elite" => ELITE,
    Boss "boss" => BOSS,
    Shop "shop" => SHOP,
    Shrine "shrine" => SHRINE,
});

/// How far the ship's light reaches in darkness.
pub const LAMP_RADIUS: f32 = 240.0;

/// A special rule under which an ordeal is fought.
#[derive(Debug)]
pub struct SectorRule {
    pub name: Text,
    /// The description, which must be short enough to fit a gate.
    pub text: Text,
    pub perks: &'static [Perk],
    /// How many enemies come, as a share of the usual.
    pub crowd: f32,
    /// If there is one, this rule holds in place of the zone's own.
    pub zone_rule: Option<ZoneRuleId>,
}

table!(SectorRuleId => SectorRule {
    Darkness "darkness" => SectorRule {
        name: t!(in "rule of a sector", "Darkness"),
        text: t!("You see only what is near"),
        perks: &[Perk::boost(Stat::Darkness, 1.0)],
        crowd: 1.0,
        zone_rule: None,
    },
    DoubleSpeed "double-speed" => SectorRule {
        name: t!("Double speed"),
        text: t!("Enemies fly much faster"),
        perks: &[Perk::boost(Stat::EnemySpeed, 1.0)],
        crowd: 0.5,
        zone_rule: None,
    },
    ExplodingDead "exploding-dead" => SectorRule {
        name: t!("Last laugh"),
        text: t!("The dead explode"),
        perks: &[Perk::on(Trigger::Kill, Effect::Strike(52.0, 14.0))],
        crowd: 0.8,
        zone_rule: None,
    },
    Giants "giants" => SectorRule {
        name: t!(in "rule of a sector", "Giants"),
        text: t!("Few, but huge and tough"),
        perks: &[Perk::boost(Stat::EnemySize, 0.5), Perk::boost(Stat::EnemyHull, 1.0)],
        crowd: 0.35,
        zone_rule: None,
    },
    SuddenDeath "sudden-death" => SectorRule {
        name: t!("Sudden death"),
        text: t!("You and they are frail"),
        perks: &[Perk::boost(Stat::Toughness, -1.0), Perk::boost(Stat::EnemyHull, -0.5)],
        crowd: 1.5,
        zone_rule: None,
    },
    Shelling "shelling" => SectorRule {
        name: t!(in "rule of a sector", "Shelling"),
        text: t!("Shells fall where you are"),
        perks: &[Perk::on(Trigger::Every(seconds(2.0)), Effect::Strike(70.0, 18.0))],
        crowd: 0.9,
        zone_rule: None,
    },
    Tar "tar" => SectorRule {
        name: t!(in "rule of a sector", "Tar"),
        text: t!("You fly slowly"),
        perks: &[Perk::boost(Stat::Speed, -0.5)],
        crowd: 0.8,
        zone_rule: None,
    },
    Starfire "stray-starfire" => SectorRule {
        name: t!("Starfire"),
        text: t!("Shelter from each flare"),
        perks: &[],
        crowd: 1.2,
        zone_rule: Some(ZoneRuleId::Flares),
    },
});
