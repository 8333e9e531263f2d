//! Works through a stream on every core, and delivers the results in the stream's order.
//!
//! Each thread takes its turn at the stream and then works on what it took, so the data stays in that
//! core's cache and no more is in memory than there are threads.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

struct Outbox<U, D, E> {
    next: usize,
    early: BTreeMap<usize, U>,
    deliver: D,
    result: Result<(), E>,
}

/// How many there are.
pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// A worker for each core: whatever a thread keeps from one item to the next.
pub fn workers<W: Default>() -> Vec<W> {
    (0..count()).map(|_| W::default()).collect()
}

/// Gives each of `workers` a thread, and stops at the first error from `deliver`. One worker, or a stream of
/// one item, starts no thread.
pub fn in_order<W: Send, T: Send, U: Send, E: Send>(
    workers: &mut [W],
    mut items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> U + Sync,
    mut deliver: impl FnMut(U) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (own, others) = workers.split_first_mut().expect("there is a worker");
    if others.is_empty() {
        return items.try_for_each(|item| deliver(work(own, item)));
    }
    let Some(first) = items.next() else {
        return Ok(());
    };
    let Some(second) = items.next() else {
        return deliver(work(own, first));
    };

    let items = Mutex::new([first, second].into_iter().chain(items).fuse().enumerate());
    let outbox = Mutex::new(Outbox {
        next: 0,
        early: BTreeMap::new(),
        deliver,
        result: Ok(()),
    });
    let stopped = AtomicBool::new(false);
    let take = || {
        items
            .lock()
            .ok()
            .filter(|_| !stopped.load(Ordering::Relaxed))?
            .next()
    };
    let serve = |worker: &mut W| {
        while let Some((index, item)) = take() {
            let result = work(worker, item);
            let Ok(outbox) = &mut outbox.lock() else {
                return;
            };
            let outbox = &mut **outbox;
            outbox.early.insert(index, result);
            while outbox.result.is_ok()
                && let Some(result) = outbox.early.remove(&outbox.next)
            {
                outbox.next += 1;
                outbox.result = (outbox.deliver)(result);
            }
            stopped.store(outbox.result.is_err(), Ordering::Relaxed);
        }
    };
    thread::scope(|scope| {
        for worker in others {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || serve(worker));
        }
        serve(own);
    });
    outbox
        .into_inner()
        .expect("a worker's panic has ended the scope")
        .result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_end_at_the_first_error() {
        let uneven = |(): &mut (), item: u64| {
            (0..item % 7 * 1000).fold(item, |item, _| std::hint::black_box(item))
        };
        for threads in [1, 4] {
            let mut delivered = Vec::new();
            let result = in_order(&mut vec![(); threads], 0.., uneven, |item| {
                delivered.push(item);
                if item < 500 { Ok(()) } else { Err(item) }
            });
            assert_eq!((result, delivered), (Err(500), (0..=500).collect()));
        }
    }
}
