### Pyk! in English. Every other language has the same messages; docs/languages.md says how to edit them.
###
### To "pop" is to roll the die under the dome. A $name or $player is anybody's name, or else a colour:
### never give it a case ending or a gendered verb.

## Figures and lists

# A number with one decimal.
decimal = { $whole }.{ $tenths }
# $number may be "52", "52.4" or "<1".
percentage = { $number }%
# Two partners.
pair = { $first } and { $second }
# A label before anything: "Ola: passed".
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Pop the dome and race your pegs home, with family or against bots. Works offline.
boot-needs-javascript = Pyk! needs JavaScript. Please turn it on and reload.
boot-too-old = This browser is too old for Pyk!, or has WebAssembly turned off. The game needs Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.
boot-not-loaded = Pyk! could not load. Your saved games are safe. Check the connection.
boot-stopped = Pyk! has stopped because of a fault of its own. Your saved games are safe. Reload to play on.
boot-reload = Reload
boot-copy = Copy the details
boot-copied = Copied

## The words of the game

red = Red
blue = Blue
yellow = Yellow
green = Green
# These four are the object of "capture": the $peg of capture-peg, captured and reason-captures.
red-peg = a red peg
blue-peg = a blue peg
yellow-peg = a yellow peg
green-peg = a green peg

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

person = Person
# The five levels, from the weakest. Gentle is for small children.
level-gentle = Gentle
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-master = Master
nobody = Nobody
# The bots' names, from the weakest. Change one only if it means something unfortunate.
bot-gentle-name = Mimi
bot-gentle-second = Lulu
bot-gentle-third = Fifi
bot-gentle-fourth = Nunu
bot-easy-name = Bobo
bot-easy-second = Dodo
bot-easy-third = Kiko
bot-easy-fourth = Momo
bot-normal-name = Robi
bot-normal-second = Zuzu
bot-normal-third = Tiko
bot-normal-fourth = Nela
bot-hard-name = Turbo
bot-hard-second = Volta
bot-hard-third = Nitro
bot-hard-fourth = Laser
bot-master-name = Astra
bot-master-second = Vega
bot-master-third = Orion
bot-master-fourth = Nova

## Titles and the menu

title-learn = Learn from your mistakes
title-puzzles = Puzzles
title-ladder = Ladder
# The one place for the family table, the people, the statistics and the stored games. One short word.
title-household = Family
title-family = Family table
title-people = People
title-bin = Bin
title-rules = Rules
title-seat = Who plays: { $colour }
menu = Menu
close = Close
# The logo, for a screen reader.
first-screen = Pyk! First screen
# A menu item: the position in words, the die's fairness, sharing and saving.
about-this-game = More about this game

update = Update
update-waits = A new version is ready. Your games stay.
ready-offline = Ready to play offline.
install = Install
# Use the words of Safari's own menu.
install-on-ios = In Safari, tap Share, then “Add to Home Screen”.
install-keeps = Safari may clear a site’s games after a week without a visit. The installed app keeps them.
install-title = Keep your games safe
install-on-mac = In Safari, choose File, then “Add to Dock”.
install-copy = Copy my games
install-copied = Copied
install-bring = Open the app and choose “Paste my games”.
install-paste = Paste my games
install-later = Later

## The first screen

# Also the title of the first screen's tab.
tagline = Pop the dome, race home.
play = Play
new-game = New game
continue-game = Continue
players = Players
home-seats = Who plays?
# An answer to “Who plays?”. Three stand side by side on a phone.
home-against-bots = Against bots
# Several people at this one device.
home-together = Together here
home-how-many = How many of you?
# For a screen reader: the board with a seat at each corner.
home-board = The seats
home-kind = Kind of game
# Opens the other kinds of game and the single rules.
home-more = More rules
# The usual length of a game. Keep it very short: it stands on a small tile.
home-minutes = { $minutes } min
home-resume-series = Go on with the series
home-last-game = Results of the last game
kind-children = Small children
kind-children-is = Quick, with gentle bots and a simple screen for everyone.
# A mix of house rules that the family has not given a name.
kind-mix = Our rules

## Seats and people

name = Name
seat-free = Free seat
seat-race-over = This colour has finished its race.
seat-too-many-changes = A game can have at most { $limit } changes of seat.
# A button that opens a seat in a game, for a screen reader.
change-player = Change who plays

