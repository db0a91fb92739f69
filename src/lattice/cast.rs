//! The hypotheses that every picture names at a step, and the labels that they get.

use super::block::Block;
use super::geometry::link;
use super::{MAX_LABELLED, Mark, Point, Request, Role};
use crate::document::Algorithm;
use crate::explain::{Explanation, Fate, words};
use crate::language::{Hypothesis, Language};
use crate::learn::{Boundary, Known, find_s_path};
use crate::table::RowId;

/// A picture narrower than this saves room where it can.
const ROOMY: f32 = 500.0;
const MAX_GHOSTS: usize = 3;
const MAX_CANDIDATES: usize = 12;
const MAX_PATH: usize = 10;
/// Up to this many members of G are always named, however much room they take.
pub(super) const ALWAYS_NAMED: usize = 8;

/// Who appears in a picture.
#[derive(Clone)]
pub(super) struct Cast<'a> {
    language: &'a Language,
    camps: Option<&'a Hypothesis>,
    /// The step whose version space is drawn: while a step is walked, the one before it.
    pub step: usize,
    pub specific: Option<Hypothesis>,
    pub general: Boundary,
    general_count: Known<num_bigint::BigUint>,
    /// What the step's row dropped from G and from S. They are struck through, in place or beside.
    dropped: [Vec<Hypothesis>; 2],
    /// Why.
    reason: String,
    /// Whether they are still in their places.
    in_place: bool,
    /// Proposed specializations and generalizations, as candidates or struck through.
    pub proposed: [Vec<(Hypothesis, Role)>; 2],
    /// For Find-S, its latest hypotheses up to the present one, each with the row that led to it.
    pub path: Vec<(Option<RowId>, Hypothesis)>,
}

impl<'a> Cast<'a> {
    pub fn of(request: &Request<'a>) -> Self {
        let &Request { lesson, view, phase, explanation, .. } = request;
        let find_s = view.algorithm == Algorithm::FindS;
        let (step, camps) = (request.step(), request.camps);
        let in_place = step != view.step;
        let (general, dropped, reason, proposed, path) = Default::default();
        let (language, specific, general_count) =
            (lesson.language(), lesson.space(step).specific().cloned(), Known::Unavailable);
        let mut cast = Cast {
            language,
            step,
            specific,
            general,
            general_count,
            dropped,
            reason,
            in_place,
            proposed,
            path,
            camps,
        };
        if find_s {
            cast.follow_find_s(request);
            return cast;
        }
        cast.general = lesson.general(step, MAX_LABELLED);
        cast.general_count = if cast.general.complete {
            Known::Exactly(cast.general.members.len().into())
        } else {
            lesson.general_count(step)
        };
        let shown = |h: &Hypothesis, joins: bool| match phase {
            Some(2) => Some((h.clone(), Role::Candidate)),
            Some(3) if !joins => Some((h.clone(), Role::Dropped)),
            _ => None,
        };
        let row = match explanation {
            _ if phase == Some(0) => return cast,
            Some(Explanation::Positive(step)) if step.before != step.after => {
                cast.dropped = [step.fell.clone(), vec![step.before.clone()]];
                cast.proposed[1].extend(shown(&step.after, step.covers_negative.is_none()));
                step.row
            }
            Some(Explanation::Negative(step)) => {
                cast.dropped = [
                    step.splits.iter().map(|split| split.member.clone()).collect(),
                    step.fallen_s.iter().cloned().collect(),
                ];
                for (h, fate) in step.splits.iter().flat_map(|split| &split.candidates) {
                    let new = shown(h, *fate == Fate::Joins)
                        .filter(|new| !cast.proposed[0].contains(new));
                    cast.proposed[0].extend(new);
                }
                step.row
            }
            _ => return cast,
        };
        cast.reason = words::mistake(&lesson.table, row);
        cast
    }

    fn follow_find_s(&mut self, request: &Request) {
        let moves = find_s_path(&request.lesson.table, self.step).map(|(row, h)| (Some(row), h));
        self.path = [(None, Hypothesis::Nothing)].into_iter().chain(moves).collect();
        self.path.drain(..self.path.len().saturating_sub(MAX_PATH));
        // While a step is walked, the attributes not yet reached keep their old constraints.
        if let (Some(phase), [.., (_, before), (Some(row), after)]) =
            (request.phase, &mut self.path[..])
            && row.number() == self.step
        {
            let waiting = before.constraints().iter().enumerate().skip(phase + 1);
            *after = waiting.fold(after.clone(), |h, (index, old)| h.with(index, old.clone()));
        }
        self.path.dedup_by(|a, b| a.1 == b.1);
        self.specific = self.path.last().map(|(_, h)| h.clone());
    }

    fn band(&self, side: usize, key: &str, limit: f32, content: impl Fn(f32) -> Block) -> Block {
        let (letter, tag, band) =
            [("G", Role::TagG, Role::BandG), ("S", Role::TagS, Role::BandS)][side];
        let letter = if self.path.is_empty() { letter } else { "h" };
        let tag = Block::text(tag, &format!("{letter}{}", words::subscript(self.step)), limit)
            .keyed(format!("{tag:?}{key}"));
        // Where there is width to spare, as much again on the right keeps the members in the middle.
        let balance = Block::space(if limit >= ROOMY { tag.size.x } else { 0.0 }, 0.0);
        let content = content(limit - tag.size.x - balance.size.x - 40.0);
        Block::row(vec![tag, content, balance], 8.0).on(
            format!("{band:?}{key}"),
            band,
            Point::at(10.0, 8.0),
        )
    }

