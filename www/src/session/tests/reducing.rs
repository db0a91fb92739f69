//! Thousands of random actions through the reducer.

use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use version_space::document::{Algorithm, Edit, Picture};
use version_space::explanation::Phase;
use version_space::import::EXAMPLES;
use version_space::language::{Constraint, Kind};
use version_space::{Document, Hypothesis, Label, Options, RowId, Terms};
use version_space_figures::draw::Point;
use version_space_figures::export::{Format, element, export};
use version_space_oracle::{cells, for_all};

use super::session;
use crate::embedded::attributes;
use crate::session::{Action, Cell, Direction, Key, OpenDocument, Room, Section, Wish};

const PHASES: [Phase; 6] = [
    Phase::Test,
    Phase::Drop,
    Phase::Propose,
    Phase::Prune,
    Phase::Attribute(0),
    Phase::Attribute(1),
];

const WORDS: [&str; 10] =
    ["Sunny", "sunny", "Rainy", "3", "7.5", "", "?", "Yes", "<b> & \"q\"", "Polygon"];

fn edit(pick: usize, a: usize, b: usize) -> Edit {
    let row = a % 7;
    let column = b % 5;
    let word = WORDS[(a + b) % WORDS.len()];
    match pick % 30 {
        0..5 => Edit::cell(row, column, word),
        5..8 => Edit::Label(row, [None, Some(Label::Positive), Some(Label::Negative)][b % 3]),
        8 => Edit::InsertRow(row),
        9 => Edit::DuplicateRow(row),
        10 => Edit::DeleteRow(row),
        11 => Edit::MoveRow { from: row, to: b % 7 },
        12 => Edit::Shuffle { seed: a as u64 },
        13 => Edit::Switch { rows: vec![row], on: b.is_multiple_of(3) },
        14 => Edit::AddColumn,
        15 => Edit::DeleteColumn(column),
        16 => Edit::MoveColumn { from: column, to: a % 5 },
        17 => Edit::name(column, word),
        18 => Edit::Ignore(column, a.is_multiple_of(2)),
        19 => Edit::MakeLabel(column),
        20 => Edit::RenameValue { column, from: WORDS[a % WORDS.len()].into(), to: word.into() },
        21 => Edit::AddValue(column, word.into()),
        22 => Edit::Header(a.is_multiple_of(2)),
        23 => Edit::MatchCase(a.is_multiple_of(2)),
        24 => Edit::Explain(word.into(), [Label::Positive, Label::Negative][a % 2]),
        25 => Edit::ClearValue(column, word.into()),
        26 | 27 => Edit::Terms(Terms::ALL[a % 4]),
        _ => Edit::Kind(vec![column], [Kind::Value, Kind::Tree, Kind::Set, Kind::Range][a % 4]),
    }
}

fn action((kind, pick, a, b): (u8, usize, usize, usize)) -> Action {
    match kind {
        0..14 => Action::Edit(edit(pick, a, b)),
        14 | 15 => Action::Undo,
        16 => Action::Redo,
        17 => Action::Open(OpenDocument {
            document: Rc::new(EXAMPLES.get(a % 11).map_or_else(Document::blank, |e| e.document())),
            id: pick as u64,
            own: false,
        }),
        18 | 19 => Action::Step(a % 10),
        20 => [
            Action::Skip,
            Action::Play,
            Action::Tick,
            Action::Reveal(b % 10),
            Action::Back,
            Action::Next,
        ][a % 6]
            .clone(),
        21 => Action::Phase(Some(PHASES[a % 6])),
        22 => [
            Action::Wish(Wish::SuggestedRow),
            Action::Wish(Wish::BestOrder),
            Action::RandomRow { seed: b as u64 },
            Action::Teach { id: b as u64 },
            Action::Edit(Edit::Concept(Some(Hypothesis::Nothing))),
            Action::Edit(Edit::Concept(Some(Hypothesis::All(vec![Constraint::Any; 2 + b % 5])))),
        ][a % 6]
            .clone(),
        23 => Action::Attend(Some(RowId::at(a % 10))),
        24 => Action::Algorithm([Algorithm::FindS, Algorithm::CandidateElimination][a % 2]),
        25 => Action::Picture(
            [Picture::Whole, Picture::VersionSpace, Picture::Layers, Picture::Instances]
                .get(a % 5)
                .copied(),
        ),
        26 => Action::Axes([a % 4, b % 4]),
        27 => Action::Room(Room {
            size: Point::at(1.0 + a as f32, 1.0 + b as f32),
            text_size: (a % 40) as f32,
        }),
        28 => Action::TypeLabel(a % 7, Key::Character(['y', 'n', 'o', '1', '-'][b % 5])),
        29 => Action::Toggle([Section::Trace, Section::Survivors][a % 2]),
        30 => Action::Classify(vec![RowId::at(a % 10), RowId::at(b % 10)]),
        31 => {
            [Action::Present(a % 3 > 0), Action::WalkSteps(b.is_multiple_of(2))][pick % 2].clone()
        }
        _ => Action::Practice(a.is_multiple_of(4)),
    }
}

