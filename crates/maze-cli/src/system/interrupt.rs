//! Tidies up when a signal ends the program.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What the program must not leave behind.
pub struct Unfinished {
    /// Temporary files.
    pub files: Vec<PathBuf>,
    /// Gives the terminal back.
    pub restore_terminal: fn(),
}

static UNFINISHED: Mutex<Unfinished> =
    Mutex::new(Unfinished { files: Vec::new(), restore_terminal: || {} });

/// While this is held, no signal can end the program.
pub fn unfinished() -> MutexGuard<'static, Unfinished> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeping the result stops other threads from starting anything new.
fn tidy() -> MutexGuard<'static, Unfinished> {
    let unfinished = unfinished();
    unfinished.files.iter().for_each(|file| _ = std::fs::remove_file(file));
    (unfinished.restore_terminal)();
    unfinished
}

pub use platform::{ctrl_c, watch};

#[cfg(unix)]
mod platform {
    use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use nix::sys::signal::{SigSet, killpg, raise};

    /// From now on, a signal that ends the program tidies up first. Call it before any thread starts.
    pub fn watch() {
        let endings = SigSet::from_iter([SIGINT, SIGTERM, SIGHUP, SIGQUIT]);
        // With SIGXFSZ blocked, a file that passes its size limit is a write error like any other.
        _ = (endings | SIGXFSZ).thread_block();
        let waiter = std::thread::Builder::new().spawn(move || {
            if let Some(signal) =
                std::iter::from_fn(|| endings.wait().ok()).find(|&signal| !is_ignored(signal))
            {
                let _held = super::tidy();
                die_of(signal)
            }
        });
        if waiter.is_err() {
            _ = endings.thread_unblock();
        }
    }

    /// Does what the key would have done, had the terminal not been raw.
    pub fn ctrl_c() -> ! {
        let _held = super::tidy();
        // A script that runs the program must get the signal too.
        _ = killpg(nix::unistd::getpgrp(), SIGINT);
        die_of(SIGINT)
    }

    /// A shell leaves its loop only if the program dies of the signal, and does not merely exit.
    fn die_of(signal: Signal) -> ! {
        _ = SigSet::from(signal).thread_unblock();
        _ = raise(signal);
        std::process::exit(128 + signal as i32)
    }

    /// Linux delivers a blocked signal even if it is ignored, as under `nohup`. Others drop it.
    fn is_ignored(signal: Signal) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
        mask.is_some_and(|mask| mask >> (signal as i32 - 1) & 1 == 1)
    }
}

#[cfg(not(unix))]
mod platform {
    /// From now on, Ctrl-C tidies up before it ends the program.
    pub fn watch() {
        // Without a handler the work can still be done, so a failure here is no error.
        _ = ctrlc::set_handler(|| ctrl_c());
    }

    /// Tidies up, and exits as shells expect after Ctrl-C.
    pub fn ctrl_c() -> ! {
        let _held = super::tidy();
        std::process::exit(130)
    }
}
