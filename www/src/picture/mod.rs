//! The picture's panel: its headline, the choice of view, the stage, and what lies under it.

mod conjunction_picker;
mod gestures;
mod inspector;
mod keys;
mod map;
mod picker;
mod plane;
mod plane_controls;
mod plane_cursor;
pub mod shapes;
mod stage;
mod stage_view;
mod view_controls;

use gloo::utils::window;
use version_space::document::{Edit, Panel, Top};
use version_space::sentences::Headline;
use version_space::{Document, Label};
use version_space_figures::draw::{Camera, Point};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::SizeWatcher;
use crate::notation::prose;
use crate::session::{Action, Caption, Room};
use crate::ui::Ui;
use crate::widgets::Options;
pub use conjunction_picker::picker_weight;
pub use picker::Picker;
use plane_controls::plane_controls;
use stage::Stage;
use view_controls::zoom;
pub use view_controls::{instances_switch, view_options};

const ZOOM_STEP: f32 = 1.5;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub ui: Ui,
    /// Whether the choice of view is here, and not beside the steps.
    pub has_menu: bool,
}

#[component]
pub fn Picture(PictureProps { ui, has_menu }: &PictureProps) -> Html {
    let probe = use_room(ui);
    let camera = use_state_eq(|| Camera::FIT);
    let own = camera.clone();
    use_effect_with((ui.current.id, ui.room.map(|_| ui.scene().picture)), move |_| {
        own.set(Camera::FIT);
    });

    let measured = ui.room.is_some();
    let has_instances = ui.scene().plane.is_some() || ui.scene().map.is_some();
    html! {
        <section class={classes!("card", "picture", has_instances.then_some("instances"))} aria-label="Lattice">
            <header>
                { caption(ui) }
                if measured && *has_menu {
                    <div class="tools">
                        { instances_switch(ui) }
                        <Options {ui} title="View" name="View">{ view_options(ui) }</Options>
                    </div>
                }
            </header>
            <div class="room">
                <div class="window">
                    <div class="probe" ref={probe} />
                    if measured {
                        <Stage {ui} camera={camera.clone()} />
                    }
                </div>
                { zoom(ui, &camera) }
            </div>
            <footer>
                if measured {
                    { legend(ui) }
                    { plane_controls(ui) }
                }
                { inspector::glance(ui) }
                { map::glance(ui) }
            </footer>
        </section>
    }
}

/// The hypothesis that is pinned, or the instance that is chosen. They never lie over the picture.
pub fn inspectors(ui: &Ui) -> Html {
    html! { <>{ inspector::pinned(ui) }{ map::chosen(ui) }</> }
}

/// A wide page shows the headline and the gist. Other rooms show the sentence and the tally.
fn caption(ui: &Ui) -> Html {
    let Caption { question, sentence, tally, gist } = &ui.shown.caption;
    let marked = |Headline { lead, middle, rows }: &Headline| {
        html! { <><em>{ lead }</em>{ format!(" {middle} ") }<span class="rows">{ rows }</span></> }
    };
    let explains = ui.shows(Panel::Explanation) || ui.presenting.is_some();
    let heading = question.as_deref().map_or_else(|| marked(&ui.shown.headline), prose);
    html! {
        <div class={classes!("caption", explains.then_some("explains"))}>
            <h2>{ heading }</h2>
            <p class="gist">{ gist }</p>
            if explains {
                <p class={classes!("sentence", ui.phase.map(|_| "phase"))}>{ prose(sentence) }</p>
                <p class="tally">{ tally.as_ref().map(marked) }</p>
            }
        </div>
    }
}

/// Reports the size and the font of an empty box, which the style sheets set for the picture.
#[hook]
fn use_room(ui: &Ui) -> NodeRef {
    let probe = use_node_ref();
    let ui = ui.clone();
    use_effect_with(probe.clone(), move |probe| {
        let watch = probe.cast().and_then(|probe: Element| {
            SizeWatcher::of(&probe.clone(), move || {
                if let Some(room) = measure(&probe) {
                    ui.send(Action::Room(room));
                }
            })
        });
        || drop(watch)
    });
    probe
}

/// The computed style has fractions of a pixel, and is not scaled along with a slide.
fn measure(probe: &Element) -> Option<Room> {
    let style = window().get_computed_style(probe).ok()??;
    let pixels = |name| style.get_property_value(name).ok()?.strip_suffix("px")?.parse().ok();
    let [width, height]: [f32; 2] = [pixels("width")?, pixels("height")?];
    let size = Point::at(width.floor(), height.floor());
    Some(Room { size, text_size: pixels("font-size")? }).filter(|_| size.x > 0.0 && size.y > 0.0)
}

/// The index for a row that the picture adds: that of a blank last row, or else a new one.
fn new_row(document: &Document) -> usize {
    let last = document.rows().checked_sub(1);
    last.filter(|&row| document.is_blank(row)).unwrap_or(document.rows())
}

/// The edit that gives such a row the label that the user chose, unless a concept gives the labels.
fn labelling(ui: &Ui, row: usize, label: Label) -> Option<Edit> {
    (!ui.document().has_concept()).then_some(Edit::Label(row, Some(label)))
}

fn legend(ui: &Ui) -> Html {
    let up = if ui.view().top == Top::General { "↑ more general" } else { "↑ more specific" };
    html! {
        <ul class="legend">
            if ui.scene().heading.is_some() {
                <li class="decided">{ ui.shown.headline.to_string() }</li>
            }
            for (role, meaning) in ui.scene().legend() {
                <li>{ shapes::swatch(role) }{ meaning }</li>
            }
            if ui.view().step > 0 && !ui.scene().specific.is_empty() {
                <li class="up">{ up }</li>
            }
        </ul>
    }
}
