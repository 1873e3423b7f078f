seat-south = South
seat-west = West
seat-north = North
seat-east = East

rank-commander = Commander
rank-general = General
rank-major_general = Major General
rank-brigadier = Brigadier
rank-colonel = Colonel
rank-major = Major
rank-captain = Captain
rank-lieutenant = Lieutenant
rank-engineer = Engineer
rank-bomb = Bomb
rank-mine = Mine
rank-flag = Flag

mode-dark = Four dark
mode-partners = Partners open
mode-open = All open
board-cross = Cross
board-classic = Classic
rules-classic = Classic
rules-qq = QQ

outcome-won = takes
outcome-fell = falls
outcome-both = trade

defeat-flag = flag taken
defeat-immobile = no piece left that can move
defeat-timeouts = five timeouts
defeat-blocked = blocked, with no move
defeat-surrendered = surrendered
defeat-left = left the game

deploy-camp = Camps start empty
deploy-bomb = A bomb may not stand in the front row
deploy-mine = Mines go only in the last two rows
deploy-flag = The flag must stand in a headquarters
deploy-count = { $rank }: found { $found }, but an army has { $count }

move-not-yours = The mover has no piece there
move-never = A { $rank } never moves
move-headquarters = A piece in a headquarters never moves again
move-own-side = That point is held by the same side
move-camp = A piece in a camp cannot be attacked
move-corner = Only an engineer turns corners on the railway
move-blocked = Another piece is in the way
move-far = Too far: one step by road, or a run along one railway

refusal-over = The game is over
refusal-out = That seat is out of the game
refusal-turn = It is another seat's turn
refusal-surrender-time = Surrender is allowed in { $seconds } s
refusal-surrender-moves = Surrender is allowed after { $moves } more { $moves ->
        [one] move
       *[other] moves
    }
refusal-offer-pending = A draw is already on offer
refusal-offer-turns = You may offer again after { $turns } more of your turns
refusal-no-offer = There is no offer to answer
refusal-ruling = Only an imported game carries another referee's rulings
refusal-has-move = The seat is ruled blocked, but it has a move

level-soldier = Soldier

event-defeated = { $seat } is out: { $cause }
event-flag = { $seat }'s flag is shown
event-timeout = { $seat } loses the turn
event-blocked = { $seat } has no move
event-offer = { $seat } offers a draw
event-accept = { $seat } accepts
event-refuse = { $seat } refuses a draw
event-lapse = The offer lapses
ending-agreed = Everyone agreed to a draw
ending-quiet = Too many moves without a fight
ending-escape = { $seat } left, so nobody scores
ending-abandoned = The game was abandoned
verdict-one = { $seat } wins
verdict-two = { $seat } and { $partner } win
verdict-draw = Draw
verdict-void = Void
verdict-victory = Victory
verdict-defeat = Defeat
level-recruit = Recruit
level-officer = Officer
level-marshal = Marshal
level-colonel = Colonel
level-general = General
event-my-timeout = You lose the turn ({ $count }/{ $limit })

compass-south = South
compass-west = West
compass-north = North
compass-east = East
colour-south = Red
colour-west = Blue
colour-north = Yellow
colour-east = Purple

event-nth-timeout = { $seat } loses the turn ({ $count }/{ $limit })
rules-contest = Championship
defeat-no-fight = made the 31st move without a fight
defeat-out-of-time = out of time
defeat-illegal-move = an illegal move
defeat-illegal-layout = an illegal layout
defeat-crashed = the engine exited
defeat-flooded = the engine wrote too much
ending-deadlock = Neither side can move
refusal-no-offers = These rules have no draw by agreement
