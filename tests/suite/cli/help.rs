//! `--help`, and what is said of a wrong call.

use std::process::Command;

/// Exit code, and standard output followed by standard error.
fn run(locale: &str, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siguo"));
    command
        .args(arguments.split_whitespace())
        .env_remove("LANGUAGE")
        .env("LC_ALL", locale)
        .env("COLUMNS", "1000");
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn is_chinese(line: &str) -> bool {
    line.contains(|sign| ('一'..='龥').contains(&sign))
}

#[test]
fn every_command_and_flag_is_explained_in_both_languages() {
    let (mut commands, mut seen) = (vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let [english, chinese] =
            ["en", "zh"].map(|language| run("C", &format!("{command} --help --lang {language}")).1);
        assert!(chinese.lines().all(|line| line.is_empty() || is_chinese(line)), "{chinese}");
        assert!(
            english.lines().skip(1).all(|line| !is_chinese(line)) && !english.contains("help-"),
            "{english}"
        );
        assert_eq!(english.lines().count(), chinese.lines().count(), "{english}{chinese}");
        let listed = english.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        commands.extend(names.map(|name| format!("{command} {name}")));
        seen += 1;
    }
    assert!(seen >= 14, "{seen}");
}

#[test]
fn help_follows_the_flag_wherever_it_stands_or_else_the_system() {
    for arguments in ["--lang zh arena -h", "arena --help --lang=zh", "--lang zh help arena"] {
        let (code, help) = run("C", arguments);
        assert!(
            code == 0 && help.contains("用法： siguo arena") && help.contains("[默认：dark] [可选：dark, "),
            "{help}"
        );
    }
    if cfg!(target_os = "linux") {
        assert!(run("zh_CN.UTF-8", "--help").1.contains("用法"));
    }
    assert!(run("zh_CN.UTF-8", "--help --lang en").1.contains("Usage"));
}

#[test]
fn a_wrong_call_is_named_in_chinese_too() {
    for (arguments, cause) in [
        ("arena soldier random --fast", "没有“--fast”"),
        ("layout chek", "没有“chek”"),
        ("arena soldier", "缺少 <B>"),
        ("arena soldier random --mode x", "不能是“x”（dark, partners, open, flip）"),
        ("arena soldier x", "不能是“x”（recruit, "),
        ("arena soldier random --nodes 1 --move-ms 1", "--nodes <N> 不能和 --move-ms <N> 同时使用"),
    ] {
        let (code, message) = run("C", &format!("--lang zh {arguments}"));
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}
