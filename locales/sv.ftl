### Pyk! in Swedish: model-made, and not checked by a native speaker. en.ftl has the comments.

## Figures and lists

decimal = { $whole },{ $tenths }
percentage = { $number }{"\u00A0"}%
pair = { $first } och { $second }
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Tryck på kupolen och få dina pjäser i mål, med familjen eller mot botar. Fungerar utan internet.
boot-needs-javascript = Pyk! behöver JavaScript. Slå på det och ladda om sidan.
boot-too-old = Webbläsaren är för gammal för Pyk! eller har WebAssembly avstängt. Spelet kräver Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } eller senare.
boot-not-loaded = Pyk! gick inte att ladda. Dina sparade spel finns kvar. Kontrollera anslutningen.
boot-stopped = Pyk! har stannat på grund av ett eget fel. Dina sparade spel finns kvar. Ladda om för att spela vidare.
boot-reload = Ladda om
boot-copy = Kopiera detaljerna
boot-copied = Kopierat

## The words of the game

red = Röd
blue = Blå
yellow = Gul
green = Grön
red-peg = en röd pjäs
blue-peg = en blå pjäs
yellow-peg = en gul pjäs
green-peg = en grön pjäs

pops = { $count } slag
steps = { $count } steg
pegs-home =
    { $count ->
        [one] { $count } pjäs i mål
       *[other] { $count } pjäser i mål
    }
games = { $count } spel
wins-count =
    { $count ->
        [one] { $count } vinst
       *[other] { $count } vinster
    }
captures-count =
    { $count ->
        [one] { $count } knuff
       *[other] { $count } knuffar
    }

person = Person
level-gentle = Snäll
level-easy = Lätt
level-normal = Medel
level-hard = Svår
level-master = Mästare
nobody = Tom plats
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

title-learn = Lär av dina misstag
title-puzzles = Kluringar
title-ladder = Stegen
title-household = Familj
title-family = Familjetabell
title-people = Personer
title-bin = Papperskorg
title-rules = Regler
title-seat = Vem spelar: { $colour }
menu = Meny
close = Stäng
first-screen = Pyk! Startsida
about-this-game = Mer om spelet

update = Uppdatera
update-waits = En ny version är klar. Dina spel finns kvar.
ready-offline = Går nu att spela utan internet.
install = Installera
install-on-ios = Tryck på Dela i Safari och sedan ”Lägg till på hemskärmen”.
install-keeps = Safari kan radera spelen efter en vecka utan besök. Den installerade appen behåller dem.
install-title = Behåll dina spel
install-on-mac = Välj Arkiv i Safari och sedan ”Lägg till i Dock”.
install-copy = Kopiera mina spel
install-copied = Kopierat
install-bring = Öppna appen och välj ”Klistra in mina spel”.
install-paste = Klistra in mina spel
install-later = Senare

## The first screen

tagline = Tryck på kupolen och kom först i mål.
play = Spela
new-game = Nytt spel
continue-game = Fortsätt
players = Spelare
home-seats = Vilka spelar?
home-against-bots = Mot bottar
home-together = Vi som är här
home-how-many = Hur många är ni?
home-board = Platserna
home-kind = Typ av spel
home-more = Fler regler
home-minutes = { $minutes } min
home-resume-series = Fortsätt serien
home-last-game = Förra spelets resultat
kind-children = Små barn
kind-children-is = Snabbt spel med snälla botar och en enkel skärm för alla.
kind-mix = Våra regler

## Seats and people

name = Namn
seat-free = Ledig plats
seat-race-over = Den här färgen har redan gått i mål.
seat-too-many-changes = Ett spel kan ha högst { $limit } platsbyten.
change-player = Byt spelare

people-new = Ny person
people-edit = Namn och ansikte: { $name }
people-face = Ansikte
people-little = Liten spelare
people-little-is = En enkel skärm för ett barn som inte kan läsa än.
people-add = Lägg till
people-sit = Slå dig ner
people-done = Klar
people-cancel = Avbryt
people-helpers = Hjälp
people-always-hint = Visa alltid tipset
people-always-hint-is = Det bästa draget markeras åt dig.
people-merge = Samma person som…
people-merge-is = Bådas spel går till den du väljer.
people-merge-ask = Är { $double } och { $kept } samma person?
people-have-met = De har varit med i samma spel.
people-is-namesake = Namnet { $name } finns redan här. Är det samma person?
people-same = Ja, samma
people-another = Någon annan
people-needs-another = Namnet { $name } är upptaget. Lägg till något som skiljer dem åt, till exempel en initial.
people-split = Skilj åt igen: { $name }
people-merged = { $double } och { $kept } är nu en och samma person.
people-remove = Ta bort
people-removed = { $name } har tagits bort. Spelen finns kvar.
people-no-name = Skriv ett namn först.
people-name-too-long = Ett namn får ha högst { $limit } tecken.
people-name-taken = Namnet { $name } är upptaget. Är det samma person kan du slå ihop dem under Personer.
people-too-many = Högst { $limit } personer kan sparas. Ta bort någon först.

