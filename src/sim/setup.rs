//! Everything that a world is told at its start.

use super::{Gate, Item, ModeId};
use crate::base::Random;
use crate::content::{
    FinishId, FormId, FusionId, Kit, MASTERY_LEVEL, PassiveId, Perk, PokerCard, RelicId, Rules, Set, ShipId,
    Stat, WeaponId,
};

crate::holds_ids! {
    Setup { mode, players }
    ModeId (Campaign | Expedition)
    PlayerSetup { ship, loadout, forms, fusions, relics, unlocked }
    Item (Weapon | Passive)
    Gate { sector, rule, zone }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub rules: Rules,
    pub seed: u32,
    pub mode: ModeId,
    /// There are one or two players.
    pub players: Vec<PlayerSetup>,
    /// Whether a win banks the credits that are carried. No system reads it.
    pub pays: bool,
}

impl Setup {
    /// A setup of one ship under the current rules, as a new profile flies it.
    pub fn new(seed: u32, mode: ModeId, ship: ShipId) -> Setup {
        Setup::solo(seed, mode, PlayerSetup::new(ship))
    }

    pub fn solo(seed: u32, mode: ModeId, player: PlayerSetup) -> Setup {
        Setup { rules: *Rules::current(), seed, mode, players: vec![player], pays: true }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSetup {
    pub ship: ShipId,
    /// The level that the player starts at, which sets the XP that each deal takes.
    pub level: u32,
    /// What is held at the start, each at its level.
    pub loadout: Vec<(Item, u8)>,
    pub evolved: Vec<WeaponId>,
    /// The forms that the loadout's weapons start in.
    pub forms: Vec<FormId>,
    pub fusions: Vec<FusionId>,
    /// The relics that are held at the start, each at its tier.
    pub relics: Vec<(RelicId, u8)>,
    /// What cards and chests can bring.
    pub unlocked: Vec<Item>,
    /// The forms that cards can offer.
    pub open_forms: Set<FormId>,
    /// Whether the first deal offers one of the unlocked weapons that a new profile lacks.
    pub shows_research: bool,
    /// The first hand starts with these.
    pub kept_cards: &'static [PokerCard],
    pub finish: FinishId,
    /// The perks that the ship and the base give.
    pub perks: Vec<Perk>,
    pub immortal: bool,
}

impl PlayerSetup {
    /// A ship as a new profile flies it, under the current rules.
    pub fn new(ship: ShipId) -> PlayerSetup {
        PlayerSetup {
            open_forms: FormId::starters(),
            unlocked: Item::deck(WeaponId::starters(), ship, Rules::current()),
            perks: ship.innate(0).chain(Rules::current().own_weapon(ship.affinity)).collect(),
            ..PlayerSetup::bare(ship)
        }
    }

    /// A ship with its own weapon, but no perks and no cards.
    pub(super) fn bare(ship: ShipId) -> PlayerSetup {
        PlayerSetup {
            ship,
            level: 1,
            loadout: vec![(Item::Weapon(ship.weapon), 1)],
            evolved: Vec::new(),
            forms: Vec::new(),
            fusions: Vec::new(),
            relics: Vec::new(),
            open_forms: Set::default(),
            shows_research: false,
            kept_cards: &[],
            finish: FinishId::default(),
            unlocked: Vec::new(),
            perks: Vec::new(),
            immortal: false,
        }
    }

    /// Starts with just these weapons, evolved, and their partner passives.
    pub fn with_evolutions(mut self, weapons: &[WeaponId]) -> PlayerSetup {
        let items = weapons.iter().flat_map(|&weapon| [Item::Weapon(weapon), Item::Passive(weapon.partner)]);
        self.loadout = items.map(|item| (item, MASTERY_LEVEL)).collect();
        self.evolved = weapons.to_vec();
        self
    }

    /// Applies `Grant::HeadStart`: the first step raises the ship's weapon a level, and the second adds its partner
    /// passive. Each step counts as a level-up, so that the build comes sooner and ends no stronger.
    pub(super) fn with_head_start(mut self, steps: u8) -> PlayerSetup {
        self.level += u32::from(steps);
        let weapon = self.ship.weapon;
        self.loadout = vec![(Item::Weapon(weapon), 1 + steps.min(1))];
        self.loadout.extend((steps > 1).then_some((Item::Passive(weapon.partner), 1)));
        self
    }

    /// Gives the ship its starting kit for the duel with the Dealer: the ship's own weapon, one card short of evolving,
    /// and two others at random.
    pub(super) fn with_dealers_kit(mut self, random: &mut Random) -> PlayerSetup {
        let own = self.ship.weapon;
        self.loadout = vec![(Item::Weapon(own), MASTERY_LEVEL), (Item::Passive(own.partner), MASTERY_LEVEL)];
        for _ in 0..2 {
            let is_new = |item: &Item| self.loadout.iter().all(|held| held.0 != *item);
            let weapons = self.unlocked.iter().copied().filter(|item| matches!(item, Item::Weapon(_)));
            let drawn = random.weighted(weapons.filter(is_new).map(|item| (item, 1.0)));
            self.loadout.extend(drawn.map(|item| (item, MASTERY_LEVEL - 1)));
        }
        // The Dealer deals the cards, so this penalty keeps XP from earning any.
        self.perks.push(Perk::boost(Stat::Xp, -2.0));
        self
    }

    /// Gives the ship a trial's kit.
    pub(super) fn with_kit(self, kit: Kit, rules: &Rules) -> PlayerSetup {
        let weapon = self.ship.weapon;
        let bare = PlayerSetup { unlocked: Vec::new(), ..self.clone() };
        let own_weapon_at = |level| vec![(Item::Weapon(weapon), level)];
        match kit {
            Kit::Cards => {
                // The Salvage Unit brings credits, which a trial never pays.
                let pays_nothing = |&item: &Item| item != Item::Passive(PassiveId::SalvageUnit);
                PlayerSetup { unlocked: self.unlocked.into_iter().filter(pays_nothing).collect(), ..bare }
            }
            Kit::Unarmed => PlayerSetup { loadout: Vec::new(), ..bare },
            Kit::Stars(level) => PlayerSetup { loadout: own_weapon_at(level), ..bare },
            Kit::Form => {
                let second_form = rules.all_forms().filter(|form| form.weapon == weapon).skip(1).take(1);
                PlayerSetup { loadout: own_weapon_at(MASTERY_LEVEL), forms: second_form.collect(), ..bare }
            }
            Kit::Evolved => {
                PlayerSetup { loadout: own_weapon_at(MASTERY_LEVEL), evolved: vec![weapon], ..bare }
            }
            Kit::Fused(fusion) => {
                PlayerSetup { fusions: vec![fusion], ..bare.with_evolutions(&fusion.weapons) }
            }
        }
    }
}

impl Item {
    /// What cards can bring: the arsenal and the ship's own weapon, their partner passives, and the passives that
    /// every profile has.
    pub(super) fn deck(mut arsenal: Set<WeaponId>, ship: ShipId, rules: &Rules) -> Vec<Item> {
        arsenal.add(ship.weapon);
        let weapons = rules.all_weapons().filter(|&weapon| arsenal.has(weapon));
        let passives = rules.all_passives().filter(|passive| {
            [PassiveId::ShipArmor, PassiveId::SalvageUnit].contains(passive)
                || weapons.clone().any(|weapon| weapon.partner == *passive)
        });
        weapons.clone().map(Item::Weapon).chain(passives.map(Item::Passive)).collect()
    }
}

impl WeaponId {
    pub fn starters() -> Set<WeaponId> {
        Rules::current().starting_weapons()
    }
}
