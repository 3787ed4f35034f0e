//! Only a change to the code makes saved worlds foreign.

#[path = "../../build/layout.rs"]
mod layout;

fn name_of(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ship.rs"), source).unwrap();
    layout::name(&[folder.path()]).unwrap()
}

#[test]
fn comments_and_spacing_leave_the_name_alone_and_code_does_not() {
    let plain = name_of("#[derive(SerBin)] struct Ship { hull: f32, keys: u8 }");
    let commented = "//! A ship.\n\n/// It flies.\n#[derive(SerBin)]\nstruct Ship {\n  /// What is left.\n  hull: f32, // A note.\n  keys: u8\n}\n";
    assert_eq!(name_of(commented), plain);
    for changed in [
        "#[derive(SerBin)] struct Ship { keys: u8, hull: f32 }",
        "#[derive(SerBin)] struct Ship { hull: f32, keys: u16 }",
        "#[derive(Debug)] struct Ship { hull: f32, keys: u8 }",
    ] {
        assert_ne!(name_of(changed), plain, "{changed}");
    }
}