face-fox = Räv
face-frog = Groda
face-rabbit = Kanin
face-bear = Björn
face-cat = Katt
face-lion = Lejon
face-pig = Gris
face-owl = Uggla
face-panda = Panda
face-dog = Hund
face-mouse = Mus
face-dragon = Drake

## Rules. Each name is followed by what it means.

house-rules = Husregler
classic = Klassiskt
classic-is = Reglerna i kartongen. Man får alltid stå över.
trouble = Trouble
trouble-is = Kan du flytta, så måste du.
chinczyk = Polskt
chinczyk-is = Du måste flytta och får tre försök att gå ut.
finnish = Finskt
finnish-is = Du måste flytta och får tre försök. En pjäs på sin egen start är en mina.
quick = Snabbt
quick-is = Bara två pjäser tävlar, och en börjar på start. Även en etta tar ut en pjäs, målet kräver inget exakt tal och du måste flytta.
german = Tyskt
german-is = Du måste flytta, gå ut på en sexa och lämna starten fri. Du får tre försök att gå ut.
ludo = Ludo
ludo-is = Du måste flytta, starten är fredad, en knuff ger ett slag till och tredje sexan räknas inte.

teams = Lag
teams-is = Röd och gul mot blå och grön. Laget måste få alla åtta pjäser i mål.
must-move = Flyttvång
must-move-is = Du får inte stå över när en pjäs kan flytta.
must-capture = Knufftvång
must-capture-is = Kan du knuffa, så måste du.
enter-on-one = Ut på en etta
enter-on-one-is = En etta tar också ut en pjäs, men ger inget extra slag.
three-tries = Tre försök
three-tries-is = Utan pjäs på banan får du tre slag på dig att kunna flytta.
no-jump = Inga hopp i målet
no-jump-is = I målet får en pjäs inte gå förbi en annan.
head-start = Flygande start
head-start-is = Alla börjar med en pjäs på starten.
two-pegs = Två pjäser
two-pegs-is = Två av allas pjäser börjar i mål, så bara två tävlar.
safe-start = Fredad start
safe-start-is = En pjäs på sin egen start är fredad: ingen får stanna där.
mine-start = Mina på starten
mine-start-is = Stannar du på en pjäs som står på sin egen start, åker din egen hem.
bounce = Studs i målet
bounce-is = Steg förbi ruta 4 går bakåt och måste sluta på en annan ledig målruta.
generous = Lätt målgång
generous-is = Ett för högt slag går till den innersta lediga målrutan.
must-enter = Måste gå ut
must-enter-is = Kan en pjäs gå ut, så måste den.
clear-start = Lämna starten
clear-start-is = Så länge en pjäs väntar i boet måste pjäsen på starten flytta, om den kan.
capture-again = Knuffa och slå igen
capture-again-is = En knuff ger ett slag till.
three-sixes = Tre sexor
three-sixes-is = Tredje sexan i rad räknas inte, och turen går vidare.

own-die = Använd en riktig tärning
own-die-is = Slå med en riktig tärning och ange varje slag, även botarnas.
rules-start = En pjäs på sin egen start
rules-finish = Vid målet
rules-usual-start = Kan knuffas
rules-usual-finish = Exakt slag
rules-usual-start-is = Starten är en ruta som alla andra.
rules-usual-finish-is = En pjäs måste stanna exakt på en ledig målruta.
rules-keep-as = Spara reglerna under ett namn
rules-keep = Spara
rules-forget = Glöm ”{ $name }”
rules-name-taken = Andra regler är redan sparade som ”{ $name }”. Välj ett annat namn eller glöm dem först.
rules-name-built-in = ”{ $name }” är namnet på en inbyggd typ av spel. Välj ett annat.
rules-too-many = Högst { $limit } regeluppsättningar kan sparas. Glöm en först.

## At the table

game = Spel
board = Spelplanen
pop = Slå tärningen
hurry = Skynda på botarna
die-shows = Tärningen visar { $die }
undo = Ångra
redo = Gör om
hint = Tips
pass = Stå över
last-moves = Senaste dragen
dice-are-set = Slagen är förbestämda
practice = Övning
series-stands = Serie { $score }
pop-pad = Slå!
chance = { $chance } chans
to-win = {" "}chans

your-turn = Din tur!
your-turn-named = { $name }, din tur!
turn-of = Nu spelar { $name }
pop-again = En sexa! Slå igen.
pop-again-for-capture = En knuff! Slå igen.
try-again = Försök { $number } av 3.
who-begins = Vem börjar? Högsta slaget.
opening-tie = Lika! De som slog högst slår igen.
begins = { $name } börjar
popped = { $name } slog { $die }.
you-popped = Du slog { $die }.
pick-a-peg = Välj en pjäs.
popped-and = { $name } slog { $die }: { $outcome }.
tap-to-hurry = Tryck för att skynda på
enter-the-pop = { $name }: vad visade tärningen?
tap-to-confirm = { $move }? Tryck igen för att bekräfta.
watching = Spelet är öppet i en annan flik.
play-here = Spela här
undone = Draget är ångrat.
redone = Draget är gjort igen.
bots-play = Botarna spelar…
at-last = Äntligen en { $die }:a!
enter-for = { $purpose } Vad visade tärningen?
played-on = Loppet fortsätter om placeringarna.
placed = { $name }: plats { $place }!
last-round = Sista rundan
last-round-cancel = Ångra sista rundan
last-round-begins = Sista rundan! Den som kommit längst vinner.
last-round-cancelled = Spelet fortsätter till slutet.
time-is-up = Det var sista rundan.

