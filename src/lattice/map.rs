//! The whole lattice in miniature, beside a diagram of what is left of it.

use super::block::Block;
use super::cast::Cast;
use super::{Census, Mark, Point, Rect, Request, Role, Scene};
use crate::explain::words;

const SIZE: Point = Point::at(132.0, 84.0);

/// Puts the map in a free corner of the scene or, failing that, below it.
pub(super) fn add(scene: &mut Scene, request: &Request, cast: &Cast, census: &Census) {
    let caption = format!("all {}", words::count(&cast.language.size()));
    let parts = vec![dots(request, cast, census), Block::text(Role::Note, &caption, SIZE.x)];
    let map = Block::column(parts, 0.0).on("map".into(), Role::Frame, Point::at(7.0, 5.0));

    let (left, top) = (map.size.x / 2.0 + 2.0, map.size.y / 2.0 + 2.0);
    let (right, bottom) = (scene.size.x - left, scene.size.y - top);
    let corners = [Point::at(right, bottom), Point::at(right, top), Point::at(left, bottom)];
    let is_free = |&centre: &Point| {
        let wanted = Rect { centre, size: map.size };
        !scene.marks.iter().filter_map(Mark::frame).any(|frame| frame.overlaps(wanted))
    };
    let below = Point::at(right, scene.size.y + map.size.y / 2.0);
    let centre = corners.into_iter().find(is_free).unwrap_or(below);
    scene.size.y = scene.size.y.max(centre.y + top);
    for mut mark in map.at(centre) {
        // Named by its place, the map never glides across the picture.
        mark.key = format!("{} {} {}", mark.key, centre.x as u32, centre.y as u32);
        scene.marks.push(mark);
    }
}

fn dots(request: &Request, cast: &Cast, census: &Census) -> Block {
    let widest = census.layers.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let step = SIZE.y / census.layers.len() as f32;
    let pitch = (SIZE.x * step * 0.55 / widest).sqrt().min(4.0);
    let centre = |layer: usize| Point::at(0.0, (layer as f32 + 0.5) * step - SIZE.y / 2.0);
    let centres: Vec<Point> = (0..census.layers.len()).map(centre).collect();
    let places = census.places(&census.rows((SIZE.x / pitch) as usize), pitch, &centres);
    Block { marks: census.marks(request, cast, &places, pitch * 1.3), size: SIZE }
}