people-new = New person
# Opens a person's name, face and helpers.
people-edit = Name and face: { $name }
people-face = Face
# A switch on a person who is a small child.
people-little = Little one
people-little-is = A simple screen for a child who cannot read yet.
people-add = Add
people-sit = Sit down
people-done = Done
people-cancel = Cancel
people-helpers = Helpers
people-always-hint = Always show the hint
people-always-hint-is = The best move is marked for you.
# Followed by the other people's faces. Choosing one makes the two one person.
people-merge = The same person as…
people-merge-is = The games of both go to the one you choose.
people-merge-ask = Are { $double } and { $kept } one person?
people-have-met = They have played in the same game.
people-is-namesake = This name is known here: { $name }. Is it the same person?
people-same = Yes, the same
people-another = Someone else
people-needs-another = The name { $name } is taken. Add something that tells the two apart, such as an initial.
people-split = Separate again: { $name }
people-merged = { $double } and { $kept } are now one person.
people-remove = Remove
people-removed = Removed: { $name }. The games stay.
people-no-name = Type a name first.
people-name-too-long = A name may have at most { $limit } characters.
people-name-taken = The name { $name } is taken. If it is the same person, join the two on the People screen.
people-too-many = At most { $limit } people can be remembered. Remove someone first.

face-fox = Fox
face-frog = Frog
face-rabbit = Rabbit
face-bear = Bear
face-cat = Cat
face-lion = Lion
face-pig = Pig
face-owl = Owl
face-panda = Panda
face-dog = Dog
face-mouse = Mouse
face-dragon = Dragon

## Rules. Each name is followed by what it means.

house-rules = House rules
# The names of these sets of rules stand on narrow tiles. A name must not read as a choice of language.
classic = Classic
classic-is = The rules in the box. You may always pass.
trouble = Trouble
trouble-is = If you can move, you must.
# The Polish relative of this game.
chinczyk = Chińczyk
chinczyk-is = You must move, and get three tries to come out.
finnish = Finnish student
finnish-is = You must move, and get three tries to come out. A peg on its own start is a mine.
quick = Quick
quick-is = Only two pegs race, and one begins on the start. A 1 also brings a peg out, the finish needs no exact count, and you must move.
german = German
german-is = You must move, come out on a 6 and clear your start. You get three tries to come out.
ludo = Ludo
ludo-is = You must move, starts are safe, a capture gives another pop, and a third 6 does not count.

# Each side plays two colours.
teams = Teams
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
two-pegs = Two pegs
two-pegs-is = Two of everyone’s pegs begin in the finish, so only two race.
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

own-die = Use a real die
own-die-is = Roll a real die and enter each pop, for the bots too.
rules-start = A peg on its own start
rules-finish = At the finish
rules-usual-start = Can be captured
rules-usual-finish = Exact count
rules-usual-start-is = The start is a hole like any other.
rules-usual-finish-is = A peg must stop exactly on a free finish hole.
rules-keep-as = Keep these rules under a name
rules-keep = Keep
rules-forget = Forget “{ $name }”
rules-name-taken = Other rules are kept as “{ $name }”. Pick another name, or forget those first.
rules-name-built-in = “{ $name }” is the name of a built-in kind of game. Pick another.
rules-too-many = At most { $limit } sets of rules can be kept. Forget one first.

## At the table

game = Game
board = The board
# The dome, for a screen reader.
pop = Pop the die
hurry = Hurry the bots
die-shows = The die shows { $die }
undo = Undo
redo = Redo
hint = Hint
# A button: leave this pop unused.
pass = Pass
last-moves = Last moves
# A practice link has fixed the first pops.
dice-are-set = The dice are set
practice = Practice
# The wins so far, such as 1–0.
series-stands = Series { $score }
# The big button under the thumb, which pops the die as the dome does.
pop-pad = Pop!
# $chance is a percentage.
chance = { $chance } to win
# Follows a percentage, for a screen reader.
to-win = {" "}to win