deleted-elsewhere = Spelet togs bort i en annan flik.
keep-or-leave = Behålla spelet?
keep-playing = Behåll
let-it-go = Släng det
try-once-more = Försök igen

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Gå ut
move-by = Flytta { $holes }
move-front = Främsta
move-second = Andra
move-middle = Mittersta
move-third = Tredje
move-back = Bakersta
move-to-hole = Till ruta { $hole }
capture = Knuffa
capture-peg = Knuffa { $peg }
into-finish = I mål
onto-mine = På minan

## What a pop came to: the $outcome of popped-and, and a line of the log

came-out = gick ut
moved = flyttade { $count } steg
moved-in-finish = flyttade till målruta { $hole }
captured = knuffade { $peg }
reached-finish = gick i mål
hit-mine = gick på en mina, tillbaka till boet
passed = stod över
waited = stod över, väntar med flit
no-move = inget drag, { $reason }
void-six = tredje sexan i rad räknas inte

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = det krävs en sexa
needs-one-or-six = det krävs en etta eller sexa
needs-exact-count = slaget måste gå jämnt ut
own-peg-in-way = en egen pjäs står i vägen
peg-is-safe = pjäsen där är fredad
no-jumping = inga hopp i målet
bounce-refused = studsen måste sluta på en annan ledig målruta
partner-in-way = lagkamratens pjäs står i vägen
no-room-ahead = ingen ledig ruta framför

peg-cannot-move = Den pjäsen kan inte flytta: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = du får inte stå över.
duty-to-capture = du måste knuffa.
duty-to-enter = en pjäs måste lämna boet.
duty-to-clear = pjäsen på starten måste flytta.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Bara en sexa tar ut en pjäs.
tip-aim = Gå ett varv och få dina pjäser i mål först.
tip-pop-again = Efter en sexa slår du igen.
tip-capture = Stanna på någon annans pjäs, så åker den hem till boet.
tip-sent-back = Din pjäs blev knuffad och börjar om från boet.
tip-exact-finish = För att gå i mål krävs exakt slag.
tip-may-pass = Du får stå över om inget drag är bra.
offer-auto-move = Ska ditt enda drag göras av sig självt?
yes = Ja
no = Nej

## Hints

hint-is = Bäst: { $move }. { $reason }
better-was = Bättre: { $move }. { $reason }

the-pass = att stå över
the-new-peg = en ny pjäs
the-only-peg = pjäsen på banan
the-front-peg = den främsta pjäsen
the-second-peg = andra pjäsen framifrån
the-third-peg = tredje pjäsen framifrån
the-middle-peg = den mittersta pjäsen
the-back-peg = den bakersta pjäsen
the-finish-peg = pjäsen på målruta { $hole }

reason-only-move = Det är det enda draget.
reason-wins = Då vinner du.
reason-captures = Du knuffar { $peg } { $steps } bakåt.
reason-avoids-mine = Annars går du på en mina ({ $player }).
reason-safer = Då knuffar { $player } på { $with } av 6 slag, annars { $without }.
reason-risks-less = Då kostar en knuff dig { $steps }, inte { $without }.
reason-reaches-finish = I målet kan inget slag knuffa den.
reason-enters = En pjäs kommer ut på bara { $pops } av 6 slag.
reason-hunts = Du når { $peg } på { $with } av 6 slag, annars { $without }.
reason-avoids-start = Annars står du { $steps } efter en start ({ $player }).
reason-lurks = Du lurar { $steps } före en start ({ $player }).
reason-keeps-away = Annars är { $player } bara { $steps } bakom dig.
reason-closes-in = Då är { $player } bara { $steps } framför dig.
reason-eases-finish = Då når du målet på { $with } av 6 slag, annars { $without }.
reason-clears-start = Starten blir fri: ut på { $pops } av 6 slag.
reason-makes-room = Den går { $steps } in och ger plats.
reason-advances-leader = Då är det { $steps } till målet, inte { $without }.
reason-gains = Du vinner { $steps }, annars inget.
reason-best-chances = Det ger störst chans att vinna.

## The board for a screen reader

from-base = från boet
from-step = från ruta { $step }
from-finish-hole = från målruta { $hole }
to-step = { $from } till ruta { $step }
to-finish-hole = { $from } till målruta { $hole }
step = ruta { $step }
finish-hole = målruta { $hole }

position = Ställningen i ord
position-legend = Varje färg räknar sina egna rutor: 1 är starten och 28 den sista före målet.
in-base = { $pegs } i boet
as-seen-by = { $place } (för { $colour }: { $step })

## Results

