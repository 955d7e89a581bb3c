## First screen

home-seats = Who plays
home-kind = Kind of game
# Opens the other kinds of game and the single rules.
home-more = More
# The usual length of a game. Keep it very short: it stands on a small tile.
home-minutes = { $minutes } min
home-length = How many games
home-one-game = One game
# A series that whoever first has this many wins takes. Keep it short.
home-first-to = First to { $wins }
home-resume-series = Go on with the series
kind-children = Small children
kind-children-is = Quick, with gentle bots and all the helpers on.
# A mix of house rules that the family has not given a name.
kind-mix = Our rules

## Rules sheet

rules-start = A peg on its own start
rules-finish = At the finish
rules-usual-start = Can be captured
rules-usual-finish = Exact count
rules-usual-start-is = The start is a hole like any other.
rules-usual-finish-is = A peg must stop exactly on a free finish hole.
rules-keep-as = Keep these rules under a name
rules-keep = Keep
rules-forget = Forget “{ $name }”

## Seats and people

# A person who plays without a name.
seat-guest = Guest
seat-free = Free seat
seat-race-over = This colour has finished its race.
seat-children = All helpers for everyone in this game
# The bots' names, from the weakest. Change one only if it means something unfortunate.
bot-gentle-name = Mimi
bot-easy-name = Bobo
bot-normal-name = Robi
bot-hard-name = Turbo
bot-master-name = Astra
people-new = New person
people-none = Add everyone who plays here. Each gets a face, and a place in the family table.
# Opens a person's name, face and helpers.
people-edit = Change: { $name }
people-face = Face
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
people-merged = { $double } and { $kept } are now one person.
people-remove = Remove
people-removed = Removed: { $name }. The games stay.
people-no-name = Type a name first.
people-name-too-long = A name may have at most { $limit } characters.
people-name-taken = The name { $name } is taken. If it is the same person, join the two on the People screen.
people-name-in-use = When this game began, the name { $name } was someone else’s. Play it as a guest, or begin a new game.
people-too-many = At most { $limit } people can be remembered. Remove someone first.
rules-too-many = At most { $limit } sets of rules can be kept. Forget one first.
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

## Results

results-you-won = You won!
results-you-champion = You won the series!
results-champion = { $name } won the series!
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
# The next bot on the ladder.
results-next-opponent = Next: { $name }
# Awards. Each stands under a face in a very narrow column, so use short words.
award-comeback = Great comeback
award-most-captures = Most captures: { $count }
award-longest-wait = Longest wait for a 6
award-most-captured = Most often sent back
award-most-sixes = Most sixes: { $count }
award-never-captured = Never sent back
award-first-home = First peg home
award-sixes-in-a-row = Sixes in a row: { $count }
award-longest-journey = Longest journey
award-took-part = A good sport
