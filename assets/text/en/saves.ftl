save-in-use = This game is open in another Siguo window
save-damaged = Its file is damaged, so it goes on from the last move that can be read. A copy of the file is kept.
save-set-aside = The saved game cannot be continued. { $cause }. The file is kept as { $path }
save-unreadable = The saved game cannot be continued. { $cause }
profile-unreadable = Your career could not be read. { $cause }
