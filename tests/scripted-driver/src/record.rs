//! The log of calls.

/// What a pointer argument pointed to when the call began.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Unread,
    /// An array, a property list, or the fields of a struct.
    Numbers(Vec<usize>),
    Bytes(Vec<u8>),
    Pieces(Vec<Vec<u8>>),
}

#[derive(Debug)]
pub struct Argument {
    pub name: &'static str,
    pub raw: usize,
    pub contents: Contents,
}

#[derive(Debug)]
pub struct Call {
    pub function: &'static str,
    pub arguments: Vec<Argument>,
    /// Nothing until the call returns.
    pub outcome: Option<Result<usize, i32>>,
}

#[derive(Default)]
pub struct Log {
    pub calls: Vec<Call>,
    forgotten: usize,
}

impl Log {
    pub fn open(&mut self, function: &'static str, arguments: Vec<Argument>) -> usize {
        self.calls.push(Call {
            function,
            arguments,
            outcome: None,
        });
        self.forgotten + self.calls.len() - 1
    }

    pub fn close(&mut self, ticket: usize, outcome: Result<usize, i32>) {
        if let Some(index) = ticket.checked_sub(self.forgotten) {
            self.calls[index].outcome = Some(outcome);
        }
    }

    pub fn clear(&mut self) {
        self.forgotten += std::mem::take(&mut self.calls).len();
    }
}
