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

advice-open-flag = 对方不用碰地雷就能走到军旗跟前。
advice-frozen-piece = 大本营里的{ $rank }整局都不能动。
advice-walled-in = 这个{ $rank }被自家地雷堵住，雷不被挖就出不来。
advice-bomb-behind = 师后炸：扎实，但容易被看穿。
advice-light-flank = { $flank }翼薄弱：前四排没有师长及以上的大子。
advice-engineers-back = 工兵都留在后三排。

evidence-clear = 实战中 { $share }% 的布局这样摆，得分率 { $with }%，其余布局 { $without }%。
evidence-chance = 实战中 { $share }% 的布局这样摆，得分率 { $with }%，其余布局 { $without }%，差距在误差之内。
