//! The cores on which a thread may run. Only Linux is told.

#[cfg(target_os = "linux")]
pub use self::linux::*;
#[cfg(not(target_os = "linux"))]
pub use self::other::*;

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::Pid;
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    /// The cores of the calling thread.
    pub struct Affinity(CpuSet);

    impl Affinity {
        pub fn own() -> Option<Self> {
            sched_getaffinity(None).ok().map(Self)
        }

        /// Each of them, after the one that the thread is on.
        pub fn nearest_first(&self) -> impl Iterator<Item = usize> {
            let all = std::iter::once(sched_getcpu()).chain(0..CpuSet::MAX_CPU);
            all.filter(|&core| core < CpuSet::MAX_CPU && self.0.is_set(core))
        }

        pub fn restore(&self) {
            let _ = sched_setaffinity(None, &self.0);
        }
    }

    /// Keeps a process, or else the calling thread, on one core. A refusal costs only speed.
    pub fn pin(process: Option<u32>, core: usize) {
        let mut only = CpuSet::new();
        only.set(core);
        let _ = sched_setaffinity(process.and_then(|id| Pid::from_raw(id as i32)), &only);
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    pub struct Affinity;

    impl Affinity {
        pub fn own() -> Option<Self> {
            None
        }

        pub fn nearest_first(&self) -> impl Iterator<Item = usize> {
            std::iter::empty()
        }

        pub fn restore(&self) {}
    }

    pub fn pin(_process: Option<u32>, _core: usize) {}
}
