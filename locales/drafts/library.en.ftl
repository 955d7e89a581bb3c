## My games

# Marks a game of which another version is also in the list.
games-copy = Copy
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

# Follows the message “imported”.
import-diverged = Played differently elsewhere, so kept as copies: { $games }.
import-not-kept = Kept: { $kept }. Not kept: { $games }, because { $cause }.
import-full = the storage is full
import-blocked = the browser blocks storage
import-make-room = To make room, delete games and empty the bin.
import-extras = People, rules and puzzles are up to date.
import-extras-not-kept = People, rules and puzzles were not all kept, because { $cause }.
import-local-address = That address works only on the device where the game was played. Use Share in the game’s menu there, and paste that link.

link-earlier = This is an earlier moment of a game that you have. Your own copy is still in My games, and the game counts once.
link-diverged = This game went differently from your copy of it. Both are in My games, and the game counts once.
link-later = Your copy of this game has been brought up to date.

## Statistics

statistics-others = Other people
# $games is such as “12 games”.
statistics-accuracy = Accuracy: { $percent }% (judged: { $games })
# How often someone finished in a place. $place is 1 to 4.
statistics-place = Place { $place }: { $games }
# Unfolds the numbers behind a chart.
statistics-figures = In figures

dice-too-few = It is too early to tell: there have been only a few pops.
dice-set = A link set the first pops of this game, so they say nothing about the die.
dice-fair = Yes: the pops have fallen as a fair die’s do.
dice-uneven = The pops have fallen unevenly, as even a fair die’s do about one time in 20.
dice-very-uneven = The pops have fallen very unevenly: a fair die does that less than one time in 1,000.
dice-band = A fair die’s bars mostly end inside the blue band.
# Unfolds an explanation.
dice-source = Where the pops come from
dice-counted = Every game counts, finished or not, except practice games and those with your own die.

family-when = Which games
family-today = Today
family-all-time = All time
family-none = Finish a game, and its players appear here. Give them names to tell them apart.
family-none-today = No game has been finished today.
family-rivals = Head to head
family-rivals-are = How often each finished ahead of the other.
