//! Pictures are true to the lattice and legible, and motion goes where it should.

use std::rc::Rc;

use proptest::prelude::*;
use version_space::document::{Picture, Top};
use version_space::import::EXAMPLES;
use version_space::lattice::{Figure, Motion, Point, Rect, Role, Scene};
use version_space::session::{Action, Session, Work};
use version_space::{Document, Example};

use crate::oracle::Oracle;
use crate::problem::problems;
use crate::{for_all, sorted};

const PICTURES: [Picture; 4] =
    [Picture::Whole, Picture::VersionSpace, Picture::Layers, Picture::Instances];

pub fn session(document: Document) -> Session {
    Session::new(Work { document: Rc::new(document), id: 0, own: false }).unwrap()
}

fn scene_after(session: &mut Session, actions: impl IntoIterator<Item = Action>) -> Rc<Scene> {
    actions.into_iter().for_each(|action| session.apply(action));
    session.scene().clone()
}

fn assert_legible(scene: &Scene) {
    let labels = scene.marks.iter().filter_map(|mark| match &mark.figure {
        Figure::Box(frame, lines) if !lines.is_empty() && !mark.key.starts_with("point") => {
            Some((&mark.key, *frame))
        }
        _ => None,
    });
    let labels: Vec<(&String, Rect)> = labels.collect();
    for (n, &(key, frame @ Rect { centre, size })) in labels.iter().enumerate() {
        let inside =
            |at: f32, own: f32, all: f32| at - own / 2.0 >= -0.5 && at + own / 2.0 <= all + 0.5;
        assert!(
            inside(centre.x, size.x, scene.size.x) && inside(centre.y, size.y, scene.size.y),
            "{key} is clipped in {:?}",
            scene.picture
        );
        let inner = Rect { size: Point::at(size.x - 0.5, size.y - 0.5), ..frame };
        assert_eq!(
            labels[..n].iter().find(|(_, other)| other.overlaps(inner)),
            None,
            "{key} overlaps in {:?}",
            scene.picture
        );
    }
}

#[test]
fn the_edges_are_exactly_the_neighbour_pairs() {
    for_all(150, (problems(), 0..9_usize), |(problem, step)| {
        let mut session = session(problem.document());
        let step = step.min(problem.rows.len());
        let scene = scene_after(
            &mut session,
            [Action::Step(step), Action::Picture(Some(Picture::VersionSpace))],
        );
        let oracle = Oracle::new(&problem, &session.lesson);
        let space = oracle.fitting(0..step);
        if !(1..=120).contains(&space.len()) {
            return;
        }
        let neighbours = space.iter().flat_map(|g| {
            let below: Vec<_> =
                space.iter().filter(|h| oracle.is_more_general(g, h)).cloned().collect();
            oracle.maximal(&below).into_iter().map(|h| (g.clone(), h))
        });
        assert_eq!(sorted(scene.edges.clone()), sorted(neighbours));
        assert!(space.iter().all(|h| scene.label_of(h).is_some()));
        let shown = |role| {
            sorted(
                scene
                    .marks
                    .iter()
                    .filter(|mark| mark.role == role)
                    .map(|mark| mark.hypothesis.clone().unwrap().0),
            )
        };
        assert_eq!(
            (shown(Role::General), shown(Role::Specific)),
            (oracle.maximal(&space), oracle.minimal(&space))
        );
    });
}

#[test]
fn the_dots_that_still_fit_are_the_version_space() {
    for_all(100, (problems(), 0..9_usize), |(problem, step)| {
        let mut session = session(problem.document());
        let step = step.min(problem.rows.len());
        let scene =
            scene_after(&mut session, [Action::Step(step), Action::Picture(Some(Picture::Whole))]);
        let alive = scene
            .marks
            .iter()
            .filter(|mark| matches!(mark.role, Role::DotFits | Role::DotYes | Role::DotNo));
        let places: Vec<Point> = alive
            .flat_map(|mark| {
                if let Figure::Dots(points, _) = &mark.figure { points.clone() } else { Vec::new() }
            })
            .collect();
        let lit = scene
            .dots
            .iter()
            .filter(|(_, place)| places.contains(place))
            .map(|(h, _)| (**h).clone());
        assert_eq!(sorted(lit), Oracle::new(&problem, &session.lesson).fitting(0..step));
    });
}

