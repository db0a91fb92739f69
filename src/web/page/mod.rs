//! The Yew page and the element. Both show one [`workbench`], over a [`crate::session::Session`].
//!
//! Components draw their props and send actions. Only the [`shell`] touches the URL and storage.

#[cfg(feature = "element")]
mod berth;
mod browser;
mod controls;
#[cfg(feature = "element")]
mod embedded;
mod explanation;
mod fields;
mod host;
mod picture;
mod screen;
mod searches;
#[cfg(feature = "page")]
mod shell;
mod shortcuts;
mod table;
mod ui;
mod ways_on;
mod widgets;
mod workbench;
mod worker;
