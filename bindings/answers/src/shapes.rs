//! The library's answers as plain data, in the shapes that `docs/api.md` describes.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::Serialize;
use version_space::explanation::{self, Step};
use version_space::language::{self, Grid, Kind};
use version_space::search::Searcher;
use version_space::{
    Document, Fate, Hypothesis, Label, Language, Lesson, Replacement, RowId, Status, Terms,
    Unlisted, Verdict, sentences, teaching,
};

use crate::changes::{Writer, Written};

/// A number of any size. JSON would round it, so it travels as its digits.
#[derive(Serialize)]
pub(crate) struct Count {
    digits: String,
}

impl From<BigUint> for Count {
    fn from(count: BigUint) -> Self {
        Count { digits: count.to_string() }
    }
}

#[derive(Serialize)]
pub(crate) struct Decided {
    positive: Count,
    negative: Count,
    undecided: Count,
}

impl From<version_space::Decided> for Decided {
    fn from(decided: version_space::Decided) -> Self {
        let [positive, negative, undecided] =
            [decided.positive, decided.negative, decided.undecided]
                .map(|count| BigUint::from(count).into());
        Decided { positive, negative, undecided }
    }
}

#[derive(Serialize)]
pub(crate) struct Table<'a> {
    attributes: Vec<Attribute<'a>>,
    target: &'a str,
    positive: &'a str,
    #[serde(skip_serializing_if = "Terms::is_conjunctive")]
    terms: Terms,
    rows: usize,
    positives: usize,
}

