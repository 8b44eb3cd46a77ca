//! Classes of characters, and the few things that the reader does with them.
//!
//! `str` has the same methods, but compiles them anew for each pattern, and its slicing brings
//! Unicode tables along for the panic message. These keep several kB out of the wasm.

pub type Class = fn(char) -> bool;

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Latin and Hangul, and the little that lies above it.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c >= '가'
}

/// What shows as nothing, and the backticks around code.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '`')
}

/// Splits after `length` bytes, which must end a character.
pub fn cut(text: &str, length: usize) -> (&str, &str) {
    text.split_at_checked(length).unwrap_or((text, ""))
}

#[inline(never)]
pub fn split_once(text: &str, class: Class) -> Option<(&str, &str)> {
    text.split_once(class)
}

pub fn contains(text: &str, class: Class) -> bool {
    split_once(text, class).is_some()
}

#[inline(never)]
pub fn trim_start(text: &str, class: Class) -> &str {
    text.trim_start_matches(class)
}

#[inline(never)]
pub fn trim_end(text: &str, class: Class) -> &str {
    text.trim_end_matches(class)
}

pub fn trim(text: &str, class: Class) -> &str {
    trim_end(trim_start(text, class), class)
}

pub fn is_all(text: &str, class: Class) -> bool {
    trim_start(text, class).is_empty()
}

/// Splits at every kind of line end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || take_line(&mut rest))
}

#[inline(never)]
fn take_line<'a>(text: &mut &'a str) -> Option<&'a str> {
    if text.is_empty() {
        return None;
    }
    let ends_line = |c| matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let (line, rest) = split_once(text, ends_line).unwrap_or((text, ""));
    *text = cut(text, line.len()).1.strip_prefix("\r\n").unwrap_or(rest);
    Some(line)
}