won = { $name } vann!
you-won = Du vann!
standings = Resultat
rematch = Returmatch
review = Analys
save-file = Spara fil
share = Dela
results-you-champion = Du vann serien!
results-champion = { $name } vann serien!
results-you-led = Du kom först!
results-led = Första plats: { $name }
results-tied = Delad förstaplats!
results-time-up = Sista rundan avgjorde placeringarna.
results-no-win = Avbrutet mot botar, så det räknas inte som en vinst.
results-so-close = Så nära! Bara { $count } steg kvar.
results-pegs-short =
    { $count ->
        [one] Bara { $count } pjäs kvar att få i mål.
       *[other] { $count } pjäser kvar att få i mål.
    }
results-place = Plats { $place }
results-tonight = Vinster i dag
results-series = Serie: först till { $wins }
results-play-on = Spela vidare
results-next-game = Nästa spel
results-new-series = Ny serie
results-best-of-three = Bäst av tre?
results-done = Klar
results-next-opponent = Nästa: { $name }

award-comeback = Stor comeback
award-most-captures = Flest knuffar
award-longest-wait = Längst väntan på sexa
award-most-captured = Mest knuffad
award-most-sixes = Flest sexor
award-never-captured = Aldrig knuffad
award-first-home = Första pjäs i mål
award-sixes-in-a-row = Sexor i rad
award-longest-journey = Längsta resan
award-took-part = God kamrat

## How to play

how-to-play = Så spelar man
help-out = Slå och gå ut
help-opening = Först slår alla en gång, och den som slår högst börjar.
help-opening-of-sides = Först slår varje lag en gång, och det som slår högst börjar.
help-dome = Tryck på kupolen så hoppar tärningen.
help-own-die = Slå med en riktig tärning och tryck på sidan som kom upp.
help-six = En sexa tar ut en pjäs från boet till starten, rutan med pilen. En sexa ger också ett slag till.

help-race = Spring ett varv
help-race-is = Flytta en pjäs medsols så många steg som tärningen visar. Alla rutor räknas, men du får inte stanna på en egen pjäs.
help-partner-blocks = Du får inte heller stanna på din lagkamrats pjäs.
help-pick = Välj en pjäs genom att trycka på den, dra den till sin ring eller trycka på dess knapp.
help-may-pass = Du får alltid stå över.
help-may-still-pass = Du får ändå stå över när ingen regel tvingar fram ett drag.

help-capture = Knuffa hem dem
help-capture-is = Stanna på en motståndares pjäs, så åker den tillbaka till sitt bo.
help-no-safe-hole = Ingen ruta på banan är fredad.
help-capture-comes-last = Reglerna om att gå ut och lämna starten går före en knuff.

help-finish = Gå i mål
help-lap = Efter ett varv svänger pjäsen in i ditt mål, där ingen kommer åt den.
help-exact = Slaget måste gå jämnt ut till en ledig målruta.
help-jumping = I målet får pjäserna gå vidare och hoppa över varandra.
help-moving-on = I målet får pjäserna gå vidare.
help-win = Den som först får alla sina pjäser i mål vinner.
help-places = De andra kan sedan spela vidare om placeringarna.

keys = Tangenter
key-space = Mellanslag
key-pick = Välj ett drag, från den bakersta pjäsen
key-own-die = Ange vad den riktiga tärningen visar
key-read = Läs upp ställningen
key-list = Den här listan

## Settings

settings = Inställningar
language = Språk
theme = Tema
theme-device = Som enheten
theme-light = Ljust
theme-dark = Mörkt
pace = Tempo
pace-slow = Lugnt
pace-normal = Vanligt
pace-fast = Snabbt
pace-instant = Direkt
sound = Ljud
mute = Stäng av ljudet
unmute = Sätt på ljudet
vibration = Vibration
confirm = Bekräfta varje drag
confirm-is = Första trycket visar draget, det andra gör det.
table = Plattan på bordet
table-is = Vänder kort, text och knappar mot varje spelare.
live-chances = Vinstchanser under spelet
live-chances-is = Visar varje spelares chans att vinna medan ni spelar.
auto-move = Gör mitt enda drag
auto-move-is = När bara en pjäs kan flytta går den av sig själv.
tips-setting = Råd till nybörjare
tips-setting-is = Förklarar varje regel en gång, när den först behövs.

## The review of a game

