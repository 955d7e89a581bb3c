## Before the app has loaded, and after it has failed. The build puts these into index.html.

boot-description = Pyknij kopułkę i pędź pionkami do mety, z rodziną albo z botami. Działa bez internetu.
boot-needs-javascript = Pyk! potrzebuje JavaScriptu. Włącz go i odśwież stronę.
boot-too-old = Ta przeglądarka jest za stara albo ma wyłączone WebAssembly. Pyk! działa w Safari { $safari }, Chrome { $chrome }, Firefoksie { $firefox } i nowszych.
boot-not-loaded = Nie udało się wczytać gry. Zapisane gry są bezpieczne. Sprawdź połączenie i odśwież stronę.
boot-stopped = Pyk! przestał działać z powodu własnego błędu. Zapisane gry są bezpieczne. Odśwież stronę, żeby grać dalej.
boot-reload = Odśwież
boot-copy = Skopiuj szczegóły
boot-copied = Skopiowano
