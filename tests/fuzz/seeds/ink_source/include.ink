INCLUDE more.ink
TODO: name the boat
~ give(1)
-> far.shore

A \{ bell.
== far ==
= shore
-> DONE
