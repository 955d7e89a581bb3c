### Pyk! in German: model-made, and not checked by a native speaker. en.ftl has the comments.

## Figures and lists

decimal = { $whole },{ $tenths }
percentage = { $number }{"\u00A0"}%
pair = { $first } und { $second }
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Drück die Kuppel und bring deine Figuren ins Ziel, mit der Familie oder gegen Bots. Geht auch ohne Internet.
boot-needs-javascript = Pyk! braucht JavaScript. Bitte schalte es ein und lade die Seite neu.
boot-too-old = Dieser Browser ist zu alt für Pyk!, oder WebAssembly ist aus. Das Spiel braucht Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } oder neuer.
boot-not-loaded = Pyk! konnte nicht geladen werden. Deine Spiele sind sicher. Prüfe die Verbindung.
boot-stopped = Pyk! ist wegen eines eigenen Fehlers stehen geblieben. Deine Spiele sind sicher. Lade neu, um weiterzuspielen.
boot-reload = Neu laden
boot-copy = Details kopieren
boot-copied = Kopiert

## The words of the game

red = Rot
blue = Blau
yellow = Gelb
green = Grün
red-peg = eine rote Figur
blue-peg = eine blaue Figur
yellow-peg = eine gelbe Figur
green-peg = eine grüne Figur

pops =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
pegs-home =
    { $count ->
        [one] { $count } Figur im Ziel
       *[other] { $count } Figuren im Ziel
    }
games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
wins-count =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
captures-count =
    { $count ->
        [one] { $count } Figur geschlagen
       *[other] { $count } Figuren geschlagen
    }

person = Person
level-gentle = Sanft
level-easy = Leicht
level-normal = Mittel
level-hard = Stark
level-master = Meister
nobody = Leerer Platz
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

title-learn = Aus Fehlern lernen
title-puzzles = Rätsel
title-ladder = Leiter
title-household = Familie
title-family = Familien{"\u00AD"}tabelle
title-people = Personen
title-bin = Papier{"\u00AD"}korb
title-rules = Regeln
title-seat = Wer spielt: { $colour }
menu = Menü
close = Schließen
first-screen = Pyk! Startseite
about-this-game = Mehr zu diesem Spiel

update = Aktualisieren
update-waits = Eine neue Version ist da. Deine Spiele bleiben.
ready-offline = Jetzt auch ohne Internet spielbar.
install = Installieren
install-on-ios = Tippe in Safari auf Teilen und dann auf „Zum Home-Bildschirm“.
install-keeps = Safari kann die Spiele nach einer Woche ohne Besuch löschen. Die installierte App behält sie.
install-title = Behalte deine Spiele
install-on-mac = Wähle in Safari Ablage und dann „Zum Dock hinzufügen“.
install-copy = Meine Spiele kopieren
install-copied = Kopiert
install-bring = Öffne die App und wähle „Meine Spiele einfügen“.
install-paste = Meine Spiele einfügen
install-later = Später

## The first screen

tagline = Drücken, würfeln, ab ins Ziel.
play = Spielen
new-game = Neues Spiel
continue-game = Fortsetzen
players = Spieler
home-seats = Wer spielt?
home-against-bots = Gegen Bots
home-together = Wir zusammen
home-how-many = Wie viele seid ihr?
home-board = Die Plätze
home-kind = Spielart
home-more = Mehr Regeln
home-minutes = { $minutes } Min.
home-resume-series = Serie fortsetzen
home-last-game = Ergebnis des letzten Spiels
kind-children = Für Kleine
kind-children-is = Schnelles Spiel mit sanften Bots und einfacher Ansicht für alle.
kind-mix = Unsere Regeln

## Seats and people

name = Name
seat-free = Freier Platz
seat-race-over = Diese Farbe ist schon fertig.
seat-too-many-changes = Ein Spiel kann höchstens { $limit } Platzwechsel haben.
change-player = Platz neu besetzen

people-new = Neue Person
people-edit = Name und Gesicht: { $name }
people-face = Gesicht
people-little = Kleines Kind
people-little-is = Eine einfache Ansicht für ein Kind, das noch nicht liest.
people-add = Hinzufügen
people-sit = Platz nehmen
people-done = Fertig
people-cancel = Abbrechen
people-helpers = Hilfen
people-always-hint = Tipp immer zeigen
people-always-hint-is = Der beste Zug wird für dich markiert.
people-merge = Dieselbe Person wie …
people-merge-is = Die Spiele beider gehen an die gewählte Person.
people-merge-ask = Sind { $double } und { $kept } dieselbe Person?
people-have-met = Beide haben im selben Spiel mitgespielt.
people-is-namesake = Den Namen { $name } gibt es hier schon. Ist es dieselbe Person?
people-same = Ja, dieselbe
people-another = Jemand anderes
people-needs-another = Der Name { $name } ist vergeben. Ergänze etwas, das beide unterscheidet, etwa einen Anfangsbuchstaben.
people-split = Wieder trennen: { $name }
people-merged = { $double } und { $kept } sind jetzt eine Person.
people-remove = Entfernen
people-removed = Entfernt: { $name }. Die Spiele bleiben.
people-no-name = Gib zuerst einen Namen ein.
people-name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
people-name-taken = Der Name { $name } ist vergeben. Ist es dieselbe Person, führe beide unter Personen zusammen.
people-too-many = Höchstens { $limit } Personen lassen sich merken. Entferne zuerst jemanden.

face-fox = Fuchs
face-frog = Frosch
face-rabbit = Hase
face-bear = Bär
face-cat = Katze
face-lion = Löwe
face-pig = Schwein
face-owl = Eule
face-panda = Panda
face-dog = Hund
face-mouse = Maus
face-dragon = Drache

## Rules. Each name is followed by what it means.

