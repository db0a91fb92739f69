//! The whole lattice as dots. G is named above its highest layer and S below its own, so that their
//! labels can hide only dots that are ruled out.

use tiny_sort::stable::sort_by_key;

use super::block::Block;
use super::cast::{ALWAYS_NAMED, Cast};
use super::dots::legend;
use super::{Census, Curve, Mark, Point, Rect, Request, Role, Scene};
use crate::document::View;
use crate::explain::words;
use crate::language::Hypothesis;

/// From this width up, each layer's count stands beside it.
const COUNTED_FROM: f32 = 560.0;
const COUNT_WIDTH: f32 = 76.0;
/// About how much height the members of G may take.
const G_HEIGHT: f32 = 100.0;
/// Room is kept for the G of this many steps.
const STEPS_FORESEEN: usize = 16;

pub(super) fn draw(request: &Request, cast: &Cast, census: &Census) -> Scene {
    let Point { x: width, y: height } = request.room;
    let counted = width >= COUNTED_FROM;
    let limit = width - if counted { 2.0 * COUNT_WIDTH } else { 8.0 };

    // The largest dots that leave the layers some air.
    let gaps = (census.layers.len() - 1) as f32;
    let least_gap = (0.3 * height / gaps).clamp(3.0, 30.0);
    let (head, foot) =
        (headroom(request, census, limit, least_gap), if counted { 66.0 } else { 84.0 });
    let rows_at = |pitch: f32| census.rows((limit / pitch) as usize - 1);
    let depth_at = |pitch: f32| rows_at(pitch).iter().sum::<usize>() as f32 * pitch;
    let mut pitches = (6..=23).rev().map(|halves| halves as f32 / 2.0);
    let pitch = pitches
        .find(|&pitch| depth_at(pitch) + gaps * least_gap + head + foot <= height)
        .unwrap_or(3.0);
    let (rows, gap) =
        (rows_at(pitch), ((height - head - foot - depth_at(pitch)) / gaps).max(least_gap));
    let mut bottom = head - gap;
    let centre = |&rows: &usize| {
        bottom += gap + rows as f32 * pitch;
        Point::at(width / 2.0, bottom - rows as f32 * pitch / 2.0)
    };
    let centres: Vec<Point> = rows.iter().map(centre).collect();
    let places = census.places(&rows, pitch, &centres);

    let mut scene =
        Scene::new(Point::at(width, bottom + foot), census.marks(request, cast, &places, pitch));
    let all = census.layers.iter().flatten().map(|dot| dot.hypothesis.clone());
    scene.dots = all.zip(places.iter().flatten().copied()).collect();
    let fits = |role| matches!(role, Role::DotFits | Role::DotYes | Role::DotNo);
    let left: Vec<usize> = census
        .layers
        .iter()
        .map(|layer| layer.iter().filter(|dot| fits(dot.fate(request, cast))).count())
        .collect();
    let spans = (0..left.len())
        .filter(|&n| left[n] > 0)
        .map(|n| (centres[n], left[n].div_ceil(rows[n]) as f32 * pitch / 2.0 + 4.0));
    if cast.step > 0 {
        scene.marks.push(core(&spans.collect::<Vec<_>>(), limit / 2.0));
    }
    if counted && cast.path.is_empty() {
        scene.marks.extend(counts(census, &left, &centres, width - COUNT_WIDTH / 2.0));
    }

    let edge = |h: &Hypothesis, side: f32| {
        let layer = census
            .layers
            .iter()
            .position(|layer| layer.iter().any(|dot| *dot.hypothesis == *h))
            .unwrap_or(0);
        centres[layer].y + side * (rows[layer] as f32 * pitch / 2.0 + 10.0)
    };
    let top = cast
        .general
        .members
        .iter()
        .chain(&cast.specific)
        .map(|h| edge(h, -1.0))
        .reduce(f32::min)
        .unwrap_or(head - 16.0);
    let under = cast.specific.as_ref().map_or(bottom, |s| edge(s, 1.0));
    // In the order of their dots, the members' lines do not cross.
    let mut ordered = cast.clone();
    let across = |g: &Hypothesis| scene.dot_of(g).map_or(0, |place| place.x as usize);
    if cast.general.complete && cast.general.members.len() <= ALWAYS_NAMED {
        sort_by_key(&mut ordered.general.members, across);
    }
    name_boundaries(&mut scene, &ordered, limit, (top, under));
    point_out(&mut scene, cast, pitch);
    scene.legend = legend(cast, &scene.marks);
    scene
}

/// Room above the top dot for the tallest G of any step, so that no step pushes the dots down.
fn headroom(request: &Request, census: &Census, limit: f32, least_gap: f32) -> f32 {
    let needed = |step: usize| {
        let view = View { step, algorithm: request.view.algorithm, ..View::default() };
        let cast = Cast::of(&Request { view: &view, phase: None, explanation: None, ..*request });
        let highest = cast
            .general
            .members
            .iter()
            .map(|g| request.lesson.language().depth(g))
            .min()
            .unwrap_or(0);
        cast.general_band(Point::at(limit, G_HEIGHT)).size.y + 14.0
            - highest as f32 * (least_gap + 3.0)
    };
    (0..=census.steps.min(STEPS_FORESEEN)).map(needed).fold(70.0, f32::max)
}

