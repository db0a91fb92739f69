//! The queue of searches, with the test in the place of the worker.

use version_space::document::Edit;
use version_space::import::read;
use version_space::search::Answer;
use version_space::{Document, Example, Options, Sides, Status, Terms};

use super::session;
use crate::session::{Action, Job, Section, Session, Wish};

/// A table whose version spaces are too hard to count in a turn: each negative row differs from the
/// one positive row in a few attributes, scattered at random.
fn hard() -> Document {
    let line = |cell: &dyn Fn(usize) -> String, label| {
        (0..70).map(cell).collect::<Vec<_>>().join(",") + label
    };
    let mut lines =
        vec![line(&|column| format!("A{column}"), ",Label"), line(&|_| "a".into(), ",Yes")];
    for row in 1..=150_usize {
        let differs = [row * 7, row * row + 3, row * row * row + row / 3].map(|n| n % 71);
        lines.push(line(&|column| if differs.contains(&column) { "b" } else { "a" }.into(), ",No"));
    }
    read(&lines.join("\n"), &Options::default()).unwrap()
}

fn job(session: &Session) -> Job {
    session.searches.job().unwrap().clone()
}

/// Lets every job run out of time, and gives them in their order.
fn fail_all(session: &mut Session) -> Vec<Job> {
    let mut jobs = Vec::new();
    while let Some(job) = session.searches.job().cloned() {
        session.apply(Action::Answered(job.clone(), Answer::Unknown));
        jobs.push(job);
    }
    jobs
}

#[test]
fn a_small_table_needs_no_worker() {
    let mut session = session(Example::named("enjoy-sport").unwrap().document());
    for _ in 0..4 {
        session.apply(Action::Next);
        assert_eq!((session.searches.pending(), session.searches.job()), (0, None));
    }
    let sizes = session.shown.timeline.stops.iter().map(|stop| stop.text.as_str());
    assert_eq!(Vec::from_iter(sizes), ["973", "64", "32", "28", "6"]);
}

#[test]
fn every_question_has_its_first_try_before_any_has_a_second_and_all_end() {
    let mut session = session(hard());
    let waiting = session.searches.pending();
    assert!(waiting > 1);
    let times: Vec<u64> = fail_all(&mut session).iter().map(|job| job.milliseconds).collect();
    assert_eq!(times, [200, 2_000, 15_000].map(|time| vec![time; waiting]).concat());
    assert_eq!(session.searches.pending(), 0);
}

#[test]
fn an_answer_is_shown_and_one_that_comes_too_late_is_not() {
    let mut session = session(hard());
    let size = Answer::Count(424_242_u32.into());
    let shows_it = |session: &Session| format!("{:?}", session.shown).contains("424,242");
    let mut moved_on = session.clone();
    let first = job(&session);
    session.apply(Action::Answered(first.clone(), size.clone()));
    assert!(shows_it(&session));

    moved_on.apply(Action::Step(0));
    assert_eq!(moved_on.searches.job(), None);
    moved_on.apply(Action::Answered(first, size));
    moved_on.apply(Action::Step(usize::MAX));
    assert!(!shows_it(&moved_on));
}

#[test]
fn pointing_and_unfolding_leave_the_running_job_alone() {
    let mut session = session(hard());
    let running = job(&session);
    session.apply(Action::Toggle(Section::Survivors));
    let h = session.lesson.up_to(1).find_s().clone();
    session.apply(Action::Pin(Some(h)));
    assert_eq!(job(&session), running);
}

#[test]
fn nothing_is_counted_for_what_has_left_the_screen() {
    let mut session = session(hard());
    let waiting = session.searches.pending();
    session.apply(Action::Toggle(Section::Trace));
    assert!(session.searches.pending() > waiting);
    session.apply(Action::Toggle(Section::Trace));
    assert_eq!(session.searches.pending(), waiting);
}

#[test]
fn a_written_answer_waits_for_its_search_and_is_then_marked() {
    let mut session = session(hard());
    session.apply(Action::Practice(true));
    let members = "<A0 = a>".repeat(20_000);
    let texts = Sides { specific: String::new(), general: format!("G151 = {members}") };
    session.apply(Action::Wish(Wish::Marks(texts)));
    assert!(session.wish.is_some());
    while let Some(job) = session.searches.job().cloned().filter(|_| session.wish.is_some()) {
        session.apply(Action::Answered(job.clone(), job.run(&session.lesson)));
    }
    assert_eq!(session.details.exercise.as_ref().unwrap().draft.step, 151);
}

#[test]
fn stop_gives_up_until_the_table_changes() {
    let mut session = session(hard());
    session.apply(Action::Stop);
    assert_eq!((session.searches.pending(), session.searches.job()), (0, None));
    session.apply(Action::Edit(Edit::name(0, "First")));
    assert!(session.searches.job().is_some());
}

#[test]
fn without_workers_each_question_gets_one_short_try() {
    let mut session = session(hard());
    let waiting = session.searches.pending();
    session.apply(Action::NoWorkers);
    let times: Vec<u64> = fail_all(&mut session).iter().map(|job| job.milliseconds).collect();
    assert_eq!(times, vec![60; waiting]);
}

#[test]
fn boundaries_that_a_frame_cannot_list_come_from_a_job() {
    let mut session = session(Example::named("economy-car").unwrap().document());
    session.apply(Action::Edit(Edit::Terms(Terms::Three)));
    session.apply(Action::Step(5));
    assert!(session.shown.account.summary.contains("being listed"));
    while let Some(job) = session.searches.job().cloned() {
        session.apply(Action::Answered(job.clone(), job.run(&session.lesson)));
    }
    assert_eq!(session.lesson.up_to(5).status(), Status::Open);
    assert!(session.shown.account.headline.starts_with("Row 5 is positive"));
}
