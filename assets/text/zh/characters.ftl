manner-patient = 稳健
manner-blitz = 闪电
manner-bluff = 诈棋
personality = { $level } · { $style }

recruit-patient-name = 慢豆
recruit-patient-seal = 豆
recruit-patient-about = 想得久，忘得快。
recruit-patient-start = 我刚学，各位手下留情。
recruit-patient-flag = 这就是军旗？真是军旗！
recruit-patient-commander = 啊，那是我最大的……
recruit-patient-out = 下回我一定记住。

recruit-blitz-name = 虎子
recruit-blitz-seal = 虎
recruit-blitz-about = 先冲了再说，从不记子。
recruit-blitz-start = 冲啊！
recruit-blitz-flag = 扛到了！我扛到了！
recruit-blitz-commander = 谁在那儿放的这个？
recruit-blitz-out = 再来！这把不算。

recruit-bluff-name = 猴三
recruit-bluff-seal = 猴
recruit-bluff-about = 爱使诈，有时连自己也骗。
recruit-bluff-start = 猜猜我的旗在哪边？
recruit-bluff-flag = 嘿嘿，归我了。
recruit-bluff-commander = 我这是故意的。
recruit-bluff-out = 你怎么不上当呢？

soldier-patient-name = 老赵
soldier-patient-seal = 赵
soldier-patient-about = 照着老规矩，一个营一个营地占。
soldier-patient-start = 不急，先占营。
soldier-patient-flag = 慢工出细活。
soldier-patient-commander = 司令没了，阵脚不能乱。
soldier-patient-out = 能守的都守了。

soldier-blitz-name = 铁牛
soldier-blitz-seal = 牛
soldier-blitz-about = 认准一条路，撞了南墙也不回头。
soldier-blitz-start = 都闪开，我来了。
soldier-blitz-flag = 门就是这么撞开的。
soldier-blitz-commander = 没了司令，照样往前拱。
soldier-blitz-out = 早知道家里留个人。

soldier-bluff-name = 胡瘦子
soldier-bluff-seal = 胡
soldier-bluff-about = 排长走得跟司令似的。
soldier-bluff-start = 今天我个个都是大子。
soldier-bluff-flag = 你还真信了？
soldier-bluff-commander = 我还有一个司令，真的。
soldier-bluff-out = 到底让你看穿了。

officer-patient-name = 沈大姐
officer-patient-seal = 沈
officer-patient-about = 家里收拾得整整齐齐，等你出错。
officer-patient-start = 先喝口茶，慢慢下。
officer-patient-flag = 沉住气，总有机会。
officer-patient-commander = 可惜了，接着下。
officer-patient-out = 下得好，我没话说。

officer-blitz-name = 雷连长
officer-blitz-seal = 雷
officer-blitz-about = 大子全压一路，开局就打。
officer-blitz-start = 速战速决！
officer-blitz-flag = 拿下！下一家！
officer-blitz-commander = 别停，继续冲！
officer-blitz-out = 就慢了一步。

officer-bluff-name = 白狐
officer-bluff-seal = 狐
officer-bluff-about = 她的雷，从来不在该在的地方。
officer-bluff-start = 看到的可别全信。
officer-bluff-flag = 你盯错子了。
officer-bluff-commander = 好吧，让你知道一句实话。
officer-bluff-out = 这回算你逮着了。

colonel-patient-name = 唐稳
colonel-patient-seal = 唐
colonel-patient-about = 步步为营，不打没把握的仗。
colonel-patient-start = 按部就班，好好下一盘。
colonel-patient-flag = 一步一步，都在计划里。
colonel-patient-commander = 这个也算在计划里了。
colonel-patient-out = 看来是我算漏了。

colonel-blitz-name = 马先锋
colonel-blitz-seal = 马
colonel-blitz-about = 哪一路薄，就往哪一路灌。
colonel-blitz-start = 上马！
colonel-blitz-flag = 一捅到底！
colonel-blitz-commander = 收拢队形，接着冲！
colonel-blitz-out = 冲得太远，顾不上家了。

colonel-bluff-name = 笑面钱
colonel-bluff-seal = 钱
colonel-bluff-about = 吃子丢子，都是一张笑脸。
colonel-bluff-start = 和气生财，和气生财。
colonel-bluff-flag = 那我就不客气了。
colonel-bluff-commander = 没事，我还笑得出来。
colonel-bluff-out = 这回可亏大了。

general-patient-name = 高石头
general-patient-seal = 石
general-patient-about = 滴水不漏，每个子都记着。
general-patient-start = 有本事就攻进来。
general-patient-flag = 水滴石穿。
general-patient-commander = 少个司令，墙还在。
general-patient-out = 石头也有裂的时候。

general-blitz-name = 燕追风
general-blitz-seal = 燕
general-blitz-about = 你还没坐稳，他的工兵已经到了。
general-blitz-start = 跟得上吗？
general-blitz-flag = 风到，旗到。
general-blitz-commander = 少个司令，跑得更快。
general-blitz-out = 风向变了。

general-bluff-name = 贾半仙
general-bluff-seal = 贾
general-bluff-about = 真真假假各一半，就看你信哪一半。
general-bluff-start = 我掐指一算，你今天要上当。
general-bluff-flag = 果然不出我所料。
general-bluff-commander = 这一卦没算到。
general-bluff-out = 人算不如天算。

marshal-patient-name = 岳不动
marshal-patient-seal = 岳
marshal-patient-about = 不动如山，一动就定胜负。
marshal-patient-start = 请。不必着急。
marshal-patient-flag = 大局早已定了。
marshal-patient-commander = 一子得失，不足挂齿。
marshal-patient-out = 这座山，让你搬动了。

marshal-blitz-name = 霍燎原
marshal-blitz-seal = 霍
marshal-blitz-about = 侵掠如火，步步都算过。
marshal-blitz-start = 把旗看好了。
marshal-blitz-flag = 所过之处，寸草不留。
marshal-blitz-commander = 星星之火，照样燎原。
marshal-blitz-out = 守得漂亮，佩服。

marshal-bluff-name = 诸葛空城
marshal-bluff-seal = 诸
marshal-bluff-about = 城门大开，你敢进吗？
marshal-bluff-start = 城门开着，请进。
marshal-bluff-flag = 兵不厌诈。
marshal-bluff-commander = 焉知这不是一计？
marshal-bluff-out = 你还真敢进来。
character-plain = 等级分 { $elo }。只选等级，就是不带棋风的电脑。
character-with = 搭档 { $wins } 胜 { $draws } 和 { $losses } 负
character-against = 交手 { $wins } 胜 { $draws } 和 { $losses } 负
setup-choose = 谁执{ $seat }？
