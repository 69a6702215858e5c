LIST tide = low, (rising), high = 7
LIST kit = (oar = 2), net
VAR held = (oar, tide.low)
~ held += net
~ tide++
{held} {LIST_ALL(tide) - held} {held ^ kit} {LIST_INVERT(kit)} {tide(7)} {kit()}
{LIST_COUNT(held)} {LIST_MIN(held) < LIST_MAX(held)} {LIST_VALUE(high)} {LIST_RANDOM(held)}
{held has net: {LIST_RANGE(held, 1, 2)}|{held !? (oar)}}
