//! Prepares what the game embeds: its glyphs and its translations. It also hashes the simulation's code, so that a build
//! can tell whether it can read the bytes of a saved world.

#[path = "build/atlas.rs"]
mod atlas;
#[path = "build/layout.rs"]
mod layout;
#[path = "build/letters.rs"]
mod letters;
#[path = "build/messages.rs"]
mod messages;
#[path = "build/translations.rs"]
mod translations;

use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    for input in ["build.rs", "src", "translations"] {
        println!("cargo::rerun-if-changed={input}");
    }
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && std::env::var("PROFILE")? == "release" {
        // Otherwise every address and call in the module is padded to five bytes.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-debug");
    }
    let layers = ["src/base", "src/content", "src/sim"].map(Path::new);
    println!("cargo::rustc-env=ROGUECRAFT_LAYOUT={}", layout::hash_of_code(&layers)?);

    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    let font = fontdue::Font::from_bytes(dejavu::sans_mono::bold(), fontdue::FontSettings::default())?;
    atlas::write(&font, &folder)?;
    let characters = translations::write(&messages::of_the_game()?, &messages::of_the_shell()?, &folder)?;
    letters::write(characters, &font, &folder)
}
