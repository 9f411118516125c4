use std::fmt;
use std::num::NonZeroU8;

use serde::{Deserialize, Deserializer, Serialize};

use super::checked::checked;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digit(#[serde(deserialize_with = "up_to_nine")] NonZeroU8);

fn up_to_nine<'de, D: Deserializer<'de>>(source: D) -> Result<NonZeroU8, D::Error> {
    checked(source, |value: &NonZeroU8| value.get() <= 9)
}

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit that `'1'` to `'9'` stand for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The digit one above `index`, which must be below 9.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The nine digits in rising order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..9).map(Self::from_index)
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// The character `'1'` to `'9'`.
    pub const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}
