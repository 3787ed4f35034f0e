//! XP, level-ups and chests, and the prompts that they raise.

use nanoserde::{DeBin, SerBin};

use super::ship::RETURN_SAFETY_TICKS;
use super::{Build, Card, Event, Input, Item, Offer, Setup, World};
use crate::base::{Vec2, lerp};
use crate::content::{COMBO_STEPS, Reward, Stat, Trigger};

pub const SKIP_CREDITS: u32 = 3;
pub const SPARE_CREDITS: u32 = 5;
pub const SPARE_DAMAGE: f32 = 0.1;
pub(super) const MOST_PRIZES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Prompt {
    Cards(Offer),
    /// What a chest has just given, each with the level that it reached.
    Chest([Option<(Card, u8)>; MOST_PRIZES]),
    Shop,
}

#[derive(Debug, SerBin, DeBin)]
pub struct Progress {
    pub level: u32,
    /// Toward the next level.
    pub xp: f32,
    pub rerolls: u8,
    pub banishes: u8,
    /// What the cards on show are, unless they are a level-up's; and how often they can still be rerolled.
    pub reward: Option<Reward>,
    pub reward_rerolls: u8,
    pub(super) rewards_owed: Vec<Reward>,
    /// How many draws of a rarity in a row have been common.
    pub(super) dry_spell: u8,
    /// What cards and chests can still bring.
    pub(super) deck: Vec<Item>,
    /// For each chest not yet opened, the least number of its prizes.
    chests: Vec<u8>,
    needed: f32,
}

impl Progress {
    pub(super) fn new(setup: &Setup, build: &Build) -> Progress {
        let [rerolls, banishes] =
            [Stat::Rerolls, Stat::Banishes].map(|stat| 1 + build.ship_stats()[stat] as u8);
        let (deck, chests) = (setup.unlocked.clone(), Vec::with_capacity(16));
        Progress {
            level: 1,
            xp: 0.0,
            rerolls,
            banishes,
            reward: None,
            reward_rerolls: 0,
            rewards_owed: Vec::with_capacity(16),
            dry_spell: 0,
            deck,
            chests,
            needed: xp_to_leave(1, setup),
        }
    }

    pub(super) fn reach_level(&mut self, level: u32, setup: &Setup) {
        (self.level, self.needed) = (level, xp_to_leave(level, setup));
    }

    pub fn share_of_level(&self) -> f32 {
        (self.xp / self.needed).min(1.0)
    }
}

/// Every battle starts at the same pace. A longer one then slows, so that its build fills only near its end.
fn xp_to_leave(level: u32, setup: &Setup) -> f32 {
    let past = (level - 1) as f32;
    if setup.journey().is_some() {
        // Slow enough that the build is complete only in the last zones.
        return 5.0 + (8.0 + 27.0 * past) * past;
    }
    let (minutes, difficulty) =
        setup.level().map_or((3.0, 1.0), |level| (level.seconds as f32 / 60.0, level.difficulty));
    let late = (past - 3.0).clamp(0.0, 30.0);
    let slope = (1.7 + 0.4 * (minutes - 3.0)) * late * late;
    (4.0 + 21.0 * past + slope) * difficulty.sqrt() * lerp(1.0, difficulty.sqrt(), (past / 8.0).min(1.0))
}

impl World {
    /// The share of XP that the combo adds.
    pub fn combo_bonus(&self) -> f32 {
        COMBO_STEPS.iter().rfind(|&&(kills, _)| self.ship.combo >= kills).map_or(0.0, |&(_, bonus)| bonus)
    }

    pub(super) fn gain_xp(&mut self, xp: f32) {
        self.progress.xp += xp * (1.0 + self.combo_bonus()) * self.build.ship_stats().factor(Stat::Xp);
        self.trigger(Trigger::XpCollected);
    }

    pub(super) fn take_chest(&mut self, least_prizes: u8) {
        match self.is_won() {
            true => self.pay_spare(),
            false => self.progress.chests.push(least_prizes),
        }
    }

    /// Opens the next chest or level-up that is due. One a tick is enough, however many are queued.
    pub(super) fn raise_prompt(&mut self) {
        if self.prompt.is_some() {
            return;
        }
        if let Some(offer) = self.deal_mods() {
            self.present(offer);
        } else if let Some(least_prizes) = self.progress.chests.pop() {
            self.open_chest(least_prizes);
        } else if self.progress.xp >= self.progress.needed {
            self.progress.xp -= self.progress.needed;
            self.progress.reach_level(self.progress.level + 1, &self.setup);
            self.tally.level_up_ticks.push(self.tick);
            let offer = self.deal_level_up();
            self.present(offer);
        } else if let Some(reward) = self.progress.rewards_owed.pop() {
            self.present_reward(reward);
        }
    }

