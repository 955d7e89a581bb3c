### Pyk! in Ukrainian: model-made, and not checked by a native speaker. en.ftl has the comments.

## Figures and lists

decimal = { $whole },{ $tenths }
percentage = { $number }%
pair = { $first } і { $second }
named = { $name }: { $words }

## Before the app has loaded, and after it has failed. The build writes these into index.html.

boot-description = Тисніть на купол і ведіть фішки додому — з родиною чи проти ботів. Працює без інтернету.
boot-needs-javascript = Для Pyk! потрібен JavaScript. Увімкніть його й оновіть сторінку.
boot-too-old = Цей браузер застарий, або в ньому вимкнено WebAssembly. Грі потрібен Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } чи новіший.
boot-not-loaded = Не вдалося завантажити Pyk! Збережені ігри в безпеці. Перевірте з’єднання.
boot-stopped = Гра зупинилася через власну помилку. Збережені ігри в безпеці. Оновіть сторінку, щоб грати далі.
boot-reload = Оновити
boot-copy = Копіювати подробиці
boot-copied = Скопійовано

## The words of the game

red = Червоний
blue = Синій
yellow = Жовтий
green = Зелений
red-peg = червону фішку
blue-peg = синю фішку
yellow-peg = жовту фішку
green-peg = зелену фішку

pops =
    { $count ->
        [one] { $count } кидок
        [few] { $count } кидки
       *[many] { $count } кидків
    }
steps =
    { $count ->
        [one] { $count } крок
        [few] { $count } кроки
       *[many] { $count } кроків
    }
pegs-home =
    { $count ->
        [one] { $count } фішка в домі
        [few] { $count } фішки в домі
       *[many] { $count } фішок у домі
    }
games =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
wins-count =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
captures-count =
    { $count ->
        [one] { $count } збиття
        [few] { $count } збиття
       *[many] { $count } збиттів
    }

person = Людина
level-gentle = Лагідний
level-easy = Легкий
level-normal = Середній
level-hard = Сильний
level-master = Майстер
nobody = Вільне місце
bot-gentle-name = Мімі
bot-gentle-second = Лулу
bot-gentle-third = Фіфі
bot-gentle-fourth = Нуну
bot-easy-name = Бобо
bot-easy-second = Додо
bot-easy-third = Кіко
bot-easy-fourth = Момо
bot-normal-name = Робі
bot-normal-second = Зузу
bot-normal-third = Тіко
bot-normal-fourth = Нела
bot-hard-name = Турбо
bot-hard-second = Вольта
bot-hard-third = Нітро
bot-hard-fourth = Лазер
bot-master-name = Астра
bot-master-second = Вега
bot-master-third = Оріон
bot-master-fourth = Нова

## Titles and the menu

title-learn = Учіться на помилках
title-puzzles = Задачі
title-ladder = Драбина
title-household = Родина
title-family = Родинна таблиця
title-people = Люди
title-bin = Кошик
title-rules = Правила
title-seat = Хто грає: { $colour }
menu = Меню
close = Закрити
first-screen = Pyk! Головний екран
about-this-game = Більше про цю гру

update = Оновити
update-waits = Нова версія готова. Ваші ігри залишаться.
ready-offline = Гра вже працює без інтернету.
install = Установити
install-on-ios = У Safari торкніться «Поширити», а тоді «На Початковий екран».
install-keeps = Safari може стерти ігри після тижня без відвідин. Установлений застосунок їх зберігає.
install-title = Збережіть свої ігри
install-on-mac = У Safari оберіть «Файл», а тоді «Додати на Dock».
install-copy = Скопіювати мої ігри
install-copied = Скопійовано
install-bring = Відкрийте застосунок і оберіть «Вставити мої ігри».
install-paste = Вставити мої ігри
install-later = Пізніше

## The first screen

tagline = Тисніть на купол і мчіть додому.
play = Грати
new-game = Нова гра
continue-game = Продовжити
players = Гравці
home-seats = Хто грає?
home-against-bots = Проти ботів
home-together = Разом тут
home-how-many = Скільки вас?
home-board = Місця
home-kind = Вид гри
home-more = Більше правил
home-minutes = { $minutes } хв
home-resume-series = Продовжити серію
home-last-game = Результати останньої гри
kind-children = Для малечі
kind-children-is = Швидка гра з лагідними ботами й простим екраном для всіх.
kind-mix = Наші правила

## Seats and people

name = Ім’я
seat-free = Вільне місце
seat-race-over = Цей колір уже закінчив гру.
seat-too-many-changes = Найбільша кількість змін місць у грі — { $limit }.
change-player = Змінити гравця

people-new = Нова людина
people-edit = Ім’я та личко: { $name }
people-face = Личко
people-little = Малюк
people-little-is = Простий екран для дитини, яка ще не читає.
people-add = Додати
people-sit = Сісти до гри
people-done = Готово
people-cancel = Скасувати
people-helpers = Допомога
people-always-hint = Завжди показувати підказку
people-always-hint-is = Найкращий хід буде позначено.
people-merge = Це та сама людина, що й…
people-merge-is = Ігри обох перейдуть до того, кого ви оберете.
people-merge-ask = { $double } і { $kept } — одна людина?
people-have-met = Вони грали в одній грі.
people-is-namesake = Це ім’я тут уже є: { $name }. Це та сама людина?
people-same = Так, та сама
people-another = Хтось інший
people-needs-another = Ім’я { $name } вже зайняте. Додайте щось, що їх розрізнить, наприклад ініціал.
people-split = Знову відокремити: { $name }
people-merged = { $double } і { $kept } — тепер одна людина.
people-remove = Прибрати
people-removed = Прибрано: { $name }. Ігри залишаються.
people-no-name = Спершу введіть ім’я чи назву.
people-name-too-long = Ім’я чи назва може мати щонайбільше { $limit } символів.
people-name-taken = Ім’я { $name } вже зайняте. Якщо це та сама людина, об’єднайте їх у розділі «Люди».
people-too-many = Людей може бути щонайбільше { $limit }. Спершу когось приберіть.

