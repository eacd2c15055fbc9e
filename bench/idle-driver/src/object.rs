//! The one kind of object behind every handle.

use crate::root;
use ferrocl_driver_kit::image::Geometry;
use ferrocl_driver_kit::source::Signature;
use ferrocl_driver_kit::storage::Storage;
use std::cell::RefCell;
use std::ptr::{NonNull, null_mut};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicI32, AtomicPtr, AtomicU32};

#[repr(C)]
pub struct Object {
    dispatch: usize,
    pub references: AtomicU32,
    pub status: AtomicI32,
    /// Event or destructor callbacks, newest first.
    callbacks: AtomicPtr<Callback>,
    /// Zero for a context, the platform and the device.
    pub context: usize,
    pub detail: Detail,
}

pub enum Detail {
    Plain,
    Queue { properties: usize },
    Event { queue: usize },
    Memory(Memory),
    Program(Box<[Signature]>),
    Kernel { program: Handle, index: usize },
}

pub struct Memory {
    pub flags: usize,
    pub size: usize,
    pub host_ptr: usize,
    pub parent: Option<(Handle, usize)>,
    pub image: Option<Box<Geometry>>,
    /// Made by the first map.
    pub storage: OnceLock<Option<Storage>>,
}

pub enum Notify {
    Event(extern "system" fn(Handle, i32, usize)),
    Destructor(extern "system" fn(Handle, usize)),
}

struct Callback {
    notify: Notify,
    user_data: usize,
    next: *mut Callback,
}

/// Ends the callback list of an event that is complete.
const FIRED: *mut Callback = std::ptr::dangling_mut();
const POOL_SIZE: usize = 1024;

thread_local! {
    /// Released objects, which spare the next ones a trip to the allocator.
    #[expect(clippy::vec_box, reason = "the boxes' addresses are the handles")]
    static POOL: RefCell<Vec<Box<Object>>> = const { RefCell::new(Vec::new()) };
}

/// A live object. This driver trusts its callers never to pass a dead one.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Handle(NonNull<Object>);

impl std::ops::Deref for Handle {
    type Target = Object;

    fn deref(&self) -> &Object {
        // SAFETY: OpenCL callers pass only objects that they hold a reference to.
        unsafe { self.0.as_ref() }
    }
}

impl Handle {
    #[inline]
    pub fn new(context: usize, detail: Detail) -> Handle {
        Handle::with_table(root().table, context, detail)
    }

    #[inline]
    pub fn with_table(dispatch: usize, context: usize, detail: Detail) -> Handle {
        let object = Object {
            dispatch,
            references: 1.into(),
            status: 0.into(),
            callbacks: null_mut::<Callback>().into(),
            context,
            detail,
        };
        let boxed = match POOL.try_with(|pool| pool.borrow_mut().pop()) {
            Ok(Some(mut boxed)) => {
                *boxed = object;
                boxed
            }
            _ => Box::new(object),
        };
        Handle(NonNull::from(Box::leak(boxed)))
    }

    pub fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    pub fn retain(self) -> Handle {
        self.references.fetch_add(1, Relaxed);
        self
    }

    pub fn release(self) {
        // The only holder needs no atomic write.
        if self.references.load(Acquire) != 1 && self.references.fetch_sub(1, AcqRel) != 1 {
            return;
        }
        self.drain(self.callbacks.load(Acquire), false);
        // SAFETY: the object came from a box, and its last reference is gone.
        let mut boxed = unsafe { Box::from_raw(self.0.as_ptr()) };
        match std::mem::replace(&mut boxed.detail, Detail::Plain) {
            Detail::Kernel { program: owner, .. }
            | Detail::Memory(Memory {
                parent: Some((owner, _)),
                ..
            }) => owner.release(),
            _ => {}
        }
        // A thread that is ending has no pool, and the box is simply freed.
        let _ = POOL.try_with(|pool| {
            let mut pool = pool.borrow_mut();
            if pool.len() < POOL_SIZE {
                pool.push(boxed);
            }
        });
    }

    pub fn add_callback(self, notify: Notify, user_data: usize) {
        let node = Box::into_raw(Box::new(Callback {
            notify,
            user_data,
            next: null_mut(),
        }));
        let pushed = self.callbacks.try_update(Release, Acquire, |head| {
            // SAFETY: no other thread sees the node before the exchange succeeds.
            unsafe { (*node).next = head };
            (head != FIRED).then_some(node)
        });
        if pushed.is_err() {
            self.drain(node, true);
        }
    }

    /// Ends a user event and calls its callbacks.
    pub fn complete(self, status: i32) {
        self.status.store(status, Release);
        // A callback may release the event.
        self.retain()
            .drain(self.callbacks.swap(FIRED, AcqRel), true);
        self.release();
    }

    fn drain(self, mut node: *mut Callback, completed: bool) {
        while !node.is_null() && node != FIRED {
            // SAFETY: the list was taken from the object, so this thread alone owns its boxes.
            let callback = unsafe { Box::from_raw(node) };
            node = callback.next;
            match callback.notify {
                Notify::Event(notify) if completed => {
                    notify(self, self.status.load(Acquire), callback.user_data)
                }
                Notify::Event(_) => {}
                Notify::Destructor(notify) => notify(self, callback.user_data),
            }
        }
    }
}
