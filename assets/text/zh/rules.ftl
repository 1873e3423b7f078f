seat-south = 红方
seat-west = 蓝方
seat-north = 黄方
seat-east = 紫方

rank-commander = 司令
rank-general = 军长
rank-major_general = 师长
rank-brigadier = 旅长
rank-colonel = 团长
rank-major = 营长
rank-captain = 连长
rank-lieutenant = 排长
rank-engineer = 工兵
rank-bomb = 炸弹
rank-mine = 地雷
rank-flag = 军旗

mode-dark = 四暗
mode-partners = 双明
mode-open = 全明
board-cross = 四国棋盘
board-classic = 两人棋盘
rules-classic = 经典
rules-qq = QQ

outcome-won = 吃
outcome-fell = 撞
outcome-both = 兑

defeat-flag = 军旗被扛
defeat-immobile = 无棋可走
defeat-timeouts = 五次超时
defeat-blocked = 无棋可走
defeat-surrendered = 投降
defeat-left = 逃跑

deploy-camp = 行营里不能布子
deploy-bomb = 炸弹不能放在第一排
deploy-mine = 地雷只能放在最后两排
deploy-flag = 军旗必须放在大本营
deploy-count = { $rank }应有 { $count } 个，这里有 { $found } 个

move-not-yours = 那里没有己方的棋子
move-never = { $rank }不能移动
move-headquarters = 大本营里的棋子不能再动
move-own-side = 不能吃自己或对家的棋子
move-camp = 行营里的棋子不能攻击
move-corner = 只有工兵能在铁路上拐直角弯
move-blocked = 路上有棋子挡着
move-far = 走不到：公路只走一步，铁路只能沿线直行

refusal-over = 对局已经结束
refusal-out = 这一方已经出局
refusal-turn = 还没轮到你
refusal-surrender-time = { $seconds } 秒后才能投降
refusal-surrender-moves = 再走 { $moves } 步才能投降
refusal-offer-pending = 已经有人求和
refusal-offer-turns = 再走 { $turns } 轮才能再次求和
refusal-no-offer = 没有需要答复的求和
refusal-ruling = 只有导入的棋谱才能带有其他裁判的判定
refusal-has-move = 被判无棋可走，但其实还有棋可走

level-soldier = 老兵

event-defeated = { $seat }出局：{ $cause }
event-flag = { $seat }亮旗
event-timeout = { $seat }超时
event-blocked = { $seat }无棋可走，跳过
event-offer = { $seat }求和
event-accept = { $seat }同意和棋
event-refuse = { $seat }拒绝和棋
event-lapse = 求和已失效
ending-agreed = 各方同意和棋
ending-quiet = 连续多步无人交战
ending-escape = { $seat }逃跑，本局不计胜负
ending-abandoned = 对局中途解散
verdict-one = { $seat }获胜
verdict-two = { $seat }、{ $partner }获胜
verdict-draw = 和局
verdict-void = 对局无效
verdict-victory = 胜利
verdict-defeat = 失败
level-recruit = 新兵
level-officer = 军官
level-marshal = 元帅
level-colonel = 上校
level-general = 将军
event-my-timeout = 你超时了（{ $count }/{ $limit }）

compass-south = 南方
compass-west = 西方
compass-north = 北方
compass-east = 东方
colour-south = 红
colour-west = 蓝
colour-north = 黄
colour-east = 紫

event-nth-timeout = { $seat }超时（{ $count }/{ $limit }）
rules-contest = 博弈大赛
defeat-no-fight = 磨棋，走了第 31 步无交战的棋
defeat-out-of-time = 超时判负
defeat-illegal-move = 走法违规
defeat-illegal-layout = 布局违规
defeat-crashed = 引擎意外退出
defeat-flooded = 引擎输出过多
ending-deadlock = 双方都无棋可走
refusal-no-offers = 本规则不能求和