house-rules = Hausregeln
classic = Klassisch
classic-is = Die Regeln aus der Schachtel. Passen ist immer erlaubt.
trouble = Trouble
trouble-is = Wer ziehen kann, muss ziehen.
chinczyk = Polnische Art
chinczyk-is = Zugzwang und drei Versuche zum Rauskommen.
finnish = Finnische Art
finnish-is = Zugzwang und drei Versuche. Eine Figur auf ihrem Startfeld ist eine Mine.
quick = Schnell
quick-is = Nur zwei Figuren laufen, eine beginnt auf dem Start. Auch eine 1 bringt heraus, das Ziel braucht keine genaue Zahl, und du musst ziehen.
german = Deutsche Art
german-is = Zugzwang, mit einer 6 muss man raus und das Startfeld räumen. Drei Versuche zum Rauskommen.
ludo = Ludo
ludo-is = Zugzwang, Startfelder sind sicher, wer schlägt, würfelt noch einmal, und die dritte 6 verfällt.

teams = Teams
teams-is = Rot und Gelb gegen Blau und Grün. Ein Team braucht alle acht Figuren im Ziel.
must-move = Zugzwang
must-move-is = Wer ziehen kann, darf nicht passen.
must-capture = Schlagzwang
must-capture-is = Wer schlagen kann, muss schlagen.
enter-on-one = Raus mit einer 1
enter-on-one-is = Auch eine 1 bringt eine Figur heraus, ohne weiteren Wurf.
three-tries = Drei Versuche
three-tries-is = Ohne Figur auf der Bahn darfst du bis zu dreimal würfeln.
no-jump = Kein Springen im Ziel
no-jump-is = Im Ziel darf keine Figur eine andere überspringen.
head-start = Fliegender Start
head-start-is = Alle beginnen mit einer Figur auf dem Startfeld.
two-pegs = Zwei Figuren
two-pegs-is = Bei allen stehen zwei Figuren schon im Ziel, also laufen nur zwei.
safe-start = Sicherer Start
safe-start-is = Auf ihrem Startfeld ist eine Figur sicher: Niemand darf dort landen.
mine-start = Mine auf dem Start
mine-start-is = Landest du auf einer Figur auf ihrem Startfeld, muss deine zurück.
bounce = Abprallen im Ziel
bounce-is = Was über Feld 4 hinausgeht, zählt rückwärts und muss auf einem anderen freien Zielfeld enden.
generous = Leichtes Ziel
generous-is = Ein zu hoher Wurf führt auf das letzte freie Zielfeld.
must-enter = Rauspflicht
must-enter-is = Kann eine Figur rauskommen, muss sie es.
clear-start = Startfeld räumen
clear-start-is = Solange eine Figur im Haus wartet, muss die auf dem Startfeld weiter, wenn sie kann.
capture-again = Schlagen und nochmal
capture-again-is = Wer schlägt, würfelt noch einmal.
three-sixes = Drei Sechsen
three-sixes-is = Die dritte 6 in Folge verfällt, und dein Zug ist zu Ende.

own-die = Echten Würfel benutzen
own-die-is = Würfle mit einem echten Würfel und gib jeden Wurf ein, auch für die Bots.
rules-start = Eine Figur auf ihrem Startfeld
rules-finish = Am Ziel
rules-usual-start = Ist schlagbar
rules-usual-finish = Genauer Wurf
rules-usual-start-is = Das Startfeld ist ein Feld wie jedes andere.
rules-usual-finish-is = Eine Figur muss genau auf einem freien Zielfeld landen.
rules-keep-as = Diese Regeln unter einem Namen merken
rules-keep = Merken
rules-forget = „{ $name }“ vergessen
rules-name-taken = Unter „{ $name }“ sind schon andere Regeln gemerkt. Wähle einen anderen Namen oder vergiss sie zuerst.
rules-name-built-in = „{ $name }“ heißt schon eine eingebaute Spielart. Wähle einen anderen Namen.
rules-too-many = Höchstens { $limit } Regelsätze lassen sich merken. Vergiss zuerst einen.

## At the table

game = Spiel
board = Das Spielbrett
pop = Würfeln
hurry = Bots antreiben
die-shows = Der Würfel zeigt { $die }
undo = Rückgängig
redo = Wiederholen
hint = Tipp
pass = Passen
last-moves = Letzte Züge
dice-are-set = Die Würfe sind vorgegeben
practice = Übung
series-stands = Serie { $score }
pop-pad = Würfeln!
chance = { $chance } Chance
to-win = {" "}Chance

your-turn = Du bist dran!
your-turn-named = { $name }, du bist dran!
turn-of = Am Zug: { $name }
pop-again = Eine 6! Noch einmal.
pop-again-for-capture = Geschlagen! Noch einmal.
try-again = Versuch { $number } von 3.
who-begins = Wer beginnt? Der höchste Wurf.
opening-tie = Gleichstand! Die Besten würfeln neu.
begins = Es beginnt: { $name }
popped = { $name } würfelt eine { $die }.
you-popped = Du hast eine { $die }.
pick-a-peg = Wähle eine Figur.
popped-and = { $name } würfelt eine { $die }: { $outcome }.
tap-to-hurry = Tippen beschleunigt
enter-the-pop = { $name }: Was zeigt dein Würfel?
tap-to-confirm = { $move }? Zum Bestätigen nochmal tippen.
watching = Dieses Spiel ist in einem anderen Tab offen.
play-here = Hier spielen
undone = Zug zurückgenommen.
redone = Zug wiederholt.
bots-play = Die Bots spielen …
at-last = Endlich eine { $die }!
enter-for = { $purpose } Was zeigt der Würfel?
played-on = Es geht weiter, um die Plätze.
placed = { $name }: Platz { $place }!
last-round = Letzte Runde
last-round-cancel = Doch keine letzte Runde
last-round-begins = Letzte Runde! Wer am weitesten ist, gewinnt.
last-round-cancelled = Das Spiel geht bis zum Ende weiter.
time-is-up = Das war die letzte Runde.

