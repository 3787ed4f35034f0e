//! The trials: for each ship, two short battles with a special rule. The first teaches the second form of the ship's
//! weapon.

use super::EnemyId::*;
use super::rules::ramp;
use super::{
    Act, Effect, Feat, FusionId, Harm, LevelId, Marking, Measure, Mix, Perk, Place, Rules, ShipId, Stage,
    Stat, Table, Trigger, ZoneRuleId, seconds,
};
use crate::base::Text;

pub const TRIAL_SECONDS: u32 = 75;
/// This multiplies the enemies' damage. A trial is so short that anyone could otherwise survive it without dodging.
const DAMAGE_FACTOR: f32 = 2.5;

/// What the ship starts with, which is mostly its own weapon with some upgrades. Only with `Cards` does it level up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kit {
    Unarmed,
    /// The ship levels up and chooses cards, as in the campaign.
    Cards,
    /// The weapon is at this level.
    Stars(u8),
    /// The weapon has three stars and its second form.
    Form,
    Evolved,
    Fused(FusionId),
}

/// A secret trial stays hidden until the profile's measure has reached the target.
pub struct Secret {
    pub hint: Text,
    pub measure: Measure,
    pub target: u32,
}

pub struct Trial {
    pub name: Text,
    pub ship: ShipId,
    pub text: Text,
    /// The trial plays this level, starting at `from_seconds`.
    pub level: LevelId,
    pub(super) from_seconds: u32,
    /// This multiplies the enemies' hull.
    pub(super) toughness: f32,
    pub kit: Kit,
    pub perks: &'static [Perk],
    /// What the trial changes in the rules.
    pub(super) change: fn(&mut Rules),
    pub secret: Option<Secret>,
}

impl ShipId {
    pub fn trials(self) -> [TrialId; 2] {
        let mut own = TrialId::all().filter(|trial| trial.ship == self);
        [(); 2].map(|()| own.next().unwrap_or_default())
    }
}

/// These weigh the stream's entrances: the top, a side, the bottom, and hatching inside the arena.
const TOP: [f32; 4] = [1.0, 0.0, 0.0, 0.0];
const SIDES: [f32; 4] = [0.0, 1.0, 0.0, 0.0];
const HATCHING: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

impl Rules {
    /// Adapts the rules to a trial, in which nothing pays credits.
    pub fn for_trial(mut self, trial: TrialId) -> Rules {
        self.campaign.excerpt = Some((trial.from_seconds, trial.from_seconds + TRIAL_SECONDS));
        self.campaign.overtime = None;
        self.director.sure_chest_seconds = f32::INFINITY;
        self.cards.skip_credits = 0;
        self.cards.spare_credits = 0;
        // Without level-ups XP is useless, and its shards would only lure the ship into danger, so none drop.
        self.pickups.shard_ticks = (trial.kit != Kit::Cards).then_some(0);
        (trial.change)(&mut self);
        self.with_tougher_enemies(trial.toughness, DAMAGE_FACTOR)
    }

    pub(super) fn spawn_stream_inside_arena(&mut self) {
        self.set_entrance_weights(HATCHING);
    }

    fn set_entrance_weights(&mut self, weights: [f32; 4]) {
        self.enemies.entrances.small = weights;
        self.enemies.entrances.large = weights;
    }
}

/// Makes a `Stage` in which the director sends only these enemies, from the start.
pub(super) const fn stage_of_only(stream: Mix) -> Stage {
    Stage { from_seconds: 0, stream, signature_weight: 0.0, surges: stream }
}

pub(super) const DEATH_EXPLOSION: Act = Act::Mark(Marking::once(Harm::Explosion, Place::OnSelf, 110.0, 20.0));

const PLAIN: Trial = Trial {
    name: t!(""),
    ship: ShipId::Ace,
    text: t!(""),
    level: LevelId::FirstContact,
    from_seconds: 0,
    toughness: 1.0,
    kit: Kit::Form,
    perks: &[],
    change: |_| {},
    secret: None,
};

