//! ORs of conjunctions, against brute force and on the textbook's tables.

use std::cell::Cell;

use num_bigint::BigUint;
use proptest::prop_oneof;
use version_space::explanation::Explanation;
use version_space::practice::{AnswerError, Judgement, Marking, Subject, WrittenAnswer};
use version_space::search::{self, Budget, Known, Question, Searcher};
use version_space::sentences::{self, Account};
use version_space::{
    Example, Fate, Hypothesis, Label, Lesson, RowId, Side, Status, Terms, Unlisted, Verdict, Votes,
};
use version_space_oracle::{OrOracle, Oracle, Problem, for_all, name, problems, scattered, sorted};

fn under(terms: Terms, id: &str) -> Lesson {
    let table = Example::named(id).unwrap().document().table().unwrap();
    Lesson::new(table.with_terms(terms).unwrap())
}

/// Checks a fact on random problems, under each kind of OR that brute force can list.
fn for_all_ors(cases: u32, fact: impl Fn(&Problem, &Lesson, &OrOracle)) {
    for_all(cases, prop_oneof![problems(), scattered()], |problem| {
        let plain = problem.lesson();
        let conjunctions = Oracle::new(&problem, &plain);
        for (terms, limit) in [(Terms::Two, 65), (Terms::Three, 30)] {
            if conjunctions.all().count() <= limit {
                let lesson = Lesson::new(plain.table().clone().with_terms(terms).unwrap());
                fact(&problem, &lesson, &OrOracle::new(&problem, &conjunctions, terms.most()));
            }
        }
    });
}

fn tally<const N: usize>(seen: &Cell<[usize; N]>, cases: [bool; N]) {
    seen.set(std::array::from_fn(|case| seen.get()[case] + usize::from(cases[case])));
}

#[test]
fn every_step_agrees_with_brute_force() {
    let seen = Cell::new([0; 4]);
    for_all_ors(300, |problem, lesson, oracle| {
        for step in 0..=problem.rows.len() {
            let (learnt, space) = (lesson.up_to(step), oracle.fitting(0..step));
            let (specific, general) = (oracle.minimal(&space), oracle.maximal(&space));
            assert_eq!(sorted(learnt.specific().to_vec()), specific);
            assert_eq!(sorted(learnt.general().members), general);
            assert_eq!(learnt.general_count(), Ok(general.len().into()));
            assert_eq!(learnt.size(), Ok(space.len().into()));
            assert_eq!(sorted(learnt.members(usize::MAX).members), space);
            let status = [Status::Collapsed, Status::Converged, Status::Open][space.len().min(2)];
            assert_eq!(learnt.status(), status);
            let changes = |&row: &usize| space.iter().any(|h| oracle.is_wrong_on(h, row));
            let next = (step..problem.rows.len()).find(changes);
            assert_eq!(learnt.next_change(), next.map(RowId::at));
            tally(
                &seen,
                [space.is_empty(), space.len() == 1, specific.len() > 1, general.len() > 3],
            );
        }
    });
    assert!(seen.get().iter().all(|&count| count > 30), "too shallow: {:?}", seen.get());
}

#[test]
fn the_votes_and_the_suggestion_agree_with_brute_force() {
    for_all_ors(120, |problem, lesson, oracle| {
        for step in 0..=problem.rows.len() {
            let (learnt, space) = (lesson.up_to(step), oracle.fitting(0..step));
            let (poll, verdicts) = (lesson.poll(step).get(), lesson.verdicts(step).get());
            let (instances, mut evenest) = (problem.instances(), 0);
            let rows = problem.rows.iter().map(|(values, _)| values);
            for (number, values) in instances.iter().chain(rows).enumerate() {
                let yes = space.iter().filter(|h| oracle.covers(h, values)).count();
                let no = space.len() - yes;
                let votes = Votes { yes: yes.into(), no: no.into() };
                let verdict = match (yes, no) {
                    (1.., 0) => Verdict::Positive,
                    (0, 1..) => Verdict::Negative,
                    _ => Verdict::Undecided,
                };
                let names: Vec<String> = values.iter().copied().map(name).collect();
                let x = lesson.language().instance(names.iter().map(String::as_str));
                assert_eq!((learnt.classify(&x), learnt.votes(&x)), (verdict, Ok(votes.clone())));
                if number < instances.len() {
                    assert_eq!(poll.as_ref().unwrap().votes(number), Some(votes));
                    assert_eq!(verdicts.as_ref().unwrap()[number], verdict);
                    evenest = evenest.max(yes.min(no));
                }
            }
            let split = learnt.suggest().unwrap().map(|found| found.votes.unwrap());
            let smaller = split.map(|Votes { yes, no }| yes.min(no));
            assert_eq!(smaller, (evenest > 0).then(|| evenest.into()));
        }
    });
}

