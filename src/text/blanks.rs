//! Cells left blank, as a spreadsheet or a table leaves them. With no size line to check against,
//! the rest could pass for a smaller board.

use super::lex;

/// The first line with a blank cell, when the numbers make rows of `width`, the first on `first_row`.
pub fn first_blank(text: &str, width: usize, first_row: usize) -> Option<usize> {
    let sample = lex::lines(text).nth(first_row - 1)?.trim();
    let has_blank = |line: &str, mark: char| {
        let is_blank = |field: &str| field.trim().is_empty();
        if line.split(mark).all(is_blank) {
            let marks = line.matches(mark).count();
            match mark {
                '|' => marks > width + 1,
                // Here the marks are the cells.
                '-' | '*' | '#' => marks == width + 1 && line.split_whitespace().count() == marks,
                _ => marks >= width,
            }
        } else {
            let between_numbers = line.trim_matches(|c: char| !c.is_ascii_digit());
            !matches!(mark, '-' | '*' | '#')
                && !is_blank(between_numbers)
                && between_numbers.split(mark).any(is_blank)
        }
    };
    let marks: Vec<char> = ",;\t|-*#".chars().filter(|&mark| sample.contains(mark)).collect();
    (1..)
        .zip(lex::lines(text))
        .find(|(_, line)| marks.iter().any(|&mark| has_blank(line, mark)))
        .map(|(number, _)| number)
}