deleted-elsewhere = Dieses Spiel wurde in einem anderen Tab gelöscht.
keep-or-leave = Spiel behalten?
keep-playing = Behalten
let-it-go = Verwerfen
try-once-more = Noch einmal

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Raus
move-by = { $holes } vor
move-front = Vorderste
move-second = Zweite
move-middle = Mittlere
move-third = Dritte
move-back = Hinterste
move-to-hole = Auf Feld { $hole }
capture = Schlagen
capture-peg = Schlage { $peg }
into-finish = Ins Ziel
onto-mine = Auf die Mine

## What a pop came to: the $outcome of popped-and, and a line of the log

came-out = kommt raus
moved =
    { $count ->
        [one] zieht { $count } Feld
       *[other] zieht { $count } Felder
    }
moved-in-finish = zieht auf Zielfeld { $hole }
captured = schlägt { $peg }
reached-finish = erreicht das Ziel
hit-mine = trifft eine Mine, zurück ins Haus
passed = passt
waited = passt und wartet mit Absicht
no-move = kein Zug, { $reason }
void-six = die dritte 6 in Folge verfällt

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = eine 6 ist nötig
needs-one-or-six = eine 1 oder 6 ist nötig
needs-exact-count = der Wurf muss genau passen
own-peg-in-way = eigene Figur im Weg
peg-is-safe = die Figur dort ist sicher
no-jumping = kein Springen im Ziel
bounce-refused = das Abprallen muss auf einem anderen freien Zielfeld enden
partner-in-way = Figur des Partners im Weg
no-room-ahead = kein freies Feld mehr davor

peg-cannot-move = Diese Figur kann nicht ziehen: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = Du darfst nicht passen.
duty-to-capture = Du musst schlagen.
duty-to-enter = Eine Figur muss aus dem Haus.
duty-to-clear = Die Figur dort muss weiter.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Nur eine 6 bringt eine Figur heraus.
tip-aim = Lauf eine Runde und bring deine Figuren zuerst ins Ziel.
tip-pop-again = Nach einer 6 würfelst du noch einmal.
tip-capture = Lande auf einer fremden Figur, und sie muss zurück.
tip-sent-back = Deine Figur wurde geschlagen und fängt von vorn an.
tip-exact-finish = Ins Ziel muss der Wurf genau passen.
tip-may-pass = Ist kein Zug gut, darfst du passen.
offer-auto-move = Einzigen Zug von selbst ziehen?
yes = Ja
no = Nein

## Hints

hint-is = Tipp: { $move }. { $reason }
better-was = Besser: { $move }. { $reason }

the-pass = passen
the-new-peg = eine neue Figur
the-only-peg = die Figur auf der Bahn
the-front-peg = die vorderste Figur
the-second-peg = die zweite Figur von vorn
the-third-peg = die dritte Figur von vorn
the-middle-peg = die mittlere Figur
the-back-peg = die hinterste Figur
the-finish-peg = die Figur auf Zielfeld { $hole }

reason-only-move = Es ist der einzige Zug.
reason-wins = Damit gewinnst du.
reason-captures = Du wirfst { $peg } { $steps } zurück.
reason-avoids-mine = Sonst trittst du auf eine Mine ({ $player }).
reason-safer = { $player } trifft mit { $with } statt { $without } von 6 Würfen.
reason-risks-less = Ein Treffer kostet dann { $steps } statt { $without }.
reason-reaches-finish = Im Ziel trifft sie kein Wurf mehr.
reason-enters = Heraus geht es nur mit { $pops } von 6 Würfen.
reason-hunts = Du triffst { $peg } mit { $with } statt { $without } von 6 Würfen.
reason-avoids-start = Sonst stehst du { $steps } nach dem Start von { $player }.
reason-lurks = Du lauerst { $steps } vor dem Start von { $player }.
reason-keeps-away = Sonst ist { $player } nur { $steps } hinter dir.
reason-closes-in = Dann ist { $player } nur { $steps } vor dir.
reason-eases-finish = Ins Ziel geht es mit { $with } statt { $without } von 6 Würfen.
reason-clears-start = Der Start wird frei: heraus mit { $pops } von 6 Würfen.
reason-makes-room = Sie rückt { $steps } auf und macht Platz.
reason-advances-leader = Bis zum Ziel hast du dann { $steps } statt { $without }.
reason-gains = Du gewinnst { $steps }, sonst keinen.
reason-best-chances = So ist die Chance am größten.

## The board for a screen reader

from-base = aus dem Haus
from-step = von Feld { $step }
from-finish-hole = von Zielfeld { $hole }
to-step = { $from } auf Feld { $step }
to-finish-hole = { $from } auf Zielfeld { $hole }
step = Feld { $step }
finish-hole = Zielfeld { $hole }

position = Die Stellung in Worten
position-legend = Jede Farbe zählt ihre eigenen Felder: 1 ist ihr Start, 28 das letzte vor ihrem Ziel.
in-base = { $pegs } im Haus
as-seen-by = { $place } (für { $colour }: { $step })

## Results

won = Sieg für { $name }!
you-won = Du hast gewonnen!
standings = Ergebnis
rematch = Revanche
review = Analyse
save-file = Speichern
share = Teilen
results-you-champion = Du hast die Serie gewonnen!
results-champion = Die Serie geht an { $name }!
results-you-led = Du liegst vorn!
results-led = Erster Platz: { $name }
results-tied = Geteilter erster Platz!
results-time-up = Die letzte Runde hat die Plätze entschieden.
results-no-win = Gegen Bots vorzeitig beendet, daher zählt es nicht als Sieg.
results-so-close =
    { $count ->
        [one] So knapp! Nur { $count } Feld hat gefehlt.
       *[other] So knapp! Nur { $count } Felder haben gefehlt.
    }
