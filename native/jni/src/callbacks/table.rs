//! Who is waiting for which callback, and which have fired. It knows nothing of JNI.

use std::collections::VecDeque;
use std::sync::Arc;

/// A callback's `user_data`: a slot's index, under that slot's generation. Never reused, so a late or doubled callback
/// finds nothing.
pub type Ticket = u64;

/// Claiming a ticket moves its slot on by this much, so Java knows the next ticket without asking.
const GENERATION: Ticket = 1 << 32;

/// A slot whose tickets get here is not used again.
const WORN_OUT: Ticket = 1 << 63;

#[derive(Clone)]
pub enum Target<T> {
    /// It stays valid until its slot is closed, which only the winner of its ticket does.
    Once(T),
    Repeating(Arc<T>),
}

impl<T> Target<T> {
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

struct Slot<T> {
    ticket: Ticket,
    target: Option<Target<T>>,
}

pub struct Table<T> {
    slots: Vec<Slot<T>>,
    vacant: Vec<usize>,
    open: usize,
    pub queue: VecDeque<Fired<T>>,
    /// Whether the delivery thread is running a callback that it took from the queue.
    pub delivering: bool,
    /// The delivery threads that are waiting to be notified.
    pub sleepers: usize,
}

fn index_of(ticket: Ticket) -> usize {
    (ticket % GENERATION) as usize
}

impl<T: Clone> Table<T> {
    pub const fn new() -> Self {
        Self {
            slots: Vec::new(),
            vacant: Vec::new(),
            open: 0,
            queue: VecDeque::new(),
            delivering: false,
            sleepers: 0,
        }
    }

    /// Returns the slot's first ticket, which is not 0.
    pub fn open(&mut self, target: Target<T>) -> Ticket {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.slots.push(Slot {
                ticket: self.slots.len() as Ticket,
                target: None,
            });
            self.slots.len() - 1
        });
        let slot = &mut self.slots[index];
        slot.ticket += GENERATION;
        slot.target = Some(target);
        self.open += 1;
        slot.ticket
    }

    fn slot(&mut self, ticket: Ticket) -> Option<&mut Slot<T>> {
        self.slots
            .get_mut(index_of(ticket))
            .filter(|slot| slot.ticket == ticket)
    }

    /// Gives up the slot whose present ticket this is.
    pub fn close(&mut self, ticket: Ticket) -> Option<Target<T>> {
        let target = self.slot(ticket)?.target.take()?;
        self.open -= 1;
        if ticket + GENERATION < WORN_OUT {
            self.vacant.push(index_of(ticket));
        }
        Some(target)
    }

    /// Whoever claims a one-shot ticket first gets its target; everybody later gets nothing.
    pub fn claim(&mut self, ticket: Ticket) -> Option<Target<T>> {
        let slot = self.slot(ticket)?;
        let target = slot.target.clone()?;
        if let Target::Once(_) = target {
            slot.ticket += GENERATION;
        }
        Some(target)
    }

    /// As a claim that also ends a repeating ticket.
    pub fn cancel(&mut self, ticket: Ticket) -> Option<Target<T>> {
        match self.claim(ticket)? {
            Target::Repeating(_) => self.close(ticket),
            once => Some(once),
        }
    }

    pub fn undelivered(&self) -> usize {
        self.queue.len() + usize::from(self.delivering)
    }

    /// The open slots, and the messages that have outlived theirs.
    pub fn held(&self) -> usize {
        let repeating = |fired: &&Fired<T>| matches!(fired.target, Target::Repeating(_));
        self.open + self.queue.iter().filter(repeating).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value<T: Copy>(target: Option<Target<T>>) -> Option<T> {
        target.map(|target| *target.get())
    }

    #[test]
    fn a_one_shot_ticket_has_one_winner_and_is_not_reused() {
        let mut table = Table::new();
        let first = table.open(Target::Once("first"));
        assert_eq!(value(table.claim(first)), Some("first"));
        assert!(table.cancel(first).is_none());
        let second = first + GENERATION;
        assert_eq!(value(table.cancel(second)), Some("first"));
        let unused = second + GENERATION;
        assert_eq!(value(table.close(unused)), Some("first"));

        let reopened = table.open(Target::Once("other"));
        assert_eq!(index_of(reopened), index_of(first));
        for stale in [0, first, second, unused, u64::MAX] {
            assert!(table.claim(stale).is_none());
        }
        assert_eq!(table.held(), 1);
    }

    #[test]
    fn a_worn_out_slot_is_not_opened_again() {
        let mut table = Table::new();
        table.open(Target::Once(1));
        table.slots[0].ticket = WORN_OUT - GENERATION;
        assert_eq!(value(table.claim(WORN_OUT - GENERATION)), Some(1));
        assert_eq!(value(table.close(WORN_OUT)), Some(1));
        assert_eq!(index_of(table.open(Target::Once(2))), 1);
    }

    #[test]
    fn a_repeating_target_outlives_its_cancellation_while_claimed() {
        let mut table = Table::new();
        let shared = Arc::new(7);
        let ticket = table.open(Target::Repeating(Arc::clone(&shared)));
        let claims = [table.claim(ticket).unwrap(), table.claim(ticket).unwrap()];
        assert_eq!(value(table.cancel(ticket)), Some(7));
        assert!(table.claim(ticket).is_none());
        assert_eq!(Arc::strong_count(&shared), 1 + claims.len());
        assert_eq!(table.held(), 0);
    }
}
