//! Practice: written answers, and what stays hidden.

use version_space::document::Algorithm;
use version_space::import::read;
use version_space::practice::{Difficulty, exercise};
use version_space::{Document, Example, Options, Sides};

use super::session;
use crate::session::{Action, Exercise, Outcome, Session};

const S2: &str = "<Sunny, Warm, ?, Strong, Warm, Same>";
const G3: &str = "<Sunny,?,?,?,?,?> <?,Warm,?,?,?,?> <?,?,?,?,?,Same>";

fn practising(document: Document, step: usize) -> Session {
    let mut session = session(document);
    for action in [Action::Step(0), Action::Practice(true), Action::Reveal(step)] {
        session.apply(action);
    }
    session
}

fn sport(step: usize) -> Session {
    practising(Example::named("enjoy-sport").unwrap().document(), step)
}

fn asked(session: &Session) -> &Exercise {
    session.details.exercise.as_ref().unwrap()
}

fn hand_in<'s>(session: &'s mut Session, text: &str) -> &'s Exercise {
    session.apply(Action::Wish(crate::session::Wish::Marks(Sides {
        specific: text.into(),
        general: String::new(),
    })));
    asked(session)
}

#[test]
fn working_out_one_algorithm_reveals_nothing_of_the_other() {
    let mut session = sport(0);
    for action in [
        Action::Algorithm(Algorithm::FindS),
        Action::Reveal(4),
        Action::Algorithm(Algorithm::CandidateElimination),
    ] {
        session.apply(action);
    }
    assert_eq!((asked(&session).draft.step, session.horizon()), (1, 0));
    session.apply(Action::Algorithm(Algorithm::FindS));
    assert_eq!(session.view().step, 4);
}

#[test]
fn a_right_s_alone_asks_for_g() {
    let mut session = sport(2);
    assert_eq!(hand_in(&mut session, S2).outcome, Outcome::Partly("S is right; now G.".into()));
    assert_eq!(hand_in(&mut session, &format!("G = {G3}")).outcome, Outcome::Solved);
}

#[test]
fn an_answer_is_judged_at_the_step_that_it_names() {
    let mut session = sport(0);
    assert_eq!(hand_in(&mut session, &format!("S3 = {S2}\nG3 = {G3}")).outcome, Outcome::Solved);
    session.apply(Action::GoOn);
    assert_eq!(session.view().step, 3);
}

#[test]
fn a_trace_is_shown_at_its_first_mistake() {
    let mut session = sport(3);
    let exercise =
        hand_in(&mut session, &format!("S1 = {S2}\nS4 = <Sunny, Warm, ?, Strong, ?, ?>"));
    assert_eq!((exercise.draft.step, &exercise.outcome), (1, &Outcome::Wrong));
    session.apply(Action::GoOn);
    assert_eq!(asked(&session).draft.step, 4);
}

#[test]
fn a_trace_shows_the_steps_that_it_has_right_before_its_mistake() {
    let mut session = sport(0);
    let trace = format!("S2 = {S2}\nG2 = <?, ?, ?, ?, ?, ?>\nS3 = {S2}\nG3 = {{}}");
    let exercise = hand_in(&mut session, &trace);
    assert_eq!((exercise.draft.step, &exercise.outcome), (3, &Outcome::Wrong));
    assert_eq!((session.view().step, session.horizon()), (2, 2));

    let mut session = sport(0);
    hand_in(&mut session, &format!("S2 = {S2}\nS3 = {{}}"));
    assert_eq!(session.horizon(), 0);
}

#[test]
fn naming_a_later_step_does_not_show_the_g_before_it() {
    let mut session = sport(0);
    assert_eq!(hand_in(&mut session, &format!("S4 = {S2}")).draft.parts[1].members.len(), 1);
}

#[test]
fn a_paste_with_no_answer_takes_back_the_last_mark() {
    let mut session = sport(2);
    hand_in(&mut session, &format!("S = {S2}\nG = {G3}"));
    assert_eq!(
        hand_in(&mut session, "I do not know what to write here").outcome,
        Outcome::Unchecked
    );
    assert!(session.notice.unwrap().starts_with("No answer was found."));
}

#[test]
fn a_large_g_is_carried_whole() {
    let row = |value: &str, label: &str| format!("{}{label}\n", format!("{value},").repeat(20));
    let text = row("a", "yes") + &row("b", "no") + &row("b", "no");
    let mut session =
        practising(read(&text, &Options { header: Some(false), ..Options::default() }).unwrap(), 2);
    session.apply(Action::Draft(asked(&session).draft.checked(true)));
    assert_eq!(asked(&session).outcome, Outcome::Solved);
}

#[test]
fn an_exercise_is_shared_unsolved() {
    let mut session = session(exercise(7, Difficulty::Medium));
    for _ in 0..5 {
        session.apply(Action::GoOn);
    }
    assert_eq!((session.view().step, session.shared().view.step), (5, 0));
}