results-pegs-short =
    { $count ->
        [one] Nur { $count } Figur hat noch gefehlt.
       *[other] { $count } Figuren haben noch gefehlt.
    }
results-place = Platz { $place }
results-tonight = Siege heute
results-series = Serie auf { $wins } Siege
results-play-on = Weiter
results-next-game = Nächstes Spiel
results-new-series = Neue Serie
results-best-of-three = Auf zwei Siege?
results-done = Fertig
results-next-opponent = Jetzt: { $name }

award-comeback = Große Aufholjagd
award-most-captures = Schlug am meisten
award-longest-wait = Am längsten ohne 6
award-most-captured = Oft zurück ins Haus
award-most-sixes = Meiste Sechsen
award-never-captured = Nie zurück ins Haus
award-first-home = Erste Figur im Ziel
award-sixes-in-a-row = Sechsen in Folge
award-longest-journey = Längster Weg
award-took-part = Fair gespielt

## How to play

how-to-play = Spielanleitung
help-out = Würfeln und rauskommen
help-opening = Zuerst würfeln alle einmal, der höchste Wurf beginnt.
help-opening-of-sides = Zuerst würfelt jedes Team einmal, der höhere Wurf beginnt.
help-dome = Drück die Kuppel, und der Würfel springt.
help-own-die = Würfle mit dem echten Würfel und tippe die Augenzahl an.
help-six = Eine 6 bringt eine Figur aus dem Haus auf dein Startfeld mit dem Pfeil. Nach einer 6 würfelst du noch einmal.

help-race = Einmal rundherum
help-race-is = Ziehe eine Figur im Uhrzeigersinn um die gewürfelte Zahl vor. Jedes Feld zählt, aber auf einer eigenen Figur darfst du nicht landen.
help-partner-blocks = Auch auf einer Figur deines Partners darfst du nicht landen.
help-pick = Um eine Figur zu wählen, tippe sie an, ziehe sie auf ihren Ring oder drücke ihre Taste.
help-may-pass = Du darfst immer passen.
help-may-still-pass = Solange keine Regel einen Zug erzwingt, darfst du passen.

help-capture = Schlagen
help-capture-is = Landest du auf einer fremden Figur, muss sie zurück in ihr Haus.
help-no-safe-hole = Kein Feld der Bahn ist sicher.
help-capture-comes-last = Die Regeln zum Rauskommen und Räumen gehen dem Schlagen vor.

help-finish = Ab ins Ziel
help-lap = Nach einer Runde biegt die Figur in dein Ziel ein, wo niemand sie schlagen kann.
help-exact = Der Wurf muss genau auf ein freies Zielfeld passen.
help-jumping = Im Ziel dürfen Figuren weiterziehen und einander überspringen.
help-moving-on = Im Ziel dürfen Figuren weiterziehen.
help-win = Wer zuerst alle Figuren im Ziel hat, gewinnt.
help-places = Die anderen können dann um die Plätze weiterspielen.

keys = Tasten
key-space = Leertaste
key-pick = Zug wählen, von der hintersten Figur an
key-own-die = Wurf des echten Würfels eingeben
key-read = Stellung vorlesen
key-list = Diese Liste

## Settings

settings = Einstellungen
language = Sprache
theme = Aussehen
theme-device = Wie Gerät
theme-light = Hell
theme-dark = Dunkel
pace = Tempo
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
pace-instant = Sofort
sound = Ton
mute = Ton aus
unmute = Ton an
vibration = Vibration
confirm = Jeden Zug bestätigen
confirm-is = Das erste Tippen zeigt den Zug, das zweite führt ihn aus.
table = Tablet auf dem Tisch
table-is = Dreht Karte, Text und Tasten zum jeweiligen Platz.
live-chances = Siegchancen im Spiel
live-chances-is = Zeigt während des Spiels, wie die Chancen für alle stehen.
auto-move = Einzigen Zug ausführen
auto-move-is = Kann nur eine Figur ziehen, zieht sie von selbst.
tips-setting = Hinweise für Neulinge
tips-setting-is = Erklärt jede Regel einmal, sobald sie wichtig wird.

## The review of a game

review-undecided = Noch hat niemand gewonnen.
review-cut-short = Die letzte Runde hat das Spiel beendet.
review-won-against-dice = Du hast gewonnen, obwohl der Würfel gegen dich war.
review-won-playing-well = Du hast gewonnen und gut gespielt.
review-won-despite-mistakes = Der Würfel war gnädig: Du hast trotz deiner Fehler gewonnen.
review-won-with-luck = Du hast gewonnen, mit dem Würfel auf deiner Seite.
review-won = Das Spiel gehörte dir.
review-unlucky-but-better = Der Würfel war gegen dich; du hast besser gespielt als die Siegerseite.
review-unlucky-playing-well = Du hast gut gespielt, aber der Würfel war gegen dich.
review-lost-by-choices = Deine Züge haben dich mehr gekostet als der Würfel.
review-unlucky-with-mistakes = Du hast Fehler gemacht, aber der Würfel hat mehr gekostet.
review-unlucky = Der Würfel war gegen dich.
review-lost = Diesmal hat es nicht geklappt.
review-led-at-the-end = Nach der letzten Runde lagst du vorn.
review-level-at-the-end = Nach der letzten Runde teilst du dir den ersten Platz.
review-behind-at-the-end = Die letzte Runde beendete das Spiel, bevor du aufholen konntest.
review-learn = Aus Fehlern lernen
review-best-move = Bester Zug
review-no-best-move = Kein Zug ragte heraus.
review-lesson = Eine Lektion
review-nothing-to-judge = Es gab keine eigene Wahl zu bewerten.
review-dice-kind = Würfelglück
review-dice-even = Weder Glück noch Pech
review-dice-unkind = Würfelpech
review-timing-kind = Glück im richtigen Moment
review-timing-unkind = Pech im falschen Moment
review-dice-counted = Sechsen: { $sixes } (üblich: { $usual }). Geschlagen: { $captures }, verloren: { $captured }.
review-place-chances = Chancen auf den nächsten Platz
review-moments = Wichtige Momente
review-previous-moment = Voriger wichtiger Moment
review-next-moment = Nächster wichtiger Moment
review-turning-point = Wendepunkt
review-sat-down = { $colour }: Jetzt spielt { $player }
review-placed = Platz { $place }: { $player }
review-ask-again = Noch einmal

