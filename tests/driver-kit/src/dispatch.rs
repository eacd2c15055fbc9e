//! The table of entry points that the ICD loader finds behind every handle.

/// The members of `cl_icd_dispatch` in order, one a line.
const LAYOUT: &str = include_str!("dispatch.txt");

/// The names of the table's entries, in order.
pub fn entry_names() -> impl Iterator<Item = &'static str> {
    LAYOUT.lines()
}

/// Builds a table that lives as long as the process, and returns its address.
pub fn build_table(address_of: impl Fn(&str) -> usize) -> usize {
    let table: Vec<usize> = entry_names().map(address_of).collect();
    table.leak().as_ptr() as usize
}