face-fox = Лис
face-frog = Жабка
face-rabbit = Зайчик
face-bear = Ведмідь
face-cat = Кіт
face-lion = Лев
face-pig = Свинка
face-owl = Сова
face-panda = Панда
face-dog = Пес
face-mouse = Мишка
face-dragon = Дракон

## Rules. Each name is followed by what it means.

house-rules = Домашні правила
classic = Класична
classic-is = Правила з коробки. Пасувати можна завжди.
trouble = Trouble
trouble-is = Якщо хід є, треба ходити.
chinczyk = Польська
chinczyk-is = Ходити обов’язково, а вивести фішку можна з трьох спроб.
finnish = Фінська
finnish-is = Ходити обов’язково, є три спроби, а фішка на своєму старті — це міна.
quick = Швидка
quick-is = Змагаються лише дві фішки, і одна вже на старті. Виводить і 1, для фінішу не треба точного числа, а ходити обов’язково.
german = Німецька
german-is = Треба ходити, виводити фішку на шістку та звільняти старт. Вивести можна з трьох спроб.
ludo = Лудо
ludo-is = Ходити обов’язково, старт безпечний, за збиття є ще кидок, а третя шістка згорає.

teams = Команди
teams-is = Червоний із жовтим проти синього із зеленим. У дім треба завести всі вісім фішок.
must-move = Обов’язковий хід
must-move-is = Не можна пасувати, коли є хід.
must-capture = Обов’язкове збиття
must-capture-is = Якщо можна збити, треба бити.
enter-on-one = Одиниця теж виводить
enter-on-one-is = Одиниця теж виводить фішку, але без додаткового кидка.
three-tries = Три спроби
three-tries-is = Без фішок на доріжці ви маєте три кидки, щоб знайти хід.
no-jump = Без стрибків у домі
no-jump-is = У домі фішка не може перестрибнути іншу.
head-start = Швидкий старт
head-start-is = Усі починають з однією фішкою на старті.
two-pegs = Дві фішки
two-pegs-is = Дві фішки кожного вже на фініші, тож змагаються лише дві.
safe-start = Безпечний старт
safe-start-is = Фішка на своєму старті в безпеці: на неї не можна стати.
mine-start = Міна на старті
mine-start-is = Якщо стати на фішку на її старті, на базу повертається ваша.
bounce = Відскок у домі
bounce-is = Зайві кроки за клітинкою 4 йдуть назад і мають скінчитися на іншій вільній клітинці дому.
generous = Легкий дім
generous-is = Завеликий кидок веде на найдальшу вільну клітинку дому.
must-enter = Обов’язковий вихід
must-enter-is = Якщо фішку можна вивести, її треба вивести.
clear-start = Звільнити старт
clear-start-is = Поки на базі є фішка, фішка зі старту мусить іти далі, якщо може.
capture-again = Кидок за збиття
capture-again-is = Збиття дає ще один кидок.
three-sixes = Три шістки
three-sixes-is = Третя шістка поспіль згорає, і хід переходить далі.

own-die = Грати справжнім кубиком
own-die-is = Кидайте справжній кубик і вводьте кожен кидок, за ботів теж.
rules-start = Фішка на своєму старті
rules-finish = Біля дому
rules-usual-start = Можна збити
rules-usual-finish = Точний кидок
rules-usual-start-is = Старт — така сама клітинка, як інші.
rules-usual-finish-is = Фішка має стати точно на вільну клітинку дому.
rules-keep-as = Зберегти ці правила під назвою
rules-keep = Зберегти
rules-forget = Забути «{ $name }»
rules-name-taken = Під назвою «{ $name }» уже збережено інші правила. Виберіть іншу назву або спершу забудьте їх.
rules-name-built-in = «{ $name }» — назва вбудованого виду гри. Виберіть іншу.
rules-too-many = Наборів правил може бути щонайбільше { $limit }. Спершу забудьте один.

## At the table

game = Гра
board = Ігрове поле
pop = Кинути кубик
hurry = Поквапити ботів
die-shows = На кубику { $die }
undo = Скасувати
redo = Повторити
hint = Підказка
pass = Пас
last-moves = Останні ходи
dice-are-set = Кидки задано наперед
practice = Тренування
series-stands = Серія { $score }
pop-pad = Кинути!
chance = шанс { $chance }
to-win = {" "}на перемогу

