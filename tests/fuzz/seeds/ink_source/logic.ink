VAR coins = 3
VAR имя = "Mara"
CONST RATE = 1.5
EXTERNAL toll(n)
~ temp owed = toll(coins) mod 4 - -2
~ pay(coins, INT(RATE * owed))
{coins:
- 0: Broke, {имя + "!"}
- else: {POW(2, coins) / 3} {"a{coins}" ? "a" and not false} {RANDOM(1, 6)} {FLOOR(RATE)}
}
{
- coins >= 2 || CEILING(RATE) != 1: ~ coins++
- else: ~ SEED_RANDOM(MAX(TURNS(), CHOICE_COUNT()))
}
== function toll(n)
~ return n * 2
== function pay(ref purse, n)
{n > 0:
  ~ purse -= 1
  ~ pay(purse, n - 1)
}
