//! What a binding to another language offers, with plain data going in and coming out.
//!
//! A binding only converts that data. `docs/api.md` has the meanings.

mod arguments;
mod changes;
mod check;
pub mod notebook;
mod shapes;

use std::cell::RefCell;

use serde::Serialize;
use serde_json::Value;
use version_space::document::{Algorithm, View};
use version_space::explanation::Explanation;
use version_space::import::read_table;
use version_space::practice::{WrittenAnswer, exercise};
use version_space::search::{Answers, Budgeted, MEMBERS_OF_G, Searcher};
use version_space::sentences::Account;
use version_space::teaching::{Unteachable, teaching_set};
use version_space::{Conflict, Document, Options, ReadError, Table};
use version_space_figures::export::{Format, export, sheet};

pub use arguments::Error;
use arguments::{Assignment, Settings, cells, parse, whole};
use check::Check;

/// How many members of G `explain` details unless it is told otherwise.
const EXPLAINED: usize = 50;
/// When this many answers are known, all are forgotten.
const REMEMBERED: usize = 400;

/// A table, and all that can be learnt from it. `null` stands for an argument that is left out.
pub struct Lesson {
    document: Document,
    lesson: version_space::Lesson,
    /// A caller who classifies many instances asks for one size often.
    known: RefCell<Answers>,
}

impl Lesson {
    fn of(document: Document, table: Table) -> Lesson {
        Lesson { document, lesson: version_space::Lesson::new(table), known: RefCell::default() }
    }

    /// Runs the searches of one call, on one budget.
    fn search<T>(&self, ask: impl FnOnce(&dyn Searcher) -> T) -> T {
        let searcher = Budgeted::knowing(&self.lesson, self.known.take());
        let found = ask(&searcher);
        self.known.replace(
            Some(searcher.into_known())
                .filter(|known| known.len() <= REMEMBERED)
                .unwrap_or_default(),
        );
        found
    }

    /// Reads a table, a saved document or a link.
    pub fn read(text: &str, options: &Options) -> Result<Lesson, ReadError> {
        let (document, table) = read_table(text, options)?;
        Ok(Lesson::of(document, table))
    }

    /// The exercise for a seed, or for a student's name.
    pub fn exercise(options: Value) -> Result<Lesson, Error> {
        let assignment = parse::<Option<Assignment>>(options, "options")?.unwrap_or_default();
        let document = exercise(assignment.seed()?, assignment.difficulty);
        let table = document.table()?;
        Ok(Lesson::of(document, table))
    }

    fn step(&self, step: Value) -> Result<usize, Error> {
        let last = self.document.rows();
        Ok(whole(step, "step", last)?.unwrap_or(last))
    }

    /// A step whose boundaries are known.
    fn listed_step(&self, step: Value) -> Result<usize, Error> {
        let step = self.step(step)?;
        self.lesson.check_reach(step)?;
        Ok(step)
    }

    /// How the table was read.
    pub fn table(&self) -> impl Serialize {
        shapes::Table::new(&self.document, &self.lesson)
    }

    /// Find-S, S, G, the counts and the status after a step.
    pub fn state(&self, step: Value, options: Value) -> Result<impl Serialize, Error> {
        let settings = Settings::of(options)?;
        let (limit, count) = (settings.limit(MEMBERS_OF_G)?, settings.counts());
        let step = self.listed_step(step)?;
        Ok(self.search(|searcher| shapes::State::new(&self.lesson, searcher, step, limit, count)))
    }

    /// The verdict and the votes on an instance.
    pub fn classify(
        &self,
        values: Value,
        step: Value,
        options: Value,
    ) -> Result<impl Serialize, Error> {
        let lesson = &self.lesson;
        let cells = cells(values, lesson.language().attributes().len())?;
        let (x, step) =
            (lesson.language().instance(cells.iter().map(String::as_str)), self.listed_step(step)?);
        let votes = Settings::of(options)?
            .counts()
            .then(|| self.search(|searcher| searcher.votes(&x, step)))
            .flatten();
        Ok(shapes::Prediction { verdict: lesson.up_to(step).classify(&x), votes: votes.into() })
    }

    /// How many instances get each verdict.
    pub fn decided(&self, step: Value) -> Result<impl Serialize, Error> {
        let step = self.step(step)?;
        Ok(self.search(|searcher| searcher.decided(step)).get().map(shapes::Decided::from))
    }

