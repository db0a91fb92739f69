//! The whole lattice as dots. G is named above its highest layer and S below its own, so that their
//! labels can hide only dots that are ruled out.

use version_space::document::View;
use version_space::language::Hypothesis;
use version_space::{Side, sentences};

use super::boundaries::Boundaries;
use super::dots::legend;
use super::group::Group;
use super::{Curve, Lattice, Mark, Point, Rect, Request, Role, Scene};

/// In a room of this size, each layer's count stands beside it.
const COUNTED_FROM: Point = Point::at(560.0, 400.0);
const COUNT_WIDTH: f32 = 76.0;
/// The counts of more layers than this would be clutter.
const MAX_COUNTED: usize = 16;
/// The share of the height that the members of G may take, and what a row of them needs.
const G_SHARE: f32 = 0.25;
const G_ROW: f32 = 36.0;
/// A larger G keeps its order, since only its first members are named.
const MAX_SORTED: usize = 8;
/// Room is kept for the G of this many steps.
const STEPS_FORESEEN: usize = 16;
/// Between labels that stand above each other.
const LABEL_GAP: f32 = 22.0;
/// Between a layer and a label.
const CLEARANCE: f32 = 8.0;

/// Where the layers lie. It is the same at every step.
struct Layout {
    size: Point,
    /// The width that dots and labels keep to, and the height that the members of G do.
    limit: Point,
    counted: bool,
    /// The distance between dots.
    pitch: f32,
    /// For each layer, how many rows of dots it has.
    rows: Vec<usize>,
    centres: Vec<Point>,
}

pub(super) fn draw(request: &Request, boundaries: &Boundaries, lattice: &Lattice) -> Scene {
    let layout = Layout::of(request, lattice);
    let columns = columns(layout.limit.x, layout.pitch);
    let places = lattice.places(&layout.rows, columns, layout.pitch, &layout.centres);
    let edges = lattice.edges(request, boundaries, &places);
    let dots = lattice.marks(request, boundaries, &places, layout.pitch, edges.is_some());
    let mut scene = Scene::new(layout.size, dots);
    let all = lattice.layers.iter().flatten().map(|dot| dot.hypothesis.clone());
    scene.dots = all.zip(places.iter().flatten().copied()).collect();

    let left = lattice.survivors(request, boundaries);
    let has_shrunk = boundaries.step > 0 && !boundaries.is_find_s();
    scene.marks.extend(edges.or_else(|| layout.core(&left, &places).filter(|_| has_shrunk)));
    if layout.counted && has_shrunk && left.len() <= MAX_COUNTED {
        scene.marks.extend(layout.counts(lattice, &left));
    }
    name_boundaries(&mut scene, boundaries, lattice, &layout);
    point_out(&mut scene, boundaries, (1.3 * layout.pitch).max(8.0));
    scene.legend = legend(boundaries, &scene.marks);
    // Where the picture has no room to say what S is, the legend does.
    let is_said = |side| scene.marks.iter().any(|mark| mark.key == meaning(side));
    if is_said(Side::General) && !is_said(Side::Specific) {
        scene.legend.push((Role::DotS, meaning(Side::Specific)));
    }
    if layout.counted && scene.marks.iter().any(|mark| mark.role == Role::Web) {
        scene.legend.push((Role::Web, "a line: one step apart"));
    }
    scene
}

impl Layout {
    /// With the largest dots that leave the layers some air.
    fn of(request: &Request, lattice: &Lattice) -> Layout {
        let Point { x: width, y: height } = request.room;
        let counted = width >= COUNTED_FROM.x && height >= COUNTED_FROM.y;
        let sides = if counted { 2.0 * COUNT_WIDTH } else { 4.0 };
        let rows_of_g = if width < COUNTED_FROM.x { 3.0 } else { 2.0 } * G_ROW;
        let limit = Point::at(width - sides, (G_SHARE * height).max(rows_of_g).min(height / 3.0));
        let gaps = (lattice.layers.len() - 1) as f32;
        let least_gap = ((0.36 * height - 55.0) / gaps).clamp(3.0, 30.0);
        let (head, foot) = margins(request, lattice, limit, least_gap);

        let gap_with = |(pitch, rows): &(f32, Vec<usize>)| {
            (height - head - foot - rows.iter().sum::<usize>() as f32 * pitch) / gaps
        };
        let plan = |pitch: f32, deepest| (pitch, lattice.rows(columns(limit.x, pitch), deepest));
        let pitches = (4..=23).rev().map(|halves| halves as f32 / 2.0);
        let mut plans = pitches.flat_map(|pitch| [5, 3].map(|deepest| plan(pitch, deepest)));
        let best = plans.find(|plan| gap_with(plan) >= least_gap).unwrap_or_else(|| plan(2.0, 1));
        let (gap, (pitch, rows)) = (gap_with(&best).max(1.0), best);

        let (mut centres, mut bottom) = (Vec::new(), head - gap);
        for &rows in &rows {
            let depth = rows as f32 * pitch;
            bottom += gap + depth;
            centres.push(Point::at(width / 2.0, bottom - depth / 2.0));
        }
        Layout { size: Point::at(width, bottom + foot), limit, counted, pitch, rows, centres }
    }

