//! Draws the plane: its axes, the rows as points, S inside, and G round it.

use rustc_hash::FxHashMap;
use tiny_sort::stable::sort_by_key;

use super::block::Block;
use super::cast::Cast;
use super::plane::{Axis, MARKER, MAX_OUTLINES};
use super::{Curve, Figure, Mark, Plane, Point, Rect, Request, Role, Scene, TextLine};
use crate::language::{Hypothesis, Kind, Value};
use crate::table::{Label, RowId};

/// Past this many places with a row, they are plain dots.
const MAX_MARKERS: usize = 300;
const MAX_TICKS: u64 = 24;

pub(super) fn draw(request: &Request, cast: &Cast, room: Point) -> Scene {
    let all = &request.lesson.language().attributes;
    let mut preferred: Vec<usize> = (0..all.len()).collect();
    sort_by_key(&mut preferred, |&index| all[index].kind != Kind::Range);
    let picked =
        request.view.axes.filter(|&[across, up]| across != up && across.max(up) < all.len());
    let attributes = picked.unwrap_or([preferred[0], preferred[1]]);
    let axes = attributes.map(|index| Axis::of(&all[index]));

    let ticks = [0, 1].map(|axis| {
        let attribute = &all[attributes[axis]];
        let axis = &axes[axis];
        let slots = (0..attribute.value_count().min(MAX_TICKS))
            .map(|n| n * axis.slots.div_ceil(MAX_TICKS))
            .filter(|&slot| slot < axis.slots);
        slots
            .map(|slot| (slot, Block::text(Role::Note, &attribute.spell(axis.value(slot)), 84.0)))
            .collect::<Vec<_>>()
    });
    let [across, up] = attributes.map(|index| {
        Block::text(Role::Heading, &all[index].name, room.x * 0.8).keyed(format!("axis {index}"))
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

    let mut marks = vec![Mark::shape("plane".into(), Role::Frame, frame)];
    let centres = [
        Point::at(room.x / 2.0, top + size.y + below + across.size.y / 2.0),
        Point::at(up.size.x / 2.0 + 4.0, top - above / 2.0 - 4.0),
    ];
    marks.extend(across.at(centres[0]).into_iter().chain(up.at(centres[1])));
    marks.extend(graduate(&plane, ticks, room.x));
    marks.extend(boundaries(&plane, request, cast));
    marks.extend(points(&mut plane, request, cast));
    let mut scene = Scene::new(Point::at(room.x, height), marks);
    let undecided =
        if cast.general.complete { "undecided" } else { "undecided, by the first members of G" };
    scene.legend = match !cast.is_find_s() {
        true => vec![(Role::RegionS, "S"), (Role::RegionG, "G"), (Role::Undecided, undecided)],
        false => vec![(Role::RegionS, "h")],
    };
    scene.plane = Some(plane);
    scene
}

/// Grid lines, and as many of the values' names as have room.
fn graduate(plane: &Plane, ticks: [Vec<(u64, Block)>; 2], width: f32) -> Vec<Mark> {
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

fn boundaries(plane: &Plane, request: &Request, cast: &Cast) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut add = |role: Role, n: usize, h: &Hypothesis, share: f32| {
        let regions = plane.regions(request, h, share).into_iter().enumerate();
        marks.extend(
            regions.map(|(part, frame)| Mark::shape(format!("{role:?} {n} {part}"), role, frame)),
        );
    };
    for (n, g) in cast.general.members.iter().enumerate() {
        // Outlines of different sizes stay apart where they share a side.
        let share = 0.95 - 0.16 * (n % 3) as f32;
        add(Role::Undecided, n, g, share);
        if n < MAX_OUTLINES {
            add(Role::RegionG, n, g, share);
        }
    }
    if let Some(s) = &cast.specific {
        add(Role::RegionS, 0, s, 0.5);
    }
    marks
}

fn points(plane: &mut Plane, request: &Request, cast: &Cast) -> Vec<Mark> {
    let table = &request.lesson.table;
    let slots: [FxHashMap<Value, u64>; 2] =
        [0, 1].map(|axis| plane.axes[axis].order.iter().copied().zip(0..).collect());
    let slot = |row: RowId, axis: usize| {
        table
            .value(row, plane.attributes[axis])
            .map(|v| slots[axis].get(&v).copied().unwrap_or(v.0))
    };
    let mut signs: FxHashMap<[u64; 2], (RowId, [bool; 2])> = FxHashMap::default();
    for row in (0..table.steps()).map(RowId::at) {
        let Some(place) = slot(row, 0).zip(slot(row, 1)) else { continue };
        let (first, labels) = signs.entry(place.into()).or_insert((row, [false; 2]));
        if let Some(label) = table.label(row).filter(|_| row == *first || row.index() < cast.step) {
            labels[usize::from(label == Label::Negative)] = true;
        }
    }
    plane.rows = signs.iter().map(|(&place, &(row, _))| (place, row)).collect();
    let look = |&(row, labels): &(RowId, [bool; 2])| {
        let (sign, role) = match labels {
            [true, false] => ("+", Role::Yes),
            [false, true] => ("−", Role::No),
            [true, true] => ("±", Role::Member),
            [false, false] => ("?", Role::Later),
        };
        (sign, if row.index() < cast.step { role } else { Role::Later })
    };
    if signs.len() > MAX_MARKERS {
        let dots = |(wanted, role, size): (Role, Role, f32)| {
            let places = signs
                .iter()
                .filter(|(_, seen)| look(seen).1 == wanted)
                .map(|(&slots, _)| plane.place(slots));
            Mark { key: format!("rows {role:?}"), ..Mark::dots(role, places.collect(), size) }
        };
        return [
            (Role::Yes, Role::DotYes, 5.0),
            (Role::No, Role::DotNo, 3.0),
            (Role::Member, Role::DotFits, 5.0),
        ]
        .map(dots)
        .into();
    }
    let marker = |(&slots, seen): (&[u64; 2], &(RowId, [bool; 2]))| {
        let (sign, role) = look(seen);
        let frame = Rect { centre: plane.place(slots), size: Point::at(MARKER, MARKER) };
        Mark::new(
            format!("point {}", seen.0),
            role,
            Figure::Box(frame, vec![TextLine { text: sign.into(), width: 10.0 }]),
        )
    };
    signs.iter().map(marker).collect()
}
