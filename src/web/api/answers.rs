//! The core's answers as JavaScript values.

use js_sys::{Array, BigInt, Object, Reflect};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::document::{Algorithm, Document};
use crate::explain::{Explanation, Fate, Split, words};
use crate::language::{Attribute, Constraint, Hypothesis, Kind, Value};
use crate::learn::{Lesson, State, Suggestion, Votes};
use crate::practice::{Marking, Side};
use crate::table::RowId;

/// Adds fields to an object.
fn with<const N: usize>(object: Object, fields: [(&str, JsValue); N]) -> Object {
    for (name, value) in &fields {
        _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> Object {
    with(Object::new(), fields)
}

pub fn list<T>(items: impl IntoIterator<Item = T>, convert: impl FnMut(T) -> JsValue) -> JsValue {
    items.into_iter().map(convert).collect::<Array>().into()
}

fn plain(value: impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_default()
}

fn count(number: Option<&BigUint>) -> JsValue {
    number
        .and_then(|number| BigInt::new(&format!("0x{number:x}").into()).ok())
        .map_or(JsValue::NULL, Into::into)
}

fn counts(object: Object, votes: Option<&(BigUint, BigUint)>) -> Object {
    with(
        object,
        [("yes", count(votes.map(|votes| &votes.0))), ("no", count(votes.map(|votes| &votes.1)))],
    )
}

fn row(row: Option<RowId>) -> JsValue {
    plain(row.map(RowId::number))
}

pub fn votes(votes: &Votes) -> Object {
    counts(object([("verdict", plain(votes.verdict))]), votes.counts.as_ref())
}

/// Writes hypotheses. A wide G has very many constraints, so each string is made once, and each
/// member is a copy of the one before with the differences written in.
pub struct Writer<'a> {
    lesson: &'a Lesson,
    words: FxHashMap<(usize, Constraint), JsValue>,
    last: Vec<Option<Constraint>>,
    array: Array,
}

impl<'a> Writer<'a> {
    pub fn new(lesson: &'a Lesson) -> Self {
        let width = lesson.language().attributes.len();
        Writer { lesson, words: FxHashMap::default(), last: vec![None; width], array: Array::new() }
    }

    fn hypothesis(&mut self, h: &Hypothesis) -> JsValue {
        if *h == Hypothesis::Nothing {
            return list(&self.last, |_| "∅".into());
        }
        for (index, (attribute, constraint)) in self.lesson.language().parts(h).enumerate() {
            if !matches!(constraint, Constraint::Any | Constraint::Under(_)) {
                // An array or an object is not shared, since its owner may change it.
                self.array.set(index as u32, plain(attribute.form(constraint)));
                self.last[index] = None;
            } else if self.last[index].as_ref() != Some(constraint) {
                let word = self
                    .words
                    .entry((index, constraint.clone()))
                    .or_insert_with(|| plain(attribute.form(constraint)));
                self.array.set(index as u32, word.clone());
                self.last[index] = Some(constraint.clone());
            }
        }
        self.array.slice(0, self.last.len() as u32).into()
    }

    fn hypotheses(&mut self, members: &[Hypothesis]) -> JsValue {
        list(members, |h| self.hypothesis(h))
    }

    pub fn table(&self, document: &Document) -> Object {
        let table = &self.lesson.table;
        let columns = document.attribute_columns();
        let described = table.language.attributes.iter().zip(columns);
        object([
            (
                "attributes",
                list(described, |(own, column)| {
                    attribute(own, document.columns()[column].declared.values.is_some()).into()
                }),
            ),
            ("target", document.labels().name.as_str().into()),
            ("positive", document.positive.as_str().into()),
            ("rows", table.steps().into()),
            ("positives", table.positives(table.steps()).len().into()),
        ])
    }

    pub fn state(&mut self, state: &State) -> Object {
        object([
            ("findS", self.hypothesis(&state.find_s)),
            ("specific", self.hypotheses(&state.specific)),
            ("general", self.hypotheses(&state.general.members)),
            ("complete", state.general.complete.into()),
            ("generalCount", count(state.general_count.as_ref())),
            ("size", count(state.size.as_ref())),
            ("status", plain(state.status)),
        ])
    }

    pub fn suggestion(&self, suggestion: &Suggestion) -> Object {
        let cells = self.lesson.language().attributes.iter().zip(&suggestion.values);
        let values =
            list(cells, |(attribute, value)| plain(value.map(|value| attribute.spell(value))));
        let found = counts(object([("values", values)]), suggestion.votes.as_ref());
        if suggestion.best { found } else { with(found, [("best", false.into())]) }
    }

    pub fn explanation(
        &mut self,
        explanation: &Explanation,
        algorithm: Algorithm,
        step: usize,
    ) -> Object {
        let account = words::account(self.lesson, algorithm, step, || explanation);
        let line = |line: &words::Line| {
            object([("text", line.text.as_str().into()), ("remark", line.remark.as_str().into())])
                .into()
        };
        let worded = object([
            ("headline", account.headline.into()),
            ("summary", account.summary.into()),
            ("lines", list(&account.lines, line)),
        ]);
        let headed = |kind: &str, own: Option<RowId>| {
            with(worded, [("kind", kind.into()), ("row", row(own))])
        };
        match explanation {
            Explanation::Start => headed("start", None),
            Explanation::Unlabelled(own) => headed("unlabelled", Some(*own)),
            Explanation::AlreadyCollapsed(own) => headed("collapsed", Some(*own)),
            Explanation::Positive(step) => {
                let attributes = &self.lesson.language().attributes;
                let fields = [
                    ("before", self.hypothesis(&step.before)),
                    ("after", self.hypothesis(&step.after)),
                    (
                        "gaveWay",
                        list(&step.gave_way, |&index| attributes[index].name.as_str().into()),
                    ),
                    ("coversNegative", row(step.covers_negative)),
                    ("fell", self.hypotheses(&step.fell)),
                    ("more", count(step.more.as_ref())),
                ];
                with(headed("positive", Some(step.row)), fields)
            }
            Explanation::Negative(step) => {
                let splits = list(&step.splits, |split| self.split(split).into());
                let fields = [
                    ("collapses", step.fallen_s.is_some().into()),
                    ("splits", splits),
                    ("more", count(step.more.as_ref())),
                ];
                with(headed("negative", Some(step.row)), fields)
            }
        }
    }

    fn split(&mut self, split: &Split) -> Object {
        let candidates = list(&split.candidates, |(h, fate)| {
            let candidate = object([("hypothesis", self.hypothesis(h))]);
            match fate {
                Fate::Joins => with(candidate, [("fate", "joins".into())]),
                Fate::MissesPositive(positive) => {
                    with(candidate, [("fate", "misses".into()), ("row", row(Some(*positive)))])
                }
                Fate::Redundant(above) => with(
                    candidate,
                    [("fate", "redundant".into()), ("beside", self.hypothesis(above))],
                ),
            }
            .into()
        });
        object([
            ("member", self.hypothesis(&split.member)),
            ("candidates", candidates),
            ("more", split.more.into()),
        ])
    }

    pub fn check(&mut self, markings: &[(Side, Marking)]) -> Object {
        let right =
            object([("right", markings.iter().all(|(_, marking)| marking.is_right()).into())]);
        markings.iter().fold(right, |check, (side, marking)| {
            let members = list(&marking.members, |(h, judgement)| {
                let right = *judgement == crate::practice::Judgement::Right;
                object([
                    ("hypothesis", self.hypothesis(h)),
                    ("right", right.into()),
                    ("reason", words::judgement(self.lesson, judgement).into()),
                ])
                .into()
            });
            let marked = object([
                ("right", marking.is_right().into()),
                ("members", members),
                ("missing", self.hypotheses(&marking.missing)),
            ]);
            with(
                check,
                [(if *side == Side::Specific { "specific" } else { "general" }, marked.into())],
            )
        })
    }
}

/// An attribute as its declaration would give it. A grid is not listed point by point.
fn attribute(attribute: &Attribute, listed: bool) -> Object {
    let named = object([("name", attribute.name.as_str().into()), ("kind", plain(attribute.kind))]);
    let spell = |value: Value| JsValue::from(attribute.spell(value));
    match (attribute.grid(), attribute.kind) {
        (Some([min, max, step]), _) if !listed => {
            with(named, [("min", min.into()), ("max", max.into()), ("step", step.into())])
        }
        (_, Kind::Tree) => {
            let links = attribute.outline().into_iter().filter_map(|(node, _)| {
                Some(Array::of2(&spell(node), &spell(attribute.parent(node)?)))
            });
            with(
                named,
                [
                    ("values", list(attribute.values(), spell)),
                    (
                        "parents",
                        Object::from_entries(&links.collect::<Array>()).unwrap_or_default().into(),
                    ),
                ],
            )
        }
        _ => with(named, [("values", list(attribute.values(), spell))]),
    }
}
