//! Plurals and digits in English only.

/// `1 ball` or `1,200 balls`.
pub(crate) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count as u64), if count == 1 { one } else { many })
}

/// `number` with commas between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl From<String> for crate::Message {
    fn from(item: String) -> Self {
        crate::message!("join-one", item)
    }
}

impl From<&str> for crate::Message {
    fn from(item: &str) -> Self {
        crate::message!("join-one", item)
    }
}
