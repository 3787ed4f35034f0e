//! The best battle of each level, each expedition and the Dealer, which later battles are raced against.

use crate::base::document::{Document, ReadError, number};
use crate::content::{ExpeditionId, LevelId, ShipId, Table};
use crate::replay::DEALER;
use crate::sim::{ModeId, ScoreCurve, Standing};

/// The stored keys of the best solo battles, and of the best co-op ones.
const KEYS: [&str; 2] = ["bests", "co-op-bests"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub ship: ShipId,
    pub standing: Standing,
}

impl Best {
    pub(super) fn text(self) -> String {
        let Standing { won, points, curve, .. } = self.standing;
        let curve = curve.map(|curve| curve.to_string()).unwrap_or_default();
        format!("{points}:{}:{}:{curve}", u8::from(won), self.ship.id())
    }

    pub(super) fn parse(text: &str) -> Result<Best, String> {
        let [points, won, ship, curve] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(t!("a best doesn't have four parts").to_string());
        };
        let curve = (!curve.is_empty()).then(|| ScoreCurve::parse(curve)).transpose()?;
        let standing = Standing { won: won == "1", progress: None, points: number(points)?, curve };
        Ok(Best { ship: ShipId::parse(ship)?, standing })
    }
}

/// Every mode that keeps a best, with its stored id.
fn modes() -> impl Iterator<Item = (&'static str, ModeId)> {
    let levels = LevelId::all().map(|level| (level.id(), level.into()));
    let expeditions = ExpeditionId::all().map(|expedition| (expedition.id(), expedition.into()));
    levels.chain(expeditions).chain([(DEALER, ModeId::Dealer)])
}

fn place_of(mode: ModeId) -> Option<usize> {
    modes().position(|(_, other)| other == mode)
}

/// The best solo battles and then the best co-op ones, each in the order of `modes`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scores([[Option<Best>; LevelId::COUNT + ExpeditionId::COUNT + 1]; 2]);

impl Scores {
    pub fn best(&self, mode: ModeId, is_coop: bool) -> Option<Best> {
        self.0[usize::from(is_coop)][place_of(mode)?]
    }

    pub fn of(&self, mode: impl Into<ModeId>, is_coop: bool) -> u32 {
        self.best(mode.into(), is_coop).map_or(0, |best| best.standing.points)
    }

    /// Keeps the battle if it has the best score of its kind.
    pub fn record(&mut self, mode: ModeId, is_coop: bool, battle: Best) {
        if let Some(place) = place_of(mode).filter(|_| battle.standing.points > self.of(mode, is_coop)) {
            self.0[usize::from(is_coop)][place] = Some(battle);
        }
    }

    pub(super) fn write(&self, document: &mut Document) {
        for (bests, key) in self.0.iter().zip(KEYS).filter(|(bests, _)| bests.iter().any(Option::is_some)) {
            let entry = |((id, _), best): (_, &Option<Best>)| Some(format!("{id}:{}", (*best)?.text()));
            document.set_list(key, modes().zip(bests).filter_map(entry));
        }
    }

    pub(super) fn read(document: &Document) -> Result<Scores, ReadError> {
        let entry = |entry: &str| {
            let (id, best) = entry.split_once(':').unwrap_or((entry, ""));
            let place = modes().position(|mode| mode.0 == id);
            let place = place.ok_or_else(|| t!("a best is of no known level").to_string())?;
            Ok((place, Best::parse(best)?))
        };
        let mut scores = Scores::default();
        for (bests, key) in scores.0.iter_mut().zip(KEYS) {
            for (place, best) in document.list(key, entry)? {
                bests[place] = Some(best);
            }
        }
        Ok(scores)
    }
}
