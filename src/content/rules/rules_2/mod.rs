//! Rules 2, of release 0.2.0.
//!
//! Every figure is written out, so that tuning the current rules can't move these, and a new field can't
//! compile until it has the value that leaves rules 2 as they were. Rows that have since changed go here too.

pub mod bosses;
pub mod buildings;
pub mod relics;
pub mod weapons;

use super::Rules;
use super::fields::*;
use crate::base::Rect;
use crate::content::EnemyId::*;
use crate::content::levels::Level;
use crate::content::*;

pub const RULES: Rules = Rules {
    id: 2,
    rows: ROWS,
    limits: Limits {
        enemies: 520,
        flock_enemies: 0,
        flocks: 0,
        arrivals: 48,
        shots: 720,
        allies: 14,
        hostile_shots: 200,
        marks: 64,
        pickups: 160,
        features: 40,
        grid_cell: 31.574_09,
        coarse_cell: None,
    },
    ship: ShipRules {
        seconds_to_full_speed: 0.1,
        drag_pace: 2.0,
        web_pace: 0.5,
        tremble: 14.0,
        swerve_pace: 0.6,
        swerve_ticks: seconds(0.3),
        swerve_cooldown_ticks: seconds(1.5),
        hit_safety_ticks: seconds(0.6),
        return_safety_ticks: seconds(1.0),
        pause_safety_gap_ticks: seconds(5.0),
        most_shields: 3,
        least_damage_taken: 0.2,
        most_stopped_by_armor: 1.0,
        most_corrosion: 5,
        corrosion_ticks: seconds(4.0),
        damage_per_corrosion: 2.0,
        scramble_ticks: seconds(2.5),
        hit_scramble_ticks: 0,
        favours_own_weapon: false,
        plate_hull: 10.0,
        repair_share: 0.3,
    },
    xp: XpRules {
        elite_factor: 6.0,
        per_rock: 2.0,
        campaign: XpCurve { first: 4.0, step: 21.0, bend: 1.7 },
        bend_per_minute: 0.4,
        crest: None,
        expedition: XpCurve { first: 5.0, step: 8.0, bend: 27.0 },
    },
    combo: ComboRules {
        steps: &[(10, 0.25), (25, 0.5), (100, 1.0)],
        later_steps: None,
        ring_radius: 0.0,
        ring_speed: 0.0,
        ring_rest_ticks: None,
        near_miss_radius: 0.0,
        near_miss: 0,
        kept_by_a_shield: 1.0,
    },
    cards: CardRules {
        offered: 3,
        rerolls: 1,
        banishes: 1,
        lean_odds: 0.6,
        own_lean: 1.0,
        partner_within: 3,
        forged: &[Perk::boost(Stat::Damage, 0.25), Perk::boost(Stat::Size, 0.1)],
        forged_odds: 0.6,
        returns_forged_levels: false,
        skip_credits: 3,
        spare_credits: 5,
        spare_damage: 0.1,
        chest_sizes: &[(1, 83.0), (3, 15.0), (5, 2.0)],
    },
    rewards: RewardRules {
        dry_spell: 4,
        luck_per_zone: 0.15,
        legendary_treasure_odds: 0.35,
        mod_odds: 0.25,
        greed_odds: 0.25,
        companion_weight: 0.25,
        held_weight: 6.0,
        late_investment_weight: 0.02,
        most_money_relics: usize::MAX,
        openers: &[],
    },
    companions: CompanionRules {
        speed: 330.0,
        grab_radius: 34.0,
        gun_period_ticks: seconds(0.3),
        gun_reach: 430.0,
        gun_damage: 7.0,
        roll_period_ticks: 10,
        roll_damage: 3.0,
        roller_radius: ramp(22.0, 60.0),
        roller_growth: 0.08,
    },
    targeting: TargetingRules {
        hit_below: 50.0,
        aim_below: 70.0,
        crowd_samples: 14,
        crowd_radius: 60.0,
        uses_grid: false,
    },
    combat: CombatRules {
        twin_delay_ticks: 9,
        skipped_charge: 0.1,
        scramble_arc: 1.3,
        bounce_sight: 300.0,
        bounce_damage: 0.5,
        hop: 120.0,
        chain_tether: f32::INFINITY,
        glance_reach: 190.0,
        shrapnel_reach: 170.0,
        least_shrapnel_damage: 8.0,
        unit_radius: 14.0,
        fastest_shove: 500.0,
        chill_shove: 500.0,
        wave_carry: 0.7,
        ram_damage: 20.0,
        ram_knockback: 420.0,
        prow_period_ticks: 4,
        close_kill: 200.0,
        solid_ticks: seconds(1.5),
        plague_radius: 55.0,
        steam_radius: 70.0,
    },
    allies: AllyRules {
        risen_damage: 7.0,
        speed: 230.0,
        period_ticks: seconds(0.55),
        reach: 300.0,
        standoff: 165.0,
        inheritance: 0.1,
    },
    enemies: EnemyRules {
        hull_factor: 1.0,
        damage_factor: 1.0,
        elite_hull: 7.0,
        least_elite_hull: 110.0,
        elite_size: 1.45,
        elite_damage: 1.5,
        elites_share_a_chest: false,
        flanking_arc: None,
        last_act: None,
        entry_clearance: 150.0,
        elbow_room: 70.0,
        lowest_arrival: ARENA.h * 0.78,
        top_warning_ticks: 0,
        side_warning_ticks: seconds(1.0),
        hatch_ticks: 0,
        hatch_clearance: 0.0,
        entrances: None,
        lead_odds: 0.0,
        lead_seconds: 0.0,
        introduction_ticks: seconds(4.0),
        rejoin_radius: 70.0,
        out_margin: 70.0,
        plain_view: 150.0,
        flight_speed: 520.0,
        reflected_speed: 140.0,
        reflected_damage: 10.0,
        reflected_arming_ticks: seconds(0.55),
        friendly_fire: 1.5,
    },
    steering: SteeringRules {
        agility: 0.14,
        shove_kept: 0.88,
        crowding_period: 6,
        march_speed: 115.0,
        dive_speed: 260.0,
        dive_depth: 340.0,
        dive_stops_short: 200.0,
        line_of_fire: 55.0,
        in_reach: 100.0,
        stalking_gap: f32::MAX,
        avoids_rocks_from_radius: 17.0,
        skirting_speed: 130.0,
        skirting_ticks: 45,
        leaves_any_pocket: false,
    },
    flocks: None,
    bosses: BossRules::NONE,
    director: DirectorRules {
        stages: STAGES,
        stream_rate: ramp(1.0 / 2.0, 1.0 / 0.3),
        stream_full_seconds: 120.0,
        sides_from_seconds: 70.0,
        side_odds: 0.2,
        first_elite_seconds: 56.0,
        elite_seconds: 110.0,
        elite_pace: 1.0,
        elites_at_once: 1,
        untouched_seconds: 45.0,
        untouched_pace: 1.5,
        fiercer_bosses: false,
        sure_chest_seconds: 72.0,
        gift_seconds: 42.0,
        repair_seconds: 80.0,
        nearly_dead: 0.3,
        repair_paces: [1.0, 4.0],
    },
    surges: SurgeRules {
        gap_seconds: ramp(9.0, 3.6),
        opening_budget: 6.0,
        budget_per_minute: 6.0,
        introduction_budget: 2.8,
        most_in_a_pack: 170.0,
        formation_odds: 0.25,
        wall_gap: 150.0,
        stagger_ticks: 90,
    },
    pickups: PickupRules {
        resting_area: Rect::new(30.0, 380.0, 480.0, 290.0),
        drift_speed: 135.0,
        sinking: None,
        shard_ticks: None,
        magnet_radius: 90.0,
        handling_radius: 48.0,
        crowded: 110,
        supplies: &[
            (PickupId::Repair, 1.0, 3.0),
            (PickupId::Plate, 1.0, 2.0),
            (PickupId::Shield, 1.0, 3.0),
            (PickupId::Key, 1.0, 1.0),
            (PickupId::Credits, 25.0, 1.0),
        ],
    },
    terrain: TerrainRules { scroll_speed: 42.0, field_period_ticks: 20, squeeze_speed: 900.0 },
    campaign: CampaignRules {
        overtime: None,
        excerpt: None,
        first_damage: 0.42,
        damage_growth_seconds: 380.0,
        finale_swell: 4.0,
        boss_chest_prizes: 5,
        rank_hull: 0.25,
        rank_damage: 0.1,
        rank_doublings: [0.0; RankId::COUNT],
        extra_doublings: 0.0,
        rank_rewards: &[Perk::boost(Stat::Xp, 0.1), Perk::boost(Stat::Credits, 0.5)],
        elite_mode_hull: 2.0,
        elite_mode_elites: 3.0,
        lingering: None,
    },
    expedition: ExpeditionRules {
        hull_doublings: [0.0, 3.7, 6.55, 8.95, 12.3],
        repeat_doublings: 0.08,
        damage: ramp(0.45, 3.8),
        loop_hull: 2.0,
        loop_damage: 1.25,
        bounty: 0.035,
        credit_ticks: seconds(8.0),
        boss_chest_prizes: 1,
        fights: &[
            (SectorId::Wave, 3.0),
            (SectorId::Horde, 2.0),
            (SectorId::Defence, 2.0),
            (SectorId::Challenge, 1.0),
            (SectorId::Elite, 0.7),
        ],
        unrepeated: &[],
        boss_rules: &[],
        shrine_odds: 0.4,
        third_gate_odds: 0.5,
        warp_ticks: seconds(0.8) as u32,
        gate_ticks: seconds(0.6),
        altars: AltarRules {
            ticks: seconds(0.8),
            guarded_ticks: seconds(1.6),
            drift: f32::INFINITY,
            most_uses: None,
            hands_over: false,
            melts_by_worth: false,
        },
        golden_plates: 3.0,
        shop_relics: 3,
        shop_supplies: [(PickupId::Repair, 20), (PickupId::Plate, 30), (PickupId::Key, 30)],
        inflation: 0.5,
        shop_is_attentive: false,
        most_banked: None,
        inheritance: 0.1,
    },
    fights: FightRules {
        mops_up_each_wave: true,
        ring_wander: 0.0,
        most_dry_ticks: None,
        first_crowd: 0.35,
        swell: ramp(1.6, 4.5),
        flood_surges: 26.0,
        supply_pace: 0.4,
        hold_radius: 150.0,
        last_stretch_ticks: seconds(15.0) as u32,
        straggler_ticks: seconds(12.0) as u32,
        elite_ticks: seconds(60.0) as u32,
        elite_hull: 1.3,
        boss_hull: 0.2,
        lull_ticks: seconds(1.3) as u32,
        overlong_seconds: 120.0,
        doubling_seconds: 20.0,
        boss_burnout: 0.02,
    },
    coop: None,
};