review-undecided = Ingen har vunnit än.
review-cut-short = Sista rundan avslutade spelet.
review-won-against-dice = Du vann, fast tärningen var emot dig.
review-won-playing-well = Du vann, och du spelade bra.
review-won-despite-mistakes = Tärningen var snäll: du vann trots dina misstag.
review-won-with-luck = Du vann, med tärningen på din sida.
review-won = Spelet blev ditt.
review-unlucky-but-better = Tärningen var emot dig; du spelade bättre än vinnaren.
review-unlucky-playing-well = Du spelade bra, men tärningen var emot dig.
review-lost-by-choices = Dina val kostade dig mer än tärningen.
review-unlucky-with-mistakes = Du gjorde misstag, men tärningen kostade dig mer.
review-unlucky = Tärningen var emot dig.
review-lost = Det gick inte den här gången.
review-led-at-the-end = Du ledde när sista rundan tog slut.
review-level-at-the-end = Du delade ledningen när sista rundan tog slut.
review-behind-at-the-end = Sista rundan avslutade spelet innan du hann i kapp.
review-learn = Lär av dina misstag
review-best-move = Bästa draget
review-no-best-move = Inget drag stack ut.
review-lesson = En lärdom
review-nothing-to-judge = Det fanns inget eget val att bedöma.
review-dice-kind = Tur med tärningen
review-dice-even = Varken tur eller otur
review-dice-unkind = Otur med tärningen
review-timing-kind = Tur när det gällde
review-timing-unkind = Otur när det gällde
review-dice-counted = Sexor: { $sixes } (oftast { $usual }). Knuffar: { $captures } för, { $captured } emot.
review-place-chances = Chanser till nästa plats
review-moments = Viktiga ögonblick
review-previous-moment = Föregående viktiga ögonblick
review-next-moment = Nästa viktiga ögonblick
review-turning-point = Vändpunkt
review-sat-down = { $colour }: nu spelar { $player }
review-placed = Plats { $place }: { $player }
review-ask-again = Försök igen

reviewing = Går igenom spelet…
win-chances = Vinstchanser
chart-in-figures = Diagrammet i siffror
pop-number = Slag { $number }
pop-of = Slag { $number } av { $total }
pop-heading = Slag
at-the-start = Före första slaget.
previous-pop = Föregående slag
next-pop = Nästa slag
try-from-here = Spela om härifrån
swing = { $player }: från { $before } till { $after }
no-mistakes = Inga missar och inga tabbar.
slip = Miss
blunder = Tabbe
cost = { $grade }, { $points } poäng

luck-and-skill = Tur och skicklighet
luck-and-skill-is = Alla börjar med en del av vinsten. Tärningen ökar eller minskar den, och varje svagare drag ger bort lite till de andra.
in-points = Vinstchans i poäng: en vinst är 100.
at-start = I början
luck = Tur med tärningen
own-choices = Egna val
others-choices = Andras val
remainder = Felmarginal
result = Resultat
accuracy = Träffsäkerhet: { $percent }{"\u00A0"}%
verdict-shaky = Osäkra val
verdict-mixed = Blandade val
verdict-good = Bra val
verdict-excellent = Utmärkta val
helped-by-hints = Drag med tips: { $count }
helped-by-undo = Ångrade drag: { $count }
helped-by-both = Drag med tips eller ångra: { $count }
helped-untold = Tips eller ångra användes
too-few-choices = Valen var för få

## Learning from mistakes, and puzzles

learn-number = Misstag { $number } av { $total }
learn-find-better = I spelet valdes: { $move }. Hitta ett bättre drag.
learn-come-back = De du missade kommer tillbaka i morgon, bland kluringarna.
quiz-find-best = Vilket drag är bäst?
quiz-right = Rätt!
quiz-as-good = Rätt! Det är lika bra som det bästa.
quiz-better = Bättre, och det finns ett bästa.
quiz-wrong = Inte det här.
quiz-next = Nästa
quiz-chances = Chanser
quiz-was-right = rätt
quiz-was-wrong = fel
quiz-is-open = obesvarad
quiz-score = { $right } av { $total } rätt

puzzles-number = Kluring { $number } av { $total }
puzzles-from-your-game = Från ett av dina spel
puzzles-extra = Extra kluring { $number }
puzzles-fetching = Hämtar kluringarna…
puzzles-more = Fler kluringar
puzzles-today = Dagens kluringar
puzzles-tomorrow = I morgon kommer fem nya.
today-answered = { $count } av { $total } besvarade
today-mistakes = misstag som väntar: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } dag i rad
       *[other] { $count } dagar i rad
    }
puzzles-missing = Kluringarna gick inte att hämta. Kontrollera anslutningen.
puzzles-copied = Ditt resultat är kopierat. Klistra in det i ett meddelande.
puzzles-cannot-copy = Webbläsaren lät inte resultatet kopieras. Här är det: { $result }
no-such-date = Det finns inga kluringar för ”{ $date }”: det är inget datum. Skriv det som 2027-01-31.

## The ladder and the rating

ladder-is = Vinn två gånger före boten, så klättrar du ett steg.
ladder-topped = Du har besegrat allihop!
ladder-climber = Vems stege
ladder-won = Besegrad
ladder-skip = Hoppa hit
ladder-locked = Inte öppen än
ladder-score = { $wins }–{ $losses }
ladder-rating = Hur bra du spelar
ladder-rating-how = Hur räknas det ut?
ladder-rating-is = Det är dina drag som räknas, inte tärningen. Drag med tips och ångrade drag räknas inte, och inte heller spel med färre än 10 val.
ladder-no-rating = Spela klart ett spel och se vilken bot du liknar mest.
ladder-not-yet-rated = Inget spel räknas än.
ladder-last-unrated = Ditt senaste spel räknas inte. { $why }.
ladder-below = På väg mot { $level }
ladder-at = Nivå: { $level }
ladder-between = Mellan { $weaker } och { $stronger }
ladder-given-away =
    { $games ->
        [one] I ditt senaste spel gav du bort { $points } poäng av din vinstchans.
       *[other] I dina senaste { $games } spel gav du i snitt bort { $points } poäng av din vinstchans.
    }
