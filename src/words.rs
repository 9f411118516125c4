//! Numbers as people read and write them.

use std::fmt;

/// A whole number that displays with commas: "69,175,316".
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl fmt::Display for Grouped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            small @ ..1000 => write!(formatter, "{small}"),
            large => write!(formatter, "{},{:03}", Self(large / 1000), large % 1000),
        }
    }
}

/// A whole number of any width. All are parsed as `u64`, so that the page carries one parser.
pub fn parse_number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    text.parse::<u64>().ok()?.try_into().ok()
}

/// "1 clue" or "1,204 clues".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", Grouped(count), if count == 1 { "" } else { "s" })
}

/// A time in the unit that suits it: "3.1 µs", "48 ms".
pub fn duration(milliseconds: f64) -> String {
    let (amount, unit) = match milliseconds {
        ..1.0 => (milliseconds * 1000.0, "µs"),
        ..1000.0 => (milliseconds, "ms"),
        _ => (milliseconds / 1000.0, "s"),
    };
    format!("{amount:.*} {unit}", usize::from(amount < 10.0))
}

/// A number that may be astronomical: "531,441" or "1.8 × 10⁵⁷".
pub fn magnitude(number: f64) -> String {
    if number < 1e12 {
        return Grouped(number as u64).to_string();
    }
    let scientific = format!("{number:.1e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    format!("{mantissa} × 10{}", exponent.chars().filter_map(raised).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_in_a_newspaper() {
        assert_eq!(
            [0, 999, 1000, 69_005_316].map(|n| Grouped(n).to_string()),
            ["0", "999", "1,000", "69,005,316"]
        );
        assert_eq!([0.00314, 48.2, 1234.0].map(duration), ["3.1 µs", "48 ms", "1.2 s"]);
        assert_eq!([9f64.powi(6), 9f64.powi(60)].map(magnitude), ["531,441", "1.8 × 10⁵⁷"]);
    }
}
