//! A variable's value as a recorder writes it: JSON without spaces, of integers, `null` and arrays.
//!
//! | In the program | In a sighting |
//! | --- | --- |
//! | A boolean, a character, an enum | Its number |
//! | An array, list, queue, stack, set, pair or tuple | An array |
//! | A struct or an object | The array of its fields, in the order of declaration |
//! | A map | An array of `[key,value]` |
//! | A pointer | The array that it starts, or else the one value that it points at |
//! | Anything else, and memory that is freed or unknown | `null` |
//!
//! Boards are often declared at the largest size, so zeros and empty arrays at the end of an array may
//! be left out: what is missing is 0. In C and C++ this holds for every fixed array, where it also drops
//! structs that are all zero. It holds for vectors, and in Java for arrays and lists, from 20 elements up.

const DEEPEST: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub enum Value {
    Null,
    Number(i32),
    List(Vec<Value>),
}

/// A recorder may leave out trailing zeros, so whatever is missing reads as this.
static ZERO: Value = Value::Number(0);

impl Value {
    /// Damaged text, and a number too large for any puzzle, are `Null`.
    pub fn parse(text: &str) -> Self {
        Self::read(&mut { text }, 0).unwrap_or(Self::Null)
    }

    fn read(rest: &mut &str, depth: usize) -> Option<Self> {
        let Some(inside) = rest.strip_prefix('[') else {
            let end = rest.bytes().position(|byte| byte == b',' || byte == b']').unwrap_or(rest.len());
            let (word, after) = rest.split_at(end);
            *rest = after;
            return (!word.is_empty()).then(|| word.parse().map_or(Self::Null, Self::Number));
        };
        if depth == DEEPEST {
            return None;
        }
        *rest = inside;
        let mut items = Vec::new();
        while !rest.starts_with(']') {
            items.push(Self::read(rest, depth + 1)?);
            *rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        *rest = &rest[1..];
        Some(Self::List(items))
    }

    pub fn number(&self) -> Option<i32> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn get(&self, index: usize) -> &Self {
        if *self == Self::Null { self } else { self.items().get(index).unwrap_or(&ZERO) }
    }

    /// All that is not a list, in order.
    pub fn leaves(&self) -> Vec<Option<i32>> {
        match self {
            Self::List(items) => items.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf.number()],
        }
    }

    /// This list and the lists inside it, each with the indexes that lead to it. A board may be a field,
    /// or one of an array with a board for each depth.
    pub fn lists(&self) -> Vec<(Path, &Self)> {
        let mut found = Vec::from_iter(self.is_list().then_some((Path::default(), self)));
        for (first, outer) in self.inner_lists() {
            found.push((Path(Some(first), None), outer));
            found.extend(outer.inner_lists().map(|(second, inner)| (Path(Some(first), Some(second)), inner)));
        }
        found
    }

    fn inner_lists(&self) -> impl Iterator<Item = (u8, &Self)> {
        (0..Path::WIDEST).zip(self.items()).filter(|(_, item)| item.is_list())
    }

    /// The list that `path` leads to.
    pub fn at(&self, Path(first, second): Path) -> &Self {
        [first, second].into_iter().flatten().fold(self, |list, index| list.get(index.into()))
    }
}

/// Up to two indexes into a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(pub Option<u8>, pub Option<u8>);

impl Path {
    /// No search is deeper than the 16 fish. Longer lists are queues, which only store boards.
    const WIDEST: u8 = 18;
}
