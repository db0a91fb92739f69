//! A scene as a `tikzpicture`, which shrinks to the line's width if it must.

use tiny_sort::stable::sort;

use super::latex::{escape, fonts};
use crate::lattice::{Curve, Figure, Ink, LINE_HEIGHT, Mark, Point, Scene, Style};

/// Points per pixel.
const SCALE: f32 = 0.75;
/// TeX holds a whole path in memory, so dots are drawn in batches.
const DOTS_PER_PATH: usize = 40;

/// The scene as TikZ code to `\input`.
pub fn tikz(scene: &Scene) -> String {
    let styles = scene.marks.iter().map(|mark| mark.role.style());
    let mut inks: Vec<Ink> =
        styles.flat_map(|style| [style.fill, style.stroke, style.ink]).flatten().collect();
    sort(&mut inks);
    inks.dedup();
    let colours: String = inks
        .iter()
        .map(|ink| format!("\\definecolor{{vs-{}}}{{HTML}}{{{}}}%\n", ink.name, ink.print))
        .collect();
    let marks: String = scene.back_to_front().into_iter().map(draw).collect();
    let needs: String = fonts(&marks)
        .lines()
        .map(|line| format!("% {}\n", line.trim_start_matches("% ")))
        .collect();
    format!(
        "% In the preamble:\n% \\usepackage{{tikz}}\n{needs}\\begingroup\n{colours}\
         \\def\\vsfit#1#2{{\\sbox0{{#2}}\\ifdim\\wd0>#1\\relax\\resizebox{{#1}}{{!}}{{\\box0}}\\else\\leavevmode\\box0\\fi}}%\n\
         \\noindent\\vsfit{{\\linewidth}}{{\\begin{{tikzpicture}}[x={SCALE}pt, y=-{SCALE}pt, inner sep=0]\n\
         \\useasboundingbox (0,0) rectangle {};\n{marks}\\end{{tikzpicture}}}}%\n\\endgroup\n",
        at(scene.size)
    )
}

fn at(point: Point) -> String {
    format!("({:.1},{:.1})", point.x, point.y)
}

fn paint(style: &Style) -> String {
    let fill = style.fill.map(|ink| format!("fill=vs-{}", ink.name));
    let stroke = style
        .stroke
        .map(|ink| format!("draw=vs-{}, line width={:.2}pt", ink.name, style.width * SCALE));
    [fill, stroke, style.dashed.then(|| "dashed".into())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

fn draw(mark: &Mark) -> String {
    let style = mark.role.style();
    let bend = |&Curve([_, a, b, to]): &Curve| {
        format!(" .. controls {} and {} .. {}", at(a), at(b), at(to))
    };
    match &mark.figure {
        // Round caps, since a few thousand circles would exhaust pdfTeX's memory.
        Figure::Dots(points, size) => {
            let pen = paint(&Style { stroke: style.fill, width: *size, ..Style::default() });
            let dot = |&point: &Point| format!(" {} -- +(.01,0)", at(point));
            let path = |some: &[Point]| {
                let dots: String = some.iter().map(dot).collect();
                format!("\\path[{pen}, line cap=round]{dots};\n")
            };
            points.chunks(DOTS_PER_PATH).map(path).collect()
        }
        Figure::Curves(curves) if style.fill.is_some() => {
            curves.first().map_or(String::new(), |first| {
                format!(
                    "\\path[{}] {}{} -- cycle;\n",
                    paint(&style),
                    at(first.0[0]),
                    curves.iter().map(bend).collect::<String>()
                )
            })
        }
        Figure::Curves(curves) => {
            let head = |curve: &Curve| {
                let corners = curve.arrowhead().map(at).join(" -- ");
                format!(
                    "\\path[{}] {corners} -- cycle;\n",
                    paint(&Style { fill: style.stroke, ..Style::default() })
                )
            };
            let lines = curves.iter().map(|curve| {
                format!("\\path[{}] {}{};\n", paint(&style), at(curve.0[0]), bend(curve))
            });
            lines.chain(curves.iter().filter(|_| style.arrows).map(head)).collect()
        }
        Figure::Box(frame, lines) => {
            let Point { x, y } = frame.centre;
            let half = Point::at(frame.size.x / 2.0, frame.size.y / 2.0);
            let mut code = String::new();
            if style.fill.or(style.stroke).is_some() {
                let radius = style.radius.min(half.x).min(half.y) * SCALE;
                let corners = [-1.0, 1.0].map(|s| at(Point::at(x + s * half.x, y + s * half.y)));
                code += &format!(
                    "\\path[{}, rounded corners={radius:.1}pt] {};\n",
                    paint(&style),
                    corners.join(" rectangle ")
                );
            }
            let ink = style.ink.map_or("text", |ink| ink.name);
            let size = style.size * SCALE;
            let font = format!(
                "\\sffamily\\fontsize{{{size:.1}}}{{{size:.1}}}\\selectfont{}",
                if style.strong { "\\bfseries" } else { "" }
            );
            for (n, line) in lines.iter().enumerate() {
                let middle =
                    y + (n as f32 - (lines.len() - 1) as f32 / 2.0) * style.size * LINE_HEIGHT;
                let text = format!(
                    "\\vsfit{{{:.1}pt}}{{{}}}",
                    line.width * SCALE,
                    escape(line.text.trim_end())
                );
                code += &format!(
                    "\\node[anchor=base, text=vs-{ink}, font={font}] at {} {{{text}}};\n",
                    at(Point::at(x, middle + style.size * 0.35))
                );
                if style.struck {
                    let ends =
                        [-0.46, 0.46].map(|side| at(Point::at(x + side * line.width, middle)));
                    code += &format!("\\draw[vs-{ink}] {};\n", ends.join(" -- "));
                }
            }
            code
        }
    }
}
