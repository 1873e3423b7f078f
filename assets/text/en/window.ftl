back = Back
cancel = Cancel
close = Close
done = Done
quit = Quit
seconds = { $seconds } s

home-subtitle = FOUR-NATIONS ARMY CHESS
home-quick = Quick game
home-setup = Set up a table

settings = Settings
settings-language = Language
settings-system = System
settings-theme = Theme
settings-pace = Computers
settings-volume = Volume
settings-mute = Mute
settings-motion = Reduce motion
settings-turn = Turn the side arms' tiles
settings-unread = Your settings could not be read, so the defaults are in use. The file has been kept. { $cause }
settings-unsaved = Your settings could not be saved. { $cause }
theme-campaign = Campaign map
theme-paper = Paper
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast

setup-players = Game
setup-four = Four
setup-two = Two
setup-board = Board
setup-mode = Mode
setup-rules = Rules
setup-clock = Clock
setup-no-clock = None
setup-quiet = Draw after { $moves } moves without a fight
setup-start = Start
occupant-human = Person
duel-dark = Dark duel
duel-open = Open duel
mode-dark-about = You see only your own pieces.
mode-partners-about = You see your own and your partner's pieces.
mode-open-about = Everyone sees every piece.
rules-classic-about = Clockwise. A blocked seat is skipped, and is out the fifth time. Surrender after 90 s.
rules-qq-about = Counter-clockwise. A blocked seat is out at once. Surrender after 20 moves.
table-title = { $mode } · { $rules } rules

deploy-title = Deploy
deploy-how = Click two pieces, or drag one onto another, to swap them.
deploy-shuffle = Shuffle
deploy-mirror = Mirror
deploy-ready = Ready
deploy-outside = Pieces start in your own home

curtain-title = Pass the screen to { $seat }
curtain-body = Everyone else, look away.
curtain-lift = Show my pieces

card-you = You
card-player = Player { $number }
card-computer = Computer
card-timeouts = Timeouts: { $count }. A seat is out at { $limit }.
card-pieces = Pieces left: { $count }
card-commander-sign = 40
card-commander = The commander has fallen
card-blocked = Turns without a move: { $count }
moment-commander = { $seat }'s commander falls

play-your-turn = Your move
play-turn = { $seat } to move
play-paused = Paused
play-pause = Pause
play-resume = Resume
play-pace = How fast computers move
play-quiet = Draw in { $moves } { $moves ->
        [one] move
       *[other] moves
    } without a fight
play-pass = Pass
play-pass-about = Give up this turn. It counts as a timeout.
play-offer = Draw
play-offer-about = Offer a draw. Every seat still standing must agree.
play-surrender = Surrender
play-surrender-seconds = Surrender in { $seconds } s
play-surrender-moves = Surrender in { $moves } { $moves ->
        [one] move
       *[other] moves
    }
play-surrender-about = Take your army off the board.
play-leave = Leave
play-out = You are out. Watch on, or skip.
play-watching = You see what all seats see.
play-skip = Skip to the end
play-rematch = Rematch
play-home = Home
play-length = { $moves } { $moves ->
        [one] move
       *[other] moves
    }

ask-surrender = Surrender?
ask-leave = Leave the game?
ask-pass = Take your fifth timeout?
ask-void = The game ends for everyone. You lose 20 points, and nobody else scores.
ask-partner-plays-on = Your pieces leave the board, and your partner plays on alone.
ask-lose = The game ends, and the other side wins.
offer-open = { $seat } offers a draw ({ $seconds } s)
offer-waiting = Waiting for the others.
offer-question = { $seat }, do you agree?
offer-accept = Accept
offer-refuse = Refuse

tab-moves = Moves
tab-losses = Losses
tab-ranks = Ranks
moves-none = No moves yet. Click a piece to see where it can go. Right-click an unknown piece to mark your guess.
losses-none = You have lost no piece.
losses-traded = move { $number }, traded
losses-alive = move { $number }, now { $point }
losses-gone = move { $number }, gone
mark-big = Hi
mark-small = Lo
mark-clear = Rub out

guide-fights = The higher number wins, and equals both fall. A bomb falls with whatever it meets. A mine stops all but an engineer or a bomb. Take both enemy flags to win.
rank-commander-short = Commander
rank-general-short = General
rank-major_general-short = Maj. Gen.
rank-brigadier-short = Brigadier
rank-colonel-short = Colonel
rank-major-short = Major
rank-captain-short = Captain
rank-lieutenant-short = Lieut.
rank-engineer-short = Engineer
rank-bomb-short = Bomb
rank-mine-short = Mine
rank-flag-short = Flag
no-window = This build has no window. Build it with the default features to play, or see --help.

all = All
delete = Delete
undo-delete = Undo delete
search-empty = Nothing matches.
changes-unsaved = Settings and other changes cannot be saved in the data folder. { $cause }
unsaved = It could not be saved. { $cause }
file-saved = Saved { $path }
no-file-dialog = This system has no file dialog. Install xdg-desktop-portal or zenity; to import, you can also start the game as: siguo FILE
drop-in-game = Files can be imported once you have left the table.
export = Export
export-txt = Text (.txt)
export-png = Picture (.png)
export-ron = Siguo file (.ron)
import = Import
import-files = Open files
import-folder = Open a folder
importing = Importing
imported = Import finished
imported-counts = Added: { $added } · Duplicates: { $duplicates } · With faults: { $bad }
deploy-pick = Choose a layout
deploy-edit = Edit or save in the studio
home-continue = Continue
home-continue-about = { $mode }, after { $moves } { $moves ->
        [one] move
       *[other] moves
    }
play-later = Go home and continue later
play-take-back = Take back my last move
play-review = Review
game-unsaved = This game cannot be saved for now, but you can play on. { $cause }
award = { $change } points, now { $points }
award-unrated = Unrated
home-continue-one-of = Continue one of { $count } games
play-slept = This computer was asleep, so the game is paused.
play-out-watch = You are out, and can watch on.
settings-talk = Characters talk
settings-coordinates = Coordinates
settings-hanzi = 汉字 on the tiles
theme-hall = Game hall
moment-out = OUT
moment-danger = Flag in danger!
queue-waits = Your move is queued, and is played when your turn comes.
queue-dropped = Things have changed, so your queued move is dropped.
look-back = Looking back at move { $moves }
look-back-end = Back to the game
ask-help-body = After a hint or a take-back, this game can earn no points, rating or stars. A loss still counts.
play-assisted = Helped: only a loss counts
play-practice = Practice: nothing counts
row-1 = front
row-2 = 2nd
row-3 = 3rd
row-4 = 4th
row-5 = 5th
row-6 = back
tip-home-quick = Four play, ranks hidden. Your partner and both enemies are computers.
tip-mode-flip = Five minutes against the computer, with no layout to make.
tip-campaign = Tables that get harder, each with three stars to win.
tip-home-setup = Choose the game, the rules and who sits where.
tip-home-host = Friends join with an invitation, or from a phone's browser.
tip-home-join = With a friend's invitation, or a club's.
tip-home-living-room = This screen is the board, and everyone plays from a phone.
home-one-screen = Flip for two
tip-home-one-screen = A flip game for two people at this screen.
tip-school = Lessons, puzzles and the rules.
tip-home-studio = Design, test and keep layouts.
tip-replays = Watch your games and imported ones, with a coach.
tip-career = Your title, points and results.
flip-colours = Colours
flip-twice = Same colour twice
flip-first = First flip
flip-mines = Mines
flip-engineers = Engineers
flip-lowest = Or the lowest
