options-classic-four = The classic board is for two players: drop --players 4, or use --board cross
options-partners-duel = Two players have no partners: use --mode dark or --mode open
arena-match = { $a } against { $b }, { $games } { $games ->
        [one] game
       *[other] games
    }
arena-results = Won { $wins }, drew { $draws }, lost { $losses }
arena-score = Score { $score } (95% interval { $low } to { $high })
arena-moves = { $moves } moves a game; { $a } undid { $undone } of its moves
arena-elo = Elo { $elo } (95% interval { $low } to { $high })
arena-sprt = Test of { $high } Elo against { $low }: { $verdict } (log-likelihood ratio { $ratio }, bounds ±{ $bound })
arena-accepted = accepted
arena-rejected = rejected
arena-undecided = undecided
arena-no-layouts = { $path } has no layout to play with
weights-none = No network was found. Their files are named beliefs.bin, people.bin, policy.bin, value.bin and pieces.bin, the last three with duel- in front for duels
weights-unfit = It is damaged, or holds another network than its name says, or one for another version of Siguo
no-such-file-or-command = { $name } is neither a file nor a command. See siguo --help.