    /// The instance that splits the version space most evenly.
    pub fn suggest(&self, step: Value) -> Result<impl Serialize, Error> {
        let step = self.listed_step(step)?;
        let found =
            self.search(|searcher| searcher.suggest(step)).get().ok_or(Error::NoSuggestion)?;
        Ok(found.map(|found| shapes::Suggestion::new(self.lesson.language(), found)))
    }

    /// The fewest rows that leave only one hypothesis; none if no rows can.
    pub fn teach(&self, hypothesis: Value) -> Result<impl Serialize, Error> {
        let language = self.lesson.language();
        match teaching_set(language, &check::hypothesis(language, hypothesis)?) {
            Ok(rows) => Ok(Some(shapes::Teaching::new(language, &rows))),
            Err(Unteachable::NoValues(_) | Unteachable::Twin { .. }) => Ok(None),
            Err(error @ (Unteachable::TooMany(_) | Unteachable::NoConjunction)) => {
                Err(error.into())
            }
        }
    }

    /// The order of the rows that keeps S and G smallest; none after a collapse.
    pub fn best_order(&self) -> Result<impl Serialize, Error> {
        if !self.document.terms.is_conjunctive() {
            return Err(Error::OrderOfOrs);
        }
        Ok(self
            .search(|searcher| searcher.best_order())
            .get()
            .ok_or(Error::NoOrder)?
            .map(shapes::Order::from))
    }

    /// The numbers of rows that no hypothesis fits together.
    pub fn conflict(&self) -> Result<Option<Vec<usize>>, Error> {
        self.listed_step(Value::Null)?;
        let rows = self.lesson.conflict().map(Conflict::rows);
        Ok(rows.map(|rows| rows.iter().map(|row| row.number()).collect()))
    }

    /// What a step's row did, as data and in words.
    pub fn explain(&self, step: Value, options: Value) -> Result<impl Serialize, Error> {
        let (settings, step) = (Settings::of(options)?, self.listed_step(step)?);
        let algorithm = settings.algorithm.unwrap_or_default();
        algorithm.check(self.document.terms)?;
        let limit = settings.limit(EXPLAINED)?;
        let (account, explanation) = self.search(|searcher| {
            let explanation = Explanation::of(searcher, step, limit);
            let account = match algorithm {
                Algorithm::CandidateElimination => Account::of_elimination(searcher, &explanation),
                Algorithm::FindS => Account::of_find_s(&self.lesson, step),
            };
            (account, explanation)
        });
        Ok(shapes::Explanation::new(&self.lesson, explanation, account)?)
    }

    /// Marks a written answer, which may be a whole trace.
    pub fn check(&self, answer: Value, step: Value) -> Result<impl Serialize, Error> {
        let (lesson, asked) = (&self.lesson, whole(step, "step", self.document.rows())?);
        let texts = check::texts(lesson.language(), answer)?;
        let texts = texts.iter().map(|(subject, text)| (*subject, text.as_str()));
        let answer = WrittenAnswer::read(lesson.language(), texts)?;
        let marks = self.search(|searcher| answer.mark(searcher, asked))?;
        Ok(Check::new(lesson, &marks, asked))
    }

    /// The picture, the worked solution, the sheet or the table, as text.
    pub fn export(&self, format: Value, options: Value) -> Result<String, Error> {
        let (format, settings) = (parse(format, "format")?, Settings::of(options)?);
        let mut document = self.document.clone();
        // A saved document keeps its own view, so that an exercise opens unsolved.
        let view = match format {
            Format::Json | Format::Link => document.view,
            _ => View { step: self.document.rows(), ..View::default() },
        };
        document.view = View {
            step: whole(settings.step, "step", self.document.rows())?.unwrap_or(view.step),
            algorithm: settings.algorithm.unwrap_or(view.algorithm),
            picture: settings.view.or(view.picture),
            top: settings.top.unwrap_or(view.top),
            ..view
        };
        document.view.algorithm.check(document.terms)?;
        if settings.sheet {
            return sheet(format, &document, &self.lesson).ok_or(Error::SheetFormat);
        }
        Ok(export(format, &document, &self.lesson))
    }
}
