//! Why the version space collapsed, and the ways on from there.

use yew::prelude::*;

use crate::document::Edit;
use crate::explain::words;
use crate::language::Kind;
use crate::learn::{Known, Question, sets_that_fit};
use crate::web::page::ui::{Props, Ui};
use crate::web::page::widgets::{button, disclosure, tag, text, when};

#[component]
pub fn WaysOn(Props { ui }: &Props) -> Html {
    let sets = use_memo(ui.table_id(), |table| sets_that_fit(&table.0.table));
    let Some(conflict) = ui.lesson.conflict() else { return Html::default() };
    let [reason, meaning] = words::collapse(&ui.lesson.table, conflict);
    let way = |says: &str, label: &str, edit: Edit| {
        tag(
            "li",
            "",
            vec![
                text("span", "", says),
                when(ui.editable(), || button("", label, ui.on_edit(edit))),
            ],
        )
    };

    let leave_out = ui.lesson.repair().map(|repair| {
        if ui.lesson.pending().contains(&Question::Repair)
            && repair.rows.len() == ui.lesson.table.positives(usize::MAX).len()
        {
            return text("li", "", "Searching for the fewest rows to leave out…");
        }
        let edit =
            Edit::Switch { rows: repair.rows.iter().map(|row| row.index()).collect(), on: false };
        way(
            &words::leave_out(&repair),
            if repair.rows.len() == 1 { "Leave it out" } else { "Leave them out" },
            edit,
        )
    });
    let use_sets = sets.as_ref().as_ref().map(|attributes| {
        let names: Vec<&str> = attributes
            .iter()
            .map(|&index| ui.lesson.language().attributes[index].name.as_str())
            .collect();
        let columns =
            attributes.iter().map(|&index| ui.document().attribute_columns()[index]).collect();
        way(
            &format!("Sets of values for {} would fit every row.", names.join(", ")),
            "Use sets",
            Edit::Kind(columns, Kind::Set),
        )
    });
    let ways = tag("ul", "ways", leave_out.into_iter().chain(use_sets).collect());
    let rules = disclosure(ui, "rules", "See an OR of conjunctions that fits", &|| disjunction(ui));
    tag(
        "div",
        "collapse",
        vec![tag("p", "", vec![text("b", "", &reason), format!(" {meaning}").into()]), ways, rules],
    )
}

fn disjunction(ui: &Ui) -> Vec<Html> {
    match ui.lesson.disjunction() {
        Known::Exactly(found) => {
            let rules =
                found.rules.iter().map(|rule| text("li", "", &ui.lesson.language().write(rule)));
            vec![text("p", "", &words::unfit(&found)), tag("ul", "rules", rules.collect())]
        }
        Known::Pending => vec![text("p", "", "Searching…")],
        Known::Unavailable => vec![text("p", "", "No short one was found in the time allowed.")],
    }
}
