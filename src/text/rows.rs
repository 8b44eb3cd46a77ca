//! Tokens into rows. A row ends with its line or its bracket; only a nested list runs over lines.

use super::chars::{self, is_letter};
use super::excerpt;
use super::labels::drop_labels;
use super::lex::{self, Token};
use super::number::{is_number, whole_number};
use crate::{Fault, InputError};

/// How many numbers make a cell. Brackets around a pair do not end a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    Single,
    Pairs,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub line: usize,
}

impl Word<'_> {
    pub fn is_number(self) -> bool {
        is_number(self.text)
    }

    /// Whether it has two letters or more, and so is less likely a mark for a cell.
    pub fn is_prose(self) -> bool {
        chars::split_once(self.text, is_letter).is_some_and(|(_, rest)| chars::contains(rest, is_letter))
    }

    pub fn number(self) -> Option<u32> {
        whole_number(self.text)
    }

    /// The word as a whole number, or else `fault`.
    pub fn value(self, fault: Fault) -> Result<u32, InputError> {
        self.number().ok_or_else(|| fault.found(excerpt(self.text)).on_line(self.line))
    }

    pub fn not_a_number(self) -> InputError {
        Fault::NotANumber.quoting(self.text).on_line(self.line)
    }
}

/// One word or more.
#[derive(Default)]
pub struct Row<'a> {
    pub words: Vec<Word<'a>>,
    /// It is a single value with a name, such as `answer: 16`.
    pub named: bool,
    /// It has a pair of brackets to itself.
    pub bracketed: bool,
}

impl Row<'_> {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn line(&self) -> usize {
        self.words[0].line
    }

    pub fn is_lone(&self) -> bool {
        self.len() == 1
    }

    /// Whether the row is just the number `count`.
    pub fn is_count(&self, count: usize) -> bool {
        self.is_lone() && self.words[0].number() == Some(count as u32)
    }

    pub fn numbers(&self) -> usize {
        self.words.iter().filter(|word| word.is_number()).count()
    }
}

#[derive(Default)]
struct Reader<'a> {
    rows: Vec<Row<'a>>,
    row: Row<'a>,
    /// The number of words so far, and what it was at each open bracket.
    count: usize,
    open: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn end_row(&mut self) {
        let row = std::mem::take(&mut self.row);
        if !row.words.is_empty() {
            // The copy has no spare room: a megabyte of text can be half a million rows.
            self.rows.push(Row { words: row.words.to_vec(), ..row });
        }
    }

    fn read(&mut self, mut tokens: Vec<Token<'a>>, line: usize, cells: Cells) {
        lex::drop_bare_points(&mut tokens, !self.open.is_empty());
        let named = drop_labels(&mut tokens, self.open.is_empty());
        let is_cell = |words: usize| words == 0 || (cells == Cells::Pairs && words <= 2);
        let is_prose = tokens.iter().filter_map(Token::word).any(|word| !is_number(word));
        let count_words = |tokens: &[Token]| tokens.iter().filter_map(Token::word).count();
        // `2;0;2` is one row, and `2 0; 4 4` is two.
        let bars_end_rows =
            !is_prose && tokens.split(|&token| token == Token::Bar).any(|part| count_words(part) > 1);
        if named && count_words(&tokens) == 1 && !tokens.starts_with(&[Token::Open, Token::Open]) {
            self.end_row();
            self.row.named = true;
        }
        let mut at_bar = self.count;
        for token in tokens {
            match token {
                Token::Word(text) => {
                    self.row.words.push(Word { text, line });
                    self.count += 1;
                }
                Token::Open => self.open.push(self.count),
                Token::Close => match self.open.pop().map(|opened| self.count - opened) {
                    // In prose, `(1)` starts no row of its own.
                    Some(held) if !is_cell(held) && (!is_prose || self.row.len() > 1) => {
                        self.row.bracketed = held == self.row.len();
                        self.end_row();
                    }
                    _ => {}
                },
                Token::Bar if bars_end_rows => {
                    if !is_cell(self.count - std::mem::replace(&mut at_bar, self.count)) {
                        self.end_row();
                    }
                }
                Token::Bar | Token::Name | Token::Colon(_) => {}
            }
        }
        if self.open.len() < 2 || is_prose || self.row.named {
            self.end_row();
        }
    }
}

/// Reads every row, notes included.
pub fn rows(text: &str, cells: Cells) -> Vec<Row<'_>> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(chars::lines(text)) {
        reader.read(lex::tokens(lex::without_comments(line)), number, cells);
    }
    reader.end_row();
    reader.rows
}

/// Whether one of these rows, which are in order, starts on this line.
pub fn has_row_on(rows: &[Row], line: usize) -> bool {
    rows.binary_search_by_key(&line, Row::line).is_ok()
}
