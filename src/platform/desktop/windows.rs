//! The window and input calls that macroquad lacks on Windows.

use std::cell::Cell;
use std::ptr::null_mut;
use std::thread;

use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down};
use macroquad::miniquad::window::{set_ime_enabled, set_window_size};
use macroquad::window::set_fullscreen;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetActiveWindow, GetKeyState, ReleaseCapture, SetCapture, VK_LSHIFT, VK_RSHIFT,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetQueueStatus, GetSystemMetrics, MB_ICONERROR, MB_TOPMOST, MessageBoxW, QS_ALLINPUT, SM_CYSCREEN,
    SetProcessDPIAware,
};

// SAFETY, for this file: these calls take only numbers, handles that Windows gave, and texts that end in a zero.

#[derive(Default)]
pub struct System {
    /// Whether Windows' input method editor (IME) has been switched off, which is done in the first frame.
    is_ime_off: Cell<bool>,
    /// Whether the mouse is captured for a drag.
    has_captured: Cell<bool>,
}

impl System {
    pub fn open() -> Result<System, String> {
        // Without this, Windows reports a scaled-down screen, while miniquad sizes its window in physical pixels.
        unsafe { SetProcessDPIAware() };
        Ok(System::default())
    }

    /// The height is in physical pixels.
    pub fn screen_height(&self) -> f32 {
        unsafe { GetSystemMetrics(SM_CYSCREEN) as f32 }
    }

    /// Returns no characters, as key codes here name positions whatever the layout: see `Keyboard::top_row`.
    pub fn top_row(&self) -> Vec<char> {
        Vec::new()
    }

    /// Call once a frame. It switches off the IME, which would swallow the keys, and captures the mouse, so that a drag
    /// doesn't freeze at the window's edge. miniquad does neither.
    pub fn update_window(&self) {
        if !self.is_ime_off.replace(true) {
            set_ime_enabled(false);
        }
        let is_dragging = is_mouse_button_down(MouseButton::Left);
        let was_dragging = self.has_captured.replace(is_dragging);
        if is_dragging && !was_dragging {
            unsafe { SetCapture(GetActiveWindow()) };
        } else if was_dragging && !is_dragging {
            unsafe { ReleaseCapture() };
        }
    }

    /// Lists the Shift keys that are up. Windows sends no event when one is released while the other is down.
    pub fn lifted_keys(&self) -> impl Iterator<Item = KeyCode> {
        let shifts = [(VK_LSHIFT, KeyCode::LeftShift), (VK_RSHIFT, KeyCode::RightShift)];
        shifts.into_iter().filter(|&(key, _)| unsafe { GetKeyState(key.into()) } >= 0).map(|(_, code)| code)
    }

    /// On leaving full screen, miniquad would keep the window as large as the screen.
    pub fn set_full_screen(&self, wanted: bool, [width, height]: [u32; 2]) {
        set_fullscreen(wanted);
        if !wanted {
            set_window_size(width, height);
        }
    }

    /// Whether an input event is waiting. The high 16 bits of the status are the kinds of message in the queue.
    pub fn has_input(&self) -> bool {
        unsafe { GetQueueStatus(QS_ALLINPUT) >> 16 != 0 }
    }
}

/// The program has no console of its own, so its commands borrow that of the terminal which started it.
pub fn join_terminal() {
    unsafe {
        let given =
            [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, GetStdHandle(name)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Output that was redirected to a file or a pipe must stay redirected.
        for (name, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(name, handle);
        }
    }
}

/// Reports an error. A game that was started by a double click has nowhere to print, so it shows a message box.
pub fn report_error(line: &str) {
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let [text, title] =
            [line, "Roguecraft"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
        // On the window's thread the box would pass events to a game that is in the middle of a panic.
        let shown = thread::spawn(move || unsafe {
            MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR | MB_TOPMOST)
        });
        _ = shown.join();
    } else {
        eprintln!("{line}");
    }
}
