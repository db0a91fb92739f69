//! HTML that shows a document elsewhere: an element, an iframe, or a whole page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{csv, escape_markup};
use crate::document::{Column, Document, Edit, View};
use crate::import::{ColumnName, Options};
use crate::language::{Attribute, Declaration};
use crate::table::Table;

/// A `<version-space>` element with this table and view. `table` is the document's own.
pub fn element(document: &Document, table: &Table) -> String {
    let (view, usual) = (&document.view, View::default());
    let attributes = [
        ("aria-label", Some(document.title.clone()).filter(|title| !title.is_empty())),
        ("step", Some(view.step.to_string())),
        ("algorithm", (view.algorithm != usual.algorithm).then(|| word(view.algorithm))),
        ("view", view.picture.map(word)),
        ("top", (view.top != usual.top).then(|| word(view.top))),
        (
            "show",
            (view.show != usual.show)
                .then(|| view.show.iter().map(word).collect::<Vec<_>>().join(" ")),
        ),
        ("practice", view.practice.then(String::new)),
    ];
    let attributes: String = attributes
        .iter()
        .filter_map(|(name, value)| Some(format!(" {name}=\"{}\"", escape_markup(value.as_ref()?))))
        .collect();
    let options =
        escape_markup(&options(document, table)).replace("&quot;", "\"").replace('\'', "&#39;");
    // CSV cannot say that a row is switched off, but a row with no label has the same effect.
    let unlabel = Edit::All(document.off.iter().map(|&row| Edit::Label(row, None)).collect());
    let rows = escape_markup(&csv::write(document.edited(&unlabel).as_ref().unwrap_or(document)))
        .replace("&quot;", "\"");
    format!("<version-space{attributes} options='{options}'><pre>\n{rows}</pre></version-space>")
}

/// An iframe that opens a link.
pub fn iframe(link: &str, title: &str) -> String {
    let link = escape_markup(link);
    let title = escape_markup(title);
    format!(
        "<iframe src=\"{link}\" title=\"{title}\" width=\"100%\" height=\"720\" sandbox=\"allow-scripts\"></iframe>"
    )
}

/// A page that works offline. `script` is the text of `version-space.js`.
pub fn standalone_page(document: &Document, table: &Table, script: &str) -> String {
    let title = escape_markup(&document.title);
    let element = element(document, table);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>:root {{ color-scheme: light dark; font-family: sans-serif }}</style>\n\
         <h1>{title}</h1>\n{element}\n<script>{script}</script>\n</html>\n"
    )
}

/// An attribute's value for a part of the view, which is its name in a saved document.
fn word(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default().replace('"', "")
}

/// Options, as JSON, under which the document's CSV reads as the same table.
fn options(document: &Document, table: &Table) -> String {
    let columns = document.columns();
    let attributes = document
        .attribute_columns()
        .into_iter()
        .map(|index| &columns[index])
        .zip(&table.language.attributes);
    let mut declared = BTreeMap::new();
    for (column, attribute) in attributes {
        if column.declared != Declaration::default() || !document.off.is_empty() {
            declared.insert(column.name.clone(), grown(column, attribute));
        }
    }
    let options = Options {
        header: Some(true),
        target: Some(ColumnName::Number(columns.len())),
        ignore: Some(
            (1..)
                .zip(columns)
                .filter(|(_, column)| column.ignored)
                .map(|(number, _)| ColumnName::Number(number))
                .collect(),
        ),
        positive: Some(document.positive.clone()),
        attributes: Some(declared),
        match_case: Some(document.match_case),
        encoding: None,
    };
    serde_json::to_string(&options).unwrap_or_default()
}

/// A declaration with the values that have been typed since, and those of rows that are switched off.
fn grown(column: &Column, attribute: &Attribute) -> Declaration {
    let mut declared = column.declared.clone();
    match attribute.grid() {
        Some(grid) => [declared.min, declared.max, declared.step] = grid.map(Some),
        None if attribute.value_count() == 0 => {}
        None => {
            declared.values =
                Some(attribute.values().map(|value| attribute.spell(value)).collect());
        }
    }
    declared
}