#[test]
fn every_stated_reason_is_true() {
    let seen = Cell::new([0; 5]);
    for_all_ors(300, |problem, lesson, oracle| {
        for (index, (values, _)) in problem.rows.iter().enumerate() {
            let explanation = Explanation::of(lesson, index + 1, 10_000);
            let Explanation::Learnt(step) = &explanation else { continue };
            let (update, is_positive) = (&step.update, step.update.label == Label::Positive);
            let (before, after) = (oracle.fitting(0..index), oracle.fitting(0..=index));
            let boundary = |side, space: &[Hypothesis]| match side {
                Side::Specific => oracle.minimal(space),
                Side::General => oracle.maximal(space),
            };
            for side in Side::BOTH {
                let mut wrong = boundary(side, &before);
                wrong.retain(|h| oracle.is_wrong_on(h, index));
                assert_eq!(sorted(update.dropped(side).into_iter().cloned()), wrong);
            }
            // A positive row moves S up, and a negative one G down.
            let is_beyond = |a: &Hypothesis, b: &Hypothesis| {
                let (high, low) = if is_positive { (a, b) } else { (b, a) };
                oracle.is_at_least_as_general(high, low)
            };
            for replacement in &update.replaced {
                let mends = |h: &&Hypothesis| {
                    oracle.covers(h, values) == is_positive && is_beyond(h, &replacement.member)
                };
                let mended: Vec<_> = oracle.all().filter(mends).cloned().collect();
                let proposed = replacement.candidates.iter().map(|(h, _)| h.clone());
                assert_eq!(sorted(proposed), boundary(update.moving(), &mended));
            }
            let new = boundary(update.moving(), &after);
            for (h, fate) in update.candidates() {
                assert_eq!(new.contains(h), *fate == Fate::Joins);
                assert_eq!(!after.contains(h), *fate == Fate::Inconsistent);
                if let Fate::Redundant(other) = fate {
                    assert!(new.contains(other));
                    assert!(is_beyond(h, other));
                }
                let (is_out, is_spare) =
                    (*fate == Fate::Inconsistent, matches!(fate, Fate::Redundant(_)));
                let strikes_s = !is_positive && !update.removed.is_empty() && !after.is_empty();
                let fates = [
                    is_positive && is_out,
                    is_positive && is_spare,
                    !is_positive && is_out,
                    !is_positive && is_spare,
                    strikes_s,
                ];
                tally(&seen, fates);
            }

            let account = Account::of_elimination(lesson, &explanation);
            assert_eq!(account.headline.contains("collapses"), after.is_empty());
            assert_eq!(account.headline.contains("nothing changes"), before == after);
            for line in account.lines.iter().filter(|line| line.remark.contains("tive row")) {
                let (h, row) = (line.hypothesis.as_ref().unwrap(), line.row.unwrap());
                assert!(oracle.is_wrong_on(h, row.index()));
                assert_eq!(line.remark, sentences::mistake(lesson.table(), row));
            }
        }
    });
    assert!(seen.get().iter().all(|&count| count > 10), "too shallow: {:?}", seen.get());
}

#[test]
fn a_conflict_needs_all_its_rows_and_a_repair_leaves_out_the_fewest() {
    let seen = Cell::new([0; 2]);
    for_all_ors(500, |problem, lesson, oracle| {
        let all = 0..problem.rows.len();
        let wrong = |h| all.clone().filter(|&row| oracle.is_wrong_on(h, row)).count();
        let (repair, fewest) = (lesson.repair().unwrap(), oracle.all().map(wrong).min().unwrap());
        assert_eq!((repair.rows.len(), repair.fewest), (fewest, true));
        let kept = all.clone().filter(|&row| !repair.rows.contains(&RowId::at(row)));
        assert!(!oracle.fitting(kept).is_empty());

        assert_eq!(lesson.conflict().is_some(), fewest > 0);
        let Some(conflict) = lesson.conflict() else { return };
        let rows: Vec<usize> = conflict.rows().into_iter().map(RowId::index).collect();
        assert_eq!(oracle.fitting(rows.clone()), []);
        for spared in &rows {
            assert!(!oracle.fitting(rows.iter().copied().filter(|row| row != spared)).is_empty());
        }
        assert!(!oracle.fitting(0..conflict.at.index()).is_empty());
        tally(&seen, [conflict.least.is_some(), conflict.least.is_none()]);
    });
    assert!(seen.get().iter().all(|&count| count > 0), "too shallow: {:?}", seen.get());
}

