//! What each mark stands for, and how that looks in every renderer.

use super::{LINE_HEIGHT, Point, TEXT_SIZE};

/// A colour by its meaning. The page's theme gives each its value, as `--vs-` and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink {
    /// Its name in the theme.
    pub name: &'static str,
    /// Its colour on paper, as six hexadecimal digits.
    pub print: &'static str,
}

const fn ink(name: &'static str, print: &'static str) -> Option<Ink> {
    Some(Ink { name, print })
}

const PAPER: Option<Ink> = ink("surface", "FFFFFF");
const GROUND: Option<Ink> = ink("ground", "F5F6FA");
const TEXT: Option<Ink> = ink("text", "1C2130");
const MUTED: Option<Ink> = ink("muted", "5D6579");
const LINE: Option<Ink> = ink("line", "C9CDD9");
const FADED: Option<Ink> = ink("faded", "DCDFE7");
const ACCENT: Option<Ink> = ink("accent", "6747CE");
const ACCENT_SOFT: Option<Ink> = ink("accent-soft", "F2EFFD");
const ACCENT_PALE: Option<Ink> = ink("accent-pale", "C3B6F0");
const G: Option<Ink> = ink("general", "AD4A00");
const G_SOFT: Option<Ink> = ink("general-soft", "F9EFE7");
const G_PALE: Option<Ink> = ink("general-pale", "EDB088");
const S: Option<Ink> = ink("specific", "175CCF");
const S_SOFT: Option<Ink> = ink("specific-soft", "E9F0FB");
const S_PALE: Option<Ink> = ink("specific-pale", "B0C8F0");
const YES: Option<Ink> = ink("positive", "14693A");
const YES_SOFT: Option<Ink> = ink("positive-soft", "DFF3E6");
const NO: Option<Ink> = ink("negative", "AE2318");
const NO_SOFT: Option<Ink> = ink("negative-soft", "FDE7E4");
const CELL: Option<Ink> = ink("cell", "F1F2F5");
const SPLIT: [Option<Ink>; 5] = [
    ink("split-1", "E9E3FB"),
    ink("split-2", "DBD1F7"),
    ink("split-3", "CBBCF3"),
    ink("split-4", "BAA7EE"),
    ink("split-5", "A992E9"),
];

/// What a mark stands for. Marks are drawn in this order, back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "`style` shows each")]
pub enum Role {
    Frame,
    Ground,
    Core,
    CellUnknown,
    CellNo,
    CellSplit1,
    CellSplit2,
    CellSplit3,
    CellSplit4,
    CellSplit5,
    CellYes,
    OutlineG,
    OutlineS,
    Undecided,
    RegionS,
    Grid,
    RegionG,
    WholeBar,
    Bar,
    DotEarlier,
    DotMisses,
    DotCovers,
    Web,
    DotFits,
    DotYes,
    DotNo,
    BandG,
    BandS,
    Edge,
    LeaderG,
    LeaderS,
    DotG,
    DotS,
    ArrowG,
    ArrowS,
    ArrowWrong,
    Note,
    Caption,
    NoteOnEnd,
    Value,
    ValueOnEnd,
    OuterValue,
    OuterValueOnEnd,
    DotLater,
    RowLater,
    RowYes,
    RowNo,
    RowBoth,
    Sign,
    Count,
    Heading,
    TagG,
    TagS,
    Behind,
    Member,
    Yes,
    No,
    Later,
    Dropped,
    Candidate,
    General,
    Specific,
    Concept,
    LitEdge,
    LitDot,
    Lit,
    Pinned,
    Pointed,
}

/// How a mark is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// The colour inside a box, a dot or an outline.
    pub fill: Option<Ink>,
    /// The colour of a border or a curve.
    pub stroke: Option<Ink>,
    /// The stroke's width.
    pub width: f32,
    /// Whether the stroke is dashed.
    pub dashed: bool,
    /// Whether curves end in arrowheads.
    pub arrows: bool,
    /// The radius of a box's corners.
    pub radius: f32,
    /// The colour of text.
    pub ink: Option<Ink>,
    /// The size of text.
    pub size: f32,
    /// Whether text is heavier.
    pub strong: bool,
    /// Whether text is struck through.
    pub struck: bool,
    /// Whether text runs upwards.
    pub on_end: bool,
}

