school = Learn
school-tutorial = Tutorial
school-puzzles = Puzzles
school-rules = Rules
school-previous = Previous
school-next = Next
school-again = Start again
school-play = Play a first game
lesson-other-move = That is allowed, but the lesson asks for another move.

lesson-road = Roads
lesson-road-about = The thin lines are roads, and along a road a piece goes one step.
lesson-road-task = Click your major (35), then one of the framed points. Dragging works too.
lesson-road-done = That is a move. In a game, the other three seats would now move in turn.
lesson-railway = Railways
lesson-railway-about = The thick lines are railways. A piece on one runs as far as it likes in a straight line, but never past another piece.
lesson-railway-task = Run your colonel (36) up to the framed point.
lesson-railway-done = Nine steps in one move. A piece on a railway threatens its whole length.
lesson-arc = The arcs
lesson-arc-about = Four curves join neighbouring homes. A railway goes straight on through them.
lesson-arc-task = Take the arc into West's home.
lesson-arc-done = So your flank and your neighbour's are one line. Most fights begin there.
lesson-engineer = The engineer
lesson-engineer-about = The engineer is the weakest soldier, and the only one that turns corners on the railway.
lesson-engineer-task = Pick it up to see its reach, then fly it to the framed point.
lesson-engineer-done = Everyone saw it turn, so everyone now knows what it is.
lesson-fight = Fights
lesson-fight-about = Move onto an enemy to attack it. The higher number wins, and equals both fall.
lesson-fight-task = Your major general (38) can reach two enemies. Take the one that it beats.
lesson-fight-done = The winner stands where the loser stood.
lesson-hidden = Hidden pieces
lesson-hidden-about = In a real game enemy pieces lie face down. A fight shows who won, and never a rank.
lesson-hidden-task = Attack the hidden piece with your brigadier (37).
lesson-hidden-done = Your brigadier fell, so that piece is a 38, 39 or 40. In a game, right-click it to note that.
lesson-camp = Camps
lesson-camp-about = The rings are camps. A piece in a camp cannot be attacked, and roads lead out of it in eight directions.
lesson-camp-task = West's commander (40) threatens your general (39). Step into a camp.
lesson-camp-done = The commander is beside it, and can do nothing. An enemy can use an empty camp of yours too.
lesson-bomb = Bombs
lesson-bomb-about = A bomb falls together with whatever it meets, attacking or attacked. You have only two.
lesson-bomb-task = Your bomb can reach a major (35) and a general (39). Spend it well.
lesson-bomb-done = Both are gone. To the others it looks like a trade of equals.
lesson-shown = The shown flag
lesson-shown-about = When a commander falls, its army's flag is turned face up for everyone.
lesson-shown-task = That hidden piece has been taking everything. Bomb it.
lesson-shown-done = West's flag is shown: so that was the commander, and you know where to attack.
lesson-mine = Mines
lesson-mine-about = A mine never moves. It destroys any attacker and stays, unless an engineer clears it or a bomb blows it up.
lesson-mine-task = Three mines guard West's flag, and even your commander (40) would fall to them. Send the engineer (32).
lesson-mine-done = The way to the flag is open.
lesson-flag = The flag
lesson-flag-about = The flag stands in one of the two headquarters. Any piece takes it. But a piece that enters a headquarters never moves again, so guess well.
lesson-flag-task = Take West's flag.
lesson-flag-done = West is out, and its whole army leaves the board. Put both enemies out to win.
lesson-deploy = Deployment
lesson-deploy-about = Before a game you arrange your 25 pieces in secret. The flag goes in a headquarters, mines in the last two rows, and bombs anywhere but the front row.
lesson-deploy-task = Click one of your pieces, then another, to swap them.
lesson-deploy-done = In Layouts you can design your own, or pick one of a hundred.
lesson-partner = Your partner
lesson-partner-about = The seat opposite is your partner. You cannot attack or pass each other's pieces, and you win or lose together, even if one of you is out.
lesson-partner-task = An enemy is one step from your partner's flag. Stop it with your general (39).
lesson-partner-done = Saved. That is all you need for a first game.

puzzle-flag = { $colour } to move. Take the flag { $moves ->
        [one] now
       *[other] within { $moves } moves, against any defence
    }.
