//! The buttons and containers that the panels are built from.
//!
//! Plain elements are made by these functions, and `html!` is kept for listeners and components,
//! since each use of the macro adds to the download.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::browser::reveal;
use super::screen::Section;
use super::ui::Ui;
use crate::export::Block;

pub type Click = Callback<MouseEvent>;

/// An element with a class, or none, round some children.
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(name);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

/// An element with a class, or none, round a text.
pub fn text(name: &'static str, class: &'static str, content: &str) -> Html {
    tag(name, class, vec![content.to_owned().into()])
}

/// Adds attributes to an element.
pub trait Attributed: Sized {
    fn attr(self, name: &'static str, value: &str) -> Self;

    fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    /// Puts a button in or out of use. It keeps the focus meanwhile, as a disabled one would not.
    fn usable(self, usable: bool) -> Self {
        self.flag("aria-disabled", !usable)
    }
}

impl Attributed for Html {
    fn attr(self, name: &'static str, value: &str) -> Html {
        let Html::VTag(tag) = self else { return self };
        let mut tag = Rc::unwrap_or_clone(tag);
        tag.add_attribute(name, value.to_owned());
        tag.into()
    }
}

/// Something that is only sometimes there.
pub fn when(shown: bool, content: impl FnOnce() -> Html) -> Html {
    if shown { content() } else { Html::default() }
}

/// A panel, with a name for screen readers.
pub fn panel(class: &'static str, name: &str, children: Vec<Html>) -> Html {
    tag("section", class, children).attr("aria-label", name)
}

/// Controls side by side.
pub fn tools(children: Vec<Html>) -> Html {
    tag("div", "tools", children)
}

pub fn button_of(class: &'static str, content: Html, onclick: Click) -> Html {
    html! { <button type="button" {class} {onclick}>{content}</button> }
}

pub fn button(class: &'static str, label: &str, onclick: Click) -> Html {
    button_of(class, label.to_owned().into(), onclick)
}

/// A button that shows a symbol.
pub fn icon(symbol: &str, name: &str, onclick: Click) -> Html {
    button("icon", symbol, onclick).attr("aria-label", name).attr("title", name)
}

/// A button that is on or off.
pub fn switch(label: &str, on: bool, onclick: Click) -> Html {
    button("", label, onclick).flag("aria-pressed", on)
}

/// Switches of which one is on.
pub fn segments(name: &str, switches: Vec<Html>) -> Html {
    tag("div", "segments", switches).attr("role", "group").attr("aria-label", name)
}

/// A button that opens and shuts a section.
pub fn opener(ui: &Ui, section: Section, class: &'static str, label: &str) -> Html {
    let open = ui.is_open(&section);
    button(class, label, ui.on_toggle(section)).flag("aria-expanded", open)
}

/// A section that folds away. What is in it is worked out only while it is open.
pub fn disclosure(ui: &Ui, section: Section, title: &str, content: &dyn Fn() -> Vec<Html>) -> Html {
    let unfolded = when(ui.is_open(&section), || html! { <Unfolded>{for content()}</Unfolded> });
    tag("div", "disclosure", vec![opener(ui, section, "handle", title), unfolded])
}

/// What a click has just unfolded. It scrolls into view, since it may start below its panel's edge.
#[component]
fn Unfolded(props: &html::ChildrenProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(unfolded) = node.cast() {
            reveal(&unfolded);
        }
    });
    html! { <div class="unfolded" ref={node}>{props.children.clone()}</div> }
}

/// A region that may scroll, and so must take the focus.
pub fn scroller(name: &str, content: Html) -> Html {
    tag("div", "scroller", vec![content])
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", name)
}

/// A piece of a handout.
pub fn block(block: &Block) -> Html {
    let cells = |name, texts: &[String]| {
        tag("tr", "", texts.iter().map(|cell| text(name, "", cell)).collect())
    };
    match block {
        Block::Title(title) => text("h1", "", title),
        Block::Heading(heading) => text("h2", "", heading),
        Block::Paragraph(paragraph) => text("p", "", paragraph),
        Block::List(items) => {
            tag("ul", "", items.iter().map(|item| text("li", "", item)).collect())
        }
        Block::Table { head, rows } => {
            let body = tag("tbody", "", rows.iter().map(|row| cells("td", row)).collect());
            tag("table", "plain", vec![tag("thead", "", vec![cells("th", head)]), body])
        }
    }
}
