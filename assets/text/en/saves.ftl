save-in-use = This game is open in another Siguo window
save-bad-entry = Its entry { $number } is against the rules
save-set-aside = The saved game cannot be continued. { $cause }. The file is kept as { $path }
save-unreadable = The saved game cannot be continued. { $cause }
profile-set-aside = Your career could not be read, so a new one begins. { $cause }. The file is kept as { $path }
profile-unreadable = Your career could not be read. { $cause }
