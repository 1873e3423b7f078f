replays = Replays
replays-count = { $count } { $count ->
        [one] game
       *[other] games
    }
replays-empty = Every game that you finish is kept here. Import QQ replays (.jgs) or whole folders with the buttons above.
replays-search = Player, tag, comment, date
replays-all = All games
replays-mine = My games
replays-won = My wins
replays-lost = My losses
replays-drawn = Draws
replays-imported = From QQ
replays-any-mode = Any mode
replays-duels = Duels
replays-starred = Starred
replays-date = Date
replays-players = Sides
replays-result = Result
replays-moves = Moves
replays-versus = v
replays-damaged = Damaged
replays-unfinished = Unfinished

replay-damaged = The file is damaged, and plays up to the damage. { $cause }
replay-start = To the start (Home)
replay-previous-fight = Previous fight (↑)
replay-back = Step back (←)
replay-play = Play (Space)
replay-pause = Pause (Space)
replay-forward = Step forward (→)
replay-next-fight = Next fight (↓)
replay-end = To the end (End)
replay-turn = Turn the board (F)
replay-comment = Comment on this move
replay-keep-layout = Save a seat's layout to My layouts
replay-keep-seat = Save { $seat }'s layout
replay-layout-known = You have it already, as "{ $name }"
eyes-all = All pieces face up
eyes-seat = What { $seat } knew
graph-strength = Each side's strength. Dots are fights, ◆ a fallen commander and × a defeat. Click to go there.
graph-pieces = Each side's number of pieces. Dots are fights, ◆ a fallen commander and × a defeat. Click to go there.
life-close = Back to all moves
life-unknown = Unknown
life-start = { $rank }, started on { $point }
life-alive = Stands on { $point }
life-fell = Fell on { $point } in move { $number }
life-withdrawn = Left with its defeated army
play-on = Play on from here
play-on-about = A game of practice from the position after move { $moves }. It is no part of your career, and leaving it brings you back here.
play-on-seat = My seat
play-on-level = Computers

career = Career
career-unread = Your profile could not be read. The file has been kept. { $cause }
career-empty = Finish a game against the computer, and your points and statistics appear here.
career-name = Your name
career-total = { $points } { $points ->
        [one] point
       *[other] points
    }
career-next = { $points } more to { $title }
career-points = Points, game by game
career-by-mode = By mode
career-by-layout = By layout
career-games = Games
career-wins = Wins
career-draws = Draws
career-losses = Losses
career-escapes = Escapes
career-unrated = Unrated
career-record = { $wins } W · { $draws } D · { $losses } L
promoted = Promoted
promoted-to = Your title is now { $title }.
imported-merged = Games that you had already, now with new comments or moves: { $count }
