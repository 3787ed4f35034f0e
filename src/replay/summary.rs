//! The part of a replay or snapshot that every later release can read: plan, clock, hull and build.

use std::fmt::{self, Display};

use super::fields::{key_of, read_counts, read_set, write_counts, write_set};
use crate::base::document::{Document, ReadError, named_number, number};
use crate::content::{
    BuildingId, ExpeditionId, FinishId, LevelId, OddRuleId, Quirk, RankId, Rules, ShipId, TICKS_PER_SECOND,
    Table, TrialId,
};
use crate::sim::{DailyDeal, ModeId, Occasion, Partner, Plan, Player, ScoreCurve, Seat, Standing, World};

/// These keys have older names for an expedition and a rank. They are stored, so they can never change.
const EXPEDITION: &str = "journey";
const RANK: &str = "threat";
/// The Dealer's battle has this in place of a level's id.
pub const DEALER: &str = "dealer";

pub fn write(document: &mut Document, plan: &Plan, world: &World) {
    document.set("rules", plan.rules.id());
    document.set("release", env!("CARGO_PKG_VERSION"));
    write_plan(document, plan);
    write_state(document, world);
    document.set("hash", hash_text(world));
}

pub fn hash_text(world: &World) -> String {
    format!("{:08x}", world.hash())
}

/// Whether the world is where the summary says that the battle had got to.
pub fn describes(document: &Document, world: &World) -> bool {
    let mut state = Document::default();
    write_state(&mut state, world);
    // Format 1 hashed the world's bytes in a layout that no longer exists, so its hash can't be checked.
    state.agrees_with(document) && (document.version() == 1 || document.text("hash") == hash_text(world))
}

fn write_state(document: &mut Document, world: &World) {
    let result = match world.outcome() {
        _ if world.counts_as_won() => "won",
        Some(_) => "lost",
        None => "unfinished",
    };
    document.set("result", result);
    document.set("ticks", world.tick());
    if let Some(ticks) = world.overtime_ticks() {
        document.set("overtime", ticks);
    }
    document.set("kills", world.tally().kills);
    document.set("score", world.tally().score);
    document.set("credits", world.tally().credits);
    document.set("boss-slain", u8::from(world.tally().boss_slain));
    for player in world.players() {
        write_player(document, player);
        if world.expedition().is_some() || !player.build().relics.is_empty() {
            super::expedition::write_holdings(document, player);
        }
    }
    super::expedition::write(document, world);
}

fn write_player(document: &mut Document, player: &Player) {
    let key = |key| key_of(player.id(), key);
    let build = player.build();
    document.set(&key("hull"), player.ship().hull.ceil() as u32);
    document.set(&key("xp-level"), player.progress().level);
    document.set_list(&key("hand"), &player.poker().held);
    document.set_list(&key("stake"), player.poker().stake.map(Table::id));
    document.set(&key("spades"), player.poker().spades);
    let weapons = || build.weapons.iter();
    document.set_list(&key("weapons"), weapons().map(|held| format!("{}:{}", held.id.id(), held.level)));
    document.set_list(&key("evolved"), weapons().filter(|held| held.evolved).map(|held| held.id.id()));
    document.set_list(&key("forms"), weapons().filter_map(|held| held.form).map(Table::id));
    document.set_list(&key("fusions"), build.fusions().map(Table::id));
    document.set_list(
        &key("mods"),
        weapons().filter_map(|held| Some(format!("{}:{}", held.id.id(), held.modifier?.id()))),
    );
    document
        .set_list(&key("passives"), build.passives.iter().map(|(id, level)| format!("{}:{level}", id.id())));
}

