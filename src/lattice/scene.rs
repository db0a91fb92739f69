//! What a scene is made of.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::block::Block;
use super::{Plane, Role, TextLine};
use crate::document::Picture;
use crate::language::{Hypothesis, Language};

/// How near to a dot, in pixels, counts as on it.
const REACH: f32 = 9.0;

/// A place or a size, in pixels. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn at(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    /// The point a fraction of the way to another.
    pub fn towards(self, other: Point, fraction: f32) -> Point {
        Point::at(self.x + (other.x - self.x) * fraction, self.y + (other.y - self.y) * fraction)
    }

    /// The distance to another point.
    pub fn distance(self, other: Point) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub(super) fn plus(self, other: Point) -> Point {
        Point::at(self.x + other.x, self.y + other.y)
    }
}

/// A box, by its centre and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Rect {
    pub centre: Point,
    pub size: Point,
}

impl Rect {
    pub(super) fn between(a: Point, b: Point) -> Rect {
        Rect { centre: a.towards(b, 0.5), size: Point::at((a.x - b.x).abs(), (a.y - b.y).abs()) }
    }

    pub(super) fn top(self) -> Point {
        self.centre.plus(Point::at(0.0, -self.size.y / 2.0))
    }

    pub(super) fn bottom(self) -> Point {
        self.centre.plus(Point::at(0.0, self.size.y / 2.0))
    }

    /// Whether two boxes share any area.
    pub fn overlaps(self, other: Rect) -> bool {
        2.0 * (self.centre.x - other.centre.x).abs() < self.size.x + other.size.x
            && 2.0 * (self.centre.y - other.centre.y).abs() < self.size.y + other.size.y
    }
}

/// A cubic Bézier curve: its start, two control points and its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    /// A curve that leaves and arrives upright.
    pub(super) fn upright(from: Point, to: Point) -> Curve {
        let middle = f32::midpoint(from.y, to.y);
        Curve([from, Point::at(from.x, middle), Point::at(to.x, middle), to])
    }

    pub(super) fn straight(from: Point, to: Point) -> Curve {
        Curve([from, from, to, to])
    }

    /// The corners of an arrowhead at the end of an upright curve.
    pub fn arrowhead(self) -> [Point; 3] {
        let Curve([from, .., tip]) = self;
        let back = 8.0_f32.copysign(from.y - tip.y);
        [tip, tip.plus(Point::at(-4.0, back)), tip.plus(Point::at(4.0, back))]
    }
}

/// What a mark looks like.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A box with these lines of text, if any, centred in it.
    Box(Rect, Vec<TextLine>),
    /// Dots of one diameter.
    Dots(Vec<Point>, f32),
    /// Separate curves or, where the role has a fill, the pieces of one outline.
    Curves(Vec<Curve>),
}

/// One thing in a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// Names the mark from scene to scene. A hypothesis is named by its text, so it outlasts edits.
    pub key: String,
    /// What it stands for, which decides how it looks.
    pub role: Role,
    /// Its shape and place.
    pub figure: Figure,
    /// The hypothesis that it shows, with that in notation.
    pub hypothesis: Option<(Hypothesis, String)>,
}

impl Mark {
    pub(super) fn new(key: String, role: Role, figure: Figure) -> Mark {
        Mark { key, role, figure, hypothesis: None }
    }

    pub(super) fn dots(role: Role, points: Vec<Point>, diameter: f32) -> Mark {
        Mark::new(format!("{role:?}"), role, Figure::Dots(points, diameter))
    }

    pub(super) fn curves(role: Role, curves: Vec<Curve>) -> Mark {
        Mark::new(format!("{role:?}"), role, Figure::Curves(curves))
    }

    pub(super) fn shape(key: String, role: Role, frame: Rect) -> Mark {
        Mark::new(key, role, Figure::Box(frame, Vec::new()))
    }

    /// The box of a mark that is one.
    pub fn frame(&self) -> Option<Rect> {
        if let Figure::Box(frame, _) = self.figure { Some(frame) } else { None }
    }

    /// Whether two marks are drawn alike, but for where a box stands.
    pub fn looks_like(&self, other: &Mark) -> bool {
        self.role == other.role
            && match (&self.figure, &other.figure) {
                (Figure::Box(_, lines), Figure::Box(_, others)) => lines == others,
                (figure, other) => figure == other,
            }
    }

    pub(super) fn move_points(&mut self, change: impl Fn(Point) -> Point) {
        match &mut self.figure {
            Figure::Box(frame, _) => frame.centre = change(frame.centre),
            Figure::Dots(points, _) => points.iter_mut().for_each(|point| *point = change(*point)),
            Figure::Curves(curves) => {
                curves.iter_mut().for_each(|curve| curve.0 = curve.0.map(&change))
            }
        }
    }

    /// What makes two marks the same thing: a box's key, and for dots and curves also their places.
    pub(super) fn identity(&self) -> String {
        let digest = |points: &mut dyn Iterator<Item = &Point>| {
            let bits: Vec<[u32; 2]> =
                points.map(|point| [point.x, point.y].map(f32::to_bits)).collect();
            format!("{}#{}", self.key, FxBuildHasher.hash_one(&bits))
        };
        match &self.figure {
            Figure::Box(..) => self.key.clone(),
            Figure::Dots(points, _) => digest(&mut points.iter()),
            Figure::Curves(curves) => digest(&mut curves.iter().flat_map(|curve| &curve.0)),
        }
    }
}

