//! A place to mount a component. Yew never frees a root's listeners, so roots are used again.

use std::cell::RefCell;

use gloo::utils::document;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

thread_local! {
    static VACANT: RefCell<Vec<(Element, AppHandle<Root>)>> = const { RefCell::new(Vec::new()) };
}

/// A root that shows a guest until this is dropped.
pub struct Berth {
    pub root: Element,
    app: Option<AppHandle<Root>>,
}

impl Berth {
    pub fn take() -> Result<Berth, JsValue> {
        if let Some((root, app)) = VACANT.with_borrow_mut(Vec::pop) {
            return Ok(Berth { root, app: Some(app) });
        }
        let root = document().create_element("div")?;
        let empty = ChildrenProps { children: Html::default() };
        let app = yew::Renderer::<Root>::with_root_and_props(root.clone(), empty).render();
        Ok(Berth { root, app: Some(app) })
    }

    pub fn show(&mut self, children: Html) {
        if let Some(app) = &mut self.app {
            app.update(ChildrenProps { children });
        }
    }
}

impl Drop for Berth {
    fn drop(&mut self) {
        self.show(Html::default());
        VACANT.with_borrow_mut(|vacant| {
            vacant.extend(self.app.take().map(|app| (self.root.clone(), app)));
        });
    }
}

#[component]
fn Root(props: &ChildrenProps) -> Html {
    // In a list, since only there does a new key make a new component.
    [props.children.clone()].into_iter().collect()
}
