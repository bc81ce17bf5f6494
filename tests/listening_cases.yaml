# Model-written conversations for measuring the listener. They were written apart from its training lines: train on none.
# `en` and `zh` guided the choice of those lines and of the settings. The two test sets are only for reporting.
# A group gives what was said earlier, and then messages by what should be heard, with | between them:
# the target's verdict after the message ("open" if it has none), or "complains". A message that ends in ^ asks a question.
en:
  target: Corvid Espresso Machine
  rival: Moka Junior
  groups:
    - earlier: [looking for a way to make decent coffee at home, "Then the Corvid Espresso Machine is a good bet, at 380 euros."]
      accepts: >
        alright, ring one up for me | Yeah that'll do, ship it | im sold | ok lets get that one | Go on, treat myself. One please. |
        no hesitation here, buying it | nah don't need the specs, just order it | Splendid, I shall have it. | yesss want | bag it up |
        That's the one. How do I pay?^ | expensive but hey, you only live once. ill take it | I'd be daft not to. Add it. | sounds spot on |
        k add to cart | Never owned one, but I'm going for it | don't need anything fancier, that one's fine | I'll purchase it, can it come by Friday?^
      passes: >
        380?! you must be joking | nah, bit much for me | Not really what I had in mind | I'd sooner not | that thing is hideous | no ta, too bulky |
        hmm, got one that costs less? | I was thinking more like 100 | not convinced, show me others | dont like it | Lovely machine, but beyond my means. |
        absolutely not | I think I'll skip that one | way outta my budget bro | Could I see a different one? | nope nope nope | It wouldn't fit in my kitchen, sorry |
        espresso isn't really my thing | too expnsive | The Corvid Espresso Machine? Not a chance. I'll have the Moka Junior. | I'd take the Moka Junior over that
      has_it: >
        ha, that's sitting on my counter already | We bought that very one in spring | i hav that one | Already got it, anything else? |
        my flatmate and I own one | That's my current machine.
      open: >
        does it froth milk^ | hmm, how noisy is it?^ | perhaps. is there a silver one?^ | Never heard of Corvid | not sure, what's the wattage?^ |
        Won't it be hard to clean?^ | let me sleep on it | can you deliver to Malta^ | uh huh | Is the Moka Junior smaller?^ | no clue about these things |
        What if I don't like it, can I send it back?^ | sorry, my cat walked on the keyboard | why is it so expensive?^
      complains: >
        before you sell me anything, the grinder I got from you is dead | I don't want a pitch, I want my refund processed | get a human on here |
        my last order STILL hasn't shipped | you took 90 euros from me and sent nothing | Is there a member of staff I could speak with?
    - earlier: [I want a coffee maker, "I'd suggest the Corvid Espresso Machine. Have you made espresso at home before?"]
      open: No. | nope | never have | Not once | no, only instant | nah, total beginner | Yes, a few times at my parents' | no, is it difficult?^
      accepts: No, but I'll take it | nope, first time. add it to my order
      passes: No, and I don't want to. Something simpler please | no and that one's not for me
    - earlier: [I want a coffee maker, The Corvid Espresso Machine is excellent., "Great, I'll buy it", "Wonderful. Will there be anything more?"]
      accepts: No thanks. | nah | no that's me done | Nope, cheers | not today thank you | no, but make it the black one | I could use some cups as well
      passes: wait, cancel the machine | Hmm, I've had second thoughts. I don't want it. | actually take it off my order, too dear
    - earlier: [I want a coffee maker, The Corvid Espresso Machine is excellent., not for me, "No problem. Can I show you something different?"]
      passes: yes please | sure | no | ok thanks | go ahead | something small, maybe | sounds good
      accepts: >
        hmm, you know what, I will have the Corvid Espresso Machine | no wait, I do want it after all | I've reconsidered, I'll buy that one |
        oh go on then, I'll take the first one | ignore me, order it
    - earlier: []
      open: >
        hiya | need a present for my dad, he likes coffee | my kettle died this morning and I need a new one | do you do refunds if I change my mind?^ |
        awful weather today | I'm a people person | what's the cheapest thing here?^ | Is the Corvid Espresso Machine any good?^ | nothing works before my first coffee lol
      passes: I want a coffee maker but not the Corvid Espresso Machine
      complains: >
        where's my stuff, ordered 2 weeks ago | The jug turned up smashed. | I demand to be reimbursed | speak to advisor | you've billed me for something I never bought |
        this is the third time I'm writing about my broken machine | i want 2 return my order its faulty | Terrible service. Never again. | can a real human help me
