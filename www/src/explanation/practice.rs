//! The student works out the next step with pickers, and is given marks and hints.

use version_space::document::Algorithm;
use version_space::sentences;
use yew::prelude::*;

use super::members::members;
use super::written_answer::WrittenAnswerForm;
use crate::browser::{find, reveal};
use crate::notation::prose;
use crate::session::{Action, Draft, Exercise, Outcome, Section};
use crate::ui::Ui;
use crate::widgets::{Button, Disclosure};

pub fn practice(ui: &Ui) -> Html {
    let Some(exercise) = &ui.details.exercise else { return Html::default() };
    let (draft, has_labels) = (&exercise.draft, ui.lesson.table().has_labels());
    html! {
        <div class="practice">
            if !has_labels {
                <h2>{ "Label a row, and then work out its step" }</h2>
            } else if draft.step > ui.document().rows() {
                <h2>{ "That was the last row" }</h2>
                <div class="tools">
                    <Button onclick={ui.on(Action::StartAgain)}>{ "Start again" }</Button>
                </div>
            } else {
                <Question {ui} />
            }
            if has_labels {
                <Disclosure {ui} section={Section::Written}
                    title="Paste an answer that you have written">
                    <WrittenAnswerForm {ui} draft={draft.clone()} />
                </Disclosure>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    ui: Ui,
}

#[component]
fn Question(QuestionProps { ui }: &QuestionProps) -> Html {
    let (node, hints_shown) = (use_node_ref(), use_mut_ref(|| 0));
    let exercise = ui.details.exercise.as_ref();
    use_effect_with(exercise.map(|exercise| exercise.draft.step), {
        let node = node.clone();
        move |_| {
            if let Some(heading) = node.cast().and_then(|question| find(&question, "h2")) {
                reveal(&heading);
            }
        }
    });
    // New marks and hints may lie outside the panel's view, so it scrolls to the first that matters.
    let shown = exercise.map(|exercise| {
        let Exercise { draft, markings, .. } = exercise;
        (draft.hints, markings.clone())
    });
    use_effect_with(shown, {
        let node = node.clone();
        move |shown| {
            let Some(((asked, markings), question)) = shown.as_ref().zip(node.cast()) else {
                return;
            };
            let wanted: &[&str] = if hints_shown.replace(*asked) < *asked {
                &[".hints li:last-child"]
            } else if markings.iter().any(Option::is_some) {
                &["li:has(.wrong)", ".boundary .wrong", ".boundary li"]
            } else {
                &[]
            };
            if let Some(element) = wanted.iter().find_map(|selector| find(&question, selector)) {
                reveal(&element);
            }
        }
    });
    let Some(Exercise { draft, markings, outcome, hints }) = exercise else {
        return Html::default();
    };
    let asked = if draft.algorithm == Algorithm::FindS { "is h" } else { "are S and G" };
    html! {
        <div class="asked" ref={node}>
            <h2>{ format!("Your turn: what {asked} {}?", sentences::when(draft.step)) }</h2>
            for (part, marking) in markings.iter().enumerate() {
                { members(ui, draft, part, marking.as_ref()) }
            }
            <div aria-live="polite">
                <ol class="hints">
                    for hint in hints.iter().take(draft.hints) {
                        <li>{ prose(hint) }</li>
                    }
                </ol>
            </div>
            { buttons(ui, draft, outcome, draft.hints < hints.len().max(1)) }
        </div>
    }
}

fn buttons(ui: &Ui, draft: &Draft, outcome: &Outcome, has_hint: bool) -> Html {
    let solved = *outcome == Outcome::Solved;
    let go_on = ui.on(Action::GoOn);
    let check = ui.on(Action::Draft(draft.checked(true)));
    let hint = ui.on(Action::Draft(Draft { hints: draft.hints + 1, ..draft.clone() }));
    let (class, said) = match outcome {
        Outcome::Unchecked => (None, ""),
        Outcome::Wrong => (Some("wrong"), "Not yet."),
        Outcome::Partly(said) => (None, said.as_str()),
        Outcome::Solved => (Some("right"), "Correct."),
    };
    html! {
        <div class="tools">
            // Check turns into Go on, and so keeps the focus.
            <Button class="primary" onclick={if solved { &go_on } else { &check }}>
                { if solved { "Go on" } else { "Check" } }
            </Button>
            if !solved {
                <Button onclick={if has_hint { &hint } else { &go_on }}>
                    { if has_hint { "Hint" } else { "Show the answer" } }
                </Button>
            }
            <p role="status">
                <b {class}>{ said }</b>
                if let Some(remark) = &draft.remark {
                    <span class="hint">{ format!(" {remark}") }</span>
                }
            </p>
        </div>
    }
}
