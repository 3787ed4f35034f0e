//! The game on a web page. The scripts in `assets/web/` are the other half.

use std::cell::RefCell;

use macroquad::window::next_frame;
use nanoserde::SerJson;
use sapp_jsutils::JsObject;

use super::input::Input;
use super::web_storage;
use super::window::{self, Game};
use crate::app::{App, Launch, Outline, RESTING_FRAME_SECONDS, Summons, rehearse};
use crate::base::{Language, Rect, document};
use crate::profile::{MemoryStorage, OptionId, Storage};
use crate::replay;
use crate::scene::{Host, Postcard, Request, StorageRisk};
use crate::view::Viewport;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_query() -> JsObject;
    /// Takes the challenge out of the page's address.
    safe fn page_forget_challenge();
    safe fn page_entropy() -> u32;
    /// Returns how many of the canvas's pixels make a CSS pixel now, and how many do without `page_limit_painting`.
    safe fn page_pixel_ratio() -> f32;
    safe fn page_finest_pixel_ratio() -> f32;
    /// The limits hold from the next frame.
    safe fn page_limit_painting(most_pixel_ratio: f32, is_held_to_sixty: bool);
    /// Returns how many CSS pixels a notch or a system bar covers at a side. Sides are numbered clockwise from the top.
    safe fn page_inset(side: u32) -> f32;
    /// Returns the seconds since 1970. Unlike the clock of the frames, it goes on while the device sleeps.
    pub safe fn page_time() -> f64;
    safe fn page_report_panic(message: JsObject);
    /// Sets what to show beside a crash. It is sent beforehand, as a crashed module can't be asked.
    safe fn page_label_crashes(label: JsObject);

    /// Returns the tags of the languages that the player reads, with the preferred first and commas between them.
    safe fn page_languages() -> JsObject;
    safe fn page_set_language(id: JsObject);
    safe fn page_prefers_reduced_motion() -> bool;
    safe fn page_text_percent() -> u32;
    /// Whether the device's main pointer is a touch screen.
    safe fn page_is_touched() -> bool;
    safe fn page_can_vibrate() -> bool;
    safe fn page_can_full_screen() -> bool;
    /// Returns the number of a `StorageRisk`, or zero for none.
    safe fn storage_risk() -> u32;
    safe fn page_vibrate(milliseconds: u32);
    /// Browsers allow full screen only just after a press, so without one the page waits for the next press.
    safe fn page_set_full_screen(wanted: bool, just_pressed: bool);
    safe fn page_export(text: JsObject);
    safe fn page_export_all(text: JsObject);
    safe fn page_import();
    /// Returns the address at which a friend could open the game, or an empty string.
    safe fn page_address() -> JsObject;
    /// The picture is RGBA, and the page copies it at once.
    fn page_share(text: JsObject, file_name: JsObject, pixels: *const u8, width: u32, height: u32);
    safe fn page_ask_for_code();
    /// Leaves the Android app. In a browser it does nothing.
    safe fn page_leave();
    /// Sets how long the next frame may wait unless the player does something. Any wait above zero also lets the
    /// device's screen turn off.
    safe fn page_rest(seconds: f32);
    /// Sets whether the browser's Back belongs to the game.
    safe fn page_hold_back(wanted: bool);
    /// Takes an `Outline` as JSON.
    safe fn page_show_outline(json: JsObject);
}

