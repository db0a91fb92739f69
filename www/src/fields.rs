//! Controls that take a text or a choice.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::origin;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub name: AttrValue,
    pub options: Vec<String>,
    pub picked: usize,
    /// Is given the index of the option picked.
    pub onpick: Callback<usize>,
}

#[component]
pub fn Select(SelectProps { name, options, picked, onpick }: &SelectProps) -> Html {
    // It shows a pick only once that comes back as `picked`, since one may be refused.
    let shown = *picked as i32;
    let onchange = onpick.reform(move |event: Event| {
        let select = origin(&event).unchecked_into::<HtmlSelectElement>();
        let index = select.selected_index();
        select.set_selected_index(shown);
        index.max(0) as usize
    });
    // An option that the user has picked ignores its attribute from then on, so an option gets a
    // new key, and with it a new element, whenever its state changes.
    let key = |index: usize| 2 * index + usize::from(index == *picked);
    html! {
        <select aria-label={name} translate="no" {onchange}>
            for (index, label) in options.iter().enumerate() {
                <option key={key(index)} selected={index == *picked}>{ label }</option>
            }
        </select>
    }
}

/// Groups the controls that a button reads. It is never submitted: a sandboxed frame forbids that.
#[component]
pub fn Form(props: &ChildrenProps) -> Html {
    let onsubmit = |event: SubmitEvent| event.prevent_default();
    html! { <form {onsubmit}>{ props.children.clone() }</form> }
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    /// Its name in its [`Form`].
    pub name: AttrValue,
    pub label: AttrValue,
    pub rows: usize,
    #[prop_or_default]
    pub text: AttrValue,
}

/// A labelled text area. A new `text` replaces whatever has been typed in it.
#[component]
pub fn TextArea(TextAreaProps { name, label, rows, text }: &TextAreaProps) -> Html {
    html! {
        <label>
            <span>{ label }</span>
            <textarea key={text.as_str()} {name} rows={rows.to_string()} spellcheck="false"
                translate="no" defaultvalue={text} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub name: AttrValue,
    #[prop_or_default]
    pub text: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Its place in a grid, which then handles its events.
    #[prop_or_default]
    pub cell: Option<AttrValue>,
    #[prop_or_default]
    pub list: Option<AttrValue>,
    #[prop_or_default]
    pub readonly: bool,
    /// Is given the text on Enter, or when the field loses the focus.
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
        <input ref={node} aria-label={&props.name} data-cell={&props.cell} list={&props.list}
            placeholder={&props.placeholder} readonly={props.readonly} {onchange}
            dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" />
    }
}

/// Whether a [`Field`] holds something other than its text.
pub fn is_typed_in(element: &Element) -> bool {
    element
        .dyn_ref::<HtmlInputElement>()
        .is_some_and(|input| input.value() != input.default_value())
}

/// What was typed in a [`Field`], if anything. The field goes back to its text until that changes.
pub fn take_typed(element: &Element) -> Option<String> {
    let input = element.dyn_ref::<HtmlInputElement>().filter(|input| is_typed_in(input))?;
    let typed = input.value();
    input.set_value(&input.default_value());
    Some(typed)
}

/// Commits what has been typed in the page's focused field, as leaving the field would, and says
/// whether there was anything.
pub fn commit_focused() -> bool {
    let host = gloo::utils::document().active_element();
    let focused = host.and_then(|host| host.shadow_root()?.active_element());
    let Some(field) = focused.filter(is_typed_in) else { return false };
    let bubbling = web_sys::EventInit::new();
    bubbling.set_bubbles(true);
    // A cell commits on `focusout`, and any other field on `change`.
    ["focusout", "change"].into_iter().all(|name| {
        Event::new_with_event_init_dict(name, &bubbling)
            .is_ok_and(|event| field.dispatch_event(&event).is_ok())
    })
}
