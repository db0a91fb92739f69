//! The version space as a diagram: a label for each hypothesis, and an edge between neighbours.

use version_space::language::{Hypothesis, Language};
use version_space::{HypothesisSpace, Side};

use super::boundaries::Boundaries;
use super::geometry::link;
use super::group::Group;
use super::order::grouped;
use super::web::Web;
use super::{MAX_LABELLED, Mark, Point, Rect, Request, Role, Scene};

/// Past this many terms in all, labels leave out those that every hypothesis left has.
const MAX_TERMS: usize = 60;
/// The widest that a label between S and G may be.
const LABEL_WIDTH: f32 = 260.0;
const SHARED: &str = "…";

/// The members of a version space and their order. A node is an index into `members`.
struct Diagram<'a> {
    boundaries: &'a Boundaries<'a>,
    members: Vec<Hypothesis>,
    /// What each node's label says.
    terms: Vec<Vec<String>>,
    /// From the top, each from left to right. The last is S alone.
    layers: Vec<Vec<usize>>,
    /// Each from above to below.
    edges: Vec<(usize, usize)>,
}

pub(super) fn draw(request: &Request, boundaries: &Boundaries) -> Scene {
    let mut diagram = Diagram::of(
        request.lesson().up_to(boundaries.step).members(MAX_LABELLED).members,
        boundaries,
    );
    diagram.shorten_to_fit(request.room.x);
    let tiers = diagram.tiers(Point::at(request.room.x - 8.0, request.room.y));
    let (marks, size) = Group::tiers(tiers, request.room, vacant_layers(request, boundaries));

    let mut scene = Scene::new(size, marks);
    diagram.join(&mut scene);
    scene.marks.extend(boundaries.arrows(&scene.marks));
    if boundaries.voted_on.is_some() {
        scene.legend = vec![(Role::Yes, "says yes"), (Role::No, "says no")];
    }
    if diagram.terms.iter().flatten().any(|term| term.starts_with(SHARED)) {
        scene.legend.push((Role::Member, "… stands for the constraints that all of them have"));
    }
    scene
}

impl<'a> Diagram<'a> {
    fn of(mut members: Vec<Hypothesis>, boundaries: &'a Boundaries<'a>) -> Self {
        let language = boundaries.language;
        members.sort();
        let layers = grouped(0..members.len(), |&node| language.depth(&members[node]));
        let Web { layers, edges } = Web::of(language, &members, layers);
        let terms = members.iter().map(|h| vec![language.write(h)]).collect();
        Diagram { boundaries, terms, members, layers, edges }
    }

    /// Labels keep the textbook's notation only if each is one line, and so is each layer.
    fn shorten_to_fit(&mut self, width: f32) {
        let fits = |layer: usize| {
            let nodes = self.layers[layer].iter();
            let mut lines =
                nodes.map(|&node| Group::wrapped(Role::Member, &self.terms[node][0], LABEL_WIDTH));
            lines.all(|lines| lines.len() == 1) && self.unbroken(layer, width) <= width
        };
        if !(0..self.layers_above_s()).all(fits) {
            self.terms = distinctive_terms(self.boundaries.language, &self.members);
        }
    }

    /// How wide a layer is on one line, in a picture of this width.
    fn unbroken(&self, layer: usize, width: f32) -> f32 {
        Group::row(self.labels(layer, 1, width - 20.0), 6.0).size.x + 14.0
    }

    fn layers_above_s(&self) -> usize {
        self.layers.len().saturating_sub(1)
    }

    /// All the labels, from the top down, with what was dropped if the room has height for that.
    fn tiers(&self, room: Point) -> Vec<Group> {
        let (boundaries, limit) = (self.boundaries, room.x);
        let mut tiers = vec![boundaries.dropped(Side::General, limit)];
        if let [only] = &self.members[..] {
            let met = Group::text(Role::Heading, "S = G: the only hypothesis that fits", limit);
            let both = vec![
                boundaries.band_of(Side::General, &[only], "", limit),
                met,
                boundaries.specific_band(limit),
            ];
            tiers.push(Group::column(both, 14.0));
        } else {
            tiers.extend((0..self.layers_above_s()).map(|layer| self.tier(layer, limit)));
            tiers.push(boundaries.specific_band(limit));
        }
        tiers.push(boundaries.dropped(Side::Specific, limit));

        // Candidates stand beyond their boundary, where they cross no edge.
        let [for_g, for_s] = [Side::General, Side::Specific]
            .map(|side| boundaries.candidates(side, Point::at(limit, room.y * 0.25)));
        tiers.insert(1, for_g);
        tiers.insert(tiers.len() - 1, for_s);
        if !Group::tiers_fit(&tiers, room.y) {
            tiers.pop();
            tiers.remove(0);
        }
        tiers
    }

