//! In a browser, Tab passes from the game's last button to the rest of the web page. See `assets/web/keys.js`.

use crate::app::App;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn keys_let_tab_leave(backward: bool, forward: bool);
}

/// Call after each frame, as the page must decide at once whether a Tab is the game's or the browser's.
pub fn share_with_browser(app: &App) {
    let is_free = app.profile().bindings.meaning("tab").is_none();
    let [backward, forward] = [false, true].map(|is_forward| is_free && app.is_focus_at_the_end(is_forward));
    keys_let_tab_leave(backward, forward);
}
