help = 四国军棋, Four-Nations Army Chess. Without a command, opens the game.
help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-default = { $help } [default: { $value }]
help-values = { $help } [possible values: { $values }]
help-help = Print this message or the help of the given command

help--help = Print help
help--version = Print version
help--lang = The language of the window and of messages: en or zh
help--file = A replay or a layout to open
help--mode = Whose ranks a seat sees: its own, its partner's too, or everyone's
help--players = How many play [default: 4, or 2 on the classic board]
help--board = The board; the classic one is for two players
help--rules = The rule set

help-play = Go straight to a table
help-play--level = How strong the computers are. /patient, /blitz or /bluff after it gives them a style
help-play--seed = The same seed gives the same layouts and the same answers to the same moves
help-play--watch = Computers take every seat

help-layout = Work with layouts
help-layout-check = Print every layout found as canonical text, and say what is wrong with the others
help-layout-check--files = Typed text, .jql, .jqs or .ron files
help-layout-convert = Write a layout as another kind of file
help-layout-convert--from = Typed text, or a .jql, .jqs or .ron file
help-layout-convert--to = The file to write; its extension chooses the kind: .ron, .jql or .txt
help-layout-list = Print the built-in layouts
help-layout-list--json = Print one JSON object a layout

help-replay = Work with replays
help-replay-check = Play replays through the referee, and report any that break the rules or are damaged
help-replay-check--paths = Replay files, or folders to search for them
help-replay-check--json = Print one JSON object a file
help-replay-convert = Write a replay as our own file, as text for people, or as a web page
help-replay-convert--from = A QQ replay or a .ron file
help-replay-convert--to = The file to write; its extension chooses the kind: .ron, .txt or .html
help-replay-review = Have the coach review one seat's moves
help-replay-review--files = Replay files
help-replay-review--seat = The seat to review: south, west, north or east
help-replay-review--json = Print one JSON object a finding

help-arena = Play two computer players against each other
help-arena--a = The player whose score is reported: LEVEL, LEVEL/STYLE, LEVEL@WEIGHTS, random, or engine:COMMAND
help-arena--b = Its opponent
help-arena--games = How many games; each deal is played twice, with the sides swapped
help-arena--seed = The same seed and --nodes give the same games
help-arena--nodes = How many moves a search may simulate for each that it makes
help-arena--move_ms = How many milliseconds a search may take for a move
help-arena--layouts = Deal from the layouts in this file or folder: typed ones, or those of recorded games
help-arena--elo = Also print the difference in Elo
help-arena--sprt = Stop once it is clear whether A is HIGH Elo stronger or only LOW; --games is then the limit, and 20000 unless given
help-arena--save = Keep each game as a replay in this folder
help-arena--json = Print one JSON object

help-analyse = Say what a seat can know at a point of a replay, and what it should play
help-analyse--replays = Replay files, or folders to search for them
help-analyse--at = After this many moves
help-analyse--every = After every Nth move
help-analyse--seat = Whose knowledge counts [default: the seat to move]
help-analyse--level = Who chooses the best move
help-analyse--nodes = How many moves its search may simulate
help-analyse--odds_only = Leave out the best move and the winning chance
help-analyse--json = Print one JSON object a position

help-engine = Be one seat's computer player, over standard input and output
help-engine--level = How strong it is. /patient, /blitz or /bluff after it gives it a style

help-serve = Run a server of many tables, without a window
help-serve--listen = The address and UDP port to listen on; without a port, that of the last run
help-serve--public_address = The address to put in the invitation, if others know this machine by one that it does not have
help-serve--relay = A relay through which to be reached from behind a router
help-serve--name = What players on the LAN see it as
help-serve--unlisted = Do not announce it on the LAN
help-serve--web = Serve the page for phones on this address and TCP port
help-serve--web_url = The https address that browsers know the page by, behind a proxy or with a certificate
help-serve--web_cert = The page's certificate chain, in PEM
help-serve--web_key = The certificate's private key, in PEM

help-join = Join a table or a server by its invitation
help-join--invitation = The invitation, with or without other text around it
help-join--computer = Without a window: this computer takes the first free seat, plays one game and prints its result

call-unknown = There is no command or option "{ $word }"
call-missing = { $argument } is missing
call-bad-value = { $argument } cannot be "{ $value }" ({ $detail })
call-conflict = { $argument } cannot be used with { $other }
call-see-help = { $cause }. See --help.
help-arena--partner = Plays the second seat of both sides
help-arena--calls = A's seats make calls to each other, and follow them
help-layout-trial = Try a layout in games between computers
help-layout-trial--file = A file with one layout
help-layout-trial--against = One enemy has this layout in every game
help-layout-trial--games = How many games
help-layout-trial--seed = The same seed gives the same games
help-layout-trial--json = Print one JSON object
