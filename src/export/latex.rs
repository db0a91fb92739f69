//! A handout as a LaTeX document. Latin text compiles with pdfLaTeX, any other with LuaLaTeX.

use std::ops::RangeInclusive;

use super::Block;

/// Scripts that Latin Modern lacks: their characters, a language that babel knows, and a font.
const SCRIPTS: [(RangeInclusive<char>, &str, &str); 8] = [
    ('\u{370}'..='\u{3ff}', "greek", "Noto Serif"),
    ('\u{400}'..='\u{52f}', "russian", "Noto Serif"),
    ('\u{590}'..='\u{5ff}', "hebrew", "Noto Serif Hebrew"),
    ('\u{600}'..='\u{6ff}', "arabic", "Noto Naskh Arabic"),
    ('\u{900}'..='\u{97f}', "hindi", "Noto Serif Devanagari"),
    ('\u{e00}'..='\u{e7f}', "thai", "Noto Serif Thai"),
    ('\u{3040}'..='\u{9fff}', "japanese", "Noto Serif CJK JP"),
    ('\u{ac00}'..='\u{d7af}', "korean", "Noto Serif CJK KR"),
];

pub(super) fn write(blocks: &[Block]) -> String {
    let body: String = blocks.iter().map(block).collect::<Vec<_>>().join("\n");
    format!(
        "\\documentclass{{article}}\n{}\\usepackage[margin=2cm]{{geometry}}\n\\usepackage{{amssymb,array,longtable}}\n\
         \\setlength{{\\parindent}}{{0pt}}\\setlength{{\\parskip}}{{0.5em}}\\raggedright\n\
         \\begin{{document}}\n{body}\\end{{document}}\n",
        fonts(&body)
    )
}

/// The lines of a preamble that this text needs.
pub(super) fn fonts(text: &str) -> String {
    let scripts = SCRIPTS.iter().filter(|(range, ..)| text.contains(|c| range.contains(&c)));
    let fonts = scripts.map(|(_, name, font)| {
        let families = ["rm", "sf"].map(|family| {
            format!("\\babelfont[{name}]{{{family}}}[Renderer=Harfbuzz]{{{font}}}\n")
        });
        format!("\\babelprovide[onchar=ids fonts]{{{name}}}\n{}", families.concat())
    });
    match fonts.collect::<String>() {
        fonts if fonts.is_empty() => {
            "\\usepackage{iftex}\\ifPDFTeX\\usepackage[T1]{fontenc}\\usepackage{lmodern}\\fi\n"
                .into()
        }
        fonts => format!(
            "% Compile with LuaLaTeX, and these fonts installed.\n\\usepackage[english,bidi=basic]{{babel}}\n{fonts}"
        ),
    }
}

fn block(block: &Block) -> String {
    match block {
        Block::Title(text) => format!("\\section*{{{}}}\n", escape(text)),
        Block::Heading(text) => format!("\\subsection*{{{}}}\n", escape(text)),
        Block::Paragraph(text) => format!("{}\n", escape(text)),
        Block::List(items) => {
            let items: String =
                items.iter().map(|item| format!("\\item[] {}\n", escape(item))).collect();
            format!(
                "\\begin{{itemize}}\\setlength{{\\itemsep}}{{-0.4em}}\n{items}\\end{{itemize}}\n"
            )
        }
        Block::Table { head, rows } => table(head, rows),
    }
}

/// Columns share the line's width in proportion to their longest texts.
fn table(head: &[String], rows: &[Vec<String>]) -> String {
    let longest = |column: usize| {
        let cells = rows.iter().map(|row| &row[column]).chain([&head[column]]);
        cells
            .flat_map(|cell| cell.lines())
            .map(|line| crate::lattice::text_width(line, 1.0))
            .fold(1.0, f32::max)
            .min(26.0)
            + 2.0
    };
    let total = (0..head.len()).map(longest).sum::<f32>().max(52.0);
    let column = |n: usize| {
        format!(
            ">{{\\raggedright\\arraybackslash}}p{{\\dimexpr {:.3}\\linewidth-2\\tabcolsep}}",
            longest(n) / total
        )
    };
    let line = |cells: &[String]| {
        let cells: Vec<String> =
            cells.iter().map(|cell| escape(cell).replace('\n', "\\newline ")).collect();
        format!("{} \\\\ \\hline\n", cells.join(" & "))
    };
    let (columns, rows): (String, String) =
        ((0..head.len()).map(column).collect(), rows.iter().map(|row| line(row)).collect());
    format!(
        "{{\\small\\renewcommand{{\\arraystretch}}{{1.25}}\\begin{{longtable}}[l]{{{columns}}}\n{}\\endhead\n{rows}\\end{{longtable}}}}\n",
        line(head)
    )
}

/// Text that LaTeX sets as it is, in any font encoding.
pub(super) fn escape(text: &str) -> String {
    let digit = |digits: &str, c: char| digits.chars().position(|digit| digit == c);
    let escaped = text.chars().map(|c| {
        let command = match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => return format!("\\{c}"),
            // In braces these join no ligature, and start no optional argument.
            '[' | ']' | '*' | '-' | '\'' => return format!("{{{c}}}"),
            '\\' => "\\textbackslash{}",
            '^' => "\\textasciicircum{}",
            '~' => "\\textasciitilde{}",
            '<' => "\\textless{}",
            '>' => "\\textgreater{}",
            '|' => "\\textbar{}",
            '`' => "\\textasciigrave{}",
            '"' => "{\\ttfamily\\char34}",
            '⟨' => "\\ensuremath{\\langle}",
            '⟩' => "\\ensuremath{\\rangle}",
            '∅' => "\\ensuremath{\\emptyset}",
            '≤' => "\\ensuremath{\\leq}",
            '≥' => "\\ensuremath{\\geq}",
            '−' => "\\ensuremath{-}",
            '×' | '✕' => "\\ensuremath{\\times}",
            '→' => "\\ensuremath{\\to}",
            '✓' => "\\checkmark{}",
            '\u{2068}' | '\u{2069}' => "",
            _ => {
                let raised = digit("⁰¹²³⁴⁵⁶⁷⁸⁹", c).map(|n| format!("\\textsuperscript{{{n}}}"));
                return raised
                    .or_else(|| digit("₀₁₂₃₄₅₆₇₈₉", c).map(|n| format!("\\textsubscript{{{n}}}")))
                    .unwrap_or(c.into());
            }
        };
        command.into()
    });
    escaped.collect()
}