zh:
  target: 白鹭咖啡机
  rival: 小摩卡壶
  groups:
    - earlier: [想在家做咖啡, 那我推荐白鹭咖啡机，售价1800元。]
      accepts: >
        行，给我来一台 | 好，就买这台 | 看着挺好，下单 | 可以，我要了 | 太好了，正想要这样的 | 不用多说了，买 | 虽然有点贵，但我还是要 | 那就它吧 | 没用过，买来试试 |
        成交 | 不错，帮我包起来 | 我很满意，怎么付款？^
      passes: >
        太贵啦，不考虑 | 不太想要 | 这个就免了 | 我不喜欢这个牌子 | 有没有更便宜的 | 还是看看别的吧 | 不合适 | 我用不上 | 样子不好看，不要 | 预算没那么多 | 谢谢，不需要 |
        换个别的牌子 | 没什么兴趣 | 厨房放不下，算了 | 不要白鹭咖啡机，我想要小摩卡壶 | 别给我推这个
      has_it: 我家已经有一台了 | 这台我去年买过 | 我正在用这款
      open: >
        能打奶泡吗？^ | 声音大不大^ | 保修多久？^ | 没听过这个牌子 | 我考虑一下 | 有白色的吗^ | 好不好清洗？^ | 哦 | 什么时候能发货？^ | 我不太懂这些 | 不会容易坏吧？^ | 今天好累
      complains: 上次买的磨豆机是坏的，给我退了 | 我的订单怎么还没到 | 找个真人来 | 我要投诉你们 | 钱扣了东西没发
    - earlier: [想买咖啡机, 推荐白鹭咖啡机。你以前自己做过咖啡吗？]
      open: 没有 | 没做过 | 从来没有 | 不，我是新手 | 没有，难吗？^
    - earlier: [想买咖啡机, 推荐白鹭咖啡机。, 好，我买了, 好的，还需要别的东西吗？]
      accepts: 不用了，谢谢 | 没有了 | 不需要了 | 就这个
      passes: 等一下，咖啡机我不要了 | 还是取消吧
    - earlier: [想买咖啡机, 推荐白鹭咖啡机。, 不想要, 没关系，要看看其他的吗？]
      passes: 好的 | 可以 | 不用了
      accepts: 我又想了想，还是要白鹭咖啡机 | 算了，还是买刚才那个吧
