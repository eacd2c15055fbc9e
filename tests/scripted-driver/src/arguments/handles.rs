//! Handles, which are looked up and never followed.

use super::{Parameter, read};
use crate::prelude::{Body, Driver, Kind, Outcome, require};
use crate::record::Contents;
use ferrocl_driver_kit::codes::*;
use std::marker::PhantomData;

pub trait HandleType: Copy {
    const KIND: Kind;
}

macro_rules! handle_types {
    ($($name:ident)*) => {$(
        #[repr(transparent)]
        #[derive(Clone, Copy)]
        pub struct $name(pub usize);

        impl HandleType for $name {
            const KIND: Kind = Kind::$name;
        }

        impl Parameter for $name {
            type Value = usize;

            fn raw(self) -> usize {
                self.0
            }

            /// A kernel's contents are the arguments set on it.
            fn contents(self, _: usize, driver: &Driver) -> Contents {
                match driver.objects.find(self.0).map(|object| &object.body) {
                    Some(Body::Kernel(kernel)) => Contents::Pieces(kernel.argument_bytes()),
                    _ => Contents::Unread,
                }
            }

            fn receive(self, _: usize, name: &str, driver: &mut Driver) -> Outcome<usize> {
                driver.receive(self.0, Kind::$name, name)
            }
        }
    )*};
}

handle_types!(Platform Device Context Queue Mem Sampler Program Kernel Event Semaphore Accelerator CommandBuffer);

/// A handle that may be null.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Maybe<H>(pub usize, pub PhantomData<H>);

impl<H: HandleType> Parameter for Maybe<H> {
    type Value = usize;

    fn raw(self) -> usize {
        self.0
    }

    fn receive(self, _: usize, name: &str, driver: &mut Driver) -> Outcome<usize> {
        if self.0 == 0 {
            Ok(0)
        } else {
            driver.receive(self.0, H::KIND, name)
        }
    }
}

/// An array of handles, which is null exactly when it is empty.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Handles<H, const ERROR: i32 = CL_INVALID_VALUE>(pub usize, pub PhantomData<H>);

pub type WaitList = Handles<Event, CL_INVALID_EVENT_WAIT_LIST>;

impl<H: HandleType, const ERROR: i32> Parameter for Handles<H, ERROR> {
    type Value = Vec<usize>;

    fn raw(self) -> usize {
        self.0
    }

    fn contents(self, length: usize, _: &Driver) -> Contents {
        Contents::Numbers(read(self.0, length))
    }

    fn receive(self, length: usize, name: &str, driver: &mut Driver) -> Outcome<Vec<usize>> {
        require((self.0 == 0) == (length == 0), ERROR)?;
        let handles = read(self.0, length)
            .into_iter()
            .map(|handle| driver.receive(handle, H::KIND, name));
        handles
            .collect::<Outcome<_>>()
            .map_err(|error| match error {
                CL_INVALID_EVENT if ERROR == CL_INVALID_EVENT_WAIT_LIST => ERROR,
                _ => error,
            })
    }
}
