//! Refuses work that memory cannot hold, before the system kills it.

use anyhow::{Result, ensure};
use sysinfo::System;

/// Below this, asking the system would take longer than it is worth.
const SMALL: u64 = 32_000_000;

pub fn require(bytes: u64, work: &str) -> Result<()> {
    let Some(free) = (bytes > SMALL).then(free).flatten() else { return Ok(()) };
    let [needed, free] = [bytes, free].map(|bytes| bytes / 1_000_000);
    ensure!(
        needed <= free,
        "{work} needs about {needed} MB of memory, but only {free} MB are free; use a smaller size"
    );
    Ok(())
}

fn free() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let in_machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    // A container's cached files count as used, but make way.
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    [in_machine, in_container, in_process()].into_iter().flatten().min()
}

/// What `ulimit` leaves, after the program itself and a heap for each thread.
#[cfg(unix)]
fn in_process() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    let limit = limits.into_iter().flatten().min()?;
    Some(limit.saturating_sub(SMALL + (64 << 20) * (1 + rayon::current_num_threads() as u64)))
}

#[cfg(not(unix))]
fn in_process() -> Option<u64> {
    None
}
