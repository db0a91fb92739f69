//! All that knows of JavaScript. Each feature builds one wasm file.

#[cfg(feature = "api")]
mod api;
#[cfg(any(feature = "api", feature = "workbench"))]
mod decode;
#[cfg(feature = "workbench")]
mod page;
#[cfg(feature = "workbook")]
mod workbook;
