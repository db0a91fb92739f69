//! Answers and traces as people and programs write them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;
use version_space::practice::{AnswerError, Marks, Subject, WrittenAnswer};
use version_space::{Hypothesis, Lesson, Options, SyntaxError, learn, sentences};
use version_space_oracle::{example, for_all, lesson, problems};

/// After row 3, S is ⟨sun, hot, ?⟩ and G has ⟨sun, ?, ?⟩ and ⟨?, hot, ?⟩.
const DAYS: &str = "Sky,Air,Wind,Go\nsun,hot,low,yes\nfog,icy,high,no\nsun,hot,high,yes";

fn mark(lesson: &Lesson, text: &str, step: Option<usize>) -> Result<Marks, AnswerError> {
    WrittenAnswer::read(lesson.language(), [(None, text)])?.mark(lesson, step)
}

/// The sets that were found, such as `S3 G3`, with `!` after each that is wrong.
fn found(lesson: &Lesson, text: &str) -> String {
    let marks = match mark(lesson, text, None) {
        Ok(marks) => marks,
        Err(error) => return error.to_string(),
    };
    let sets = marks.steps.iter().flat_map(|marks| {
        marks.markings.iter().map(|marking| {
            format!(
                "{}{}{}",
                marking.subject.letter(),
                marks.step,
                if marking.is_right() { "" } else { "!" }
            )
        })
    });
    sets.collect::<Vec<_>>().join(" ")
}