reviewing = Das Spiel wird durchgesehen …
win-chances = Siegchancen
chart-in-figures = Das Diagramm in Zahlen
pop-number = Wurf { $number }
pop-of = Wurf { $number } von { $total }
pop-heading = Wurf
at-the-start = Vor dem ersten Wurf.
previous-pop = Voriger Wurf
next-pop = Nächster Wurf
try-from-here = Ab hier noch einmal
swing = { $player }: von { $before } auf { $after }
no-mistakes = Keine Schnitzer und keine groben Fehler.
slip = Schnitzer
blunder = Grober Fehler
cost = { $grade }, { $points } Punkte

luck-and-skill = Glück und Können
luck-and-skill-is = Alle beginnen mit einem Anteil am Sieg. Der Würfel gibt oder nimmt, und jeder schwächere Zug schenkt den anderen etwas davon.
in-points = In Punkten Siegchance: Ein Sieg ist 100.
at-start = Am Anfang
luck = Würfelglück
own-choices = Eigene Züge
others-choices = Züge der anderen
remainder = Schätzfehler
result = Ergebnis
accuracy = Zugqualität: { $percent }{"\u00A0"}%
verdict-shaky = Wackelige Züge
verdict-mixed = Durchwachsene Züge
verdict-good = Gute Züge
verdict-excellent = Ausgezeichnete Züge
helped-by-hints = Züge mit Tipp: { $count }
helped-by-undo = Zurückgenommene Züge: { $count }
helped-by-both = Züge mit Tipp oder Rücknahme: { $count }
helped-untold = Mit Tipps oder Rücknahmen gespielt
too-few-choices = Es gab zu wenig zu entscheiden

## Learning from mistakes, and puzzles

learn-number = Fehler { $number } von { $total }
learn-find-better = Im Spiel gewählt: { $move }. Finde einen besseren Zug.
learn-come-back = Was nicht geklappt hat, kommt morgen bei den Rätseln wieder.
quiz-find-best = Welcher Zug ist der beste?
quiz-right = Richtig!
quiz-as-good = Richtig! Der ist so gut wie der beste.
quiz-better = Besser, und es geht noch besser.
quiz-wrong = Der nicht.
quiz-next = Weiter
quiz-chances = Chancen
quiz-was-right = richtig
quiz-was-wrong = falsch
quiz-is-open = offen
quiz-score = { $right } von { $total } richtig

puzzles-number = Rätsel { $number } von { $total }
puzzles-from-your-game = Aus einem deiner Spiele
puzzles-extra = Extra-Rätsel { $number }
puzzles-fetching = Rätsel werden geladen …
puzzles-more = Mehr Rätsel
puzzles-today = Rätsel des Tages
puzzles-tomorrow = Morgen gibt es fünf neue.
today-answered = { $count } von { $total } beantwortet
today-mistakes = offene Fehler: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
puzzles-missing = Die Rätsel ließen sich nicht laden. Prüfe die Verbindung.
puzzles-copied = Dein Ergebnis ist kopiert. Füge es in eine Nachricht ein.
puzzles-cannot-copy = Der Browser konnte dein Ergebnis nicht kopieren. Hier ist es: { $result }
no-such-date = Für „{ $date }“ gibt es keine Rätsel: Das ist kein Datum. Schreib es so: 2027-01-31.

## The ladder and the rating

ladder-is = Gewinnst du vor dem Bot zweimal, steigst du eine Sprosse auf.
ladder-topped = Du hast sie alle besiegt!
ladder-climber = Wessen Leiter
ladder-won = Besiegt
ladder-skip = Hierher springen
ladder-locked = Noch gesperrt
ladder-score = { $wins } : { $losses }
ladder-rating = Wie gut du spielst
ladder-rating-how = Wie wird das berechnet?
ladder-rating-is = Es zählen deine Züge, nicht der Würfel. Züge mit Tipp oder Rücknahme zählen nicht, ebenso wenig Spiele mit weniger als 10 Entscheidungen.
ladder-no-rating = Beende ein Spiel und sieh, mit welchem Bot du mithältst.
ladder-not-yet-rated = Noch zählt kein Spiel.
ladder-last-unrated = Dein letztes Spiel zählt nicht. { $why }.
ladder-below = Auf dem Weg zur Stufe { $level }
ladder-at = Stufe: { $level }
ladder-between = Zwischen { $weaker } und { $stronger }
ladder-given-away =
    { $games ->
        [one] In deinem letzten Spiel hast du { $points } Punkte Siegchance verschenkt.
       *[other] In deinen letzten { $games } Spielen hast du im Schnitt { $points } Punkte Siegchance verschenkt.
    }
ladder-over-time = Deine Stufe nach jedem Spiel, vom ältesten an: { $levels }
debrief-better = { $verdict }, besser als zuletzt.
debrief-as-usual = { $verdict }, so wie zuletzt.
debrief-worse = { $verdict }; zuletzt warst du besser.
debrief-new-level = Neue Stufe: { $level }!
debrief-unrated = Nicht bewertet. { $why }.

## My games

