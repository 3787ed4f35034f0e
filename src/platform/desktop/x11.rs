//! The window and input calls that macroquad lacks on X11.

use std::mem::MaybeUninit;

use macroquad::input::KeyCode;
use macroquad::window::set_fullscreen;
use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Xlib};

/// These are X11's key codes for the keys 0 to 9 of the top row.
const TOP_ROW: [u8; 10] = [19, 10, 11, 12, 13, 14, 15, 16, 17, 18];
const INPUT_EVENT_MASK: i64 = xlib::KeyPressMask
    | xlib::ButtonPressMask
    | xlib::PointerMotionMask
    | xlib::FocusChangeMask
    | xlib::StructureNotifyMask;

pub struct System {
    xlib: Xlib,
    glx: Glx,
    screen_height: f32,
    top_row: Vec<char>,
}

impl System {
    pub fn open() -> Result<System, String> {
        let xlib = Xlib::open().map_err(|_| "can't open a window: libX11 is not installed")?;
        // SAFETY: the display is used only after the check for null, and not after it is closed.
        let (screen_height, keysyms) = unsafe {
            // This must be Xlib's first call, so it can't be left to miniquad, which starts later.
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(std::ptr::null());
            if display.is_null() {
                return Err(
                    "no display to play on: set DISPLAY, or see --help for commands that need none".into()
                );
            }
            let height = (xlib.XDisplayHeight)(display, (xlib.XDefaultScreen)(display));
            let keysyms = TOP_ROW.map(|place| (xlib.XKeycodeToKeysym)(display, place, 0));
            (xlib.XCloseDisplay)(display);
            (height as f32, keysyms)
        };
        let glx = Glx::open().map_err(|_| "can't open a window: libGL is not installed")?;
        // A Latin-1 keysym has the same number as its character in Unicode.
        let top_row = keysyms.map(|keysym| u8::try_from(keysym).map_or('\0', char::from)).into();
        Ok(System { xlib, glx, screen_height, top_row })
    }

    /// The height is in physical pixels.
    pub fn screen_height(&self) -> f32 {
        self.screen_height
    }

    /// The characters that the top row's keys 0 to 9 type without Shift.
    pub fn top_row(&self) -> Vec<char> {
        self.top_row.clone()
    }

    pub fn update_window(&self) {}

    /// Lists the keys that may be up without an event having said so. Only Windows has any.
    pub fn lifted_keys(&self) -> impl Iterator<Item = KeyCode> {
        std::iter::empty()
    }

    pub fn set_full_screen(&self, wanted: bool, _size: [u32; 2]) {
        set_fullscreen(wanted);
    }

    /// Whether an input event is waiting. The event is put back for macroquad to read.
    pub fn has_input(&self) -> bool {
        let mut event = MaybeUninit::uninit();
        // SAFETY: the display is the window's, on the window's thread, and the event is put back only once filled.
        unsafe {
            let display = (self.glx.glXGetCurrentDisplay)();
            let has_input = !display.is_null()
                && (self.xlib.XCheckMaskEvent)(display, INPUT_EVENT_MASK as _, event.as_mut_ptr()) != 0;
            if has_input {
                (self.xlib.XPutBackEvent)(display, event.as_mut_ptr());
            }
            has_input
        }
    }
}

/// Only a Windows program has to attach itself to its terminal.
pub fn join_terminal() {}

pub fn report_error(line: &str) {
    eprintln!("{line}");
}