/// Whether a text can be read with a line through it. That makes ≤, ≥ and = look alike.
pub fn can_be_struck(text: &str) -> bool {
    !text.contains(['≤', '≥', '=', '<', '>'])
}

impl Style {
    /// Whether a line of text is struck through.
    pub(crate) fn strikes(&self, text: &str) -> bool {
        self.struck && can_be_struck(text)
    }

    /// A stroke whose round caps draw dots of this style.
    pub(crate) fn pen(&self, diameter: f32) -> Style {
        Style { stroke: self.fill, width: diameter, ..Style::default() }
    }

    /// The radius of the corners of a box of this size.
    pub(crate) fn corner(&self, size: Point) -> f32 {
        self.radius.min(size.x / 2.0).min(size.y / 2.0)
    }

    /// The same for tiles, which must not turn into dots when they are small.
    pub(crate) fn tile_corner(&self, size: Point) -> f32 {
        self.radius.min(size.x.min(size.y) / 8.0).floor()
    }

    /// How far the middle of each line of a label lies below the label's own.
    pub(crate) fn line_offsets(&self, lines: usize) -> impl Iterator<Item = f32> {
        (0..lines).map(move |n| (n as f32 - (lines - 1) as f32 / 2.0) * LINE_HEIGHT * self.size)
    }

    /// How far a line's baseline lies below its middle.
    pub(crate) fn baseline(&self) -> f32 {
        0.35 * self.size
    }
}

impl Role {
    /// The shades of a cell for which up to one fifth of the hypotheses vote, up to two, and so on.
    pub const SPLITS: [Role; 5] =
        [Role::CellSplit1, Role::CellSplit2, Role::CellSplit3, Role::CellSplit4, Role::CellSplit5];

    /// The role of the same label with its text running upwards, if there is one.
    pub(super) fn on_end(self) -> Role {
        match self {
            Role::Note => Role::NoteOnEnd,
            Role::Value => Role::ValueOnEnd,
            Role::OuterValue => Role::OuterValueOnEnd,
            other => other,
        }
    }