my-games = Meine Spiele
in-progress = Laufend
finished = Beendet
unreadable = Nicht zu öffnen
no-games = Noch keine Spiele.
looking = Spiele werden gelesen …
show-more = Mehr zeigen
with-hints = Mit Tipps
with-undo = Mit Rücknahme
delete = Löschen
deleted = Spiel gelöscht.
deleted-several = Gelöschte Spiele: { $games }.
restore = Zurückholen
games-copy = Kopie
games-results = Ergebnis
games-seat-changed = Mit Wechsel
games-restored = Zurückgeholte Spiele: { $games }.
games-not-restored = Dieses Spiel ist nicht mehr im Papierkorb.
games-none-to-export = Es gibt noch keine Spiele zum Sichern.
games-exported = Spiele in der Datei: { $games }.
games-exported-none = Es gibt noch keine Spiele. Die Datei enthält nur Personen, Regeln und Rätsel.
games-left-out = Ausgelassen, weil nicht zu öffnen: { $games }. Speichere sie einzeln aus der Liste.

bin-keeps = Gelöschte Spiele bleiben { $days } Tage hier.
bin-is-empty = Der Papierkorb ist leer.
bin-days-left =
    { $count ->
        [one] Noch { $count } Tag
       *[other] Noch { $count } Tage
    }
bin-empty = Papierkorb leeren
bin-ask = Diese Spiele endgültig löschen? Sie lassen sich nicht zurückholen.
bin-yes = Endgültig löschen
bin-no = Behalten
games-not-deleted = Das Spiel wurde nicht gelöscht, denn { $cause }.
games-stay-in-bin = Nicht alles wurde zurückgeholt, denn { $cause }. Der Rest liegt noch im Papierkorb.

export-all = Alles sichern
import = Import
import-file = Aus einer Datei
paste-link = Oder den Link eines Spiels einfügen
open-link = Link importieren
imported = Neue Spiele: { $added }. Aktualisiert: { $updated }. Schon vorhanden: { $known }.
import-diverged = Anderswo anders gespielt, daher als Kopie behalten: { $games }.
import-not-kept = Behalten: { $kept }. Nicht behalten: { $games }, denn { $cause }.
import-full = der Speicher ist voll
import-blocked = der Browser sperrt den Speicher
import-make-room = Lösche Spiele und leere den Papierkorb, um Platz zu schaffen.
import-extras = Personen, Regeln und Rätsel sind auf dem neuesten Stand.
import-extras-not-kept = Nicht alle Personen, Regeln und Rätsel wurden behalten, denn { $cause }.
import-extras-left-out = Ausgelassene Personen, Regeln und Rätsel: { $count }. Sie sind unlesbar, über der Höchstzahl oder schon unter anderem Namen hier.
import-too-much = Rätsel und Fehler wurden nicht übernommen: Die Datei enthält mehr als { $limit } von einer Art.
import-local-address = Diese Adresse geht nur auf dem Gerät, auf dem gespielt wurde. Wähle dort im Menü des Spiels Teilen und füge den Link hier ein.
link-earlier = Das ist ein früherer Stand eines Spiels, das du hast. Deine Kopie bleibt unter „Meine Spiele“, und das Spiel zählt einmal.
link-diverged = Dieses Spiel lief anders als deine Kopie. Beide stehen unter „Meine Spiele“, und das Spiel zählt einmal.
link-later = Deine Kopie dieses Spiels ist jetzt auf dem neuesten Stand.

