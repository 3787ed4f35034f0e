//! What the player is told of a panic.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering};

static WINDOW_HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn note_open_window() {
    WINDOW_HAS_OPENED.store(true, Ordering::Relaxed);
}

/// Runs `play`. miniquad reports a missing library or driver by panicking, which becomes an error here. A panic after
/// `note_open_window` is a bug. It goes to `report_error` at once, because a panic inside a system callback never unwinds.
pub fn watch(report_error: impl Fn(&str) + Send + Sync + 'static, play: impl FnOnce()) -> Result<(), String> {
    panic::set_hook(Box::new(move |info| {
        if WINDOW_HAS_OPENED.load(Ordering::Relaxed) {
            report_error(&describe(info));
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(play)).map_err(|cause| {
        if WINDOW_HAS_OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(cause);
        }
        let detail = cause.downcast_ref::<String>().map(|text| format!(" ({text})")).unwrap_or_default();
        format!("can't open a window: it needs OpenGL 2, and on Linux libXi and libxkbcommon{detail}")
    })
}

fn describe(info: &PanicHookInfo) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let advice =
        t!("Roguecraft {version} has crashed. Start it again to go on from your last save.", version);
    let report = format!("{advice}\n\n{info}");
    let trace = Backtrace::capture();
    if trace.status() == BacktraceStatus::Captured { format!("{report}\n{trace}") } else { report }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn an_early_panic_is_an_error_and_a_late_one_is_shown_with_its_cause() {
        let (screen, shown) = channel();
        let show = move |text: &str| _ = screen.send(text.to_owned());
        let usual_hook = panic::take_hook();
        let early = watch(show.clone(), || panic!("no driver"));
        let late = panic::catch_unwind(|| {
            watch(show, || {
                note_open_window();
                panic!("a bug");
            })
        });
        panic::set_hook(usual_hook);
        let shown: String = shown.try_iter().collect();
        assert!(early.is_err_and(|error| error.starts_with("can't open a window")) && late.is_err());
        assert!(
            shown.contains("has crashed") && shown.contains("a bug") && !shown.contains("no driver"),
            "{shown}"
        );
    }
}
