//! One row under its columns' names, in place of the table. Until it has a label it can be typed in.

use version_space::RowId;
use version_space::document::Edit;
use yew::prelude::*;

use crate::fields::Field;
use crate::session::RowOnShow;
use crate::table::label_buttons;
use crate::ui::Ui;

/// A field suggests this many of its column's values.
const SUGGESTED: usize = 50;
/// The strip has this many attributes at most. The table has the rest.
const MAX_ATTRIBUTES: usize = 60;

pub fn row_strip(ui: &Ui) -> Html {
    let (document, shown) = (ui.document(), ui.row_on_show());
    let row = shown.as_ref().map(|shown| shown.row);
    let is_open = |row: RowId| ui.editable() && document.label(row.index()).is_none();
    let value = |attribute: usize, column: usize| match &shown {
        None => html! { "·" },
        Some(RowOnShow { row, .. }) if is_open(*row) => field(ui, row.index(), column),
        Some(RowOnShow { row, telling }) => {
            let text = document.columns()[column].text(row.index());
            html! { if telling.contains(&attribute) { <u>{ text }</u> } else { { text } } }
        }
    };
    html! {
        <section class="strip" aria-label="The row" tabindex="0">
            <b>{ row.map_or("Start".into(), |row| format!("Row {row}")) }</b>
            <dl translate="no">
                for (attribute, column) in document.attribute_columns().into_iter().enumerate().take(MAX_ATTRIBUTES) {
                    <div>
                        <dt>{ &document.columns()[column].name }</dt>
                        <dd>{ value(attribute, column) }</dd>
                    </div>
                }
                if ui.lesson.language().attributes().len() > MAX_ATTRIBUTES {
                    <div><dt>{ "and more" }</dt><dd>{ "…" }</dd></div>
                }
                <div>
                    <dt>{ &document.labels().name }</dt>
                    <dd>{ row.map_or(html! { "·" }, |row| label_buttons(ui, row.index())) }</dd>
                </div>
            </dl>
        </section>
    }
}

fn field(ui: &Ui, row: usize, index: usize) -> Html {
    let (column, list) = (&ui.document().columns()[index], format!("values-{index}"));
    let oncommit = ui.with(move |ui, text: String| ui.edit(Edit::cell(row, index, &text)));
    html! {
        <>
            <Field text={column.text(row).to_owned()} name={format!("{}, row {}", column.name, row + 1)}
                list={list.clone()} {oncommit} />
            <datalist id={list}>
                for value in column.values(ui.document().case(), SUGGESTED) {
                    <option {value} />
                }
            </datalist>
        </>
    }
}
