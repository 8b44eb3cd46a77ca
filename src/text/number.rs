//! Numbers as programs and spreadsheets write them: `16`, `16.0` or `1.6e+01`.

use super::chars::{self, is_digit};

/// Whether a word is written as a number. One with a sign or a fraction counts, so that it is
/// refused as a value instead of being passed over as a note.
pub fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '+', '−', '–']).unwrap_or(word);
    let (mantissa, exponent) = split_exponent(unsigned);
    unsigned.as_bytes().last().is_some_and(u8::is_ascii_digit)
        && chars::contains(mantissa, is_digit)
        && chars::is_all(mantissa, |c| is_digit(c) || c == '.')
        && chars::is_all(exponent, is_digit)
}

/// The word's value. A fraction has none.
pub fn whole_number(word: &str) -> Option<u32> {
    let (mantissa, exponent) = split_exponent(word);
    let (whole, fraction) = chars::split_once(mantissa, |c| c == '.').unwrap_or((mantissa, ""));
    let (mut value, mut fraction) = (whole.parse::<u32>().ok()?, fraction.bytes());
    for _ in 0..exponent.parse::<u32>().ok().filter(|&shift| shift < 10)? {
        let digit = char::from(fraction.next().unwrap_or(b'0')).to_digit(10)?;
        value = value.checked_mul(10)?.checked_add(digit)?;
    }
    fraction.all(|digit| digit == b'0').then_some(value)
}

fn split_exponent(word: &str) -> (&str, &str) {
    let split = chars::split_once(word, |c| matches!(c, 'e' | 'E'));
    split.and_then(|(mantissa, rest)| Some((mantissa, rest.strip_prefix('+')?))).unwrap_or((word, "0"))
}
