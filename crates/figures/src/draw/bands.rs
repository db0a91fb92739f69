//! Labels for the [`Boundaries`]: S and G in their bands, what was dropped or proposed, and the arrows.

use num_traits::Zero;
use version_space::language::Hypothesis;
use version_space::search::Known;
use version_space::sentences::Size;
use version_space::{HypothesisSpace, Side, sentences};

use super::boundaries::Boundaries;
use super::geometry::link;
use super::group::Group;
use super::{Mark, Point, Role};

/// A picture narrower than this saves room where it can.
const ROOMY: f32 = 500.0;
const MAX_DROPPED: usize = 3;
const MAX_CANDIDATES: usize = 12;

/// The roles of one boundary's marks.
struct Roles {
    member: Role,
    tag: Role,
    band: Role,
    arrow: Role,
}

fn roles(side: Side) -> Roles {
    use Role::{ArrowG, ArrowS, BandG, BandS, General, Specific, TagG, TagS};
    match side {
        Side::Specific => Roles { member: Specific, tag: TagS, band: BandS, arrow: ArrowS },
        Side::General => Roles { member: General, tag: TagG, band: BandG, arrow: ArrowG },
    }
}

impl Boundaries<'_> {
    /// S in its band.
    pub fn specific_band(&self, limit: f32) -> Group {
        if self.are_empty() {
            return Group::default();
        }
        self.band_of(Side::Specific, &Vec::from_iter(&self.specific), "", limit)
    }

    /// Some members of a boundary in their band. `key` tells one band from another.
    pub fn band_of(&self, side: Side, members: &[&Hypothesis], key: &str, limit: f32) -> Group {
        self.band(side, key, limit, |limit| {
            Group::flow(
                members.iter().map(|h| self.pill(side, h, Point::at(limit, 0.0))).collect(),
                limit,
            )
        })
    }

    /// As many members of G as `room` holds, and the count of the rest.
    pub fn general_band(&self, room: Point) -> Group {
        if self.are_empty() || self.is_find_s() {
            return Group::default();
        }
        self.members_band(Side::General, room)
    }

    /// The same for either boundary.
    pub fn members_band(&self, side: Side, room: Point) -> Group {
        let members = if side == Side::General { &self.general.members } else { &self.specific };
        self.band(side, "", room.x, |limit| {
            let room = Point::at(limit, room.y);
            let pills = members.iter().map(|h| self.pill(side, h, room));
            let rest = |named| Some(Group::text(Role::Note, &self.rest(side, named)?, limit));
            Group::flow_within(pills, room, rest)
        })
    }

    /// What to say of the members beyond those `named`, if there may be any.
    fn rest(&self, side: Side, named: usize) -> Option<String> {
        let all = match side {
            Side::Specific => self.specific.len(),
            Side::General if self.general.complete => self.general.members.len(),
            Side::General if self.general_count == Known::Exactly(named.into()) => named,
            Side::General => {
                return Some(sentences::first_of(
                    named,
                    &self.general_count.clone().map(Size::Count),
                ));
            }
        };
        (all > named).then(|| format!("and {} more", sentences::count(&(all - named).into())))
    }

    /// A tinted ground with the boundary's name, round what `content` makes for a given width.
    fn band(&self, side: Side, key: &str, limit: f32, content: impl Fn(f32) -> Group) -> Group {
        let Roles { tag, band, .. } = roles(side);
        let letter = if self.is_find_s() { "h" } else { side.letter() };
        let step =
            if self.midway.is_some() { String::new() } else { sentences::subscript(self.step) };
        let name = format!("{letter}{step}");
        let name = Group::text(tag, &name, limit).keyed(format!("{tag:?}{key}"));
        let tag = name.size.x + 4.0;
        let row = Group::row(vec![name, content(limit - tag - 14.0)], 4.0);
        let band = row.on(format!("{band:?}{key}"), band, Point::at(7.0, 6.0));
        // Where there is width to spare, as much again as the name keeps the members in the middle.
        let balance = Group::space(tag.min(limit - band.size.x).max(0.0), 0.0);
        Group::row(vec![band, balance], 0.0)
    }

    /// A member of a boundary, with its vote if one is asked for.
    fn pill(&self, side: Side, h: &Hypothesis, room: Point) -> Group {
        let falling = self.transition.in_place && self.transition.dropped[side].contains(h);
        let role = if falling { Role::Dropped } else { roles(side).member };
        let vote = self.voted_on.map_or_else(Group::default, |instance| {
            let yes = self.language.covers(h, instance);
            let (role, word) = if yes { (Role::Yes, "yes") } else { (Role::No, "no") };
            let key = format!("vote {} {}", side.letter(), self.language.write_briefly(h));
            Group::lines(key, role, vec![word.into()])
        });
        let label = match self.midway.as_ref().filter(|_| *h == Hypothesis::Nothing) {
            Some(text) => Group::text(role, text, room.x).showing(h, text.clone()),
            None => Group::hypothesis_within(
                role,
                self.language,
                h,
                room.plus(Point::at(-vote.size.x - 3.0, 0.0)),
            ),
        };
        Group::row(vec![label, vote], 3.0)
    }

    /// What was dropped from a boundary, struck through, with the reason.
    pub fn dropped(&self, side: Side, limit: f32) -> Group {
        let (dropped, reason) = (&self.transition.dropped[side], &self.transition.reason);
        if self.transition.in_place || dropped.is_empty() {
            return Group::default();
        }
        let shown = dropped.iter().take(if limit < ROOMY { 1 } else { MAX_DROPPED });
        let pills: Vec<Group> =
            shown.map(|h| Group::hypothesis(Role::Dropped, self.language, h, limit)).collect();
        let unnamed = dropped.len() - pills.len();
        let note = match self.transition.more_dropped[side].as_ref().map(|more| more + unnamed) {
            Some(more) if more.is_zero() && pills.len() == 1 => reason.clone(),
            Some(more) if more.is_zero() => format!("each {reason}"),
            Some(more) => format!("and {} more: each {reason}", sentences::count(&more)),
            None if unnamed == 0 => format!("and perhaps more: each {reason}"),
            None => format!("and more: each {reason}"),
        };
        let key = format!("reason {} {note}", side.letter());
        let note = Group::text(Role::Caption, &note, limit).keyed(key);
        // Arrows leave G's downwards and S's upwards, so the note keeps to the other side.
        Group::flow(pills, limit).with_note(note, limit, side == Side::General)
    }

    /// As many candidates for a boundary as `room` holds.
    pub fn candidates(&self, side: Side, room: Point) -> Group {
        if !self.names_candidates {
            return Group::default();
        }
        let proposed = &self.transition.proposed[side];
        let shown = proposed.iter().take(MAX_CANDIDATES);
        let pills = shown.map(|(h, role)| Group::hypothesis(*role, self.language, h, room.x));
        Group::flow_within(pills, room, |named| {
            let note = match proposed.len() - named {
                0 => return None,
                _ if self.transition.has_more_candidates => "and more".into(),
                more => format!("and {more} more"),
            };
            Some(Group::text(Role::Caption, &note, room.x))
        })
    }

    /// Arrows from what was dropped to what takes its place.
    pub fn arrows(&self, marks: &[Mark]) -> [Mark; 2] {
        Side::BOTH.map(|side| {
            let labels = || marks.iter().filter_map(|mark| Some((mark.role, mark.label()?)));
            let mut curves = Vec::new();
            for (role, (old, from)) in labels() {
                if role == Role::Dropped && self.transition.dropped[side].contains(old) {
                    let heirs =
                        labels().filter(|&(role, (new, _))| self.succeeds(side, role, new, old));
                    curves.extend(heirs.take(MAX_CANDIDATES).map(|(_, (_, to))| link(from, to)));
                }
            }
            Mark::curves(roles(side).arrow, curves)
        })
    }

    /// Whether `new`, labelled in this role, takes the place of `old` in a boundary.
    fn succeeds(&self, side: Side, role: Role, new: &Hypothesis, old: &Hypothesis) -> bool {
        let joined = role == roles(side).member && !self.transition.in_place;
        let proposed =
            role == Role::Candidate && self.transition.proposed[side].iter().any(|(h, _)| h == new);
        let (general, specific) = if side == Side::General { (old, new) } else { (new, old) };
        (joined || proposed) && self.language.is_at_least_as_general(general, specific)
    }
}
