//! The flags that describe a table, shared by every command that sets one up.

use clap::{
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use siguo_ai::{Level, Personality};
use siguo_language::{Language, tr};
use siguo_rules::{BoardKind, Mode, RuleSet, Rules, Seating, TableOptions, flip, flip::FlagTaker};

#[derive(clap::Args)]
pub struct TableFlags {
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Mode::ALL, Mode::word))]
    mode: Mode,
    #[arg(long, value_parser = one_of([Seating::SouthNorth, Seating::Four], headcount))]
    players: Option<Seating>,
    #[arg(long, ignore_case = true, value_parser = one_of(BoardKind::ALL, BoardKind::word))]
    board: Option<BoardKind>,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(RuleSet::ALL, RuleSet::word))]
    rules: RuleSet,
    #[arg(long)]
    first_flip_decides: bool,
    #[arg(long)]
    lowest_clears_mines: bool,
    #[arg(long, value_name = "PIECE", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(FlagTaker::ALL, FlagTaker::word))]
    flag_taker: FlagTaker,
    #[arg(from_global)]
    lang: Option<Language>,
}

impl TableFlags {
    /// Flags that contradict each other are a wrong call.
    pub fn options(&self) -> Result<TableOptions, clap::Error> {
        let Self { first_flip_decides, lowest_clears_mines, flag_taker, .. } = *self;
        let flip = flip::Options { first_flip_decides, lowest_clears_mines, flag_taker };
        let preset = if self.mode == Mode::Flip { Rules::of_flip(flip) } else { Rules::of(self.rules) };
        let board = self.board.unwrap_or(preset.board);
        if self.mode == Mode::Flip && (board, self.rules) != (preset.board, preset.set()) {
            return Err(self.conflict("options-flip"));
        }
        if preset.contest && (board, self.mode) != (preset.board, preset.mode) {
            return Err(self.conflict("options-contest"));
        }
        let duel = match (board, self.players) {
            (BoardKind::Classic, Some(Seating::Four)) => return Err(self.conflict("options-classic-four")),
            (_, Some(seating)) => seating != Seating::Four,
            (board, None) => board == BoardKind::Classic,
        };
        if self.mode == Mode::Partners && duel {
            return Err(self.conflict("options-partners-duel"));
        }
        Ok(TableOptions {
            duel,
            board,
            mode: self.mode,
            rules: self.rules,
            flip,
            move_seconds: preset.move_seconds,
            ..TableOptions::default()
        })
    }

    pub fn rules(&self) -> Result<Rules, clap::Error> {
        Ok(self.options()?.rules())
    }

    fn conflict(&self, key: &str) -> clap::Error {
        let language = self.lang.unwrap_or_else(Language::of_system);
        clap::Error::raw(ErrorKind::ArgumentConflict, tr!(language, key) + "\n")
    }
}

fn headcount(seating: Seating) -> &'static str {
    if seating == Seating::Four { "4" } else { "2" }
}

/// Reads one of `values` by its word, so that the help and the error for any other word list them.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = T>,
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|&value| word(value))).map(move |typed| {
        let found = values.iter().find(|&&value| word(value).eq_ignore_ascii_case(&typed));
        *found.expect("clap lets only the listed words through")
    })
}

/// `LEVEL` or `LEVEL/STYLE`. Only the levels are listed, since the help names the styles.
pub fn personality() -> impl TypedValueParser<Value = Personality> {
    let levels = Level::ALL.map(|level| PossibleValue::new(level.word()));
    let styled =
        Personality::characters().map(|styled| PossibleValue::new(&*styled.to_string().leak()).hide(true));
    PossibleValuesParser::new(levels.into_iter().chain(styled)).try_map(|typed| typed.parse::<Personality>())
}