#[test]
fn what_is_written_reads_back_and_is_marked_by_the_definitions() {
    for_all_ors(60, |problem, lesson, oracle| {
        let (language, step) = (lesson.language(), problem.rows.len());
        let space = oracle.fitting(0..step);
        let some: Vec<_> = oracle.all().step_by(7).chain(&space).take(150).cloned().collect();
        assert_eq!(language.parse(&language.write_set(&some)).as_ref(), Ok(&some));

        let members: Vec<_> = some.iter().cloned().map(Ok).collect();
        let sets = [
            (Subject::Specific, oracle.minimal(&space)),
            (Subject::General, oracle.maximal(&space)),
        ];
        for (subject, truth) in sets {
            let marking = Marking::of(lesson, subject, &members, step);
            for (h, (_, judgement)) in some.iter().zip(&marking.members) {
                assert_eq!(*judgement == Judgement::Right, truth.contains(h));
            }
            let missing = truth.into_iter().filter(|h| !some.contains(h));
            assert_eq!(sorted(marking.missing), sorted(missing));
        }
    });
}

#[test]
fn an_or_counts_each_instance_that_it_covers_once() {
    for_all_ors(60, |problem, lesson, oracle| {
        let (language, instances) = (lesson.language(), problem.instances());
        let some: Vec<&Hypothesis> = oracle.all().step_by(29).collect();
        for (a, b) in some.iter().zip(some.iter().rev()) {
            let own: Vec<bool> = instances.iter().map(|x| oracle.covers(a, x)).collect();
            assert_eq!(language.instance_space(1_000).unwrap().covered_by(language, a), own);
            let shared = instances.iter().filter(|x| oracle.covers(a, x) && oracle.covers(b, x));
            assert_eq!(language.shared_count(a, b), shared.count().into());
            assert_eq!(language.instance_count(a), own.iter().filter(|&&is| is).count().into());
        }
    });
}

#[test]
fn play_tennis_needs_an_or_of_three() {
    let collapse = |terms| under(terms, "play-tennis").conflict().map(|c| c.at.number());
    assert_eq!(Terms::ALL.map(collapse), [Some(4), Some(9), None, None]);
    for terms in [Terms::One, Terms::Two] {
        assert_eq!(under(terms, "play-tennis").fewest_terms(), Known::Exactly(Some(Terms::Three)));
    }
    let lesson = under(Terms::Three, "play-tennis");
    let sizes = [0, 10, 11].map(|step| lesson.up_to(step).size().unwrap());
    assert_eq!(sizes, [368_500_u32, 19, 1].map(BigUint::from));
    assert_eq!(
        lesson.language().write_set(&lesson.up_to(11).general().members),
        "{⟨Sunny, ?, Normal, ?⟩ ∨ ⟨Overcast, ?, ?, ?⟩ ∨ ⟨Rain, ?, ?, Weak⟩}"
    );
}

#[test]
fn on_enjoy_sport_only_one_conjunction_decides_an_unseen_day() {
    let lesson = under(Terms::Two, "enjoy-sport");
    assert_eq!(
        (lesson.up_to(4).specific().len(), lesson.up_to(4).general().members.len()),
        (2, 12)
    );
    let rows = sentences::biases(&lesson, 4);
    assert_eq!(rows[0].counts, ["973", "6", "36 of 92"]);
    assert_eq!(rows[1].counts, ["451,976", "5,867", "0 of 92"]);
    assert_eq!(rows[3].counts, ["2⁹⁶", "2⁹²", "0 of 92"]);
}

#[test]
fn sunny_or_cloudy_collapses_in_the_menu_and_keeps_its_sets_under_its_old_id() {
    assert!(under(Terms::One, "sunny-cloudy-rainy").conflict().is_some());
    assert_eq!(
        under(Terms::One, "sunny-cloudy-rainy").fewest_terms().get(),
        Some(Some(Terms::Two))
    );
    assert_eq!(under(Terms::One, "sunny-or-cloudy").conflict(), None);
}