/// The level of that number, with the growth that its enemies had and the time that its boss had.
pub const fn level(number: usize, present: Level) -> Level {
    let (doubling_seconds, last_minute_doublings) =
        [(64.0, 0.2), (66.0, 1.1), (78.0, 1.5), (72.0, 1.0), (73.0, 1.5)][number];
    let boss_seconds = if number == 0 { 45 } else { 90 };
    Level { doubling_seconds, last_minute_doublings, boss_seconds, supplies: 1.0, ..present }
}

const STAGES: &[Stage] = &[
    Stage {
        from_seconds: 0,
        stream: &[(Drone, 55.0), (Wasp, 33.0), (Hunter, 2.0)],
        signature_weight: 12.0,
        surges: &[(Drone, 3.0), (Wasp, 2.0), (Mite, 3.0)],
    },
    Stage {
        from_seconds: 120,
        stream: &[(Drone, 48.0), (Wasp, 8.0), (Hunter, 15.0), (Tank, 12.0), (Bomber, 2.0)],
        signature_weight: 16.0,
        surges: &[(Drone, 3.0), (Wasp, 2.0), (Mite, 4.0)],
    },
    Stage {
        from_seconds: 240,
        stream: &[(Drone, 12.0), (Hunter, 12.0), (Tank, 22.0), (Crusher, 12.0), (Bomber, 14.0)],
        signature_weight: 34.0,
        surges: &[(Drone, 3.0), (Wasp, 2.5), (Mite, 4.0), (Tank, 0.5)],
    },
];

