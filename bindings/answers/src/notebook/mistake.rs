//! Runs a student's Candidate Elimination on one table after another, and marks what it returns.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use version_space::practice::trials::trials;
use version_space::practice::{Judgement, Marking, Subject, WrittenAnswer};
use version_space::{Document, sentences};

use crate::Lesson;
use crate::arguments::Word;

const NOT_A_PAIR: &str = "It must return (S, G), each one hypothesis or several. \
    A hypothesis has a value, “?” or “∅” for each attribute.";

/// A table as the program gets it.
#[derive(Serialize)]
pub struct Examples {
    /// Each row's values.
    pub rows: Vec<Vec<String>>,
    /// Each row's label: `yes` or `no`.
    pub labels: Vec<&'static str>,
}

/// How one run of the program ended.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// With this, which should be S and G.
    Returned(Value),
    /// With an exception, in these words.
    Raised(String),
}

/// A table on which the program fails.
pub struct Mistake {
    /// The table, with the right answers.
    pub lesson: Lesson,
    /// The same, as the program got it.
    pub examples: Examples,
    /// What is wrong, in whole sentences.
    pub reason: String,
}

/// The first of the [`trials`] on which a program is wrong or raises. An error of `run` itself,
/// such as an interrupt, ends the search.
pub fn find_mistake<E>(
    mut run: impl FnMut(&Examples) -> Result<Outcome, E>,
) -> Result<Option<Mistake>, E> {
    for document in trials() {
        let examples = Examples::of(&document);
        let table = document.table().expect("a trial declares nothing that a row could break");
        let lesson = Lesson::of(document, table);
        let reason = match run(&examples)? {
            Outcome::Returned(value) => fault(&lesson, &examples, value),
            Outcome::Raised(exception) => Some(format!("It raises {exception}")),
        };
        if let Some(reason) = reason {
            return Ok(Some(Mistake { lesson, examples, reason }));
        }
    }
    Ok(None)
}

impl Examples {
    fn of(document: &Document) -> Examples {
        let example = |row| {
            let value = |column: usize| document.columns()[column].text(row).to_owned();
            let label = if document.labels().text(row) == document.positive { "yes" } else { "no" };
            (document.attribute_columns().into_iter().map(value).collect(), label)
        };
        let (rows, labels) = (0..document.rows()).map(example).unzip();
        Examples { rows, labels }
    }
}

/// S or G as programs give it. `None` is no hypothesis, or `∅` inside one.
#[derive(Deserialize)]
#[serde(untagged)]
enum Boundary {
    Several(Vec<Vec<Option<Word>>>),
    One(Vec<Option<Word>>),
    None,
}

impl Boundary {
    fn members(self) -> Vec<Vec<String>> {
        let words = |member: Vec<Option<Word>>| {
            member.iter().map(|word| word.as_ref().map_or("∅".into(), Word::text)).collect()
        };
        match self {
            Boundary::Several(members) => members.into_iter().map(words).collect(),
            Boundary::One(member) => vec![words(member)],
            Boundary::None => Vec::new(),
        }
    }
}

/// What is wrong with what a program returned; none if it is S and G.
fn fault(lesson: &Lesson, examples: &Examples, returned: Value) -> Option<String> {
    let Ok((specific, general)) = serde_json::from_value::<(Boundary, Boundary)>(returned) else {
        return Some(NOT_A_PAIR.into());
    };
    let (mut specific, mut general) = (specific.members(), general.members());
    let all = |sign: &str| vec![sign.to_owned(); examples.rows[0].len()];
    // Programs pad G with ⟨?, ?⟩, or strike it out even where it belongs. So it is not judged.
    general.retain(|member| member.iter().any(|word| word != "?"));
    if !examples.labels.contains(&"no") {
        general.push(all("?"));
    }
    // Many start S from the first positive row, and have none until then.
    if !examples.labels.contains(&"yes") && specific.is_empty() {
        specific.push(all("∅"));
    }
    let (specific, general) = (written(&specific), written(&general));
    let texts = [(Some(Subject::Specific), &*specific), (Some(Subject::General), &*general)];
    let marks = WrittenAnswer::read(lesson.lesson.language(), texts)
        .and_then(|answer| answer.mark(&lesson.lesson, None));
    let Ok(marks) = marks else { return Some(NOT_A_PAIR.into()) };
    let markings = marks.first_mistake()?.markings.iter();
    let faults = markings.flat_map(|marking| faults(&lesson.lesson, marking));
    Some(faults.collect::<Vec<_>>().join(" "))
}

/// A set in the textbook's notation, so that a program's answer is marked as a written one is.
fn written(members: &[Vec<String>]) -> String {
    let member = |words: &Vec<String>| {
        let quoted = words.iter().map(|word| Value::from(word.as_str()).to_string());
        format!("⟨{}⟩", quoted.collect::<Vec<_>>().join(", "))
    };
    format!("{{{}}}", members.iter().map(member).collect::<String>())
}

/// A sentence for each wrong member of a set, and one for those that it lacks.
fn faults(lesson: &version_space::Lesson, marking: &Marking) -> Vec<String> {
    let (set, language) = (marking.subject.letter(), lesson.language());
    let wrong = marking.members.iter().filter(|(_, judgement)| *judgement != Judgement::Right);
    let wrong = wrong.map(|(member, judgement)| {
        let reason = sentences::judgement(lesson, judgement);
        match member {
            Ok(h) => format!("{set} has {}, which {reason}.", language.write(h)),
            Err(_) => format!("In {set}, {reason}."),
        }
    });
    let missing: Vec<String> = marking.missing.iter().map(|h| language.write(h)).collect();
    let lacks = (!missing.is_empty()).then(|| format!("{set} lacks {}.", missing.join(" and ")));
    wrong.chain(lacks).collect()
}