fn write_plan(document: &mut Document, plan: &Plan) {
    document.set("seed", plan.seed);
    match plan.mode {
        ModeId::Campaign(level) => document.set("level", level.id()),
        ModeId::Expedition(expedition) => document.set(EXPEDITION, expedition.id()),
        ModeId::Dealer => document.set("level", DEALER),
        ModeId::Sandbox(_) => {}
    }
    document.set("ship", plan.ship.id());
    if let Some(partner) = plan.partner {
        document.set("partner", partner.ship.id());
        document.set("partner-finish", partner.finish.id());
        document.set("seat", partner.seat.id());
    }
    match plan.occasion {
        Occasion::Campaign => document.set("occasion", "campaign"),
        Occasion::Daily(day) => document.set("occasion", format_args!("daily:{day}")),
        Occasion::Trial(trial) => document.set("occasion", format_args!("trial:{}", trial.id())),
        Occasion::TypedSeed => document.set("occasion", "typed-seed"),
        Occasion::Challenge(Standing { won, progress, points, curve }) => {
            document.set("occasion", "challenge");
            document.set_list("against", [won.into()].into_iter().chain(progress).chain([points]));
            document.set_list("against-curve", curve);
        }
    }
    if let Some(deal) = plan.deal {
        document.set("deal", format_args!("{}:{}", deal.rule.id(), deal.day));
    }
    document.set("elite", u8::from(plan.elite));
    document.set("assisted", u8::from(plan.assisted));
    document.set("no-hands", u8::from(!plan.has_hands));
    document.set(RANK, plan.rank.steps());
    document.set("finish", plan.finish.id());
    document.set("cleared", plan.levels_cleared);
    write_counts::<BuildingId, _>(document, "base", &plan.base);
    write_set(document, "arsenal", plan.arsenal);
    write_set(document, "open-forms", plan.forms);
    document.set("later-stakes", plan.unlocked_stakes);
    write_set(document, "achievements", plan.achievements);
}

fn read_deal(document: &Document, rules: &Rules) -> Result<Option<DailyDeal>, ReadError> {
    let deal = |entry: &str| match named_number(entry, OddRuleId::parse)? {
        (rule, day) if rules.all_odd_rules().any(|known| known == rule) => Ok(DailyDeal { day, rule }),
        _ => Err(t!("its rules have no such deal").to_string()),
    };
    Ok(document.list("deal", deal)?.pop())
}

fn read_partner(document: &Document, rules: &Rules) -> Result<Option<Partner>, ReadError> {
    if document.text("partner").is_empty() {
        return Ok(None);
    }
    let ship = |id: &str| match rules.has_quirk(Quirk::OneShip) {
        true => Err(t!("its rules have one ship").to_string()),
        false => ShipId::parse(id),
    };
    Ok(Some(Partner {
        ship: document.get("partner", ship)?,
        finish: document.get("partner-finish", FinishId::parse)?,
        seat: document.get("seat", Seat::parse)?,
    }))
}

/// If this release lacks the document's rules, the plan gets the current ones.
pub fn read_plan(document: &Document) -> Result<Plan, ReadError> {
    let curve = document.list("against-curve", ScoreCurve::parse)?.pop();
    let occasion = |text: &str| match text.split_once(':').unwrap_or((text, "")) {
        ("daily", day) => number(day).map(Occasion::Daily),
        ("trial", trial) => TrialId::parse(trial).map(Occasion::Trial),
        ("campaign", _) => Ok(Occasion::Campaign),
        ("typed-seed", _) => Ok(Occasion::TypedSeed),
        ("challenge", _) => match document.list("against", number).as_deref() {
            Ok(&[won, ref progress @ .., points]) if progress.len() < 2 => {
                Ok(Occasion::Challenge(Standing {
                    won: won > 0,
                    progress: progress.first().copied(),
                    points,
                    curve,
                }))
            }
            _ => Err(t!("the result to beat is not two or three numbers").to_string()),
        },
        _ => Err(t!(
            "it is not {others} or {last}",
            others = "campaign, daily, trial, typed-seed",
            last = "challenge"
        )
        .to_string()),
    };
    let rules = Rules::with_id(document.number("rules")?).unwrap_or(Rules::current());
    Ok(Plan {
        rules,
        seed: document.number("seed")?,
        mode: match document.text(EXPEDITION) {
            "" if document.text("level") == DEALER => ModeId::Dealer,
            "" => ModeId::Campaign(document.get("level", LevelId::parse)?),
            _ => ModeId::Expedition(document.get(EXPEDITION, ExpeditionId::parse)?),
        },
        ship: document.get("ship", ShipId::parse)?,
        partner: read_partner(document, rules)?,
        occasion: document.get("occasion", occasion)?,
        deal: read_deal(document, rules)?,
        elite: document.number::<u8>("elite")? > 0,
        assisted: document.number::<u8>("assisted")? > 0,
        has_hands: document.number::<u8>("no-hands")? == 0,
        rank: RankId::at(document.number(RANK)?),
        finish: document.list("finish", FinishId::parse)?.pop().unwrap_or_default(),
        forms: read_set(document, "open-forms")?,
        levels_cleared: document.number("cleared")?,
        base: read_counts::<BuildingId, _, _>(document, "base")?,
        arsenal: read_set(document, "arsenal")?,
        unlocked_stakes: document.number("later-stakes")?,
        achievements: read_set(document, "achievements")?,
    })
}

