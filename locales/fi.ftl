### Pyk! in Finnish: model-made, and not checked by a native speaker. en.ftl has the comments.

## Figures and lists

decimal = { $whole },{ $tenths }
percentage = { $number }{"\u00A0"}%
pair = { $first } ja { $second }
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Naksauta noppaa ja vie nappulasi maaliin, perheen kanssa tai botteja vastaan. Toimii ilman nettiä.
boot-needs-javascript = Pyk! tarvitsee JavaScriptin. Ota se käyttöön ja lataa sivu uudelleen.
boot-too-old = Selain on liian vanha, tai WebAssembly on pois käytöstä. Peli vaatii selaimen Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } tai uudemman.
boot-not-loaded = Pyk! ei latautunut. Tallennetut pelisi ovat tallessa. Tarkista yhteys.
boot-stopped = Pyk! pysähtyi oman virheensä takia. Tallennetut pelisi ovat tallessa. Jatka lataamalla sivu uudelleen.
boot-reload = Lataa uudelleen
boot-copy = Kopioi tiedot
boot-copied = Kopioitu

## The words of the game

red = Punainen
blue = Sininen
yellow = Keltainen
green = Vihreä
red-peg = punaisen nappulan
blue-peg = sinisen nappulan
yellow-peg = keltaisen nappulan
green-peg = vihreän nappulan

pops =
    { $count ->
        [one] { $count } heitto
       *[other] { $count } heittoa
    }
steps =
    { $count ->
        [one] { $count } askel
       *[other] { $count } askelta
    }
pegs-home =
    { $count ->
        [one] { $count } nappula maalissa
       *[other] { $count } nappulaa maalissa
    }
games =
    { $count ->
        [one] { $count } peli
       *[other] { $count } peliä
    }
wins-count =
    { $count ->
        [one] { $count } voitto
       *[other] { $count } voittoa
    }
captures-count =
    { $count ->
        [one] { $count } syönti
       *[other] { $count } syöntiä
    }

person = Ihminen
level-gentle = Kiltti
level-easy = Helppo
level-normal = Keskitaso
level-hard = Vaikea
level-master = Mestari
nobody = Tyhjä paikka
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

title-learn = Opi virheistäsi
title-puzzles = Pulmat
title-ladder = Tikapuut
title-household = Perhe
title-family = Perheen tulokset
title-people = Ihmiset
title-bin = Roskakori
title-rules = Säännöt
title-seat = Kuka pelaa: { $colour }
menu = Valikko
close = Sulje
first-screen = Pyk! Aloitusnäyttö
about-this-game = Lisää tästä pelistä

update = Päivitä
update-waits = Uusi versio on valmiina. Pelisi säilyvät.
ready-offline = Peli toimii nyt ilman nettiä.
install = Asenna
install-on-ios = Napauta Safarissa Jaa ja sitten ”Lisää Koti-valikkoon”.
install-keeps = Safari voi poistaa pelit, jos et käy sivulla viikkoon. Asennettu sovellus säilyttää ne.
install-title = Pidä pelisi tallessa
install-on-mac = Valitse Safarissa Arkisto ja sitten ”Lisää Dockiin”.
install-copy = Kopioi pelini
install-copied = Kopioitu
install-bring = Avaa sovellus ja valitse ”Liitä pelini”.
install-paste = Liitä pelini
install-later = Myöhemmin

## The first screen

tagline = Naksauta ja kiidä maaliin.
play = Pelaa
new-game = Uusi peli
continue-game = Jatka
players = Pelaajat
home-seats = Ketkä pelaavat?
home-against-bots = Botteja vastaan
home-together = Yhdessä tässä
home-how-many = Montako teitä on?
home-board = Paikat
home-kind = Pelitapa
home-more = Lisää sääntöjä
home-minutes = { $minutes } min
home-resume-series = Jatka sarjaa
home-last-game = Viime pelin tulokset
kind-children = Pienille
kind-children-is = Pikapeli, kiltit botit ja yksinkertainen näkymä kaikille.
kind-mix = Omat säännöt

## Seats and people

name = Nimi
seat-free = Vapaa paikka
seat-race-over = Tämä väri on jo maalissa.
seat-too-many-changes = Pelissä voi vaihtaa paikkaa enintään { $limit } kertaa.
change-player = Vaihda pelaajaa

people-new = Uusi pelaaja
people-edit = Nimi ja kuva: { $name }
people-face = Kuva
people-little = Pieni pelaaja
people-little-is = Yksinkertainen näkymä lapselle, joka ei vielä lue.
people-add = Lisää
people-sit = Istu pöytään
people-done = Valmis
people-cancel = Peruuta
people-helpers = Avut
people-always-hint = Näytä aina vihje
people-always-hint-is = Paras siirto merkitään valmiiksi.
people-merge = Sama ihminen kuin…
people-merge-is = Molempien pelit siirtyvät sille, jonka valitset.
people-merge-ask = Ovatko { $double } ja { $kept } sama ihminen?
people-have-met = He ovat pelanneet samassa pelissä.
people-is-namesake = Nimi { $name } on jo tuttu. Onko kyse samasta ihmisestä?
people-same = Kyllä, sama
people-another = Joku muu
people-needs-another = Nimi { $name } on jo käytössä. Lisää jotain, mikä erottaa heidät, vaikkapa sukunimen alkukirjain.
people-split = Erota taas: { $name }
people-merged = { $double } ja { $kept } ovat nyt sama ihminen.
people-remove = Poista
people-removed = Poistettu: { $name }. Pelit säilyvät.
people-no-name = Kirjoita ensin nimi.
people-name-too-long = Nimessä saa olla enintään { $limit } merkkiä.
people-name-taken = Nimi { $name } on jo käytössä. Jos kyse on samasta ihmisestä, yhdistä heidät kohdassa Ihmiset.
people-too-many = Muistiin mahtuu enintään { $limit } ihmistä. Poista ensin joku.

