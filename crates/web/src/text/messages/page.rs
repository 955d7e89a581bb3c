messages! {
    MENU: "Menu", "Menu";
    CLOSE: "Close", "Zamknij";
    FIRST_SCREEN: "Pyk! First screen", "Pyk! Ekran główny";
    SHARE_GAME: "Share this game", "Udostępnij tę grę";
    SHARE_IS: "This link holds the whole game. Open it on another device to continue or replay it.",
        "Ten link zawiera całą grę. Otwórz go na innym urządzeniu, by ją kontynuować lub obejrzeć.";
    LINK: "Link", "Link";
    COPY_LINK: "Copy link", "Kopiuj link";
    LINK_COPIED: "Link copied.", "Link skopiowany.";

    SETTINGS: "Settings", "Ustawienia";
    LANGUAGE: "Language", "Język";
    THEME: "Theme", "Motyw";
    THEME_DEVICE: "Match device", "Jak w urządzeniu";
    THEME_LIGHT: "Light", "Jasny";
    THEME_DARK: "Dark", "Ciemny";
    PACE: "Pace", "Tempo";
    SLOW: "Slow", "Wolne";
    NORMAL: "Normal", "Zwykłe";
    FAST: "Fast", "Szybkie";
    INSTANT: "Instant", "Od razu";
    SOUND: "Sound", "Dźwięk";
    MUTE: "Mute", "Wycisz";
    UNMUTE: "Turn the sound on", "Włącz dźwięk";
    VIBRATION: "Vibration", "Wibracje";
    CONFIRM: "Confirm each move", "Potwierdzaj każdy ruch";
    CONFIRM_IS: "The first tap shows a move, the second plays it.", "Pierwsze dotknięcie pokazuje ruch, drugie go wykonuje.";
    TABLE: "Tablet on the table", "Tablet na stole";
    TABLE_IS: "Turns each seat’s card, prompt and Pass toward that seat.", "Obraca kartę, polecenie i Pas w stronę każdego gracza.";
    LIVE_CHANCES: "Live win chances", "Szanse na żywo";
    LIVE_CHANCES_IS: "Shows each player’s chance to win during a game.", "Pokazuje w trakcie gry szanse każdego gracza na wygraną.";

    UPDATE: "Update", "Aktualizuj";
    UPDATE_WAITS: "A new version is ready. Your games stay.", "Nowa wersja jest gotowa. Twoje gry zostają.";
    READY_OFFLINE: "Ready to play offline.", "Gra działa już bez internetu.";
    INSTALL: "Install", "Zainstaluj";
    INSTALL_ON_IOS: "In Safari, tap Share, then “Add to Home Screen”.", "W Safari dotknij Udostępnij, a potem „Do ekranu głównego”.";
    INSTALL_KEEPS: "Safari may clear a site’s games after a week without a visit. The installed app keeps them.",
        "Safari może usunąć gry po tygodniu bez odwiedzin. Zainstalowana aplikacja je zachowuje.";
    INSTALL_BRING: "The app has its own storage. To bring your games along, export them here, then import the file in the app under My games. A game’s link can be pasted there too.",
        "Aplikacja ma własną pamięć. Aby przenieść gry, wyeksportuj je tutaj, a plik zaimportuj w aplikacji, w Moich grach. Można tam też wkleić link do gry.";

    MY_GAMES: "My games", "Moje gry";
    IN_PROGRESS: "In progress", "W toku";
    FINISHED: "Finished", "Zakończone";
    UNREADABLE: "Cannot be opened", "Nie do otwarcia";
    NO_GAMES: "No games yet.", "Nie ma jeszcze żadnej gry.";
    LOOKING: "Reading your games…", "Wczytywanie gier…";
    SHOW_MORE: "Show more", "Pokaż więcej";
    WITH_HINTS: "With hints", "Z podpowiedziami";
    WITH_UNDO: "With undo", "Z cofaniem";
    DELETE: "Delete", "Usuń";
    DELETED: "Game deleted.", "Gra została usunięta.";
    DELETED_SEVERAL: "Games deleted: {0}.", "Usunięte gry: {0}.";
    RESTORE: "Bring it back", "Przywróć";
    EXPORT_ALL: "Export all", "Eksportuj wszystkie";
    IMPORT: "Import", "Importuj";
    IMPORT_FILE: "From a file", "Z pliku";
    PASTE_LINK: "Or paste a game’s link", "Albo wklej link do gry";
    OPEN_LINK: "Import the link", "Importuj link";
    IMPORTED: "New games: {0}. Brought up to date: {1}. Already here: {2}.", "Nowe gry: {0}. Uaktualnione: {1}. Już zapisane: {2}.";
}
