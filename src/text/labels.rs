//! What stands on a row's line without being part of the row.

use super::lex::Token;

fn is_colon(token: &Token) -> bool {
    matches!(token, Token::Colon(_))
}

/// Drops a label before the values (`board = …`), and an answer or a remark after them (`… => 16`).
/// Returns whether what is left has a name other than the size's.
pub fn drop_labels(tokens: &mut Vec<Token>, outside_brackets: bool) -> bool {
    if outside_brackets {
        drop_code_before_list(tokens);
    }
    let first = tokens.iter().find(|token| matches!(token, Token::Word(_) | Token::Name | Token::Colon(_)));
    if first.is_some_and(Token::is_number) {
        drop_remark(tokens);
        return false;
    }
    let Some(last) = tokens.iter().rposition(is_colon) else { return false };
    let name = tokens[..last].iter().rev().find_map(Token::word);
    tokens.drain(..=last);
    if tokens.is_empty() {
        // A heading: something must stay to show that it was here.
        tokens.push(Token::Word(":"));
    }
    !matches!(name, Some("n" | "N" | "size" | "크기"))
}

/// A nested list is whole by itself, so `assert solve(3, ` or `depth 2 ` before it adds nothing.
fn drop_code_before_list(tokens: &mut Vec<Token>) {
    let starts_list = |three: &[Token]| three[..2] == [Token::Open; 2] && three[2].is_number();
    let Some(start) = tokens.windows(3).position(starts_list) else { return };
    let before = &tokens[..start];
    // A row that closes there is data, unless a label follows it.
    if !before.contains(&Token::Close) || before.iter().any(is_colon) {
        let brackets = before.iter().filter(|token| matches!(token, Token::Open | Token::Close));
        let brackets: Vec<Token> = brackets.copied().collect();
        *tokens = [&brackets, &tokens[start..]].concat();
    }
}

fn drop_remark(tokens: &mut Vec<Token>) {
    let numbers = |tokens: &[Token]| tokens.iter().filter(|token| token.is_number()).count();
    let starts_remark =
        |token: &Token| token.word().is_some_and(|word| word.starts_with(['<', '‹', '←']) && word != "←");
    let Some(at) = tokens.iter().position(|token| is_colon(token) || starts_remark(token)) else { return };
    let numbers_after = numbers(&tokens[at..]);
    // `1: 2` and `2 2 -> 4 0` are a numbered row and a move. Without their second part they could make
    // another board, so the mark stays, to be refused.
    match tokens[at] {
        Token::Colon(":") if at == 1 && numbers_after == 1 => tokens[at] = Token::Word(":"),
        Token::Colon(text) if numbers_after > 1 => tokens[at] = Token::Word(text),
        _ => tokens.truncate(at),
    }
}
