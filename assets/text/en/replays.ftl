file-empty = The file is empty
file-not-replay = This is not a replay
file-is-layout = This is a QQ layout, not a replay
file-lianzhong = Lianzhong replays (.JQH) are not supported
file-header-cut = The file is cut short before its first move
file-seats = The file seats neither four players nor two opposite each other
file-piece-code = { $seat }'s layout has no known piece in row { $row }, column { $column } (code { $code })
file-layout = { $seat }'s layout is illegal. { $cause }

fault-in-move = Move { $number } ({ $step }): { $cause }
fault-after-move = After move { $number }: { $cause }
fault-at-start = Before move 1: { $cause }
fault-illegal = illegal move by { $seat }. { $why }
fault-outcome = wrong outcome. The file says "{ $recorded }", the rules say "{ $ruled }"
fault-flag = the flags shown in the file do not match the commanders that fell
fault-timeout = { $seat } cannot time out here. { $why }
fault-timeout-count = the file counts timeout { $recorded } for { $seat }, but it is timeout { $ruled }
fault-defeat-refused = the file has { $seat } defeated ({ $recorded }), which cannot be. { $why }
fault-defeat-wrong = the file has { $seat } defeated ({ $recorded }), but the rules do not
fault-defeat-missing = { $seat } is defeated ({ $ruled }), but the file does not say so
fault-left-standing = the file has { $seat } leave as a defeated player, but that seat still stands
fault-ending = wrong ending. The file says "{ $recorded }", the rules say "{ $ruled }"
fault-no-ending = the file is cut short: it records no ending
fault-cut = the file is cut short: it holds { $found } of its { $promised } records
fault-bad-record = record { $number } is damaged: it is neither a move on the board nor a known event

replay-no-fight = no fight
replay-attacker-won = the attacker won
replay-attacker-fell = the attacker fell
replay-both-fell = both fell
replay-won = { $seats } won
replay-partners-sign = +
replay-decided = one side won
replay-draw = draw
replay-abandoned = abandoned
replay-unfinished = not over yet

check-sound = { $players } players, { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $fights } { $fights ->
        [one] fight
       *[other] fights
    }, { $choices } choices, { $result }
check-summary = { $sound } sound, { $bad } bad, { $skipped } skipped as not replays
check-empty-folder = The folder holds no replays
check-output = The results cannot be written: { $cause }
fault-action = action { $number }, by { $seat }, is refused. { $why }
check-unfinished = The game is not over
convert-extension = The file to write must end in .ron, .txt or .html
convert-same-file = It is the input itself, so it is left as it is
convert-partial = The game is written up to the damage
convert-incomplete = The game is written without what is damaged
page-too-large = The game and its comments do not fit in a page of 1 MB
page-first = To the start
page-back = Step back
page-play = Play or pause
page-forward = Step forward
page-last = To the end
page-comment = Next comment
page-start = The start
page-takes = takes
page-falls = falls to
page-trades = trades with
page-moves = moves
