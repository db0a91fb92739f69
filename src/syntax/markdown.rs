//! The text that a piece of Markdown shows.

use html_escape::decode_html_entities;

use super::latex;
use crate::language::spelling::tidy;

const EMPHASIS: [&str; 6] = ["***", "___", "**", "__", "*", "_"];
const TAGS: [&str; 5] = ["b", "i", "strong", "em", "code"];
const BREAKS: [&str; 4] = ["<br>", "<br/>", "<br />", "<BR>"];

/// Takes off emphasis, code marks and `$` round a whole cell, line breaks, escapes and entities.
pub(crate) fn plain(raw: &str) -> String {
    let mut text = raw.trim();
    for mark in EMPHASIS {
        text = emphasised(text, mark).unwrap_or(text);
    }
    if text.starts_with('<') {
        text = TAGS.iter().find_map(|tag| tagged(text, tag)).unwrap_or(text);
    }
    if is_formula(text) {
        return tidy(&latex::plain(text)).into_owned();
    }
    let code = between(text, "`").filter(|code| !code.is_empty() && !code.contains('`'));
    tidy(&code.map_or_else(|| unescape(text), |code| code.replace("\\|", "|"))).into_owned()
}

fn between<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.strip_prefix(mark)?.strip_suffix(mark)
}

fn tagged<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    text.strip_prefix(&format!("<{tag}>"))?.strip_suffix(&format!("</{tag}>"))
}

/// Whether a whole cell is LaTeX, which `$$$` and `$5 to $10` are not.
fn is_formula(text: &str) -> bool {
    let formula = between(text, "$$").or(between(text, "$"));
    formula
        .is_some_and(|inside| !inside.trim().is_empty() && !inside.replace("\\$", "").contains('$'))
        || text.starts_with("\\(") && text.ends_with("\\)")
        || text.starts_with("\\text") && text.ends_with('}')
}

/// What a mark at both ends emphasises. It is nothing in `***`, `* * *` or `*a* or *b*`.
fn emphasised<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    between(text, mark).filter(|inside| {
        !inside.chars().all(|c| mark.contains(c))
            && inside.trim() == *inside
            && !inside.ends_with('\\')
            && !inside.contains(&format!("{mark} "))
    })
}

/// Undoes line breaks, escapes and entities.
///
/// It goes from one backslash to the next, so that `\&lt;` and `&#92;*` are each undone only once.
pub(crate) fn unescape(mut text: &str) -> String {
    let decoded = |run: &str| {
        let spaced = BREAKS.iter().fold(run.to_owned(), |run, tag| run.replace(tag, " "));
        decode_html_entities(&spaced).into_owned()
    };
    let mut plain = String::new();
    while let Some((run, rest)) = text.split_once('\\') {
        plain += &decoded(run);
        let escapes = rest.starts_with(|c: char| c.is_ascii_punctuation());
        let (kept, rest) = if escapes { rest.split_at(1) } else { ("\\", rest) };
        plain += kept;
        text = rest;
    }
    plain + &decoded(text)
}
