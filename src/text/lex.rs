//! One line of text as tokens, without its decoration.

use super::chars::{self, cut, is_space};
use super::number::{is_number, whole_number};

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A number, or anything else that is not punctuation.
    Word(&'a str),
    /// A word that belongs to the bracket after it, as in `array([` or `board[0]`.
    Name,
    Open,
    Close,
    /// A semicolon, a quote and the like: it stands between cells in some pastes, rows in others.
    Bar,
    /// A colon, an equals sign or an arrow: it ends a label.
    Colon(&'a str),
}

impl<'a> Token<'a> {
    pub fn word(&self) -> Option<&'a str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn is_number(&self) -> bool {
        self.word().is_some_and(is_number)
    }
}

/// Drops the comment marks, bullets and prompts around a line, and a comment after its numbers.
pub fn without_comments(mut line: &str) -> &str {
    loop {
        line = chars::trim_start(line, |c| is_space(c) || matches!(c, '#' | '/' | '*' | '>' | '%' | '•'));
        // A dash before a digit is a minus sign.
        match line.strip_prefix('-').filter(|rest| rest.starts_with(|c| c == '-' || is_space(c))) {
            Some(rest) => line = rest,
            None => break,
        }
    }
    let mut after_words = false;
    for (at, byte) in line.bytes().enumerate() {
        // In "case #1" the mark starts no comment.
        let comment = matches!(&line.as_bytes()[at..], [b'/', b'/' | b'*', ..] | [b'#', b' ', ..]);
        if comment || (byte == b'#' && !after_words) {
            line = cut(line, at).0;
            break;
        }
        after_words |= byte.is_ascii_alphabetic() || !byte.is_ascii();
    }
    chars::trim_end(line, |c| is_space(c) || matches!(c, '*' | '/' | '\\'))
}

/// The punctuation at the start of `rest` and its length. A space or a comma is no token.
fn punctuation(rest: &str) -> Option<(Option<Token<'_>>, usize)> {
    match rest.as_bytes() {
        [b'-' | b'=', b'>', ..] => return Some((Some(Token::Colon(cut(rest, 2).0)), 2)),
        [b'\\', b'n' | b'r', ..] => return Some((Some(Token::Bar), 2)),
        // Programs print this for an empty cell.
        [b'[', b']', ..] => return Some((Some(Token::Word("[]")), 2)),
        _ => {}
    }
    let c = rest.chars().next()?;
    let token = match c {
        '[' | '(' | '{' => Some(Token::Open),
        ']' | ')' | '}' => Some(Token::Close),
        ';' | '|' | '/' | '"' | '\'' | '“' | '”' | '‘' | '’' => Some(Token::Bar),
        ':' | '=' => Some(Token::Colon(cut(rest, 1).0)),
        _ if (c == ',' || is_space(c)) && !continues_thousands(cut(rest, c.len_utf8()).1) => None,
        _ => return None,
    };
    Some((token, c.len_utf8()))
}

/// `1,024` and `2 048` stay one word, so that the error shows it.
fn continues_thousands(rest: &str) -> bool {
    ["024", "048", "096"].contains(&cut(rest, 3).0)
}

/// The word at the start of `rest` and its length.
fn word(rest: &str) -> (Option<Token<'_>>, usize) {
    let ends = |&at: &usize| rest.get(at..).and_then(punctuation).is_some();
    let (word, after) = cut(rest, (1..rest.len()).find(ends).unwrap_or(rest.len()));
    let token = match (word.as_bytes(), after.as_bytes()) {
        _ if word == "→" || word == "⇒" => Token::Colon(word),
        ([first, _, _, ..], [b'[' | b'(' | b'{', ..]) if first.is_ascii_alphabetic() => Token::Name,
        _ => Token::Word(word),
    };
    (Some(token), word.len())
}

pub fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let (token, length) = punctuation(rest).unwrap_or_else(|| word(rest));
        tokens.extend(token);
        rest = cut(rest, length).1;
    }
    tokens
}

/// Reads NumPy's `2.` as 2. Outside brackets, a point also ends the number of an item or a date.
pub fn drop_bare_points(tokens: &mut [Token], in_brackets: bool) {
    let bare = |word| chars::trim_end(word, |c| c == '.');
    let (mut count, mut all_points, mut all_tiles) = (0, true, true);
    for word in tokens.iter().filter_map(Token::word).filter(|word| is_number(bare(word))) {
        count += 1;
        all_points &= chars::contains(word, |c| c == '.');
        all_tiles &= whole_number(word).is_some_and(|value| value.count_ones() <= 1);
    }
    if all_points && (in_brackets || tokens.contains(&Token::Open) || (count > 1 && all_tiles)) {
        for token in tokens {
            *token = token.word().map(bare).filter(|word| is_number(word)).map_or(*token, Token::Word);
        }
    }
}
