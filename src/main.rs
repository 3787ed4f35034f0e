// A double click opens no console.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    roguecraft::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    roguecraft::platform::play_on_page();
}
