//! Small things that a browser does: events, the clipboard, downloads and the clock.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Error, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Element, Event, EventTarget, HtmlElement, Url};

/// Listens until the listener is dropped. The handler may prevent the default.
pub fn listen(
    target: &EventTarget,
    name: &'static str,
    handler: impl Fn(&Event) + 'static,
) -> EventListener {
    let handler: Box<dyn Fn(&Event)> = Box::new(handler);
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// The element at which an event began, even inside a shadow root.
pub fn origin(event: &Event) -> Element {
    event.composed_path().get(0).unchecked_into()
}

/// Whether an element, or one round it, matches a selector.
pub fn within(element: &Element, selector: &str) -> bool {
    element.is_instance_of::<Element>()
        && element.closest(selector).is_ok_and(|found| found.is_some())
}

/// The value of an input, a select or a text area.
pub fn value(control: &Element) -> String {
    Reflect::get(control, &"value".into())
        .ok()
        .and_then(|value| value.as_string())
        .unwrap_or_default()
}

/// The value of the control with this name in the form that an event came from.
pub fn form_value(event: &Event, name: &str) -> String {
    let form = origin(event).closest("form").ok().flatten();
    form.and_then(|form| find(&form, &format!("[name={name}]")))
        .map(|control| value(&control))
        .unwrap_or_default()
}

pub fn find(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// What a thrown value says.
pub fn message(error: &JsValue) -> String {
    error
        .dyn_ref::<Error>()
        .map_or_else(|| error.as_string().unwrap_or_default(), |error| error.message().into())
}

pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn random() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

pub fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Copies text, and says whether that worked. An insecure page has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn object_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &Array::of1(&text.into()),
        &options,
    )?)
}

/// Saves what is at a URL as a file.
pub fn download(name: &str, url: String) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}
