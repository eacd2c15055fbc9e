//! A shared library loaded in this process: what it defines, needs and imports.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{mem, ptr, slice};

use libc::{Elf64_Phdr, Elf64_Sym, dl_phdr_info};

const DT_NULL: i64 = 0;
const DT_NEEDED: i64 = 1;
const DT_PLTRELSZ: i64 = 2;
const DT_STRTAB: i64 = 5;
const DT_SYMTAB: i64 = 6;
const DT_RELA: i64 = 7;
const DT_RELASZ: i64 = 8;
const DT_JMPREL: i64 = 23;
const DT_RELACOUNT: i64 = 0x6fff_fff9;

/// The relocations `GLOB_DAT` and `JUMP_SLOT`, whose targets hold an imported address.
#[cfg(target_arch = "x86_64")]
const IMPORT_KINDS: [u32; 2] = [6, 7];
#[cfg(target_arch = "aarch64")]
const IMPORT_KINDS: [u32; 2] = [1025, 1026];

/// The public head of glibc's `struct link_map`.
#[repr(C)]
struct LinkMap {
    base: usize,
    name: *const c_char,
    dynamic: *const Dynamic,
}

#[repr(C)]
struct Dynamic {
    tag: i64,
    value: usize,
}

/// `Elf64_Rela` on a little-endian machine.
#[repr(C)]
struct Relocation {
    offset: usize,
    kind: u32,
    symbol: u32,
    addend: isize,
}

/// Holds a reference, so the library is fully linked and cannot be unloaded meanwhile.
pub struct Library {
    handle: *mut c_void,
    base: usize,
    dynamic: *const Dynamic,
    segments: Vec<Elf64_Phdr>,
}

impl Library {
    /// The library with this path or soname, if it is loaded. Never the main program.
    pub fn named(name: &CStr) -> Option<Self> {
        if name.is_empty() {
            return None;
        }
        // SAFETY: `name` is a C string, and `RTLD_NOLOAD` loads nothing.
        let handle = unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) };
        if handle.is_null() {
            return None;
        }
        // SAFETY: the handle was just opened.
        let map = unsafe { link_map(handle) }?;
        let mut library = Self {
            handle,
            base: map.base,
            dynamic: map.dynamic,
            segments: Vec::new(),
        };
        library.segments = find_loaded(|info| {
            // SAFETY: the dynamic linker describes that many program headers there.
            (info.dlpi_name == map.name)
                .then(|| unsafe { slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into()) })
                .map(<[_]>::to_vec)
        })?;
        Some(library)
    }

    /// # Safety
    /// `handle` came from `dlopen` and is still open.
    pub unsafe fn behind(handle: *mut c_void) -> Option<Self> {
        // SAFETY: the handle is open, and a link map's name is a C string.
        Self::named(unsafe { CStr::from_ptr(link_map(handle)?.name) })
    }

    pub fn containing(address: usize) -> Option<Self> {
        // SAFETY: zero is a valid `Dl_info`, and `dladdr` names a file whenever it succeeds.
        let name = unsafe {
            let mut info: libc::Dl_info = mem::zeroed();
            (libc::dladdr(address as *const c_void, &mut info) != 0)
                .then(|| CStr::from_ptr(info.dli_fname))
        };
        Self::named(name?)
    }

    pub fn span(&self) -> Range<usize> {
        self.segments_of(libc::PT_LOAD)
            .reduce(|all, next| all.start.min(next.start)..all.end.max(next.end))
            .unwrap_or_default()
    }

    /// The address of `symbol`, if this library itself defines it.
    pub fn definition(&self, symbol: &CStr) -> Option<usize> {
        // SAFETY: the handle is open and `symbol` is a C string.
        let address = unsafe { libc::dlsym(self.handle, symbol.as_ptr()) } as usize;
        self.span().contains(&address).then_some(address)
    }

    pub fn dependencies(&self) -> impl Iterator<Item = Self> {
        self.entries(DT_NEEDED)
            .filter_map(|offset| Self::named(self.string(offset)?))
    }

    /// Takes a reference that is never given back.
    pub fn keep_loaded(&self) {
        // SAFETY: the handle is open.
        mem::forget(unsafe { Self::behind(self.handle) });
    }

    /// Points each import for which `stand_in` has an address there. Returns whether there was any.
    pub fn replace_imports(&self, stand_in: impl Fn(&CStr) -> Option<usize>) -> bool {
        let Some(symbols) = self.table::<Elf64_Sym>(DT_SYMTAB) else {
            return false;
        };
        // Relative relocations come first and name no symbol; LLVM has hundreds of thousands.
        let relative_count = self.entries(DT_RELACOUNT).next().unwrap_or(0);
        let data = self.relocations(DT_RELA, DT_RELASZ).iter();
        let calls = self.relocations(DT_JMPREL, DT_PLTRELSZ);
        let mut found = false;
        for relocation in data.skip(relative_count).chain(calls) {
            if !IMPORT_KINDS.contains(&relocation.kind) {
                continue;
            }
            // SAFETY: the dynamic linker accepted this index into the symbol table.
            let symbol = unsafe { &*symbols.add(relocation.symbol as usize) };
            if let Some(address) = self.string(symbol.st_name as usize).and_then(&stand_in) {
                // The linker's lock keeps any other copy of this library from closing the page again.
                find_loaded(|_| {
                    self.write_slot(self.base.wrapping_add(relocation.offset), address);
                    Some(())
                });
                found = true;
            }
        }
        found
    }

    /// Leaves the slot alone where policy forbids opening its page; the guard then restores instead.
    fn write_slot(&self, slot: usize, address: usize) {
        // SAFETY: `sysconf` has no preconditions.
        let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        let page_of = |address: usize| address & !(page_bytes - 1);
        let is_read_only = self
            .segments_of(libc::PT_GNU_RELRO)
            .any(|relro| (page_of(relro.start)..page_of(relro.end)).contains(&slot));
        let page = page_of(slot) as *mut c_void;
        // SAFETY: the slot is an aligned word of this library's offset table, writable unless the linker
        // closed its page. Other threads read either the old or the new function.
        unsafe {
            let writable = libc::PROT_READ | libc::PROT_WRITE;
            if is_read_only && libc::mprotect(page, page_bytes, writable) != 0 {
                return;
            }
            AtomicUsize::from_ptr(slot as *mut usize).store(address, SeqCst);
            if is_read_only {
                libc::mprotect(page, page_bytes, libc::PROT_READ);
            }
        }
    }

    fn segments_of(&self, kind: u32) -> impl Iterator<Item = Range<usize>> {
        self.segments
            .iter()
            .filter(move |segment| segment.p_type == kind)
            .map(|segment| {
                let start = self.base.wrapping_add(segment.p_vaddr as usize);
                start..start + segment.p_memsz as usize
            })
    }

    fn entries(&self, tag: i64) -> impl Iterator<Item = usize> {
        (0..)
            // SAFETY: the dynamic section runs up to `DT_NULL`, where this stops.
            .map(|index| unsafe { &*self.dynamic.add(index) })
            .take_while(|entry| entry.tag != DT_NULL)
            .filter(move |entry| entry.tag == tag)
            .map(|entry| entry.value)
    }

    fn table<T>(&self, tag: i64) -> Option<*const T> {
        let value = self.entries(tag).next()?;
        // glibc makes these absolute, unless the dynamic section is read-only.
        let span = self.span();
        [value, self.base.wrapping_add(value)]
            .into_iter()
            .find(|address| span.contains(address))
            .map(|address| address as *const T)
    }

    fn string(&self, offset: usize) -> Option<&CStr> {
        // SAFETY: offsets come from this library's own tables, and point at C strings.
        Some(unsafe { CStr::from_ptr(self.table::<c_char>(DT_STRTAB)?.add(offset)) })
    }

    fn relocations(&self, table_tag: i64, size_tag: i64) -> &[Relocation] {
        match (self.table(table_tag), self.entries(size_tag).next()) {
            // SAFETY: the dynamic section gives the table's place and size, and it stays mapped.
            (Some(table), Some(bytes)) if bytes > 0 => unsafe {
                slice::from_raw_parts(table, bytes / size_of::<Relocation>())
            },
            _ => &[],
        }
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: gives back the reference that `named` took.
        unsafe { libc::dlclose(self.handle) };
    }
}

