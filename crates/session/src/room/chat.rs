//! What has been said at a table lately.

use std::collections::VecDeque;

use siguo_storage::plain_text;

use crate::{
    denial::Denial,
    limits,
    messages::{PHRASES, Said, Words},
    seats::Person,
};

#[derive(Default)]
pub struct Chat(VecDeque<Said>);

impl Chat {
    pub fn recent(&self) -> impl Iterator<Item = &Said> {
        self.0.iter()
    }

    /// `None` if there is nothing in it to say.
    pub fn add(&mut self, person: &Person, words: Words) -> Result<Option<Said>, Denial> {
        let words = match words {
            Words::Text(text) if text.chars().count() > limits::CHAT => return Err(Denial::ChatTooLong),
            Words::Text(text) => Words::Text(plain_text(&text, limits::CHAT)),
            Words::Phrase(PHRASES..) => return Err(Denial::Malformed),
            phrase => phrase,
        };
        if words == Words::Text(String::new()) {
            return Ok(None);
        }
        let now = jiff::Timestamp::now().as_microsecond() as u64;
        let number = self.0.back().map_or(now, |last| now.max(last.number + 1));
        self.0.push_back(Said { number, name: person.name.clone(), seat: person.seat, words });
        self.0.drain(..self.0.len().saturating_sub(limits::CHAT_KEPT));
        Ok(self.0.back().cloned())
    }
}