    fn pill(&self, side: usize, h: &Hypothesis, limit: f32) -> Block {
        let role = if self.in_place && self.dropped[side].contains(h) {
            Role::Dropped
        } else {
            [Role::General, Role::Specific][side]
        };
        let vote = self.camps.map_or_else(Block::default, |instance| {
            let (camp, word) = if self.language.includes(h, instance) {
                (Role::Yes, "yes")
            } else {
                (Role::No, "no")
            };
            Block::lines(format!("vote {side} {}", self.language.write(h)), camp, vec![word.into()])
        });
        Block::row(
            vec![Block::hypothesis(role, self.language, h, limit - vote.size.x - 3.0), vote],
            3.0,
        )
    }

    /// Some members of G in their band. `key` tells one band from another.
    pub fn band_of(&self, members: &[&Hypothesis], key: &str, limit: f32) -> Block {
        self.band(0, key, limit, |limit| {
            Block::flow(members.iter().map(|g| self.pill(0, g, limit)).collect(), limit)
        })
    }

    /// The first members of G, in about `room`, and the count of the rest.
    pub fn general_band(&self, room: Point) -> Block {
        if self.specific.is_none() || !self.path.is_empty() {
            return Block::default();
        }
        self.band(0, "", room.x, |limit| {
            let (mut area, few) =
                (0.0, self.general.complete && self.general.members.len() <= ALWAYS_NAMED);
            let pills =
                self.general.members.iter().map(|g| self.pill(0, g, limit)).take_while(|pill| {
                    let first = area == 0.0;
                    area += (pill.size.x + 6.0) * (pill.size.y + 8.0) * 1.25;
                    few || first || area <= limit * room.y
                });
            let pills: Vec<Block> = pills.collect();
            let first = format!("the first {}", pills.len());
            let note = match &self.general_count {
                Known::Exactly(all) if *all == pills.len().into() => None,
                Known::Exactly(all) => Some(format!("{first} of {} members", words::count(all))),
                Known::Pending if pills.is_empty() => Some("searching for its members…".into()),
                Known::Unavailable if pills.is_empty() => Some("its members are unknown".into()),
                Known::Pending => Some(format!("{first} members; counting the rest…")),
                Known::Unavailable => {
                    Some(format!("{first} members; the number of the rest is unknown"))
                }
            };
            let note = note.map(|note| Block::text(Role::Note, &note, limit));
            Block::column(vec![Block::flow(pills, limit), note.unwrap_or_default()], 6.0)
        })
    }

    /// S in its band.
    pub fn specific_band(&self, limit: f32) -> Block {
        self.specific.as_ref().map_or_else(Block::default, |s| {
            self.band(1, "", limit, |limit| self.pill(1, s, limit))
        })
    }

    /// What was dropped from G (side 0) or S (side 1), struck through, with the reason.
    pub fn ghosts(&self, side: usize, limit: f32) -> Block {
        let dropped = &self.dropped[side];
        if self.in_place || dropped.is_empty() {
            return Block::default();
        }
        let shown = dropped.iter().take(if limit < ROOMY { 1 } else { MAX_GHOSTS });
        let pills: Vec<Block> =
            shown.map(|h| Block::hypothesis(Role::Dropped, self.language, h, limit)).collect();
        let note = match (pills.len(), dropped.len()) {
            (_, 1) => self.reason.clone(),
            (shown, all) if shown == all => format!("each {}", self.reason),
            _ => format!("{}, as others do", self.reason),
        };
        let note = Block::text(Role::Note, &note, limit).keyed(format!("reason {side} {note}"));
        // Arrows leave G's downwards and S's upwards, so the note keeps to the other side.
        Block::flow(pills, limit).with_note(note, limit, side == 0)
    }

    /// The candidates for G (side 0) or S (side 1).
    pub fn candidates(&self, side: usize, limit: f32) -> Block {
        let shown = self.proposed[side].iter().take(MAX_CANDIDATES);
        let mut pills: Vec<Block> =
            shown.map(|(h, role)| Block::hypothesis(*role, self.language, h, limit)).collect();
        let more = self.proposed[side].len() - pills.len();
        pills.extend(
            (more > 0).then(|| Block::text(Role::Note, &format!("and {more} more"), limit)),
        );
        Block::flow(pills, limit)
    }

    /// Arrows from what was dropped to what takes its place.
    pub fn arrows(&self, marks: &[Mark]) -> Vec<Mark> {
        let labels = || {
            marks
                .iter()
                .filter_map(|mark| Some((mark.role, &mark.hypothesis.as_ref()?.0, mark.frame()?)))
        };
        let arrows = |side: usize, role: Role, heir: Role| {
            let follows = |old, new| {
                if side == 0 {
                    self.language.includes(old, new)
                } else {
                    self.language.includes(new, old)
                }
            };
            let proposed = |role, h| {
                role == Role::Candidate && self.proposed[side].iter().any(|(other, _)| other == h)
            };
            let olds = labels()
                .filter(|&(role, h, _)| role == Role::Dropped && self.dropped[side].contains(h));
            let curves = olds.flat_map(|(_, old, from)| {
                let heirs = labels().filter(move |&(role, new, _)| {
                    (role == heir && !self.in_place || proposed(role, new)) && follows(old, new)
                });
                heirs.take(MAX_CANDIDATES).map(move |(.., to)| link(from, to))
            });
            Mark::curves(role, curves.collect())
        };
        vec![arrows(0, Role::ArrowG, Role::General), arrows(1, Role::ArrowS, Role::Specific)]
    }
}
