//! Rules 3, of release 0.3.0: how they differ from the current rules.

use super::releases::{list, was};
use super::{Release, Roster, Rules, Tables, current, rules_3_chunks};
use crate::content::buildings::{Tier, tier_with_grants, tier_with_perks};
use crate::content::*;

const QUIRKS: &[Quirk] = &[
    Quirk::ShuffleDealsBack,
    Quirk::ShuffleKeepsFusions,
    Quirk::ShuffleWithoutGifts,
    Quirk::RestockEndsFreeWares,
    Quirk::WastedAltarSupplies,
    Quirk::UnaffordableShops,
    Quirk::TypeHands,
    Quirk::StopForEachPrompt,
    Quirk::FormAfterTheStar,
    Quirk::ChallengesCountKills,
];

const HOSTILE_SHOTS: u16 = 200;

pub const RULES: Rules = {
    let mut rules = current::RULES;
    rules.id = 3;
    rules.release = Some(Release::Rules3);
    rules.roster = ROSTER;
    rules.quirks.add(QUIRKS);
    rules.hands = None;
    rules.bosses.rout = None;
    was!(rules.campaign => boss_tiring: None, has_easter_eggs: false);
    was!(rules.cards => shows_research: false);
    was!(rules.flocks.crowd => finale_seconds: 32.0);
    rules.limits.hostile_shots = HOSTILE_SHOTS;
    if let Some(overtime) = &mut rules.campaign.overtime {
        overtime.limits.hostile_shots = HOSTILE_SHOTS;
    }
    was!(rules.campaign => rank_doublings: &[0.0, 0.15, 0.35, 0.74, 0.82, 0.97, 1.02, 1.03, 1.04, 1.5, 1.6, 1.61, 1.62]);
    was!(rules.xp => bend_per_minute: -1.0);
    was!(rules.expedition => hull_doublings: [0.0, 5.3, 8.9, 12.1, 15.0]);
    was!(rules.expedition.altars => most_strike_share: f32::INFINITY, most_lava_share: f32::INFINITY);
    rules
};

pub fn rows() -> Tables {
    let mut rows = Tables::todays();
    for &level in ROSTER.levels {
        was!(rows[level] => hand_doublings: 0.0, last_minute_damage: 1.0, boss_seconds: 90);
        was!(rows[level].zone => surges: &[], rule: None, set_pieces: &[]);
        let boss = rows[level].zone.boss;
        rows[boss].change_body(|body| {
            for phase in &mut body.phases {
                was!(*phase => pattern: None, warning: t!("Its attacks will grow fiercer."));
            }
        });
    }
    was!(rows[LevelId::FirstContact] => boss_seconds: 60);
    was!(rows[TrialId::LongSiege] => from_seconds: 200, toughness: 0.25);
    restore_buildings(&mut rows);
    was!(rows[LevelId::RisingStorm].zone => chunks: rules_3_chunks::MIST_BANKS, place: t!("Mist banks, ion strikes"));
    was!(rows[LevelId::OverwhelmingForce].zone => chunks: rules_3_chunks::WRECK_FIELD);
    was!(rows[LevelId::EndlessSwarm].zone => chunks: rules_3_chunks::HIVE, place: t!("A hive: spores and nests"));
    was!(rows[LevelId::Inferno].zone => chunks: rules_3_chunks::STARS_EDGE);
    was!(rows[LevelId::RisingStorm].zone.variants[1] => swap: Some((FeatureId::Rock, FeatureId::Mist)));
    was!(rows[TrialId::BreakShot] => toughness: 1.0);
    was!(rows[TrialId::Waltz] => toughness: 1.0, change: Rules::spawn_stream_inside_arena);
    was!(rows[TrialId::Waltz] => text: t!("The stream hatches all round you."));
    was!(rows[LevelId::RisingStorm] => last_minute_doublings: 2.37);
    was!(rows[EnemyId::SunEater] => hull: 520.0);
    was!(rows[EnemyId::StormEye] => hull: 3300.0);
    was!(rows[EnemyId::BroodMother] => hull: 900.0);
    was!(rows[LevelId::OverwhelmingForce] => last_minute_doublings: -0.75, supplies: 1.0);
    was!(rows[LevelId::EndlessSwarm] => last_minute_doublings: -0.82);
    was!(rows[LevelId::Inferno] => last_minute_doublings: -0.05, supplies: 1.0, crowd: [70.0, 209.0, 440.0, 720.0]);
    was!(rows[TrialId::TwoOfAKind] => toughness: 0.8);
    was!(rows[TrialId::PowderKeg] => toughness: 0.4);
    was!(rows[ShrineId::EyeOfTheStorm] => cause_id: "ion-cloud");
    was!(rows[ShrineId::TheShuffle] => text: t!("Deals new [relics] and unfused weapons, at the same [tier] or stars. \
        Some may come back. Recipes and [hands] may break."));
    rows
}