table!(TrialId => Trial {
    LineOfBattle "line-of-battle" => LINE_OF_BATTLE,
    MailRun "mail-run" => MAIL_RUN,
    Procession "procession" => PROCESSION,
    Abdication "abdication" => ABDICATION,
    SnowGlobe "snow-globe" => SNOW_GLOBE,
    ThinIce "thin-ice" => THIN_ICE,
    HotPursuit "hot-pursuit" => HOT_PURSUIT,
    PowderKeg "powder-keg" => POWDER_KEG,
    FightingRetreat "fighting-retreat" => FIGHTING_RETREAT,
    Lamplighter "lamplighter" => LAMPLIGHTER,
    FaultLine "fault-line" => FAULT_LINE,
    MusicalChairs "musical-chairs" => MUSICAL_CHAIRS,
    Fetch "fetch" => FETCH,
    BreakShot "break-shot" => BREAK_SHOT,
    CloseFormation "close-formation" => CLOSE_FORMATION,
    HouseCalls "house-calls" => HOUSE_CALLS,
    DeadCalm "dead-calm" => DEAD_CALM,
    FlashFlood "flash-flood" => FLASH_FLOOD,
    FixBayonets "fix-bayonets" => FIX_BAYONETS,
    Tugboat "tugboat" => TUGBOAT,
    Waltz "waltz" => WALTZ,
    TwoOfAKind "two-of-a-kind" => TWO_OF_A_KIND,
    SlowMarch "slow-march" => SLOW_MARCH,
    LongSiege "long-siege" => LONG_SIEGE,
});

