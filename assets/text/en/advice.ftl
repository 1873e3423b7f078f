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

advice-open-flag = No mine stands beside the flag, so one big piece can fight its way to it.
advice-frozen-piece = The { $rank } in the headquarters can never move. You would play without it.
advice-walled-in = Your own mines shut this { $rank } in, until an enemy clears one.
advice-bomb-behind = A bomb behind a major general answers whatever beats it. The price: veterans expect it, and test with an engineer.
advice-light-flank = The { $flank } flank has nothing above a brigadier in its first four rows. One major general can clear it.

advice-buried-leader = The { $rank } is in the last row. It needs several moves to get out, and they show where your mines are not.
advice-fortress = Three mines round the flag stop everything but engineers and bombs. The price: the other side of your rear has none.
advice-false-flag = A false flag: the mines guard the wrong headquarters, and waste the enemy's engineers. The price: your commander's fall gives it away.
advice-false-mine = A false mine: the { $rank } before the flag eats the engineers that come to clear it. The price: it must not move.
advice-empty-fort = The empty fort: nothing suggests that the flag is here. The price: whoever does come takes it.
advice-tone-warning = Warning
advice-tone-idea = The idea
evidence-lab-loss = In the lab such layouts score { $points } points less.
evidence-lab-gain = In the lab such layouts score { $points } points more.
evidence-people = { $lab } Among people it is { $points }.
order-lab = Lab score
order-library = By style
layout-lab = Lab score: { $percent }% in { $games } games