/// The floors' texts are left empty, since the screens show only today's.
fn restore_buildings(rows: &mut Tables) {
    const HULL: Perk = Perk::boost(Stat::Hull, 5.0);
    const SPEED: Perk = Perk::boost(Stat::Speed, 0.02);
    const MAGNETS: &[Perk] = &[Perk::boost(Stat::PickupRadius, 0.1), Perk::boost(Stat::Credits, 0.1)];
    const TEN_BOOSTS: &[(Grant, u8)] = &[(Grant::Boosts, 10)];
    const SHIPYARD: &[Tier] = &[
        tier_with_perks(100, t!(""), &[HULL, SPEED]),
        tier_with_perks(150, t!(""), &[HULL, SPEED]),
        tier_with_perks(250, t!(""), &[HULL, SPEED, Perk::boost(Stat::WeaponSlots, 1.0)]),
        tier_with_perks(400, t!(""), &[HULL, SPEED]),
        tier_with_perks(600, t!(""), &[HULL, SPEED, Perk::boost(Stat::PassiveSlots, 1.0)]),
    ];
    const REACTOR: &[Tier] = &[
        tier_with_perks(75, t!(""), MAGNETS),
        tier_with_perks(125, t!(""), MAGNETS),
        tier_with_perks(200, t!(""), MAGNETS),
        tier_with_perks(300, t!(""), MAGNETS),
    ];
    const SIMULATOR: &[Tier] = &[
        tier_with_grants(100, t!(""), &[(Grant::Range, 1)]),
        tier_with_grants(200, t!(""), &[(Grant::FullRange, 1)]),
    ];
    const ARCHIVE: &[Tier] = &[
        tier_with_grants(100, t!(""), TEN_BOOSTS),
        tier_with_grants(200, t!(""), TEN_BOOSTS),
        tier_with_grants(350, t!(""), TEN_BOOSTS),
    ];
    was!(rows[BuildingId::Hangar] => tiers: SHIPYARD);
    was!(rows[BuildingId::PowerReactor] => tiers: REACTOR);
    was!(rows[BuildingId::TrainingSimulator] => tiers: SIMULATOR);
    was!(rows[BuildingId::Archive] => tiers: ARCHIVE);
}

