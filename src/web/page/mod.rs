//! The Yew page and the element. Both show one [`workbench`], over a [`crate::session::Session`].
//!
//! Components draw their props and send actions. Only the [`shell`] touches the URL and storage.

mod browser;
mod controls;
mod embedded;
mod explanation;
mod host;
mod picture;
mod searches;
mod shell;
mod table;
mod ui;
mod ways_on;
mod widgets;
mod workbench;