your-turn = Ваш хід!
your-turn-named = Ваш хід: { $name }
turn-of = Зараз ходить { $name }
pop-again = Шістка! Кидайте ще.
pop-again-for-capture = Збито! Кидайте ще.
try-again = Спроба { $number } з 3.
who-begins = Хто починає? У кого більше.
opening-tie = Нічия! Найкращі кидають ще раз.
begins = Починає { $name }
popped = { $name }: випало { $die }.
you-popped = Випало { $die }.
pick-a-peg = Оберіть фішку.
popped-and = { $name }: випало { $die }, { $outcome }.
tap-to-hurry = Торкніться, щоб пришвидшити
enter-the-pop = { $name }: що випало на кубику?
tap-to-confirm = { $move }? Торкніться ще раз, щоб підтвердити.
watching = Цю гру відкрито в іншій вкладці.
play-here = Грати тут
undone = Хід скасовано.
redone = Хід повторено.
bots-play = Ходять боти…
at-last = Нарешті { $die }!
enter-for = { $purpose } Що випало на кубику?
played-on = Гра триває — за місця.
placed = { $name }: місце { $place }!
last-round = Останнє коло
last-round-cancel = Скасувати останнє коло
last-round-begins = Останнє коло! Перемагає той, хто далі.
last-round-cancelled = Граємо до кінця.
time-is-up = Це було останнє коло.

deleted-elsewhere = Цю гру видалено в іншій вкладці.
keep-or-leave = Зберегти цю гру?
keep-playing = Зберегти
let-it-go = Не треба
try-once-more = Спробувати ще

## Move buttons. Four share the width of a phone, so a word or two.

come-out = Вивести
move-by = Хід на { $holes }
move-front = Передня
move-second = Друга
move-middle = Середня
move-third = Третя
move-back = Задня
move-to-hole = На місце { $hole }
capture = Збити
capture-peg = Збити { $peg }
into-finish = У дім
onto-mine = На міну

## What a pop came to: the $outcome of popped-and, and a line of the log

came-out = фішку виведено
moved =
    { $count ->
        [one] хід на { $count } клітинку
        [few] хід на { $count } клітинки
       *[many] хід на { $count } клітинок
    }
moved-in-finish = хід на клітинку дому { $hole }
captured = збито { $peg }
reached-finish = фішка в домі
hit-mine = міна, назад на базу
passed = пас
waited = пас, навмисно чекає
no-move = ходу немає, { $reason }
void-six = третя шістка поспіль згорає

## Why a peg cannot move: the $reason of no-move and peg-cannot-move

needs-six = потрібна 6
needs-one-or-six = потрібна 1 або 6
needs-exact-count = потрібен точний кидок
own-peg-in-way = заважає своя фішка
peg-is-safe = та фішка в безпеці
no-jumping = у домі не можна стрибати
bounce-refused = відскок має скінчитися на іншій вільній клітинці дому
partner-in-way = заважає фішка напарника
no-room-ahead = попереду немає вільної клітинки

peg-cannot-move = Ця фішка не може ходити: { $reason }.
forced-by = { $rule }: { $duty }
duty-to-move = пасувати не можна.
duty-to-capture = треба збити фішку.
duty-to-enter = треба вивести фішку з бази.
duty-to-clear = фішка зі старту мусить іти далі.

## Tips: each is said once, in one short line, when it first matters

tip-six-enters = Фішку виводить лише шістка.
tip-aim = Пройдіть коло й першими заведіть усі фішки в дім.
tip-pop-again = Після шістки ви кидаєте ще раз.
tip-capture = Станьте на чужу фішку, і вона повернеться на базу.
tip-sent-back = Вашу фішку збито, і вона починає знову з бази.
tip-exact-finish = У дім треба потрапити точним кидком.
tip-may-pass = Якщо доброго ходу немає, можна пасувати.
offer-auto-move = Робити єдиний хід автоматично?
yes = Так
no = Ні

## Hints

hint-is = Найкраще: { $move }. { $reason }
better-was = Краще: { $move }. { $reason }

the-pass = пас
the-new-peg = нова фішка
the-only-peg = фішка на доріжці
the-front-peg = передня фішка
the-second-peg = друга фішка спереду
the-third-peg = третя фішка спереду
the-middle-peg = середня фішка
the-back-peg = задня фішка
the-finish-peg = фішка на клітинці дому { $hole }

reason-only-move = Це єдиний хід.
reason-wins = Це перемога.
reason-captures = Ви збиваєте { $peg }: мінус { $steps }.
reason-avoids-mine = Інакше ви стаєте на міну ({ $player }).
reason-safer = { $player } зіб’є на { $with } із 6 кидків, інакше { $without }.
reason-risks-less = Тоді удар коштує вам { $steps }, а не { $without }.
reason-reaches-finish = У домі її не зіб’є жоден кидок.
reason-enters = Вийти можна лише на { $pops } із 6 кидків.
reason-hunts = Зіб’єте { $peg } на { $with } із 6 кидків, інакше { $without }.
reason-avoids-start = Інакше ви на { $steps } далі старту ({ $player }).
reason-lurks = Ви чатуєте за { $steps } до старту ({ $player }).
reason-keeps-away = Інакше { $player } лише на { $steps } позаду.
reason-closes-in = Тоді { $player } лише на { $steps } попереду.
reason-eases-finish = У дім зайдете на { $with } із 6 кидків, інакше { $without }.
reason-clears-start = Старт вільний: вихід на { $pops } із 6 кидків.
reason-makes-room = Вона йде на { $steps } углиб і звільняє місце.
reason-advances-leader = Тоді до дому { $steps }, а не { $without }.
reason-gains = Ви здобуваєте { $steps }, а інакше нічого.
reason-best-chances = Це дає найбільші шанси.

## The board for a screen reader

