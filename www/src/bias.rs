//! The choice of what a hypothesis may be, and the table that compares the choices.

use version_space::Terms;
use version_space::document::Edit;
use version_space::sentences::BIAS_COLUMNS;
use yew::prelude::*;

use crate::fields::Select;
use crate::ui::Ui;
use crate::widgets::Scroller;

pub fn control(ui: &Ui) -> Html {
    let options = Vec::from(Terms::ALL.map(|terms| terms.title().to_owned()));
    let picked = Terms::ALL.iter().position(|&terms| terms == ui.document().terms).unwrap_or(0);
    let onpick = ui.with(|ui, index: usize| ui.edit(Edit::Terms(Terms::ALL[index])));
    html! {
        if ui.editable() {
            <div class="bias"><Select name="Hypotheses" {options} {picked} {onpick} /></div>
        }
    }
}

pub fn comparison(ui: &Ui) -> Html {
    html! {
        if let Some(biases) = &ui.unfolded.biases {
            <Scroller name="The biases compared">
                <table class="plain biases">
                    <thead>
                        <tr>
                            <th>{ "Hypotheses" }</th>
                            for name in BIAS_COLUMNS {
                                <th>{ name }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for bias in biases {
                            <tr aria-current={(bias.terms == ui.document().terms).then_some("true")}>
                                <th scope="row">{ bias.terms.title() }</th>
                                for count in &bias.counts {
                                    <td>{ count }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </Scroller>
        }
    }
}
