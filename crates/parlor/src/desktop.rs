//! Telling a person at their own computer from a service, and opening their browser.

use std::env;
use std::io::{self, IsTerminal};

/// How Parlor was started.
#[derive(Clone, Copy)]
pub struct Launch {
    /// Whether someone is reading its output now. Otherwise that may be a log.
    pub in_terminal: bool,
    /// Whether a browser can be opened for them.
    pub on_desktop: bool,
}

impl Launch {
    pub fn detect() -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let in_terminal = io::stdout().is_terminal() && !is_a_containers_command();
        let has_screen = cfg!(any(windows, target_os = "macos"))
            || is_set("DISPLAY")
            || is_set("WAYLAND_DISPLAY");
        // On Linux, a double click gives no terminal. It gives no settings either, and a service has some.
        let is_double_click =
            env::args_os().len() == 1 && !is_set("PARLOR_LISTEN") && !is_set("PARLOR_DATABASE");
        let on_desktop =
            has_screen && !is_set("SSH_CONNECTION") && (in_terminal || is_double_click);
        Self { in_terminal, on_desktop }
    }

    /// A service must stay on the port that its proxy expects, and a person just wants it to start.
    pub fn is_by_a_person(self) -> bool {
        self.in_terminal || self.on_desktop
    }
}

/// With `docker run -t`, the terminal is the container's log too.
fn is_a_containers_command() -> bool {
    #[cfg(target_os = "linux")]
    return std::os::unix::process::parent_id() <= 1;
    #[cfg(not(target_os = "linux"))]
    false
}

/// The error is not passed on, since it quotes the link.
pub fn open_browser(link: &str) {
    if open::that_detached(link).is_err() {
        tracing::warn!("the browser could not be opened");
    }
}
