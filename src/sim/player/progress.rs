//! XP, level-ups and chests, and the prompts that they raise.

use nanoserde::{DeBin, SerBin};

use super::{Build, Card, Item, Offer, Player};
use crate::base::lerp;
use crate::content::{Quirk, Reward, Rules, Stat, Trigger};
use crate::sim::context::{Conditions, Context, XpPace};
use crate::sim::{Event, Input, PlayerSetup};

pub const MOST_PRIZES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, SerBin, DeBin)]
pub enum Prompt {
    Cards(Offer),
    /// The cards that a shrine has just given, each with the level that its item reached. Chests use this only under
    /// `Quirk::StopForEachPrompt`.
    Chest([Option<(Card, u8)>; MOST_PRIZES]),
    Shop,
}

#[derive(Debug, SerBin, DeBin)]
pub struct Progress {
    pub level: u32,
    /// The XP gathered toward the next level.
    pub xp: f32,
    pub rerolls: u8,
    pub banishes: u8,
    /// The reward that the cards on show belong to, or `None` for a level-up.
    pub reward: Option<Reward>,
    /// How often that reward can still be rerolled.
    pub reward_rerolls: u8,
    /// The rewards that have been earned and not yet offered.
    pub(super) rewards_owed: Vec<Reward>,
    /// How many deals are owed besides those that XP has earned.
    cards_owed: u8,
    /// How many of the latest draws of a rarity were common.
    pub(super) commons_in_a_row: u8,
    /// The ticks of fighting since the last card.
    pub(super) ticks_without_a_card: u32,
    /// What cards and chests can still bring.
    pub(super) deck: Vec<Item>,
    /// Whether the next deal must offer a weapon from the Research Lab.
    pub(super) shows_research: bool,
    /// For each chest not yet opened, the least number of its prizes.
    chests: Vec<u8>,
    /// The XP that the next level takes.
    needed: f32,
}

impl Progress {
    pub(super) fn new(
        setup: &PlayerSetup,
        build: &Build,
        rules: &Rules,
        conditions: &Conditions,
    ) -> Progress {
        Progress {
            level: setup.level,
            xp: 0.0,
            rerolls: rules.cards.rerolls + build.ship_stats()[Stat::Rerolls] as u8,
            banishes: rules.cards.banishes + build.ship_stats()[Stat::Banishes] as u8,
            reward: None,
            reward_rerolls: 0,
            rewards_owed: Vec::with_capacity(16),
            cards_owed: 0,
            commons_in_a_row: 0,
            ticks_without_a_card: 0,
            deck: setup.unlocked.clone(),
            shows_research: setup.shows_research,
            chests: Vec::with_capacity(16),
            needed: xp_for_next_level(setup.level, rules, conditions),
        }
    }

    pub(super) fn reach_level(&mut self, level: u32, rules: &Rules, conditions: &Conditions) {
        self.level = level;
        self.needed = xp_for_next_level(level, rules, conditions);
    }

    /// Uses up a deal that is owed, or else a full bar of XP. Returns whether there was either.
    fn spend_a_deal(&mut self) -> bool {
        if self.cards_owed > 0 {
            self.cards_owed -= 1;
        } else if self.xp >= self.needed {
            self.xp -= self.needed;
        } else {
            return false;
        }
        true
    }

    pub fn share_of_level(&self) -> f32 {
        (self.xp / self.needed).min(1.0)
    }
}

/// The XP from this level to the next. In the campaign the first levels cost the same whatever the battle's length, and
/// later ones cost more in a longer battle.
fn xp_for_next_level(level: u32, rules: &Rules, conditions: &Conditions) -> f32 {
    let rules = &rules.xp;
    let levels_gained = (level - 1) as f32;
    let XpPace::Timed(minutes) = conditions.xp_pace else {
        return rules.expedition.first
            + (rules.expedition.step + rules.expedition.bend * levels_gained) * levels_gained;
    };
    let curve = rules.campaign;
    let late = (levels_gained - 3.0).clamp(0.0, 30.0);
    let bend = (curve.bend + rules.bend_per_minute * (minutes - 3.0)) * late * late;
    let base = curve.first + curve.step * levels_gained + bend;
    // Half of the difficulty applies from the start, and the other half ramps in over eight levels.
    let root_difficulty = conditions.difficulty.sqrt();
    let ramped_difficulty = lerp(1.0, root_difficulty, (levels_gained / 8.0).min(1.0));
    // Each level past `crest_cards` costs another `crest_share` of its usual XP.
    let late_surcharge = 1.0 + rules.crest_share * level.saturating_sub(rules.crest_cards) as f32;
    base * root_difficulty * ramped_difficulty * late_surcharge
}

