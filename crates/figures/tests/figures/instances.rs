//! The instance map is true to the sets that hypotheses cover, and the plane owns up to its shadows.

use proptest::prelude::*;
use version_space::document::{Algorithm, Picture, View};
use version_space::import::EXAMPLES;
use version_space::{HypothesisSpace, Lesson};
use version_space_figures::draw::{Curve, FIGURE, Mark, Motion, Point, Role, Scene, Shape};
use version_space_figures::export::{svg, tikz};
use version_space_oracle::{Oracle, example, for_all, lesson, problems};

use crate::scenes::{assert_legible, scene, view};

const PHONE: Point = Point::at(322.0, 420.0);

fn map_at(lesson: &Lesson, step: usize) -> Scene {
    scene(lesson, &view(step, Some(Picture::Instances)), None, FIGURE)
}

/// The middle of each cell, by the number of its instance.
fn centres(scene: &Scene) -> Vec<Point> {
    let map = scene.map.as_ref().unwrap();
    (0..map.instances.len()).map(|cell| map.grid.frame_of(cell).centre).collect()
}

/// For each cell, whether it is in one of these boxes or within these lines.
fn enclosed<'a>(scene: &Scene, outline: impl Iterator<Item = &'a Mark> + Clone) -> Vec<bool> {
    let encloses = |mark: &Mark, at: Point| match &mark.shape {
        Shape::Curves(lines) => {
            let crosses = |Curve([a, .., b]): &&Curve| a.x > at.x && (a.y < at.y) != (b.y < at.y);
            lines.iter().filter(crosses).count() % 2 == 1
        }
        _ => mark.frame().unwrap().contains(at),
    };
    centres(scene).into_iter().map(|at| outline.clone().any(|mark| encloses(mark, at))).collect()
}

fn marks(scene: &Scene, role: Role) -> impl Iterator<Item = &Mark> + Clone {
    scene.marks.iter().filter(move |mark| mark.role == role)
}

/// The role and the text of the one tile at a place.
fn tile(scene: &Scene, at: Point) -> (Role, &str) {
    let found = scene.marks.iter().filter_map(|mark| match &mark.shape {
        Shape::Tiles { centres, text, .. } if centres.contains(&at) => Some((mark.role, &**text)),
        _ => None,
    });
    let found: Vec<_> = found.collect();
    assert_eq!(found.len(), 1);
    found[0]
}

/// One positive row, then a negative one that differs from it on each group of attributes.
fn differing_on(groups: &[std::ops::Range<usize>]) -> Lesson {
    let width = groups.last().unwrap().end;
    let line =
        |cell: &dyn Fn(usize) -> String| (0..width).map(|n| cell(n) + ",").collect::<String>();
    let mut text = line(&|n| format!("A{n}")) + "Label\n" + &line(&|_| "a".into()) + "Yes\n";
    for group in groups {
        text += &(line(&|n| if group.contains(&n) { "b" } else { "a" }.into()) + "No\n");
    }
    lesson(&text, "{}")
}

#[test]
fn each_outline_encloses_exactly_the_instances_that_its_hypothesis_covers() {
    for_all(200, (problems(), 0..9_usize, any::<bool>()), |(problem, step, on_phone)| {
        let (lesson, step) = (problem.lesson(), step.min(problem.rows.len()));
        let room = if on_phone { PHONE } else { FIGURE };
        let scene = scene(&lesson, &view(step, Some(Picture::Instances)), None, room);
        if scene.plane.is_some() {
            return;
        }
        let (oracle, language) = (Oracle::new(&problem, &lesson), lesson.language());
        let instances = problem.instances();
        let covered = |some: &[_]| {
            Vec::from_iter(instances.iter().map(|x| some.iter().any(|h| oracle.covers(h, x))))
        };
        for h in oracle.all() {
            let outline = scene.map.as_ref().unwrap().outline(language, h, Role::Pointed);
            assert_eq!(enclosed(&scene, outline.iter()), covered(std::slice::from_ref(h)));
        }
        let (specific, general) = (oracle.minimal(&oracle.fitting(0..step)), oracle.general(step));
        assert_eq!(enclosed(&scene, marks(&scene, Role::OutlineS)), covered(&specific));
        assert_eq!(enclosed(&scene, marks(&scene, Role::OutlineG)), covered(&general));
        if scene.legend().any(|(_, meaning)| meaning == "G") {
            for g in general {
                let name = language.write(&g);
                let own = marks(&scene, Role::OutlineG).filter(|mark| mark.key.contains(&name));
                assert_eq!(enclosed(&scene, own), covered(&[g]));
            }
        }
    });
}

