//! What page/worker.js calls, and what it offers.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);
}

thread_local!(static ENGINE: RefCell<Engine> = RefCell::default());

/// See [`Engine::ask`].
#[wasm_bindgen]
pub fn ask(request: &str, file: &[u8]) -> Vec<u8> {
    let progress = |done: u64, all: u64| report_progress(done as f64 / all.max(1) as f64);
    ENGINE.with_borrow_mut(|engine| engine.ask(request, file, &progress))
}
