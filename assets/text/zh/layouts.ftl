layout-none = 没有找到布局。文字布局共六排，各排依次是 5、3、4、3、5、5 个棋子
layout-none-in-folder = 文件夹里没有布局
layout-is-replay = 这是复盘文件，不是布局
layout-lianzhong = 暂不支持联众的文件（.jqs 布局和 .JQH 复盘）

layout-at-line = 第 { $line } 行：{ $cause }
layout-at-line-beside = 第 { $line } 行左起第 { $number } 个布局：{ $cause }
layout-at-cell = 第 { $row } 排第 { $column } 列：{ $cause }
layout-row-length = 第 { $row } 排应有 { $needed } 个棋子，这里有 { $found } 个
layout-row-count = 布局应有六排，这里有 { $found } 排
layout-piece-count = 布局应有 25 个棋子，这里有 { $found } 个
layout-unknown-sign = “{ $sign }”不是棋子
layout-unknown-code = 代码 { $code } 不是棋子
layout-cut = 文件不完整，第 { $row } 排还没写完就中断了
layout-missing = { $cause }。缺少：{ $ranks }
layout-and = { $list }、{ $next }

layout-convert-extension = 文件名必须以 .ron、.jql 或 .txt 结尾
layout-convert-many = 这种文件只能存一个布局，但找到了 { $count } 个。转成 .txt 可以全部保留
layout-convert-unwritten = 没有写入任何内容
layout-too-many-bad = 有错的布局超过 { $limit } 个，已停止读取
