//! A step as a scene: places, labels and fates, with no DOM.
//!
//! A scene is a list of keyed [`Mark`]s. The page, the SVG export and the TikZ export each draw
//! that list, and [`Motion`] glides between two of them.

mod bands;
mod block;
mod camera;
mod cast;
mod collapse;
mod diagram;
mod dots;
mod geometry;
mod instances;
mod layers;
mod map;
mod mark;
mod motion;
mod order;
mod path;
mod plane;
mod points;
mod scene;
mod style;
mod text;
mod whole;

pub use camera::Camera;
pub use dots::Census;
pub use geometry::{Curve, Point, Rect};
pub use mark::{Figure, Mark};
pub use motion::{Motion, Pose};
pub use plane::Plane;
pub use scene::Scene;
pub use style::{Ink, Role, Style};
pub use text::{LINE_HEIGHT, TextLine, width as text_width};

use crate::document::{Algorithm, Picture, Top, View};
use crate::explain::{Explanation, phase};
use crate::language::{Hypothesis, Kind};
use crate::learn::Lesson;
use cast::Cast;

/// The most hypotheses that are drawn with labels.
pub const MAX_LABELLED: usize = 120;
/// The page prefers labels while each has this much width; past that, dots tell more.
const WIDTH_PER_LABEL: f32 = 20.0;
/// The plane stands beside the lattice from this width up, and above it below.
const SIDE_BY_SIDE: f32 = 640.0;

/// What to draw.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The table.
    pub lesson: &'a Lesson,
    /// Its whole lattice, if that is small enough to draw.
    pub census: Option<&'a Census>,
    /// The step, the algorithm and the choice of picture.
    pub view: &'a View,
    /// What the step's row did under Candidate Elimination, if that is to be shown.
    pub explanation: Option<&'a Explanation>,
    /// The phase of the step, if it is being walked.
    pub phase: Option<usize>,
    /// An instance whose yes and no camps to colour.
    pub camps: Option<&'a Hypothesis>,
    /// The width to keep to, and the height to aim for.
    pub room: Point,
}

impl Request<'_> {
    /// The step whose version space is drawn: until a walk reaches its last phase, the one before.
    pub fn step(&self) -> usize {
        let midway = self.view.algorithm != Algorithm::FindS
            && self.phase.is_some_and(|phase| phase < phase::PRUNE);
        self.view.step.saturating_sub(usize::from(midway))
    }

    /// Whether a picture can show the version space after `step`.
    pub fn can_show(&self, picture: Picture, step: usize) -> bool {
        match picture {
            Picture::Whole => self.census.is_some(),
            Picture::VersionSpace => {
                self.view.algorithm == Algorithm::FindS || self.has_at_most(MAX_LABELLED, step)
            }
            Picture::Layers => true,
            Picture::Instances => self.lesson.language().attributes.len() > 1,
        }
    }

    fn has_at_most(&self, limit: usize, step: usize) -> bool {
        self.lesson.size(step).get().is_some_and(|size| size <= limit.into())
    }

    /// The picture of the lattice that tells most.
    fn best_lattice(&self, step: usize) -> Picture {
        let few = self.view.algorithm != Algorithm::FindS
            && self.has_at_most((self.room.x / WIDTH_PER_LABEL) as usize, step);
        match (self.census.is_some() && !few, self.can_show(Picture::VersionSpace, step)) {
            (true, _) => Picture::Whole,
            (_, true) => Picture::VersionSpace,
            _ => Picture::Layers,
        }
    }

    /// Lays out the scene: the picture that the user picked if it can show this step, or the best.
    pub fn scene(&self) -> Scene {
        let cast = Cast::of(self);
        let ranges =
            self.lesson.language().attributes.iter().filter(|a| a.kind == Kind::Range).count();
        let picked = self.view.picture.filter(|&picture| self.can_show(picture, cast.step));
        match picked.or((ranges > 1).then_some(Picture::Instances)) {
            Some(Picture::Instances) => self.with_plane(&cast),
            picture => self.lattice(picture, &cast),
        }
    }

    fn lattice(&self, picked: Option<Picture>, cast: &Cast) -> Scene {
        let picture = picked.unwrap_or_else(|| self.best_lattice(cast.step));
        let find_s = self.view.algorithm == Algorithm::FindS;
        let conflict = self.lesson.conflict().filter(|_| cast.specific.is_none());
        let mut scene = match (picture, self.census, conflict) {
            (Picture::Whole, Some(census), _) if conflict.is_none() || picked.is_some() => {
                whole::draw(self, cast, census)
            }
            (.., Some(conflict)) => collapse::draw(self, conflict),
            (Picture::VersionSpace, ..) if find_s => path::draw(self, cast),
            (Picture::VersionSpace, ..) => diagram::draw(self, cast),
            _ => layers::draw(self, cast),
        };
        if self.view.top == Top::Specific {
            scene.turn_over();
        }
        Scene { picture, ..scene }
    }

    fn with_plane(&self, cast: &Cast) -> Scene {
        let beside = self.room.x >= SIDE_BY_SIDE;
        let width = if beside { (self.room.x * 0.52).min(self.room.y) } else { self.room.x };
        let mut scene = instances::draw(
            self,
            cast,
            Point::at(width, if beside { self.room.y } else { width.min(self.room.y) }),
        );
        let (room, corner) = if beside {
            (Point::at(self.room.x - width, self.room.y), Point::at(width, 0.0))
        } else {
            (self.room, Point::at(0.0, scene.size.y))
        };
        // These two keep to their room at every step, so the plane holds still under the pointer.
        let steady = cast
            .specific
            .as_ref()
            .map(|_| if self.census.is_some() { Picture::Whole } else { Picture::Layers });
        scene.add(Request { room, ..*self }.lattice(steady, cast), corner);
        scene
    }
}