#[test]
fn an_or_is_read_as_people_write_it() {
    let lesson = under(Terms::Two, "play-tennis");
    let read = |text| lesson.language().parse(text).map(|all| lesson.language().write_set(&all));
    let or = "⟨Overcast, ?, ?, ?⟩ ∨ ⟨Rain, ?, ?, Weak⟩";
    for text in [
        "<Rain,?,?,Weak> v <Overcast,?,?,?>",
        "{<overcast,?,?,?> OR <rain,?,?,weak>}",
        "{(⟨Overcast, ?, ?, ?⟩ ∨ ⟨Rain, ?, ?, Weak⟩)}",
        "(Overcast, ?, ?, ?) | (Rain, ?, ?, Weak)",
        "[[['Overcast', '?', '?', '?'], ['Rain', '?', '?', 'Weak']]]",
        "Outlook = Overcast ∨ Outlook = Rain ∧ Wind = Weak",
    ] {
        assert_eq!(read(text), Ok(format!("{{{or}}}")), "{text}");
    }
    assert_eq!(
        read("{<Sunny,?,?,?>, <Overcast,?,?,?> or <Rain,?,?,Weak>}"),
        Ok(format!("{{⟨Sunny, ?, ?, ?⟩, {or}}}"))
    );
    let fault = |text| read(text).unwrap_err().to_string();
    assert!(fault("<Sunny,?,?,?> ∨ <Rain,?,?,?> ∨ <?,Hot,?,?>").contains("at most 2"));
    assert!(fault("¬<Sunny,?,?,?>").contains("only “any concept”"));
}

#[test]
fn an_answer_about_find_s_is_refused_with_the_reason() {
    let lesson = under(Terms::Two, "play-tennis");
    let answer = WrittenAnswer::read(lesson.language(), [(None, "h = <Sunny,?,?,?>")]).unwrap();
    assert!(matches!(answer.mark(&lesson, Some(3)), Err(AnswerError::NoFindS(_))));
}

#[test]
fn past_its_reach_a_lesson_claims_nothing_and_a_longer_run_takes_it_further() {
    let whole = under(Terms::Three, "play-tennis");
    let quarter = Budget::milliseconds(1).share(|half| half.share(|quarter| quarter.clone()));
    let hasty = Lesson::within(whole.table().clone(), quarter);
    let reach = hasty.reach();
    assert!((1..14).contains(&reach));
    assert_eq!(hasty.up_to(reach).specific(), whole.up_to(reach).specific());
    assert_eq!(hasty.check_reach(14), Err(Unlisted(RowId::at(reach))));
    assert_eq!(hasty.up_to(14).status(), Status::Unknown);
    assert!(!hasty.up_to(14).general().complete);
    assert!(matches!(Explanation::of(&hasty, 14, 6), Explanation::Unlisted(..)));
    // The count needs no boundaries.
    assert_eq!(hasty.up_to(14).size(), whole.up_to(14).size());

    let search::Answer::Run(run) = hasty.ask(&Question::Run) else { panic!("no run") };
    assert_eq!(hasty.with_run(run).unwrap().up_to(14).status(), Status::Converged);
}

#[test]
fn where_ors_are_too_many_to_count_the_boundaries_still_decide_and_suggest() {
    let row = |cells: &str, label| {
        format!("{},{label}\n", Vec::from_iter(cells.matches(|_| true)).join(","))
    };
    let text =
        row("abcdefghijkl", "Label") + &row("xxxxxxxxxxxx", "yes") + &row("yyyyyyyyyyyy", "no");
    let lesson = version_space_oracle::lesson(&text, r#"{"terms": 2, "header": true}"#);
    let space = lesson.up_to(2);
    assert_eq!((space.general().members.len(), space.size().is_err()), (66, true));
    let found = space.suggest().unwrap().unwrap();
    assert_eq!((found.best, &found.votes), (false, &None));
    let cells = lesson.language().attributes().iter().zip(found.values);
    let values: Vec<String> = cells.map(|(a, value)| a.spell(value.unwrap())).collect();
    let x = lesson.language().instance(values.iter().map(String::as_str));
    assert_eq!(space.classify(&x), Verdict::Undecided);
}
