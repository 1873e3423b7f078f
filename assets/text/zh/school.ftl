school = 学棋
school-tutorial = 入门
school-puzzles = 残局
school-rules = 规则
school-previous = 上一个
school-next = 下一课
school-again = 重来
school-play = 下第一局
lesson-other-move = 这步可以走，不过这一课要走的不是它。

lesson-road = 公路
lesson-road-about = 细线是公路，棋子沿公路每次只能走一步。
lesson-road-task = 点一下营长，再点一个框出的位置；直接拖过去也行。
lesson-road-done = 这就是一步棋。实战中，接下来轮到另外三家依次走。
lesson-railway = 铁路
lesson-railway-about = 黑白相间的粗线是铁路。棋子在铁路上可以直行任意远，但不能越过别的棋子。
lesson-railway-task = 把团长一路开到框出的位置。
lesson-railway-done = 一步跨过九站。占住铁路，整条线都在它的控制之下。
lesson-arc = 弯道
lesson-arc-about = 相邻两家之间各有一条弯道，过弯道也算直行。
lesson-arc-task = 走弯道，开进蓝方的阵地。
lesson-arc-done = 你的边路和邻家的边路是同一条线，交战多从这里打响。
lesson-engineer = 工兵
lesson-engineer-about = 工兵最小，却是唯一能在铁路上拐直角弯的棋子。
lesson-engineer-task = 拿起工兵看看它能去哪里，再飞到框出的位置。
lesson-engineer-done = 一拐弯，全桌都知道它是工兵了。
lesson-fight = 交战
lesson-fight-about = 走到敌子所在的位置就是进攻。大吃小，一样大则同归于尽。
lesson-fight-task = 你的师长够得着两枚敌子，吃掉比它小的那枚。
lesson-fight-done = 胜者留在交战的位置上。
lesson-hidden = 暗棋
lesson-hidden-about = 实战中敌子都是扣着的。交战只公布结果，不翻开棋子。
lesson-hidden-task = 用旅长去碰那枚暗子。
lesson-hidden-done = 旅长撞死了，说明对方至少是师长。实战中可以右键给它做个标记。
lesson-camp = 行营
lesson-camp-about = 圆圈是行营。行营里的棋子不能被吃，而且八个方向都有路。
lesson-camp-task = 蓝方的司令正捉你的军长，快躲进行营。
lesson-camp-done = 司令到了跟前也无可奈何。注意，你的空营敌人同样能占。
lesson-bomb = 炸弹
lesson-bomb-about = 炸弹不论碰谁、被谁碰，都同归于尽。每家只有两枚。
lesson-bomb-task = 炸弹够得着营长和军长，挑值得的炸。
lesson-bomb-done = 两子同时撤下。在别人看来，这和兑子没有区别。
lesson-shown = 亮旗
lesson-shown-about = 司令一旦阵亡，这一家的军旗就要亮出来。
lesson-shown-task = 那枚暗子一路通吃，炸了它。
lesson-shown-done = 蓝方亮旗了：炸掉的正是司令，该往哪边攻也清楚了。
lesson-mine = 地雷
lesson-mine-about = 地雷不能移动，谁碰谁死，自己却还在。只有工兵能挖，炸弹能炸。
lesson-mine-task = 蓝方摆了三角雷，司令也冲不进去。飞工兵挖雷。
lesson-mine-done = 通往军旗的路打开了。
lesson-flag = 扛旗
lesson-flag-about = 军旗在两个大本营之一，任何棋子都能扛。不过进了大本营就再也不能动，可别猜错。
lesson-flag-task = 扛下蓝方的军旗。
lesson-flag-done = 蓝方出局，棋子全部撤下。两家敌人都出局，你们就赢了。
lesson-deploy = 布阵
lesson-deploy-about = 开局前各家暗中摆好 25 枚棋子：军旗放在大本营，地雷只能放最后两排，炸弹不能放第一排。
lesson-deploy-task = 先后点两枚自己的棋子，交换它们的位置。
lesson-deploy-done = 在布局工坊里可以自己设计，也有一百套现成的可选。
lesson-partner = 对家
lesson-partner-about = 坐在对面的是你的对家。你们不能互吃，也不能越过对方的棋子；即使一家先出局，胜负也算两家的。
lesson-partner-task = 敌子离对家的军旗只差一步，用军长去救。
lesson-partner-done = 救下来了。学会这些，就可以上桌了。

