//! Achievements, which are also what the campaign's stars are given for.

use serde::{Deserialize, Serialize};
use siguo_ai::{Level, Personality};
use siguo_language::Language;
use siguo_replays::{
    Perspective, Timeline,
    games::{Game, Player},
    settlement,
};
use siguo_rules::{Event, Fate, GameState, Rank, Reply, Seat, SeenPiece, Signal, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Victory,
    Flag,
    BothFlags,
    EngineersFlag,
    BombedCommander,
    MinedCommander,
    BothCommanders,
    GoodBombs,
    ThreeMines,
    FiveKills,
    Rescue,
    Teamwork,
    CommanderLives,
    PartnerStands,
    MinesIntact,
    FewLosses,
    Swift,
    Leaderless,
    OneAgainstTwo,
    BeatMarshal,
    /// This one and those below take more than one game.
    Streak,
    Campaign,
    AllStars,
}

siguo_rules::enum_words!(Feat: Victory = "victory", Flag = "flag", BothFlags = "both_flags",
    EngineersFlag = "engineers_flag", BombedCommander = "bombed_commander", MinedCommander = "mined_commander",
    BothCommanders = "both_commanders", GoodBombs = "good_bombs", ThreeMines = "three_mines",
    FiveKills = "five_kills", Rescue = "rescue", Teamwork = "teamwork", CommanderLives = "commander_lives",
    PartnerStands = "partner_stands", MinesIntact = "mines_intact", FewLosses = "few_losses", Swift = "swift",
    Leaderless = "leaderless", OneAgainstTwo = "one_against_two", BeatMarshal = "beat_marshal", Streak = "streak",
    Campaign = "campaign", AllStars = "all_stars");
siguo_language::named_by_key!(Feat => "feat");

impl Feat {
    /// What it takes. The numbers in these texts are those below.
    pub fn about(self, language: Language) -> String {
        language.text(&format!("feat-{self}-about"), None)
    }

    /// Those that a seat did in one finished game.
    pub fn done_in(game: &Game, seat: Seat) -> Vec<Self> {
        let timeline = Timeline::new(&game.record);
        let view = timeline.view(timeline.last_step(), Perspective::FaceUp);
        Self::ALL.into_iter().filter(|feat| feat.is_done(game, &view, seat)).collect()
    }

    fn is_done(self, game: &Game, view: &View, seat: Seat) -> bool {
        let (rules, partner) = (view.rules(), view.rules().partner(seat));
        let has_won = view.turn_state().ending.is_some_and(|ending| ending.winners().contains(seat));
        let stands = has_won && view.standing().contains(seat);
        let own = |rank| view.army(seat).filter(move |piece| piece.rank == Some(rank));
        let ranks = |fallen: &[(Rank, Seat)]| fallen.iter().map(|&(rank, _)| rank).collect::<Vec<_>>();
        let victims = |piece: &SeenPiece| ranks(&settlement::victims(view, piece.id));
        let count = |ranks: &[Rank], rank| ranks.iter().filter(|&&other| other == rank).count();
        let taken_by = |rank| own(rank).flat_map(victims).collect::<Vec<_>>();
        let casualties = &settlement::casualties(view)[seat];
        let (kills, losses) = (ranks(&casualties.kills), ranks(&casualties.losses));
        match self {
            Self::Victory => has_won,
            Self::Flag => kills.contains(&Rank::Flag),
            Self::BothFlags => count(&kills, Rank::Flag) == 2,
            Self::EngineersFlag => taken_by(Rank::Engineer).contains(&Rank::Flag),
            Self::BombedCommander => taken_by(Rank::Bomb).contains(&Rank::Commander),
            Self::MinedCommander => taken_by(Rank::Mine).contains(&Rank::Commander),
            Self::BothCommanders => count(&kills, Rank::Commander) == 2,
            Self::GoodBombs => {
                taken_by(Rank::Bomb).iter().filter(|&&rank| rank <= Rank::General).count() == 2
            }
            Self::ThreeMines => count(&taken_by(Rank::Engineer), Rank::Mine) >= 3,
            Self::FiveKills => view.army(seat).any(|piece| victims(piece).len() >= 5),
            Self::Rescue => partner.is_some_and(|partner| has_rescued(view, seat, partner)),
            Self::Teamwork => {
                let agreed = (partner, Signal::Reply(Reply::Agreed));
                has_won
                    && game.calls.iter().filter(|said| (Some(said.seat), said.signal) == agreed).count() >= 2
            }
            Self::CommanderLives => stands && !view.status(seat).commander_fallen,
            Self::PartnerStands => stands && partner.is_some_and(|partner| view.standing().contains(partner)),
            Self::MinesIntact => stands && !losses.contains(&Rank::Mine),
            Self::FewLosses => stands && losses.len() <= 12,
            Self::Swift => {
                stands && view.moves().iter().filter(|played| played.piece.seat() == seat).count() <= 40
            }
            Self::Leaderless => {
                stands
                    && own(Rank::Commander)
                        .any(|piece| matches!(piece.fate, Fate::Fell { in_move: ..=20, .. }))
            }
            Self::OneAgainstTwo => {
                let first_out = view.events().iter().find_map(|event| match *event {
                    Event::Defeated { seat, .. } => Some(seat),
                    _ => None,
                });
                has_won && partner.is_some() && first_out == partner
            }
            Self::BeatMarshal => {
                has_won && rules.enemies(seat).iter().all(|enemy| is_marshal(&game.players[enemy]))
            }
            Self::Streak | Self::Campaign | Self::AllStars => false,
        }
    }
}

/// The seat has felled an enemy that stood beside its partner's flag.
fn has_rescued(view: &View, seat: Seat, partner: Seat) -> bool {
    let Some(flag) = view.army(partner).find(|piece| piece.rank == Some(Rank::Flag)) else { return false };
    let defeat = view
        .events()
        .iter()
        .position(|event| matches!(*event, Event::Defeated { seat, .. } if seat == partner));
    view.events()[..defeat.unwrap_or(view.events().len())].iter().any(|event| match *event {
        Event::Moved { seat: mover, step, outcome: Some(outcome) } => {
            mover == seat && outcome.defender_falls() && view.board().neighbours(flag.at).contains(step.to)
        }
        _ => false,
    })
}

pub fn personality(player: &Option<Player>) -> Option<Personality> {
    if let Some(Player::Computer(word)) = player { word.parse().ok() } else { None }
}

pub fn is_marshal(player: &Option<Player>) -> bool {
    personality(player).is_some_and(|computer| computer.level == Level::Marshal)
}
