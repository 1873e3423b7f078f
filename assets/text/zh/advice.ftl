flank-left = 左
flank-right = 右

style-solid = 实力
style-attack = 进攻
style-blitz = 闪电
style-fortress = 防守
style-bluff = 诈
style-solid-about = 师长带炸，司令后发制人。
style-attack-about = 大子靠前，两翼同时出击。
style-blitz-about = 大子和工兵集中一翼，速战速决。
style-fortress-about = 三角雷护旗，大子就近把守。
style-bluff-about = 假旗、假雷、空城计，虚虚实实。

advice-open-flag = 军旗旁边一颗雷也没有，一个大子就能杀到旗前。
advice-frozen-piece = 大本营里的{ $rank }整局都不能动，等于白让一个子。
advice-walled-in = 这个{ $rank }被自家地雷堵死了，对方不挖雷就出不来。
advice-bomb-behind = 师后炸：谁吃了师长，炸弹跟上就炸。代价是老手都懂，会先用工兵来点。
advice-light-flank = { $flank }翼前四排没有师长以上的大子，一个师长就能打穿。

advice-buried-leader = { $rank }压在底排，要挪好几步才能上阵，一动还把雷位漏了。
advice-fortress = 三角雷：不用工兵或炸弹就摸不到旗。代价是另一侧后方没有雷，任人进出。
advice-false-flag = 假旗：雷守着空的大本营，骗对方的工兵。代价是司令一死就亮旗，骗局拆穿。
advice-false-mine = 假雷：{ $rank }蹲在旗前装雷，专吃来挖雷的工兵。代价是它不能出来打仗。
advice-empty-fort = 空城计：看不出旗在这边。代价是对方真来了，就挡不住。
advice-tone-warning = 问题
advice-tone-idea = 思路
evidence-lab-loss = 试阵中，这样摆的得分率平均低 { $points } 个百分点。
evidence-lab-gain = 试阵中，这样摆的得分率平均高 { $points } 个百分点。
evidence-people = { $lab }实战棋谱里也差 { $points } 个。
order-lab = 试阵得分
order-library = 按流派
layout-lab = 试阵得分率 { $percent }%（{ $games } 局）