puzzle-flag = { $colour }先，{ $moves ->
        [1] 一
        [2] 两
        [3] 三
       *[other] { $moves }
    }步扛旗。
puzzle-save = 对家告急，只有一步能救。
puzzle-deduce = { $point } 上的棋子只有一种可能。你能判出它是什么吗？
puzzle-about = 你执{ $colour }棋（下方），全部明棋。
puzzle-solved = 答对了！
puzzle-show = 看答案
puzzle-too-slow = 这样走，来不及扛旗。
puzzle-not-saved = 这样走还是守不住。
puzzle-commander-fell = { $seat }的司令已阵亡。
puzzle-commander-lives = { $seat }的司令还在。
puzzle-piece = { $point } 上的棋子
puzzle-game = 全局棋谱

topic-goal = 怎样算赢
topic-goal-text =
    四家各有 25 枚棋子，相对而坐的两家结为一方；也可以两人对弈。
    四暗只看得到自己的棋子，双明还看得到对家的，全明则全部公开。各家轮流走一步。
    扛下一家的军旗，这一家就出局。留到最后的一方获胜。
topic-deploy = 布阵
topic-deploy-text =
    各家暗中布阵，除五个行营外，每个位置放一枚棋子。
    军旗必须放在最后一排的两个大本营之一。
    地雷只能放在最后两排。
    炸弹不能放在第一排。
topic-moving = 公路与铁路
topic-moving-text =
    除地雷和军旗外，棋子都可以沿任意连线走一步。
    在铁路上可以沿一条线走任意远，但不能越子。四条弯道也算直行。
    一步棋里不能既走公路又走铁路。图中的圆点就是这个团长能去的地方。
topic-engineer = 工兵
topic-engineer-text =
    工兵在铁路上只要无子阻挡，就可以任意拐弯。
    它最小，但只有它能挖雷。
    走了别的棋子走不出的路线，身份也就暴露了。
topic-camps = 行营与大本营
topic-camps-text =
    圆圈是行营，里面的棋子不能被吃。任何一家的空营，谁都可以进。
    每家最后一排有两个大本营。棋子进了任何一个大本营，就不能再动。
topic-fights = 交战
topic-fights-text =
    走到敌子的位置即为进攻。全桌只知道结果是吃、撞还是兑，棋子不翻开。
topic-mines = 炸弹与地雷
topic-mines-text =
    炸弹与任何棋子相遇都同归于尽，地雷和军旗也不例外。
    地雷不能移动。工兵可以挖雷；其他官兵碰雷即亡，地雷仍在。
topic-flag = 军旗与司令
topic-flag-text =
    任何棋子都能扛旗。军旗被扛，这一家的棋子全部撤下。
    司令阵亡，这一家就要亮出军旗。
topic-partners = 对家
topic-partners-text =
    不能吃对家的棋子，也不能从它上面越过，但可以进对家的阵地和行营。
    一家出局后，对家继续作战，胜负两家同算。
topic-endings = 计时与终局
topic-endings-text =
    步时用完或主动跳过，都记一次超时。
    军旗被扛、没有能动的棋子、第五次超时或投降，这一家即出局。
    棋子全被堵住时跳过不走，第五次出局；QQ 规则下立即出局。
    开局 90 秒后才能投降；QQ 规则下为 20 步之后。
    求和须在场各家都同意。连续 70 步无交战也判和，QQ 规则下为 71 步。
    对家还在时逃跑，本局无效；否则判逃跑的一方负。
school-next-page = 下一页
puzzle-next = 下一题
school-tactics = 战术
school-to-puzzles = 去做题
puzzle-save-own = 军旗告急，只有一步能守住。
puzzle-solved-late = 做出来了。明天这道题还会再来，争取一次做对。
puzzle-all = 全部题型
puzzle-any = 全部难度
puzzle-failed = 错题（{ $count }）
puzzle-daily = 每日一题
puzzle-count = 已做出 { $solved }/{ $count }
puzzle-theme-raid = 抢旗
puzzle-theme-mines = 破雷
puzzle-theme-teamwork = 双子配合
puzzle-theme-defence = 护旗
puzzle-theme-partner = 救对家
puzzle-theme-deduction = 推子
puzzle-blow = 只有一步进攻有十足把握：吃掉旅长以上，或者炸掉师长以上。是哪一步？
puzzle-no-attack = 这一步没有进攻。
puzzle-may-be = 按已知的情况，那个子完全可能是{ $rank }。
puzzle-retry = 再试一次
puzzle-theme-blow = 算准再吃