from-base = з бази
from-step = з клітинки { $step }
from-finish-hole = з клітинки дому { $hole }
to-step = { $from } на клітинку { $step }
to-finish-hole = { $from } на клітинку дому { $hole }
step = клітинка { $step }
finish-hole = клітинка дому { $hole }

position = Позиція словами
position-legend = Кожен колір лічить клітинки по-своєму: 1 — його старт, 28 — остання перед домом.
in-base = на базі: { $pegs }
as-seen-by = { $place } ({ $colour }: { $step })

## Results

won = Перемога: { $name }!
you-won = Ви перемогли!
standings = Результати
rematch = Реванш
review = Розбір
save-file = Зберегти файл
share = Поділитися
results-you-champion = Ви виграли серію!
results-champion = Серію виграє { $name }!
results-you-led = У вас перше місце!
results-led = Перше місце: { $name }
results-tied = Перше місце поділено!
results-time-up = Місця визначило останнє коло.
results-no-win = Гру з ботами перервано, тож це не перемога.
results-so-close =
    { $count ->
        [one] Майже! Лишався { $count } крок.
        [few] Майже! Лишалося { $count } кроки.
       *[many] Майже! Лишалося { $count } кроків.
    }
results-pegs-short =
    { $count ->
        [one] Лишалося завести { $count } фішку.
        [few] Лишалося завести { $count } фішки.
       *[many] Лишалося завести { $count } фішок.
    }
results-place = Місце { $place }
results-tonight = Перемоги сьогодні
results-series = Серія до { $wins } перемог
results-play-on = Грати далі
results-next-game = Наступна гра
results-new-series = Нова серія
results-best-of-three = До двох перемог?
results-done = Готово
results-next-opponent = Далі: { $name }

award-comeback = Великий ривок
award-most-captures = Найбільше збиттів
award-longest-wait = Найдовше без шістки
award-most-captured = Найчастіше на базу
award-most-sixes = Найбільше шісток
award-never-captured = Жодного разу на базу
award-first-home = Перша фішка в домі
award-sixes-in-a-row = Шісток поспіль
award-longest-journey = Найдовший шлях
award-took-part = За гарну гру

## How to play

how-to-play = Як грати
help-out = Кидайте й виводьте
help-opening = Спершу всі кидають по разу. Починає той, у кого випало найбільше.
help-opening-of-sides = Спершу кожна команда кидає раз. Починає та, в якої випало більше.
help-dome = Натисніть на купол, і кубик підскочить.
help-own-die = Киньте справжній кубик і торкніться грані, що випала.
help-six = Шістка виводить фішку з бази на старт — клітинку зі стрілкою. А ще шістка дає додатковий кидок.

help-race = Мчіть по колу
help-race-is = Пересуньте одну фішку за годинниковою стрілкою на стільки клітинок, скільки випало. Рахується кожна клітинка, але на свою фішку ставати не можна.
help-partner-blocks = На фішку напарника теж ставати не можна.
help-pick = Щоб обрати фішку, торкніться її, перетягніть у її кільце або натисніть її кнопку.
help-may-pass = Пасувати можна завжди.
help-may-still-pass = Коли жодне правило не змушує ходити, можна пасувати.

help-capture = Збивайте
help-capture-is = Станьте на фішку суперника, і вона повернеться на свою базу.
help-no-safe-hole = Безпечних клітинок на доріжці немає.
help-capture-comes-last = Правила про вихід і звільнення старту важливіші за збиття.

help-finish = Дійдіть додому
help-lap = Після повного кола фішка звертає у ваш дім, де її ніхто не зіб’є.
help-exact = На вільну клітинку дому треба потрапити точним кидком.
help-jumping = У домі фішки можуть іти далі й перестрибувати одна одну.
help-moving-on = У домі фішки можуть іти далі.
help-win = Перемагає той, хто першим заведе всі фішки в дім.
help-places = Решта може грати далі за місця.

keys = Клавіші
key-space = Пробіл
key-pick = Обрати хід, починаючи із задньої фішки
key-own-die = Ввести кидок справжнього кубика
key-read = Зачитати позицію
key-list = Цей список

## Settings

settings = Налаштування
language = Мова
theme = Тема
theme-device = Як у пристрої
theme-light = Світла
theme-dark = Темна
pace = Темп
pace-slow = Повільно
pace-normal = Помірно
pace-fast = Швидко
pace-instant = Миттєво
sound = Звук
mute = Вимкнути звук
unmute = Увімкнути звук
vibration = Вібрація
confirm = Підтверджувати кожен хід
confirm-is = Перший дотик показує хід, другий робить його.
table = Планшет на столі
table-is = Повертає картку, напис і кнопки до кожного гравця.
live-chances = Шанси під час гри
live-chances-is = Показує під час гри шанси кожного на перемогу.
auto-move = Робити єдиний хід за мене
auto-move-is = Коли ходити може лише одна фішка, вона йде сама.
tips-setting = Поради новачкам
tips-setting-is = Пояснює кожне правило один раз, коли воно вперше знадобиться.

## The review of a game

