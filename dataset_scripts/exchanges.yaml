# How the model-written lines of exchanges_en.yaml and exchanges_zh.yaml go together.

# The signs of each kind of message. The others are false, and one with "?" may be either.
signs:
  agree: shops?
  deny: shops?
  no_thanks: shops?
  have: shops?
  side_answer: shops?
  have_not: shops? asks?
  take: shops
  like: shops?
  again: shops
  relent: shops
  refuse: shops?
  too_dear: shops?
  another: requests shops
  retract: shops?
  own: shops?
  ask: asks shops
  ask_shop: asks shops?
  ask_chat: asks
  request: requests shops
  ask_range: asks requests shops
  correct: shops?
  complain: complains asks?
  person: complains asks?
  waiting: asks?
  swap: shops requests?
  keep: shops
  both: shops
  neither: shops?
  upgrade: shops
  turn_to: asks shops requests?
  compare: asks shops

# `after` lists kinds of line and `say` kinds of message; "a+b" is one of each in a row, and "silence" is no line.
# `means` is the verdict on {it}: one for every standing, or one for each that is known. "a/b" allows either.
# `other` is the verdict on {other}, if it is not none. `count` is how many examples are made, in English.
pairings:
  - {after: offer offer_beside close detail+close offer+close, say: agree agree+take agree+like, means: accepts, count: 500}
  - {after: offer offer_beside close detail+close offer+close, say: deny no_thanks no_thanks, count: 800,
     means: {open: passes, declined: none/passes}}
  - {after: detail, say: no_thanks, means: {open: passes}, count: 150}
  - {after: offer offer_beside detail close, say: like like+leave, means: {open: accepts, accepted: none/accepts}, count: 500}
  - {after: offer offer_beside detail close side offer+side had let_go more, means: accepts, count: 2200,
     say: take take take like+take deny+take no_thanks+take have_not+take hedge+take take+leave take+finished again}
  - {after: offer detail close, say: take+ask take+ask_shop ask_shop+take like+ask_shop, means: accepts, count: 550}
  - {after: offer detail close, say: take+request, means: accepts, count: 200}
  - {after: let_go let_go more detail chat, say: relent, means: accepts, count: 600}
  - {after: offer offer_beside detail close side offer+side, means: {open: passes, declined: none/passes}, count: 2200,
     say: refuse refuse refuse too_dear deny+refuse no_thanks+too_dear have_not+refuse hedge+refuse refuse+leave}
  - {after: offer offer_beside detail close, means: {open: passes, declined: none/passes}, count: 900,
     say: another another refuse+another too_dear+another no_thanks+another refuse+request too_dear+ask_range}
  - {after: offer detail close, say: refuse+ask_shop no_thanks+ask_shop refuse+ask_chat, means: {open: passes}, count: 200}
  - {after: done more checkout detail, say: retract retract retract+another, means: passes, count: 500}
  - {after: done more detail, say: refuse too_dear, means: {accepted: passes, open: passes}, count: 150}
  - {after: offer offer_beside detail close had side, means: {open: has_it, declined: none/has_it}, count: 1000,
     say: own own own no_thanks+own own+another}
  - {after: done more checkout, say: retract+own, means: passes/has_it, count: 50}
  - {after: had offer+had, say: agree have, means: {open: has_it}, count: 150}
  - {after: had offer+had side side offer+side detail+side, say: deny deny have_not, means: none, count: 1000}
  - {after: side offer+side detail+side, say: agree side_answer side_answer deny+ask have_not+ask, means: none, count: 600}
  - {after: offer offer_beside detail close, means: none, count: 1800,
     say: ask ask ask ask_shop hedge hedge hedge+ask have_not have_not+ask ask_chat chat praise}
  - {after: offer detail, say: leave, means: {open: none/accepts, accepted: none/accepts, declined: none}, count: 150}
  - {after: offer detail, say: request ask_range, means: {open: none/passes, accepted: none, declined: none}, count: 200}
  - {after: more checkout done+more done+checkout, means: {accepted: none/accepts, open: none, declined: none}, count: 1100,
     say: deny no_thanks no_thanks finished no_thanks+finished correct agree request leave ask_shop}
  - {after: close, say: correct, means: {accepted: none/accepts}, count: 80}
  - {after: done, say: enjoyed enjoyed+leave leave like praise, means: {accepted: none/accepts, open: none/accepts}, count: 400}
  - {after: done more, say: another, means: {accepted: none, declined: none}, count: 120}
  - {after: let_go, say: agree like hedge leave request side_answer ask chat, means: none, count: 500}
  - {after: let_go, say: deny no_thanks finished another refuse, means: {declined: none/passes}, count: 200}
  - {after: trivia, say: praise praise agree+praise hedge ask_chat ask have_not, means: none, count: 500}
  - {after: trivia, say: like enjoyed, means: {open: none/accepts}, count: 100}
  - {after: silence chat chat, means: none, count: 1500,
     say: request request request chat+request ask_range ask_shop ask_chat ask chat chat hedge praise leave side_answer}
  - {after: chat, say: agree deny have_not no_thanks, means: none, count: 250}
  - {after: silence chat, say: refuse refuse+request, means: {open: passes}, count: 200, named: true}
  - {after: silence chat, say: take, means: accepts, count: 150, named: true}
  - {after: silence chat, say: own own+request, means: {open: has_it}, count: 120, named: true}
  - {after: silence silence chat offer offer detail more support, means: {open: none/passes, accepted: none, declined: none},
     say: complain complain complain person person complain+person chat+complain deny+complain, count: 1700}
  - {after: support, say: waiting waiting agree deny leave request ask, means: none, count: 350}
  - {after: offer offer detail close offer_two, say: swap, means: passes, other: accepts, count: 900}
  - {after: offer offer_two detail, say: keep, means: accepts, other: passes, count: 400}
  - {after: offer offer_two, say: both, means: accepts, other: accepts, count: 120}
  - {after: offer offer_two, say: neither, means: passes, other: passes, count: 120}
  - {after: offer offer_two, say: upgrade, means: accepts, other: has_it, count: 120}
  - {after: offer detail, say: turn_to, means: {open: passes}, count: 150}
  - {after: offer offer_two detail silence, say: compare, means: none, count: 300}
  - {after: offer_two, say: no_thanks another, means: {open: passes}, other: {open: passes}, count: 120}
  - {after: offer_two, say: take, means: accepts, count: 120, named: true}
  - {after: offer_two, say: refuse, means: {open: passes}, count: 100, named: true}
  - {after: chat chat trivia done, means: {open: none, declined: none, accepted: none/accepts}, count: 1200,
     say: chat chat+chat praise praise+praise praise+leave chat+leave hedge+chat chat+ask_chat praise+ask_chat leave}
  - {after: offer detail, say: chat+take praise+take take+chat praise+like like+like have_not+like again+like, count: 600,
     means: {open: accepts, accepted: none/accepts}}
  - {after: offer detail, say: chat+refuse praise+refuse refuse+chat like+too_dear own+refuse, count: 300,
     means: {open: passes/has_it}}
  - {after: offer detail, say: chat+ask praise+ask ask+ask ask ask_shop hedge have_not+hedge, means: none, count: 700}