    /// The band that a layer takes, with a margin for labels to keep out of.
    fn band(&self, layer: usize) -> Rect {
        let size = Point::at(self.limit.x, self.rows[layer] as f32 * self.pitch + 2.0 * CLEARANCE);
        Rect { centre: self.centres[layer], size }
    }

    /// A lens round the survivors, which are the first dots of each layer.
    fn core(&self, left: &[usize], places: &[Vec<Point>]) -> Option<Mark> {
        let layers = || (0..left.len()).filter(|&layer| left[layer] > 0);
        let (first, last) = (self.centres[layers().next()?], self.centres[layers().next_back()?]);
        let (middle, height) = (first.towards(last, 0.5), (last.y - first.y) / 2.0 + 22.0);
        let needed = |layer: usize| {
            let survivors = places[layer].iter().take(left[layer]);
            let reach = survivors.map(|dot| (dot.x - middle.x).abs()).fold(0.0, f32::max) + 8.0;
            reach / (1.0 - ((self.centres[layer].y - middle.y) / height).powi(2)).sqrt()
        };
        let width = layers().map(needed).fold(0.0, f32::max).min(self.limit.x / 2.0);
        Some(Mark::curves(Role::Core, Curve::ellipse(middle, Point::at(width, height)).into()))
    }

    /// `6 / 13` beside each layer that has room for it, under a heading.
    fn counts(&self, lattice: &Lattice, left: &[usize]) -> Vec<Mark> {
        const LINE: f32 = 17.5;
        let flush_right = |key: String, role: Role, text: String, y: f32| {
            let label = Group::lines(key, role, vec![text]);
            let centre = Point::at(self.size.x - label.size.x / 2.0, y);
            label.at(centre)
        };
        let mut last = self.centres[0].y - LINE - 4.0;
        let mut marks = flush_right("counts".into(), Role::Note, "left / all".into(), last);
        for (n, (layer, centre)) in lattice.layers.iter().zip(&self.centres).enumerate() {
            if centre.y - last >= LINE {
                let [fit, all] =
                    [left[n], layer.len()].map(|count| sentences::count(&count.into()));
                let role = if left[n] > 0 { Role::Count } else { Role::Note };
                marks.extend(flush_right(
                    format!("layer {n}"),
                    role,
                    format!("{fit} / {all}"),
                    centre.y,
                ));
                last = centre.y;
            }
        }
        marks
    }
}

/// How many dots stand side by side within a width.
fn columns(width: f32, pitch: f32) -> usize {
    (width / pitch) as usize - 1
}

/// Room above the top dot for the tallest G of any step, and below the bottom one for the tallest S,
/// so that no step moves the dots. Each layer that a boundary has left behind gives it some more.
fn margins(request: &Request, lattice: &Lattice, limit: Point, least_gap: f32) -> (f32, f32) {
    let (mut head, mut foot) = (0.1 * request.room.y, 0.0_f32);
    for step in 0..=lattice.steps.min(STEPS_FORESEEN) {
        let view = View { step, algorithm: request.view.algorithm, ..View::default() };
        let boundaries =
            Boundaries::of(&Request { view: &view, phase: None, explanation: None, ..*request });
        let needed = |band: Group, layers: usize| {
            band.size.y + CLEARANCE + 2.0 - layers as f32 * (least_gap.min(8.0) + 2.0)
        };
        let specific = boundaries.specific_band(limit.x);
        if boundaries.is_find_s() {
            (head, foot) = (head.max(needed(specific, 0)), 2.0 * CLEARANCE);
        } else if let Some(s) = boundaries.specific.first() {
            let highest =
                boundaries.general.members.iter().min_by_key(|g| boundaries.language.depth(g));
            let above = highest.map_or(0, |g| lattice.layer_of(g));
            head = head.max(needed(boundaries.general_band(limit), above));
            foot = foot.max(needed(specific, lattice.layers.len() - 1 - lattice.layer_of(s)));
        }
    }
    (head, foot)
}