impl Player {
    /// Whether the battle has any cards to give this player.
    pub fn has_cards(&self) -> bool {
        !self.progress.deck.is_empty()
    }

    /// Whether this player can gain XP, and has cards to get for it.
    pub fn can_level_up(&self) -> bool {
        self.has_cards() && self.build.ship_stats().factor(Stat::Xp) > 0.0
    }

    pub(super) fn gain_xp(&mut self, xp: f32, cx: &mut Context) {
        let xp = xp * (1.0 + self.combo_bonus(cx.rules));
        let gained = match &mut self.teamwork {
            Some(teamwork) => &mut teamwork.xp,
            None => &mut self.progress.xp,
        };
        *gained += xp * self.build.ship_stats().factor(Stat::Xp);
        self.add_to_relic_totals(Stat::Xp, xp * self.build.ship_stats()[Stat::Xp]);
        self.trigger(Trigger::XpCollected, cx);
    }

    pub(super) fn take_chest(&mut self, least_prizes: u8, cx: &mut Context) {
        if cx.conditions.is_won {
            self.pay_instead_of_a_card(cx);
        } else {
            self.progress.chests.push(least_prizes);
        }
    }

    /// Opens the next chest or level-up that is due. One a tick is enough, however many are queued.
    pub(super) fn raise_prompt(&mut self, cx: &mut Context) {
        if let Some(offer) = self.build.deal_forms().or_else(|| self.deal_mods(cx)) {
            self.present(offer, cx);
        } else if let Some(least_prizes) = self.progress.chests.pop() {
            self.open_chest(least_prizes, cx);
        } else if self.progress.spend_a_deal() {
            self.progress.reach_level(self.progress.level + 1, cx.rules, cx.conditions);
            cx.tally.level_up_ticks.push(cx.tick);
            self.progress.ticks_without_a_card = 0;
            let offer = self.deal_level_up(cx);
            self.present(offer, cx);
        } else if let Some(reward) = self.progress.rewards_owed.pop() {
            self.present_reward(reward, cx);
        }
    }

    pub(crate) fn owe_cards(&mut self, deals: u8) {
        self.progress.cards_owed += deals;
    }

    /// Opens a chest if one is waiting, but raises no level-up or reward, since those would stop the battle.
    pub(crate) fn open_next_chest(&mut self, cx: &mut Context) {
        if let Some(least_prizes) = self.progress.chests.pop() {
            self.open_chest(least_prizes, cx);
        }
    }

    /// The battle waits until the player has answered.
    pub(crate) fn ask(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
    }

    /// Gives the cards, and shows them as a chest does.
    pub(crate) fn give_cards(&mut self, cards: impl IntoIterator<Item = Card>, cx: &mut Context) {
        let mut prizes = [None; MOST_PRIZES];
        for (prize, card) in prizes.iter_mut().zip(cards) {
            *prize = Some((card, self.take_card(card, cx)));
        }
        self.show_prizes(prizes);
    }

    fn show_prizes(&mut self, prizes: [Option<(Card, u8)>; MOST_PRIZES]) {
        self.prompt = prizes[0].is_some().then_some(Prompt::Chest(prizes));
    }

    pub(crate) fn present(&mut self, offer: Offer, cx: &mut Context) {
        self.deal_poker_cards(offer, cx);
        self.prompt = offer.card(0).is_some().then_some(Prompt::Cards(offer));
        if self.prompt.is_none() {
            self.progress.reward = None;
            self.pay_instead_of_a_card(cx);
        }
    }

    /// Gives credits and a little damage in place of a card, when there is no card left to give.
    pub(super) fn pay_instead_of_a_card(&mut self, cx: &mut Context) {
        cx.tally.credits += cx.rules.cards.spare_credits;
        self.build.spare_damage += cx.rules.cards.spare_damage;
        self.build.refresh();
        cx.emit_for(self.id, Event::Overflowed { credits: cx.rules.cards.spare_credits });
    }

