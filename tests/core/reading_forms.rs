//! One table in every form that people save it in; and bytes that are no table at all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use version_space::import::{cells_of_block, decode, read};
use version_space::practice::WrittenAnswer;
use version_space::{Document, Options, ReadError};
use version_space_oracle::{cells, example, for_all, options};

const WORDS: [&str; 18] = [
    "Sunny",
    "very warm",
    "1,5",
    "a;b",
    "x | y",
    "5\" disk",
    "it's",
    "none",
    "NA",
    "-3",
    "=SUM(A1)",
    "-x",
    "'=q",
    "晴",
    "café",
    "?",
    "a\\b",
    "*",
];

fn tables() -> impl Strategy<Value = Vec<Vec<String>>> {
    (2..5_usize)
        .prop_flat_map(|width| vec((vec(select(&WORDS[..]), width), any::<bool>()), 1..6))
        .prop_map(|rows| {
            let head = (0..rows[0].0.len())
                .map(|index| format!("Name {index}"))
                .chain(["Label".into()])
                .collect();
            let row = |(cells, label): (Vec<&str>, bool)| {
                cells
                    .into_iter()
                    .chain([if label { "yes" } else { "no" }])
                    .map(String::from)
                    .collect()
            };
            [head].into_iter().chain(rows.into_iter().map(row)).collect()
        })
}

fn joined(table: &[Vec<String>], separator: &str, cell: impl Fn(&str) -> String) -> Vec<String> {
    table
        .iter()
        .map(|row| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(separator))
        .collect()
}