review-undecided = Ще ніхто не переміг.
review-cut-short = Останнє коло завершило гру.
review-won-against-dice = Ви перемогли, хоч кубик був проти вас.
review-won-playing-well = Ви перемогли і грали добре.
review-won-despite-mistakes = Кубик був прихильний: ви перемогли попри помилки.
review-won-with-luck = Ви перемогли, і кубик був на вашому боці.
review-won = Ця гра була вашою.
review-unlucky-but-better = Кубик був проти вас; ви грали краще за переможця.
review-unlucky-playing-well = Ви грали добре, але кубик був проти вас.
review-lost-by-choices = Ваші ходи коштували вам більше, ніж кубик.
review-unlucky-with-mistakes = Ви помилялися, але кубик коштував вам більше.
review-unlucky = Кубик був проти вас.
review-lost = Цього разу не склалося.
review-led-at-the-end = Після останнього кола перше місце ваше.
review-level-at-the-end = Після останнього кола ви ділите перше місце.
review-behind-at-the-end = Останнє коло завершило гру, перш ніж вдалося надолужити.
review-learn = Учіться на помилках
review-best-move = Найкращий хід
review-no-best-move = Жоден хід не вирізнився.
review-lesson = Один урок
review-nothing-to-judge = Не було власного вибору для оцінки.
review-dice-kind = Щастило з кубиком
review-dice-even = Кубик нікому не сприяв
review-dice-unkind = Не щастило з кубиком
review-timing-kind = Щастило у важливі миті
review-timing-unkind = Не щастило у важливі миті
review-dice-counted = Шістки: { $sixes } (зазвичай { $usual }). Збито: { $captures }, втрачено: { $captured }.
review-place-chances = Шанси на наступне місце
review-moments = Важливі моменти
review-previous-moment = Попередній важливий момент
review-next-moment = Наступний важливий момент
review-turning-point = Переломний момент
review-sat-down = { $colour }: тепер грає { $player }
review-placed = Місце { $place }: { $player }
review-ask-again = Спробувати ще

reviewing = Розбираємо гру…
win-chances = Шанси на перемогу
chart-in-figures = Графік у числах
pop-number = Кидок { $number }
pop-of = Кидок { $number } з { $total }
pop-heading = Кидок
at-the-start = Перед першим кидком.
previous-pop = Попередній кидок
next-pop = Наступний кидок
try-from-here = Зіграти звідси ще раз
swing = { $player }: з { $before } до { $after }
no-mistakes = Жодних неточностей і помилок.
slip = Неточність
blunder = Помилка
cost = { $grade }, { $points } бала

luck-and-skill = Удача і вміння
luck-and-skill-is = Кожен починає з часткою шансів на перемогу. Кубик додає або забирає їх, а кожен слабший хід віддає трохи суперникам.
in-points = У балах шансу: перемога — це 100.
at-start = На початку
luck = Удача з кубиком
own-choices = Власні ходи
others-choices = Ходи суперників
remainder = Похибка оцінки
result = Підсумок
accuracy = Якість ходів: { $percent }%
verdict-shaky = Непевні ходи
verdict-mixed = Нерівні ходи
verdict-good = Добрі ходи
verdict-excellent = Чудові ходи
helped-by-hints = Ходів із підказкою: { $count }
helped-by-undo = Ходів після скасування: { $count }
helped-by-both = Ходів із підказкою чи скасуванням: { $count }
helped-untold = Були підказки чи скасування
too-few-choices = Було замало виборів

## Learning from mistakes, and puzzles

learn-number = Помилка { $number } з { $total }
learn-find-better = Вибір у грі: { $move }. Знайдіть кращий хід.
learn-come-back = Те, що не вдалося, повернеться завтра серед задач.
quiz-find-best = Який хід найкращий?
quiz-right = Правильно!
quiz-as-good = Правильно! Цей хід не гірший за найкращий.
quiz-better = Краще, а можна ще краще.
quiz-wrong = Не цей.
quiz-next = Далі
quiz-chances = Шанси
quiz-was-right = правильно
quiz-was-wrong = неправильно
quiz-is-open = без відповіді
quiz-score = Правильно: { $right } з { $total }

puzzles-number = Задача { $number } з { $total }
puzzles-from-your-game = З однієї з ваших ігор
puzzles-extra = Додаткова задача { $number }
puzzles-fetching = Завантажуємо задачі…
puzzles-more = Більше задач
puzzles-today = Задачі дня
puzzles-tomorrow = Завтра буде п’ять нових.
today-answered = розв’язано { $count } з { $total }
today-mistakes = помилок чекає: { $count }
puzzles-streak =
    { $count ->
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
       *[many] { $count } днів поспіль
    }
puzzles-missing = Не вдалося завантажити задачі. Перевірте з’єднання.
puzzles-copied = Результат скопійовано. Вставте його в повідомлення.
puzzles-cannot-copy = Браузер не дав скопіювати результат. Ось він: { $result }
no-such-date = Задач на «{ $date }» немає: це не дата. Запишіть її так: 2027-01-31.

## The ladder and the rating

