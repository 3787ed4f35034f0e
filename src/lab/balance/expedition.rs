//! The targets for expeditions.

use super::fight::{BOTTOM_THIRD, TOP_THIRD, percent_in_third};
use super::survey::{seconds, ship_in_turn};
use super::{Estimate, Line, NO_LIMIT, Survey};
use crate::bots::{Bot, Skill};
use crate::content::{ExpeditionId, LevelId, Rarity, RelicId, SectorId, Set, ShipId, ShrineId, Table};
use crate::sim::{Card, Good, Outcome, Plan, Pressure, Prompt, Tally, World};

/// A relic counts as offered often if this share of the wins were offered it.
const OFTEN_OFFERED_SHARE: f32 = 0.25;

/// One expedition.
struct Sample {
    ship: ShipId,
    /// The id of what destroyed the ship, if anything did.
    killer: Option<&'static str>,
    minutes: f32,
    /// The longest time from one card or relic to the next, in seconds.
    longest_wait: f32,
    pressure: Pressure,
    saw_first_boss: bool,
    /// For each relic, whether a card, a chest or a shop offered it.
    offered: [bool; RelicId::COUNT],
    held: Vec<RelicId>,
    sectors: Set<SectorId>,
    shrines: Set<ShrineId>,
    /// How often each rarity was drawn at its listed odds, with no help from luck or anything else.
    unbiased_draws: [u32; Rarity::COUNT],
}

/// Flies an expedition until it ends, or until `is_done` says so.
fn fly(plan: Plan, skill: Skill, is_done: fn(&World) -> bool) -> Sample {
    let mut world = World::new(plan.setup());
    let mut bot = Bot::new(skill, plan.seed);
    let mut offered = [false; RelicId::COUNT];
    let mut sectors = Set::default();
    let mut shrines = Set::default();
    while world.outcome().is_none() && !is_done(&world) {
        world.step(bot.decide(world.sight()));
        let Some(expedition) = world.expedition() else { break };
        sectors.add(expedition.sector());
        shrines.extend(expedition.altar().map(|altar| altar.shrine));
        let mut see = |card| {
            if let Card::Relic(id) = card {
                offered[id.index()] = true
            }
        };
        match world.prompt() {
            Some(Prompt::Cards(offer)) => {
                for card in offer.cards() {
                    see(card);
                }
            }
            Some(Prompt::Chest(prizes)) => {
                for (card, _) in prizes.into_iter().flatten() {
                    see(card);
                }
            }
            Some(Prompt::Shop) => {
                for ware in expedition.shop().wares.into_iter().flatten() {
                    if let Good::Relic(id) = ware.good {
                        see(Card::Relic(id));
                    }
                }
            }
            None => {}
        }
    }
    Sample {
        ship: plan.ship,
        killer: if let Some(Outcome::Lost(cause)) = world.outcome() { Some(cause.id()) } else { None },
        minutes: seconds(world.tick()) / 60.0,
        longest_wait: longest_wait(world.tally()),
        pressure: world.tally().pressure.clone(),
        saw_first_boss: has_seen_first_boss(&world),
        offered,
        held: world.player().build().relics.iter().map(|held| held.id).collect(),
        sectors,
        shrines,
        unbiased_draws: world.tally().unbiased_draws,
    }
}

/// Returns the longest time from one card or relic to the next, in seconds.
fn longest_wait(tally: &Tally) -> f32 {
    let mut ticks = [&[0], &tally.level_up_ticks[..], &tally.relic_ticks[..]].concat();
    ticks.sort_unstable();
    seconds(ticks.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or_default())
}

fn has_seen_first_boss(world: &World) -> bool {
    world.tally().has_met(LevelId::default().zone.boss)
}

fn share(samples: &[Sample], holds: impl Fn(&Sample) -> bool) -> Estimate {
    Estimate::share(samples.iter().filter(|sample| holds(sample)).count(), samples.len())
}

fn wins(samples: &[Sample]) -> Estimate {
    share(samples, |sample| sample.killer.is_none())
}

fn best_ship(samples: &[Sample]) -> Line {
    let wins = |ship: ShipId| {
        let flown = samples.iter().filter(|sample| sample.ship == ship);
        (flown.clone().filter(|sample| sample.killer.is_none()).count(), flown.count())
    };
    let best = ShipId::all().max_by_key(|&ship| wins(ship).0).unwrap_or_default();
    let (won, flown) = wins(best);
    let measure = format!("The ship that wins most Expeditions, {}", best.name);
    Line::judged(measure, (0.0, 30.0), "%", Estimate::share(won, flown))
}

