//! Shares the cores between every build and run of an engine, in the order of asking.
//!
//! Nothing asks for a core while it holds one, so nothing can wait for ever.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use banrye_runner::{Cancel, Cancelled};

use crate::lock;

/// How often a waiter looks whether it has been cancelled.
const POLL: Duration = Duration::from_millis(20);

pub struct Scheduler {
    pub cores: usize,
    queue: Mutex<Queue>,
    changed: Condvar,
}

struct Queue {
    free: usize,
    waiting: VecDeque<u64>,
    next_ticket: u64,
}

/// Cores that are given back when this is dropped.
pub struct Lease<'a> {
    scheduler: &'a Scheduler,
    cores: usize,
}

impl Scheduler {
    pub fn new(cores: usize) -> Self {
        let queue = Queue {
            free: cores,
            waiting: VecDeque::new(),
            next_ticket: 0,
        };
        Self {
            cores,
            queue: Mutex::new(queue),
            changed: Condvar::new(),
        }
    }

    /// Waits for so many cores. Whoever asks later waits behind, so a run that needs all of them is
    /// not starved by a stream of small ones.
    pub fn lease(&self, cores: usize, cancel: &Cancel) -> Result<Lease<'_>, Cancelled> {
        let mut queue = lock(&self.queue);
        let ticket = queue.next_ticket;
        queue.next_ticket += 1;
        queue.waiting.push_back(ticket);
        while cancel.check().is_ok() && (queue.waiting[0] != ticket || queue.free < cores) {
            queue = self
                .changed
                .wait_timeout(queue, POLL)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        queue.waiting.retain(|&other| other != ticket);
        self.wake_waiters(&queue);
        cancel.check()?;
        queue.free -= cores;
        Ok(Lease {
            scheduler: self,
            cores,
        })
    }

    fn wake_waiters(&self, queue: &Queue) {
        if !queue.waiting.is_empty() {
            self.changed.notify_all();
        }
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let mut queue = lock(&self.scheduler.queue);
        queue.free += self.cores;
        self.scheduler.wake_waiters(&queue);
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    fn wait_for_waiters(scheduler: &Scheduler, count: usize) {
        while lock(&scheduler.queue).waiting.len() < count {
            thread::yield_now();
        }
    }

    #[test]
    fn a_small_run_does_not_overtake_one_that_waits_for_every_core() {
        let scheduler = Scheduler::new(2);
        let cancel = Cancel::default();
        let order = Mutex::new(Vec::new());
        let held = scheduler.lease(1, &cancel).unwrap();
        thread::scope(|scope| {
            for (earlier, cores) in [2, 1].into_iter().enumerate() {
                let (scheduler, cancel, order) = (&scheduler, &cancel, &order);
                scope.spawn(move || {
                    let _lease = scheduler.lease(cores, cancel).unwrap();
                    lock(order).push(cores);
                });
                wait_for_waiters(scheduler, earlier + 1);
            }
            drop(held);
        });
        assert_eq!(*lock(&order), [2, 1]);
    }

    #[test]
    fn a_cancelled_waiter_leaves_the_queue_and_takes_nothing() {
        let scheduler = Scheduler::new(2);
        let cancel = Cancel::default();
        let _held = scheduler.lease(1, &Cancel::default()).unwrap();
        thread::scope(|scope| {
            let waiter = scope.spawn(|| scheduler.lease(2, &cancel).is_err());
            wait_for_waiters(&scheduler, 1);
            cancel.cancel();
            assert!(waiter.join().unwrap());
        });
        assert!(scheduler.lease(1, &Cancel::default()).is_ok());
    }
}
