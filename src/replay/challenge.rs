//! A challenge: a battle and its result as a short code, which can be sent through chat for a friend to beat.
//!
//! A code is a head, which names the battle and its result, and a tail with the score's curve and any Daily Deal.
//! Under `Quirk::ChallengesCountKills` it has no tail.

use std::fmt::{self, Display};

use crate::base::Base36;
use crate::base::document::normalise;
use crate::content::{ExpeditionId, LevelId, OddRuleId, Quirk, RankId, Rules, ShipId, Table};
use crate::sim::{DailyDeal, ModeId, Occasion, Plan, ScoreCurve, Standing, World};

/// This prefix stands before the code, both in a link and in a message.
const KEY: &str = "challenge=";
const HEAD_DIGITS: usize = 24;
/// After the score's curve, a tail has these fields: a Daily Deal's day, its odd rule, whether poker hands are played,
/// and a checksum of the whole code.
const DAY_DIGITS: usize = 3;
const RULE_DIGITS: usize = 1;
const HANDS_DIGITS: usize = 1;
const CHECK_DIGITS: usize = 6;
const TAIL_DIGITS: usize = ScoreCurve::DIGITS + DAY_DIGITS + RULE_DIGITS + HANDS_DIGITS + CHECK_DIGITS;
const RADIX: u32 = 36;
const MOST_BYTES: usize = 64_000;
/// The width of each field of `Challenge::fields`, from the lowest bit up. A 32-bit checksum lies above them. The rules
/// id must stay first, and the total width the same, so that this release can tell a newer code from a damaged one.
const FIELD_BITS: [u32; 11] = [8, 4, 4, 3, 1, 4, 1, 1, 1, 32, 32];
/// Under `Quirk::ChallengesCountKills`, the result's field has this many bits of progress, and the kills above them.
const PROGRESS_BITS: u32 = 10;
/// The sum of `FIELD_BITS`.
const PAYLOAD_BITS: u32 = 91;
/// A mode's number is its level's, or this plus its expedition's.
const FIRST_EXPEDITION: usize = 8;

// A table that outgrows its field needs a new layout for codes.
const _: () = assert!(
    LevelId::COUNT <= FIRST_EXPEDITION && FIRST_EXPEDITION + ExpeditionId::COUNT <= 1 << FIELD_BITS[1]
);
const _: () = assert!(
    ShipId::COUNT <= 1 << FIELD_BITS[2]
        && LevelId::COUNT < 1 << FIELD_BITS[3]
        && RankId::COUNT <= 1 << FIELD_BITS[5]
);
const _: () = assert!(OddRuleId::COUNT < RADIX as usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The battle as the friend flies it: with no buildings, and with the sender's score to beat.
    pub plan: Plan,
    pub standing: Standing,
    /// Whether the sender had buildings, forms or stakes that the friend won't.
    pub had_upgrades: bool,
    /// Whether the sender had `Assists` or a lower game speed.
    pub was_assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    TooLarge,
    NoCode,
    CutShort,
    Damaged,
    NewerRules(u32),
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let problem: &dyn Display = match self {
            Refusal::TooLarge => &t!("the text is larger than {size} KB.", size = MOST_BYTES / 1000),
            Refusal::NoCode => &t!("the text has no code. Copy the line with '{key}' too.", key = KEY),
            Refusal::CutShort => &t!("its code is cut short. Copy all of it again."),
            Refusal::Damaged => &t!("its code has been changed or mistyped."),
            Refusal::NewerRules(id) => {
                &t!("it was made under rules {id}, which need a newer release.", id = *id)
            }
        };
        t!("That challenge can't be flown: {problem}", problem).fmt(out)
    }
}

fn checksum(payload: u128) -> u128 {
    crc32fast::hash(&payload.to_le_bytes()).into()
}

fn with_checksum(code: &str) -> String {
    format!("{code}{}", Base36(crc32fast::hash(code.as_bytes()).into(), CHECK_DIGITS))
}

/// Normalises the text to lower case, and drops its hyphens, since a line that was wrapped may have gained one.
fn plain(text: &str) -> String {
    normalise(text).to_ascii_lowercase().replace('-', "")
}