    /// How marks with this role are drawn.
    pub fn style(self) -> Style {
        let plain = Style { width: 1.0, ink: TEXT, size: 12.0, ..Style::default() };
        let filled = |fill, radius| Style { fill, radius, ..plain };
        let stroked = |stroke, width| Style { stroke, width, ..plain };
        let pill = |ink| Style {
            fill: PAPER,
            radius: 16.0,
            ink,
            size: TEXT_SIZE,
            strong: true,
            ..stroked(ink, 2.0)
        };
        let arrow = |ink| Style { dashed: true, arrows: true, ..stroked(ink, 1.6) };
        let node = |fill, stroke| Style { stroke, ..filled(fill, 8.0) };
        let tag = |ink| Style { ink, size: 17.0, strong: true, ..plain };
        let row =
            |fill| Style { fill, radius: 16.0, ink: PAPER, strong: true, ..stroked(PAPER, 1.5) };
        let on_end = |role: Role| Style { on_end: true, ..role.style() };
        match self {
            Role::CellUnknown => Style { radius: 4.0, ..stroked(FADED, 0.7) },
            Role::CellNo => filled(CELL, 4.0),
            Role::CellSplit1 => filled(SPLIT[0], 4.0),
            Role::CellSplit2 => filled(SPLIT[1], 4.0),
            Role::CellSplit3 => filled(SPLIT[2], 4.0),
            Role::CellSplit4 => filled(SPLIT[3], 4.0),
            Role::CellSplit5 => filled(SPLIT[4], 4.0),
            Role::CellYes => filled(S_PALE, 4.0),
            Role::OutlineG => Style { radius: 4.0, ..stroked(G, 1.6) },
            Role::OutlineS => Style { radius: 3.0, ..stroked(S, 3.0) },
            Role::Value => plain,
            Role::OuterValue => Style { strong: true, ..plain },
            Role::NoteOnEnd => on_end(Role::Note),
            Role::ValueOnEnd => on_end(Role::Value),
            Role::OuterValueOnEnd => on_end(Role::OuterValue),
            Role::DotLater => filled(MUTED, 5.0),
            Role::RowLater => Style { ink: MUTED, radius: 16.0, ..node(PAPER, LINE) },
            Role::RowYes => row(YES),
            Role::RowNo => row(NO),
            Role::RowBoth => row(TEXT),
            Role::Sign => stroked(PAPER, 1.4),
            Role::Behind => Style { ink: MUTED, dashed: true, ..node(PAPER, MUTED) },
            Role::Pinned => Style { radius: 4.0, ..stroked(TEXT, 2.0) },
            Role::Pointed => Style { dashed: true, ..Role::Pinned.style() },
            Role::Frame => node(PAPER, FADED),
            Role::Ground => filled(GROUND, 12.0),
            Role::Core | Role::Undecided => filled(ACCENT_SOFT, 0.0),
            Role::RegionS => Style { fill: S_PALE, radius: 3.0, ..stroked(S, 2.0) },
            Role::RegionG => Style { radius: 3.0, ..stroked(G, 2.0) },
            Role::Grid => stroked(FADED, 0.7),
            Role::WholeBar | Role::DotEarlier => filled(FADED, 5.0),
            Role::Bar | Role::DotFits => filled(ACCENT, 5.0),
            Role::DotYes => filled(YES, 5.0),
            Role::DotNo => filled(NO, 5.0),
            Role::DotMisses => filled(S_PALE, 5.0),
            Role::DotCovers => filled(G_PALE, 5.0),
            Role::DotG => filled(G, 5.0),
            Role::DotS => filled(S, 5.0),
            Role::BandG => filled(G_SOFT, 24.0),
            Role::BandS => filled(S_SOFT, 24.0),
            Role::Edge => stroked(LINE, 1.2),
            Role::Web => stroked(ACCENT_PALE, 0.8),
            Role::LeaderG => stroked(G, 1.4),
            Role::LeaderS => stroked(S, 1.8),
            Role::ArrowG => arrow(G),
            Role::ArrowS => arrow(S),
            Role::ArrowWrong => arrow(NO),
            Role::Note => Style { ink: MUTED, ..plain },
            Role::Caption => Style { ink: MUTED, ..filled(PAPER, 4.0) },
            Role::Count => Style { ink: ACCENT, strong: true, ..plain },
            Role::Heading => Style { size: 15.0, strong: true, ..plain },
            Role::TagG => tag(G),
            Role::TagS => tag(S),
            Role::Member => node(ACCENT_SOFT, ACCENT_PALE),
            Role::Yes => Style { ink: YES, width: 1.4, ..node(YES_SOFT, YES) },
            Role::No => Style { ink: NO, width: 1.4, dashed: true, ..node(NO_SOFT, NO) },
            Role::Later => Style { ink: MUTED, ..node(PAPER, LINE) },
            Role::Dropped => {
                Style { ink: MUTED, dashed: true, struck: true, radius: 16.0, ..node(PAPER, LINE) }
            }
            Role::Candidate => Style { dashed: true, radius: 16.0, ..node(PAPER, MUTED) },
            Role::General => pill(G),
            Role::Specific => pill(S),
            Role::Concept => Style { radius: 10.0, dashed: true, ..stroked(YES, 2.6) },
            Role::LitEdge => Style { radius: 12.0, ..stroked(ACCENT, 1.2) },
            Role::LitDot => filled(TEXT, 0.0),
            Role::Lit => Style { radius: 14.0, ..stroked(TEXT, 2.0) },
        }
    }
}