/// Stacks labels upwards from `top` and downwards from `under`. What was dropped appears if it fits.
fn name_boundaries(scene: &mut Scene, cast: &Cast, limit: f32, (top, under): (f32, f32)) {
    const GAP: f32 = 26.0;
    let stack = |mut blocks: Vec<Block>, ghosts: Block, room: f32, place: usize| {
        let used: f32 = blocks
            .iter()
            .map(|block| block.size.y + if block.size.y > 0.0 { GAP } else { 0.0 })
            .sum();
        blocks.insert(place, if used + ghosts.size.y <= room { ghosts } else { Block::default() });
        Block::column(blocks, GAP)
    };
    let (upper, lower) = match cast.path.is_empty() {
        _ if cast.specific.is_none() => (
            Block::text(Role::Heading, "Collapsed: every hypothesis is ruled out", limit),
            Block::default(),
        ),
        true => (
            stack(
                vec![cast.candidates(0, limit), cast.general_band(Point::at(limit, G_HEIGHT))],
                cast.ghosts(0, limit),
                top - 2.0,
                0,
            ),
            stack(
                vec![cast.specific_band(limit), cast.candidates(1, limit)],
                cast.ghosts(1, limit),
                scene.size.y - under,
                2,
            ),
        ),
        // The path of Find-S comes from below, so its label goes above.
        false => (cast.specific_band(limit), Block::default()),
    };
    let (middle, overflow) = (scene.size.x / 2.0, (upper.size.y + 2.0 - top).max(0.0));
    scene.size.y = scene.size.y.max(under + lower.size.y + 2.0);
    let (above, below) = (top - upper.size.y / 2.0, under + lower.size.y / 2.0);
    scene.marks.extend(
        upper.at(Point::at(middle, above)).into_iter().chain(lower.at(Point::at(middle, below))),
    );
    scene.marks.extend(cast.arrows(&scene.marks));
    if overflow > 0.0 {
        let drawn = std::mem::replace(scene, Scene::new(Point::default(), Vec::new()));
        scene.add(drawn, Point::at(0.0, overflow));
    }
}

/// Colours the dots of S and G, and leads a line to each from its label.
fn point_out(scene: &mut Scene, cast: &Cast, pitch: f32) {
    let place = |h: &Hypothesis| scene.dot_of(h);
    let line = |label: Rect, dot: Point| {
        Curve::upright(if label.centre.y < dot.y { label.bottom() } else { label.top() }, dot)
    };
    let leader = |h: &Hypothesis| Some(line(scene.label_of(h)?, place(h)?));
    let (general, size) = (&cast.general.members, pitch.max(8.0));
    let path: Vec<Point> =
        cast.path.iter().map(|(_, h)| h).chain(&cast.specific).filter_map(place).collect();
    let climbs = path
        .windows(2)
        .filter(|pair| pair[0] != pair[1])
        .map(|pair| Curve::upright(pair[0], pair[1].plus(Point::at(0.0, size / 2.0))));
    let from_s = scene
        .marks
        .iter()
        .find(|mark| mark.role == Role::Specific)
        .and_then(Mark::frame)
        .zip(path.last());
    let from_s = from_s.map(|(label, &dot)| line(label, dot));
    let proposed = cast.proposed.iter().flatten().filter_map(|(h, _)| place(h));
    let marks = [
        Mark::curves(Role::LeaderG, general.iter().filter_map(leader).collect()),
        Mark::curves(Role::LeaderS, from_s.into_iter().collect()),
        Mark { key: "path".into(), ..Mark::curves(Role::ArrowS, climbs.collect()) },
        Mark::dots(Role::DotG, general.iter().filter_map(place).collect(), size * 0.9),
        Mark::dots(Role::LitDot, proposed.collect(), size * 0.7),
        Mark::dots(Role::DotS, path, size),
    ];
    scene.marks.extend(marks);
}

/// A lens round the survivors, given each layer's centre and how far they reach from it.
fn core(spans: &[(Point, f32)], widest: f32) -> Mark {
    let (Some(&(first, _)), Some(&(last, _))) = (spans.first(), spans.last()) else {
        return Mark::curves(Role::Core, Vec::new());
    };
    let (middle, half) = (first.towards(last, 0.5), (last.y - first.y) / 2.0 + 22.0);
    let needed = |&(centre, reach): &(Point, f32)| {
        reach / (1.0 - ((centre.y - middle.y) / half).powi(2)).sqrt()
    };
    let width = spans.iter().map(needed).fold(0.0, f32::max).min(widest);
    Mark::curves(Role::Core, Curve::ellipse(middle, Point::at(width, half)).into())
}

/// `6 / 13` beside each layer that has room for it.
fn counts(census: &Census, left: &[usize], centres: &[Point], x: f32) -> Vec<Mark> {
    let (mut marks, mut last) = (Vec::new(), f32::MIN);
    for (n, (layer, centre)) in census.layers.iter().zip(centres).enumerate() {
        if centre.y - last >= 17.5 {
            let text = format!(
                "{} / {}",
                words::count(&left[n].into()),
                words::count(&layer.len().into())
            );
            let role = if left[n] > 0 { Role::Count } else { Role::Note };
            let label = Block::lines(format!("layer {n}"), role, vec![text]);
            let centre = Point::at(x + (COUNT_WIDTH - label.size.x) / 2.0, centre.y);
            marks.extend(label.at(centre));
            last = centre.y;
        }
    }
    marks
}