const LINE_OF_BATTLE: Trial = Trial {
    name: t!("Line of Battle"),
    ship: ShipId::Ace,
    text: t!("Your guns point sideways, and the stream comes from the sides."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.3,
    change: |rules| rules.set_entrance_weights(SIDES),
    ..PLAIN
};

const MAIL_RUN: Trial = Trial {
    name: t!("Mail Run"),
    ship: ShipId::Ace,
    text: t!("Cards come fast, but [XP] fades almost at once."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 2.2,
    kit: Kit::Cards,
    perks: &[Perk::boost(Stat::Xp, 3.0)],
    change: |rules| rules.pickups.shard_ticks = Some(seconds(3.0)),
    ..PLAIN
};

const PROCESSION: Trial = Trial {
    name: t!("Procession"),
    ship: ShipId::King,
    text: t!("Every shot comes with two more. Shelter behind your orb."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    change: Rules::flank_shots,
    ..PLAIN
};

const ABDICATION: Trial = Trial {
    name: t!("Abdication"),
    ship: ShipId::King,
    text: t!("You have a single weak orb, but all that it kills rise to serve you."),
    level: LevelId::RisingStorm,
    from_seconds: 40,
    toughness: 1.0,
    kit: Kit::Stars(1),
    perks: &[Perk::on(Trigger::Kill, Effect::Raise(seconds(12.0)))],
    secret: Some(Secret {
        hint: t!("A king needs subjects. Turn enough enemies."),
        measure: Measure::Feat(Feat::Converts),
        target: 500,
    }),
    ..PLAIN
};

const SNOW_GLOBE: Trial = Trial {
    name: t!("Snow Globe"),
    ship: ShipId::Queen,
    text: t!("Every [flock] hunts you, straight into your ring of ice."),
    level: LevelId::RisingStorm,
    from_seconds: 40,
    toughness: 1.2,
    change: Rules::let_all_flocks_hunt,
    ..PLAIN
};

const THIN_ICE: Trial = Trial {
    name: t!("Thin Ice"),
    ship: ShipId::Queen,
    text: t!("Enemies are slow, and one hit ends it."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    kit: Kit::Evolved,
    perks: &[Perk::boost(Stat::MaxHull, -0.99), Perk::boost(Stat::EnemySpeed, -0.25)],
    change: |rules| rules.director.gift_seconds = f32::INFINITY,
    ..PLAIN
};

const HOT_PURSUIT: Trial = Trial {
    name: t!("Hot Pursuit"),
    ship: ShipId::Jack,
    text: t!("The stream is all wasps. Lead them through your fire."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.8,
    change: |rules| rules.director.stages = const { &[stage_of_only(&[(Wasp, 1.0)])] },
    ..PLAIN
};

const POWDER_KEG: Trial = Trial {
    name: t!("Powder Keg"),
    ship: ShipId::Jack,
    text: t!("Larger enemies explode as they die."),
    level: LevelId::OverwhelmingForce,
    from_seconds: 100,
    toughness: 0.16,
    kit: Kit::Evolved,
    change: |rules| rules.enemies.last_act = Some(DEATH_EXPLOSION),
    ..PLAIN
};

const FIGHTING_RETREAT: Trial = Trial {
    name: t!("Fighting Retreat"),
    ship: ShipId::Ten,
    text: t!("Crushers run you down. Your blade is behind you."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    change: |rules| rules.director.stages = const { &[stage_of_only(&[(Crusher, 1.0), (Drone, 6.0)])] },
    ..PLAIN
};

const LAMPLIGHTER: Trial = Trial {
    name: t!("Lamplighter"),
    ship: ShipId::Ten,
    text: t!("You see only what is near."),
    level: LevelId::EndlessSwarm,
    from_seconds: 40,
    toughness: 1.8,
    kit: Kit::Evolved,
    perks: &[Perk::boost(Stat::Darkness, 1.0)],
    secret: Some(Secret {
        hint: t!("The lamp is for those who stay on after closing time."),
        measure: Measure::OvertimeSeconds,
        target: 30,
    }),
    ..PLAIN
};

const FAULT_LINE: Trial = Trial {
    name: t!("Fault Line"),
    ship: ShipId::Joker,
    text: t!("The Warden is coming, and all your spikes point at it."),
    level: LevelId::FirstContact,
    from_seconds: 105,
    toughness: 0.3,
    perks: &[Perk::boost(Stat::Hull, 100.0)],
    ..PLAIN
};

const MUSICAL_CHAIRS: Trial = Trial {
    name: t!("Musical Chairs"),
    ship: ShipId::Joker,
    text: t!("Asteroids fall wherever you stop."),
    level: LevelId::RisingStorm,
    from_seconds: 40,
    toughness: 1.0,
    kit: Kit::Stars(3),
    change: |rules| rules.punish_lingering_after(1.0),
    ..PLAIN
};

const FETCH: Trial = Trial {
    name: t!(in "trial", "Fetch"),
    ship: ShipId::Spade,
    text: t!("Rings and walls never stop. Cut through them both ways."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    change: Rules::hurry_peaks,
    ..PLAIN
};

const BREAK_SHOT: Trial = Trial {
    name: t!("Break Shot"),
    ship: ShipId::Spade,
    text: t!("Enemies are giants, and the larger ones burst into mites."),
    level: LevelId::OverwhelmingForce,
    from_seconds: 100,
    toughness: 0.2,
    kit: Kit::Evolved,
    perks: &[Perk::boost(Stat::EnemySize, 0.5)],
    change: Rules::hatch_mites,
    ..PLAIN
};

const CLOSE_FORMATION: Trial = Trial {
    name: t!("Close Formation"),
    ship: ShipId::Heart,
    text: t!("The stream comes only from the top, and thickly."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    change: |rules| {
        rules.set_entrance_weights(TOP);
        rules.director.stream_rate = ramp(6.0, 6.0);
    },
    ..PLAIN
};

const HOUSE_CALLS: Trial = Trial {
    name: t!("House Calls"),
    ship: ShipId::Heart,
    text: t!("[Elites] come pair after pair. Their chests are your cards."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 0.35,
    kit: Kit::Cards,
    perks: &[Perk::boost(Stat::Xp, -1.0)],
    change: |rules| {
        rules.pair_elites();
        rules.pickups.shard_ticks = Some(0);
        rules.director.elite_seconds = 14.0;
        rules.director.first_elite_seconds = 2.0;
    },
    ..PLAIN
};

const DEAD_CALM: Trial = Trial {
    name: t!(in "trial", "Dead Calm"),
    ship: ShipId::Diamond,
    text: t!("While you hold still, enemies crawl and your coil races."),
    level: LevelId::RisingStorm,
    from_seconds: 40,
    toughness: 0.9,
    perks: &[Perk::boost(Stat::Calm, 1.5)],
    change: |rules| rules.punish_lingering_after(5.0),
    ..PLAIN
};

const FLASH_FLOOD: Trial = Trial {
    name: t!("Flash Flood"),
    ship: ShipId::Diamond,
    text: t!("Enemies are far faster, and far frailer."),
    level: LevelId::RisingStorm,
    from_seconds: 40,
    toughness: 1.0,
    kit: Kit::Evolved,
    perks: &[Perk::boost(Stat::EnemySpeed, 0.8), Perk::boost(Stat::EnemyHull, -0.5)],
    secret: Some(Secret {
        hint: t!("Only an unmarked stone is worth cutting. Win without a scratch."),
        measure: Measure::Feat(Feat::FlawlessWins),
        target: 1,
    }),
    ..PLAIN
};

const FIX_BAYONETS: Trial = Trial {
    name: t!("Fix Bayonets"),
    ship: ShipId::Club,
    text: t!("Hunters charge at you. Charge back."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    change: |rules| rules.director.stages = const { &[stage_of_only(&[(Hunter, 1.0), (Drone, 2.0)])] },
    ..PLAIN
};

const TUGBOAT: Trial = Trial {
    name: t!("Tugboat"),
    ship: ShipId::Club,
    text: t!("You have no guns, but ramming can't hurt you. Shots still do."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    kit: Kit::Unarmed,
    perks: &[Perk::boost(Stat::Ram, 2.0)],
    change: Rules::flank_shots,
    ..PLAIN
};

const WALTZ: Trial = Trial {
    name: t!("Waltz"),
    ship: ShipId::Pair,
    text: t!("The stream hatches all round you, and a current whirls you about."),
    level: LevelId::OverwhelmingForce,
    from_seconds: 40,
    toughness: 0.75,
    change: |rules| {
        rules.spawn_stream_inside_arena();
        rules.terrain.zone_rule = Some(ZoneRuleId::Current);
    },
    ..PLAIN
};

const TWO_OF_A_KIND: Trial = Trial {
    name: t!("Two of a Kind"),
    ship: ShipId::Pair,
    text: t!("You hold Ice Age, at the thickest of Inferno."),
    level: LevelId::Inferno,
    from_seconds: 250,
    toughness: 0.2,
    kit: Kit::Fused(FusionId::IceAge),
    secret: Some(Secret {
        hint: t!("Two pilots once agreed. Make two weapons do the same."),
        measure: Measure::FusionsKnown,
        target: 1,
    }),
    ..PLAIN
};

const SLOW_MARCH: Trial = Trial {
    name: t!("Slow March"),
    ship: ShipId::KingOfClubs,
    text: t!("You fly slowly. Keep your mines between you and them."),
    level: LevelId::FirstContact,
    from_seconds: 40,
    toughness: 1.0,
    perks: &[Perk::boost(Stat::Speed, -0.4)],
    ..PLAIN
};

const LONG_SIEGE: Trial = Trial {
    name: t!("Long Siege"),
    ship: ShipId::KingOfClubs,
    text: t!("The Dreadnought regrows its guns."),
    level: LevelId::OverwhelmingForce,
    from_seconds: 224,
    toughness: 0.14,
    kit: Kit::Evolved,
    change: |rules| rules.bosses.regrows_parts = true,
    ..PLAIN
};
