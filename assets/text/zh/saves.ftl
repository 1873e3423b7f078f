save-in-use = 这盘棋已在另一个窗口中打开
save-damaged = 存档已损坏，将从最后一步完好的棋继续。原文件会另存一份。
save-set-aside = 无法继续上次的对局。{ $cause }。原文件已保留为 { $path }
save-unreadable = 无法继续上次的对局。{ $cause }
profile-unreadable = 无法读取战绩。{ $cause }