face-fox = Kettu
face-frog = Sammakko
face-rabbit = Pupu
face-bear = Karhu
face-cat = Kissa
face-lion = Leijona
face-pig = Possu
face-owl = Pöllö
face-panda = Panda
face-dog = Koira
face-mouse = Hiiri
face-dragon = Lohikäärme

## Rules. Each name is followed by what it means.

house-rules = Kotisäännöt
classic = Klassinen
classic-is = Pelilaatikon säännöt. Aina saa passata.
trouble = Trouble
trouble-is = Jos voit siirtää, on siirrettävä.
chinczyk = Puolalainen
chinczyk-is = Siirtopakko, ja pesästä pääsyyn on kolme yritystä.
finnish = Opiskelija­säännöt
finnish-is = Siirtopakko ja kolme yritystä. Nappula omassa lähtöruudussaan on miina.
quick = Pikapeli
quick-is = Vain kaksi nappulaa kisaa, ja toinen aloittaa lähdöstä. Myös ykkösellä pääsee ulos, maaliin ei tarvita tasalukua ja on pakko siirtää.
german = Saksalainen
german-is = Siirtopakko, kuutosella on tultava ulos ja lähtöruutu on vapautettava. Pesästä pääsyyn on kolme yritystä.
ludo = Ludo
ludo-is = Siirtopakko, lähtöruudut ovat turvassa, syönnistä saa uuden heiton, eikä kolmatta kuutosta lasketa.

teams = Joukkueet
teams-is = Punainen ja keltainen vastaan sininen ja vihreä. Joukkueen on saatava kaikki kahdeksan nappulaa maaliin.
must-move = Siirtopakko
must-move-is = Passata ei saa, jos jokin nappula voi liikkua.
must-capture = Syöntipakko
must-capture-is = Jos voit syödä, on syötävä.
enter-on-one = Ulos ykkösellä
enter-on-one-is = Myös ykkönen tuo nappulan ulos, mutta uutta heittoa ei saa.
three-tries = Kolme yritystä
three-tries-is = Jos radalla ei ole nappuloitasi, saat yrittää kolmesti.
no-jump = Ei hyppyjä maalissa
no-jump-is = Maalissa nappula ei saa ohittaa toista.
head-start = Lentävä lähtö
head-start-is = Jokaisella on aluksi yksi nappula lähtöruudussa.
two-pegs = Kaksi nappulaa
two-pegs-is = Jokaisen nappuloista kaksi on valmiiksi maalissa, joten vain kaksi kisaa.
safe-start = Turvallinen lähtö
safe-start-is = Nappula on turvassa omassa lähtöruudussaan: sen päälle ei saa siirtää.
mine-start = Miina lähdössä
mine-start-is = Jos osut nappulaan sen omassa lähtöruudussa, sinun nappulasi palaa pesään.
bounce = Kimmoke maalissa
bounce-is = Ruudun 4 yli menevät askeleet otetaan taaksepäin, ja niiden on päätyttävä toiseen vapaaseen maaliruutuun.
generous = Helppo maali
generous-is = Liian suuri luku vie kaukaisimpaan vapaaseen maaliruutuun.
must-enter = Ulostulopakko
must-enter-is = Jos nappulan voi tuoda ulos, se on tuotava.
clear-start = Lähtö vapaaksi
clear-start-is = Kun pesässä on nappula, lähtöruudussa olevan on jatkettava, jos se voi.
capture-again = Syö ja heitä taas
capture-again-is = Syönnistä saa uuden heiton.
three-sixes = Kolme kuutosta
three-sixes-is = Kolmatta kuutosta peräkkäin ei lasketa, ja vuoro päättyy.

own-die = Käytä oikeaa noppaa
own-die-is = Heitä oikeaa noppaa ja syötä jokainen heitto, myös bottien.
rules-start = Nappula omassa lähtöruudussaan
rules-finish = Maalissa
rules-usual-start = Ei suojaa
rules-usual-finish = Tasaluku
rules-usual-start-is = Lähtöruutu on ruutu siinä missä muutkin.
rules-usual-finish-is = Nappulan on pysähdyttävä tasaluvulla vapaaseen maaliruutuun.
rules-keep-as = Tallenna säännöt nimellä
rules-keep = Tallenna
rules-forget = Unohda ”{ $name }”
rules-name-taken = Nimellä ”{ $name }” on jo tallennettu toiset säännöt. Valitse toinen nimi tai unohda ne ensin.
rules-name-built-in = ”{ $name }” on valmiin pelitavan nimi. Valitse toinen.
rules-too-many = Sääntöjä voi tallentaa enintään { $limit } nimellä. Unohda ensin yksi.

## At the table

game = Peli
board = Pelilauta
pop = Naksauta noppaa
hurry = Hoputa botteja
die-shows = Nopassa on { $die }
undo = Kumoa
redo = Tee uudelleen
hint = Vihje
pass = Passaa
last-moves = Viime siirrot
dice-are-set = Heitot on määrätty
practice = Harjoitus
series-stands = Sarja { $score }
pop-pad = Naks!
chance = voitto { $chance }
to-win = {" "}voittoon

your-turn = Sinun vuorosi!
your-turn-named = { $name }, sinun vuorosi!
turn-of = Vuorossa: { $name }
pop-again = Kuutonen! Heitä uudelleen.
pop-again-for-capture = Syönti! Heitä uudelleen.
try-again = Yritys { $number }/3.
who-begins = Kuka aloittaa? Suurin heitto.
opening-tie = Tasan! Parhaat heittävät uudelleen.
begins = { $name } aloittaa
popped = { $name } heitti { $die }.
you-popped = Heitit { $die }.
pick-a-peg = Valitse nappula.
popped-and = { $name } heitti { $die }: { $outcome }.
tap-to-hurry = Hoputa napauttamalla
enter-the-pop = { $name }: mitä noppa näytti?
tap-to-confirm = { $move }? Vahvista napauttamalla uudelleen.
watching = Tämä peli on auki toisella välilehdellä.
play-here = Pelaa tässä
undone = Siirto kumottu.
redone = Siirto tehty uudelleen.
bots-play = Botit pelaavat…
at-last = Vihdoin { $die }!
enter-for = { $purpose } Mitä noppa näytti?
played-on = Kisa sijoista jatkuu.
placed = { $name }: { $place }. sija!
last-round = Viimeinen kierros
last-round-cancel = Peru viimeinen kierros
last-round-begins = Viimeinen kierros! Pisimmällä oleva voittaa.
last-round-cancelled = Peli jatkuu loppuun asti.
time-is-up = Se oli viimeinen kierros.

