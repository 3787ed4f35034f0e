//! The named patterns of the bosses' phases. Each is a stencil: a drawing whose characters are fired as shots, with a
//! gap for the ship to fly through.

use std::f32::consts::{PI, TAU};

use super::seconds;
use crate::base::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stencil {
    pub name: Text,
    /// Each character but a space is a shot. The rows are of one length, and the bottom one is fired first.
    pub drawing: &'static [&'static str],
    pub projection: Projection,
    pub speed: f32,
    /// The time from one row to the next.
    pub row_ticks: u16,
}

/// How a row of a drawing is laid over the arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Projection {
    /// The row spans the arena at this height, and falls.
    Falls(f32),
    /// The row lies along the arena's sides, from this height down. A `>` flies from the left, and a `<` from the
    /// right.
    Crosses(f32),
    /// The row is bent round the core over this many radians, and flies outward.
    Radiates(f32),
}

/// Makes a stencil that falls from `height` in its drawn shape: its rows are timed to lie about as far apart as its
/// columns.
const fn picture(name: Text, height: f32, drawing: &'static [&'static str]) -> Stencil {
    Stencil { name, drawing, projection: Projection::Falls(height), speed: 150.0, row_ticks: 9 }
}

/// Makes a stencil whose rows are fired `period` seconds apart.
const fn waves(name: Text, projection: Projection, period: f32, drawing: &'static [&'static str]) -> Stencil {
    Stencil { name, drawing, projection, speed: 150.0, row_ticks: seconds(period) }
}

/// The heights at which patterns start: under a boss that hovers, near the top for one that roams, and below the cards
/// that the Dealer holds.
const UNDER_THE_BOSS: f32 = 340.0;
const NEAR_THE_TOP: f32 = 130.0;
const UNDER_THE_CARDS: f32 = 520.0;

#[rustfmt::skip]
pub const HALT: Stencil = picture(t!(in "boss attack", "Halt"), UNDER_THE_BOSS, &[
    "#  #    #   #    #    #####",
    "#  #    #   #    #      #  ",
    "#  #   #     #   #      #  ",
    "####   ##   ##   #      #  ",
    "#  #  #       #  #      #  ",
    "#  #  #       #  #      #  ",
    "#  # #         # ####   #  ",
]);

#[rustfmt::skip]
pub const TURNSTILES: Stencil = waves(t!(in "boss attack", "Turnstiles"), Projection::Falls(UNDER_THE_BOSS), 1.3, &[
    "#######     ###############",
    "###############     #######",
    "#######     ###############",
]);

#[rustfmt::skip]
pub const NO: Stencil = picture(t!(in "boss attack", "No"), UNDER_THE_BOSS, &[
    "##       #     ###    ###  ",
    "# #      #    #          # ",
    "#  #     #   #            #",
    "#   ##   #   #            #",
    "#     #  #   #            #",
    "#      # #    #          # ",
    "#       ##     ###    ###  ",
]);

#[rustfmt::skip]
pub const IRIS: Stencil = waves(t!(in "boss attack", "Iris"), Projection::Radiates(PI * 0.9), 0.55, &[
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
]);

#[rustfmt::skip]
pub const TEARS: Stencil = picture(t!(in "boss attack", "Tears"), UNDER_THE_BOSS, &[
    "    #        #        #    ",
    "   ###      ###      ###   ",
    "   ###      ###      ###   ",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "#       ##       ##       #",
    "##     ####     ####     ##",
    "##     ####     ####     ##",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "    #        #        #    ",
    "   ###      ###      ###   ",
    "   ###      ###      ###   ",
]);

#[rustfmt::skip]
pub const CYCLONE: Stencil = waves(t!(in "boss attack", "Cyclone"), Projection::Radiates(PI * 0.9), 0.6, &[
    "###########     #####################",
    "#############     ###################",
    "###############     #################",
    "#################     ###############",
    "###################     #############",
    "#####################     ###########",
]);

#[rustfmt::skip]
pub const BROADSIDE: Stencil = waves(t!(in "boss attack", "Broadside"), Projection::Falls(UNDER_THE_BOSS), 0.3, &[
    "#     ###     ###     ###  ",
    "#     ###     ###     ###  ",
    "#     ###     ###     ###  ",
    "                           ",
    "                           ",
    "  ###     ###     ###     #",
    "  ###     ###     ###     #",
    "  ###     ###     ###     #",
]);

