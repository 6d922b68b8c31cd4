//! The static files that are compiled into the binary.

pub const STYLE: &str = concat!(
    include_str!("assets/frame.css"),
    include_str!("assets/controls.css"),
    include_str!("assets/content.css"),
    include_str!("assets/narrow.css")
);
pub const SCRIPT: &str = include_str!("assets/console.js");
pub const LOGO: &str = include_str!("assets/logo.svg");
