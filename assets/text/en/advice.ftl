flank-left = left
flank-right = right

style-solid = Solid
style-attack = Attack
style-blitz = Blitz
style-fortress = Fortress
style-bluff = Bluff
style-solid-about = Bombs back up the major generals, and the commander is held back.
style-attack-about = The strongest pieces stand in front, on both flanks.
style-blitz-about = The top pieces and the engineers strike down one flank.
style-fortress-about = Three mines ring the flag, with a top piece near by.
style-bluff-about = A false flag, a false mine or an empty fort.

advice-open-flag = An attacker can reach the flag without meeting a mine.
advice-frozen-piece = The { $rank } in the headquarters can never move.
advice-walled-in = This { $rank } cannot move until an enemy clears a mine.
advice-bomb-behind = A bomb stands right behind a major general. That is solid, but easy to read.
advice-light-flank = The { $flank } flank is weak: its first four rows have no soldier above a brigadier.
advice-engineers-back = Every engineer starts behind the first three rows.

evidence-clear = { $share }% of real layouts do this. They scored { $with }%, the others { $without }%.
evidence-chance = { $share }% of real layouts do this. They scored { $with }%, the others { $without }%: a gap within chance.