#[rustfmt::skip]
pub const CROSSFIRE: Stencil = waves(t!(in "boss attack", "Crossfire"), Projection::Crosses(400.0), 1.5, &[
    ">>>>>>>>>     >>>>>>>>>>>",
    "<<<<<<<<<<<     <<<<<<<<<",
    ">>>>>>>>>     >>>>>>>>>>>",
]);

#[rustfmt::skip]
pub const SOS: Stencil = picture(t!(in "boss attack", "SOS"), 440.0, &[
    " #####    ##   ##     #####",
    "#        #       #   #     ",
    "#       #         #  #     ",
    " ####   #         #   #### ",
    "     #  #         #       #",
    "     #   #       #        #",
    "#####     ##   ##    ##### ",
]);

#[rustfmt::skip]
pub const CLUTCH: Stencil = picture(t!(in "boss attack", "Clutch"), UNDER_THE_BOSS, &[
    "       ###       ###       ",
    "      #   #     #   #      ",
    "      #   #     #   #      ",
    "       ###       ###       ",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    " ###        ###        ### ",
    "#   #      #   #      #   #",
    "#   #      #   #      #   #",
    " ###        ###        ### ",
]);

#[rustfmt::skip]
pub const CRADLE: Stencil = waves(t!(in "boss attack", "Cradle"), Projection::Falls(UNDER_THE_BOSS), 0.3, &[
    "       ##       ##         ",
    "     ##       ##           ",
    "    ##       ##            ",
    "     ##       ##           ",
    "       ##       ##         ",
    "         ##       ##       ",
    "           ##       ##     ",
    "            ##       ##    ",
    "           ##       ##     ",
    "         ##       ##       ",
    "#########       ###########",
]);

#[rustfmt::skip]
pub const HUSH: Stencil = picture(t!(in "boss attack", "Hush"), UNDER_THE_BOSS, &[
    "#   # #       #  #### #   #",
    "#   # #       # #     #   #",
    "#   # #       # #     #   #",
    "##### #       #  ###  #####",
    "#   # #       #     # #   #",
    "#   # #       #     # #   #",
    "#   #  ##   ##  ####  #   #",
]);

#[rustfmt::skip]
pub const FANGS: Stencil = waves(t!(in "boss attack", "Fangs"), Projection::Crosses(NEAR_THE_TOP), 0.16, &[
    ">>>>     <<<<     >>>>     <<<<     ",
    " >>       <<       >>       <<      ",
    " >>       <<       >>       <<      ",
]);

#[rustfmt::skip]
pub const MORE: Stencil = picture(t!(in "boss attack", "More"), NEAR_THE_TOP, &[
    "#   #  ##    ##  ####  ####",
    "## ## #        # #   # #   ",
    "# # # #        # #   # #   ",
    "#   # #        # ####  ### ",
    "#   # #        # # #   #   ",
    "#   # #        # #  #  #   ",
    "#   #  ##    ##  #   # ####",
]);

#[rustfmt::skip]
pub const NOVA: Stencil = waves(t!(in "boss attack", "Nova"), Projection::Radiates(TAU), 0.7, &[
    "###   ###   ###   ###   ###   ###   ",
    "   ###   ###   ###   ###   ###   ###",
    "###   ###   ###   ###   ###   ###   ",
    "   ###   ###   ###   ###   ###   ###",
]);

#[rustfmt::skip]
pub const ANTE: Stencil = waves(t!(in "boss attack", "Ante"), Projection::Falls(UNDER_THE_CARDS), 0.16, &[
    "###     ###     ###     ###",
    "###     ###     ###     ###",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "    ###     ###     ###    ",
    "    ###     ###     ###    ",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "                           ",
    "###     ###     ###     ###",
    "###     ###     ###     ###",
]);

#[rustfmt::skip]
pub const RIFFLE: Stencil = waves(t!(in "boss attack", "Riffle"), Projection::Crosses(UNDER_THE_CARDS), 0.55, &[
    ">>       <<       >>",
    "<<       >>       <<",
    ">>       <<       >>",
    "<<       >>       <<",
    ">>       <<       >>",
]);

#[rustfmt::skip]
pub const FOLD: Stencil = picture(t!(in "boss attack", "Fold"), UNDER_THE_CARDS, &[
    "####  ##   ##  #     ###   ",
    "#    #       # #     #  #  ",
    "#    #       # #     #   # ",
    "###  #       # #     #   # ",
    "#    #       # #     #   # ",
    "#    #       # #     #  #  ",
    "#     ##   ##  ####  ###   ",
]);