    /// A layer on as few lines as it can be, and then as flat as will fit.
    fn tier(&self, layer: usize, limit: f32) -> Group {
        let lines = |labels: &[Group]| {
            let width: f32 = labels.iter().map(|label| label.size.x + 6.0).sum();
            ((width - 6.0) / limit).ceil() as u32
        };
        let tallest = |labels: &[Group]| labels.iter().map(|label| label.size.y as u32).max();
        let wordy = self.layers[layer].iter().any(|&node| self.terms[node].len() > 3);
        let layouts =
            (1..=if wordy { 3 } else { 1 }).map(|per_line| self.labels(layer, per_line, limit));
        let labels =
            layouts.min_by_key(|labels| (lines(labels), tallest(labels))).unwrap_or_default();
        if lines(&labels) <= 1 {
            return Group::flow(labels, limit);
        }
        // On a ground, its lines do not read as several layers.
        Group::flow(labels, limit).on(format!("layer {layer}"), Role::Ground, Point::at(4.0, 5.0))
    }

    /// A layer's members of G in a band, and the others with `per_line` terms on each line.
    fn labels(&self, layer: usize, per_line: usize, limit: f32) -> Vec<Group> {
        let (mut groups, mut general) = (Vec::new(), Vec::new());
        let mut place_of_band = None;
        for &node in &self.layers[layer] {
            if self.boundaries.general.members.contains(&self.members[node]) {
                place_of_band.get_or_insert(groups.len());
                general.push(&self.members[node]);
            } else {
                groups.push(self.label(node, per_line, limit.min(LABEL_WIDTH)));
            }
        }
        if let Some(place) = place_of_band {
            // The top band is named as in the other pictures, so that it glides between them.
            let key = if layer == 0 { String::new() } else { layer.to_string() };
            groups.insert(place, self.boundaries.band_of(Side::General, &general, &key, limit));
        }
        groups
    }

    fn label(&self, node: usize, per_line: usize, limit: f32) -> Group {
        let (language, h) = (self.boundaries.language, &self.members[node]);
        let role = match self.boundaries.voted_on.map(|instance| language.covers(h, instance)) {
            Some(true) => Role::Yes,
            Some(false) => Role::No,
            None => Role::Member,
        };
        let lines = self.terms[node].chunks(per_line);
        let lines = lines.flat_map(|line| Group::wrapped(role, &line.join(" · "), limit));
        Group::lines(String::new(), role, lines.collect()).showing(h, language.write(h))
    }

    /// Draws the edges. They join members, and not a candidate's label or one just dropped.
    fn join(&self, scene: &mut Scene) {
        let frame = |h: &Hypothesis| {
            let standing =
                scene.marks.iter().filter(|m| !matches!(m.role, Role::Candidate | Role::Dropped));
            standing.filter_map(Mark::label).find(|&(shown, _)| shown == h).map(|(_, frame)| frame)
        };
        let frames: Vec<Option<Rect>> = self.members.iter().map(frame).collect();
        let mut curves = Vec::new();
        for &(above, below) in &self.edges {
            curves.extend(frames[above].zip(frames[below]).map(|(from, to)| link(from, to)));
            scene.edges.push((self.members[above].clone(), self.members[below].clone()));
        }
        scene.marks.push(Mark::curves(Role::Edge, curves));
    }
}

/// Room for the layers that S and G have left behind, so that they are seen to close in.
fn vacant_layers(request: &Request, boundaries: &Boundaries) -> (f32, f32) {
    let depth = |h: &Hypothesis| boundaries.language.depth(h);
    let first = request.lesson().table().positives(boundaries.step).first();
    let first_s = first.map_or(0, |row| depth(request.lesson().up_to(row.number()).find_s()) + 1);
    let above = boundaries.general.members.iter().map(depth).min().unwrap_or(0);
    let below = boundaries.specific.first().map_or(0, |s| first_s.saturating_sub(depth(s)));
    // Each further layer adds less, and all of them less than one gap.
    [above, below].map(|layers| 0.9 * (1.0 - 0.75_f32.powi(layers.min(20) as i32))).into()
}

fn distinctive_terms(language: &Language, members: &[Hypothesis]) -> Vec<Vec<String>> {
    let mut terms: Vec<Vec<String>> = members.iter().map(|h| language.terms(h)).collect();
    let mut shared = terms.first().cloned().unwrap_or_default();
    shared.retain(|term| terms.iter().all(|own| own.contains(term)));
    if !shared.is_empty() && terms.iter().map(Vec::len).sum::<usize>() > MAX_TERMS {
        for own in &mut terms {
            own.retain(|term| !shared.contains(term));
            if let Some(first) = own.first_mut() {
                *first = format!("{SHARED} {first}");
            }
        }
    }
    terms
}
