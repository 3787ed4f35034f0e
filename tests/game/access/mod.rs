//! What lets more people play: assists, any one device, and the outline that a screen reader gets.

mod assists;
mod devices;
mod outline;
