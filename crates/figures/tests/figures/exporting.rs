//! Users' text stays text in every export.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use version_space::document::{Algorithm, Edit, Picture};
use version_space::import::read;
use version_space::practice::{Difficulty, WrittenAnswer, exercise};
use version_space::{Document, Example, Lesson, Options};
use version_space_figures::export::{Format, element, export, sheet};
use version_space_oracle::{cells, for_all, options, problems};

fn hostile() -> (Document, Lesson) {
    let text = "<i>A</i>,B,Label\n<img src=x onerror=alert(1)>,a_b & 50% \\x,yes\n</script>,x | y,no\n<img src=x onerror=alert(1)>,[a](b) $1$,no";
    let mut document = read(text, &Options::default()).unwrap();
    (document.title, document.view.picture) = ("</title>".into(), Some(Picture::VersionSpace));
    let lesson = Lesson::new(document.table().unwrap());
    (document, lesson)
}

#[test]
fn markup_gets_no_tag_from_a_cell() {
    let (document, lesson) = hostile();
    let tag = element(&document);
    for text in [
        &export(Format::Svg, &document, &lesson),
        &export(Format::Markdown, &document, &lesson),
        &tag,
    ] {
        assert!(text.contains("img src=x") && !text.contains("<img") && !text.contains("<i>"));
    }
    assert_eq!((tag.matches("</script>").count(), tag.matches("</title>").count()), (0, 0));
}

#[test]
fn markdown_keeps_its_tables_whole() {
    let (document, lesson) = hostile();
    let markdown = export(Format::Markdown, &document, &lesson);
    assert!(
        markdown.contains(r"| 2 | &#60;/script&#62; | x \| y | no |")
            && markdown.contains(r"a\_b &#38; 50% \\x")
    );
    assert!(!markdown.contains("[a]") && !markdown.contains('$'));
}

#[test]
fn latex_gets_no_command_from_a_cell() {
    let (document, lesson) = hostile();
    for format in [Format::Latex, Format::Tikz] {
        let text = export(format, &document, &lesson);
        assert!(
            text.contains(r"a\_b \& 50\% \textbackslash{}x") && !text.contains(['⟨', '∅', '₃'])
        );
    }
}

#[test]
fn the_worked_solution_has_every_step_with_its_reasons() {
    let document = Example::named("enjoy-sport").unwrap().document();
    let markdown = export(Format::Markdown, &document, &Lesson::new(document.table().unwrap()));
    assert_eq!(markdown.matches("\n## Row ").count(), 4);
    assert!(markdown.contains("- ✕ ⟨?, ?, Normal, ?, ?, ?⟩: misses positive row 2"));
    assert!(markdown.ends_with("| 4 + | ⟨Sunny, Warm, ?, Strong, ?, ?⟩ | ⟨Sunny, ?, ?, ?, ?, ?⟩<br>⟨?, Warm, ?, ?, ?, ?⟩ | 6 |\n"));
}

/// Tables whose names and values are made of what CSV and Markdown give a meaning to.
fn awkward_tables() -> impl Strategy<Value = Vec<Vec<String>>> {
    let pieces = "a b é 1 , ; | \" ' “ ” \\ * ** _ ` ``` < > <br> & &lt; &#60; # % $ ~ [ ] { } :// : - --- + = @ ＝ ＋ sep= ?";
    let pieces: Vec<&str> = pieces.split(' ').chain([" "]).collect();
    let text = vec(select(pieces), 0..4)
        .prop_map(|pieces| pieces.concat().split_whitespace().collect::<Vec<_>>().join(" "));
    (1..4_usize).prop_flat_map(move |width| vec(vec(text.clone(), width), 2..5)).prop_map(
        |mut table| {
            for (name, letter) in table[0].iter_mut().zip('x'..) {
                name.push(letter);
            }
            for (row, label) in table.iter_mut().zip(["Label", "yes", "no", "", "yes"]) {
                row.push(label.into());
            }
            table.retain(|row| row.iter().any(|cell| !cell.is_empty()));
            table
        },
    )
}

fn document_of(table: &[Vec<String>]) -> Document {
    // In ARFF every cell can be quoted and escaped, and no rule of CSV or Markdown plays a part.
    let quoted = |text: &String| format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"));
    let names = table[0].iter().map(|name| format!("@attribute {} string", quoted(name)));
    let rows = table[1..].iter().map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(","));
    let lines: Vec<String> = names.chain(["@data".into()]).chain(rows).collect();
    read(&lines.join("\n"), &options(r#"{"ignore": []}"#)).unwrap()
}

fn exported(format: Format, document: &Document) -> String {
    export(format, document, &Lesson::new(document.table().unwrap()))
}

#[test]
fn any_text_reads_back_from_csv() {
    for_all(1_500, awkward_tables(), |table| {
        let text = exported(Format::Csv, &document_of(&table));
        let back = read(&text, &options(r#"{"ignore": []}"#));
        assert_eq!(back.map(|document| cells(&document)), Ok(table), "{text}");
    });
}

#[test]
fn any_text_reads_back_from_markdown() {
    for_all(500, awkward_tables(), |table| {
        let text = exported(Format::Markdown, &document_of(&table));
        let back = cells(&read(&text, &Options::default()).expect(&text));
        let unnumbered: Vec<&[String]> = back.iter().map(|row| &row[1..]).collect();
        assert_eq!(unnumbered, table, "{text}");
    });
}

#[test]
fn a_row_switched_off_is_still_off_when_markdown_is_read_back() {
    let document = Example::named("enjoy-sport").unwrap().document();
    let document = document.edited(&Edit::Switch { rows: vec![2], on: false }).unwrap();
    let back = read(&exported(Format::Markdown, &document), &Options::default()).unwrap();
    assert_eq!(back.off(), document.off());
}

#[test]
fn csv_guards_a_formula_that_starts_with_a_full_width_sign() {
    for formula in ["＝1+1", "＋A1", "－A1", "＠SUM(A1)"] {
        let document = read(&format!("A,Label\n{formula},yes"), &Options::default()).unwrap();
        assert_eq!(
            exported(Format::Csv, &document),
            format!("\u{feff}A,Label\n\"'{formula}\",yes\n")
        );
    }
}

#[test]
fn a_worked_solution_is_a_right_and_whole_answer() {
    let formats = proptest::sample::select(&[Format::Markdown, Format::Latex][..]);
    let algorithms =
        proptest::sample::select(&[Algorithm::CandidateElimination, Algorithm::FindS][..]);
    for_all(200, (problems(), formats, algorithms), |(problem, format, algorithm)| {
        let (mut document, lesson) = (problem.document(), problem.lesson());
        document.view.algorithm = algorithm;
        let text = export(format, &document, &lesson);
        let marks = WrittenAnswer::read(lesson.language(), [(None, &*text)])
            .unwrap()
            .mark(&lesson, None)
            .unwrap();
        assert_eq!(marks.first_mistake(), None, "{text}");
        assert!(marks.whole, "{text}");
    });
}

#[test]
fn a_sheet_sets_a_task_and_reads_back_as_its_table() {
    let document = exercise(7, Difficulty::Medium);
    let lesson = Lesson::new(document.table().unwrap());
    for format in [Format::Markdown, Format::Latex] {
        let text = sheet(format, &document, &lesson).unwrap();
        assert!(text.contains("Run Candidate Elimination on the rows in order."));
        assert_eq!(cells(&read(&text, &Options::default()).unwrap())[1][1..], cells(&document)[1]);
    }
}