/// The document as it comes back by each way out: a file, a link and an element.
fn out_and_back(document: &Document) -> [Document; 3] {
    let linked = |html: String| {
        let (_, rest) = html.split_once(" link=\"").unwrap();
        attributes::link(rest.split_once('"').unwrap().0).unwrap()
    };
    let opened = |text: String| version_space::import::read(&text, &Options::default()).unwrap();
    [
        opened(document.to_json()),
        opened(format!("notes/index.html#{}", document.to_fragment())),
        linked(element(document)),
    ]
}

/// All that a document says, whatever codes its words have.
fn contents(document: &Document) -> String {
    let columns = document.columns().iter().map(|column| (column.ignored, &column.declared));
    let labels = (0..document.rows()).map(|row| document.label(row));
    let Document { title, positive, match_case, header, terms, view, .. } = document;
    let parts = (cells(document), Vec::from_iter(columns), Vec::from_iter(labels));
    format!("{parts:?} {:?}", (title, positive, match_case, header, terms, document.off(), view))
}

#[test]
fn no_actions_panic_undo_restores_exactly_and_every_way_out_and_back_gives_the_same_document() {
    let actions =
        vec((0..33_u8, 0..1_000_usize, 0..1_000_usize, 0..1_000_usize).prop_map(action), 1..80);
    for_all(100, (0..EXAMPLES.len(), actions), |(example, actions)| {
        let mut session = session(EXAMPLES[example].document());
        for action in actions {
            let before = session.current.clone();
            session.apply(action.clone());
            if matches!(action, Action::Edit(_) | Action::Open(_))
                && session.current != before
                && !session.view().practice
            {
                let mut undone = session.clone();
                undone.apply(Action::Undo);
                assert_eq!(undone.current, before);
                undone.apply(Action::Redo);
                assert!(undone.current == session.current || before.document.view.practice);
            }
            assert!(
                !session.shown.account.headline.is_empty()
                    && session.shown.scene.size.y.is_finite()
            );
            for back in out_and_back(session.document()) {
                assert_eq!(contents(&back), contents(session.document()));
            }
        }
        assert!(
            export(Format::Latex, session.document(), &session.lesson)
                .ends_with("\\end{document}\n")
        );
    });
}

#[test]
fn labelling_a_row_moves_to_its_step_unless_practice_hides_it() {
    let mut session = session(EXAMPLES[0].document());
    session.apply(Action::Edit(Edit::cell(4, 0, "Cloudy")));
    assert_eq!(session.view().step, 0);
    session.apply(Action::Edit(Edit::Label(4, Some(Label::Negative))));
    assert_eq!(session.view().step, 5);
    for action in [
        Action::Practice(true),
        Action::Step(3),
        Action::Play,
        Action::Skip,
        Action::Edit(Edit::Label(2, Some(Label::Positive))),
        Action::Undo,
        Action::Undo,
    ] {
        session.apply(action);
        assert_eq!(session.view().step, 0);
    }
}

#[test]
fn a_refused_edit_leaves_the_table_and_says_why() {
    let mut session = session(version_space::Example::named("rectangles").unwrap().document());
    let before = session.current.clone();
    session.apply(Action::Edit(Edit::cell(0, 0, "1,250")));
    assert_eq!(session.current, before);
    assert!(session.notice.unwrap().contains("“1,250” could have a decimal comma"));
}

#[test]
fn practice_goes_back_and_forth_through_the_steps_worked_out_and_no_further() {
    let mut session = session(EXAMPLES[0].document());
    let mut step_after = |action| {
        session.apply(action);
        session.view().step
    };
    let actions = [
        Action::Step(4),
        Action::Practice(true),
        Action::Reveal(2),
        Action::Step(0),
        Action::Step(4),
        Action::Reveal(0),
        Action::Next,
    ];
    assert_eq!(actions.map(&mut step_after), [4, 0, 2, 0, 2, 0, 0]);
}

#[test]
fn reading_order_visits_each_cell_once_and_no_other_way_leaves_the_grid() {
    let document = EXAMPLES[0].document();
    let walk = |from, direction| {
        std::iter::successors(Some(from), |cell: &Cell| cell.moved(direction, &document))
            .collect::<Vec<_>>()
    };
    let mut cells: Vec<Cell> = (0..28).map(|n| Cell::at(n / 7, n % 7)).collect();
    assert_eq!(walk(Cell::at(0, 0), Direction::Next), cells);
    cells.reverse();
    assert_eq!(walk(Cell::at(3, 6), Direction::Previous), cells);
    for direction in [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
        Direction::PageUp,
        Direction::PageDown,
        Direction::Enter,
    ] {
        for cell in &cells {
            let to = cell.moved(direction, &document).unwrap();
            assert!(to.row < Some(4) && to.column < Some(7), "{direction:?} from {cell:?}");
        }
    }
}

#[test]
fn of_two_points_at_one_place_a_drag_takes_the_one_last_moved() {
    let mut session = session(version_space::Example::named("rectangles").unwrap().document());
    let (negative, positive) = (RowId::nth(4), RowId::nth(1));
    let cells = vec![cells(session.document())[positive.number()][..2].to_vec()];
    session.apply(Action::Drag {
        edit: Edit::Write { row: negative.index(), column: 0, cells },
        first: true,
    });
    let slots = [0, 1].map(|axis| session.lesson.table().value(positive, axis).unwrap().0);
    let place = session.shown.scene.plane.as_ref().unwrap().place(slots);
    assert_eq!(session.row_to_drag(place), Some(negative));
}
