//! The macro behind the generated shims. Java has checked every argument and passes the function's address.

/// A C parameter or result, and the Java primitive that carries it.
pub trait Carried {
    type Java;
    fn from_java(value: Self::Java) -> Self;
    fn into_java(self) -> Self::Java;
}

macro_rules! carried {
    ($java:ty: $($c:ty),+) => {$(
        impl Carried for $c {
            type Java = $java;
            #[inline(always)]
            fn from_java(value: $java) -> Self {
                value as Self
            }
            #[inline(always)]
            fn into_java(self) -> $java {
                self as $java
            }
        }
    )+};
}

pub type Pointer = *mut std::ffi::c_void;

carried!(i32: u8, i32, u32);
carried!(i64: i64, u64, isize, usize, Pointer);

impl Carried for () {
    type Java = ();
    fn from_java((): ()) {}
    fn into_java(self) {}
}

/// Declares a native method of `dev.ferrocl.internal.Native`. The optional `in` names a function to call it through.
macro_rules! shim {
    ($symbol:ident($($name:ident: $c:ty),* $(,)?) -> $result:ty $(, in $scope:path)* $(=> $java:ty)?) => {
        /// # Safety
        /// `function` is the OpenCL function of this name, and the arguments meet its contract.
        #[unsafe(no_mangle)]
        pub unsafe extern "system" fn $symbol(
            env: jni::EnvUnowned<'_>,
            _class: jni::sys::jclass,
            function: i64,
            $($name: <$c as $crate::shim::Carried>::Java),*
        ) -> shim!(@returns $result $(, $java)?) {
            use $crate::shim::Carried;
            // SAFETY: Java resolved `function` by this function's name, and refuses a null address.
            let function: unsafe extern "system" fn($($c),*) -> $result = unsafe { std::mem::transmute(function) };
            // SAFETY: the generated Java caller checked each argument against the spec and keeps it alive.
            let call = || unsafe { function($(<$c>::from_java($name)),*) }.into_java();
            $(let call = || $scope(call);)*
            $crate::boundary::contain(env, call)
        }
    };
    (@returns $result:ty) => { <$result as $crate::shim::Carried>::Java };
    (@returns $result:ty, $java:ty) => { $java };
}

pub(crate) use shim;

// Every retain and release function has this one shape, which lets Java release a handle of any kind.
shim!(Java_dev_ferrocl_internal_Bridge_countReference(handle: Pointer) -> i32, in crate::callbacks::collecting => i64);

// The commonest call of all: a value of up to eight bytes travels in a register instead of through memory.
/// # Safety
/// `function` is `clSetKernelArg`, `kernel` is live and locked, and `size` is at most 8.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Bridge_setKernelArgBits(
    _env: jni::EnvUnowned<'_>,
    _class: jni::sys::jclass,
    function: i64,
    kernel: i64,
    index: i32,
    bits: i64,
    size: i32,
) -> i32 {
    const {
        assert!(
            cfg!(target_endian = "little"),
            "a narrow value must be the first bytes of `bits`"
        )
    };
    // SAFETY: the caller's contract above; the driver copies the value before it returns.
    unsafe {
        let function: unsafe extern "system" fn(Pointer, u32, usize, *const i64) -> i32 =
            std::mem::transmute(function);
        function(kernel as Pointer, index as u32, size as usize, &bits)
    }
}

// The two shapes that nearly all info queries share.
shim!(
    Java_dev_ferrocl_internal_Bridge_getInfo(
        handle: Pointer,
        name: u32,
        size: usize,
        value: Pointer,
        size_ret: Pointer,
    ) -> i32
);
shim!(
    Java_dev_ferrocl_internal_Bridge_getInfoForDevice(
        handle: Pointer,
        device: Pointer,
        name: u32,
        size: usize,
        value: Pointer,
        size_ret: Pointer,
    ) -> i32
);

/// A query's result of up to 8 bytes, without a trip through Java's memory. Negative after an error.
///
/// # Safety
/// `function` is a `clGet*Info` function of five parameters, and `handle` is live.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Bridge_getNumber(
    _env: jni::EnvUnowned<'_>,
    _class: jni::sys::jclass,
    function: i64,
    handle: i64,
    name: i32,
) -> i64 {
    let mut value = 0;
    // SAFETY: the caller's contract above; the driver writes at most the 8 bytes that it is told of.
    let status = unsafe {
        let function: unsafe extern "system" fn(Pointer, u32, usize, *mut i64, Pointer) -> i32 =
            std::mem::transmute(function);
        function(
            handle as Pointer,
            name as u32,
            size_of_val(&value),
            &mut value,
            std::ptr::null_mut(),
        )
    };
    if status == 0 { value } else { -1 }
}
