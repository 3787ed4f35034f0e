//! What the game knows of the device that it runs on, and what it asks of it.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Host {
    pub reduced_motion: bool,
    pub can_vibrate: bool,
    pub can_full_screen: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Vibrate {
        milliseconds: u16,
    },
    FullScreen(bool),
    /// Give the player this text to keep. The answer, if any, is `App::tell`.
    Export(String),
    /// Ask the player for a text. The answer, if any, is `App::import`.
    Import,
    /// Back was pressed on the first screen.
    Leave,
}
