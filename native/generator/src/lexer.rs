//! Splits spec text into tokens.

use crate::{Place, Result};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    /// The `///` lines before it.
    pub doc: String,
    pub place: Place,
}

pub fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.')
}

/// The last token is empty, and marks the end of the file.
pub fn tokenize(file: &str, text: &str) -> Result<Vec<Token>> {
    let mut place = Place {
        file: Rc::from(file),
        line: 1,
    };
    let mut tokens = Vec::new();
    let mut doc = String::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        place.line = index + 1;
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            if let Some(sentence) = rest.strip_prefix("///") {
                doc = format!("{doc} {}", sentence.trim()).trim_start().to_owned();
            }
            let length = match first {
                _ if rest.starts_with("//") => break,
                _ if rest.starts_with("<<") || rest.starts_with("->") => 2,
                _ if is_word_character(first) => rest
                    .find(|next| !is_word_character(next))
                    .unwrap_or(rest.len()),
                '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | '*' | '=' | '-' | '@' => 1,
                _ => return place.fail(format!("unexpected character `{first}`")),
            };
            tokens.push(Token {
                text: rest[..length].to_owned(),
                doc: std::mem::take(&mut doc),
                place: place.clone(),
            });
            rest = rest[length..].trim_start();
        }
    }
    tokens.push(Token {
        text: String::new(),
        doc,
        place,
    });
    Ok(tokens)
}