/// Checks that an expedition's fights are as lively as a level's.
fn pace(samples: &[Sample]) -> [Line; 6] {
    let line = |measure: &str, band, unit, figure: fn(&Sample) -> Option<f32>| {
        let median = Estimate::median(samples.iter().filter_map(figure));
        Line::judged(format!("{measure}, Expedition"), band, unit, median)
    };
    [
        line("Longest wait for a card or relic", (0.0, 60.0), " s", |run| Some(run.longest_wait)),
        line("Calm", (0.0, 40.0), "%", |run| Some(100.0 * run.pressure.calm_share())),
        line("Longest calm after 0:20", (0.0, 8.0), " s", |run| {
            Some(seconds(run.pressure.longest_calm_ticks))
        }),
        line("Kills in the top third", (0.0, 40.0), "%", |run| {
            percent_in_third(run.pressure.kills_by_third, TOP_THIRD)
        }),
        line("Kills in the bottom third", (15.0, NO_LIMIT), "%", |run| {
            percent_in_third(run.pressure.kills_by_third, BOTTOM_THIRD)
        }),
        line("Larger kinds killed in the top third", (0.0, 60.0), "%", |run| {
            percent_in_third(run.pressure.large_kills_by_third, TOP_THIRD)
        }),
    ]
}

impl Survey<'_> {
    pub(super) fn expedition(&self) -> Vec<Line> {
        let plan = |seed, ship| Plan::new(seed, ExpeditionId::Expedition, ship);
        let skilled =
            self.play_each(self.runs, |seed| fly(plan(seed, ship_in_turn(seed)), Skill::Skilled, |_| false));
        let novice = self.play_each(self.runs, |seed| {
            fly(plan(seed, ship_in_turn(seed)), Skill::Novice, has_seen_first_boss)
        });
        let won = skilled.iter().filter(|sample| sample.killer.is_none());
        let unseen_relics = RelicId::all().filter(|&id| !skilled.iter().any(|run| run.offered[id.index()]));
        let unseen_shrines = ShrineId::all().filter(|&id| !skilled.iter().any(|run| run.shrines.has(id)));
        let unseen_sectors = SectorId::all().filter(|&id| !skilled.iter().any(|run| run.sectors.has(id)));
        let missing = unseen_relics.count() + unseen_shrines.count() + unseen_sectors.count();
        let is_often_offered = |&id: &RelicId| {
            won.clone().filter(|sample| sample.offered[id.index()]).count() as f32
                >= OFTEN_OFFERED_SHARE * won.clone().count() as f32
        };
        let holders = |id: RelicId| won.clone().filter(|sample| sample.held.contains(&id)).count();
        let favourite =
            RelicId::all().filter(is_often_offered).max_by_key(|&id| holders(id)).unwrap_or_default();
        let mut lines = vec![
            Line::judged("`skilled` wins an Expedition", (10.0, 20.0), "%", wins(&skilled)),
            best_ship(&skilled),
            Line::judged(
                "`novice` sees its first boss",
                (50.0, NO_LIMIT),
                "%",
                share(&novice, |sample| sample.saw_first_boss),
            ),
            Line::judged(
                "Length of a won Expedition",
                (20.0, 30.0),
                " min",
                Estimate::median(won.clone().map(|sample| sample.minutes)),
            ),
            Line::judged(
                "Relics, shrines and sectors never seen",
                (0.0, 0.0),
                "",
                Estimate::exactly(missing as f32),
            ),
            Line::judged(
                format_args!("Wins with the commonest relic, {}", favourite.name),
                (0.0, 50.0),
                "%",
                Estimate::share(holders(favourite), won.clone().count()),
            ),
        ];
        lines.extend(pace(&skilled));
        let draws = |rarity: Rarity| {
            skilled.iter().map(|sample| sample.unbiased_draws[rarity.index()] as usize).sum()
        };
        lines.extend(Rarity::ladder().map(|rarity| {
            let drawn = Estimate::share(draws(rarity), Rarity::ladder().map(draws).sum());
            Line::judged(
                format_args!("Unforced draws that are {}", rarity.id()),
                (rarity.odds - 1.0, rarity.odds + 1.0),
                "%",
                drawn,
            )
        }));
        lines.push(Line::killers(
            "What kills on an Expedition",
            skilled.iter().filter_map(|sample| sample.killer).collect(),
        ));
        lines
    }

    pub(super) fn nightmare(&self) -> Vec<Line> {
        let samples = self.play_each(self.runs, |seed| {
            fly(Plan::new(seed, ExpeditionId::Nightmare, ship_in_turn(seed)), Skill::Skilled, |_| false)
        });
        vec![Line::judged("`skilled` wins a Nightmare", (1.0, 5.0), "%", wins(&samples))]
    }
}