#[test]
fn the_shade_of_each_cell_is_its_vote() {
    for_all(200, (problems(), 0..9_usize), |(problem, step)| {
        let (lesson, step) = (problem.lesson(), step.min(problem.rows.len()));
        let scene = map_at(&lesson, step);
        if scene.plane.is_some() {
            return;
        }
        let oracle = Oracle::new(&problem, &lesson);
        let space = oracle.fitting(0..step);
        for (x, centre) in problem.instances().iter().zip(centres(&scene)) {
            let (yes, all) = (space.iter().filter(|h| oracle.covers(h, x)).count(), space.len());
            let shade = match (yes, all - yes) {
                (0, 0) => Role::CellUnknown,
                (0, _) => Role::CellNo,
                (_, 0) => Role::CellYes,
                _ => Role::SPLITS[5 * yes / all],
            };
            let (role, text) = tile(&scene, centre);
            assert_eq!(role, shade);
            assert!(["", &format!("{yes}/{all}")].contains(&text), "{text} for {yes} of {all}");
        }
    });
}

#[test]
fn each_cell_lies_under_and_beside_the_names_of_its_values() {
    let lesson = example("enjoy-sport");
    let scene = map_at(&lesson, 4);
    let instances = &scene.map.as_ref().unwrap().instances;
    for (cell, centre) in centres(&scene).into_iter().enumerate() {
        let nearest = |band: String, along: fn(Point) -> f32| {
            let away = |mark: &&Mark| (along(mark.frame().unwrap().centre) - along(centre)).abs();
            let labels = scene.marks.iter().filter(|mark| mark.key.starts_with(&band));
            let Shape::Box(_, lines) = &labels.min_by(|a, b| away(a).total_cmp(&away(b)))?.shape
            else {
                return None;
            };
            Some(lines[0].text.clone())
        };
        let above = (0..6).filter_map(|depth| nearest(format!("across {depth} "), |at| at.x));
        let beside = (0..6).filter_map(|depth| nearest(format!("down {depth} "), |at| at.y));
        let mut named: Vec<String> = above.chain(beside).collect();
        let values = lesson.language().attributes().iter().zip(instances.values(cell));
        let mut own: Vec<String> =
            values.map(|(attribute, value)| attribute.spell(value)).collect();
        named.sort();
        own.sort();
        assert_eq!(named, own);
    }
}

#[test]
fn the_exports_have_the_heading_and_each_vote_as_a_text_of_its_own() {
    let figure = map_at(&example("enjoy-sport"), 4).with_legend();
    for (file, vote) in [(svg::file(&figure), ">3/6</text>"), (tikz(&figure), "{3/6}")] {
        assert_eq!(file.matches(vote).count(), 8);
        assert!(file.contains("8 are a sure yes"));
    }
}

#[test]
fn a_scattered_set_and_a_large_g_get_one_border() {
    let lesson = differing_on(&[0..2, 2..7, 7..12]);
    let (scene, language) = (map_at(&lesson, 4), lesson.language());
    let map = scene.map.as_ref().unwrap();
    let general = lesson.up_to(4).general().members;
    assert_eq!(general.len(), 50);
    let covered = |some: &[_]| {
        let all = (0..4_096).map(|cell| map.instances.instance(cell));
        Vec::from_iter(all.map(|x| some.iter().any(|h| language.covers(h, &x))))
    };
    assert_eq!(marks(&scene, Role::OutlineG).count(), 1);
    assert_eq!(enclosed(&scene, marks(&scene, Role::OutlineG)), covered(&general));
    let scattered = map.outline(language, &general[49], Role::Pinned);
    assert_eq!(enclosed(&scene, scattered.iter()), covered(&general[49..]));
    assert_legible(&scene);
}

