//! What is shown beside the step: whatever the user has pointed at, unfolded or answered, and that
//! needs a search. It changes often, and so is kept apart from [`super::Shown`].

use num_bigint::BigUint;
use version_space::document::{Algorithm, Panel, View};
use version_space::search::{Known, MEMBERS_OF_G, Question, Repair, Searcher};
use version_space::sentences::{BiasRow, Size};
use version_space::{Hypothesis, RowId, Terms, sentences};
use version_space_figures::export::{Block, trace};

use super::{Exercise, Section, Session};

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
    pub trace: Option<Vec<Block>>,
    pub survivors: Option<Survivors>,
    /// Every bias side by side. It is shown unasked once the usual one has been left.
    pub biases: Option<Vec<BiasRow>>,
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

/// The hypotheses that are left.
#[derive(Debug)]
pub struct Survivors {
    pub all: Listing,
    pub general: Listing,
    /// For each layer and then for `∅`, how many are left and how many there were.
    pub layers: Option<Vec<(BigUint, BigUint)>>,
}

/// The first members of a set, and how many it has.
#[derive(Debug)]
pub struct Listing {
    pub members: Vec<Hypothesis>,
    pub count: Known<Size>,
}

impl Details {
    pub(super) fn of(session: &Session, searcher: &dyn Searcher) -> Details {
        let View { algorithm, practice, .. } = *session.view();
        let step = session.shown.step;
        let eliminating = algorithm == Algorithm::CandidateElimination;
        let unfolded =
            |section| session.shows(Panel::Explanation) && session.sections.is_open(section);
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
        let is_chosen = session.document().terms != Terms::default() && !practice;
        let compares =
            unfolded(Section::Survivors) || is_chosen && session.shows(Panel::Explanation);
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
            trace: unfolded(Section::Trace).then(|| {
                let mut blocks = trace(searcher, algorithm, session.horizon());
                let total =
                    || sentences::boundary_total(&searcher.boundary_total(session.horizon()));
                blocks.extend(eliminating.then(total).map(Block::Paragraph));
                blocks
            }),
            survivors: (eliminating && unfolded(Section::Survivors))
                .then(|| Survivors::of(searcher, step)),
            biases: compares.then(|| sentences::biases(searcher, step)),
        }
    }
}

impl Survivors {
    fn of(searcher: &dyn Searcher, step: usize) -> Survivors {
        let lesson = searcher.lesson();
        // Fewer of a wide table's hypotheses are listed, since each is long.
        let limit =
            (MEMBERS_OF_G * 20 / lesson.language().attributes().len()).clamp(50, MEMBERS_OF_G);
        let all = Listing {
            count: Size::after(searcher, step),
            members: searcher.members(step, limit).members,
        };
        let count = searcher.general_count(step).map(Size::Count);
        let general = Listing { count, members: searcher.general(step, limit).members };
        let layers = searcher.layers(Some(step)).get().and_then(|left| {
            let left = left.into_iter().chain(std::iter::repeat(BigUint::ZERO));
            let nothing = lesson.up_to(step).is_consistent(&Hypothesis::Nothing);
            Some(
                left.zip(searcher.layers(None).get()?)
                    .chain([(nothing.into(), 1_u8.into())])
                    .collect(),
            )
        });
        Survivors { all, general, layers }
    }
}
