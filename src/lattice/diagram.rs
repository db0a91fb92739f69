//! The version space as a diagram: a label for each hypothesis, and an edge between neighbours.

use tiny_sort::stable::sort;

use super::block::Block;
use super::camera::LEAST_FIT;
use super::cast::Cast;
use super::dots::small_map;
use super::geometry::link;
use super::order::{grouped, untangle};
use super::{MAX_LABELLED, Mark, Point, Rect, Request, Role, Scene};
use crate::explain::words;
use crate::language::Hypothesis;
use crate::learn::find_s_path;

/// Past this many terms in all, labels leave out those that every hypothesis left has.
const MAX_TERMS: usize = 60;
const SHARED: &str = "…";
const MAP: Point = Point::at(132.0, 84.0);

pub(super) fn draw(request: &Request, cast: &Cast) -> Scene {
    let language = request.lesson.language();
    let mut members = request.lesson.space(cast.step).members(MAX_LABELLED);
    sort(&mut members);
    let mut layers = grouped(0..members.len(), |&node| language.depth(&members[node]));
    let mut edges = Vec::new();
    for (n, layer) in layers.iter().enumerate() {
        // Neighbours lie in adjacent layers, but for `∅`, which sorts last.
        let nothing = members
            .len()
            .checked_sub(1)
            .filter(|&last| members[last] == Hypothesis::Nothing && n + 2 < layers.len());
        let pairs = layers
            .get(n + 1)
            .into_iter()
            .flatten()
            .chain(&nothing)
            .flat_map(|&below| layer.iter().map(move |&above| (above, below)));
        edges.extend(
            pairs.filter(|&(above, below)| {
                language.is_right_above(&members[above], &members[below])
            }),
        );
    }
    untangle(&mut layers, &edges);

    let terms = distinctive_terms(request, &members);
    let layer = |n: usize, per_line: usize, limit: f32| {
        labels(
            request,
            cast,
            n,
            layers[n].iter().map(|&node| (&members[node], &terms[node][..])).collect(),
            per_line,
            limit,
        )
    };
    // A layer on one line is much clearer than on two, and worth drawing a little smaller for.
    let unbroken = (0..layers.len().saturating_sub(1))
        .map(|n| Block::row(layer(n, 1, request.room.x - 20.0), 6.0).size.x + 14.0);
    let stretch = unbroken
        .map(|width| width / request.room.x)
        .filter(|stretch| stretch * LEAST_FIT <= 1.0)
        .fold(1.0, f32::max);
    let (room, limit) = (
        Point::at(request.room.x * stretch, request.room.y * stretch),
        request.room.x * stretch - 12.0,
    );
    let mut tiers = vec![cast.ghosts(0, limit)];
    if let [only] = &members[..] {
        let met = Block::text(Role::Heading, "S = G: the only hypothesis that fits", limit);
        tiers.push(Block::column(
            vec![cast.band_of(&[only], "", limit), met, cast.specific_band(limit)],
            14.0,
        ));
    } else {
        for (n, nodes) in layers.iter().enumerate().take(layers.len().saturating_sub(1)) {
            let most = nodes.iter().map(|&node| terms[node].len()).max().unwrap_or(1);
            let layouts = (1..=3)
                .filter(|&per_line| per_line == 1 || most > 3)
                .map(|per_line| layer(n, per_line, limit));
            // On one line if it can be, and then as flat as will fit.
            let height = |labels: &Vec<Block>| {
                let width: f32 = labels.iter().map(|label| label.size.x + 6.0).sum();
                (
                    ((width - 6.0) / limit).ceil() as u32,
                    labels.iter().map(|label| label.size.y as u32).max(),
                )
            };
            tiers.extend(layouts.min_by_key(height).map(|labels| {
                // A layer on several lines gets a ground, so that it does not read as several layers.
                let (lines, block) = (height(&labels).0, Block::flow(labels, limit));
                if lines > 1 {
                    block.on(format!("layer {n}"), Role::Ground, Point::at(4.0, 5.0))
                } else {
                    block
                }
            }));
            tiers.extend((n == 0).then(|| cast.candidates(0, limit)));
        }
        tiers.extend([cast.candidates(1, limit), cast.specific_band(limit)]);
    }
    tiers.push(cast.ghosts(1, limit));
    let (marks, size) = Block::tiers(tiers, room, 28.0, vacant_layers(request, cast));

    let mut scene = Scene::new(size, marks);
    // An edge joins two members: neither a candidate's label, nor one that has just been dropped.
    let frame = |h: &Hypothesis| {
        let mut labels =
            scene.marks.iter().filter(|mark| !matches!(mark.role, Role::Candidate | Role::Dropped));
        labels.find(|mark| mark.hypothesis.as_ref().is_some_and(|(shown, _)| shown == h))?.frame()
    };
    let frames: Vec<Option<Rect>> = members.iter().map(frame).collect();
    let curves =
        edges.iter().filter_map(|&(above, below)| Some(link(frames[above]?, frames[below]?)));
    scene.marks.push(Mark::curves(Role::Edge, curves.collect()));
    scene.marks.extend(cast.arrows(&scene.marks));
    scene.edges = edges
        .into_iter()
        .map(|(above, below)| (members[above].clone(), members[below].clone()))
        .collect();
    if request.camps.is_some() {
        scene.legend = vec![(Role::Yes, "says yes"), (Role::No, "says no")];
    }
    if terms.iter().flatten().any(|term| term.starts_with(SHARED)) {
        scene.legend.push((Role::Member, "… stands for the constraints that all of them have"));
    }
    add_map(&mut scene, request, cast);
    scene
}

