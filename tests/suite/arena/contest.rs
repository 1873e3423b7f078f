//! The championship's protocol, from both of its ends.

use std::{fs, io::Write, path::Path, process::Stdio};

use serde_json::Value;
use siguo_ai::Level;
use siguo_arena::Contender;
use siguo_rules::{Defeat, Ending, GameState, RuleSet, Rules, Viewer, movement};

use crate::support::{contest, folder_of, real_games, siguo};

const ARMY: &str = "cgehdkfabiicdkifjghejljhg";

/// It notes what it hears in `heard`, and takes its answers from `answers`.
const PARROT: &str = r#"exec 3<answers
while read -r line; do
    echo "$line" >>heard
    case $line in
    INFO*|START*|GO*) read -r answer <&3 && printf '%s\r\n' "$answer" || exit ;;
    END*) exit ;;
    esac
done"#;

/// One game, in which the first of two parrots moves first. Gives the report, and what each has heard.
fn parrots(answers: [Vec<u8>; 2], saved_in: &Path) -> (Value, [Vec<String>; 2]) {
    let folders =
        answers.map(|answers| folder_of(&[("answers", &answers), ("parrot.sh", PARROT.as_bytes())]));
    let players =
        folders.each_ref().map(|folder| format!("contest:dir='{}' sh parrot.sh", folder.path().display()));
    let mut arena = siguo();
    arena
        .arg("arena")
        .args(players)
        .args(["--rules", "contest", "--games", "1", "--json", "--save"])
        .arg(saved_in);
    let output = arena.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let heard = folders.map(|folder| fs::read_to_string(folder.path().join("heard")).unwrap());
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        heard.map(|text| text.lines().map(String::from).collect()),
    )
}

#[test]
fn each_engine_sees_itself_at_the_bottom_and_is_saved_by_its_name() {
    let saved = folder_of(&[]);
    let first = format!("NAME First one\nARRAY {ARMY}\nBESTMOVE G0F0\nBESTMOVE A0A0\n");
    let second =
        encoding_rs::GBK.encode(&format!("NAME 军棋小将二号\nARRAY {ARMY}\nBESTMOVE G1H1\n")).0.into_owned();
    let (report, [first, second]) = parrots([first.into(), second], saved.path());
    assert_eq!(
        first,
        ["INFORMATION 1.0", "START 0 1800 31", "GO 0000 0 00", "RESULT 1 00", "GO F3E3 3 00", "END 0"]
    );
    assert_eq!(second, ["INFORMATION 1.0", "START 1 1800 31", "GO F4G4 1 00", "RESULT 3 00", "END 1"]);
    assert_eq!((&report["losses"], &report["forfeits"]), (&1.into(), &1.into()));
    let replay = fs::read_to_string(saved.path().join("seed-0-game-0001.ron")).unwrap();
    for part in ["First one", "军棋小将二号", "cause: illegal_move", "forfeit illegal_move"] {
        assert!(replay.contains(part), "{part}: {replay}");
    }
    assert!(siguo().args(["replay", "check"]).arg(saved.path()).output().unwrap().status.success());
}

#[test]
fn an_illegal_layout_loses() {
    let answers = [ARMY, &ARMY.replace('l', "j")].map(|army| format!("NAME x\nARRAY {army}\n").into());
    let (report, [_, second]) = parrots(answers, folder_of(&[]).path());
    assert_eq!(
        (&report["wins"], &report["forfeits"], second.last().unwrap().as_str()),
        (&1.into(), &1.into(), "END 0")
    );
}

#[test]
#[ignore = "needs the championship's logs, in the folder contest beside SIGUO_GAMES"]
fn our_referee_sends_what_the_real_one_sent_in_its_real_games() {
    for number in 1..=6 {
        let bytes = fs::read(real_games().join(format!("../contest/{number}.log"))).unwrap();
        let (mut sent, mut answers, mut ends) =
            ([vec![], vec![]], [String::new(), String::new()], Vec::new());
        // Each `INFORMATION` and each `GO` goes to the other engine.
        let mut engine = 1;
        let text = encoding_rs::GBK.decode(&bytes).0;
        for line in text.lines().map(str::trim) {
            if let Some(answer) = line.strip_prefix("收到指令：") {
                answers[engine] += &format!("{answer}\n");
            } else if let Some(line) = line.strip_prefix("发送指令：") {
                engine ^= usize::from(line.starts_with("INFO") || line.starts_with("GO"));
                if line.starts_with("END") { ends.push(line) } else { sent[engine].push(line) }
            }
        }
        // The winner is told first. Where the real referee stopped without a word, ours names the winner.
        let winner = if ends.is_empty() { 1 - engine } else { engine };
        assert!(ends.is_empty() || ends == ["END 1", "END 0"]);
        sent[winner].push("END 1");
        sent[1 - winner].push("END 0");
        // The logs leave out an illegal move.
        let answers = answers.map(|answers| (answers + "BESTMOVE A0A0\n").into());
        assert_eq!(parrots(answers, folder_of(&[]).path()).1, sent, "log {number}");
    }
}

#[test]
fn our_entrant_plays_whole_games_by_its_nodes_or_by_its_clock() {
    for (flags, seconds) in [("--nodes 100", "1800"), ("", "2")] {
        let entrant = format!("contest:'{}' engine --protocol contest {flags}", env!("CARGO_BIN_EXE_siguo"));
        let mut arena = siguo();
        arena.args(["arena", &entrant, "random", "--rules", "contest", "--games", "2", "--json"]);
        let output = arena.args(["--game-seconds", seconds]).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        // Whether it keeps so short a time depends on the machine.
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(report["games"] == 2 && errors.lines().all(|line| line.contains("no answer")), "{output:?}");
    }
}

#[test]
fn our_entrant_names_a_line_that_cannot_be() {
    for (input, cause) in [
        ("GO 0000 0 00", "Line 1: no game has been started"),
        ("START 1 1800 31\nGO F0Z9 3 00", "Line 2: \"F0Z9\" is not valid here"),
        ("START 1 1800 31\nGO F0G0 7 00", "Line 2: \"7\" is not valid here"),
        ("START 1 1800 31\nGO A0L4 1 00", "Line 2: this cannot happen"),
        ("START 0 1800 31\nRESULT 3 00", "Line 2: this cannot happen"),
    ] {
        let mut engine = siguo();
        engine.args(["engine", "--protocol", "contest", "--nodes", "1"]);
        let mut child =
            engine.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn no_level_makes_the_losing_move_while_it_has_an_attack() {
    let mut pressed = 0;
    for level in Level::ALL {
        // So short a limit is met in every game.
        let rules = Rules { quiet_draw: Some(5), ..Rules::of(RuleSet::Contest) };
        let games = contest(Contender::Own(level.plain()), "league:pacifist".parse().unwrap(), rules, 4, 1);
        for game in (0..4).map(|number| games.game(number)) {
            let mut table = siguo_table::Table::new(game.table.record().setup);
            for &entry in &game.table.record().entries {
                let view = table.view(Viewer::Seat(entry.seat));
                let can_attack = movement::legal_moves(&view, entry.seat)
                    .iter()
                    .any(|step| view.piece_at(step.to).is_some());
                pressed += usize::from(can_attack && view.turn_state().quiet_moves == 4);
                table.enter(entry).unwrap();
                let has_stalled =
                    matches!(table.turn_state().ending, Some(Ending::Won { cause: Defeat::NoFight, .. }));
                assert!(!(has_stalled && can_attack), "{level}");
            }
        }
    }
    assert!(pressed > 20, "{pressed}");
}
