//! The workbook reader, which is a wasm file of its own and is fetched when it is first needed.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Opens a [`Workbook`]. It is in `www/loader/page.js`.
    #[wasm_bindgen(js_name = openWorkbook)]
    pub fn open_workbook(bytes: &[u8]) -> Promise;

    #[wasm_bindgen(js_name = Object)]
    pub type Workbook;

    #[wasm_bindgen(method)]
    pub fn sheets(this: &Workbook) -> Vec<String>;

    #[wasm_bindgen(method, catch)]
    pub fn csv(this: &Workbook, sheet: &str) -> Result<String, JsValue>;
}