your-turn = Your turn!
your-turn-named = { $name }, your turn!
turn-of = Now playing: { $name }
pop-again = A 6! Pop again.
pop-again-for-capture = A capture! Pop again.
# Under the rule "Three tries". $number is 2 or 3.
try-again = Try { $number } of 3.
who-begins = Who begins? The highest pop.
opening-tie = A tie! Those tied pop again.
# After the opening pops.
begins = First to play: { $name }
popped = { $name } popped a { $die }.
you-popped = You popped a { $die }.
pick-a-peg = Pick a peg.
# $outcome is such as "captured a red peg".
popped-and = { $name } popped a { $die }: { $outcome }.
tap-to-hurry = Tap to hurry
enter-the-pop = { $name }: what did your die show?
# $move is a move's button, such as "Capture".
tap-to-confirm = { $move }? Tap again to confirm.
watching = This game is open in another tab.
play-here = Play here
undone = Move taken back.
redone = Move played again.
bots-play = The bots are playing…
# After a long wait in the base.
at-last = At last, a { $die }!
# With a real die. $purpose is a whole sentence, such as “A 6! Pop again.”
enter-for = { $purpose } What did the die show?
played-on = The race goes on, for places.
placed = { $name }: place { $place }!
# Ends the game once everyone has had as many turns. Whoever is furthest wins.
last-round = Last round
last-round-cancel = No last round after all
last-round-begins = Last round! Whoever is furthest wins.
last-round-cancelled = The game goes on to the end.
time-is-up = That was the last round.

deleted-elsewhere = This game was deleted in another tab.
keep-or-leave = Keep this game?
keep-playing = Keep it
let-it-go = Let it go
try-once-more = Try again

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Come out
# Forward by this many holes.
move-by = Move { $holes }
# On a narrow button: which peg, counted from the front.
move-front = Front peg
move-second = Second peg
move-middle = Middle peg
move-third = Third peg
move-back = Back peg
# A move inside the finish.
move-to-hole = To hole { $hole }
capture = Capture
# The button in full, for a screen reader.
capture-peg = Capture { $peg }
# The peg goes into the finish.
into-finish = Finish
onto-mine = Hit a mine

## What a pop came to: the $outcome of popped-and, and a line of the log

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
# A bot's pass, which might otherwise look like a fault.
waited = passed, waiting on purpose
no-move = no move, { $reason }
void-six = the third 6 in a row does not count

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = needs a 6
needs-one-or-six = needs a 1 or a 6
needs-exact-count = needs an exact count
own-peg-in-way = own peg in the way
peg-is-safe = the peg there is safe
no-jumping = no jumping in the finish
bounce-refused = the bounce must end on another free finish hole
partner-in-way = partner’s peg in the way
no-room-ahead = no free hole ahead

peg-cannot-move = That peg cannot move: { $reason }.
# $rule is a rule's name, and $duty one of the four sentences below.
forced-by = { $rule }: { $duty }
duty-to-move = you cannot pass.
duty-to-capture = you have to take that peg.
duty-to-enter = a peg has to leave the base.
duty-to-clear = the peg on your start has to move on.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Only a 6 brings a peg out.
tip-aim = Race round, and be first to get all your pegs home.
tip-pop-again = After a 6 you pop again.
tip-capture = Land on another’s peg, and it goes back to its base.
tip-sent-back = Your peg was hit, so it starts again from your base.
tip-exact-finish = The finish needs an exact count.
tip-may-pass = You may pass, if no move is good.
offer-auto-move = Shall your only move play itself?
yes = Yes
no = No

## Hints

# $move is one of the-pass to the-finish-peg, and $reason one of the reason- messages.
# Together they should fill two lines on a phone at most.
hint-is = Best: { $move }. { $reason }
better-was = Better: { $move }. { $reason }

# A move, named by the peg as one sees it. The front peg is the nearest to the finish.
the-pass = pass
the-new-peg = a new peg
the-only-peg = the peg on the track
the-front-peg = the front peg
the-second-peg = the second peg from the front
the-third-peg = the third peg from the front
the-middle-peg = the middle peg
the-back-peg = the back peg
the-finish-peg = the peg in finish hole { $hole }

reason-only-move = It is the only move.
reason-wins = It wins the game.
# In these, $steps is the message "steps", and $player an opponent.
reason-captures = It sends { $peg } back { $steps }.
reason-avoids-mine = Otherwise you land on a mine ({ $player }).
# $with is a count after the better move, and $without the same after the other one.
reason-safer = Then { $with } of { $player }’s 6 pops would hit you; otherwise { $without }.
reason-risks-less = Then a hit costs you { $steps }, not { $without }.
reason-reaches-finish = In the finish no pop can hit it.
reason-enters = A peg comes out on only { $pops } of 6 pops.
reason-hunts = Then you hit { $peg } with { $with } of 6 pops; otherwise { $without }.
reason-avoids-start = Otherwise you are { $steps } past { $player }’s start.
reason-lurks = You wait to hit, { $steps } before { $player }’s start.
reason-keeps-away = Otherwise { $player } is only { $steps } behind you.
reason-closes-in = Then { $player } is only { $steps } ahead of you.
reason-eases-finish = Then you get home with { $with } of 6 pops; otherwise { $without }.
reason-clears-start = It frees the start, to come out on { $pops } of 6 pops.
reason-makes-room = It goes { $steps } deeper, to make room.
reason-advances-leader = Then the finish is { $steps } away, not { $without }.
reason-gains = You gain { $steps }, and otherwise none.
reason-best-chances = It keeps the best chance to win.