    pub(super) fn present(&mut self, offer: Offer) {
        self.prompt = offer.cards().next().map(|_| Prompt::Cards(offer));
        if self.prompt.is_none() {
            self.progress.reward = None;
            self.pay_spare();
        }
    }

    pub(super) fn pay_spare(&mut self) {
        self.tally.credits += SPARE_CREDITS;
        self.build.spare_damage += SPARE_DAMAGE;
        self.build.refresh();
        self.emit(Event::Overflowed { credits: SPARE_CREDITS });
    }

    fn open_chest(&mut self, least_prizes: u8) {
        self.tally.chests += 1;
        let evolves = self.build.ready_evolutions().next().is_some();
        let drawn = self.random.offers.weighted([(1, 83.0), (3, 15.0), (5, 2.0)].into_iter()).unwrap_or(1);
        let count = least_prizes.max(if evolves { 1 } else { drawn });
        let mut prizes = [None; MOST_PRIZES];
        for prize in prizes.iter_mut().take(count.into()) {
            let Some(card) = self.draw_prize() else {
                self.pay_spare();
                break;
            };
            *prize = Some((card, self.take_card(card)));
        }
        self.prompt = prizes[0].map(|_| Prompt::Chest(prizes));
    }

    /// Returns the level that the item has reached.
    pub(super) fn take_card(&mut self, card: Card) -> u8 {
        let hands = self.build.hands;
        match card {
            Card::Level(item) => self.build.set_level(item, self.build.level_of(item) + 1),
            Card::Modify(weapon, modifier) => {
                self.build.change_weapon(weapon, |held| held.modifier = Some(modifier))
            }
            Card::Relic(id) => self.gain_relic(id),
            Card::Evolve(weapon) => {
                self.build.change_weapon(weapon, |held| held.evolved = true);
                self.tally.evolution_ticks.push(self.tick);
                self.emit(Event::Evolved(weapon));
            }
        }
        if self.build.hands.gain_over(hands).is_some() {
            self.build.hands.made().for_each(|hand| self.tally.hands[hand as usize] = true);
            self.emit(Event::HandMade);
        }
        self.fit_ship_to_build();
        self.build.rank_of(card)
    }

    pub(super) fn answer(&mut self, input: Input) {
        match (self.prompt, input) {
            (Some(Prompt::Chest(_) | Prompt::Shop), Input::Skip) => self.prompt = None,
            (Some(Prompt::Shop), Input::Pick(number)) => self.buy(number.into()),
            (Some(Prompt::Shop), Input::Reroll) => self.restock(),
            (Some(Prompt::Cards(_)), Input::Skip) => {
                self.tally.credits += SKIP_CREDITS;
                self.prompt = None;
            }
            (Some(Prompt::Cards(offer)), Input::Pick(number)) => {
                if let Some(card) = offer.card(number) {
                    self.prompt = self.cards_that_stay(offer, card).map(Prompt::Cards);
                    self.take_card(card);
                }
            }
            (Some(Prompt::Cards(offer)), Input::Reroll) if self.can_reroll() => {
                let offer = match self.progress.reward {
                    Some(reward) => {
                        self.progress.reward_rerolls -= 1;
                        self.deal_reward(reward, offer)
                    }
                    None => {
                        self.progress.rerolls -= 1;
                        self.deal_again(offer)
                    }
                };
                self.present(offer);
            }
            (Some(Prompt::Cards(offer)), Input::Banish(number))
                if self.progress.banishes > 0 && self.progress.reward.is_none() =>
            {
                if let Some(Card::Level(item)) = offer.card(number) {
                    self.progress.banishes -= 1;
                    self.progress.deck.retain(|&other| other != item);
                    let offer = self.replace_card(offer, number);
                    self.present(offer);
                }
            }
            _ => {}
        }
        if self.prompt.is_none() {
            self.progress.reward = None;
            (self.ship.safety_ticks, self.ship.vel) =
                (self.ship.safety_ticks.max(RETURN_SAFETY_TICKS), Vec2::ZERO);
        }
    }
}
