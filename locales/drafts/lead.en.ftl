## Titles of screens and sheets

title-learn = Learn from your mistakes
title-puzzles = Puzzles
title-ladder = Ladder
title-family = Family table
title-people = People
title-bin = Bin
title-rules = Rules
title-seat = Who plays: { $colour }

## At the table

# The big button under the thumb, which pops the die as the dome does.
pop-pad = Pop!
bots-play = The bots are playing…
# After a long wait in the base.
at-last = At last, a { $die }!
you-won = You won!
played-on = The race goes on, for places.
placed = { $name }: place { $place }!
# Own die. $purpose is a whole sentence, such as “A 6! Pop again.”
enter-for = { $purpose } What did the die show?
# A button that opens a seat in a game, for a screen reader.
change-player = Change who plays
deleted-elsewhere = This game was deleted in another tab.
keep-or-leave = Keep this game?
keep-playing = Keep it
let-it-go = Let it go
try-once-more = Try again
# A menu item: the position in words, the die's fairness, sharing and saving.
about-this-game = More about this game

## Said once, when it first matters. One short line each.

tip-six-enters = Only a 6 brings a peg out.
tip-one-or-six-enters = A 1 or a 6 brings a peg out.
tip-pop-again = After a 6 you pop again.
tip-capture = Land on another’s peg, and it goes back to its base.
tip-exact-finish = The finish needs an exact count.
tip-may-pass = You may pass, if no move is good.
no-more-tips = No more tips
offer-auto-move = When just one peg can move, shall it go by itself?
yes = Yes

## Problems

no-such-date = There are no puzzles for “{ $date }”: that is no date. Write one like 2027-01-31.
language-missing = That language could not be fetched. Try again when you are online.
cannot-think = The stronger bots and the coach could not be started. Your game is saved. Try again, or reload the page.
