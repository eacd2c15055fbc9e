//! Who is waiting for which callback, and which have fired. It knows nothing of JNI.

use rustc_hash::FxBuildHasher;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

/// A callback's `user_data`. Never reused, so a late or doubled callback finds nothing.
pub type Ticket = u64;

pub enum Target<T> {
    Once(T),
    Repeating(Arc<T>),
}

impl<T> Target<T> {
    /// The value, unless another claim still shares it.
    pub fn into_last(self) -> Option<T> {
        match self {
            Self::Once(target) => Some(target),
            Self::Repeating(target) => Arc::into_inner(target),
        }
    }

    pub fn get(&self) -> &T {
        match self {
            Self::Once(target) => target,
            Self::Repeating(target) => target,
        }
    }
}

/// What the driver passed along.
#[derive(Default)]
pub struct Report {
    pub status: i32,
    pub bytes: Vec<u8>,
}

pub struct Fired<T> {
    pub target: Target<T>,
    pub report: Report,
}

pub struct Table<T> {
    last_ticket: Ticket,
    waiting: HashMap<Ticket, Target<T>, FxBuildHasher>,
    pub queue: VecDeque<Fired<T>>,
    /// Whether the delivery thread is running a callback that it took from the queue.
    pub delivering: bool,
}

impl<T> Table<T> {
    pub const fn new() -> Self {
        Self {
            last_ticket: 0,
            waiting: HashMap::with_hasher(FxBuildHasher),
            queue: VecDeque::new(),
            delivering: false,
        }
    }

    pub fn register(&mut self, target: Target<T>) -> Ticket {
        self.last_ticket += 1;
        self.waiting.insert(self.last_ticket, target);
        self.last_ticket
    }

    pub fn cancel(&mut self, ticket: Ticket) -> Option<Target<T>> {
        self.waiting.remove(&ticket)
    }

    /// Whoever claims a one-shot ticket first gets its target; everybody later gets nothing.
    pub fn claim(&mut self, ticket: Ticket) -> Option<Target<T>> {
        let target = self.waiting.remove(&ticket)?;
        if let Target::Repeating(shared) = &target {
            self.waiting
                .insert(ticket, Target::Repeating(Arc::clone(shared)));
        }
        Some(target)
    }

    pub fn undelivered(&self) -> usize {
        self.queue.len() + usize::from(self.delivering)
    }

    pub fn held(&self) -> usize {
        self.waiting.len() + self.queue.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_one_shot_ticket_has_one_winner_and_is_not_reused() {
        let mut table = Table::new();
        let first = table.register(Target::Once("first"));
        assert_eq!(
            table.claim(first).map(|target| *target.get()),
            Some("first")
        );
        assert!(table.cancel(first).is_none());
        table.register(Target::Once("second"));
        assert!(table.claim(first).is_none());
        assert_eq!(table.held(), 1);
    }

    #[test]
    fn a_repeating_target_outlives_its_cancellation_while_claimed() {
        let mut table = Table::new();

        let ticket = table.register(Target::Repeating(Arc::new(7)));
        let claims = [table.claim(ticket).unwrap(), table.claim(ticket).unwrap()];
        assert_eq!(table.cancel(ticket).unwrap().into_last(), None);
        assert!(table.claim(ticket).is_none());
        assert_eq!(claims.map(Target::into_last), [None, Some(7)]);
    }
}
