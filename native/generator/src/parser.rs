//! Parses one spec file. `docs/spec.md` describes the language.

use crate::lexer::{Token, is_word_character, tokenize};
use crate::syntax::{
    Annotation, CType, Constant, Content, Declaration, Gate, Group, Item, Parameter,
};
use crate::{Place, Result};

pub fn parse(file: &str, text: &str) -> Result<Vec<Item>> {
    let mut parser = Parser {
        tokens: tokenize(file, text)?,
        at: 0,
    };
    let mut items = Vec::new();
    while !parser.peek().text.is_empty() {
        items.push(parser.item()?);
    }
    Ok(items)
}

struct Parser {
    tokens: Vec<Token>,
    at: usize,
}

impl Parser {
    fn peek(&self) -> &Token {
        &self.tokens[self.at]
    }

    fn place(&self) -> Place {
        self.peek().place.clone()
    }

    fn unexpected<T>(&self, wanted: &str) -> Result<T> {
        match self.peek().text.as_str() {
            "" => self
                .place()
                .fail(format!("expected {wanted}, but the file ends")),
            found => self
                .place()
                .fail(format!("expected {wanted}, but found `{found}`")),
        }
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().text == text;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) {
            Ok(())
        } else {
            self.unexpected(&format!("`{text}`"))
        }
    }

    fn at_word(&self) -> bool {
        self.peek().text.starts_with(is_word_character)
    }

    fn word(&mut self, wanted: &str) -> Result<String> {
        if !self.at_word() {
            return self.unexpected(wanted);
        }
        self.at += 1;
        Ok(self.tokens[self.at - 1].text.clone())
    }

    fn words(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.word("").ok()).collect()
    }

    fn word_after(&mut self, keyword: &str) -> Result<String> {
        self.expect(keyword)?;
        self.word("a name")
    }

    fn separated<T>(&mut self, close: &str, element: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut elements = Vec::new();
        while !self.eat(close) {
            if !elements.is_empty() && !self.eat(",") {
                return self.unexpected(&format!("`,` or `{close}`"));
            }
            elements.push(element(self)?);
        }
        Ok(elements)
    }

    fn parenthesised<T>(&mut self, element: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("(")?;
        self.separated(")", element)
    }

    fn block<T>(&mut self, element: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("{")?;
        let mut elements = Vec::new();
        while !self.eat("}") {
            elements.push(element(self)?);
            self.expect(";")?;
        }
        Ok(elements)
    }

    fn item(&mut self) -> Result<Item> {
        let Token { doc, place, .. } = self.peek().clone();
        let (name, content) = self.content()?;
        let annotations = self.annotations()?;
        if self.tokens[self.at - 1].text != "}" {
            self.expect(";")?;
        }
        Ok(Item {
            place,
            doc,
            name,
            content,
            annotations,
        })
    }

    fn content(&mut self) -> Result<(String, Content)> {
        let keyword = self.word("a declaration")?;
        if keyword == "typedef" {
            let base = self.c_type()?;
            return Ok((self.word("the new type's name")?, Content::Typedef(base)));
        }
        if keyword == "errors" {
            return Ok((
                keyword,
                Content::Constants(self.block(|parser| parser.constant("errors", "cl_int"))?),
            ));
        }
        const NAMED: [&str; 9] = [
            "opaque",
            "handle",
            "callback",
            "struct",
            "pattern",
            "class",
            "flag",
            "constants",
            "queries",
        ];
        if !NAMED.contains(&keyword.as_str()) {
            self.at -= 1;
            let result = self.c_type()?;
            let name = self.word("a function's name")?;
            return Ok((
                name,
                Content::Function {
                    result,
                    parameters: self.parenthesised(Self::parameter)?,
                },
            ));
        }
        let name = self.word("a name")?;
        let content = match keyword.as_str() {
            "opaque" => Content::Opaque,
            "flag" => Content::Flag,
            "handle" => Content::Handle {
                java: self.word_after("as")?,
                kind: self.word_after("kind")?,
            },
            "callback" => Content::Callback {
                parameters: self.parenthesised(Self::c_type)?,
                java: self.word_after("as")?,
            },
            "struct" => Content::Struct {
                java: self.word_after("as")?,
                members: self.block(Self::declaration)?,
            },
            "pattern" => Content::Pattern(self.parenthesised(Self::parameter)?),
            "class" if self.eat("version") => {
                Content::Class(Gate::Version(self.word("a version")?))
            }
            "class" => Content::Class(Gate::Extensions(
                [vec![self.word_after("extension")?], self.words()].concat(),
            )),
            _ => Content::Constants(self.block(|parser| parser.constant(&keyword, &name))?),
        };
        Ok((name, content))
    }

    fn c_type(&mut self) -> Result<CType> {
        let is_const = self.eat("const");
        let name = self.word("a type")?;
        let pointers = std::iter::from_fn(|| self.eat("*").then_some(())).count();
        Ok(CType {
            is_const,
            name,
            pointers,
        })
    }

    fn parameter(&mut self) -> Result<Parameter> {
        let place = self.place();
        if self.eat("@") {
            return Ok(Parameter::Pattern(place, self.word("a pattern's name")?));
        }
        self.declaration().map(Parameter::Declared)
    }

    fn declaration(&mut self) -> Result<Declaration> {
        let place = self.place();
        let c_type = self.c_type()?;
        let name = self.word("a name")?;
        let mut annotations = self.annotations()?;
        let array_length = annotations
            .first()
            .and_then(|first| first.keyword.parse::<u16>().ok())
            .map(usize::from);
        annotations.drain(..usize::from(array_length.is_some()));
        Ok(Declaration {
            place,
            c_type,
            name,
            array_length,
            annotations,
        })
    }

    fn annotations(&mut self) -> Result<Vec<Annotation>> {
        if !self.eat("[") {
            return Ok(Vec::new());
        }
        self.separated("]", |parser| {
            Ok(Annotation {
                keyword: parser.word("an annotation")?,
                arguments: parser.words(),
            })
        })
    }

    fn constant(&mut self, keyword: &str, c_type: &str) -> Result<Constant> {
        let Token { doc, place, .. } = self.peek().clone();
        let name = self.word("a constant's name")?;
        self.expect("=")?;
        let (value, is_long, literal) = self.value()?;
        let group = match keyword {
            "errors" => Group::Error,
            "constants" => Group::Value,
            _ => {
                self.expect("->")?;
                let result = self.c_type()?;
                let is_array = self.peek().text == "[" && self.tokens[self.at + 1].text == "]";
                self.at += 2 * usize::from(is_array);
                Group::Query { result, is_array }
            }
        };
        let unlisted = self.eat("[");
        if unlisted {
            self.expect("unlisted")?;
            self.expect("]")?;
        }
        Ok(Constant {
            place,
            doc,
            name,
            c_type: c_type.to_owned(),
            group,
            value,
            is_long,
            literal,
            unlisted,
        })
    }

    fn value(&mut self) -> Result<(i64, bool, String)> {
        let place = self.place();
        let sign = if self.eat("-") { "-" } else { "" };
        let number = self.word("a number")?;
        let digits = number.trim_end_matches('L');
        let is_long = digits != number;
        let magnitude = digits
            .strip_prefix("0x")
            .map_or_else(|| digits.parse(), |hex| u64::from_str_radix(hex, 16));
        let Ok(magnitude) = magnitude else {
            return place.fail(format!("`{number}` is not a number"));
        };
        let mut literal = format!("{sign}{number}");
        let mut value = if sign.is_empty() {
            i128::from(magnitude)
        } else {
            -i128::from(magnitude)
        };
        if self.eat("<<") {
            let Ok(shift @ 0..63) = self.word("a shift")?.parse::<u32>() else {
                return place.fail("a shift is from 0 to 62");
            };
            literal = format!("{literal} << {shift}");
            value <<= shift;
        }
        // Java allows the top bit only in a hexadecimal literal or a shift.
        let top_bit_allowed = digits.starts_with("0x") || literal.contains("<<");
        let bits = if is_long { 64 } else { 32 };
        if value < -(1 << (bits - 1)) || value >= 1 << (bits - 1 + u32::from(top_bit_allowed)) {
            return place.fail(format!(
                "`{literal}` does not fit {bits} bits; a Java long needs the suffix L"
            ));
        }
        Ok((value as i64, is_long, literal))
    }
}
