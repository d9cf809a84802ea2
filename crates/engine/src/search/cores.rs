//! Gets a helper off the leader's core. In a virtual machine Linux takes a sleeping core for a busy
//! one, and queues a new thread behind its parent for some milliseconds.

use nix::sched::{sched_getaffinity, sched_getcpu, sched_setaffinity};
use nix::unistd::Pid;

const THIS_THREAD: Pid = Pid::from_raw(0);

/// Wraps the work of a thread that this one is about to start, so that it begins on another core.
pub(super) fn on_another_core<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let parent = sched_getcpu();
    move || {
        // With one core, or if the system refuses, the thread stays where it is.
        let _ = parent.and_then(leave);
        work()
    }
}

/// The thread is left free to run wherever it could before.
fn leave(core: usize) -> nix::Result<()> {
    if sched_getcpu()? != core {
        return Ok(());
    }
    let allowed = sched_getaffinity(THIS_THREAD)?;
    let mut others = allowed;
    others.unset(core)?;
    sched_setaffinity(THIS_THREAD, &others)?;
    sched_setaffinity(THIS_THREAD, &allowed)
}

#[cfg(test)]
mod tests {
    use nix::sched::CpuSet;

    use super::*;

    #[test]
    fn the_work_is_done_with_the_cores_that_were_allowed_even_if_that_is_one() {
        let allowed = || sched_getaffinity(THIS_THREAD).unwrap();
        let mut one = CpuSet::new();
        one.set(sched_getcpu().unwrap()).unwrap();
        for cores in [one, allowed()] {
            sched_setaffinity(THIS_THREAD, &cores).unwrap();
            assert_eq!(on_another_core(allowed)(), cores);
        }
    }

    /// Calling the work on the thread that wrapped it is the case of a helper that starts on its
    /// parent's core. The scheduler may move a thread by itself now and then, hence the majority.
    #[test]
    fn work_that_starts_on_its_parents_core_is_done_on_another_if_there_is_one() {
        let allowed = sched_getaffinity(THIS_THREAD).unwrap();
        let cores = (0..CpuSet::count()).filter(|&core| allowed.is_set(core).unwrap()).count();
        let core = || sched_getcpu().unwrap();
        let moved = (0..40).filter(|_| core() != on_another_core(core)()).count();
        assert_eq!(moved > 20, cores > 1, "{moved} of 40 moved, with {cores} cores");
    }
}
