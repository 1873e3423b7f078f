options-classic-four = 经典棋盘只能两人对弈：请去掉 --players 4，或改用 --board cross
options-partners-duel = 两人对弈没有对家，不能下双明：请改用 --mode dark 或 --mode open
arena-match = { $a } 对 { $b }，共 { $games } 局
arena-results = { $wins } 胜 { $draws } 和 { $losses } 负
arena-score = 得分率 { $score }（95% 置信区间 { $low } 至 { $high }）
arena-moves = 平均每局 { $moves } 步；{ $a } 的回头棋占 { $undone }
no-such-file-or-command = { $name } 既不是文件也不是命令，用法见 siguo --help。
