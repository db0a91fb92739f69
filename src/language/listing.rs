//! Finds the hypotheses in a line: `G = {<Sunny, ?>, ['?', 'warm']}, as row 3 is negative`.

use serde::{Deserialize, Serialize};

use super::parse::{is_any, is_nothing};
use super::spelling::{Case, tidy};
use super::{Hypothesis, Language, NotationError};
use crate::syntax::{self, Bracket, Group, Node, items, lines, span, trimmed, unquoted};

/// Words that may stand between the members of a list.
const JOINERS: [&str; 7] = ["and", "or", "also", "plus", "array", "set", "list"];
/// A heading has at most this many signs before a hypothesis that has no brackets.
const MAX_SIGNS: usize = 4;

/// What was written as a member of a set of hypotheses.
pub type Member = Result<Hypothesis, Unreadable>;

/// A text that was meant as a hypothesis, and is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    /// As it was written.
    pub text: String,
    /// What is wrong with it.
    pub cause: NotationError,
}

/// A stretch of a line.
#[derive(Debug)]
pub(crate) enum Piece {
    Member(Member),
    /// `{}` or `[]`.
    EmptySet,
    /// Anything else.
    Prose(String),
}

impl Piece {
    /// Whether a text has only signs, numbers and words like “and”, which leave a list open.
    pub fn is_filler(text: &str) -> bool {
        let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        words.all(|word| JOINERS.iter().any(|joiner| joiner.eq_ignore_ascii_case(word)))
    }
}

impl Language {
    /// Reads any number of hypotheses, with or without brackets, braces and quotes.
    pub fn parse(&self, text: &str) -> Result<Vec<Hypothesis>, NotationError> {
        let nodes = syntax::parse(text)?;
        let wanted = self.attributes.len();
        let read = |piece| match piece {
            Piece::Member(member) => Some(member.map_err(|unreadable| unreadable.cause)),
            Piece::EmptySet => None,
            Piece::Prose(text) if Piece::is_filler(&text) => None,
            Piece::Prose(text) if matches!(&*Case::Ignore.key(&text), "empty" | "none") => None,
            Piece::Prose(text) => Some(Err(NotationError::Length { text, wanted })),
        };
        lines(&nodes).flat_map(|line| self.pieces(line)).filter_map(read).collect()
    }

    /// The hypotheses of a line, and the prose round them.
    pub(crate) fn pieces(&self, line: &[Node]) -> Vec<Piece> {
        let line = trimmed(line, "\t|");
        let has_bullet = line.len() > 1 && line[0].is_word() && Piece::is_filler(line[0].text());
        let after_signs = (1..line.len()).filter(|&at| line[at - 1].is(":=")).take(MAX_SIGNS);
        let starts = || [0].into_iter().chain(has_bullet.then_some(1)).chain(after_signs.clone());
        let headed = |start: usize, members: Vec<Member>| -> Vec<Piece> {
            let heading = Piece::Prose(span(&line[..start]).into());
            [heading].into_iter().chain(members.into_iter().map(Piece::Member)).collect()
        };
        if let Some(pieces) = starts().find_map(|at| Some(headed(at, self.bare(&line[at..])?))) {
            return pieces;
        }
        let pieces = self.scan(line, false);
        let is_prose = pieces.iter().all(|piece| matches!(piece, Piece::Prose(_)));
        let start = after_signs.clone().next().unwrap_or(0);
        if is_prose && line.iter().any(|node| node.is(",")) && self.is_attempt(&line[start..]) {
            return headed(start, vec![self.unreadable(&line[start..], &line[start..])]);
        }
        pieces
    }

    /// Hypotheses that have no brackets. A lone `∅` is none, since it may be the empty set.
    fn bare(&self, nodes: &[Node]) -> Option<Vec<Member>> {
        let each = |mark| {
            let parts = nodes.split(|node| node.is(mark) || node.text() == mark);
            let members = parts.map(|part| self.hypothesis(part).map(Ok)).collect::<Option<_>>()?;
            let is_or = mark == "∨" && self.is_connective(mark);
            Some(if is_or { vec![self.either(members)] } else { members })
        };
        let is_bracketed = nodes.iter().all(|node| node.group().is_some() || node.is(",;\t"));
        let is_bare = !is_bracketed && span(nodes) != "∅";
        ["", ";", "∨", ","].into_iter().filter(|_| is_bare).find_map(each)
    }

    /// The pieces of a line or, if `in_list`, of what stands between a list's brackets.
    fn scan(&self, nodes: &[Node], in_list: bool) -> Vec<Piece> {
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (at, node) in nodes.iter().enumerate() {
            let attached = at > 0 && nodes[at - 1].is_word() && nodes[at - 1].gap_to(node) == 0;
            let found = match node.group() {
                // This is the step of `S[3]` or `G_{3}`.
                Some(group) if attached && span(&group.nodes).parse::<usize>().is_ok() => None,
                Some(group)
                    if attached
                        && group.nodes.is_empty()
                        && !Piece::is_filler(nodes[at - 1].text()) =>
                {
                    None
                }
                Some(group) => self.in_group(node, group, in_list),
                None if node.is_quoted() => self.in_quotes(node),
                None => None,
            };
            if let Some(found) = found {
                self.add_rest(&nodes[start..at], in_list, &mut pieces);
                pieces.extend(found);
                start = at + 1;
            }
        }
        self.add_rest(&nodes[start..], in_list, &mut pieces);
        self.connected(pieces)
    }