/// Why a text has no whole code.
fn fault_in(text: &str) -> Refusal {
    let is_other = |sign: char| !sign.is_ascii_alphanumeric();
    let is_as_long_as_a_code = |word: &str| [HEAD_DIGITS, HEAD_DIGITS + TAIL_DIGITS].contains(&word.len());
    // A link's `=` may have been escaped as `%3d`, and escaped again by a site that redirects to it.
    let plain = plain(text).replace("%25", "%").replace("%3d", "=");
    match plain.split_once(KEY).and_then(|(_, rest)| rest.split(is_other).find(|word| !word.is_empty())) {
        Some(code) if code.len() >= HEAD_DIGITS => Refusal::Damaged,
        _ if plain.contains(KEY) => Refusal::CutShort,
        _ if text.split(is_other).chain([plain.as_str()]).any(is_as_long_as_a_code) => Refusal::Damaged,
        _ => Refusal::NoCode,
    }
}

impl Challenge {
    /// Returns `None` for a sandbox, a battle of two ships, a trial, the Dealer's battle, one that has gone on into
    /// Overtime, or a result too large for a code.
    pub fn of(plan: &Plan, world: &World) -> Option<Challenge> {
        let &Plan { rules, deal, has_hands, elite, rank, levels_cleared, .. } = plan;
        let standing = world.standing();
        let bare = Plan::new(plan.seed, plan.mode, plan.ship).under(rules);
        let can_be_flown = !matches!(plan.mode, ModeId::Dealer | ModeId::Sandbox(_))
            && world.overtime_ticks().is_none()
            && plan.partner.is_none()
            && plan.occasion.trial().is_none();
        let challenge = Challenge {
            had_upgrades: plan.base != bare.base
                || plan.unlocked_stakes > 0
                || plan.forms != bare.forms && plan.forms.count() > 0,
            was_assisted: plan.assisted,
            plan: Plan {
                deal,
                has_hands,
                elite,
                rank,
                levels_cleared,
                occasion: Occasion::Challenge(standing),
                ..bare
            },
            standing,
        };
        (can_be_flown && challenge.fits_in_a_code()).then_some(challenge)
    }

    fn fields(&self) -> [u32; FIELD_BITS.len()] {
        let Challenge { plan, standing, .. } = self;
        let result = match standing.progress {
            Some(progress) => progress | standing.points << PROGRESS_BITS,
            None => standing.points,
        };
        let expedition = plan.mode.expedition().map(|expedition| FIRST_EXPEDITION + expedition.index());
        [
            plan.rules.id(),
            plan.mode.level().map(LevelId::index).or(expedition).unwrap_or(0) as u32,
            plan.ship.index() as u32,
            plan.levels_cleared.into(),
            plan.elite.into(),
            plan.rank.steps().into(),
            self.had_upgrades.into(),
            self.was_assisted.into(),
            standing.won.into(),
            result,
            plan.seed,
        ]
    }

    fn fits_in_a_code(&self) -> bool {
        let Standing { progress, points, .. } = self.standing;
        self.plan.deal.is_none_or(|deal| deal.day < RADIX.pow(DAY_DIGITS as u32))
            && progress
                .is_none_or(|progress| progress < 1 << PROGRESS_BITS && points < 1 << (32 - PROGRESS_BITS))
            && self.fields().into_iter().zip(FIELD_BITS).all(|(field, bits)| u64::from(field) < 1 << bits)
    }

    pub fn code(&self) -> String {
        assert!(self.fits_in_a_code(), "a challenge is made only of a result that fits");
        let pack = |packed: u128, (field, bits): (u32, u32)| packed << bits | u128::from(field);
        let payload = self.fields().into_iter().zip(FIELD_BITS).rev().fold(0, pack);
        let head = Base36(checksum(payload) << PAYLOAD_BITS | payload, HEAD_DIGITS);
        let Some(curve) = self.standing.curve else { return head.to_string() };
        // A rule is numbered from one, as zero stands for no deal.
        let (day, rule) = self.plan.deal.map_or((0, 0), |deal| (deal.day, deal.rule.index() + 1));
        let (day, rule) = (Base36(day.into(), DAY_DIGITS), Base36(rule as u128, RULE_DIGITS));
        with_checksum(&format!("{head}{curve}{day}{rule}{}", u8::from(self.plan.has_hands)))
    }

    /// Returns `challenge=CODE`, which ends a message or a link.
    pub fn parameter(&self) -> String {
        format!("{KEY}{}", self.code())
    }

    /// Whether the text seems meant as a challenge, even if its code is damaged.
    pub fn is_named_in(text: &str) -> bool {
        !matches!(Challenge::read(text), Err(Refusal::TooLarge | Refusal::NoCode))
    }

