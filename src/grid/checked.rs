//! What is deserialised may come from anywhere, so it passes the same checks as a constructor.

use serde::de::{Deserialize, Deserializer, Error};

/// A value, unless it fails the test.
pub(super) fn checked<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    source: D,
    is_valid: impl Fn(&T) -> bool,
) -> Result<T, D::Error> {
    Some(T::deserialize(source)?)
        .filter(is_valid)
        .ok_or_else(|| Error::custom("not valid in a Sudoku"))
}

/// A number from 0 up to, but not including, `END`.
pub(super) fn below<'de, const END: u8, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    checked(source, |&number| number < END)
}

#[cfg(test)]
mod tests {
    use serde::de::IntoDeserializer;
    use serde::de::value::{Error, SeqDeserializer};

    use super::*;
    use crate::grid::{Cell, CellSet, Digit, DigitSet, Solution, Unit};
    use crate::textbook::tests::FULL;

    fn accepts<'de, T: Deserialize<'de>>(inner: impl IntoDeserializer<'de, Error>) -> bool {
        T::deserialize(SeqDeserializer::new([inner].into_iter())).is_ok()
    }

    #[test]
    fn only_values_that_a_constructor_allows_are_deserialised() {
        assert_eq!([80u8, 81].map(accepts::<Cell>), [true, false]);
        assert_eq!([26u8, 27].map(accepts::<Unit>), [true, false]);
        assert_eq!([0u8, 1, 9, 10].map(accepts::<Digit>), [false, true, true, false]);
        assert_eq!([511u16, 512].map(accepts::<DigitSet>), [true, false]);
        assert_eq!([1u128 << 80, 1 << 81].map(accepts::<CellSet>), [true, false]);
        assert_eq!([FULL, &"1".repeat(81)].map(accepts::<Solution>), [true, false]);
    }
}
