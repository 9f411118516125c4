use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use num_traits::{ConstOne, ConstZero, PrimInt};
use serde::{Deserialize, Deserializer, Serialize};

use super::checked::checked;
use super::{Cell, Digit, Unit, UnitKind};

/// A set of digits.
pub type DigitSet = Set<Digit>;
/// A set of cells.
pub type CellSet = Set<Cell>;

/// What a [`Set`] can hold: a type with few enough values for one bit each.
///
/// It is not exported, since `from_bit` can make a cell or a digit that is out of range.
pub trait Member: Copy {
    /// An integer with a bit for every value.
    type Bits: PrimInt + ConstZero + ConstOne + Hash;
    /// The bits of all the values.
    const ALL_BITS: Self::Bits;
    /// The number of this value's bit.
    fn bit(self) -> usize;
    /// The value that owns a bit of [`Member::ALL_BITS`].
    fn from_bit(bit: usize) -> Self;
}

impl Member for Digit {
    type Bits = u16;
    const ALL_BITS: u16 = (1 << 9) - 1;

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::from_index(bit)
    }
}

impl Member for Cell {
    type Bits = u128;
    const ALL_BITS: u128 = (1 << 81) - 1;

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::from_index(bit)
    }
}

impl Member for Unit {
    type Bits = u32;
    const ALL_BITS: u32 = (1 << 27) - 1;

    #[inline]
    fn bit(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self::new([UnitKind::Row, UnitKind::Column, UnitKind::Box][bit / 9], bit % 9)
    }
}

/// A set of [`Digit`]s, [`Cell`]s or [`Unit`]s, held in one integer.
///
/// It iterates in rising order, and `|`, `&`, `^`, `-` and `!` are union, intersection, symmetric
/// difference, difference and complement.
///
/// ```
/// # use ninefold::grid::{Cell, Unit};
/// let crossing = Unit::row(2).cells() & Unit::column(7).cells();
/// assert_eq!(crossing.single(), Some(Cell::at(2, 7)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound(serialize = "T::Bits: Serialize", deserialize = "T::Bits: Deserialize<'de>"))]
pub struct Set<T: Member>(#[serde(deserialize_with = "members::<T, _>")] T::Bits);

fn members<'de, T: Member<Bits: Deserialize<'de>>, D: Deserializer<'de>>(
    source: D,
) -> Result<T::Bits, D::Error> {
    checked(source, |&bits| bits <= T::ALL_BITS)
}

impl<T: Member> Set<T> {
    /// The set with no members.
    pub const EMPTY: Self = Self(T::Bits::ZERO);
    /// The set of all values.
    pub const ALL: Self = Self(T::ALL_BITS);

    /// The set with these bits, which must lie within [`Member::ALL_BITS`].
    pub(crate) const fn from_bits(bits: T::Bits) -> Self {
        Self(bits)
    }

    /// The set with this one member.
    pub fn of(member: T) -> Self {
        Self(T::Bits::ONE << member.bit())
    }

    /// The members as bits, the first value lowest.
    pub(crate) const fn bits(self) -> T::Bits {
        self.0
    }

    /// The number of members.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no members.
    pub fn is_empty(self) -> bool {
        self.0 == T::Bits::ZERO
    }

    /// Whether `member` is in the set.
    pub fn contains(self, member: T) -> bool {
        self.intersects(Self::of(member))
    }

    /// Whether the two sets have a member in common.
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every member is also in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The lowest member.
    pub fn first(self) -> Option<T> {
        (!self.is_empty()).then(|| T::from_bit(self.0.trailing_zeros() as usize))
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<T> {
        self.first().filter(|_| self.len() == 1)
    }

    /// Adds a member.
    pub fn insert(&mut self, member: T) {
        *self |= Self::of(member);
    }

    /// Takes a member out.
    pub fn remove(&mut self, member: T) {
        *self -= Self::of(member);
    }

    /// The members in rising order.
    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

/// The members of a [`Set`], in rising order.
#[derive(Clone)]
pub struct Members<T: Member>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        let bits = self.0.bits();
        self.0 = Set(bits & (bits - T::Bits::ONE));
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<T: Member> ExactSizeIterator for Members<T> {}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl<T: Member> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<T: Member> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<T: Member> BitXor for Set<T> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl<T: Member> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl<T: Member> Not for Set<T> {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl<T: Member> BitOrAssign for Set<T> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<T: Member> BitAndAssign for Set<T> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<T: Member> SubAssign for Set<T> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn sets_behave_like_the_standard_ones() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let [a, b]: [BTreeSet<Cell>; 2] =
                [2, 40].map(|odds| Cell::all().filter(|_| random.u8(..odds) == 0).collect());
            let [x, y]: [CellSet; 2] = [&a, &b].map(|set| set.iter().copied().collect());
            assert!((x | y).iter().eq(&a | &b));
            assert!((x & y).iter().eq(&a & &b));
            assert!((x ^ y).iter().eq(&a ^ &b));
            assert!((x - y).iter().eq(&a - &b));
            assert!((!x).iter().eq(Cell::all().filter(|cell| !a.contains(cell))));
            assert_eq!(y.is_subset(x), b.is_subset(&a));
            assert_eq!(y.single(), b.first().copied().filter(|_| b.len() == 1));
        }
    }
}
