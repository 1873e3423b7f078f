save-in-use = 这盘棋已在另一个窗口中打开
save-bad-entry = 第 { $number } 条记录不合规则
save-set-aside = 无法继续上次的对局。{ $cause }。原文件已保留为 { $path }
save-unreadable = 无法继续上次的对局。{ $cause }
profile-set-aside = 无法读取战绩，将重新开始记录。{ $cause }。原文件已保留为 { $path }
profile-unreadable = 无法读取战绩。{ $cause }
