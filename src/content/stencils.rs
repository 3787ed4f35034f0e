//! The named patterns of the bosses' phases. Each is a stencil: a drawing in shots, which has a way through.

use std::f32::consts::{PI, TAU};

use super::seconds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stencil {
    pub name: &'static str,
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

/// The rows of a falling picture lie about as far apart as its columns.
const fn picture(name: &'static str, height: f32, drawing: &'static [&'static str]) -> Stencil {
    Stencil { name, drawing, projection: Projection::Falls(height), speed: 150.0, row_ticks: 9 }
}

const fn waves(
    name: &'static str,
    projection: Projection,
    period: f32,
    drawing: &'static [&'static str],
) -> Stencil {
    Stencil { name, drawing, projection, speed: 150.0, row_ticks: seconds(period) }
}

/// A hovering boss's patterns fall from this height, and a prowling one's from the top.
const LOW: f32 = 340.0;
const HIGH: f32 = 130.0;
/// The Dealer's start below the cards that it holds.
const LOWEST: f32 = 520.0;

#[rustfmt::skip]
pub const HALT: Stencil = picture("Halt", LOW, &[
    "#  #    #   #    #    #####",
    "#  #    #   #    #      #  ",
    "#  #   #     #   #      #  ",
    "####   ##   ##   #      #  ",
    "#  #  #       #  #      #  ",
    "#  #  #       #  #      #  ",
    "#  # #         # ####   #  ",
]);

#[rustfmt::skip]
pub const TURNSTILES: Stencil = waves("Turnstiles", Projection::Falls(LOW), 1.3, &[
    "#######     ###############",
    "###############     #######",
    "#######     ###############",
]);

#[rustfmt::skip]
pub const NO: Stencil = picture("No", LOW, &[
    "##       #     ###    ###  ",
    "# #      #    #          # ",
    "#  #     #   #            #",
    "#   ##   #   #            #",
    "#     #  #   #            #",
    "#      # #    #          # ",
    "#       ##     ###    ###  ",
]);

#[rustfmt::skip]
pub const IRIS: Stencil = waves("Iris", Projection::Radiates(PI * 0.9), 0.55, &[
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
    "#####   #####   #####   #####   #####",
]);

#[rustfmt::skip]
pub const TEARS: Stencil = picture("Tears", LOW, &[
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
pub const CYCLONE: Stencil = waves("Cyclone", Projection::Radiates(PI * 0.9), 0.6, &[
    "###########     #####################",
    "#############     ###################",
    "###############     #################",
    "#################     ###############",
    "###################     #############",
    "#####################     ###########",
]);

#[rustfmt::skip]
pub const BROADSIDE: Stencil = waves("Broadside", Projection::Falls(LOW), 0.3, &[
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
pub const CROSSFIRE: Stencil = waves("Crossfire", Projection::Crosses(400.0), 1.5, &[
    ">>>>>>>>>     >>>>>>>>>>>",
    "<<<<<<<<<<<     <<<<<<<<<",
    ">>>>>>>>>     >>>>>>>>>>>",
]);

#[rustfmt::skip]
pub const SOS: Stencil = picture("SOS", 440.0, &[
    " #####    ##   ##     #####",
    "#        #       #   #     ",
    "#       #         #  #     ",
    " ####   #         #   #### ",
    "     #  #         #       #",
    "     #   #       #        #",
    "#####     ##   ##    ##### ",
]);

#[rustfmt::skip]
pub const CLUTCH: Stencil = picture("Clutch", LOW, &[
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
pub const CRADLE: Stencil = waves("Cradle", Projection::Falls(LOW), 0.3, &[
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
pub const HUSH: Stencil = picture("Hush", LOW, &[
    "#   # #       #  #### #   #",
    "#   # #       # #     #   #",
    "#   # #       # #     #   #",
    "##### #       #  ###  #####",
    "#   # #       #     # #   #",
    "#   # #       #     # #   #",
    "#   #  ##   ##  ####  #   #",
]);

#[rustfmt::skip]
pub const FANGS: Stencil = waves("Fangs", Projection::Crosses(HIGH), 0.16, &[
    ">>>>     <<<<     >>>>     <<<<     ",
    " >>       <<       >>       <<      ",
    " >>       <<       >>       <<      ",
]);

#[rustfmt::skip]
pub const MORE: Stencil = picture("More", HIGH, &[
    "#   #  ##    ##  ####  ####",
    "## ## #        # #   # #   ",
    "# # # #        # #   # #   ",
    "#   # #        # ####  ### ",
    "#   # #        # # #   #   ",
    "#   # #        # #  #  #   ",
    "#   #  ##    ##  #   # ####",
]);

#[rustfmt::skip]
pub const NOVA: Stencil = waves("Nova", Projection::Radiates(TAU), 0.7, &[
    "###   ###   ###   ###   ###   ###   ",
    "   ###   ###   ###   ###   ###   ###",
    "###   ###   ###   ###   ###   ###   ",
    "   ###   ###   ###   ###   ###   ###",
]);

#[rustfmt::skip]
pub const ANTE: Stencil = waves("Ante", Projection::Falls(LOWEST), 0.16, &[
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
pub const RIFFLE: Stencil = waves("Riffle", Projection::Crosses(LOWEST), 0.55, &[
    ">>       <<       >>",
    "<<       >>       <<",
    ">>       <<       >>",
    "<<       >>       <<",
    ">>       <<       >>",
]);

#[rustfmt::skip]
pub const FOLD: Stencil = picture("Fold", LOWEST, &[
    "####  ##   ##  #     ###   ",
    "#    #       # #     #  #  ",
    "#    #       # #     #   # ",
    "###  #       # #     #   # ",
    "#    #       # #     #   # ",
    "#    #       # #     #  #  ",
    "#     ##   ##  ####  ###   ",
]);