ladder-is = Виграйте двічі раніше за бота — і підніметеся на щабель.
ladder-topped = Ви перемогли всіх!
ladder-climber = Чия драбина
ladder-won = Пройдено
ladder-skip = Одразу сюди
ladder-locked = Ще закрито
ladder-score = { $wins } : { $losses }
ladder-rating = Як добре ви граєте
ladder-rating-how = Як це рахується?
ladder-rating-is = Важать ваші ходи, а не кубик. Не рахуються ходи з підказкою чи скасуванням та ігри, де вибір був менш ніж 10 разів.
ladder-no-rating = Завершіть гру й дізнайтеся, до якого бота ви найближче.
ladder-not-yet-rated = Жодну гру ще не зараховано.
ladder-last-unrated = Останню гру не зараховано. { $why }.
ladder-below = На шляху до рівня «{ $level }»
ladder-at = Рівень: { $level }
ladder-between = Між рівнями «{ $weaker }» і «{ $stronger }»
ladder-given-away =
    { $games ->
        [1] В останній грі ваші ходи коштували { $points } бала шансу на перемогу.
        [one] За останню { $games } гру ваші ходи коштували в середньому { $points } бала шансу на перемогу.
        [few] За останні { $games } гри ваші ходи коштували в середньому { $points } бала шансу на перемогу.
       *[many] За останні { $games } ігор ваші ходи коштували в середньому { $points } бала шансу на перемогу.
    }
ladder-over-time = Ваш рівень після кожної гри, від найдавнішої: { $levels }
debrief-better = { $verdict }, кращі, ніж в останніх іграх.
debrief-as-usual = { $verdict }, як і в останніх іграх.
debrief-worse = { $verdict }; останні ігри були кращі.
debrief-new-level = Новий рівень: { $level }!
debrief-unrated = Без оцінки. { $why }.

## My games

my-games = Мої ігри
in-progress = Тривають
finished = Завершені
unreadable = Не відкривається
no-games = Ігор ще немає.
looking = Читаємо ваші ігри…
show-more = Показати більше
with-hints = З підказками
with-undo = Зі скасуванням
delete = Видалити
deleted = Гру видалено.
deleted-several = Видалено ігор: { $games }.
restore = Відновити
games-copy = Копія
games-results = Результати
games-seat-changed = Гравці мінялися
games-restored = Відновлено ігор: { $games }.
games-not-restored = Цієї гри вже немає в кошику.
games-none-to-export = Ігор для експорту ще немає.
games-exported = Ігор у файлі: { $games }.
games-exported-none = Ігор ще немає. У файлі лише люди, правила та задачі.
games-left-out = Пропущено, бо не відкриваються: { $games }. Збережіть кожну окремо зі списку.

bin-keeps = Видалені ігри чекають тут { $days } днів.
bin-is-empty = Кошик порожній.
bin-days-left =
    { $count ->
        [one] Ще { $count } день
        [few] Ще { $count } дні
       *[many] Ще { $count } днів
    }
bin-empty = Очистити кошик
bin-ask = Видалити ці ігри назавжди? Відновити їх буде неможливо.
bin-yes = Видалити назавжди
bin-no = Залишити
games-not-deleted = Гру не видалено, бо { $cause }.
games-stay-in-bin = Повернуто не все, бо { $cause }. Решта й далі в кошику.

export-all = Експорт усього
import = Імпорт
import-file = З файлу
paste-link = Або вставте посилання на гру
open-link = Імпортувати посилання
imported = Нових ігор: { $added }. Оновлено: { $updated }. Уже були: { $known }.
import-diverged = Зіграні деінде інакше, тому збережені як копії: { $games }.
import-not-kept = Збережено: { $kept }. Не збережено: { $games }, бо { $cause }.
import-full = пам’ять заповнена
import-blocked = браузер блокує пам’ять
import-make-room = Щоб звільнити місце, видаліть ігри й очистьте кошик.
import-extras = Людей, правила та задачі оновлено.
import-extras-not-kept = Людей, правила та задачі збережено не повністю, бо { $cause }.
import-extras-left-out = Пропущено людей, правил і задач: { $count }. Їх не вдається прочитати, вони понад ліміт або вже є тут під іншою назвою.
import-too-much = Задачі та помилки не імпортовано: у файлі понад { $limit } записів одного виду.
import-local-address = Ця адреса працює лише на пристрої, де грали. Оберіть там «Поділитися» в меню гри та вставте отримане посилання.
link-earlier = Це давніший момент гри, яка у вас уже є. Ваша копія лишається в «Моїх іграх», а гра рахується один раз.
link-diverged = Ця гра пішла інакше, ніж ваша копія. Обидві є в «Моїх іграх», а гра рахується один раз.
link-later = Вашу копію цієї гри доповнено новими ходами.

