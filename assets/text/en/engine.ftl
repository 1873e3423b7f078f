engine-io = The engine's input or output failed: { $cause }
engine-line = Line { $line }: { $cause }
engine-too-long = a line is longer than { $limit } bytes
engine-word-missing = a word is missing
engine-bad-word = "{ $word }" is not valid here
engine-version = protocol { $asked } was asked for, and this engine speaks { $ours }
engine-no-game = no game has been started
engine-impossible = this cannot happen in the game told so far
engine-not-its-turn = it is not this seat's turn
forfeit-crashed = it stopped running
forfeit-stalled = it gave no answer in { $millis } ms
forfeit-illegal = "{ $answer }" is not a legal move
arena-forfeit = Game { $game }: { $player } forfeits, because { $cause }
arena-no-engine = The engine "{ $command }" cannot be started: { $cause }
analyse-no-seat = { $seat } does not play in this game
analyse-too-late = There is no move { $at }: the game has { $moves }
analyse-at = after { $at } moves, as { $seat } sees it
analyse-best = Best move: { $step }
analyse-win = Winning chances: { $chance }
forfeit-flooded = it wrote over { $limit } lines without an answer
forfeit-layout = "{ $answer }" is not a legal layout
engine-needs-contest = An engine of the championship's protocol plays only with --rules contest
setup-engine-needs-contest = An engine of the championship's protocol plays only duels by the Championship rules
setup-engine-command = engine:COMMAND or contest:COMMAND
occupant-engine = Your engine
join-other-rules = This engine plays only by the championship's rules, and the table has others
join-engine-failed = The engine has failed, and has left the table: { $cause }
arena-other-match = it is of another match: the players, the rules or the other flags differ
arena-table = Elo  ±95%   Score    Won-drew-lost  Player
options-contest = The championship's rules are for a dark duel on the classic board
play-must-attack = Unless there is a fight within { $moves ->
    [one] this move
   *[other] { $moves } moves
}, { $seat } loses
rules-contest-about = A dark duel on the classic board. Whoever makes the 31st move without a fight loses.
