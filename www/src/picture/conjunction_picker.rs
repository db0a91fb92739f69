//! Builds a conjunction, with a control under each attribute's name.

use std::rc::Rc;

use version_space::HypothesisSpace;
use version_space::language::{Attribute, Constraint, Hypothesis, Kind, Language, Value};
use yew::prelude::*;

use super::picker::PickerProps;
use crate::fields::{Field, Select};
use crate::ui::Ui;
use crate::widgets::Button;

/// An attribute with more values than this is typed instead of picked.
const MAX_OPTIONS: u64 = 200;
const MAX_SWITCHES: u64 = 12;
/// A wider table shows so many more attributes each time that they are asked for.
const MAX_ATTRIBUTES: usize = 100;

/// About how many elements the picker of one conjunction has.
pub fn picker_weight(language: &Language) -> usize {
    let options = |attribute: &Attribute| match (attribute.kind, attribute.value_count()) {
        (Kind::Range, points @ ..=MAX_OPTIONS) => 2 * points,
        (_, values @ ..=MAX_OPTIONS) => values,
        _ => 0,
    };
    language.attributes().iter().take(MAX_ATTRIBUTES).map(|a| 4 + options(a) as usize).sum()
}

/// One `∅` makes the whole hypothesis `∅`, so the picker remembers what the other controls say.
#[component]
pub fn ConjunctionPicker(PickerProps { ui, name, h, onchange }: &PickerProps) -> Html {
    let attributes = ui.lesson.language().attributes();
    let remembered = use_state(Vec::new);
    let shown = use_state(|| MAX_ATTRIBUTES);
    let (count, show_more) = (*shown, move |_| shown.set(*shown + MAX_ATTRIBUTES));
    let picks: Vec<Option<Constraint>> = match h {
        Hypothesis::Nothing
            if remembered.len() == attributes.len() && remembered.contains(&None) =>
        {
            (*remembered).clone()
        }
        _ => (0..attributes.len()).map(|index| h.constraints().get(index).cloned()).collect(),
    };
    let (picks, anything) = (Rc::new(picks), ui.lesson.language().most_general());
    let part = |(index, attribute): (usize, &Attribute)| {
        let (before, remembered, anything) = (picks.clone(), remembered.clone(), anything.clone());
        let set = onchange.reform(move |picked: Option<Constraint>| {
            let mut picks = Vec::clone(&before);
            // From all `∅`, one pick is enough to leave it.
            if picks.iter().all(Option::is_none) {
                picks = anything.constraints().iter().cloned().map(Some).collect();
            }
            picks[index] = picked;
            remembered.set(picks.clone());
            picks.into_iter().collect::<Option<_>>().map_or(Hypothesis::Nothing, Hypothesis::All)
        });
        let control = Control { attribute, now: picks[index].as_ref(), set };
        html! { <div><small>{ &attribute.name }</small>{ control.draw(ui, index) }</div> }
    };
    html! {
        <div class="picker" translate="no" role="group" aria-label={name}>
            { for attributes.iter().enumerate().take(count).map(part) }
            if count < attributes.len() {
                <Button class="quiet" onclick={show_more}>{ format!("{} more…", attributes.len() - count) }</Button>
            }
        </div>
    }
}

/// The control for one attribute's constraint, where none stands for `∅`.
struct Control<'a> {
    attribute: &'a Attribute,
    now: Option<&'a Constraint>,
    set: Callback<Option<Constraint>>,
}

impl Control<'_> {
    fn draw(&self, ui: &Ui, index: usize) -> Html {
        match (self.attribute.kind, self.attribute.value_count()) {
            (Kind::Value | Kind::Tree, ..=MAX_OPTIONS) => self.outline(),
            (Kind::Range, 1..=MAX_OPTIONS) => self.ends(),
            (Kind::Set, 1..=MAX_SWITCHES) => self.switches(),
            _ => self.typed(ui, index),
        }
    }

    /// A list of these options and then `∅`.
    fn list(&self, name: &str, options: Vec<(String, Constraint)>, picked: Option<usize>) -> Html {
        let (mut labels, constraints): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let picked = picked.unwrap_or(labels.len());
        labels.push("∅".into());
        let onpick = self.set.reform(move |picked: usize| constraints.get(picked).cloned());
        html! { <Select name={name.to_owned()} options={labels} {picked} {onpick} /> }
    }

    fn outline(&self) -> Html {
        let mut options = vec![("?".into(), Constraint::Any)];
        for (node, depth) in self.attribute.outline() {
            options.push((
                "\u{2003}".repeat(depth) + &self.attribute.spell(node),
                if self.attribute.kind == Kind::Tree {
                    Constraint::Under(node)
                } else {
                    Constraint::Is(node)
                },
            ));
        }
        let picked = options.iter().position(|(_, constraint)| Some(constraint) == self.now);
        self.list(&self.attribute.name, options, picked)
    }

    fn ends(&self) -> Html {
        let attribute = self.attribute;
        let (low, high) = match self.now {
            Some(&Constraint::Between(low, high)) => (low, high),
            _ => (Value(0), attribute.last()),
        };
        let end = |name: &str, now: Value, moved: &dyn Fn(Value) -> Constraint| {
            let points = attribute.values().map(|point| (attribute.spell(point), moved(point)));
            self.list(
                &format!("{} {name}", attribute.name),
                points.collect(),
                self.now.map(|_| now.0 as usize),
            )
        };
        let from = end("from", low, &|point| attribute.between(point, high.max(point)));
        let to = end("to", high, &|point| attribute.between(low.min(point), point));
        html! { <div class="tools">{ from }{ "to" }{ to }</div> }
    }

    fn switches(&self) -> Html {
        let attribute = self.attribute;
        let has = |value| self.now.is_some_and(|now| attribute.accepts(now, Some(value)));
        let member = |value: Value| {
            let kept = attribute.values().filter(|&other| has(other) != (other == value));
            let flipped = attribute.least(kept.map(Some));
            let onclick = self.set.reform(move |_| flipped.clone());
            html! { <Button pressed={has(value)} {onclick}>{ attribute.spell(value) }</Button> }
        };
        html! { <div class="tools">{ for attribute.values().map(member) }</div> }
    }

    fn typed(&self, ui: &Ui, index: usize) -> Html {
        let set = self.set.clone();
        let oncommit = ui.with(move |ui, typed: String| {
            match ui.lesson.language().attributes()[index].parse(&typed) {
                Ok(constraint) => set.emit(constraint),
                Err(error) => ui.notify(format!("{error}.")),
            }
        });
        let text = self.now.map_or("∅".into(), |now| self.attribute.write(now));
        html! { <Field name={self.attribute.name.clone()} {text} {oncommit} /> }
    }
}