deleted-elsewhere = Tämä peli poistettiin toisella välilehdellä.
keep-or-leave = Säilytetäänkö peli?
keep-playing = Säilytä
let-it-go = Anna mennä
try-once-more = Yritä uudelleen

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Tule ulos
move-by = Siirrä { $holes }
move-front = Edessä
move-second = Toinen
move-middle = Keskellä
move-third = Kolmas
move-back = Takana
move-to-hole = Ruutuun { $hole }
capture = Syö
capture-peg = Syöt { $peg }
into-finish = Maaliin
onto-mine = Miinaan

## What a pop came to: the $outcome of popped-and, and a line of the log

came-out = tuli ulos pesästä
moved =
    { $count ->
        [one] siirsi { $count } askeleen
       *[other] siirsi { $count } askelta
    }
moved-in-finish = siirsi maaliruutuun { $hole }
captured = söi { $peg }
reached-finish = pääsi maaliin
hit-mine = osui miinaan, takaisin pesään
passed = passasi
waited = passasi, odottaa tahallaan
no-move = ei siirtoa, { $reason }
void-six = kolmatta kuutosta peräkkäin ei lasketa

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = tarvitaan 6
needs-one-or-six = tarvitaan 1 tai 6
needs-exact-count = tarvitaan tasaluku
own-peg-in-way = oma nappula on tiellä
peg-is-safe = ruudun nappula on turvassa
no-jumping = maalissa ei saa hyppiä
bounce-refused = kimmokkeen on päätyttävä toiseen vapaaseen maaliruutuun
partner-in-way = parin nappula on tiellä
no-room-ahead = edessä ei ole vapaata ruutua

peg-cannot-move = Tuo nappula ei voi liikkua: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = passata ei saa.
duty-to-capture = nappula on syötävä.
duty-to-enter = nappula on tuotava pesästä.
duty-to-clear = lähtöruudun nappulan on jatkettava.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Nappulan saa ulos vain kuutosella.
tip-aim = Kierrä rata ja vie nappulasi maaliin ensimmäisenä.
tip-pop-again = Kuutosen jälkeen heität uudelleen.
tip-capture = Osu toisen nappulaan, niin se palaa pesäänsä.
tip-sent-back = Nappulasi syötiin, joten se aloittaa taas pesästä.
tip-exact-finish = Maaliin pääsee vain tasaluvulla.
tip-may-pass = Saat passata, jos hyvää siirtoa ei ole.
offer-auto-move = Tehdäänkö ainoa siirtosi itsestään?
yes = Kyllä
no = Ei

## Hints

hint-is = Paras: { $move }. { $reason }
better-was = Parempi: { $move }. { $reason }

the-pass = passaus
the-new-peg = uusi nappula
the-only-peg = radalla oleva nappula
the-front-peg = etummainen nappula
the-second-peg = toinen nappula edestä
the-third-peg = kolmas nappula edestä
the-middle-peg = keskimmäinen nappula
the-back-peg = takimmainen nappula
the-finish-peg = nappula maaliruudussa { $hole }

reason-only-move = Se on ainoa siirto.
reason-wins = Se voittaa pelin.
reason-captures = Syöt { $peg }: { $steps } takaisin.
reason-avoids-mine = Muuten osut miinaan ({ $player }).
reason-safer = { $player } syö { $with } luvulla kuudesta, muuten { $without }.
reason-risks-less = Vaarassa on silloin { $steps }, ei { $without }.
reason-reaches-finish = Maalissa siihen ei osu mikään luku.
reason-enters = Peliin pääsee vain { $pops } luvulla kuudesta.
reason-hunts = Syöt { $peg } { $with } luvulla kuudesta, muuten { $without }.
reason-avoids-start = Muuten olet { $steps } lähdöstä ({ $player }).
reason-lurks = Väijyt { $steps } ennen lähtöä ({ $player }).
reason-keeps-away = Muuten { $player } on vain { $steps } takanasi.
reason-closes-in = Silloin { $player } on vain { $steps } edelläsi.
reason-eases-finish = Pääset maaliin { $with } luvulla kuudesta, muuten { $without }.
reason-clears-start = Lähtö vapautuu: peliin { $pops } luvulla kuudesta.
reason-makes-room = Se tekee tilaa: { $steps } syvemmälle.
reason-advances-leader = Maaliin on silloin { $steps }, ei { $without }.
reason-gains = Muuten { $steps } jää saamatta.
reason-best-chances = Se antaa parhaat mahdollisuudet.

## The board for a screen reader

from-base = pesästä
from-step = ruudusta { $step }
from-finish-hole = maaliruudusta { $hole }
to-step = { $from } ruutuun { $step }
to-finish-hole = { $from } maaliruutuun { $hole }
step = ruutu { $step }
finish-hole = maaliruutu { $hole }

position = Tilanne sanoin
position-legend = Jokainen väri laskee omat ruutunsa: 1 on sen lähtöruutu ja 28 viimeinen ennen maalia.
in-base = { $pegs } pesässä
as-seen-by = { $place } ({ $colour }: { $step })

## Results