    /// Reads a message, a link or any other text. The checksum tells a code from the words round it, so the first
    /// whole one is found wherever it stands.
    pub fn read(text: &str) -> Result<Challenge, Refusal> {
        if text.len() > MOST_BYTES {
            return Err(Refusal::TooLarge);
        }
        let plain = plain(text);
        let words = plain.split(|sign: char| !sign.is_ascii_alphanumeric());
        // A code may start anywhere in a word, so each suffix that is long enough for a head is tried.
        let suffixes = words
            .flat_map(|word| (HEAD_DIGITS..=word.len()).map(move |head_end| &word[head_end - HEAD_DIGITS..]));
        let found = suffixes.filter_map(|suffix| match Challenge::decode_head(&suffix[..HEAD_DIGITS]) {
            Err(Refusal::Damaged) => None,
            head => Some(head.and_then(|challenge| challenge.with_tail(suffix))),
        });
        found.min_by_key(Result::is_err).unwrap_or_else(|| Err(fault_in(text)))
    }

    /// Adds what the tail holds, if these rules' codes have one. `text` begins with the code.
    fn with_tail(mut self, text: &str) -> Result<Challenge, Refusal> {
        if self.standing.progress.is_some() {
            return Ok(self);
        }
        let code = text.get(..HEAD_DIGITS + TAIL_DIGITS).ok_or(Refusal::CutShort)?;
        if code != with_checksum(&code[..code.len() - CHECK_DIGITS]) {
            return Err(Refusal::Damaged);
        }
        let (curve, mut rest) = code[HEAD_DIGITS..].split_at(ScoreCurve::DIGITS);
        let mut number = |digits| {
            let (field, after) = rest.split_at(digits);
            rest = after;
            u32::from_str_radix(field, RADIX).map_err(|_| Refusal::Damaged)
        };
        let (day, rule) = (number(DAY_DIGITS)?, number(RULE_DIGITS)?);
        self.plan.has_hands = number(HANDS_DIGITS)? > 0;
        if let Some(index) = (rule as usize).checked_sub(1) {
            let rule = self.plan.rules.all_odd_rules().find(|rule| rule.index() == index);
            // A Daily Deal always has poker hands, so a code with a deal and none is damaged.
            let rule = rule.filter(|_| self.plan.has_hands);
            self.plan.deal = Some(DailyDeal { day, rule: rule.ok_or(Refusal::Damaged)? });
        }
        self.standing.curve = Some(ScoreCurve::parse(curve).map_err(|_| Refusal::Damaged)?);
        self.plan.occasion = Occasion::Challenge(self.standing);
        Ok(self)
    }

    fn decode_head(code: &str) -> Result<Challenge, Refusal> {
        let number = u128::from_str_radix(code, RADIX).map_err(|_| Refusal::Damaged)?;
        let mut payload = number & ((1 << PAYLOAD_BITS) - 1);
        if number >> PAYLOAD_BITS != checksum(payload) {
            return Err(Refusal::Damaged);
        }
        let [rules, mode, ship, cleared, elite, rank, base, assisted, won, result, seed] =
            FIELD_BITS.map(|bits| {
                let field = payload & ((1 << bits) - 1);
                payload >>= bits;
                field as u32
            });
        let fault = if rules > Rules::current().id() { Refusal::NewerRules(rules) } else { Refusal::Damaged };
        let rules = Rules::with_id(rules).ok_or(fault)?;
        let mode = match (mode as usize).checked_sub(FIRST_EXPEDITION) {
            Some(number) => ExpeditionId::ALL.get(number).copied().map(ModeId::from),
            None => LevelId::ALL.get(mode as usize).copied().map(ModeId::from),
        };
        let (mode, &ship) = mode.zip(ShipId::ALL.get(ship as usize)).ok_or(Refusal::Damaged)?;
        let progress = rules.has_quirk(Quirk::ChallengesCountKills).then_some(result % (1 << PROGRESS_BITS));
        let points = if progress.is_some() { result >> PROGRESS_BITS } else { result };
        let standing = Standing { won: won > 0, progress, points, curve: None };
        let plan = Plan {
            elite: elite > 0,
            rank: RankId::at(rank as u8),
            levels_cleared: cleared as u8,
            occasion: Occasion::Challenge(standing),
            ..Plan::new(seed, mode, ship).under(rules)
        };
        Ok(Challenge { plan, standing, had_upgrades: base > 0, was_assisted: assisted > 0 })
    }
}
