//! Builds a hypothesis, with a control under each attribute's name.

use yew::prelude::*;

use crate::language::{Attribute, Constraint, Hypothesis, Kind, Test, Value};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, field, select, switch, tag, text};

/// An attribute with more values than this is typed instead of picked.
const MAX_OPTIONS: u64 = 200;
const MAX_SWITCHES: u64 = 12;

/// `name` tells this picker from others for a screen reader.
pub fn picker(ui: &Ui, name: &str, h: &Hypothesis, onchange: &Callback<Hypothesis>) -> Html {
    let language = ui.lesson.language();
    let base = if *h == Hypothesis::Nothing { language.anything() } else { h.clone() };
    let part = |(index, attribute): (usize, &Attribute)| {
        let base = base.clone();
        let set = onchange.reform(move |constraint: Option<Constraint>| {
            constraint.map_or(Hypothesis::Nothing, |c| base.with(index, c))
        });
        tag(
            "div",
            "",
            vec![
                text("small", "", &attribute.name),
                control(ui, attribute, index, h.constraints().get(index), set),
            ],
        )
    };
    tag("div", "picker", language.attributes.iter().enumerate().map(part).collect())
        .attr("role", "group")
        .attr("aria-label", name)
}

/// The control for one constraint, where none stands for `∅`.
fn control(
    ui: &Ui,
    attribute: &Attribute,
    index: usize,
    now: Option<&Constraint>,
    set: Callback<Option<Constraint>>,
) -> Html {
    let name = &attribute.name;
    let count = attribute.value_count();
    let pick = |name: &str, options: Vec<(String, Option<Constraint>)>, picked: usize| {
        let (labels, constraints): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        select(name, &labels, picked, set.reform(move |picked: usize| constraints[picked].clone()))
    };
    match attribute.kind {
        Kind::Value | Kind::Tree if count <= MAX_OPTIONS => {
            let nodes = attribute.outline().into_iter().map(|(node, depth)| {
                ("\u{2003}".repeat(depth) + &attribute.spell(node), Some(Constraint::Under(node)))
            });
            let options: Vec<_> = [("?".into(), Some(Constraint::Any))]
                .into_iter()
                .chain(nodes)
                .chain([("∅".into(), None)])
                .collect();
            let picked =
                options.iter().position(|(_, constraint)| constraint.as_ref() == now).unwrap_or(0);
            pick(name, options, picked)
        }
        Kind::Range if (1..=MAX_OPTIONS).contains(&count) => {
            let (low, high) = if let Some(&Constraint::Between(low, high)) = now {
                (low, high)
            } else {
                (Value(0), attribute.last())
            };
            let end = |name: &str, range: &dyn Fn(Value) -> Constraint, own: Value| {
                let points =
                    attribute.values().map(|point| (attribute.spell(point), Some(range(point))));
                pick(
                    &format!("{} {name}", attribute.name),
                    points.chain([("∅".into(), None)]).collect(),
                    now.map_or(count, |_| own.0) as usize,
                )
            };
            let from = end("from", &|point| attribute.between(point, high.max(point)), low);
            tag(
                "div",
                "tools",
                vec![
                    from,
                    "to".into(),
                    end("to", &|point| attribute.between(low.min(point), point), high),
                ],
            )
        }
        Kind::Set if (1..=MAX_SWITCHES).contains(&count) => {
            let has = |value| now.is_some_and(|now| attribute.accepts(now, Some(value)));
            let member = |value: Value| {
                let mut out = attribute.values().filter(|&other| has(other) == (other == value));
                let flipped = out.try_fold(Constraint::Any, |constraint, other| {
                    attribute.restrict(&constraint, Test::Not(other))
                });
                switch(&attribute.spell(value), has(value), set.reform(move |_| flipped.clone()))
            };
            tag("div", "tools", attribute.values().map(member).collect())
        }
        _ => {
            let oncommit = ui.with(move |ui, typed: String| {
                match ui.lesson.language().attributes[index].parse(&typed) {
                    Ok(constraint) => set.emit(constraint),
                    Err(error) => ui.notify(format!("{error}.")),
                }
            });
            field(name, &now.map_or("∅".into(), |now| attribute.write(now)), "", oncommit)
        }
    }
}
