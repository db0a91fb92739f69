//! The controls and containers that the panels are built from.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::browser::{self, origin};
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

/// A control with a visible name.
pub fn labelled(name: &str, control: Html) -> Html {
    tag("label", "", vec![text("span", "", name), control])
}

/// A list to pick from. It reports the index picked.
pub fn select(name: &str, options: &[String], picked: usize, onpick: Callback<usize>) -> Html {
    let onchange = onpick.reform(|event: Event| {
        origin(&event).unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    // An option that was picked by hand ignores its attribute, so a change of state renews the two.
    let option = |(index, label): (usize, &String)| {
        html! { <option key={2 * index + usize::from(index == picked)} selected={index == picked}>{label}</option> }
    };
    html! { <select aria-label={name.to_owned()} {onchange}>{for options.iter().enumerate().map(option)}</select> }
}

/// A section that folds away. What is in it is worked out only while it is open.
pub fn disclosure(ui: &Ui, name: &str, title: &str, content: &dyn Fn() -> Vec<Html>) -> Html {
    let open = ui.is_open(name);
    let handle = button("handle", title, ui.on_toggle(name)).flag("aria-expanded", open);
    tag("div", "disclosure", vec![handle, when(open, || tag("div", "unfolded", content()))])
}

/// A region that may scroll, and so must take the focus.
pub fn scroller(name: &str, content: Html) -> Html {
    tag("div", "scroller", vec![content])
        .attr("tabindex", "0")
        .attr("role", "group")
        .attr("aria-label", name)
}

/// Controls that one button acts on. It is no real submission, which a sandboxed frame forbids.
pub fn form(children: Vec<Html>) -> Html {
    html! { <form onsubmit={|event: SubmitEvent| event.prevent_default()}>{for children}</form> }
}

/// A text area in a [`form`]. It starts afresh when its text is changed from outside.
pub fn area(name: &'static str, label: &str, content: &str, rows: usize) -> Html {
    let area = html! { <textarea key={content} {name} rows={rows.to_string()} spellcheck="false" defaultvalue={content.to_owned()} /> };
    labelled(label, [area].into_iter().collect())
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

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub text: String,
    pub name: String,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Its place in a grid, which then handles its events.
    #[prop_or_default]
    pub cell: Option<AttrValue>,
    #[prop_or_default]
    pub list: Option<AttrValue>,
    #[prop_or_default]
    pub readonly: bool,
    #[prop_or_default]
    pub oncommit: Option<Callback<String>>,
}

/// A text input whose value is written only when `text` changes, so that no redraw can move the
/// caret or disturb an input method.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let node = use_node_ref();
    let input = node.clone();
    use_effect_with(props.text.clone(), move |text| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_default_value(text);
            input.set_value(text);
        }
    });
    let onchange = props.oncommit.clone().map(|oncommit| {
        Callback::from(move |event: Event| {
            if let Some(text) = take_typed(&origin(&event)) {
                oncommit.emit(text);
            }
        })
    });
    html! {
        <input ref={node} aria-label={props.name.clone()} data-cell={props.cell.clone()} list={props.list.clone()}
            placeholder={props.placeholder.clone()} readonly={props.readonly} {onchange}
            dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" />
    }
}

/// A [`Field`] that reports its text on Enter, or on being left.
pub fn field(
    name: &str,
    text: &str,
    placeholder: &'static str,
    oncommit: Callback<String>,
) -> Html {
    html! { <Field name={name.to_owned()} text={text.to_owned()} {placeholder} {oncommit} /> }
}

/// What was typed in a [`Field`], if anything. The field goes back to its text until that changes.
pub fn take_typed(element: &Element) -> Option<String> {
    let input = element.dyn_ref::<HtmlInputElement>()?;
    let typed = Some(browser::value(input)).filter(|typed| *typed != input.default_value())?;
    input.set_value(&input.default_value());
    Some(typed)
}
