//! A battle in the player's terms, which is how replays store it.

use super::{DailyDeal, Item, ModeId, Partner, PlayerSetup, Setup, Standing};
use crate::base::{Random, Text};
use crate::content::{
    AchievementId, BuildingId, DAILY_REWARD, DEALER_REWARD, ExpeditionId, FinishId, FormId, Grant, Perk,
    PokerCard, RankId, Rules, Set, ShipId, Table, TrialId, WeaponId,
};

/// The random stream from which the starting weapons for the duel with the Dealer are drawn.
const DEALERS_KIT_STREAM: u32 = 301;

/// Why a battle is flown, which decides what it pays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Campaign,
    /// The daily battle of this day, counted from 1970 in UTC.
    Daily(u32),
    TypedSeed,
    /// A challenge to beat a friend's score.
    Challenge(Standing),
    Trial(TrialId),
}

impl Occasion {
    /// Whether the battle may pay credits and set records.
    pub fn counts(self) -> bool {
        matches!(self, Occasion::Campaign | Occasion::Daily(_) | Occasion::Trial(_))
    }

    pub fn trial(self) -> Option<TrialId> {
        if let Occasion::Trial(trial) = self { Some(trial) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// These are the current rules, except in a replay or a saved battle from an earlier release.
    pub rules: &'static Rules,
    pub seed: u32,
    pub mode: ModeId,
    pub ship: ShipId,
    pub partner: Option<Partner>,
    pub occasion: Occasion,
    /// This is set for a Daily Deal, and for a challenge that was sent from one. It is `None` for a daily run of
    /// release 0.3.0.
    pub deal: Option<DailyDeal>,
    /// Whether it is flown in Elite Mode.
    pub elite: bool,
    pub rank: RankId,
    /// Whether its cards make poker hands, which they don't in a profile's first battle.
    pub has_hands: bool,
    /// The ship's paint.
    pub finish: FinishId,
    /// Whether some of the battle was flown with `Assists` or at a lower game speed. This is only a label.
    pub assisted: bool,
    /// How many levels the profile has won. The ship's own perks grow with it.
    pub levels_cleared: u8,
    /// The level of each building.
    pub base: [u8; BuildingId::COUNT],
    /// The weapons that cards can bring, besides the ship's own.
    pub arsenal: Set<WeaponId>,
    /// The weapons' forms that are unlocked.
    pub forms: Set<FormId>,
    /// How many stakes, the relics that hands are played for, are unlocked besides those of a new profile.
    pub unlocked_stakes: u8,
    pub achievements: Set<AchievementId>,
}

impl Plan {
    /// A level or an expedition, as a new profile would fly it.
    pub fn new(seed: u32, mode: impl Into<ModeId>, ship: ShipId) -> Plan {
        Plan {
            rules: Rules::current(),
            seed,
            mode: mode.into(),
            ship,
            partner: None,
            occasion: Occasion::Campaign,
            deal: None,
            elite: false,
            rank: RankId::default(),
            has_hands: true,
            finish: FinishId::default(),
            assisted: false,
            levels_cleared: 0,
            base: [0; BuildingId::COUNT],
            arsenal: WeaponId::starters(),
            forms: FormId::starters(),
            unlocked_stakes: 0,
            achievements: Set::default(),
        }
    }

    /// The same battle, as a new profile flew it under those rules.
    pub fn under(self, rules: &'static Rules) -> Plan {
        Plan { rules, arsenal: rules.starting_weapons(), forms: rules.starting_forms(), ..self }
    }

    pub fn trial(seed: u32, trial: TrialId) -> Plan {
        Plan { occasion: Occasion::Trial(trial), ..Plan::new(seed, trial.level, trial.ship) }
    }

    pub fn name(&self) -> Text {
        self.occasion.trial().map_or(self.mode.name(), |trial| trial.row().name)
    }

    pub fn with_everything_unlocked(self) -> Plan {
        Plan { arsenal: WeaponId::all().collect(), forms: FormId::all().collect(), ..self }
    }

    /// This plan with every building complete, every weapon, form and stake unlocked and every award earned.
    pub fn with_full_base(mut self) -> Plan {
        for building in BuildingId::all() {
            self.base[building.index()] = building.top_level();
        }
        let unlocked_stakes =
            self.rules.hands.map_or(0, |hands| hands.stakes.len() - hands.open_stakes) as u8;
        Plan {
            achievements: AchievementId::all().collect(),
            unlocked_stakes,
            ..self.with_everything_unlocked()
        }
    }

    /// The credits for the first win of this battle, or for any win of an expedition.
    pub fn reward(&self) -> u32 {
        match (self.occasion, self.mode) {
            (Occasion::TypedSeed | Occasion::Challenge(_) | Occasion::Trial(_), _)
            | (_, ModeId::Sandbox(_)) => 0,
            (Occasion::Daily(_), _) => DAILY_REWARD,
            (_, ModeId::Campaign(level)) => level.reward * if self.elite { 2 } else { 1 },
            (_, ModeId::Expedition(expedition)) => expedition.prize,
            (_, ModeId::Dealer) => DEALER_REWARD,
        }
    }

    pub fn setup(&self) -> Setup {
        let (rules, first) = self.equip(self.ship, self.finish);
        let second = self.partner.map(|partner| self.equip(partner.ship, partner.finish).1);
        let rules = if second.is_some() { rules.for_two(self.mode.level()) } else { rules };
        let rules = if self.has_hands { rules } else { rules.without_hands() };
        Setup {
            rules,
            seed: self.seed,
            mode: self.mode,
            players: [first].into_iter().chain(second).collect(),
            pays: self.occasion.counts(),
        }
    }

    fn equip(&self, ship: ShipId, finish: FinishId) -> (Rules, PlayerSetup) {
        let player = PlayerSetup { finish, ..PlayerSetup::bare(self.rules.edition(ship)) };
        match self.mode {
            ModeId::Campaign(_) => self.for_campaign(player),
            ModeId::Expedition(expedition) => self.for_expedition(expedition, player),
            ModeId::Dealer => {
                let (rules, player) = self.for_campaign(player);
                (rules.for_duel(), player.with_dealers_kit(&mut Random::new(self.seed, DEALERS_KIT_STREAM)))
            }
            ModeId::Sandbox(sandbox) => {
                sandbox.equip(*self.rules, PlayerSetup { finish, ..PlayerSetup::new(ship) })
            }
        }
    }

    fn for_campaign(&self, player: PlayerSetup) -> (Rules, PlayerSetup) {
        let rules = self.rules;
        let built = || rules.all_buildings().map(|id| (id.row(), self.base[id.index()]));
        let granted = |grant| built().map(|(building, level)| building.grants(level, grant)).sum::<u8>();
        let boosts = rules
            .all_awards()
            .take(granted(Grant::Boosts).into())
            .filter(|&award| self.achievements.has(award));
        let rank_rewards = rules.campaign.rank_rewards.iter().filter(|_| self.rank.steps() > 0);
        let trial = rules.edition(self.occasion.trial());
        let perks = (player.ship.innate(self.levels_cleared))
            .chain(rules.own_weapon(player.ship.affinity))
            .chain(built().flat_map(|(building, level)| building.perks_at(level)))
            .chain(boosts.filter_map(|earned| earned.boost).map(Perk::Boost))
            .chain(rank_rewards.map(|perk| perk.stacked(self.rank.steps())))
            .chain(trial.iter().flat_map(|trial| trial.row().perks).copied())
            .chain(self.deal.iter().flat_map(|deal| rules.edition(deal.rule).row().perks).copied())
            .collect();
        let unlocked = Item::deck(self.arsenal, player.ship, rules);
        let rules = rules.with_rank(self.rank).with_later_stakes(self.unlocked_stakes);
        let kept_cards = &PokerCard::KEPT[..granted(Grant::KeptCards).into()];
        let shows_research = rules.cards.shows_research && granted(Grant::Research) > 0;
        let player =
            PlayerSetup { perks, unlocked, shows_research, kept_cards, open_forms: self.forms, ..player }
                .with_head_start(granted(Grant::HeadStart));
        match (trial, self.deal.zip(self.mode.level())) {
            (Some(trial), _) => (rules.for_trial(trial), player.with_kit(trial.kit, &rules)),
            (_, Some((deal, level))) => {
                (rules.for_daily_deal(level, deal.rule, DailyDeal::stakes(self.seed, &rules)), player)
            }
            _ if self.elite => (rules.with_elite_mode(), player),
            _ => (rules, player),
        }
    }

    /// Buildings give nothing on an expedition, and every weapon and form can drop.
    fn for_expedition(&self, expedition: ExpeditionId, player: PlayerSetup) -> (Rules, PlayerSetup) {
        let rules = self.rules.for_expedition(expedition);
        let unlocked =
            rules.all_weapons().map(Item::Weapon).chain(rules.all_passives().map(Item::Passive)).collect();
        let perks =
            player.ship.innate_by_zone().chain(rules.own_weapon(player.ship.expedition_affinity)).collect();
        (rules, PlayerSetup { perks, unlocked, open_forms: rules.all_forms().collect(), ..player })
    }
}
