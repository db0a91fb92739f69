//! One line on how a table was read.

use super::numbers::plural;
use crate::Table;
use crate::document::Document;

/// The line names this many left-out columns, and as many merged spellings.
const NAMED: usize = 3;

/// "14 rows; label PlayTennis, positive Yes; Day left out; “warm” read as “Warm”".
pub fn reading(document: &Document, table: &Table) -> String {
    let mut parts = vec![plural(document.rows(), "row", "rows")];
    parts.extend((!document.header).then(|| "no header".into()));
    let is_settled = document.unexplained_labels().is_empty() || table.has_labels();
    let positive = if is_settled { &document.positive } else { "not yet chosen" };
    parts.push(format!("label {}, positive {positive}", document.labels().name));
    let ignored = document.columns().iter().filter(|column| column.ignored);
    parts.extend(
        some(ignored.map(|column| column.name.clone())).map(|names| format!("{names} left out")),
    );
    let merged = document.attribute_columns().into_iter().zip(&table.language.attributes).flat_map(
        |(index, attribute)| {
            let column = &document.columns()[index];
            let words = column.words.iter().zip(attribute.find_each(&column.words)).zip(0..);
            let respelt = words.filter_map(move |((word, value), code)| {
                let spelt = attribute.spell(value?);
                (spelt != word && column.cells.contains(&code))
                    .then(|| format!("“{word}” read as “{spelt}”"))
            });
            // A grid spells 5 as 5.0, which is no news.
            respelt.take(if attribute.grid().is_some() { 0 } else { NAMED + 1 })
        },
    );
    parts.extend(some(merged));
    parts.extend(
        (!document.off().is_empty()).then(|| format!("{} switched off", document.off().len())),
    );
    parts.join("; ")
}

/// A name for a table that came with none: "Enjoy by Sky, Wind".
pub fn title(document: &Document) -> String {
    let columns = document
        .attribute_columns()
        .into_iter()
        .map(|index| document.columns()[index].name.clone());
    match some(columns) {
        Some(names) if document.header => format!("{} by {names}", document.labels().name),
        _ => format!("Table of {}", plural(document.rows(), "row", "rows")),
    }
}

fn some(items: impl Iterator<Item = String>) -> Option<String> {
    let mut items: Vec<String> = items.take(NAMED + 1).collect();
    if let Some(last) = items.get_mut(NAMED) {
        *last = "and more".into();
    }
    (!items.is_empty()).then(|| items.join(", "))
}
