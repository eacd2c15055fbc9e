use std::fmt;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl Place {
    pub fn fail<T>(&self, cause: impl Into<String>) -> Result<T> {
        Err(SpecError {
            place: self.clone(),
            cause: cause.into(),
        })
    }
}

#[derive(Debug)]
pub struct SpecError {
    pub place: Place,
    pub cause: String,
}

impl fmt::Display for SpecError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}:{}: {}",
            self.place.file, self.place.line, self.cause
        )
    }
}

impl std::error::Error for SpecError {}

pub type Result<T> = std::result::Result<T, SpecError>;
