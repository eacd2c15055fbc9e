//! Reads a declaration's annotations one by one. Any that nobody asked for is an error: the vocabulary is closed.

use crate::syntax::Annotation;
use crate::{Place, Result};

pub struct Annotations<'a> {
    place: &'a Place,
    owner: &'a str,
    unread: Vec<&'a Annotation>,
}

impl<'a> Annotations<'a> {
    pub fn new(place: &'a Place, owner: &'a str, all: &'a [Annotation]) -> Self {
        Self {
            place,
            owner,
            unread: all.iter().collect(),
        }
    }

    pub fn fail<T>(&self, cause: impl AsRef<str>) -> Result<T> {
        self.place
            .fail(format!("`{}`: {}", self.owner, cause.as_ref()))
    }

    pub fn list(&mut self, keyword: &str) -> Option<Vec<String>> {
        let at = self
            .unread
            .iter()
            .position(|annotation| annotation.keyword == keyword)?;
        Some(self.unread.remove(at).arguments.clone())
    }

    pub fn exactly<const N: usize>(&mut self, keyword: &str) -> Result<Option<[String; N]>> {
        let Some(arguments) = self.list(keyword) else {
            return Ok(None);
        };
        let given = arguments.len();
        arguments
            .try_into()
            .map(Some)
            .or_else(|_| self.fail(format!("`{keyword}` takes {N} arguments, not {given}")))
    }

    pub fn flag(&mut self, keyword: &str) -> Result<bool> {
        Ok(self.exactly::<0>(keyword)?.is_some())
    }

    pub fn one(&mut self, keyword: &str) -> Result<Option<String>> {
        Ok(self.exactly(keyword)?.map(|[argument]| argument))
    }

    /// The first of these flags that is present.
    pub fn choice<T: Copy>(&mut self, options: &[(&str, T)]) -> Result<Option<T>> {
        for (keyword, meaning) in options {
            if self.flag(keyword)? {
                return Ok(Some(*meaning));
            }
        }
        Ok(None)
    }

    pub fn finish(self) -> Result<()> {
        match self.unread.first() {
            Some(annotation) => self.fail(format!(
                "the annotation `{}` is unknown, or does not apply here",
                annotation.keyword
            )),
            None => Ok(()),
        }
    }
}