## The board for a screen reader

from-base = from base
from-step = from step { $step }
from-finish-hole = from finish hole { $hole }
# $from is one of the three messages above.
to-step = { $from } to step { $step }
to-finish-hole = { $from } to finish hole { $hole }
step = step { $step }
finish-hole = finish hole { $hole }

position = The position in words
position-legend = Each colour counts its own steps: 1 is its start, 28 the last hole before its finish.
in-base = { $pegs } in base
# $place as its owner counts, and then as the colour to pop counts: "step 1 (for Red: 15)".
as-seen-by = { $place } (for { $colour }: { $step })

## Results

# $name may be two partners: "Ola and Jan".
won = { $name } won!
you-won = You won!
standings = Standings
rematch = Rematch
# A button that opens the analysis of the game.
review = Review
save-file = Save file
share = Share
results-you-champion = You won the series!
results-champion = { $name } won the series!
results-you-led = You came first!
results-led = First place: { $name }
results-tied = First place is shared!
results-time-up = The last round settled the places.
results-no-win = Stopped early against bots, so it counts as no win.
# Said to whoever lost, when their pegs had only a few holes left to go.
results-so-close =
    { $count ->
        [one] So close! Just { $count } step to go.
       *[other] So close! Just { $count } steps to go.
    }
# Said to whoever lost.
results-pegs-short =
    { $count ->
        [one] Only { $count } peg left to bring home.
       *[other] { $count } pegs left to bring home.
    }
results-place = Place { $place }
# Says what the stars beside the faces count.
results-tonight = Wins today
results-series = Series: first to { $wins }
# The others race on for second and third place.
results-play-on = Play on
results-next-game = Next game
results-new-series = New series
# Offers a series to two wins, with the game just played as its first. Two short lines.
results-best-of-three = Best of three?
# Leaves the podium.
results-done = Done
# The next bot on the ladder.
results-next-opponent = Next: { $name }

# Awards. Each stands under a face in a very narrow column, so use short words.
award-comeback = Great comeback
award-most-captures = Most captures
award-longest-wait = Longest wait for a 6
award-most-captured = Most often sent back
award-most-sixes = Most sixes
award-never-captured = Never sent back
award-first-home = First peg home
award-sixes-in-a-row = Sixes in a row
award-longest-journey = Longest journey
award-took-part = A good sport

## How to play

how-to-play = How to play
help-out = Pop and come out
help-opening = To begin, everyone pops once, and the highest goes first.
help-opening-of-sides = To begin, each side pops once, and the higher goes first.
help-dome = Press the dome to pop the die.
help-own-die = Roll a real die, then tap the face that it shows.
help-six = A 6 brings a peg from your base onto your start, the hole with the arrow. A 6 also gives another pop.

help-race = Race round
help-race-is = Move one peg clockwise by the number popped. Every hole counts, but you cannot stop on your own peg.
help-partner-blocks = Nor can you stop on your partner’s peg.
help-pick = To pick a peg, tap it, drag it to its ring, or press its button.
help-may-pass = You may always pass.
help-may-still-pass = You may still pass whenever no rule forces a move.

help-capture = Send them back
help-capture-is = Stop on an opponent’s peg, and it goes back to its base.
help-no-safe-hole = No hole of the track is safe.
help-capture-comes-last = The rules about coming out and clearing the start go before a capture.

help-finish = Get home
help-lap = After one lap a peg turns into your finish, where nobody can reach it.
help-exact = A peg needs the exact count to a free finish hole.
help-jumping = Pegs in the finish may move on, and may jump over each other.
help-moving-on = Pegs in the finish may move on.
help-win = Be the first with all your pegs in the finish, and you win.
help-places = The others may then play on for places.

keys = Keys
key-space = Space
key-pick = Pick a move, from the rearmost peg on
key-own-die = Enter the pop of a real die
key-read = Read out the position
key-list = This list

## Settings

