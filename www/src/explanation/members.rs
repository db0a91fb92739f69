//! One set of a student's answer: its members as pickers, each with its mark.

use std::collections::BTreeSet;
use std::rc::Rc;

use version_space::language::Member;
use version_space::practice::{Judgement, Marking, Subject};
use version_space::{HypothesisSpace, sentences};
use yew::prelude::*;

use crate::notation::prose;
use crate::picture::{Picker, picker_weight};
use crate::session::{Action, Draft};
use crate::ui::Ui;
use crate::widgets::{Button, IconButton};

/// A set has about this many controls and options at most. Past them, its members are text, but for the last.
const MAX_CONTROLS: usize = 1_000;
/// Of a longer set, this many members are shown and as many wrong ones. Taking one out shows the next.
const MAX_SHOWN: usize = 24;

pub fn members(ui: &Ui, draft: &Draft, part: usize, marking: Option<&Marking>) -> Html {
    let (language, draft) = (ui.lesson.language(), Rc::new(draft.clone()));
    let (subject, members) = (draft.parts[part].subject, &draft.parts[part].members);
    let letter = subject.letter();
    let name = |place: usize| format!("{letter} member {}", place + 1);
    let set = |place: usize| {
        let draft = draft.clone();
        ui.with(move |ui, h| ui.send(Action::Draft(draft.with(part, place, h))))
    };
    let anything = language.most_general();
    let add = set(members.len()).reform(move |_| Some(anything.clone()));
    let class = match subject {
        Subject::Specific | Subject::FindS => "specific",
        Subject::General | Subject::VersionSpace => "general",
    };
    let weight = picker_weight(language);
    let controls =
        |member: &Member| member.as_ref().map_or(1, |h| h.conjunctions().len().max(1)) * weight;
    let widest = members.iter().map(controls).max().unwrap_or(0);
    let has_picker =
        |place: usize| (place + 1) * widest < MAX_CONTROLS || place + 1 == members.len();
    let is_wrong = |&place: &usize| {
        marking.is_some_and(|marking| marking.members[place].1 != Judgement::Right)
    };
    let (places, last) = (0..members.len(), members.len().checked_sub(1));
    let wrong = places.clone().filter(is_wrong).take(MAX_SHOWN);
    let shown: BTreeSet<usize> = places.take(MAX_SHOWN).chain(wrong).chain(last).collect();
    let more = members.len() - shown.len();
    let member = |place: usize| match &members[place] {
        Ok(h) if has_picker(place) => html! {
            <Picker {ui} name={name(place)} h={h.clone()} onchange={set(place).reform(Some)} />
        },
        Ok(h) => html! { <span translate="no">{ language.write_within(h, MAX_SHOWN) }</span> },
        Err(unreadable) => html! { <span translate="no">{ &unreadable.text }</span> },
    };
    html! {
        <div class="boundary">
            <div class="tools">
                <b {class}>{ letter }</b>
                if members.is_empty() {
                    <span class="hint">{ "is empty" }</span>
                }
                <Button class="quiet add" onclick={add}>{ format!("Add to {letter}") }</Button>
                if let Some(missing) = marking.and_then(sentences::missing) {
                    <span class="wrong">{ format!("✕ {missing}") }</span>
                }
            </div>
            <ul>
                for place in shown {
                    <li>
                        { member(place) }
                        <IconButton symbol="×" name={format!("Remove {}", name(place))}
                            onclick={set(place).reform(|_| None)} />
                        if let Some(marking) = marking {
                            { verdict(ui, &marking.members[place].1) }
                        }
                    </li>
                }
            </ul>
            if more > 0 {
                <p class="hint">{ format!("{} not shown. So long an answer is easier to paste.", sentences::plural(more, "more member is", "more members are")) }</p>
            }
        </div>
    }
}

fn verdict(ui: &Ui, judgement: &Judgement) -> Html {
    let (class, sign) =
        if *judgement == Judgement::Right { ("right", "✓") } else { ("wrong", "✕") };
    html! { <p {class}>{ prose(&format!("{sign} {}", sentences::judgement(&ui.lesson, judgement))) }</p> }
}