share-game = Поділитися цією грою
share-is = Це посилання містить усю гру. Відкрийте його на іншому пристрої, щоб продовжити або переглянути її.
link = Посилання
copy-link = Копіювати посилання
invite = Запросити
invite-seat = Запросити когось з іншого пристрою
invite-is = Дайте їм це відсканувати або надішліть посилання.
invite-code = Запрошення у вигляді QR-коду
invite-hints = Дозволити підказки й шанси
invite-reactions = Показувати реакції
invite-more = Посилання і стіл
invite-renew = Нове посилання, без глядачів
invite-end = Закрити стіл для всіх
invite-end-question = Закрити для всіх? Гра залишиться на кожному пристрої.
invite-end-yes = Закрити стіл
invite-leave = Дограти лише на цьому пристрої
invite-leave-question = Вийти з-за столу? Ваші ходи більше не доходитимуть до інших.
invite-leave-yes = Вийти
invite-none = Ця гра йде лише на цьому пристрої. Торкніться місця, щоб когось запросити.
join = Приєднатися
join-title = Запрошення
join-invites = { $name } запрошує вас до гри
join-as = Ви граєте як { $name }
chair-open = Вільне місце
chair-here = На цьому пристрої
chair-there = На іншому пристрої
chair-stood-in = Заміняє бот
chair-fill = Посадити бота
chair-mine = Це я
remote-table = Стіл
remote-watchers = Дивляться: { $names }
remote-connecting = З’єднання…
remote-own-turn = Ваш хід
remote-awaits = Зараз грає { $name }
remote-seat-open = Чекаємо на гостя
remote-not-sent = Ще не надіслано
remote-asked = Запит надіслано. Чекаємо на інших.
remote-asking = Ви отримаєте місце, коли хтось за столом відкриє гру.
remote-invited = Є вільне місце.
remote-watching = Усі місця зайняті, тож ви дивитеся.
remote-overdue = { $name } не грає вже хвилину.
remote-stand-in = Хай грає бот
remote-stood-in = За вас грає бот.
remote-take-back = Я знову тут
remote-undo-asked = { $name } просить скасувати хід.
remote-take-over-asked = Чи { $name } тепер на новому пристрої?
remote-yes = Так
remote-no = Ні
reaction-laugh = Ха-ха!
reaction-oh-no = О ні!
reaction-applause = Браво!
remote-cut-off = Не вдалося завантажити гру між пристроями. Перевірте мережу й оновіть Pyk!, якщо це запропоновано.
remote-unsent = Ще не надіслано. { $cause }
remote-unreachable = Немає зв’язку з жодним ретранслятором. Перевірте мережу.
remote-silent = Ретранслятори не відповідають.
remote-refusing = Ретранслятори відхиляють повідомлення цієї гри.
remote-limiting = Ретранслятори приймають лише кілька ходів на хвилину.
remote-clock = Годинник цього пристрою неточний. Налаштуйте дату й час.
remote-outdated = Цей стіл потребує новішої версії Pyk! Оновіть гру і спробуйте ще.
remote-not-found = Ретранслятори ще не знають цього столу. Попросіть того, хто запросив, відкрити гру.
remote-expired = Це запрошення застаріло: гру ніхто не відкривав 30 днів.
remote-replaced = Ваше місце перейшло до іншого пристрою.
remote-shut-out = Цей стіл має нове посилання. Попросіть його.
remote-ended = Цей стіл закрито.
remote-damaged = Збережений стіл пошкоджений або з новішої версії.
remote-link-cut = Запрошення обірване. Попросіть повне посилання.
remote-link-altered = Запрошення змінилося дорогою. Попросіть посилання ще раз.
remote-unknown = Цей пристрій не знає цього столу. Відкрийте посилання із запрошення.
remote-taken-back = Хід скасовано за згодою гравців.
remote-overruled = Заміна або інший пристрій зіграли раніше, тож останні показані тут ходи не зараховано.
remote-undo-declined = Інші не погодилися, тож хід залишається.
remote-take-over-declined = Стіл не погодився передати це місце.
remote-seat-taken = Хтось інший зайняв місце раніше. Ви можете дивитися.
remote-seat-elsewhere = За це місце грають на іншому пристрої.
remote-hints-off = За цим столом підказки вимкнено. Той, хто запросив, може дозволити їх усім.
remote-no-seat = Для цього потрібне власне місце за столом.
remote-not-inviter = Це може зробити лише той, хто запросив.
remote-too-large = Гра або її посилання задовгі для надсилання.
remote-not-now = Зараз це неможливо: гра пішла далі або йде деінде.
remote-renewed = Посилання нове. Старе більше нікого не впустить.
remote-outgrown = Гра стала задовгою для надсилання.
remote-left = Гра триває лише на цьому пристрої.
relays = Ретранслятори
relays-are = Вони передають ходи в іграх, до яких ви запрошуєте. Одна адреса в рядку; порожнє поле повертає типові.
relays-check = Перевірити ретранслятори
relays-bad = { $address } не є адресою на зразок wss://relay.example.org.
relays-forbidden = Ця сторінка не може використати { $address }. Сторінка на localhost працює з ретрансляторами на localhost, а решта із зовнішніми адресами wss:.
relays-too-many = Стіл може мати щонайбільше шість ретрансляторів.
relay-working = Працює
relay-unreachable = Немає зв’язку
relay-silent = Не відповідає
relay-refusing = Відхиляє повідомлення
relay-limiting = Приймає мало повідомлень на хвилину
link-copied = Посилання скопійовано.
picture-saved = Зображення завантажено, а посилання на гру скопійовано.
picture-saved-alone = Зображення завантажено. Браузер не дозволив скопіювати посилання.

## Statistics and the family table

statistics = Статистика
statistics-are = Із завершених ігор, без тренувань. Якість 100% — це щоразу найкращий хід.
no-players = Завершіть гру, і тут з’являться ваші результати.
bots = Боти
accuracy-over-time = Якість ходів в останніх іграх, від найдавнішої: { $figures }
judging = Оцінюємо ходи…
statistics-others = Інші люди
statistics-visitor = { $name } (у гостях)
statistics-accuracy = Якість ходів: { $percent }% (оцінено: { $games })
statistics-place = Місце { $place }: { $games }
statistics-figures = У числах

