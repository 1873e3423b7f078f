layout-none = 没有找到布局。文字布局共六排，各排依次是 5、3、4、3、5、5 个棋子
layout-none-in-encoding = 按 { $encoding } 编码读取，没有找到布局。如果文件是别的编码（例如不带 BOM 的 UTF-16），请另存为 UTF-8
layout-none-in-folder = 文件夹里没有布局
layout-is-replay = 这是复盘文件，不是布局
layout-document = 这是 PDF、Word 文档或其他打包的文件，不能直接读取。请打开它，把文字复制出来再粘贴，或另存为 .txt

layout-at-line = 第 { $line } 行：{ $cause }
layout-at-line-beside = 第 { $line } 行左起第 { $number } 个布局：{ $cause }
layout-at-cell = 第 { $row } 排第 { $column } 列：{ $cause }
layout-row-length = 第 { $row } 排应有 { $needed } 个棋子，这里有 { $found } 个
layout-row-count = 布局应有六排，这里有 { $found } 排
layout-piece-count = 布局应有 25 个棋子，这里有 { $found } 个
layout-unknown-sign = “{ $sign }”不是棋子
layout-unknown-code = 代码 { $code } 不是棋子
layout-cut = 文件不完整，第 { $row } 排还没写完就中断了
layout-unclear-name = 这里的“Major General”有歧义：可能是师长，也可能是营长和军长。请用逗号把棋子隔开
layout-unclear-split = { $cause }。它和右边布局的分界有歧义，出错的也可能是右边那个。请两个都核对一下，或把间隔拉大
layout-missing = { $cause }。缺少：{ $ranks }
layout-and = { $list }、{ $next }

layout-convert-extension = 文件名必须以 .ron、.jql 或 .txt 结尾
layout-convert-many = 这种文件只能存一个布局，但找到了 { $count } 个。转成 .txt 可以全部保留
layout-convert-unwritten = 没有写入任何内容
layout-too-many-bad = 有错的布局超过 { $limit } 个，已停止读取