/// Room for the layers that S and G have left behind, so that they are seen to close in.
fn vacant_layers(request: &Request, cast: &Cast) -> (f32, f32) {
    let depth = |h: &Hypothesis| request.lesson.language().depth(h);
    let first_s =
        find_s_path(&request.lesson.table, cast.step).next().map_or(0, |(_, h)| depth(&h) + 1);
    let above = cast.general.members.iter().map(depth).min().unwrap_or(0);
    let below = cast.specific.as_ref().map_or(0, |s| first_s.saturating_sub(depth(s)));
    [above, below].map(|layers| 0.9 * (1.0 - 0.75_f32.powi(layers.min(20) as i32))).into()
}

fn distinctive_terms(request: &Request, members: &[Hypothesis]) -> Vec<Vec<String>> {
    let mut terms: Vec<Vec<String>> =
        members.iter().map(|h| request.lesson.language().terms(h)).collect();
    let shared: Vec<String> = terms
        .first()
        .into_iter()
        .flatten()
        .filter(|term| terms.iter().all(|own| own.contains(term)))
        .cloned()
        .collect();
    if !shared.is_empty() && terms.iter().map(Vec::len).sum::<usize>() > MAX_TERMS {
        for own in &mut terms {
            own.retain(|term| !shared.contains(term));
            own.iter_mut().take(1).for_each(|first| *first = format!("{SHARED} {first}"));
        }
    }
    terms
}

/// Layer `n`: its members of G in a band, and the others with `per_line` terms on each line.
fn labels(
    request: &Request,
    cast: &Cast,
    n: usize,
    nodes: Vec<(&Hypothesis, &[String])>,
    per_line: usize,
    limit: f32,
) -> Vec<Block> {
    let language = request.lesson.language();
    let is_general = |h: &Hypothesis| cast.general.members.contains(h);
    let label = |&(h, terms): &(&Hypothesis, &[String])| {
        let role = match request.camps.map(|instance| language.includes(h, instance)) {
            Some(true) => Role::Yes,
            Some(false) => Role::No,
            None => Role::Member,
        };
        let lines = terms
            .chunks(per_line)
            .flat_map(|line| Block::wrapped(role, &line.join(" · "), limit.min(260.0)));
        Block::lines(String::new(), role, lines.collect()).showing(h, language.write(h))
    };
    let mut blocks: Vec<Block> = nodes.iter().filter(|(h, _)| !is_general(h)).map(label).collect();
    if let Some(place) = nodes.iter().position(|(h, _)| is_general(h)) {
        let general: Vec<&Hypothesis> =
            nodes.iter().map(|&(h, _)| h).filter(|h| is_general(h)).collect();
        blocks.insert(
            place,
            cast.band_of(&general, &if n == 0 { String::new() } else { n.to_string() }, limit),
        );
    }
    blocks
}

/// Puts the small map of the whole lattice in a free corner, if there is one.
fn add_map(scene: &mut Scene, request: &Request, cast: &Cast) {
    let Some(census) = request.census else { return };
    let picture = Block { marks: small_map(census, request, cast, MAP), size: MAP };
    let caption = Block::text(
        Role::Note,
        &format!("all {}", words::count(&request.lesson.language().size())),
        MAP.x,
    );
    let map = Block::column(vec![picture, caption], 0.0).on(
        "map".into(),
        Role::Frame,
        Point::at(7.0, 5.0),
    );
    let (right, low) =
        (scene.size.x - map.size.x / 2.0 - 2.0, scene.size.y - map.size.y / 2.0 - 2.0);
    let corners = [(right, low), (right, scene.size.y - low), (scene.size.x - right, low)]
        .map(|(x, y)| Point::at(x, y));
    let is_free = |&centre: &Point| {
        !scene
            .marks
            .iter()
            .filter_map(Mark::frame)
            .any(|frame| frame.overlaps(Rect { centre, size: map.size }))
    };
    let centre = corners
        .into_iter()
        .find(is_free)
        .unwrap_or_else(|| Point::at(right, scene.size.y + map.size.y / 2.0));
    scene.size.y = scene.size.y.max(centre.y + map.size.y / 2.0 + 2.0);
    // Named by its place, the map never glides across the picture.
    let key = |mark: Mark| Mark {
        key: format!("{} {} {}", mark.key, centre.x as u32, centre.y as u32),
        ..mark
    };
    scene.marks.extend(map.at(centre).into_iter().map(key));
}
