//! One line of text as tokens, without its decoration.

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

/// Whether a word is written as a number. One with a sign or a fraction counts, so that it is
/// refused as a value instead of being passed over as a note.
pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+', '−', '–']).unwrap_or(word);
    digits.ends_with(|c: char| c.is_ascii_digit()) && digits.bytes().all(|b| b.is_ascii_digit() || b == b'.')
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '`')
}

/// Splits at every kind of line end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// Drops the comment marks, bullets and prompts around a line, and a comment after its numbers.
pub fn without_comments(line: &str) -> &str {
    let mut line = line;
    loop {
        line = line.trim_start_matches(|c| is_space(c) || matches!(c, '#' | '/' | '*' | '>' | '%' | '•'));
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
            line = &line[..at];
            break;
        }
        after_words |= byte.is_ascii_alphabetic() || !byte.is_ascii();
    }
    line.trim_end_matches(|c| is_space(c) || matches!(c, '*' | '/' | '\\'))
}

/// The punctuation at the start of `rest` and its length. A space or a comma is no token.
fn punctuation(rest: &str) -> Option<(Option<Token<'_>>, usize)> {
    let c = rest.chars().next()?;
    let token = match c {
        '-' | '=' if rest[1..].starts_with('>') => return Some((Some(Token::Colon(&rest[..2])), 2)),
        '\\' if rest[1..].starts_with(['n', 'r']) => return Some((Some(Token::Bar), 2)),
        // Programs print this for an empty cell.
        '[' if rest[1..].starts_with(']') => return Some((Some(Token::Word("[]")), 2)),
        '[' | '(' | '{' => Some(Token::Open),
        ']' | ')' | '}' => Some(Token::Close),

        ';' | '|' | '│' | '/' | '"' | '\'' | '“' | '”' | '‘' | '’' => Some(Token::Bar),
        ':' | '=' | '：' => Some(Token::Colon(&rest[..c.len_utf8()])),
        // `1,024` stays one word, so that the error shows it.
        ',' if [",024", ",048", ",096"].iter().any(|thousands| rest.starts_with(thousands)) => return None,
        ',' | '，' => None,
        _ if is_space(c) => None,
        _ => return None,
    };
    Some((token, c.len_utf8()))
}

pub fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let (token, length) = punctuation(rest).unwrap_or_else(|| {
            let ends = |&at: &usize| rest.is_char_boundary(at) && punctuation(&rest[at..]).is_some();
            let length = (1..rest.len()).find(ends).unwrap_or(rest.len());
            let word = &rest[..length];

            let is_name = word.len() > 2
                && word.starts_with(|c: char| c.is_ascii_alphabetic())
                && rest[length..].starts_with(['[', '(', '{']);
            let token = match word {
                "→" | "⇒" => Token::Colon(word),
                _ if is_name => Token::Name,
                _ => Token::Word(word),
            };
            (Some(token), length)
        });
        tokens.extend(token);
        rest = &rest[length..];
    }
    tokens
}
