//! What the game knows of the device that it runs on, and what it asks of it.

use super::Postcard;
use crate::base::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Host {
    /// Whether the system's settings ask for less motion.
    pub reduced_motion: bool,
    /// The size of text that the system's settings ask for, as a percentage of the usual. Zero is for unknown.
    pub text_percent: u8,
    /// Whether the device's main pointer is a finger.
    pub has_touch_screen: bool,
    /// The pixel ratio at which the platform paints, unless it is asked for less. It is zero where that can't be asked.
    pub finest_pixel_ratio: f32,
    pub can_vibrate: bool,
    pub can_full_screen: bool,
    pub storage_risk: Option<StorageRisk>,
}

/// A way in which a browser will lose the save, though every write succeeds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageRisk {
    /// The browser deletes the save after a week without a visit.
    WeekAway = 1,
    /// The game is inside another site's page, where the save lasts only until that closes.
    ForeignFrame = 2,
}

impl StorageRisk {
    pub fn warning(self) -> Text {
        match self {
            StorageRisk::WeekAway => {
                t!(
                    "Safari deletes a site's save after seven days without a visit. Export it now and then, or move it \
                 to a copy of the game added to the Home Screen."
                )
            }
            StorageRisk::ForeignFrame => {
                t!(
                    "Inside another site's page, Safari keeps no save once it closes. Export it before you go, or open \
                 the game at its own address."
                )
            }
        }
    }
}

/// What the game asks the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Vibrate {
        milliseconds: u16,
    },
    FullScreen(bool),
    /// Give the player this text to keep. The answer, if any, is `App::tell`.
    Export(String),
    /// Give the player this long text to keep, as a file.
    ExportAll(String),
    /// Ask the player for a text. The answer, if any, is `App::import`.
    Import,
    /// Give the player this result to pass on.
    Share(Box<Postcard>),
    /// Ask the player for a seed, a code or a link. The answer, if any, is `App::accept_code`.
    AskForCode,
    /// Back was pressed on the first screen.
    Leave,
}