ladder-over-time = Din nivå efter varje spel, från det äldsta: { $levels }
debrief-better = { $verdict }, bättre än i dina senaste spel.
debrief-as-usual = { $verdict }, som i dina senaste spel.
debrief-worse = { $verdict }; dina senaste spel var bättre.
debrief-new-level = Ny nivå: { $level }!
debrief-unrated = Inte bedömt. { $why }.

## My games

my-games = Mina spel
in-progress = Pågående
finished = Avslutade
unreadable = Går inte att öppna
no-games = Inga spel än.
looking = Läser dina spel…
show-more = Visa fler
with-hints = Med tips
with-undo = Med ångrade drag
delete = Ta bort
deleted = Spelet är borttaget.
deleted-several = Borttagna spel: { $games }.
restore = Återställ
games-copy = Kopia
games-results = Resultat
games-seat-changed = Spelare byttes
games-restored = Återställda spel: { $games }.
games-not-restored = Det spelet finns inte längre i papperskorgen.
games-none-to-export = Det finns inga spel att exportera än.
games-exported = Spel i filen: { $games }.
games-exported-none = Det finns inga spel än. Filen innehåller bara personer, regler och kluringar.
games-left-out = Utelämnade, eftersom de inte går att öppna: { $games }. Spara vart och ett från listan.

bin-keeps = Borttagna spel ligger kvar här i { $days } dagar.
bin-is-empty = Papperskorgen är tom.
bin-days-left =
    { $count ->
        [one] { $count } dag kvar
       *[other] { $count } dagar kvar
    }
bin-empty = Töm papperskorgen
bin-ask = Ta bort spelen för gott? De går inte att återställa.
bin-yes = Ta bort för gott
bin-no = Behåll dem
games-not-deleted = Spelet togs inte bort, eftersom { $cause }.
games-stay-in-bin = Allt kunde inte hämtas tillbaka, eftersom { $cause }. Resten ligger kvar i papperskorgen.

export-all = Exportera alla
import = Importera
import-file = Från en fil
paste-link = Eller klistra in länken till ett spel
open-link = Importera länken
imported = Nya spel: { $added }. Uppdaterade: { $updated }. Fanns redan: { $known }.
import-diverged = Spelade annorlunda på annat håll och sparade som kopior: { $games }.
import-not-kept = Sparade: { $kept }. Inte sparade: { $games }, eftersom { $cause }.
import-full = lagringen är full
import-blocked = webbläsaren blockerar lagringen
import-make-room = Gör plats genom att ta bort spel och tömma papperskorgen.
import-extras = Personer, regler och kluringar är uppdaterade.
import-extras-not-kept = Alla personer, regler och kluringar sparades inte, eftersom { $cause }.
import-extras-left-out = Utelämnade personer, regler och kluringar: { $count }. De går inte att läsa, är över gränsen eller finns redan under ett annat namn.
import-too-much = Inga kluringar eller misstag lästes in: filen har fler än { $limit } av samma slag.
import-local-address = Den adressen fungerar bara på enheten där spelet spelades. Välj Dela i spelets meny där och klistra in den länken.
link-earlier = Det här är ett tidigare läge i ett spel som du har. Din egen kopia finns kvar i Mina spel, och spelet räknas en gång.
link-diverged = Spelet gick annorlunda än i din kopia. Båda finns i Mina spel, och spelet räknas en gång.
link-later = Din kopia av spelet har uppdaterats.