won = Voitto: { $name }!
you-won = Sinä voitit!
standings = Tulokset
rematch = Uusinta
review = Analyysi
save-file = Tallenna
share = Jaa
results-you-champion = Voitit sarjan!
results-champion = Sarjan voitto: { $name }!
results-you-led = Olit ensimmäinen!
results-led = Ensimmäinen sija: { $name }
results-tied = Jaettu ykkössija!
results-time-up = Viimeinen kierros ratkaisi sijat.
results-no-win = Peli botteja vastaan jäi kesken, joten sitä ei lasketa voitoksi.
results-so-close =
    { $count ->
        [one] Niin lähellä! Vain { $count } askel puuttui.
       *[other] Niin lähellä! Vain { $count } askelta puuttui.
    }
results-pegs-short =
    { $count ->
        [one] Vain { $count } nappula puuttui maalista.
       *[other] { $count } nappulaa puuttui maalista.
    }
results-place = { $place }. sija
results-tonight = Voitot tänään
results-series = Sarja { $wins } voittoon
results-play-on = Jatka peliä
results-next-game = Seuraava peli
results-new-series = Uusi sarja
results-best-of-three = Paras kolmesta?
results-done = Valmis
results-next-opponent = Seuraava: { $name }

award-comeback = Huima nousu
award-most-captures = Eniten syöntejä
award-longest-wait = Pisin kuutosen odotus
award-most-captured = Useimmin syöty
award-most-sixes = Eniten kuutosia
award-never-captured = Ei kertaakaan syöty
award-first-home = Eka nappula maalissa
award-sixes-in-a-row = Kuutosia putkeen
award-longest-journey = Pisin matka
award-took-part = Reilu pelaaja

## How to play

how-to-play = Peliohje
help-out = Naksauta ja tule ulos
help-opening = Aluksi jokainen heittää kerran, ja suurin luku aloittaa.
help-opening-of-sides = Aluksi kumpikin joukkue heittää kerran, ja suurempi luku aloittaa.
help-dome = Paina kupua, niin noppa pomppaa.
help-own-die = Heitä oikeaa noppaa ja napauta sen näyttämää lukua.
help-six = Kuutosella nappula pääsee kotipesästä lähtöruutuun, jossa on nuoli. Kuutosesta saa myös uuden heiton.

help-race = Kierrä rata
help-race-is = Siirrä yhtä nappulaa myötäpäivään nopan luvun verran. Jokainen ruutu lasketaan, mutta oman nappulan päälle ei voi pysähtyä.
help-partner-blocks = Myöskään parin nappulan päälle ei voi pysähtyä.
help-pick = Valitse nappula napauttamalla sitä, vetämällä se renkaaseensa tai painamalla sen painiketta.
help-may-pass = Aina saa passata.
help-may-still-pass = Passata saa aina, kun mikään sääntö ei pakota siirtämään.

help-capture = Syö muita
help-capture-is = Kun pysähdyt vastustajan nappulan päälle, se palaa kotipesäänsä.
help-no-safe-hole = Mikään radan ruutu ei ole turvassa.
help-capture-comes-last = Ulostulon ja lähtöruudun säännöt menevät syönnin edelle.

help-finish = Pääse maaliin
help-lap = Kierroksen jälkeen nappula kääntyy maaliisi, jossa sitä ei voi syödä.
help-exact = Vapaaseen maaliruutuun on osuttava tasaluvulla.
help-jumping = Maalissa nappulat saavat edetä ja hyppiä toistensa yli.
help-moving-on = Maalissa nappulat saavat edetä.
help-win = Voitat, kun saat ensimmäisenä kaikki nappulasi maaliin.
help-places = Muut voivat sitten pelata sijoista.

keys = Näppäimet
key-space = Välilyönti
key-pick = Valitse siirto, takimmaisesta nappulasta alkaen
key-own-die = Syötä oikean nopan luku
key-read = Lue tilanne ääneen
key-list = Tämä luettelo

## Settings

settings = Asetukset
language = Kieli
theme = Teema
theme-device = Kuten laite
theme-light = Vaalea
theme-dark = Tumma
pace = Vauhti
pace-slow = Hidas
pace-normal = Tavallinen
pace-fast = Nopea
pace-instant = Heti
sound = Äänet
mute = Mykistä
unmute = Laita äänet päälle
vibration = Värinä
confirm = Vahvista joka siirto
confirm-is = Ensimmäinen napautus näyttää siirron, toinen tekee sen.
table = Tabletti pöydällä
table-is = Kääntää kortin, ohjeen ja painikkeet kunkin pelaajan suuntaan.
live-chances = Voiton mahdollisuudet
live-chances-is = Näyttää pelin aikana jokaisen mahdollisuuden voittaa.
auto-move = Tee ainoa siirtoni
auto-move-is = Kun vain yksi nappula voi liikkua, se siirtyy itsestään.
tips-setting = Neuvot aloittelijalle
tips-setting-is = Selittää jokaisen säännön kerran, kun sitä ensi kertaa tarvitaan.

## The review of a game

