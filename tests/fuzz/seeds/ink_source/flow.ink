LIST cargo = (salt), wool, tin
VAR hold = ()
VAR log = "day"
VAR depth = 0.5
VAR home = -> quay
-> quay
== quay ==
~ temp left = LIST_INVERT(cargo)
{&Gulls|Bells}: {log} {hold} {depth} {TURNS_SINCE(-> market)} {READ_COUNT(home)}
<- gossip(-> quay)
+ [Trade {left} #shop] -> market(2) -> stow(hold) -> home
* {quay > 2} Sail -> END
= gossip(-> back)
* Listen[.] in. {~Storms|Taxes}.
  ~ log += "{quay}"
  -> back
== market(price) ==
+ Buy
  ~ depth = depth * price
+ Flee
  ->-> quay
- ->->
== stow(ref into) ==
+ Stow {into}
  ~ into += LIST_RANDOM(LIST_ALL(cargo))
  ->->
