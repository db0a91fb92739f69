//! What is unfolded under the explanation: the trace, the hypotheses that are left, and the biases.
//! Each is cut to what a browser can lay out at once.

use num_bigint::BigUint;
use version_space::document::{Algorithm, Panel, View};
use version_space::language::{Attribute, Kind};
use version_space::search::{Known, MEMBERS_OF_G, Searcher};
use version_space::sentences::{BiasRow, Size};
use version_space::{Hypothesis, Language, Terms, sentences};
use version_space_figures::export::{Block, trace};

use super::{Section, Session};

/// The constraints that a column of the trace or a line of a list has room for, and the least that a cell does.
const ROOM: usize = 800;
const CELL_ROOM: usize = 12;
/// A list ends once it has this many bytes.
const LIST_BYTES: usize = 40_000;

/// Each part is there only while it is on screen.
#[derive(Debug, Default)]
pub struct Unfolded {
    pub trace: Option<Vec<Block>>,
    pub survivors: Option<Survivors>,
    /// Every bias side by side. It is shown unasked once the usual one has been left.
    pub biases: Option<Vec<BiasRow>>,
}

/// The hypotheses that are left.
#[derive(Debug)]
pub struct Survivors {
    pub all: Listing,
    pub general: Listing,
    /// For each layer and then for `∅`, how many are left and how many there were.
    pub layers: Option<Vec<(BigUint, BigUint)>>,
}

/// The first members of a set, written out, and how many it has.
#[derive(Debug)]
pub struct Listing {
    pub lines: Vec<String>,
    pub count: Known<Size>,
}

/// How many members of a set are searched for. Fewer of a wide table's are, since each is long.
pub(super) fn most_members(language: &Language) -> usize {
    let length =
        |a: &Attribute| if a.kind == Kind::Set { a.value_count().max(1) as usize } else { 1 };
    let length: usize = language.attributes().iter().map(length).sum();
    (MEMBERS_OF_G * 20 / length).clamp(50, MEMBERS_OF_G)
}

impl Unfolded {
    pub(super) fn of(session: &Session, searcher: &dyn Searcher) -> Unfolded {
        let (View { algorithm, practice, .. }, step) = (session.view(), session.shown.step);
        let eliminating = *algorithm == Algorithm::CandidateElimination;
        let explains = session.shows(Panel::Explanation);
        let is_open = |section| explains && session.sections.is_open(section);
        let is_chosen = session.document().terms != Terms::default() && !practice;
        Unfolded {
            trace: is_open(Section::Trace).then(|| {
                let last = session.horizon();
                let room = (ROOM / (last + 1)).max(CELL_ROOM);
                let mut blocks = trace(searcher, *algorithm, last, room);
                let total = || sentences::boundary_total(&searcher.boundary_total(last));
                blocks.extend(eliminating.then(total).map(Block::Paragraph));
                blocks
            }),
            survivors: (eliminating && is_open(Section::Survivors))
                .then(|| Survivors::of(searcher, step)),
            biases: (is_open(Section::Survivors) || is_chosen && explains)
                .then(|| sentences::biases(searcher, step)),
        }
    }
}

impl Survivors {
    fn of(searcher: &dyn Searcher, step: usize) -> Survivors {
        let (lesson, language) = (searcher.lesson(), searcher.lesson().language());
        let (limit, count) = (most_members(language), Size::after(searcher, step));
        let all = Listing::of(language, &searcher.members(step, limit).members, count);
        let count = searcher.general_count(step).map(Size::Count);
        let general = Listing::of(language, &searcher.general(step, limit).members, count);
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

impl Listing {
    fn of(language: &Language, members: &[Hypothesis], count: Known<Size>) -> Listing {
        let (mut lines, mut bytes) = (Vec::new(), 0);
        for h in members {
            let line = language.write_within(h, ROOM);
            bytes += line.len();
            lines.push(line);
            if bytes > LIST_BYTES {
                break;
            }
        }
        Listing { lines, count }
    }
}
