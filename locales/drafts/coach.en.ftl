## Review

# Each is the one sentence that tells a person why their game went as it did. Claim no more.
review-undecided = Nobody has won yet.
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
review-learn = Learn from your mistakes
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

## Learning from mistakes, and puzzles

learn-number = Mistake { $number } of { $total }
# $move is a peg ("the front peg") or "pass".
learn-find-better = Played in the game: { $move }. Find a better move.
learn-come-back = Those that you missed come back tomorrow, among the puzzles.
quiz-find-best = What is the best move?
quiz-right = Right!
quiz-as-good = Right! That is as good as the best.
quiz-wrong = Not this one.
quiz-next = Next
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
puzzles-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
puzzles-missing = The puzzles could not be fetched. Check the connection.
puzzles-not-saved = The browser did not let this answer be saved. It holds until the page is closed.
puzzles-copied = Your result is copied. Paste it into a message.
puzzles-cannot-copy = The browser did not let your result be copied. Here it is: { $result }

## Ladder

ladder-is = Beat each bot in turn, one against one. Win twice before it does, and you go up a step.
ladder-topped = You have beaten them all!
ladder-climber = Whose ladder
# $bot is a name that must not be inflected: "Play: Bobo" will do.
ladder-play = Play against { $bot }
ladder-won = Beaten
ladder-locked = Not yet open
# The person's wins, then the bot's.
ladder-score = { $wins } : { $losses }
ladder-rating = How well you play
ladder-rating-how = How is this worked out?
ladder-rating-is = It goes by your moves, not by the dice. Moves with a hint or an undo do not count, nor do games with fewer than 10 choices.
ladder-no-rating = Finish a game, and see which bot you play like.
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