puzzle-save = Your partner's flag is about to fall. Only one move saves it.
puzzle-deduce = The piece on { $point } can be only one thing. What?
puzzle-about = You play { $colour }, at the bottom, and every piece is face up.
puzzle-solved = Solved!
puzzle-show = Show the move
puzzle-too-slow = After that, the flag cannot be forced in time.
puzzle-not-saved = After that, your side still loses an army.
puzzle-commander-fell = { $seat }'s commander has fallen.
puzzle-commander-lives = { $seat }'s commander is alive.
puzzle-piece = The piece on { $point }
puzzle-game = The whole game

topic-goal = The game
topic-goal-text =
    Four armies of 25 pieces play two against two, with partners opposite each other. Two can also duel.
    You see your own pieces and, in some modes, your partner's or everyone's. Seats move one piece each, in turn.
    Take an army's flag and that army is out. The side that is left wins.
topic-deploy = Deployment
topic-deploy-text =
    Everyone arranges an army in secret, on every point of their home but the five camps.
    The flag stands in one of the two headquarters, in the last row.
    Mines stand in the last two rows.
    Bombs stand anywhere but the front row.
topic-moving = Roads and railways
topic-moving-text =
    Any piece but a mine or the flag may go one step along any line.
    On a railway it goes any distance along one line, over empty points. The four arcs count as straight on.
    A move is a step or a run, never both. The dots show where this colonel may go.
topic-engineer = The engineer
topic-engineer-text =
    An engineer on a railway may follow any path of empty railway points, round any number of corners.
    It is the weakest soldier, but the only one that clears a mine.
    A move that no other piece could make gives it away.
topic-camps = Camps and headquarters
topic-camps-text =
    The rings are camps. A piece in one cannot be attacked. Anyone may enter an empty camp, in any home.
    Each home has two headquarters in its last row. A piece in any headquarters never moves again.
topic-fights = Fights
topic-fights-text =
    Move onto an enemy to attack it. Everyone is told whether the attacker won, fell or traded, and no rank is shown.
topic-mines = Bombs and mines
topic-mines-text =
    A bomb falls together with any piece that it meets, a mine or the flag included.
    A mine never moves. An engineer takes it. Any other soldier that attacks it falls, and the mine stays.
topic-flag = The flag and the commander
topic-flag-text =
    Any attacker takes the flag, and then its whole army leaves the board.
    When a commander falls, its army's flag is shown to everyone.
topic-partners = Partners
topic-partners-text =
    You cannot attack your partner's pieces or pass over them, but you may enter your partner's home and camps.
    When one of you is out, the other plays on. You win or lose together.
topic-endings = Clocks and endings
topic-endings-text =
    A turn is lost when its time runs out, or by passing.
    A seat is out when its flag falls, it has nothing left that can move, it loses a fifth turn, or it surrenders.
    A seat whose pieces are all blocked is skipped, and is out the fifth time. By QQ rules it is out at once.
    Surrender is allowed after 90 seconds, or by QQ rules after 20 moves.
    A draw needs every standing seat's consent. 70 moves without a fight are a draw too, or 71 by QQ rules.
    If a player leaves while their partner stands, the game is void. Otherwise their side loses.
school-next-page = Next
puzzle-next = Next
school-tactics = Tactics
school-to-puzzles = On to the puzzles
puzzle-save-own = Your flag is about to fall. Only one move holds out.
puzzle-solved-late = Solved. It comes back tomorrow, for you to get it at once.
puzzle-all = All themes
puzzle-any = Any level
puzzle-failed = To try again ({ $count })
puzzle-daily = Today's
puzzle-count = Solved { $solved }/{ $count }
puzzle-theme-raid = Raid
puzzle-theme-mines = Mines
puzzle-theme-teamwork = Two attackers
puzzle-theme-defence = Defence
puzzle-theme-partner = Save a partner
puzzle-theme-deduction = Deduction
puzzle-blow = Only one of your attacks is certain to take a brigadier or better, or to bomb a major general or better. Which?
puzzle-no-attack = That move attacks nothing.
puzzle-may-be = For all that you know, that piece is a { $rank }.
puzzle-retry = Try again
puzzle-theme-blow = Sure blow