fn assert_all_give(expected: &str, texts: &[&str]) {
    let days = lesson(DAYS, "{}");
    let misread: Vec<_> = texts
        .iter()
        .map(|text| (text, found(&days, text)))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn any_usual_heading_and_notation_is_read() {
    assert_all_give(
        "S3 G3",
        &[
            "S = {<sun, hot, ?>}, G = {<sun, ?, ?>, <?, hot, ?>}",
            "Final Specific_h:\n['sun' 'hot' '?']\nFinal General_h:\n[['sun', '?', '?'], ['?', 'hot', '?']]",
            "Final S: [np.str_('sun'), np.str_('hot'), '?']\nFinal G: [array(['sun', '?', '?'], dtype=object), array(['?', 'hot', '?'], dtype=object)]",
            "S[3]: {('sun', 'hot', '?')}\nG[3]: {('?', 'hot', '?'), ('sun', '?', '?')}",
            "The most specific hypothesis is <sun, hot, ?>. The most general hypotheses are <sun, ?, ?> and <?, hot, ?>.",
            "Specific boundary (S): <sun hot ?>\nGeneral boundary (G):\n1. <sun ? ?>\n2. <? hot ?>",
            "S: sun, hot, ?\nG:\n- sun, ?, ?\n- ?, hot, ?",
            "S: sun, hot, ?\nG: sun, ?, ?; ?, hot, ?",
            "## S\n<sun, hot, *>\n\n## G\ng1 = <sun, *, *>\ng2 = <*, hot, *>",
            "S = <sun, hot, ?>\nG = <sun, ?, ?>\nG = <?, hot, ?>",
            "S3 = <sun, hot, ?> (row 3 is positive)\nG = <sun, ?, ?>, <?, hot, ?>\nWe drop <?, ?, low>, as it misses row 3.",
            "S = (Sky = sun) ∧ (Air = hot)\nG = {Sky = sun} or {Air = hot}",
            "S: Sky = sun AND Air = hot\nG: [{'Sky': 'sun'}, {'Sky': '?', 'Air': 'hot'}]",
            "{\"S\": [[\"sun\", \"hot\", \"?\"]], \"G\": [[\"sun\", \"?\", \"?\"], [\"?\", \"hot\", \"?\"]]}",
            "S = [\"<sun, hot, ?>\"]\nG = [\"<sun, ?, ?>\", \"<?, hot, ?>\"]",
            "\\begin{align*} S_3 &= \\left\\{ \\langle \\mathit{sun}, hot, ? \\rangle \\right\\} \\\\ G_{3} &= \\{ \\langle sun, ?, ? \\rangle, \\\\ &\\quad \\langle ?, hot, ? \\rangle \\} \\end{align*}",
            "**S** = &lt;sun, hot, ?&gt;\n**G** = \\<sun, ?, ?\\>, \\<?, hot, ?\\>",
            "S：（sun；hot；？）\r\nG：（sun，*，*）、（*，hot，*）",
            "S = <sun, hot, any>\nG = Sky = sun ∨ Air = hot\nSo |VS| = 3, and S = G is false.",
            "S | <sun, hot, ?>\nG | <sun, ?, ?> | <?, hot, ?>",
            "S: <sun, hot, low> → <sun, hot, ?>\nG: { <sun, ?, ?>,\n     <?, hot, ?> }",
        ],
    );
}

#[test]
fn find_s_and_the_whole_version_space_are_answers_too() {
    assert_all_give(
        "h3",
        &[
            "h₃ = ⟨sun, hot, ?⟩",
            "The final hypothesis is: ['sun' 'hot' '?']",
            "['sun', 'hot', 'low', 'yes']\nThe maximally specific hypothesis for a given training example is:\n['sun', 'hot', '?']",
            "Find-S: <sun, hot, ?>",
        ],
    );
    assert_all_give(
        "VS3",
        &[
            "VS = {<sun, ?, ?>, <?, hot, ?>, <sun, hot, ?>}",
            "Version space:\nh1 = <sun, ?, ?>\nh2 = <?, hot, ?>\nh3 = <sun, hot, ?>",
        ],
    );
    assert_all_give(
        "VS3!",
        &[
            "VS = {<sun, ?, ?>, <?, hot, ?>}",
            "VS = <sun, ?, ?> <?, hot, ?> <sun, hot, ?> <?, ?, ?>",
        ],
    );
}

#[test]
fn a_trace_is_read_however_its_steps_are_named() {
    let g2 = "<sun,?,?>, <?,hot,?>, <?,?,low>";
    let traces = [
        format!("S1 = S2 = <sun,hot,low>\nG1 = G0\nG2 = {{{g2}}}\nS3 = <sun,hot,?>; G3 = <sun,?,?>, <?,hot,?>"),
        format!("After example 1 (+):\nS: <sun,hot,low>\nG: unchanged\nAfter example 2 (-):\nS: no change\nG: {g2}\nAfter example 3 (+):\nS: <sun,hot,?>\nG: <sun,?,?> <?,hot,?>"),
        format!("S = <sun,hot,low>\nG = <?,?,?>\nS = <sun,hot,low>\nG = {g2}\nS = <sun,hot,?>\nG = <sun,?,?> <?,hot,?>"),
        format!("Instance 1 is ['sun' 'hot' 'low']\nInstance is Positive\nSpecific Bundary after 1 Instance is ['sun' 'hot' 'low']\nGeneric Boundary after 1 Instance is [['?','?','?'], ['?','?','?']]\nInstance 2 is ['fog' 'icy' 'high']\nSpecific Bundary after 2 Instance is ['sun' 'hot' 'low']\nGeneric Boundary after 2 Instance is [{g2}]\nFinal Specific_h:\n['sun' 'hot' '?']\nFinal General_h:\n[['sun','?','?'], ['?','hot','?']]"),
        format!("| After row | Example | S | G |\n|---|---|---|---|\n| 1 | <sun,hot,low> + | <sun,hot,low> | <?,?,?> |\n| 2 | <fog,icy,high> - | unchanged | {g2} |\n| 3 | <sun,hot,high> + | <sun,hot,?> | <sun,?,?><br><?,hot,?> |"),
        "Row\tS\tG\tLeft\n1 +\t⟨sun, hot, low⟩\t⟨?, ?, ?⟩\t8\n2 −\t⟨sun, hot, low⟩\t⟨sun, ?, ?⟩\n⟨?, hot, ?⟩\n⟨?, ?, low⟩\t7\n3 +\t⟨sun, hot, ?⟩\t⟨sun, ?, ?⟩\n\t\t⟨?, hot, ?⟩\t3".into(),
        format!("Row  S              G\n1    <sun,hot,low>  <?,?,?>\n2    <sun,hot,low>  {g2}\n3    <sun,hot,?>    <sun,?,?>  <?,hot,?>"),
        format!("Row 1: S = <sun,hot,low>, G = <?,?,?>\nRow 2: S = <sun,hot,low>, G = {g2}\nRow 3: S = <sun,hot,?>, G = <sun,?,?>, <?,hot,?>"),
        format!("S1: <sun,hot,low>\nG1: <?,?,?>\nS2 = S1, G2 = {g2}\nS3: <sun,hot,?>\nG3 (from G2): <sun,?,?>, <?,hot,?>"),
    ];
    assert_all_give("S1 G1 S2 G2 S3 G3", &traces.each_ref().map(String::as_str));
    assert_all_give(
        "h1 h2 h3",
        &[
            "For training instance no:0 the hypothesis is ['sun','hot','low']\nFor training instance no:1 the hypothesis is ['sun','hot','low']\nFor training instance no:2 the hypothesis is ['sun','hot','?']",
        ],
    );
    assert_all_give(
        "S0 G0",
        &[
            "S0 = ∅, G0 = <?, ..., ?>",
            "Initially S = {<0,0,0>} and G = {<?,?,?>}",
            "S_0 = {<φ, φ, φ>}\nG_0 = (*, *, *)",
        ],
    );
}

#[test]
fn a_trace_has_a_first_mistake_and_may_leave_rows_out() {
    let days = lesson(DAYS, "{}");
    let marks = mark(&days, "S1 = <sun,hot,?>\nS3 = <sun,hot,low>", Some(3)).unwrap();
    assert_eq!(marks.first_mistake().unwrap().step, 1);
    assert!(!mark(&days, "S1 = <sun,hot,low>, G1 = G0\nS2 = S1", None).unwrap().whole);
    assert!(!mark(&days, "S = <sun,hot,?>", None).unwrap().whole);
}

#[test]
fn a_step_that_the_text_does_not_name_is_an_error() {
    let error = mark(&lesson(DAYS, "{}"), "S1 = <sun,hot,low>", Some(2)).unwrap_err();
    assert_eq!(error, AnswerError::OtherStep { named: vec![1], asked: 2 });
}

#[test]
fn a_member_that_cannot_be_read_is_wrong_and_is_never_passed_over() {
    assert_all_give(
        "S3 G3!",
        &[
            "S = <sun,hot,?>\nG = <sun,?,?>, <?,hot,?>, <?,?,lo>",
            "S = <sun,hot,?>\nG = [['sun','?','?'], ['?','hot','?'], ['?','?']]",
            "S = <sun,hot,?>\nG = {<sun,?,?>, <?,hot,?>, windy}",
            "S = <sun,hot,?>\nG:\nsun, ?, ?\n?, hot, ?\n?, ?, lo",
            "S = <sun,hot,?>\nG = banana",
            "S = <sun,hot,?>\nG3 = G2",
            "S = <sun,hot,?>\nG = (Sky = sunn)",
        ],
    );
    let days = lesson(DAYS, "{}");
    let marks = mark(&days, "S = <sunn, hot, ?>", None).unwrap();
    let reason = sentences::judgement(&days, &marks.steps[0].markings[0].members[0].1);
    assert!(reason.starts_with("“sunn” is not a constraint on Sky"));
}

#[test]
fn only_text_with_no_answer_is_refused() {
    let days = lesson(DAYS, "{}");
    for text in ["", "I could not do it.", "<sun, hot, ?>"] {
        assert_eq!(mark(&days, text, None), Err(AnswerError::NoAnswer));
    }
    assert_eq!(mark(&days, &"[".repeat(1_000_000), None), Err(SyntaxError::TooDeep(1).into()));
}

#[test]
fn after_a_collapse_the_boundaries_are_empty_and_h_is_not() {
    let tennis = example("play-tennis");
    for text in [
        "S4 = {}\nG4 = []",
        "S4 = G4 = ∅",
        "S4: empty\nG4: set()",
        "$S_4 = \\emptyset$, $G_4 = \\{\\}$",
        "After row 4, S and G are empty.",
    ] {
        assert_eq!(found(&tennis, text), "S4 G4", "{text}");
    }
    assert_eq!(found(&tennis, "h4 = <?, ?, High, Weak>, S4 = <?, ?, High, Weak>"), "S4! h4");
}

#[test]
fn a_sign_is_a_value_where_the_table_has_it() {
    let bits = lesson("A,B,Go\n0,*,yes\n1,x,no", "{}");
    assert_eq!(found(&bits, "S = <0, *>, G = <0, ?> <*, *>"), "S2 G2");
}

const AWKWARD: [&str; 30] = [
    "Yes",
    "Yes, often",
    "often",
    "Tea",
    "Tea or coffee",
    "coffee",
    "a|b",
    "(0, 10]",
    "(10, 20]",
    "5",
    "5'",
    "5\"",
    "'tis",
    "1,5",
    "1",
    "<=30",
    ">60",
    "<10",
    "$$$",
    "***",
    "*",
    "0",
    ":)",
    "(x",
    "a}",
    "⟩",
    "a\\b",
    "x = y",
    "R&amp;D",
    "שלום",
];

/// Tables of any kind and width, whose values are awkward.
fn awkward_lessons() -> impl Strategy<Value = Lesson> {
    let attribute = (select(&["value", "set", "range"][..]), subsequence(&AWKWARD[..], 2..9));
    let width = prop_oneof![4 => 1..4_usize, 1 => Just(9)];
    let rows = vec((vec(0..99_usize, 9), any::<bool>()), 1..4);
    (width.prop_flat_map(move |width| vec(attribute.clone(), width)), rows).prop_map(|(attributes, rows)| {
        let name = |index: usize| ["S", "G", "h", "Air Temp", "a = b", "x", "y, z", "p", "q"][index];
        let record = |(picks, label): &(Vec<usize>, bool)| {
            let cells = attributes.iter().zip(picks).map(|((_, values), pick)| values[pick % values.len()]);
            cells.chain([if *label { "yes" } else { "no" }]).collect::<Vec<_>>()
        };
        let head = (0..attributes.len()).map(name).chain(["Label"]).collect();
        let table: Vec<Vec<&str>> = [head].into_iter().chain(rows.iter().map(record)).collect();
        let declared = attributes.iter().enumerate().map(|(index, (kind, values))| (name(index), json!({ "kind": kind, "values": values })));
        let options = json!({ "header": true, "target": "Label", "ignore": [], "attributes": declared.collect::<serde_json::Value>() });
        learn(&json!(table).to_string(), &Options::from_json(options).unwrap()).unwrap()
    })
}

#[test]
fn whatever_is_written_of_awkward_values_reads_back() {
    for_all(100, awkward_lessons(), |lesson| {
        let language = lesson.language();
        for step in 0..=lesson.table().steps() {
            let space = lesson.up_to(step);
            let members = [
                space.first_general(10).members,
                space.members(10).members,
                vec![space.find_s().clone()],
            ]
            .concat();
            let text = format!("VS = {}", language.write_set(&members));
            let marks = mark(&lesson, &text, Some(step)).unwrap();
            let read = &marks.steps[0].of(Subject::VersionSpace).unwrap().members;
            let read: Vec<_> = read.iter().map(|(member, _)| member.clone()).collect();
            assert_eq!(read, members.into_iter().map(Ok).collect::<Vec<_>>(), "{text}");
        }
    });
}

#[test]
fn a_set_of_seventy_values_reads_back() {
    let rows: String = (0..150).map(|n| format!("v{n},x,{}\n", n < 70)).collect();
    let many = lesson(
        &format!("A,B,Go\n{rows}"),
        r#"{"ignore": [], "attributes": {"A": {"kind": "set"}}}"#,
    );
    assert_eq!(
        found(&many, &format!("S = {}", many.language().write(many.up_to(150).find_s()))),
        "S150"
    );
}

#[test]
fn a_right_trace_is_right_and_whole_in_every_notation() {
    let brackets = select(&[("<", ">"), ("(", ")"), ("[", "]"), ("\\langle ", "\\rangle")][..]);
    let headings = select(
        &["{L}{n} = ", "{L}[{n}]: ", "{L} after row {n}:\n", "{W} boundary after {n} examples is "]
            [..],
    );
    for_all(
        400,
        (problems(), brackets, headings, select(&[", ", " and ", "\n", " "][..])),
        |(problem, (open, close), heading, between)| {
            let lesson = problem.lesson();
            let language = lesson.language();
            let line = |letter, word, step: usize, members: &[Hypothesis]| {
                let write = |h| language.write(h).replace('⟨', open).replace('⟩', close);
                let heading = heading
                    .replace("{L}", letter)
                    .replace("{W}", word)
                    .replace("{n}", &step.to_string());
                let members = members.iter().map(write).collect::<Vec<_>>().join(between);
                let members = if open.starts_with('\\') {
                    members.replace('{', "\\{").replace('}', "\\}")
                } else {
                    members
                };
                format!("{heading}{}\n", if members.is_empty() { "empty" } else { &members })
            };
            let step = |step| {
                let space = lesson.up_to(step);
                line("S", "Specific", step, space.specific())
                    + &line("G", "General", step, &space.general().members)
            };
            let text: String = (0..=problem.rows.len()).map(step).collect();
            let marks = mark(&lesson, &text, None).unwrap();
            assert_eq!(marks.first_mistake(), None, "{text}");
            assert!(marks.whole, "{text}");
        },
    );
}

#[test]
fn the_hints_of_a_collapsing_row_lead_to_the_collapse() {
    let hints = sentences::hints(&example("play-tennis"), Default::default(), 4);
    assert_eq!(hints[1], "Loosen S to cover the row, and then test it on negative row 1.");
    assert_eq!(hints[2], "No hypothesis fits the rows, so S and G are both empty.");
}

#[test]
fn examples_and_hypotheses_that_are_said_to_be_out_are_no_members() {
    let with = |rest: &str| format!("S = <sun, hot, ?>\nG = {{<sun, ?, ?>, <?, hot, ?>{rest}");
    let texts = [
        "}\n<?, ?, low> is removed because it misses example 3.",
        "} (<?, ?, low> is removed)",
        ", ~~<?, ?, low>~~}",
        "}\n\n<fog, hot, low> Yes",
        "}\n<sun, hot, low> is classified positive",
    ]
    .map(with);
    assert_all_give("S3 G3", &texts.each_ref().map(String::as_str));
}

#[test]
fn a_set_may_be_given_as_an_earlier_one_less_some_members() {
    let with =
        |rest: &str| format!("G2 = {{<sun, ?, ?>, <?, hot, ?>, <?, ?, low>}}\nG3 = G2 {rest}");
    let right = ["- {<?, ?, low>}", "\\ {<?, ?, low>} = {<sun, ?, ?>, <?, hot, ?>}"].map(with);
    assert_all_give("G2 G3", &right.each_ref().map(String::as_str));
    assert_all_give("G2 G3!", &[&with("- {<?, hot, ?>}")]);
}
