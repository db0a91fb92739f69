//! What is unfolded on screen. It is neither saved nor undone.

use std::mem::discriminant;

/// Something that is open or shut. Of those that share a variant, one is open at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Menu(Menu),
    /// How the table was read.
    Reading,
    /// Open while a click in the plane adds a negative point.
    NegativePoints,
    Written,
    /// The pseudocode and the whole trace.
    Trace,
    /// How many hypotheses there are, and which are left.
    Survivors,
    /// The picture's menu.
    Options,
    /// The explanation, in a figure that otherwise has one sentence of it.
    Explanation,
    Guide,
    /// Folds of the Share menu.
    Files,
    Panels,
    Downloads,
    OpenPanel,
    /// A dropdown in the header, by its element's id.
    Dropdown(&'static str),
    Exercise,
    Game,
}

/// A menu under the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    Row(usize),
    Column(usize),
    More,
}

/// The sections that are open.
#[derive(Clone, Debug, Default)]
pub struct Sections(Vec<Section>);

impl Sections {
    pub fn is_open(&self, section: Section) -> bool {
        self.0.contains(&section)
    }

    /// The menu that is open under the table.
    pub fn menu(&self) -> Option<Menu> {
        self.0
            .iter()
            .find_map(|&open| if let Section::Menu(menu) = open { Some(menu) } else { None })
    }

    pub(super) fn shut(&mut self, section: Section) {
        self.0.retain(|&open| open != section);
    }

    pub(super) fn toggle(&mut self, section: Section) {
        let was_open = self.is_open(section);
        self.0.retain(|other| discriminant(other) != discriminant(&section));
        if !was_open {
            self.0.push(section);
        }
    }
}