share-game = Dela spelet
share-is = Länken innehåller hela spelet. Öppna den på en annan enhet för att fortsätta eller se det igen.
link = Länk
copy-link = Kopiera länk
invite = Bjud in
invite-seat = Bjud in någon på en annan enhet
invite-is = Låt dem skanna den här, eller skicka länken.
invite-code = Inbjudan som QR-kod
invite-hints = Tillåt tips och vinstchanser
invite-reactions = Visa reaktioner
invite-more = Länk och bord
invite-renew = Ny länk, utan åskådarna
invite-end = Stäng bordet för alla
invite-end-question = Stänga för alla? Varje enhet behåller spelet.
invite-end-yes = Stäng bordet
invite-leave = Spela klart bara på den här enheten
invite-leave-question = Lämna bordet? Dina drag når inte längre de andra.
invite-leave-yes = Lämna
invite-none = Det här spelet spelas bara på den här enheten. Tryck på en plats för att bjuda in någon.
join = Gå med
join-title = Inbjudan
join-invites = { $name } bjuder in dig att spela
join-as = Du spelar som { $name }
chair-open = Ledig plats
chair-here = På den här enheten
chair-there = På en annan enhet
chair-stood-in = En bot hoppar in
chair-fill = Sätt in en bot
chair-mine = Det är jag
remote-table = Bordet
remote-watchers = Tittar på: { $names }
remote-connecting = Ansluter…
remote-own-turn = Din tur
remote-awaits = Nu spelar { $name }
remote-seat-open = Väntar på en gäst
remote-not-sent = Inte skickat än
remote-asked = Frågat. Väntar på de andra.
remote-asking = Du får din plats när någon vid bordet öppnar spelet.
remote-invited = En plats är ledig.
remote-watching = Alla platser är tagna, så du tittar på.
remote-overdue = { $name } har inte spelat på en minut.
remote-stand-in = Låt en bot spela
remote-stood-in = En bot spelar åt dig.
remote-take-back = Jag är tillbaka
remote-undo-asked = { $name } vill ångra ett drag.
remote-take-over-asked = Spelar { $name } på en ny enhet nu?
remote-yes = Ja
remote-no = Nej
reaction-laugh = Haha!
reaction-oh-no = Å nej!
reaction-applause = Snyggt spelat!
remote-cut-off = Spel mellan enheter kunde inte laddas. Kontrollera nätverket, och uppdatera Pyk! om det erbjuds.
remote-unsent = Inte skickat än. { $cause }
remote-unreachable = Inget relä går att nå. Kontrollera nätverket.
remote-silent = Reläerna svarar inte.
remote-refusing = Reläerna avvisar spelets meddelanden.
remote-limiting = Reläerna tar bara emot några drag i minuten.
remote-clock = Enhetens klocka går fel. Ställ in datum och tid.
remote-outdated = Bordet kräver en nyare version av Pyk! Uppdatera och försök igen.
remote-not-found = Reläerna känner inte till bordet än. Be den som bjöd in dig att öppna spelet.
remote-expired = Inbjudan har gått ut: ingen har öppnat spelet på 30 dagar.
remote-replaced = En annan enhet har tagit över din plats.
remote-shut-out = Bordet har en ny länk. Be om den.
remote-ended = Det här bordet är stängt.
remote-damaged = Det sparade bordet är skadat eller från en nyare version.
remote-link-cut = Inbjudan är avklippt. Be om hela länken.
remote-link-altered = Inbjudan har ändrats på vägen. Be om länken igen.
remote-unknown = Den här enheten känner inte till bordet. Öppna länken i inbjudan.
remote-taken-back = Draget ångrades, som ni kom överens om.
remote-overruled = En inhoppare eller en annan enhet hann före, så de senaste dragen här gäller inte.
remote-undo-declined = De andra sa nej, så draget står kvar.
remote-take-over-declined = Bordet gick inte med på att lämna över platsen.
remote-seat-taken = Någon annan tog platsen först. Du kan titta på.
remote-seat-elsewhere = Den platsen spelas på en annan enhet.
remote-hints-off = Tips är avstängda vid det här bordet. Den som bjöd in kan tillåta dem för alla.
remote-no-seat = Det kräver en egen plats vid bordet.
remote-not-inviter = Bara den som bjöd in kan göra det.
remote-too-large = Spelet eller länken är för lång för att skickas.
remote-not-now = Det går inte nu: spelet har gått vidare eller spelas någon annanstans.
remote-renewed = Länken är ny. Den gamla släpper inte in någon längre.
remote-outgrown = Spelet har blivit för långt för att skickas.
remote-left = Spelet fortsätter bara på den här enheten.
relays = Reläer
relays-are = De förmedlar dragen i spel som du bjuder in till. En adress per rad; lämna tomt för de vanliga.
relays-check = Kontrollera reläerna
relays-bad = { $address } är inte en adress som wss://relay.example.org.
relays-forbidden = Sidan får inte använda { $address }. En sida på localhost använder reläer på localhost, och andra sidor externa wss:-adresser.
relays-too-many = Ett bord kan ha högst sex reläer.
relay-working = Fungerar
relay-unreachable = Går inte att nå
relay-silent = Svarar inte
relay-refusing = Avvisar meddelandena
relay-limiting = Tar få meddelanden i minuten
link-copied = Länken är kopierad.
picture-saved = Bilden är hämtad och spelets länk kopierad.
picture-saved-alone = Bilden är hämtad. Webbläsaren tillät inte att länken kopierades.

## Statistics and the family table

statistics = Statistik
statistics-are = Från avslutade spel, utan övningar. Träffsäkerheten är 100{"\u00A0"}% om varje drag är det bästa.
no-players = Spela klart ett spel, så syns dina siffror här.
bots = Botar
accuracy-over-time = Träffsäkerhet i de senaste spelen, äldst först: { $figures }
judging = Bedömer dragen…
statistics-others = Andra personer
statistics-visitor = { $name } (på besök)
statistics-accuracy = Träffsäkerhet: { $percent }{"\u00A0"}% (bedömt: { $games })
statistics-place = Plats { $place }: { $games }
statistics-figures = I siffror

