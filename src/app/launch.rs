//! What the game opens on.

use crate::run::{Demo, Show};
use crate::sim::MOST_IN_A_SWARM;

pub enum Launch {
    Menu,
    /// The menu, and over it the challenge in this text.
    Challenge(String),
    /// A demo or a replay, and what was wrong with the request for it.
    Show(Show, Option<String>),
}

impl Launch {
    /// From what follows the page's address, with or without its `?`.
    pub fn from_query(query: &str) -> Launch {
        let parameters =
            query.trim_start_matches('?').split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        if let Some((_, count)) = parameters.clone().find(|&(key, _)| key == "bench") {
            let wanted = count.parse().ok().filter(|count| (1..=MOST_IN_A_SWARM).contains(count));
            let complaint =
                wanted.is_none().then(|| format!("The address's bench must be 1 to {MOST_IN_A_SWARM}."));
            return Launch::Show(Show::Bench(wanted.unwrap_or(5000)), complaint);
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

    pub fn uses_save(&self) -> bool {
        !matches!(self, Launch::Show(..))
    }
}