const ROSTER: Roster = Roster {
    ships: list!(ShipId: Ace King Queen Jack Ten Joker Spade Heart Diamond Club Pair KingOfClubs),
    levels: list!(LevelId: FirstContact RisingStorm OverwhelmingForce EndlessSwarm Inferno),
    expeditions: list!(ExpeditionId: Expedition Nightmare),
    ranks: list!(RankId: Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace),
    trials: list!(TrialId:
        LineOfBattle MailRun Procession Abdication SnowGlobe ThinIce HotPursuit PowderKeg FightingRetreat
        Lamplighter FaultLine MusicalChairs Fetch BreakShot CloseFormation HouseCalls DeadCalm FlashFlood
        FixBayonets Tugboat Waltz TwoOfAKind SlowMarch LongSiege),
    buildings: list!(BuildingId:
        Hangar ResearchLab Forge CommandCenter PowerReactor DroneFactory TrainingSimulator Archive),
    awards: list!(AchievementId:
        FirstBlood BorderGuard Metamorphosis OnARoll Groundbreaker Crowned ShowOfHands Chemist ThreeOfAKind
        TreasureHunter Exterminator WreckDiver TripleThreat CardSharp Turncoats FieldGuide DailyBread
        ByAThread Promoted Regicide StarTamer Untouchable Unbroken FullDeck NaturalHistory Skyline TurnedUp
        EliteOfElites HordeBreaker RoyalFlush Shapeshifter Alloy GrandUnion TriedAndTrue FullMarks FaceCard
        AcesHigh AfterHours),
    weapons: list!(WeaponId:
        Cannon Shotgun GunBuddy Lightning Ice Fire Water Earth Dark LaserBeam RicochetDisk MissilePod),
    forms: list!(FormId:
        Slug Broadside Buckshot Bayonet Escort Wing Chain Coil Shards Hail Mortar Afterburner Breaker Fountain
        Palisade Fault Hex Eclipse Ray Sabre Carom Boomerang Seeker Minefield),
    fusions: list!(FusionId: TempestRail Dragonfire IceAge PrismArray MeteorStorm EventHorizon),
    passives: list!(PassiveId:
        Ballistics WeaponSpeedUp ShipArmor EnergyCore PickupRadius EvasionDrive CriticalSystems ThrusterMod
        OverdriveReactor SalvageUnit DroneBayExpansion),
    mods: list!(ModId: Pierce Split Leech Echo Giant Homing),
    shots: list!(ShotId:
        Slug RailSlug Shockwave Pellet Flechette Bolt SwarmBolt Shard Lance Splinter Fireball Blast Core
        CoreBlast ChainBlast Wave Tide Spike Crack Orb LegionOrb Hex Disk Pinball Missile NovaMissile Shrapnel
        Tracer Steam Thunderclap Ember Riposte Barb Ripple Flame Cannonball Bombard Spear Pike Needle
        Hailstone Hailstorm Pyre Wildfire Droplet Torrent Eclipse LastingEclipse Boomerang Glaive DriftMine
        NovaMine Thunderbolt Dragon Cinder Glacier GreatFlake Meteor Crater Singularity Satellite),
    enemies: list!(EnemyId:
        Drone Wasp Picket Mite Splitter Hunter Crusher Sniper Tank Mirror Carrier Phantom Weaver Siren Bomber
        MagmaBarge Mimic Sentinel Necromancer Ghost Thief GoldenPinata SplitterPiece Mote Warden StormEye
        Dreadnought BroodMother SunEater Minnow Gnat Eddy Petrel Lamprey Rivet Grub Locust Flare Cinder),
    elites: list!(EliteId:
        Shielded Swift Regenerating Draining Volatile PhysicalImmune FireImmune ColdImmune NatureImmune),
    features: list!(FeatureId:
        Rock Asteroid Wreck Mine Mist IonCloud Spores Nest Lava FlareVent RepairField OverchargeField
        SupplyAsteroid),
    relics: list!(RelicId:
        Barnacles NightShift HazardPay GoldSolder FreeCoffee FieldManual FreshPaint LastStand CurioShelf
        LooseSpring HotStreak Flywheel WaxMould LeakyTap Amber Coupon BackRoom Scarecrow ColdOpen ScrapHook
        TrophyRack Recycler Sandbags Insurance HighGround TallyMarks Whetstone GoldRush WarChest Crescendo
        Tailwind SpeedLoader Mulligan GiantKiller RivetGun LastThread Buckler NineLives ServiceStripes
        SpareFuse PlusOne LoadedDice CrossedFingers Riposte ServiceBell FiveFingers BadCheque Bounty
        Pickpocket CarePackage DiviningRod RoyalJelly SonicBoom ColdShoulder ScorchedEarth CarbonPaper
        DoubleVision SecondHelping Lodestone CoupDeGrace WildCard DeadCalm Figurehead GlassHeart SplitPurse
        HairTrigger LeadCoat RedThirst ShortFuse Deputy Magpie Urchin Popcorn DeepBreath SafetyNet StaticCling
        CloseShave HotHand SalvageRights CanOpener DrumRoll),
    shrines: list!(ShrineId:
        Reliquary MisersTomb OldSentryBox TidePool LostProperty GildedAnvil Aegis HallOfBlades Armoury
        BloodBank DoubleOrQuits Hothouse TheShuffle Crucible WishingWell SecondLock ClearSpring Wormhole
        TheBait EyeOfTheStorm Cloudburst),
    sectors: list!(SectorId: Wave Horde Defence Challenge Elite Boss Shop Shrine),
    sector_rules: list!(SectorRuleId: Darkness DoubleSpeed ExplodingDead Giants SuddenDeath Shelling Tar),
    zone_rules: &[],
    set_pieces: &[],
    odd_rules: &[],
};
