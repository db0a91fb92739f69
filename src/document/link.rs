//! A document in a URL's fragment, which no server ever sees.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Document, Limit, MAX_BYTES, OpenError};

const PREFIX: &str = "table=";
/// The longest fragment that is offered. Mail and course systems cut longer links.
const MAX_LINK: usize = 8_000;
/// So many bytes are packed in a few milliseconds.
const QUICKLY_PACKED: usize = 100_000;
/// Deflate shrinks nothing by more than this, so a larger table cannot fit a link.
const BEST_RATIO: usize = 1_032;

impl Document {
    /// The fragment, without `#`, that holds this document, however long that is.
    pub fn to_fragment(&self) -> String {
        pack(self.to_json().as_bytes())
    }

    /// The same; none if it is too long to survive in a link.
    pub fn to_short_fragment(&self) -> Option<String> {
        let json = may_be_short(self.least_saved_bytes()).then(|| self.to_json().into_bytes())?;
        let short = |json| Some(pack(json)).filter(|fragment| fragment.len() <= MAX_LINK);
        // Most tables that are too long show that in their first part.
        json.get(..QUICKLY_PACKED)
            .is_none_or(|start| short(start).is_some())
            .then(|| short(&json))?
    }

    /// Opens the document in a link, or in its fragment; none if that is about something else.
    pub fn from_link(link: &str) -> Option<Result<Document, OpenError>> {
        let link = link.trim();
        let in_address = || link.split_once('#')?.1.strip_prefix(PREFIX);
        let code = link.strip_prefix(PREFIX).or_else(in_address)?;
        Some(unpack(code).and_then(|json| Document::from_json(&json)))
    }
}

fn may_be_short(bytes: usize) -> bool {
    bytes / BEST_RATIO <= MAX_LINK
}

/// What cannot fit a link anyway is packed quickly rather than well.
fn pack(json: &[u8]) -> String {
    let level = if may_be_short(json.len()) { 6 } else { 1 };
    PREFIX.to_owned() + &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json, level))
}

/// The checksum at the end of a zlib stream is what tells a cut-off link from a whole one.
fn unpack(code: &str) -> Result<String, OpenError> {
    let packed = URL_SAFE_NO_PAD.decode(code).map_err(|_| OpenError::BrokenLink)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => Limit::Bytes.into(),
                _ => OpenError::BrokenLink,
            }
        })?;
    String::from_utf8(bytes).map_err(|_| OpenError::BrokenLink)
}