/// A picture of one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Which picture it is.
    pub picture: Picture,
    /// Its width and height.
    pub size: Point,
    /// What to draw, in any order: see [`Self::back_to_front`].
    pub marks: Vec<Mark>,
    /// Each hypothesis that is drawn as a dot, with its place.
    pub dots: Vec<(Rc<Hypothesis>, Point)>,
    /// The pairs of hypotheses that are joined by an edge, the more general first.
    pub edges: Vec<(Hypothesis, Hypothesis)>,
    /// What the colours mean.
    pub legend: Vec<(Role, &'static str)>,
    /// Where the instances lie, if the scene has the plane.
    pub plane: Option<Plane>,
}

impl Scene {
    pub(super) fn new(size: Point, marks: Vec<Mark>) -> Scene {
        let (dots, edges, legend, plane) = Default::default();
        Scene { picture: Picture::Instances, size, marks, dots, edges, legend, plane }
    }

    /// The marks in the order in which they are drawn.
    pub fn back_to_front(&self) -> Vec<&Mark> {
        let mut marks: Vec<&Mark> = self.marks.iter().collect();
        marks.sort_by_cached_key(|mark| mark.role as usize);
        marks
    }

    /// The scene with its legend drawn underneath, for a figure that stands alone.
    pub fn with_legend(mut self) -> Scene {
        let item = |&(role, meaning): &(Role, &str)| {
            let size = Point::at(10.0, 10.0);
            let swatch = Block {
                marks: vec![Mark::shape(
                    String::new(),
                    role,
                    Rect { centre: Point::default(), size },
                )],
                size,
            };
            Block::row(vec![swatch, Block::text(Role::Note, meaning, self.size.x)], 4.0)
        };
        let legend = Block::flow(self.legend.iter().map(item).collect(), self.size.x);
        self.size.y += legend.size.y + 8.0;
        let centre = Point::at(self.size.x / 2.0, self.size.y - 4.0 - legend.size.y / 2.0);
        self.marks.extend(legend.at(centre));
        self
    }

    fn move_points(&mut self, change: impl Fn(Point) -> Point) {
        self.marks.iter_mut().for_each(|mark| mark.move_points(&change));
        self.dots.iter_mut().for_each(|(_, place)| *place = change(*place));
    }

    pub(super) fn turn_over(&mut self) {
        let height = self.size.y;
        self.move_points(|point| Point::at(point.x, height - point.y));
    }

    /// Takes in another scene, with its top left corner at `corner`.
    pub(super) fn add(&mut self, mut other: Scene, corner: Point) {
        other.move_points(|point| point.plus(corner));
        self.size = Point::at(
            self.size.x.max(corner.x + other.size.x),
            self.size.y.max(corner.y + other.size.y),
        );
        self.marks.append(&mut other.marks);
        self.dots.append(&mut other.dots);
        self.edges.append(&mut other.edges);
        self.legend.append(&mut other.legend);
    }

    fn labels(&self) -> impl Iterator<Item = (&Hypothesis, Rect)> {
        self.marks.iter().filter_map(|mark| Some((&mark.hypothesis.as_ref()?.0, mark.frame()?)))
    }

    /// The box of the first label that shows a hypothesis.
    pub fn label_of(&self, h: &Hypothesis) -> Option<Rect> {
        self.labels().find(|(shown, _)| *shown == h).map(|(_, frame)| frame)
    }

    /// The hypothesis whose label or dot is at a point.
    pub fn hypothesis_at(&self, point: Point) -> Option<&Hypothesis> {
        let label = self
            .labels()
            .find(|(_, frame)| frame.overlaps(Rect::between(point, point)))
            .map(|(h, _)| h);
        let dot =
            || self.dots.iter().min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)));
        label.or_else(|| {
            dot().filter(|(_, place)| place.distance(point) <= REACH).map(|(h, _)| &**h)
        })
    }

    /// Marks to draw over the scene, which light a hypothesis and its neighbours.
    pub fn highlight(&self, language: &Language, h: &Hypothesis) -> Vec<Mark> {
        let beside = |other: &Hypothesis| {
            language.is_right_above(other, h) || language.is_right_above(h, other)
        };
        let ring = |role, frame: Rect| {
            Mark::shape(
                String::new(),
                role,
                Rect { size: frame.size.plus(Point::at(6.0, 6.0)), ..frame },
            )
        };
        let mut marks = Vec::new();
        if let Some(&(_, own)) = self.dots.iter().find(|(shown, _)| **shown == *h) {
            let places: Vec<Point> = self
                .dots
                .iter()
                .filter(|(other, _)| beside(other))
                .map(|&(_, place)| place)
                .collect();
            marks.push(Mark::curves(
                Role::LitEdge,
                places.iter().map(|&place| Curve::straight(own, place)).collect(),
            ));
            marks.push(Mark::dots(Role::LitDot, places, 5.0));
            marks.push(ring(Role::Lit, Rect { centre: own, size: Point::at(7.0, 7.0) }));
        }
        let edges = self.edges.iter().filter(|(above, below)| above == h || below == h);
        let curves = edges
            .filter_map(|(above, below)| Some(link(self.label_of(above)?, self.label_of(below)?)));
        marks.push(Mark::curves(Role::LitEdge, curves.collect()));
        for (shown, frame) in self.labels() {
            marks.extend(
                (shown == h)
                    .then(|| ring(Role::Lit, frame))
                    .or_else(|| beside(shown).then(|| ring(Role::LitEdge, frame))),
            );
        }
        marks
    }
}

/// A curve from one box to the facing side of another, above or below it.
pub(super) fn link(from: Rect, to: Rect) -> Curve {
    if from.centre.y < to.centre.y {
        Curve::upright(from.bottom(), to.top())
    } else {
        Curve::upright(from.top(), to.bottom())
    }
}
