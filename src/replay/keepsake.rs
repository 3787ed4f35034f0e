//! All that a result's card shows. It outlasts its battle, so that a Daily Deal's first try can be shared later.

use super::Challenge;
use crate::base::document::{Document, ReadError, number};
use crate::content::{
    DEALERS_TABLE, EnemyId, FinishId, FusionId, HAND_SIZE, LevelId, PokerCard, ShipId, TICKS_PER_SECOND,
    Table, WeaponId,
};
use crate::sim::{Carving, Cause, HeldWeapon, Occasion, Outcome, Plan, Player, Standing, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Keepsake {
    pub plan: Plan,
    pub challenge: Option<Challenge>,
    pub verdict: Verdict,
    pub score: u32,
    pub seconds: u32,
    /// How many sectors were survived, if it was an expedition.
    pub sectors: Option<u32>,
    /// The zone that the battle ended in. It is `None` for the Dealer's battle.
    pub zone: Option<LevelId>,
    pub ships: Vec<BuiltShip>,
    pub best_hand: Option<[PokerCard; HAND_SIZE]>,
    /// The zone's boss if it was met, or else the larger enemy that destroyed the ship, or else one of the zone's own.
    pub foe: EnemyId,
    /// Which of the boss's glyphs had been shot off.
    pub carving: Carving,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    SlewTheBoss,
    Survived,
    Fell,
    GaveUp,
}

impl Table for Verdict {
    const ALL: &'static [Verdict] =
        &[Verdict::SlewTheBoss, Verdict::Survived, Verdict::Fell, Verdict::GaveUp];

    fn id(self) -> &'static str {
        ["slew", "survived", "fell", "gave-up"][self as usize]
    }
}

impl Verdict {
    pub fn is_a_win(self) -> bool {
        matches!(self, Verdict::SlewTheBoss | Verdict::Survived)
    }
}

/// A ship as it was at the end of its battle.
#[derive(Clone, Debug, PartialEq)]
pub struct BuiltShip {
    pub id: ShipId,
    pub finish: FinishId,
    /// The weapon in each slot. Only its level, its evolution and its fusion are kept.
    pub weapons: Vec<HeldWeapon>,
}

impl BuiltShip {
    fn of(player: &Player) -> BuiltShip {
        let at_rest = |&HeldWeapon { id, level, evolved, fusion, .. }| weapon(id, level, evolved, fusion);
        let weapons = player.build().slotted_weapons().map(at_rest).collect();
        BuiltShip { id: player.ship_id(), finish: player.finish(), weapons }
    }
}

fn weapon(id: WeaponId, level: u8, evolved: bool, fusion: Option<FusionId>) -> HeldWeapon {
    HeldWeapon { id, level, evolved, fusion, charge: 1.0, ..HeldWeapon::default() }
}

fn highest_first(mut cards: [PokerCard; HAND_SIZE]) -> [PokerCard; HAND_SIZE] {
    cards.sort_by_key(|card| std::cmp::Reverse(card.value()));
    cards
}

fn foe_in(world: &World) -> EnemyId {
    let zone = world.zone().map_or(&DEALERS_TABLE, |level| &level.row().zone);
    match world.outcome() {
        _ if world.zone().is_none() || world.tally().has_met(zone.boss) => zone.boss,
        Some(Outcome::Lost(Cause::Enemy(kind))) if !kind.is_flock() => kind.known_as(),
        _ => zone.signature[world.setup().seed as usize % zone.signature.len()],
    }
}

impl Keepsake {
    pub fn of(plan: &Plan, world: &World) -> Keepsake {
        let tally = world.tally();
        let verdict = match world.outcome() {
            _ if world.counts_as_won() && tally.has_boss_died() => Verdict::SlewTheBoss,
            _ if world.counts_as_won() => Verdict::Survived,
            Some(_) => Verdict::Fell,
            None => Verdict::GaveUp,
        };
        Keepsake {
            plan: plan.clone(),
            challenge: Challenge::of(plan, world),
            verdict,
            score: tally.score,
            seconds: world.tick() / TICKS_PER_SECOND,
            sectors: world.expedition().map(|expedition| expedition.at().sectors),
            zone: world.zone(),
            ships: world.players().iter().map(BuiltShip::of).collect(),
            best_hand: tally.best_hand().map(|hand| highest_first(hand.cards)),
            foe: foe_in(world),
            carving: tally.carving,
        }
    }

    /// The friend's result, if this battle was a challenge and has beaten it.
    pub fn beaten_friend(&self) -> Option<Standing> {
        let Occasion::Challenge(theirs) = self.plan.occasion else { return None };
        self.challenge.as_ref().filter(|ours| ours.standing.compare(theirs).is_gt()).and(Some(theirs))
    }

    /// Adds the keepsake of a Daily Deal to a save. Its challenge's code holds the plan and the score.
    pub fn write(&self, document: &mut Document) {
        let Some((challenge, ship)) = self.challenge.as_ref().zip(self.ships.first()) else { return };
        let weapon = |held: &HeldWeapon| {
            let fusion = held.fusion.map_or("", Table::id);
            format!("{}:{}:{}:{fusion}", held.id.id(), held.level, u8::from(held.evolved))
        };
        document.set("card", challenge.code());
        document.set("card-verdict", self.verdict.id());
        document.set("card-finish", ship.finish.id());
        document.set_list("card-weapons", ship.weapons.iter().map(weapon));
        document.set_list(
            "card-hand",
            self.best_hand.iter().flatten().map(|card| card.to_string().to_lowercase()),
        );
        document.set("card-foe", self.foe.id());
        document.set_list("card-carving", self.carving.0);
    }

    pub fn read(document: &Document) -> Result<Option<Keepsake>, ReadError> {
        let challenge =
            |code: &str| Challenge::read(code).map_err(|_| t!("it is not a challenge's code").to_string());
        let Some(challenge) = document.list("card", challenge)?.pop() else { return Ok(None) };
        let day = challenge.plan.deal.map_or(0, |deal| deal.day);
        let finish = document.get("card-finish", FinishId::parse)?;
        let plan = Plan {
            occasion: Occasion::Daily(day),
            finish,
            assisted: challenge.was_assisted,
            ..challenge.plan.clone()
        };
        let hand = document.list("card-hand", |card| PokerCard::parse(&card.to_uppercase()))?;
        Ok(Some(Keepsake {
            verdict: document.get("card-verdict", Verdict::parse)?,
            score: challenge.standing.points,
            seconds: challenge.standing.curve.map_or(0, |curve| curve.seconds),
            sectors: None,
            zone: plan.mode.level(),
            ships: vec![BuiltShip {
                id: plan.ship,
                finish,
                weapons: document.list("card-weapons", read_weapon)?,
            }],
            best_hand: hand.try_into().ok(),
            foe: plan.rules.edition(document.get("card-foe", EnemyId::parse)?),
            carving: Carving(document.list("card-carving", number)?.try_into().unwrap_or_default()),
            challenge: Some(challenge),
            plan,
        }))
    }
}

fn read_weapon(entry: &str) -> Result<HeldWeapon, String> {
    let [id, level, evolved, fusion] = entry.split(':').collect::<Vec<_>>()[..] else {
        return Err(t!("a weapon doesn't have four parts").to_string());
    };
    let fusion = (!fusion.is_empty()).then(|| FusionId::parse(fusion)).transpose()?;
    Ok(weapon(WeaponId::parse(id)?, number(level)?, evolved == "1", fusion))
}
