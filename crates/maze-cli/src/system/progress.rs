//! A progress bar that shows itself only on a terminal, and only once the work has taken a while.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Progress(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    stop: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    /// For work that comes in parts.
    pub fn new(label: &str) -> Self {
        Self::start(label, Some(1), "{msg} [{wide_bar}] {percent:>3}% {elapsed}")
    }

    /// For work whose length is not known.
    pub fn waiting(label: &str) -> Self {
        Self::start(label, None, "{msg} {spinner} {elapsed}")
    }

    /// For writing a file, counted in bytes.
    pub fn writing() -> Self {
        Self::start("Writing", None, "{msg} {spinner} {decimal_bytes} {elapsed}")
    }

    fn start(label: &str, total: Option<u64>, template: &str) -> Self {
        if !std::io::stderr().is_terminal() {
            return Self(None);
        }
        let style = ProgressStyle::with_template(template).expect("a valid template");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "))
            .with_message(label.to_owned());
        let ((stop, stopped), shown) = (mpsc::channel(), bar.clone());
        let ticker = thread::Builder::new().spawn(move || {
            let goes_on = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(TICK) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        Self(ticker.ok().map(|ticker| Shown { bar, stop, ticker }))
    }

    /// The callback that a job tells how far it is.
    pub fn report(&self) -> impl Fn(u64, u64) {
        |done, total| {
            if let Some(Shown { bar, .. }) = &self.0 {
                bar.set_length(total);
                bar.set_position(done);
            }
        }
    }

    /// Counts the bytes that `fill` writes.
    pub fn count<T>(
        &self,
        out: &mut dyn std::io::Write,
        fill: impl FnOnce(&mut dyn std::io::Write) -> T,
    ) -> T {
        match &self.0 {
            Some(shown) => fill(&mut shown.bar.wrap_write(out)),
            None => fill(out),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Shown { stop, ticker, .. }) = self.0.take() {
            drop(stop);
            _ = ticker.join();
        }
    }
}
