//! Decimal numbers, kept exact: a grid of step 0.1 must hold 0.3.

use std::fmt;

/// Enough for any measurement, and few enough that grid arithmetic cannot overflow.
const MAX_DIGITS: u32 = 18;

/// `digits` × 10<sup>−`decimals`</sup>.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number {
    pub digits: i128,
    pub decimals: u32,
}

impl Number {
    /// Reads `-3`, `2.50`, `2,50` or `1e-3`.
    pub fn parse(text: &str) -> Option<Number> {
        let (negative, text) = signed(text.trim());
        let (mut size, mut count, mut point, mut exponent) = (0_i64, 0, None, 0);
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            match byte {
                b'0'..=b'9' => {
                    size = size.checked_mul(10)?.checked_add((byte - b'0').into())?;
                    count += 1;
                }
                b'.' | b',' if point.is_none() => point = Some(count),
                b'e' | b'E' => {
                    exponent = text[at + 1..].replace('−', "-").parse::<i8>().ok()?.into();
                    break;
                }
                _ => return None,
            }
        }
        let digits = i128::from(Some(if negative { -size } else { size }).filter(|_| count > 0)?);
        let decimals: i32 = count - point.unwrap_or(count) - exponent;
        let digits = digits.checked_mul(10_i128.checked_pow(decimals.min(0).unsigned_abs())?)?;
        let decimals = decimals.max(0).unsigned_abs();
        let fits = decimals <= MAX_DIGITS && digits.unsigned_abs() < 10_u128.pow(MAX_DIGITS);
        fits.then_some(Number { digits, decimals })
    }

    /// The number in units of 10<sup>−`decimals`</sup>, which must be no coarser than its own.
    pub fn in_units(self, decimals: u32) -> i128 {
        self.digits * 10_i128.pow(decimals - self.decimals)
    }

    /// A key that sorts numbers by size.
    pub fn rank(self) -> i128 {
        self.in_units(MAX_DIGITS)
    }

    /// Whether the comma in a number such as `1,250` could also separate thousands.
    pub fn may_group_thousands(text: &str) -> bool {
        text.trim_start_matches(['-', '−', '+']).split_once(',').is_some_and(|(whole, rest)| {
            (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3
        })
    }
}

/// Whether a text starts with a minus, and what follows any sign.
fn signed(text: &str) -> (bool, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.digits < 0 { "-" } else { "" };
        let size = self.digits.unsigned_abs();
        let unit = 10_u128.pow(self.decimals);
        match self.decimals as usize {
            0 => write!(f, "{sign}{size}"),
            width => write!(f, "{sign}{}.{:0width$}", size / unit, size % unit),
        }
    }
}
