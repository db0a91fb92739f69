//! Draws the plane: its axes, the rows as points, S inside, and G round it.

use rustc_hash::FxHashMap;
use version_space::Boundary;
use version_space::language::{Attribute, Hypothesis};

use super::boundaries::Boundaries;
use super::group::Group;
use super::plane::{Axis, MAX_OUTLINES};
use super::{Curve, Mark, Plane, Point, Rect, Request, Role, Scene, points};

const MAX_TICKS: u64 = 24;

pub(super) fn draw(request: &Request, boundaries: &Boundaries, room: Point) -> Scene {
    let all = request.lesson().language().attributes();
    let kinds: Vec<_> = all.iter().map(|attribute| attribute.kind).collect();
    let attributes = request.view.axes_among(&kinds).unwrap_or_default();
    let axes = attributes.map(|index| Axis::of(&all[index]));

    let ticks = [0, 1].map(|axis| ticks(&all[attributes[axis]], &axes[axis]));
    let [across, up] = attributes.map(|index| {
        Group::text(Role::Heading, &all[index].name, room.x * 0.8).keyed(format!("axis {index}"))
    });
    let left = ticks[1].iter().map(|(_, label)| label.size.x).fold(24.0, f32::max) + 8.0;
    let below = ticks[0].iter().map(|(_, label)| label.size.y).fold(0.0, f32::max) + 8.0;
    let above = up.size.y + 12.0;
    let width = room.x - left - 16.0;
    let size = Point::at(
        width,
        (room.y - above - below - across.size.y - 4.0).min(width * 1.1).max(120.0),
    );
    let height = room.y.max(above + size.y + below + across.size.y + 4.0);
    let top = above + (height - above - size.y - below - across.size.y - 4.0) / 2.0;
    let frame = Rect { centre: Point::at(left + size.x / 2.0, top + size.y / 2.0), size };
    let mut plane = Plane { attributes, frame, axes, rows: FxHashMap::default() };

    let mut marks = vec![Mark::boxed("plane".into(), Role::Frame, frame)];
    let centres = [
        Point::at(room.x / 2.0, top + size.y + below + across.size.y / 2.0),
        Point::at(up.size.x / 2.0 + 4.0, top - above / 2.0 - 4.0),
    ];
    marks.extend(across.at(centres[0]).into_iter().chain(up.at(centres[1])));
    marks.extend(graduate(&plane, ticks, room.x));
    marks.extend(regions(&plane, boundaries));
    marks.extend(points::draw(&mut plane, request.lesson().table(), boundaries));
    let mut scene = Scene::new(Point::at(room.x, height), marks);
    scene.legend = legend(boundaries, all.len() > 2);
    let marked = [Role::Behind, Role::DotLater].into_iter();
    let marked = marked.filter(|&role| scene.marks.iter().any(|mark| mark.role == role));
    scene.legend.extend(marked.map(|role| (role, "a row that is outside on a hidden attribute")));
    scene.plane = Some(plane);
    scene
}

/// Of a large G only the first members are drawn, and the legend says so.
fn legend(boundaries: &Boundaries, is_shadow: bool) -> Vec<(Role, &'static str)> {
    let Boundary { members, complete } = &boundaries.general;
    let is_whole = *complete && members.len() <= MAX_OUTLINES;
    match (boundaries.is_find_s(), is_shadow) {
        (true, false) => vec![(Role::RegionS, "h")],
        (true, true) => vec![(Role::RegionS, "shadow of h")],
        (false, false) => vec![
            (Role::RegionS, "S"),
            (Role::RegionG, if is_whole { "G" } else { "the first members of G" }),
            (
                Role::Undecided,
                if *complete { "undecided" } else { "undecided, by the first members of G" },
            ),
        ],
        (false, true) => vec![
            (Role::RegionS, "shadow of S"),
            (Role::RegionG, if is_whole { "shadow of G" } else { "shadow of G's first members" }),
        ],
    }
}

/// Evenly spaced slots of an axis, with their values' names.
fn ticks(attribute: &Attribute, axis: &Axis) -> Vec<(u64, Group)> {
    let stride = axis.slots.div_ceil(MAX_TICKS);
    let tick = |slot| (slot, Group::text(Role::Note, &attribute.spell(axis.value(slot)), 84.0));
    (0..attribute.value_count().div_ceil(stride)).map(|n| tick(n * stride)).collect()
}

/// Grid lines, and as many of the values' names as have room.
fn graduate(plane: &Plane, ticks: [Vec<(u64, Group)>; 2], width: f32) -> Vec<Mark> {
    let mut marks = Vec::<Mark>::new();
    let mut lines = Vec::new();
    let left = plane.frame.centre.x - plane.frame.size.x / 2.0;
    let bottom = plane.frame.bottom().y;
    for (axis, ticks) in ticks.into_iter().enumerate() {
        for (slot, label) in ticks {
            // A range's lines run through its points; other kinds have lines between their cells.
            let shift = if plane.axes[axis].order.is_empty() { 0.0 } else { 0.5 };
            let place = plane.place([slot, slot]);
            let cell = plane.cell();
            let x = place.x - shift * cell.x;
            let y = place.y + shift * cell.y;
            let (centre, from, to) = match axis {
                0 => (
                    Point::at(place.x, bottom + 4.0 + label.size.y / 2.0),
                    Point::at(x, bottom),
                    Point::at(x, plane.frame.top().y),
                ),
                _ => (
                    Point::at(left - 5.0 - label.size.x / 2.0, place.y),
                    Point::at(left, y),
                    Point::at(left + plane.frame.size.x, y),
                ),
            };
            lines.extend((shift == 0.0 || slot > 0).then(|| Curve::straight(from, to)));
            let room = Rect { centre, size: label.size.plus(Point::at(4.0, 0.0)) };
            let inside = centre.x >= label.size.x / 2.0 && centre.x + label.size.x / 2.0 <= width;
            if inside && !marks.iter().filter_map(Mark::frame).any(|other| other.overlaps(room)) {
                marks.extend(label.keyed(format!("tick {axis} {slot}")).at(centre));
            }
        }
    }
    marks.push(Mark::curves(Role::Grid, lines));
    marks
}

fn regions(plane: &Plane, boundaries: &Boundaries) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut add = |role: Role, n: usize, h: &Hypothesis, share: f32| {
        let regions = plane.regions(boundaries.language, h, share).into_iter().enumerate();
        marks.extend(
            regions.map(|(part, frame)| Mark::boxed(format!("{role:?} {n} {part}"), role, frame)),
        );
    };
    for (n, g) in boundaries.general.members.iter().enumerate() {
        // Outlines of different sizes stay apart where they share a side.
        let share = 0.95 - 0.16 * (n % 3) as f32;
        add(Role::Undecided, n, g, share);
        if n < MAX_OUTLINES {
            add(Role::RegionG, n, g, share);
        }
    }
    for (n, s) in boundaries.specific.iter().enumerate() {
        add(Role::RegionS, n, s, 0.5);
    }
    marks
}
