//! The hypotheses that Find-S has climbed through, each with its label.

use super::block::Block;
use super::cast::Cast;
use super::geometry::link;
use super::{Mark, Request, Role, Scene};

pub(super) fn draw(request: &Request, cast: &Cast) -> Scene {
    let language = request.lesson.language();
    let limit = request.room.x - 12.0;
    let tiers = cast.path.iter().rev().enumerate().map(|(n, (row, h))| {
        let label = if n == 0 {
            cast.specific_band(limit)
        } else {
            Block::hypothesis(Role::Member, language, h, limit)
        };
        label.with_note(
            Block::text(
                Role::Note,
                &row.map_or("the start".into(), |row| format!("after row {row}")),
                limit,
            ),
            limit,
            true,
        )
    });
    let still_to_climb = cast.specific.as_ref().map_or(0, |h| language.depth(h).min(4));
    let (marks, size) =
        Block::tiers(tiers.collect(), request.room, 30.0, (still_to_climb as f32, 0.0));
    let mut scene = Scene::new(size, marks);
    let climbs = cast
        .path
        .windows(2)
        .filter_map(|pair| Some(link(scene.label_of(&pair[0].1)?, scene.label_of(&pair[1].1)?)));
    scene.marks.push(Mark::curves(Role::ArrowS, climbs.collect()));
    scene
}
