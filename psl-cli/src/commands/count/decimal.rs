//! Exact decimal numbers, for `count --sum`.
//!
//! The scale is fixed, so a sum does not depend on the order of its terms. The `rust_decimal` crate
//! would round a sum of over 28 digits, and report nothing.

use std::fmt;
use std::ops::AddAssign;

use crate::args::count::DecimalSeparator;
use crate::input::error::RowError;

/// With terms of this size, a sum cannot overflow within 10^18 rows.
const MAX_INTEGER_DIGITS: i64 = 20;
const FRACTION_DIGITS: u32 = 36;
const FRACTION_SCALE: i128 = 10_i128.pow(FRACTION_DIGITS);

/// The number `floor + fraction / FRACTION_SCALE`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decimal {
    floor: i128,
    /// In `0..FRACTION_SCALE`.
    fraction: i128,
}

impl Decimal {
    /// Parses a number such as `-12.5` or `1e-3`, which may be padded or quoted. Blank text and `-`
    /// are zero. Without a `separator` it is the point, and a number in which that could also group
    /// thousands is an error.
    pub fn parse(text: &[u8], separator: Option<DecimalSeparator>) -> Result<Self, RowError> {
        let text = text.trim_ascii();
        let text = text.strip_circumfix(b"\"", b"\"").map_or(text, <[u8]>::trim_ascii);
        let text = str::from_utf8(text).map_err(|_| RowError::NotANumber)?;
        if let Ok(integer) = text.parse::<u64>() {
            return Ok(Self { floor: integer.into(), fraction: 0 });
        } else if matches!(text, "" | "-") {
            return Ok(Self::default());
        }
        let (significand, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().map_err(|_| RowError::NotANumber)?;
        let digits = significand.trim_prefix(['-', '+']);
        let (integer, fraction) = digits
            .split_once(if separator == Some(DecimalSeparator::Comma) { ',' } else { '.' })
            .unwrap_or((digits, ""));
        let digits = integer.bytes().chain(fraction.bytes());
        if integer.len() + fraction.len() == 0 || !digits.clone().all(|byte| byte.is_ascii_digit())
        {
            return Err(RowError::NotANumber);
        }
        if separator.is_none()
            && matches!(integer.len(), 1..=3)
            && integer != "0"
            && fraction.len() == 3
        {
            return Err(RowError::AmbiguousNumber);
        }
        let mut number = Self::default();
        let powers = (i64::MIN..integer.len() as i64 + i64::from(exponent)).rev();
        for (digit, power) in digits.zip(powers).filter(|&(digit, _)| digit != b'0') {
            let digit = i128::from(digit - b'0');
            match power {
                0..MAX_INTEGER_DIGITS => number.floor += digit * 10_i128.pow(power as u32),
                ..0 if let Ok(power) = u32::try_from(power + i64::from(FRACTION_DIGITS)) => {
                    number.fraction += digit * 10_i128.pow(power);
                }
                _ => return Err(RowError::NumberOutOfRange),
            }
        }
        Ok(if significand.starts_with('-') { number.negate() } else { number })
    }

    fn negate(self) -> Self {
        match self.fraction {
            0 => Self { floor: -self.floor, fraction: 0 },
            fraction => Self { floor: -self.floor - 1, fraction: FRACTION_SCALE - fraction },
        }
    }
}

impl AddAssign for Decimal {
    fn add_assign(&mut self, other: Self) {
        self.floor += other.floor;
        self.fraction += other.fraction;
        if self.fraction >= FRACTION_SCALE {
            self.floor += 1;
            self.fraction -= FRACTION_SCALE;
        }
    }
}

/// Without an exponent or trailing zeros.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { floor, fraction: 0 } => write!(f, "{floor}"),
            Self { floor: ..0, .. } => write!(f, "-{}", self.negate()),
            Self { floor, fraction } => {
                let digits = format!("{fraction:0width$}", width = FRACTION_DIGITS as usize);
                write!(f, "{floor}.{}", digits.trim_end_matches('0'))
            }
        }
    }
}