thread_local! {
    /// The game is kept here so that the page can ask about it between frames.
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// Returns at once; the browser then calls for each frame.
pub fn play_on_page() {
    window::open(window::settings(), run());
}

async fn run() {
    // The hook can't be set earlier, as miniquad sets one of its own when it starts.
    std::panic::set_hook(Box::new(|info| page_report_panic(JsObject::string(&info.to_string()))));
    label_crashes(None);

    let launch = launch();
    let has_invitation = matches!(launch, Launch::Challenge(_));
    let storage: Box<dyn Storage> =
        if launch.uses_save() { web_storage::open() } else { Box::<MemoryStorage>::default() };
    GAME.set(Some(Game::new(App::new(launch, storage, page_entropy()), Input::new(Vec::new()))));
    with_game(|game| {
        game.app.set_address(Some(text_of(page_address())).filter(|address| !address.is_empty()));
        game.app.set_system_language(text_of(page_languages()).split(',').find_map(Language::of_tag));
        game.app.set_visit_language_from(&text_of(page_query()));
    });
    let mut page = Page { has_invitation, ..Page::default() };
    // The language goes ahead of the first frame, which may crash.
    page.report_language();
    loop {
        with_game(|game| page.frame(game));
        next_frame().await;
    }
}

fn launch() -> Launch {
    Launch::from_query(&text_of(page_query()))
}

fn host() -> Host {
    Host {
        reduced_motion: page_prefers_reduced_motion(),
        text_percent: page_text_percent().min(u8::MAX.into()) as u8,
        has_touch_screen: page_is_touched(),
        finest_pixel_ratio: page_finest_pixel_ratio(),
        can_vibrate: page_can_vibrate(),
        can_full_screen: page_can_full_screen(),
        storage_risk: [StorageRisk::WeekAway, StorageRisk::ForeignFrame]
            .into_iter()
            .find(|&risk| risk as u32 == storage_risk()),
    }
}

fn share(postcard: &Postcard, game: &mut Game) {
    let (pixels, size) = (game.photograph(postcard), Postcard::viewport().size);
    let [text, name] = [postcard.text(), postcard.file_name()].map(|text| JsObject::string(&text));
    // SAFETY: the pixels are of that size, and outlive the call.
    unsafe { page_share(text, name, pixels.as_ptr(), size.x as u32, size.y as u32) };
}

fn forward_request(request: &Request, game: &mut Game) {
    match request {
        Request::Vibrate { milliseconds } => page_vibrate(u32::from(*milliseconds)),
        Request::Export(text) => page_export(JsObject::string(text)),
        Request::ExportAll(text) => page_export_all(JsObject::string(text)),
        Request::Import => page_import(),
        Request::Share(postcard) => share(postcard, game),
        Request::AskForCode => page_ask_for_code(),
        Request::Leave => page_leave(),
        // `report_changes` reads the full-screen option instead, as a launch or an import can set it too.
        Request::FullScreen(_) => {}
    }
}

/// What the page has been told, so that it hears only of changes.
#[derive(Default)]
struct Page {
    /// Whether the page's address still holds a challenge.
    has_invitation: bool,
    language: Option<Language>,
    full_screen: bool,
    seed: Option<u32>,
    outline: Outline,
}

impl Page {
    fn frame(&mut self, game: &mut Game) {
        game.app.set_host(host());
        game.app.set_time(page_time());
        game.frame(viewport());
        self.report_language();
        for index in 0..game.app.requests().len() {
            forward_request(&game.app.requests()[index].clone(), game);
        }
        page_rest(if game.is_resting() { RESTING_FRAME_SECONDS } else { 0.0 });
        page_limit_painting(game.app.most_pixel_ratio(), game.app.is_held_to_sixty());
        // This may change the address, so it comes before `page_hold_back`, which copies that to a history entry.
        self.report_changes(&game.app);
        page_hold_back(game.app.can_go_back());
    }

    fn report_language(&mut self) {
        let language = Language::current();
        if self.language.replace(language) != Some(language) {
            page_set_language(JsObject::string(language.id()));
        }
    }

    fn report_changes(&mut self, app: &App) {
        if self.has_invitation && !app.has_invitation() {
            self.has_invitation = false;
            page_forget_challenge();
        }
        let full_screen = app.profile().options.is_on(OptionId::FullScreen);
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            page_set_full_screen(full_screen, app.requests().contains(&Request::FullScreen(true)));
        }
        let seed = app.run().map(|run| run.borrow().plan.seed);
        if std::mem::replace(&mut self.seed, seed) != seed {
            label_crashes(seed);
        }
        let outline = app.outdates(&self.outline).then(|| app.outline());
        if let Some(outline) = outline.filter(|outline| *outline != self.outline) {
            page_show_outline(JsObject::string(&outline.serialize_json()));
            self.outline = outline;
        }
    }
}

fn label_crashes(seed: Option<u32>) {
    let battle = seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
    page_label_crashes(JsObject::string(&format!("Roguecraft {}{battle}", env!("CARGO_PKG_VERSION"))));
}

pub fn text_of(string: JsObject) -> String {
    let mut text = String::new();
    string.to_string(&mut text);
    text
}

fn with_game<T>(action: impl FnOnce(&mut Game) -> T) -> Option<T> {
    GAME.with_borrow_mut(|game| game.as_mut().map(action))
}

fn viewport() -> Viewport {
    // miniquad reads the ratio only once, but zooming or another monitor changes it.
    let pixel_ratio = page_pixel_ratio();
    let size = window::viewport().size;
    let [top, right, bottom, left] = [0, 1, 2, 3].map(|side| page_inset(side) * pixel_ratio);
    Viewport { size, safe: Rect::new(left, top, size.x - left - right, size.y - top - bottom), pixel_ratio }
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_state() -> JsObject {
    JsObject::string(with_game(|game| game.app.state_json()).as_deref().unwrap_or("null"))
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_verify(replay_text: JsObject) -> JsObject {
    JsObject::string(&replay::verify_json(&text_of(replay_text)))
}

/// Paints only the named part of a battle from now on: see `Shown`. Returns false if no part has that name.
#[unsafe(no_mangle)]
extern "C" fn roguecraft_show(name: JsObject) -> bool {
    let Ok(shown) = text_of(name).parse() else { return false };
    with_game(|game| game.app.show(shown));
    true
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_focus(id: JsObject) {
    with_game(|game| game.app.summon(Summons::Focus, text_of(id)));
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_press(id: JsObject) {
    with_game(|game| game.app.summon(Summons::Press, text_of(id)));
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_close() {
    with_game(|game| game.app.close());
}

/// A worker calls this on an instance of its own, whose imports do nothing.
#[unsafe(no_mangle)]
extern "C" fn roguecraft_rehearse() {
    rehearse();
}

/// The page asks this before `main`, as a demo must not take the save's lock.
#[unsafe(no_mangle)]
extern "C" fn roguecraft_uses_save() -> bool {
    launch().uses_save()
}

/// Takes bytes rather than a string, as a file may be in UTF-16.
#[unsafe(no_mangle)]
extern "C" fn roguecraft_import(file: JsObject) {
    let mut bytes = Vec::new();
    file.to_byte_buffer(&mut bytes);
    with_game(|game| game.app.import(&document::decode(&bytes)));
}

#[unsafe(no_mangle)]
extern "C" fn roguecraft_accept_code(text: JsObject) {
    with_game(|game| game.app.accept_code(&text_of(text)));
}