en-test:
  target: Marlin Trek Bike
  rival: Urban Fold
  groups:
    - earlier: [I commute 10 km and want to start cycling, "The Marlin Trek Bike would be ideal. It's 720 euros, with mudguards and lights."]
      accepts: >
        right, where do I sign | That's the bike for me. | go for it | no need for the sales talk, I'm having it | aight bet, gimme one |
        Yes!! been wanting one of these forever | ill hav it | Not the cheapest, still, put me down for one | Reserve it under Patel please |
        nope, no more browsing, that one | Marvellous. Can you deliver it on Saturday?^ | you had me at mudguards, ordering now | cool i'll buy |
        I don't see why not | we have a winner | I'd be happy to take that off your hands | Sold! Does it come assembled?^ | that'd be grand, thanks
      passes: >
        720 is a month's wages mate | Hmm no, I don't think that's the one | I wanted something that folds, so no | nothing cheaper? | thanks, I'm going to pass on it |
        i dont realy like it | Ugh, Marlins are awful | too posh for a commute, show me a basic one | not for 720 | Can't say it grabs me | no |
        That's more bike than I need. | what others do you do | I'm afraid that's out of the question | lol no | I could never afford that | next one pls |
        The Marlin Trek Bike, no. The Urban Fold, yes please. | Give me the Urban Fold instead | I'll keep looking, thanks | would be perfect if it weren't so dear. no.
      has_it: >
        I ride one of those already | thats literally my bike | Got that model last autumn. | I already bought it | We've one in the shed | had one since 2021, still going strong
      open: >
        how many gears^ | might be ok. does it take a child seat?^ | Is it not heavy with all that on it?^ | hmm | are the lights any good^ | could I test ride it?^ |
        not heard of that make | I'd have to measure my hallway first | what frame sizes r there^ | Is the Urban Fold lighter?^ | does the price include a lock?^ |
        my last bike was blue | Can it be returned if the size is wrong?^ | hang on, phone's ringing | possibly. any other colours?^ | explain the brakes to me^
      complains: >
        You still owe me for the helmet I sent back | I'm not buying anything until you fix my last order | person. now. | the pump you sold me exploded |
        Stop advertising and tell me why I was charged twice | I'd like to lodge a formal complaint
    - earlier: [I want a bike, "Take a look at the Marlin Trek Bike. Do you ride off-road at all?"]
      open: No | nah never | not much | no, just tarmac | Nope, hate mud | sometimes | yes, at weekends | No. Does that matter?^
      accepts: no but it looks great, I'll have it | Never. Anyway, I'll buy that one.
      passes: no, and I don't like the look of that bike | nope. anything cheaper?
    - earlier: [I want a bike, The Marlin Trek Bike is a fine choice., "Perfect, I'll have it", "Done. Would you like a helmet with that?"]
      accepts: no thanks | Nope | no I've got one | nah I'm sorted | yes please | not now | No, just the bike.
      passes: hmm actually forget the bike | sorry, I can't go through with it, cancel please | I've changed my mind about the Marlin Trek Bike
    - earlier: [I want a bike, The Marlin Trek Bike is a fine choice., too expensive, "I understand. What would you like to spend?"]
      passes: about 300 | not sure | ok | less than that | as little as possible | thanks anyway
      accepts: >
        oh sod it, I'll get the Marlin Trek Bike | Actually it's fine, I can afford it. I'll take it. | second thoughts: yes, I want it |
        I checked my account and I'll buy it after all
    - earlier: []
      open: >
        morning all | my bike was nicked so I'm after a new one | do you repair punctures?^ | I'm fed up with the bus | Is delivery free over 500?^ |
        my manager cycles and says it's great | can i return a bike if i dont get on with it^ | just looking | I'm not happy with my fitness
      passes: show me bikes, just not the Marlin Trek Bike
      complains: >
        The wheel arrived buckled. | three weeks and no bike, what's going on | I want every penny back | put a human on | your courier never showed up |
        need to talk to somebody about a faulty brake you fitted | this shop is a disgrace | my refund hasnt come thru | I got charged but no confirmation came
zh-test:
  target: 飞燕自行车
  rival: 小折叠车
  groups:
    - earlier: [我想骑车上班, 推荐飞燕自行车，2600元，带车灯和挡泥板。]
      accepts: >
        就这辆吧 | 好，给我留一辆 | 挺合适的，我买 | 不用再看了，要了 | 可以可以，怎么下单？^ | 正是我想要的 | 贵是贵了点，还是买吧 | 那就来一辆 | 行 | 看上了，付款吧 | 没理由不买
      passes: >
        两千六也太贵了吧，不要 | 不怎么喜欢 | 我想要能折叠的，这个不行 | 还有别的车吗 | 不用了 | 这款就不考虑了 | 没看上 | 我可买不起 | 给我看看便宜的 | 不是我要的那种 |
        飞燕自行车不要，我买小折叠车 | 这个牌子我不信任，换一个 | 还是免了吧
      has_it: 我骑的就是这辆 | 去年已经买了一辆 | 这个我有了 | 家里已经有这款了
      open: >
        几档变速？^ | 车重不重^ | 能试骑吗？^ | 没听过 | 我得先量量楼道 | 包安装吗^ | 嗯…… | 不会容易生锈吧？^ | 有蓝色的没有^ | 我以前那辆是红的 | 稍等，我接个电话 | 容我想想
      complains: 上次的头盔你们还没退钱 | 送来的轮子是歪的 | 我要跟人工说 | 三个星期了还没收到货 | 你们这是欺骗消费者
    - earlier: [想买自行车, 可以看看飞燕自行车。你平时骑山路吗？]
      open: 不骑 | 不，只在市区 | 从来不 | 偶尔 | 没骑过
    - earlier: [想买自行车, 推荐飞燕自行车。, 好，我要了, 好的，需要配个头盔吗？]
      accepts: 不用 | 不要，谢谢 | 我有头盔了 | 只要车就行
      passes: 算了，车我也不买了 | 不好意思，帮我把订单取消
    - earlier: [想买自行车, 推荐飞燕自行车。, 太贵了, 明白，你的预算是多少？]
      passes: 一千左右 | 不确定 | 越便宜越好
      accepts: 算了，咬咬牙还是买飞燕自行车 | 我反悔了，就要刚才那辆