review-undecided = Kukaan ei ole vielä voittanut.
review-cut-short = Viimeinen kierros päätti pelin.
review-won-against-dice = Voitit, vaikka noppa oli sinua vastaan.
review-won-playing-well = Voitit ja pelasit hyvin.
review-won-despite-mistakes = Noppa oli suopea: voitit virheistäsi huolimatta.
review-won-with-luck = Voitit, ja noppa oli puolellasi.
review-won = Peli oli sinun.
review-unlucky-but-better = Noppa oli sinua vastaan. Pelasit paremmin kuin voittaja.
review-unlucky-playing-well = Pelasit hyvin, mutta noppa oli sinua vastaan.
review-lost-by-choices = Valintasi maksoivat enemmän kuin noppa.
review-unlucky-with-mistakes = Teit virheitä, mutta noppa maksoi enemmän.
review-unlucky = Noppa oli sinua vastaan.
review-lost = Tällä kertaa ei onnistunut.
review-led-at-the-end = Olit johdossa, kun viimeinen kierros päättyi.
review-level-at-the-end = Olit jaetussa johdossa, kun viimeinen kierros päättyi.
review-behind-at-the-end = Viimeinen kierros päätti pelin ennen kuin ehdit kiriä.
review-learn = Opi virheistäsi
review-best-move = Paras siirto
review-no-best-move = Mikään siirto ei erottunut.
review-lesson = Yksi opetus
review-nothing-to-judge = Omia valintoja ei ollut arvioitavaksi.
review-dice-kind = Hyvä noppaonni
review-dice-even = Tasainen noppaonni
review-dice-unkind = Huono noppaonni
review-timing-kind = Onnekas ajoitus
review-timing-unkind = Huono ajoitus
review-dice-counted = Kuutosia: { $sixes } (yleensä { $usual }). Syöntejä: { $captures }, menetyksiä: { $captured }.
review-place-chances = Seuraavan sijan mahdollisuudet
review-moments = Tärkeät hetket
review-previous-moment = Edellinen tärkeä hetki
review-next-moment = Seuraava tärkeä hetki
review-turning-point = Käännekohta
review-sat-down = { $colour }: nyt pelaa { $player }
review-placed = { $place }. sija: { $player }
review-ask-again = Yritä uudelleen

reviewing = Käydään peliä läpi…
win-chances = Voiton mahdollisuudet
chart-in-figures = Kaavio lukuina
pop-number = Heitto { $number }
pop-of = Heitto { $number }/{ $total }
pop-heading = Heitto
at-the-start = Ennen ensimmäistä heittoa.
previous-pop = Edellinen heitto
next-pop = Seuraava heitto
try-from-here = Pelaa uudelleen tästä
swing = { $player }: ensin { $before }, sitten { $after }
no-mistakes = Ei lipsahduksia eikä pahoja virheitä.
slip = Lipsahdus
blunder = Paha virhe
cost = { $grade }, { $points } pistettä

luck-and-skill = Tuuri ja taito
luck-and-skill-is = Jokaisella on aluksi osuus voitosta. Noppa kasvattaa tai pienentää sitä, ja jokainen heikompi siirto antaa siitä osan muille.
in-points = Pisteinä: varma voitto on 100.
at-start = Alussa
luck = Noppatuuri
own-choices = Omat valinnat
others-choices = Muiden valinnat
remainder = Virhemarginaali
result = Tulos
accuracy = Siirtojen laatu: { $percent }{"\u00A0"}%
verdict-shaky = Horjuvia valintoja
verdict-mixed = Vaihtelevia valintoja
verdict-good = Hyviä valintoja
verdict-excellent = Erinomaisia valintoja
helped-by-hints = Siirtoja vihjeen avulla: { $count }
helped-by-undo = Siirtoja kumoamisen jälkeen: { $count }
helped-by-both = Siirtoja vihjeellä tai kumoamalla: { $count }
helped-untold = Vihjeitä tai kumoamista käytettiin
too-few-choices = Valintoja oli liian vähän

## Learning from mistakes, and puzzles

learn-number = Virhe { $number }/{ $total }
learn-find-better = Pelissä valittiin: { $move }. Etsi parempi siirto.
learn-come-back = Väärin menneet palaavat huomenna pulmien joukossa.
quiz-find-best = Mikä on paras siirto?
quiz-right = Oikein!
quiz-as-good = Oikein! Se on yhtä hyvä kuin paras.
quiz-better = Parempi, ja vielä parempikin on.
quiz-wrong = Ei tämä.
quiz-next = Seuraava
quiz-chances = Prosentit
quiz-was-right = oikein
quiz-was-wrong = väärin
quiz-is-open = ei vastattu
quiz-score = { $right }/{ $total } oikein

puzzles-number = Pulma { $number }/{ $total }
puzzles-from-your-game = Omasta pelistäsi
puzzles-extra = Lisäpulma { $number }
puzzles-fetching = Haetaan pulmia…
puzzles-more = Lisää pulmia
puzzles-today = Päivän pulmat
puzzles-tomorrow = Huomenna tulee viisi uutta.
today-answered = vastattu { $count }/{ $total }
today-mistakes = virheitä odottaa: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } päivä putkeen
       *[other] { $count } päivää putkeen
    }
puzzles-missing = Pulmia ei saatu haettua. Tarkista yhteys.
puzzles-copied = Tuloksesi on kopioitu. Liitä se viestiin.
puzzles-cannot-copy = Selain ei antanut kopioida tulostasi. Tässä se on: { $result }
no-such-date = Pulmia ei löydy: ”{ $date }” ei ole päivämäärä. Kirjoita se näin: 2027-01-31.

## The ladder and the rating

ladder-is = Kun voitat kahdesti ennen bottia, nouset askelman.
ladder-topped = Olet voittanut ne kaikki!
ladder-climber = Kenen tikapuut
ladder-won = Voitettu
ladder-skip = Hyppää tähän
ladder-locked = Ei vielä auki
ladder-score = { $wins }–{ $losses }
ladder-rating = Kuinka hyvin pelaat
ladder-rating-how = Miten tämä lasketaan?
ladder-rating-is = Arvio perustuu siirtoihisi, ei noppaan. Vihjeellä tehtyjä tai kumottuja siirtoja ei lasketa, eikä pelejä, joissa on alle 10 valintaa.
ladder-no-rating = Pelaa peli loppuun, niin näet, minkä botin tasolla olet.
ladder-not-yet-rated = Yhtään peliä ei vielä lasketa.
ladder-last-unrated = Viime peliäsi ei lasketa. { $why }.
ladder-below = Matkalla tasolle { $level }
ladder-at = Taso: { $level }
ladder-between = Tasojen { $weaker } ja { $stronger } välissä
ladder-given-away =
    { $games ->
        [one] Viime pelissäsi menetit siirroillasi { $points } pistettä voiton mahdollisuudesta.
       *[other] Viimeisissä { $games } pelissäsi menetit siirroillasi keskimäärin { $points } pistettä voiton mahdollisuudesta.
    }
