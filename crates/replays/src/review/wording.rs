//! A finding in a player's words.

use siguo_ai::{
    analysis::Ranks,
    knowledge::{Deduction, Memory},
};
use siguo_language::{Describe, Language, moves, tr};
use siguo_rules::{GameState, Point, Rank, View};

use crate::{
    Timeline,
    study::{Fault, FaultKind, Finding, Judgement, Loss},
};

impl Finding {
    /// Why the move was a mistake, or the piece was lost. The finding `fits` the game.
    pub fn reason(&self, game: &Timeline, language: Language) -> Option<String> {
        let scene = Scene::new(game, self, language);
        let text = match self.judgement {
            Judgement::Doubt(ref doubt) => match doubt.fault {
                Some(fault) => scene.fault(fault),
                None => doubt.reason?.describe(language),
            },
            Judgement::Loss(loss) => {
                let (mover, made) = game.move_after(self.step)?;
                let [own, enemy] =
                    if mover == self.seat { [made.from, made.to] } else { [made.to, made.from] };
                scene.loss(loss, own, enemy)
            }
            Judgement::BadLuck { met, one_in } => {
                tr!(language, "review-bad-luck", rank = language.rank_name(met), odds = one_in)
            }
        };
        let lost = self
            .doubt()
            .and_then(|doubt| doubt.lost_in)
            .filter(|&number| number != game.moves_at(self.step + 1));
        let text =
            lost.map_or(text.clone(), |number| tr!(language, "fault-lost", reason = text, number = number));
        // A Chinese sentence may begin with a point's name.
        Some(if language == Language::En { moves::capitalised(text) } else { text })
    }

    /// A mistake's cost, or a word for a loss.
    pub fn label(&self, language: Language) -> String {
        match (self.doubt(), self.kind()) {
            (Some(doubt), _) => format!("? −{}%", doubt.cost),
            (None, "forced") => tr!(language, "review-forced"),
            (None, _) => tr!(language, "review-unlucky"),
        }
    }

    /// The better move in words, for a mistake.
    pub fn better(&self, game: &Timeline, language: Language) -> Option<String> {
        Some(moves::step(self.doubt()?.better[0], &game.knowledge(self.step, self.seat), language))
    }
}

/// The position of a finding, as its seat knew it and as it was.
struct Scene {
    view: View,
    deduction: Deduction,
    ranks: Ranks,
    language: Language,
}

impl Scene {
    fn new(game: &Timeline, finding: &Finding, language: Language) -> Self {
        let view = game.knowledge(finding.step, finding.seat);
        Self { deduction: Deduction::new(&view, &Memory::of(&view)), view, ranks: game.ranks(), language }
    }

    fn rank(&self, at: Point) -> Option<Rank> {
        self.view.piece_at(at).map(|piece| self.ranks[piece.id.index()])
    }

    /// A piece that the seat could not be sure of is called hidden, and has its real rank in brackets.
    fn piece(&self, at: Point) -> String {
        let is_known =
            self.view.piece_at(at).is_some_and(|piece| self.deduction.possible(piece.id).len() == 1);
        let rank = self.rank(at).map(|rank| self.language.rank_name(rank));
        let key = if is_known { "fault-piece" } else { "fault-hidden" };
        tr!(self.language, key, rank = rank, point = self.view.rules().board.point_name(at))
    }

    fn fault(&self, Fault { kind, own, enemy, at, percent }: Fault) -> String {
        let language = self.language;
        let striker = if kind == FaultKind::MissesCapture { own } else { enemy };
        let is_bomb = self.rank(striker) == Some(Rank::Bomb);
        let deed = tr!(
            language,
            &format!("fault-{kind}"),
            own = self.piece(own),
            enemy = self.piece(enemy),
            at = self.view.rules().board.point_name(at),
            fell = tr!(language, if is_bomb { "fault-blow-up" } else { "fault-take" })
        );
        let odds = match kind {
            FaultKind::OpensFlag => return deed,
            FaultKind::MissesFlag if percent == 100 => return deed,
            FaultKind::LocksIn if percent == 0 => return deed,
            FaultKind::MissesFlag | FaultKind::LocksIn => "odds-flag",
            FaultKind::WastesBomb if percent == 0 => "odds-never-big",
            FaultKind::WastesBomb => "odds-big",
            _ if percent == 100 => "odds-certain",
            FaultKind::MissesCapture if is_bomb => "odds-big",
            FaultKind::MissesCapture => "odds-winning",
            FaultKind::BadAttack | FaultKind::Gamble => "odds-losing",
            _ => "odds-danger",
        };
        tr!(language, odds, deed = deed, percent = percent)
    }

    fn loss(&self, loss: Loss, own: Point, enemy: Point) -> String {
        let (key, percent) = match loss {
            Loss::UnlikelyRank(percent) => ("loss-unlikely-rank", percent),
            Loss::UnlikelyCourse(percent) => ("loss-unlikely-course", percent),
            Loss::NoEscape => ("loss-no-escape", 0),
            Loss::NothingBetter => ("loss-nothing-better", 0),
        };
        tr!(self.language, key, own = self.piece(own), enemy = self.piece(enemy), percent = percent)
    }
}