#[rustfmt::skip]
const ROWS: Rows = Rows {
    weapons: {
        use WeaponId::*;
        &[
            Cannon, Shotgun, GunBuddy, Lightning, Ice, Fire, Water, Earth, Dark, LaserBeam, RicochetDisk,
            MissilePod,
        ]
    },
    forms: &[],
    fusions: &[],
    ranks: &[],
    passives: {
        use PassiveId::*;
        &[
            Ballistics, WeaponSpeedUp, ShipArmor, EnergyCore, PickupRadius, EvasionDrive, CriticalSystems,
            ThrusterMod, OverdriveReactor, SalvageUnit, DroneBayExpansion,
        ]
    },
    mods: {
        use ModId::*;
        &[
            Pierce, Split, Leech, Echo, Giant, Homing,
        ]
    },
    enemies: {
        use EnemyId::*;
        &[
            Drone, Wasp, Picket, Mite, Splitter, Hunter, Crusher, Sniper, Tank, Mirror, Carrier, Phantom,
            Weaver, Siren, Bomber, MagmaBarge, Mimic, Sentinel, Necromancer, Ghost, Thief, GoldenPinata,
            SplitterPiece, Mote, Warden, StormEye, Dreadnought, BroodMother, SunEater,
        ]
    },
    elites: {
        use EliteId::*;
        &[
            Shielded, Swift, Regenerating, Draining, Volatile, PhysicalImmune, FireImmune, ColdImmune,
            NatureImmune,
        ]
    },
    relics: {
        use RelicId::*;
        &[
            Barnacles, NightShift, HazardPay, GoldSolder, FreeCoffee, FieldManual, FreshPaint, LastStand,
            CurioShelf, LooseSpring, HotStreak, Flywheel, WaxMould, LeakyTap, Amber, Coupon, BackRoom,
            Scarecrow, ColdOpen, ScrapHook, TrophyRack, Recycler, Sandbags, Insurance, HighGround,
            TallyMarks, Whetstone, GoldRush, WarChest, Crescendo, Tailwind, SpeedLoader, Mulligan,
            GiantKiller, RivetGun, LastThread, Buckler, NineLives, ServiceStripes, SpareFuse, PlusOne,
            LoadedDice, CrossedFingers, Riposte, ServiceBell, FiveFingers, BadCheque, Bounty, Pickpocket,
            CarePackage, DiviningRod, RoyalJelly, SonicBoom, ColdShoulder, ScorchedEarth, CarbonPaper,
            DoubleVision, SecondHelping, Lodestone, CoupDeGrace, WildCard, DeadCalm, Figurehead, GlassHeart,
            SplitPurse, HairTrigger, LeadCoat, RedThirst, ShortFuse, Deputy, Magpie, Urchin,
        ]
    },
    shrines: {
        use ShrineId::*;
        &[
            Reliquary, MisersTomb, OldSentryBox, TidePool, LostProperty, GildedAnvil, Aegis, HallOfBlades,
            Armoury, BloodBank, DoubleOrQuits, Hothouse, TheShuffle, Crucible, WishingWell, SecondLock,
            ClearSpring, Wormhole, TheBait, EyeOfTheStorm, Cloudburst,
        ]
    },
    sector_rules: {
        use SectorRuleId::*;
        &[
            Darkness, DoubleSpeed, ExplodingDead, Giants, SuddenDeath, Shelling, Tar,
        ]
    },
};
