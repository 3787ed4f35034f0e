//! The frequencies of A, C, D, E and G, in hertz. Every tune's key has these five notes.

pub const A2: f32 = 110.0;
pub const C3: f32 = 130.81;
pub const D3: f32 = 146.83;
pub const E3: f32 = 164.81;
pub const A3: f32 = 2.0 * A2;
pub const C4: f32 = 2.0 * C3;
pub const D4: f32 = 2.0 * D3;
pub const E4: f32 = 2.0 * E3;
pub const G4: f32 = 392.0;
pub const A4: f32 = 2.0 * A3;
pub const C5: f32 = 2.0 * C4;
pub const D5: f32 = 2.0 * D4;
pub const E5: f32 = 2.0 * E4;
pub const G5: f32 = 2.0 * G4;
pub const A5: f32 = 2.0 * A4;
pub const C6: f32 = 2.0 * C5;
pub const D6: f32 = 2.0 * D5;
pub const E6: f32 = 2.0 * E5;
pub const G6: f32 = 2.0 * G5;
pub const A6: f32 = 2.0 * A5;
