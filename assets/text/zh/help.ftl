help = 四国军棋。不带命令时，打开游戏窗口。
help-usage = 用法：
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-default = { $help } [默认：{ $value }]
help-values = { $help } [可选：{ $values }]
help-help = 显示本说明，或某个命令的说明

help--help = 显示说明
help--version = 显示版本
help--lang = 窗口和提示所用的语言：en 或 zh
help--file = 要打开的复盘或布局文件
help--mode = 玩法：dark 是四暗，partners 是双明，open 是全明
help--players = 人数 [默认：4，经典棋盘为 2]
help--board = 棋盘；classic 是两人用的经典棋盘
help--rules = 规则

help-play = 直接开一局
help-play--level = 电脑的等级，后面可加棋风 /patient、/blitz 或 /bluff
help-play--seed = 随机种子；种子相同，布局就相同，电脑对同样走法的应手也相同
help-play--watch = 全部由电脑来下，自己旁观

help-layout = 处理布局
help-layout-check = 把找到的布局按标准格式列出，有错的指出原因
help-layout-check--files = 文字布局，或 .jql、.jqs、.ron 文件
help-layout-convert = 把布局转成另一种文件
help-layout-convert--from = 文字布局，或 .jql、.jqs、.ron 文件
help-layout-convert--to = 要写入的文件，格式由扩展名决定：.ron、.jql 或 .txt
help-layout-list = 列出内置布局
help-layout-list--json = 每个布局输出一行 JSON

help-replay = 处理复盘文件
help-replay-check = 让裁判逐步核对复盘，指出违反规则或已损坏的
help-replay-check--paths = 复盘文件，或存放复盘的文件夹
help-replay-check--json = 每个文件输出一行 JSON
help-replay-convert = 把复盘转成本程序的格式、文字棋谱或网页
help-replay-convert--from = QQ 复盘或 .ron 文件
help-replay-convert--to = 要写入的文件，格式由扩展名决定：.ron、.txt 或 .html
help-replay-review = 请电脑讲评一家的着法
help-replay-review--files = 棋谱文件
help-replay-review--seat = 讲评哪一家：south、west、north 或 east
help-replay-review--json = 每条讲评输出一行 JSON

help-arena = 让两个电脑棋手对战
help-arena--a = 统计得分的一方：LEVEL、LEVEL/STYLE、LEVEL@WEIGHTS、random 或 engine:COMMAND
help-arena--b = 它的对手
help-arena--games = 局数；同一副布局交换双方各下一局
help-arena--seed = 随机种子；种子和 --nodes 相同，对局就相同
help-arena--nodes = 每走一步最多推演多少步
help-arena--move_ms = 每步最多思考多少毫秒
help-arena--layouts = 从这个文件或文件夹里抽取布局：布局文本或复盘都可以
help-arena--elo = 同时输出等级分差
help-arena--sprt = 一旦能判定 A 的等级分是高出 HIGH 还是只高出 LOW 就停止；此时 --games 是上限，不指定则为 20000
help-arena--save = 把每局的复盘存到这个文件夹
help-arena--json = 输出一行 JSON

help-analyse = 分析复盘中的局面：某一家能判断出什么，该怎么走
help-analyse--replays = 复盘文件，或存放复盘的文件夹
help-analyse--at = 分析第 N 步之后的局面
help-analyse--every = 每 N 步分析一次
help-analyse--seat = 站在哪一家的角度 [默认：轮到走棋的一家]
help-analyse--level = 由哪一档电脑推荐走法
help-analyse--nodes = 最多推演多少步
help-analyse--odds_only = 只判断暗子，不给推荐走法和胜率
help-analyse--json = 每个局面输出一行 JSON

help-engine = 作为引擎，通过标准输入输出替一家下棋
help-engine--level = 电脑的等级，后面可加棋风 /patient、/blitz 或 /bluff

help-serve = 不开窗口，运行可开多桌的服务器
help-serve--listen = 监听的地址和 UDP 端口；不写端口则沿用上次的
help-serve--public_address = 写进邀请码的地址；别人要通过另一个地址才能连到本机时使用
help-serve--relay = 中继服务器，供本机在路由器后面时使用
help-serve--name = 局域网里的玩家看到的名称
help-serve--unlisted = 不在局域网里公开
help-serve--web = 在这个地址和 TCP 端口上提供手机用的网页
help-serve--web_url = 浏览器访问网页所用的 https 地址；放在反向代理后面或使用证书时填写
help-serve--web_cert = 网页的证书链（PEM 格式）
help-serve--web_key = 证书的私钥（PEM 格式）

help-join = 凭邀请码加入棋桌或服务器
help-join--invitation = 邀请码，前后带有别的文字也可以
help-join--computer = 不开窗口，由这一档电脑坐第一个空位，下完一局后输出结果

call-unknown = 没有“{ $word }”这个命令或选项
call-missing = 缺少 { $argument }
call-bad-value = { $argument } 不能是“{ $value }”（{ $detail }）
call-conflict = { $argument } 不能和 { $other } 同时使用
call-see-help = { $cause }。用法见 --help。
help-arena--partner = 双方的对家都由它来下
help-arena--calls = A 方两家互相喊话，并且照做
help-layout-trial = 让电脑对下，测试一个布局
help-layout-trial--file = 含有一个布局的文件
help-layout-trial--against = 每局都让一个对手用这个布局
help-layout-trial--games = 对局数
help-layout-trial--seed = 种子相同，对局就相同
help-layout-trial--json = 输出一行 JSON
