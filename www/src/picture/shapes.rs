//! Draws a scene's marks as SVG elements.

use std::rc::Rc;

use version_space_figures::draw::{Curve, Ink, Mark, Point, Pose, Rect, Role, Shape};
use version_space_figures::export::svg::{self, Node};
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgTextContentElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

fn themed(ink: Ink) -> String {
    format!("var(--vs-{})", ink.name)
}

/// A node's attributes are known only at run time, which `html!` cannot express.
fn element(node: Node) -> Html {
    let mut tag = VTag::new(node.tag);
    for (name, value) in node.attributes {
        tag.add_attribute(name, value);
    }
    if !node.text.is_empty() {
        tag.add_child(node.text.into());
    }
    tag.add_children(node.children.into_iter().map(element));
    tag.into()
}

fn elements(mark: &Mark, size: Point) -> Html {
    svg::nodes(mark, size, themed).into_iter().map(element).collect()
}

/// A mark that stands still.
pub fn static_mark(mark: &Mark) -> Html {
    let frame = mark.frame().unwrap_or_default();
    html! { <g transform={svg::translate(frame.centre)}>{ elements(mark, frame.size) }</g> }
}

/// Squeezes each line of text that the actual font makes wider than the layout allowed for.
pub fn fit_text(stage: &Element) {
    let Ok(found) = stage.query_selector_all(&format!("[{}]", svg::ROOM)) else { return };
    let lines: Vec<SvgTextContentElement> =
        (0..found.length()).filter_map(|n| found.item(n)).map(JsCast::unchecked_into).collect();
    // All are measured between the two rounds of writing, which costs one layout and not one each.
    for line in &lines {
        _ = line.remove_attribute("textLength");
    }
    let overflow = |line: &SvgTextContentElement| {
        line.get_attribute(svg::ROOM).filter(|room| {
            room.parse()
                .is_ok_and(|room: u16| line.get_computed_text_length() > f32::from(room) + 1.0)
        })
    };
    let rooms: Vec<Option<String>> = lines.iter().map(overflow).collect();
    for (line, room) in lines.iter().zip(rooms) {
        if let Some(room) = &room {
            _ = line.set_attribute("textLength", room);
        }
    }
}

/// A small sample of a role, for the legend.
pub fn swatch(role: Role) -> Html {
    let (from, to) = (Point::at(1.0, 11.0), Point::at(11.0, 1.0));
    let square = Rect { centre: Point::at(6.0, 6.0), size: Point::at(10.0, 10.0) };
    let shape = match role {
        Role::Web => Shape::Curves(vec![Curve::straight(from, to)]),
        _ => Shape::Box(square, Vec::new()),
    };
    let mark = Mark { key: String::new(), role, shape, hypothesis: None };
    html! { <svg class="swatch" aria-hidden="true">{ static_mark(&mark) }</svg> }
}

#[derive(Properties)]
struct SizedMarkProps {
    mark: Rc<Mark>,
    size: Point,
}

impl PartialEq for SizedMarkProps {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && (Rc::ptr_eq(&self.mark, &other.mark) || self.mark.looks_like(&other.mark))
    }
}

/// A component of its own, so that a mark that only glides or fades is not drawn again.
#[component]
fn SizedMark(SizedMarkProps { mark, size }: &SizedMarkProps) -> Html {
    elements(mark, *size)
}

/// A mark in motion. A hypothesis can take the focus, and has its notation as its name.
pub fn moving_mark(pose: &Pose) -> Html {
    let name = pose
        .mark
        .hypothesis
        .as_ref()
        .filter(|_| !pose.leaving && pose.mark.role != Role::Dropped)
        .map(|(_, text)| text.clone());
    let role = name.as_ref().map(|_| {
        if matches!(pose.mark.role, Role::General | Role::Specific) { "listitem" } else { "img" }
    });
    // A label keeps its size, and is scaled while it grows out of its dot.
    let own = pose
        .mark
        .frame()
        .filter(|_| pose.mark.hypothesis.is_some())
        .map_or(pose.frame.size, |frame| frame.size);
    let scale = if own.x == pose.frame.size.x {
        String::new()
    } else {
        format!(" scale({}e-2)", (100.0 * pose.frame.size.x / own.x) as u32)
    };
    html! {
        <g
            key={pose.id.clone()}
            class={matches!(pose.mark.shape, Shape::Dots(..)).then_some("dots")}
            {role}
            tabindex={role.map(|_| "0")}
            aria-label={name}
            aria-hidden={pose.leaving.then_some("true")}
            transform={svg::translate(pose.frame.centre) + &scale}
            opacity={(pose.opacity < 1.0).then(|| format!("{}%", (100.0 * pose.opacity) as u32))}
        >
            <SizedMark mark={pose.mark.clone()} size={own} />
        </g>
    }
}
