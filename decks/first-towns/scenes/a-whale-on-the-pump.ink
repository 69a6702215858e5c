VAR right = 0
VAR asked = 0
VAR spot = 0

"Lists fall out of the head," says Miss Furlong. "Places don't. So take a walk that you know, and leave one thing at each stop, doing something ridiculous. Here's all that's left of Upper Tansy: a dairy, a whaler, a brass band, a school and a forge. Stop and really see each one."
* [Walk down the lane]
- A cow is swinging on the GATE, squirting milk at passers-by.
A whale is balanced on the PUMP, spouting when you work the handle.
The PEAR TREE has come out in trombones, and the ripe ones are dropping with a parp.
Forty children are stacked on the BENCH, like plates, chanting.
A blacksmith stands in the POND, hammering it, and the water hisses.
* [Shut your eyes, and don't look back at the page]
- ~ spot = RANDOM(0, 4)
- (ask)
~ spot = (spot + 3) % 5
~ asked++
{
- spot == 0: "What's at the gate?"
- spot == 1: "What's one stop before the pear tree?"
- spot == 2: "What's in the middle of the walk?"
- spot == 3: "What's on the bench?"
- else: "What's at the very end?"
}
+ [The band]
    ~ right += spot == 2
+ [The dairy]
    ~ right += spot == 0
+ [The forge]
    ~ right += spot == 4
+ [The whaler]
    ~ right += spot == 1
+ [The school]
    ~ right += spot == 3
- {asked < 2: -> ask}
{ right == 2:
    "There. You'll have that on Tuesday, whether you want it or not. Use your own front door and your own stairs, and it does for shopping."
    ~ teach("the-memory-walk")
- else:
    "You read them. You didn't see them. Smell the cow, next time. Come round again."
}
-> END
