## Setup

tagline = Pop the dome, race home.
play = Play
new-game = New game
continue-game = Continue
players = Players
person = Person
bot = Bot
gentle-bot = Gentle bot
easy-bot = Easy bot
normal-bot = Normal bot
hard-bot = Hard bot
master-bot = Master bot
level-gentle = Gentle
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-master = Master
nobody = Nobody
name = Name
who-plays = { $colour }: who plays
name-of = { $colour }: name

rules = Rules
house-rules = House rules
own-mix = Your own mix of house rules.
classic = Classic
classic-is = The rules in the box. You may always pass.
trouble = Trouble
trouble-is = If you can move, you must.
chinczyk = Chińczyk
chinczyk-is = You must move, and get three tries to come out.
finnish = Finnish student
finnish-is = Like Chińczyk, and a peg on its own start is a mine.
quick = Quick
quick-is = One peg begins on the start, a 1 also brings a peg out, the finish needs no exact count, and you must move.
german = German
german-is = You must move, come out on a 6 and clear your start. You get three tries to come out.
ludo = Ludo
ludo-is = You must move, starts are safe, a capture gives another pop, and a third 6 does not count.

teams = Two sets
teams-is = Red and yellow against blue and green. A side needs all eight pegs home.
must-move = Must move
must-move-is = No passing when a peg can move.
must-capture = Must capture
must-capture-is = If you can capture, you must.
enter-on-one = Come out on a 1
enter-on-one-is = A 1 also brings a peg out, with no extra pop.
three-tries = Three tries
three-tries-is = With no peg on the track, you get three pops to find a move.
no-jump = No jumping in the finish
no-jump-is = A peg may not pass over another in the finish.
head-start = Head start
head-start-is = Everyone begins with one peg on the start.
safe-start = Safe start
safe-start-is = A peg on its own start is safe: nobody may land on it.
mine-start = Mine on the start
mine-start-is = Land on a peg on its own start, and yours goes back instead.
bounce = Bounce at the finish
bounce-is = A count past hole 4 turns back, and must end on another free finish hole.
generous = Generous finish
generous-is = A count past hole 4 takes the furthest free finish hole.
must-enter = Must come out
must-enter-is = If a peg can come out, it must.
clear-start = Clear the start
clear-start-is = While a peg waits in your base, the peg on your start must move on if it can.
capture-again = Capture and pop again
capture-again-is = A capture gives another pop.
three-sixes = Three sixes
three-sixes-is = A third 6 in a row does not count, and ends your turn.

auto-move = Play my only move
auto-move-is = When just one peg can move, it goes by itself.
own-die = Own die
own-die-is = Roll a real die and enter each pop, for the bots too.

## Game

red = Red
blue = Blue
yellow = Yellow
green = Green
red-peg = a red peg
blue-peg = a blue peg
yellow-peg = a yellow peg
green-peg = a green peg
pair = { $first } and { $second }
list-comma = { $first }, { $second }
pops =
    { $count ->
        [one] { $count } pop
       *[other] { $count } pops
    }
steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
pegs-home =
    { $count ->
        [one] { $count } peg home
       *[other] { $count } pegs home
    }

game = Game
board = The board
pop = Pop the die
hurry = Hurry the bots
die-shows = The die shows { $die }
undo = Undo
redo = Redo
hint = Hint
pass = Pass
last-moves = Last moves
dice-are-set = The dice are set
practice = Practice

your-turn = Your turn!
your-turn-named = { $name }, your turn!
turn-of = Now playing: { $name }
pop-again = A 6! Pop again.
pop-again-for-capture = A capture! Pop again.
pop-once-more = Pop again.
try-again = Try { $number } of 3.
named = { $name }: { $words }
who-begins = Who begins? The highest pop.
opening-tie = A tie! Those tied pop again.
begins = First to play: { $name }
popped = { $name } popped a { $die }.
you-popped = You popped a { $die }. Pick a peg.
popped-pick = { $name } popped a { $die }. Pick a peg.
popped-and = { $name } popped a { $die }: { $outcome }.
tap-the-dome = Tap the dome
tap-to-hurry = Tap to hurry
enter-the-pop = { $name }: what did your die show?
tap-to-confirm = { $move }? Tap again to confirm.
watching = This game is open in another tab.
play-here = Play here
undone = Move taken back.
redone = Move played again.

come-out = Come out
move-by = Move { $holes }
capture = Capture
capture-peg = Capture { $peg }
into-finish = Finish
onto-mine = Hit a mine
from-base = from base
from-step = from step { $step }
from-finish-hole = from finish hole { $hole }
to-step = { $from } to step { $step }
to-finish-hole = { $from } to finish hole { $hole }
step = step { $step }
finish-hole = finish hole { $hole }

came-out = came out
moved =
    { $count ->
        [one] moved { $count } hole
       *[other] moved { $count } holes
    }
