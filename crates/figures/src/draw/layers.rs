//! A lattice of any size: a bar for each layer, on a logarithmic scale, between G and S by name.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use version_space::search::Known;
use version_space::{Hypothesis, Side, sentences};

use super::boundaries::Boundaries;
use super::group::Group;
use super::{Mark, Point, Rect, Request, Role, Scene};

const MAX_BARS: usize = 16;
/// A picture narrower than this shortens the names of its bars.
const NARROW: f32 = 480.0;
const LEAST_PITCH: f32 = 19.0;
const GAP: f32 = 20.0;
/// What was dropped is shown only if that leaves the bars this much height.
const AMPLE: f32 = 8.0 * LEAST_PITCH;

pub(super) fn draw(request: &Request, boundaries: &Boundaries) -> Scene {
    let room = request.room;
    let limit = request.room.x - 12.0;
    let share = Point::at(limit, room.y * 0.25);
    let mut upper =
        vec![boundaries.general_band(share), boundaries.candidates(Side::General, share)];
    let mut lower =
        vec![boundaries.candidates(Side::Specific, share), boundaries.specific_band(limit)];
    let named = |upper: &[Group], lower: &[Group]| {
        Group::height_of(upper, GAP) + Group::height_of(lower, GAP)
    };
    let dropped = [Side::General, Side::Specific].map(|side| boundaries.dropped(side, limit));
    if named(&upper, &lower) + Group::height_of(&dropped, GAP) + AMPLE <= room.y {
        let [from_g, from_s] = dropped;
        upper.insert(0, from_g);
        lower.push(from_s);
    }
    let between = Point::at(limit, room.y - named(&upper, &lower) - 8.0);
    let left = if boundaries.is_find_s() {
        Known::Exactly(find_s_layer(request, boundaries))
    } else {
        request.searcher.layers(Some(boundaries.step))
    };
    let has_bars = matches!(left, Known::Exactly(_));
    let middle = match left {
        Known::Exactly(left) => {
            bars(request, &left, boundaries.specific == [Hypothesis::Nothing], between)
        }
        Known::Pending => {
            Group::text(Role::Note, "Counting the hypotheses between S and G…", limit)
        }
        Known::Unavailable => Group::text(
            Role::Note,
            "How many hypotheses each layer has between S and G is unknown.",
            limit,
        ),
    };
    let tiers = upper.into_iter().chain([middle]).chain(lower).collect();
    let (marks, size) = Group::tiers(tiers, room, (0.0, 0.0));
    let mut scene = Scene::new(size, marks);
    scene.marks.extend(boundaries.arrows(&scene.marks));
    let own = if boundaries.is_find_s() { "the layer of h" } else { "still fit" };
    if has_bars {
        scene.legend =
            vec![(Role::Bar, own), (Role::WholeBar, "all in the layer, on a logarithmic scale")];
    }
    if boundaries.voted_on.is_some() {
        scene.legend.extend([(Role::Yes, "says yes"), (Role::No, "says no")]);
    }
    scene
}

/// Counts by layer in which Find-S's one hypothesis is all there is.
fn find_s_layer(request: &Request, boundaries: &Boundaries) -> Vec<BigUint> {
    let layer = boundaries
        .specific
        .first()
        .and_then(|h| request.lesson().language().layer(h).checked_add(1))
        .unwrap_or(0);
    (1..=layer).map(|n| u8::from(n == layer).into()).collect()
}

/// Some adjacent layers, which share a bar.
struct Bar {
    name: String,
    left: BigUint,
    /// How many hypotheses they have in all, if that is known.
    all: Option<BigUint>,
}

/// `∅` is in no layer, and has a bar of its own at the bottom.
fn bars(request: &Request, left: &[BigUint], has_nothing: bool, room: Point) -> Group {
    let whole = request.searcher.layers(None).get();
    let layers = whole.as_ref().map_or(left.len(), Vec::len).max(1);
    let per_bar = layers.div_ceil(((room.y / LEAST_PITCH) as usize).clamp(2, MAX_BARS) - 1);
    let bar = |first: usize| {
        let sum = |counts: &[BigUint]| counts.iter().skip(first).take(per_bar).sum();
        let last = layers.min(first + per_bar) - 1;
        Bar {
            name: match last - first {
                0 => format!("layer {first}"),
                _ if room.x < NARROW => format!("{first}–{last}"),
                _ => format!("layers {first}–{last}"),
            },
            left: sum(left),
            all: whole.as_deref().map(sum),
        }
    };
    let nothing = Bar { name: "∅".into(), left: has_nothing.into(), all: Some(1_u8.into()) };
    let bars: Vec<Bar> = (0..layers).step_by(per_bar).map(bar).chain([nothing]).collect();
    let magnitudes = bars.iter().map(|bar| magnitude(bar.all.as_ref().unwrap_or(&bar.left)));
    let largest = magnitudes.fold(1.0, f32::max);
    let size = Point::at(room.x, (room.y / bars.len() as f32).clamp(LEAST_PITCH, 40.0));
    Group::column(bars.iter().map(|bar| bar.draw(size, largest)).collect(), 0.0)
}

impl Bar {
    /// The bar between its name and its count. It has its full length at the `largest` magnitude.
    fn draw(&self, size: Point, largest: f32) -> Group {
        let name = &self.name;
        let longest = size.x - if size.x < NARROW { 176.0 } else { 228.0 };
        let mut marks = Vec::new();
        for (role, count) in [(Role::WholeBar, self.all.as_ref()), (Role::Bar, Some(&self.left))] {
            if let Some(count) = count.filter(|count| !count.is_zero()) {
                let size = Point::at(4.0 + magnitude(count) / largest * longest, size.y * 0.66);
                marks.push(Mark::boxed(
                    format!("{role:?} {name}"),
                    role,
                    Rect { centre: Point::default(), size },
                ));
            }
        }
        let counted = if self.left.is_zero() { Role::Note } else { Role::Count };
        for (side, role, text) in
            [(-1, Role::Note, name.clone()), (1, counted, sentences::count(&self.left))]
        {
            let label = Group::lines(format!("bar {name} {side}"), role, vec![text]);
            let x = side as f32 * (size.x - label.size.x) / 2.0;
            marks.extend(label.at(Point::at(x, 0.0)));
        }
        Group { marks, size }
    }
}

/// About log₂(1 + count), for a count of any size.
fn magnitude(count: &BigUint) -> f32 {
    count.to_u32().map_or(count.bits() as f32, |count| (count as f32 + 1.0).log2())
}
