//! The web client, which `build.rs` has built.

use parlor_server::Asset;
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/web"]
struct Built;

pub fn asset(path: &str) -> Option<Asset> {
    let file = Built::get(path)?;
    Some(Asset { media_type: file.metadata.mimetype().to_owned(), bytes: file.data })
}