/// An attribute as its declaration would give it. A grid is not listed point by point.
#[derive(Serialize)]
struct Attribute<'a> {
    name: &'a str,
    kind: Kind,
    #[serde(flatten)]
    grid: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parents: Option<BTreeMap<String, String>>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(document: &'a Document, lesson: &'a Lesson) -> Self {
        let attribute = |own: &'a language::Attribute| {
            let link = |(node, _)| Some((own.spell(node), own.spell(own.parent(node)?)));
            Attribute {
                name: &own.name,
                kind: own.kind,
                grid: own.grid(),
                values: own.grid().is_none().then(|| own.values().map(|v| own.spell(v)).collect()),
                parents: (own.kind == Kind::Tree)
                    .then(|| own.outline().into_iter().filter_map(link).collect()),
            }
        };
        Table {
            attributes: lesson.language().attributes().iter().map(attribute).collect(),
            target: &document.labels().name,
            positive: &document.positive,
            terms: document.terms,
            rows: document.rows(),
            positives: lesson.table().positives(document.rows()).len(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct State<'a> {
    find_s: Option<Written<'a>>,
    specific: Vec<Written<'a>>,
    general: Vec<Written<'a>>,
    complete: bool,
    general_count: Option<Count>,
    size: Option<Count>,
    status: Status,
}

impl<'a> State<'a> {
    pub(crate) fn new(
        lesson: &'a Lesson,
        searcher: &dyn Searcher,
        step: usize,
        limit: usize,
        count: bool,
    ) -> Self {
        let (language, space) = (lesson.language(), lesson.up_to(step));
        let general = searcher.general(step, limit);
        let size = count.then(|| searcher.size(step).get()).flatten();
        let general_count = || {
            general
                .complete
                .then(|| general.members.len().into())
                .or_else(|| searcher.general_count(step).get())
        };
        let writer = Writer::new(language);
        State {
            find_s: language.bias().is_conjunctive().then(|| writer.one(space.find_s().clone())),
            specific: writer.each(space.specific().to_vec()),
            general_count: count.then(general_count).flatten().map(Count::from),
            size: size.map(Count::from),
            complete: general.complete,
            general: writer.each(general.members),
            status: space.status(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Votes {
    yes: Option<Count>,
    no: Option<Count>,
}

impl From<Option<version_space::Votes>> for Votes {
    fn from(votes: Option<version_space::Votes>) -> Self {
        let (yes, no) = votes.map(|votes| (votes.yes.into(), votes.no.into())).unzip();
        Votes { yes, no }
    }
}

#[derive(Serialize)]
pub(crate) struct Prediction {
    pub(crate) verdict: Verdict,
    #[serde(flatten)]
    pub(crate) votes: Votes,
}

#[derive(Serialize)]
pub(crate) struct Suggestion {
    values: Vec<Option<String>>,
    #[serde(flatten)]
    votes: Votes,
    #[serde(skip_serializing_if = "bool::clone")]
    best: bool,
}

impl Suggestion {
    pub(crate) fn new(language: &Language, found: version_space::Suggestion) -> Self {
        let cells = language.attributes().iter().zip(found.values);
        let values = cells.map(|(attribute, value)| Some(attribute.spell(value?))).collect();
        Suggestion { values, votes: found.votes.into(), best: found.best }
    }
}

#[derive(Serialize)]
pub(crate) struct Explanation<'a> {
    headline: String,
    summary: String,
    lines: Vec<Line>,
    row: Option<usize>,
    #[serde(flatten)]
    effect: Effect<'a>,
}

#[derive(Serialize)]
struct Line {
    text: String,
    remark: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
enum Effect<'a> {
    Start,
    Unlabelled,
    Collapsed,
    Positive {
        #[serde(flatten)]
        only_s: Option<Loosening<'a>>,
        splits: Vec<Split<'a>>,
        more_specific: usize,
        fell: Vec<Written<'a>>,
        more: Option<Count>,
    },
    Negative {
        collapses: bool,
        fell: Vec<Written<'a>>,
        more_specific: usize,
        splits: Vec<Split<'a>>,
        more: Option<Count>,
    },
}

/// What a positive row does to the one member that S has among conjunctions.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Loosening<'a> {
    before: Written<'a>,
    after: Written<'a>,
    gave_way: Vec<&'a str>,
    covers_negative: Option<usize>,
}

#[derive(Serialize)]
struct Split<'a> {
    member: Written<'a>,
    candidates: Vec<Candidate<'a>>,
    more: usize,
}

#[derive(Serialize)]
#[serde(tag = "fate", rename_all = "lowercase")]
enum Candidate<'a> {
    Joins { hypothesis: Written<'a> },
    Misses { hypothesis: Written<'a>, row: Option<usize> },
    Covers { hypothesis: Written<'a>, row: Option<usize> },
    Redundant { hypothesis: Written<'a>, beside: Written<'a> },
}

impl<'a> Explanation<'a> {
    pub(crate) fn new(
        lesson: &'a Lesson,
        data: explanation::Explanation,
        account: sentences::Account,
    ) -> Result<Self, Unlisted> {
        let (row, effect) = match data {
            explanation::Explanation::Start => (None, Effect::Start),
            explanation::Explanation::Unlabelled(row) => (Some(row), Effect::Unlabelled),
            explanation::Explanation::AlreadyCollapsed(row) => (Some(row), Effect::Collapsed),
            explanation::Explanation::Unlisted(_, since) => return Err(since),
            explanation::Explanation::Learnt(step) => (Some(step.row), effect(lesson, step)),
        };
        let sentences::Account { headline, summary, lines, .. } = account;
        let lines =
            lines.into_iter().map(|sentences::Line { text, remark, .. }| Line { text, remark });
        let (lines, row) = (lines.collect(), row.map(RowId::number));
        Ok(Explanation { headline, summary, lines, row, effect })
    }
}

fn effect(lesson: &Lesson, step: Step) -> Effect<'_> {
    let Step { row, update, more_members, more_specific, more_candidates } = step;
    let (language, label) = (lesson.language(), update.label);
    let (writer, after_row) = (Writer::new(language), lesson.up_to(row.number()));
    let wrong_on = |h: &Hypothesis| after_row.ruled_out_by(h).map(RowId::number);
    let candidate = |(h, fate)| {
        let row = (fate == Fate::Inconsistent).then(|| wrong_on(&h)).flatten();
        let hypothesis = writer.one(h);
        match (fate, label) {
            (Fate::Joins, _) => Candidate::Joins { hypothesis },
            (Fate::Inconsistent, Label::Positive) => Candidate::Covers { hypothesis, row },
            (Fate::Inconsistent, Label::Negative) => Candidate::Misses { hypothesis, row },
            (Fate::Redundant(other), _) => {
                Candidate::Redundant { hypothesis, beside: writer.one(other) }
            }
        }
    };
    let split = |(Replacement { member, candidates }, more)| {
        let candidates = Vec::into_iter(candidates).map(candidate).collect();
        Split { member: writer.one(member), candidates, more }
    };
    let splits = update.replaced.into_iter().zip(more_candidates).map(split).collect();
    let (fell, more) = (writer.each(update.removed), more_members.map(Count::from));
    if label == Label::Negative {
        let collapses = after_row.is_collapsed();
        return Effect::Negative { collapses, fell, more_specific, splits, more };
    }
    let only_s = language.bias().is_conjunctive().then(|| {
        let (before, after) = (lesson.up_to(row.index()).find_s().clone(), after_row.find_s());
        let names = before.differences(after).map(|index| &*language.attributes()[index].name);
        Loosening {
            gave_way: names.collect(),
            covers_negative: wrong_on(after),
            before: writer.one(before),
            after: writer.one(after.clone()),
        }
    });
    Effect::Positive { only_s, splits, more_specific, fell, more }
}

#[derive(Serialize)]
pub(crate) struct Teaching {
    rows: Vec<TeachingRow>,
}

#[derive(Serialize)]
struct TeachingRow {
    values: Vec<String>,
    positive: bool,
}

impl Teaching {
    pub(crate) fn new(language: &Language, rows: &[teaching::Row]) -> Self {
        let row = |row: &teaching::Row| {
            let values = language.attributes().iter().zip(&row.values);
            let values = values.map(|(attribute, &value)| attribute.spell(value)).collect();
            TeachingRow { values, positive: row.label == Label::Positive }
        };
        Teaching { rows: rows.iter().map(row).collect() }
    }
}

#[derive(Serialize)]
pub(crate) struct Order {
    rows: Vec<usize>,
    total: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<bool>,
}

impl From<version_space::Order> for Order {
    fn from(order: version_space::Order) -> Self {
        let rows = order.rows.into_iter().map(RowId::number).collect();
        let total = order.total.to_string().parse().unwrap_or_default();
        Order { rows, total, best: (!order.best).then_some(false) }
    }
}
