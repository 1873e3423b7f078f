//! Writes down a match as it goes: the games, the forfeits and the score.

use std::{
    fs::File,
    io,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use indicatif::ProgressBar;
use siguo_arena::{ArenaGame, Forfeited, Match, Tally};
use siguo_language::{Describe, tr};
use siguo_replays::export;
use siguo_storage::{disk, disk::DiskError};

use super::{progress::Progress, report::Report, saved_games::SavedGames};
use crate::cli::output::{complain, escape_controls, warn};

const SAVE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Scribe {
    pub report: Report,
    pub progress: Progress,
    pub progress_file: Option<PathBuf>,
    pub saved_at: Instant,
    pub saved_games: Option<SavedGames>,
    pub log_file: Option<PathBuf>,
    pub bar: ProgressBar,
    /// No file has failed to be written.
    pub is_sound: bool,
}

impl Scribe {
    pub fn note_game(&mut self, contest: &Match, number: u32, game: &ArenaGame) {
        if let Some(Forfeited { seat, cause, log }) = &game.forfeit {
            let language = self.report.language;
            let player = contest.at(*seat, game.side).to_string();
            let text = tr!(
                language,
                "arena-forfeit",
                game = number + 1,
                player = player,
                cause = cause.describe(language)
            );
            self.bar.suspend(|| warn(&escape_controls(&text)));
            if let Some(file) = self.log_file.clone() {
                let lines: String =
                    [&text].into_iter().chain(log).map(|line| escape_controls(line) + "\n").collect();
                let appended = File::options().append(true).create(true).open(&file);
                self.check(
                    &file,
                    appended.and_then(|mut log| writeln!(log, "{lines}")).map_err(DiskError::Io),
                );
            }
        }
        if let Some(file) = self.saved_games.as_ref().map(|games| games.path(number)) {
            self.check(&file, disk::write(&file, export::to_ron(&contest.replay(game)).as_bytes()));
        }
        self.bar.inc(1);
    }

    pub fn note_total(&mut self, of_match: usize, total: Tally) {
        self.progress.tallies[of_match] = total;
        if self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.save_progress();
        }
    }

    /// At the end, however that comes.
    pub fn close(&mut self) {
        self.bar.finish_and_clear();
        self.saved_games.iter().for_each(SavedGames::release);
        self.save_progress();
    }

    pub fn print_report(&self) -> io::Result<()> {
        let has_games = self.progress.tallies.iter().any(|tally| tally.games() > 0);
        if has_games { writeln!(io::stdout(), "{}", self.report.of(&self.progress.tallies)) } else { Ok(()) }
    }

    fn save_progress(&mut self) {
        if let Some(file) = self.progress_file.clone() {
            self.check(&file, self.progress.save(&file));
        }
        self.saved_at = Instant::now();
    }

    fn check(&mut self, file: &Path, written: Result<(), DiskError>) {
        if let Err(error) = written {
            self.is_sound = false;
            self.bar.suspend(|| complain(file, &error.describe(self.report.language)));
        }
    }
}