/// Stacks labels upwards from the highest member, and downwards from S.
fn name_boundaries(scene: &mut Scene, boundaries: &Boundaries, lattice: &Lattice, layout: &Layout) {
    let band = |h: &Hypothesis| layout.band(lattice.layer_of(h));
    let members = boundaries.general.members.iter().chain(&boundaries.specific);
    // What lies above the hypothesis of Find-S is not ruled out, so its label goes above all the dots.
    let tops = members.filter(|_| !boundaries.is_find_s()).map(|h| band(h).top().y);
    let top = tops.reduce(f32::min).unwrap_or(layout.band(0).top().y);
    let under = boundaries.specific.first().map_or(top, |s| band(s).bottom().y);

    // In the order of their dots, the members' lines do not cross.
    let mut boundaries = boundaries.clone();
    if boundaries.general.complete && boundaries.general.members.len() <= MAX_SORTED {
        boundaries.general.members.sort_by_key(|g| scene.dot_of(g).map(|place| place.x as usize));
    }
    let limit = layout.limit;
    let alone = |group| [group, Group::default()];
    let ([upper, below_g], [lower, above_s]) = if boundaries.are_empty() {
        let heading =
            Group::text(Role::Heading, "Collapsed: every hypothesis is ruled out", limit.x);
        (alone(heading), alone(Group::default()))
    } else if boundaries.is_find_s() {
        (alone(boundaries.specific_band(limit.x)), alone(Group::default()))
    } else {
        let between = under - top - 2.0 * LABEL_GAP;
        (
            stack(&boundaries, Side::General, limit, [top - 2.0, between]),
            stack(&boundaries, Side::Specific, limit, [scene.size.y - under - 2.0, between]),
        )
    };

    let overflow = upper.size.y + 2.0 - top;
    scene.size.y = scene.size.y.max(under + lower.size.y + 2.0);
    for (group, edge, direction) in [
        (upper, top, -1.0),
        (below_g, top + LABEL_GAP, 1.0),
        (above_s, under - LABEL_GAP, -1.0),
        (lower, under, 1.0),
    ] {
        let centre = Point::at(scene.size.x / 2.0, edge + direction * group.size.y / 2.0);
        scene.marks.extend(group.at(centre));
    }
    scene.marks.extend(boundaries.arrows(&scene.marks));
    if overflow > 0.0 {
        scene.move_points(|point| point.plus(Point::at(0.0, overflow)));
        scene.size.y += overflow;
    }
}

/// The labels beyond a boundary's dots and those among them, given the height of each place. Beyond
/// go the boundary, its candidates and what was dropped. Candidates go among the dots only if they must.
fn stack(
    boundaries: &Boundaries,
    side: Side,
    limit: Point,
    [beyond, among]: [f32; 2],
) -> [Group; 2] {
    let band = match side {
        Side::Specific => boundaries.specific_band(limit.x),
        Side::General => boundaries.general_band(limit),
    };
    let meaning = Group::text(Role::Note, meaning(side), limit.x).keyed(meaning(side).into());
    let has_room =
        band.has_room_beside(&meaning, limit.x) || band.size.y + 2.0 + meaning.size.y <= beyond;
    let is_explained = boundaries.step == 0 && has_room;
    let mut outer = vec![if is_explained {
        band.with_note(meaning, limit.x, side == Side::General)
    } else {
        band
    }];
    let fits = |outer: &[Group], group: &Group| {
        Group::height_of(outer, LABEL_GAP) + group.size.y <= beyond
    };
    let (candidates, mut inner) = (boundaries.candidates(side, limit), Group::default());
    if fits(&outer, &candidates) || candidates.size.y > among {
        outer.push(candidates);
    } else {
        inner = candidates;
    }
    let dropped = boundaries.dropped(side, limit.x);
    if fits(&outer, &dropped) {
        outer.push(dropped);
    }
    if side == Side::General {
        outer.reverse();
    }
    [Group::column(outer, LABEL_GAP), inner]
}

/// What a boundary is at the start.
fn meaning(side: Side) -> &'static str {
    match side {
        Side::Specific => "most specific: ∅ accepts nothing",
        Side::General => "most general: ? accepts anything",
    }
}

/// Colours the dots of S and G, in this size, and leads a line to each from its label.
fn point_out(scene: &mut Scene, boundaries: &Boundaries, size: f32) {
    let place = |h: &Hypothesis| scene.dot_of(h);
    let line = |label: Rect, dot: Point| {
        Curve::upright(if label.centre.y < dot.y { label.bottom() } else { label.top() }, dot)
    };
    let general = &boundaries.general.members;
    let from_g = general.iter().filter_map(|g| Some(line(scene.label_of(g)?, place(g)?)));

    let mut path: Vec<Point> = boundaries
        .path
        .iter()
        .map(|(_, h)| h)
        .chain(&boundaries.specific)
        .filter_map(place)
        .collect();
    path.dedup();
    let climbs = path
        .windows(2)
        .map(|pair| Curve::upright(pair[0], pair[1].plus(Point::at(0.0, size / 2.0))));
    let label_of_s =
        scene.marks.iter().find(|mark| mark.role == Role::Specific).and_then(Mark::frame);
    let from_s = label_of_s.zip(path.last()).map(|(label, &dot)| line(label, dot));

    let proposed = Side::BOTH.iter().flat_map(|&side| &boundaries.transition.proposed[side]);
    let marks = [
        Mark::curves(Role::LeaderG, from_g.collect()),
        Mark::curves(Role::LeaderS, from_s.into_iter().collect()),
        Mark { key: "path".into(), ..Mark::curves(Role::ArrowS, climbs.collect()) },
        Mark::dots(Role::DotG, general.iter().filter_map(place).collect(), size * 0.9),
        Mark::dots(Role::DotLater, proposed.filter_map(|(h, _)| place(h)).collect(), size * 0.7),
        Mark::dots(Role::DotS, path, size),
    ];
    scene.marks.extend(marks);
}
