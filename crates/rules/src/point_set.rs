//! A set of points as bits. 129 points are one too many for a `u128`.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::Point;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u64; 3]);

impl PointSet {
    pub const EMPTY: Self = Self([0; 3]);

    #[inline]
    pub fn of(point: Point) -> Self {
        // A table keeps the words in registers; indexing a word by the point would spill them.
        static SINGLES: [PointSet; 256] = {
            let mut singles = [PointSet::EMPTY; 256];
            let mut index = 0;
            while index < Point::COUNT {
                singles[index].0[index / 64] = 1 << (index % 64);
                index += 1;
            }
            singles
        };
        SINGLES[point.index()]
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        *self |= Self::of(point);
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        *self = *self - Self::of(point);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        let [low, high, last] = self.0;
        (low.count_ones() + high.count_ones()) as usize + last as usize
    }

    #[inline]
    pub fn iter(self) -> Points {
        let [low, high, last] = self.0;
        Points { first_128: u128::from(high) << 64 | u128::from(low), last: last != 0 }
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2])])
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for PointSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | Self::of(point))
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl std::fmt::Debug for PointSet {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[derive(Clone)]
pub struct Points {
    first_128: u128,
    last: bool,
}

impl Iterator for Points {
    type Item = Point;

    /// Zero has 128 trailing zeros, which is the last point's index: no branch has to choose a word.
    #[inline]
    fn next(&mut self) -> Option<Point> {
        let bits = self.first_128;
        if bits | u128::from(self.last) == 0 {
            return None;
        }
        self.first_128 &= bits.wrapping_sub(1);
        self.last &= bits != 0;
        Some(Point::from_index(bits.trailing_zeros() as usize))
    }

    /// A whole set goes quicker a word at a time.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Point) -> T>(self, mut value: T, mut step: F) -> T {
        for (first, mut word) in [(0, self.first_128 as u64), (64, (self.first_128 >> 64) as u64)] {
            while word != 0 {
                value = step(value, Point::from_index(first + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        if self.last { step(value, Point::from_index(128)) } else { value }
    }
}