ladder-over-time = Tasosi kunkin pelin jälkeen, vanhimmasta alkaen: { $levels }
debrief-better = { $verdict }, parempia kuin viime peleissäsi.
debrief-as-usual = { $verdict }, kuten viime peleissäsi.
debrief-worse = { $verdict }; viime pelisi sujuivat paremmin.
debrief-new-level = Uusi taso: { $level }!
debrief-unrated = Ei arviota. { $why }.

## My games

my-games = Omat pelit
in-progress = Kesken
finished = Päättyneet
unreadable = Ei voi avata
no-games = Ei vielä pelejä.
looking = Luetaan pelejä…
show-more = Näytä lisää
with-hints = Vihjeitä käytetty
with-undo = Siirtoja kumottu
delete = Poista
deleted = Peli poistettu.
deleted-several = Poistettuja pelejä: { $games }.
restore = Palauta
games-copy = Kopio
games-results = Tulokset
games-seat-changed = Pelaajia vaihtui
games-restored = Palautettuja pelejä: { $games }.
games-not-restored = Peli ei ole enää roskakorissa.
games-none-to-export = Vietäviä pelejä ei vielä ole.
games-exported = Pelejä tiedostossa: { $games }.
games-exported-none = Pelejä ei vielä ole. Tiedostossa ovat vain ihmiset, säännöt ja pulmat.
games-left-out = Jäi pois, koska ei voi avata: { $games }. Tallenna ne yksitellen luettelosta.

bin-keeps = Poistetut pelit odottavat täällä { $days } päivää.
bin-is-empty = Roskakori on tyhjä.
bin-days-left =
    { $count ->
        [one] { $count } päivä jäljellä
       *[other] { $count } päivää jäljellä
    }
bin-empty = Tyhjennä roskakori
bin-ask = Poistetaanko nämä pelit lopullisesti? Niitä ei voi palauttaa.
bin-yes = Poista lopullisesti
bin-no = Säilytä ne
games-not-deleted = Peliä ei poistettu, koska { $cause }.
games-stay-in-bin = Kaikkea ei palautettu, koska { $cause }. Loput ovat yhä roskakorissa.

export-all = Vie kaikki
import = Tuo
import-file = Tiedostosta
paste-link = Tai liitä pelin linkki
open-link = Tuo linkki
imported = Uusia pelejä: { $added }. Päivitettyjä: { $updated }. Jo ennestään: { $known }.
import-diverged = Pelattu muualla eri tavalla, joten säilytetty kopioina: { $games }.
import-not-kept = Tallennettu: { $kept }. Ei tallennettu: { $games }, koska { $cause }.
import-full = tallennustila on täynnä
import-blocked = selain estää tallennuksen
import-make-room = Tee tilaa poistamalla pelejä ja tyhjentämällä roskakori.
import-extras = Ihmiset, säännöt ja pulmat ovat ajan tasalla.
import-extras-not-kept = Kaikkia ihmisiä, sääntöjä ja pulmia ei tallennettu, koska { $cause }.
import-extras-left-out = Pois jääneitä ihmisiä, sääntöjä ja pulmia: { $count }. Niitä ei voi lukea, ne ylittävät rajan tai ne ovat jo täällä toisella nimellä.
import-too-much = Pulmia ja virheitä ei tuotu: tiedostossa on yli { $limit } samanlaista merkintää.
import-local-address = Osoite toimii vain laitteella, jolla peli pelattiin. Valitse siellä pelin valikosta Jaa ja liitä se linkki.
link-earlier = Tämä on aiempi hetki pelistä, joka sinulla jo on. Oma kopiosi on yhä Omissa peleissä, ja peli lasketaan kerran.
link-diverged = Tämä peli eteni toisin kuin oma kopiosi. Molemmat ovat Omissa peleissä, ja peli lasketaan kerran.
link-later = Oma kopiosi tästä pelistä on päivitetty.