    /// What stands between the groups of a list is a heading, or else is meant as a member.
    fn add_rest(&self, nodes: &[Node], in_list: bool, pieces: &mut Vec<Piece>) {
        let nodes = trimmed(nodes, "\n\t,;");
        let text = span(nodes);
        if in_list && text.starts_with("dtype=") {
            return;
        }
        let is_silent =
            Piece::is_filler(text) && !text.contains(['?', '∅']) || self.is_connective(text);
        if !in_list || is_silent || nodes.iter().any(|node| node.is(":=")) {
            pieces.extend((!nodes.is_empty()).then(|| Piece::Prose(text.into())));
        } else {
            let members = self.bare(nodes).unwrap_or_else(|| vec![self.unreadable(nodes, nodes)]);
            pieces.extend(members.into_iter().map(Piece::Member));
        }
    }

    /// The pieces of a hypothesis or a list; none for a remark in brackets.
    fn in_group(&self, node: &Node, group: &Group, in_list: bool) -> Option<Vec<Piece>> {
        let inside = trimmed(&group.nodes, "\n\t");
        let member = |member| Some(vec![Piece::Member(member)]);
        if inside.is_empty() && in_list && !self.terms.is_conjunctive() {
            member(Ok(Hypothesis::Nothing))
        } else if inside.is_empty() {
            Some(vec![Piece::EmptySet])
        } else if let Some(h) = self.hypothesis(inside) {
            member(Ok(h))
        } else if is_nothing(span(inside)) && (group.is_angled() || !span(inside).is_ascii()) {
            member(Ok(Hypothesis::Nothing))
        } else if self.is_list(group) {
            let pieces = self.scan(inside, true);
            // Programs print a set of ORs as a list of lists.
            let members = pieces.iter().map(|piece| match piece {
                Piece::Member(member) => Some(member.clone()),
                Piece::EmptySet | Piece::Prose(_) => None,
            });
            match members.collect::<Option<Vec<_>>>() {
                Some(terms) if in_list && terms.len() > 1 && !self.terms.is_conjunctive() => {
                    member(self.either(terms))
                }
                _ => Some(pieces),
            }
        } else if in_list || group.is_angled() || self.is_attempt(inside) {
            member(self.unreadable(std::slice::from_ref(node), inside))
        } else {
            None
        }
    }

    /// The pieces of a text such as `"<Sunny, ?>"`.
    fn in_quotes(&self, node: &Node) -> Option<Vec<Piece>> {
        // Escapes could nest quotations without end.
        let text = unquoted(Some(node.text()).filter(|text| !text.contains('\\'))?);
        let nodes = syntax::parse(&text).ok()?;
        nodes.first()?.group()?;
        Some(self.pieces(&nodes))
    }

    /// Whether a group that is no hypothesis holds some, as `(we drop <?, x>)` does not.
    fn is_list(&self, group: &Group) -> bool {
        let items = items(&group.nodes);
        let holds_group = |node: &Node| node.group().is_some() || node.text().contains(['<', '⟨']);
        let is_plain = |item: &&[Node]| item.iter().all(|node| node.group().is_none());
        let ends_in_words = matches!(&group.nodes[..], [.., a, b] if a.is_word() && b.is_word());
        let is_remark =
            group.open == Bracket::Round && (items.first().is_some_and(is_plain) || ends_in_words);
        !group.is_angled()
            && !is_remark
            && group.nodes.iter().any(holds_group)
            && !items.iter().any(|item| self.is_constraint(span(item)) && !group_only(item))
    }

    fn is_constraint(&self, text: &str) -> bool {
        let bare = unquoted(text);
        is_any(text) || self.attributes.iter().any(|attribute| attribute.find(&bare).is_some())
    }

    /// Whether a list that is no hypothesis was meant as one: it has a `?`, mostly values, or a
    /// word for each attribute.
    fn is_attempt(&self, nodes: &[Node]) -> bool {
        let items = items(nodes);
        let known = items.iter().filter(|item| self.is_constraint(span(item))).count();
        let has_commas = nodes.iter().any(|node| node.is(",;"));
        let is_named = |item: &&[Node]| {
            let name = span(item).split('=').next().unwrap_or_default();
            self.attributes.iter().any(|own| own.name.eq_ignore_ascii_case(name.trim()))
        };
        let are_words =
            items.iter().all(|item| item.len() == 1 && (has_commas || item[0].is_quoted()));
        items.iter().any(|item| is_any(span(item)))
            || items.len() > 1 && 2 * known >= items.len()
            || are_words && items.len() == self.attributes.len()
            || span(nodes).contains('=') && items.first().is_some_and(is_named)
    }

    fn unreadable(&self, whole: &[Node], inside: &[Node]) -> Member {
        Err(Unreadable { text: tidy(span(whole)).into(), cause: self.fault(inside) })
    }
}

fn group_only(item: &[Node]) -> bool {
    matches!(item, [only] if only.group().is_some())
}
