# title: The ferry
- (bank) The ferry {waits|still waits|has grown moss}. <>
It {&rocks|creaks}{!, once|}. {~Rain|Mist} falls.
* (pay) Pay[ the toll] gladly. # coin {bank}
  * * Ask for change
  + + {pay} {not ask} [Nod #quiet]
  - - Nobody answers.
* (ask) {bank > 1} "Where to?" -> bank
+ ->
- { shuffle once:
  - A heron. /* grey */
  - An eel. // long
}
{bank < 3: -> bank | -> END}