share-game = Dieses Spiel teilen
share-is = Dieser Link enthält das ganze Spiel. Öffne ihn auf einem anderen Gerät, um weiterzuspielen oder es anzusehen.
link = Link
copy-link = Link kopieren
invite = Einladen
invite-seat = Jemanden auf einem anderen Gerät einladen
invite-is = Lass sie das scannen oder schick ihnen den Link.
invite-code = Die Einladung als QR-Code
invite-hints = Tipps und Siegchancen erlauben
invite-reactions = Reaktionen zeigen
invite-more = Link und Tisch
invite-renew = Neuer Link, ohne die Zuschauer
invite-end = Den Tisch für alle beenden
invite-end-question = Für alle beenden? Jedes Gerät behält das Spiel.
invite-end-yes = Beenden
invite-leave = Nur auf diesem Gerät zu Ende spielen
invite-leave-question = Den Tisch verlassen? Deine Züge erreichen die anderen dann nicht mehr.
invite-leave-yes = Verlassen
invite-none = Dieses Spiel läuft nur auf diesem Gerät. Tippe auf einen Platz, um jemanden einzuladen.
join = Mitspielen
join-title = Einladung
join-invites = { $name } lädt dich zum Spielen ein
join-as = Du spielst als { $name }
chair-open = Freier Platz
chair-here = Auf diesem Gerät
chair-there = Auf einem anderen Gerät
chair-stood-in = Ein Bot vertritt
chair-fill = Bot setzen
chair-mine = Das bin ich
remote-table = Der Tisch
remote-watchers = Es schauen zu: { $names }
remote-connecting = Verbinden…
remote-own-turn = Du bist dran
remote-awaits = { $name } ist dran
remote-seat-open = Warten auf einen Gast
remote-not-sent = Noch nicht gesendet
remote-asked = Gefragt. Warten auf die anderen.
remote-asking = Du bekommst deinen Platz, sobald jemand am Tisch das Spiel öffnet.
remote-invited = Ein Platz ist frei.
remote-watching = Alle Plätze sind besetzt, du schaust zu.
remote-overdue = { $name } spielt seit einer Minute nicht.
remote-stand-in = Bot spielen lassen
remote-stood-in = Ein Bot spielt für dich.
remote-take-back = Ich bin zurück
remote-undo-asked = { $name } möchte einen Zug zurücknehmen.
remote-take-over-asked = Spielt { $name } jetzt auf einem neuen Gerät?
remote-yes = Ja
remote-no = Nein
reaction-laugh = Haha!
reaction-oh-no = Oh nein!
reaction-applause = Gut gespielt!
remote-cut-off = Das Spiel über mehrere Geräte ließ sich nicht laden. Prüfe das Netz und aktualisiere Pyk!, falls angeboten.
remote-unsent = Noch nicht gesendet. { $cause }
remote-unreachable = Kein Relay ist erreichbar. Prüfe das Netz.
remote-silent = Die Relays antworten nicht.
remote-refusing = Die Relays lehnen die Nachrichten dieses Spiels ab.
remote-limiting = Die Relays nehmen nur wenige Züge pro Minute an.
remote-clock = Die Uhr dieses Geräts geht falsch. Stelle Datum und Zeit ein.
remote-outdated = Dieser Tisch braucht eine neuere Version von Pyk! Aktualisiere und versuche es noch einmal.
remote-not-found = Die Relays kennen diesen Tisch noch nicht. Bitte die Person, die dich eingeladen hat, das Spiel zu öffnen.
remote-expired = Diese Einladung ist abgelaufen: Seit 30 Tagen hat niemand das Spiel geöffnet.
remote-replaced = Ein anderes Gerät hat deinen Platz übernommen.
remote-shut-out = Dieser Tisch hat einen neuen Link. Frag danach.
remote-ended = Dieser Tisch ist beendet.
remote-damaged = Der gespeicherte Tisch ist beschädigt oder aus einer neueren Version.
remote-link-cut = Die Einladung ist abgeschnitten. Bitte um den ganzen Link.
remote-link-altered = Die Einladung wurde unterwegs verändert. Bitte noch einmal um den Link.
remote-unknown = Dieses Gerät kennt den Tisch nicht. Öffne den Link der Einladung.
remote-taken-back = Der Zug wurde wie vereinbart zurückgenommen.
remote-overruled = Eine Vertretung oder ein anderes Gerät war schneller, die letzten Züge hier zählen nicht mehr.
remote-undo-declined = Die anderen haben abgelehnt, der Zug bleibt.
remote-take-over-declined = Der Tisch hat der Übergabe des Platzes nicht zugestimmt.
remote-seat-taken = Jemand anderes hat den Platz zuerst genommen. Du kannst zuschauen.
remote-seat-elsewhere = Dieser Platz wird auf einem anderen Gerät gespielt.
remote-hints-off = Tipps sind an diesem Tisch aus. Wer eingeladen hat, kann sie für alle erlauben.
remote-no-seat = Dafür brauchst du einen eigenen Platz am Tisch.
remote-not-inviter = Das kann nur, wer eingeladen hat.
remote-too-large = Das Spiel oder sein Link ist zu lang zum Senden.
remote-not-now = Das geht jetzt nicht: Das Spiel ist weiter oder wird woanders gespielt.
remote-renewed = Der Link ist neu. Der alte lässt niemanden mehr herein.
remote-outgrown = Das Spiel ist zu lang zum Senden geworden.
remote-left = Das Spiel geht nur auf diesem Gerät weiter.
relays = Relays
relays-are = Sie übertragen die Züge der Spiele, zu denen du einlädst. Eine Adresse pro Zeile; leer gelten die üblichen.
relays-check = Relays prüfen
relays-bad = { $address } ist keine Adresse wie wss://relay.example.org.
relays-forbidden = Diese Seite darf { $address } nicht nutzen. Eine Seite auf localhost nutzt Relays auf localhost, jede andere externe wss:-Adressen.
relays-too-many = Ein Tisch kann höchstens sechs Relays haben.
relay-working = Funktioniert
relay-unreachable = Nicht erreichbar
relay-silent = Antwortet nicht
relay-refusing = Lehnt die Nachrichten ab
relay-limiting = Nimmt wenige Nachrichten pro Minute
link-copied = Link kopiert.
picture-saved = Bild heruntergeladen und Link zum Spiel kopiert.
picture-saved-alone = Bild heruntergeladen. Der Browser ließ den Link nicht kopieren.

## Statistics and the family table

statistics = Statistik
statistics-are = Aus beendeten Spielen, ohne Übungen. 100{"\u00A0"}% Zugqualität heißt: jedes Mal der beste Zug.
no-players = Beende ein Spiel, dann stehen hier deine Zahlen.
bots = Bots
accuracy-over-time = Zugqualität der letzten Spiele, das älteste zuerst: { $figures }
judging = Züge werden bewertet …
statistics-others = Andere Personen
statistics-visitor = { $name } (zu Besuch)
statistics-accuracy = Zugqualität: { $percent }{"\u00A0"}% (bewertet: { $games })
statistics-place = Platz { $place }: { $games }
statistics-figures = In Zahlen

the-die = Ist der Würfel fair?
from-random = Jeder Wurf wird beim Drücken der Kuppel vom sicheren Zufallsgenerator deines Geräts gezogen. Jede Zahl ist genau gleich wahrscheinlich, für Menschen wie für Bots, und Bots sehen keine kommenden Würfe.
from-link = Die ersten Würfe dieses Spiels hat sein Link vorgegeben. Die späteren sind zufällig.
from-real = Die Würfe dieses Spiels kommen von einem echten Würfel.
ten-without = Zehn Würfe in Folge bleiben in { $chance } der Fälle ohne Sechs.
fair-range = Ein fairer Würfel zeigt jede Zahl { $least }- bis { $most }-mal (das Band), in 19 von 20 Fällen.
longest-wait = Längstes Warten auf eine Sechs: { $pops }. Nach einem beliebigen Wurf liegt die Chance dafür bei { $chance }, irgendwo in so vielen Würfen bei { $somewhere }.
dice-too-few = Das lässt sich noch nicht sagen: Es gab erst wenige Würfe.
dice-set = Ein Link hat die ersten Würfe vorgegeben, also sagen sie nichts über den Würfel.
dice-fair = Ja: Die Würfe sind gefallen wie bei einem fairen Würfel.
dice-uneven = Die Würfe sind ungleich gefallen, wie auch bei einem fairen Würfel in etwa einem von 20 Fällen.
dice-very-uneven = Die Würfe sind sehr ungleich gefallen: Bei einem fairen Würfel passiert das seltener als einmal in 1000 Fällen.
dice-band = Bei einem fairen Würfel enden die Balken meist im blauen Band.
dice-source = Woher die Würfe kommen
dice-counted = Alle Spiele zählen, auch laufende, außer Übungen und Spielen mit echtem Würfel.

