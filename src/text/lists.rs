//! Lists copied from code, where what is written can be less than the board.

use super::{chars, lex};

/// Whether there is a list within a list. A single row there is the first of several.
pub fn has_nested_list(text: &str) -> bool {
    let nests = |(open, close): (u8, u8)| {
        let mut depth = 0_usize;
        text.bytes().any(|byte| {
            depth = (depth + usize::from(byte == open)).saturating_sub(usize::from(byte == close));
            depth > 1
        })
    };
    [(b'[', b']'), (b'{', b'}')].into_iter().any(nests)
}

/// The code that makes more of a list on this line: `*4`, `+ [[…]]` or `for _ in …`.
pub fn list_expression(line: &str) -> Option<&str> {
    let mut code = lex::without_comments(line);
    loop {
        code = chars::trim_start(chars::split_once(code, |c| c == ']')?.1, |c| matches!(c, ' ' | ')'));
        let after =
            |operator: &str| chars::trim_start(code.strip_prefix(operator)?, |c| c == ' ').bytes().next();
        let repeats = after("*").or(after("×")).is_some_and(|next| next.is_ascii_alphanumeric());
        if repeats || after("+") == Some(b'[') || after("for ").is_some() {
            return Some(code);
        }
    }
}
