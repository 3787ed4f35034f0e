//! Spreads the playing of a long recording over frames, so that the screen stays responsive.

use super::Context;

/// A frame that has little else to do may spend this long on the recording.
pub const WHOLE_FRAME_SECONDS: f64 = 0.012;
/// The clock is read after each slice of this much work, in the units of `Playback::advance`.
const SLICE_WORK: usize = 2_500;
/// A slice is counted as at least this long, since a browser's clock may stand still for a whole frame.
const LEAST_SLICE_SECONDS: f64 = 0.0003;

/// Calls `slice` with the work that it may do, until the time is spent or it returns that there is no more.
pub fn spend(seconds: f64, context: &Context, mut slice: impl FnMut(usize) -> bool) {
    let deadline = (context.clock)() + seconds;
    for _ in 0..(seconds / LEAST_SLICE_SECONDS).round() as u32 {
        if !slice(SLICE_WORK) || (context.clock)() >= deadline {
            return;
        }
    }
}
