//! A result in words. A chat may use a proportional font, and may take `*`, `_`, `~` or `\` for formatting, so the
//! text has none of those, and no line is aligned with another.

use super::Postcard;
use crate::content::{Hand, SECTORS_IN_A_ROUTE, TICKS_PER_SECOND};
use crate::replay::{Challenge, Keepsake, Verdict};
use crate::sim::{ModeId, Plan, Standing};
use crate::view::{Clock, Count, Grouped, list};

/// The bar that shows how far a battle got has this many cells.
const PROGRESS_BAR_CELLS: usize = 12;

/// Says how a battle of that plan went, as the rest of a sentence that begins with who flew it.
pub fn standing_in_words(standing: Standing, plan: &Plan) -> String {
    let points = Count(standing.points, if standing.progress.is_some() { "kill" } else { "point" });
    let clock = |seconds| Clock(seconds * TICKS_PER_SECOND);
    match (standing.progress, standing.curve, plan.mode.expedition()) {
        _ if standing.won => format!("won with {points}"),
        (Some(sectors), _, Some(_)) => format!("cleared {} with {points}", Count(sectors, "sector")),
        (Some(seconds), ..) => format!("lasted {} with {points}", clock(seconds)),
        (_, Some(curve), _) => format!("fell after {} with {points}", clock(curve.seconds)),
        _ => format!("fell with {points}"),
    }
}

pub fn battle_in_words(plan: &Plan) -> String {
    let ships = [Some(plan.ship), plan.partner.map(|partner| partner.ship)];
    let ships = list(ships.into_iter().flatten().map(|ship| ship.row().name), " and ");
    let place = match plan.mode {
        ModeId::Dealer => format!("{ships} against the Dealer"),
        _ => format!("{ships} in {}", plan.name()),
    };
    let rule = plan.deal.map(|deal| deal.rule.name.into());
    let parts = [Some(place), rule, plan.elite.then(|| "Elite Mode".into()), plan.rank.mention()];
    list(parts.iter().flatten(), ", ").to_string()
}

/// Says what help the sender had, as the end of a sentence.
pub fn advantages(challenge: &Challenge) -> &'static str {
    match (challenge.had_upgrades, challenge.was_assisted) {
        (true, true) => ", with upgrades and assists",
        (true, false) => ", with upgrades",
        (false, true) => ", with assists",
        (false, false) => "",
    }
}

pub(super) fn verdict_in_words(keepsake: &Keepsake) -> String {
    let how_far = match keepsake.sectors {
        Some(sectors) => Count(sectors, "sector").to_string(),
        None => Clock(keepsake.seconds * TICKS_PER_SECOND).to_string(),
    };
    match keepsake.verdict {
        Verdict::SlewTheBoss => format!("{} destroyed", keepsake.foe.name),
        Verdict::Survived => format!("Survived {how_far}"),
        Verdict::Fell => format!("Fell after {how_far}"),
        Verdict::GaveUp => format!("Gave up after {how_far}"),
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
    /// Says who or what helped, as the end of a sentence.
    pub(super) fn assistance(&self) -> &'static str {
        match &self.keepsake.challenge {
            _ if self.was_flown_by_a_bot => ", flown by a bot",
            Some(challenge) => advantages(challenge),
            None if self.keepsake.plan.assisted => ", with assists",
            None => "",
        }
    }

    /// Says whose score this one has beaten, if it answers a challenge.
    pub(super) fn boast(&self) -> Option<String> {
        let theirs = self.keepsake.beaten_friend().filter(|theirs| theirs.progress.is_none())?;
        Some(format!("That beats your {}!", Grouped(theirs.points.into())))
    }

    /// Returns the text to send. Its last line is the challenge, as a link if there is one.
    pub fn text(&self) -> String {
        let keepsake = &self.keepsake;
        let deal = keepsake.plan.deal.map(|deal| format!(" {deal}")).unwrap_or_default();
        let weapons = keepsake.ships.iter().flat_map(|ship| &ship.weapons).map(|held| held.name());
        let invitation = match (&keepsake.challenge, self.link()) {
            (Some(_), Some(link)) => Some(format!("Race me: {link}")),
            (Some(challenge), None) => {
                Some(format!("Race me! Paste this under GOT A CODE on the menu:\n{}", challenge.parameter()))
            }
            (None, link) => link,
        };
        let lines = [
            Some(format!("<=[{}]=> ROGUECRAFT{deal}", keepsake.plan.ship.rank)),
            Some(battle_in_words(&keepsake.plan)),
            Some(progress_bar(keepsake) + &verdict_in_words(keepsake)),
            Some(list(weapons, " + ").to_string()).filter(|names| !names.is_empty()),
            hand_in_words(keepsake),
            Some(format!("{} points{}", Grouped(keepsake.score.into()), self.assistance())),
            self.boast(),
            invitation,
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }
}
