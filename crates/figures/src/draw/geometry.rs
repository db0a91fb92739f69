//! Points, boxes and curves.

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

    pub(crate) fn plus(self, other: Point) -> Point {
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

    /// The top left corner, and the bottom right.
    pub fn corners(self) -> [Point; 2] {
        [-0.5, 0.5].map(|half| self.centre.plus(Point::at(half * self.size.x, half * self.size.y)))
    }

    pub(super) fn top(self) -> Point {
        self.centre.plus(Point::at(0.0, -self.size.y / 2.0))
    }

    pub(super) fn bottom(self) -> Point {
        self.centre.plus(Point::at(0.0, self.size.y / 2.0))
    }

    /// Whether a point is inside.
    pub fn contains(self, point: Point) -> bool {
        self.overlaps(Rect::between(point, point))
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

    /// A straight line.
    pub fn straight(from: Point, to: Point) -> Curve {
        Curve([from, from, to, to])
    }

    /// The four quarters of an ellipse.
    pub(super) fn ellipse(centre: Point, radii: Point) -> [Curve; 4] {
        /// How far out the control points lie, for a curve to be nearly a quarter circle.
        const PULL: f32 = 0.5523;
        let at = |x: f32, y: f32| centre.plus(Point::at(x * radii.x, y * radii.y));
        [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(|(x, y)| {
            Curve([
                at(x, y),
                at(x - PULL * y, y + PULL * x),
                at(PULL * x - y, PULL * y + x),
                at(-y, x),
            ])
        })
    }

    /// The corners of an arrowhead at the end of an upright curve.
    pub fn arrowhead(self) -> [Point; 3] {
        let Curve([from, .., tip]) = self;
        let back = 8.0_f32.copysign(from.y - tip.y);
        [tip, tip.plus(Point::at(-4.0, back)), tip.plus(Point::at(4.0, back))]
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
