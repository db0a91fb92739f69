//! What is shown beside the step: whatever the user has pointed at or answered, and that
//! needs a search. It changes often, and so is kept apart from [`super::Shown`].

use version_space::document::{Algorithm, View};
use version_space::search::{Question, Repair, Searcher};
use version_space::{Hypothesis, RowId, Terms, sentences};

use super::{Exercise, Session};

/// Each part is there only while it is on screen.
#[derive(Debug, Default)]
pub struct Details {
    /// Where the hypothesis that is pointed at stands.
    pub pointed: Option<String>,
    /// The same for the one that is pinned.
    pub pinned: Option<String>,
    /// How the pinned one compares with the other or, beside the map, with S and G as a set.
    pub compared: Option<String>,
    /// The votes on the instance map's lit cell.
    pub vote: Option<String>,
    pub exercise: Option<Exercise>,
    /// What the algorithms say of the unlabelled rows in view.
    pub verdicts: Vec<Verdicts>,
    pub remedies: Option<Remedies>,
}

#[derive(Debug)]
pub struct Verdicts {
    pub row: RowId,
    pub version_space: Option<String>,
    pub find_s: Option<&'static str>,
}

/// Ways on from a collapse.
#[derive(Debug)]
pub struct Remedies {
    /// The fewest rows to leave out that have been found.
    pub repair: Option<Repair>,
    /// Whether fewer are being searched for.
    pub repairing: bool,
    /// The smallest OR that fits, once one has been found.
    pub terms: Option<Terms>,
}

impl Details {
    pub(super) fn of(session: &Session, searcher: &dyn Searcher) -> Details {
        let View { algorithm, practice, .. } = *session.view();
        let step = session.shown.step;
        let eliminating = algorithm == Algorithm::CandidateElimination;
        let standing = |h: &Hypothesis| sentences::standing(searcher, algorithm, h, step);
        let nested = |h: &Option<Hypothesis>| session.nested(searcher, h.as_ref()?);
        let verdicts = |&row: &RowId| Verdicts {
            row,
            version_space: eliminating.then(|| sentences::prediction(searcher, row, step)),
            find_s: sentences::find_s_verdict(&session.lesson, row, step),
        };
        let classified = session.classified.iter().filter(|&&row| session.is_question(row));
        // The remedies depend on the whole table, whose solution practice hides.
        let has_remedies = session.conflict_shown().is_some() && !practice;
        Details {
            pointed: nested(&session.pointer.hypothesis)
                .or_else(|| session.pointer.hypothesis.as_ref().map(standing)),
            pinned: session.pinned.as_ref().map(standing),
            compared: session.compared().or_else(|| nested(&session.pinned)),
            vote: session.vote_on_cell(searcher),
            exercise: practice.then(|| Exercise::of(session, searcher)),
            verdicts: classified.map(verdicts).collect(),
            remedies: has_remedies.then(|| Remedies {
                repair: searcher.repair(),
                repairing: searcher.is_pending(&Question::Repair),
                terms: searcher.fewest_terms().get().flatten(),
            }),
        }
    }
}
