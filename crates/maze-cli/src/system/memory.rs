//! Refuses work that memory cannot hold, before the system kills it.

use anyhow::{Result, ensure};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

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

/// How many of `count` mazes are in the making at one time.
pub fn side_by_side(count: u64) -> u64 {
    if count > 1 { count.min(rayon::current_num_threads() as u64) } else { 1 }
}

fn free() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let in_machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    [in_machine, in_cgroup(&mut system), in_process()].into_iter().flatten().min()
}

/// What the process's own control group leaves. Its cached files count as used, but make way.
fn in_cgroup(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok()?;
    let only_own = ProcessesToUpdate::Some(&[own]);
    system.refresh_processes_specifics(only_own, false, ProcessRefreshKind::nothing());
    let limits = system.process(own)?.cgroup_limits()?;
    Some(limits.total_memory.saturating_sub(limits.rss))
}

/// What `ulimit` leaves, after the program itself and a heap for each thread.
#[cfg(unix)]
fn in_process() -> Option<u64> {
    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
    let limits = [Resource::RLIMIT_AS, Resource::RLIMIT_DATA].map(getrlimit);
    let (limit, _) =
        limits.into_iter().flatten().filter(|&(soft, _)| soft != RLIM_INFINITY).min()?;
    let limit = u64::try_from(i128::from(limit)).ok()?;
    Some(limit.saturating_sub(SMALL + (64 << 20) * (1 + rayon::current_num_threads() as u64)))
}

#[cfg(not(unix))]
fn in_process() -> Option<u64> {
    None
}