moved-in-finish = moved to finish hole { $hole }
captured = captured { $peg }
reached-finish = reached the finish
hit-mine = hit a mine, back to base
passed = passed
waited = passed, waiting on purpose
no-move = no move, { $reason }
needs-six = needs a 6
needs-one-or-six = needs a 1 or a 6
needs-exact-count = needs an exact count
own-peg-in-way = own peg in the way
peg-is-safe = the peg there is safe
no-jumping = no jumping in the finish
bounce-refused = the bounce must end on another free finish hole
partner-in-way = partner’s peg in the way
no-room-ahead = no free hole ahead
rules-forbid = the rules do not allow it
void-six = the third 6 in a row does not count
peg-cannot-move = That peg cannot move: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = you cannot pass.
duty-to-capture = you have to take that peg.
duty-to-enter = a peg has to leave the base.
duty-to-clear = the peg on your start has to move on.

won = { $name } won!
standings = Standings
rematch = Rematch
review = Review
save-file = Save file
share = Share

position = The position in words
position-legend = Each colour counts its own steps: 1 is its start, 28 the last hole before its finish.
in-base = { $pegs } in base
as-seen-by = { $place } (for { $colour }: { $step })

## Page

menu = Menu
close = Close
first-screen = Pyk! First screen
share-game = Share this game
share-is = This link holds the whole game. Open it on another device to continue or replay it.
link = Link
copy-link = Copy link
link-copied = Link copied.

settings = Settings
language = Language
theme = Theme
theme-device = Match device
theme-light = Light
theme-dark = Dark
pace = Pace
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-instant = Instant
sound = Sound
mute = Mute
unmute = Turn the sound on
vibration = Vibration
confirm = Confirm each move
confirm-is = The first tap shows a move, the second plays it.
table = Tablet on the table
table-is = Turns each seat’s card, prompt and Pass toward that seat.
live-chances = Live win chances
live-chances-is = Shows each player’s chance to win during a game.

update = Update
update-waits = A new version is ready. Your games stay.
ready-offline = Ready to play offline.
install = Install
install-on-ios = In Safari, tap Share, then “Add to Home Screen”.
install-keeps = Safari may clear a site’s games after a week without a visit. The installed app keeps them.
install-bring = The app has its own storage. To bring your games along, export them here, then import the file in the app under My games. A game’s link can be pasted there too.

my-games = My games
in-progress = In progress
finished = Finished
unreadable = Cannot be opened
no-games = No games yet.
looking = Reading your games…
show-more = Show more
with-hints = With hints
with-undo = With undo
delete = Delete
deleted = Game deleted.
deleted-several = Games deleted: { $games }.
restore = Bring it back
export-all = Export all
import = Import
import-file = From a file
paste-link = Or paste a game’s link
open-link = Import the link
imported = New games: { $added }. Brought up to date: { $updated }. Already here: { $known }.

## Help

how-to-play = How to play
help-out = Pop and come out
help-race = Race round
help-race-is = Move one peg clockwise by the number popped. Every hole counts, but you cannot stop on your own peg.
help-may-pass = You may always pass.
help-capture = Send them back
help-capture-is = Stop on an opponent’s peg, and it goes back to its base.
help-no-safe-hole = No hole of the track is safe.
help-finish = Get home

keys = Keys
key-space = Space
key-pick = Pick a move, from the rearmost peg on
key-own-die = Enter the pop of your own die
key-read = Read out the position
key-list = This list

## Coach

decimal = { $whole }.{ $tenths }
percentage = { $number }%
thousands = { $high },{ $low }
chance = { $chance } to win
to-win = {" "}to win
hint-is = Best: { $move }. It { $reason }.
reason-only-move = is the only move
reason-wins = wins the game
reason-captures = sends { $peg } back to base
reason-avoids-mine = keeps off a mine ({ $player })
reason-reaches-finish = brings a peg to safety
reason-enters = brings another peg into play
reason-escapes = gets out of { $player }’s reach
reason-keeps-clear = keeps out of { $player }’s reach
reason-waits-behind = waits behind { $player } to capture
reason-chases = gets close behind { $player }, to capture
reason-clears-start = frees the start for the next peg
reason-makes-room = moves a peg deeper into the finish
reason-eases-finish = leaves more pops that reach the finish
reason-advances-leader = hurries your leading peg
reason-best-chances = keeps the best chance to win

reviewing = Going through the game…
win-chances = Win chances
chart-in-figures = The chart in figures
pop-number = Pop { $number }
pop-of = Pop { $number } of { $total }
pop-heading = Pop
at-the-start = Before the first pop.
previous-pop = Previous pop
next-pop = Next pop
try-from-here = Try it again from here
turning-points = Turning points
swing = { $player }: from { $before } to { $after }
no-mistakes = No slips and no blunders.
slips =
    { $count ->
        [one] { $count } slip
       *[other] { $count } slips
    }
blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
slip = Slip
blunder = Blunder
cost = { $grade }, { $points } points
better-was = Better: { $move }. It { $reason }.
the-pass = pass
the-new-peg = a new peg
the-only-peg = the peg on the track
the-front-peg = the front peg
the-second-peg = the second peg from the front
the-third-peg = the third peg from the front
the-middle-peg = the middle peg
the-back-peg = the back peg
the-finish-peg = the peg in finish hole { $hole }

luck-and-skill = Luck and skill
luck-and-skill-is = Everyone starts with a share of the win; the die adds to it or takes from it, and every weaker move hands some to the others.
in-points = In points of win chance: a win is 100.
at-start = At the start
luck = Luck of the die
own-choices = Own choices
others-choices = Others’ choices
remainder = Margin of error
result = Result
accuracy = Accuracy: { $percent }%

statistics = Statistics
statistics-are = From finished games, without practice games. Accuracy is 100% for the best move every time.
no-players = Finish a game, and your figures appear here.
you = You
bots = Bots
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
wins-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
captures-count =
    { $count ->
        [one] { $count } capture
       *[other] { $count } captures
    }
accuracy-over-time = Accuracy in the last games, oldest first: { $figures }
judging = Working out the accuracy…

the-die = Is the die fair?
from-random = Each pop is drawn as the dome is pressed, from your device’s secure random generator. Every face is exactly as likely, for people and bots alike, and bots never see the pops to come.
from-link = The first pops of this game were set by its link. Later ones are random.
from-real = The pops of this game come from your own die.
ten-without = Ten pops in a row bring no six { $chance } of the time.
fair-range = A fair die gives each face { $least } to { $most } times (the band), 19 times in 20.
longest-wait = Longest wait for a six: { $pops }. After any pop, the chance of such a wait is { $chance }; somewhere in this many pops it is { $somewhere }.

## Problems

storage-blocked = This game is not being saved: the browser blocks storage.
storage-full = This game is not being saved: the storage is full.
setting-not-saved = The browser did not let this setting be saved. It holds until the page is closed.
save-unreadable = A saved game cannot be opened: { $cause }. It is kept as it is.
no-such-game = That game is not on this device. To move a game, use Share in its menu.
no-such-page = The address leads nowhere: there is no page “{ $page }”.
bad-link = The link cannot be opened: { $cause }.
bad-import = Nothing was imported: { $cause }.
some-refused = Refused: { $games }. The first of them: { $cause }.
cannot-start = The game cannot begin: { $cause }.
cannot-go-on = The game cannot go on: { $cause }.
cannot-copy = The browser did not let the link be copied. Copy it from the box.

too-few-colours = at least two colours must play
absent-turn = { $colour } is to pop, but does not play
shared-hole = two pegs stand on one hole ({ $colour }, step { $step })
teams-need-four = two sets (teams) need all four colours
bad-tries = the count of tries must be 1 or 2, and needs the rule threeTries
bad-sixes = sixes in a row are written 6 or 66, and need the rule threeSixes
two-winners = more than one side has all its pegs home
bad-position = a position looks like 0,0,5,26/-/0,3,15,31/- y
peg-count = in the position, { $colour } needs four steps or a dash
bad-step = a step in the position is a number from 0 to 32, not “{ $text }”
bad-turn = the colour to pop is r, b, y or g, not “{ $text }”
unknown-rule = there is no rule “{ $text }”
rules-conflict = the rules { $first } and { $second } exclude each other
seat-count = there must be four seats
unknown-seat = a seat is human, gentle, easy, normal, hard, master or -, not “{ $text }”
seat-mismatch = the seats and the position disagree on whether { $colour } plays
name-too-long = a name may have at most { $limit } characters

no-position = it has no position
unknown-part = it has an unknown part, “{ $text }”
repeated-part = it gives { $part } twice
part-too-long = its part { $part } is too long
bad-die = the dice are digits from 1 to 6, not “{ $text }”
too-many-dice = the dice may set at most { $limit } pops
bad-pace = the pace is slow, normal, fast or instant, not “{ $text }”

not-json = the text is damaged at line { $line }, column { $column }
cut-short = the text is cut short
too-deep = the text is nested more than { $limit } levels deep
not-a-game = it is not a Pyk! game or a link to one
newer-format = it comes from a newer version of Pyk! (format { $format })
missing-field = the field “{ $field }” is missing
bad-field = the field “{ $field }” has a wrong value
unknown-field = it has an unknown field, “{ $field }”
illegal-play = pop { $number } is not a legal move
too-many-pops = a game may have at most { $limit } pops
file-empty = it is empty
too-many-games = it holds more than { $limit } games
too-large = it is larger than { $limit } MB
not-text = it is not a text file
damaged-link = the link is cut short or damaged
file-unreadable = the browser could not read the file
unknown-cause = something in it is wrong
