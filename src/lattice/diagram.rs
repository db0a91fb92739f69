//! The version space as a diagram: a label for each hypothesis, and an edge between neighbours.

use std::collections::BTreeMap;

use super::block::Block;
use super::cast::Cast;
use super::dots::small_map;
use super::order::untangle;
use super::scene::link;
use super::{MAX_LABELLED, Mark, Point, Rect, Request, Role, Scene};
use crate::explain::words;
use crate::language::Hypothesis;
use crate::learn::find_s_path;

/// Past this many constraints, a label leaves out those that every hypothesis left has.
const MAX_TERMS: usize = 6;
const MAP: Point = Point::at(132.0, 84.0);

pub(super) fn draw(request: &Request, cast: &Cast) -> Scene {
    let (language, limit) = (request.lesson.language(), request.room.x - 12.0);
    let mut members = request.lesson.space(cast.step).members(MAX_LABELLED);
    members.sort();
    let mut by_depth: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    members
        .iter()
        .enumerate()
        .for_each(|(node, h)| by_depth.entry(language.depth(h)).or_default().push(node));
    let mut layers: Vec<Vec<usize>> = by_depth.into_values().collect();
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
    let mut tiers = vec![cast.ghosts(0, limit)];
    if let [only] = &members[..] {
        let met = Block::text(Role::Heading, "S = G: the only hypothesis that fits", limit);
        tiers.push(Block::column(
            vec![cast.band_of(&[only], "", limit), met, cast.specific_band(limit)],
            14.0,
        ));
    } else {
        let upper = layers.iter().take(layers.len().saturating_sub(1)).enumerate();
        for (n, layer) in upper {
            tiers.push(tier(
                request,
                cast,
                n,
                layer.iter().map(|&node| (&members[node], &terms[node][..])).collect(),
                limit,
            ));
            tiers.extend((n == 0).then(|| cast.candidates(0, limit)));
        }
        tiers.extend([cast.candidates(1, limit), cast.specific_band(limit)]);
    }
    tiers.push(cast.ghosts(1, limit));
    let (marks, size) = Block::tiers(tiers, request.room, 28.0, vacant_layers(request, cast));

    let mut scene = Scene::new(size, marks);
    let frames: Vec<Option<Rect>> = members.iter().map(|h| scene.label_of(h)).collect();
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
    for own in terms.iter_mut().filter(|own| own.len() > MAX_TERMS && shared.len() > 1) {
        own.retain(|term| !shared.contains(term));
        own.push(format!("+ {} that all have", shared.len()));
    }
    terms
}

/// One layer: its members of G in a band, and the others as short labels, as flat as will fit.
fn tier(
    request: &Request,
    cast: &Cast,
    n: usize,
    nodes: Vec<(&Hypothesis, &[String])>,
    limit: f32,
) -> Block {
    let language = request.lesson.language();
    let is_general = |h: &Hypothesis| cast.general.members.contains(h);
    let general: Vec<&Hypothesis> =
        nodes.iter().map(|&(h, _)| h).filter(|h| is_general(h)).collect();
    let label = |h: &Hypothesis, terms: &[String], per_line: usize| {
        let role = request.camps.map_or(Role::Member, |instance| {
            if language.includes(h, instance) { Role::Yes } else { Role::No }
        });
        let lines = terms
            .chunks(per_line)
            .flat_map(|line| Block::wrapped(role, &line.join(" · "), limit.min(260.0)));
        Block::lines(String::new(), role, lines.collect()).showing(h, language.write(h))
    };
    let laid_out = |per_line: usize| {
        let mut blocks: Vec<Block> = nodes
            .iter()
            .filter(|(h, _)| !is_general(h))
            .map(|&(h, terms)| label(h, terms, per_line))
            .collect();
        if let Some(place) = nodes.iter().position(|(h, _)| is_general(h)) {
            blocks.insert(
                place,
                cast.band_of(&general, &if n == 0 { String::new() } else { n.to_string() }, limit),
            );
        }
        Block::flow(blocks, limit)
    };
    let most = nodes.iter().map(|(_, terms)| terms.len()).max().unwrap_or(1);
    let layouts =
        [1, 2, 3].into_iter().filter(|&per_line| per_line == 1 || per_line < most).map(laid_out);
    layouts.min_by_key(|block| block.size.y as u32).unwrap_or_default()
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
    scene.marks.extend(map.at(centre));
}
