//! The reader's own affairs, and an organiser's.

use siguo_language::tr;
use siguo_protocol::{
    ServerMessage,
    club::{Block, ClubMessage, Deed, Order, Page, PageName},
    limits,
};

use super::{Reader, actions, open, order};

impl Reader<'_> {
    pub(super) fn settings(&self) -> (String, Vec<Block>) {
        let (language, charter) = (self.language, &self.club.charter);
        let mut blocks = vec![actions([
            self.button("settings-my-page", open(PageName::Member { person: self.me.id, before: None }))
                .into(),
            self.button("hall-members", open(PageName::Members)).into(),
            self.button("device", Deed::LinkDevice).into(),
            self.button("settings-forget", Deed::Forget).warning("settings-forget-warning"),
        ])];
        let field = |value: String, key, limit, what| Block::Field {
            value,
            placeholder: tr!(language, key),
            limit,
            action: self.button("settings-set", order(what)).into(),
        };
        if self.me.is_organiser {
            let (is_closed, is_qq) = (charter.is_closed, charter.has_qq_rules);
            blocks.extend([
                self.heading("settings-organiser"),
                field(self.club.name(), "settings-club-name", limits::CLUB_NAME, Order::Rename),
                field(charter.notice.clone(), "settings-notice", limits::CHAT, Order::Announce),
                actions([self
                    .button(
                        if is_closed { "order-open" } else { "order-close" },
                        order(Order::Close { on: !is_closed }),
                    )
                    .into()]),
                self.text("settings-club-rules"),
                actions(
                    [(false, "rules-classic"), (true, "rules-qq")]
                        .map(|(on, key)| self.button(key, order(Order::QqRules { on })).lit_if(on == is_qq)),
                ),
            ]);
        }
        (self.me.shown_name(language), blocks)
    }

    /// `key` is that of its title.
    pub fn code(&self, key: &str, code: String) -> ServerMessage {
        let link = self.club.link.as_ref().map(|link| format!("{link}#code={}", &code[1..]));
        let blocks = vec![self.text(&format!("{key}-about")), Block::Code { code, link }];
        ServerMessage::Club(ClubMessage::Page(Page { title: tr!(self.language, key), blocks, again: None }))
    }
}