settings = Settings
language = Language
theme = Theme
# Light or dark, as the device is set.
theme-device = Match device
theme-light = Light
theme-dark = Dark
# How quickly moves are shown.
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
# For a tablet that lies flat among the players.
table = Tablet on the table
table-is = Turns each seat’s card, prompt and Pass toward that seat.
live-chances = Live win chances
live-chances-is = Shows each player’s chance to win during a game.
auto-move = Play my only move
auto-move-is = When just one peg can move, it goes by itself.
tips-setting = Tips for new players
tips-setting-is = Explains each rule once, when it first matters.

## The review of a game

# Each is the one sentence that tells a person why their game went as it did. Claim no more.
review-undecided = Nobody has won yet.
review-cut-short = The last round ended the game.
review-won-against-dice = You won, although the dice were against you.
review-won-playing-well = You won, and you played well.
review-won-despite-mistakes = The dice were kind: you won in spite of your mistakes.
review-won-with-luck = You won, with the dice on your side.
review-won = The game was yours.
review-unlucky-but-better = The dice were against you; you played better than the winner.
review-unlucky-playing-well = You played well, but the dice were against you.
review-lost-by-choices = Your choices cost you more than the dice did.
review-unlucky-with-mistakes = You made mistakes, but the dice cost you more.
review-unlucky = The dice were against you.
review-lost = Not your game this time.
review-led-at-the-end = You were in the lead when the last round ended.
review-level-at-the-end = You shared the lead when the last round ended.
review-behind-at-the-end = The last round ended the game before you could catch up.
review-learn = Learn from your mistakes
# The three cards: the finest move that the player found, their mistake to learn from, and their luck.
review-best-move = Best move
review-no-best-move = No move stood out.
review-lesson = One lesson
review-nothing-to-judge = There was no choice of your own to judge.
review-dice-kind = Lucky dice
review-dice-even = Even dice
review-dice-unkind = Unlucky dice
review-timing-kind = Lucky timing
review-timing-unkind = Unlucky timing
# $captures are the pegs that the player sent back, and $captured their own that were.
review-dice-counted = Sixes: { $sixes } (usually { $usual }). Captures: { $captures } for, { $captured } against.
# The title of the chart, once somebody has won and the others play on.
review-place-chances = Chances for the next place
# The pops that are worth a look: mistakes and turning points.
review-moments = Key moments
review-previous-moment = Previous key moment
review-next-moment = Next key moment
review-turning-point = Turning point
# Someone, or a bot, takes over a colour in the middle of a game.
review-sat-down = { $colour }: now played by { $player }
review-placed = Place { $place }: { $player }
review-ask-again = Try again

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
# $before and $after are chances to win.
swing = { $player }: from { $before } to { $after }
no-mistakes = No slips and no blunders.
# A small mistake. A blunder is a large one.
slip = Slip
blunder = Blunder
# $grade is slip or blunder, and $points a number with one decimal.
cost = { $grade }, { $points } points

luck-and-skill = Luck and skill
luck-and-skill-is = Everyone starts with a share of the win; the die adds to it or takes from it, and every weaker move hands some to the others.
in-points = In points of win chance: a win is 100.
at-start = At the start
luck = Luck of the die
own-choices = Own choices
others-choices = Others’ choices
# What the other lines of the sum leave unexplained.
remainder = Margin of error
result = Result
# How near someone's moves came to the best ones.
accuracy = Accuracy: { $percent }%
# The same in words, from the worst.
verdict-shaky = Shaky choices
verdict-mixed = Mixed choices
verdict-good = Good choices
verdict-excellent = Excellent choices
# These five are also the $why of a game that is not rated.
helped-by-hints = Moves with a hint: { $count }
helped-by-undo = Moves after an undo: { $count }
helped-by-both = Moves with a hint or an undo: { $count }
helped-untold = Hints or undo were used
too-few-choices = There were too few choices

## Learning from mistakes, and puzzles

learn-number = Mistake { $number } of { $total }
# $move is a peg ("the front peg") or "pass".
learn-find-better = Played in the game: { $move }. Find a better move.
learn-come-back = Those that you missed come back tomorrow, among the puzzles.
quiz-find-best = What is the best move?
quiz-right = Right!
quiz-as-good = Right! That is as good as the best.
# The answer beats the move that was played in the game.
quiz-better = Better, and there is a best.
quiz-wrong = Not this one.
quiz-next = Next
# A button that shows the chance to win after each move.
quiz-chances = Chances
# Said of a puzzle, for screen readers.
quiz-was-right = right
quiz-was-wrong = wrong
quiz-is-open = not answered
quiz-score = { $right } of { $total } right

