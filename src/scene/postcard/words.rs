//! A result in words. A chat may use a proportional font, and may take `*`, `_`, `~` or `\` for formatting, so the
//! text has none of those, and no line is aligned with another.

use std::fmt::Display;

use super::Postcard;
use crate::base::Text;
use crate::content::{Hand, SECTORS_IN_A_ROUTE, TICKS_PER_SECOND};
use crate::replay::{Keepsake, Verdict};
use crate::sim::{ModeId, Plan, Standing};
use crate::view::{Clock, Grouped, list};

/// The bar that shows how far a battle got has this many cells.
const PROGRESS_BAR_CELLS: usize = 12;

fn points_in_words(standing: Standing) -> String {
    match standing.progress {
        Some(_) => t!("{n} kill" | "{n} kills", n = standing.points).to_string(),
        None => t!("{n} point" | "{n} points", n = standing.points).to_string(),
    }
}

fn clock(seconds: u32) -> Clock {
    Clock(seconds * TICKS_PER_SECOND)
}

/// Says how the player's battle of that plan went, in a whole sentence.
pub fn your_standing(standing: Standing, plan: &Plan) -> String {
    let points = points_in_words(standing);
    match (standing.progress, standing.curve, plan.mode.expedition()) {
        _ if standing.won => t!("You won with {points}.", points).to_string(),
        (Some(sectors), _, Some(_)) => t!(
            "You cleared {n} sector with {points}." | "You cleared {n} sectors with {points}.",
            n = sectors,
            points
        )
        .to_string(),
        (Some(seconds), ..) => {
            t!("You lasted {time} with {points}.", time = clock(seconds), points).to_string()
        }
        (_, Some(curve), _) => {
            t!("You fell after {time} with {points}.", time = clock(curve.seconds), points).to_string()
        }
        _ => t!("You fell with {points}.", points).to_string(),
    }
}

/// Says how a friend's battle of that plan went, in a whole sentence.
pub fn friends_standing(standing: Standing, plan: &Plan) -> String {
    let points = points_in_words(standing);
    match (standing.progress, standing.curve, plan.mode.expedition()) {
        _ if standing.won => t!("Your friend won with {points}.", points).to_string(),
        (Some(sectors), _, Some(_)) => t!(
            "Your friend cleared {n} sector with {points}."
                | "Your friend cleared {n} sectors with {points}.",
            n = sectors,
            points
        )
        .to_string(),
        (Some(seconds), ..) => {
            t!("Your friend lasted {time} with {points}.", time = clock(seconds), points).to_string()
        }
        (_, Some(curve), _) => {
            t!("Your friend fell after {time} with {points}.", time = clock(curve.seconds), points)
                .to_string()
        }
        _ => t!("Your friend fell with {points}.", points).to_string(),
    }
}

pub fn battle_in_words(plan: &Plan) -> String {
    let ships = match plan.partner {
        Some(partner) => {
            t!("{first} and {second}", first = plan.ship.name, second = partner.ship.name).to_string()
        }
        None => plan.ship.name.to_string(),
    };
    let place = match plan.mode {
        ModeId::Dealer => t!("{ships} against the Dealer", ships).to_string(),
        _ => t!("{ships} in {level}", ships, level = plan.name()).to_string(),
    };
    let rule = plan.deal.map(|deal| deal.rule.name.to_string());
    let parts = [Some(place), rule, plan.elite.then(|| t!("Elite Mode").to_string()), plan.rank.mention()];
    list(parts.iter().flatten(), ", ").to_string()
}

pub(super) fn verdict_in_words(keepsake: &Keepsake) -> String {
    let time = clock(keepsake.seconds);
    match (keepsake.verdict, keepsake.sectors) {
        (Verdict::SlewTheBoss, _) => t!("{boss} destroyed", boss = keepsake.foe.name).to_string(),
        (Verdict::Survived, Some(sectors)) => {
            t!("Survived {n} sector" | "Survived {n} sectors", n = sectors).to_string()
        }
        (Verdict::Survived, None) => t!("Survived {time}", time).to_string(),
        (Verdict::Fell, Some(sectors)) => {
            t!("Fell after {n} sector" | "Fell after {n} sectors", n = sectors).to_string()
        }
        (Verdict::Fell, None) => t!("Fell after {time}", time).to_string(),
        (Verdict::GaveUp, Some(sectors)) => {
            t!("Gave up after {n} sector" | "Gave up after {n} sectors", n = sectors).to_string()
        }
        (Verdict::GaveUp, None) => t!("Gave up after {time}", time).to_string(),
    }
}

