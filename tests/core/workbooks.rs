//! Workbooks become the CSV that the other rules read.

use version_space::Options;
use version_space::import::read;
use version_space::import::workbook::Workbook;

use crate::reading_forms::cells;

const SAMPLE: &[u8] = include_bytes!("../samples/two-sheets.xlsx");

#[test]
fn a_sheet_reads_as_its_cells_show_wherever_they_stand() {
    let mut workbook = Workbook::open(SAMPLE.into()).unwrap();
    assert_eq!(workbook.sheets(), ["Notes", "Days"]);
    let document = read(&workbook.csv("Days").unwrap(), &Options::default()).unwrap();
    let expected = [
        ["Sky", "Rain", "Date", "Play"],
        ["Sunny, \"dry\"", "0.3", "2024-03-01", "true"],
        ["Rainy", "12", "2024-03-02", "false"],
    ];
    assert_eq!(cells(&document), expected);
}

#[test]
fn a_small_workbook_that_unpacks_to_a_huge_one_is_refused() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive
        .start_file(
            "xl/sharedStrings.xml",
            zip::write::SimpleFileOptions::default().compression_level(Some(1)),
        )
        .unwrap();
    std::io::Write::write_all(&mut archive, &vec![b' '; (64 << 20) + 1]).unwrap();
    let refusal = Workbook::open(archive.finish().unwrap().into_inner()).err().unwrap();
    assert!(refusal.to_string().contains("limit of 64 MB"));
    assert!(
        Workbook::open(SAMPLE[..500].into())
            .err()
            .unwrap()
            .to_string()
            .contains("not an xlsx workbook")
    );
}
