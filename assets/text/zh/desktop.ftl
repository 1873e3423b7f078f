settings-size = 界面大小
settings-full-screen = 全屏（F11）
size-small = 小
size-normal = 标准
size-large = 大

keys = 快捷键
keys-anywhere = 通用
keys-anywhere-list =
    Tab、回车 | 选中按钮、按下
    Esc | 关闭对话框、返回
    Alt + ← | 返回
    F1 | 本页
    F11 | 全屏
keys-board = 对局
keys-board-list =
    方向键 | 移动光标
    回车、空格 | 拿起、放下棋子
    Esc | 放回棋子
    G | 完成布阵
    M | 标记
    R | 棋子大小
    翻页键、滚轮 | 回看棋谱
    H | 提示
    P | 暂停
keys-replay = 复盘
keys-replay-list =
    空格 | 播放、暂停
    ← →、滚轮 | 上一步、下一步
    ↑ ↓ | 上一次、下一次交战
    Home、End | 开局、终局
    F | 转动棋盘
    右键单击、拖动 | 画圈、画箭头
keys-studio = 布局与学棋
keys-studio-list =
    Ctrl + Z、Y | 撤销、重做
    Ctrl + S | 保存
    Ctrl + V | 粘贴布局
    Delete | 撤下棋子
    N | 下一课、下一题

crash-unknown = 游戏出错，需要关闭。对局已经保存，重新打开即可继续。
crash-graphics = 没有找到可用的显卡驱动。游戏需要 Vulkan、DirectX 12、Metal 或 OpenGL 3.3，请安装或更新驱动（Linux 上为 Mesa）。
crash-library = 缺少系统库 { $library }，无法打开窗口，请先安装。
crash-display = 没有找到桌面环境，无法打开窗口。Linux 上需要 X11 或 Wayland。
crash-log = 详细记录在 { $file }
crash-last-time = 游戏上次因出错而关闭，对局已经保存。
crash-device = 显卡停止了响应，游戏只能关闭。对局已保存，重新打开即可接着下。
settings-size-no-room = 窗口太小，字再放大就摆不下按钮了。把窗口拉大后即可生效。
