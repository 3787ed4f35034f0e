//! What every screen is made of. A screen describes a `Page` of `Node`s, and gets its own messages back.
//! Layout, scrolling, focus, presses and explanations are all here, and need no window.

mod button;
mod double_tap;
mod focus;
mod highlights;
mod input;
mod interface;
mod layout;
mod node;
mod outline;
mod page;
mod page_bounds;
mod paint;
mod reflow;
mod scroll;
mod tips;
mod widgets;

pub use button::{Button, Command, Message, id_of};
pub use input::{Device, Gesture, Hints, Key, MOUSE, Origin, PAD_SLOTS, PointerId};
pub use interface::{Interface, UiAction};
pub use node::{BODY, LEAD, Node, TITLE, TOUCH, column, row, space, text};
pub use outline::{Entry, Role};
pub use page::Page;
pub use page_bounds::PageBounds;
pub use paint::{Line, Target};
pub use tips::Term;
pub use widgets::{button, entry, gauge, grid, icon, muted, pair, panel, step, tabs};
