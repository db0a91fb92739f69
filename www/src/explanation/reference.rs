//! What unfolds under the explanation: the algorithm with its trace, and the hypotheses with their counts.

use version_space::search::Known;
use version_space::sentences::{self, Size};
use yew::prelude::*;

use super::phases::pseudocode;
use super::survivors::survivors;
use crate::bias;
use crate::blocks::block;
use crate::session::Section;
use crate::table::add_value;
use crate::ui::{Ui, UiProps};
use crate::widgets::{Disclosure, Scroller};

/// This many columns have their values listed beside the arithmetic.
const COLUMNS: usize = 40;

pub fn sections(ui: &Ui) -> Html {
    let title = match &ui.shown.whole {
        Known::Exactly(all) => format!("The {all} hypotheses, counted"),
        Known::Pending | Known::Unavailable => "The hypotheses, counted".into(),
    };
    let is_counted = ui.is_open(Section::Survivors);
    html! {
        <>
            if !is_counted {
                { bias::comparison(ui) }
            }
            <Disclosure {ui} section={Section::Trace} title="The algorithm and its whole trace">
                if ui.phase.is_none() {
                    { pseudocode(ui) }
                }
                <Scroller name="The trace">
                    { for ui.unfolded.trace.iter().flatten().map(block) }
                </Scroller>
            </Disclosure>
            <Disclosure {ui} section={Section::Survivors} {title}>
                { bias::comparison(ui) }
                <Arithmetic {ui} />
                { survivors(ui) }
            </Disclosure>
        </>
    }
}

#[component]
fn Arithmetic(UiProps { ui }: &UiProps) -> Html {
    let language = ui.lesson.language();
    let columns = ui.document().attribute_columns().into_iter().zip(language.attributes());
    html! {
        <>
            <ul class="figures">
                for sum in sentences::arithmetic(language, &ui.shown.whole) {
                    <li><b>{ &sum.working }</b>{ format!(" {}", sum.meaning) }</li>
                }
            </ul>
            if let Known::Exactly(Size::Count(all)) = &ui.shown.whole && all.bits() > 20 {
                <p class="digits">{ format!("Exactly {}.", sentences::exact(all)) }</p>
            }
            <p class="hint">{ "Values that no row has count too, once they are declared." }</p>
            <ul>
                for (column, attribute) in columns.take(COLUMNS) {
                    <li class="tools values">
                        <span class="spring" translate="no">{ sentences::domain(attribute) }</span>
                        if ui.editable() && attribute.grid().is_none() {
                            { add_value(ui, column) }
                        }
                    </li>
                }
            </ul>
        </>
    }
}