share-game = Jaa tämä peli
share-is = Linkissä on koko peli. Avaa se toisella laitteella, niin voit jatkaa tai katsoa pelin.
link = Linkki
copy-link = Kopioi linkki
invite = Kutsu
invite-seat = Kutsu pelaaja toiselta laitteelta
invite-is = Anna muiden skannata tämä tai lähetä linkki.
invite-code = Kutsu QR-koodina
invite-hints = Salli vihjeet ja voiton mahdollisuudet
invite-reactions = Näytä reaktiot
invite-more = Linkki ja pöytä
invite-renew = Uusi linkki ilman katsojia
invite-end = Sulje pöytä kaikilta
invite-end-question = Suljetaanko pöytä kaikilta? Peli jää jokaiselle laitteelle.
invite-end-yes = Sulje pöytä
invite-leave = Pelaa loppuun vain tällä laitteella
invite-leave-question = Poistutko pöydästä? Siirtosi eivät enää näy muille.
invite-leave-yes = Poistu
invite-none = Tätä peliä pelataan vain tällä laitteella. Kutsu joku napauttamalla paikkaa.
join = Liity
join-title = Kutsu
join-invites = { $name } kutsuu sinut pelaamaan
join-as = Pelaat nimellä { $name }
chair-open = Vapaa paikka
chair-here = Tällä laitteella
chair-there = Toisella laitteella
chair-stood-in = Botti tuuraa
chair-fill = Ota botti
chair-mine = Se olen minä
remote-table = Pöytä
remote-watchers = Katsomassa: { $names }
remote-connecting = Yhdistetään…
remote-own-turn = Sinun vuorosi
remote-awaits = Vuorossa { $name }
remote-seat-open = Odotetaan vierasta
remote-not-sent = Ei vielä lähetetty
remote-asked = Pyydetty. Odotetaan muita.
remote-asking = Saat paikkasi, kun joku pöydässä avaa pelin.
remote-invited = Paikka on vapaana.
remote-watching = Kaikki paikat on varattu, joten katsot peliä.
remote-overdue = { $name } ei ole pelannut minuuttiin.
remote-stand-in = Botti tuuraamaan
remote-stood-in = Botti pelaa puolestasi.
remote-take-back = Olen palannut
remote-undo-asked = { $name } pyytää perua siirron.
remote-take-over-asked = Onko { $name } nyt uudella laitteella?
remote-yes = Kyllä
remote-no = Ei
reaction-laugh = Hah hah!
reaction-oh-no = Voi ei!
reaction-applause = Hienoa!
remote-cut-off = Etäpeliä ei voitu ladata. Tarkista verkko ja päivitä Pyk!, jos se ehdottaa sitä.
remote-unsent = Ei vielä lähetetty. { $cause }
remote-unreachable = Yhteenkään välittäjään ei saada yhteyttä. Tarkista verkko.
remote-silent = Välittäjät eivät vastaa.
remote-refusing = Välittäjät hylkäävät tämän pelin viestit.
remote-limiting = Välittäjät ottavat vain muutaman siirron minuutissa.
remote-clock = Laitteen kello on väärässä. Aseta päivä ja aika.
remote-outdated = Tämä pöytä vaatii uudemman version. Päivitä Pyk! ja yritä uudelleen.
remote-not-found = Välittäjät eivät vielä tunne tätä pöytää. Pyydä kutsujaa avaamaan peli.
remote-expired = Kutsu on vanhentunut: kukaan ei ole avannut peliä 30 päivään.
remote-replaced = Toinen laite on ottanut paikkasi.
remote-shut-out = Pöydällä on uusi linkki. Pyydä sitä.
remote-ended = Tämä pöytä on suljettu.
remote-damaged = Tallennettu pöytä on vioittunut tai uudemmasta versiosta.
remote-link-cut = Kutsu on katkennut. Pyydä koko linkki.
remote-link-altered = Kutsu on muuttunut matkalla. Pyydä linkki uudelleen.
remote-unknown = Tämä laite ei tunne pöytää. Avaa kutsun linkki.
remote-taken-back = Siirto peruttiin yhteisestä sopimuksesta.
remote-overruled = Tuuraaja tai toinen laite ehti ensin, joten viimeksi näytettyjä siirtoja ei lasketa.
remote-undo-declined = Muut eivät suostuneet, joten siirto pysyy.
remote-take-over-declined = Pöytä ei suostunut luovuttamaan paikkaa.
remote-seat-taken = Joku muu ehti paikalle ensin. Voit katsoa peliä.
remote-seat-elsewhere = Tätä paikkaa pelataan toisella laitteella.
remote-hints-off = Vihjeet ovat tässä pöydässä pois käytöstä. Kutsuja voi sallia ne kaikille.
remote-no-seat = Siihen tarvitaan oma paikka pöydässä.
remote-not-inviter = Vain kutsuja voi tehdä sen.
remote-too-large = Peli tai sen linkki on liian pitkä lähetettäväksi.
remote-not-now = Se ei nyt onnistu: peli on edennyt tai sitä pelataan muualla.
remote-renewed = Linkki on uusi. Vanhalla ei enää pääse mukaan.
remote-outgrown = Peli on kasvanut liian pitkäksi lähetettäväksi.
remote-left = Peli jatkuu vain tällä laitteella.
relays = Välittäjät
relays-are = Ne välittävät siirrot peleissä, joihin kutsut. Yksi osoite riville; tyhjä palauttaa oletukset.
relays-check = Tarkista välittäjät
relays-bad = { $address } ei ole osoite, kuten wss://relay.example.org.
relays-forbidden = Tämä sivu ei voi käyttää osoitetta { $address }. Localhost-sivu käyttää localhost-välittäjiä ja muut sivut ulkoisia wss:-osoitteita.
relays-too-many = Pöydällä voi olla enintään kuusi välittäjää.
relay-working = Toimii
relay-unreachable = Ei yhteyttä
relay-silent = Ei vastaa
relay-refusing = Hylkää viestit
relay-limiting = Ottaa vain vähän viestejä minuutissa
link-copied = Linkki kopioitu.
picture-saved = Kuva ladattu ja pelin linkki kopioitu.
picture-saved-alone = Kuva ladattu. Selain ei antanut kopioida linkkiä.

## Statistics and the family table

statistics = Tilastot
statistics-are = Päättyneistä peleistä, ilman harjoituksia. Laatu on 100{"\u00A0"}%, jos siirto on aina paras.
no-players = Pelaa peli loppuun, niin tuloksesi näkyvät tässä.
bots = Botit
accuracy-over-time = Siirtojen laatu viime peleissä, vanhimmasta alkaen: { $figures }
judging = Arvioidaan siirtoja…
statistics-others = Muut ihmiset
statistics-visitor = { $name } (vieras)
statistics-accuracy = Siirtojen laatu: { $percent }{"\u00A0"}% (arvioitu: { $games })
statistics-place = { $place }. sija: { $games }
statistics-figures = Lukuina