/// Draws how far the battle got, such as `[=======X....]`. The Dealer's battle has no length to measure that by.
fn progress_bar(keepsake: &Keepsake) -> String {
    let plan = &keepsake.plan;
    let (done, whole) = match (keepsake.sectors, plan.mode.level()) {
        _ if keepsake.verdict.is_a_win() => return format!("[{}] ", "=".repeat(PROGRESS_BAR_CELLS)),
        (Some(sectors), _) => (sectors, SECTORS_IN_A_ROUTE as u32),
        (_, Some(level)) => (keepsake.seconds * TICKS_PER_SECOND, plan.setup().rules.ticks_of(level)),
        _ => return String::new(),
    };
    let cells = (done as usize * PROGRESS_BAR_CELLS / whole as usize).min(PROGRESS_BAR_CELLS - 1);
    format!("[{}X{}] ", "=".repeat(cells), ".".repeat(PROGRESS_BAR_CELLS - 1 - cells))
}

fn hand_in_words(keepsake: &Keepsake) -> Option<String> {
    let cards = keepsake.best_hand?;
    let letters: String = cards.iter().map(|card| format!("[{}]", card.letter())).collect();
    Some(format!("{letters} {}", Hand::of(cards.into_iter())?.name))
}

impl Postcard {
    /// Says who or what helped, if anything did.
    pub(super) fn assistance(&self) -> Option<Text> {
        let advantages = match &self.keepsake.challenge {
            Some(challenge) => (challenge.had_upgrades, challenge.was_assisted),
            None => (false, self.keepsake.plan.assisted),
        };
        match advantages {
            _ if self.was_flown_by_a_bot => Some(t!("flown by a bot")),
            (true, true) => Some(t!("with upgrades and assists")),
            (true, false) => Some(t!("with upgrades")),
            (false, true) => Some(t!("with assists")),
            (false, false) => None,
        }
    }

    pub(super) fn with_assistance(&self, points: impl Display) -> String {
        match self.assistance() {
            Some(assistance) => format!("{points}, {assistance}"),
            None => points.to_string(),
        }
    }

    /// Says whose score this one has beaten, if it answers a challenge.
    pub(super) fn boast(&self) -> Option<String> {
        let theirs = self.keepsake.beaten_friend().filter(|theirs| theirs.progress.is_none())?;
        Some(t!("That beats your {score}!", score = Grouped(theirs.points.into())).to_string())
    }

    /// Returns the text to send. Its last line is the challenge, as a link if there is one.
    pub fn text(&self) -> String {
        let keepsake = &self.keepsake;
        let deal = keepsake.plan.deal.map(|deal| format!(" {deal}")).unwrap_or_default();
        let weapons = keepsake.ships.iter().flat_map(|ship| &ship.weapons).map(|held| held.name());
        // The link and the code stay outside the translated words, so that the game can find them in any language.
        let invitation = match (&keepsake.challenge, self.link()) {
            (Some(_), Some(link)) => Some(format!("{} {link}", t!("Race me:"))),
            (Some(challenge), None) => Some(format!(
                "{}\n{}",
                t!("Race me! Paste this under GOT A CODE on the menu:"),
                challenge.parameter()
            )),
            (None, link) => link,
        };
        let lines = [
            Some(format!("<=[{}]=> ROGUECRAFT{deal}", keepsake.plan.ship.rank)),
            Some(battle_in_words(&keepsake.plan)),
            Some(progress_bar(keepsake) + &verdict_in_words(keepsake)),
            Some(list(weapons, " + ").to_string()).filter(|names| !names.is_empty()),
            hand_in_words(keepsake),
            Some(self.with_assistance(t!("{n} point" | "{n} points", n = keepsake.score))),
            self.boast(),
            invitation,
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }
}
