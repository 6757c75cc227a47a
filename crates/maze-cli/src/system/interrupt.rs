//! Tidies up when a signal ends the program.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The exit status that shells use for Ctrl-C.
const INTERRUPTED: i32 = 130;

/// From now on, Ctrl-C and the like end in [`exit`].
pub fn watch() {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| {
        // Without a handler the work can still be done, so a failure here is no error.
        _ = ctrlc::set_handler(|| exit());
        #[cfg(unix)]
        watch_other_signals();
    });
}

#[cfg(unix)]
fn watch_other_signals() {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGTERM, SIGXFSZ};
    // `nohup` leaves no terminal, and its job must outlive a hangup. A file that passes its size
    // limit is caught only so that it becomes a write error like any other.
    let hangup = std::io::stderr().is_terminal().then_some(SIGHUP);
    if let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGTERM, SIGXFSZ].into_iter().chain(hangup))
    {
        _ = std::thread::Builder::new()
            .spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(|_| exit()));
    }
}

/// The temporary files to remove. While this is held, no signal can end the program.
pub fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files, restores the terminal and exits.
pub fn exit() -> ! {
    let files = unfinished();
    files.iter().for_each(|file| _ = std::fs::remove_file(file));
    super::terminal::restore();
    std::process::exit(INTERRUPTED)
}