the-die = Onko noppa reilu?
from-random = Jokainen heitto arvotaan kupua painettaessa laitteesi turvallisella satunnaislukugeneraattorilla. Kaikki luvut ovat yhtä todennäköisiä niin ihmisille kuin boteille, eivätkä botit näe tulevia heittoja.
from-link = Linkki määräsi tämän pelin ensimmäiset heitot. Myöhemmät ovat satunnaisia.
from-real = Tämän pelin heitot tulevat oikeasta nopasta.
ten-without = Kymmenen heittoa peräkkäin jää ilman kuutosta todennäköisyydellä { $chance }.
fair-range = Reilu noppa antaa kunkin luvun { $least }–{ $most } kertaa (raita) 19 tapauksessa 20:stä.
longest-wait = Pisin kuutosen odotus: { $pops }. Yksittäisen heiton jälkeen sellaisen todennäköisyys on { $chance }, ja näin monen heiton aikana { $somewhere }.
dice-too-few = Vielä ei voi sanoa: heittoja on vasta vähän.
dice-set = Linkki määräsi pelin ensimmäiset heitot, joten ne eivät kerro nopasta mitään.
dice-fair = Kyllä: heitot ovat jakautuneet kuin reilulla nopalla.
dice-uneven = Heitot ovat jakautuneet epätasaisesti. Reilullakin nopalla niin käy noin kerran 20:stä.
dice-very-uneven = Heitot ovat jakautuneet hyvin epätasaisesti: reilulla nopalla niin käy harvemmin kuin kerran tuhannesta.
dice-band = Reilun nopan pylväät päättyvät yleensä siniselle raidalle.
dice-source = Mistä heitot tulevat
dice-counted = Mukana ovat kaikki pelit, myös keskeneräiset, paitsi harjoitukset ja oikealla nopalla pelatut.

family-when = Mitkä pelit
family-today = Tänään
family-all-time = Kaikki
family-none = Pelaa peli loppuun, niin pelaajat näkyvät tässä. Anna heille nimet, jotta heidät erottaa.
family-none-today = Tänään ei ole pelattu yhtään peliä loppuun.
family-rivals = Keskinäiset pelit
family-rivals-are = Kuinka usein kumpikin sijoittui toisen edelle.

## Problems

storage-blocked = Tätä peliä ei tallenneta: selain estää tallennuksen.
storage-full = Tätä peliä ei tallenneta: tallennustila on täynnä.
setting-not-saved = Selain ei antanut tallentaa asetusta. Se on voimassa, kunnes sivu suljetaan.
save-unreadable = Tallennettua peliä ei voi avata: { $cause }. Se säilytetään ennallaan.
no-such-game = Peli ei ole tällä laitteella. Siirrä peli sen valikon Jaa-toiminnolla.
game-in-bin = Se peli on roskakorissa.
no-such-page = Osoite ei johda mihinkään: sivua ”{ $page }” ei ole.
bad-link = Linkkiä ei voi avata: { $cause }.
bad-import = Mitään ei tuotu: { $cause }.
some-refused = Hylättyjä: { $games }. Niistä ensimmäinen: { $cause }.
cannot-start = Peli ei voi alkaa: { $cause }.
cannot-go-on = Peli ei voi jatkua: { $cause }.
cannot-copy = Selain ei antanut kopioida linkkiä. Kopioi se kentästä.
language-missing = Kieltä ei saatu ladattua. Yritä uudelleen, kun netti toimii.
cannot-think = Vahvempia botteja ja valmentajaa ei saatu käyntiin. Pelisi on tallessa. Yritä uudelleen tai lataa sivu uudelleen.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = vähintään kahden värin on pelattava
absent-turn = { $colour } on vuorossa mutta ei pelaa
shared-hole = kaksi nappulaa on samassa ruudussa ({ $colour }, ruutu { $step })
teams-need-four = joukkuepeliin (teams) tarvitaan kaikki neljä väriä
bad-tries = yritysten määrä on 1 tai 2, ja se vaatii säännön threeTries
bad-sixes = peräkkäiset kuutoset merkitään 6 tai 66, ja ne vaativat säännön threeSixes
two-winners = useammalla kuin yhdellä on kaikki nappulat maalissa
bad-position = tilanne kirjoitetaan näin: 0,0,5,26/-/0,3,15,31/- y
peg-count = { $colour } tarvitsee tilanteessa neljä ruutua tai viivan
bad-step = tilanteen ruutu on luku 0–32, ei ”{ $text }”
bad-turn = vuorossa oleva väri on r, b, y tai g, ei ”{ $text }”
unknown-rule = sääntöä ”{ $text }” ei ole
rules-conflict = säännöt { $first } ja { $second } sulkevat toisensa pois
seat-count = paikkoja (seats) on oltava neljä
unknown-seat = paikka on human, gentle, easy, normal, hard, master tai -, ei ”{ $text }”
seat-mismatch = paikat ja tilanne ovat ristiriidassa siitä, pelaako { $colour }
name-too-long = nimessä saa olla enintään { $limit } merkkiä

no-position = siitä puuttuu tilanne (position)
unknown-part = siinä on tuntematon osa ”{ $text }”
repeated-part = osa { $part } on siinä kahdesti
part-too-long = osa { $part } on liian pitkä
bad-die = heitot (dice) ovat numeroita 1–6, ei ”{ $text }”
too-many-dice = heittoja voi määrätä enintään { $limit }
bad-pace = vauhti (pace) on slow, normal, fast tai instant, ei ”{ $text }”

not-json = teksti on vioittunut rivillä { $line }, sarakkeessa { $column }
cut-short = teksti on katkennut
bad-encoding = sen merkistö on { $encoding }, mutta se pitää tallentaa UTF-8-muodossa
extras-too-large = sen henkilöt, säännöt ja pulmat vievät yli { $megabytes } Mt
too-many-seat-changes = sen pelaajat vaihtuvat yli { $limit } kertaa
not-a-game = se ei ole Pyk!-peli eikä linkki sellaiseen
newer-format = se on tehty uudemmalla Pyk!-versiolla (muoto { $format })
missing-field = kenttä ”{ $field }” puuttuu
bad-field = kentän ”{ $field }” arvo on väärä
unknown-field = siinä on tuntematon kenttä ”{ $field }”
illegal-play = heitto { $number } ei ole sallittu siirto
too-many-pops = pelissä saa olla enintään { $limit } heittoa
file-empty = se on tyhjä
too-many-games = siinä on yli { $limit } peliä
too-large = se on suurempi kuin { $limit } Mt
not-text = se ei ole tekstitiedosto
damaged-link = linkki on katkennut tai vioittunut
file-unreadable = selain ei voinut lukea tiedostoa
