VAR load = 0
VAR mace = false
VAR jam = false
VAR pip = false

Jars stand along the shelf like the windows of a cathedral. So far your weight and noise come to {load}. Three is safe.
- (shelf)
* [Take a clove from the ham, which counts two]
    It comes out like the sword from the stone.
    ~ mace = true
    ~ load += 2
    -> shelf
* [Take a dab of the damson, which counts one]
    You wrap it in a corner of its own label.
    ~ jam = true
    ~ load++
    -> shelf
* [See who is crying behind the pickles]
    It is the small cross from the plan. His name is Pip, he was left behind in March, and he has been living on chutney.
    ** [Carry him, which counts two]
        He has not lost weight.
        ~ pip = true
        ~ load += 2
    ** [Promise to send somebody]
        "That's what they said," he says, and moves over to let you by.
        ~ align(-1)
    -- -> shelf
* [Go on to the edge]
    -> END