puzzles-number = Puzzle { $number } of { $total }
puzzles-from-your-game = From one of your games
puzzles-extra = Extra puzzle { $number }
puzzles-fetching = Fetching the puzzles…
puzzles-more = More puzzles
puzzles-today = Today’s puzzles
puzzles-tomorrow = Five new ones come tomorrow.
# For screen readers, after “Today’s puzzles”.
today-answered = { $count } of { $total } answered
today-mistakes = mistakes waiting: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
puzzles-missing = The puzzles could not be fetched. Check the connection.
puzzles-copied = Your result is copied. Paste it into a message.
puzzles-cannot-copy = The browser did not let your result be copied. Here it is: { $result }
no-such-date = There are no puzzles for “{ $date }”: that is no date. Write one like 2027-01-31.

## The ladder and the rating

ladder-is = Win twice before the bot does, and you go up a step.
ladder-topped = You have beaten them all!
ladder-climber = Whose ladder
ladder-won = Beaten
# On the rung of the bot that the person already plays as well as.
ladder-skip = Skip here
ladder-locked = Not yet open
# The person's wins, then the bot's.
ladder-score = { $wins } : { $losses }
ladder-rating = How well you play
ladder-rating-how = How is this worked out?
ladder-rating-is = It goes by your moves, not by the dice. Moves with a hint or an undo do not count, nor do games with fewer than 10 choices.
ladder-no-rating = Finish a game, and see which bot you play like.
ladder-not-yet-rated = No game counts yet.
ladder-last-unrated = Your last game does not count. { $why }.
# Each $level is the name of a bot's level: Gentle, Easy, Normal, Hard or Master.
ladder-below = On the way to { $level }
ladder-at = Level: { $level }
ladder-between = Between { $weaker } and { $stronger }
ladder-given-away =
    { $games ->
        [one] In your last game you gave away { $points } points of your chance to win.
       *[other] In your last { $games } games you gave away { $points } points of your chance to win, on average.
    }
ladder-over-time = Your level after each game, from the oldest: { $levels }
# One short line on the podium. $verdict is one of the verdict- messages, such as “Good choices”.
debrief-better = { $verdict }, better than in your recent games.
debrief-as-usual = { $verdict }, as in your recent games.
debrief-worse = { $verdict }; your recent games were better.
debrief-new-level = New level: { $level }!
debrief-unrated = Not rated. { $why }.

## My games

my-games = My games
# Headings over games.
in-progress = In progress
finished = Finished
unreadable = Cannot be opened
no-games = No games yet.
looking = Reading your games…
show-more = Show more
# Marks on a game in the list.
with-hints = With hints
with-undo = With undo
delete = Delete
deleted = Game deleted.
deleted-several = Games deleted: { $games }.
restore = Bring it back
# Marks a game of which another version is also in the list.
games-copy = Copy
# A button that leads to a finished game’s podium.
games-results = Results
# Marks a game in which someone left or joined.
games-seat-changed = Players changed
games-restored = Games brought back: { $games }.
games-not-restored = That game is no longer in the bin.
games-none-to-export = There are no games to export yet.
games-exported = Games in the file: { $games }.
games-exported-none = There are no games yet. The file holds only your people, rules and puzzles.
games-left-out = Left out, as they cannot be opened: { $games }. Save each from the list.

bin-keeps = Deleted games wait here for { $days } days.
bin-is-empty = The bin is empty.
bin-days-left =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
# A button.
bin-empty = Empty the bin
bin-ask = Delete these games for good? They cannot be brought back.
bin-yes = Delete for good
bin-no = Keep them
games-not-deleted = The game was not deleted, because { $cause }.
games-stay-in-bin = Not everything was brought back, because { $cause }. The rest is still in the bin.

export-all = Export all
import = Import
import-file = From a file
paste-link = Or paste a game’s link
open-link = Import the link
# Three counts of games.
imported = New games: { $added }. Brought up to date: { $updated }. Already here: { $known }.
# Follows the message “imported”.
import-diverged = Played differently elsewhere, so kept as copies: { $games }.
import-not-kept = Kept: { $kept }. Not kept: { $games }, because { $cause }.
import-full = the storage is full
import-blocked = the browser blocks storage
import-make-room = To make room, delete games and empty the bin.
import-extras = People, rules and puzzles are up to date.
import-extras-not-kept = People, rules and puzzles were not all kept, because { $cause }.
import-extras-left-out = People, rules and puzzles left out: { $count }. They cannot be read, are over the limit, or are here under another name.
import-too-much = No puzzles or mistakes were taken in: the file has more than { $limit } of one kind.
import-local-address = That address works only on the device where the game was played. Use Share in the game’s menu there, and paste that link.
link-earlier = This is an earlier moment of a game that you have. Your own copy is still in My games, and the game counts once.
link-diverged = This game went differently from your copy of it. Both are in My games, and the game counts once.
link-later = Your copy of this game has been brought up to date.