#[test]
fn no_row_is_drawn_inside_what_excludes_it() {
    for_all(200, problems(), |problem| {
        let scene = map_at(&problem.lesson(), problem.rows.len());
        for row in marks(&scene, Role::RowNo).filter_map(Mark::frame) {
            let cell = scene.map.as_ref().unwrap().grid.cell_at(row.centre).unwrap();
            assert!(!enclosed(&scene, marks(&scene, Role::OutlineG))[cell]);
        }
    });
    let scene = map_at(&example("enjoy-sport"), 4);
    assert_eq!([Role::RowYes, Role::RowNo].map(|role| marks(&scene, role).count()), [3, 1]);
}

#[test]
fn a_shadow_is_called_that_of_g_only_if_all_of_g_casts_it() {
    for (step, name) in [(2, "shadow of G"), (3, "shadow of G's first members")] {
        let scene = map_at(&differing_on(&[0..1, 1..14]), step);
        assert!(scene.legend().any(|(_, meaning)| meaning == name), "{name}");
    }
}

#[test]
fn all_the_members_that_a_row_drops_are_counted() {
    let lesson = differing_on(&[0..40, 40..41]);
    let file =
        svg::file(&scene(&lesson, &view(3, Some(Picture::Layers)), None, Point::at(900.0, 900.0)));
    assert!(file.contains("and 38 more: each covers negative row 3"));
}

#[test]
fn a_row_in_a_shadow_is_marked_as_outside() {
    let scene = map_at(&differing_on(&[0..1, 1..14]), 3);
    let keys = |role| Vec::from_iter(marks(&scene, role).map(|mark| mark.key.as_str()));
    assert_eq!(keys(Role::No), ["point 2"]);
    assert_eq!(keys(Role::Behind), ["point 3"]);
}

#[test]
fn stepping_moves_no_cell_and_never_scales_the_map() {
    for example in EXAMPLES.iter().filter(|example| example.id != "rectangles") {
        let lesson = Lesson::new(example.document().table().unwrap());
        for (room, algorithm) in [FIGURE, PHONE]
            .into_iter()
            .flat_map(|room| [(room, Algorithm::FindS), (room, Algorithm::CandidateElimination)])
        {
            let at = |step| {
                let view = View { algorithm, ..view(step, Some(Picture::Instances)) };
                scene(&lesson, &view, None, room)
            };
            for step in 1..=lesson.table().steps() {
                let scene = at(step);
                assert_eq!(centres(&scene), centres(&at(0)), "{} at step {step}", example.id);
                assert_eq!(scene.size.x.round(), room.x, "{} at step {step}", example.id);
                assert_legible(&scene);
            }
        }
    }
}

#[test]
fn s_ends_as_one_block_but_in_practice_the_layout_tells_nothing() {
    let ending = |last: &str| {
        let rows = "A,B,C,D,Label\na,a,a,a,Yes\nb,b,b,b,No\n";
        lesson(&format!("{rows}{last},Yes"), "{}")
    };
    let [one, other] = ["a,a,b,b", "b,b,a,a"].map(ending);
    for lesson in [&one, &other] {
        assert_eq!(marks(&map_at(lesson, 3), Role::OutlineS).count(), 1);
    }
    let practising = View { practice: true, ..view(1, Some(Picture::Instances)) };
    let layout = |lesson| centres(&scene(lesson, &practising, None, FIGURE));
    assert_eq!(layout(&one), layout(&other));
}

#[test]
fn the_outline_of_s_grows_out_of_the_one_before() {
    let lesson = example("enjoy-sport");
    let [before, after] = [3, 4].map(|step| map_at(&lesson, step));
    let motion = Motion::default().then(1.0, &before).then(1.0, &after);
    let start = motion.at(0.0).into_iter().find(|p| p.mark.role == Role::OutlineS && !p.leaving);
    let stood: Vec<_> = marks(&before, Role::OutlineS).filter_map(Mark::frame).collect();
    assert!(stood.contains(&start.unwrap().frame));
}
