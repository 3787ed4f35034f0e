//! What the game opens on.

use crate::scene::{Demo, Show};

pub enum Launch {
    Menu,
    /// A demo or a replay, and what was wrong with the request for it.
    Show(Show, Option<String>),
}

impl Launch {
    /// From what follows the page's address, with or without its `?`.
    pub fn from_query(query: &str) -> Launch {
        let parameters =
            query.trim_start_matches('?').split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        if !parameters.clone().any(|(key, _)| key == "demo") {
            return Launch::Menu;
        }
        let (demo, complaint) = Demo::from_parameters(parameters);
        Launch::Show(Show::Demo(demo), complaint)
    }

    pub fn uses_save(&self) -> bool {
        matches!(self, Launch::Menu)
    }
}