share-game = Share this game
share-is = This link holds the whole game. Open it on another device to continue or replay it.
link = Link
copy-link = Copy link
# Play across devices. A relay is a server that passes the moves on.
invite = Invite
invite-seat = Invite someone on another device
invite-is = Let them scan this, or send them the link.
invite-code = The invitation as a QR code
invite-hints = Allow hints and win chances
invite-reactions = Show reactions
invite-more = Link and table
invite-renew = New link, without the watchers
invite-end = End the table for everyone
invite-end-question = End it for everyone? Each device keeps the game.
invite-end-yes = End it
invite-leave = Finish on this device alone
invite-leave-question = Leave the table? Your moves will no longer reach the others.
invite-leave-yes = Leave
invite-none = This game is played on this device alone. Tap a seat to invite someone.
join = Join
join-title = Invitation
join-invites = { $name } invites you to play
join-as = You play as { $name }
chair-open = Open seat
chair-here = On this device
chair-there = On another device
chair-stood-in = A bot stands in
chair-fill = Seat a bot
chair-mine = That is me
remote-table = The table
remote-watchers = Watching: { $names }
remote-connecting = Connecting…
remote-own-turn = Your turn
remote-awaits = { $name } is to play
remote-seat-open = Waiting for a guest
remote-not-sent = Not sent yet
remote-asked = Asked. Waiting for the others.
remote-asking = You get your seat when someone at the table opens the game.
remote-invited = A seat is open.
remote-watching = Every seat is taken, so you are watching.
remote-overdue = { $name } has not played for a minute.
remote-stand-in = Let a bot play
remote-stood-in = A bot is playing for you.
remote-take-back = I am back
remote-undo-asked = { $name } asks to take a move back.
remote-take-over-asked = Is { $name } on a new device now?
remote-yes = Yes
remote-no = No
reaction-laugh = Ha ha!
reaction-oh-no = Oh no!
reaction-applause = Well played!
remote-cut-off = Play across devices could not be loaded. Check the network, and update Pyk! if it offers to.
remote-unsent = Not sent yet. { $cause }
remote-unreachable = No relay can be reached. Check the network.
remote-silent = The relays do not answer.
remote-refusing = The relays refuse this game’s messages.
remote-limiting = The relays take only a few moves a minute.
remote-clock = This device’s clock is wrong. Set its date and time.
remote-outdated = This table needs a newer version of Pyk! Update it and try again.
remote-not-found = The relays do not know this table yet. Ask whoever invited you to open the game.
remote-expired = This invitation has expired: nobody has opened the game for 30 days.
remote-replaced = Another device has taken over your seat.
remote-shut-out = This table has a new link. Ask for it.
remote-ended = This table has ended.
remote-damaged = The saved table is damaged or from a newer version.
remote-link-cut = The invitation is cut short. Ask for the whole link.
remote-link-altered = The invitation was altered on its way. Ask for the link again.
remote-unknown = This device does not know that table. Open the invitation’s link.
remote-taken-back = The move was taken back, as agreed.
remote-overruled = A stand-in or another device played first, so the last moves shown here no longer count.
remote-undo-declined = The others said no, so the move stays.
remote-take-over-declined = The table did not agree to hand that seat over.
remote-seat-taken = Someone else took the seat first. You can watch.
remote-seat-elsewhere = That seat is played on another device.
remote-hints-off = Hints are off at this table. Whoever invited can allow them for all.
remote-no-seat = That needs a seat of your own at the table.
remote-not-inviter = Only whoever invited can do that.
remote-too-large = The game or its link is too long to be sent.
remote-not-now = That cannot be done now: the game has moved on, or is played elsewhere.
remote-renewed = The link is new. The old one no longer lets anyone in.
remote-outgrown = The game has grown too long to be sent.
remote-left = The game continues on this device alone.
relays = Relays
relays-are = They carry the moves of games that you invite to. One address a line; leave it empty for the usual ones.
relays-check = Check the relays
relays-bad = { $address } is not an address like wss://relay.example.org.
relays-forbidden = This page may not use { $address }. A page on localhost uses relays on localhost, and any other page uses wss: elsewhere.
relays-too-many = A table can have six relays at most.
relay-working = Works
relay-unreachable = Cannot be reached
relay-silent = Does not answer
relay-refusing = Refuses the messages
relay-limiting = Takes few messages a minute
link-copied = Link copied.
picture-saved = Picture downloaded, and the game’s link copied.
picture-saved-alone = Picture downloaded. The browser did not let the link be copied.

