//! Bare strings as messages.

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
