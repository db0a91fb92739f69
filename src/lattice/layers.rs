//! A lattice of any size: a bar for each layer, on a logarithmic scale, between G and S by name.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::block::Block;
use super::cast::Cast;
use super::{Mark, Point, Rect, Request, Role, Scene};
use crate::explain::words;
use crate::learn::{Known, Side};

const MAX_BARS: usize = 16;
const LEAST_PITCH: f32 = 19.0;

pub(super) fn draw(request: &Request, cast: &Cast) -> Scene {
    let room = request.room;
    let limit = request.room.x - 12.0;
    let upper = [
        cast.ghosts(Side::General, limit),
        cast.general_band(Point::at(limit, room.y * 0.25)),
        cast.candidates(Side::General, limit),
    ];
    let lower = [
        cast.candidates(Side::Specific, limit),
        cast.specific_band(limit),
        cast.ghosts(Side::Specific, limit),
    ];
    let named = Block::height_of(&upper, 26.0) + Block::height_of(&lower, 26.0);
    let between = Point::at(limit, room.y - named - 40.0);
    let left = if cast.is_find_s() {
        Known::Exactly(find_s_layer(request, cast))
    } else {
        request.lesson.layers(Some(cast.step))
    };
    let middle = match left {
        Known::Exactly(left) => bars(request, &left, between),
        Known::Pending => {
            Block::text(Role::Note, "Counting the hypotheses between S and G…", limit)
        }
        Known::Unavailable => Block::text(
            Role::Note,
            "How many hypotheses each layer has between S and G is unknown.",
            limit,
        ),
    };
    let (marks, size) = Block::tiers(
        upper.into_iter().chain([middle]).chain(lower).collect(),
        room,
        24.0,
        (0.0, 0.0),
    );
    let mut scene = Scene::new(size, marks);
    scene.marks.extend(cast.arrows(&scene.marks));
    let own = if !cast.is_find_s() { "still fit" } else { "the layer of h" };
    scene.legend =
        vec![(Role::Bar, own), (Role::WholeBar, "all in the layer, on a logarithmic scale")];
    scene
}

/// Counts by layer in which Find-S's one hypothesis is all there is.
fn find_s_layer(request: &Request, cast: &Cast) -> Vec<BigUint> {
    let layer = cast
        .specific
        .as_ref()
        .and_then(|h| request.lesson.language().layer(h).checked_add(1))
        .unwrap_or(0);
    (1..=layer).map(|n| u8::from(n == layer).into()).collect()
}

fn bars(request: &Request, left: &[BigUint], room: Point) -> Block {
    let whole = request.lesson.layers(None).get();
    let layers = whole.as_ref().map_or(left.len(), Vec::len).max(1);
    let per_bar = layers.div_ceil(((room.y / LEAST_PITCH) as usize).clamp(8, MAX_BARS));
    let sum =
        |counts: &[BigUint], first: usize| counts.iter().skip(first).take(per_bar).sum::<BigUint>();
    let groups: Vec<_> = (0..layers)
        .step_by(per_bar)
        .map(|first| (first, sum(left, first), whole.as_ref().map(|all| sum(all, first))))
        .collect();
    let largest = groups
        .iter()
        .map(|(_, left, all)| magnitude(all.as_ref().unwrap_or(left)))
        .fold(1.0, f32::max);

    let pitch = (room.y / groups.len() as f32).clamp(LEAST_PITCH, 40.0);
    let side = if room.x < 480.0 { 84.0 } else { 110.0 };
    let rows = groups.iter().map(|(first, left, all)| {
        let bar = |role: Role, count: &BigUint| {
            let size = Point::at(
                4.0 + magnitude(count) / largest * (room.x - 2.0 * side - 8.0),
                pitch * 0.66,
            );
            (!count.is_zero()).then(|| {
                Mark::shape(
                    format!("{role:?} {first}"),
                    role,
                    Rect { centre: Point::default(), size },
                )
            })
        };
        let last = (first + per_bar).min(layers) - 1;
        let name = match (last == *first, room.x < 480.0) {
            (true, _) => format!("layer {first}"),
            (false, true) => format!("{first}–{last}"),
            (false, false) => format!("layers {first}–{last}"),
        };
        let aside = |role: Role, text: String, sign: f32| {
            let label = Block::lines(format!("bar {first} {sign}"), role, vec![text]);
            let x = sign * (room.x - label.size.x) / 2.0;
            label.at(Point::at(x, 0.0))
        };
        let mut marks: Vec<Mark> = all
            .iter()
            .filter_map(|all| bar(Role::WholeBar, all))
            .chain(bar(Role::Bar, left))
            .collect();
        marks.extend(aside(Role::Note, name, -1.0));
        marks.extend(aside(
            if left.is_zero() { Role::Note } else { Role::Count },
            words::count(left),
            1.0,
        ));
        Block { marks, size: Point::at(room.x, pitch) }
    });
    Block::column(rows.collect(), 0.0)
}

/// About log₂(1 + count), for a count of any size.
fn magnitude(count: &BigUint) -> f32 {
    count.to_u32().map_or(count.bits() as f32, |count| (count as f32 + 1.0).log2())
}