/// The readable facts of a stored battle. Ids stay as text, since another release may know ids that this one doesn't.
#[derive(Clone)]
pub struct Summary {
    /// The id of its rules.
    pub rules: u32,
    /// The version of the game that wrote it.
    pub release: String,
    pub ship: String,
    /// The second ship's id, which is empty if there was only one.
    pub partner: String,
    /// The id of its level, or of its kind of expedition.
    pub level: String,
    /// "won", "lost" or "unfinished".
    pub result: String,
    pub seed: u32,
    /// Whether the player had lowered the game's speed.
    pub assisted: bool,
    pub is_daily: bool,
    pub has_typed_seed: bool,
    pub is_a_challenge: bool,
    pub trial: Option<TrialId>,
    pub overtime_ticks: Option<u32>,
    pub ticks: u32,
    pub kills: u32,
    /// This is zero in a battle from before there was a score.
    pub score: u32,
    /// How many sectors of an expedition were survived.
    pub sectors: u32,
    weapons: String,
    passives: String,
    relics: String,
}

impl Summary {
    pub(super) fn read(document: &Document) -> Result<Summary, ReadError> {
        // The text may come from anywhere, so it is escaped and cut short before it is shown.
        let field = |key| format!("{:.200}", document.text(key).escape_debug().to_string());
        let place = if document.text(EXPEDITION).is_empty() { "level" } else { EXPEDITION };
        let [release, ship, partner, level, result, weapons, passives, relics] =
            ["release", "ship", "partner", place, "result", "weapons", "passives", "relics"].map(field);
        let rules = document.number("rules")?;
        let ticks = document.number("ticks")?;
        let kills = document.number("kills")?;
        Ok(Summary {
            rules,
            release,
            ship,
            partner,
            level,
            result,
            seed: document.number("seed")?,
            assisted: document.number::<u8>("assisted")? > 0,
            is_a_challenge: document.text("occasion") == "challenge",
            trial: document.text("occasion").strip_prefix("trial:").and_then(|id| TrialId::parse(id).ok()),
            overtime_ticks: document.text("overtime").parse().ok(),
            is_daily: document.text("occasion").starts_with("daily"),
            has_typed_seed: document.text("occasion") == "typed-seed",
            ticks,
            kills,
            score: document.number("score")?,
            sectors: document.number("sectors")?,
            weapons,
            passives,
            relics,
        })
    }

    pub fn is_against_the_dealer(&self) -> bool {
        self.level == DEALER
    }

    pub fn of_replay(text: &str) -> Result<Summary, ReadError> {
        Summary::read(&Document::read(text, super::FORMAT)?)
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Summary { ship, partner, level, result, kills, weapons, passives, relics, .. } = self;
        let ships: &dyn Display = if partner.is_empty() {
            ship
        } else {
            &t!("{first} and {second}", first = *ship, second = *partner)
        };
        let result: &dyn Display = match result.as_str() {
            "won" => &t!(in "battle's result", "won"),
            "lost" => &t!(in "battle's result", "lost"),
            "unfinished" => &t!(in "battle's result", "unfinished"),
            _ => result,
        };
        let seconds = self.ticks / TICKS_PER_SECOND;
        t!(
            "{ships} in {level}, {result} at {time} with {n} kill, holding {weapons}"
                | "{ships} in {level}, {result} at {time} with {n} kills, holding {weapons}",
            n = *kills,
            ships,
            level,
            result,
            time = format_args!("{}:{:02}", seconds / 60, seconds % 60),
            weapons,
        )
        .fmt(out)?;
        for list in [passives, relics] {
            if !list.is_empty() {
                write!(out, ",{list}")?;
            }
        }
        Ok(())
    }
}