fn by_csv_crate(table: &[Vec<String>], separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    for row in table {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn forms(table: &[Vec<String>]) -> Vec<String> {
    let quoted = |quote: &'static str| {
        move |text: &str| format!("{quote}{}{quote}", text.replace(quote, &quote.repeat(2)))
    };
    let escaped = |text: &str| {
        text.replace('\\', "\\\\").replace('\'', "\\'").replace('|', "\\|").replace('*', "\\*")
    };
    let markdown = joined(table, " | ", escaped);
    let arff_rows = joined(&table[1..], ", ", |text| format!("'{}'", escaped(text))).join("\n");
    let arff_head: String =
        table[0].iter().map(|name| format!("@attribute '{name}' string\n")).collect();
    vec![
        by_csv_crate(table, b','),
        by_csv_crate(table, b';'),
        by_csv_crate(table, b'\t'),
        joined(table, " , ", quoted("\"")).join("\n"),
        joined(table, ", ", quoted("'")).join(",\n\n"),
        joined(table, "   ", quoted("\"")).join("\n  "),
        format!("Survey\n\n{}", by_csv_crate(table, b',')),
        format!(
            "# Survey\n\n| {} |\n|---|:-:|\n| {} |\n\nThe end.",
            markdown[0],
            markdown[1..].join(" |\n| ")
        ),
        format!("% Survey\n@relation survey\n{arff_head}@data\n{arff_rows}"),
    ]
}

#[test]
fn a_table_in_any_form_reads_back_the_same() {
    for_all(
        300,
        (tables(), select(&["\n", "\r\n", "\r"][..]), select(&["", "\u{feff}"][..])),
        |(mut table, line_end, mark)| {
            // Only our own CSV says whether a leading ' before a sign is part of the text.
            table.iter_mut().flatten().for_each(|text| *text = text.replace("'=", "="));
            for form in forms(&table) {
                let text = format!("{mark}{}", form.replace('\n', line_end));
                assert_eq!(
                    read(&text, &Options::default()).map(|document| cells(&document)).as_ref(),
                    Ok(&table),
                    "{text}"
                );
            }
        },
    );
}

#[test]
fn a_downloaded_csv_runs_no_formula_and_reads_back_as_the_same_rows() {
    for_all(200, tables(), |table| {
        let start = read(&by_csv_crate(&table, b','), &Options::default()).unwrap();
        let document = start
            .edited(&version_space::document::Edit::Write {
                row: 0,
                column: 0,
                cells: table[1..].to_vec(),
            })
            .unwrap();
        let text = document.to_csv();
        assert_eq!(cells(&read(&text, &Options::default()).unwrap()), table);
        for record in csv::Reader::from_reader(text.as_bytes()).records() {
            assert!(
                record
                    .unwrap()
                    .iter()
                    .all(|cell| !cell.starts_with(['=', '+', '-', '@'])
                        || cell.parse::<f64>().is_ok())
            );
        }
    });
}

#[test]
fn no_bytes_make_a_reader_panic() {
    let pieces = [
        ",",
        ";",
        "\t",
        " ",
        "|",
        "\n",
        "\r",
        "\"",
        "'",
        "\\",
        "---",
        "-",
        "*",
        "&#",
        "sep=",
        "```",
        "yes",
        "0",
        "?",
        "é",
        "a",
        "D1",
        "{",
        "}",
        "@relation ",
        "@attribute ",
        "@data",
        "%",
        "1e9",
        "<",
        "⟩",
    ];
    let texts = vec(select(pieces.to_vec()), 0..40).prop_map(|pieces| pieces.concat().into_bytes());
    let language = example("enjoy-sport");
    for_all(6_000, prop_oneof![9 => texts, 1 => vec(any::<u8>(), 0..60)], |bytes| {
        let Ok(text) = decode(&bytes) else { return };
        for json in [
            "{}",
            r#"{"header": false, "target": 2, "positive": "a", "attributes": {"Column 1": {"kind": "range"}}}"#,
        ] {
            match read(text, &options(json)) {
                Ok(document) => assert_eq!(
                    Document::from_json(&document.to_json()).map(|saved| cells(&saved)),
                    Ok(cells(&document))
                ),
                Err(error) => assert!(error.to_string().ends_with('.')),
            }
        }
        _ = (cells_of_block(text), WrittenAnswer::read(language.language(), [(None, text)]));
        assert!(Document::from_link(&format!("table={text}")).unwrap().is_err());
    });
}

/// What is read, with `|` between the cells and ` / ` between the rows.
fn read_cells(text: &str) -> Result<String, ReadError> {
    let table = cells(&read(text, &Options::default())?);
    Ok(joined(&table, "|", str::to_owned).join(" / "))
}

#[test]
fn a_markdown_table_is_its_rows_whatever_is_drawn_or_written_round_them() {
    for text in [
        "| Sky | Air | Go |\n| - | - | - |\n| sun | hot | + |\n| fog | icy | - |",
        "Sky | Air | Go\n- | - | -\nsun | hot | +\nfog | icy | -",
        "|Sky|Air|Go|\n|-:|-:|-:|\n|sun|hot|+|\n|fog|icy|-|",
        "| Sky | Air | Go |\n\n|---|---|---|\n\n| sun | hot | + |\n\n| fog | icy | - |",
        "| Sky | Air | Go |\n|---|---|---|\n| sun | hot | + |\nfog | icy | -\n\nSo |VS| = 6.",
        "Find |G| now.\n\nSky | Air | Go\n---|---|---\nsun | hot | +\n\nfog | icy | -\n\nSo |VS| = 6.",
        "| Sky | Air | Go |\n|---|---|---|\n| sun | hot | + |\n| fog | icy | - |\n\n| a | b | c |\n|---|---|---|\n| d | e | + |",
        "|---|---|---|\n| Sky | Air | Go |\n|---|---|---|\n| sun | hot | + |\n|---|---|---|\n| fog | icy | - |\n|---|---|---|",
        "+---+---+---+\n| Sky | Air | Go |\n+===+===+===+\n| sun | hot | + |\n| fog | icy | - |\n+---+---+---+",
        "| Sky | Air | Go |\n| sun | hot | + |\n| fog | icy | - |\n|---|---|---|",
        "| | | |\n|---|---|---|\n| Sky | Air | Go |\n| sun | hot | + |\n| fog | icy | - |",
    ] {
        assert_eq!(read_cells(text).as_deref(), Ok("Sky|Air|Go / sun|hot|+ / fog|icy|-"), "{text}");
    }
}

#[test]
fn no_example_is_taken_for_a_markdown_rule_or_header() {
    let cases = [
        ("A|B|Go\n-|-|-\n+|-|+", "A|B|Go / -|-|- / +|-|+"),
        ("A|B|Go\n--|++|+\n+|-|-", "A|B|Go / --|++|+ / +|-|-"),
        ("| A | Go |\n| - | - |\n| + | + |\n| - | - |", "A|Go / +|+ / -|-"),
        ("| | |\n|---|---|\n| sun | yes |\n| sun | no |", "Column 1|Column 2 / sun|yes / sun|no"),
    ];
    for (text, expected) in cases {
        assert_eq!(read_cells(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn markdown_rows_after_a_stray_line_are_not_dropped() {
    let text = "| Sky | Go |\n|---|---|\n| sun | yes |\nPage 2\n| fog | no |";
    assert_eq!(read_cells(text), Err(ReadError::Interrupted { line: 4, next: 5 }));
}

#[test]
fn a_markdown_cell_reads_as_it_shows() {
    let cases = [
        ("&lt;=30", "<=30"),
        ("&#60;&#x3d;30&nbsp;&deg;C", "<=30 °C"),
        ("R&D &amp;lt;", "R&D &lt;"),
        (r"\&lt; &#92;*", r"&lt; \*"),
        ("very<br>warm", "very warm"),
        ("***", "***"),
        ("*****", "*****"),
        ("* * *", "* * *"),
        ("**_warm_**", "warm"),
        ("*a* or *b*", "*a* or *b*"),
        (r"`a\_b &lt; \|`", r"a\_b &lt; |"),
    ];
    for (cell, shown) in cases {
        let text = format!("| A | Go |\n|---|---|\n| {cell} | yes |");
        assert_eq!(read_cells(&text), Ok(format!("A|Go / {shown}|yes")));
    }
}

#[test]
fn arff_comments_weights_escapes_and_numbers_mean_what_they_do_in_weka() {
    let head = "@attribute A string % free\n@attribute B REAL\n@attribute Go {yes,no} % {sic}\n@data % rows\n";
    let cases = [
        ("sun,1,yes % it's, a note", "sun|1|yes"),
        ("sun,1,yes, {2} % twice\nfog 2 no {0.5}", "sun|1|yes / fog|2|no"),
        ("'5 \\'% {2}',1,yes\n50%,2,no", "5 '% {2}|1|yes / 50%|2|no"),
        (r"'very\nwarm\\n',1,yes", r"very warm\n|1|yes"),
        ("3.1,70,yes\n3.10,70.0,no\n3.1,7e1,no", "3.1|70|yes / 3.10|70|no / 3.1|70|no"),
    ];
    for (rows, expected) in cases {
        assert_eq!(read_cells(&format!("{head}{rows}")), Ok(format!("A|B|Go / {expected}")));
    }
}

#[test]
fn the_separator_line_of_excel_is_obeyed_and_is_no_title() {
    for text in
        ["sep=,\na;b,Go\nx;y,yes", "SEP=:\r\na;b:Go\r\nx;y:yes", "\"sep=|\"\na;b|Go\nx;y|yes"]
    {
        assert_eq!(read_cells(text).as_deref(), Ok("a;b|Go / x;y|yes"), "{text}");
        assert_eq!(read(text, &Options::default()).unwrap().title, "");
    }
}

#[test]
fn a_separator_in_quotes_does_not_split_even_if_every_row_has_it() {
    assert_eq!(read_cells("A,\"b;c\",Go\nx,\"y;z\",yes").as_deref(), Ok("A|b;c|Go / x|y;z|yes"));
}

#[test]
fn a_first_cell_on_the_line_of_a_code_fence_is_kept() {
    assert_eq!(
        read_cells("```Sky,Go\nsun,yes\nfog,no```").as_deref(),
        Ok("Sky|Go / sun|yes / fog|no")
    );
}