pub fn loaded() -> impl Iterator<Item = Library> {
    let mut names: Vec<CString> = Vec::new();
    find_loaded(|info| {
        // SAFETY: glibc gives every object a name, if only an empty one.
        names.push(unsafe { CStr::from_ptr(info.dlpi_name) }.into());
        None::<()>
    });
    names.into_iter().filter_map(|name| Library::named(&name))
}

/// How many libraries this process has ever loaded.
pub fn load_count() -> u64 {
    find_loaded(|info| Some(info.dlpi_adds)).unwrap_or(0)
}

pub fn is_global(symbol: &CStr) -> bool {
    // SAFETY: `symbol` is a C string.
    !unsafe { libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()) }.is_null()
}

/// # Safety
/// `handle` came from `dlopen`, and stays open while the result is used.
unsafe fn link_map<'a>(handle: *mut c_void) -> Option<&'a LinkMap> {
    let mut map: *const LinkMap = ptr::null();
    // SAFETY: this request stores one pointer, which lives as long as the handle.
    unsafe {
        libc::dlinfo(handle, libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
        map.as_ref()
    }
}

/// Offers each loaded object to `visit` until it answers. glibc holds a process-wide lock meanwhile,
/// so `visit` must not call the dynamic linker.
fn find_loaded<T>(mut visit: impl FnMut(&dl_phdr_info) -> Option<T>) -> Option<T> {
    type Step<'a> = &'a mut dyn FnMut(&dl_phdr_info) -> bool;
    unsafe extern "C" fn call(info: *mut dl_phdr_info, _: usize, step: *mut c_void) -> c_int {
        // SAFETY: `step` is the `Step` passed below, and `info` is valid during this call.
        unsafe { (*step.cast::<Step>())(&*info) }.into()
    }
    let mut answer = None;
    let mut step: Step = &mut |info| {
        answer = visit(info);
        answer.is_some()
    };
    // SAFETY: `step` outlives the iteration.
    unsafe { libc::dl_iterate_phdr(Some(call), (&raw mut step).cast()) };
    answer
}