#[test]
fn no_label_overlaps_or_is_clipped_in_any_picture_or_phase() {
    for_all(
        150,
        (problems(), 0..9_usize, 280..1_300_u16, any::<[bool; 2]>()),
        |(problem, step, width, [find_s, flipped])| {
            let mut session = session(problem.document());
            session.apply(Action::Room(Point::at(width.into(), 520.0)));
            session.apply(Action::Top(if flipped { Top::Specific } else { Top::General }));
            session.apply(Action::Algorithm(if find_s {
                version_space::document::Algorithm::FindS
            } else {
                Default::default()
            }));
            session.apply(Action::Step(step));
            for (picture, phase) in
                PICTURES.into_iter().flat_map(|picture| (0..5).map(move |phase| (picture, phase)))
            {
                assert_legible(&scene_after(
                    &mut session,
                    [Action::Picture(Some(picture)), Action::Phase(Some(phase))],
                ));
            }
        },
    );
}

#[test]
fn stepping_moves_no_dot() {
    for (example, room) in EXAMPLES.iter().flat_map(|example| {
        [(example, Point::at(870.0, 700.0)), (example, Point::at(322.0, 420.0))]
    }) {
        let mut session = session(example.document());
        let first =
            scene_after(&mut session, [Action::Room(room), Action::Picture(Some(Picture::Whole))]);
        for step in 1..=session.document().rows() {
            let scene = scene_after(&mut session, [Action::Step(step)]);
            assert!(scene.dots == first.dots, "{} at step {step} in {room:?}", example.id);
            assert_legible(&scene);
        }
    }
}

#[test]
fn the_successors_of_a_member_of_g_descend_from_where_it_stood() {
    let mut session = session(Example::named("enjoy-sport").unwrap().document());
    let [before, after] = [2, 3].map(|step| scene_after(&mut session, [Action::Step(step)]));
    let motion = Motion::default().then(1.0, &before).then(1.0, &after);
    let places = |motion: &Motion, time| {
        let members = motion
            .at(time)
            .into_iter()
            .filter(|pose| pose.mark.role == Role::General && !pose.leaving);
        members.map(|pose| pose.frame.centre).collect::<Vec<_>>()
    };
    let stood = before.label_of(&session.lesson.language().anything()).unwrap().centre;
    assert_eq!(places(&motion, 0.0), [stood; 3]);
    assert!(
        places(&motion, 0.6)
            .iter()
            .zip(places(&motion, 1.0))
            .all(|(now, end)| stood.y < now.y && now.y < end.y)
    );
    // Interrupted, it goes on from where it is.
    assert_eq!(places(&motion.then(0.6, &after), 0.0), places(&motion, 0.6));
}

#[test]
fn the_plane_gives_back_the_values_at_its_points() {
    let mut session = session(Example::named("rectangles").unwrap().document());
    let scene = scene_after(&mut session, [Action::Step(8)]);
    let plane = scene.plane.as_ref().unwrap();
    assert_eq!(plane.slots_at(plane.place([9, 4])), [9, 4]);
    assert_eq!(plane.row_at(plane.place([9, 4])).map(|row| row.number()), Some(8));
    let s = scene
        .marks
        .iter()
        .find(|mark| mark.role == Role::RegionS)
        .and_then(|mark| mark.frame())
        .unwrap();
    let inside = |slots| s.overlaps(Rect { centre: plane.place(slots), size: Point::default() });
    assert_eq!([[4, 3], [6, 5], [3, 4], [5, 6]].map(inside), [true, true, false, false]);
}
