lesson-probe = 试子
lesson-probe-about = 主动凑到司令跟前的，多半不怀好意。先用小子试一试，大子留着吃看清了的。
lesson-probe-task = 两个子都能碰到中间那枚暗子，派丢得起的去。
lesson-probe-done = 同归于尽，不是连长就是炸弹。这回正是炸弹，你只花了一个连长，司令安然无恙。

lesson-reading = 算子
lesson-reading-about = 交战不亮子，但每打一次都能排除几种可能；军旗亮不亮，也是线索。
lesson-reading-task = 用师长去碰中间那枚暗子。
lesson-reading-task-2 = 它走动过，不是地雷，又比师长大，只能是军长或司令，都值得一炸。
lesson-reading-done = 没有亮旗，可见炸掉的是军长，它的司令还在。

lesson-backing = 师后炸
lesson-backing-about = 能吃师长的只有军长和司令。炸弹跟在师长身后，谁来吃都值得炸。
lesson-backing-task = 铁路那头有敌子盯着你的师长，把炸弹走到师长身后。
lesson-backing-task-2 = 它吃掉了师长，不是军长就是司令。动手吧。
lesson-backing-done = 亮旗了，炸到的是司令。反过来，对方师长站着不躲，也要提防身后有炸。

lesson-ambush = 营里藏炸
lesson-ambush-about = 行营里的子试不着、吃不到，却管得住周围八个点。旁边再放一个诱饵。
lesson-ambush-task = 有敌子盯着你的团长。团长别动，把炸弹藏进它旁边的行营。
lesson-ambush-task-2 = 它上钩了，至少是个旅长。出营炸它。
lesson-ambush-done = 炸掉的是军长。对方刚进营，营边送上门的子就要三思。

lesson-false-mine = 假雷
lesson-false-mine-about = 后两排一直不动的子，看上去就是地雷：大子不敢碰，工兵会来挖。
lesson-false-mine-task = 你的师长守在军旗前面。让它别动，把连长走进行营。
lesson-false-mine-done = 对方工兵飞来挖雷，撞死在师长身上。三个工兵耗光，真雷就只能靠炸弹了。

lesson-clearing = 破旗前雷
lesson-clearing-about = 工兵孤军挖雷，挖完就被吃，缺口又让守子堵上。要先把大子送到位。
lesson-clearing-task = 把师长沿铁路一直开到底，贴住旗前那颗雷。
lesson-clearing-task-2 = 现在飞工兵，挖旗前的雷。
lesson-clearing-task-3 = 守子只好出营吃工兵，吃掉它。
lesson-clearing-task-4 = 大本营前已经没有遮拦了。
lesson-clearing-done = 工兵既挖开了门，又把守子引出了行营。

lesson-pincer = 二打一
lesson-pincer-about = 每一轮，你和对家走两步，挨打的一家只能走一步。你逼它应一手，对家跟上。
lesson-pincer-task = 把连长送到旗前，别怕营里的守子来吃。
lesson-pincer-task-2 = 守子被逼出营，让对家吃掉了。别挡对家的路，走一步排长。
lesson-pincer-done = 对家扛旗。小子弃得是时候，抵得上一家人马。
