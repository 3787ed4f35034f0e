//! Finds every text that needs translating: each use of `t!` in the source, and the words of the page and the Android
//! app. See `src/base/text.rs` for the macro's forms.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use nanoserde::DeJson;
use proc_macro2::{TokenStream, TokenTree};

use crate::Result;

/// One English text, in gettext's terms.
pub struct Message {
    pub context: Option<String>,
    pub id: String,
    pub plural: Option<String>,
    /// The files that use it.
    pub files: Vec<String>,
}

impl Message {
    /// The key by which `Text` finds its translation.
    pub fn key(&self) -> u32 {
        let context = self.context.as_ref().map(|context| format!("{context}\u{4}"));
        crc32fast::hash((context.unwrap_or_default() + &self.id).as_bytes())
    }
}

/// Returns the words that the page and the app show by themselves. `scripts/shell-words.mjs` packs those.
pub fn of_the_shell() -> Result<Vec<Message>> {
    const FILE: &str = "translations/shell.json";
    let parts = BTreeMap::<String, BTreeMap<String, String>>::deserialize_json(&fs::read_to_string(FILE)?)?;
    let messages = parts.into_iter().flat_map(|(part, words)| {
        let message =
            move |id| Message { context: Some(part.clone()), id, plural: None, files: vec![FILE.into()] };
        words.into_values().map(message)
    });
    Ok(messages.collect())
}

/// Returns each of the source's messages once, in its order.
pub fn of_the_game() -> Result<Vec<Message>> {
    let mut messages = Vec::new();
    search_files(Path::new("src"), &mut messages)?;
    Ok(messages)
}

fn search_files(path: &Path, messages: &mut Vec<Message>) -> Result<()> {
    if path.is_dir() {
        let mut paths = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_for_each(|path| search_files(path, messages));
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        let file = path.to_string_lossy().replace('\\', "/");
        // A file that can't be parsed counts as empty, and the compiler will report it.
        search_tokens(fs::read_to_string(path)?.parse().unwrap_or_default(), &file, messages);
    }
    Ok(())
}

fn search_tokens(tokens: TokenStream, file: &str, messages: &mut Vec<Message>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let is_a_call = matches!(&tokens[..place], [.., TokenTree::Ident(name), TokenTree::Punct(sign)]
            if name == "t" && sign.as_char() == '!');
        if let Some(found) = is_a_call.then(|| message_in(group.stream())).flatten() {
            let known =
                messages.iter().position(|known| known.id == found.id && known.context == found.context);
            if known.is_some_and(|known| messages[known].plural != found.plural) {
                println!(
                    "cargo::error={file}: {:?} is used elsewhere with another plural, or none.",
                    found.id
                );
            }
            let place = known.unwrap_or(messages.len());
            messages.extend(known.is_none().then_some(found));
            if messages[place].files.last().is_none_or(|last| last != file) {
                messages[place].files.push(file.into());
            }
        }
        search_tokens(group.stream(), file, messages);
    }
}

fn message_in(arguments: TokenStream) -> Option<Message> {
    let tokens: Vec<TokenTree> = arguments.into_iter().collect();
    let string = |token: &TokenTree| Some(syn::parse2::<syn::LitStr>(token.clone().into()).ok()?.value());
    let (context, id, plural) = match &tokens[..] {
        [TokenTree::Ident(word), context, _comma, id] if word == "in" => (string(context), string(id)?, None),
        [id, TokenTree::Punct(bar), plural, ..] if bar.as_char() == '|' => {
            (None, string(id)?, string(plural))
        }
        [id, ..] => (None, string(id)?, None),
        [] => return None,
    };
    (!id.is_empty()).then_some(Message { context, id, plural, files: Vec::new() })
}
