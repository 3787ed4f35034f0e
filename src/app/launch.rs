//! What the game opens on.

use crate::run::{Demo, Show};
use crate::sim::MOST_IN_A_SWARM;

const DEFAULT_BENCH_ENEMIES: u16 = 5000;

pub enum Launch {
    Menu,
    /// The game opens on the challenge in this text, with the menu under it.
    Challenge(String),
    /// The game plays a demo or a replay. The string says what was wrong with the request, if anything was.
    Show(Show, Option<String>),
}

/// Splits the query of the page's address into keys and values.
pub(super) fn parameters_of(query: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    query.trim_start_matches('?').split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")))
}

impl Launch {
    /// Parses the query of the page's address, with or without its `?`.
    pub fn from_query(query: &str) -> Launch {
        let parameters = parameters_of(query);
        if let Some((_, count)) = parameters.clone().find(|&(key, _)| key == "bench") {
            let wanted = count.parse().ok().filter(|count| (1..=MOST_IN_A_SWARM).contains(count));
            let complaint =
                wanted.is_none().then(|| format!("The address's bench must be 1 to {MOST_IN_A_SWARM}."));
            return Launch::Show(Show::Bench(wanted.unwrap_or(DEFAULT_BENCH_ENEMIES)), complaint);
        }
        if let Some((key, code)) = parameters.clone().find(|(key, _)| key.eq_ignore_ascii_case("challenge")) {
            return Launch::Challenge(format!("{key}={code}"));
        }
        if !parameters.clone().any(|(key, _)| key == "demo") {
            return Launch::Menu;
        }
        let (demo, complaint) = Demo::from_parameters(parameters);
        Launch::Show(Show::Demo(demo), complaint)
    }

    /// Whether the player's real save is opened. A demo, a replay or a benchmark leaves it alone.
    pub fn uses_save(&self) -> bool {
        !matches!(self, Launch::Show(..))
    }
}