    fn open_chest(&mut self, least_prizes: u8, cx: &mut Context) {
        cx.tally.chests += 1;
        let evolves = self.build.ready_evolutions().next().is_some();
        let drawn = cx.random.offers.weighted(cx.rules.cards.chest_sizes.iter().copied()).unwrap_or(1);
        let count = least_prizes.max(if evolves { 1 } else { drawn });
        let mut prizes = [None; MOST_PRIZES];
        for prize in prizes.iter_mut().take(count.into()) {
            let Some(card) = self.draw_prize(cx) else {
                self.pay_instead_of_a_card(cx);
                break;
            };
            *prize = Some((card, self.take_card(card, cx)));
        }
        if cx.rules.has_quirk(Quirk::StopForEachPrompt) {
            return self.show_prizes(prizes);
        }
        for (card, level) in prizes.into_iter().flatten() {
            cx.emit_for(self.id, Event::Prize(card, level));
            // An evolution or a fusion has a long animation, and the player has to find the ship again afterwards.
            if matches!(card, Card::Evolve(_) | Card::Fuse(_)) {
                self.return_to_play(cx.rules);
            }
        }
    }

    /// Returns the level that the item has reached.
    pub(crate) fn take_card(&mut self, card: Card, cx: &mut Context) -> u8 {
        match card {
            Card::Level(item) => self.build.set_level(item, self.build.level_of(item) + 1),
            Card::Modify(weapon, modifier) => {
                self.build.change_weapon(weapon, |held| held.modifier = Some(modifier))
            }
            Card::Form(form) => self.build.take_form(form),
            Card::Fuse(fusion) => {
                self.build.fuse(fusion);
                cx.emit_for(self.id, Event::Fused(fusion));
            }
            Card::Relic(id) => {
                self.gain_relic(id, cx);
                cx.tally.relic_ticks.push(cx.tick);
                self.progress.ticks_without_a_card = 0;
            }
            Card::Evolve(weapon) => {
                self.build.change_weapon(weapon, |held| held.evolved = true);
                cx.tally.evolution_ticks.push(cx.tick);
                cx.emit_for(self.id, Event::Evolved(weapon));
            }
        }
        self.refit(cx.rules);
        self.build.level_or_tier_of(card)
    }

    pub(crate) fn answer(&mut self, input: Input, cx: &mut Context) {
        match (self.prompt, input) {
            (Some(Prompt::Chest(_) | Prompt::Shop), Input::Skip) => self.prompt = None,
            (Some(Prompt::Cards(offer)), Input::Skip) => {
                cx.tally.credits += if offer.offers_forms() { 0 } else { cx.rules.cards.skip_credits };
                self.prompt = None;
            }
            (Some(Prompt::Cards(offer)), Input::Pick(number)) => self.pick(offer, number, 0, cx),
            (Some(Prompt::Cards(offer)), Input::PickSecondForm(number)) => self.pick(offer, number, 1, cx),
            (Some(Prompt::Cards(offer)), Input::Reroll) if self.can_reroll() => {
                self.poker.gather();
                let offer = match self.progress.reward {
                    Some(reward) => {
                        self.progress.reward_rerolls -= 1;
                        self.deal_reward(reward, offer, cx)
                    }
                    None => {
                        self.progress.rerolls -= 1;
                        self.deal_again(offer, cx)
                    }
                };
                self.present(offer, cx);
            }
            (Some(Prompt::Cards(offer)), Input::Banish(number))
                if self.progress.banishes > 0 && self.progress.reward.is_none() =>
            {
                if let Some(Card::Level(item)) = offer.card(number) {
                    self.progress.banishes -= 1;
                    self.progress.deck.retain(|&other| other != item);
                    let offer = self.replace_card(offer, number, cx);
                    self.present(offer, cx);
                }
            }
            _ => {}
        }
        if self.prompt.is_none() {
            self.progress.reward = None;
            self.poker.gather();
            self.return_to_play(cx.rules);
            if !cx.rules.has_quirk(Quirk::StopForEachPrompt) {
                self.raise_prompt(cx);
            }
        }
    }

    /// Takes the card of that number. If the card offers forms, `form` is the index of the chosen one.
    fn pick(&mut self, offer: Offer, number: u8, form: usize, cx: &mut Context) {
        let Some(card) = offer.card(number) else { return };
        let form =
            self.build.forms_on(card).nth(form).filter(|_| !cx.rules.has_quirk(Quirk::FormAfterTheStar));
        self.prompt = self.cards_that_stay(offer, card, cx).map(Prompt::Cards);
        self.take_card(card, cx);
        if let Some(form) = form {
            self.build.take_form(form);
        }
        self.add_to_hand(card, cx);
    }

    pub(super) fn return_to_play(&mut self, rules: &Rules) {
        self.ship.safety_ticks = self.ship.safety_ticks.max(rules.ship.return_safety_ticks);
        self.halt();
    }
}