the-die = Är tärningen rättvis?
from-random = Varje slag lottas när kupolen trycks ned, av din enhets säkra slumpgenerator. Alla sidor är precis lika troliga, för både människor och botar, och botarna ser aldrig kommande slag.
from-link = Spelets första slag bestämdes av länken. De senare är slumpade.
from-real = Slagen i det här spelet kommer från en riktig tärning.
ten-without = Tio slag i rad blir utan sexa i { $chance } av fallen.
fair-range = En rättvis tärning ger varje sida { $least } till { $most } gånger (bandet), i 19 fall av 20.
longest-wait = Längsta väntan på en sexa: { $pops }. Efter ett visst slag är chansen till en sådan väntan { $chance }; någonstans bland så här många slag är den { $somewhere }.
dice-too-few = Det är för tidigt att säga: det har bara blivit några slag.
dice-set = En länk bestämde spelets första slag, så de säger inget om tärningen.
dice-fair = Ja: slagen har fallit som med en rättvis tärning.
dice-uneven = Slagen har fallit ojämnt, vilket även en rättvis tärning gör ungefär en gång av 20.
dice-very-uneven = Slagen har fallit mycket ojämnt: en rättvis tärning gör så mindre än en gång av tusen.
dice-band = En rättvis tärnings staplar slutar oftast inom det blå bandet.
dice-source = Varifrån slagen kommer
dice-counted = Alla spel räknas, även oavslutade, utom övningar och spel med riktig tärning.

family-when = Vilka spel
family-today = I dag
family-all-time = Alla
family-none = Spela klart ett spel, så syns spelarna här. Ge dem namn för att skilja dem åt.
family-none-today = Inget spel har avslutats i dag.
family-rivals = Inbördes möten
family-rivals-are = Hur ofta var och en kom före den andra.

## Problems

storage-blocked = Spelet sparas inte: webbläsaren blockerar lagringen.
storage-full = Spelet sparas inte: lagringen är full.
setting-not-saved = Webbläsaren lät inte inställningen sparas. Den gäller tills sidan stängs.
save-unreadable = Ett sparat spel går inte att öppna: { $cause }. Det lämnas orört.
no-such-game = Det spelet finns inte på den här enheten. Flytta ett spel med Dela i dess meny.
game-in-bin = Det spelet ligger i papperskorgen.
no-such-page = Adressen leder ingenstans: sidan ”{ $page }” finns inte.
bad-link = Länken går inte att öppna: { $cause }.
bad-import = Inget importerades: { $cause }.
some-refused = Avvisade: { $games }. Det första av dem: { $cause }.
cannot-start = Spelet kan inte börja: { $cause }.
cannot-go-on = Spelet kan inte fortsätta: { $cause }.
cannot-copy = Webbläsaren lät inte länken kopieras. Kopiera den från rutan.
language-missing = Språket gick inte att hämta. Försök igen när du har internet.
cannot-think = De starkare botarna och tränaren gick inte att starta. Spelet är sparat. Försök igen eller ladda om sidan.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = minst två färger måste spela
absent-turn = { $colour } ska slå men är inte med
shared-hole = två pjäser står på samma ruta ({ $colour }, ruta { $step })
teams-need-four = lagspel (teams) kräver alla fyra färgerna
bad-tries = antalet försök är 1 eller 2 och kräver regeln threeTries
bad-sixes = sexor i rad skrivs 6 eller 66 och kräver regeln threeSixes
two-winners = mer än en sida har alla pjäser i mål
bad-position = en ställning ser ut så här: 0,0,5,26/-/0,3,15,31/- y
peg-count = { $colour } behöver fyra rutor eller ett streck i ställningen
bad-step = en ruta i ställningen är ett tal från 0 till 32, inte ”{ $text }”
bad-turn = färgen som ska slå är r, b, y eller g, inte ”{ $text }”
unknown-rule = regeln ”{ $text }” finns inte
rules-conflict = reglerna { $first } och { $second } utesluter varandra
seat-count = det måste finnas fyra platser (seats)
unknown-seat = en plats är human, gentle, easy, normal, hard, master eller -, inte ”{ $text }”
seat-mismatch = platserna och ställningen är oense om ifall { $colour } spelar
name-too-long = ett namn får ha högst { $limit } tecken

no-position = ställningen (position) saknas
unknown-part = den har en okänd del, ”{ $text }”
repeated-part = { $part } står två gånger
part-too-long = delen { $part } är för lång
bad-die = slagen (dice) är siffror från 1 till 6, inte ”{ $text }”
too-many-dice = högst { $limit } slag kan bestämmas
bad-pace = tempot (pace) är slow, normal, fast eller instant, inte ”{ $text }”

not-json = texten är skadad på rad { $line }, kolumn { $column }
cut-short = texten är avklippt
bad-encoding = den är sparad som { $encoding } och måste sparas som UTF-8
extras-too-large = personerna, reglerna och problemen tar mer än { $megabytes } MB
too-many-seat-changes = spelarna byts mer än { $limit } gånger
not-a-game = det är varken ett Pyk!-spel eller en länk till ett
newer-format = det kommer från en nyare version av Pyk! (format { $format })
missing-field = fältet ”{ $field }” saknas
bad-field = fältet ”{ $field }” har ett felaktigt värde
unknown-field = det har ett okänt fält, ”{ $field }”
illegal-play = slag { $number } är inte ett tillåtet drag
too-many-pops = ett spel får ha högst { $limit } slag
file-empty = det är tomt
too-many-games = det innehåller fler än { $limit } spel
too-large = det är större än { $limit } MB
not-text = det är ingen textfil
damaged-link = länken är avklippt eller skadad
file-unreadable = webbläsaren kunde inte läsa filen