the-die = Чи чесний кубик?
from-random = Кожен кидок визначає надійний генератор випадкових чисел вашого пристрою в мить натискання на купол. Усі грані однаково ймовірні для людей і ботів, а майбутніх кидків боти не бачать.
from-link = Перші кидки цієї гри задало посилання. Наступні випадкові.
from-real = Кидки в цій грі зроблено справжнім кубиком.
ten-without = Десять кидків поспіль без шістки трапляються у { $chance } випадків.
fair-range = На чесному кубику в 19 випадках із 20 кожна грань випадає стільки разів: від { $least } до { $most } (смуга).
longest-wait = Найдовше чекання шістки: { $pops }. Після будь-якого кидка шанс такої серії — { $chance }, а десь серед стількох кидків — { $somewhere }.
dice-too-few = Ще рано судити: кидків було замало.
dice-set = Перші кидки задало посилання, тож про кубик вони нічого не кажуть.
dice-fair = Так: кидки випадають, як на чесному кубику.
dice-uneven = Кидки випали нерівномірно, що й із чесним кубиком буває приблизно раз на 20.
dice-very-uneven = Кидки випали дуже нерівномірно: з чесним кубиком таке буває рідше ніж раз на 1000.
dice-band = Стовпчики чесного кубика зазвичай закінчуються в синій смузі.
dice-source = Звідки беруться кидки
dice-counted = Рахуються всі ігри, навіть незавершені, крім тренувань та ігор зі справжнім кубиком.

family-when = Які ігри
family-today = Сьогодні
family-all-time = За весь час
family-none = Завершіть гру, і тут з’являться її гравці. Дайте їм імена, щоб розрізняти.
family-none-today = Сьогодні ще не завершено жодної гри.
family-rivals = Хто кого
family-rivals-are = Скільки разів хто кого випередив.

## Problems

storage-blocked = Ця гра не зберігається: браузер блокує пам’ять.
storage-full = Ця гра не зберігається: пам’ять заповнена.
setting-not-saved = Браузер не дав зберегти це налаштування. Воно діє, доки сторінку не закрито.
save-unreadable = Збережена гра не відкривається: { $cause }. Запис лишається без змін.
no-such-game = Цієї гри немає на цьому пристрої. Щоб перенести гру, оберіть «Поділитися» в її меню.
game-in-bin = Ця гра в кошику.
no-such-page = Ця адреса нікуди не веде: сторінки «{ $page }» немає.
bad-link = Посилання не відкривається: { $cause }.
bad-import = Нічого не імпортовано: { $cause }.
some-refused = Відхилено: { $games }. Перша з них: { $cause }.
cannot-start = Гру не можна почати: { $cause }.
cannot-go-on = Гру не можна продовжити: { $cause }.
cannot-copy = Браузер не дав скопіювати посилання. Скопіюйте його з поля.
language-missing = Не вдалося завантажити цю мову. Спробуйте знову, коли буде інтернет.
cannot-think = Не вдалося запустити сильніших ботів і тренера. Гру збережено. Спробуйте ще раз або оновіть сторінку.

## The $cause of a problem. Names such as threeTries are typed in links, and stay as they are.

too-few-colours = мають грати щонайменше два кольори
absent-turn = { $colour } має кидати, але не грає
shared-hole = дві фішки стоять на одній клітинці ({ $colour }, клітинка { $step })
teams-need-four = для командної гри (teams) потрібні всі чотири кольори
bad-tries = кількість спроб — це 1 або 2, і потрібне правило threeTries
bad-sixes = шістки поспіль записують як 6 або 66, і потрібне правило threeSixes
two-winners = усі фішки в домі має більш ніж одна сторона
bad-position = позиція має вигляд 0,0,5,26/-/0,3,15,31/- y
peg-count = у позиції { $colour } потребує чотирьох клітинок або риски
bad-step = клітинка в позиції — це число від 0 до 32, а не «{ $text }»
bad-turn = колір, що ходить, — це r, b, y або g, а не «{ $text }»
unknown-rule = правила «{ $text }» немає
rules-conflict = правила { $first } і { $second } несумісні
seat-count = місць (seats) має бути чотири
unknown-seat = місце — це human, gentle, easy, normal, hard, master або -, а не «{ $text }»
seat-mismatch = місця й позиція розходяться в тому, чи грає { $colour }
name-too-long = ім’я може мати щонайбільше { $limit } символів

no-position = бракує позиції (position)
unknown-part = у ньому є невідома частина «{ $text }»
repeated-part = { $part } указано двічі
part-too-long = частина { $part } задовга
bad-die = кидки (dice) — це цифри від 1 до 6, а не «{ $text }»
too-many-dice = можна задати щонайбільше { $limit } кидків
bad-pace = темп (pace) — це slow, normal, fast або instant, а не «{ $text }»

not-json = текст пошкоджено в рядку { $line }, стовпці { $column }
cut-short = текст обірвано
bad-encoding = його збережено як { $encoding }, а треба як UTF-8
extras-too-large = люди, правила й задачі в ньому займають понад { $megabytes } МБ
too-many-seat-changes = гравці в ній змінюються понад { $limit } разів
not-a-game = це не гра Pyk! і не посилання на неї
newer-format = це запис із новішої версії Pyk! (формат { $format })
missing-field = бракує поля «{ $field }»
bad-field = поле «{ $field }» має хибне значення
unknown-field = є невідоме поле «{ $field }»
illegal-play = кидок { $number } не є дозволеним ходом
too-many-pops = гра може мати щонайбільше { $limit } кидків
file-empty = там порожньо
too-many-games = там понад { $limit } ігор
too-large = розмір перевищує { $limit } МБ
not-text = це не текстовий файл
damaged-link = посилання обірване або пошкоджене
file-unreadable = браузер не зміг прочитати файл
