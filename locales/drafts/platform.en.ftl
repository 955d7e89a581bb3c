## Before the app has loaded, and after it has failed. The build puts these into index.html.

boot-description = Pop the dome and race your pegs home, with family or against bots. Works offline.
boot-needs-javascript = Pyk! needs JavaScript. Please turn it on and reload.
boot-too-old = This browser is too old for Pyk!, or has WebAssembly turned off. The game needs Safari { $safari }, Chrome { $chrome }, Firefox { $firefox } or later.
boot-not-loaded = Pyk! could not load. Your saved games are safe. Check the connection and reload.
boot-stopped = Pyk! has stopped because of a fault of its own. Your saved games are safe. Reload to play on.
boot-reload = Reload
boot-copy = Copy the details
boot-copied = Copied
