//! The hash that says which builds can read a saved world follows the code, but not its comments or spacing.

#[path = "../../build/layout.rs"]
mod layout;

fn hash_of(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ship.rs"), source).unwrap();
    layout::hash_of_code(&[folder.path()]).unwrap()
}

#[test]
fn comments_and_spacing_leave_the_hash_alone_and_code_does_not() {
    let plain = hash_of("#[derive(SerBin)] struct Ship { hull: f32, keys: u8 }");
    let commented = "//! A ship.\n\n/// It flies.\n#[derive(SerBin)]\nstruct Ship {\n  /// What is left.\n  hull: f32, // A note.\n  keys: u8\n}\n";
    assert_eq!(hash_of(commented), plain);
    for changed in [
        "#[derive(SerBin)] struct Ship { keys: u8, hull: f32 }",
        "#[derive(SerBin)] struct Ship { hull: f32, keys: u16 }",
        "#[derive(Debug)] struct Ship { hull: f32, keys: u8 }",
    ] {
        assert_ne!(hash_of(changed), plain, "{changed}");
    }
}
