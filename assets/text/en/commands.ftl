options-classic-four = The classic board is for two players: drop --players 4, or use --board cross
options-partners-duel = Two players have no partners: use --mode dark or --mode open
arena-match = { $a } against { $b }, { $games } { $games ->
        [one] game
       *[other] games
    }
arena-results = Won { $wins }, drew { $draws }, lost { $losses }
arena-score = Score { $score } (95% interval { $low } to { $high })
arena-moves = { $moves } moves a game; { $a } undid { $undone } of its moves
no-such-file-or-command = { $name } is neither a file nor a command. See siguo --help.