family-when = Welche Spiele
family-today = Heute
family-all-time = Insgesamt
family-none = Beende ein Spiel, dann steht hier, wer mitgespielt hat. Mit Namen lassen sich alle unterscheiden.
family-none-today = Heute wurde noch kein Spiel beendet.
family-rivals = Direkter Vergleich
family-rivals-are = Wie oft wer vor wem lag.

## Problems

storage-blocked = Dieses Spiel wird nicht gespeichert: Der Browser sperrt den Speicher.
storage-full = Dieses Spiel wird nicht gespeichert: Der Speicher ist voll.
setting-not-saved = Der Browser konnte diese Einstellung nicht speichern. Sie gilt, bis die Seite geschlossen wird.
save-unreadable = Ein gespeichertes Spiel lässt sich nicht öffnen: { $cause }. Es bleibt unverändert.
no-such-game = Dieses Spiel ist nicht auf diesem Gerät. Übertrage es mit Teilen in seinem Menü.
game-in-bin = Dieses Spiel liegt im Papierkorb.
no-such-page = Die Adresse führt ins Leere: Es gibt keine Seite „{ $page }“.
bad-link = Der Link lässt sich nicht öffnen: { $cause }.
bad-import = Nichts wurde importiert: { $cause }.
some-refused = Abgelehnt: { $games }. Das erste davon: { $cause }.
cannot-start = Das Spiel kann nicht beginnen: { $cause }.
cannot-go-on = Das Spiel kann nicht weitergehen: { $cause }.
cannot-copy = Der Browser konnte den Link nicht kopieren. Kopiere ihn aus dem Feld.
language-missing = Diese Sprache ließ sich nicht laden. Versuch es mit Internet noch einmal.
cannot-think = Die stärkeren Bots und der Trainer ließen sich nicht starten. Dein Spiel ist gespeichert. Versuch es noch einmal oder lade die Seite neu.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = mindestens zwei Farben müssen spielen
absent-turn = { $colour } ist am Zug, spielt aber nicht mit
shared-hole = zwei Figuren stehen auf einem Feld ({ $colour }, Feld { $step })
teams-need-four = für Teams braucht es alle vier Farben
bad-tries = die Zahl der Versuche ist 1 oder 2 und braucht die Regel threeTries
bad-sixes = Sechsen in Folge schreibt man 6 oder 66, und sie brauchen die Regel threeSixes
two-winners = mehr als eine Seite hat alle Figuren im Ziel
bad-position = eine Stellung sieht so aus: 0,0,5,26/-/0,3,15,31/- y
peg-count = { $colour } braucht in der Stellung vier Felder oder einen Strich
bad-step = ein Feld in der Stellung ist eine Zahl von 0 bis 32, nicht „{ $text }“
bad-turn = die Farbe am Zug ist r, b, y oder g, nicht „{ $text }“
unknown-rule = es gibt keine Regel „{ $text }“
rules-conflict = die Regeln { $first } und { $second } schließen sich aus
seat-count = es müssen vier Plätze (seats) sein
unknown-seat = ein Platz ist human, gentle, easy, normal, hard, master oder -, nicht „{ $text }“
seat-mismatch = Plätze und Stellung widersprechen sich darin, ob { $colour } mitspielt
name-too-long = ein Name darf höchstens { $limit } Zeichen haben

no-position = die Stellung (position) fehlt
unknown-part = er hat einen unbekannten Teil, „{ $text }“
repeated-part = { $part } kommt zweimal vor
part-too-long = der Teil { $part } ist zu lang
bad-die = die Würfe (dice) sind Ziffern von 1 bis 6, nicht „{ $text }“
too-many-dice = höchstens { $limit } Würfe lassen sich vorgeben
bad-pace = das Tempo (pace) ist slow, normal, fast oder instant, nicht „{ $text }“

not-json = der Text ist in Zeile { $line }, Spalte { $column } beschädigt
cut-short = der Text ist abgeschnitten
bad-encoding = sie ist als { $encoding } gespeichert und muss als UTF-8 gespeichert werden
extras-too-large = Personen, Regeln und Rätsel darin brauchen mehr als { $megabytes } MB
too-many-seat-changes = die Plätze wechseln öfter als { $limit }-mal
not-a-game = das ist weder ein Pyk!-Spiel noch ein Link zu einem
newer-format = es stammt aus einer neueren Version von Pyk! (Format { $format })
missing-field = das Feld „{ $field }“ fehlt
bad-field = das Feld „{ $field }“ hat einen falschen Wert
unknown-field = es enthält ein unbekanntes Feld, „{ $field }“
illegal-play = Wurf { $number } ist kein erlaubter Zug
too-many-pops = ein Spiel darf höchstens { $limit } Würfe haben
file-empty = es ist leer
too-many-games = es sind mehr als { $limit } Spiele
too-large = es ist größer als { $limit } MB
not-text = das ist keine Textdatei
damaged-link = der Link ist abgeschnitten oder beschädigt
file-unreadable = der Browser konnte die Datei nicht lesen