## Statistics and the family table

statistics = Statistics
statistics-are = From finished games, without practice games. Accuracy is 100% for the best move every time.
no-players = Finish a game, and your figures appear here.
bots = Bots
accuracy-over-time = Accuracy in the last games, oldest first: { $figures }
judging = Working out the accuracy…
statistics-others = Other people
# Someone from another device who has typed no name.
statistics-visitor = { $name } (visiting)
# $games is such as “12 games”.
statistics-accuracy = Accuracy: { $percent }% (judged: { $games })
# How often someone finished in a place. $place is 1 to 4.
statistics-place = Place { $place }: { $games }
# Unfolds the numbers behind a chart.
statistics-figures = In figures

the-die = Is the die fair?
from-random = Each pop is drawn as the dome is pressed, from your device’s secure random generator. Every face is exactly as likely, for people and bots alike, and bots never see the pops to come.
from-link = The first pops of this game were set by its link. Later ones are random.
from-real = The pops of this game come from a real die.
# $chance is a percentage.
ten-without = Ten pops in a row bring no six { $chance } of the time.
fair-range = A fair die gives each face { $least } to { $most } times (the band), 19 times in 20.
# $pops is such as "14 pops". $chance and $somewhere are percentages.
longest-wait = Longest wait for a six: { $pops }. After any pop, the chance of such a wait is { $chance }; somewhere in this many pops it is { $somewhere }.
dice-too-few = It is too early to tell: there have been only a few pops.
dice-set = A link set the first pops of this game, so they say nothing about the die.
dice-fair = Yes: the pops have fallen as a fair die’s do.
dice-uneven = The pops have fallen unevenly, as even a fair die’s do about one time in 20.
dice-very-uneven = The pops have fallen very unevenly: a fair die does that less than one time in 1,000.
dice-band = A fair die’s bars mostly end inside the blue band.
# Unfolds an explanation.
dice-source = Where the pops come from
dice-counted = Every game counts, finished or not, except practice games and those with a real die.

family-when = Which games
family-today = Today
family-all-time = All time
family-none = Finish a game, and its players appear here. Give them names to tell them apart.
family-none-today = No game has been finished today.
family-rivals = Head to head
family-rivals-are = How often each finished ahead of the other.

## Problems

storage-blocked = This game is not being saved: the browser blocks storage.
storage-full = This game is not being saved: the storage is full.
setting-not-saved = The browser did not let this setting be saved. It holds until the page is closed.
save-unreadable = A saved game cannot be opened: { $cause }. It is kept as it is.
no-such-game = That game is not on this device. To move a game, use Share in its menu.
game-in-bin = That game is in the bin.
no-such-page = The address leads nowhere: there is no page “{ $page }”.
bad-link = The link cannot be opened: { $cause }.
bad-import = Nothing was imported: { $cause }.
# $games is a count.
some-refused = Refused: { $games }. The first of them: { $cause }.
cannot-start = The game cannot begin: { $cause }.
cannot-go-on = The game cannot go on: { $cause }.
cannot-copy = The browser did not let the link be copied. Copy it from the box.
language-missing = That language could not be fetched. Try again when you are online.
cannot-think = The stronger bots and the coach could not be started. Your game is saved. Try again, or reload the page.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = at least two colours must play
absent-turn = { $colour } is to pop, but does not play
shared-hole = two pegs stand on one hole ({ $colour }, step { $step })
teams-need-four = teams need all four colours
bad-tries = the count of tries must be 1 or 2, and needs the rule threeTries
bad-sixes = sixes in a row are written 6 or 66, and need the rule threeSixes
two-winners = more than one side has all its pegs home
bad-position = a position looks like 0,0,5,26/-/0,3,15,31/- y
peg-count = in the position, { $colour } needs four steps or a dash
# $text is what was written.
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
bad-encoding = it is saved as { $encoding }, and must be saved as UTF-8
extras-too-large = its people, rules and puzzles take more than { $megabytes } MB
too-many-seat-changes = its players change more than { $limit } times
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
