//! The web page's own words. `assets/web/words.js` looks them up by key, and fills in their values.

use std::collections::BTreeMap;

use nanoserde::SerJson;

use crate::base::Text;

const WORDS: &[(&str, Text)] = &[
    ("picture", t!("The game's picture")),
    ("crashed", t!("The game has crashed. Reload it to go on from your last save.")),
    ("graphics-lost", t!("The browser took the graphics away. Reload the game if it doesn't come back.")),
    ("reload", t!(in "web page", "RELOAD")),
    ("card", t!("The result's card")),
    ("text", t!("The text")),
    ("share", t!("SHARE")),
    ("save-picture", t!("SAVE PICTURE")),
    ("copy-picture", t!("COPY PICTURE")),
    ("copy-text", t!("COPY TEXT")),
    ("download", t!("DOWNLOAD")),
    ("paste", t!("PASTE")),
    ("open-file", t!("OPEN A FILE")),
    ("open", t!(in "button that opens a code", "OPEN")),
    ("import", t!("IMPORT")),
    ("close", t!("CLOSE")),
    ("export", t!("EXPORT")),
    ("export-all", t!("EXPORT ALL")),
    ("got-a-code", t!("GOT A CODE?")),
    (
        "export-advice",
        t!(
            "This text is your progress, without replays or an unfinished battle. Keep it, or import it elsewhere."
        ),
    ),
    (
        "export-all-advice",
        t!(
            "This file holds your progress, your latest replays and any unfinished battles. Import takes it back."
        ),
    ),
    ("code-advice", t!("Paste your friend's whole message, or a code, a link or a seed.")),
    (
        "import-advice",
        t!("Paste an exported save, or open its file. You will be asked before it replaces yours."),
    ),
    ("share-advice", t!("Send the picture with the text.")),
    ("downloaded", t!("Look for {name} among your downloads.")),
    (
        "download-asked",
        t!(
            "The download of {name} was asked for. If none comes, this site forbids them, so copy the text instead."
        ),
    ),
    ("copied", t!("Copied.")),
    ("not-copied", t!("The browser won't copy it. Copy the selected text yourself.")),
    ("picture-copied", t!("The picture is copied.")),
    ("picture-not-copied", t!("The browser won't copy the picture. Save it instead.")),
    ("not-shared", t!("The share sheet didn't open. Press SHARE, or save the picture and copy the text.")),
    ("code-pasted", t!("Pasted. Now press Open.")),
    ("save-pasted", t!("Pasted. Now press Import.")),
    ("nothing-to-paste", t!("The clipboard holds no text.")),
    ("not-pasted", t!("The browser won't paste it. Paste into the box yourself.")),
    ("no-code", t!("Paste a code first.")),
    ("no-save", t!("Paste a save first.")),
    ("unreadable-file", t!("That file can't be read.")),
];

/// Returns an object with the words of each key, in the current language.
pub fn json() -> String {
    let words = WORDS.iter().map(|&(key, text)| (key.to_owned(), text.to_string()));
    words.collect::<BTreeMap<_, _>>().serialize_json()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;

    #[test]
    fn the_page_gets_exactly_the_words_that_it_asks_for() {
        let scripts = fs::read_dir("assets/web").unwrap().map(|file| file.unwrap().path());
        let page: String =
            scripts.chain(["index.html".into()]).filter_map(|path| fs::read_to_string(path).ok()).collect();
        let asked: BTreeSet<&str> = ["words(\"", "data-words=\""]
            .into_iter()
            .flat_map(|opening| page.split(opening).skip(1).filter_map(|rest| rest.split('"').next()))
            .collect();
        let given: BTreeMap<String, String> = serde_json::from_str(&json()).unwrap();
        assert_eq!(asked, given.keys().map(String::as_str).collect());
        assert_eq!(given["downloaded"], "Look for {name} among your downloads.");
    }
}
