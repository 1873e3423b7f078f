//! The club's pages, each made for one reader in their language.

mod members;
mod settings;
mod tournaments;

use siguo_language::{Describe, Language, tr};
use siguo_protocol::club::{Action, Block, Deed, GameKind, Order, Page, PageName, PersonId, Row};

use crate::{club::State, database::Member, error::Result};

const RUNGS_SHOWN: usize = 100;

pub struct Reader<'a> {
    pub club: &'a State,
    pub me: Member,
    pub language: Language,
}

/// A button in the making.
pub struct Button(Action, Language);

pub fn action(language: Language, key: &str, deed: Deed) -> Button {
    labelled(language, tr!(language, key), deed)
}

fn labelled(language: Language, label: String, deed: Deed) -> Button {
    Button(Action { label, deed, lit: false, warning: None }, language)
}

impl Button {
    pub fn lit(self) -> Action {
        self.lit_if(true)
    }

    fn lit_if(self, lit: bool) -> Action {
        Action { lit, ..self.0 }
    }

    fn warning(self, key: &str) -> Action {
        Action { warning: Some(tr!(self.1, key)), ..self.0 }
    }
}

impl From<Button> for Action {
    fn from(button: Button) -> Self {
        button.0
    }
}

const fn open(page: PageName) -> Deed {
    Deed::Open { page }
}

const fn order(order: Order) -> Deed {
    Deed::Order { order }
}

fn actions(actions: impl IntoIterator<Item = Action>) -> Block {
    Block::Actions { actions: actions.into_iter().collect() }
}

impl Reader<'_> {
    /// `text` is what the reader searches for.
    pub fn page(&self, name: PageName, text: &str) -> Result<Page> {
        let (title, blocks) = match name {
            PageName::QuickSeat => self.quick_seat(),
            PageName::Ladder { kind } => self.ladder(kind)?,
            PageName::Member { person, before } => self.member(person, before)?,
            PageName::Members => self.members(text)?,
            PageName::Tournaments => self.tournaments()?,
            PageName::Tournament { tournament } => self.tournament(tournament)?,
            PageName::NewTournament { kind, swiss } => self.new_tournament(kind, swiss),
            PageName::Pairing { tournament, round, board } => self.pairing(tournament, round, board)?,
            PageName::Settings => self.settings(),
        };
        let is_live = match name {
            PageName::Tournament { tournament } => !self.club.database.tournament(tournament)?.is_over,
            _ => name == PageName::Tournaments,
        };
        Ok(Page { title, blocks, again: is_live.then_some(open(name)) })
    }

    fn text(&self, key: &str) -> Block {
        Block::Text { text: tr!(self.language, key) }
    }

    fn heading(&self, key: &str) -> Block {
        Block::Heading { text: tr!(self.language, key) }
    }

    fn button(&self, key: &str, deed: Deed) -> Button {
        action(self.language, key, deed)
    }

    fn table(&self, columns: &[&str], wide: usize, rows: Vec<Row>) -> Block {
        Block::Table {
            columns: columns.iter().map(|key| tr!(self.language, &format!("column-{key}"))).collect(),
            wide,
            rows,
        }
    }

    /// It leads to the member's page.
    fn row_about(&self, person: PersonId, cells: Vec<String>) -> Row {
        Row { cells, deed: Some(open(PageName::Member { person, before: None })), lit: person == self.me.id }
    }

    /// A button for each of some kinds of game.
    fn kinds(&self, kinds: &[GameKind], chosen: Option<GameKind>, deed: impl Fn(GameKind) -> Deed) -> Block {
        actions(kinds.iter().map(|&kind| {
            labelled(self.language, kind.describe(self.language), deed(kind)).lit_if(Some(kind) == chosen)
        }))
    }

    fn quick_seat(&self) -> (String, Vec<Block>) {
        let seek = |kind| Deed::Seek { kind, partner: None };
        let (four, duels) = GameKind::ALL.split_at(3);
        let blocks = vec![
            self.text("quick-about"),
            self.heading("setup-four"),
            self.kinds(four, Some(GameKind::FourDark), seek),
            self.heading("setup-two"),
            self.kinds(duels, None, seek),
            self.text("quick-partner"),
        ];
        (tr!(self.language, "hall-quick"), blocks)
    }

    /// The top of it, and the reader wherever they stand.
    fn ladder(&self, kind: GameKind) -> Result<(String, Vec<Block>)> {
        let language = self.language;
        let ladder = self.club.database.ladder(kind)?;
        let shown = ladder
            .iter()
            .zip(1..)
            .filter(|(rung, place)| *place <= RUNGS_SHOWN || rung.member.id == self.me.id);
        let rows = shown.map(|(rung, place)| {
            let member = &rung.member;
            let cells = vec![
                place.to_string(),
                member.shown_name(language),
                member.title().describe(language),
                rung.shown_rating(),
                rung.games.to_string(),
            ];
            self.row_about(member.id, cells)
        });
        let table = self.table(&["place", "name", "title", "rating", "games"], 1, rows.collect());
        let kinds = self.kinds(&GameKind::ALL, Some(kind), |kind| open(PageName::Ladder { kind }));
        Ok((
            tr!(language, "hall-ladder"),
            vec![
                kinds,
                if ladder.is_empty() { self.text("ladder-empty") } else { table },
                self.text("ladder-about"),
            ],
        ))
    }
}
