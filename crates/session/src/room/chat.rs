//! What has been said at a table lately, and who has come and gone.

use std::collections::VecDeque;

use siguo_protocol::{Content, Denial, Line, MemberId, PHRASES, ServerMessage};
use siguo_storage::plain_text;

use super::Room;
use crate::limits;

#[derive(Default)]
pub struct Chat(VecDeque<Line>);

impl Chat {
    pub fn recent(&self) -> impl Iterator<Item = &Line> {
        self.0.iter()
    }
}

impl Room {
    pub(super) fn spend_on_chat(&mut self, id: MemberId) -> Result<(), Denial> {
        let now = self.now();
        let is_allowed = self.state.members.get_mut(id).chat_limit.spend(limits::CHAT_RATE, now);
        if is_allowed { Ok(()) } else { Err(Denial::ChatTooFast) }
    }

    pub(super) fn say(&mut self, id: MemberId, mut content: Content) -> Result<(), Denial> {
        self.spend_on_chat(id)?;
        let is_players_phrase =
            matches!(content, Content::Phrase { .. }) && !self.state.chairs.seats_of(id).is_empty();
        if self.state.is_veiled() && !is_players_phrase {
            return Err(Denial::Veiled);
        }
        match &mut content {
            Content::Text { text } if text.chars().count() > limits::CHAT => return Err(Denial::ChatTooLong),
            Content::Text { text } => *text = plain_text(text, limits::CHAT),
            Content::Phrase { phrase: PHRASES.. } => return Err(Denial::Malformed),
            _ => {}
        }
        if !matches!(&content, Content::Text { text } if text.is_empty()) {
            self.announce(id, content);
        }
        Ok(())
    }

    /// Adds a line by this member, or about them.
    pub(super) fn announce(&mut self, id: MemberId, content: Content) {
        let Some(member) = self.state.members.get(id).filter(|_| self.permissions.company) else { return };
        let lines = &mut self.chat.0;
        let now = jiff::Timestamp::now().as_microsecond() as u64;
        let number = lines.back().map_or(now, |last| now.max(last.number + 1));
        let seat = self.state.chairs.seats_of(id).iter().next();
        // Even by coming and going, a spectator could give a sign.
        if self.state.is_veiled() && seat.is_none() {
            return;
        }
        let line = Line { number, name: self.state.shown_name(member), seat, content };
        lines.push_back(line.clone());
        lines.drain(..lines.len().saturating_sub(limits::CHAT_KEPT));
        self.tell_all(&ServerMessage::Line(line));
    }
}
