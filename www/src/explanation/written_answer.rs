//! The form in which a student pastes S and G, as written elsewhere, to have them marked.

use version_space::Sides;
use version_space::document::Algorithm;
use yew::prelude::*;

use crate::browser::form_value;
use crate::fields::{Form, Select, TextArea};
use crate::session::{Action, Draft, Wish};
use crate::ui::Ui;
use crate::widgets::Button;

/// A written answer can be for any of this many steps.
const STEPS_OFFERED: usize = 500;

#[derive(PartialEq, Properties)]
pub struct WrittenAnswerProps {
    pub ui: Ui,
    pub draft: Draft,
}

#[component]
pub fn WrittenAnswerForm(WrittenAnswerProps { ui, draft }: &WrittenAnswerProps) -> Html {
    // The boxes start with what was last handed in. From then on their text is the user's.
    let start = use_state(|| ui.progress.written.clone());
    let last = ui.document().rows();
    let options: Vec<String> = (1..=last.min(STEPS_OFFERED)).map(|step| step.to_string()).collect();
    let (picked, find_s) =
        (draft.step.min(last).saturating_sub(1), draft.algorithm == Algorithm::FindS);
    let unchecked = Draft { hints: 0, ..draft.checked(false) };
    let onpick = ui.with(move |ui, index: usize| {
        ui.send(Action::Draft(Draft { step: index + 1, ..unchecked.clone() }));
    });
    let check = ui.with(move |ui, event: MouseEvent| {
        let texts = Sides { specific: form_value(&event, "s"), general: form_value(&event, "g") };
        ui.send(Action::Wish(Wish::Marks(texts)));
    });
    html! {
        <Form>
            <label>
                <span>{ "After row" }</span>
                <Select name="After row" {options} {picked} {onpick} />
            </label>
            <TextArea name="s" label="S" rows=2 text={start.specific.clone()} />
            // G is hidden and not removed, so that its text survives a switch to Find-S and back.
            <div hidden={find_s}>
                <TextArea name="g" label="G" rows=2 text={start.general.clone()} />
            </div>
            <p class="hint">{ "A box also takes a program's output, or a whole trace." }</p>
            <Button onclick={check}>{ "Check what I wrote" }</Button>
        </Form>
    }
}
