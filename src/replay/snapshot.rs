//! A world in the middle of its battle, as text.

use base64::Engine;
use nanoserde::{DeBin, SerBin};

use super::{BASE64, bytes_of, playable, summary};
use crate::base::document::{Document, Format};
use crate::sim::{Plan, World};

const FORMAT: Format = Format { kind: "snapshot", version: 1, most_bytes: 2_000_000 };

pub fn snapshot(plan: &Plan, world: &World) -> String {
    let mut document = Document::default();
    summary::write(&mut document, plan, world);
    document.set("world", BASE64.encode(world.serialize_bin()));
    document.write(FORMAT)
}

pub fn restore(text: &str) -> Result<(Plan, World), String> {
    let document = Document::read(text, FORMAT).map_err(|error| error.to_string())?;
    let plan = playable(&document)?;
    let bytes = bytes_of(&document, "world").map_err(|error| error.to_string())?;
    Ok((plan, World::deserialize_bin(&bytes).map_err(|error| error.to_string())?))
}
