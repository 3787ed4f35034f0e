//! Hashes the code that decides how a saved world's bytes are laid out.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use proc_macro2::{TokenStream, TokenTree};

/// Any change to the code in these folders may change the layout, so it changes the hash. Comments and spacing don't.
pub fn hash_of_code(folders: &[&Path]) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    for folder in folders {
        hash_files(folder, &mut hasher)?;
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Takes the files in the order of their names, so that every build of the same source gets the same hash.
fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let mut paths = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_for_each(|path| hash_files(path, hasher));
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        // A file that can't be parsed counts as empty, and the compiler will report it.
        hash_tokens(fs::read_to_string(path)?.parse().unwrap_or_default(), hasher);
    }
    Ok(())
}

/// A plain comment leaves no token, but a doc comment leaves an attribute, which has to be skipped.
fn hash_tokens(tokens: TokenStream, hasher: &mut DefaultHasher) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut rest = tokens.as_slice();
    while let Some((token, after)) = rest.split_first() {
        if let Some(length) = length_of_doc_comment(rest) {
            rest = &rest[length..];
            continue;
        }
        match token {
            TokenTree::Group(group) => {
                hasher.write_u8(group.delimiter() as u8);
                hash_tokens(group.stream(), hasher);
                hasher.write_u8(u8::MAX);
            }
            token => token.to_string().hash(hasher),
        }
        rest = after;
    }
}

/// How many tokens make up the `#[doc = ...]` or `#![doc = ...]` that these begin with.
fn length_of_doc_comment(tokens: &[TokenTree]) -> Option<usize> {
    let is_sign =
        |place: usize, sign| matches!(tokens.get(place), Some(TokenTree::Punct(it)) if it.as_char() == sign);
    let place = if is_sign(1, '!') { 2 } else { 1 };
    match tokens.get(place)? {
        TokenTree::Group(group) if is_sign(0, '#') && group.stream().to_string().starts_with("doc =") => {
            Some(place + 1)
        }
        _ => None,
    }
}
